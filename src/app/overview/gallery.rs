//! The labs behind the thumbnails. Each is opened in its turn, so that the page keeps answering.

use crate::app::registry::Contents;
use crate::app::session::Event;
use crate::app::workspace::Workspace;
use crate::jobs::{Reply, Request};
use crate::labs::lab::Topic;
use crate::notation::link::Keys;
use crate::scene::panel::Panel;

pub type Entry = (&'static Contents, &'static Topic);

struct Exhibit {
    topic: &'static Topic,
    lab: Box<dyn Workspace>,
    /// `None` until the lab has first had all its replies.
    panel: Option<Panel>,
}

#[derive(Default)]
pub struct Gallery {
    exhibits: Vec<Exhibit>,
    /// The topic under the pointer, which plays if it can.
    pointed: Option<&'static Topic>,
}

impl Exhibit {
    fn update(&mut self, event: Event) {
        self.lab.update(event);
        if self.lab.status().request.is_none() {
            self.panel = self.lab.panels().into_iter().nth(self.topic.panel).or(Some(Panel::absent("", "")));
        }
    }
}

impl Gallery {
    fn find(&mut self, topic: &Topic) -> Option<&mut Exhibit> {
        self.exhibits.iter_mut().find(|exhibit| exhibit.topic == topic)
    }

    pub fn panel(&self, topic: &Topic) -> Option<&Panel> {
        self.exhibits.iter().find(|exhibit| exhibit.topic == topic)?.panel.as_ref()
    }

    pub fn open(&mut self, (contents, topic): Entry) {
        let mut exhibit = Exhibit { topic, lab: (contents.open)(), panel: None };
        exhibit.update(Event::Navigate(Keys::parse(topic.query)));
        self.exhibits.push(exhibit);
    }

    pub fn is_open(&self, topic: &Topic) -> bool {
        self.exhibits.iter().any(|exhibit| exhibit.topic == topic)
    }

    pub fn request(&self) -> Option<Request> {
        self.exhibits.iter().find_map(|exhibit| exhibit.lab.status().request)
    }

    pub fn receive(&mut self, request: Request, reply: Box<Reply>) {
        let waiting = self.exhibits.iter_mut().find(|exhibit| exhibit.lab.status().request.as_ref() == Some(&request));
        if let Some(exhibit) = waiting {
            exhibit.update(Event::Reply(request, reply));
        }
    }

    /// The topic that is left goes back to its first picture.
    pub fn point_at(&mut self, topic: Option<&'static Topic>) {
        if let Some(left) = std::mem::replace(&mut self.pointed, topic).and_then(|left| self.find(left)) {
            left.update(Event::Navigate(Keys::parse(left.topic.query)));
        }
        if let Some(exhibit) = topic.and_then(|topic| self.find(topic)) {
            exhibit.update(Event::Introduce);
        }
    }

    pub fn is_playing(&self) -> bool {
        self.exhibits.iter().any(|exhibit| Some(exhibit.topic) == self.pointed && exhibit.lab.status().is_playing)
    }

    pub fn advance(&mut self, seconds: f64) {
        if let Some(exhibit) = self.pointed.and_then(|topic| self.find(topic)) {
            exhibit.update(Event::Advance(seconds));
        }
    }
}

//! A session of any lab, as the shell sees it.

use serde_json::Value;
use yew::{Callback, Html};

use super::layout::{Body, Guide};
use super::lesson::Lesson;
use super::registry::{LABS, Listing};
use super::session::{Event, Memento, Session};
use super::teaching::framing::Part;
use super::teaching::surround;
use crate::jobs::Request;
use crate::labs::lab::{About, Download, Gripped, LongResult, Subject};
use crate::labs::view::{LabView, Page, Wiring};
use crate::notation::link::{Keys, Link};
use crate::scene::panel::Panel;
use crate::scene::verdict::Verdict;

#[derive(Clone, Debug, PartialEq)]
pub struct Status {
    pub can_undo: bool,
    pub can_redo: bool,
    pub is_playing: bool,
    /// The job that the lab is waiting for.
    pub request: Option<Request>,
    /// Whether an alert is showing, and with it the last good pictures instead of the document's.
    pub has_alert: bool,
    pub has_results: bool,
    pub awaits_file: bool,
    pub is_embedded: bool,
    pub downloads: &'static [&'static str],
}

pub trait Workspace {
    fn about(&self) -> About;
    fn update(&mut self, event: Event);
    fn status(&self) -> Status;
    fn link(&self) -> Link;
    /// The first of these that it offers, with its keys.
    fn handoff(&self, wanted: &[Subject]) -> Option<(Subject, Keys)>;
    fn memento(&self) -> Memento;
    fn panels(&self) -> Vec<Panel>;
    /// Empty while an exercise hides it.
    fn verdict(&self) -> Verdict;
    fn results(&self) -> Option<Value>;
    fn long_result(&self) -> Option<LongResult>;
    fn latex(&self) -> String;
    fn python(&self) -> String;
    fn take_download(&mut self) -> Option<Download>;
    fn body(&self, wiring: &Wiring, send: &Callback<Event>) -> Body;
}

/// A picture with no words of its own shows what the verdict says.
fn described<Grip>(panels: Vec<Gripped<Grip>>, verdict: &Verdict) -> Vec<Panel> {
    let describe = |(panel, _): Gripped<Grip>| match panel.is_drawn() && panel.meaning.is_empty() {
        true => panel.described(format!("{} {}", verdict.sentence(), verdict.detail)),
        false => panel,
    };
    panels.into_iter().map(describe).collect()
}

impl<Model: LabView> Workspace for Session<Model> {
    fn about(&self) -> About {
        Model::ABOUT
    }

    fn update(&mut self, event: Event) {
        Session::update(self, event);
    }

    fn status(&self) -> Status {
        Status {
            can_undo: self.can_undo(),
            can_redo: self.can_redo(),
            is_playing: self.lab.is_playing(),
            request: self.lab.request(),
            has_alert: !self.refusals.is_empty() || self.lab.failure().is_some(),
            has_results: self.refusals.is_empty() && self.lab.has_results() && !self.hides_answer(),
            is_embedded: self.framing().is_some_and(|framing| framing.embed.is_some()),
            awaits_file: Model::ABOUT.takes_files && !self.lab.has_results() && self.lab.failure().is_none(),
            downloads: if self.lab.offers_downloads() { Model::ABOUT.downloads } else { &[] },
        }
    }

    fn link(&self) -> Link {
        Link { lab: Model::ABOUT.id.to_owned(), keys: self.link_keys() }
    }

    fn handoff(&self, wanted: &[Subject]) -> Option<(Subject, Keys)> {
        self.lab
            .offers()
            .into_iter()
            .find(|subject| wanted.contains(subject))
            .map(|subject| (subject, self.lab.handoff(subject)))
    }

    fn memento(&self) -> Memento {
        Session::memento(self)
    }

    fn panels(&self) -> Vec<Panel> {
        described(Session::panels(self).1, &self.lab.verdict())
    }

    fn verdict(&self) -> Verdict {
        if self.hides_answer() { Verdict::default() } else { self.lab.verdict() }
    }

    fn results(&self) -> Option<Value> {
        self.lab.results()
    }

    fn long_result(&self) -> Option<LongResult> {
        self.lab.long_result()
    }

    fn latex(&self) -> String {
        self.lab.latex()
    }

    fn python(&self) -> String {
        self.lab.python()
    }

    fn take_download(&mut self) -> Option<Download> {
        self.lab.take_download()
    }

    fn body(&self, wiring: &Wiring, send: &Callback<Event>) -> Body {
        let ((arrangement, panels), document, task) =
            (Session::panels(self), self.document(), &Model::LESSON[self.task]);
        // An example is known by its first key, so it stays marked while its settings are played with.
        let likeness = |query: &str| {
            let mut agrees = query
                .split('&')
                .filter_map(|pair| pair.split_once('='))
                .map(|(key, value)| document.get(key) == Some(value));
            agrees.next()?.then(|| agrees.filter(|own| *own).count())
        };
        let offers = self.lab.offers();
        let takes = |other: &&Listing| {
            other.id != Model::ABOUT.id && offers.iter().any(|subject| other.subjects.contains(subject))
        };
        let guide = Guide {
            takers: LABS.iter().filter(takes).collect(),
            examples: Model::ABOUT.examples,
            featured: Model::ABOUT.featured,
            open_example: (0..Model::ABOUT.examples.len())
                .rev()
                .filter_map(|own| Some((own, likeness(Model::ABOUT.examples[own].query)?)))
                .max_by_key(|(_, count)| *count)
                .map(|(own, _)| own),
            lesson: Lesson {
                index: self.task,
                count: Model::LESSON.len(),
                progress: self.progress,
                prompt: task.prompt,
                insight: task.insight,
            },
        };
        let (verdict, has_boxes) =
            (self.lab.verdict(), self.framing().is_none_or(|framing| framing.shows(Part::Input)));
        let page = Page::new(wiring, &self.refusals, self.hides_answer());
        let mut body = Body {
            parts: self.lab.view(&page),
            heading: Html::default(),
            panels: described(panels, &verdict).into(),
            verdict: Some(verdict),
            glossary: Model::ABOUT.glossary,
            arrangement,
            guide: Some(guide),
            refusals: if has_boxes { page.unshown_refusals() } else { self.refusals.clone() },
            failure: self.lab.failure().map(str::to_owned),
            notice: self.notice.clone(),
        };
        if let Some(framing) = self.framing() {
            surround::trim(&mut body, framing, send);
        }
        body
    }
}

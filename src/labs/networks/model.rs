//! The data, the one or two networks and the view, and everything that can be done to them.

use serde_json::Value;

use super::material::{CLASSES, Choice, Kind};
use super::training::{MOST_EPOCHS, Training};
use super::{export, lesson, pictures, settings, verdict};
use crate::jobs::networks::Plan;
use crate::jobs::{Answer, AssetId, Reply, Request};
use crate::labs::lab::{self, About, Cameras, Download, Gripped, Lab, Task};
use crate::labs::reader::{self, Reader};
use crate::math::network::Setup;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::verdict::Verdict;

/// In epochs a second.
pub const PACES: [(&str, f64); 4] = [("slow", 1.0), ("normal", 5.0), ("fast", 50.0), ("full", MOST_EPOCHS)];
/// Tells a carried-over epoch from one that was asked for. Links leave it out.
const CARRIED: &str = "_epochs";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Train,
    Signal,
    Norm,
    Overfit,
    Augment,
}

pub const VIEWS: [(&str, View); 5] = [
    ("train", View::Train),
    ("signal", View::Signal),
    ("norm", View::Norm),
    ("overfit", View::Overfit),
    ("augment", View::Augment),
];

pub struct Networks {
    pub choice: Choice,
    pub setup: Setup,
    /// The changes that make the second network, and that network.
    pub rival: Option<(Keys, Setup)>,
    pub view: View,
    /// The network that the controls change and the details are of.
    pub chosen: usize,
    pub pace: f64,
    /// The class of the next point drawn.
    pub brush: usize,
    pub unit: [usize; 2],
    pub training: Training,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Toggle,
    Step,
    Reset,
}

impl Default for Networks {
    fn default() -> Self {
        let (choice, rival, chosen, brush, unit, training) = Default::default();
        Self {
            choice,
            setup: settings::read(&mut Reader::new(Keys::default()), &[]),
            rival,
            view: View::Train,
            chosen,
            pace: PACES[1].1,
            brush,
            unit,
            training,
        }
    }
}

impl Networks {
    pub fn setup_of(&self, run: usize) -> &Setup {
        self.rival.as_ref().filter(|_| run == 1).map_or(&self.setup, |(_, setup)| setup)
    }

    fn replan(&mut self, is_carried: bool) {
        let setups =
            [self.setup.clone()].into_iter().chain(self.rival.iter().map(|(_, setup)| setup.clone())).collect();
        self.training.follow(self.choice.material().map(|material| Plan { material, setups }), is_carried);
    }
}

/// `rival` holds the second network's changes so far, if it is the one to change.
pub fn changed(rival: Option<&Keys>, changes: Keys) -> Keys {
    rival.map_or(changes.clone(), |own| {
        Keys::default().with("vs", settings::write_rival(&own.clone().with_all(&changes)))
    })
}

impl Lab for Networks {
    const ABOUT: About = About {
        id: "networks",
        title: "Networks",
        examples: lesson::EXAMPLES,
        featured: 5,
        glossary: lesson::GLOSSARY,
        subjects: &[],
        takes_files: true,
        downloads: &["Curves (CSV)", "Weights (JSON)"],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;
    type Action = Action;
    /// A drawn point.
    type Grip = usize;

    fn document(&self) -> Keys {
        self.choice
            .keys()
            .with_all(&settings::keys(&self.setup))
            .with_some("vs", self.rival.as_ref().map(|(changes, _)| settings::write_rival(changes)))
            .with_some("seeds", (self.training.wanted_seeds > 1).then(|| self.training.wanted_seeds.to_string()))
            .with_some("view", (self.view != View::Train).then(|| reader::name_of(self.view, &VIEWS)))
    }

    fn open(&mut self, reader: &mut Reader) {
        self.choice.open(reader);
        self.setup = settings::read(reader, &self.setup.hidden);
        let last_good = self.rival.take().filter(|_| reader.has("vs"));
        self.rival = reader
            .take("vs", |text| (!text.trim().is_empty()).then(|| settings::read_rival(text, &self.setup)).transpose())
            .unwrap_or(last_good);
        self.training.wanted_seeds = reader.take("seeds", |text| reader::whole(text, [1, 10])).unwrap_or(1);
        self.view = reader.take("view", |text| reader::one_of(text, &VIEWS)).unwrap_or(View::Train);
    }

    fn presentation(&self) -> Keys {
        let epochs =
            number::typed(if self.training.is_playing { self.training.reached() } else { self.training.epochs });
        Keys::default()
            .with("epochs", &epochs)
            .with(CARRIED, epochs)
            .with_some("speed", (self.pace != PACES[1].1).then(|| reader::name_of(self.pace, &PACES)))
            .with_some("run", (self.chosen > 0).then_some("2"))
            .with_some("brush", (self.brush > 0).then(|| (self.brush + 1).to_string()))
            .with_some("layer", (self.unit[0] > 0).then(|| (self.unit[0] + 1).to_string()))
            .with_some("unit", (self.unit[1] > 0).then(|| (self.unit[1] + 1).to_string()))
    }

    fn present(&mut self, reader: &mut Reader) {
        let is_carried = reader.text(CARRIED).is_some_and(|own| Some(own.as_str()) == reader.peek("epochs"));
        let epochs = reader.number("epochs", [0.0, MOST_EPOCHS]).unwrap_or(0.0);
        if !is_carried {
            self.training.go_to(epochs);
        }
        self.pace = reader.take("speed", |text| reader::one_of(text, &PACES)).unwrap_or(PACES[1].1);
        let mut place =
            |key: &str, most: usize| reader.take(key, |text| reader::whole(text, [1, most])).map_or(0, |own| own - 1);
        (self.chosen, self.brush, self.unit) = (
            place("run", 2).min(usize::from(self.rival.is_some())),
            place("brush", CLASSES),
            [place("layer", 16), place("unit", 256)],
        );
        self.training.focus = (self.view == View::Norm).then_some(self.unit);
        self.replan(is_carried);
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Toggle => self.training.toggle(),
            Action::Step => self.training.stop_after(1.0),
            Action::Reset => self.training.go_to(0.0),
        }
    }

    fn drag(&mut self, &index: &usize, drag: &Drag) {
        self.choice.put(index, drag.tidy().xy(), self.brush);
        self.replan(true);
    }

    fn remove(&mut self, &index: &usize) {
        self.choice.remove(index);
        self.replan(true);
    }

    fn tap(&mut self, camera: &str, at: &Drag) {
        if camera == pictures::DATA && self.choice.kind == Kind::Drawn {
            self.drag(&self.choice.points.len(), at);
        }
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras(self)
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<usize>>) {
        pictures::panels(self, cameras)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn has_results(&self) -> bool {
        self.training.current().is_some()
            && (self.training.is_playing || self.request().is_none())
            && self.failure().is_none()
    }

    fn results(&self) -> Option<Value> {
        Some(export::results(self, self.training.current().filter(|_| self.has_results())?))
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        include_str!("predict.py.txt").to_owned()
    }

    fn offers_downloads(&self) -> bool {
        true
    }

    fn start_download(&mut self, index: usize) {
        if index == 0 {
            self.training.download =
                self.training.current().map(|slice| Download::csv("curves", export::curves(slice)));
        } else {
            if self.training.is_playing {
                self.training.stop_after(0.0);
            }
            self.training.wants_weights = true;
        }
    }

    fn take_download(&mut self) -> Option<Download> {
        self.training.download.take()
    }

    fn is_playing(&self) -> bool {
        self.training.is_playing
    }

    fn advance(&mut self, seconds: f64) {
        self.training.advance(seconds, self.pace);
    }

    fn request(&self) -> Option<Request> {
        self.training.request().map(Request::Networks)
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (Request::Networks(request), Ok(Answer::Networks(answer))) => self.training.receive(request, Ok(answer)),
            (Request::Networks(request), Err(message)) => self.training.receive(request, Err(message)),
            _ => {}
        }
    }

    fn take_file(&mut self, file: AssetId, name: &str) {
        let was_awaited = self.choice.material().is_none();
        self.choice.take_file(file, name);
        if !was_awaited {
            self.training.go_to(0.0);
        }
        self.replan(false);
    }

    fn failure(&self) -> Option<&str> {
        self.training.failure.as_deref()
    }
}

//! Which experiment is on show, and its clock.

use serde_json::Value;

use super::experiment::{Experiment, Grip, opened};
use super::lesson;
use super::photoelectric::Photoelectric;
use super::qubits::Qubits;
use super::slits::Slits;
use super::spin::Spin;
use super::waves::Waves;
use crate::jobs::{Reply, Request};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::sheet::Sheet;
use crate::scene::verdict::Verdict;

pub const LATEST: f64 = 1e21;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Waves,
    Slits,
    Spin,
    Photoelectric,
    Qubits,
}

pub const VIEWS: [(&str, View); 5] = [
    ("waves", View::Waves),
    ("slits", View::Slits),
    ("spin", View::Spin),
    ("photoelectric", View::Photoelectric),
    ("qubits", View::Qubits),
];

pub struct Quantum {
    pub view: View,
    pub waves: Waves,
    pub slits: Slits,
    pub spin: Spin,
    pub photoelectric: Photoelectric,
    pub qubits: Qubits,
    /// `None` rests where the experiment's clock usually does.
    time: Option<f64>,
    pub is_playing: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Action {
    Toggle,
    Seek(f64),
    MeasurePosition,
    MeasureEnergy,
}

impl Default for Quantum {
    fn default() -> Self {
        Self {
            view: View::Waves,
            waves: opened(),
            slits: opened(),
            spin: opened(),
            photoelectric: opened(),
            qubits: opened(),
            time: None,
            is_playing: false,
        }
    }
}

impl Quantum {
    pub fn experiment_of(&self, view: View) -> &dyn Experiment {
        [&self.waves as &dyn Experiment, &self.slits, &self.spin, &self.photoelectric, &self.qubits][view as usize]
    }

    pub fn experiment(&self) -> &dyn Experiment {
        self.experiment_of(self.view)
    }

    fn experiment_mut(&mut self) -> &mut dyn Experiment {
        match self.view {
            View::Waves => &mut self.waves,
            View::Slits => &mut self.slits,
            View::Spin => &mut self.spin,
            View::Photoelectric => &mut self.photoelectric,
            View::Qubits => &mut self.qubits,
        }
    }

    pub fn time(&self) -> f64 {
        let clock = self.experiment().clock();
        let time = self.time.unwrap_or(clock.usual);
        if self.view == View::Waves { time } else { time.min(clock.end) }
    }

    /// Changes that would be refused are not made.
    fn change(&mut self, changes: Keys) {
        let before = self.experiment().keys();
        let mut reader = Reader::new(before.clone().with_all(&changes));
        self.experiment_mut().open(&mut reader);
        if !reader.refusals.is_empty() {
            self.experiment_mut().open(&mut Reader::new(before));
        } else if let Some(time) = reader.number("t", [0.0, LATEST]) {
            (self.time, self.is_playing) = (Some(time), false);
        }
    }
}

impl Lab for Quantum {
    const ABOUT: About = About {
        id: "quantum",
        title: "Quantum",
        examples: lesson::EXAMPLES,
        featured: 5,
        glossary: lesson::GLOSSARY,
        subjects: &[],
        takes_files: false,
        downloads: &[],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;
    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        Keys::default().with("view", reader::name_of(self.view, &VIEWS)).with_all(&self.experiment().keys())
    }

    fn open(&mut self, reader: &mut Reader) {
        let view = reader.take("view", |text| reader::one_of(text, &VIEWS)).unwrap_or(View::Waves);
        // One experiment's time means nothing in another.
        if std::mem::replace(&mut self.view, view) != view && reader.has("_t") {
            reader.text("t");
        }
        self.experiment_mut().open(reader);
    }

    /// `_t` marks the time as carried over, not asked for.
    fn presentation(&self) -> Keys {
        Keys::default().with_some("t", self.time.map(number::typed)).with("_t", "")
    }

    fn present(&mut self, reader: &mut Reader) {
        let (is_carried, time) = (
            reader.text("_t").is_some(),
            reader
                .take("t", |text| {
                    if text.is_empty() {
                        Ok(None)
                    } else {
                        reader::within(crate::notation::function::read_float(text)?, [0.0, LATEST]).map(Some)
                    }
                })
                .flatten(),
        );
        (self.is_playing, self.time) = (self.is_playing && is_carried && time == self.time, time);
    }

    fn offers(&self) -> Vec<Subject> {
        Vec::from_iter((self.view == View::Qubits && self.qubits.matrix_keys().is_some()).then_some(Subject::Matrix))
    }

    fn handoff(&self, _: Subject) -> Keys {
        self.qubits.matrix_keys().unwrap_or_default()
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Toggle => {
                let is_over = self.time() >= self.experiment().clock().end || self.time.is_none();
                (self.time, self.is_playing) =
                    (Some(if is_over && !self.is_playing { 0.0 } else { self.time() }), !self.is_playing);
            }
            Action::Seek(time) => (self.time, self.is_playing) = (Some(time.clamp(0.0, LATEST)), false),
            Action::MeasurePosition | Action::MeasureEnergy if !self.has_results() => {}
            Action::MeasurePosition | Action::MeasureEnergy => {
                let (changes, words) =
                    self.waves.measure(action == Action::MeasureEnergy, self.time()).unwrap_or_default();
                self.change(changes);
                self.waves.measured = Some(words).filter(|words| !words.is_empty());
            }
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        self.change(self.experiment().dragged(*grip, drag, self.time()));
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        self.experiment().cameras()
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        self.experiment().panels(cameras, self.time())
    }

    fn verdict(&self) -> Verdict {
        self.experiment().verdict(self.time())
    }

    fn has_results(&self) -> bool {
        self.request().is_none() && self.failure().is_none()
    }

    fn results(&self) -> Option<Value> {
        self.has_results().then(|| self.experiment().results(self.time()))
    }

    fn latex(&self) -> String {
        let (mut sheet, verdict) = (Sheet::default(), self.verdict());
        sheet.heading(verdict.headline);
        [verdict.detail, verdict.facts.join("; ")].into_iter().for_each(|text| sheet.words(text));
        sheet.latex() + &self.experiment().sheet().latex()
    }

    fn python(&self) -> String {
        self.experiment().python(self.time())
    }

    fn introduce(&mut self) {
        if self.time.is_none() && self.view != View::Qubits {
            self.apply(Action::Toggle);
        }
    }

    fn is_playing(&self) -> bool {
        self.is_playing
    }

    fn advance(&mut self, seconds: f64) {
        if !self.is_playing || self.request().is_some() {
            return;
        }
        let clock = self.experiment().clock();
        let time =
            tidy::significant(self.time() + seconds * clock.pace.unwrap_or(3.0 + 0.8 * self.time()), 7).min(clock.end);
        (self.time, self.is_playing) = (Some(time), time < clock.end);
    }

    fn request(&self) -> Option<Request> {
        self.waves.ladder.request().filter(|_| self.view == View::Waves)
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        self.waves.receive(&request, reply);
    }

    fn failure(&self) -> Option<&str> {
        self.waves.ladder.failure.as_deref().filter(|_| self.view == View::Waves)
    }
}

//! The system, and everything that can be done to it.

use std::rc::Rc;

use serde_json::Value;

use super::drags::Grip;
use super::wobble::{self, Wobble};
use super::{columns, export, fit, lesson, rows, verdict};
use crate::jobs::{self, Answer, Pending, Reply, Request};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Subject, Task};
use crate::labs::linear::problem::{Problem, Settings};
use crate::labs::reader::{self, Reader};
use crate::math::analysis::Analysis;
use crate::math::exact::{self, Exact};
use crate::math::system::{Solved, System};

use crate::notation::equations::{Equations, MOST_EQUATIONS, MOST_UNKNOWNS};
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number, typeset};
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::playhead::Playhead;
use crate::scene::verdict::Verdict;

const FIRST_SYSTEM: &str = "2x-y=0;-x+2y=3";
const PLAY_SECONDS: f64 = 7.0;

pub struct Systems {
    pub problem: Problem,
    /// What the pictures show: the problem's equations, or while those are with the worker, the last ones analysed.
    pub equations: Rc<Equations>,
    pub analysis: Analysis,
    pending: Pending,
    /// Why the last edit was not made.
    pub declined: Option<String>,
    /// The user's own guess at how much of each column to take.
    pub weights: Option<Vec<Exact>>,
    /// Ascending.
    pub hidden: Vec<usize>,
    /// How far, from 0 to 1, b has swept through the space.
    pub sweep: Option<Playhead>,
    pub shows_fit: bool,
    pub wobble: Option<Wobble>,
    /// Where the user left each row's handles.
    pub anchors: Vec<Option<[Vector; 2]>>,
    /// The line of sight that the planes were first shown along.
    pub home_sight: Vector,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An entry of `[A | b]`, counted row by row.
    SetEntry(usize, Exact),
    RemoveEquation(usize),
    ToggleHidden(usize),
    ToggleWeights,
    SetWeight(usize, Exact),
    ToggleSweep,
    ToggleFit,
    ToggleWobble,
    SetWobble(f64),
    SetParameter(String),
}

impl Default for Systems {
    fn default() -> Self {
        let problem = Problem::example(FIRST_SYSTEM);
        Self {
            equations: problem.equations.clone(),
            analysis: Analysis::of(problem.system()),
            problem,
            pending: Pending::Nothing,
            declined: None,
            weights: None,
            hidden: Vec::new(),
            sweep: None,
            shows_fit: false,
            wobble: None,
            anchors: vec![None; 2],
            home_sight: Vector::z(),
        }
    }
}

impl Systems {
    pub fn system(&self) -> &System {
        &self.equations.system
    }

    pub fn solved(&self) -> &Solved {
        &self.analysis.solved
    }

    /// A solution, or else the best fit.
    pub fn best_point(&self) -> &[Exact] {
        self.solved().point().or(self.analysis.fit.as_ref().map(|fit| &fit.point[..])).unwrap_or_default()
    }

    pub fn trial_weights(&self) -> Option<&[Exact]> {
        self.weights.as_deref().filter(|weights| weights.len() == self.system().unknowns())
    }

    pub fn shown_rows(&self) -> Vec<usize> {
        (0..self.system().equations()).filter(|row| self.hidden.binary_search(row).is_err()).collect()
    }

    /// How far the mix of the columns with these weights is from b.
    pub fn miss(&self, weights: &[Exact]) -> f64 {
        exact::floats(&self.system().residuals(weights)).into_iter().fold(0.0, f64::hypot)
    }

    pub fn least_miss(&self) -> f64 {
        self.analysis.fit.as_ref().map_or(0.0, |fit| fit.miss())
    }

    /// Brings the pictures up to the problem, at once if that is quick.
    fn analyse(&mut self) {
        let wanted = self.problem.equations.clone();
        if wanted.system == self.equations.system {
            (self.equations, self.pending) = (wanted, Pending::Nothing);
        } else if wanted.system.effort() <= jobs::QUICK_EFFORT {
            self.show(Analysis::of(&wanted.system));
        } else {
            self.pending = Pending::Waiting(Request::System(Rc::new(wanted.system.clone())));
        }
    }

    fn show(&mut self, analysis: Analysis) {
        let shown = self.problem.equations.clone();
        if (shown.system.equations(), &shown.unknowns) != (self.anchors.len(), &self.equations.unknowns) {
            self.anchors = vec![None; shown.system.equations()];
        }
        (self.equations, self.analysis, self.pending) = (shown, analysis, Pending::Nothing);
    }

    /// Says whether anything changed. A change that a link could not carry is declined.
    pub(super) fn change(&mut self, change: impl FnOnce(&mut Equations)) -> bool {
        let mut changed = (*self.problem.equations).clone();
        change(&mut changed);
        if changed == *self.problem.equations {
            return false;
        }
        self.declined = self.problem.rewritten(changed).map(|problem| self.problem = problem).err().map(String::from);
        self.analyse();
        self.declined.is_none()
    }

    fn remove_equation(&mut self, row: usize) {
        let mut entries = self.problem.equations.entries();
        if entries.len() > row.max(1) {
            entries.remove(row);
            if self.change(|equations| *equations = equations.with_entries(entries)) {
                self.hidden.retain(|&other| other != row);
                self.hidden.iter_mut().for_each(|other| *other -= usize::from(*other > row));
            }
        }
    }

    fn read_weights(&self, text: &str) -> Reading<Vec<Exact>> {
        let mut weights: Vec<Exact> =
            text.split(',').take(MOST_UNKNOWNS).map(function::read_exact).collect::<Reading<_>>()?;
        // The equations may just have gained or lost an unknown.
        weights.resize(self.problem.system().unknowns(), Exact::ZERO);
        Ok(weights)
    }
}

impl Lab for Systems {
    const ABOUT: About = About {
        id: "systems",
        title: "Systems",
        examples: lesson::EXAMPLES,
        featured: 12,
        glossary: verdict::GLOSSARY,
        takes_files: false,
        downloads: &[],
        subjects: &[Subject::System],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let typed = |weights: &Vec<Exact>| {
            weights.iter().map(|weight| typeset::exact(weight).typed()).collect::<Vec<_>>().join(",")
        };
        self.problem.keys().with_some("weights", self.weights.as_ref().map(typed))
    }

    fn open(&mut self, reader: &mut Reader) {
        let (key, settings) = Settings::take(reader);
        let default = (!reader.has(key)).then(|| Problem::example(FIRST_SYSTEM));
        if let Some(problem) = reader.take(key, |text| self.problem.reread(text, &settings)).or(default) {
            self.problem = problem;
        }
        self.problem.take_value(reader);
        self.declined = None;
        self.analyse();
        self.weights = reader.take("weights", |text| self.read_weights(text));
    }

    fn presentation(&self) -> Keys {
        let hidden = (!self.hidden.is_empty()).then(|| reader::write_positions(&self.hidden));
        let keys = self.problem.presentation().with_some("hide", hidden).with_some("sweep", self.sweep.map(|_| "1"));
        keys.with_some("fit", self.shows_fit.then_some("1"))
            .with_some("wobble", self.wobble.map(|wobble| number::typed(wobble.radius)))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.problem.present(reader);
        self.hidden = reader.take("hide", |text| reader::positions(text, MOST_EQUATIONS)).unwrap_or_default();
        self.hidden.retain(|&row| row < self.problem.system().equations());
        self.sweep = reader.flag("sweep").unwrap_or(false).then(Playhead::default);
        self.shows_fit = reader.flag("fit").unwrap_or(false);
        self.wobble =
            reader.number("wobble", wobble::RADII).map(|radius| Wobble { radius, playhead: Playhead::default() });
        self.anchors.fill(None);
        self.home_sight = rows::home(self).sight();
    }

    fn offers(&self) -> Vec<Subject> {
        self.problem.offers()
    }

    fn handoff(&self, subject: Subject) -> Keys {
        self.problem.handoff(subject)
    }

    fn apply(&mut self, action: Action) {
        let (height, unknowns) = (self.problem.system().equations(), self.problem.system().unknowns());
        match action {
            Action::SetEntry(index, value) if index < height * (unknowns + 1) => {
                self.change(|equations| equations.set(index / (unknowns + 1), index % (unknowns + 1), value));
            }
            Action::SetEntry(..) => {}
            Action::RemoveEquation(row) => self.remove_equation(row),
            Action::SetParameter(text) => {
                self.declined = self.problem.set_value(&text).err();
                self.analyse();
            }
            Action::ToggleFit => self.shows_fit = !self.shows_fit,
            Action::ToggleWobble => {
                self.wobble = self
                    .wobble
                    .is_none()
                    .then(|| Wobble { radius: wobble::usual_radius(self), playhead: Playhead::PLAYING });
            }
            Action::SetWobble(radius) => self
                .wobble
                .iter_mut()
                .for_each(|wobble| wobble.radius = radius.clamp(wobble::RADII[0], wobble::RADII[1])),
            Action::ToggleHidden(row) => match self.hidden.binary_search(&row) {
                Ok(place) => drop(self.hidden.remove(place)),
                Err(place) => self.hidden.insert(place, row),
            },
            // Halves keep the weights' handles clear of the origin and of the columns' own.
            Action::ToggleWeights => {
                self.weights = self.weights.is_none().then(|| vec![exact::decimal(5, -1); unknowns])
            }
            Action::SetWeight(column, value) => {
                self.weights
                    .iter_mut()
                    .filter_map(|weights| weights.get_mut(column))
                    .for_each(|weight| *weight = value.clone());
            }
            Action::ToggleSweep => self.sweep = self.sweep.is_none().then_some(Playhead::PLAYING),
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        // Until the worker answers, the handles belong to a picture that is out of date.
        if self.pending.is_settled() {
            self.pull(grip, drag);
        }
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        vec![(rows::CAMERA, rows::home(self)), (columns::CAMERA, columns::home(self)), (fit::CAMERA, fit::home(self))]
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        let mut panels = vec![
            rows::panel(self, lab::camera(cameras, rows::CAMERA)),
            columns::panel(self, lab::camera(cameras, columns::CAMERA)),
        ];
        panels.extend(self.shows_fit.then(|| fit::panel(self, lab::camera(cameras, fit::CAMERA))));
        (Arrangement::SideBySide, panels)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn has_results(&self) -> bool {
        self.pending.is_settled()
    }

    fn results(&self) -> Option<Value> {
        self.has_results().then(|| export::results(self))
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn is_playing(&self) -> bool {
        self.sweep.into_iter().chain(self.wobble.map(|wobble| wobble.playhead)).any(|playhead| playhead.is_playing())
    }

    fn advance(&mut self, seconds: f64) {
        let playheads = self.sweep.iter_mut().chain(self.wobble.as_mut().map(|wobble| &mut wobble.playhead));
        playheads.for_each(|playhead| playhead.advance(seconds / PLAY_SECONDS, 1.0));
    }

    fn request(&self) -> Option<Request> {
        self.pending.request()
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        if let Some(Answer::System(analysis)) = self.pending.receive(&request, reply) {
            self.show(analysis);
        }
    }

    fn failure(&self) -> Option<&str> {
        self.pending.failure()
    }
}

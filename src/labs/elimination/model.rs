//! The problem, what has been worked out about it, and everything that can be done to it.

use std::rc::Rc;

use serde_json::Value;

use super::checking::Checking;
use super::choices::View;
use super::hand::{self, Hand};
use super::stepper::{Extent, Move, Stepper};
use super::{export, factors, keys, lesson, marking, picture, reasons, rounding, steps};
use crate::jobs::elimination::{self as job, Worked};
use crate::jobs::{self, Answer, Pending, Reply, Request};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Subject, Task};
use crate::labs::linear::problem::Problem;
use crate::labs::linear::solution;
use crate::labs::reader::Reader;
use crate::math::elimination::form::Goal;
use crate::math::elimination::plan::Method;
use crate::math::elimination::practice::{self, Kind};
use crate::notation::equations::Equations;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::verdict::Verdict;

pub const FIRST_SYSTEM: &str = "x+2y+z=3;2x+5y-z=-4;3x-2y-z=5";
pub const USUAL_DIGITS: usize = 3;

pub struct Elimination {
    pub problem: Problem,
    pub method: Method,
    pub digits: Option<usize>,
    pub goal: Goal,
    pub practice: Practice,
    pub hand: Hand,
    pub checking: Checking,
    pub view: View,
    pub stepper: Stepper,
    /// The last job that finished; while another is with the worker, it is out of date.
    pub done: Done,
    pending: Pending,
}

pub struct Done {
    pub equations: Rc<Equations>,
    pub request: job::Request,
    pub worked: Worked,
}

#[derive(Clone, Copy, PartialEq)]
pub struct Practice {
    /// `None` until a problem has been asked for.
    pub kind: Option<Kind>,
    pub size: usize,
    pub seed: usize,
}

impl Practice {
    pub const UNUSED: Self = Self { kind: None, size: 3, seed: 0 };
    pub const LAST_SEED: usize = 999_999;

    pub fn text(self) -> Option<String> {
        Equations::unnamed(practice::problem(self.kind?, self.size, self.seed as u64)).compact().ok()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetView(View),
    SetMethod(Method),
    SetGoal(Goal),
    SetDigits(usize),
    SetParameter(String),
    Move(Move),
    /// A row operation as typed, and whether it may be seen happening.
    Operate(String, bool),
    Hint,
    StartAgain,
    /// A new problem of this kind.
    Practise(Kind),
    SetPracticeSize(usize),
}

/// Nothing in the picture can be dragged: the planes move only by row operations.
#[derive(Clone)]
pub enum Grip {}

impl Default for Elimination {
    fn default() -> Self {
        let problem = Problem::example(FIRST_SYSTEM);
        let request = job::Request {
            system: Rc::new(problem.system().clone()),
            is_plain: false,
            method: Method::Gauss,
            digits: None,
        };
        Self {
            done: Done { equations: problem.equations.clone(), worked: request.work(), request },
            hand: Hand::new(&problem.equations, Vec::new()),
            checking: Checking::unstarted(&problem, Goal::Echelon),
            problem,
            method: Method::Gauss,
            digits: None,
            goal: Goal::Echelon,
            practice: Practice::UNUSED,
            view: View::Steps,
            stepper: Stepper::default(),
            pending: Pending::Nothing,
        }
    }
}

impl Elimination {
    pub fn extent(&self) -> Extent {
        match self.view {
            View::Steps => Extent { length: self.done.worked.run.trace.length(), home: 0 },
            View::Hand => Extent { length: self.hand.trace.length(), home: self.hand.trace.length() },
            View::Check => Extent { length: self.checking.later.len(), home: self.checking.focus() },
            View::Factors | View::Rounding => Extent { length: 0, home: 0 },
        }
    }

    pub fn step(&self) -> usize {
        self.stepper.step(self.extent())
    }

    /// The solution set, for a headline; `None` while it is still that of an earlier problem.
    pub fn answer(&self) -> Option<Formula> {
        solution::answer(&self.done.equations, &self.done.worked.solved)
            .filter(|_| self.pending.is_settled() && !self.done.equations.is_plain)
    }

    /// Brings the results up to the problem and its settings, at once if that is quick.
    pub fn work(&mut self) {
        let equations = self.problem.equations.clone();
        let request = job::Request {
            system: Rc::new(equations.system.clone()),
            is_plain: equations.is_plain,
            method: self.method,
            digits: self.digits.or((self.view == View::Rounding).then_some(USUAL_DIGITS)),
        };
        self.pending = Pending::Nothing;
        if request == self.done.request {
            self.done.equations = equations;
        } else if job::effort(&request.system) <= jobs::QUICK_EFFORT {
            self.done = Done { equations, worked: request.work(), request };
        } else {
            self.pending = Pending::Waiting(Request::Elimination(request));
        }
    }

    fn practise(&mut self, practice: Practice) {
        self.practice = practice;
        if let Some(text) = practice.text() {
            self.problem = Problem::example(&text);
            self.hand = Hand::new(&self.problem.equations, Vec::new());
            self.checking = Checking::unstarted(&self.problem, self.goal);
            self.stepper = Stepper::default();
        }
    }
}

impl Lab for Elimination {
    const ABOUT: About = About {
        id: "elimination",
        title: "Elimination",
        examples: lesson::EXAMPLES,
        featured: 5,
        glossary: reasons::GLOSSARY,
        takes_files: false,
        downloads: &[],
        subjects: &[Subject::System],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        keys::document(self)
    }

    fn open(&mut self, reader: &mut Reader) {
        keys::open(self, reader);
    }

    fn presentation(&self) -> Keys {
        keys::presentation(self)
    }

    fn present(&mut self, reader: &mut Reader) {
        keys::present(self, reader);
        self.work();
    }

    fn offers(&self) -> Vec<Subject> {
        self.problem.offers()
    }

    fn handoff(&self, subject: Subject) -> Keys {
        self.problem.handoff(subject)
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Move(movement) => return self.stepper.apply(movement, self.extent()),
            Action::Hint => return self.hand.hints += 1,
            Action::SetView(view) => (self.view, self.stepper) = (view, Stepper::default()),
            Action::SetMethod(method) => (self.method, self.stepper) = (method, Stepper::default()),
            Action::SetGoal(goal) => (self.goal, self.hand.hints) = (goal, 0),
            Action::SetDigits(digits) => self.digits = Some(digits.clamp(keys::DIGITS[0], keys::DIGITS[1])),
            Action::SetParameter(text) => {
                self.problem.set_value(&text).ok();
                self.hand = Hand::new(&self.problem.equations, std::mem::take(&mut self.hand.typed));
                self.checking.reread(&self.problem);
            }
            Action::Operate(text, glides) => {
                let Ok(hand) = self.hand.then(&text, &self.problem.equations) else { return };
                self.stepper = if glides { Stepper::entering(hand.trace.length()) } else { Stepper::default() };
                self.hand = hand;
            }
            Action::StartAgain => {
                (self.hand, self.stepper) = (Hand::new(&self.problem.equations, Vec::new()), Stepper::default())
            }
            Action::Practise(kind) => self.practise(Practice {
                kind: Some(kind),
                seed: self.practice.seed % Practice::LAST_SEED + 1,
                ..self.practice
            }),
            Action::SetPracticeSize(size) => self.practice.size = size.clamp(practice::SIZES[0], practice::SIZES[1]),
        }
        self.checking.judge(&self.problem, self.goal);
        self.work();
    }

    fn drag(&mut self, grip: &Grip, _: &Drag) {
        match *grip {}
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        vec![(picture::CAMERA, picture::home(self))]
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        let mut panels = match self.view {
            View::Steps => vec![steps::panel(self)],
            View::Factors => factors::panels(&self.done),
            View::Hand => vec![hand::panel(self)],
            View::Check => vec![marking::panel(self)],
            View::Rounding => vec![rounding::panel(&self.done)],
        };
        if self.view != View::Factors {
            panels.extend(picture::panel(self, lab::camera(cameras, picture::CAMERA)));
        }
        (Arrangement::SideBySide, panels.into_iter().map(|panel| (panel, Vec::new())).collect())
    }

    fn verdict(&self) -> Verdict {
        let mut verdict = match self.view {
            View::Steps => steps::verdict(self),
            View::Factors => factors::verdict(&self.done),
            View::Hand => hand::verdict(self),
            View::Check => marking::verdict(self),
            View::Rounding => rounding::verdict(&self.done),
        };
        if let Some(name) = &self.problem.equations.parameter {
            verdict.facts.insert(0, format!("at {name} = {}", self.problem.value_words()));
        }
        verdict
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
        self.stepper.is_moving()
    }

    fn advance(&mut self, seconds: f64) {
        self.stepper.advance(seconds, self.extent());
    }

    fn request(&self) -> Option<Request> {
        self.pending.request()
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        if let (Some(Answer::Elimination(worked)), Request::Elimination(request)) =
            (self.pending.receive(&request, reply), request)
        {
            self.done = Done { equations: self.problem.equations.clone(), request, worked: *worked };
        }
    }

    fn failure(&self) -> Option<&str> {
        self.pending.failure()
    }
}

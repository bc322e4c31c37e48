//! The loss, the runs and the playhead, and everything that can be done to them.

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::Value;

use super::problem::{self, BETAS, FARTHEST, Function, MOST_RUNS, MOST_STEPS, RATES};
use super::race::{Race, Survey};
use super::{chart, export, graph, lesson, terrain, verdict};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Task};
use crate::labs::reader::{self, Reader};
use crate::math::exact::Exact;
use crate::math::loss::Point;
use crate::math::optimiser::{Method, Settings};
use crate::math::tidy;
use crate::notation::fault::Fault;
use crate::notation::link::Keys;
use crate::notation::{number, typeset};
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::relief::Relief;
use crate::ui::panels::Arrangement;
use crate::ui::timeline::{Playhead, Transport};
use crate::ui::verdict::Verdict;

pub const CAMERA: &str = "loss";
const FIRST_LOSS: &str = "(x^2+10y^2)/2";
const FIRST_START: Point = Point::new(-3.6, 1.1);
const USUAL_METHODS: [Method; 4] = [Method::Plain, Method::Momentum, Method::AdaGrad, Method::Adam];
const USUAL_BETA: f64 = 0.9;
const USUAL_STEPS: usize = 100;

pub struct Descent {
    pub function: Function,
    pub start: Point,
    pub entrants: Vec<Settings>,
    /// Whether one η serves every run.
    pub shares_rate: bool,
    pub steps: usize,
    pub survey: Survey,
    pub race: Race,
    /// The run that the slider moves and the verdict is about.
    pub chosen: usize,
    pub playhead: Playhead,
    /// Kept between frames, since only the loss and the camera change it.
    pub relief: RefCell<Option<Rc<Relief>>>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetRate(usize, f64),
    SetBeta(usize, f64),
    ToggleSharedRate,
    SetSteps(usize),
    SetStart(usize, f64),
    /// One of the numbers in the loss.
    SetCoefficient(usize, Exact),
    Add(Method),
    Remove(usize),
    Choose(usize),
    Transport(Transport),
}

/// The start is the only thing to drag.
#[derive(Clone, Debug, PartialEq)]
pub struct Start;

impl Default for Descent {
    fn default() -> Self {
        let function = Function::read(FIRST_LOSS).expect("the first loss reads");
        let (survey, entrants) = (
            Survey::new(&function, FIRST_START),
            vec![Settings { method: Method::Plain, rate: 0.1, beta: USUAL_BETA }],
        );
        let race = Race::new(&function, FIRST_START, &survey, &entrants, 1);
        let (playhead, relief) = Default::default();
        Self {
            function,
            start: FIRST_START,
            entrants,
            shares_rate: true,
            steps: 1,
            survey,
            race,
            chosen: 0,
            playhead,
            relief,
        }
    }
}

impl Descent {
    pub fn variables(&self) -> usize {
        self.function.variables.len()
    }

    /// Only a quadratic has the same curvature everywhere.
    pub fn is_quadratic(&self) -> bool {
        self.survey.curvature.is_some()
            && self.survey.curvature == self.function.loss.curvature(self.start.add_scalar(0.37), self.variables())
    }

    pub fn position(&self) -> f64 {
        self.playhead.at(self.race.length() as f64)
    }

    /// A run's path as far as the playhead, which may stand between two steps.
    pub fn path_so_far(&self, run: usize) -> Vec<Point> {
        let (path, position) = (&self.race.runs[run].path, self.position());
        let mut shown = path[..path.len().min(position as usize + 1)].to_vec();
        if let (Some(next), true) = (path.get(shown.len()), position.fract() > 0.0) {
            shown.push(shown[shown.len() - 1].lerp(next, position.fract()));
        }
        shown
    }

    /// The method's name, with its rate if another run uses the same method.
    pub fn run_name(&self, run: usize) -> String {
        let Settings { method, rate, .. } = self.entrants[run];
        let is_repeated = self.entrants.iter().filter(|other| other.method == method).count() > 1;
        if is_repeated {
            format!("{} at η = {}", problem::title(method), number::rounded(rate, 3))
        } else {
            problem::title(method).to_owned()
        }
    }

    /// For a legend or a tab: whichever of the method and the rate tells the runs apart.
    pub fn short_run_name(&self, run: usize) -> String {
        let Settings { method, rate, .. } = self.entrants[run];
        let is_one_method = self.entrants.len() > 1 && self.entrants.iter().all(|other| other.method == method);
        if is_one_method { format!("η = {}", number::rounded(rate, 3)) } else { problem::title(method).to_owned() }
    }

    /// A rate that is safe at the start, for a run that was given none.
    fn usual_rate(&self, method: Method) -> f64 {
        let is_adaptive = Settings { method, rate: 0.0, beta: 0.0 }.headroom().is_none();
        let safe = self
            .survey
            .rate_limit()
            .filter(|_| !is_adaptive)
            .map_or(0.1, |limit| tidy::significant(limit / 4.0, 1).min(0.1));
        safe.max(RATES[0])
    }

    fn resurvey(&mut self) {
        self.survey = Survey::new(&self.function, self.start);
    }

    fn rerun(&mut self) {
        self.chosen = self.chosen.min(self.entrants.len() - 1);
        self.race = Race::new(&self.function, self.start, &self.survey, &self.entrants, self.steps);
    }

    /// A start outside the domain is not taken.
    fn move_start(&mut self, to: Point) {
        let to = self.function.restricted(to);
        if to.amax() <= FARTHEST && self.function.is_defined_at(to) {
            self.start = to;
            self.resurvey();
        }
    }

    fn set_coefficient(&mut self, index: usize, value: Exact) {
        let mut expression = self.function.expression.clone();
        expression
            .coefficients_mut()
            .into_iter()
            .nth(index)
            .into_iter()
            .for_each(|coefficient| *coefficient = value.clone());
        if let Some(function) =
            Function::read(&typeset::expression(&expression).typed()).ok().filter(|new| new.is_defined_at(self.start))
        {
            // Read back, 0.0625 would be 1/16, and the numbers after it would be counted differently in mid-drag.
            self.function = Function { expression, ..function };
            self.resurvey();
        }
    }

    fn open_loss(&mut self, reader: &mut Reader) {
        let usable = |text: &str| -> Result<Function, Fault> {
            let function = Function::read(text)?;
            function.usable_start(FIRST_START).ok_or("The loss has no value at any of the points that were tried.")?;
            Ok(function)
        };
        let function = if reader.has("f") { reader.take("f", usable) } else { usable(FIRST_LOSS).ok() };
        if let Some(function) = function.filter(|new| new.text != self.function.text) {
            self.function = function;
        }
        let start = reader.take("start", |text| self.function.read_start(text));
        self.start = start.or_else(|| self.function.usable_start(FIRST_START)).unwrap_or(self.start);
        self.resurvey();
    }
}

impl Lab for Descent {
    const ABOUT: About = About {
        id: "descent",
        title: "Descent",
        examples: lesson::EXAMPLES,
        featured: 3,
        glossary: verdict::GLOSSARY,
        subjects: &[],
        takes_files: false,
        downloads: &[],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;

    type Action = Action;
    type Grip = Start;

    fn document(&self) -> Keys {
        let methods: Vec<&str> = self.entrants.iter().map(|run| problem::link_name(run.method)).collect();
        let rates = self.entrants.iter().map(|run| run.rate).take(if self.shares_rate { 1 } else { MOST_RUNS });
        let shares_beta = self.entrants.iter().all(|run| run.beta == self.entrants[0].beta);
        let betas = self.entrants.iter().map(|run| run.beta).take(if shares_beta { 1 } else { MOST_RUNS });
        Keys::default()
            .with("f", &self.function.text)
            .with("start", number::typed_list(self.function.coordinates(&self.start).iter().copied()))
            .with("opt", methods.join(","))
            .with("lr", number::typed_list(rates))
            .with("beta", number::typed_list(betas))
            .with("steps", self.steps.to_string())
    }

    fn open(&mut self, reader: &mut Reader) {
        self.open_loss(reader);
        let methods = reader.take("opt", problem::read_methods).unwrap_or_else(|| USUAL_METHODS.into());
        let rates = reader.take("lr", |text| problem::read_per_run(text, methods.len(), RATES));
        let betas = reader.take("beta", |text| problem::read_per_run(text, methods.len(), BETAS));
        let of_run = |values: &Option<Vec<f64>>, run: usize| values.as_ref().map(|values| values[run % values.len()]);
        let settings = |(run, &method): (usize, &Method)| Settings {
            method,
            rate: of_run(&rates, run).unwrap_or_else(|| self.usual_rate(method)),
            beta: of_run(&betas, run).unwrap_or(USUAL_BETA),
        };
        self.entrants = methods.iter().enumerate().map(settings).collect();
        self.shares_rate = rates.map_or(methods.len(), |rates| rates.len()) == 1;
        self.steps = reader.take("steps", |text| reader::whole(text, [1, MOST_STEPS])).unwrap_or(USUAL_STEPS);
        self.rerun();
    }

    fn presentation(&self) -> Keys {
        Keys::default()
            .with_some("run", (self.chosen > 0).then(|| (self.chosen + 1).to_string()))
            .with_some("step", self.playhead.paused_at().map(number::typed))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.chosen = reader
            .take("run", |text| reader::whole(text, [1, MOST_RUNS]))
            .map_or(0, |run| run.min(self.entrants.len()) - 1);
        self.playhead = Playhead::resting(reader.number("step", [0.0, MOST_STEPS as f64]));
    }

    fn apply(&mut self, action: Action) {
        let count = self.entrants.len();
        match action {
            Action::Choose(run) => return self.chosen = run.min(count - 1),
            Action::Transport(transport) => return self.playhead.apply(transport, self.race.length() as f64),
            Action::SetRate(run, rate) => {
                let moved = self.entrants.iter_mut().enumerate().filter(|(index, _)| self.shares_rate || *index == run);
                moved.for_each(|(_, settings)| settings.rate = rate);
            }
            Action::SetBeta(run, beta) => {
                self.entrants.get_mut(run).into_iter().for_each(|settings| settings.beta = beta)
            }
            Action::ToggleSharedRate => {
                self.shares_rate = !self.shares_rate || count == 1;
                return self.apply(Action::SetRate(self.chosen, self.entrants[self.chosen].rate));
            }
            Action::SetSteps(steps) => self.steps = steps.clamp(1, MOST_STEPS),
            Action::SetStart(axis, value) => {
                self.move_start(Point::from_fn(|index, _| if index == axis { value } else { self.start[index] }))
            }
            Action::SetCoefficient(index, value) => self.set_coefficient(index, value),
            Action::Add(method) if count < MOST_RUNS => {
                let rate = if self.shares_rate { self.entrants[0].rate } else { self.usual_rate(method) };
                self.entrants.push(Settings { method, rate, beta: USUAL_BETA });
                self.chosen = count;
            }
            Action::Remove(run) if count > run.max(1) => {
                self.entrants.remove(run);
                self.chosen -= usize::from(self.chosen > run);
                self.shares_rate |= count == 2;
            }
            Action::Add(_) | Action::Remove(_) => return,
        }
        self.rerun();
    }

    fn drag(&mut self, _: &Start, drag: &Drag) {
        self.move_start(drag.tidy().xy());
        self.rerun();
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        vec![(CAMERA, if self.variables() == 1 { graph::home(self) } else { terrain::home(self) })]
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Start>>) {
        let camera = lab::camera(cameras, CAMERA);
        let (arrangement, mut panels) = match self.variables() {
            1 => {
                (Arrangement::RowAndBase, (0..self.entrants.len()).map(|run| graph::panel(self, run, camera)).collect())
            }
            _ => (Arrangement::OneAndStack, Vec::from(terrain::panels(self, camera))),
        };
        panels.push((chart::panel(self), Vec::new()));
        (arrangement, panels)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn results(&self) -> Option<Value> {
        Some(export::results(self))
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn introduce(&mut self) {
        self.playhead = Playhead::PLAYING;
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing()
    }

    /// The first steps are the long ones, so the pace starts slow and picks up.
    fn advance(&mut self, seconds: f64) {
        let steps_per_second = 4.0 + 0.7 * self.position();
        self.playhead.advance(seconds * steps_per_second, self.race.length() as f64);
    }
}

//! The function, the point and the order, and everything that can be done to them.

use std::rc::Rc;

use serde_json::Value;

use super::convexity::Surveyed;
use super::study::{Derivative, Study};
use super::{convexity, export, graph, jacobian, lesson, surface, working};
use crate::jobs::{Answer, Failure, Reply, Request, calculus};
use crate::labs::calculus::source::{self, Change, FARTHEST, Source};
use crate::labs::calculus::terrain::KeptRelief;
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::math::curvature::{Curvature, Kind};
use crate::math::expression::{Expansion, Reach};
use crate::math::field::Point;
use crate::math::series::Series;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::playhead::Playhead;
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "function";
pub const HIGHEST_ORDER: usize = 30;
pub const RANGES: [f64; 2] = [1e-6, 1e9];
pub const SQUARES: [f64; 2] = [0.01, 0.5];
const FIRST_FUNCTION: &str = "sin(x)";
const ORDERS_PER_SECOND: f64 = 2.0;

/// For a function of two variables.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Approximation,
    Convexity,
    Jacobian,
}

pub const VIEWS: [(&str, View); 3] =
    [("approximation", View::Approximation), ("convexity", View::Convexity), ("jacobian", View::Jacobian)];

/// What is on show, which follows from the function and the view.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    Graph,
    Surface,
    Convexity,
    Jacobian,
}

pub struct Taylor {
    pub study: Study,
    pub derivatives: Vec<Derivative>,
    pub at: Point,
    pub probe: Point,
    pub order: usize,
    pub view: View,
    range: Option<f64>,
    /// The side of the Jacobian's small square, as a share of the range.
    pub square: f64,
    /// The middle of the picture, and of the search. It follows the point only between gestures.
    pub middle: Point,
    /// One for each expression.
    pub expansions: Vec<Expansion>,
    pub reach: Reach,
    /// It may be of an earlier function, until the worker answers.
    pub surveyed: Option<Surveyed>,
    failure: Failure<Rc<calculus::Request>>,
    /// Runs the order up from zero.
    pub playhead: Playhead,
    pub relief: KeptRelief,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Change),
    SetCentre(usize, f64),
    SetProbe(usize, f64),
    SetOrder(usize),
    SetRange(f64),
    SetSquare(f64),
    Play,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Centre,
    Probe,
}

impl Default for Taylor {
    fn default() -> Self {
        let study = Study::new(Source::read(FIRST_FUNCTION, true).expect("the first function reads"));
        let (at, probe, middle, range, surveyed, failure, playhead, relief) = Default::default();
        let (derivatives, expansions) = (study.derivatives(), study.about(at, 3).expect("it is smooth"));
        let (order, view, square, reach) = (3, View::Approximation, 0.2, Reach::Everywhere);
        Self {
            study,
            derivatives,
            at,
            probe,
            order,
            view,
            range,
            square,
            middle,
            expansions,
            reach,
            surveyed,
            failure,
            playhead,
            relief,
        }
    }
}

impl Taylor {
    pub fn mode(&self) -> Mode {
        match self.view {
            _ if self.study.is_map() => Mode::Jacobian,
            _ if self.study.variables() == 1 => Mode::Graph,
            View::Approximation => Mode::Surface,
            View::Convexity => Mode::Convexity,
            View::Jacobian => Mode::Jacobian,
        }
    }

    /// How far the picture reaches each way from its middle.
    pub fn range(&self) -> f64 {
        self.range.unwrap_or(if self.study.variables() == 1 { 5.0 } else { 2.0 })
    }

    pub fn series(&self) -> &Series {
        &self.expansions[0].series
    }

    /// Lower than the order while that is being played.
    pub fn shown_order(&self) -> usize {
        (self.playhead.at(self.order as f64 + 1.0) as usize).min(self.order)
    }

    pub fn curvature(&self) -> Option<Curvature> {
        Curvature::of(self.series().hessian(), self.study.variables())
    }

    pub fn kind(&self) -> Kind {
        Kind::of(self.series())
    }

    pub fn printed(&self, point: Point) -> String {
        number::tuple(self.study.source.coordinates(&point), 4)
    }

    /// A point as a link key, to its last digit.
    pub fn key(&self, key: &str, point: Point) -> Keys {
        Keys::default().with(key, number::typed_list(self.study.source.coordinates(&point).iter().copied()))
    }

    /// The function's value at the probe, if it has one, and the polynomial's, unless that overflows.
    pub fn at_probe(&self, order: usize) -> [Option<f64>; 2] {
        [self.study.parts[0].field.values(&[self.probe])[0], self.series().at(self.probe, order)]
            .map(|own| Some(own).filter(|own| own.is_finite()))
    }

    /// The search of the present function, once it has come.
    pub fn current_survey(&self) -> Option<&Surveyed> {
        self.surveyed.as_ref().filter(|surveyed| Some(&surveyed.request) == self.search().as_ref())
    }

    fn search(&self) -> Option<Rc<calculus::Request>> {
        let (part, centre, half) = (&self.study.parts[0], self.middle, self.range());
        let request = || {
            Rc::new(calculus::Request::Landscape {
                field: part.field.clone(),
                expander: part.expander.clone(),
                centre,
                half,
            })
        };
        (self.study.variables() == 2 && !self.study.is_map()).then(request)
    }

    /// A point where the function cannot be expanded is not taken.
    fn expand(&mut self, at: Point, order: usize) {
        let at = source::restricted(at, self.study.variables());
        let Some(expansions) = self.study.about(at, order).ok().filter(|_| at.amax() <= FARTHEST) else { return };
        (self.at, self.order, self.expansions) = (at, order, expansions);
        self.reach =
            if self.mode() == Mode::Graph { self.study.parts[0].expander.reach(at) } else { Reach::NoLimitFound };
    }

    fn take(&mut self, study: Study) {
        let (old, new) = (&self.study.source, &study.source);
        if (&old.expressions, &old.variables) != (&new.expressions, &new.variables) {
            self.derivatives = study.derivatives();
        }
        self.study = study;
    }

    fn move_probe(&mut self, to: Point) {
        self.probe = source::restricted(to, self.study.variables()).map(|own| own.clamp(-FARTHEST, FARTHEST));
    }
}

fn usable_centre(study: &Study, preferred: Point) -> Option<Point> {
    source::usable_point(preferred, study.variables(), &|point| study.about(point, 3).is_ok())
}

fn with_coordinate(mut point: Point, axis: usize, value: f64) -> Point {
    point[axis] = value;
    point
}

impl Lab for Taylor {
    const ABOUT: About = About {
        id: "taylor",
        title: "Taylor",
        examples: lesson::EXAMPLES,
        featured: 7,
        glossary: working::GLOSSARY,
        subjects: &[Subject::Function],
        takes_files: false,
        downloads: &[],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let keys = self.study.source.keys().with_all(&self.key("at", self.at)).with("order", self.order.to_string());
        keys.with_all(&self.key("probe", self.probe))
            .with_some("range", self.range.map(number::typed))
            .with_some("view", (self.view != View::Approximation).then(|| reader::name_of(self.view, &VIEWS)))
    }

    fn open(&mut self, reader: &mut Reader) {
        // “Open in…” brings the point under Descent's name for it.
        let place = if reader.has("at") || !reader.has("start") { "at" } else { "start" };
        let given = reader.peek(place).and_then(|text| source::read_point(text, 2).ok()).unwrap_or_default();
        let nowhere = || "The function is not defined, or not smooth, at any of the points that were tried.".to_owned();
        let check = |source: &Source| usable_centre(&Study::new(source.clone()), given).map(drop).ok_or_else(nowhere);
        let (source, is_retyped) = Source::open(reader, [FIRST_FUNCTION, place], true, &check);
        let last = self.at;
        source.into_iter().for_each(|source| self.take(Study::new(source)));
        self.view = reader.take("view", |text| reader::one_of(text, &VIEWS)).unwrap_or(View::Approximation);
        self.range = reader.number("range", RANGES);
        let (study, variables) = (&self.study, self.study.variables());
        let read_centre = |text: &str| {
            let at = source::read_point(text, variables)?;
            study.about(at, 3).map(|_| Some(at)).or_else(|cause| if is_retyped { Ok(None) } else { Err(cause) })
        };
        let usual = if reader.has(place) { last } else { Point::zeros() };
        let at = reader
            .take(place, read_centre)
            .flatten()
            .or_else(|| usable_centre(study, usual))
            .or_else(|| usable_centre(study, given))
            .unwrap_or(last);
        let read_order = |text: &str| {
            reader::whole(text, [0, HIGHEST_ORDER]).and_then(|order| study.about(at, order).map(|_| order))
        };
        let order = reader.take("order", read_order).unwrap_or(if variables == 1 { 3 } else { 2 });
        let probe = reader.take("probe", |text| source::read_point(text, variables));
        self.expand(at, order);
        let beside = (self.at + Point::new(0.4, 0.25) * self.range()).map(|own| tidy::near(own, self.range() / 20.0));
        self.move_probe(probe.unwrap_or(beside));
        self.failure.forget();
        self.settle();
    }

    fn presentation(&self) -> Keys {
        Keys::default().with_some("square", (self.mode() == Mode::Jacobian).then(|| number::typed(self.square)))
    }

    fn present(&mut self, reader: &mut Reader) {
        (self.square, self.playhead) = (reader.number("square", SQUARES).unwrap_or(0.2), Playhead::default());
    }

    fn offers(&self) -> Vec<Subject> {
        [(!self.study.is_map()).then_some(Subject::Function), (self.study.variables() == 2).then_some(Subject::Matrix)]
            .into_iter()
            .flatten()
            .collect()
    }

    fn handoff(&self, subject: Subject) -> Keys {
        match subject {
            Subject::Matrix => lab::rounded_matrix(2, &|row, column| jacobian::matrix(self)[(row, column)])
                .with("view", if self.study.is_map() { "map" } else { "form" }),
            _ => self.study.source.shared_keys().with_all(&self.key("start", self.at)),
        }
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::Change(change) => {
                let changed = self.study.source.changed(change).map(Study::new);
                changed
                    .filter(|study| study.about(self.at, self.order).is_ok())
                    .into_iter()
                    .for_each(|study| self.take(study));
                self.expand(self.at, self.order);
            }
            Action::SetCentre(axis, value) => self.expand(with_coordinate(self.at, axis, value), self.order),
            Action::SetProbe(axis, value) => self.move_probe(with_coordinate(self.probe, axis, value)),
            Action::SetOrder(order) => {
                self.playhead = Playhead::default();
                self.expand(self.at, order.min(HIGHEST_ORDER));
            }
            Action::SetRange(range) => self.range = Some(range.clamp(RANGES[0], RANGES[1])),
            Action::SetSquare(square) => self.square = square,
            Action::Play => {
                self.playhead = if self.playhead.is_playing() { Playhead::default() } else { Playhead::PLAYING }
            }
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        match grip {
            Grip::Probe => self.move_probe(drag.tidy().xy()),
            Grip::Centre => {
                let mut stationary = self
                    .current_survey()
                    .into_iter()
                    .flat_map(|surveyed| &surveyed.landscape.stationary)
                    .map(|(point, _)| *point);
                let attracting = stationary.find(|point| (point - drag.to.xy()).norm() < 1.3 * drag.reach());
                self.expand(attracting.unwrap_or(drag.tidy().xy()), self.order);
            }
        }
    }

    fn settle(&mut self) {
        let range = self.range();
        self.middle =
            if self.at.amax() <= range { Point::zeros() } else { self.at.map(|own| tidy::near(own, range / 2.0)) };
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        match self.mode() {
            Mode::Graph => vec![(graph::CAMERA, graph::home(self))],
            Mode::Surface | Mode::Convexity => vec![(CAMERA, surface::home(self))],
            Mode::Jacobian => jacobian::cameras(self),
        }
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        let (camera, sheet) = (|name| lab::camera(cameras, name), (working::panel(self), Vec::new()));
        match self.mode() {
            Mode::Graph => (
                Arrangement::OneAndStack,
                vec![graph::panel(self, camera(graph::CAMERA)), sheet, graph::errors(self, camera(graph::CAMERA))],
            ),
            Mode::Surface => (
                Arrangement::RowAndBase,
                vec![surface::contours(self, camera(CAMERA)), surface::panel(self, camera(CAMERA)), sheet],
            ),
            Mode::Convexity => (Arrangement::WideAndNarrow, vec![convexity::panel(self, camera(CAMERA)), sheet]),
            Mode::Jacobian => {
                (Arrangement::RowAndBase, jacobian::panels(self, cameras).into_iter().chain([sheet]).collect())
            }
        }
    }

    fn verdict(&self) -> Verdict {
        match self.mode() {
            Mode::Graph => graph::verdict(self),
            Mode::Surface => surface::verdict(self),
            Mode::Convexity => convexity::verdict(self),
            Mode::Jacobian => jacobian::verdict(self),
        }
    }

    fn has_results(&self) -> bool {
        self.search().is_none() || self.current_survey().is_some()
    }

    fn results(&self) -> Option<Value> {
        self.has_results().then(|| export::results(self))
    }

    fn latex(&self) -> String {
        working::sheet(self).latex()
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing()
    }

    fn advance(&mut self, seconds: f64) {
        self.playhead.advance(seconds * ORDERS_PER_SECOND, self.order as f64 + 1.0);
    }

    fn request(&self) -> Option<Request> {
        self.search().filter(|_| self.current_survey().is_none() && self.failure().is_none()).map(Request::Calculus)
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        let Request::Calculus(request) = request else { return };
        match reply {
            Ok(Answer::Calculus(answer)) => self.surveyed = Surveyed::new(request, *answer),
            Ok(_) => {}
            Err(message) => self.failure.record(request, message),
        }
    }

    fn failure(&self) -> Option<&str> {
        self.failure.of(&self.search()?)
    }
}

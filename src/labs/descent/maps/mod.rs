//! The work that the worker does for this lab: maps, filled in pass by pass, and tuning.

mod basins;
mod rates;

use std::rc::Rc;

pub use self::basins::CAMERA as BASINS_CAMERA;
pub use self::rates::{CAMERA as RATES_CAMERA, settings_at};
use super::model::{Descent, Grip, View};
use crate::jobs::calculus::{self, Answer, COARSE, PASSES, Request};
use crate::labs::lab::{self, Cameras, Gripped};
use crate::math::descent::atlas::{Cell, Map, SIDE, Varied};
use crate::math::descent::race;
use crate::math::field::Point;
use crate::math::optimiser::Settings;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::contour::Patches;
use crate::scene::verdict::Verdict;

pub struct Atlas {
    /// The framing of the loss when the last gesture ended.
    pub frame: Camera,
    wanted: Option<Rc<Map>>,
    /// How many of its passes have come.
    passes: usize,
    /// It may be an earlier map, until the first pass of the next.
    shown: Option<Filled>,
    tuning: Option<Rc<Request>>,
    pub tuned: Option<Vec<Settings>>,
    pub failure: Option<String>,
}

pub struct Filled {
    pub map: Rc<Map>,
    pub cells: Vec<Cell>,
    pub minima: Vec<Point>,
    patches: Rc<Patches>,
}

impl Default for Atlas {
    fn default() -> Self {
        let (wanted, passes, shown, tuning, tuned, failure) = Default::default();
        Self { frame: Camera::new(Vector::zeros(), 1.0, 1.0), wanted, passes, shown, tuning, tuned, failure }
    }
}

impl Atlas {
    pub fn want(&mut self, map: Option<Map>) {
        if self.wanted.as_deref() != map.as_ref() {
            (self.wanted, self.passes) = (map.map(Rc::new), 0);
        }
    }

    /// After a change to the problem or the runs.
    pub fn forget(&mut self) {
        (self.tuning, self.failure) = (None, None);
    }

    pub fn tune(&mut self, request: Request) {
        (self.tuning, self.failure) = (Some(Rc::new(request)), None);
    }

    fn next(&self) -> Option<Rc<Request>> {
        let map = self.wanted.clone().filter(|_| self.passes < PASSES && self.failure.is_none());
        let minima =
            self.shown.as_ref().filter(|_| self.passes > 0).map(|shown| shown.minima.clone()).unwrap_or_default();
        self.tuning.clone().or(map.map(|map| Rc::new(Request::Map { map, pass: self.passes, minima })))
    }

    pub fn request(&self) -> Option<crate::jobs::Request> {
        self.next().map(crate::jobs::Request::Calculus)
    }

    pub fn receive(&mut self, request: &Request, answer: Result<Answer, String>) {
        let is_wanted = self.next().as_deref() == Some(request);
        match (request, answer) {
            // While a slider moves every answer is late, and still the best that there is to show.
            (Request::Map { map, pass, .. }, Ok(Answer::Map(found, minima)))
                if is_wanted || (*pass, self.passes) == (0, 0) =>
            {
                let mut cells = self.shown.take().map(|shown| shown.cells).unwrap_or_default();
                if *pass == 0 {
                    cells = (0..SIDE * SIDE)
                        .map(|cell| found[cell / SIDE / COARSE * (SIDE / COARSE) + cell % SIDE / COARSE])
                        .collect();
                }
                calculus::cells_of(*pass).into_iter().zip(found).for_each(|(place, cell)| cells[place] = cell);
                let patches = if map.varied == Varied::Start {
                    basins::patches(map, &cells, minima.len())
                } else {
                    rates::patches(map, &cells)
                };
                self.shown = Some(Filled { map: map.clone(), cells, minima, patches: Rc::new(patches) });
                self.passes += usize::from(is_wanted);
            }
            (_, Ok(Answer::Tune(runs))) if is_wanted => (self.tuning, self.tuned) = (None, Some(runs)),
            (_, Err(message)) if is_wanted => (self.tuning, self.failure) = (None, Some(message)),
            _ => {}
        }
    }

    /// The map on show, if it is of the kind that is wanted.
    pub fn filled(&self) -> Option<&Filled> {
        let is_basins = |map: &Map| map.varied == Varied::Start;
        self.shown.as_ref().filter(|shown| self.wanted.as_deref().map(is_basins) == Some(is_basins(&shown.map)))
    }
}

/// The loss at which a run has arrived: at the lowest place that is known before any run.
fn goal(model: &Descent) -> Option<f64> {
    let floors = model.problem.valleys.minima.iter().chain(&model.survey.floor);
    Some(race::goal(model.course(), *floors.min_by(|a, b| a.value.total_cmp(&b.value))?))
}

/// 2/λmax at the bottom, or else at the start.
fn limit(model: &Descent) -> Option<f64> {
    let at_floor = model.survey.floor.and_then(|floor| model.loss().curvature(floor.point)?.rate_limit());
    at_floor
        .filter(|limit| model.survey.rate_limit().is_none_or(|own| *limit < 300.0 * own))
        .or(model.survey.rate_limit())
        .filter(|limit| (1e-25..1e10).contains(limit))
}

pub fn wanted(model: &Descent) -> Option<Map> {
    match model.view {
        View::Rates => rates::map(model),
        View::Basins => basins::map(model),
        View::Race | View::Penalty => None,
    }
}

pub fn tuning(model: &Descent) -> Request {
    let decade = limit(model).map_or(0.0, f64::log10);
    let (course, entrants) = (model.course().clone(), model.entrants.runs.clone());
    Request::Tune {
        course,
        entrants,
        goal: goal(model).unwrap_or(f64::MIN),
        decades: [(decade - 2.0).min(-3.0), (decade + 0.7).max(1.0)],
    }
}

pub fn cameras(model: &Descent) -> Vec<(&'static str, Camera)> {
    match model.view {
        View::Rates => vec![(RATES_CAMERA, rates::home(model))],
        View::Basins => vec![(BASINS_CAMERA, basins::home(model))],
        View::Race | View::Penalty => Vec::new(),
    }
}

pub fn panel(model: &Descent, cameras: &Cameras) -> Gripped<Grip> {
    match model.view {
        View::Rates => rates::panel(model, lab::camera(cameras, RATES_CAMERA)),
        _ => basins::panel(model, cameras),
    }
}

pub fn verdict(model: &Descent) -> Option<Verdict> {
    let filled = model.atlas.filled()?;
    Some(if model.view == View::Rates { rates::verdict(model, filled) } else { basins::verdict(model, filled) })
}

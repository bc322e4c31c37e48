//! The same run made thousands of times: over its settings, over its start, and in search of its best rate.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use super::valleys::{self, Floor};
use super::{Course, Stop};
use crate::math::field::Point;
use crate::math::optimiser::Settings;
use crate::math::tidy;

/// Cells along each side of a map.
pub const SIDE: usize = 100;
const MOST_MINIMA: usize = 200;
const BETAS_TRIED: [f64; 8] = [0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Cell {
    /// At this step.
    Arrived(u16),
    /// In or on the way to the minimum with this index.
    Basin {
        minimum: u8,
        is_there: bool,
    },
    Unfinished,
    Diverged,
    Undefined,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Varied {
    /// The rate's logarithm across; β up, or the decay for a method without one. A run arrives at this loss.
    Settings {
        goal: f64,
    },
    Start,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Map {
    pub course: Course,
    pub settings: Settings,
    pub varied: Varied,
    pub centre: Point,
    pub half: Point,
}

/// How a run ends, and its last loss. It is given up once it cannot arrive by the step `deadline`.
fn trial(course: &Course, settings: Settings, goal: f64, deadline: u16) -> (Cell, f64) {
    let first = course.loss.probe()(course.start).0;
    let (mut count, mut arrival, mut last) = (0, u16::from(first > goal), first);
    let stop = course.walk(settings, |_, loss, _| {
        (count, last) = (count + 1, loss);
        if last > goal {
            arrival = count + 1;
        }
        if arrival > deadline { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
    });
    match stop {
        Stop::Diverged | Stop::LeftDomain => (Cell::Diverged, f64::MAX),
        _ if arrival <= count => (Cell::Arrived(arrival), last),
        _ if last > first => (Cell::Diverged, last),
        _ => (Cell::Unfinished, last),
    }
}

impl Map {
    /// The middle of a cell. They are counted row by row from the bottom.
    pub fn place(&self, cell: usize) -> Point {
        let share =
            Point::new((cell % SIDE) as f64, (cell / SIDE) as f64).map(|index| (2.0 * index + 1.0) / SIDE as f64 - 1.0);
        self.centre + self.half.component_mul(&share)
    }

    pub fn settings_at(&self, place: Point) -> Settings {
        let settings = Settings { rate: 10f64.powf(place.x), ..self.settings };
        if settings.method.uses_beta() {
            Settings { beta: place.y, ..settings }
        } else {
            Settings { decay: place.y, ..settings }
        }
    }

    /// A minimum that is met for the first time is added to `minima`.
    pub fn cell(&self, cell: usize, minima: &mut Vec<Point>) -> Cell {
        match self.varied {
            Varied::Settings { goal } => trial(&self.course, self.settings_at(self.place(cell)), goal, u16::MAX).0,
            Varied::Start => self.basin(self.place(cell), minima),
        }
    }

    fn basin(&self, start: Point, minima: &mut Vec<Point>) -> Cell {
        let (course, mut end) = (Course { start, ..self.course.clone() }, start);
        if !super::is_defined(course.loss.probe()(start)) {
            return Cell::Undefined;
        }
        let stop = course.walk(self.settings, |to, _, _| {
            end = to;
            ControlFlow::Continue(())
        });
        if matches!(stop, Stop::Diverged | Stop::LeftDomain) {
            return Cell::Diverged;
        }
        let near = |minima: &[Point], point: Point, share: f64| {
            minima.iter().position(|known| (known - point).amax() <= share * self.half.max())
        };
        if let Some(minimum) = near(minima, end, 0.01) {
            return Cell::Basin { minimum: minimum as u8, is_there: true };
        }
        let Some(Floor { point, .. }) = valleys::minimum_below(&course.loss, end) else { return Cell::Diverged };
        let minimum = near(minima, point, 0.01).unwrap_or(minima.len());
        if minimum == MOST_MINIMA {
            return Cell::Unfinished;
        }
        minima.extend((minimum == minima.len()).then_some(point));
        Cell::Basin { minimum: minimum as u8, is_there: (point - end).amax() <= 0.05 * self.half.max() }
    }
}

/// The rate, and the β if it has one, that arrive soonest or else end lowest. `decades` bounds the rate's logarithm,
/// and `report` is given the share that is done.
pub fn tuned(course: &Course, settings: Settings, goal: f64, decades: [f64; 2], report: &dyn Fn(f64)) -> Settings {
    let betas: &[f64] = if settings.method.uses_beta() { &BETAS_TRIED } else { &[settings.beta] };
    let score = |settings: Settings, deadline: u16| match trial(course, settings, goal, deadline) {
        (Cell::Arrived(step), last) => (step, last),
        (_, last) => (u16::MAX, last),
    };
    let mut best = (score(settings, u16::MAX), settings);
    let mut offer = |power: f64, beta: f64| {
        let tried = Settings { rate: tidy::significant(10f64.powf(power), 2), beta, ..settings };
        let own = score(tried, best.0.0);
        if own < best.0 {
            best = (own, tried);
        }
        best.1
    };
    let rates = 1 + (20.0 * (decades[1] - decades[0])) as usize;
    let found = (0..betas.len() * rates).fold(settings, |_, done| {
        report(done as f64 / (betas.len() * rates) as f64);
        offer(decades[0] + (done % rates) as f64 / 20.0, betas[done / rates])
    });
    (-10..=10).fold(found, |_, step| offer(found.rate.log10() + f64::from(step) / 100.0, found.beta))
}

//! Running an optimiser down a loss until a named reason stops it.

use super::loss::{Loss, Point};
use super::optimiser::{Optimiser, Settings};

/// A gradient and a step below this count as zero.
const STILL: f64 = 1e-9;
/// How many times its starting distance from the origin a run may fly before it has diverged.
pub const FAR: f64 = 1e8;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Steps,
    Converged,
    Diverged,
    /// The next step would land where the loss or its gradient has no value.
    LeftDomain,
}

/// Every point and loss in it is finite.
#[derive(Clone, Debug, PartialEq)]
pub struct Run {
    pub path: Vec<Point>,
    pub losses: Vec<f64>,
    pub stop: Stop,
}

impl Run {
    pub fn steps(&self) -> usize {
        self.path.len() - 1
    }

    pub fn end(&self) -> Point {
        self.path[self.steps()]
    }

    pub fn final_loss(&self) -> f64 {
        self.losses[self.steps()]
    }

    /// The step from which the loss stays at or below `goal`.
    pub fn arrival(&self, goal: f64) -> Option<usize> {
        let first = self.losses.iter().rposition(|&loss| loss > goal).map_or(0, |last_above| last_above + 1);
        (first <= self.steps() && matches!(self.stop, Stop::Steps | Stop::Converged)).then_some(first)
    }
}

pub fn is_defined((value, gradient): (f64, Point)) -> bool {
    value.is_finite() && gradient.iter().all(|slope| slope.is_finite())
}

/// The loss and its gradient must be defined at `start`.
pub fn run(loss: &Loss, start: Point, settings: Settings, steps: usize) -> Run {
    let mut probe = loss.probe();
    let mut optimiser = Optimiser::new(settings, 2);
    let (first_value, first_gradient) = probe(start);
    let mut run = Run { path: vec![start], losses: vec![first_value], stop: Stop::Steps };
    let (mut position, mut gradient) = (start, first_gradient);
    while run.steps() < steps && run.stop == Stop::Steps {
        let mut ahead = position;
        if optimiser.look_ahead(ahead.as_mut_slice()) {
            gradient = probe(ahead).1;
        }
        optimiser.step(position.as_mut_slice(), gradient.as_slice());
        let value;
        (value, gradient) = probe(position);
        let is_far = position.amax() > FAR * (1.0 + start.amax());
        if !is_defined((value, gradient)) || !position.iter().all(|coordinate| coordinate.is_finite()) {
            run.stop = if is_far || value.is_infinite() { Stop::Diverged } else { Stop::LeftDomain };
            break;
        }
        let is_still = (position - run.end()).amax() <= STILL * (1.0 + position.amax());
        if is_far && (value > first_value || gradient.amax() > first_gradient.amax()) {
            run.stop = Stop::Diverged;
        } else if is_still && gradient.amax() <= STILL * first_gradient.amax().min(1.0) {
            run.stop = Stop::Converged;
        }
        run.path.push(position);
        run.losses.push(value);
    }
    run
}

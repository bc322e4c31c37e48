//! Running an optimiser down a loss until a named reason stops it.

use std::ops::ControlFlow;

use serde::{Deserialize, Serialize};

use crate::math::batches::{Batches, Batching};
use crate::math::field::Point;
use crate::math::fit::Fit;
use crate::math::loss::Loss;
use crate::math::optimiser::{Memory, Optimiser, Settings};

/// A gradient and a step below this count as zero.
const STILL: f64 = 1e-9;
/// How many times its starting distance from the origin a run may fly before it has diverged.
pub const FAR: f64 = 1e8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Stop {
    Steps,
    Converged,
    Diverged,
    /// The next step would land where the loss or its gradient has no value.
    LeftDomain,
    /// Its time ran out, so this is only its beginning.
    Interrupted,
}

/// Every point and loss in it is finite.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub path: Vec<Point>,
    pub losses: Vec<f64>,
    /// One for each step, so that its working can be shown without the loss.
    gradients: Vec<Point>,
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
    value.is_finite() && gradient.x.is_finite() && gradient.y.is_finite()
}

/// What all the runs of a race share. The loss and its gradient must be defined at the start.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub loss: Loss,
    pub start: Point,
    pub steps: usize,
    /// `None` takes every point at every step.
    pub batching: Option<Batching>,
}

/// One step, with its working.
#[derive(Clone, Debug, PartialEq)]
pub struct Update {
    pub from: Point,
    pub to: Point,
    /// The one that was used: of the batch, and for Nesterov, ahead.
    pub gradient: Point,
    pub memory: [Memory; 2],
    pub batch: Vec<u32>,
}

impl Course {
    /// In nanoseconds, at the worst, for a run that takes every step.
    pub fn cost(&self) -> f64 {
        self.steps as f64 * self.step_cost(Point::repeat(f64::INFINITY))
    }

    fn step_cost(&self, at: Point) -> f64 {
        40.0 + self.loss.cost(at) + self.batching.map_or(0.0, |batching| 15.0 * batching.size as f64)
    }

    fn batches(&self) -> Option<(&Fit, Batches)> {
        self.loss.fit().zip(self.batching).map(|(fit, batching)| (fit, Batches::new(batching, fit.points.len())))
    }

    /// `visit` is given where each step lands, the loss there, and the gradient that it used.
    #[inline(never)]
    pub fn walk(&self, settings: Settings, mut visit: impl FnMut(Point, f64, Point) -> ControlFlow<()>) -> Stop {
        let (mut probe, penalty) = (self.loss.probe(), self.loss.penalty);
        let mut optimiser = Optimiser::new(settings, penalty.l1, 2);
        let mut batches = self.batches();
        let (first_loss, mut slope) = probe(self.start);
        let (mut from, first_slope, far) =
            (self.start, penalty.net_slope(self.start, slope), FAR * (1.0 + self.start.amax()));
        for _ in 0..self.steps {
            let (mut ahead, mut to) = (from, from);
            let gradient = match (optimiser.look_ahead(ahead.as_mut_slice()), &mut batches) {
                (_, Some((fit, batches))) => fit.batch_gradient(ahead, batches.deal()) + ahead * (2.0 * penalty.l2),
                (true, None) => probe(ahead).1,
                (false, None) => slope,
            };
            optimiser.step(to.as_mut_slice(), gradient.as_slice());
            let loss;
            (loss, slope) = probe(to);
            let size = to.x.abs().max(to.y.abs());
            if !is_defined((loss, slope)) || !(to.x + to.y).is_finite() {
                return if size > far || loss.is_infinite() { Stop::Diverged } else { Stop::LeftDomain };
            }
            let wish = visit(to, loss, gradient);
            let is_still = (to.x - from.x).abs().max((to.y - from.y).abs()) <= STILL * (1.0 + size);
            if size > far && (loss > first_loss || slope.amax() > first_slope) {
                return Stop::Diverged;
            } else if is_still && penalty.net_slope(to, slope) <= STILL * first_slope.min(1.0) {
                return Stop::Converged;
            } else if wish.is_break() {
                return Stop::Interrupted;
            }
            from = to;
        }
        Stop::Steps
    }

    pub fn run(&self, settings: Settings) -> Run {
        self.run_within(settings, f64::INFINITY)
    }

    /// As many steps as about this many nanoseconds allow, and at least one.
    pub fn run_within(&self, settings: Settings, mut budget: f64) -> Run {
        let (mut path, mut losses, mut gradients) =
            (vec![self.start], vec![self.loss.probe()(self.start).0], Vec::new());
        let stop = self.walk(settings, |to, loss, gradient| {
            path.push(to);
            losses.push(loss);
            gradients.push(gradient);
            budget -= self.step_cost(to);
            if budget > 0.0 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        });
        Run { path, losses, gradients, stop }
    }

    /// The run's step with this number, counted from 1, and what the optimiser remembered before it.
    pub fn update(&self, settings: Settings, run: &Run, step: usize) -> Option<(Update, [Memory; 2])> {
        let gradient = *run.gradients.get(step.checked_sub(1)?)?;
        let (mut optimiser, mut memories) =
            (Optimiser::new(settings, self.loss.penalty.l1, 2), [[Memory::default(); 2]; 2]);
        for (mut position, gradient) in run.path.iter().copied().zip(&run.gradients[..step]) {
            optimiser.step(position.as_mut_slice(), gradient.as_slice());
            memories = [memories[1], [optimiser.memory[0], optimiser.memory[1]]];
        }
        let batch = self.batches().map_or_else(Vec::new, |(_, batches)| batches.nth(step - 1));
        let [before, memory] = memories;
        Some((Update { from: run.path[step - 1], to: run.path[step], gradient, memory, batch }, before))
    }
}

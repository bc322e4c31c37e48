//! Running an optimiser down a loss until a named reason stops it.

use serde::{Deserialize, Serialize};

use crate::math::batches::{Batches, Batching};
use crate::math::field::Point;
use crate::math::loss::Loss;
use crate::math::optimiser::{Memory, Optimiser, Settings};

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
pub struct Update<Batch = Vec<u32>> {
    pub from: Point,
    pub to: Point,
    pub loss: f64,
    /// The one that was used: of the batch, and for Nesterov, ahead.
    pub gradient: Point,
    pub memory: [Memory; 2],
    pub batch: Batch,
}

impl Course {
    /// In nanoseconds, for a run that takes every step.
    pub fn cost(&self) -> f64 {
        self.steps as f64
            * (40.0 + self.loss.cost() + self.batching.map_or(0.0, |batching| 15.0 * batching.size as f64))
    }

    #[inline(never)]
    pub fn walk(&self, settings: Settings, mut visit: impl FnMut(Update<&[u32]>)) -> Stop {
        let (mut probe, penalty) = (self.loss.probe(), self.loss.penalty);
        let mut optimiser = Optimiser::new(settings, penalty.l1, 2);
        let mut batches =
            self.loss.fit().zip(self.batching).map(|(fit, batching)| (fit, Batches::new(batching, fit.points.len())));
        let (first_loss, mut slope) = probe(self.start);
        let (mut from, first_slope, far) =
            (self.start, penalty.net_slope(self.start, slope), FAR * (1.0 + self.start.amax()));
        for _ in 0..self.steps {
            let (mut ahead, mut to) = (from, from);
            let (gradient, batch) = match (optimiser.look_ahead(ahead.as_mut_slice()), &mut batches) {
                (_, Some((fit, batches))) => {
                    let batch = batches.deal();
                    (fit.batch_gradient(ahead, batch) + ahead * (2.0 * penalty.l2), batch)
                }
                (looks, None) => (if looks { probe(ahead).1 } else { slope }, &[][..]),
            };
            optimiser.step(to.as_mut_slice(), gradient.as_slice());
            let loss;
            (loss, slope) = probe(to);
            let size = to.x.abs().max(to.y.abs());
            if !is_defined((loss, slope)) || !(to.x + to.y).is_finite() {
                return if size > far || loss.is_infinite() { Stop::Diverged } else { Stop::LeftDomain };
            }
            visit(Update { from, to, loss, gradient, memory: [optimiser.memory[0], optimiser.memory[1]], batch });
            let is_still = (to.x - from.x).abs().max((to.y - from.y).abs()) <= STILL * (1.0 + size);
            if size > far && (loss > first_loss || slope.amax() > first_slope) {
                return Stop::Diverged;
            } else if is_still && penalty.net_slope(to, slope) <= STILL * first_slope.min(1.0) {
                return Stop::Converged;
            }
            from = to;
        }
        Stop::Steps
    }

    pub fn run(&self, settings: Settings) -> Run {
        let (mut path, mut losses) = (vec![self.start], vec![self.loss.probe()(self.start).0]);
        let stop = self.walk(settings, |update| {
            path.push(update.to);
            losses.push(update.loss);
        });
        Run { path, losses, stop }
    }

    /// The step with this number, counted from 1, and what the optimiser remembered before it. It is found by running again.
    pub fn update(&self, settings: Settings, step: usize) -> Option<(Update, [Memory; 2])> {
        let (mut found, mut before, mut count) = (None, Default::default(), 0);
        Self { steps: step, ..self.clone() }.walk(settings, |Update { from, to, loss, gradient, memory, batch }| {
            count += 1;
            if count == step {
                found = Some((Update { from, to, loss, gradient, memory, batch: batch.to_vec() }, before));
            }
            before = memory;
        });
        found
    }
}

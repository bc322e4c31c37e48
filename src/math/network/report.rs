//! What is measured of a network in training. Every number here is finite.

use serde::{Deserialize, Serialize};

pub const BINS: usize = 24;
/// The units of a layer that are drawn.
pub const MOST_DRAWN: usize = 8;
pub const NEURON_SIDE: usize = 14;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Score {
    /// Without the penalties: cross-entropy, or half the mean squared error of the standardised target.
    pub loss: f64,
    /// The share that is right; for regression, R².
    pub accuracy: f64,
}

/// On the training rows and the test rows. `None` once the numbers have overflowed.
pub type Scores = Option<[Score; 2]>;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Spread {
    pub mean_square: f64,
    /// The bins run from minus this to this.
    pub reach: f64,
    pub counts: Vec<u32>,
}

/// A hidden layer on the training rows, taken as one batch without dropout.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Signal {
    pub activations: Spread,
    pub gradients: Spread,
    /// The shares of units that are zero on every row, and of activations that are on a flat end.
    pub dead: f64,
    pub saturated: f64,
    pub are_alike: bool,
}

/// One unit's batch norm on the last batch.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Norming {
    /// The layer and the unit.
    pub place: [usize; 2],
    /// As it came, normalised, and scaled and shifted.
    pub stages: [Vec<f32>; 3],
    /// Each pair is a mean and a variance.
    pub batch: [f32; 2],
    pub running: [f32; 2],
    pub gamma: f32,
    pub beta: f32,
}

/// The first few units of a layer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Drawn {
    /// For each unit, from the drawn units before it.
    pub weights: Vec<Vec<f32>>,
    /// For the first row of the last batch.
    pub dropped: Vec<bool>,
    /// Each unit's value over the plane, if the network is small.
    pub maps: Vec<Vec<f32>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Report {
    pub samples_seen: u64,
    pub scores: Scores,
    /// Against the epoch, at a schedule that does not depend on the pace.
    pub history: Vec<(f64, [Score; 2])>,
    /// Before training: each hidden layer's mean square activation.
    pub first_signal: Vec<f64>,
    pub signal: Vec<Signal>,
    pub layers: Vec<Drawn>,
    pub weights: Spread,
    pub zeros: usize,
    /// Each class's chance, or the prediction in the target's own units: over a lattice for two inputs, or a line for one.
    pub surface: Vec<Vec<f32>>,
    /// Of the test rows: a row for each true class.
    pub confusion: Vec<Vec<u32>>,
    /// Test rows with the true and the predicted value: for digits those that were misread, with their pixels.
    pub cases: Vec<([f32; 2], Vec<f32>)>,
    pub norming: Option<Norming>,
    /// The training loss after steps against the gradient, of these multiples of it.
    pub along_gradient: Vec<[f64; 2]>,
    /// Training rows as they are, each followed by its new copies.
    pub copies: Vec<Vec<Vec<f32>>>,
}

impl Spread {
    pub fn of(values: impl Iterator<Item = f32> + Clone) -> Self {
        let values = values.filter(|value| value.is_finite());
        let (sum, count, largest) = values.clone().fold((0.0, 0usize, 0f32), |(sum, count, largest), own| {
            (sum + f64::from(own) * f64::from(own), count + 1, largest.max(own.abs()))
        });
        let mean_square = sum / count.max(1) as f64;
        let (reach, mut counts) = (f64::from(largest).min(4.0 * mean_square.sqrt()), vec![0; BINS]);
        let scale = BINS as f64 / 2.0 / reach.max(1e-300);
        values.for_each(|own| counts[((f64::from(own) * scale + BINS as f64 / 2.0) as usize).min(BINS - 1)] += 1);
        Self { mean_square, reach, counts }
    }
}

impl Report {
    /// The last hidden layer's mean square activation over the first's, before training.
    pub fn signal_ratio(&self) -> Option<f64> {
        Some(self.first_signal.last()? / self.first_signal.first()?).filter(|ratio| ratio.is_finite())
    }
}

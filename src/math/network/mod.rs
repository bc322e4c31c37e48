//! Multilayer networks. The page knows only their settings and reports; the training is in the worker.

#[cfg(feature = "worker")]
pub mod data;
#[cfg(feature = "worker")]
pub mod inspect;
#[cfg(feature = "worker")]
mod lanes;
#[cfg(feature = "worker")]
pub mod layers;
pub mod report;
pub mod theory;
#[cfg(feature = "worker")]
pub mod trainer;

use serde::{Deserialize, Serialize};

use super::optimiser::Settings;

/// Added to the variance in batch norm.
pub const EPSILON: f32 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Activation {
    Relu,
    Tanh,
    Sigmoid,
    Linear,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Init {
    Zero,
    Constant,
    Small,
    Large,
    Xavier,
    Kaiming,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pattern {
    Circle,
    Xor,
    Moons,
    Spiral,
    Curve,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Setup {
    pub hidden: Vec<usize>,
    pub activation: Activation,
    pub init: Init,
    pub has_norm: bool,
    pub dropout: f64,
    pub l1: f64,
    pub l2: f64,
    pub augment: f64,
    pub optimiser: Settings,
    pub batch: usize,
    pub seed: u64,
}

impl Init {
    /// The mean and variance of a layer's weights.
    pub fn moments(self, inputs: usize, outputs: usize) -> (f64, f64) {
        match self {
            Self::Zero => (0.0, 0.0),
            Self::Constant => (0.1, 0.0),
            Self::Small => (0.0, 1e-4),
            Self::Large => (0.0, 4.0),
            Self::Xavier => (0.0, 2.0 / (inputs + outputs) as f64),
            Self::Kaiming => (0.0, 2.0 / inputs as f64),
        }
    }
}

impl Setup {
    /// Of every layer, the inputs first.
    pub fn widths(&self, inputs: usize, outputs: usize) -> Vec<usize> {
        [&[inputs], &self.hidden[..], &[outputs]].concat()
    }

    /// About how many nanoseconds it takes to predict for one row, and to train for one epoch.
    pub fn costs(&self, widths: &[usize], rows: usize) -> [f64; 2] {
        let (weights, units) = (
            widths.windows(2).map(|pair| pair[0] * pair[1]).sum::<usize>() as f64,
            widths.iter().sum::<usize>() as f64,
        );
        let (forward, batch) = (0.13 * weights + 1.5 * units, self.batch.min(rows));
        let extras = if self.dropout > 0.0 { 4.0 * units } else { 0.0 }
            + if self.augment > 0.0 { 70.0 * widths[0] as f64 } else { 0.0 };
        let step = batch.next_multiple_of(12) as f64 * (3.0 * forward + extras)
            + weights * if self.optimiser.method.is_adaptive() { 7.0 } else { 1.2 };
        [forward, (step + 400.0) * rows.div_ceil(batch) as f64]
    }
}

/// A number, or two classes, need only one.
pub fn outputs_for(classes: usize) -> usize {
    if classes > 2 { classes } else { 1 }
}

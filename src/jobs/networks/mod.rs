//! What the Networks lab may ask. A request names the whole experiment and how far to take it, so the worker's memory
//! only saves time: a new worker trains again from the start, to the same result.

#[cfg(feature = "worker")]
mod gym;
#[cfg(feature = "worker")]
mod rows;
#[cfg(feature = "worker")]
mod weights;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
pub use self::gym::Gym;
use super::{AssetId, Dataset, Source};
use crate::math::field::Point;
use crate::math::network::report::{Report, Scores};
use crate::math::network::{Pattern, Setup, outputs_for};

pub const TEST_EVERY: usize = 4;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Material {
    Pattern {
        pattern: Pattern,
        size: usize,
        noise: f64,
    },
    /// Each with its class.
    Drawn(Vec<(Point, usize)>),
    /// With at most this many for training.
    Digits(usize),
    /// With the place of the column to predict, if that is chosen.
    File(AssetId, Option<usize>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    pub material: Material,
    /// One, or two to compare.
    pub setups: Vec<Setup>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    /// One slice of training towards the epoch, with the layer and unit whose batch norm is followed.
    Train(Option<[usize; 2]>),
    /// The same plan from this other seed, for its scores alone.
    Seed(u64),
    Weights,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub plan: Rc<Plan>,
    pub epochs: f64,
    pub ask: Ask,
}

/// The data, as far as the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outline {
    pub inputs: Vec<String>,
    pub target: String,
    /// Empty for regression.
    pub classes: Vec<String>,
    /// Of the training rows, and the test rows.
    pub counts: [usize; 2],
    /// For one or two inputs: some rows of each side, with their targets. With one, the target is also the second coordinate.
    pub points: [Vec<(Point, f32)>; 2],
    pub frame: [Point; 2],
    /// For a file: the columns that could be the target, and the one that is.
    pub offered: Vec<(usize, String)>,
    pub chosen: usize,
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slice {
    pub epochs: f64,
    pub outline: Outline,
    pub reports: Vec<Report>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Trained(Rc<Slice>),
    Seed(Vec<Scores>),
    /// As JSON.
    Weights(String),
}

impl Material {
    /// The table that it comes from.
    pub fn source(&self) -> Option<Source> {
        match self {
            Self::Digits(_) => Some(Source::BuiltIn(Dataset::Digits)),
            Self::File(file, _) => Some(Source::File(*file)),
            _ => None,
        }
    }
}

impl Outline {
    pub fn widths(&self, setup: &Setup) -> Vec<usize> {
        setup.widths(self.inputs.len(), outputs_for(self.classes.len()))
    }
}

/// The points drawn by hand that are for training, and every fourth, which is for testing.
pub fn sides(points: &[(Point, usize)]) -> [impl Iterator<Item = (Point, usize)>; 2] {
    [false, true].map(|is_test| {
        points
            .iter()
            .zip(1usize..)
            .filter(move |(_, place)| place.is_multiple_of(TEST_EVERY) == is_test)
            .map(|(own, _)| *own)
    })
}

//! Principal component regression for every k at once, cross-validated.

#[cfg(feature = "worker")]
mod fit;

use serde::{Deserialize, Serialize};

/// Each list has an entry for every k from 0. Its last, with every component, is plain least squares.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Regression {
    pub r_squared: Vec<f64>,
    /// Root mean squared errors, on the rows fitted and on rows held out.
    pub fitted_error: Vec<f64>,
    pub held_out_error: Vec<f64>,
    pub mean: f64,
    /// What each component's score adds to the prediction, as a weight for each centred and scaled column.
    pub increments: Vec<Vec<f64>>,
}

impl Regression {
    /// The k with the least error on rows held out.
    pub fn best(&self) -> usize {
        (1..self.held_out_error.len())
            .min_by(|&a, &b| self.held_out_error[a].total_cmp(&self.held_out_error[b]))
            .unwrap_or(0)
    }
}

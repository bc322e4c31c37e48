//! Factor analysis: each column as a mix of a few hidden factors, plus noise of its own.

#[cfg(feature = "worker")]
mod fit;

use serde::{Deserialize, Serialize};

pub const LEAST_UNIQUENESS: f64 = 0.005;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FactorModel {
    /// One row for each factor, the strongest first.
    pub loadings: Vec<Vec<f64>>,
    pub unrotated: Vec<Vec<f64>>,
    /// The share of each column's variance that the factors leave to it alone.
    pub uniquenesses: Vec<f64>,
    pub has_converged: bool,
}

/// Beyond this, the model has more numbers to choose than the correlations can fix.
pub fn most_factors(columns: usize) -> usize {
    (0..columns).take_while(|&factors| (columns - factors).pow(2) >= columns + factors).last().unwrap_or(0)
}

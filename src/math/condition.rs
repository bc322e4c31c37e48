//! How far a solution moves when b does.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::arithmetic::Arithmetic;
use super::exact::{self, Exact};
use super::least_squares::dot_products;
use super::{echelon, eigen, matrix};

/// Floats give the eigenvalues of AᵀA to four digits while the least is above this share of the greatest.
const TRUSTED_RATIO: f64 = 1e-11;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Condition {
    /// σ_max / σ_min.
    pub number: f64,
    /// The half axes of the ellipsoid that x sweeps as b ranges over a ball of radius 1, the longest first: each right
    /// singular vector over its σ.
    pub axes: Vec<Vec<f64>>,
}

impl Condition {
    /// For a matrix with independent columns. `None` if the number is beyond floats.
    pub fn of(a: &[Vec<Exact>]) -> Option<Self> {
        let size = matrix::width(a);
        let floats = DMatrix::from_fn(a.len(), size, |row, column| exact::float(&a[row][column]));
        let scale = floats.amax();
        let floats = floats / scale;
        let mut pairs = eigen::symmetric(DMatrix::from_fn(size, size, |row, column| {
            floats.column(row).dot(&floats.column(column))
        }))?;
        let greatest = pairs[0].value;
        if pairs[size - 1].value < TRUSTED_RATIO * greatest {
            // The least eigenvalue is lost in rounding; but it is the greatest of the exact inverse.
            let columns = matrix::transpose(a);
            let inverse = echelon::inverse(&dot_products(&columns, &columns), Arithmetic::Exact)?;
            let scaled =
                DMatrix::from_fn(size, size, |row, column| exact::float(&inverse[row][column]) * scale * scale);
            let smallest = 1.0 / eigen::symmetric(scaled)?[0].value;
            pairs.iter_mut().for_each(|pair| pair.value = pair.value.max(smallest));
            pairs[size - 1].value = smallest;
        }
        let axis =
            |pair: &eigen::Eigenpair| pair.vector.iter().map(|entry| entry / pair.value.sqrt() / scale).collect();
        let number = Some((greatest / pairs[size - 1].value).sqrt()).filter(|number| number.is_finite())?;
        Some(Self { number, axes: pairs.iter().rev().map(axis).collect() })
    }

    /// The farthest that x moves when b moves by 1.
    pub fn reach(&self) -> f64 {
        self.axes[0].iter().copied().fold(0.0, f64::hypot)
    }
}

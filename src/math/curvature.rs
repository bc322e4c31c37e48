//! What a Hessian says about a point.

use nalgebra::{DMatrix, Matrix2};
use serde::{Deserialize, Serialize};

use super::eigen;
use super::field::Point;
use super::series::Series;

/// The largest and smallest eigenvalues of the Hessian.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curvature {
    pub steepest: f64,
    pub flattest: f64,
    /// The unit eigenvector of `steepest`, pointing right, or else up.
    pub direction: Point,
}

/// By the second-derivative test.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Kind {
    Minimum,
    Maximum,
    Saddle,
    Inconclusive,
    NotStationary,
}

impl Curvature {
    /// `None` where the second derivatives are undefined. An eigenvalue lost in the rounding of the other is zero.
    pub fn of(hessian: Matrix2<f64>, variables: usize) -> Option<Self> {
        let pairs = eigen::symmetric(DMatrix::from_fn(variables, variables, |row, column| hessian[(row, column)]))?;
        let noise = 1e-13 * hessian[(0, 1)].abs();
        let [steepest, flattest] =
            [pairs.first()?, pairs.last()?].map(|pair| if pair.value.abs() <= noise { 0.0 } else { pair.value });
        let direction = Point::from_fn(|axis, _| pairs[0].vector.get(axis).copied().unwrap_or(0.0));
        Some(Self { steepest, flattest, direction: direction * (direction.x + 1e-9 * direction.y).signum() })
    }

    /// Each eigenvalue with its eigenvector.
    pub fn axes(self) -> [(f64, Point); 2] {
        [(self.steepest, self.direction), (self.flattest, Point::new(0.0 - self.direction.y, self.direction.x))]
    }

    /// `2/λmax`: on a quadratic, gradient descent converges exactly below this rate. `None` if nothing curves upwards.
    pub fn rate_limit(self) -> Option<f64> {
        Some(2.0 / self.steepest).filter(|limit| limit.is_finite() && *limit > 0.0)
    }
}

impl Kind {
    /// Of the centre of a series of order two or more.
    pub fn of(series: &Series) -> Self {
        match Curvature::of(series.hessian(), series.variables) {
            _ if series.gradient() != Point::zeros() => Self::NotStationary,
            Some(at) if at.flattest > 0.0 => Self::Minimum,
            Some(at) if at.steepest < 0.0 => Self::Maximum,
            Some(at) if at.steepest > 0.0 && at.flattest < 0.0 => Self::Saddle,
            _ => Self::Inconclusive,
        }
    }

    pub fn name(self) -> &'static str {
        ["minimum", "maximum", "saddle", "inconclusive", "not stationary"][self as usize]
    }
}

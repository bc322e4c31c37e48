//! Maximum-likelihood factor analysis of a correlation matrix, with the varimax rotation.

use faer::Mat;

use crate::math::columns::dot;
use crate::math::pca::Components;
use crate::math::symmetric::descending_eigen;

use super::{FactorModel, LEAST_UNIQUENESS};

const TOLERANCE: f64 = 1e-7;
/// Each round costs about the cube of the number of columns.
const MOST_WORK: f64 = 1e9;

impl FactorModel {
    /// Alternates the best loadings for given uniquenesses Ψ, which are the eigenvectors of Ψ^(−½) R Ψ^(−½), with the
    /// uniquenesses that those leave. `None` if an eigenproblem fails.
    pub fn of(components: &Components, factors: usize) -> Option<Self> {
        let size = components.centring.means.len();
        let spreads: Vec<f64> = (0..size).map(|column| components.covariance(column, column).sqrt()).collect();
        let correlation = Mat::from_fn(size, size, |row, column| {
            components.covariance(row, column) / (spreads[row] * spreads[column])
        });
        let (mut uniquenesses, mut loadings, mut has_converged) = (vec![0.5f64; size], Vec::new(), false);
        for _ in 0..(MOST_WORK / (size as f64).powi(3)).clamp(200.0, 20_000.0) as usize {
            let roots: Vec<f64> = uniquenesses.iter().map(|value| value.sqrt()).collect();
            let (values, vectors) = descending_eigen(Mat::from_fn(size, size, |row, column| {
                correlation[(row, column)] / (roots[row] * roots[column])
            }))?;
            let factor = |factor: usize| {
                (0..size)
                    .map(|column| roots[column] * vectors[(column, factor)] * (values[factor] - 1.0).max(0.0).sqrt())
                    .collect()
            };
            loadings = (0..factors).map(factor).collect();
            let left: Vec<f64> =
                communalities(&loadings).into_iter().map(|shared| (1.0 - shared).max(LEAST_UNIQUENESS)).collect();
            has_converged = left.iter().zip(&uniquenesses).all(|(new, old)| (new - old).abs() < TOLERANCE);
            uniquenesses = left;
            if has_converged {
                break;
            }
        }
        Some(Self {
            loadings: in_order(varimax(loadings.clone())),
            unrotated: in_order(loadings),
            uniquenesses,
            has_converged,
        })
    }
}

fn communalities(loadings: &[Vec<f64>]) -> Vec<f64> {
    (0..loadings[0].len()).map(|column| loadings.iter().map(|factor| factor[column].powi(2)).sum()).collect()
}

/// The strongest first, each with mostly positive loadings.
fn in_order(mut loadings: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    loadings.sort_by(|a, b| dot(b, b).total_cmp(&dot(a, a)));
    for factor in loadings.iter_mut().filter(|factor| factor.iter().sum::<f64>() < 0.0) {
        factor.iter_mut().for_each(|loading| *loading = 0.0 - *loading);
    }
    loadings
}

/// Turns each pair of factors to make the squared loadings as unequal as can be (Kaiser, 1958), with every column
/// first scaled to length 1 so that all count alike.
fn varimax(mut loadings: Vec<Vec<f64>>) -> Vec<Vec<f64>> {
    let (weights, count) = (communalities(&loadings), loadings[0].len() as f64);
    for _ in 0..200 {
        let mut largest = 0f64;
        for (first, second) in (0..loadings.len()).flat_map(|second| (0..second).map(move |first| (first, second))) {
            let [mut a, mut b, mut c, mut d] = [0.0; 4];
            for (column, weight) in weights.iter().enumerate().filter(|(_, weight)| **weight > 0.0) {
                let (x, y) = (loadings[first][column], loadings[second][column]);
                let (u, v) = ((x * x - y * y) / weight, 2.0 * x * y / weight);
                [a, b, c, d] = [a + u, b + v, c + u * u - v * v, d + 2.0 * u * v];
            }
            let angle = (d - 2.0 * a * b / count).atan2(c - (a * a - b * b) / count) / 4.0;
            let (sine, cosine) = angle.sin_cos();
            let (earlier, later) = loadings.split_at_mut(second);
            for (x, y) in earlier[first].iter_mut().zip(&mut later[0]) {
                (*x, *y) = (cosine * *x + sine * *y, cosine * *y - sine * *x);
            }
            largest = largest.max(angle.abs());
        }
        if largest < 1e-10 {
            break;
        }
    }
    loadings
}

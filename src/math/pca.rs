//! Principal components: what every size of table shares, and the route for a few columns.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::eigen::{self, Eigenpair};

/// What is subtracted from each column, and what it is then divided by.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Centring {
    pub means: Vec<f64>,
    pub scales: Vec<f64>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Components {
    pub centring: Centring,
    /// Descending, and never negative.
    pub variances: Vec<f64>,
    /// One unit row per component, with its largest entry positive.
    pub loadings: Vec<Vec<f64>>,
}

impl Centring {
    /// Needs two rows or more. A column that does not vary is left unscaled.
    pub fn of(columns: &[Vec<f64>], standardise: bool) -> Self {
        let means: Vec<f64> = columns.iter().map(|column| mean(column)).collect();
        let deviation = |(column, mean): (&Vec<f64>, &f64)| {
            let squares: f64 = column.iter().map(|value| (value - mean) * (value - mean)).sum();
            Some((squares / (column.len() - 1) as f64).sqrt()).filter(|&spread| spread > 0.0).unwrap_or(1.0)
        };
        let scales =
            if standardise { columns.iter().zip(&means).map(deviation).collect() } else { vec![1.0; means.len()] };
        Self { means, scales }
    }

    pub fn apply(&self, column: usize, value: f64) -> f64 {
        (value - self.means[column]) / self.scales[column]
    }
}

/// Summing distances from the first value keeps the digits that a large common offset would swallow.
fn mean(column: &[f64]) -> f64 {
    column[0] + column.iter().map(|value| value - column[0]).sum::<f64>() / column.len() as f64
}

impl Components {
    /// Keeps the `rows − 1` largest pairs at most, which must come first.
    pub fn new(centring: Centring, mut pairs: Vec<Eigenpair>, rows: usize) -> Self {
        pairs.truncate(rows - 1);
        let variances = pairs.iter().map(|pair| pair.value.max(0.0)).collect();
        Self { centring, variances, loadings: pairs.into_iter().map(|pair| largest_positive(pair.vector)).collect() }
    }

    /// For two or three columns of two rows or more. `None` if the covariance overflows.
    pub fn of_few_columns(columns: &[Vec<f64>], standardise: bool) -> Option<Self> {
        let (rows, centring) = (columns[0].len(), Centring::of(columns, standardise));
        let covariance = DMatrix::from_fn(columns.len(), columns.len(), |i, j| {
            let products =
                columns[i].iter().zip(&columns[j]).map(|(&a, &b)| centring.apply(i, a) * centring.apply(j, b));
            products.sum::<f64>() / (rows - 1) as f64
        });
        Some(Self::new(centring, eigen::symmetric(covariance)?, rows))
    }

    pub fn total_variance(&self) -> f64 {
        self.variances.iter().sum()
    }

    /// Each component's share of the variance; all zero when nothing varies.
    pub fn explained(&self) -> Vec<f64> {
        let total = self.total_variance();
        self.variances.iter().map(|variance| if total > 0.0 { variance / total } else { 0.0 }).collect()
    }

    /// Every row's coordinate along one component.
    pub fn scores(&self, columns: &[Vec<f64>], component: usize) -> Vec<f64> {
        let mut scores = vec![0.0; columns[0].len()];
        for (index, (column, loading)) in columns.iter().zip(&self.loadings[component]).enumerate() {
            let (mean, weight) = (self.centring.means[index], loading / self.centring.scales[index]);
            for (score, value) in scores.iter_mut().zip(column) {
                *score += (value - mean) * weight;
            }
        }
        scores
    }
}

/// Of entries that tie within rounding, the first decides.
fn largest_positive(mut vector: Vec<f64>) -> Vec<f64> {
    let largest = vector.iter().fold(0.0, |most: f64, entry| most.max(entry.abs()));
    if vector.iter().find(|entry| entry.abs() >= largest * (1.0 - 1e-12)).is_some_and(|entry| *entry < 0.0) {
        vector.iter_mut().for_each(|entry| *entry = 0.0 - *entry);
    }
    vector
}

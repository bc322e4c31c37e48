//! Principal components: what every size of table shares, and the route for a few columns.

use std::ops::Range;

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::columns::{self, Columns};
use super::eigen::{self, Eigenpair};

/// A variance below this share of the largest is rounding error.
pub const NEGLIGIBLE: f64 = 1e-14;
/// Rows read at a time.
const STRETCH: usize = 1024;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Route {
    /// The eigenvectors of XᵀX, or of XXᵀ if that is smaller.
    #[default]
    Covariance,
    /// The singular vectors of X. Slower, but it never squares X, and so keeps the digits of the smallest variances.
    Svd,
}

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

// A browser optimises a function only between calls, so the inner loops are kept out of their callers.
#[inline(never)]
fn mean_and_squares(values: &[f64], wants_squares: bool) -> (f64, f64) {
    // Summing distances from the first value keeps the digits that a large common offset would swallow.
    let mean = values[0] + columns::sum_of(values, |value| value - values[0]) / values.len() as f64;
    (mean, if wants_squares { columns::sum_of(values, |value| (value - mean) * (value - mean)) } else { 0.0 })
}

#[inline(never)]
fn add_multiple(sums: &mut [f64], values: &[f64], weight: f64) {
    sums.iter_mut().zip(values).for_each(|(sum, value)| *sum += value * weight);
}

impl Centring {
    /// Needs two rows or more. A column that does not vary is left unscaled.
    pub fn of(table: &dyn Columns, standardise: bool) -> Self {
        let (rows, mut values) = (table.height(), [0.0; STRETCH]);
        let measure = |column: usize| {
            // Each stretch's own mean and squares are merged into the whole's (Chan, Golub and LeVeque, 1979).
            let (mut mean, mut squares) = (0.0, 0.0);
            for stretch in columns::blocks(rows, STRETCH) {
                table.read(column, stretch.clone(), &mut values[..stretch.len()]);
                let (own_mean, own_squares) = mean_and_squares(&values[..stretch.len()], standardise);
                let (gap, share) = (own_mean - mean, stretch.len() as f64 / stretch.end as f64);
                (mean, squares) =
                    (mean + gap * share, squares + own_squares + gap * share * stretch.start as f64 * gap);
            }
            (
                mean,
                Some((squares / (rows - 1) as f64).sqrt()).filter(|&spread| standardise && spread > 0.0).unwrap_or(1.0),
            )
        };
        let (means, scales) = (0..table.width()).map(measure).unzip();
        Self { means, scales }
    }

    /// A stretch of one column, centred and scaled.
    #[inline(never)]
    pub fn read(&self, table: &dyn Columns, column: usize, rows: Range<usize>, into: &mut [f64]) {
        let (mean, factor) = (self.means[column], 1.0 / self.scales[column]);
        table.read(column, rows, into);
        for value in into {
            *value = (*value - mean) * factor;
        }
    }

    /// Every row's coordinate along each direction.
    pub fn project(&self, table: &dyn Columns, directions: &[&[f64]]) -> Vec<Vec<f64>> {
        let (mut coordinates, mut values) = (vec![vec![0.0; table.height()]; directions.len()], [0.0; STRETCH]);
        for rows in columns::blocks(table.height(), values.len()) {
            for column in 0..table.width() {
                self.read(table, column, rows.clone(), &mut values[..rows.len()]);
                for (sums, direction) in coordinates.iter_mut().zip(directions) {
                    add_multiple(&mut sums[rows.clone()], &values, direction[column]);
                }
            }
        }
        coordinates
    }

    pub fn apply(&self, column: usize, value: f64) -> f64 {
        (value - self.means[column]) / self.scales[column]
    }
}

impl Components {
    /// Keeps the `rows − 1` largest pairs at most, which must come first.
    pub fn new(centring: Centring, mut pairs: Vec<Eigenpair>, rows: usize) -> Self {
        pairs.truncate(rows - 1);
        let variances = pairs.iter().map(|pair| pair.value.max(0.0)).collect();
        Self { centring, variances, loadings: pairs.into_iter().map(|pair| largest_positive(pair.vector)).collect() }
    }

    /// For two or three columns of two rows or more. `None` if the covariance overflows.
    pub fn of_few_columns(columns: &impl Columns, standardise: bool) -> Option<Self> {
        let (rows, centring) = (columns.height(), Centring::of(columns, standardise));
        let mut centred = vec![vec![0.0; rows]; columns.width()];
        centred.iter_mut().enumerate().for_each(|(column, into)| centring.read(columns, column, 0..rows, into));
        let covariance = DMatrix::from_fn(centred.len(), centred.len(), |i, j| {
            columns::dot(&centred[i], &centred[j]) / (rows - 1) as f64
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
    pub fn scores(&self, table: &dyn Columns, component: usize) -> Vec<f64> {
        self.centring.project(table, &[&self.loadings[component]]).remove(0)
    }

    /// A component's loadings, turned round if it is among `flipped`.
    pub fn signed(&self, component: usize, flipped: &[usize]) -> Vec<f64> {
        let sign = if flipped.contains(&component) { -1.0 } else { 1.0 };
        self.loadings[component].iter().map(|loading| sign * loading + 0.0).collect()
    }

    /// The row with these scores on the first components.
    pub fn rebuilt(&self, scores: &[f64]) -> Vec<f64> {
        let Centring { means, scales } = &self.centring;
        let value = |column: usize| {
            scores.iter().zip(&self.loadings).map(|(score, loadings)| score * loadings[column]).sum::<f64>()
        };
        (0..means.len()).map(|column| means[column] + scales[column] * value(column)).collect()
    }

    /// How many components have a variance above rounding error.
    pub fn rank(&self) -> usize {
        self.variances.iter().take_while(|variance| **variance > NEGLIGIBLE * self.variances[0]).count()
    }

    /// An entry of the covariance matrix of the centred and scaled columns.
    pub fn covariance(&self, row: usize, column: usize) -> f64 {
        self.variances
            .iter()
            .zip(&self.loadings)
            .map(|(variance, loadings)| variance * loadings[row] * loadings[column])
            .sum()
    }

    /// That of probabilistic PCA with `k` hidden numbers: the mean of the variances discarded, zeros included.
    pub fn noise_variance(&self, k: usize) -> f64 {
        self.variances.iter().take(self.rank()).skip(k).sum::<f64>() / (self.centring.means.len() - k) as f64 + 0.0
    }

    /// The fewest components that keep this share of the variance.
    pub fn needed_for(&self, share: f64) -> usize {
        let kept = self.explained().into_iter().scan(0.0, |kept, next| Some(std::mem::replace(kept, *kept + next)));
        kept.take_while(|kept| *kept < share - 1e-12).count().max(1)
    }

    /// The components to draw: those wanted, with any that the table lacks or that repeat replaced by the first unused.
    pub fn axes(&self, wanted: [usize; 3]) -> Vec<usize> {
        let mut axes: Vec<usize> = Vec::new();
        for own in wanted {
            axes.extend([own].into_iter().chain(0..3).find(|axis| *axis < self.loadings.len() && !axes.contains(axis)));
        }
        axes
    }
}

/// Of entries that tie within rounding, the first decides.
pub fn largest_positive(mut vector: Vec<f64>) -> Vec<f64> {
    let largest = vector.iter().fold(0.0, |most: f64, entry| most.max(entry.abs()));
    if vector.iter().find(|entry| entry.abs() >= largest * (1.0 - 1e-12)).is_some_and(|entry| *entry < 0.0) {
        vector.iter_mut().for_each(|entry| *entry = 0.0 - *entry);
    }
    vector
}

/// The sum of the variances discarded, for each k from 0.
pub fn discarded(variances: &[f64]) -> Vec<f64> {
    let mut sums = vec![0.0; variances.len() + 1];
    (0..variances.len()).rev().for_each(|k| sums[k] = sums[k + 1] + variances[k]);
    sums
}

/// Of the matrix with these two columns, without squaring it: Gram–Schmidt leaves the triangle (a b; 0 d), whose
/// singular values have the sum hypot(a + d, b) and the product ad.
pub fn singular_values_of_two(first: &[f64], second: &[f64]) -> [f64; 2] {
    let a = columns::dot(first, first).sqrt();
    let share = if a > 0.0 { columns::dot(first, second) / (a * a) } else { 0.0 };
    let (b, d) = (share * a, first.iter().zip(second).map(|(x, y)| (y - share * x).powi(2)).sum::<f64>().sqrt());
    let largest = ((a + d).hypot(b) + (a - d).hypot(b)) / 2.0;
    [largest, if largest > 0.0 { a * d / largest } else { 0.0 }]
}

//! The sums of products of `[X | y | 1]` are gathered once for each fold. Every refit, from the means on, is made from
//! the sums of the other folds, and its error is read from the fold's own.

use std::ops::Range;

use faer::{Col, Mat};

use crate::math::columns::{self, Columns};
use crate::math::pca::{Centring, NEGLIGIBLE};
use crate::math::products;
use crate::math::symmetric::descending_eigen;

use super::Regression;

const FOLDS: usize = 10;
/// An unscaled column with less than this share of another's variance has too few digits left in the components.
const FAINTEST: f64 = 1e-11;
const OVERFLOW: &str = "The numbers are too large to square.";

impl Regression {
    /// Row i is in fold i mod 10. An error is the cause, in words.
    pub fn of(
        table: &dyn Columns,
        centring: &Centring,
        standardise: bool,
        target: &[f64],
        report: &dyn Fn(f64),
    ) -> Result<Self, &'static str> {
        if target.iter().all(|value| *value == target[0]) {
            return Err("The target does not vary in the rows used, so there is nothing to predict.");
        }
        let (height, width, folds) = (table.height(), table.width(), FOLDS.min(table.height()));
        let mean = columns::sum_of(target, |value| value) / height as f64;
        let mut stretch = Vec::new();
        let fold_sums = |fold: usize| {
            let mut read = |column: usize, own: Range<usize>, into: &mut [f64]| {
                let rows = fold + own.start * folds..fold + (own.end - 1) * folds + 1;
                stretch.resize(rows.len(), 0.0);
                match column.checked_sub(width) {
                    None => centring.read(table, column, rows, &mut stretch),
                    Some(0) => stretch.iter_mut().zip(&target[rows]).for_each(|(slot, value)| *slot = value - mean),
                    Some(_) => stretch.fill(1.0),
                }
                into.iter_mut().zip(stretch.iter().step_by(folds)).for_each(|(slot, value)| *slot = *value);
            };
            products::of([(height - fold).div_ceil(folds), width + 2], &mut read, &|share| {
                report(0.5 * (fold as f64 + share) / folds as f64)
            })
        };
        let sums: Vec<Mat<f64>> = (0..folds).map(fold_sums).collect();
        let all = sums.iter().skip(1).fold(sums[0].clone(), |all, sum| all + sum);
        let squares = || (0..width).map(|column| all[(column, column)]);
        if squares().fold(f64::MAX, f64::min) < FAINTEST * squares().fold(0.0, f64::max) {
            return Err(
                "The columns differ so much in size that the smallest are lost to rounding. Switch “Standardise” on.",
            );
        }
        let increments = increments(&all, standardise).filter(|_| all[(width, width)] > 0.0).ok_or(OVERFLOW)?;
        let fitted = squared_errors(&increments, &all, &all);
        let mut held_out = vec![0.0; fitted.len()];
        for (fold, own) in sums.iter().enumerate() {
            report(0.5 + 0.5 * fold as f64 / folds as f64);
            let others = &all - own;
            let errors = squared_errors(&self::increments(&others, standardise).ok_or(OVERFLOW)?, &others, own);
            // A fold may have fewer components than the whole; it then uses all that it has.
            held_out.iter_mut().enumerate().for_each(|(k, sum)| *sum += errors[k.min(errors.len() - 1)]);
        }
        let root_mean = |sums: &[f64]| sums.iter().map(|sum| (sum / height as f64).sqrt()).collect();
        Ok(Self {
            r_squared: fitted.iter().map(|error| 1.0 - error / fitted[0]).collect(),
            fitted_error: root_mean(&fitted),
            held_out_error: root_mean(&held_out),
            mean,
            increments: increments.iter().map(|weights| weights.iter().copied().collect()).collect(),
        })
    }
}

/// The scores are uncorrelated, so each has its own slope, whatever k is.
fn increments(sums: &Mat<f64>, standardise: bool) -> Option<Vec<Col<f64>>> {
    let (width, count) = (sums.nrows() - 2, sums[(sums.nrows() - 1, sums.nrows() - 1)]);
    let scatter =
        |row: usize, column: usize| sums[(row, column)] - sums[(row, width + 1)] * sums[(column, width + 1)] / count;
    let scale = |column: usize| {
        if standardise && scatter(column, column) > NEGLIGIBLE * count { scatter(column, column).sqrt() } else { 1.0 }
    };
    let scales: Vec<f64> = (0..width).map(scale).collect();
    let (values, vectors) = descending_eigen(Mat::from_fn(width, width, |row, column| {
        scatter(row, column) / (scales[row] * scales[column])
    }))?;
    let increment = |component: usize| {
        let weights = Col::from_fn(width, |column| vectors[(column, component)] / scales[column]);
        let slope = (0..width).map(|column| weights[column] * scatter(column, width)).sum::<f64>() / values[component];
        weights * faer::Scale(slope)
    };
    Some(
        (0..width)
            .take_while(|&component| values[component] > (NEGLIGIBLE * values[0]).max(0.0))
            .map(increment)
            .collect(),
    )
}

/// For each k from 0. The miss in a row is its dot product with (β, −1, intercept), so the sums give its total square.
fn squared_errors(increments: &[Col<f64>], trained: &Mat<f64>, tested: &Mat<f64>) -> Vec<f64> {
    let width = trained.nrows() - 2;
    let mut weights = Col::from_fn(width + 2, |index| if index == width { -1.0 } else { 0.0 });
    let mut error = |increment: Option<&Col<f64>>| {
        increment
            .into_iter()
            .flat_map(|increment| increment.iter().enumerate())
            .for_each(|(column, step)| weights[column] += step);
        weights[width + 1] = -(0..=width).map(|column| weights[column] * trained[(column, width + 1)]).sum::<f64>()
            / trained[(width + 1, width + 1)];
        (weights.transpose() * (tested * &weights)).max(0.0)
    };
    [None].into_iter().chain(increments.iter().map(Some)).map(&mut error).collect()
}

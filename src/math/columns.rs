//! A table of numbers that is read a stretch of a column at a time, wherever it is kept.

use std::ops::Range;

pub trait Columns {
    fn height(&self) -> usize;
    fn width(&self) -> usize;
    /// `into` is as long as `rows`.
    fn read(&self, column: usize, rows: Range<usize>, into: &mut [f64]);
}

impl Columns for Vec<Vec<f64>> {
    fn height(&self) -> usize {
        self[0].len()
    }

    fn width(&self) -> usize {
        self.len()
    }

    fn read(&self, column: usize, rows: Range<usize>, into: &mut [f64]) {
        into.copy_from_slice(&self[column][rows]);
    }
}

/// Stretches of at most `size` rows that cover the table.
pub fn blocks(height: usize, size: usize) -> impl Iterator<Item = Range<usize>> {
    (0..height).step_by(size).map(move |first| first..height.min(first + size))
}

/// In four running sums, which do not wait for each other.
pub fn sum_of(values: &[f64], term: impl Fn(f64) -> f64) -> f64 {
    let (fours, rest) = values.as_chunks::<4>();
    let sums = fours.iter().fold([0.0; 4], |[a, b, c, d], four| {
        [a + term(four[0]), b + term(four[1]), c + term(four[2]), d + term(four[3])]
    });
    sums.into_iter().chain(rest.iter().map(|&value| term(value))).sum()
}

pub fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

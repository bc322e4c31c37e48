//! Exact matrices, as lists of rows of equal length.

use super::exact::{self, Exact};

pub type Rows = Vec<Vec<Exact>>;

pub fn width(rows: &[Vec<Exact>]) -> usize {
    rows.first().map_or(0, Vec::len)
}

pub fn identity(size: usize) -> Rows {
    (0..size).map(|row| (0..size).map(|column| Exact::from(u8::from(row == column))).collect()).collect()
}

pub fn transpose(rows: &[Vec<Exact>]) -> Rows {
    (0..width(rows)).map(|index| exact::column(rows, index)).collect()
}

pub fn times_vector(rows: &[Vec<Exact>], vector: &[Exact]) -> Vec<Exact> {
    rows.iter().map(|row| exact::dot(row, vector)).collect()
}

/// `[left | right]`.
pub fn beside(left: &[Vec<Exact>], right: &[Vec<Exact>]) -> Rows {
    left.iter().zip(right).map(|(left, right)| [&left[..], right].concat()).collect()
}

pub fn only_columns(rows: &[Vec<Exact>], columns: std::ops::Range<usize>) -> Rows {
    rows.iter().map(|row| row[columns.clone()].to_vec()).collect()
}

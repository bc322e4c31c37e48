//! Reduced row echelon form, in whole numbers and one row at a time.
//!
//! The form is kept multiplied by the determinant of its pivot block. By Cramer's rule every entry is then a minor of
//! the matrix, so each division is exact and no greatest common divisor is needed until the end (Bareiss, 1968). A row
//! that says nothing new costs only the columns without a pivot.

use dashu_int::IBig;

use super::arithmetic::Arithmetic;
use super::exact::{self, Exact};
use super::matrix::{self, Rows};

pub struct Echelon {
    arithmetic: Arithmetic,
    /// Each with its pivot column. Only the entries in `open` columns are kept up to date.
    rows: Vec<(usize, Vec<IBig>)>,
    /// The columns without a pivot, ascending.
    open: Vec<usize>,
    determinant: IBig,
}

impl Echelon {
    pub fn new(width: usize, arithmetic: Arithmetic) -> Self {
        Self { arithmetic, rows: Vec::new(), open: (0..width).collect(), determinant: IBig::ONE }
    }

    pub fn of(rows: &[Vec<Exact>], arithmetic: Arithmetic) -> Self {
        let mut echelon = Self::new(matrix::width(rows), arithmetic);
        for row in rows {
            echelon.insert(row);
        }
        echelon
    }

    pub fn rank(&self) -> usize {
        self.rows.len()
    }

    /// What is left of the row once the pivots have been cleared from it, times the determinant.
    fn remainder(&self, row: &[Exact]) -> Vec<IBig> {
        let (row, _) = exact::whole(row);
        let mut remainder = vec![IBig::ZERO; row.len()];
        for &column in &self.open {
            let used = self.rows.iter().filter(|(pivot, _)| !row[*pivot].is_zero());
            remainder[column] = used.fold(&self.determinant * &row[column], |left, (pivot, known)| {
                self.arithmetic.subtract_whole(left, &row[*pivot] * &known[column])
            });
        }
        remainder
    }

    /// Whether the row is a mix of those inserted.
    pub fn spans(&self, row: &[Exact]) -> bool {
        self.remainder(row).iter().all(IBig::is_zero)
    }

    /// The column of the pivot that the row adds, if it says something new.
    pub fn insert(&mut self, row: &[Exact]) -> Option<usize> {
        self.open.first()?;
        let remainder = self.remainder(row);
        let pivot = remainder.iter().position(|entry| !entry.is_zero())?;
        self.open.retain(|&column| column != pivot);
        for (_, known) in &mut self.rows {
            for &column in &self.open {
                let (kept, taken) = (&remainder[pivot] * &known[column], &known[pivot] * &remainder[column]);
                known[column] = self.arithmetic.subtract_whole(kept, taken) / &self.determinant;
            }
        }
        self.determinant = remainder[pivot].clone();
        self.rows.insert(self.rows.partition_point(|(other, _)| *other < pivot), (pivot, remainder));
        Some(pivot)
    }

    /// Ascending.
    pub fn pivots(&self) -> Vec<usize> {
        self.rows.iter().map(|(pivot, _)| *pivot).collect()
    }

    /// Of the form, whose rows are in the order of their pivots.
    pub fn entry(&self, row: usize, column: usize) -> Exact {
        let (pivot, known) = &self.rows[row];
        match self.open.binary_search(&column) {
            Ok(_) => Exact::from_parts_signed(known[column].clone(), self.determinant.clone()),
            Err(_) => Exact::from(u8::from(column == *pivot)),
        }
    }

    /// The rows of the form that are not all zeros.
    pub fn rows(&self) -> Rows {
        let width = self.rank() + self.open.len();
        (0..self.rank()).map(|row| (0..width).map(|column| self.entry(row, column)).collect()).collect()
    }
}

/// `None` unless the matrix is square and its columns are independent.
pub fn inverse(rows: &[Vec<Exact>], arithmetic: Arithmetic) -> Option<Rows> {
    let size = Some(rows.len()).filter(|&size| size == matrix::width(rows))?;
    let both = Echelon::of(&matrix::beside(rows, &matrix::identity(size)), arithmetic);
    (both.pivots() == Vec::from_iter(0..size)).then(|| matrix::only_columns(&both.rows(), size..2 * size))
}

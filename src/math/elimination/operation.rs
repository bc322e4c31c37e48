//! What may be done to the rows of a matrix without changing the solutions.

use serde::{Deserialize, Serialize};

use crate::math::arithmetic::Arithmetic;
use crate::math::exact::Exact;
use crate::math::matrix::{self, Rows};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Operation {
    Swap(usize, usize),
    Replace(Mix),
}

/// `row ← (own · row + Σ weight · other row) / divisor`. Neither `own` nor `divisor` is zero.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mix {
    pub row: usize,
    pub own: Exact,
    pub others: Vec<(usize, Exact)>,
    pub divisor: Exact,
}

impl Mix {
    pub fn adding(row: usize, others: Vec<(usize, Exact)>) -> Self {
        Self { row, own: Exact::ONE, others, divisor: Exact::ONE }
    }

    /// The new row.
    pub fn of(&self, rows: &[Vec<Exact>], arithmetic: Arithmetic) -> Vec<Exact> {
        let entry = |(column, entry): (usize, &Exact)| {
            let used = self.others.iter().filter(|(other, _)| !rows[*other][column].is_zero());
            let own = if self.own.is_one() { entry.clone() } else { arithmetic.round(&self.own * entry) };
            let sum = used.fold(own, |sum, (other, weight)| {
                arithmetic.add(&sum, &arithmetic.round(weight * &rows[*other][column]))
            });
            if self.divisor.is_one() { sum } else { arithmetic.round(sum / &self.divisor) }
        };
        rows[self.row].iter().enumerate().map(entry).collect()
    }
}

impl Operation {
    pub fn apply(&self, rows: &mut [Vec<Exact>], arithmetic: Arithmetic) {
        match self {
            Self::Swap(first, second) => rows.swap(*first, *second),
            Self::Replace(mix) => rows[mix.row] = mix.of(rows, arithmetic),
        }
    }

    /// Every row that it reads or writes.
    pub fn rows(&self) -> Vec<usize> {
        match self {
            Self::Swap(first, second) => vec![*first, *second],
            Self::Replace(mix) => [mix.row].into_iter().chain(mix.others.iter().map(|(other, _)| *other)).collect(),
        }
    }

    pub fn changed_rows(&self) -> Vec<usize> {
        match self {
            Self::Swap(..) => self.rows(),
            Self::Replace(mix) => vec![mix.row],
        }
    }

    /// As when an equation is solved for an unknown whose coefficient is 1.
    pub fn does_nothing(&self) -> bool {
        matches!(self, Self::Replace(mix) if mix.others.is_empty() && mix.own == mix.divisor)
    }

    pub fn inverse(&self) -> Self {
        let Self::Replace(Mix { row, own, others, divisor }) = self else { return self.clone() };
        let others = others.iter().map(|(other, weight)| (*other, -weight)).collect();
        Self::Replace(Mix { row: *row, own: divisor.clone(), others, divisor: own.clone() })
    }
}

/// The matrix that does these operations, in order, to whatever it multiplies from the left.
pub fn matrix_of<'a>(operations: impl IntoIterator<Item = &'a Operation>, size: usize) -> Rows {
    let mut product = matrix::identity(size);
    operations.into_iter().for_each(|operation| operation.apply(&mut product, Arithmetic::Exact));
    product
}

//! PA = LU, and the determinant from the pivots.

use serde::{Deserialize, Serialize};

use super::operation::Operation;
use super::plan::{Eliminator, Method, Step};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::Exact;
use crate::math::matrix::{self, Rows};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Factors {
    pub permutation: Rows,
    /// Square, with ones on its diagonal.
    pub lower: Rows,
    /// In echelon form, with the shape of A.
    pub upper: Rows,
    /// The row and column of each in `upper`.
    pub pivots: Vec<[usize; 2]>,
    pub swaps: usize,
    /// `None` unless A is square.
    pub determinant: Option<Exact>,
}

impl Factors {
    pub fn of(a: &[Vec<Exact>], takes_largest: bool, arithmetic: Arithmetic) -> Self {
        let size = a.len();
        let (mut permutation, mut lower, mut swaps) = (matrix::identity(size), vec![vec![Exact::ZERO; size]; size], 0);
        // A swap carries the multipliers found so far along with their rows.
        let mut observe = |step: Step, _: &Rows| match step.operation {
            Operation::Swap(first, second) => {
                permutation.swap(first, second);
                lower.swap(first, second);
                swaps += 1;
            }
            Operation::Replace(mix) => {
                mix.others.into_iter().for_each(|(above, weight)| lower[mix.row][above] = -weight)
            }
        };
        let method = if takes_largest { Method::Pivoting } else { Method::Gauss };
        let Eliminator { rows: upper, pivots, .. } =
            Eliminator::forward(a.to_vec(), matrix::width(a), method, arithmetic, &mut observe);
        lower.iter_mut().enumerate().for_each(|(index, row)| row[index] = Exact::ONE);
        let sign = if swaps % 2 == 0 { Exact::ONE } else { Exact::NEG_ONE };
        let determinant =
            (size == matrix::width(a)).then(|| (0..size).fold(sign, |product, index| product * &upper[index][index]));
        Self { permutation, lower, upper, pivots, swaps, determinant }
    }

    pub fn pivot_values(&self) -> Vec<Exact> {
        self.pivots.iter().map(|&[row, column]| self.upper[row][column].clone()).collect()
    }
}

//! The school methods, each as the row operations that it chooses.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::operation::{Mix, Operation};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::matrix::Rows;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Method {
    /// Solve an equation for an unknown, and put that into the others.
    Substitution,
    /// Cross-multiply, so that whole numbers stay whole.
    Equations,
    #[default]
    Gauss,
    Pivoting,
    GaussJordan,
    /// Gauss–Jordan on `[A | I]`.
    Inverse,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Purpose {
    /// A swap, because a zero stands where the pivot belongs.
    AvoidZero,
    /// A swap that brings up the largest entry.
    TakeLargest,
    Clear,
    MakeOne,
    Isolate,
    Substitute,
    BackSubstitute,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Step {
    pub operation: Operation,
    pub purpose: Purpose,
    /// The row and column of the pivot that it serves, once it is done.
    pub pivot: [usize; 2],
}

/// A method at work on a matrix whose first `unknowns` columns may hold pivots.
pub struct Eliminator<'a> {
    pub rows: Rows,
    /// The row and column of each, in the order found.
    pub pivots: Vec<[usize; 2]>,
    unknowns: usize,
    method: Method,
    arithmetic: Arithmetic,
    /// Told each step, and the matrix after it.
    observe: &'a mut dyn FnMut(Step, &Rows),
}

impl<'a> Eliminator<'a> {
    /// Runs the method until every column has had its turn. Back substitution is left to be asked for.
    pub fn forward(
        rows: Rows,
        unknowns: usize,
        method: Method,
        arithmetic: Arithmetic,
        observe: &'a mut dyn FnMut(Step, &Rows),
    ) -> Self {
        let mut eliminator = Self { rows, pivots: Vec::new(), unknowns, method, arithmetic, observe };
        (0..unknowns).for_each(|column| eliminator.take_turn(column));
        eliminator
    }

    fn take_turn(&mut self, column: usize) {
        if let Some(row) = self.find_pivot(column) {
            self.pivots.push([row, column]);
            self.clear_around([row, column]);
        }
    }

    fn is_unused(&self, row: usize) -> bool {
        self.pivots.iter().all(|[used, _]| *used != row)
    }

    fn perform(&mut self, operation: Operation, purpose: Purpose, pivot: [usize; 2]) {
        operation.apply(&mut self.rows, self.arithmetic);
        // Rounding would leave a crumb where the step was chosen to make a zero.
        if let (Operation::Replace(mix), Purpose::Clear | Purpose::Substitute) = (&operation, purpose) {
            self.rows[mix.row][pivot[1]] = Exact::ZERO;
        }
        (self.observe)(Step { operation, purpose, pivot }, &self.rows);
    }

    /// The pivot's row, after any swap.
    fn find_pivot(&mut self, column: usize) -> Option<usize> {
        let size = |row: &usize| exact::magnitude(&self.rows[*row][column]);
        let mut candidates = (0..self.rows.len()).filter(|row| self.is_unused(*row) && !size(row).is_zero());
        let (found, purpose) = match self.method {
            Method::Substitution => return candidates.min_by_key(|row| !size(row).is_one()),
            Method::Pivoting => (candidates.rev().max_by_key(size)?, Purpose::TakeLargest),
            _ => (candidates.next()?, Purpose::AvoidZero),
        };
        let top = self.pivots.len();
        if found != top {
            self.perform(Operation::Swap(top, found), purpose, [top, column]);
        }
        Some(top)
    }

    fn clear_around(&mut self, pivot @ [pivot_row, column]: [usize; 2]) {
        let is_jordan = matches!(self.method, Method::GaussJordan | Method::Inverse);
        let is_substitution = self.method == Method::Substitution;
        let divisor = self.rows[pivot_row][column].clone();
        if is_substitution || (is_jordan && !divisor.is_one()) {
            let purpose = if is_jordan { Purpose::MakeOne } else { Purpose::Isolate };
            self.perform(Operation::Replace(Mix { divisor, ..Mix::adding(pivot_row, Vec::new()) }), purpose, pivot);
        }
        for row in (0..self.rows.len()).filter(|&row| row != pivot_row) {
            if (is_jordan || self.is_unused(row)) && !self.rows[row][column].is_zero() {
                let purpose = if is_substitution { Purpose::Substitute } else { Purpose::Clear };
                self.perform(Operation::Replace(self.clearing(row, pivot)), purpose, pivot);
            }
        }
    }

    fn clearing(&self, row: usize, [pivot_row, column]: [usize; 2]) -> Mix {
        let ratio = self.arithmetic.round(&self.rows[row][column] / &self.rows[pivot_row][column]);
        let is_whole = |row: usize| self.rows[row].iter().all(Exact::is_int);
        if self.method != Method::Equations
            || self.arithmetic != Arithmetic::Exact
            || !is_whole(row)
            || !is_whole(pivot_row)
        {
            return Mix::adding(row, vec![(pivot_row, -ratio)]);
        }
        let (taken, own) = ratio.into_parts();
        let mix = Mix { own: own.into(), ..Mix::adding(row, vec![(pivot_row, (-taken).into())]) };
        let result = mix.of(&self.rows, self.arithmetic);
        // Cancelling keeps the numbers from doubling in length at every column; the last unknown is divided out later.
        let has_several = result[..self.unknowns].iter().filter(|entry| !entry.is_zero()).count() > 1;
        Mix { divisor: if has_several { exact::content(&result) } else { Exact::ONE }, ..mix }
    }

    /// Whether a row says `0 = c`, with b in the column after the unknowns.
    pub fn has_contradiction(&self) -> bool {
        self.rows.iter().any(|row| exact::leading(row) == Some(self.unknowns))
    }

    /// From the last pivot to the first, each row takes in the ones already solved and is divided by its pivot.
    pub fn substitute_back(&mut self) {
        for index in (0..self.pivots.len()).rev() {
            let pivot @ [row, column] = self.pivots[index];
            let known = self.pivots[index + 1..].iter().map(|&[other, column]| (other, -&self.rows[row][column]));
            let others: Vec<_> = known.filter(|(_, weight)| !weight.is_zero()).collect();
            let mix = Mix { divisor: self.rows[row][column].clone(), ..Mix::adding(row, others) };
            if !mix.others.is_empty() || !mix.divisor.is_one() {
                self.perform(Operation::Replace(mix), Purpose::BackSubstitute, pivot);
            }
        }
    }
}

/// What Gauss, or Gauss–Jordan, would do next.
pub fn next_step(rows: Rows, unknowns: usize, method: Method, arithmetic: Arithmetic) -> Option<Step> {
    let first = OnceCell::new();
    let mut observe = |step, _: &Rows| drop(first.set(step));
    let mut eliminator = Eliminator { rows, pivots: Vec::new(), unknowns, method, arithmetic, observe: &mut observe };
    (0..unknowns).take_while(|_| first.get().is_none()).for_each(|column| eliminator.take_turn(column));
    first.into_inner()
}

//! The best that can be done for a system with no solution.

use dashu_int::IBig;
use serde::{Deserialize, Serialize};

use super::exact::{self, Exact};
use super::matrix::{self, Rows};
use super::system::{Solved, System};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    /// The shortest `x` among those that make `‖Ax − b‖` least.
    pub point: Vec<Exact>,
    /// `b − Ax`, each entry rounded only at the end.
    pub residuals: Vec<f64>,
}

impl Fit {
    pub fn new(system: &System, solved: &Solved) -> Self {
        let point = least_squares(system, solved);
        let (numerators, denominator) = exact::whole(&point);
        let residual = |row: usize| {
            let (entries, multiple) = exact::whole(&system.augmented_row(row));
            let excess = &entries[point.len()] * IBig::from(denominator.clone()) - whole_dot(&entries, &numerators);
            dashu_ratio::Relaxed::from_parts(excess, multiple * &denominator).to_f64().value()
        };
        Self { residuals: (0..system.equations()).map(residual).collect(), point }
    }

    /// `‖Ax − b‖`.
    pub fn miss(&self) -> f64 {
        self.residuals.iter().copied().fold(0.0, f64::hypot)
    }
}

fn whole_dot(left: &[IBig], right: &[IBig]) -> IBig {
    left.iter().zip(right).fold(IBig::ZERO, |sum, (a, b)| sum + a * b)
}

/// The dot product of each of `left` with each of `right`, with one reduction of a fraction apiece.
pub fn dot_products(left: &[Vec<Exact>], right: &[Vec<Exact>]) -> Rows {
    let right: Vec<_> = right.iter().map(|vector| exact::whole(vector)).collect();
    let with_all = |vector: &Vec<Exact>| {
        let (whole, multiple) = exact::whole(vector);
        right.iter().map(|(other, its)| Exact::from_parts(whole_dot(&whole, other), &multiple * its)).collect()
    };
    left.iter().map(with_all).collect()
}

/// The residual is perpendicular to the pivot columns C, and the shortest minimiser is a mix of the independent rows R.
/// So x = Rᵀy, where CᵀARᵀy = Cᵀb is a square system with one solution.
fn least_squares(system: &System, solved: &Solved) -> Vec<Exact> {
    let (columns, nothing) = (system.columns(), vec![Exact::ZERO; system.unknowns()]);
    if solved.rank() == 0 {
        return nothing;
    }
    let pivots: Rows = solved.pivots.iter().map(|&pivot| columns[pivot].clone()).collect();
    let right = exact::column(&dot_products(&pivots, std::slice::from_ref(&system.b)), 0);
    let left = dot_products(&pivots, &columns);
    if solved.null_space.is_empty() {
        return System::exact(left, right).solve().outcome.unwrap_or(nothing);
    }
    let rows = system.only(&solved.independent_rows).a;
    let mix = System::exact(dot_products(&left, &rows), right).solve().outcome;
    mix.map_or(nothing, |mix| matrix::times_vector(&matrix::transpose(&rows), &mix))
}

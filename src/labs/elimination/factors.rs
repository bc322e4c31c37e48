//! The LU view: PA = LU, the determinant from the pivots, and the steps' matrices that L is made of.

use super::model::Done;
use super::reasons::operand;
use super::steps::{self, TALLEST_PRODUCT};
use crate::math::elimination::factors::Factors;
use crate::math::elimination::operation::{self, Operation};
use crate::math::elimination::plan::Method;
use crate::math::elimination::trace::Run;
use crate::math::exact::Exact;
use crate::math::matrix;
use crate::notation::formula::Formula;
use crate::notation::{operation as written, prose, typeset};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Cell, Mark, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

const MOST_FACTORS: usize = 6;

fn named(rows: &[Vec<Exact>], name: &str) -> Piece {
    Table::of(rows).named(Formula::name(name))
}

fn marked(rows: &[Vec<Exact>], name: &str, mark: &dyn Fn([usize; 2]) -> Mark) -> Piece {
    let cell =
        |row: usize, column: usize| Cell { mark: mark([row, column]), ..Cell::new(typeset::brief(&rows[row][column])) };
    Table::around([rows.len(), matrix::width(rows)], [&[], &[]], None, &cell).named(Formula::name(name))
}

/// `det A = −(1 · 4 · (−2)) = 8`.
fn determinant(factors: &Factors) -> Option<Formula> {
    let (value, size) = (factors.determinant.as_ref()?, factors.upper.len());
    let mut diagonal: Vec<String> =
        (0..size).take(MOST_FACTORS).map(|index| operand(&factors.upper[index][index])).collect();
    diagonal.extend((size > MOST_FACTORS).then(|| "…".to_owned()));
    let product = Formula::Number(diagonal.join("\u{a0}·\u{a0}"));
    let signed = if factors.swaps % 2 == 1 { Formula::Row(vec![Formula::Minus, product.bracketed()]) } else { product };
    Some(typeset::equated(name_of_determinant().equals(signed), value))
}

fn name_of_determinant() -> Formula {
    Formula::Row(vec![Formula::text("det\u{2009}"), Formula::name("A")])
}

pub fn factorisation(Done { request, worked, .. }: &Done) -> Sheet {
    let (factors, mut sheet) = (&worked.factors, Sheet::default());
    let multiplier = |[row, column]: [usize; 2]| if row > column { Mark::Changed } else { Mark::None };
    let pivot = |place| if factors.pivots.contains(&place) { Mark::Pivot } else { Mark::None };
    let right = [Piece::sign("="), marked(&factors.lower, "L", &multiplier), marked(&factors.upper, "U", &pivot)];
    let left = (factors.swaps > 0)
        .then(|| named(&factors.permutation, "P"))
        .into_iter()
        .chain([named(&request.system.a, "A")]);
    sheet.line(left.chain(right).collect());
    sheet.words(match factors.swaps {
        0 => "L holds the multipliers, and U is where elimination ends. No rows were swapped, so P is I.".to_owned(),
        swaps => format!(
            "P does {} in advance. L holds the multipliers, and U is where elimination ends.",
            prose::count(swaps, "swap")
        ),
    });
    if let Some(formula) = determinant(factors) {
        sheet.heading("The determinant, from the pivots");
        sheet.formula(formula);
        sheet.words(match (factors.pivots.len() == factors.upper.len(), factors.swaps) {
            (false, _) => "A pivot is missing, so there is a zero on the diagonal of U.",
            (true, 0) => "Adding a multiple of one row to another leaves the determinant as it is.",
            (true, _) => "Adding a multiple of a row leaves the determinant as it is, and each swap changes its sign.",
        });
    }
    if let Some(inverse) = &worked.inverse {
        sheet.heading("The inverse");
        sheet.line(vec![Table::of(inverse).named(steps::inverse_of(Formula::name("A")))]);
    }
    sheet
}

pub fn products(Done { request, worked, .. }: &Done) -> Sheet {
    let (size, mut sheet) = (request.system.equations(), Sheet::default());
    if size > TALLEST_PRODUCT {
        sheet.words(format!("Each step’s own matrix is shown for up to {TALLEST_PRODUCT} rows. It is the identity with that step done to it."));
        return sheet;
    }
    let method = if request.method == Method::Pivoting { Method::Pivoting } else { Method::Gauss };
    let trace = Run::new(&request.system, method, request.system.arithmetic, false).trace;
    let operations: Vec<&Operation> = (0..trace.length()).map(|index| trace.operation(index)).collect();
    if operations.is_empty() {
        sheet.words("A is in echelon form already, so there are no steps.");
        return sheet;
    }
    for (index, operation) in operations.iter().enumerate() {
        sheet.line(
            [vec![Piece::Formula(written::formula(operation))], steps::own_matrices(&trace, index + 1, size)].concat(),
        );
    }
    let (name, undone): (_, Vec<Operation>) =
        (steps::product_name(&trace, trace.length()), operations.iter().rev().map(|step| step.inverse()).collect());
    sheet.heading("Their product turns A into U, and its inverse turns U back");
    let inverse_name = steps::inverse_of(name.clone().bracketed());
    let inverse_name = if worked.factors.swaps == 0 { inverse_name.equals(Formula::name("L")) } else { inverse_name };
    sheet.line(vec![
        Table::of(&operation::matrix_of(operations, size)).named(name),
        Table::of(&operation::matrix_of(&undone, size)).named(inverse_name),
    ]);
    sheet.words(match worked.factors.swaps {
        0 => "In the product the multipliers get mixed. In its inverse each drops into its own place.",
        _ => "That inverse is L with its rows put back in their first order.",
    });
    sheet
}

pub fn panels(done: &Done) -> Vec<Panel> {
    vec![Panel::sheet("PA = LU", factorisation(done)), Panel::sheet("The steps as matrices", products(done))]
}

pub fn verdict(done: &Done) -> Verdict {
    let factors = &done.worked.factors;
    let equation = if factors.swaps == 0 { "A = LU" } else { "PA = LU" };
    let pivots = match &factors.pivot_values()[..] {
        [] => "There are no pivots".to_owned(),
        [only] => format!("The only pivot is {}", super::reasons::value(only)),
        several => format!("The pivots are {}", prose::list(several.iter().map(super::reasons::value))),
    };
    let meaning = match (&factors.determinant, &done.worked.inverse) {
        (None, _) => "A is not square, so it has no determinant.",
        (_, None) => "One is missing, so A is singular.",
        _ => "Every column has one, so A is invertible.",
    };
    Verdict {
        headline: format!("{equation}{}", if factors.determinant.is_some() { ", and" } else { "." }),
        answer: factors.determinant.as_ref().map(|value| typeset::equated(name_of_determinant(), value)),
        detail: format!("{pivots}, after {}. {meaning}", if factors.swaps == 0 { "no swaps".to_owned() } else { prose::count(factors.swaps, "swap") }),
        why: vec![
            "Multiplying on the left acts on rows, so each row operation is a matrix: the identity with that operation done to it.".to_owned(),
            "Undoing the steps in reverse order rebuilds A from U, and sets each multiplier in the place that it cleared. That is L, which has ones on its diagonal. The determinant of a triangular matrix is the product of its diagonal.".to_owned(),
        ],
        ..Verdict::default()
    }
}

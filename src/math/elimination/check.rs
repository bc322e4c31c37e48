//! Judges a student's working by what each matrix says, not by the route taken to it.

use super::form::{self, Form, Goal};
use super::slip::Slip;
use crate::math::arithmetic::Arithmetic;
use crate::math::echelon::Echelon;
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};
use crate::math::system::{Solutions, System};

/// One stage of the working.
#[derive(Clone, Debug, PartialEq)]
pub enum Stage {
    /// The rows of `[A | b]`.
    Matrix(Rows),
    /// Too few equations to stand for the system: a side calculation, or one unknown found.
    Part(Rows),
    /// A value for each unknown.
    Answer(Vec<Exact>),
    /// How many solutions there are said to be.
    Claim(Solutions),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mistake {
    /// It has another number of columns.
    Shape,
    /// This row is no mix of the rows before.
    Row(usize, Option<Slip>),
    /// Every row follows, but this row of the matrix before can no longer be recovered.
    Lost(usize),
    /// The answer fails this equation of the problem.
    Fails(usize),
    /// It says otherwise, and this is how many solutions there are.
    Claim(Solutions),
    /// It is right at the parameter’s present value only; with the row to blame, if one is.
    Parameter(Option<usize>),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Judgement {
    Right,
    /// Valid so far, and at this form.
    Unfinished(Form),
    /// The answer is one solution of many.
    Incomplete,
    /// With the index of the first wrong stage.
    Wrong(usize, Mistake),
}

/// `later` follows the problem, which is stage 0.
pub fn judge(problem: &System, later: &[Stage], goal: Goal, arithmetic: Arithmetic) -> Judgement {
    let problem = &System { arithmetic, ..problem.clone() };
    let (first, solutions) = (problem.augmented(), problem.solve().solutions());
    let (mut before, span) = (&first, Echelon::of(&first, arithmetic));
    for (index, stage) in later.iter().enumerate() {
        let mistake = match stage {
            Stage::Matrix(rows) => compare(std::mem::replace(&mut before, rows), rows, &span, arithmetic),
            Stage::Answer(point) => exact::leading(&problem.residuals(point)).map(Mistake::Fails),
            Stage::Claim(claim) => (solutions != *claim).then_some(Mistake::Claim(solutions)),
            Stage::Part(rows) => rows.iter().position(|row| !span.spans(row)).map(|row| Mistake::Row(row, None)),
        };
        if let Some(mistake) = mistake {
            return Judgement::Wrong(index + 1, mistake);
        }
    }
    let parts: Rows =
        later.iter().flat_map(|stage| if let Stage::Part(rows) = stage { &rows[..] } else { &[] }).cloned().collect();
    let is_found = |column: usize| parts.iter().any(|row| value_of(row, column).is_some());
    match (later.last(), Form::of(before)) {
        _ if (0..problem.unknowns()).all(is_found) || form::contradiction(&parts).is_some() => Judgement::Right,
        (Some(Stage::Answer(_)), _) if solutions == Solutions::Many => Judgement::Incomplete,
        (Some(Stage::Answer(_) | Stage::Claim(_)), _) => Judgement::Right,
        (_, form) if form.meets(goal) || form::contradiction(before).is_some() => Judgement::Right,
        (_, form) => Judgement::Unfinished(form),
    }
}

/// What a row gives for the unknown in `column`, if it says just `x = c`.
pub fn value_of(row: &[Exact], column: usize) -> Option<&Exact> {
    let (value, coefficients) = row.split_last()?;
    let is_alone = coefficients
        .iter()
        .enumerate()
        .all(|(other, entry)| if other == column { entry.is_one() } else { entry.is_zero() });
    is_alone.then_some(value)
}

/// Two matrices are row-equivalent when their rows span the same space; `span` is that of `before`.
fn compare(before: &Rows, after: &Rows, span: &Echelon, arithmetic: Arithmetic) -> Option<Mistake> {
    if matrix::width(before) != matrix::width(after) {
        return Some(Mistake::Shape);
    }
    if let Some(row) = after.iter().position(|row| !span.spans(row)) {
        let is_right: Vec<bool> = after.iter().map(|row| span.spans(row)).collect();
        return Some(Mistake::Row(row, Slip::find(before, after, &is_right, row, arithmetic)));
    }
    let kept = Echelon::of(after, arithmetic);
    let is_lost = |row: &usize| !kept.spans(&before[*row]);
    (0..before.len()).rev().find(is_lost).map(Mistake::Lost)
}

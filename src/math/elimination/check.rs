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
    /// A value for each unknown.
    Answer(Vec<Exact>),
    NoSolution,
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
    /// It says that there is no solution, and there is one.
    Solvable,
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
            Stage::NoSolution => (solutions != Solutions::None).then_some(Mistake::Solvable),
        };
        if let Some(mistake) = mistake {
            return Judgement::Wrong(index + 1, mistake);
        }
    }
    match (later.last(), Form::of(before)) {
        (Some(Stage::Answer(_)), _) if solutions == Solutions::Many => Judgement::Incomplete,
        (Some(Stage::Answer(_) | Stage::NoSolution), _) => Judgement::Right,
        (_, form) if form.meets(goal) || form::contradiction(before).is_some() => Judgement::Right,
        (_, form) => Judgement::Unfinished(form),
    }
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

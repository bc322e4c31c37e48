//! The By hand view: the student chooses the operations, and the page does the arithmetic.

use super::model::Elimination;
use super::reasons::{self, INVARIANT};
use super::steps;
use super::tables::{self, Focus};

use crate::math::arithmetic::Arithmetic;
use crate::math::elimination::form::{self, Form, Goal};
use crate::math::elimination::plan::{self, Method, Purpose, Step};
use crate::math::elimination::trace::Trace;
use crate::math::exact::{self, Exact};
use crate::math::matrix::Rows;
use crate::notation::equations::Equations;
use crate::notation::link::Keys;
use crate::notation::working::LARGEST;
use crate::notation::{Reading, operation, prose};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Piece, Sheet};
use crate::scene::verdict::Verdict;

const MOST_OPERATIONS: usize = 400;
const MOST_BITS: usize = 1_000;

#[derive(Clone)]
pub struct Hand {
    /// Those past the end of the trace do not fit the problem as it now is, and wait until they do.
    pub typed: Vec<String>,
    pub trace: Trace,
    pub rows: Rows,
    /// How often a hint was asked for since the last operation.
    pub hints: usize,
}

pub fn fits(equations: &Equations) -> bool {
    equations.system.equations().max(equations.unknowns.len()) <= LARGEST
}

fn each(text: &str) -> impl Iterator<Item = &str> {
    // A comma parts two operations, but not the rows of a swap or the digits of a decimal.
    let at_commas = |part| str::split(part, if str::contains(part, "wap") { ";" } else { ", " });
    text.split([';', '\n']).flat_map(at_commas).map(str::trim).filter(|one| !one.is_empty())
}

pub fn read_list(text: &str) -> Reading<Vec<String>> {
    let typed: Vec<&str> = each(text).collect();
    if typed.len() > MOST_OPERATIONS {
        return Err(format!("There are too many operations: the limit is {MOST_OPERATIONS}."));
    }
    let check = |(index, one): (usize, &str)| {
        operation::read(one, LARGEST, true)
            .map(|_| one.to_owned())
            .map_err(|cause| format!("Operation {}: {cause}", index + 1))
    };
    typed.into_iter().enumerate().map(check).collect()
}

impl Hand {
    pub fn new(equations: &Equations, typed: Vec<String>) -> Self {
        let rows = equations.system.augmented();
        let mut hand = Self { typed: Vec::new(), trace: Trace::new(rows.clone()), rows, hints: 0 };
        typed.iter().try_for_each(|text| hand.perform(text, equations)).ok();
        Self { typed, ..hand }
    }

    fn perform(&mut self, text: &str, equations: &Equations) -> Reading<()> {
        if !fits(equations) || self.trace.length() >= MOST_OPERATIONS {
            return Err(format!("By hand, the limit is {LARGEST} rows and {MOST_OPERATIONS} operations."));
        }
        let arithmetic = equations.system.arithmetic;
        let (operation, mut rows) =
            (operation::read(text, self.rows.len(), arithmetic != Arithmetic::Exact)?, self.rows.clone());
        operation.apply(&mut rows, arithmetic);
        if rows.iter().flatten().any(|entry| exact::bits(entry) > MOST_BITS) {
            return Err("That would make a number too long: the limit is about 300 digits.".to_owned());
        }
        self.trace.record(operation, &rows);
        self.rows = rows;
        Ok(())
    }

    /// After these further operations, of which there may be several with `;` between them.
    pub fn then(&self, text: &str, equations: &Equations) -> Reading<Self> {
        let mut hand = Self { hints: 0, ..self.clone() };
        hand.typed.truncate(self.trace.length());
        for one in each(text) {
            hand.perform(one, equations)?;
            hand.typed.push(one.to_owned());
        }
        Ok(hand)
    }

    pub fn is_finished(&self, goal: Goal) -> bool {
        Form::of(&self.rows).meets(goal) || form::contradiction(&self.rows).is_some()
    }
}

/// A nudge at the first asking; at the second, the operation too.
pub fn hint(model: &Elimination) -> Option<(String, Option<Step>)> {
    let (hand, equations) = (Some(&model.hand).filter(|hand| hand.hints > 0)?, &model.problem.equations);
    let method = if Form::of(&hand.rows).is_echelon() { Method::GaussJordan } else { Method::Gauss };
    let next = || plan::next_step(hand.rows.clone(), equations.unknowns.len(), method, equations.system.arithmetic);
    let Some(step) = (!hand.is_finished(model.goal) && fits(equations)).then(next).flatten() else {
        return Some(("There is nothing left to do.".to_owned(), None));
    };
    let ([row, column], target) = (step.pivot.map(|place| place + 1), step.operation.changed_rows()[0] + 1);
    let nudge = match step.purpose {
        Purpose::MakeOne => format!("Make the pivot of row {row} into 1."),
        Purpose::Clear => format!("Use row {row} to make a zero in row {target}, column {column}."),
        _ => format!("Row {row} needs a pivot in column {column}, and has 0 there. Look below it."),
    };
    Some((nudge, (hand.hints > 1).then_some(step)))
}

/// The leading entries of the rows, as far down as they already step to the right with only zeros beneath.
pub fn settled_pivots(rows: &[&[Exact]], unknowns: usize) -> Vec<[usize; 2]> {
    let leads: Vec<usize> = rows.iter().map(|row| exact::leading(&row[..unknowns]).unwrap_or(usize::MAX)).collect();
    let is_settled = |row: &usize| leads[*row] < unknowns && leads[row + 1..].iter().all(|below| *below > leads[*row]);
    (0..rows.len()).take_while(is_settled).map(|row| [row, leads[row]]).collect()
}

pub fn focus(model: &Elimination, step: usize) -> Focus {
    let (trace, unknowns) = (&model.hand.trace, model.problem.equations.unknowns.len());
    let rows: Vec<&[Exact]> = trace.after(step).into_iter().map(|row| row.entries).collect();
    let changed = step.checked_sub(1).map(|index| trace.operation(index).changed_rows());
    Focus { pivots: settled_pivots(&rows, unknowns), changed: changed.unwrap_or_default(), ..Focus::default() }
}

pub fn panel(model: &Elimination) -> Panel {
    let (trace, equations, step, mut sheet) =
        (&model.hand.trace, &model.problem.equations, model.step(), Sheet::default());
    let focus = focus(model, step);
    let mut pieces = steps::before_and_after(trace, step, equations, &Focus { pivots: Vec::new(), ..focus.clone() });
    pieces.pop();
    pieces.push(Piece::Table(tables::matrix(&trace.after(step), equations, &focus)));
    sheet.heading("As a matrix");
    sheet.line(pieces);
    if !equations.is_plain {
        sheet.heading("As equations");
        sheet.line(vec![Piece::Table(tables::equations(&trace.after(step), &equations.unknowns, &[], &focus))]);
    }
    steps::add_product(&mut sheet, trace, step, model.hand.rows.len());
    Panel::sheet("Your working", sheet)
}

pub fn verdict(model: &Elimination) -> Verdict {
    let hand = &model.hand;
    let form = Form::of(&hand.rows);
    let answer = model.answer();
    let mut verdict = Verdict { detail: reasons::lack(form), ..Verdict::default() };
    match (form::contradiction(&hand.rows), form) {
        _ if !fits(&model.problem.equations) => {
            (verdict.headline, verdict.detail) = (
                "Too large to work by hand.".to_owned(),
                format!("The limit is {LARGEST} rows and {LARGEST} unknowns. Steps shows how it goes."),
            );
        }
        (Some(row), _) => {
            verdict.headline = "Finished: no solution.".to_owned();
            verdict.detail = format!(
                "Row {} says 0 = {}, which is never true.",
                row + 1,
                reasons::value(&hand.rows[row][hand.rows[row].len() - 1])
            );
        }
        (_, Form::Reduced) => {
            (verdict.headline, verdict.answer) =
                (format!("Reduced form{}", if answer.is_some() { ":" } else { "." }), answer)
        }
        _ if form.meets(model.goal) => {
            (verdict.headline, verdict.answer) = (
                if answer.is_none() { "Echelon form." } else { "Echelon form. Back substitution gives" }.to_owned(),
                answer,
            );
            verdict.detail = "Each row starts further right than the one above.".to_owned();
            verdict.next_move = Some(("Go on to reduced form".to_owned(), Keys::default().with("goal", "reduced")));
        }
        _ if form.is_echelon() => verdict.headline = "Echelon form, but not yet reduced.".to_owned(),
        _ => verdict.headline = "Not yet in echelon form.".to_owned(),
    }
    verdict.facts = vec![format!("{} so far", prose::count(hand.trace.length(), "operation"))];
    let unfit = hand.typed.get(hand.trace.length());
    verdict.facts.extend(unfit.map(|text| format!("{} and any after it do not fit this matrix", prose::quote(text))));
    verdict.why = vec![
        "The aim is echelon form, from which back substitution gives the answer; or reduced form, from which it can be read off. Any route will do.".to_owned(),
        INVARIANT.to_owned(),
    ];
    verdict
}

//! The results as JSON, the working as LaTeX, and the problem as Python.

use serde_json::Value;

use super::choices::{Choice, View};
use super::model::{Done, Elimination};
use super::{factors, hand, marking, reasons, rounding, steps, tables};
use crate::labs::lab::Lab;
use crate::labs::linear::export::{self, Numbers, object};
use crate::math::arithmetic::Arithmetic;
use crate::math::elimination::check::{Judgement, Mistake, Stage};
use crate::math::elimination::plan::Method;
use crate::notation::{operation, prose};
use crate::scene::sheet::{Piece, Sheet};

/// Later steps are summed up by the last matrix.
const MOST_STEPS_IN_LATEX: usize = 300;

pub fn results(model: &Elimination) -> Value {
    let Done { equations, request, worked } = &model.done;
    let (numbers, factors) = (Numbers(request.system.arithmetic), &worked.factors);
    let solved = Some(&worked.solved).filter(|_| !equations.is_plain);
    let rounded = worked.rounded.as_ref().filter(|_| model.digits.is_some()).map(|[_, plain, pivoted]| {
        let run = if request.method == Method::Pivoting { pivoted } else { plain };
        run.solution.as_ref().map_or(Value::Null, |point| Numbers(Arithmetic::Approximate).list(point))
    });
    object(vec![
        ("unknowns", Some(equations.unknowns.clone().into())),
        ("approximate", Some((request.system.arithmetic == Arithmetic::Approximate).into())),
        ("method", Some(request.method.link_name().into())),
        ("steps", Some(worked.run.steps.iter().map(|step| operation::typed(&step.operation)).collect())),
        ("rank", Some(worked.solved.rank().into())),
        ("pivots", Some(numbers.list(&factors.pivot_values()))),
        ("P", Some(numbers.rows(&factors.permutation))),
        ("L", Some(numbers.rows(&factors.lower))),
        ("U", Some(numbers.rows(&factors.upper))),
        ("rref", Some(numbers.rows(&worked.reduced))),
        ("determinant", factors.determinant.as_ref().map(|value| numbers.one(value))),
        ("inverse", worked.inverse.as_ref().map(|rows| numbers.rows(rows))),
        ("solutions", solved.map(|solved| export::kind(solved.solutions()).into())),
        ("solution", solved.and_then(|solved| solved.point()).map(|point| numbers.list(point))),
        ("rounded_solution", rounded),
        ("by_hand", (!model.hand.typed.is_empty()).then(|| numbers.rows(&model.hand.rows))),
        (
            "check",
            model
                .checking
                .text
                .as_ref()
                .and(model.checking.judgement.as_ref())
                .map(|judgement| check(model, judgement)),
        ),
    ])
}

fn check(model: &Elimination, judgement: &Judgement) -> Value {
    let Judgement::Wrong(stage, mistake) = judgement else {
        return object(vec![(
            "verdict",
            Some(if *judgement == Judgement::Right { "right" } else { "unfinished" }.into()),
        )]);
    };
    let row = match (mistake, &model.checking.later[stage - 1].stage, model.done.worked.solved.only_point()) {
        (Mistake::Row(row, _) | Mistake::Parameter(Some(row)), ..) => Some(*row),
        (_, Stage::Answer(given), Some(point)) => given.iter().zip(point).position(|(given, right)| given != right),
        _ => None,
    };
    let equation = if let Mistake::Fails(equation) = mistake { Some(*equation) } else { None };
    let place = |index: Option<usize>| index.map(|index| Value::from(index + 1));
    object(vec![
        ("verdict", Some("wrong".into())),
        ("matrix", place(Some(*stage))),
        ("row", place(row)),
        ("equation", place(equation)),
    ])
}

/// Whatever the view shows, in full.
pub fn latex(model: &Elimination) -> String {
    let (done, verdict) = (&model.done, model.verdict());
    let mut sheet = match model.view {
        View::Steps => return worked_steps(done).latex(),
        View::Factors => Sheet([factors::factorisation(done).0, factors::products(done).0].concat()),
        View::Hand => by_hand(model),
        View::Check => marking::sheet(model, usize::MAX),
        View::Rounding => rounding::sheet(done),
    };
    sheet.heading(verdict.headline);
    verdict.answer.into_iter().for_each(|answer| sheet.formula(answer));
    sheet.words(verdict.detail);
    sheet.latex()
}

fn worked_steps(done: &Done) -> Sheet {
    let (trace, method, mut sheet) = (&done.worked.run.trace, done.request.method, Sheet::default());
    let state = |step: usize| match steps::is_on_equations(method) {
        true => steps::equations(done, step, &trace.after(step)),
        false => Piece::Table(tables::matrix(&trace.after(step), &done.equations, &steps::focus(done, step))),
    };
    sheet.heading(method.title());
    sheet.words(reasons::idea(method));
    sheet.line(vec![state(0)]);
    for step in 1..=trace.length().min(MOST_STEPS_IN_LATEX) {
        sheet.words(format!("Step {step}. {}", steps::reason(done, step)));
        steps::substitution(done, step).into_iter().for_each(|formula| sheet.formula(formula));
        sheet.line(vec![Piece::Arrow(steps::title(done, step)), state(step)]);
    }
    if let Some(left) = trace.length().checked_sub(MOST_STEPS_IN_LATEX).filter(|left| *left > 0) {
        sheet.words(format!("After {} of the same kinds:", prose::count(left, "more step")));
        sheet.line(vec![state(trace.length())]);
    }
    let (headline, answer, reading) = reasons::conclusion(done);
    sheet.heading(headline);
    answer.into_iter().for_each(|answer| sheet.formula(answer));
    sheet.words(reading);
    sheet
}

fn by_hand(model: &Elimination) -> Sheet {
    let (trace, mut sheet) = (&model.hand.trace, Sheet::default());
    for step in 0..=trace.length() {
        let arrow = step.checked_sub(1).map(|index| Piece::Arrow(operation::formula(trace.operation(index))));
        let table = tables::matrix(&trace.after(step), &model.problem.equations, &hand::focus(model, step));
        sheet.line(arrow.into_iter().chain([Piece::Table(table)]).collect());
    }
    sheet
}

pub fn python(model: &Elimination) -> String {
    let system = model.problem.system();
    let mut text = export::python(&model.problem);
    text += match model.problem.equations.is_plain {
        true => "print(\"rref\", A.rref(simplify=True)[0].tolist())\n",
        false => {
            "print(\"rref\", augmented.rref(simplify=True)[0].tolist())\nprint(\"solutions\", sp.linsolve((A, b), unknowns))\n"
        }
    };
    if system.equations() == system.unknowns() {
        text += "print(\"determinant\", A.det())\n";
    }
    if model.done.worked.inverse.is_some() {
        text += "print(\"inverse\", A.inv().tolist())\n";
    }
    text
}

//! The Steps view: one step of a method, as a matrix, as equations and as a product.

use super::choices::Choice;
use super::model::{Done, Elimination};
use super::reasons::{self, INVARIANT};
use super::tables::{self, Focus};
use crate::labs::linear::solution;
use crate::math::arithmetic::Arithmetic;
use crate::math::elimination::operation::{self, Operation};
use crate::math::elimination::plan::{Method, Purpose, Step};
use crate::math::elimination::trace::{Row, Trace};
use crate::math::exact;
use crate::notation::equations::Equations;
use crate::notation::formula::Formula;
use crate::notation::{operation as written, prose, typeset};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

/// With more rows than this, a step's own matrix is not shown.
pub const TALLEST_PRODUCT: usize = 6;
/// Dividing by a long fraction makes a product of these many steps slow to find.
const MOST_MULTIPLIED: usize = 60;

pub fn is_on_equations(method: Method) -> bool {
    matches!(method, Method::Substitution | Method::Equations)
}

/// For the matrix after `step` steps of the run.
pub fn focus(done: &Done, step: usize) -> Focus {
    let run = &done.worked.run;
    let Some(Step { operation, pivot, purpose }) = step.checked_sub(1).map(|index| &run.steps[index]) else {
        return Focus::default();
    };
    let is_late = *purpose == Purpose::BackSubstitute || step == run.steps.len();
    let pivots = run.pivots.iter().copied().filter(|[_, column]| is_late || *column <= pivot[1]).collect();
    Focus { pivots, changed: operation.changed_rows(), used: vec![pivot[0]], column: Some(pivot[1]), wrong: None }
}

/// The equations after `step` steps, with those that have been solved for an unknown written so.
pub fn equations(done: &Done, step: usize, rows: &[Row]) -> Piece {
    let is_solving = |step: &&Step| matches!(step.purpose, Purpose::Isolate | Purpose::BackSubstitute);
    let solved: Vec<[usize; 2]> =
        done.worked.run.steps[..step].iter().filter(is_solving).map(|step| step.pivot).collect();
    Piece::Table(tables::equations(rows, &done.equations.unknowns, &solved, &focus(done, step)))
}

/// The row operation; for a step that solves or substitutes, a few words.
pub fn title(done: &Done, step: usize) -> Formula {
    let Step { operation, purpose, pivot } = &done.worked.run.steps[step - 1];
    let (name, row) = (Formula::name(&done.equations.unknowns[pivot[1]]), operation.changed_rows()[0] + 1);
    match purpose {
        Purpose::Isolate | Purpose::BackSubstitute => {
            Formula::Row(vec![Formula::text(format!("solve eq. {row} for ")), name])
        }
        Purpose::Substitute => {
            Formula::Row(vec![Formula::text("put "), name, Formula::text(format!(" into eq. {row}"))])
        }
        _ => written::formula(operation),
    }
}

pub fn reason(done: &Done, step: usize) -> String {
    let (run, index) = (&done.worked.run, step - 1);
    let own = &run.steps[index];
    let is_first_here =
        own.purpose != Purpose::BackSubstitute && (index == 0 || run.steps[index - 1].pivot != own.pivot);
    let skipped =
        reasons::skipped(&run.pivots, own.pivot[1]).filter(|_| is_first_here && !is_on_equations(done.request.method));
    skipped.unwrap_or_default()
        + &reasons::reason(
            own,
            done.request.method,
            &done.equations.unknowns,
            &run.trace.after(index),
            &run.trace.after(step),
        )
}

/// An equation with others put into it, before its terms are collected.
pub fn substitution(done: &Done, step: usize) -> Option<Formula> {
    let (run, unknowns) = (&done.worked.run, &done.equations.unknowns);
    let Step { operation: Operation::Replace(mix), purpose: Purpose::Substitute | Purpose::BackSubstitute, .. } =
        run.steps.get(step.checked_sub(1)?)?
    else {
        return None;
    };
    let before = run.trace.after(step - 1);
    let value = |column: usize| {
        let source = mix
            .others
            .iter()
            .map(|(other, _)| before[*other].entries)
            .find(|entries| exact::leading(entries) == Some(column));
        source.map_or_else(
            || Formula::name(&unknowns[column]),
            |entries| tables::solved_for(entries, column, unknowns).simplified(),
        )
    };
    let entries = Some(before[mix.row].entries).filter(|_| !mix.others.is_empty())?;
    Some(solution::substituted(&entries[..unknowns.len()], &value).equals(typeset::brief(&entries[unknowns.len()])))
}

/// The matrix before a step, its operation, and the matrix after.
pub fn before_and_after(trace: &Trace, step: usize, equations: &Equations, focus: &Focus) -> Vec<Piece> {
    let after = Piece::Table(tables::matrix(&trace.after(step), equations, focus));
    let Some(index) = step.checked_sub(1).filter(|index| !trace.operation(*index).does_nothing()) else {
        return vec![after];
    };
    let is_swap = matches!(trace.operation(index), Operation::Swap(..));
    let unchanged = |[row, _]: &[usize; 2]| !(is_swap && focus.changed.contains(row));
    let earlier = Focus {
        pivots: focus.pivots.iter().copied().filter(unchanged).collect(),
        used: [&focus.used[..], &focus.changed].concat(),
        changed: Vec::new(),
        ..focus.clone()
    };
    vec![
        Piece::Table(tables::matrix(&trace.after(index), equations, &earlier)),
        Piece::Arrow(written::formula(trace.operation(index))),
        after,
    ]
}

/// E₃, or P₃ for a swap.
pub fn letter(operation: &Operation, step: usize) -> Formula {
    Formula::Name(format!("{}{step}", if matches!(operation, Operation::Swap(..)) { 'P' } else { 'E' }))
}

pub fn inverse_of(formula: Formula) -> Formula {
    Formula::Power(Box::new([formula, Formula::Number("−1".to_owned())]))
}

/// `E₃E₂E₁`, with dots in a longer one.
pub fn product_name(trace: &Trace, steps: usize) -> Formula {
    let name = |step: usize| letter(trace.operation(step - 1), step);
    Formula::Row(if steps <= 4 {
        (1..=steps).rev().map(name).collect()
    } else {
        vec![name(steps), Formula::text("…"), name(2), name(1)]
    })
}

/// The step's own matrix and its inverse.
pub fn own_matrices(trace: &Trace, step: usize, size: usize) -> Vec<Piece> {
    let own = trace.operation(step - 1);
    [(own.clone(), letter(own, step)), (own.inverse(), inverse_of(letter(own, step)))]
        .map(|(one, name)| Table::of(&operation::matrix_of([&one], size)).named(name))
        .into()
}

pub fn add_product(sheet: &mut Sheet, trace: &Trace, step: usize, size: usize) {
    if step == 0 || size > TALLEST_PRODUCT {
        return;
    }
    let mut pieces = own_matrices(trace, step, size);
    if (2..=MOST_MULTIPLIED).contains(&step) {
        let product = operation::matrix_of((0..step).map(|index| trace.operation(index)), size);
        pieces.push(Table::of(&product).named(product_name(trace, step)));
    }
    sheet.heading(if step == 1 {
        "The matrix that does this step, and its inverse"
    } else {
        "The matrix that does this step, its inverse, and the product so far"
    });
    sheet.line(pieces);
}

pub fn panel(model: &Elimination) -> Panel {
    let (done, step, mut sheet) = (&model.done, model.step(), Sheet::default());
    let (trace, on_equations) = (&done.worked.run.trace, is_on_equations(done.request.method));
    let rows = trace.after(step);
    let add_equations = |sheet: &mut Sheet| {
        sheet.heading("As equations");
        substitution(done, step).into_iter().for_each(|formula| sheet.formula(formula));
        sheet.line(vec![equations(done, step, &rows)]);
    };
    if on_equations {
        add_equations(&mut sheet);
    }
    sheet.heading("As a matrix");
    sheet.line(before_and_after(trace, step, &done.equations, &focus(done, step)));
    if !on_equations && !done.equations.is_plain && done.request.method != Method::Inverse {
        add_equations(&mut sheet);
    }
    add_product(&mut sheet, trace, step, rows.len());
    if rows.iter().any(|row| !row.entries.iter().all(exact::is_short)) {
        sheet.words("Long numbers are shown to five digits.");
    }
    Panel::sheet("Working", sheet)
}

pub fn verdict(model: &Elimination) -> Verdict {
    let (done, step, length) = (&model.done, model.step(), model.extent().length);
    let (method, (result, answer, reading)) = (done.request.method, reasons::conclusion(done));
    let summary =
        format!("{} {}", result.trim_end_matches('.'), answer.as_ref().map(Formula::plain).unwrap_or_default());
    let mut facts = vec![summary.trim().to_owned(), prose::count(done.worked.solved.rank(), "pivot")];
    facts.extend(done.worked.factors.determinant.iter().map(|value| format!("determinant {}", reasons::value(value))));
    let mut why = vec![reasons::idea(method).to_owned(), INVARIANT.to_owned()];
    if done.request.system.arithmetic == Arithmetic::Approximate {
        facts.insert(0, "approximate".to_owned());
        why.push(solution::APPROXIMATE.to_owned());
    }
    let (headline, answer, detail) = match step {
        _ if length == 0 => (result, answer, format!("There is nothing for this method to do. {reading}")),
        0 => (
            format!("{}, in {}.", method.title(), prose::count(length, "step")),
            None,
            reasons::idea(method).to_owned(),
        ),
        _ if step == length => (result, answer, format!("{} {reading}", reason(done, step))),
        _ => (format!("Step {step} of {length}:"), Some(title(done, step)), reason(done, step)),
    };
    Verdict { headline, answer, detail, facts, why, next_move: None }
}

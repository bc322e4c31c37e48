//! The Rounding view: the same elimination exactly and in a few digits, without pivoting and with it.

use super::choices::Choice;
use super::model::Done;
use super::tables::{self, Focus};
use crate::labs::linear::solution;
use crate::math::elimination::operation::Operation;
use crate::math::elimination::plan::{Method, Purpose};
use crate::math::elimination::trace::Run;
use crate::math::exact::{self, Exact};
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, prose, typeset};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Block, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

const MOST_VALUES: usize = 6;
pub const NAMES: [&str; 2] = ["without pivoting", "with pivoting"];

/// The largest error in an unknown, as a share of the largest unknown.
pub fn error(done: &Done, run: &Run) -> Option<f64> {
    let (exact, rounded) = (done.worked.solved.only_point()?, answer(run)?);
    let largest = |values: &mut dyn Iterator<Item = Exact>| {
        values.map(|value| exact::magnitude(&value)).max().unwrap_or_default()
    };
    let (miss, size) =
        (largest(&mut exact.iter().zip(rounded).map(|(a, b)| a - b)), largest(&mut exact.iter().cloned()));
    Some(exact::float(&if size.is_zero() { miss } else { miss / size }).min(f64::MAX))
}

/// `None` unless it found a single solution.
pub fn answer(run: &Run) -> Option<&[Exact]> {
    run.solution.as_deref().filter(|solution| solution.len() == run.pivots.len())
}

fn largest_multiplier(run: &Run) -> f64 {
    let clearing = run.steps.iter().filter(|step| step.purpose == Purpose::Clear);
    let size = |operation: &Operation| {
        if let Operation::Replace(mix) = operation { exact::float(&mix.others[0].1).abs() } else { 0.0 }
    };
    clearing.map(|step| size(&step.operation)).fold(0.0, f64::max).min(f64::MAX)
}

fn outcome(done: &Done, run: &Run) -> String {
    match (error(done, run), answer(run), &run.solution) {
        (Some(0.0), ..) => "is exactly right".to_owned(),
        (Some(error), ..) => format!("is out by {}%", number::rounded((100.0 * error).min(f64::MAX), 2)),
        (None, Some(_), _) => "finds one solution".to_owned(),
        (None, None, Some(_)) => "loses a pivot".to_owned(),
        (None, None, None) => "meets a contradiction".to_owned(),
    }
}

/// The matrix where clearing ends, and the unknowns.
fn add_run(sheet: &mut Sheet, done: &Done, run: &Run, shown: &dyn Fn(&Exact) -> Formula) {
    let cleared = run.steps.iter().take_while(|step| step.purpose != Purpose::BackSubstitute).count();
    let rows = run.trace.after(cleared);
    let table =
        tables::matrix_with(&rows, &done.equations, &Focus { pivots: run.pivots.clone(), ..Focus::default() }, shown);
    let values = answer(run)
        .unwrap_or_default()
        .iter()
        .zip(&done.equations.unknowns)
        .map(|(value, name)| Formula::name(name).equals(shown(value)));
    let values: Vec<Formula> = values.collect();
    match values.len() {
        0 => sheet.line(vec![Piece::Table(table)]),
        1..=MOST_VALUES => {
            sheet.line(vec![Piece::Table(table), Piece::Table(Table { has_brackets: false, ..Table::column(values) })])
        }
        _ => sheet.0.extend([Block::Line(vec![Piece::Table(table)]), Block::List(values)]),
    }
}

pub fn sheet(done: &Done) -> Sheet {
    let mut sheet = Sheet::default();
    let (Some(digits), Some([exact, rounded @ ..])) = (done.request.digits, &done.worked.rounded) else { return sheet };
    sheet.heading("Exactly");
    add_run(&mut sheet, done, exact, &typeset::brief);
    for (run, name) in rounded.iter().zip(NAMES) {
        sheet.heading(format!("In {}, {name}", prose::count(digits, "digit")));
        add_run(&mut sheet, done, run, &|value| Formula::Number(number::rounded_exact(value, digits)));
        sheet.words(format!(
            "It {}. The largest multiplier is {}.",
            outcome(done, run),
            number::rounded(largest_multiplier(run), 3)
        ));
    }
    sheet
}

pub fn panel(done: &Done) -> Panel {
    Panel::sheet("Three ways", sheet(done))
}

pub fn verdict(done: &Done) -> Verdict {
    let (Some(digits), Some([_, plain, pivoted])) = (done.request.digits, &done.worked.rounded) else {
        return Verdict::default();
    };
    let (method, solved) = (done.request.unpivoted(), &done.worked.solved);
    let multipliers = [plain, pivoted].map(largest_multiplier);
    let [plain_error, pivoted_error] = [plain, pivoted].map(|run| error(done, run).unwrap_or(f64::MAX));
    let unit = 10f64.powi(1 - digits as i32);
    let cause = match () {
        () if solved.only_point().is_none() => "The exact system has no single solution. Rounding can hide that, by leaving a crumb where there should be a zero.".to_owned(),
        () if plain_error > 3.0 * pivoted_error.max(unit) && multipliers[0] > 1.0 => {
            format!("A small pivot makes a multiplier of {}, and that row swamps the digits of the one it is added to.", number::rounded(multipliers[0], 3))
        }
        () if pivoted_error > 10.0 * unit => "Pivoting cannot save it: the system itself magnifies small errors, or its rows differ greatly in size.".to_owned(),
        () => "No pivot is small enough to do much harm here.".to_owned(),
    };
    let exactly = format!(
        "exactly: {}",
        solution::answer(&done.equations, solved).map_or("no solution".to_owned(), |answer| answer.plain())
    );
    let is_hurt = plain_error > 10.0 * unit && digits < super::keys::DIGITS[1] && solved.only_point().is_some();
    Verdict {
        headline: format!("In {}, {} {}.", prose::count(digits, "digit"), method.title(), outcome(done, plain)),
        detail: format!("{} {}. {cause}", Method::Pivoting.title(), outcome(done, pivoted)),
        facts: vec![exactly],
        next_move: is_hurt.then(|| ("One more digit".to_owned(), Keys::default().with("digits", (digits + 1).to_string()))),
        why: vec![
            format!("Every entry, and the result of every single operation, is rounded to {digits} significant digits, with halves away from zero. A computer does the same with about 16."),
            "A small pivot needs a large multiplier. The row that results is almost all pivot row, and what the other equation said is rounded away. Swapping the largest entry up keeps every multiplier within 1.".to_owned(),
            "The error is the largest in any unknown, as a share of the largest unknown.".to_owned(),
        ],
        answer: None,
    }
}

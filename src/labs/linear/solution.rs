//! A solution set, written out.

use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::system::{Solutions, Solved};
use crate::notation::equations::Equations;
use crate::notation::formula::Formula;
use crate::notation::typeset::{self, Addend};
use crate::notation::{number, prose};

const MOST_TERMS: usize = 7;
/// In characters.
const LONGEST_ANSWER: usize = 60;

pub const APPROXIMATE: &str =
    "Approximate: irrational numbers are kept to 15 digits, and what cancels to 10 counts as zero.";

pub fn headline(solved: &Solved) -> &'static str {
    match solved.solutions() {
        Solutions::One => "One solution:",
        Solutions::None => "No solution.",
        Solutions::Many => "Infinitely many solutions:",
    }
}

pub fn free_names(equations: &Equations, solved: &Solved) -> String {
    prose::list(solved.free_unknowns().into_iter().map(|free| Formula::name(&equations.unknowns[free]).plain()))
}

/// Each pivot unknown in terms of the free ones, with long fractions rounded. Nothing if there is no solution.
pub fn general<'a>(equations: &'a Equations, solved: &'a Solved) -> impl Iterator<Item = Formula> + 'a {
    let free = solved.free_unknowns();
    solved.pivots.iter().filter_map(move |&pivot| {
        let name = |unknown: usize| Formula::name(&equations.unknowns[unknown]);
        let values =
            [&solved.point()?[pivot]].into_iter().chain(solved.null_space.iter().map(|direction| &direction[pivot]));
        let values: Vec<&Exact> = values.collect();
        let used: Vec<usize> = (0..values.len()).filter(|&index| !values[index].is_zero()).collect();
        let term = |index: usize| Addend::brief(values[index], index.checked_sub(1).map(|index| name(free[index])));
        let is_exact =
            equations.system.arithmetic == Arithmetic::Exact && values.iter().all(|value| exact::is_short(value));
        let relation = Formula::Relation(if is_exact { "=" } else { "≈" });
        Some(Formula::Row(vec![name(pivot), relation, typeset::shortened_sum(&used, MOST_TERMS, &term)]))
    })
}

/// As much of the general solution as fits a headline; a single solution in decimals, if that makes it fit.
pub fn answer(equations: &Equations, solved: &Solved) -> Option<Formula> {
    let point = solved.point()?;
    if solved.rank() == 0 {
        return Some(Formula::text("every point"));
    }
    let (exact, is_whole) = fitting(general(equations, solved));
    Some(if is_whole || !solved.null_space.is_empty() { exact } else { rounded(equations, point) })
}

/// `x = 1, y = 2/3`, or decimals where that is too long.
pub fn point(equations: &Equations, point: &[Exact]) -> Formula {
    let values = equations.unknowns.iter().zip(point).map(|(name, value)| typeset::equated(Formula::name(name), value));
    let (exact, is_whole) = fitting(values);
    if is_whole && point.iter().all(|value| exact::bits(value) <= 20) { exact } else { rounded(equations, point) }
}

fn rounded(equations: &Equations, point: &[Exact]) -> Formula {
    let value = |(name, value): (&String, &Exact)| match exact::bits(value) {
        ..=24 if value.is_int() => typeset::equated(Formula::name(name), value),
        _ => Formula::Row(vec![
            Formula::name(name),
            Formula::Relation("≈"),
            Formula::Number(number::rounded_exact(value, 5)),
        ]),
    };
    fitting(equations.unknowns.iter().zip(point).map(value)).0
}

/// A list of the first few, and whether that is all of them.
fn fitting(items: impl Iterator<Item = Formula>) -> (Formula, bool) {
    let (mut shown, mut length) = (Vec::new(), 0);
    for item in items {
        length += item.plain().chars().count() + 2;
        if length > LONGEST_ANSWER + 2 {
            shown.push(Formula::text("…"));
            return (Formula::list(shown), false);
        }
        shown.push(item);
    }
    (Formula::list(shown), true)
}

/// One equation with the values put in for its unknowns: `2·1 − (−2)`.
pub fn substituted(row: &[Exact], values: &dyn Fn(usize) -> Formula) -> Formula {
    let used: Vec<usize> = (0..row.len()).filter(|&column| !row[column].is_zero()).collect();
    let term = |column: usize| {
        let value = match values(column) {
            name @ Formula::Name(_) => name,
            Formula::Number(text) if !text.starts_with('−') => {
                let dot = if exact::magnitude(&row[column]).is_one() { "" } else { "·" };
                Formula::Number(format!("{dot}{text}"))
            }
            other => other.bracketed(),
        };
        if exact::is_short(&row[column]) {
            Addend::new(&row[column], Some(value))
        } else {
            Addend::brief(&row[column], Some(value))
        }
    };
    typeset::shortened_sum(&used, MOST_TERMS, &term)
}

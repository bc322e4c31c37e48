//! Guesses what a student meant by a wrong row: the simplest mix of earlier rows that differs from it in fewest places.

use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};
use crate::math::system::System;

/// Pairs of rows are tried among this many, the nearest to the wrong row first; threes among half as many.
const MOST_SOURCES: usize = 8;
/// Weights longer than this are no student's choice.
const LONGEST_WEIGHTS: usize = 26;
const CONTRIVED: usize = 20;

#[derive(Clone, Debug, PartialEq)]
pub struct Term {
    pub weight: Exact,
    pub row: usize,
    /// Whether it is the row as it stands in the wrong row's own matrix, not in the one before.
    pub is_new: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cause {
    /// The entry kept the value it had.
    LeftOut,
    /// It is the negative of what it should be.
    Sign,
    /// One term was added where it should have been subtracted, or the reverse.
    SignOfTerm,
    /// One term was taken once, without its multiplier.
    Multiplier,
    Arithmetic,
    /// The zero is what the terms give, but the rest of the row took the second with the opposite sign.
    WrongWay,
    /// Every entry is right to two decimal places or so.
    Rounded,
    /// More than one entry differs from the usual step.
    Several,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Slip {
    pub terms: Vec<Term>,
    /// The row that the terms really give.
    pub meant: Vec<Exact>,
    pub column: usize,
    pub cause: Cause,
}

impl Slip {
    /// `is_right` says which rows of `after` follow from `before`. `None` if there is no likely intention.
    pub fn find(before: &Rows, after: &Rows, is_right: &[bool], wrong: usize, arithmetic: Arithmetic) -> Option<Self> {
        let entries = |&(row, is_new): &(usize, bool)| if is_new { &after[row] } else { &before[row] };
        let new = (0..after.len()).filter(|&row| is_right[row] && !before.contains(&after[row])).map(|row| (row, true));
        let mut sources: Vec<(usize, bool)> = (0..before.len()).map(|row| (row, false)).chain(new).collect();
        sources.retain(|source| !exact::is_zero_vector(entries(source)));
        // The row's own earlier self first, then the likeliest pivot row: the one that starts just before it.
        let starts = exact::leading(&after[wrong]).unwrap_or(0);
        sources.sort_by_key(|source| {
            (*source != (wrong, false), exact::leading(entries(source)).map(|lead| (lead + 1).abs_diff(starts)))
        });
        sources.truncate(MOST_SOURCES);

        let written = &after[wrong];
        let mut best: Option<(usize, Self)> = None;
        for subset in subsets(sources.len()) {
            let chosen: Vec<(usize, bool)> = subset.into_iter().map(|index| sources[index]).collect();
            let rows: Rows = chosen.iter().map(|source| entries(source).clone()).collect();
            for column in 0..written.len() {
                let Some(mut weights) = weights_without(column, &rows, written, arithmetic) else { continue };
                let is_aim = written[column].is_zero() && column + 1 < written.len();
                let is_wrong_way = is_aim
                    && weights.len() == 2
                    && !rows[0][column].is_zero()
                    && &weights[0] * &rows[0][column] == &weights[1] * &rows[1][column];
                if is_wrong_way {
                    weights[1] = -&weights[1];
                } else if weights.len() > 2 && !weights.iter().all(Exact::is_int) {
                    continue;
                }
                let columns = matrix::transpose(&rows);
                let meant: Vec<Exact> = columns.iter().map(|column| arithmetic.dot(&weights, column)).collect();
                let old = before.get(wrong).map(|row| &row[column]);
                let cause = if is_wrong_way {
                    Cause::WrongWay
                } else {
                    cause(&written[column], old, &weights, &columns[column])
                };
                let is_own = chosen[0] == (wrong, false);
                // Students aim at zeros and get them, keep a row's own weight 1, and use few, short multipliers.
                let cost =
                    weights.iter().map(|weight| exact::bits(weight) + 2 * usize::from(!weight.is_int())).sum::<usize>()
                        + 2 * chosen.len()
                        + 2 * usize::from(!is_own)
                        + usize::from(!weights[0].is_one())
                        + 3 * usize::from(cause == Cause::Arithmetic && meant != *written)
                        + 12 * usize::from(is_aim && !is_wrong_way);
                if cost < best.as_ref().map_or(LONGEST_WEIGHTS + 2 * chosen.len(), |(least, _)| *least) {
                    let terms = chosen.iter().zip(weights).map(|(&(row, is_new), weight)| Term { weight, row, is_new });
                    best = Some((cost, Self { terms: terms.collect(), meant, column, cause }));
                }
            }
        }
        // The usual step is a likelier intention than a contrived mix, however many entries it leaves unexplained.
        let usual = Self::usual(before, after, &sources, wrong);
        match (best, usual) {
            (Some((cost, slip)), usual)
                if usual.as_ref().is_none_or(|usual| usual.cause != Cause::Rounded && cost <= CONTRIVED) =>
            {
                Some(slip)
            }
            (_, usual) => usual,
        }
    }

    /// The row scaled to start as written; or, if it now starts later, cleared with a row that started where it did.
    fn usual(before: &Rows, after: &Rows, sources: &[(usize, bool)], wrong: usize) -> Option<Self> {
        let entries = |row: usize, is_new: bool| if is_new { &after[row] } else { &before[row] };
        let (own, written) = (before.get(wrong)?, &after[wrong]);
        let lead = exact::leading(own)?;
        let mut terms = vec![Term { weight: &written[lead] / &own[lead], row: wrong, is_new: false }];
        if written[lead].is_zero() {
            let &(row, is_new) = sources
                .iter()
                .filter(|(row, is_new)| *row != wrong && exact::leading(entries(*row, *is_new)) == Some(lead))
                .min()?;
            terms = vec![
                Term { weight: Exact::ONE, ..terms.remove(0) },
                Term { weight: -&own[lead] / &entries(row, is_new)[lead], row, is_new },
            ];
        }
        let entry = |column: usize| {
            terms.iter().fold(Exact::ZERO, |sum, term| sum + &term.weight * &entries(term.row, term.is_new)[column])
        };
        let meant: Vec<Exact> = (0..own.len()).map(entry).collect();
        let is_close = |(meant, written): (&Exact, &Exact)| {
            meant == written || (!written.is_int() && exact::float(&(meant - written)).abs() < 0.051)
        };
        let cause = if meant.iter().zip(written).all(is_close) { Cause::Rounded } else { Cause::Several };
        let column = meant.iter().zip(written).position(|(meant, written)| meant != written)?;
        Some(Self { terms, meant, column, cause })
    }
}

fn subsets(count: usize) -> Vec<Vec<usize>> {
    let fits = |members: &Vec<usize>| members.len() < 3 || (members.len() == 3 && members[2] < MOST_SOURCES / 2);
    let members = |mask: usize| (0..count).filter(|index| mask >> index & 1 == 1).collect();
    (1..1 << count).map(members).filter(fits).collect()
}

/// The only weights, none zero, with which `rows` give `written` everywhere but in one column.
fn weights_without(column: usize, rows: &Rows, written: &[Exact], arithmetic: Arithmetic) -> Option<Vec<Exact>> {
    let (mut a, mut b) = (matrix::transpose(rows), written.to_vec());
    drop((a.remove(column), b.remove(column)));
    let weights = System { a, b, arithmetic }.solve().only_point()?.to_vec();
    (!weights.iter().any(Exact::is_zero)).then_some(weights)
}

/// `entries` are those that the weights should have been applied to, and `old` is what stood there before.
fn cause(written: &Exact, old: Option<&Exact>, weights: &[Exact], entries: &[Exact]) -> Cause {
    let meant = exact::dot(weights, entries);
    let comes_from = |instead: &dyn Fn(&Exact) -> Exact| {
        weights.iter().zip(entries).any(|(weight, entry)| *written == &meant + (instead(weight) - weight) * entry)
    };
    match () {
        () if *written == -&meant => Cause::Sign,
        () if old == Some(written) => Cause::LeftOut,
        () if comes_from(&|weight| -weight) => Cause::SignOfTerm,
        () if comes_from(&|weight| weight / exact::magnitude(weight)) => Cause::Multiplier,
        () => Cause::Arithmetic,
    }
}

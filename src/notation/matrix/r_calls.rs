//! R's ways of building a matrix: `c`, `rbind`, `cbind`, and `matrix`, which fills by column.

use super::{Findings, Grid, cells};
use crate::notation::fault::Fault;
use crate::notation::tokens::{self, Token};

pub fn starts(tokens: &[Token]) -> bool {
    match tokens {
        [_, open, ..] if !open.is('(') || open.follows_space => false,
        [name, _, first, second, ..] if name.word() == Some("matrix") => first.is_among("c data") || second.is(':'),
        [name, _, ..] => matches!(name.word(), Some("c" | "rbind" | "cbind")),
        _ => false,
    }
}

/// Each with its name, if it has one.
fn arguments(call: &[Token]) -> Vec<(Option<&str>, &[Token])> {
    let all = tokens::split_outside(&call[2..call.len() - 1], &|token| token.is(','));
    all.into_iter()
        .map(|argument| match tokens::trimmed(argument, "\n\t") {
            [name, equals, value @ ..] if equals.is('=') => (name.word(), tokens::trimmed(value, "\n\t")),
            value => (None, value),
        })
        .collect()
}

/// `c(1, 2)` or `1:2`, as the next row.
fn add_vector(grid: &mut Grid, value: &[Token], findings: &mut Findings) -> Result<(), Fault> {
    let entries = match value {
        [name, open, entries @ .., close] if name.is_among("c") && open.is('(') && close.is(')') => entries,
        _ => value,
    };
    cells::add_row(grid, entries, findings)
}

/// `call` runs from the name to the closing bracket.
pub fn read(call: &[Token], findings: &mut Findings) -> Result<Grid, Fault> {
    let mut grid = Grid::default();
    match call[0].text.as_str() {
        "c" => add_vector(&mut grid, call, findings).map(|()| grid),
        "matrix" => filled(call, findings),
        name => {
            arguments(call).into_iter().try_for_each(|(_, value)| add_vector(&mut grid, value, findings))?;
            if name == "cbind" { grid.transposed() } else { Ok(grid) }
        }
    }
}

/// Named arguments take their own places, and the others fill those left, in order.
fn filled(call: &[Token], findings: &mut Findings) -> Result<Grid, Fault> {
    let arguments = arguments(call);
    let mut unnamed = arguments.iter().filter(|(name, _)| name.is_none());
    let [data, height, width, by_row] = ["data", "nrow", "ncol", "byrow"].map(|wanted| {
        let named =
            arguments.iter().find(|(name, _)| name.is_some_and(|name| wanted.starts_with(name) && name.len() > 1));
        named.or_else(|| unnamed.next()).map(|(_, value)| *value)
    });
    let mut grid = Grid::default();
    add_vector(&mut grid, data.unwrap_or_default(), findings)?;
    let count = |value: Option<&[Token]>| match value {
        None => Ok(None),
        Some([only]) if only.count().is_some_and(|count| count > 0) => Ok(only.count()),
        Some(other) => {
            Err(Fault::at(tokens::span(other), format!("{} is not a number of rows or columns.", tokens::quote(other))))
        }
    };
    let (height, width) = match (count(height)?, count(width)?) {
        (Some(height), width) => (height, width.unwrap_or(grid.width().div_ceil(height))),
        (None, width) => (grid.width().div_ceil(width.unwrap_or(1)), width.unwrap_or(1)),
    };
    match by_row {
        Some([flag]) if flag.is_among("T TRUE") || flag.count() == Some(1) => grid.reshaped(height, width),
        Some([flag]) if flag.is_among("F FALSE") || flag.count() == Some(0) => {
            grid.reshaped(width, height)?.transposed()
        }
        None => grid.reshaped(width, height)?.transposed(),
        Some(other) => Err(Fault::at(tokens::span(other), format!("{} is not TRUE or FALSE.", tokens::quote(other)))),
    }
}

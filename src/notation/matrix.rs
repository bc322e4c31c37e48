//! Reads a matrix from brackets, spreadsheet cells or plain rows of numbers.

use super::parser::{self, LetterE};
use super::tokens::{self, Comma, Token};
use super::{Reading, linear, prose};
use crate::math::exact::Exact;

const CONSTRUCTORS: &[&str] = &["array", "Matrix", "matrix", "tensor"];

/// One or more rows of equal length.
pub fn read(text: &str) -> Reading<Vec<Vec<Exact>>> {
    // Tabs read as spaces, which would close up a spreadsheet's empty cell.
    if let Some(row) = text.lines().filter(|line| !line.trim().is_empty()).position(|line| line.trim().contains("\t\t"))
    {
        return Err(format!("In row {}: a cell is empty. Type 0 if that is what it means.", row + 1));
    }
    let separated = tokens::read(text, Comma::Separator)?;
    let tokens = if has_decimal_commas(&separated) { tokens::read(text, Comma::Decimal)? } else { separated };
    let body = unwrap(&tokens);
    // Where rows have brackets of their own, a line break is only where a long row was wrapped.
    let is_nested = body.iter().filter(|token| token.is_any("[{")).count() > 1
        && body.first().is_some_and(|first| first.is_any("[{"));
    let mut rows: Vec<Vec<Exact>> = Vec::new();
    for row in split_rows(body, is_nested).into_iter().map(cells).filter(|row| !row.is_empty()) {
        let number = rows.len() + 1;
        let entry = |cell: &[Token]| linear::constant(&parser::parse(cell, LetterE::Euler)?);
        let row: Reading<Vec<Exact>> = row.into_iter().map(entry).collect();
        let row = row.map_err(|cause| format!("In row {number}: {cause}"))?;
        if let Some(first) = rows.first().filter(|first| first.len() != row.len()) {
            let (length, expected) = (prose::count(row.len(), "number"), first.len());
            return Err(format!("Row {number} has {length}, but row 1 has {expected}."));
        }
        rows.push(row);
    }
    if rows.is_empty() { Err("The matrix is empty.".to_owned()) } else { Ok(rows) }
}

/// Commas are decimal when each stands between two digits and spaces already separate the entries.
fn has_decimal_commas(tokens: &[Token]) -> bool {
    let is_tight = |comma: usize| {
        let around = tokens.get(comma.wrapping_sub(1)).zip(tokens.get(comma + 1));
        around.is_some_and(|(before, after)| before.is_number() && after.is_number() && !after.follows_space)
    };
    let spaces_separate = tokens
        .windows(2)
        .any(|pair| pair[0].is_number() && pair[1].follows_space && (pair[1].is_number() || pair[1].is('-')));
    spaces_separate && (0..tokens.len()).filter(|&index| tokens[index].is(',')).all(is_tight)
}

/// Drops `A =`, `array(…)` and what follows the last bracket, such as `dtype=float`.
fn unwrap(mut tokens: &[Token]) -> &[Token] {
    if let [name, equals, rest @ ..] = tokens
        && name.word().is_some()
        && equals.is('=')
    {
        tokens = rest;
    }
    if let [name, open, rest @ ..] = tokens
        && name.word().is_some_and(|word| CONSTRUCTORS.contains(&word))
        && open.is('(')
        && let Some(last) = rest.iter().rposition(|token| token.is(']'))
    {
        tokens = &rest[..=last];
    }
    &tokens[tokens.iter().take_while(|token| token.is('\n')).count()..]
}

fn split_rows(tokens: &[Token], is_nested: bool) -> Vec<&[Token]> {
    // The braces of \frac{1}{2} belong to the entry.
    let has_fractions = tokens.iter().any(|token| token.word() == Some("frac"));
    let ends_row = |token: &Token| match (is_nested, has_fractions) {
        (_, true) => token.is_any("[];\n"),
        (true, false) => token.is_any("[]{};"),
        (false, false) => token.is_any("[]{};\n"),
    };
    tokens.split(ends_row).collect()
}

/// As in MATLAB, `1 -2` is two entries and `1 - 2` is one. An empty entry between commas is kept, to be refused.
fn cells(row: &[Token]) -> Vec<&[Token]> {
    let is_padding = |token: &&Token| token.is_any(",\n");
    let row = &row[row.iter().take_while(is_padding).count()..];
    let row = &row[..row.len() - row.iter().rev().take_while(is_padding).count()];
    let (mut cells, mut start, mut depth) = (Vec::new(), 0, 0);
    for (index, token) in row.iter().enumerate() {
        let ends_value = index > start && !row[index - 1].is_any("+-*/^");
        let is_sign = token.is_any("+-") && row.get(index + 1).is_some_and(|next| !next.follows_space);
        let starts_value = token.is_number() || token.word().is_some() || token.is('(') || is_sign;
        if depth == 0 && token.is_any(",|\n") {
            if index > start || (token.is(',') && index > 0 && row[index - 1].is(',')) {
                cells.push(&row[start..index]);
            }
            start = index + 1;
        } else if depth == 0 && token.follows_space && ends_value && starts_value {
            cells.push(&row[start..index]);
            start = index;
        }
        depth += i32::from(token.is_any("({")) - i32::from(token.is_any(")}"));
    }
    cells.extend((start < row.len()).then(|| &row[start..]));
    cells
}

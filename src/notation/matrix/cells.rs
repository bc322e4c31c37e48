//! Splits one row of a matrix into its entries.

use super::{Cell, Findings, Grid};
use crate::math::exact::Exact;
use crate::math::expression::{Expression, Operator};
use crate::notation::fault::Fault;
use crate::notation::parser::{self, LetterE};
use crate::notation::tokens::{self, Token};
use crate::notation::words;

const MOST_FROM_RANGES: usize = 10_000;

/// Adds the row to the grid, unless it is blank.
pub fn add_row(grid: &mut Grid, row: &[Token], findings: &mut Findings) -> Result<(), Fault> {
    let mut row = tokens::trimmed(row, ",;\n\t");
    // Bars on both sides are the brackets of a matrix in plain text.
    if let [open, inner @ .., close] = row
        && open.is('|')
        && close.is('|')
    {
        row = inner;
    }
    let (pieces, before_bar) = split(row, findings);
    let mut cells = Vec::with_capacity(pieces.len());
    let place = |fault: Fault| fault.within(&format!("In row {}", grid.rows.len() + 1));
    for piece in &pieces {
        add_cells(&mut cells, piece.clone().map_err(place)?, findings).map_err(place)?;
    }
    if !cells.is_empty() {
        grid.after_bar = before_bar.map(|before| pieces.len() - before).filter(|after| *after > 0).or(grid.after_bar);
        grid.rows.push(cells);
    }
    Ok(())
}

/// The tokens of each entry, and how many stand before the last bar.
fn split<'a>(row: &'a [Token], findings: &mut Findings) -> (Vec<Result<&'a [Token], Fault>>, Option<usize>) {
    let is_marked = row.iter().any(|token| token.is_any(",;\t"));
    let (mut pieces, mut before_bar, mut start, mut depth) = (Vec::new(), None, 0, 0);
    for (index, token) in row.iter().enumerate() {
        let (last, next) = (row[start..index].last(), row.get(index + 1));
        let is_bar = token.is('|') || (token.is(':') && token.follows_space);
        if depth == 0 && (is_bar || token.is_any(",;\t\n")) {
            if last.is_some() {
                pieces.push(Ok(&row[start..index]));
            } else if index > 0 && !is_bar && !token.is('\n') && token.kind == row[index - 1].kind {
                let span = row[index - 1].span.start..token.span.end;
                pieces.push(Err(Fault::at(span, "a cell is empty. Type 0 if that is what it means.")));
            }
            (start, before_bar) = (index + 1, if is_bar { Some(pieces.len()) } else { before_bar });
        } else if depth == 0 && token.follows_space && last.is_some_and(ends_value) {
            let sign = next.filter(|_| token.is_any("+-"));
            let starts_entry = match sign {
                Some(next) => !next.follows_space,
                // Where cells are marked off, `1 1/2` is a spreadsheet's mixed number and `2 \pi` a product.
                None if is_marked
                    && (mixed_number(&row[start..(index + 3).min(row.len())]).is_some() || !token.is_number()) =>
                {
                    false
                }
                None => token.is_number() || token.is('(') || token.word().is_some(),
            };
            if let Some(next) = sign.filter(|_| !is_marked) {
                let signs = if starts_entry { &mut findings.starting_signs } else { &mut findings.joining_signs };
                signs.push(token.span.start..next.span.start);
            }
            if starts_entry {
                pieces.push(Ok(&row[start..index]));
                start = index;
            }
        }
        depth += token.nesting();
    }
    pieces.extend((start < row.len()).then(|| Ok(&row[start..])));
    (pieces, before_bar)
}

fn ends_value(token: &Token) -> bool {
    !token.is_any("+-*/^:") && token.word().and_then(words::function).is_none()
}

fn mixed_number(piece: &[Token]) -> Option<Expression> {
    let (is_negative, piece) =
        piece.split_first().filter(|(sign, _)| sign.is('-')).map_or((false, piece), |(_, rest)| (true, rest));
    let [whole, top, line, bottom] = piece else { return None };
    let [whole, top, bottom] = [whole.count()?, top.count()?, bottom.count()?];
    let value = (line.is('/') && top < bottom).then(|| Exact::from(whole) + Exact::from(top) / Exact::from(bottom))?;
    Some(Expression::number(if is_negative { -value } else { value }))
}

/// One cell, or several from a range such as `1:6`.
fn add_cells(cells: &mut Vec<Cell>, piece: &[Token], findings: &mut Findings) -> Result<(), Fault> {
    let span = tokens::span(piece);
    if piece.iter().any(|token| token.is('…')) {
        return Err(Fault::at(span, "the printout leaves entries out. Print the whole matrix, and paste that."));
    }
    if matches!(piece, [open, number, _] if open.is('(') && number.is_number()) {
        return Err(Fault::at(
            span,
            format!(
                "{} may be an accountant’s negative. Give it a minus sign, or drop the brackets.",
                tokens::quote(piece)
            ),
        ));
    }
    if let [first, colon, last] = piece
        && let Some((first, last)) = first.count().zip(last.count())
        && colon.is(':')
        && (first..first.saturating_add(MOST_FROM_RANGES - findings.from_ranges)).contains(&last)
    {
        findings.from_ranges += last - first + 1;
        cells.extend(
            (first..=last).map(|value| Cell { expression: Expression::Number(value.into()), span: span.clone() }),
        );
        return Ok(());
    }
    let expression = mixed_number(piece).map_or_else(|| parser::parse(piece, LetterE::Exponential), Ok)?;
    cells.push(Cell { expression, span });
    Ok(())
}

pub fn scale(grid: &mut Grid, factor: &Expression) {
    for cell in grid.rows.iter_mut().flatten() {
        cell.expression = Expression::tidy(Operator::Multiply, factor.clone(), cell.expression.clone());
    }
}

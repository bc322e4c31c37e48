//! Matrices without brackets: spreadsheet cells, and the printouts of MATLAB, Julia, R, pandas and SymPy.

use super::{Findings, Grid, cells};
use crate::math::expression::Expression;
use crate::notation::fault::Fault;
use crate::notation::tokens::{self, Kind, Token};
use crate::notation::words;

/// Without those that are blank, or only a rule.
fn lines(tokens: &[Token]) -> impl Iterator<Item = &[Token]> {
    tokens
        .split(|token| token.is('\n'))
        .map(|line| tokens::trimmed(line, ",;\t"))
        .filter(|line| !line.iter().all(|token| token.is_any("-+|:─")))
}

/// Whether it is a table saved with semicolons between its cells, not MATLAB's between rows.
pub fn has_semicolon_cells(tokens: &[Token]) -> bool {
    let is_spaced = |pair: &[Token]| pair[0].is_number() && pair[1].follows_space && !pair[1].is(';');
    let mut numeric = lines(tokens).filter(|line| !is_text(line)).peekable();
    lines(tokens).nth(1).is_some()
        && numeric.peek().is_some()
        && numeric.all(|line| line.iter().any(|token| token.is(';')) && !line.windows(2).any(is_spaced))
        && tokens.iter().all(|token| !token.is_any("[{"))
}

/// R's `[,1]` or `[1,]`.
pub fn is_r_label(tokens: &[Token]) -> bool {
    matches!(tokens, [open, first, second, close, ..] if open.is('[') && close.is(']') && first.is(',') != second.is(',') && (first.is_number() || second.is_number()))
}

fn is_prose(token: &Token) -> bool {
    token.word().is_some_and(|word| word.chars().count() > 1 && !words::is_reserved(word))
}

fn has_only_words(line: &[Token]) -> bool {
    line.iter().all(|token| token.word().is_some_and(|word| !words::is_reserved(word)) || token.is_any(",;\t|\""))
}

/// A title or a header.
fn is_text(line: &[Token]) -> bool {
    let numbers = line.iter().filter(|token| token.is_number()).count();
    has_only_words(line) || line.last().is_some_and(|last| last.is(':')) || (is_prose(&line[0]) && numbers <= 1)
}

/// Longer words with only spaces between them are more likely a title.
fn is_header(line: &[Token]) -> bool {
    let is_letter = |word: &str| words::stem_and_index(word).0.chars().count() == 1;
    has_only_words(line)
        && (line.iter().any(|token| token.is_any(",;\t")) || line.iter().filter_map(Token::word).all(is_letter))
}

/// Wide printouts come in blocks of columns.
#[derive(Default)]
struct Printout {
    earlier: Option<Grid>,
    block: Grid,
    factor: Option<Expression>,
    names: Vec<String>,
    /// The line that the names are from, quoted.
    header: Option<String>,
    /// Whether that line leaves room for a column before its first name.
    is_indented: bool,
}

impl Printout {
    fn end_block(&mut self) -> Result<(), Fault> {
        let block = std::mem::take(&mut self.block);
        self.earlier = match (self.earlier.take(), block.rows.is_empty()) {
            (earlier, true) => earlier,
            (None, false) => Some(block),
            (Some(earlier), false) => Some(Grid { after_bar: None, ..earlier.beside(block)? }),
        };
        Ok(())
    }

    fn finish(mut self, findings: &mut Findings) -> Result<Option<Grid>, Fault> {
        self.end_block()?;
        let Some(mut grid) = self.earlier else { return Ok(None) };
        // The rows of a data frame are numbered, under no heading.
        let index = |row: usize| grid.rows[row][0].expression.as_number();
        let is_numbered =
            [0, 1].into_iter().any(|first| (0..grid.rows.len()).all(|row| index(row) == Some((first + row).into())));
        if self.is_indented
            && is_numbered
            && grid.rows.len() > 1
            && self.names.len() > 1
            && self.names.len() + 1 == grid.width()
        {
            grid.rows.iter_mut().for_each(|row| drop(row.remove(0)));
        }
        findings
            .skipped
            .extend(self.header.filter(|_| !(self.names.len()..self.names.len() + 2).contains(&grid.width())));
        self.factor.iter().for_each(|factor| cells::scale(&mut grid, factor));
        Ok(Some(Grid { names: self.names, ..grid }))
    }
}

pub fn read(tokens: &[Token], findings: &mut Findings) -> Result<Vec<Grid>, Fault> {
    let (mut grids, mut printout, has_cells) = (Vec::new(), Printout::default(), has_semicolon_cells(tokens));
    let is_labelled = |line: &[Token]| {
        is_prose(&line[0]) && line.get(1).is_some_and(|next| next.follows_space || next.is_any(",;\t:"))
    };
    let has_labels = lines(tokens).filter(|line| !is_text(line)).all(is_labelled) && lines(tokens).nth(1).is_some();
    for line in lines(tokens) {
        let is_before_rows = printout.block.rows.is_empty();
        match line {
            [name, equals] if name.word().is_some() && equals.is('=') => {
                grids.extend(std::mem::take(&mut printout).finish(findings)?)
            }
            [first, ..] if first.is_among("column columns") && line[1..].iter().any(Token::is_number) => {
                printout.end_block()?
            }
            [_, comma, ..] if is_r_label(line) && comma.is(',') => printout.end_block()?,
            [Token { kind: Kind::Number(factor), .. }, times] if is_before_rows && times.is('*') => {
                printout.factor = Some(Expression::Number(factor.clone()));
            }
            _ if is_before_rows && is_text(line) => {
                // Only the last line before the rows can be their header, and then it is no loss.
                findings.skipped.extend(printout.header.take());
                printout.names =
                    line.iter().filter_map(Token::word).filter(|_| is_header(line)).map(str::to_owned).collect();
                (printout.header, printout.is_indented) = (Some(tokens::quote(line)), line[0].column > 1);
            }
            _ => {
                let label = if is_r_label(line) {
                    4
                } else if has_labels {
                    1 + usize::from(line[1..].first().is_some_and(|next| next.is(':')))
                } else {
                    0
                };
                let entries: Vec<Token> = line[label..].iter().filter(|token| !token.is('"')).cloned().collect();
                for row in tokens::split_outside(&entries, &|token| token.is(';') && !has_cells) {
                    cells::add_row(&mut printout.block, row, findings)?;
                }
            }
        }
    }
    grids.extend(printout.finish(findings)?);
    Ok(grids)
}

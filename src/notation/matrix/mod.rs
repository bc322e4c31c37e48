//! Reads matrices as programs, calculators, spreadsheets and books write them.

mod bare;
mod cells;
mod literal;
pub mod numeric;
mod r_calls;

use super::doubt::{self, Change, Commonly, Doubt, LONGEST_DOUBTED};
use super::fault::{Fault, Span};
use super::prose;
use super::tokens::{self, Token};
use crate::math::expression::Expression;

#[derive(Clone)]
pub struct Cell {
    pub expression: Expression,
    pub span: Span,
}

/// One matrix of the text.
#[derive(Clone, Default)]
pub struct Grid {
    pub rows: Vec<Vec<Cell>>,
    /// How many columns stand after a vertical bar.
    pub after_bar: Option<usize>,
    /// From a header row.
    pub names: Vec<String>,
}

/// What turned up beside the entries.
#[derive(Default)]
pub struct Findings {
    /// Lines that hold no matrix, quoted.
    pub skipped: Vec<String>,
    /// Signs between two values that were taken to start an entry, and those taken to join one: each with the gap after it.
    starting_signs: Vec<Span>,
    joining_signs: Vec<Span>,
    /// How many cells ranges such as `1:6` have made.
    from_ranges: usize,
}

impl Grid {
    pub fn of(rows: Vec<Vec<Cell>>) -> Self {
        Self { rows, ..Self::default() }
    }

    pub fn width(&self) -> usize {
        self.rows.first().map_or(0, Vec::len)
    }

    fn check(&self) -> Result<(), Fault> {
        if self.width() == 0 {
            return Err("The matrix is empty.".into());
        }
        let Some(index) = self.rows.iter().position(|row| row.len() != self.width()) else { return Ok(()) };
        let row = &self.rows[index];
        let message =
            format!("Row {} has {}, but row 1 has {}.", index + 1, prose::count(row.len(), "number"), self.width());
        Err(Fault {
            span: row.first().zip(row.last()).map(|(first, last)| first.span.start..last.span.end),
            ..message.into()
        })
    }

    fn transposed(self) -> Result<Self, Fault> {
        self.check()?;
        Ok(Self::of(
            (0..self.width()).map(|column| self.rows.iter().map(|row| row[column].clone()).collect()).collect(),
        ))
    }

    /// The same entries, read row by row, in rows of this width.
    fn reshaped(self, height: usize, width: usize) -> Result<Self, Fault> {
        let cells = self.rows.concat();
        if cells.is_empty() || height.checked_mul(width) != Some(cells.len()) {
            return Err(
                format!("{} cannot fill {height} × {width} places.", prose::count(cells.len(), "number")).into()
            );
        }
        Ok(Self::of(cells.chunks(width).map(<[Cell]>::to_vec).collect()))
    }

    /// With the columns of `other` after its own.
    pub fn beside(mut self, other: Self) -> Result<Self, Fault> {
        self.check().and(other.check())?;
        if self.rows.len() != other.rows.len() {
            let heights = [&self, &other].map(|grid| prose::count(grid.rows.len(), "row"));
            let message = format!("One matrix has {}, and the one beside it has {}.", heights[0], heights[1]);
            return Err(Fault::at(
                other.rows[0][0].span.start..other.rows.concat().pop().map_or(0, |last| last.span.end),
                message,
            ));
        }
        self.after_bar = Some(other.width());
        self.rows.iter_mut().zip(other.rows).for_each(|(row, more)| row.extend(more));
        Ok(self)
    }

    /// A row as a column; anything else as it is.
    pub fn upright(self) -> Result<Self, Fault> {
        if self.rows.len() == 1 { self.transposed() } else { Ok(self) }
    }
}

/// Whether the text holds matrices rather than equations: whether each `=` only gives a name or an option.
pub fn is_matrix(tokens: &[Token]) -> bool {
    let has_literal = literal::is_in(tokens);
    let mut depth = 0;
    let is_harmless = |(index, token): (usize, &Token)| {
        depth += token.nesting();
        if !token.is('=') {
            return true;
        }
        let (before, after) = (&tokens[..index], &tokens[index + 1..]);
        match before {
            [.., name] if depth > 0 => name.is_among(literal::OPTIONS),
            [.., last] if last.nesting() < 0 => literal::starts(tokens::trimmed(after, "\n\t"), 0),
            [.., gap, _] if !gap.is_any("\n;,>") && !gap.is_among("print") => false,
            [.., name] => name.word().is_some() && (has_literal || after.first().is_some_and(|next| next.is('\n'))),
            [] => false,
        }
    };
    let is_sum =
        |pair: &[Token]| pair[0].word().is_some_and(|word| word.chars().count() == 1) && pair[1].is_any("+<>≤≥≠");
    let is_solved_for_letters = tokens.iter().any(|token| token.is_among("solve linsolve"))
        && tokens.windows(2).any(|pair| pair[0].is_among("x y z x1 x2") && pair[1].is_any("+-"));
    tokens.iter().enumerate().all(is_harmless)
        && !is_solved_for_letters
        && (has_literal || (tokens.iter().any(Token::is_number) && !tokens.windows(2).any(is_sum)))
}

/// Every matrix in the text, each with rows of equal length. `tokens` are those of the text.
pub fn read(text: &str, tokens: &[Token]) -> Result<(Vec<Grid>, Vec<Doubt>), Fault> {
    let are_apart = |pair: &[Token]| {
        pair[0].is_number() && (pair[1].is('\t') || (pair[1].follows_space && (pair[1].is_number() || pair[1].is('-'))))
    };
    let commonly = if tokens.windows(2).any(are_apart) || bare::has_semicolon_cells(tokens) {
        Commonly::InNumbersIfAll
    } else {
        Commonly::Separating
    };
    let read_as = |respelt: &str| {
        if respelt == text { read_with_signs(text, tokens) } else { read_with_signs(respelt, &tokens::read(respelt)?) }
    };
    let ((grids, mut doubts), comma) = doubt::read_with_commas(text, commonly, &read_as)?;
    doubts.extend(comma);
    Ok((grids, doubts))
}

fn read_plainly(tokens: &[Token], findings: &mut Findings) -> Result<Vec<Grid>, Fault> {
    let grids = if literal::is_in(tokens) { literal::read(tokens, findings) } else { bare::read(tokens, findings) }?;
    grids.first().unwrap_or(&Grid::default()).check()?;
    grids.iter().try_for_each(Grid::check).map(|()| grids)
}

/// As in MATLAB, `1 -2` is two entries and `1 - 2` is one; but the second is also how a PDF gives up the first.
fn read_with_signs(text: &str, tokens: &[Token]) -> Result<(Vec<Grid>, Vec<Doubt>), Fault> {
    let mut findings = Findings::default();
    let reading = read_plainly(tokens, &mut findings);
    let other = |gaps: &[Span], filling: &str| {
        let first = gaps.first().filter(|_| text.len() <= LONGEST_DOUBTED)?;
        let respelt = doubt::respell(text, gaps.iter().map(|gap| (gap.start + 1..gap.end, filling)));
        let grids = read_plainly(&tokens::read(&respelt).ok()?, &mut Findings::default()).ok()?;
        let words = text.chars().take(first.start).collect::<String>();
        let before = words.trim_end().chars().rev().take_while(|last| last.is_alphanumeric() || *last == '.').count();
        let after = text.chars().skip(first.end).take_while(|next| next.is_alphanumeric() || *next == '.').count();
        Some((grids, respelt, doubt::excerpt(text, words.trim_end().chars().count() - before..first.end + after)))
    };
    let (grids, doubt) = match (reading, other(&findings.joining_signs, "")) {
        (Err(fault), None) => return Err(fault),
        (Err(_), Some((grids, _, example))) => (grids, Some(Doubt::note(format!("{example} is read as two entries.")))),
        (Ok(grids), Some((_, split, example))) => {
            (grids, Some(Doubt::new(format!("{example} is read as one entry."), "Read it as two", Change::Text(split))))
        }
        (Ok(grids), None) => {
            let doubt = |(_, joined, example)| {
                Doubt::new(format!("{example} is read as two entries."), "Read it as one", Change::Text(joined))
            };
            // Rows in brackets of their own are a printout, which holds no sums.
            (grids, other(&findings.starting_signs, " ").filter(|_| !text.contains("[[")).map(doubt))
        }
    };
    Ok((grids, doubt.into_iter().chain(skipped(&findings.skipped)).collect()))
}

pub fn skipped(lines: &[String]) -> Option<Doubt> {
    (!lines.is_empty()).then(|| Doubt::note(format!("Left out: {}.", prose::list_up_to(lines, 3))))
}

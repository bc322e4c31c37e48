//! Cuts a student's working into blocks, and writes new ones.

use super::LARGEST;
use crate::math::system::Solutions;
use crate::notation::fault::{Fault, Span};
use crate::notation::{characters, doubt, operation, prose};

const MOST_STAGES: usize = 60;
const MOST_LINES: usize = 1_500;
const MOST_CHARACTERS: usize = 50_000;
const ARROWS: [&str; 13] = [
    "\\Longrightarrow",
    "\\longrightarrow",
    "\\Rightarrow",
    "\\rightarrow",
    "\\sim",
    "\\to",
    "-->",
    "->",
    "=>",
    "→",
    "⇒",
    "~",
    "∼",
];

/// One stage as it was typed.
#[derive(Clone, Debug, PartialEq)]
pub struct Block {
    pub text: String,
    pub span: Span,
}

impl Block {
    /// Places a fault in the whole working.
    pub fn place(&self, index: usize, fault: Fault) -> Fault {
        let span = fault
            .span
            .clone()
            .map_or(self.span.clone(), |span| self.span.start + span.start..self.span.start + span.end);
        let mend = fault.mend.clone().filter(|mend| !matches!(mend.change, doubt::Change::Text(_)));
        Fault { span: Some(span), mend, ..fault }.within(&format!("Matrix {}", index + 1))
    }
}

/// Stages end at a blank line, an arrow, a row operation written between them, or their own closing bracket.
pub fn blocks(text: &str) -> Result<Vec<Block>, Fault> {
    if text.chars().count() > MOST_CHARACTERS || text.lines().count() > MOST_LINES {
        return Err(format!(
            "The working is too long: the limit is {} and {}.",
            prose::count(MOST_CHARACTERS, "character"),
            prose::count(MOST_LINES, "line")
        )
        .into());
    }
    let mut ranges: Vec<std::ops::Range<usize>> = Vec::new();
    let (mut is_open, mut offset) = (false, 0);
    for line in text.split_inclusive('\n') {
        // SymPy's printouts have lines of nothing but pieces of bracket; those do not end a stage.
        let is_break = line.trim().is_empty() || is_annotation(line);
        let mut rest = if is_break { "" } else { line };
        is_open &= !is_break;
        while !rest.is_empty() && ranges.len() <= 4 * MOST_STAGES {
            let (length, arrow) = next_arrow(rest).unwrap_or((rest.len(), 0));
            let start = offset + line.len() - rest.len();
            match ranges.last_mut().filter(|_| is_open) {
                Some(last) => last.end = start + length,
                None => ranges.push(start..start + length),
            }
            is_open = arrow == 0 && !ranges.last().is_some_and(|last| is_closed(&text[last.clone()]));
            rest = &rest[length + arrow..];
        }
        offset += line.len();
    }
    let block = |range: std::ops::Range<usize>| {
        let (inner, start) = (text[range.clone()].trim(), range.end - text[range].trim_start().len());
        let start = text[..start].chars().count();
        Block { text: inner.to_owned(), span: start..start + inner.chars().count() }
    };
    let has_content = |range: &std::ops::Range<usize>| {
        text[range.clone()].contains(|next: char| next.is_ascii_digit())
            || claim(&text[range.clone()]).is_some()
            || text[range.clone()].trim_end().trim_end_matches('=').contains('=')
    };
    let (is_cut, too_many) =
        (ranges.len() > 4 * MOST_STAGES, format!("The working is too long: the limit is {MOST_STAGES} matrices."));
    ranges.retain(|range| {
        has_content(range) && !is_annotation(&text[range.clone()]) && !is_heading(&text[range.clone()])
    });
    match ranges.len() {
        _ if is_cut => Err(too_many.into()),
        0 => Err("There is no working yet. Start with the problem, as a matrix or as equations.".into()),
        1..=MOST_STAGES => Ok(ranges.into_iter().map(block).collect()),
        _ => Err(too_many.into()),
    }
}

/// Where it starts, and how long it is with any label.
fn next_arrow(text: &str) -> Option<(usize, usize)> {
    let labelled = text.find("\\xrightarrow").and_then(|start| {
        let mut depth = 0;
        let closes = |(_, next): &(usize, char)| {
            depth += i32::from(*next == '{') - i32::from(*next == '}');
            *next == '}' && depth == 0
        };
        Some((start, text[start..].char_indices().find(closes)?.0 + 1))
    });
    let plain = ARROWS.iter().filter_map(|arrow| Some((text.find(arrow)?, arrow.len())));
    plain.chain(labelled).min_by_key(|(start, _)| *start)
}

fn is_annotation(text: &str) -> bool {
    let names_row =
        |part: &str| part.trim_start_matches(|next: char| !next.is_alphabetic()).to_lowercase().starts_with(['r', 's']);
    let mut parts = text
        .split([',', ';', '\n'])
        .map(|part| part.trim().trim_end_matches(':'))
        .filter(|part| !part.is_empty())
        .peekable();
    parts.peek().is_some() && parts.all(|part| names_row(part) && operation::read(part, LARGEST, true).is_ok())
}

/// Such as “Step 2”.
fn is_heading(text: &str) -> bool {
    let first = text.trim_start().split(|next: char| !next.is_alphabetic()).next().unwrap_or_default().to_lowercase();
    characters::is_among(&first, "step stage matrix problem exercise") && !text.trim().contains(['\n', '[', '(', '='])
}

/// Whether it is a whole matrix of several rows in its own brackets.
fn is_closed(text: &str) -> bool {
    let text = text.trim_end().trim_end_matches([';', ',']);
    let has_rows =
        || text.contains(';') || text.contains("[[") || (text.matches('[').count() == 1 && text.contains('\n'));
    text.ends_with(']') && text.matches('[').count() == text.matches(']').count() && has_rows() && !text.contains('=')
}

pub fn claim(text: &str) -> Option<Solutions> {
    let text = Some(text.to_lowercase()).filter(|text| !text.contains(['=', '[']))?;
    let says = |phrases: &[&str]| phrases.iter().any(|phrase| text.contains(phrase));
    says(&["no solution", "inconsistent", "∅"])
        .then_some(Solutions::None)
        .or(says(&["infinite", "many solutions"]).then_some(Solutions::Many))
}

/// A matrix's text without the blank lines that would end it.
pub fn as_block(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

/// A matrix as a block of the working, a row to a line. `has_bar` sets off the last column.
pub fn written(rows: &[Vec<String>], has_bar: bool) -> String {
    let line = |cells: &Vec<String>| {
        let mut cells: Vec<String> = cells.iter().map(|cell| cell.replace(' ', "")).collect();
        if has_bar {
            cells.insert(cells.len() - 1, "|".to_owned());
        }
        cells.join(" ")
    };
    format!("[{}]", rows.iter().map(line).collect::<Vec<_>>().join("\n "))
}

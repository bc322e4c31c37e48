//! A student's working: the problem, then matrices or equations, then perhaps an answer.

use super::equations::{self, Equations, Options, Read};
use super::fault::{Fault, Span};
use super::{characters, doubt, operation, prose};
use crate::math::arithmetic::Arithmetic;
use crate::math::echelon::Echelon;
use crate::math::elimination::check::Stage;
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};
use crate::notation::entry::Entry;

/// In equations, and in columns.
pub const LARGEST: usize = 16;
const MOST_STAGES: usize = 60;
const MOST_CHARACTERS: usize = 50_000;
/// In the units of `System::effort`, for the whole chain.
const MOST_EFFORT: f64 = 100_000.0;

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

#[derive(Clone, Debug, PartialEq)]
pub struct Later {
    pub block: Block,
    pub stage: Stage,
    /// What was read, unless it was words.
    pub equations: Option<Equations>,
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
    if text.chars().count() > MOST_CHARACTERS {
        return Err(
            format!("The working is too long: the limit is {}.", prose::count(MOST_CHARACTERS, "character")).into()
        );
    }
    let mut ranges: Vec<std::ops::Range<usize>> = Vec::new();
    let (mut is_open, mut offset) = (false, 0);
    for line in text.split_inclusive('\n') {
        // SymPy's printouts have lines of nothing but pieces of bracket; those do not end a stage.
        let is_break = line.trim().is_empty() || is_annotation(line);
        let mut rest = if is_break { "" } else { line };
        is_open &= !is_break;
        while !rest.is_empty() {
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
            || says_no_solution(&text[range.clone()])
            || text[range.clone()].trim_end().trim_end_matches('=').contains('=')
    };
    ranges.retain(|range| {
        has_content(range) && !is_annotation(&text[range.clone()]) && !is_heading(&text[range.clone()])
    });
    match ranges.len() {
        0 => Err("There is no working yet. Start with the problem, as a matrix or as equations.".into()),
        1..=MOST_STAGES => Ok(ranges.into_iter().map(block).collect()),
        _ => Err(format!("The working is too long: the limit is {MOST_STAGES} matrices.").into()),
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
    let has_rows = text.contains(';') || text.contains("[[") || (text.matches('[').count() == 1 && text.contains('\n'));
    text.ends_with(']') && text.matches('[').count() == text.matches(']').count() && has_rows && !text.contains('=')
}

fn says_no_solution(text: &str) -> bool {
    let text = text.to_lowercase();
    !text.contains(['=', '[']) && ["no solution", "inconsistent", "∅"].iter().any(|words| text.contains(words))
}

/// The stages after the problem, with their columns in the order of its unknowns. `at` is the parameter's value.
pub fn later(blocks: &[Block], problem: &Equations, at: &Entry) -> Result<Vec<Later>, Fault> {
    let (mut stages, mut effort) = (Vec::new(), 0.0);
    for (index, block) in blocks.iter().enumerate().skip(1) {
        let (stage, equations) = stage(&block.text, problem, at).map_err(|fault| block.place(index, fault))?;
        for Equations { system, .. } in equations.iter().chain([problem]) {
            effort += system.effort();
            if system.equations().max(system.unknowns()) > LARGEST || effort > MOST_EFFORT {
                return Err(block.place(index, format!("This is too large to check: the limit is {LARGEST} rows and {LARGEST} unknowns, in numbers of ordinary length.").into()));
            }
        }
        stages.push(Later { block: block.clone(), stage, equations });
    }
    Ok(stages)
}

fn stage(text: &str, problem: &Equations, at: &Entry) -> Result<(Stage, Option<Equations>), Fault> {
    if says_no_solution(text) {
        return Ok((Stage::NoSolution, None));
    }
    // (x, y) = (1, 2) is read from its right side.
    let text = match text.split_once('=') {
        Some((names, values)) if names.trim_end().ends_with(')') && names.contains(',') && !values.contains('=') => {
            &format!("{}{values}", " ".repeat(names.chars().count() + 1))
        }
        _ => text,
    };
    let options = Options { parameter: problem.parameter.as_deref(), is_plain: problem.is_plain };
    let Read { mut equations, .. } = equations::read(text, options)?;
    equations.set_parameter(at);
    let (rows, count) = (equations.system.augmented(), problem.unknowns.len());
    if !equations::is_matrix(text) {
        return Ok((from_equations(&equations, problem), Some(equations)));
    }
    let written = matrix::only_columns(&rows, 0..equations.unknowns.len() + usize::from(!equations.is_plain)).concat();
    let is_answer = !problem.is_plain && written.len() == count && (rows.len() == 1 || rows.len() == count);
    let stage = if is_answer { Stage::Answer(written) } else { Stage::Matrix(rows) };
    Ok((stage, Some(equations)))
}

/// Letters that the problem lacks, as in `x = 1 − 2t, y = t`, may take any value, and so are eliminated.
fn from_equations(equations: &Equations, problem: &Equations) -> Stage {
    let place = |name: &String| equations.unknowns.iter().position(|known| known.eq_ignore_ascii_case(name));
    let own: Vec<Option<usize>> = problem.unknowns.iter().map(place).chain([Some(equations.unknowns.len())]).collect();
    let extra: Vec<Option<usize>> =
        (0..equations.unknowns.len()).map(Some).filter(|column| !own.contains(column)).collect();
    let pick = |row: &Vec<Exact>| {
        extra.iter().chain(&own).map(|column| column.map_or(Exact::ZERO, |column| row[column].clone())).collect()
    };
    let rows: Rows = equations.system.augmented().iter().map(pick).collect();
    if !extra.is_empty() {
        let mut reduced = Echelon::of(&rows, equations.system.arithmetic).rows();
        reduced.retain(|row| exact::is_zero_vector(&row[..extra.len()]));
        reduced.resize(reduced.len().max(1), vec![Exact::ZERO; extra.len() + own.len()]);
        return Stage::Matrix(matrix::only_columns(&reduced, extra.len()..extra.len() + own.len()));
    }
    let count = problem.unknowns.len();
    let value = |column: usize| {
        let is_solved = |row: &&Vec<Exact>| {
            (0..count).all(|other| if other == column { row[other].is_one() } else { row[other].is_zero() })
        };
        rows.iter().find(is_solved).map(|row| row[count].clone())
    };
    let point: Option<Vec<Exact>> = (0..count).map(value).collect();
    point.filter(|_| rows.len() == count).map_or_else(|| Stage::Matrix(rows.clone()), Stage::Answer)
}

/// A matrix's text without the blank lines that would end it.
pub fn as_block(text: &str) -> String {
    text.lines().filter(|line| !line.trim().is_empty()).collect::<Vec<_>>().join("\n")
}

/// The working with another problem in place of its first block.
pub fn with_problem(text: &str, first: &Block, problem: &str) -> String {
    doubt::respell(text, [(first.span.clone(), as_block(problem).as_str())])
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

/// Approximate as soon as any stage is.
pub fn arithmetic(problem: &Equations, later: &[Later]) -> Arithmetic {
    let mut all = later.iter().filter_map(|later| later.equations.as_ref()).chain([problem]);
    if all.any(|equations| equations.system.arithmetic != Arithmetic::Exact) {
        Arithmetic::Approximate
    } else {
        Arithmetic::Exact
    }
}

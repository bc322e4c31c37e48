//! A student's working: the problem, then matrices or equations, then perhaps an answer.

mod blocks;

pub use blocks::{Block, as_block, blocks, written};

use super::entry::Entry;
use super::equations::{self, Equations, Options, Read};
use super::fault::Fault;
use super::prose;
use crate::math::arithmetic::Arithmetic;
use crate::math::echelon::Echelon;
use crate::math::elimination::check::{self, Stage};
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};

/// In equations, and in unknowns.
pub const LARGEST: usize = 16;
/// In the units of `System::effort`, for the whole chain.
const MOST_EFFORT: f64 = 100_000.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Later {
    pub block: Block,
    pub stage: Stage,
    /// What was read, unless it was words.
    pub equations: Option<Equations>,
    /// How any comma in it was taken.
    pub notes: Vec<String>,
    pub is_matrix: bool,
}

/// The stages after the problem, with their columns in the order of its unknowns. `at` is the parameter's value.
pub fn later(blocks: &[Block], problem: &Equations, at: &Entry) -> Result<Vec<Later>, Fault> {
    let mut effort = 0.0;
    let mut admit = |Equations { system, .. }: &Equations| {
        effort += system.effort();
        let message = format!(
            "This is too large to check: the limit is {LARGEST} rows and {LARGEST} unknowns, in numbers of ordinary length."
        );
        if system.equations().max(system.unknowns()) > LARGEST || effort > MOST_EFFORT {
            Err(Fault::from(message))
        } else {
            Ok(())
        }
    };
    if blocks.len() < 2 {
        return Ok(Vec::new());
    }
    admit(problem).map_err(|fault| blocks[0].place(0, fault))?;
    let rank = problem.system.solve().augmented_rank();
    let mut read = |block: &Block| {
        if let Some(claim) = blocks::claim(&block.text) {
            return Ok(Later {
                block: block.clone(),
                stage: Stage::Claim(claim),
                equations: None,
                notes: Vec::new(),
                is_matrix: false,
            });
        }
        let text = without_asides(&block.text);
        let options = Options { parameter: problem.parameter.as_deref(), is_plain: problem.is_plain };
        let Read { mut equations, doubts } = equations::read(&text, options)?;
        equations.set_parameter(at);
        admit(&equations)?;
        let is_matrix = equations::is_matrix(&text);
        let stage =
            if is_matrix { from_matrix(&equations, problem) } else { from_equations(&equations, problem, rank)? };
        let notes = doubts
            .into_iter()
            .map(|doubt| doubt.taken)
            .filter(|taken| taken.starts_with('“') && taken.contains(','))
            .collect();
        Ok(Later { block: block.clone(), stage, equations: Some(equations), notes, is_matrix })
    };
    blocks
        .iter()
        .enumerate()
        .skip(1)
        .map(|(index, block)| read(block).map_err(|fault| block.place(index, fault)))
        .collect()
}

/// Blanks out the names in `(x, y) = (1, 2)`, and remarks such as `y free`, so that the rest keeps its place.
fn without_asides(text: &str) -> String {
    let blank = |part: &str| part.replace(|character| character != '\n', " ");
    if let Some((names, values)) = text.split_once('=')
        && names.trim_end().ends_with(')')
        && names.contains(',')
        && !values.contains('=')
    {
        return format!("{} {values}", blank(names));
    }
    let is_remark = |part: &str| {
        !part.contains('=') && ["free", "any", "arbitrary", "real", "∈", "\\in"].iter().any(|word| part.contains(word))
    };
    text.split_inclusive([',', ';', '\n'])
        .map(|part| if is_remark(part) { blank(part) } else { part.to_owned() })
        .collect()
}

/// One row or column with an entry for each unknown is an answer.
fn from_matrix(read: &Equations, problem: &Equations) -> Stage {
    let (rows, count) = (read.system.augmented(), problem.unknowns.len());
    let written = matrix::only_columns(&rows, 0..read.unknowns.len() + usize::from(!read.is_plain)).concat();
    let is_answer = !problem.is_plain && written.len() == count && (rows.len() == 1 || rows.len() == count);
    if is_answer { Stage::Answer(written) } else { Stage::Matrix(rows) }
}

/// The column of `read` for each of the problem's unknowns. A matrix's unknowns have no names of their own, so x₂ is y.
fn matching_columns(read: &Equations, problem: &Equations) -> Result<Vec<Option<usize>>, Fault> {
    let count = problem.unknowns.len();
    let columns = |name: &dyn Fn(usize) -> Option<String>| {
        let place = |index: usize| {
            name(index).and_then(|name| read.unknowns.iter().position(|known| known.eq_ignore_ascii_case(&name)))
        };
        Some((0..count).map(place).collect::<Vec<_>>()).filter(|columns| columns.iter().any(Option::is_some))
    };
    let by_name = columns(&|index| Some(problem.unknowns[index].clone()));
    let by_habit = || {
        columns(&|index| Some(format!("x{}", index + 1)))
            .or_else(|| columns(&|index| "xyzw".get(index..=index).map(str::to_owned)))
    };
    let in_order = || columns(&|index| read.unknowns.get(index).cloned()).filter(|_| read.unknowns.len() == count);
    by_name
        .or_else(by_habit)
        .or_else(in_order)
        .ok_or_else(|| format!("It has none of the problem’s unknowns, {}.", prose::list(&problem.unknowns)).into())
}

/// Letters that the problem lacks, as in `x = 1 − 2t, y = t`, may take any value, and so are eliminated.
fn from_equations(read: &Equations, problem: &Equations, rank: usize) -> Result<Stage, Fault> {
    let mut own = matching_columns(read, problem)?;
    own.push(Some(read.unknowns.len()));
    let extra: Vec<Option<usize>> = (0..read.unknowns.len()).map(Some).filter(|column| !own.contains(column)).collect();
    let pick = |row: &Vec<Exact>| {
        extra.iter().chain(&own).map(|column| column.map_or(Exact::ZERO, |column| row[column].clone())).collect()
    };
    let rows: Rows = read.system.augmented().iter().map(pick).collect();
    if !extra.is_empty() {
        let mut reduced = Echelon::of(&rows, read.system.arithmetic).rows();
        reduced.retain(|row| exact::is_zero_vector(&row[..extra.len()]));
        reduced.resize(reduced.len().max(1), vec![Exact::ZERO; extra.len() + own.len()]);
        return Ok(Stage::Matrix(matrix::only_columns(&reduced, extra.len()..extra.len() + own.len())));
    }
    let value = |column: usize| rows.iter().find_map(|row| check::value_of(row, column)).cloned();
    Ok(match (0..problem.unknowns.len()).map(value).collect::<Option<Vec<Exact>>>() {
        Some(point) if point.len() == rows.len() => Stage::Answer(point),
        _ if rows.len() < rank => Stage::Part(rows),
        _ => Stage::Matrix(rows),
    })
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

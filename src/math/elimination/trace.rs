//! A run of row operations, kept so that the matrix at any step can be shown at once.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::operation::Operation;
use super::plan::{Eliminator, Method, Step};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};
use crate::math::system::System;

/// Entries too long to read are abridged, and only changed rows are kept, so thousands of steps stay small.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Trace {
    start: Rows,
    /// Each with the row that it wrote; a swap writes none.
    moves: Vec<(Operation, Packed)>,
}

/// A row that is unpacked when first shown. Unpacking every row that comes from the worker would hold up the page.
#[derive(Clone, Debug, Serialize, Deserialize)]
struct Packed {
    bytes: Vec<u8>,
    #[serde(skip)]
    entries: OnceCell<Vec<Exact>>,
}

impl PartialEq for Packed {
    fn eq(&self, other: &Self) -> bool {
        self.bytes == other.bytes
    }
}

impl Packed {
    fn new(entries: Vec<Exact>) -> Self {
        Self { bytes: postcard::to_allocvec(&entries).expect("numbers can be packed"), entries: OnceCell::new() }
    }

    fn entries(&self) -> &[Exact] {
        self.entries.get_or_init(|| postcard::from_bytes(&self.bytes).expect("it was packed here"))
    }
}

/// A row of the matrix at some step.
#[derive(Clone, Copy)]
pub struct Row<'a> {
    /// Its place at the start, before any swaps.
    pub origin: usize,
    pub entries: &'a [Exact],
}

impl Trace {
    pub fn new(start: Rows) -> Self {
        Self { start, moves: Vec::new() }
    }

    pub fn record(&mut self, operation: Operation, after: &[Vec<Exact>]) {
        let written = match &operation {
            Operation::Swap(..) => Vec::new(),
            Operation::Replace(mix) => after[mix.row].iter().cloned().map(exact::abridged).collect(),
        };
        self.moves.push((operation, Packed::new(written)));
    }

    pub fn length(&self) -> usize {
        self.moves.len()
    }

    pub fn operation(&self, index: usize) -> &Operation {
        &self.moves[index].0
    }

    pub fn after(&self, steps: usize) -> Vec<Row<'_>> {
        let mut rows: Vec<(usize, Option<&Packed>)> = (0..self.start.len()).map(|origin| (origin, None)).collect();
        for (operation, written) in self.moves.iter().take(steps) {
            match operation {
                Operation::Swap(first, second) => rows.swap(*first, *second),
                Operation::Replace(mix) => rows[mix.row].1 = Some(written),
            }
        }
        rows.into_iter()
            .map(|(origin, written)| Row { origin, entries: written.map_or(&self.start[origin], Packed::entries) })
            .collect()
    }
}

/// A method's whole run on `[A | b]`; for the inverse, on `[A | b | I]`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Run {
    pub trace: Trace,
    pub steps: Vec<Step>,
    pub pivots: Vec<[usize; 2]>,
    /// With every free unknown 0. `None` after a contradiction, or without back substitution.
    pub solution: Option<Vec<Exact>>,
}

impl Run {
    /// `solves` says whether back substitution follows.
    pub fn new(system: &System, method: Method, arithmetic: Arithmetic, solves: bool) -> Self {
        let rounded = |row: Vec<Exact>| row.into_iter().map(|entry| arithmetic.round(entry)).collect();
        let mut rows: Rows = system.augmented().into_iter().map(rounded).collect();
        if method == Method::Inverse {
            rows = matrix::beside(&rows, &matrix::identity(rows.len()));
        }
        let (mut trace, mut steps, unknowns) = (Trace::new(rows.clone()), Vec::new(), system.unknowns());
        let mut observe = |step: Step, after: &Rows| {
            trace.record(step.operation.clone(), after);
            steps.push(step);
        };
        let mut eliminator = Eliminator::forward(rows, unknowns, method, arithmetic, &mut observe);
        let solution = (solves && !eliminator.has_contradiction()).then(|| {
            eliminator.substitute_back();
            let mut solution = vec![Exact::ZERO; unknowns];
            eliminator
                .pivots
                .iter()
                .for_each(|&[row, column]| solution[column] = eliminator.rows[row][unknowns].clone());
            solution
        });
        let pivots = eliminator.pivots;
        Self { trace, steps, pivots, solution }
    }
}

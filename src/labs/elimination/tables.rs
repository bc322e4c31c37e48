//! The rows at some step, set out as a matrix and as equations.

use crate::math::elimination::trace::Row;
use crate::math::exact::{self, Exact};
use crate::notation::equations::Equations;
use crate::notation::formula::Formula;
use crate::notation::typeset::{self, Addend};
use crate::scene::paint::Ink;
use crate::scene::sheet::{self, Cell, Mark, Table};

/// More unknowns than this are not lined up in columns.
const MOST_ALIGNED: usize = 5;
const MOST_TERMS: usize = 12;

/// What to draw the eye to.
#[derive(Clone, Default)]
pub struct Focus {
    pub pivots: Vec<[usize; 2]>,
    /// The rows that have just changed, and then any others that must be in view.
    pub changed: Vec<usize>,
    pub used: Vec<usize>,
    pub column: Option<usize>,
    /// A wrong row, and the entry to blame if there is one.
    pub wrong: Option<(usize, Option<usize>)>,
}

impl Focus {
    fn rows(&self) -> Vec<usize> {
        self.used.iter().take(2).chain(&self.changed).copied().chain(self.wrong.map(|(row, _)| row)).collect()
    }

    fn mark(&self, row: usize, column: usize) -> Mark {
        match self.wrong {
            Some((wrong, entry)) if wrong == row && entry.is_none_or(|entry| entry == column) => Mark::Wrong,
            _ if self.pivots.contains(&[row, column]) => Mark::Pivot,
            _ if self.changed.contains(&row) => Mark::Changed,
            _ => Mark::None,
        }
    }
}

/// Rows that keep their places.
pub fn in_order(rows: &[Vec<Exact>]) -> Vec<Row<'_>> {
    rows.iter().enumerate().map(|(origin, entries)| Row { origin, entries }).collect()
}

/// The rows are those of `[A | b]` or `[A | b | I]`. b is left out where it is only a stand-in, and beside I.
pub fn matrix(rows: &[Row], equations: &Equations, focus: &Focus) -> Table {
    matrix_with(rows, equations, focus, &typeset::brief)
}

pub fn matrix_with(rows: &[Row], equations: &Equations, focus: &Focus, print: &dyn Fn(&Exact) -> Formula) -> Table {
    let (unknowns, width) = (equations.unknowns.len(), rows[0].entries.len());
    let hides_b = equations.is_plain || width > unknowns + 1;
    let bar = Some(unknowns);
    let cell = |row: usize, shown: usize| {
        let column = shown + usize::from(hides_b && shown >= unknowns);
        let Row { origin, entries } = rows[row];
        Cell { formula: print(&entries[column]), ink: Some(Ink::Row(origin)), mark: focus.mark(row, column) }
    };
    Table::around(
        [rows.len(), width - usize::from(hides_b)],
        [&focus.rows(), &Vec::from_iter(focus.column)],
        bar,
        &cell,
    )
}

/// One row as an equation, on one line.
pub fn equation(entries: &[Exact], unknowns: &[String]) -> Formula {
    let used: Vec<usize> = (0..unknowns.len()).filter(|&column| !entries[column].is_zero()).collect();
    let term = |column: usize| Addend::brief(&entries[column], Some(Formula::name(&unknowns[column])));
    typeset::shortened_sum(&used, if used.len() > MOST_TERMS { MOST_ALIGNED } else { MOST_TERMS }, &term)
        .equals(typeset::brief(&entries[unknowns.len()]))
}

/// The right side of `x = …`, for a row whose entry in `column` is 1.
pub fn solved_for(entries: &[Exact], column: usize, unknowns: &[String]) -> Formula {
    let others = (0..unknowns.len()).filter(|&other| other != column);
    let used: Vec<usize> =
        [unknowns.len()].into_iter().chain(others).filter(|&other| !entries[other].is_zero()).collect();
    let term = |other: usize| match unknowns.get(other) {
        Some(name) => Addend::brief(&-&entries[other], Some(Formula::name(name))),
        None => Addend::brief(&entries[other], None),
    };
    typeset::shortened_sum(&used, if used.len() > MOST_TERMS { MOST_ALIGNED } else { MOST_TERMS }, &term)
}

/// Like terms stand under each other. `solved` gives the rows to write as `x = …`, each with its column.
pub fn equations(rows: &[Row], unknowns: &[String], solved: &[[usize; 2]], focus: &Focus) -> Table {
    let (count, is_aligned) = (unknowns.len(), unknowns.len() <= MOST_ALIGNED);
    let nothing = || Formula::Row(Vec::new());
    let formulas = |row: usize| {
        let entries = rows[row].entries;
        let isolated = solved.iter().find(|[known, _]| *known == row).map(|&[_, column]| column);
        let first = isolated.or(exact::leading(&entries[..count]));
        let term = |column: usize| match first {
            None if column + 1 == count => Formula::Number("0".to_owned()),
            _ if entries[column].is_zero() || isolated.is_some_and(|only| only != column) => nothing(),
            _ => Addend::brief(&entries[column], Some(Formula::name(&unknowns[column]))).signed(first == Some(column)),
        };
        let right =
            isolated.map_or_else(|| typeset::brief(&entries[count]), |column| solved_for(entries, column, unknowns));
        match (is_aligned, isolated) {
            (true, _) => (0..count).map(term).chain([Formula::Relation("="), right]).collect(),
            (false, Some(column)) => vec![Formula::name(&unknowns[column]).equals(right)],
            (false, None) => vec![equation(entries, unknowns)],
        }
    };
    let line = |row: Option<usize>| match row {
        Some(row) => {
            let mark = if focus.changed.contains(&row) { Mark::Changed } else { Mark::None };
            formulas(row)
                .into_iter()
                .map(|formula| Cell { formula, ink: Some(Ink::Row(rows[row].origin)), mark })
                .collect()
        }
        None => {
            let blanks = vec![Cell::new(nothing()); if is_aligned { count + 1 } else { 0 }];
            [blanks, vec![Cell::new(Formula::Number("⋮".to_owned()))]].concat()
        }
    };
    Table { rows: sheet::window(rows.len(), &focus.rows()).into_iter().map(line).collect(), ..Table::default() }
}

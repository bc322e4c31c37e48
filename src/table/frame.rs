//! The rows and columns of a table that go into an analysis, without a copy of them.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{Role, Table};
use crate::math::columns::Columns;
use crate::notation::{number, prose};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Logarithm {
    #[default]
    None,
    Natural,
    /// ln(1 + x), for counts that may be zero.
    PlusOne,
}

/// Places count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// `None` takes every measurement.
    pub columns: Option<Vec<usize>>,
    /// A column to predict. It is never also a measure, and a row must have a value in it.
    pub target: Option<usize>,
    pub logarithm: Logarithm,
    /// Whether a gap takes its column's mean, instead of costing its row.
    pub fills_gaps: bool,
    /// Rows, ascending.
    pub excluded: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Chosen {
    /// The place of each column used.
    pub columns: Vec<usize>,
    /// Those that were wanted, but vary only in rows that were not.
    pub constant: Vec<usize>,
    /// How many rows were dropped, and the column with the most gaps.
    pub incomplete: Option<(usize, usize)>,
    /// How many gaps were filled.
    pub filled: usize,
    pub excluded: usize,
    /// The place of each row used.
    pub rows: Vec<u32>,
    logarithm: Logarithm,
    /// For each column used that has a gap, what fills it.
    fillings: Vec<Option<f64>>,
}

pub struct Frame<'a> {
    pub table: &'a Table,
    pub chosen: &'a Chosen,
}

impl Logarithm {
    fn apply(self, value: f64) -> f64 {
        match self {
            Self::None => value,
            Self::Natural => value.ln(),
            Self::PlusOne => value.ln_1p(),
        }
    }
}

impl Selection {
    pub fn wanted_columns(&self, roles: &[Role]) -> Vec<usize> {
        let is_wanted = |place: &usize| match &self.columns {
            Some(columns) => roles[*place].can_be_used() && columns.binary_search(place).is_ok(),
            None => roles[*place] == Role::Measure,
        };
        (0..roles.len()).filter(is_wanted).filter(|place| Some(*place) != self.target).collect()
    }

    pub fn choose(&self, table: &Table, roles: &[Role]) -> Result<Chosen, String> {
        if let Some(missing) = self.columns.iter().flatten().chain(&self.target).find(|place| **place >= roles.len()) {
            return Err(format!(
                "There is no column {}: the table has {}.",
                missing + 1,
                prose::count(roles.len(), "column")
            ));
        }
        let name = |place: usize| prose::quote(&table.columns[place].name);
        let numbers = |place: usize| table.columns[place].numbers().unwrap_or_default();
        if let Some(target) = self.target.filter(|target| !roles[*target].can_be_used()) {
            return Err(format!("{} cannot be the target: it is {}.", name(target), roles[target].reason()));
        }
        let (mut columns, mut is_kept) = (self.wanted_columns(roles), vec![true; table.rows]);
        self.excluded.iter().filter(|row| **row < table.rows).for_each(|&row| is_kept[row] = false);
        let (available, mut gappiest) = (is_kept.iter().filter(|kept| **kept).count(), (0, 0));
        let gaps = |place: usize| table.columns[place].gaps;
        let with_gaps: Vec<usize> =
            columns.iter().chain(&self.target).copied().filter(|&place| gaps(place) > 0).collect();
        for &place in with_gaps.iter().filter(|place| !self.fills_gaps || Some(**place) == self.target) {
            gappiest = gappiest.max((gaps(place), place));
            is_kept.iter_mut().zip(numbers(place)).for_each(|(kept, value)| *kept &= !value.is_nan());
        }
        let rows: Vec<u32> = (0..table.rows as u32).filter(|&row| is_kept[row as usize]).collect();
        if rows.len() < 2 {
            let cause = if rows.len() < available {
                format!(" Most gaps are in {}: leave it out, or fill them.", name(gappiest.1))
            } else {
                String::new()
            };
            return Err(format!(
                "This needs two complete rows or more, and the table has {}.{cause}",
                prose::count(rows.len(), "such row")
            ));
        }
        let present =
            |place: usize| rows.iter().map(move |&row| numbers(place)[row as usize]).filter(|value| !value.is_nan());
        let is_constant =
            |place: &mut usize| present(*place).next().is_none_or(|first| present(*place).all(|value| value == first));
        let constant = columns.extract_if(.., is_constant).collect();
        for &place in columns.iter().filter(|_| self.logarithm != Logarithm::None) {
            if let Some(value) = present(place).find(|&value| !self.logarithm.apply(value).is_finite()) {
                return Err(format!(
                    "The logarithm cannot be taken: {} holds {}.{}",
                    name(place),
                    number::rounded(value, 6),
                    if value == 0.0 { " For counts, choose ln(1 + x)." } else { "" }
                ));
            }
        }
        let mut filled = 0;
        let filling = |&place: &usize| {
            let count = (gaps(place) > 0).then(|| present(place).count()).filter(|count| *count < rows.len())?;
            filled += rows.len() - count;
            Some(present(place).map(|value| self.logarithm.apply(value)).sum::<f64>() / count as f64)
        };
        let (fillings, incomplete) = (
            columns.iter().map(filling).collect(),
            (rows.len() < available).then_some((available - rows.len(), gappiest.1)),
        );
        Ok(Chosen {
            columns,
            constant,
            incomplete,
            filled,
            excluded: table.rows - available,
            rows,
            logarithm: self.logarithm,
            fillings,
        })
    }
}

impl Chosen {
    /// Why a column of this role was not used.
    pub fn reason(&self, place: usize, role: Role) -> &'static str {
        if self.constant.contains(&place) { Role::Constant } else { role }.reason()
    }
}

impl Frame<'_> {
    /// Of any column of numbers, for these of the rows used.
    pub fn gather(&self, place: usize, rows: Range<usize>, into: &mut [f64]) {
        let values = self.table.columns[place].numbers().unwrap_or_default();
        if self.chosen.rows.len() == values.len() {
            return into.copy_from_slice(&values[rows]);
        }
        into.iter_mut().zip(&self.chosen.rows[rows]).for_each(|(slot, &row)| *slot = values[row as usize]);
    }

    pub fn rows(&self) -> impl Iterator<Item = usize> + Clone {
        self.chosen.rows.iter().map(|&row| row as usize)
    }
}

impl Columns for Frame<'_> {
    fn height(&self) -> usize {
        self.chosen.rows.len()
    }

    fn width(&self) -> usize {
        self.chosen.columns.len()
    }

    fn read(&self, column: usize, rows: Range<usize>, into: &mut [f64]) {
        self.gather(self.chosen.columns[column], rows, into);
        if self.chosen.logarithm != Logarithm::None {
            into.iter_mut().for_each(|value| *value = self.chosen.logarithm.apply(*value));
        }
        if let Some(filling) = self.chosen.fillings[column] {
            into.iter_mut().filter(|value| value.is_nan()).for_each(|value| *value = filling);
        }
    }
}

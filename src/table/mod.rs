//! Files → typed columns, and the choice of rows and columns that an analysis is given.

#[cfg(feature = "worker")]
mod builder;
pub mod cell;
pub mod frame;
#[cfg(feature = "worker")]
mod layout;
#[cfg(feature = "worker")]
mod lines;
#[cfg(feature = "worker")]
mod read;
mod roles;
#[cfg(feature = "worker")]
mod transpose;
#[cfg(feature = "worker")]
mod workbook;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
pub use read::{Reader, read};
pub use roles::{Role, class_column, doubtful_column, label_column, role};
#[cfg(feature = "worker")]
pub use transpose::transpose;

pub const MOST_BYTES: u64 = 1_000_000_000;
pub const MOST_CELLS: usize = 120_000_000;
pub const MOST_ROWS: usize = 5_000_000;
pub const MOST_COLUMNS: usize = 100_000;
/// A column with more different words than this is free text, not classes.
pub const MOST_CLASSES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    /// Sentences about what was skipped or assumed.
    pub notes: Vec<String>,
    pub dialect: Dialect,
}

/// How the file is written: enough for another program to find the same rows.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Dialect {
    /// The sheets of a workbook, and which was read.
    pub sheets: Option<(Vec<String>, usize)>,
    pub encoding: String,
    pub separator: u8,
    pub has_doubled_tabs: bool,
    pub width: usize,
    /// The columns whose decimal mark is a comma.
    pub comma_columns: Vec<usize>,
    /// Columns, each with a number such as −999 that stands for a missing value in it.
    pub missing_codes: Vec<(usize, f64)>,
    /// The filled lines that are not data, counted from 0 among the filled lines.
    pub skipped: Vec<usize>,
    /// In a transposed table, the columns of the file that became its rows.
    pub transposed: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub cells: Cells,
    /// How many of its numbers are missing.
    pub gaps: usize,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cells {
    /// NaN marks a missing value, and never leaves the worker.
    Numbers(Vec<f64>),
    Words(Words),
}

/// Many short texts in one allocation.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Words {
    text: String,
    ends: Vec<u32>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Classes {
    pub names: Vec<String>,
    /// Each row's place in `names`.
    pub rows: Rc<[u8]>,
}

impl Words {
    pub fn push(&mut self, word: &str) {
        self.text += word;
        self.ends.push(self.text.len() as u32);
    }

    pub fn get(&self, index: usize) -> &str {
        &self.text[index.checked_sub(1).map_or(0, |before| self.ends[before] as usize)..self.ends[index] as usize]
    }

    pub fn iter(&self) -> impl Iterator<Item = &str> {
        (0..self.ends.len()).map(|index| self.get(index))
    }
}

impl<Word: AsRef<str>> FromIterator<Word> for Words {
    fn from_iter<Each: IntoIterator<Item = Word>>(each: Each) -> Self {
        let mut words = Self::default();
        each.into_iter().for_each(|word| words.push(word.as_ref()));
        words
    }
}

impl Column {
    pub fn numbers(&self) -> Option<&[f64]> {
        if let Cells::Numbers(values) = &self.cells { Some(values) } else { None }
    }

    /// Empty for a missing number.
    pub fn text(&self, row: usize) -> String {
        match &self.cells {
            Cells::Numbers(values) if values[row].is_nan() => String::new(),
            Cells::Numbers(values) => crate::notation::number::typed(values[row]),
            Cells::Words(words) => words.get(row).to_owned(),
        }
    }

    /// The classes of these rows, if there are few enough. Numbers come in their own order, and words as they are met.
    pub fn classes(&self, rows: impl Iterator<Item = usize> + Clone) -> Option<Classes> {
        fn sort<Value>(
            values: impl Iterator<Item = Value>,
            known: &mut Vec<Value>,
            is_same: impl Fn(&Value, &Value) -> bool,
        ) -> Option<Rc<[u8]>> {
            let class = |value: Value| {
                let class = known.iter().position(|other| is_same(other, &value)).unwrap_or(known.len());
                known.extend((class == known.len()).then_some(value));
                (class < MOST_CLASSES).then_some(class as u8)
            };
            values.map(class).collect()
        }
        match &self.cells {
            Cells::Numbers(values) => {
                let (mut known, is_same) = (Vec::new(), |a: &f64, b: &f64| a == b || (a.is_nan() && b.is_nan()));
                sort(rows.clone().map(|row| values[row]), &mut known, is_same)?;
                known.sort_by(f64::total_cmp);
                let rows = sort(rows.map(|row| values[row]), &mut known, is_same)?;
                let name = |value: &f64| if value.is_nan() { UNKNOWN.to_owned() } else { value.to_string() };
                Some(Classes { names: known.iter().map(name).collect(), rows })
            }
            Cells::Words(words) => {
                let (mut known, named) = (Vec::new(), rows.map(|row| words.get(row)));
                let named = named.map(|word| if cell::is_missing(word) { UNKNOWN } else { word });
                let rows = sort(named, &mut known, |a, b| a.eq_ignore_ascii_case(b))?;
                Some(Classes { names: known.into_iter().map(str::to_owned).collect(), rows })
            }
        }
    }
}

pub const UNKNOWN: &str = "unknown";

impl Classes {
    /// The class of the rows that have none.
    pub fn unknown(&self) -> Option<u8> {
        self.names.iter().position(|name| name == UNKNOWN).map(|class| class as u8)
    }
}

#[cfg(feature = "worker")]
fn check_shape(rows: usize, columns: usize) -> Result<(), String> {
    if rows > MOST_ROWS || columns > MOST_COLUMNS || rows.saturating_mul(columns) > MOST_CELLS {
        let [rows, columns, cells] = [(MOST_ROWS, "row"), (MOST_COLUMNS, "column"), (MOST_CELLS, "cell")]
            .map(|(most, noun)| crate::notation::prose::count(most, noun));
        return Err(format!("The table is too large: the limits are {rows}, {columns} and {cells}."));
    }
    Ok(())
}

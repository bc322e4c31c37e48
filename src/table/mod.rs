//! Files → typed columns.

mod cell;
mod layout;
mod read;
mod roles;

pub use read::read;
pub use roles::{Role, class_column, role};

pub const MOST_BYTES: usize = 500_000_000;
/// A column with more different words than this is free text, not classes.
pub const MOST_CLASSES: usize = 12;

#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub columns: Vec<Column>,
    pub rows: usize,
    /// Sentences about what was skipped or assumed.
    pub notes: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Column {
    pub name: String,
    pub cells: Cells,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cells {
    /// NaN marks a missing value, and never leaves the worker.
    Numbers(Vec<f64>),
    Classes(Classes),
    Text,
}

#[derive(Clone, Debug, Default, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Classes {
    pub names: Vec<String>,
    /// Each row's place in `names`.
    pub rows: Vec<u8>,
}

impl Classes {
    /// Adds a row, unless it would make too many classes.
    pub fn push(&mut self, name: &str) -> bool {
        let index = self.names.iter().position(|known| known.eq_ignore_ascii_case(name)).unwrap_or(self.names.len());
        if index == MOST_CLASSES {
            return false;
        }
        if index == self.names.len() {
            self.names.push(name.to_owned());
        }
        self.rows.push(index as u8);
        true
    }
}

pub fn check_size(bytes: f64) -> Result<(), String> {
    if bytes > MOST_BYTES as f64 {
        return Err(format!("The file is too large: the limit is {} MB.", MOST_BYTES / 1_000_000));
    }
    Ok(())
}

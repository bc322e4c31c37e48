//! Sorts the lines of a file into rows of data and lines to skip, and the cells into typed columns.

use std::rc::Rc;

use super::cell::{self, DecimalMark};
use super::layout::{self, Layout};
use super::lines::Place;
use super::{Cells, Column, Dialect, MOST_CELLS, Table, Words, check_shape};
use crate::notation::{number, prose};

const TOTAL_LABELS: &[&str] = &["total", "totals", "grand total", "subtotal"];
/// These also name classes, as in good, average and poor.
const FOOTER_LABELS: &[&str] = &["sum", "mean", "average"];

/// Things of one kind that were passed over: the first in words, and how many.
#[derive(Default)]
struct Tally {
    first: Option<String>,
    count: usize,
}

impl Tally {
    fn add(&mut self, describe: impl FnOnce() -> String) {
        self.first.get_or_insert_with(describe);
        self.count += 1;
    }

    fn sentence(self) -> Option<String> {
        let more = if self.count > 1 { format!(", and {} more like it", self.count - 1) } else { String::new() };
        Some(format!("{}{more}.", self.first?))
    }
}

pub struct Builder {
    pub layout: Rc<Layout>,
    columns: Vec<Cells>,
    gaps: Vec<usize>,
    rows: usize,
    skipped_lines: Tally,
    unreadable_cells: Tally,
    /// How many filled lines have been seen.
    lines: usize,
    /// The numbers of a line on the quick route.
    scratch: Vec<f64>,
    dialect: Dialect,
}

impl Builder {
    pub fn new(layout: Layout, encoding: &str) -> Self {
        let empty =
            |mark: &Option<DecimalMark>| mark.map_or(Cells::Words(Words::default()), |_| Cells::Numbers(Vec::new()));
        let width = layout.marks.len();
        let comma_columns = (0..width).filter(|&column| layout.marks[column] == Some(DecimalMark::Comma)).collect();
        Self {
            columns: layout.marks.iter().map(empty).collect(),
            gaps: vec![0; width],
            rows: 0,
            skipped_lines: Tally::default(),
            unreadable_cells: Tally::default(),
            lines: 0,
            scratch: Vec::new(),
            dialect: Dialect {
                encoding: encoding.to_owned(),
                separator: layout.separator,
                width,
                comma_columns,
                ..Dialect::default()
            },
            layout: Rc::new(layout),
        }
    }

    /// Makes room for the whole file once this share of it has been read, since doubling would waste half the memory.
    pub fn expect(&mut self, share: f64) -> Result<(), String> {
        check_shape(self.rows, self.columns.len())?;
        let expected = ((self.rows as f64 / share * 1.04) as usize).min(MOST_CELLS / self.columns.len().max(1));
        for column in &mut self.columns {
            if let Cells::Numbers(values) = column
                && (values.capacity() as f64) < expected as f64 / 1.035
            {
                values.reserve_exact(expected - values.len().min(expected));
            }
        }
        Ok(())
    }

    /// The quick route for a line of nothing but plain numbers, which is not split first. Returns its length, with its line break.
    #[inline(never)]
    pub fn add_plain_numbers(&mut self, bytes: &[u8]) -> Option<usize> {
        if self.lines < self.layout.skipped || !self.layout.is_all_plain {
            return None;
        }
        let mut length = 0;
        self.scratch.clear();
        for left in (0..self.columns.len()).rev() {
            let (value, used) = fast_float2::parse_partial::<f64, _>(&bytes[length..]).ok()?;
            let next = *bytes.get(length + used)?;
            if !(value.abs() <= cell::LARGEST
                && if left > 0 { next == self.layout.separator } else { matches!(next, b'\n' | b'\r') })
            {
                return None;
            }
            self.scratch.push(value);
            length += used + 1;
        }
        // A header of years may come again.
        if self.layout.has_numbers_for_names && bytes.starts_with(self.layout.names[0].as_bytes()) {
            return None;
        }
        for (column, value) in self.columns.iter_mut().zip(&self.scratch) {
            if let Cells::Numbers(values) = column {
                values.push(*value);
            }
        }
        (self.rows, self.lines) = (self.rows + 1, self.lines + 1);
        Some(length)
    }

    #[inline(never)]
    pub fn add_line(&mut self, cells: &mut Vec<&str>, place: &Place) -> Result<(), String> {
        if cells.iter().all(|cell| cell.is_empty()) {
            return Ok(());
        }
        let (rows, index) = (self.rows, self.dialect.skipped.len() + self.rows);
        if !layout::is_ignored(cells) {
            if self.lines >= self.layout.skipped {
                self.add(cells, place)?;
            } else if self.layout.header.is_some_and(|header| self.lines > header) {
                self.skip(cells, place);
            }
            self.lines += 1;
        }
        self.dialect.skipped.extend((self.rows == rows).then_some(index));
        Ok(())
    }

    fn add(&mut self, cells: &mut Vec<&str>, place: &Place) -> Result<(), String> {
        let width = self.columns.len();
        if self.is_not_data(cells, place) {
            self.skip(cells, place);
            return Ok(());
        }
        // Tabs are often doubled to line columns up.
        if self.layout.separator == b'\t'
            && cells.len() > width
            && cells.iter().filter(|cell| !cell.is_empty()).count() == width
        {
            cells.retain(|cell| !cell.is_empty());
            self.dialect.has_doubled_tabs = true;
        }
        if cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            return Err(format!(
                "Line {} has {} where the other rows have {width}. Look for a stray separator or quotation mark in it.",
                place.line(),
                prose::count(cells.len(), "value")
            ));
        }
        for (index, column) in self.columns.iter_mut().enumerate() {
            let text = cells.get(index).copied().unwrap_or("");
            match column {
                Cells::Numbers(values) => {
                    let value = self.layout.marks[index].and_then(|mark| cell::number(text, mark));
                    if value.is_none() && !cell::is_missing(text) {
                        self.unreadable_cells.add(|| {
                            let (text, name) = (prose::quote(text), prose::quote(&self.layout.names[index]));
                            format!("{text} on line {} of {name} is not a number and counts as missing", place.line())
                        });
                    }
                    self.gaps[index] += usize::from(value.is_none());
                    values.push(value.unwrap_or(f64::NAN));
                }
                Cells::Words(words) => words.push(text),
            }
        }
        self.rows += 1;
        Ok(())
    }

    fn skip(&mut self, cells: &[&str], place: &Place) {
        self.skipped_lines
            .add(|| format!("Line {}, {}, was skipped as not data", place.line(), prose::quote(&cells.join(" "))));
    }

    fn is_summary(&self, column: usize, label: &str, place: &Place) -> bool {
        let is_among =
            |labels: &[&str]| labels.iter().any(|known| known.eq_ignore_ascii_case(label.trim_end_matches(':')));
        let is_a_class = || matches!(&self.columns[column], Cells::Words(words) if words.iter().take(1_000).any(|name| name == label));
        is_among(TOTAL_LABELS) || (is_among(FOOTER_LABELS) && !is_a_class() && place.is_near_end())
    }

    /// A footnote, a row of totals, or the header again.
    fn is_not_data(&self, cells: &[&str], place: &Place) -> bool {
        let first_words = self.layout.marks.iter().position(Option::is_none).unwrap_or(0);
        let is_summary = [0, first_words]
            .into_iter()
            .any(|column| cells.get(column).is_some_and(|label| self.is_summary(column, label, place)));
        let is_footnote = cells[1..].iter().all(|cell| cell.is_empty()) && !cell::is_number(cells[0]);
        let repeats_header =
            cells.len() > 1 && cells[1..].iter().zip(&self.layout.names[1..]).all(|(cell, name)| cell == name);
        is_summary || (self.columns.len() > 1 && (is_footnote || repeats_header))
    }

    pub fn finish(mut self) -> Table {
        let mut coded = Tally::default();
        for (place, cells) in self.columns.iter_mut().enumerate() {
            let Cells::Numbers(values) = cells else { continue };
            let Some(code) = cell::missing_code(values) else { continue };
            for value in values.iter_mut().filter(|value| **value == code) {
                (*value, self.gaps[place]) = (f64::NAN, self.gaps[place] + 1);
            }
            self.dialect.missing_codes.push((place, code));
            let (code, name) = (number::rounded(code, 7), prose::quote(&self.layout.names[place]));
            coded.add(|| format!("{code} in {name} is far from every other value and counts as missing"));
        }
        let tallies = [self.skipped_lines, self.unreadable_cells, coded].into_iter().filter_map(Tally::sentence);
        let notes = self.layout.notes.iter().cloned().chain(tallies).collect();
        let column = |((name, cells), gaps): ((&String, Cells), usize)| Column { name: name.clone(), cells, gaps };
        let columns = self.layout.names.iter().zip(self.columns).zip(self.gaps).map(column).collect();
        Table { columns, rows: self.rows, notes, dialect: self.dialect }
    }
}

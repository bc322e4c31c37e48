//! Reads every row of a delimited text file into columns.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::cell::{self, DecimalMark};
use super::layout::{self, Layout};
use super::{Cells, Classes, Column, Table};
use crate::notation::prose;

const ENCODING_SAMPLE_BYTES: usize = 200_000;
const SUMMARY_LABELS: &[&str] = &["total", "totals", "grand total", "sum", "mean", "average"];

pub fn read(bytes: &[u8]) -> Result<Table, String> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..bytes.len().min(ENCODING_SAMPLE_BYTES)], bytes.len() <= ENCODING_SAMPLE_BYTES);
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    if text.chars().take(2000).any(|character| character == '\0') {
        return Err("This is not a text file. If it is a workbook, save the sheet as CSV and open that.".to_owned());
    }
    let layout = Layout::detect(&text).ok_or("The file is empty.")?;
    let mut builder = Builder::new(&layout);
    let mut records = layout::records(&text, layout.separator);
    let mut record = csv::StringRecord::new();
    let mut to_skip = layout.skipped;
    while records.read_record(&mut record).map_err(|error| format!("The file cannot be read: {error}."))? {
        let cells: Vec<&str> = layout::cells(&record, layout.separator).collect();
        if layout::is_ignored(&cells) {
            continue;
        }
        let place = Place { text: &text, byte: record.position().map_or(0, |position| position.byte() as usize) };
        match to_skip {
            0 => builder.add(cells, &place)?,
            _ => to_skip -= 1,
        }
    }
    Ok(builder.finish())
}

/// Where a row starts. Its line is counted only when a message needs it.
struct Place<'a> {
    text: &'a str,
    byte: usize,
}

impl Place<'_> {
    fn line(&self) -> usize {
        let bytes = self.text.as_bytes();
        let start = self.byte + bytes[self.byte..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        1 + b"\r\n".iter().map(|end| bytes[..start].iter().filter(|byte| *byte == end).count()).max().unwrap_or(0)
    }
}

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

struct Builder<'a> {
    layout: &'a Layout,
    columns: Vec<Cells>,
    rows: usize,
    skipped_lines: Tally,
    unreadable_cells: Tally,
}

impl<'a> Builder<'a> {
    fn new(layout: &'a Layout) -> Self {
        let empty = |mark: &Option<DecimalMark>| {
            mark.map_or(Cells::Classes(Classes::default()), |_| Cells::Numbers(Vec::new()))
        };
        let columns = layout.marks.iter().map(empty).collect();
        Self { layout, columns, rows: 0, skipped_lines: Tally::default(), unreadable_cells: Tally::default() }
    }

    fn add(&mut self, mut cells: Vec<&str>, place: &Place) -> Result<(), String> {
        let width = self.columns.len();
        if self.is_not_data(&cells) {
            let line = || prose::quote(&cells.join(" "));
            self.skipped_lines.add(|| format!("Line {}, {}, was skipped as not data", place.line(), line()));
            return Ok(());
        }
        // Tabs are often doubled to line columns up.
        if self.layout.separator == b'\t'
            && cells.len() > width
            && cells.iter().filter(|cell| !cell.is_empty()).count() == width
        {
            cells.retain(|cell| !cell.is_empty());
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
                    values.push(value.unwrap_or(f64::NAN));
                }
                Cells::Classes(classes) => {
                    if !classes.push(if cell::is_missing(text) { "unknown" } else { text }) {
                        *column = Cells::Text;
                    }
                }
                Cells::Text => {}
            }
        }
        self.rows += 1;
        Ok(())
    }

    /// A footnote, a row of totals, or the header again.
    fn is_not_data(&self, cells: &[&str]) -> bool {
        let is_summary =
            |cell: &str| SUMMARY_LABELS.iter().any(|label| label.eq_ignore_ascii_case(cell.trim_end_matches(':')));
        let first_label = self.layout.marks.iter().position(Option::is_none).and_then(|index| cells.get(index));
        let is_footnote = cells[1..].iter().all(|cell| cell.is_empty()) && !cell::is_number(cells[0]);
        let repeats_header =
            cells.len() > 1 && cells[1..].iter().zip(&self.layout.names[1..]).all(|(cell, name)| cell == name);
        is_summary(cells[0])
            || first_label.is_some_and(|label| is_summary(label))
            || (self.columns.len() > 1 && (is_footnote || repeats_header))
    }

    fn finish(self) -> Table {
        let tallies = [self.skipped_lines, self.unreadable_cells].into_iter().filter_map(Tally::sentence);
        let notes = self.layout.notes.iter().cloned().chain(tallies).collect();
        let columns =
            self.layout.names.iter().zip(self.columns).map(|(name, cells)| Column { name: name.clone(), cells });
        Table { columns: columns.collect(), rows: self.rows, notes }
    }
}

//! Reads every row of a delimited text file into columns.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::cell::{self, DecimalMark};
use super::layout::{self, Layout};
use super::{Cells, Classes, Column, Table};
use crate::notation::prose;

const ENCODING_SAMPLE_BYTES: usize = 200_000;
const FOOTER_LINES: usize = 5;
const TOTAL_LABELS: &[&str] = &["total", "totals", "grand total", "subtotal"];
/// These also name classes, as in good, average and poor.
const FOOTER_LABELS: &[&str] = &["sum", "mean", "average"];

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
    let mut lines = 0;
    while records.read_record(&mut record).map_err(|error| format!("The file cannot be read: {error}."))? {
        let cells: Vec<&str> = layout::cells(&record, layout.separator).collect();
        if layout::is_ignored(&cells) {
            continue;
        }
        let start = record.position().map_or(0, |position| position.byte() as usize);
        let place = Place { text: &text, start, end: records.position().byte() as usize };
        if record.as_slice().contains(['\n', '\r']) {
            check_quotes(&cells, &place, &layout)?;
        }
        if lines >= layout.skipped {
            builder.add(cells, &place)?;
        } else if layout.header.is_some_and(|header| lines > header) {
            builder.skip(&cells, &place);
        }
        lines += 1;
    }
    Ok(builder.finish())
}

/// A quoted cell may span lines, but one that swallows whole rows comes from a stray quotation mark.
fn check_quotes(cells: &[&str], place: &Place, layout: &Layout) -> Result<(), String> {
    let is_row = |line: &str| {
        layout.separator != b' ' && line.matches(char::from(layout.separator)).count() + 1 >= layout.names.len().max(3)
    };
    let is_unclosed = !place.text[place.start..place.end].matches('"').count().is_multiple_of(2);
    if is_unclosed || cells.iter().any(|cell| cell.split(['\n', '\r']).skip(1).any(is_row)) {
        return Err(format!("Line {} opens a quotation mark that it does not close.", place.line()));
    }
    Ok(())
}

/// Where a row is, in bytes. Its line is counted only when a message needs it.
struct Place<'a> {
    text: &'a str,
    start: usize,
    end: usize,
}

impl Place<'_> {
    fn is_near_end(&self) -> bool {
        self.text[self.end..].lines().filter(|line| !line.trim().is_empty()).nth(FOOTER_LINES).is_none()
    }
    fn line(&self) -> usize {
        let bytes = self.text.as_bytes();
        let start = self.start + bytes[self.start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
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
        if self.is_not_data(&cells, place) {
            self.skip(&cells, place);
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

    fn skip(&mut self, cells: &[&str], place: &Place) {
        self.skipped_lines
            .add(|| format!("Line {}, {}, was skipped as not data", place.line(), prose::quote(&cells.join(" "))));
    }

    fn is_summary(&self, column: usize, label: &str, place: &Place) -> bool {
        let is_among =
            |labels: &[&str]| labels.iter().any(|known| known.eq_ignore_ascii_case(label.trim_end_matches(':')));
        let is_a_class = || matches!(&self.columns[column], Cells::Classes(classes) if classes.names.iter().any(|name| name == label));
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

    fn finish(self) -> Table {
        let tallies = [self.skipped_lines, self.unreadable_cells].into_iter().filter_map(Tally::sentence);
        let notes = self.layout.notes.iter().cloned().chain(tallies).collect();
        let columns =
            self.layout.names.iter().zip(self.columns).map(|(name, cells)| Column { name: name.clone(), cells });
        Table { columns: columns.collect(), rows: self.rows, notes }
    }
}

//! Works out, from the top of a file, its separator, its header and where the data starts.

use std::collections::HashSet;

use super::cell::{self, DecimalMark};
use super::roles;

const SAMPLE_ROWS: usize = 300;
pub const FEWEST_SAMPLE_ROWS: usize = 12;
const SAMPLE_BYTES: usize = 40_000;

type Row = Vec<String>;

pub struct Layout {
    pub separator: u8,
    /// How many filled lines come before the data.
    pub skipped: usize,
    /// Which of those is the header.
    pub header: Option<usize>,
    pub names: Vec<String>,
    /// How each column's numbers are written; `None` for a column of words.
    pub marks: Vec<Option<DecimalMark>>,
    pub notes: Vec<String>,
    /// Whether every column holds numbers with a decimal point.
    pub is_all_plain: bool,
    pub has_numbers_for_names: bool,
}

pub fn records(text: &str, separator: u8) -> csv::Reader<&[u8]> {
    csv::ReaderBuilder::new().delimiter(separator).has_headers(false).flexible(true).from_reader(text.as_bytes())
}

/// Runs of spaces are one separator.
pub fn cells<'a>(pieces: impl Iterator<Item = &'a str>, separator: u8) -> impl Iterator<Item = &'a str> {
    pieces.map(str::trim).filter(move |cell| separator != b' ' || !cell.is_empty())
}

/// Blank lines and comments.
pub fn is_ignored(cells: &[&str]) -> bool {
    cells.iter().all(|cell| cell.is_empty()) || cells[0].starts_with("# ") && filled(cells) == 1
}

fn filled(cells: &[impl AsRef<str>]) -> usize {
    cells.iter().filter(|cell| !cell.as_ref().is_empty()).count()
}

fn sample(text: &str, separator: u8) -> Vec<Row> {
    let records = records(text, separator).into_records().map_while(Result::ok);
    let near_top = records.enumerate().take_while(|(index, record)| {
        *index < FEWEST_SAMPLE_ROWS || record.position().is_some_and(|position| position.byte() < SAMPLE_BYTES as u64)
    });
    let rows = near_top.filter_map(|(_, record)| {
        let cells: Vec<&str> = cells(record.iter(), separator).collect();
        (!is_ignored(&cells)).then(|| cells.into_iter().map(str::to_owned).collect())
    });
    rows.take(SAMPLE_ROWS).collect()
}

/// The most common row length; on a tie, that of the later rows, which are the data.
fn usual_width(rows: &[Row]) -> usize {
    rows.iter().map(Vec::len).max_by_key(|&width| rows.iter().filter(|row| row.len() == width).count()).unwrap_or(0)
}

/// How much the rows look like a table: regular, and cut so that numbers stand alone.
fn tableness(rows: &[Row]) -> f64 {
    let width = usual_width(rows);
    let regular: Vec<&Row> = rows.iter().filter(|row| row.len() == width).collect();
    let cells = || regular.iter().copied().flatten().filter(|cell| !cell::is_missing(cell));
    let numbers = cells().filter(|cell| cell::is_number(cell)).count() as f64 / cells().count().max(1) as f64;
    if width < 2 { 0.0 } else { regular.len() as f64 / rows.len() as f64 * (0.05 + numbers) }
}

impl Layout {
    /// `None` if the text has no filled line.
    pub fn detect(text: &str) -> Option<Self> {
        let candidates = [b' ', b',', b'|', b';', b'\t'].map(|separator| {
            let rows = sample(text, separator);
            (tableness(&rows), separator, rows)
        });
        // Splitting on spaces would cut a label such as “plot 7” into a word and a spurious number.
        let spaces_are_labels = candidates[2..].iter().any(|(score, ..)| *score > 0.1);
        let usable = candidates.into_iter().filter(|(_, separator, _)| *separator != b' ' || !spaces_are_labels);
        let (_, separator, rows) = usable.max_by(|a, b| a.0.total_cmp(&b.0))?;
        (!rows.is_empty()).then(|| Self::of(&rows, separator))
    }

    fn of(rows: &[Row], separator: u8) -> Self {
        let width = usual_width(rows);
        let is_numeric = numeric_columns(rows, width);
        let is_data = |row: &Row| {
            let cells = || row.iter().zip(&is_numeric).filter(|(cell, numeric)| **numeric && !cell::is_missing(cell));
            2 * row.len() > width && 2 * cells().filter(|(cell, _)| cell::is_number(cell)).count() > cells().count()
        };
        let is_header = |row: &Row| 2 * filled(row) >= width && (filled(row) > 1 || row[0].is_empty() || width == 1);
        let mut skipped = rows.iter().position(is_data).unwrap_or(1);
        // Of several lines of words, the fullest; on a tie the first, since units come under names.
        let fitting = (0..skipped).rev().filter(|&index| is_header(&rows[index]));
        let mut header =
            fitting.max_by_key(|&index| (rows[index].len().abs_diff(width) <= 1, filled(&rows[index]).min(width)));
        if header.is_none() && rows[skipped..].split_first().is_some_and(|(row, rest)| is_numbered_header(row, rest)) {
            header = Some(skipped);
            skipped += 1;
        }
        // Rows at the top with every number missing are data too.
        while skipped > header.map_or(0, |header| header + 1)
            && rows[skipped - 1].len() == width
            && filled(&rows[skipped - 1]) > 1
        {
            if rows[skipped - 1].iter().zip(&is_numeric).any(|(cell, numeric)| *numeric && !cell::is_missing(cell)) {
                break;
            }
            skipped -= 1;
        }
        let names = names(header.map_or(&[], |index| &rows[index]), &is_numeric);
        let (mut marks, note) = decimal_marks(&rows[skipped..], &is_numeric, separator);
        // Ids stay as they were written, so that an export can be joined back on them.
        for (index, mark) in
            marks.iter_mut().enumerate().filter(|(index, _)| *index == 0 || roles::is_id(&names[*index]))
        {
            let cells = || column(&rows[skipped..], index);
            let is_unique = || cells().collect::<HashSet<_>>().len() == cells().count();
            mark.take_if(|_| {
                cells().any(cell::is_code) && (roles::is_id(&names[index]) || (header.is_some() && is_unique()))
            });
        }
        let headless = header.is_none().then(|| "No header was found, so the first row counts as data.".to_owned());
        let is_all_plain = marks.iter().all(|mark| *mark == Some(DecimalMark::Point));
        let has_numbers_for_names = names.iter().all(|name| cell::is_number(name));
        Self {
            separator,
            skipped,
            header,
            names,
            marks,
            is_all_plain,
            has_numbers_for_names,
            notes: headless.into_iter().chain(note).collect(),
        }
    }
}

fn column(rows: &[Row], index: usize) -> impl Iterator<Item = &str> {
    rows.iter().filter_map(move |row| row.get(index)).map(String::as_str).filter(|cell| !cell::is_missing(cell))
}

/// Judged on the lower rows, clear of titles. A column with nothing in it yet counts as numeric.
fn numeric_columns(rows: &[Row], width: usize) -> Vec<bool> {
    let regular: Vec<Row> = rows.iter().filter(|row| row.len() == width).cloned().collect();
    let lower = &regular[regular.len().div_ceil(4).min(regular.len() - 1)..];
    let is_numeric =
        |index| 2 * column(lower, index).filter(|cell| cell::is_number(cell)).count() >= column(lower, index).count();
    (0..width).map(is_numeric).collect()
}

/// Years, wavelengths or pandas' `0,1,2`: rising numbers that are evenly spaced, or nothing like those below them.
fn is_numbered_header(row: &[String], rest: &[Row]) -> bool {
    let value = |cell: &str| cell::number(cell, DecimalMark::Point);
    let numbers: Vec<(usize, f64)> =
        row.iter().enumerate().filter_map(|(index, cell)| Some((index, value(cell)?))).collect();
    let [(_, first), (_, second), ..] = numbers[..] else { return false };
    let gaps = || numbers.windows(2).map(|pair| pair[1].1 - pair[0].1);
    let is_apart = |&(index, number): &(usize, f64)| {
        let (low, high) = column(rest, index)
            .filter_map(value)
            .fold((f64::MAX, f64::MIN), |(low, high), at| (low.min(at), high.max(at)));
        rest.len() > 3 && (number > 2.0 * high - low || number < 2.0 * low - high)
    };
    let is_even = numbers.len() > 2
        && first.fract() == 0.0
        && gaps().all(|gap| gap == second - first)
        && (first >= 200.0 || (first, second) == (0.0, 1.0));
    numbers.len() + 2 >= row.len()
        && gaps().all(|gap| gap > 0.0)
        && (is_even || (first >= 200.0 && numbers.iter().all(is_apart)))
}

fn names(header: &[String], is_numeric: &[bool]) -> Vec<String> {
    // R leaves its column of row names out of the header.
    let shift = usize::from(header.len() + 1 == is_numeric.len());
    let name =
        |index: usize| index.checked_sub(shift).and_then(|index| header.get(index)).filter(|name| !name.is_empty());
    let one_line = |name: &String| name.split_whitespace().collect::<Vec<_>>().join(" ");
    (0..is_numeric.len()).map(|index| name(index).map_or_else(|| format!("column {}", index + 1), one_line)).collect()
}

/// A column that does not reveal its mark follows the rest of the file.
fn decimal_marks(rows: &[Row], is_numeric: &[bool], separator: u8) -> (Vec<Option<DecimalMark>>, Option<String>) {
    let majority = |marks: &mut dyn Iterator<Item = DecimalMark>| {
        let lead: i64 = marks.map(|mark| if mark == DecimalMark::Point { 1 } else { -1 }).sum();
        (lead != 0).then_some(if lead > 0 { DecimalMark::Point } else { DecimalMark::Comma })
    };
    let revealed =
        |index: usize| majority(&mut column(rows, index).filter_map(cell::revealed_mark)).filter(|_| is_numeric[index]);
    let revealed: Vec<_> = (0..is_numeric.len()).map(revealed).collect();
    let of_file = majority(&mut revealed.iter().flatten().copied());
    let two_readings = rows.iter().flatten().find(|cell| cell.contains([',', '.']) && cell::is_number(cell));
    let doubtful = two_readings.filter(|cell| of_file.is_none() && (cell.contains(',') || separator == b';'));
    let is_comma = doubtful.is_some_and(|cell| cell.contains(',') && separator != b',');
    let usual = of_file.unwrap_or(if is_comma { DecimalMark::Comma } else { DecimalMark::Point });
    let note = doubtful.and_then(|text| {
        let value = cell::number(text, usual)?;
        Some(format!("“{text}” was read as {value}. If that is wrong, save the file without thousands marks."))
    });
    (is_numeric.iter().zip(revealed).map(|(numeric, mark)| numeric.then(|| mark.unwrap_or(usual))).collect(), note)
}

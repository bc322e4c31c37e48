//! Reads a file a piece at a time, so that it is never all in memory beside its table.

use std::io::{Read, Seek, SeekFrom};

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;
use encoding_rs_io::DecodeReaderBytesBuilder;

use super::builder::Builder;
use super::layout::{self, Layout};
use super::{MOST_BYTES, Table, check_shape, workbook};

const ENCODING_SAMPLE_BYTES: u64 = 200_000;
/// Enough for the first few rows of the widest table.
const LONGEST_LINE_BYTES: usize = 4_000_000;
/// Few enough to stay in the cache.
const PIECE_BYTES: usize = 250_000;
const FOOTER_LINES: usize = 5;

pub trait Input: Read + Seek {}

impl<File: Read + Seek> Input for File {}

fn unreadable(_: std::io::Error) -> String {
    "The file could not be read. It may have been moved or changed: open it again.".to_owned()
}

/// `sheet` is a workbook's sheet, by name or position. `report` is told the share of the file that has been read.
pub fn read(file: &mut dyn Input, sheet: Option<&str>, report: &dyn Fn(f64)) -> Result<Table, String> {
    let (size, mut start) = (file.seek(SeekFrom::End(0)).map_err(unreadable)?, Vec::new());
    if size > MOST_BYTES {
        return Err(format!("The file is too large: the limit is {} MB.", MOST_BYTES / 1_000_000));
    }
    file.rewind()
        .and_then(|()| file.take(ENCODING_SAMPLE_BYTES).read_to_end(&mut start))
        .and_then(|_| file.rewind())
        .map_err(unreadable)?;
    if start.starts_with(b"PK\x03\x04") {
        let (text, sheets) = workbook::as_text(file, sheet)?;
        let mut table = read_text(&mut text.as_bytes(), text.len() as f64, "UTF-8", report)?;
        table.dialect.sheets = Some(sheets);
        return Ok(table);
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&start, size <= ENCODING_SAMPLE_BYTES);
    let encoding =
        Encoding::for_bom(&start).map_or_else(|| detector.guess(None, Utf8Detection::Allow), |(encoding, _)| encoding);
    let mut decoded = DecodeReaderBytesBuilder::new().encoding(Some(encoding)).strip_bom(true).build(file);
    let length = if encoding.is_ascii_compatible() { size } else { size / 2 };
    read_text(&mut decoded, length as f64, encoding.name(), report)
}

fn read_text(input: &mut dyn Read, length: f64, encoding: &str, report: &dyn Fn(f64)) -> Result<Table, String> {
    let mut bytes = Vec::with_capacity(2 * PIECE_BYTES);
    let mut fill = |bytes: &mut Vec<u8>| {
        input.take(PIECE_BYTES as u64).read_to_end(bytes).map(|count| count < PIECE_BYTES).map_err(unreadable)
    };
    let mut is_last = fill(&mut bytes)?;
    while !is_last && bytes.len() < LONGEST_LINE_BYTES && line_breaks(&bytes) < layout::FEWEST_SAMPLE_ROWS {
        is_last = fill(&mut bytes)?;
    }
    if bytes.iter().take(2_000).any(|byte| *byte == 0) {
        return Err(
            "This is neither a text file nor an .xlsx workbook. Save it as one of those, and open that.".to_owned()
        );
    }
    let layout = Layout::detect(whole_lines(&bytes, is_last)).ok_or(if is_last {
        "The file is empty."
    } else {
        "The first line is too long: the limit is 4 MB."
    })?;
    check_shape(0, layout.names.len())?;
    let (mut builder, mut done, mut first_line) = (Builder::new(&layout, encoding), 0.0, 1);
    loop {
        let text = whole_lines(&bytes, is_last);
        let used = read_piece(&Place { text, first_line, is_last, start: 0, end: 0 }, &layout, &mut builder)?;
        if is_last {
            return builder.expect(f64::INFINITY).map(|()| builder.finish());
        } else if used == 0 && bytes.len() > LONGEST_LINE_BYTES {
            return Err(format!(
                "Line {first_line} opens a quotation mark that it does not close, or is longer than the limit of 4 MB."
            ));
        }
        (done, first_line) = (done + used as f64, first_line + line_breaks(&bytes[..used]));
        builder.expect((done / length).min(1.0))?;
        report((done / length).min(1.0));
        bytes.drain(..used);
        is_last = fill(&mut bytes)?;
    }
}

#[inline(never)]
fn whole_lines(bytes: &[u8], is_last: bool) -> &str {
    let end = if is_last {
        bytes.len()
    } else {
        bytes.iter().rposition(|byte| matches!(byte, b'\n' | b'\r')).map_or(0, |last| last + 1)
    };
    str::from_utf8(&bytes[..end]).expect("the decoder writes UTF-8, and a line ends between characters")
}

#[inline(never)]
fn line_breaks(bytes: &[u8]) -> usize {
    let count = |end: u8| {
        bytes.chunks(255).map(|chunk| usize::from(chunk.iter().map(|byte| u8::from(*byte == end)).sum::<u8>())).sum()
    };
    Some(count(b'\n')).filter(|count| *count > 0).unwrap_or_else(|| count(b'\r'))
}

/// Returns how many bytes were used; a quoted cell that runs off the end is left for the next piece.
#[inline(never)]
fn read_piece(piece: &Place, layout: &Layout, builder: &mut Builder) -> Result<usize, String> {
    let (text, mut start) = (piece.text, 0);
    if !text.contains('"') {
        let mut cells = Vec::new();
        while start < text.len() {
            let rest = &text.as_bytes()[start..];
            start += match builder.add_plain_numbers(rest) {
                Some(length) => length,
                None => {
                    let end = start + rest.iter().position(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(rest.len());
                    cells.clear();
                    cells.extend(layout::cells(text[start..end].split(char::from(layout.separator)), layout.separator));
                    builder.add_line(&mut cells, &Place { start, end, ..*piece })?;
                    end + 1 - start
                }
            };
        }
        return Ok(text.len());
    }
    let (mut records, mut record) = (layout::records(text, layout.separator), csv::StringRecord::new());
    while records.read_record(&mut record).map_err(|error| format!("The file cannot be read: {error}."))? {
        let mut cells: Vec<&str> = layout::cells(record.iter(), layout.separator).collect();
        let place = Place { start, end: records.position().byte() as usize, ..*piece };
        if record.as_slice().contains(['\n', '\r']) {
            if !piece.is_last && place.end == text.len() {
                return Ok(start);
            }
            check_quotes(&cells, &place, layout)?;
        }
        builder.add_line(&mut cells, &place)?;
        start = place.end;
    }
    Ok(text.len())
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

/// Where a row is in a piece of the file, in bytes. Its line is counted only when a message needs it.
#[derive(Clone, Copy)]
pub struct Place<'a> {
    text: &'a str,
    first_line: usize,
    is_last: bool,
    start: usize,
    end: usize,
}

impl Place<'_> {
    pub fn is_near_end(&self) -> bool {
        self.is_last && self.text[self.end..].lines().filter(|line| !line.trim().is_empty()).nth(FOOTER_LINES).is_none()
    }

    pub fn line(&self) -> usize {
        let bytes = self.text.as_bytes();
        let start = self.start + bytes[self.start..].iter().take_while(|byte| b"\r\n".contains(byte)).count();
        self.first_line + line_breaks(&bytes[..start])
    }
}

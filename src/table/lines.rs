//! Cuts a piece of text into lines and cells.

use super::builder::Builder;
use super::layout::{self, Layout};

const FOOTER_LINES: usize = 5;

#[inline(never)]
pub fn line_breaks(bytes: &[u8]) -> usize {
    let count = |end: u8| {
        bytes.chunks(255).map(|chunk| usize::from(chunk.iter().map(|byte| u8::from(*byte == end)).sum::<u8>())).sum()
    };
    Some(count(b'\n')).filter(|count| *count > 0).unwrap_or_else(|| count(b'\r'))
}

/// Returns how many bytes were used; a quoted cell that runs off the end is left for the next piece.
#[inline(never)]
pub fn read_piece(text: &str, first_line: usize, is_last: bool, builder: &mut Builder) -> Result<usize, String> {
    let (piece, layout, mut start) =
        (&Place { text, first_line, is_last, start: 0, end: 0 }, &*builder.layout.clone(), 0);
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

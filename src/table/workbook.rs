//! One sheet of an .xlsx workbook as tab-separated text, so that it is read as any other table is.

use std::io::Cursor;

use calamine::{DataRef, Reader, Xlsx};
use zip::ZipArchive;

use super::{MOST_CELLS, check_shape};
use crate::notation::{number, prose};

const MOST_UNPACKED: u128 = 1_000_000_000;
/// One long string may be used by any number of cells.
const MOST_TEXT: usize = 300_000_000;
const TOO_LARGE: &str =
    "This workbook is too large: the limit is 1 GB unpacked, and 300 MB of text in a sheet. Save the sheet as CSV.";

/// The text, with the names of the sheets and the place of the one read: `wanted`, or else the first with some rows.
pub fn as_text(file: &[u8], wanted: Option<&str>) -> Result<(String, (Vec<String>, usize)), String> {
    let unpacked = ZipArchive::new(Cursor::new(file)).ok().and_then(|archive| archive.decompressed_size());
    if unpacked.is_some_and(|bytes| bytes > MOST_UNPACKED) {
        return Err(TOO_LARGE.to_owned());
    }
    let mut workbook = Xlsx::new(Cursor::new(file))
        .map_err(|_| "This is not a text file, and it cannot be read as an .xlsx workbook.")?;
    let names = workbook.sheet_names();
    let chosen = wanted.map(|wanted| {
        let by_position = wanted
            .parse::<usize>()
            .ok()
            .filter(|position| (1..=names.len()).contains(position))
            .map(|position| position - 1);
        let missing = || {
            format!(
                "There is no sheet {}: the sheets are {}.",
                prose::quote(wanted),
                prose::list(names.iter().map(|name| prose::quote(name)))
            )
        };
        names.iter().position(|name| name.eq_ignore_ascii_case(wanted)).or(by_position).ok_or_else(missing)
    });
    let mut fallback = (String::new(), 0);
    for index in chosen.transpose()?.map_or(0..names.len(), |chosen| chosen..chosen + 1) {
        let (text, numbers) = sheet(&mut workbook, &names[index])?;
        if numbers >= 4 {
            return Ok((text, (names, index)));
        } else if fallback.0.is_empty() {
            fallback = (text, index);
        }
    }
    Ok((fallback.0, (names, fallback.1)))
}

/// With how many of its cells are numbers. A chart has no cells.
fn sheet(workbook: &mut Xlsx<Cursor<&[u8]>>, name: &str) -> Result<(String, usize), String> {
    let Ok(mut cells) = workbook.worksheet_cells_reader(name) else { return Ok((String::new(), 0)) };
    let (mut lines, mut width, mut numbers, mut length) = (Vec::<(String, usize)>::new(), 0, 0, 0);
    while let Some(cell) = cells.next_cell().map_err(|_| format!("The sheet {} is damaged.", prose::quote(name)))? {
        let text = match cell.get_value() {
            DataRef::Empty => continue,
            DataRef::Int(value) => value.to_string(),
            DataRef::Float(value) => number::typed(*value),
            DataRef::String(text) | DataRef::DateTimeIso(text) | DataRef::DurationIso(text) => text.clone(),
            DataRef::SharedString(text) => (*text).to_owned(),
            DataRef::Bool(value) => value.to_string(),
            DataRef::DateTime(date) => {
                let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
                format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}").replace(" 00:00", "")
            }
            DataRef::Error(_) => "NA".to_owned(),
        };
        length += text.len();
        if length > MOST_TEXT {
            return Err(TOO_LARGE.to_owned());
        }
        let (row, column) = (cell.get_position().0 as usize, cell.get_position().1 as usize);
        (width, numbers) =
            (width.max(column), numbers + usize::from(matches!(cell.get_value(), DataRef::Int(_) | DataRef::Float(_))));
        check_shape(row.max(lines.len()), width.min(MOST_CELLS) + 1)?;
        lines.resize(lines.len().max(row + 1), (String::new(), 0));
        let (line, tabs) = &mut lines[row];
        line.extend(std::iter::repeat_n('\t', column.saturating_sub(*tabs)));
        line.push_str(&text.replace(['\t', '\r', '\n'], " ").replace('"', "”"));
        *tabs = column.max(*tabs);
    }
    Ok((lines.into_iter().map(|(line, tabs)| line + &"\t".repeat(width - tabs) + "\n").collect(), numbers))
}

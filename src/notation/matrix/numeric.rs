//! A short cut for a long table of plain numbers, which would take many times as long by way of tokens.

use crate::math::exact::{self, Exact};
use crate::math::matrix::Rows;
use crate::notation::doubt::LONGEST_DOUBTED;

fn number(cell: &str) -> Option<Exact> {
    let size = cell.strip_prefix('-').unwrap_or(cell);
    let (whole, fraction) = size.split_once('.').unwrap_or((size, ""));
    let add = |sum: i64, digit: u8| sum.checked_mul(10)?.checked_add(char::from(digit).to_digit(10)?.into());
    let digits =
        whole.bytes().chain(fraction.bytes()).try_fold(0, add).filter(|_| !whole.is_empty() && fraction.len() < 20)?;
    let signed = if size.len() < cell.len() { -digits } else { digits };
    Some(if fraction.is_empty() { signed.into() } else { exact::decimal(signed, -(fraction.len() as i32)) })
}

/// `None` for anything else, even a fault: the whole reader then has its say.
pub fn rows(text: &str) -> Option<Rows> {
    // A shorter text is also told of its other readings.
    let text = Some(text).filter(|text| text.len() > LONGEST_DOUBTED)?.trim();
    let text = text.strip_prefix('[').and_then(|inner| inner.strip_suffix(']')).unwrap_or(text);
    let separator = [',', '\t'].into_iter().find(|own| text.contains(*own));
    let row = |line: &str| match separator {
        Some(separator) => line.split(separator).map(|cell| number(cell.trim_ascii())).collect(),
        None => line.split_ascii_whitespace().map(number).collect(),
    };
    let rows: Rows = text.split(if text.contains('\n') { '\n' } else { ';' }).map(row).collect::<Option<_>>()?;
    (rows.len() > 1 && rows[0].len() > 2 && rows.iter().all(|row| row.len() == rows[0].len())).then_some(rows)
}

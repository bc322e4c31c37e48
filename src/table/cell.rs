//! What one cell holds.

const MISSING: &[&str] = &["na", "n/a", "n.a.", "nan", "null", "none", "nil", "missing", "<na>", "\\n"];
const MISSING_CODES: &[f64] = &[-99.0, -99.9, -99.99, -999.0, -999.9, -999.25, -999.99, -9999.0, -9999.9, -99999.0];
pub const LARGEST: f64 = 1e100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum DecimalMark {
    Point,
    Comma,
}

/// Empty, a word such as `NA`, a spreadsheet error, or bare punctuation such as `-` and `***`.
pub fn is_missing(cell: &str) -> bool {
    cell.chars().all(|character| "-–—.*?".contains(character))
        || MISSING.iter().any(|mark| mark.eq_ignore_ascii_case(cell))
        || (cell.starts_with('#') && (cell.ends_with(['!', '?']) || cell.starts_with("#N")))
}

/// A number such as −999 that instruments write for a missing value, if the column holds one far below all the rest.
#[inline(never)]
pub fn missing_code(values: &[f64]) -> Option<f64> {
    let least = values.iter().fold(0.0, |least, &value| if value < least { value } else { least });
    MISSING_CODES.contains(&least).then_some(())?;
    let others = values.iter().filter(|value| **value > least);
    let (low, high) = others.fold((f64::MAX, f64::MIN), |(low, high), &value| (low.min(value), high.max(value)));
    (high > low && (low - least > 5.0 * (high - low) || (low >= 0.0 && least <= -999.0))).then_some(least)
}

/// Digits that a number would not keep: leading zeros, or more than fifteen of them.
pub fn is_code(cell: &str) -> bool {
    (cell.len() > 15 || (cell.len() > 1 && cell.starts_with('0'))) && cell.bytes().all(|byte| byte.is_ascii_digit())
}

pub fn is_number(cell: &str) -> bool {
    number(cell, DecimalMark::Point).or_else(|| number(cell, DecimalMark::Comma)).is_some()
}

/// The only mark under which the cell is a number; `None` if both or neither will do.
pub fn revealed_mark(cell: &str) -> Option<DecimalMark> {
    match (number(cell, DecimalMark::Point), number(cell, DecimalMark::Comma)) {
        (Some(_), None) => Some(DecimalMark::Point),
        (None, Some(_)) => Some(DecimalMark::Comma),
        _ => None,
    }
}

pub fn number(cell: &str, mark: DecimalMark) -> Option<f64> {
    let plain = (mark == DecimalMark::Point).then(|| fast_float2::parse(cell).ok()).flatten();
    plain.or_else(|| formatted(cell, mark)).filter(|value: &f64| value.abs() <= LARGEST)
}

/// With thousands marks, a currency or per cent sign, a true or trailing minus, or an accountant's brackets.
fn formatted(cell: &str, mark: DecimalMark) -> Option<f64> {
    let is_ornament = |character: char| "$€£¥%+".contains(character) || character.is_whitespace();
    // Full-width digits and signs, as East Asian keyboards type them.
    let narrow = |character: char| {
        if ('！'..='～').contains(&character) { char::from((u32::from(character) - 0xFEE0) as u8) } else { character }
    };
    let cell: String = cell.chars().map(narrow).collect();
    let cell = cell.trim_matches(is_ornament);
    let negated = cell
        .strip_prefix(['-', '−', '–'])
        .or_else(|| cell.strip_suffix('-'))
        .or_else(|| cell.strip_prefix('(')?.strip_suffix(')'));
    let unsigned = negated.unwrap_or(cell).trim_matches(is_ornament);
    let (decimal, thousands) = if mark == DecimalMark::Point { ('.', ',') } else { (',', '.') };
    let (whole, fraction) = unsigned.split_once(decimal).map_or((unsigned, None), |(whole, rest)| (whole, Some(rest)));
    let groups: Vec<&str> = whole.split([thousands, ' ', '\'', '’', '\u{a0}', '\u{202f}']).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if groups.len() > 1 && !is_grouped {
        return None;
    }
    let digits = groups.concat() + fraction.map_or("", |_| ".") + fraction.unwrap_or("");
    let value: f64 = fast_float2::parse(digits).ok().filter(|value: &f64| value.is_sign_positive())?;
    Some(if negated.is_some() { -value } else { value })
}

//! What one cell holds.

const MISSING: &[&str] = &["na", "n/a", "n.a.", "nan", "null", "none", "nil", "missing", "<na>", "\\n"];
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

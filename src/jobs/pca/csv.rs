//! Writes CSV in which the user's text stays text.

/// A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe before it.
pub fn csv_text(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !text[1..].bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '"', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

pub fn csv_line(cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().collect::<Vec<_>>().join(",") + "\r\n"
}

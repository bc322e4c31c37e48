//! Small pieces of English.

const LONGEST_QUOTE: usize = 40;
const LONGEST_LIST: usize = 6;

/// The user's text in quotation marks, shortened if it is long.
pub fn quote(text: &str) -> String {
    format!("“{}”", shorten(text.trim(), LONGEST_QUOTE))
}

pub fn shorten(text: &str, most: usize) -> String {
    match text.char_indices().nth(most) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Breaks at spaces, into lines of about this many bytes.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for word in text.split(' ') {
        match lines.last_mut().filter(|line| line.len() + word.len() < width) {
            Some(line) => line.extend([" ", word]),
            None => lines.push(word.to_owned()),
        }
    }
    lines
}

/// `1 row`, `1,797 rows`.
pub fn count(number: usize, noun: &str) -> String {
    let mut digits = number.to_string();
    for place in (1..digits.len()).rev().skip(2).step_by(3) {
        digits.insert(place, ',');
    }
    format!("{digits} {noun}{}", if number == 1 { "" } else { "s" })
}

/// `a, b and c`; a long list ends in `and 7 more`.
pub fn list(items: impl IntoIterator<Item = impl ToString>) -> String {
    list_up_to(items, LONGEST_LIST)
}

pub fn list_up_to(items: impl IntoIterator<Item = impl ToString>, longest: usize) -> String {
    let mut items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    if items.len() > longest {
        let more = items.split_off(longest - 1).len();
        items.push(format!("{more} more"));
    }
    match items.pop() {
        Some(last) if !items.is_empty() => format!("{} and {last}", items.join(", ")),
        only => only.unwrap_or_default(),
    }
}

/// Text that is safe inside XML content and quoted attributes.
pub fn escape_xml(text: &str) -> String {
    let legal =
        text.replace(|character: char| character.is_control() || matches!(character, '\u{fffe}' | '\u{ffff}'), " ");
    legal.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn counts_and_lists_read_as_english() {
        assert_eq!([1, 999, 1_234_567].map(|number| count(number, "row")), ["1 row", "999 rows", "1,234,567 rows"]);
        assert_eq!([list(1..2), list(1..4), list(1..10)], ["1", "1, 2 and 3", "1, 2, 3, 4, 5 and 4 more"]);
    }
}

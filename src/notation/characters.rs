//! Turns the characters of PDFs, LaTeX and Python into plain typed ones, remembering where each came from.

/// A plain character, and its position in the original text counted from 1.
pub type Character = (char, usize);

pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
pub const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
pub const DIGITS: &str = "0123456789-";

/// Tried in order at each position.
const SPELLINGS: &[(&str, &str)] = &[
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("**", "^"),
    ("==", "="),
    (".^", "^"),
    ("\\\\", "\n"),
    ("\\left\\{", " "),
    ("\\right.", " "),
    ("\\left", ""),
    ("\\right", ""),
    ("\\cdot", "*"),
    ("\\times", "*"),
    ("\\quad", " "),
    ("\\dfrac", " frac"),
    ("\\tfrac", " frac"),
    ("\\,", " "),
    ("\\;", " "),
    ("\\!", ""),
    ("\\[", ""),
    ("\\]", ""),
    ("\\(", ""),
    ("\\)", ""),
    ("\\", " "),
    ("$", ""),
    ("½", "(1/2)"),
    ("⅓", "(1/3)"),
    ("⅔", "(2/3)"),
    ("¼", "(1/4)"),
    ("¾", "(3/4)"),
    ("π", " pi "),
    ("√", " sqrt "),
    ("\u{200b}", ""),
    ("\u{feff}", ""),
];

const MODULES: &[&str] = &["numpy.", "np.", "math.", "Math.", "torch.", "sympy.", "sp."];

pub fn plain(text: &str) -> Vec<Character> {
    // In equations `&` only aligns; in a LaTeX matrix it separates entries.
    let ampersand =
        if text.contains("matrix}") || (text.contains("{array}") && !text.contains('=')) { ',' } else { ' ' };
    let (mut rest, mut position) = (text, 1);
    let mut characters: Vec<Character> = Vec::new();
    while let Some(first) = rest.chars().next() {
        let starts_word = !characters.last().is_some_and(|(last, _)| last.is_alphabetic());
        let (length, spelling) = respell(rest, starts_word).unwrap_or_else(|| {
            let character = if first == '&' { ampersand } else { plain_character(first) };
            (first.len_utf8(), character.to_string())
        });
        // 1½ is a sum, not a product.
        let is_mixed = "½⅓⅔¼¾".contains(first) && characters.last().is_some_and(|(last, _)| last.is_ascii_digit());
        let spelling = if is_mixed { first.to_string() } else { spelling };
        characters.extend(spelling.chars().map(|character| (character, position)));
        position += rest[..length].chars().count();
        rest = &rest[length..];
    }
    characters
}

/// How many bytes at the start of `text` stand for something else, and for what.
fn respell(text: &str, starts_word: bool) -> Option<(usize, String)> {
    if text.starts_with("\\begin{") || text.starts_with("\\end{") {
        let groups = if text.starts_with("\\begin{array}") { 2 } else { 1 };
        return text.match_indices('}').nth(groups - 1).map(|(end, _)| (end + 1, " ".to_owned()));
    }
    if let Some((from, to)) = SPELLINGS.iter().find(|(from, _)| text.starts_with(from)) {
        return Some((from.len(), (*to).to_owned()));
    }
    if let Some(module) = MODULES.iter().find(|module| starts_word && text.starts_with(**module)) {
        return Some((module.len(), String::new()));
    }
    [(SUPERSCRIPTS, "^(", ")"), (SUBSCRIPTS, "_", "")].into_iter().find_map(|(script, before, after)| {
        let length = text.len() - text.trim_start_matches(|character| script.contains(character)).len();
        (length > 0).then(|| (length, format!("{before}{}{after}", translate(&text[..length], script, DIGITS))))
    })
}

/// Replaces each character of `from` by the one at the same place in `to`.
pub fn translate(text: &str, from: &str, to: &str) -> String {
    let replacement = |character| from.chars().zip(to.chars()).find(|(known, _)| *known == character);
    text.chars().map(|character| replacement(character).map_or(character, |(_, new)| new)).collect()
}

fn plain_character(character: char) -> char {
    let code = u32::from(character);
    match character {
        '−' | '–' | '—' | '‐' | '‑' => '-',
        '×' | '·' | '⋅' | '∗' | '∙' => '*',
        '÷' | '⁄' | '∕' => '/',
        'ℎ' => 'h',
        '\n' => '\n',
        // Unicode's bold, italic and other mathematical alphabets are 52 letters each.
        '\u{1d400}'..='\u{1d6a3}' => {
            let letter = ((code - 0x1d400) % 52) as u8;
            char::from(if letter < 26 { b'A' + letter } else { b'a' + letter - 26 })
        }
        '！'..='～' => char::from((code - 0xff01) as u8 + b'!'),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

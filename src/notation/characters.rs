//! Turns the characters of PDFs, LaTeX and programs into plain typed ones, remembering where each came from.
//!
//! A tab stands for whatever separates cells, and `…` for any ellipsis.

use super::latex;

#[derive(Clone, Copy)]
pub struct Character {
    pub value: char,
    /// Where it stood in the original text, in characters from 0.
    pub start: u32,
    pub end: u32,
}

pub const SUPERSCRIPTS: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁻";
pub const SUBSCRIPTS: &str = "₀₁₂₃₄₅₆₇₈₉";
pub const DIGITS: &str = "0123456789-";

/// Tried in order at each position.
const SPELLINGS: &[(&str, &str)] = &[
    ("\r\n", "\n"),
    ("\r", "\n"),
    ("**", "^"),
    ("*^", "e"),
    ("==", "="),
    (":=", "="),
    (".^", "^"),
    ("...", "…"),
    ("&&", ";"),
    ("&", "\t"),
    (">>>", ""),
    (">>", ""),
    ("$", ""),
    ("π", " pi "),
    ("√", " sqrt "),
    ("^\\circ", "°"),
    ("^{\\circ}", "°"),
    ("∧", ";"),
    ("\u{200b}", ""),
    ("\u{feff}", ""),
];

/// Dropped at the start of a word.
const PREFIXES: &[&str] =
    &["numpy.", "np.", "jnp.", "linalg.", "math.", "Math.", "torch.", "sympy.", "sp.", "sym.", "julia>"];

/// LaTeX that only styles or spaces what follows.
const STYLING: &str =
    "left right big Big bigg Bigg bigl bigr Bigl Bigr quad qquad hline displaystyle limits nonumber notag";
/// LaTeX whose argument is read as if it stood alone, and LaTeX whose argument is not read at all.
const WRAPPING: &str = "text textrm textbf mathrm mathbf mathit boldsymbol bm vec mbox operatorname systeme";
const DISCARDING: &str = "phantom hphantom tag label hspace";

pub fn is_among(word: &str, list: &str) -> bool {
    list.split(' ').any(|known| known == word)
}

pub fn plain(text: &str) -> Vec<Character> {
    let mut plain = Plain { characters: Vec::with_capacity(text.len()), in_matrix: false, wrappers: 0 };
    let (mut rest, mut start) = (text, 0);
    while let Some(first) = rest.chars().next() {
        let is_ordinary =
            first.is_ascii_digit() || matches!(first, ' ' | '\t' | '+' | '-' | ',' | ';' | '[' | ']' | '(' | ')');
        let (length, end) = match if is_ordinary { None } else { plain.respell(rest, first) } {
            Some((length, spelling)) => {
                let end = start + rest[..length].chars().count() as u32;
                plain.characters.extend(spelling.chars().map(|value| Character { value, start, end }));
                (length, end)
            }
            None => {
                plain.characters.push(Character { value: plain_character(first), start, end: start + 1 });
                (first.len_utf8(), start + 1)
            }
        };
        (rest, start) = (&rest[length..], end);
    }
    plain.characters
}

struct Plain {
    characters: Vec<Character>,
    /// Within a LaTeX matrix, `\\` ends a row and a line break means nothing.
    in_matrix: bool,
    /// How many closing braces belong to commands that were dropped.
    wrappers: usize,
}

fn as_is(length: usize, spelling: &str) -> Option<(usize, String)> {
    Some((length, spelling.to_owned()))
}

impl Plain {
    /// How many bytes at the start of `text` stand for something else, and for what.
    fn respell(&mut self, text: &str, first: char) -> Option<(usize, String)> {
        let (last, after) = (self.characters.last().map_or('\n', |last| last.value), &text[first.len_utf8()..]);
        let starts_with_digit = |text: &str| text.starts_with(|next: char| next.is_ascii_digit());
        let line = || text.find(['\n', '\r']).unwrap_or(text.len());
        match first {
            '\\' => self.command(text, last),
            '\n' | '\r' if self.in_matrix => as_is(1, " "),
            '}' if self.wrappers > 0 => {
                self.wrappers -= 1;
                as_is(1, "")
            }
            // Equation editors write {x}_{1}.
            '{' if after.starts_with(|next: char| next.is_ascii_alphabetic()) && after[1..].starts_with("}_") => {
                Some((3, format!(" {}", &after[..1])))
            }
            // Not a label such as #1, nor a spreadsheet's #DIV/0!.
            '#' if !after.starts_with(|next: char| next.is_ascii_digit() || next.is_ascii_uppercase()) => {
                as_is(line(), "")
            }
            // Markdown's fence, and the line with which Excel names its separator.
            '`' | 's' if last == '\n' && (text.starts_with("```") || text.starts_with("sep=")) => as_is(line(), ""),
            // After a number it is a percentage; elsewhere, MATLAB's comment.
            '%' if !self.last_written().is_ascii_digit() => as_is(line(), ""),
            '/' if after.starts_with('/') && last.is_ascii_digit() && starts_with_digit(&after[1..]) => as_is(2, "/"),
            '\u{2009}' | '\u{202f}' if is_thousands_gap(last, after) => as_is(first.len_utf8(), ""),
            'S' if !last.is_alphabetic() && after.strip_prefix('(').is_some_and(starts_with_digit) => as_is(1, ""),
            _ if first.is_ascii_alphabetic() => {
                let prefix = PREFIXES.iter().find(|prefix| !last.is_alphabetic() && text.starts_with(**prefix))?;
                as_is(prefix.len(), "")
            }
            _ => SPELLINGS
                .iter()
                .find(|(from, _)| text.starts_with(from))
                .and_then(|(from, to)| as_is(from.len(), to))
                .or_else(|| script(text, last)),
        }
    }

    fn last_written(&self) -> char {
        self.characters.iter().rev().take(4).map(|last| last.value).find(|value| *value != ' ').unwrap_or('\n')
    }

    fn command(&mut self, text: &str, last: char) -> Option<(usize, String)> {
        let rest = text[1..].trim_start_matches(|next: char| next.is_ascii_alphabetic());
        let (name, length) = (&text[1..text.len() - rest.len()], text.len() - rest.len());
        let through_group =
            |from: usize| Some(from + text[from..].char_indices().take(200).find(|(_, next)| *next == '}')?.0 + 1);
        match (name, rest.chars().next()) {
            ("", Some('\\')) => {
                let gap = rest[1..].strip_prefix('[').and_then(|gap| gap.split_once(']')).map(|(gap, _)| gap);
                let gap =
                    gap.filter(|gap| gap.len() < 8 && ["pt", "em", "ex", "mm"].iter().any(|unit| gap.ends_with(unit)));
                as_is(2 + gap.map_or(0, |gap| gap.len() + 2), if self.in_matrix { ";" } else { "\n" })
            }
            ("", Some(',')) if is_thousands_gap(last, &rest[1..]) => as_is(2, ""),
            ("", Some(',' | ';' | ':')) => as_is(2, " "),
            ("", Some('!' | '[' | ']' | '(' | ')')) => as_is(2, ""),
            ("", _) => as_is(1, ""),
            ("begin", Some('{')) => {
                let named = through_group(length)?;
                let kind = &text[length..named];
                let has_columns = ["array", "tabular", "alignat"].iter().any(|name| kind.contains(name));
                // Editors also set equations in matrices and arrays.
                let holds_entries = !text[1..].split("\\begin").next()?.split("\\end").next()?.contains('=');
                self.in_matrix = holds_entries && (has_columns || kind.contains("matrix"));
                as_is(if has_columns { through_group(named)? } else { named }, if self.in_matrix { "[" } else { " " })
            }
            ("end", Some('{')) => {
                as_is(through_group(length)?, if std::mem::take(&mut self.in_matrix) { "]" } else { " " })
            }
            ("left", Some('.')) => as_is(length + 1, ""),
            ("right", Some('.')) => as_is(length + 1, ""),
            ("cdot" | "times", _) => as_is(length, "*"),
            ("div", _) => as_is(length, "/"),
            ("vert" | "mid", _) => as_is(length, "|"),
            ("cdots" | "dots" | "ldots" | "vdots" | "ddots", _) => as_is(length, "…"),
            ("le" | "leq" | "ge" | "geq" | "ne" | "neq", _) => as_is(length, "≠"),
            // Left as it is, the index of the root would be read as its argument.
            ("sqrt", Some('[')) => as_is(length + 1, "∛"),
            ("frac" | "dfrac" | "tfrac", _) => match rest.as_bytes() {
                [top @ b'0'..=b'9', bottom @ b'0'..=b'9', ..] => {
                    Some((length + 2, format!(" frac{{{}}}{{{}}}", top - b'0', bottom - b'0')))
                }
                _ => as_is(length, " frac"),
            },
            (_, Some('{')) if is_among(name, DISCARDING) => as_is(through_group(length)?, ""),
            (_, Some('{')) if is_among(name, WRAPPING) => {
                self.wrappers += 1;
                as_is(length + 1, "")
            }
            _ if is_among(name, STYLING) => as_is(length, if name.ends_with("quad") { " " } else { "" }),
            _ => match latex::greek_letter(name).filter(|letter| *letter != 'π') {
                Some(letter) => Some((length, format!(" {letter}"))),
                None => Some((length, format!(" {name}"))),
            },
        }
    }
}

/// A thin space in `12 500`.
fn is_thousands_gap(last: char, after: &str) -> bool {
    last.is_ascii_digit() && after.bytes().take(4).take_while(u8::is_ascii_digit).count() == 3
}

fn script(text: &str, last: char) -> Option<(usize, String)> {
    [(SUPERSCRIPTS, "^(", ")"), (SUBSCRIPTS, "_", "")].into_iter().find_map(|(script, before, after)| {
        let run = &text[..text.len() - text.trim_start_matches(|character| script.contains(character)).len()];
        match run {
            "" => None,
            // A TI calculator's negative sign.
            "⁻" => as_is(run.len(), "-"),
            _ if last == '^' => Some((run.len(), translate(run, script, DIGITS))),
            _ => Some((run.len(), format!("{before}{}{after}", translate(run, script, DIGITS)))),
        }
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
        '\n' | '\t' | ' '..='~' => character,
        '−' | '–' | '—' | '‐' | '‑' | '‒' | '﹣' => '-',
        '×' | '·' | '⋅' | '∗' | '∙' | '•' => '*',
        '÷' | '⁄' | '∕' => '/',
        '│' | '∣' | '┃' => '|',
        '⋯' | '⋮' | '⋱' => '…',
        '’' | '′' => '\'',
        'ℎ' => 'h',
        'ᴇ' => 'E',
        // Pieces of tall brackets and braces: Unicode's own, and those that PDFs take from the Symbol font.
        '⎛'..='⎭' | '\u{f8eb}'..='\u{f8fe}' => ' ',
        // Unicode's bold, italic and other mathematical alphabets are 52 letters each.
        '\u{1d400}'..='\u{1d6a3}' => {
            let letter = ((code - 0x1d400) % 52) as u8;
            char::from(if letter < 26 { b'A' + letter } else { b'a' + letter - 26 })
        }
        '𝛼'..='𝜔' => char::from_u32(code - u32::from('𝛼') + u32::from('α')).unwrap_or(character),
        '𝟎'..='𝟿' => char::from(b'0' + ((code - u32::from('𝟎')) % 10) as u8),
        '！'..='～' => char::from((code - 0xff01) as u8 + b'!'),
        _ if character.is_whitespace() => ' ',
        _ => character,
    }
}

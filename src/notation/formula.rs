//! Typeset mathematics as data, and its printers for text and LaTeX. The MathML printer is `ui::formula`.

use super::characters::{DIGITS, SUBSCRIPTS, translate};
use super::{latex, words};

#[derive(Clone, Debug, PartialEq)]
pub enum Formula {
    /// Already in its printed form.
    Number(String),
    /// A variable, perhaps with an index: `x`, `x12`, `apples`.
    Name(String),
    /// Upright words, such as a function's name.
    Text(String),
    /// `+`, `−` or `·` between two terms.
    Operator(&'static str),
    Relation(&'static str),
    /// The minus sign before a first term.
    Minus,
    Comma,
    Row(Vec<Formula>),
    Fraction(Box<[Formula; 2]>),
    Power(Box<[Formula; 2]>),
    Root(Box<Formula>),
    Brackets(Box<Formula>),
    Bars(Box<Formula>),
    /// A number that the user can drag: which one, and its value with its sign.
    Adjustable(usize, f64, Box<Formula>),
}

/// A stretch of a one-line label.
#[derive(Clone, Debug, PartialEq)]
pub struct Span {
    pub text: String,
    pub is_italic: bool,
}

impl Span {
    /// Any subscript that it starts with, in ordinary digits, and what follows.
    pub fn index_and_rest(&self) -> (String, &str) {
        let rest = self.text.trim_start_matches(|first| SUBSCRIPTS.contains(first));
        (translate(&self.text[..self.text.len() - rest.len()], SUBSCRIPTS, DIGITS), rest)
    }
}

impl Formula {
    pub fn name(name: &str) -> Self {
        Self::Name(name.to_owned())
    }

    pub fn text(text: impl Into<String>) -> Self {
        Self::Text(text.into())
    }

    pub fn bracketed(self) -> Self {
        Self::Brackets(Box::new(self))
    }

    pub fn equals(self, right: Self) -> Self {
        Self::Row(vec![self, Self::Relation("="), right])
    }

    pub fn list(items: impl IntoIterator<Item = Self>) -> Self {
        Self::Row(items.into_iter().flat_map(|item| [Self::Comma, item]).skip(1).collect())
    }

    /// The stem and index of a name: `x12` is `("x", "12")`.
    pub fn split_name(name: &str) -> (&str, &str) {
        words::stem_and_index(name)
    }

    /// On one line, for a label in a picture or for a sentence.
    pub fn spans(&self) -> Vec<Span> {
        let mut spans: Vec<Span> = Vec::new();
        self.inline(&mut |text, is_name| {
            let (stem, index) = if is_name { Self::split_name(text) } else { (text, "") };
            for (text, is_italic) in [(stem.to_owned(), is_name), (translate(index, DIGITS, SUBSCRIPTS), false)] {
                match spans.last_mut() {
                    Some(last) if last.is_italic == is_italic => last.text += &text,
                    _ if text.is_empty() => {}
                    _ => spans.push(Span { text, is_italic }),
                }
            }
        });
        spans
    }

    pub fn plain(&self) -> String {
        self.spans().into_iter().map(|span| span.text).collect()
    }

    /// As it would be typed; the readers take it back.
    pub fn typed(&self) -> String {
        let mut typed = String::new();
        self.inline(&mut |text, is_name| {
            // Keeps 2·e1 from reading as 20, and a·x from reading as one word.
            if is_name && typed.ends_with(|last: char| last.is_alphanumeric()) {
                let is_exponent =
                    text.starts_with(['e', 'E']) && text[1..].starts_with(|next: char| next.is_ascii_digit());
                if is_exponent || !typed.ends_with(|last: char| last.is_ascii_digit()) {
                    typed.push('*');
                }
            }
            typed += text;
        });
        typed.replace('−', "-").replace(" · ", "*")
    }

    /// Hands each piece to `write`, saying whether it is a name.
    fn inline(&self, write: &mut dyn FnMut(&str, bool)) {
        let mut wrap = |before: &str, inner: &Self, after: &str| {
            write(before, false);
            inner.inline(write);
            write(after, false);
        };
        match self {
            Self::Number(text) | Self::Text(text) => write(text, false),
            Self::Name(name) => write(name, true),
            Self::Operator(symbol) | Self::Relation(symbol) => write(&format!(" {symbol} "), false),
            Self::Minus => write("−", false),
            Self::Comma => write(", ", false),
            Self::Row(items) => {
                for (index, item) in items.iter().enumerate() {
                    let is_followed = items
                        .get(index + 1)
                        .is_some_and(|next| !matches!(next, Self::Operator(_) | Self::Relation(_) | Self::Comma));
                    let (before, after) = if is_followed && item.ends_open() { ("(", ")") } else { ("", "") };
                    wrap(before, item, after);
                }
            }
            Self::Fraction(parts) | Self::Power(parts) => {
                let is_fraction = matches!(self, Self::Fraction(_));
                for (part, then) in parts.iter().zip([if is_fraction { "/" } else { "^" }, ""]) {
                    let is_whole = part.is_single() || (is_fraction && matches!(part, Self::Power(_)));
                    wrap(if is_whole { "" } else { "(" }, part, &format!("{}{then}", if is_whole { "" } else { ")" }));
                }
            }
            Self::Root(inner) => wrap("sqrt(", inner, ")"),
            Self::Brackets(inner) => wrap("(", inner, ")"),
            Self::Bars(inner) => wrap("abs(", inner, ")"),
            Self::Adjustable(_, _, inner) => inner.inline(write),
        }
    }

    pub fn into_items(self) -> Vec<Self> {
        if let Self::Row(items) = self { items } else { vec![self] }
    }

    /// A row of one item as that item.
    pub fn simplified(self) -> Self {
        match <[Self; 1]>::try_from(self.into_items()) {
            Ok([only]) => only,
            Err(items) => Self::Row(items),
        }
    }

    /// The items of a row, and of the rows directly within it.
    pub fn flattened(&self) -> Vec<Self> {
        match self {
            Self::Row(items) => items.iter().flat_map(Self::flattened).collect(),
            _ => vec![self.clone()],
        }
    }

    /// Whether brackets around it have to stretch.
    pub fn is_tall(&self) -> bool {
        match self {
            Self::Fraction(_) => true,
            Self::Row(items) => items.iter().any(Self::is_tall),
            Self::Root(inner) | Self::Brackets(inner) | Self::Bars(inner) | Self::Adjustable(_, _, inner) => {
                inner.is_tall()
            }
            _ => false,
        }
    }

    fn is_single(&self) -> bool {
        match self {
            Self::Adjustable(_, _, inner) => inner.is_single(),
            Self::Row(_) | Self::Fraction(_) | Self::Power(_) => false,
            _ => true,
        }
    }

    /// Whether a factor written straight after this would seem to join its denominator.
    fn ends_open(&self) -> bool {
        match self {
            Self::Adjustable(_, _, inner) => inner.ends_open(),
            _ => matches!(self, Self::Fraction(_)),
        }
    }

    pub fn latex(&self) -> String {
        match self {
            Self::Number(text) => latex::mathematics(text),
            Self::Name(name) => {
                let (stem, index) = Self::split_name(name);
                let (letters, index) = (latex::mathematics(stem), latex::mathematics(index));
                let stem = if stem.chars().count() == 1 { letters } else { format!("\\mathit{{{letters}}}") };
                if index.is_empty() { stem } else { format!("{}_{{{index}}}", stem.trim_end()) }
            }
            Self::Text(text) => format!("\\operatorname{{{}}}", latex::mathematics(text)),
            Self::Operator(symbol) | Self::Relation(symbol) => format!(" {} ", latex::mathematics(symbol)),
            Self::Minus => "-".to_owned(),
            Self::Comma => ",\\ ".to_owned(),
            Self::Row(items) => items.iter().map(Self::latex).collect(),
            Self::Fraction(parts) => format!("\\frac{{{}}}{{{}}}", parts[0].latex(), parts[1].latex()),
            Self::Power(parts) => format!("{{{}}}^{{{}}}", parts[0].latex(), parts[1].latex()),
            Self::Root(inner) => format!("\\sqrt{{{}}}", inner.latex()),
            Self::Brackets(inner) => format!("\\left({}\\right)", inner.latex()),
            Self::Bars(inner) => format!("\\left|{}\\right|", inner.latex()),
            Self::Adjustable(_, _, inner) => inner.latex(),
        }
    }
}

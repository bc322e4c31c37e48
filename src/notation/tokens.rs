//! Splits text into numbers, words and symbols.

use dashu_int::IBig;

use super::characters::{self, Character};
use super::fault::{Fault, Span};
use crate::math::exact::{self, Exact};

/// Enough for any number that an equation may hold to be written out.
const MOST_DIGITS: usize = 180;
const LARGEST_EXPONENT: i32 = 60;

const FRACTIONS: &str = "½⅓⅔¼¾⅕⅖⅗⅘⅙⅚⅛⅜⅝⅞";
const NUMERATORS: [u8; 15] = [1, 1, 2, 1, 3, 1, 2, 3, 4, 1, 5, 1, 3, 5, 7];
const DENOMINATORS: [u8; 15] = [2, 3, 3, 4, 4, 5, 5, 5, 5, 6, 6, 8, 8, 8, 8];

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Exact),
    /// Letters, then perhaps an index: `x_{1}` and `x[1]` are the word `x1`.
    Word,
    /// Also the line break and the tab.
    Symbol(char),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    /// Empty for a symbol.
    pub text: String,
    pub span: Span,
    /// Of its first character within its line, from 1.
    pub column: usize,
    pub follows_space: bool,
}

impl Token {
    pub fn is(&self, symbol: char) -> bool {
        matches!(self.kind, Kind::Symbol(own) if own == symbol)
    }

    pub fn is_any(&self, symbols: &str) -> bool {
        matches!(self.kind, Kind::Symbol(symbol) if symbols.chars().any(|known| known == symbol))
    }

    pub fn word(&self) -> Option<&str> {
        (self.kind == Kind::Word).then_some(&self.text)
    }

    /// `list` is words with spaces between them.
    pub fn is_among(&self, list: &str) -> bool {
        self.word().is_some_and(|word| list.split(' ').any(|known| known.eq_ignore_ascii_case(word)))
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// Its value, if it is a small whole number written with digits alone.
    pub fn count(&self) -> Option<usize> {
        self.text.parse().ok()
    }

    /// How it changes the depth of brackets.
    pub fn nesting(&self) -> i32 {
        match self.kind {
            Kind::Symbol('(' | '[' | '{') => 1,
            Kind::Symbol(')' | ']' | '}') => -1,
            _ => 0,
        }
    }

    pub fn as_symbol(&self, symbol: char) -> Self {
        Self { kind: Kind::Symbol(symbol), text: String::new(), ..self.clone() }
    }

    fn written(&self) -> String {
        match self.kind {
            Kind::Symbol('\n' | '\t') => " ".to_owned(),
            Kind::Symbol(symbol) => symbol.to_string(),
            _ => self.text.clone(),
        }
    }

    /// `“x” at character 3`.
    pub fn place(&self) -> String {
        format!("“{}” at character {}", self.written(), self.column)
    }

    /// A sentence that starts with this token and its place.
    pub fn fault(&self, rest: &str) -> Fault {
        Fault::at(self.span.clone(), format!("{} {rest}", self.place()))
    }
}

/// The tokens as they were typed, for a message.
pub fn quote(tokens: &[Token]) -> String {
    let spaced =
        tokens.iter().take(60).map(|token| [if token.follows_space { " " } else { "" }, &token.written()].concat());
    super::prose::quote(&spaced.collect::<String>())
}

pub fn span(tokens: &[Token]) -> Span {
    tokens.first().zip(tokens.last()).map_or(0..0, |(first, last)| first.span.start..last.span.end)
}

/// The index of the bracket that closes the one at `open`.
pub fn closing(tokens: &[Token], open: usize) -> Option<usize> {
    let mut depth = 0;
    (open..tokens.len()).find(|&index| {
        depth += tokens[index].nesting();
        depth == 0
    })
}

/// Splits at the separators that are outside all brackets.
pub fn split_outside<'a>(tokens: &'a [Token], is_separator: &dyn Fn(&Token) -> bool) -> Vec<&'a [Token]> {
    let mut depth = 0;
    let splits = |token: &Token| {
        depth = (depth + token.nesting()).max(0);
        depth == 0 && is_separator(token)
    };
    tokens.split(splits).collect()
}

/// Without these symbols at either end.
pub fn trimmed<'a>(tokens: &'a [Token], symbols: &str) -> &'a [Token] {
    let start = tokens.iter().take_while(|token| token.is_any(symbols)).count();
    let end = tokens.len() - tokens[start..].iter().rev().take_while(|token| token.is_any(symbols)).count();
    &tokens[start..end]
}

/// For a text in which these symbols only space things out.
pub fn without(mut tokens: Vec<Token>, symbols: &str) -> Vec<Token> {
    let mut follows_gap = false;
    tokens.retain_mut(|token| {
        token.follows_space |= follows_gap;
        follows_gap = token.is_any(symbols);
        !follows_gap
    });
    tokens
}

pub fn read(text: &str) -> Result<Vec<Token>, Fault> {
    let characters = characters::plain(text);
    let mut scanner = Scanner { characters: &characters, next: 0 };
    let mut line_starts =
        text.chars().enumerate().filter(|(_, next)| *next == '\n').map(|(place, _)| place + 1).peekable();
    let (mut tokens, mut line_start) = (Vec::new(), 0);
    loop {
        let gap = scanner.next;
        while scanner.skip(' ') {}
        // A space that only pads a respelling, as of π, stands where one of its neighbours does.
        let is_typed = |index: usize| {
            [index.wrapping_sub(1), index + 1]
                .iter()
                .all(|&other| characters.get(other).is_none_or(|other| other.start != characters[index].start))
        };
        let follows_space = (gap..scanner.next).any(is_typed);
        let start = scanner.next;
        let Some(first) = scanner.peek(0) else { return Ok(tokens) };
        let (kind, text) =
            if first.is_ascii_digit() || (first == '.' && scanner.is_digit(1)) || fraction(first).is_some() {
                (
                    scanner.number().map(Kind::Number),
                    characters[start..scanner.next].iter().map(|next| next.value).collect(),
                )
            } else if first.is_alphabetic() {
                (Ok(Kind::Word), scanner.word())
            } else {
                scanner.next += 1;
                (Ok(Kind::Symbol(first)), String::new())
            };
        let span = characters[start].start as usize..characters[scanner.next - 1].end as usize;
        while let Some(next) = line_starts.next_if(|next| *next <= span.start) {
            line_start = next;
        }
        let column = span.start - line_start + 1;
        let kind =
            kind.map_err(|cause| Fault::at(span.clone(), format!("The number at character {column} {cause}.")))?;
        tokens.push(Token { kind, text, span, column, follows_space });
    }
}

fn fraction(character: char) -> Option<Exact> {
    let place = Some(character)
        .filter(|character| !character.is_ascii())
        .and_then(|_| FRACTIONS.chars().position(|known| known == character))?;
    Some(Exact::from_parts(NUMERATORS[place].into(), DENOMINATORS[place].into()))
}

struct Scanner<'a> {
    characters: &'a [Character],
    next: usize,
}

impl Scanner<'_> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.characters.get(self.next + ahead).map(|next| next.value)
    }

    fn is_digit(&self, ahead: usize) -> bool {
        self.peek(ahead).is_some_and(|character| character.is_ascii_digit())
    }

    fn skip(&mut self, character: char) -> bool {
        let found = self.peek(0) == Some(character);
        self.next += usize::from(found);
        found
    }

    fn take_while(&mut self, wanted: fn(char) -> bool, taken: &mut String) {
        while let Some(character) = self.peek(0).filter(|&character| wanted(character)) {
            taken.push(character);
            self.next += 1;
        }
    }

    fn take_digits(&mut self, taken: &mut String) {
        self.take_while(|character| character.is_ascii_digit(), taken);
    }

    fn word(&mut self) -> String {
        let mut word = String::new();
        self.take_while(char::is_alphabetic, &mut word);
        let index_length = (1..5).take_while(|&ahead| self.is_digit(ahead)).count();
        let brace = usize::from(self.peek(1) == Some('{'));
        match (self.peek(0), self.peek(1 + index_length)) {
            (Some('_'), _) if self.peek(1 + brace).is_some_and(char::is_alphanumeric) => {
                self.next += 1 + brace;
                if !self.is_digit(0) {
                    word.push('_');
                    self.take_while(char::is_alphabetic, &mut word);
                }
                self.take_digits(&mut word);
                self.next += usize::from(brace == 1 && self.peek(0) == Some('}'));
            }
            // R's c(1) is a list.
            (Some('['), Some(']')) | (Some('('), Some(')')) if index_length > 0 && word.len() == 1 && word != "c" => {
                self.next += 1;
                self.take_digits(&mut word);
                self.next += 1;
            }
            _ => self.take_digits(&mut word),
        }
        word
    }

    fn number(&mut self) -> Result<Exact, String> {
        let mut digits = String::new();
        self.take_digits(&mut digits);
        let whole = digits.len();
        let has_point = self.skip('.');
        if has_point {
            self.take_digits(&mut digits);
        }
        let repeated = (1..20).take_while(|&ahead| has_point && self.is_digit(ahead)).count();
        if self.peek(0) == Some('(') && repeated > 0 && self.peek(1 + repeated) == Some(')') {
            return Err(
                "could be a recurring decimal or a product: type a fraction, or put * before the bracket".to_owned()
            );
        }
        if digits.len() > MOST_DIGITS {
            return Err(format!("is too long: the limit is {MOST_DIGITS} digits"));
        }
        let exponent = self.exponent()? - (digits.len() - whole) as i32;
        let value = digits.parse::<i64>().map(IBig::from).or_else(|_| digits.parse()).unwrap_or_default();
        let mut value = if exponent == 0 { Exact::from(value) } else { exact::decimal(value, exponent) };
        // 1½ is a sum, not a product.
        if let Some(part) = self.peek(0).and_then(fraction) {
            value += part;
            self.next += 1;
        }
        Ok(if self.skip('%') { value / Exact::from(100) } else { value })
    }

    fn exponent(&mut self) -> Result<i32, String> {
        let sign = usize::from(matches!(self.peek(1), Some('+' | '-')));
        if !matches!(self.peek(0), Some('e' | 'E')) || !self.is_digit(1 + sign) {
            return Ok(0);
        }
        let (is_negative, mut digits) = (self.peek(1) == Some('-'), String::new());
        self.next += 1 + sign;
        self.take_digits(&mut digits);
        match digits.parse::<i32>() {
            Ok(size) if size <= LARGEST_EXPONENT => Ok(if is_negative { -size } else { size }),
            _ => Err(format!("has too large an exponent: the limit is ±{LARGEST_EXPONENT}")),
        }
    }
}

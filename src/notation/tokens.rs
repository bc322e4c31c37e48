//! Splits text into numbers, words and symbols.

use dashu_int::IBig;

use super::Reading;
use super::characters::{self, Character};
use crate::math::exact::{self, Exact};

/// Enough for any number that an equation may hold to be written out.
const MOST_DIGITS: usize = 180;
const LARGEST_EXPONENT: i32 = 60;

#[derive(Clone, Debug, PartialEq)]
pub enum Kind {
    Number(Exact),
    /// Letters, then perhaps digits: `x_{1}` is the word `x1`.
    Word(String),
    /// Also the line break.
    Symbol(char),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Token {
    pub kind: Kind,
    pub text: String,
    /// Counted in characters, from 1.
    pub position: usize,
    pub follows_space: bool,
}

/// What a comma between two digits means.
#[derive(Clone, Copy, PartialEq)]
pub enum Comma {
    Decimal,
    Separator,
}

impl Token {
    pub fn is(&self, symbol: char) -> bool {
        self.kind == Kind::Symbol(symbol)
    }

    pub fn is_any(&self, symbols: &str) -> bool {
        matches!(self.kind, Kind::Symbol(symbol) if symbols.contains(symbol))
    }

    pub fn word(&self) -> Option<&str> {
        match &self.kind {
            Kind::Word(word) => Some(word),
            _ => None,
        }
    }

    pub fn is_number(&self) -> bool {
        matches!(self.kind, Kind::Number(_))
    }

    /// `“x” at character 3`.
    pub fn place(&self) -> String {
        format!("“{}” at character {}", self.text, self.position)
    }
}

/// The tokens as they were typed, for a message.
pub fn quote(tokens: &[Token]) -> String {
    let spaced = tokens.iter().flat_map(|token| [if token.follows_space { " " } else { "" }, &token.text]);
    super::prose::quote(spaced.collect::<String>().trim())
}

pub fn read(text: &str, comma: Comma) -> Reading<Vec<Token>> {
    let characters = characters::plain(text);
    let mut scanner = Scanner { characters: &characters, next: 0 };
    let mut tokens = Vec::new();
    loop {
        let follows_space = !scanner.take_while(|character| character == ' ').is_empty();
        let start = scanner.next;
        let Some(&(first, position)) = characters.get(start) else { return Ok(tokens) };
        let kind = if first.is_ascii_digit() || (first == '.' && scanner.is_digit(1)) {
            Kind::Number(scanner.number(comma).map_err(|cause| format!("The number at character {position} {cause}."))?)
        } else if first.is_alphabetic() {
            Kind::Word(scanner.word())
        } else {
            scanner.next += 1;
            Kind::Symbol(first)
        };
        let text = characters[start..scanner.next].iter().map(|(character, _)| character).collect();
        tokens.push(Token { kind, text, position, follows_space });
    }
}

struct Scanner<'a> {
    characters: &'a [Character],
    next: usize,
}

impl Scanner<'_> {
    fn peek(&self, ahead: usize) -> Option<char> {
        self.characters.get(self.next + ahead).map(|(character, _)| *character)
    }

    fn is_digit(&self, ahead: usize) -> bool {
        self.peek(ahead).is_some_and(|character| character.is_ascii_digit())
    }

    fn skip(&mut self, character: char) -> bool {
        let found = self.peek(0) == Some(character);
        self.next += usize::from(found);
        found
    }

    fn take_while(&mut self, wanted: fn(char) -> bool) -> String {
        let rest = self.characters[self.next..].iter().map(|(character, _)| *character);
        let taken: String = rest.take_while(|&character| wanted(character)).collect();
        self.next += taken.chars().count();
        taken
    }

    fn digits(&mut self) -> String {
        self.take_while(|character| character.is_ascii_digit())
    }

    fn word(&mut self) -> String {
        let mut word = self.take_while(char::is_alphabetic);
        if self.peek(0) == Some('_') {
            let brace = usize::from(self.peek(1) == Some('{'));
            if self.peek(1 + brace).is_some_and(char::is_alphanumeric) {
                self.next += 1 + brace;
                word += &if self.is_digit(0) {
                    self.digits()
                } else {
                    format!("_{}", self.take_while(char::is_alphabetic))
                };
                if brace == 1 {
                    self.skip('}');
                }
                return word;
            }
        }
        word + &self.digits()
    }

    fn number(&mut self, comma: Comma) -> Reading<Exact> {
        let whole = self.digits();
        let has_comma = comma == Comma::Decimal && self.is_digit(1) && self.skip(',');
        let fraction = if has_comma || self.skip('.') { self.digits() } else { String::new() };
        if has_comma && fraction.len() == 3 && whole.len() <= 3 && !whole.starts_with('0') {
            return Err(format!("could be {whole}{fraction} or {whole}.{fraction}: type the one you mean"));
        }
        if whole.len() + fraction.len() > MOST_DIGITS {
            return Err(format!("is too long: the limit is {MOST_DIGITS} digits"));
        }
        let digits: IBig = (whole + &fraction).parse().expect("only digits were taken");
        Ok(exact::decimal(digits, self.exponent()? - fraction.len() as i32))
    }

    fn exponent(&mut self) -> Reading<i32> {
        let sign = usize::from(matches!(self.peek(1), Some('+' | '-')));
        if !matches!(self.peek(0), Some('e' | 'E')) || !self.is_digit(1 + sign) {
            return Ok(0);
        }
        let is_negative = self.peek(1) == Some('-');
        self.next += 1 + sign;
        match self.digits().parse::<i32>() {
            Ok(size) if size <= LARGEST_EXPONENT => Ok(if is_negative { -size } else { size }),
            _ => Err(format!("has too large an exponent: the limit is ±{LARGEST_EXPONENT}")),
        }
    }
}

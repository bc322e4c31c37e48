//! Reads a function, or a single number, typed as mathematics, Python or LaTeX.

use super::parser::{self, LetterE};
use super::tokens::{self, Comma};
use super::{Reading, linear, prose, words};
use crate::math::exact::Exact;
use crate::math::expression::{Expression, Program};

const MOST_CHARACTERS: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub expression: Expression,
    /// In textbook order.
    pub variables: Vec<String>,
}

pub fn read(text: &str) -> Reading<Typed> {
    if text.chars().count() > MOST_CHARACTERS {
        return Err(format!("The formula is too long: the limit is {MOST_CHARACTERS} characters."));
    }
    let takes_pairs = ["max", "min", "pow"].iter().any(|name| text.to_lowercase().contains(name));
    let mut tokens = tokens::read(text, if takes_pairs { Comma::Separator } else { Comma::Decimal })?;
    tokens.retain(|token| !token.is('\n'));
    tokens.pop_if(|last| last.is(';'));
    // `f(x, y) =` and `z =` only name the function.
    if let Some(equals) = tokens.iter().position(|token| token.is('='))
        && tokens[..equals].iter().all(|token| token.word().is_some() || token.is_any("(),"))
    {
        tokens.drain(..=equals);
    }
    let expression = parser::parse(&words::split_in_function(tokens)?, LetterE::Euler)?;
    let mut variables = Vec::new();
    expression.collect_variables(&mut variables);
    words::sort_names(&mut variables)?;
    Ok(Typed { expression, variables })
}

/// A finite number, which may be a formula such as `pi/6`.
pub fn read_float(text: &str) -> Reading<f64> {
    let value = text.trim().parse().ok().or_else(|| {
        let typed = read(text).ok().filter(|typed| typed.variables.is_empty())?;
        let mut program = Program::default();
        let node = program.compile(&typed.expression, &[]);
        program.constant(node)
    });
    value.filter(|value: &f64| value.is_finite()).ok_or_else(|| format!("{} is not a number.", prose::quote(text)))
}

/// Numbers separated by commas, perhaps in brackets. With `;` or only spaces between them, commas are decimal.
pub fn read_floats(text: &str) -> Reading<Vec<f64>> {
    let text = text.trim();
    let inner = [('(', ')'), ('[', ']')].iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    let text = inner.unwrap_or(text);
    let separator = [';', ','].into_iter().find(|&mark| text.contains(mark)).unwrap_or(' ');
    text.split(separator).filter(|piece| separator != ' ' || !piece.is_empty()).map(read_float).collect()
}

pub fn read_exact(text: &str) -> Reading<Exact> {
    linear::constant(&read(text)?.expression)
}

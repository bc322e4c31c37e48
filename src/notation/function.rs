//! Reads a function, or a single number, typed as mathematics, Python or LaTeX.

use super::doubt::{self, Commonly, Doubt};
use super::entry::Entry;
use super::fault::Fault;
use super::parser::{self, LetterE};
use super::{Reading, latex, prose, tokens, words};
use crate::math::exact::{self, Exact};
use crate::math::expression::Expression;

const MOST_CHARACTERS: usize = 2_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Typed {
    pub expression: Expression,
    /// In textbook order.
    pub variables: Vec<String>,
    /// Those listed on the left of `f(a, b) =`.
    pub arguments: Vec<String>,
    pub doubts: Vec<Doubt>,
}

pub fn read(text: &str) -> Result<Typed, Fault> {
    if text.chars().count() > MOST_CHARACTERS {
        return Err(format!("The formula is too long: the limit is {MOST_CHARACTERS} characters.").into());
    }
    let takes_pairs = ["max", "min", "pow"].iter().any(|name| text.to_ascii_lowercase().contains(name));
    let commonly = if takes_pairs { Commonly::Separating } else { Commonly::InNumbers };
    let (mut typed, comma) = doubt::read_with_commas(text, commonly, &|respelt| read_as(text, respelt))?;
    typed.doubts.extend(comma);
    Ok(typed)
}

fn read_as(text: &str, respelt: &str) -> Result<Typed, Fault> {
    let mut tokens = tokens::without(tokens::read(respelt)?, "\n\t");
    tokens.pop_if(|last| last.is(';'));
    if tokens.iter().any(|token| token.word().is_some_and(|word| word.eq_ignore_ascii_case("nan"))) {
        return Err("NaN is not a number.".into());
    }
    // `f(x, y) =`, `z =` and `lambda x, y:` only name the function.
    let mut arguments = Vec::new();
    if let Some(colon) = tokens.iter().position(|token| token.is(':')).filter(|_| tokens[0].is_among("lambda")) {
        arguments = tokens.drain(..=colon).skip(1).filter_map(|token| token.word().map(str::to_owned)).collect();
    } else if let Some(equals) = tokens.iter().position(|token| token.is('='))
        && tokens[..equals].iter().all(|token| token.word().is_some() || token.is_any("(),"))
    {
        let listed = tokens.drain(..=equals).skip_while(|token| !token.is('(')).collect();
        arguments =
            words::split_in_function(listed)?.iter().filter_map(|token| token.word().map(str::to_owned)).collect();
    }
    let doubts = doubt::about_denominators(text, &doubt::open_denominators(&tokens)).into_iter().collect();
    let expression = parser::parse(&words::split_in_function(tokens)?, LetterE::Euler)?;
    let mut variables = Vec::new();
    expression.collect_variables(&mut variables);
    words::sort_names(&mut variables)?;
    Ok(Typed { expression, variables, arguments, doubts })
}

/// A finite number, which may be a formula such as `pi/6`.
pub fn read_float(text: &str) -> Reading<f64> {
    let value = |text: &str| read_entry(text, None).ok().map(|entry| entry.polynomial.coefficient(0));
    // Links hold floats of any size, where an entry's exponent is limited. `str::parse` would add 12 KB of tables.
    let scientific = text.trim().split_once(['e', 'E']).and_then(|(digits, exponent)| {
        let is_plain = digits.trim_start_matches('-').bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
        Some(
            value(digits).filter(|_| is_plain)?
                * exact::decimal(1, exponent.parse::<i32>().ok().filter(|size| size.abs() < 400)?),
        )
    });
    let value = scientific.or_else(|| value(text)).map(|value| exact::float(&value));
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

/// A number, which may be irrational or hold the parameter. `1,500` is refused, since no other reading can be offered.
pub fn read_entry(text: &str, parameter: Option<&str>) -> Reading<Entry> {
    // A letter of a Greek name would be read as a factor.
    let letter = parameter.map(|name| latex::greek_letter(name).map_or(name.to_owned(), String::from));
    let typed =
        read(&parameter.zip(letter.as_deref()).map_or(text.to_owned(), |(name, letter)| text.replace(name, letter)))?;
    match typed.doubts.iter().find(|doubt| doubt.other.is_some() && text.contains(',')) {
        Some(_) => Err(format!("{} has two readings. Type it without the comma.", prose::quote(text))),
        None => Entry::of(&typed.expression, letter.as_deref()),
    }
}

pub fn read_exact(text: &str) -> Reading<Exact> {
    let inexact =
        || format!("{} is not an exact fraction. Type it as a decimal, to the digits you need.", prose::quote(text));
    read_entry(text, None)?.as_number().ok_or_else(inexact)
}

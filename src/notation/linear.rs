//! Multiplies an expression out into a coefficient for each unknown, or says why it is not linear.

use super::entry::Entry;
use super::fault::Fault;
use super::parser::{self, LetterE};
use super::tokens::{self, Token};
use super::{prose, typeset};
use crate::math::exact::Exact;
use crate::math::expression::{Expression, Operator};

/// A term of a sum, parsed by itself so that a fault in it can be underlined.
pub struct Term<'a> {
    pub expression: Expression,
    pub tokens: &'a [Token],
}

/// The terms of a sum, each with its sign.
pub fn terms(tokens: &[Token]) -> Result<Vec<Term<'_>>, Fault> {
    let (mut depth, mut bars) = (0, 0);
    let continues = |last: &Token, next: &Token| {
        (depth, bars) = (depth + last.nesting(), bars + usize::from(last.is('|')));
        depth > 0 || bars % 2 == 1 || !next.is_any("+-") || last.is_any("+-*/^")
    };
    let parse = |tokens| Ok(Term { expression: parser::parse(tokens, LetterE::Unknown)?, tokens });
    tokens.chunk_by(continues).map(parse).collect()
}

/// The coefficient of each unknown in the sum of the terms, and then the constant.
pub fn coefficients(terms: &[Term], unknowns: &[String], parameter: Option<&str>) -> Result<Vec<Entry>, Fault> {
    let mut entries = vec![Entry::default(); unknowns.len() + 1];
    for term in terms {
        let here = |message| Fault::at(tokens::span(term.tokens), message);
        let parts = expand(&term.expression, unknowns).map_err(|culprit| {
            let quoted = prose::quote(&typeset::expression(culprit).typed());
            here(format!("{quoted} is not linear. An unknown may only be multiplied by a number."))
        })?;
        for (place, coefficient) in parts {
            let entry = Entry::of(&coefficient, parameter).map_err(here)?;
            entries[place] = std::mem::take(&mut entries[place]).plus(entry, parameter);
        }
    }
    Ok(entries)
}

pub fn is_linear(terms: &[Term], unknowns: &[String]) -> bool {
    terms.iter().all(|term| expand(&term.expression, unknowns).is_ok())
}

/// Coefficients by the place of their unknown, where the constant comes last; a place may recur.
type Parts = Vec<(usize, Expression)>;

/// Fails with the smallest part that is not linear.
fn expand<'a>(expression: &'a Expression, unknowns: &[String]) -> Result<Parts, &'a Expression> {
    let constant = unknowns.len();
    let is_constant = |parts: &Parts| parts.iter().all(|(place, _)| *place == constant);
    let each = |parts: Parts, change: &dyn Fn(Expression) -> Expression| -> Parts {
        parts.into_iter().map(|(place, coefficient)| (place, change(coefficient))).collect()
    };
    let whole = || Ok(vec![(constant, expression.clone())]);
    match expression {
        Expression::Variable(name) => match unknowns.iter().position(|known| known == name) {
            Some(place) => Ok(vec![(place, Expression::Number(Exact::ONE))]),
            None => whole(),
        },
        Expression::Number(_) | Expression::Constant(_) => whole(),
        Expression::Negate(inner) => Ok(each(expand(inner, unknowns)?, &Expression::negated)),
        Expression::Call(_, inner) if is_constant(&expand(inner, unknowns)?) => whole(),
        Expression::Call(..) => Err(expression),
        Expression::Binary(operator, left, right) => {
            let (first, second) = (expand(left, unknowns)?, expand(right, unknowns)?);
            match (operator, is_constant(&first), is_constant(&second)) {
                (_, true, true) => whole(),
                (Operator::Add, ..) => Ok([first, second].concat()),
                (Operator::Subtract, ..) => Ok([first, each(second, &Expression::negated)].concat()),
                (Operator::Multiply, true, _) => {
                    Ok(each(second, &|part| Expression::tidy(*operator, (**left).clone(), part)))
                }
                (Operator::Multiply | Operator::Divide, _, true) => {
                    Ok(each(first, &|part| Expression::tidy(*operator, part, (**right).clone())))
                }
                (Operator::Power, _, true) if right.as_number() == Some(Exact::ONE) => Ok(first),
                _ => Err(expression),
            }
        }
    }
}

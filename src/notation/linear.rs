//! Multiplies an expression out into exact coefficients, or says why it is not linear.

use super::{Reading, prose, typeset};
use crate::math::exact::{self, Exact};
use crate::math::expression::{Expression, Operator};

/// About 150 digits, above and below the line together.
pub const MOST_BITS: usize = 500;

/// The coefficient of each unknown, then the constant term.
pub fn coefficients(expression: &Expression, unknowns: &[String]) -> Reading<Vec<Exact>> {
    let quoted = || prose::quote(&typeset::expression(expression).typed());
    let too_large = || format!("{} is too large: the limit is about 150 digits.", quoted());
    let not_linear = || format!("{} is not linear. An unknown may only be multiplied by a number.", quoted());
    let not_exact = || format!("{} is not an exact fraction. Type it as a decimal, to the digits you need.", quoted());
    let by_zero = || format!("{} divides by zero.", quoted());
    let single = |place: usize, value: Exact| {
        let mut terms = vec![Exact::ZERO; unknowns.len() + 1];
        terms[place] = value;
        terms
    };
    let constant = |terms: &[Exact]| {
        terms.split_last().filter(|(_, rest)| exact::is_zero_vector(rest)).map(|(last, _)| last.clone())
    };
    let scaled = |terms: &[Exact], factor: Exact| terms.iter().map(|term| term * &factor).collect();

    let terms: Vec<Exact> = match expression {
        Expression::Number(value) => single(unknowns.len(), value.clone()),
        Expression::Variable(name) => {
            let place = unknowns.iter().position(|known| known == name);
            single(place.ok_or_else(|| format!("{} is not a number.", quoted()))?, Exact::ONE)
        }
        Expression::Constant(_) => return Err(not_exact()),
        Expression::Call(_, inner) => {
            return Err(if constant(&coefficients(inner, unknowns)?).is_some() { not_exact() } else { not_linear() });
        }
        Expression::Negate(inner) => scaled(&coefficients(inner, unknowns)?, Exact::NEG_ONE),
        Expression::Binary(operator, left, right) => {
            let (left, right) = (coefficients(left, unknowns)?, coefficients(right, unknowns)?);
            match (operator, constant(&left), constant(&right)) {
                (Operator::Add, ..) => left.iter().zip(&right).map(|(a, b)| a + b).collect(),
                (Operator::Subtract, ..) => left.iter().zip(&right).map(|(a, b)| a - b).collect(),
                (Operator::Multiply, Some(factor), _) => scaled(&right, factor),
                (Operator::Multiply, _, Some(factor)) => scaled(&left, factor),
                (Operator::Divide, _, Some(divisor)) if divisor.is_zero() => return Err(by_zero()),
                (Operator::Divide, _, Some(divisor)) => scaled(&left, Exact::ONE / divisor),
                (Operator::Power, _, Some(power)) if power.is_one() => left,
                (Operator::Power, Some(base), Some(power)) if power.is_int() => {
                    let times = exact::float(&power).abs();
                    if times > 200.0 {
                        return Err(too_large());
                    }
                    let raised = (0..times as usize).fold(Exact::ONE, |product, _| product * &base);
                    match exact::is_negative(&power) {
                        true if base.is_zero() => return Err(by_zero()),
                        true => single(unknowns.len(), Exact::ONE / raised),
                        false => single(unknowns.len(), raised),
                    }
                }
                (_, Some(_), Some(_)) => return Err(not_exact()),
                _ => return Err(not_linear()),
            }
        }
    };
    if terms.iter().any(|term| exact::bits(term) > MOST_BITS) { Err(too_large()) } else { Ok(terms) }
}

pub fn constant(expression: &Expression) -> Reading<Exact> {
    Ok(coefficients(expression, &[])?.remove(0))
}

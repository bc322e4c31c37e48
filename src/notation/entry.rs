//! The value of a coefficient: a number, a polynomial in the parameter, or something irrational such as √2.

use super::{Reading, prose, typeset};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::expression::{Constant, Expression, Function, Operator};
use crate::math::polynomial::Polynomial;

/// About 150 digits, above and below the line together.
pub const MOST_BITS: usize = 500;
const HIGHEST_POWER: usize = 12;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Entry {
    pub polynomial: Polynomial,
    /// As it was typed, if the polynomial only approximates it.
    pub irrational: Option<Expression>,
}

impl Entry {
    pub fn number(value: Exact) -> Self {
        Self { polynomial: Polynomial::constant(value), irrational: None }
    }

    pub fn of(expression: &Expression, parameter: Option<&str>) -> Reading<Self> {
        let mut evaluator = Evaluator { parameter, arithmetic: Arithmetic::Exact };
        let polynomial = evaluator.value(expression)?;
        let is_irrational = evaluator.arithmetic == Arithmetic::Approximate && !polynomial.is_zero();
        Ok(Self { polynomial, irrational: is_irrational.then(|| expression.clone()) })
    }

    /// `None` if it takes more than a fraction to write.
    pub fn as_number(&self) -> Option<Exact> {
        self.polynomial.as_constant().filter(|_| self.irrational.is_none())
    }

    pub fn expression(&self, parameter: Option<&str>) -> Expression {
        let term = |(power, coefficient): (usize, &Exact)| {
            let letter = Expression::Variable(parameter.unwrap_or_default().to_owned());
            let raised = match power {
                0 => Expression::Number(Exact::ONE),
                1 => letter,
                _ => Expression::binary(Operator::Power, letter, Expression::Number(power.into())),
            };
            Expression::tidy(Operator::Multiply, Expression::number(coefficient.clone()), raised)
        };
        self.irrational.clone().unwrap_or_else(|| {
            let mut terms: Vec<_> =
                self.polynomial.coefficients().iter().enumerate().filter(|(_, value)| !value.is_zero()).collect();
            // k − 1, but 1 − k.
            if terms.last().is_some_and(|(_, highest)| !exact::is_negative(highest)) {
                terms.reverse();
            }
            let sum = terms.into_iter().map(term).reduce(|sum, term| Expression::tidy(Operator::Add, sum, term));
            sum.unwrap_or(Expression::Number(Exact::ZERO))
        })
    }

    pub fn negated(self) -> Self {
        Self {
            polynomial: self.polynomial.scaled(&Exact::NEG_ONE),
            irrational: self.irrational.map(Expression::negated),
        }
    }

    pub fn plus(self, other: Self, parameter: Option<&str>) -> Self {
        if self.polynomial.is_zero() {
            return other;
        }
        let is_exact = self.irrational.is_none() && other.irrational.is_none();
        let polynomial =
            self.polynomial.plus(&other.polynomial, if is_exact { Arithmetic::Exact } else { Arithmetic::Approximate });
        let sum = || Expression::tidy(Operator::Add, self.expression(parameter), other.expression(parameter));
        Self { irrational: (!is_exact && !polynomial.is_zero()).then(sum), polynomial }
    }
}

struct Evaluator<'a> {
    parameter: Option<&'a str>,
    /// Approximate from the first irrational number on.
    arithmetic: Arithmetic,
}

const TOO_LARGE: &str = "is too large: the limit is about 150 digits.";
const BY_ZERO: &str = "divides by zero.";

impl Evaluator<'_> {
    fn value(&mut self, expression: &Expression) -> Reading<Polynomial> {
        let value = match expression {
            Expression::Number(value) => Ok(Polynomial::constant(value.clone())),
            Expression::Variable(name) if Some(name.as_str()) == self.parameter => Ok(Polynomial::letter()),
            Expression::Variable(_) => Err("is not a number."),
            Expression::Constant(Constant::Pi) => self.float(std::f64::consts::PI),
            Expression::Constant(Constant::E) => self.float(std::f64::consts::E),
            Expression::Negate(inner) => Ok(self.value(inner)?.scaled(&Exact::NEG_ONE)),
            Expression::Call(function, inner) => match self.value(inner)?.as_constant() {
                Some(inner) => self.call(*function, &inner),
                None => Err("cannot be used: a parameter may only be added and multiplied."),
            },
            Expression::Binary(operator, left, right) => {
                let (left, right) = (self.value(left)?, self.value(right)?);
                self.binary(*operator, &left, &right)
            }
        };
        let checked =
            value.and_then(|value| match value.coefficients().iter().any(|term| exact::bits(term) > MOST_BITS) {
                true => Err(TOO_LARGE),
                false if value.degree() > HIGHEST_POWER => Err("has too high a power: the limit is 12."),
                false => Ok(value),
            });
        checked.map_err(|cause| format!("{} {cause}", prose::quote(&typeset::expression(expression).typed())))
    }

    fn float(&mut self, value: f64) -> Result<Polynomial, &'static str> {
        self.arithmetic = Arithmetic::Approximate;
        let failure = if value.is_nan() { "is not a real number." } else { "is not a finite number." };
        exact::from_float(value).map(Polynomial::constant).ok_or(failure)
    }

    fn call(&mut self, function: Function, inner: &Exact) -> Result<Polynomial, &'static str> {
        let (argument, value) = (exact::float(inner), function.apply(exact::float(inner)));
        let root = |part: Exact| Exact::try_from(exact::float(&part).sqrt().round()).ok();
        let rational_root = root(inner.numerator().clone().into()).zip(root(inner.denominator().clone().into()));
        match (function, rational_root.map(|(top, bottom)| top / bottom)) {
            (Function::Abs, _) => Ok(Polynomial::constant(exact::magnitude(inner))),
            (Function::Sqrt, Some(root)) if &root * &root == *inner => Ok(Polynomial::constant(root)),
            // What the 15 digits of π leave of sin π, or make of tan(π/2).
            (Function::Sin | Function::Cos | Function::Tan, _) if value.abs() < 1e-14 * argument.abs() => {
                self.float(0.0)
            }
            (Function::Tan, _) if value.abs() * argument.abs() > 1e13 => self.float(f64::INFINITY),
            _ => self.float(value),
        }
    }

    fn binary(
        &mut self,
        operator: Operator,
        left: &Polynomial,
        right: &Polynomial,
    ) -> Result<Polynomial, &'static str> {
        let value = match (operator, left.as_constant(), right.as_constant()) {
            (Operator::Add, ..) => left.plus(right, self.arithmetic),
            (Operator::Subtract, ..) => left.plus(&right.scaled(&Exact::NEG_ONE), self.arithmetic),
            (Operator::Multiply, ..) => left.times(right),
            (Operator::Divide, ..) if right.is_zero() => return Err(BY_ZERO),
            (Operator::Divide, _, Some(divisor)) => left.scaled(&(Exact::ONE / divisor)),
            (Operator::Divide, ..) => return Err("divides by the parameter. Multiply the whole equation by it first."),
            (Operator::Power, _, Some(power)) if power.is_int() => {
                let (times, one) = (exact::float(&power).abs(), Polynomial::constant(Exact::ONE));
                if times * left.bits() as f64 > 4.0 * MOST_BITS as f64 || times > 200.0 {
                    return Err(TOO_LARGE);
                }
                let raised = (0..times as usize).fold(one.clone(), |product, _| product.times(left));
                if exact::is_negative(&power) { self.binary(Operator::Divide, &one, &raised)? } else { raised }
            }
            (Operator::Max, Some(left), Some(right)) => Polynomial::constant(left.max(right)),
            (Operator::Min, Some(left), Some(right)) => Polynomial::constant(left.min(right)),
            (_, Some(left), Some(right)) => self.float(operator.apply(exact::float(&left), exact::float(&right)))?,
            _ => return Err("cannot be used: a parameter may only be raised to a whole power."),
        };
        Ok(match self.arithmetic {
            Arithmetic::Exact => value,
            _ => Polynomial::new(value.coefficients().iter().cloned().map(exact::abridged).collect()),
        })
    }
}

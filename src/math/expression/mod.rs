//! Formulas as trees, with exact derivatives and a fast evaluator.

mod complex;
mod derivative;
mod expansion;
mod program;
mod simplify;
mod symbolic;

pub use complex::is_imaginary_unit;
pub use derivative::{Node, Terms};
pub use expansion::{Expander, Expansion, Reach};
pub use program::Program;
use serde::{Deserialize, Serialize};

use super::exact::{self, Exact};

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(Exact),
    Constant(Constant),
    Variable(String),
    Negate(Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    Call(Function, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Constant {
    Pi,
    E,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Max,
    Min,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Function {
    Sin,
    Cos,
    Tan,
    Sinh,
    Cosh,
    Tanh,
    Asin,
    Acos,
    Atan,
    Exp,
    Ln,
    Log2,
    Log10,
    Sqrt,
    Abs,
    Sign,
}

impl Expression {
    pub fn binary(operator: Operator, left: Self, right: Self) -> Self {
        Self::Binary(operator, Box::new(left), Box::new(right))
    }

    /// A number whose minus sign stands outside it, as it would if it had been typed.
    pub fn number(value: Exact) -> Self {
        if exact::is_negative(&value) { Self::Negate(Box::new(Self::Number(-value))) } else { Self::Number(value) }
    }

    pub fn as_number(&self) -> Option<Exact> {
        match self {
            Self::Number(value) => Some(value.clone()),
            Self::Negate(inner) => inner.as_number().map(|value| -value),
            _ => None,
        }
    }

    pub fn negated(self) -> Self {
        match self {
            Self::Negate(inner) => *inner,
            Self::Number(value) => Self::number(-value),
            _ => Self::Negate(Box::new(self)),
        }
    }

    /// As [`Self::binary`], but with arithmetic done, zeros and ones dropped, and minus signs moved to the front.
    pub fn tidy(operator: Operator, left: Self, right: Self) -> Self {
        use Operator::{Add, Divide, Multiply, Subtract};
        match (operator, left, right) {
            (Add, Self::Number(a), Self::Number(b)) => Self::number(a + b),
            (Subtract, Self::Number(a), Self::Number(b)) => Self::number(a - b),
            (Multiply, Self::Number(a), Self::Number(b)) => Self::number(a * b),
            (Divide, Self::Number(a), Self::Number(b)) if !b.is_zero() => Self::number(a / b),
            (Add, left, Self::Negate(right)) => Self::tidy(Subtract, left, *right),
            (Subtract, left, Self::Negate(right)) => Self::tidy(Add, left, *right),
            (Add, Self::Negate(left), right) if left.as_number().is_some() => Self::tidy(Subtract, right, *left),
            (Subtract, Self::Negate(left), right @ Self::Number(_)) if left.as_number().is_some() => {
                Self::tidy(Add, *left, right).negated()
            }
            (Multiply | Divide, Self::Negate(left), right) => Self::tidy(operator, *left, right).negated(),
            (Multiply | Divide, left, Self::Negate(right)) => Self::tidy(operator, left, *right).negated(),
            (Add, Self::Number(zero), other) | (Add | Subtract, other, Self::Number(zero)) if zero.is_zero() => other,
            (Subtract, Self::Number(zero), other) if zero.is_zero() => other.negated(),
            (Multiply, Self::Number(one), other) | (Multiply | Divide, other, Self::Number(one)) if one.is_one() => {
                other
            }
            (Multiply, left, right @ Self::Number(_)) => Self::binary(Multiply, right, left),
            (_, left, right) => Self::binary(operator, left, right),
        }
    }

    /// Adds the names of the variables that `names` does not have yet.
    pub fn collect_variables(&self, names: &mut Vec<String>) {
        match self {
            Self::Variable(name) if !names.contains(name) => names.push(name.clone()),
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => {}
            Self::Negate(inner) | Self::Call(_, inner) => inner.collect_variables(names),
            Self::Binary(_, left, right) => {
                left.collect_variables(names);
                right.collect_variables(names);
            }
        }
    }

    /// With these names replaced by their values.
    pub fn with_values(&self, values: &[(&str, Exact)]) -> Self {
        match self {
            Self::Variable(name) if let Some((_, value)) = values.iter().find(|(known, _)| known == name) => {
                Self::number(value.clone())
            }
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => self.clone(),
            Self::Negate(inner) => Self::Negate(Box::new(inner.with_values(values))),
            Self::Call(function, inner) => Self::Call(*function, Box::new(inner.with_values(values))),
            Self::Binary(operator, left, right) => {
                Self::binary(*operator, left.with_values(values), right.with_values(values))
            }
        }
    }

    /// How many numbers, letters and operations it has.
    pub fn size(&self) -> usize {
        match self {
            Self::Number(_) | Self::Constant(_) | Self::Variable(_) => 1,
            Self::Negate(inner) | Self::Call(_, inner) => 1 + inner.size(),
            Self::Binary(_, left, right) => 1 + left.size() + right.size(),
        }
    }

    /// The numbers outside exponents, from left to right.
    pub fn coefficients_mut(&mut self) -> Vec<&mut Exact> {
        match self {
            Self::Number(value) => vec![value],
            Self::Constant(_) | Self::Variable(_) => Vec::new(),
            Self::Negate(inner) | Self::Call(_, inner) | Self::Binary(Operator::Power, inner, _) => {
                inner.coefficients_mut()
            }
            Self::Binary(_, left, right) => {
                let mut all = left.coefficients_mut();
                all.extend(right.coefficients_mut());
                all
            }
        }
    }
}

impl Operator {
    #[inline(always)]
    pub fn apply(self, left: f64, right: f64) -> f64 {
        match self {
            Self::Add => left + right,
            Self::Subtract => left - right,
            Self::Multiply => left * right,
            Self::Divide => left / right,
            Self::Power => left.powf(right),
            // `f64::max` would hide an undefined side.
            Self::Max | Self::Min if left.is_nan() || right.is_nan() => f64::NAN,
            Self::Max => left.max(right),
            Self::Min => left.min(right),
        }
    }
}

impl Function {
    pub fn apply(self, value: f64) -> f64 {
        match self {
            Self::Sin => value.sin(),
            Self::Cos => value.cos(),
            Self::Tan => value.tan(),
            Self::Sinh => value.sinh(),
            Self::Cosh => value.cosh(),
            Self::Tanh => value.tanh(),
            Self::Asin => value.asin(),
            Self::Acos => value.acos(),
            Self::Atan => value.atan(),
            Self::Exp => value.exp(),
            Self::Ln => value.ln(),
            Self::Log2 => value.log2(),
            Self::Log10 => value.log10(),
            Self::Sqrt => value.sqrt(),
            Self::Abs => value.abs(),
            Self::Sign if value == 0.0 => 0.0,
            Self::Sign => value.signum(),
        }
    }
}

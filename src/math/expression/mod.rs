//! Formulas as trees, with exact derivatives and a fast evaluator.

mod derivative;
mod program;

pub use program::{Node, Program};

use super::exact::Exact;

#[derive(Clone, Debug, PartialEq)]
pub enum Expression {
    Number(Exact),
    Constant(Constant),
    Variable(String),
    Negate(Box<Expression>),
    Binary(Operator, Box<Expression>, Box<Expression>),
    Call(Function, Box<Expression>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constant {
    Pi,
    E,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operator {
    Add,
    Subtract,
    Multiply,
    Divide,
    Power,
    Max,
    Min,
}

#[derive(Clone, Copy, Debug, PartialEq)]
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

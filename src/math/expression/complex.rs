//! An expression's value in complex floats.

use std::f64::consts::{E, PI};

use super::{Constant, Expression, Function, Operator};
use crate::math::complex::Float;
use crate::math::exact;

/// As mathematicians, engineers, SymPy and Julia write it.
pub fn is_imaginary_unit(name: &str) -> bool {
    ["i", "j", "I", "im"].contains(&name)
}

fn call(function: Function, value: Float) -> Float {
    let real = function.apply(value.re);
    match function {
        _ if value.im == 0.0 && !real.is_nan() => real.into(),
        Function::Sin => value.sin(),
        Function::Cos => value.cos(),
        Function::Tan => value.tan(),
        Function::Sinh => value.sinh(),
        Function::Cosh => value.cosh(),
        Function::Tanh => value.tanh(),
        Function::Exp => value.exp(),
        Function::Ln => value.ln(),
        Function::Sqrt => value.sqrt(),
        Function::Abs => value.norm().into(),
        _ => f64::NAN.into(),
    }
}

impl Expression {
    /// Every letter but the imaginary unit stands for `letter`.
    pub fn complex_at(&self, letter: f64) -> Float {
        match self {
            Self::Number(value) => exact::float(value).into(),
            Self::Constant(constant) => if *constant == Constant::Pi { PI } else { E }.into(),
            Self::Variable(name) => {
                if is_imaginary_unit(name) {
                    Float::i()
                } else {
                    letter.into()
                }
            }
            // Subtracting keeps the imaginary part at +0, on the usual side of the cut of a root.
            Self::Negate(inner) => 0.0 - inner.complex_at(letter) + Float::default(),
            Self::Call(function, inner) => call(*function, inner.complex_at(letter)),
            Self::Binary(operator, left, right) => {
                let (left, right) = (left.complex_at(letter), right.complex_at(letter));
                let real = operator.apply(left.re, right.re);
                match operator {
                    _ if left.im == 0.0 && right.im == 0.0 && !real.is_nan() => real.into(),
                    Operator::Add => left + right,
                    Operator::Subtract => left - right,
                    Operator::Multiply => left * right,
                    Operator::Divide => left.fdiv(right),
                    Operator::Power => left.powc(right),
                    Operator::Max | Operator::Min => f64::NAN.into(),
                }
            }
        }
    }
}

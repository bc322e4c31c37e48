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

fn combine(operator: Operator, left: Float, right: Float) -> Float {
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

impl Expression {
    /// Of one real number, for which every letter but the imaginary unit stands. Exact numbers are rounded only once.
    pub fn complex_function(&self) -> Box<dyn Fn(f64) -> Float> {
        let constant = |value: Float| Box::new(move |_| value);
        match self {
            Self::Number(value) => constant(exact::float(value).into()),
            Self::Constant(name) => constant(if *name == Constant::Pi { PI } else { E }.into()),
            Self::Variable(name) if is_imaginary_unit(name) => constant(Float::i()),
            Self::Variable(_) => Box::new(Float::from),
            Self::Negate(inner) => {
                let inner = inner.complex_function();
                // Subtracting keeps the imaginary part at +0, on the usual side of the cut of a root.
                Box::new(move |x| 0.0 - inner(x) + Float::default())
            }
            Self::Call(function, inner) => {
                let (function, inner) = (*function, inner.complex_function());
                Box::new(move |x| call(function, inner(x)))
            }
            Self::Binary(operator, left, right) => {
                let (operator, left, right) = (*operator, left.complex_function(), right.complex_function());
                Box::new(move |x| combine(operator, left(x), right(x)))
            }
        }
    }

    /// For an expression with no letter but the imaginary unit.
    pub fn complex_value(&self) -> Float {
        self.complex_function()(0.0)
    }
}

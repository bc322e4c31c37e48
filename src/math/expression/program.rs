//! An expression flattened into a list of operations, each of which uses only earlier ones.
//!
//! Equal operations are stored once, so a derivative shares the work of its function.

use std::f64::consts::{E, PI};

use super::{Constant, Expression, Function, Operator};
use crate::math::exact;

/// The place of an operation in its program.
pub type Node = usize;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Operation {
    Number(f64),
    Variable(usize),
    Binary(Operator, Node, Node),
    Call(Function, Node),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Program {
    pub(super) operations: Vec<Operation>,
}

impl Program {
    /// Adds `expression`, whose variables must all be in `variables`.
    pub fn compile(&mut self, expression: &Expression, variables: &[String]) -> Node {
        match expression {
            Expression::Number(value) => self.number(exact::float(value)),
            Expression::Constant(Constant::Pi) => self.number(PI),
            Expression::Constant(Constant::E) => self.number(E),
            Expression::Variable(name) => {
                let index = variables.iter().position(|known| known == name).expect("every variable is listed");
                self.push(Operation::Variable(index))
            }
            Expression::Negate(inner) => {
                let inner = self.compile(inner, variables);
                self.scaled(-1.0, inner)
            }
            Expression::Binary(operator, left, right) => {
                let (left, right) = (self.compile(left, variables), self.compile(right, variables));
                self.binary(*operator, left, right)
            }
            Expression::Call(function, inner) => {
                let inner = self.compile(inner, variables);
                self.call(*function, inner)
            }
        }
    }

    /// Evaluates `LANES` points at once. Node `i` lands in `registers[i]`; nodes past the last register are skipped.
    pub fn run<const LANES: usize>(&self, variables: &[[f64; LANES]], registers: &mut [[f64; LANES]]) {
        for (index, operation) in self.operations.iter().enumerate().take(registers.len()) {
            let (earlier, rest) = registers.split_at_mut(index);
            let result = &mut rest[0];
            match *operation {
                Operation::Number(value) => result.fill(value),
                Operation::Variable(which) => *result = variables[which],
                Operation::Call(function, inner) => {
                    each_lane(result, &earlier[inner], &earlier[inner], |value, _| function.apply(value));
                }
                Operation::Binary(operator, left, right) => {
                    let (left, right) = (&earlier[left], &earlier[right]);
                    // Choosing outside the loop lets the common operators run without a branch per lane.
                    match operator {
                        Operator::Add => each_lane(result, left, right, |a, b| a + b),
                        Operator::Subtract => each_lane(result, left, right, |a, b| a - b),
                        Operator::Multiply => each_lane(result, left, right, |a, b| a * b),
                        _ => each_lane(result, left, right, |a, b| operator.apply(a, b)),
                    }
                }
            }
        }
    }

    /// The node's value, if it depends on no variable.
    pub fn constant(&self, node: Node) -> Option<f64> {
        match self.operations[node] {
            Operation::Number(value) => Some(value),
            _ => None,
        }
    }

    pub(super) fn number(&mut self, value: f64) -> Node {
        self.push(Operation::Number(value))
    }

    pub(super) fn scaled(&mut self, factor: f64, node: Node) -> Node {
        let factor = self.number(factor);
        self.binary(Operator::Multiply, factor, node)
    }

    pub(super) fn call(&mut self, function: Function, inner: Node) -> Node {
        match self.constant(inner) {
            Some(value) => self.number(function.apply(value)),
            None => self.push(Operation::Call(function, inner)),
        }
    }

    pub(super) fn binary(&mut self, operator: Operator, left: Node, right: Node) -> Node {
        match (operator, self.constant(left), self.constant(right)) {
            (_, Some(a), Some(b)) => self.number(operator.apply(a, b)),
            (Operator::Add, Some(0.0), _) | (Operator::Multiply, Some(1.0), _) => right,
            (Operator::Add | Operator::Subtract, _, Some(0.0))
            | (Operator::Multiply | Operator::Divide | Operator::Power, _, Some(1.0)) => left,
            (Operator::Power, Some(E), _) => self.call(Function::Exp, right),
            (Operator::Power, _, Some(power @ (2.0 | 3.0 | 4.0))) => {
                let lower = self.number(power - 1.0);
                let lower = self.binary(Operator::Power, left, lower);
                self.binary(Operator::Multiply, lower, left)
            }
            _ => self.push(Operation::Binary(operator, left, right)),
        }
    }

    fn push(&mut self, operation: Operation) -> Node {
        self.operations.iter().position(|known| *known == operation).unwrap_or_else(|| {
            self.operations.push(operation);
            self.operations.len() - 1
        })
    }
}

#[inline(always)]
fn each_lane<const LANES: usize>(
    result: &mut [f64; LANES],
    left: &[f64; LANES],
    right: &[f64; LANES],
    apply: impl Fn(f64, f64) -> f64,
) {
    for lane in 0..LANES {
        result[lane] = apply(left[lane], right[lane]);
    }
}

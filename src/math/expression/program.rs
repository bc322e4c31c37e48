//! An expression flattened into a list of operations, each of which uses only earlier ones.
//!
//! Equal operations are stored once, so a derivative shares the work of its function.

use std::f64::consts::{E, PI};

use serde::{Deserialize, Serialize};

use super::derivative::{Node, Operation, Terms};
use super::{Constant, Expression, Function, Operator};
use crate::math::exact;

/// Whole powers up to this are multiplied out, which is quicker, and smooth where the base is zero.
const HIGHEST_MULTIPLIED: f64 = 1000.0;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Program {
    pub(super) operations: Vec<Operation>,
    /// As bits, so that a program with an undefined constant still equals itself.
    numbers: Vec<u64>,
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
    #[inline(never)]
    pub fn run<const LANES: usize>(&self, variables: &[[f64; LANES]], registers: &mut [[f64; LANES]]) {
        for (index, operation) in self.operations.iter().enumerate().take(registers.len()) {
            let (earlier, rest) = registers.split_at_mut(index);
            let result = &mut rest[0];
            match *operation {
                Operation::Constant(place) => result.fill(f64::from_bits(self.numbers[place])),
                Operation::Variable(which) => *result = variables[which],
                Operation::Call(function, inner) => {
                    // Along a row of a grid, whatever depends on y alone repeats.
                    let inner = &earlier[inner];
                    for lane in 0..LANES {
                        let repeats = lane > 0 && inner[lane].to_bits() == inner[lane - 1].to_bits();
                        result[lane] = if repeats { result[lane - 1] } else { function.apply(inner[lane]) };
                    }
                }
                Operation::Binary(operator, left, right) => {
                    let (left, right) = (&earlier[left], &earlier[right]);
                    // Choosing outside the loop lets the common operators run without a branch per lane.
                    match operator {
                        Operator::Add => each_lane(result, left, right, |a, b| a + b),
                        Operator::Subtract => each_lane(result, left, right, |a, b| a - b),
                        Operator::Multiply => each_lane(result, left, right, |a, b| a * b),
                        Operator::Divide => each_lane(result, left, right, |a, b| a / b),
                        _ => each_lane(result, left, right, |a, b| operator.apply(a, b)),
                    }
                }
            }
        }
    }

    /// About how many nanoseconds one point takes, as far as this node.
    pub fn cost(&self, last: Node) -> f64 {
        let cost = |operation: &Operation| match operation {
            Operation::Call(..) | Operation::Binary(Operator::Power, ..) => 25.0,
            _ => 3.0,
        };
        self.operations[..=last].iter().map(cost).sum()
    }

    /// Whether anything up to this node takes a sign.
    pub fn has_jumps(&self, last: Node) -> bool {
        self.operations[..=last].iter().any(|operation| matches!(operation, Operation::Call(Function::Sign, _)))
    }

    fn whole_power(&mut self, base: Node, power: f64) -> Node {
        if power <= 0.0 {
            let below = if power == 0.0 { self.number(1.0) } else { self.whole_power(base, -power) };
            return self.over(1.0, below);
        }
        if power == 1.0 {
            return base;
        }
        let half = self.whole_power(base, (power / 2.0).floor());
        let square = self.binary(Operator::Multiply, half, half);
        if power % 2.0 == 0.0 { square } else { self.binary(Operator::Multiply, square, base) }
    }

    fn push(&mut self, operation: Operation) -> Node {
        place_of(operation, &mut self.operations)
    }
}

pub(super) fn place_of<Item: PartialEq>(item: Item, known: &mut Vec<Item>) -> usize {
    known.iter().position(|other| *other == item).unwrap_or_else(|| {
        known.push(item);
        known.len() - 1
    })
}

impl Terms for Program {
    fn operation(&self, node: Node) -> Operation {
        self.operations[node]
    }

    fn constant(&self, node: Node) -> Option<f64> {
        if let Operation::Constant(place) = self.operations[node] {
            Some(f64::from_bits(self.numbers[place]))
        } else {
            None
        }
    }

    fn number(&mut self, value: f64) -> Node {
        let place = place_of(value.to_bits(), &mut self.numbers);
        self.push(Operation::Constant(place))
    }

    fn call(&mut self, function: Function, inner: Node) -> Node {
        match self.constant(inner) {
            Some(value) => self.number(function.apply(value)),
            None => self.push(Operation::Call(function, inner)),
        }
    }

    fn binary(&mut self, operator: Operator, left: Node, right: Node) -> Node {
        match (operator, self.constant(left), self.constant(right)) {
            (_, Some(a), Some(b)) => self.number(operator.apply(a, b)),
            (Operator::Add, Some(0.0), _) | (Operator::Multiply, Some(1.0), _) => right,
            (Operator::Add | Operator::Subtract, _, Some(0.0))
            | (Operator::Multiply | Operator::Divide | Operator::Power, _, Some(1.0)) => left,
            (Operator::Power, Some(E), _) => self.call(Function::Exp, right),
            (Operator::Power, _, Some(power)) if power.fract() == 0.0 && power.abs() <= HIGHEST_MULTIPLIED => {
                self.whole_power(left, power)
            }
            _ => self.push(Operation::Binary(operator, left, right)),
        }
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

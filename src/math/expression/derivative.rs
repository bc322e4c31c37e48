//! The rules of differentiation, over any way of storing terms.

use super::{Function, Operator};

/// One level of a term.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Operation {
    /// A place among the store's numbers and constants.
    Constant(usize),
    Variable(usize),
    Binary(Operator, Node, Node),
    Call(Function, Node),
}

/// The place of a term in its store. A term uses only earlier ones.
pub type Node = usize;

pub trait Terms {
    fn operation(&self, node: Node) -> Operation;
    /// The node's value, if it is known to depend on no variable.
    fn constant(&self, node: Node) -> Option<f64>;
    fn number(&mut self, value: f64) -> Node;
    fn call(&mut self, function: Function, inner: Node) -> Node;
    fn binary(&mut self, operator: Operator, left: Node, right: Node) -> Node;

    fn scaled(&mut self, factor: f64, node: Node) -> Node {
        let factor = self.number(factor);
        self.binary(Operator::Multiply, factor, node)
    }

    /// The derivative of `node` by the variable with this index. At a corner, as in `|x|`, it is the mean of the two sides.
    fn derivative(&mut self, node: Node, variable: usize) -> Node {
        self.slope(node, variable, &mut vec![None; node + 1])
    }

    fn slope(&mut self, node: Node, variable: usize, known: &mut [Option<Node>]) -> Node {
        if let Some(slope) = known[node] {
            return slope;
        }
        let slope = match self.operation(node) {
            Operation::Constant(_) => self.number(0.0),
            Operation::Variable(which) => self.number(f64::from(u8::from(which == variable))),
            Operation::Call(function, inner) => {
                let (outer, inner) = (self.function_slope(function, inner, node), self.slope(inner, variable, known));
                self.chain(outer, inner)
            }
            Operation::Binary(operator, left, right) => {
                let mut total = self.number(0.0);
                for (side, is_left) in [(left, true), (right, false)] {
                    let inner = self.slope(side, variable, known);
                    if self.constant(inner) != Some(0.0) {
                        let outer = self.partial(operator, [left, right], node, is_left);
                        let term = self.chain(outer, inner);
                        total = self.binary(Operator::Add, total, term);
                    }
                }
                total
            }
        };
        known[node] = Some(slope);
        slope
    }

    /// A product in which a factor that is identically zero wins, even over an undefined one.
    fn chain(&mut self, outer: Node, inner: Node) -> Node {
        if [outer, inner].iter().any(|&factor| self.constant(factor) == Some(0.0)) {
            return self.number(0.0);
        }
        self.binary(Operator::Multiply, outer, inner)
    }

    /// The derivative of `result = left ∘ right` by one of its sides.
    fn partial(&mut self, operator: Operator, [left, right]: [Node; 2], result: Node, by_left: bool) -> Node {
        let one = self.number(1.0);
        match (operator, by_left) {
            (Operator::Add, _) | (Operator::Subtract, true) => one,
            (Operator::Subtract, false) => self.number(-1.0),
            (Operator::Multiply, true) => right,
            (Operator::Multiply, false) => left,
            (Operator::Divide, true) => self.binary(Operator::Divide, one, right),
            (Operator::Divide, false) => {
                let ratio = self.binary(Operator::Divide, result, right);
                self.scaled(-1.0, ratio)
            }
            // No logarithm on this side, so whole powers of negative bases work.
            (Operator::Power, true) => {
                let lowered = self.binary(Operator::Subtract, right, one);
                let power = self.binary(Operator::Power, left, lowered);
                self.chain(right, power)
            }
            (Operator::Power, false) => {
                let logarithm = self.call(Function::Ln, left);
                self.binary(Operator::Multiply, result, logarithm)
            }
            // max(a, b) = (a + b + |a − b|)/2, and min has a minus before the bars.
            (Operator::Max | Operator::Min, _) => {
                let gap = self.binary(Operator::Subtract, left, right);
                let sign = self.call(Function::Sign, gap);
                let join = if (operator == Operator::Max) == by_left { Operator::Add } else { Operator::Subtract };
                let twice = self.binary(join, one, sign);
                self.scaled(0.5, twice)
            }
        }
    }

    /// The derivative of `result = function(inner)` by `inner`.
    fn function_slope(&mut self, function: Function, inner: Node, result: Node) -> Node {
        match function {
            Function::Sin => self.call(Function::Cos, inner),
            Function::Cos => {
                let sine = self.call(Function::Sin, inner);
                self.scaled(-1.0, sine)
            }
            Function::Tan => self.one_and_square(Operator::Add, result),
            Function::Sinh => self.call(Function::Cosh, inner),
            Function::Cosh => self.call(Function::Sinh, inner),
            Function::Tanh => self.one_and_square(Operator::Subtract, result),
            Function::Asin | Function::Acos => {
                let square = self.one_and_square(Operator::Subtract, inner);
                let root = self.call(Function::Sqrt, square);
                self.over(if function == Function::Asin { 1.0 } else { -1.0 }, root)
            }
            Function::Atan => {
                let square = self.one_and_square(Operator::Add, inner);
                self.over(1.0, square)
            }
            Function::Exp => result,
            Function::Ln => self.over(1.0, inner),
            Function::Log2 | Function::Log10 => {
                let base = self.number(if function == Function::Log2 { 2.0 } else { 10.0 });
                let logarithm = self.call(Function::Ln, base);
                let below = self.binary(Operator::Multiply, inner, logarithm);
                self.over(1.0, below)
            }
            Function::Sqrt => self.over(0.5, result),
            Function::Abs => self.call(Function::Sign, inner),
            Function::Sign => self.number(0.0),
        }
    }

    fn one_and_square(&mut self, join: Operator, node: Node) -> Node {
        let (one, square) = (self.number(1.0), self.binary(Operator::Multiply, node, node));
        self.binary(join, one, square)
    }

    fn over(&mut self, numerator: f64, node: Node) -> Node {
        let numerator = self.number(numerator);
        self.binary(Operator::Divide, numerator, node)
    }
}

//! Derivatives as formulas, with their numbers and constants kept exact.

use super::derivative::{Node, Operation, Terms};
use super::program::place_of;
use super::{Expression, Function, Operator};
use crate::math::exact;

/// The terms of one expression and its derivative by one variable. Every other letter is a constant.
#[derive(Default)]
struct Store {
    operations: Vec<Operation>,
    constants: Vec<Expression>,
}

impl Expression {
    /// Simplified, unless it is too long for that to be quick.
    pub fn derivative(&self, variable: &str) -> Self {
        let mut store = Store::default();
        let node = store.add(self, variable);
        let slope = store.derivative(node, 0);
        store.expression(slope, variable).simplified()
    }
}

impl Store {
    fn push(&mut self, operation: Operation) -> Node {
        self.operations.push(operation);
        self.operations.len() - 1
    }

    fn leaf(&mut self, constant: Expression) -> Node {
        let place = place_of(constant, &mut self.constants);
        self.push(Operation::Constant(place))
    }

    fn add(&mut self, expression: &Expression, variable: &str) -> Node {
        match expression {
            Expression::Variable(name) if name == variable => self.push(Operation::Variable(0)),
            Expression::Number(_) | Expression::Constant(_) | Expression::Variable(_) => self.leaf(expression.clone()),
            Expression::Negate(inner) => {
                let inner = self.add(inner, variable);
                self.scaled(-1.0, inner)
            }
            Expression::Call(function, inner) => {
                let inner = self.add(inner, variable);
                self.call(*function, inner)
            }
            Expression::Binary(operator, left, right) => {
                let (left, right) = (self.add(left, variable), self.add(right, variable));
                self.binary(*operator, left, right)
            }
        }
    }

    fn expression(&self, node: Node, variable: &str) -> Expression {
        match self.operations[node] {
            Operation::Constant(place) => self.constants[place].clone(),
            Operation::Variable(_) => Expression::Variable(variable.to_owned()),
            Operation::Call(function, inner) => Expression::Call(function, Box::new(self.expression(inner, variable))),
            Operation::Binary(operator, left, right) => {
                Expression::tidy(operator, self.expression(left, variable), self.expression(right, variable))
            }
        }
    }
}

impl Terms for Store {
    fn operation(&self, node: Node) -> Operation {
        self.operations[node]
    }

    fn constant(&self, node: Node) -> Option<f64> {
        let Operation::Constant(place) = self.operations[node] else { return None };
        self.constants[place].as_number().map(|value| exact::float(&value))
    }

    fn number(&mut self, value: f64) -> Node {
        self.leaf(Expression::number(exact::from_float(value).expect("the rules use only finite numbers")))
    }

    fn call(&mut self, function: Function, inner: Node) -> Node {
        self.push(Operation::Call(function, inner))
    }

    fn binary(&mut self, operator: Operator, left: Node, right: Node) -> Node {
        if operator == Operator::Add && self.constant(left) == Some(0.0) {
            right
        } else {
            self.push(Operation::Binary(operator, left, right))
        }
    }
}

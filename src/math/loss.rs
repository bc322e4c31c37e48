//! A function of one or two variables, compiled with its gradient and Hessian.

use nalgebra::{DMatrix, Vector2};

use super::eigen;
use super::expression::{Expression, Node, Program};

/// A loss of one variable ignores the second coordinate.
pub type Point = Vector2<f64>;

const LANES: usize = 64;

#[derive(Clone, Debug, PartialEq)]
pub struct Loss {
    program: Program,
    value: Node,
    gradient: [Node; 2],
    /// The entries xx, xy and yy.
    hessian: [Node; 3],
}

/// The largest and smallest eigenvalues of the Hessian.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curvature {
    pub steepest: f64,
    pub flattest: f64,
}

impl Loss {
    pub fn new(expression: &Expression, variables: &[String]) -> Self {
        let mut program = Program::default();
        let value = program.compile(expression, variables);
        let gradient = [0, 1].map(|variable| program.derivative(value, variable));
        let hessian = [(0, 0), (0, 1), (1, 1)].map(|(first, second)| program.derivative(gradient[first], second));
        Self { program, value, gradient, hessian }
    }

    /// A function that gives the value and gradient at a point, without allocating.
    pub fn probe(&self) -> impl FnMut(Point) -> (f64, Point) {
        let mut registers = vec![[0.0]; self.value.max(self.gradient[0]).max(self.gradient[1]) + 1];
        move |point| {
            self.program.run(&[[point.x], [point.y]], &mut registers);
            (registers[self.value][0], Point::from(self.gradient.map(|node| registers[node][0])))
        }
    }

    pub fn values(&self, points: &[Point]) -> Vec<f64> {
        let mut registers = vec![[0.0; LANES]; self.value + 1];
        let mut variables = [[0.0; LANES]; 2];
        let mut values = Vec::with_capacity(points.len());
        for chunk in points.chunks(LANES) {
            for (lane, point) in chunk.iter().enumerate() {
                (variables[0][lane], variables[1][lane]) = (point.x, point.y);
            }
            self.program.run(&variables, &mut registers);
            values.extend_from_slice(&registers[self.value][..chunk.len()]);
        }
        values
    }

    /// `None` where the second derivatives are undefined.
    pub fn curvature(&self, point: Point, variables: usize) -> Option<Curvature> {
        let mut registers = vec![[0.0]; self.hessian.iter().max()? + 1];
        self.program.run(&[[point.x], [point.y]], &mut registers);
        let hessian = DMatrix::from_fn(variables, variables, |row, column| registers[self.hessian[row + column]][0]);
        let pairs = eigen::symmetric(hessian)?;
        Some(Curvature { steepest: pairs.first()?.value, flattest: pairs.last()?.value })
    }
}

impl Curvature {
    /// `2/λmax`: on a quadratic, gradient descent converges exactly below this rate. `None` if nothing curves upwards.
    pub fn rate_limit(self) -> Option<f64> {
        Some(2.0 / self.steepest).filter(|limit| limit.is_finite() && *limit > 0.0)
    }
}

//! A formula in one or two variables, compiled with its gradient and Hessian.

use nalgebra::{Matrix2, Vector2};
use serde::{Deserialize, Serialize};

use super::expression::{Expression, Node, Program, Terms};

/// A function of one variable ignores the second coordinate.
pub type Point = Vector2<f64>;

pub const LANES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Field {
    program: Program,
    value: Node,
    gradient: [Node; 2],
    /// The entries xx, xy and yy.
    hessian: [Node; 3],
}

/// The corners of `columns × rows` cells over a rectangle, row by row.
pub fn lattice(centre: Point, half: Point, columns: usize, rows: usize) -> Vec<Point> {
    let along =
        |axis: usize, index: usize, cells: usize| centre[axis] + half[axis] * (2.0 * index as f64 / cells as f64 - 1.0);
    let across: Vec<f64> = (0..=columns).map(|column| along(0, column, columns)).collect();
    let mut points = Vec::with_capacity(across.len() * (rows + 1));
    for y in (0..=rows).map(|row| along(1, row, rows)) {
        points.extend(across.iter().map(|&x| Point::new(x, y)));
    }
    points
}

impl Field {
    pub fn new(expression: &Expression, variables: &[String]) -> Self {
        let mut program = Program::default();
        let value = program.compile(expression, variables);
        let gradient = [0, 1].map(|variable| program.derivative(value, variable));
        let hessian = [(0, 0), (0, 1), (1, 1)].map(|(first, second)| program.derivative(gradient[first], second));
        Self { program, value, gradient, hessian }
    }

    fn last_of_gradient(&self) -> Node {
        self.value.max(self.gradient[0]).max(self.gradient[1])
    }

    /// In nanoseconds, for the value and gradient at one point.
    pub fn cost(&self) -> f64 {
        self.program.cost(self.last_of_gradient())
    }

    pub fn is_quadratic(&self) -> bool {
        let is_kinked = self.gradient.iter().any(|&slope| self.program.has_jumps(slope));
        !is_kinked && self.hessian.iter().all(|&entry| self.program.constant(entry).is_some())
    }

    /// The value and gradient. `registers` is kept between calls, so that only the first allocates.
    #[inline]
    pub fn probe(&self, point: Point, registers: &mut Vec<[f64; 1]>) -> (f64, Point) {
        registers.resize(self.last_of_gradient() + 1, [0.0]);
        self.program.run(&[[point.x], [point.y]], registers);
        (registers[self.value][0], Point::new(registers[self.gradient[0]][0], registers[self.gradient[1]][0]))
    }

    /// Hands over the nodes' values, for up to `LANES` points at a time.
    fn sample<const COUNT: usize>(
        &self,
        count: usize,
        point: impl Fn(usize) -> Point,
        nodes: [Node; COUNT],
        take: &mut dyn FnMut([&[f64]; COUNT]),
    ) {
        let mut registers = vec![[0.0; LANES]; nodes.into_iter().fold(0, usize::max) + 1];
        let mut variables = [[0.0; LANES]; 2];
        for first in (0..count).step_by(LANES) {
            let (filled, [across, up]) = (LANES.min(count - first), &mut variables);
            for ((x, y), place) in across.iter_mut().zip(up).zip(first..count) {
                [*x, *y] = point(place).data.0[0];
            }
            self.program.run(&variables, &mut registers);
            take(nodes.map(|node| &registers[node][..filled]));
        }
    }

    pub fn values(&self, points: &[Point]) -> Vec<f64> {
        let mut values = Vec::with_capacity(points.len());
        self.sample(points.len(), |place| points[place], [self.value], &mut |[own]| values.extend_from_slice(own));
        values
    }

    /// Hands over the value, the gradient's two entries and the Hessian's three, for a few points at a time.
    pub fn derivatives(&self, count: usize, point: impl Fn(usize) -> Point, take: &mut dyn FnMut([&[f64]; 6])) {
        let ([x, y], [xx, xy, yy]) = (self.gradient, self.hessian);
        self.sample(count, point, [self.value, x, y, xx, xy, yy], take);
    }

    pub fn hessian(&self, point: Point) -> Matrix2<f64> {
        let mut registers = vec![[0.0]; self.hessian.into_iter().fold(0, usize::max) + 1];
        self.program.run(&[[point.x], [point.y]], &mut registers);
        Matrix2::from_fn(|row, column| registers[self.hessian[row + column]][0])
    }
}

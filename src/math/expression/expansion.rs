//! Taylor coefficients of any order, by arithmetic on power series.
//!
//! If y = F(u), then k·yₖ = Σ j·uⱼ·wₖ₋ⱼ, where w = F′(u) and the index is the degree. The slope w is itself a term of the
//! program, and is wanted only to the degree before. So every term is worked out one degree at a time.

use std::f64::consts::TAU;

use nalgebra::Complex;
use serde::{Deserialize, Serialize};

use super::derivative::{Node, Operation, Terms};
use super::{Expression, Function, Operator, Program};
use crate::math::field::Point;
use crate::math::random::Draws;
use crate::math::series::Series;

/// The share by which a second calculation is disturbed at every step: some fifty roundings.
const DISTURBANCE: f64 = 1e-14;
const MOST_CANCELLED: usize = 8;
const ORDER_FOR_RADIUS: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Expander {
    program: Program,
    value: Node,
    variables: usize,
    /// For each term that is not plain arithmetic: its arguments, each with the slope by it.
    slopes: Vec<Vec<(Node, Node)>>,
    /// Terms whose zeros may be singularities, each with the numerator that could cancel one.
    guards: Vec<(Node, Option<Node>)>,
    /// Terms whose zeros are corners.
    corners: Vec<Node>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Expansion {
    /// A coefficient that cannot be told from rounding error is exactly zero.
    pub series: Series,
    /// The degree from which rounding has swamped the coefficients, as near the 0/0 of sin(x)/x.
    pub lost_from: Option<usize>,
}

/// How far a series in one variable converges to its function.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Reach {
    Everywhere,
    /// As far as this singularity, given as the step to it from the centre.
    UpTo(Complex<f64>),
    NoLimitFound,
}

impl Expander {
    pub fn new(expression: &Expression, variables: &[String]) -> Self {
        let mut program = Program::default();
        let value = program.compile(expression, variables);
        let (mut slopes, mut guards, mut corners) = (Vec::new(), Vec::new(), Vec::new());
        while let Some(&operation) = program.operations.get(slopes.len()) {
            let node = slopes.len();
            match operation {
                Operation::Binary(Operator::Divide, above, below) => guards.push((below, Some(above))),
                Operation::Call(Function::Sqrt, inner) => guards.push((inner, None)),
                Operation::Call(Function::Tan, inner) => guards.push((program.call(Function::Cos, inner), None)),
                Operation::Call(Function::Tanh, inner) => guards.push((program.call(Function::Cosh, inner), None)),
                Operation::Call(Function::Sign, inner) => corners.push(inner),
                _ => {}
            }
            slopes.push(Self::slopes_of(&mut program, node));
        }
        // A repeated zero is found sharply only in the factor that has it once.
        let (mut open, mut guards) = (guards, Vec::new());
        while let Some((guard, above)) = open.pop() {
            match program.operation(guard) {
                Operation::Binary(Operator::Multiply, left, right) => {
                    open.extend([(left, above)].into_iter().chain((left != right).then_some((right, above))))
                }
                Operation::Constant(_) => {}
                _ => guards.extend(Some((guard, above)).filter(|own| !guards.contains(own))),
            }
        }
        Self { program, value, variables: variables.len(), slopes, guards, corners }
    }

    fn slopes_of(program: &mut Program, node: Node) -> Vec<(Node, Node)> {
        match program.operation(node) {
            Operation::Call(function, inner) => vec![(inner, program.function_slope(function, inner, node))],
            Operation::Binary(operator @ (Operator::Power | Operator::Max | Operator::Min), left, right) => {
                let sides =
                    [(left, true), (right, false)].map(|side| program.constant(side.0).is_none().then_some(side));
                let slope = |(side, is_left): (Node, bool)| match (operator, is_left) {
                    // Lowering the power, as the usual rule does, would call for new terms without end.
                    (Operator::Power, true) => {
                        let ratio = program.binary(Operator::Divide, node, left);
                        (side, program.binary(Operator::Multiply, right, ratio))
                    }
                    _ => (side, program.partial(operator, [left, right], node, is_left)),
                };
                sides.into_iter().flatten().map(slope).collect()
            }
            _ => Vec::new(),
        }
    }

    pub fn has_corners(&self) -> bool {
        !self.corners.is_empty()
    }

    /// Whether it has nothing that could be a pole, an edge or a corner.
    pub fn is_entire(&self) -> bool {
        self.guards.is_empty() && self.corners.is_empty()
    }

    /// The series of every term. `disturb` is given each coefficient as it is made.
    fn all_terms(&self, centre: Point, order: usize, disturb: &mut dyn FnMut(f64) -> f64) -> Vec<Series> {
        let mut terms = vec![Series::zero(centre, self.variables, order); self.slopes.len()];
        let mut part = Vec::new();
        for (degree, node) in (0..=order).flat_map(|degree| (0..self.slopes.len()).map(move |node| (degree, node))) {
            let places = terms[node].places(degree);
            part.clear();
            part.resize(places.len(), 0.0);
            self.work_out(&terms, node, degree, &mut part);
            terms[node].coefficients[places].iter_mut().zip(&part).for_each(|(slot, value)| *slot = disturb(*value));
        }
        terms
    }

    fn quotient(&self) -> Option<[Node; 2]> {
        match self.program.operation(self.value) {
            Operation::Binary(Operator::Divide, above, below) if self.variables == 1 => Some([above, below]),
            _ => None,
        }
    }

    /// How many factors of (x − centre) cancel, when the whole is a quotient such as sin(x)/x.
    fn shared_zeros(&self, centre: Point) -> usize {
        let Some(parts) = self.quotient() else { return 0 };
        let terms = self.all_terms(centre, MOST_CANCELLED, &mut |value| value);
        let [above, below] = parts.map(|part| terms[part].coefficients.iter().take_while(|own| **own == 0.0).count());
        if below <= above.min(MOST_CANCELLED) { below } else { 0 }
    }

    /// As `all_terms`, with those factors taken out of the quotient.
    fn cancelled(
        &self,
        centre: Point,
        order: usize,
        shared: usize,
        disturb: &mut dyn FnMut(f64) -> f64,
    ) -> Vec<Series> {
        let mut terms = self.all_terms(centre, order + shared, disturb);
        if let Some(parts) = self.quotient().filter(|_| shared > 0) {
            let ([above, below], mut whole) =
                (parts.map(|part| &terms[part].coefficients[shared..]), Series::zero(centre, 1, order));
            for (degree, above) in above.iter().enumerate() {
                let known: f64 = (1..=degree).map(|own| below[own] * whole.coefficients[degree - own]).sum();
                whole.coefficients[degree] = (above - known) / below[0];
            }
            terms[self.value] = whole;
        }
        terms
    }

    fn work_out(&self, terms: &[Series], node: Node, degree: usize, part: &mut [f64]) {
        let of = |node: Node, degree: usize| terms[node].of_degree(degree);
        let mut add = |left: &[f64], right: &[f64], weight: f64| {
            for (place, one) in left.iter().enumerate().filter(|(_, one)| **one != 0.0) {
                part[place..].iter_mut().zip(right).for_each(|(sum, other)| *sum += weight * one * other);
            }
        };
        match (self.program.operation(node), degree) {
            (Operation::Constant(_), 0) => part[0] = self.program.constant(node).unwrap_or_default(),
            (Operation::Variable(axis), 0) => part[0] = terms[node].centre[axis],
            (Operation::Variable(axis), 1) => part[axis] = 1.0,
            (Operation::Call(function, inner), 0) => part[0] = function.apply(terms[inner].value()),
            (Operation::Binary(operator, left, right), 0) => {
                part[0] = operator.apply(terms[left].value(), terms[right].value())
            }
            (Operation::Binary(operator @ (Operator::Add | Operator::Subtract), left, right), _) => {
                add(&[1.0], of(left, degree), 1.0);
                add(&[1.0], of(right, degree), operator.apply(0.0, 1.0));
            }
            (Operation::Binary(Operator::Multiply, left, right), _) => {
                (0..=degree).for_each(|own| add(of(left, own), of(right, degree - own), 1.0))
            }
            (Operation::Binary(Operator::Divide, above, below), _) => {
                let inverse = 1.0 / terms[below].value();
                add(&[1.0], of(above, degree), inverse);
                (1..=degree).for_each(|own| add(of(below, own), of(node, degree - own), -inverse));
            }
            _ => {
                if self.slopes[node].iter().any(|(_, slope)| !terms[*slope].value().is_finite()) {
                    return part.fill(f64::NAN);
                }
                for &(inner, slope) in &self.slopes[node] {
                    (1..=degree)
                        .for_each(|own| add(of(inner, own), of(slope, degree - own), own as f64 / degree as f64));
                }
            }
        }
    }

    /// Coefficients may be infinite or NaN. Rounding error is measured by calculating twice more, slightly disturbed.
    fn measured(&self, centre: Point, order: usize) -> (Expansion, Vec<Series>) {
        let (shared, mut draws) = (self.shared_zeros(centre), Draws::new(1, 1));
        let terms = self.cancelled(centre, order, shared, &mut |value| value);
        let mut disturb = |value: f64| value * (1.0 + DISTURBANCE * (2.0 * draws.uniform() - 1.0));
        let others = [(); 2].map(|()| self.cancelled(centre, order, shared, &mut disturb).swap_remove(self.value));
        let (mut series, mut lost_from, mut largest) = (terms[self.value].clone(), None, 0f64);
        for degree in 0..=order {
            largest = (degree..=order.min(degree + 2))
                .flat_map(|near| series.of_degree(near))
                .fold(largest, |most, own| most.max(own.abs()));
            for place in series.places(degree) {
                let own = &mut series.coefficients[place];
                let noise = others.iter().map(|other| (other.coefficients[place] - *own).abs()).fold(0.0, f64::max);
                if own.is_finite() && own.abs() <= noise {
                    (*own, lost_from) =
                        (0.0, lost_from.or((noise > 1e-9 * largest && largest > 0.0).then_some(degree)));
                }
            }
        }
        (Expansion { series, lost_from }, terms)
    }

    /// An error says, in a few words, what the function does at the centre.
    pub fn about(&self, centre: Point, order: usize) -> Result<Expansion, &'static str> {
        let (expansion, terms) = self.measured(centre, order);
        match &expansion.series {
            series if !series.value().is_finite() => Err("is not defined"),
            _ if self.corners.iter().any(|corner| terms[*corner].value() == 0.0) => {
                Err("has a corner, so its derivatives are not defined")
            }
            series if series.coefficients.iter().all(|own| own.abs() < 1e300) => Ok(expansion),
            _ => Err("has derivatives that are not defined, or are too large,"),
        }
    }

    /// In one variable. The coefficients say roughly how far; the zero of a denominator or a radicand there says exactly.
    pub fn reach(&self, centre: Point) -> Reach {
        if self.is_entire() {
            return Reach::Everywhere;
        }
        let (expansion, terms) = self.measured(centre, ORDER_FOR_RADIUS);
        let Some(rough) = expansion.series.rough_radius() else { return Reach::NoLimitFound };
        let starts = (0..=6)
            .map(|turn| (TAU * f64::from(turn) / 12.0).sin_cos())
            .map(|(sine, cosine)| Complex::new(cosine, sine) * rough);
        let zeros = self.guards.iter().take(40).flat_map(|&(guard, above)| {
            let (guard, above) = (&terms[guard], above.map(|above| &terms[above]));
            let cancels = move |step: &Complex<f64>| {
                rough * rough > 1.06 * step.norm_sqr() && above.is_some_and(|above| above.nearly_vanishes(*step))
            };
            starts.clone().filter_map(|start| guard.zero_near(start)).filter(move |step| !cancels(step))
        });
        let fitting = zeros.filter(|step| (0.6..1.5).contains(&(step.norm_sqr().sqrt() / rough)));
        fitting.min_by(|a, b| a.norm_sqr().total_cmp(&b.norm_sqr())).map_or(Reach::NoLimitFound, Reach::UpTo)
    }
}

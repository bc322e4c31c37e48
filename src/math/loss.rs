//! What descent goes down: a formula or a fit, plus any penalty on the size of its parameters.

use std::rc::Rc;

use nalgebra::Matrix2;
use serde::{Deserialize, Serialize};

use super::curvature::Curvature;
use super::field::{Field, Point};
use super::fit::{Fit, Model};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Base {
    Formula(Rc<Field>),
    Fit(Rc<Fit>),
}

/// λ₁‖θ‖₁ + λ₂‖θ‖².
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Penalty {
    pub l1: f64,
    pub l2: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Loss {
    pub base: Base,
    pub penalty: Penalty,
    /// One or two.
    pub variables: usize,
}

/// Soft-thresholding: towards zero by this much, but not past it.
#[inline]
pub fn shrink(value: f64, by: f64) -> f64 {
    if value.abs() <= by { 0.0 } else { value - by.copysign(value) }
}

impl Penalty {
    pub fn is_none(self) -> bool {
        self == Self::default()
    }

    #[inline]
    pub fn at(self, point: Point) -> f64 {
        if self.is_none() { 0.0 } else { self.l1 * (point.x.abs() + point.y.abs()) + self.l2 * point.norm_squared() }
    }

    /// The size of the slope that is left once L1 has had its say. At a zero, L1 can cancel up to λ either way.
    #[inline]
    pub fn net_slope(self, point: Point, gradient: Point) -> f64 {
        let net =
            |own: f64, slope: f64| if own == 0.0 { shrink(slope, self.l1) } else { slope + self.l1.copysign(own) };
        net(point.x, gradient.x).abs().max(net(point.y, gradient.y).abs())
    }
}

impl Loss {
    pub fn new(base: Base, variables: usize) -> Self {
        Self { base, penalty: Penalty::default(), variables }
    }

    pub fn penalised(&self, penalty: Penalty) -> Self {
        Self { penalty, ..self.clone() }
    }

    pub fn fit(&self) -> Option<&Fit> {
        if let Base::Fit(fit) = &self.base { Some(fit) } else { None }
    }

    /// In nanoseconds, for one probe.
    pub fn cost(&self, at: Point) -> f64 {
        match &self.base {
            Base::Formula(field) => field.cost(),
            Base::Fit(fit) => fit.cost(at),
        }
    }

    /// Whether it has the same curvature everywhere.
    pub fn is_quadratic(&self) -> bool {
        match &self.base {
            Base::Formula(field) => field.is_quadratic(),
            Base::Fit(fit) => fit.model == Model::Line,
        }
    }

    /// A function that gives the value at a point, and the gradient of all but the L1 term.
    pub fn probe(&self) -> impl FnMut(Point) -> (f64, Point) {
        let mut registers = Vec::new();
        move |point| {
            let (value, gradient) = match &self.base {
                Base::Formula(field) => field.probe(point, &mut registers),
                Base::Fit(fit) => fit.probe(point),
            };
            (value + self.penalty.at(point), gradient + point * (2.0 * self.penalty.l2))
        }
    }

    /// For pictures: exact, except for a logistic fit to many points.
    pub fn values(&self, points: &[Point]) -> Vec<f64> {
        let mut values = match &self.base {
            Base::Formula(field) => field.values(points),
            Base::Fit(fit) => points.iter().map(|point| fit.sketched(*point)).collect(),
        };
        if !self.penalty.is_none() {
            values.iter_mut().zip(points).for_each(|(value, point)| *value += self.penalty.at(*point));
        }
        values
    }

    pub fn hessian(&self, point: Point) -> Matrix2<f64> {
        let bare = match &self.base {
            Base::Formula(field) => field.hessian(point),
            Base::Fit(fit) => fit.hessian(point),
        };
        bare + Matrix2::identity() * 2.0 * self.penalty.l2
    }

    /// `None` where the second derivatives are undefined.
    pub fn curvature(&self, point: Point) -> Option<Curvature> {
        Curvature::of(self.hessian(point), self.variables)
    }
}

//! A polynomial in one or two variables about a centre, kept by degree.

use std::ops::Range;

use nalgebra::{Complex, Matrix2};

use super::field::Point;

#[derive(Clone, Debug, PartialEq)]
pub struct Series {
    pub centre: Point,
    pub variables: usize,
    pub order: usize,
    /// Degree by degree. In two variables, degree k has the coefficients of xᵏ, xᵏ⁻¹y, …, yᵏ.
    pub coefficients: Vec<f64>,
}

impl Series {
    pub fn zero(centre: Point, variables: usize, order: usize) -> Self {
        let mut series = Self { centre, variables, order, coefficients: Vec::new() };
        series.coefficients = vec![0.0; series.places(order).end];
        series
    }

    pub fn places(&self, degree: usize) -> Range<usize> {
        if self.variables == 1 {
            degree..degree + 1
        } else {
            degree * (degree + 1) / 2..(degree + 1) * (degree + 2) / 2
        }
    }

    pub fn of_degree(&self, degree: usize) -> &[f64] {
        &self.coefficients[self.places(degree)]
    }

    /// From the terms up to `order`.
    pub fn at(&self, point: Point, order: usize) -> f64 {
        let step = point - self.centre;
        let homogeneous = |degree: usize| {
            let add = |(sum, rise): (f64, f64), coefficient: &f64| (sum * step.x + coefficient * rise, rise * step.y);
            self.of_degree(degree).iter().fold((0.0, 1.0), add).0
        };
        match self.variables {
            1 => self.coefficients[..=order].iter().rev().fold(0.0, |sum, coefficient| sum * step.x + coefficient),
            _ => (0..=order).map(homogeneous).sum(),
        }
    }

    pub fn value(&self) -> f64 {
        self.coefficients[0]
    }

    pub fn gradient(&self) -> Point {
        Point::from_fn(|axis, _| self.of_degree(1).get(axis).copied().unwrap_or(0.0))
    }

    pub fn hessian(&self) -> Matrix2<f64> {
        let [xx, xy, yy] = [0, 1, 2].map(|place| self.of_degree(2).get(place).copied().unwrap_or(0.0));
        Matrix2::new(2.0 * xx, xy, xy, 2.0 * yy)
    }

    /// In one variable: about how far from the centre it converges, from how fast its later coefficients grow.
    pub fn rough_radius(&self) -> Option<f64> {
        let count = self.coefficients.iter().take_while(|coefficient| coefficient.abs() < 1e300).count();
        let sizes = |degrees: Range<usize>| degrees.map(|degree| (degree as f64, self.coefficients[degree].abs().ln()));
        let rate = |last: f64| {
            let height = |(degree, size): &(f64, f64)| size - last * degree;
            let peak = |degrees| sizes(degrees).max_by(|a, b| height(a).total_cmp(&height(b)));
            let (early, late) = (peak(count / 4..count / 2)?, peak(3 * count / 4..count)?);
            Some((late.1 - early.1) / (late.0 - early.0)).filter(|rate| rate.is_finite())
        };
        Some((-rate(rate(0.0)?)?).exp())
    }

    /// In one variable: whether its terms all but cancel, this step from the centre.
    pub fn nearly_vanishes(&self, step: Complex<f64>) -> bool {
        let value = self.coefficients.iter().rev().fold(Complex::default(), |sum: Complex<f64>, own| sum * step + own);
        value.norm_sqr() < 1e-3 * (self.value().powi(2) + self.coefficients[1].powi(2) * step.norm_sqr())
    }

    /// In one variable: the step from the centre to a zero, by Newton's method from `from`. A polynomial has false zeros
    /// where its last terms still count, so those are refused.
    pub fn zero_near(&self, from: Complex<f64>) -> Option<Complex<f64>> {
        let mut step = from;
        for _ in 0..100 {
            let add = |(value, slope): (Complex<f64>, Complex<f64>), coefficient: &f64| {
                (value * step + coefficient, slope * step + value)
            };
            let (value, slope) = self.coefficients.iter().rev().fold(Default::default(), add);
            let distance = step.norm_sqr().sqrt();
            let sizes = || {
                self.coefficients.iter().zip(0..).map(|(coefficient, degree)| {
                    if *coefficient == 0.0 { 0.0 } else { coefficient.abs() * distance.powi(degree) }
                })
            };
            let whole: f64 = sizes().sum();
            if value.norm_sqr().sqrt() <= 1e-14 * whole {
                return (sizes().skip(self.order - 4).sum::<f64>() < 1e-9 * whole).then_some(step);
            }
            step -= value / slope;
        }
        None
    }
}

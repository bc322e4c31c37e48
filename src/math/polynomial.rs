//! Polynomials in one letter, with exact coefficients.

use super::arithmetic::Arithmetic;
use super::exact::{self, Exact};

/// The constant term comes first, and the last coefficient is never zero.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Polynomial(Vec<Exact>);

impl Polynomial {
    pub fn new(mut coefficients: Vec<Exact>) -> Self {
        while coefficients.pop_if(|last| last.is_zero()).is_some() {}
        Self(coefficients)
    }

    pub fn constant(value: Exact) -> Self {
        Self::new(vec![value])
    }

    pub fn letter() -> Self {
        Self(vec![Exact::ZERO, Exact::ONE])
    }

    pub fn coefficients(&self) -> &[Exact] {
        &self.0
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// 0 for every constant, zero included.
    pub fn degree(&self) -> usize {
        self.0.len().saturating_sub(1)
    }

    pub fn as_constant(&self) -> Option<Exact> {
        (self.degree() == 0).then(|| self.coefficient(0))
    }

    pub fn coefficient(&self, power: usize) -> Exact {
        self.0.get(power).cloned().unwrap_or_default()
    }

    pub fn bits(&self) -> usize {
        self.0.iter().map(exact::bits).sum()
    }

    pub fn at(&self, value: &Exact, arithmetic: Arithmetic) -> Exact {
        self.0.iter().rev().fold(Exact::ZERO, |sum, coefficient| arithmetic.add(&(sum * value), coefficient))
    }

    pub fn plus(&self, other: &Self, arithmetic: Arithmetic) -> Self {
        let powers = 0..self.0.len().max(other.0.len());
        Self::new(powers.map(|power| arithmetic.add(&self.coefficient(power), &other.coefficient(power))).collect())
    }

    pub fn minus(&self, other: &Self) -> Self {
        self.plus(&other.scaled(&Exact::NEG_ONE), Arithmetic::Exact)
    }

    pub fn scaled(&self, factor: &Exact) -> Self {
        Self::new(self.0.iter().map(|coefficient| coefficient * factor).collect())
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut product = vec![Exact::ZERO; self.0.len() + other.0.len()];
        for (power, coefficient) in self.0.iter().enumerate() {
            product[power..].iter_mut().zip(&other.0).for_each(|(sum, factor)| *sum += coefficient * factor);
        }
        Self::new(product)
    }

    /// The quotient and the remainder. The divisor must not be zero.
    pub fn divided_by(&self, divisor: &Self) -> (Self, Self) {
        let (mut rest, degree) = (self.0.clone(), divisor.degree());
        let mut quotient = vec![Exact::ZERO; rest.len().saturating_sub(degree)];
        for (power, factor) in quotient.iter_mut().enumerate().rev() {
            *factor = &rest[power + degree] / &divisor.0[degree];
            rest[power..].iter_mut().zip(&divisor.0).for_each(|(left, taken)| *left -= taken * &*factor);
        }
        (Self::new(quotient), Self::new(rest))
    }

    pub fn derivative(&self) -> Self {
        Self::new(self.0.iter().enumerate().skip(1).map(|(power, factor)| factor * Exact::from(power)).collect())
    }

    /// With whole coefficients that share no factor, and the same signs.
    pub fn primitive(&self) -> Self {
        Self(exact::divided(&self.0, &exact::content(&self.0)))
    }

    pub fn common_factor(&self, other: &Self) -> Self {
        if other.is_zero() { self.primitive() } else { other.common_factor(&self.divided_by(other).1.primitive()) }
    }

    /// With the same roots, each once. It must not be zero.
    pub fn square_free(&self) -> Self {
        self.divided_by(&self.common_factor(&self.derivative())).0.primitive()
    }
}

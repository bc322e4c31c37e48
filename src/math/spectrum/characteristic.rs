//! The characteristic polynomial, and its factors by multiplicity. Coefficients run from the constant up to a final 1.

use dashu_int::IBig;
use nalgebra::Complex;

use crate::math::complex::{self, Matrix, Number, Whole};
use crate::math::exact::{self, Exact};

/// Euclid's algorithm is given up when its numbers grow past this many bits.
const LONGEST: usize = 16_000;

pub type Polynomial = Vec<Number>;

/// det(λI − A), by Faddeev and LeVerrier's traces, which stay whole for a whole matrix.
pub fn of(matrix: &Matrix) -> Polynomial {
    let ((rows, multiple), size) = (matrix.whole(), matrix.rows.len());
    let (mut power, mut divisor, mut coefficients) = (rows.clone(), Exact::ONE, vec![complex::real(1)]);
    for step in 1..=size {
        let trace: Whole = (0..size).map(|own| power[own][own].clone()).sum();
        let next = Complex::new(-trace.re / IBig::from(step), -trace.im / IBig::from(step));
        divisor *= &multiple;
        coefficients.insert(0, complex::over(&next, &divisor));
        (0..size).for_each(|own| power[own][own] = &power[own][own] + &next);
        let entry = |row: usize, column: usize| {
            rows[row]
                .iter()
                .zip(&power)
                .filter(|(own, _)| **own != Whole::default())
                .map(|(own, other)| own * &other[column])
                .sum()
        };
        power = complex::build([size; 2], entry);
    }
    coefficients
}

/// The quotient, and the remainder without its leading zeros.
pub fn divide(whole: &[Number], divisor: &[Number]) -> (Polynomial, Polynomial) {
    let (mut rest, degree) = (whole.to_vec(), divisor.len() - 1);
    let mut quotient = vec![complex::real(0); whole.len().saturating_sub(degree)];
    for (power, factor) in quotient.iter_mut().enumerate().rev() {
        *factor = rest[power + degree].clone();
        rest[power..].iter_mut().zip(divisor).for_each(|(left, taken)| *left = &*left - taken * &*factor);
    }
    while rest.pop_if(|last| complex::is_zero(last)).is_some() {}
    (quotient, rest)
}

fn common_factor(mut one: Polynomial, mut other: Polynomial, may_give_up: bool) -> Option<Polynomial> {
    while let Some(lead) = other.last() {
        (!may_give_up || exact::bits(&lead.re) + exact::bits(&lead.im) <= LONGEST).then_some(())?;
        let inverse = lead.inv();
        let monic: Polynomial = other.iter().map(|own| own * &inverse).collect();
        (other, one) = (divide(&one, &monic).1, monic);
    }
    Some(one)
}

/// Factors without repeated roots, each with its power. `None` if that is too much work.
pub fn by_multiplicity(whole: &[Number], may_give_up: bool) -> Option<Vec<(Polynomial, usize)>> {
    let slope = whole.iter().enumerate().skip(1).map(|(power, own)| own.scale(power.into())).collect();
    let mut repeated = common_factor(whole.to_vec(), slope, may_give_up)?;
    let (mut distinct, mut factors, mut power) = (divide(whole, &repeated).0, Vec::new(), 1);
    while distinct.len() > 1 {
        let later = common_factor(distinct.clone(), repeated.clone(), may_give_up)?;
        factors.extend(Some((divide(&distinct, &later).0, power)).filter(|(factor, _)| factor.len() > 1));
        (repeated, distinct, power) = (divide(&repeated, &later).0, later, power + 1);
    }
    Some(factors)
}

/// With the matrix in the place of λ.
pub fn at_matrix(polynomial: &[Number], matrix: &Matrix) -> Matrix {
    let [lower @ .., next, _] = polynomial else { return matrix.clone() };
    lower.iter().rev().fold(matrix.shifted(&-next), |sum, own| sum.times(matrix).shifted(&-own))
}

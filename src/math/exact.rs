//! Fractions of any size.

use dashu_int::ops::BitTest;
use dashu_int::{IBig, UBig};

pub type Exact = dashu_ratio::RBig;

/// `digits × 10^exponent`.
pub fn decimal(digits: impl Into<IBig>, exponent: i32) -> Exact {
    let power = UBig::from(10u8).pow(exponent.unsigned_abs() as usize);
    if exponent >= 0 { Exact::from(digits.into() * power) } else { Exact::from_parts(digits.into(), power) }
}

/// The nearest float; infinite beyond the range of `f64`.
pub fn float(value: &Exact) -> f64 {
    value.to_f64().value()
}

pub fn floats(values: &[Exact]) -> Vec<f64> {
    values.iter().map(float).collect()
}

pub fn is_negative(value: &Exact) -> bool {
    *value.numerator() < IBig::ZERO
}

pub fn magnitude(value: &Exact) -> Exact {
    if is_negative(value) { -value } else { value.clone() }
}

/// The binary digits above and below the line, which bound the cost of calculating with the value.
pub fn bits(value: &Exact) -> usize {
    value.numerator().bit_len() + value.denominator().bit_len()
}

pub fn dot(left: &[Exact], right: &[Exact]) -> Exact {
    left.iter().zip(right).fold(Exact::ZERO, |sum, (a, b)| sum + a * b)
}

/// `Σ weightᵢ · vectorᵢ`, of the given length even when there are no vectors.
pub fn combination(weights: &[Exact], vectors: &[Vec<Exact>], length: usize) -> Vec<Exact> {
    (0..length).map(|index| dot(weights, &column(vectors, index))).collect()
}

pub fn column(rows: &[Vec<Exact>], index: usize) -> Vec<Exact> {
    rows.iter().map(|row| row[index].clone()).collect()
}

pub fn is_zero_vector(vector: &[Exact]) -> bool {
    vector.iter().all(Exact::is_zero)
}

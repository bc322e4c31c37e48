//! Fractions of any size.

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

/// The storage that the value needs, which bounds the cost of calculating with it.
pub fn bytes(value: &Exact) -> usize {
    size_of_val(value.numerator().as_sign_words().1) + size_of_val(value.denominator().as_words())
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

//! Fractions of any size.

use dashu_int::ops::{BitTest, Gcd};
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

/// The float to 15 digits, which is all of it that can be trusted. `None` unless it is finite.
pub fn from_float(value: f64) -> Option<Exact> {
    Exact::try_from(value).ok().map(|value| significant(&value, 15))
}

/// The largest power of ten that is at most `|value|`, as its exponent; 0 for zero.
pub fn decade(value: &Exact) -> i32 {
    if value.is_zero() {
        return 0;
    }
    let highest = ((f64::from(binary_size(value)) + 1.0) * std::f64::consts::LOG10_2).floor() as i32;
    if magnitude(value) >= decimal(1, highest) { highest } else { highest - 1 }
}

/// Within 1 of log₂|value|.
fn binary_size(value: &Exact) -> i32 {
    value.numerator().bit_len() as i32 - value.denominator().bit_len() as i32
}

/// Halves round away from zero.
pub fn significant(value: &Exact, digits: usize) -> Exact {
    let exponent = decade(value) + 1 - digits as i32;
    decimal((value * decimal(1, -exponent)).round(), exponent)
}

/// Short enough to be read as a fraction: about twenty digits, above and below the line together.
pub fn is_short(value: &Exact) -> bool {
    bits(value) <= 70
}

/// A long value cut to 80 bits. The last is always set, so that the result never passes for a short, exact one.
pub fn abridged(value: Exact) -> Exact {
    if bits(&value) <= 180 {
        return value;
    }
    let shift = 80 - binary_size(&value);
    let [up, down] = [shift, -shift].map(|places| places.max(0) as usize);
    let digits = ((value.numerator() << up) / IBig::from(value.denominator() << down)) | IBig::ONE;
    Exact::from_parts(digits << down, UBig::ONE << up)
}

/// The least positive whole number that makes every value whole.
pub fn common_denominator<'a>(values: impl IntoIterator<Item = &'a Exact>) -> UBig {
    let fractions = values.into_iter().filter(|value| !value.is_int());
    fractions.fold(UBig::ONE, |multiple, value| value.denominator() / (&multiple).gcd(value.denominator()) * multiple)
}

/// The values times their common denominator, and that denominator.
pub fn whole(values: &[Exact]) -> (Vec<IBig>, UBig) {
    let multiple = common_denominator(values);
    (values.iter().map(|value| value.numerator() * IBig::from(&multiple / value.denominator())).collect(), multiple)
}

/// The positive number that divides the values into whole ones with no common factor; 1 if all are zero.
pub fn content(values: &[Exact]) -> Exact {
    let (numerators, denominator) = whole(values);
    let nonzero = numerators.iter().filter(|value| !value.is_zero());
    let divisor = nonzero.fold(UBig::ZERO, |divisor, value| IBig::from(divisor).gcd(value));
    Exact::from_parts(divisor.max(UBig::ONE).into(), denominator)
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

pub fn divided(vector: &[Exact], divisor: &Exact) -> Vec<Exact> {
    vector.iter().map(|entry| entry / divisor).collect()
}

/// The place of the first entry that is not zero.
pub fn leading(vector: &[Exact]) -> Option<usize> {
    vector.iter().position(|entry| !entry.is_zero())
}

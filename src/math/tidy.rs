//! Round numbers near a measured one.

use super::exact::{self, Exact};

/// A step of 1, 2 or 5 times a power of ten.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Step {
    digit: i64,
    exponent: i32,
}

impl Step {
    pub const ONE: Self = Self { digit: 1, exponent: 0 };

    /// The smallest step that is at least `size`.
    pub fn at_least(size: f64) -> Self {
        let exponent = decade(size);
        let steps = [1, 2, 5].map(|digit| Self { digit, exponent });
        steps.into_iter().find(|step| step.size() >= size).unwrap_or(Self { digit: 1, exponent: exponent + 1 })
    }

    /// The largest power of ten that is at most `size`.
    pub fn power_below(size: f64) -> Self {
        Self { digit: 1, exponent: decade(size) }
    }

    /// This step and ever finer ones: 1, 0.5, 0.1, 0.05 and so on.
    pub fn and_finer(self) -> impl Iterator<Item = Self> {
        let finer = |step: &Self| match step.digit {
            1 => Some(Self { digit: 5, exponent: step.exponent - 1 }),
            _ => Some(Self { digit: 1, exponent: step.exponent }),
        };
        std::iter::successors(Some(self), finer).take(32)
    }

    pub fn size(self) -> f64 {
        self.times(1)
    }

    /// Dividing by the power of ten gives 0.3 where multiplying would give 0.30000000000000004.
    pub fn times(self, count: i64) -> f64 {
        let (digits, power) = (count as f64 * self.digit as f64, 10f64.powi(self.exponent.abs()));
        if self.exponent >= 0 { digits * power } else { digits / power }
    }

    fn count(self, value: f64) -> i64 {
        (value / self.size()).round() as i64
    }

    pub fn round(self, value: f64) -> f64 {
        self.times(self.count(value))
    }

    pub fn round_exact(self, value: f64) -> Exact {
        exact::decimal(i128::from(self.count(value)) * i128::from(self.digit), self.exponent)
    }

    /// The multiples of this step from `low` to `high`; at most a few hundred.
    pub fn multiples(self, low: f64, high: f64) -> impl Iterator<Item = f64> {
        let (first, last) = ((low / self.size()).ceil() as i64, (high / self.size()).floor() as i64);
        (first..=last).take(400).map(move |count| self.times(count))
    }
}

fn decade(size: f64) -> i32 {
    size.abs().log10().floor().clamp(-290.0, 290.0) as i32
}

pub fn roundest_step(value: f64, tolerance: f64) -> Step {
    let coarsest = Step::power_below((100.0 * tolerance).max(1e-12 * value.abs()));
    coarsest.and_finer().find(|step| (step.round(value) - value).abs() <= tolerance).unwrap_or(coarsest)
}

/// The roundest number within `tolerance` of `value`.
pub fn near(value: f64, tolerance: f64) -> f64 {
    roundest_step(value, tolerance).round(value)
}

pub fn exact_near(value: f64, tolerance: f64) -> Exact {
    roundest_step(value, tolerance).round_exact(value)
}

pub fn significant(value: f64, digits: i32) -> f64 {
    Step { digit: 1, exponent: decade(value) + 1 - digits }.round(value)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn prefers_whole_numbers_then_halves_then_tenths() {
        assert_eq!([near(2.96, 0.1), near(2.56, 0.1), near(2.27, 0.1), near(-0.04, 0.1)], [3.0, 2.5, 2.3, 0.0]);
        assert_eq!(exact_near(0.2999, 0.01), exact::decimal(3, -1));
    }

    #[test]
    fn multiples_have_no_float_dust() {
        assert_eq!(Step::at_least(0.07).multiples(0.05, 0.35).collect::<Vec<_>>(), [0.1, 0.2, 0.3]);
        assert_eq!([significant(0.123456, 2), significant(98765.0, 2), significant(0.0, 2)], [0.12, 99000.0, 0.0]);
    }
}

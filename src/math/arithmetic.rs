//! How far the numbers in a calculation can be trusted, and what that does to a sum.

use dashu_int::IBig;
use dashu_int::ops::BitTest;
use serde::{Deserialize, Serialize};

use super::exact::{self, Exact};

/// A sum this many bits (about ten digits) smaller than its terms is the noise of 15-digit inputs.
const NOISE_BITS: usize = 34;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Arithmetic {
    #[default]
    Exact,
    /// Some inputs, such as √2, stand in for irrational numbers. Terms that all but cancel are taken to cancel.
    Approximate,
    /// Every result is rounded to this many significant digits.
    Digits(usize),
}

impl Arithmetic {
    pub fn round(self, value: Exact) -> Exact {
        match self {
            Self::Exact => value,
            Self::Approximate => exact::abridged(value),
            Self::Digits(digits) => exact::significant(&value, digits),
        }
    }

    pub fn add(self, left: &Exact, right: &Exact) -> Exact {
        let sum = left + right;
        let is_noise = self == Self::Approximate
            && exact::magnitude(&sum) * Exact::from(1u64 << NOISE_BITS) < exact::magnitude(left);
        if is_noise { Exact::ZERO } else { self.round(sum) }
    }

    pub fn dot(self, left: &[Exact], right: &[Exact]) -> Exact {
        left.iter().zip(right).fold(Exact::ZERO, |sum, (a, b)| self.add(&sum, &self.round(a * b)))
    }

    /// For whole numbers, which are never rounded.
    pub fn subtract_whole(self, left: IBig, right: IBig) -> IBig {
        let size = if self == Self::Approximate { left.bit_len() } else { 0 };
        let difference = left - right;
        if size > NOISE_BITS && difference.bit_len() < size - NOISE_BITS { IBig::ZERO } else { difference }
    }
}

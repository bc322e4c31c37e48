//! Numbers of the form a + b√r.

use dashu_int::UBig;
use dashu_int::ops::SquareRoot;
use nalgebra::Complex;
use serde::{Deserialize, Serialize};

use crate::math::complex::{self, Float, Number};
use crate::math::exact::{self, Exact};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Surd {
    pub plain: Number,
    pub times_root: Number,
    /// Whole, positive, and no square unless `times_root` is zero.
    pub radicand: Exact,
}

impl Surd {
    pub fn plain(plain: Number) -> Self {
        Self { plain, times_root: complex::real(0), radicand: Exact::ONE }
    }

    /// `centre + √square`.
    pub fn new(centre: Number, square: &Exact) -> Self {
        let mut radicand =
            UBig::try_from(exact::magnitude(square).numerator().clone()).unwrap_or_default() * square.denominator();
        let mut outside = UBig::ONE;
        for factor in 2..300u32 {
            while !radicand.is_zero() && &radicand % (factor * factor) == 0 {
                (radicand, outside) = (radicand / (factor * factor), outside * factor);
            }
        }
        let root = radicand.sqrt();
        if root.sqr() == radicand {
            (radicand, outside) = (UBig::ONE, outside * root);
        }
        let size = Exact::from_parts(outside.into(), square.denominator().clone());
        let times_root = if exact::is_negative(square) { Complex::new(Exact::ZERO, size) } else { complex::real(size) };
        if radicand.is_one() {
            Self::plain(centre + times_root)
        } else {
            Self { plain: centre, times_root, radicand: radicand.into() }
        }
    }

    pub fn is_plain(&self) -> bool {
        complex::is_zero(&self.times_root)
    }

    pub fn is_zero(&self) -> bool {
        self.is_plain() && complex::is_zero(&self.plain)
    }

    /// Its product with a − b√r.
    fn norm(&self) -> Number {
        &self.plain * &self.plain - (&self.times_root * &self.times_root).scale(self.radicand.clone())
    }

    /// The divisor is not zero, and has the same root.
    pub fn over(&self, other: &Self) -> Self {
        let plain = &self.plain * &other.plain - (&self.times_root * &other.times_root).scale(self.radicand.clone());
        let times_root = &self.times_root * &other.plain - &self.plain * &other.times_root;
        Self { plain: plain / other.norm(), times_root: times_root / other.norm(), ..self.clone() }
    }

    pub fn float(&self) -> Float {
        let square = |part: &Exact| {
            exact::float(&(part * part * &self.radicand)).sqrt().copysign(if exact::is_negative(part) {
                -1.0
            } else {
                1.0
            })
        };
        let (plain, rooted) =
            (complex::float(&self.plain), Complex::new(square(&self.times_root.re), square(&self.times_root.im)));
        // Where the two parts cancel, their difference does not.
        if (plain + rooted).norm() < 0.5 * plain.norm() {
            complex::float(&self.norm()).fdiv(plain - rooted)
        } else {
            plain + rooted
        }
    }
}

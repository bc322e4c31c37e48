//! Random draws that are the same in every release, because links depend on them.

use std::f64::consts::TAU;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

/// PCG32's output is fixed by its definition, while a library's distributions may change; so those are written here.
pub struct Draws(Pcg32);

impl Draws {
    pub fn new(seed: u64, stream: u64) -> Self {
        Self(Pcg32::new(seed, stream))
    }

    /// Strictly between 0 and 1.
    pub fn uniform(&mut self) -> f64 {
        (f64::from(self.0.next_u32()) + 0.5) / 2f64.powi(32)
    }

    /// Standard normal, by the Box–Muller transform.
    pub fn normal(&mut self) -> f64 {
        (-2.0 * self.uniform().ln()).sqrt() * (TAU * self.uniform()).cos()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The expected values come from PCG32 and Box–Muller written out in Python.
    #[test]
    fn the_draws_are_pinned() {
        let mut draws = Draws::new(42, 54);
        assert_eq!((draws.uniform() * 2f64.powi(32)) as u32, 0xa15c02b7);
        assert!((draws.normal() - -0.174033008272537).abs() < 1e-14);
    }
}

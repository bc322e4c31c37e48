//! States of one or two qubits. Amplitudes run |00⟩, |01⟩, |10⟩, |11⟩.

use std::f64::consts::{FRAC_1_SQRT_2, FRAC_PI_4};

use nalgebra::Vector3;

use crate::math::complex::{self, Float};
use crate::math::spectrum::Eigenspace;
use crate::math::svd::{Svd, perpendicular};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gate {
    X,
    Y,
    Z,
    H,
    S,
    T,
    /// Flips the other qubit where this one is 1.
    Cnot,
    Cz,
    Swap,
}

impl Gate {
    pub fn needs_two(self) -> bool {
        matches!(self, Self::Cnot | Self::Cz | Self::Swap)
    }

    /// On the qubit with this place, from the left.
    pub fn apply(self, qubit: usize, state: &[Float]) -> Vec<Float> {
        let (bit, every) = (state.len() >> (qubit + 1), state.len() - 1);
        let entry = |place: usize| {
            let (is_one, own, other) = (place & bit != 0, state[place], state[place ^ bit]);
            let sign = if is_one { -1.0 } else { 1.0 };
            match self {
                Self::X => other,
                Self::Y => other * Float::new(0.0, -sign),
                Self::Z => own * sign,
                Self::H => (own * sign + other) * FRAC_1_SQRT_2,
                Self::S if is_one => own * Float::i(),
                Self::T if is_one => own * Float::cis(FRAC_PI_4),
                Self::Cnot if is_one => state[place ^ every ^ bit],
                Self::Cz if place == every => -own,
                Self::Swap => state[(place >> 1) | ((place & 1) << 1)],
                Self::S | Self::T | Self::Cnot | Self::Cz => own,
            }
        };
        (0..state.len()).map(|place| complex::cleaned(entry(place), 1.0)).collect()
    }
}

/// Of one qubit alone. It is shorter than 1 if that is entangled.
pub fn bloch(state: &[Float], qubit: usize) -> Vector3<f64> {
    [Gate::X, Gate::Y, Gate::Z].map(|gate| complex::inner(state, &gate.apply(qubit, state)).re).into()
}

pub fn from_bloch(direction: Vector3<f64>) -> Vec<Float> {
    let half = direction.xy().norm().atan2(direction.z) / 2.0;
    vec![half.cos().into(), Float::from_polar(half.sin(), direction.y.atan2(direction.x))]
}

/// The singular values of two qubits' amplitudes, set out with a row for each value of the first.
pub fn schmidt(state: &[Float]) -> Vec<f64> {
    Svd::of(&[state[..2].to_vec(), state[2..].to_vec()])
        .values
        .into_iter()
        .map(|own| if own > 1e-12 { own } else { 0.0 })
        .collect()
}

/// In bits.
pub fn entropy(state: &[Float]) -> f64 {
    match schmidt(state)[..] {
        [most, least] if least > 0.0 => {
            [most, least].iter().map(|own| -own * own * (own * own).log2()).sum::<f64>().clamp(0.0, 1.0)
        }
        _ => 0.0,
    }
}

/// The squared length of the state's shadow on the eigenspace.
pub fn probability(state: &[Float], space: &Eigenspace) -> f64 {
    let mut basis = Vec::new();
    for vector in &space.vectors {
        basis.extend(perpendicular(&basis, [vector.clone()], 1e-12));
    }
    Some(basis.iter().map(|own| complex::inner(own, state).norm_sqr()).sum::<f64>().min(1.0))
        .filter(|own| *own > 1e-24)
        .unwrap_or(0.0)
}

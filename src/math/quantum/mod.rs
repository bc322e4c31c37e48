//! Quantum mechanics in nanometres, electronvolts and femtoseconds, with CODATA's 2018 constants.

pub mod qubits;
pub mod spin;
pub mod wave;
pub mod well;

use super::random::Draws;

/// ħ, in eV fs.
pub const H_BAR: f64 = 0.658_211_956_950_907;
/// ħ²/2m for an electron, in eV nm².
pub const KINETIC: f64 = 0.038_099_821_114_859_6;
/// hc, in eV nm.
pub const H_C: f64 = 1_239.841_984_332_002_6;
/// In nm/fs, which makes c/λ a frequency in PHz.
pub const LIGHT_SPEED: f64 = 299.792_458;
/// In coulombs.
pub const CHARGE: f64 = 1.602_176_634e-19;

/// An endless run of places, each drawn with a chance in proportion to its weight, and with how far into that weight it fell.
pub fn outcomes(weights: impl Iterator<Item = f64>, mut draws: Draws) -> impl Iterator<Item = (usize, f64)> {
    let sums: Vec<f64> = [0.0]
        .into_iter()
        .chain(weights.scan(0.0, |sum, own| {
            *sum += own;
            Some(*sum)
        }))
        .collect();
    std::iter::repeat_with(move || {
        let drawn = draws.uniform() * sums[sums.len() - 1];
        let place = sums.partition_point(|sum| *sum <= drawn).clamp(1, sums.len() - 1) - 1;
        (place, (drawn - sums[place]) / (sums[place + 1] - sums[place]))
    })
}

/// Far from two slits of this width, a distance of 1 apart; `at` is in fringe spacings. The brightest is 1.
pub fn fringes(at: f64, width: f64, visibility: f64) -> f64 {
    let phase = std::f64::consts::PI * at;
    let envelope = if at == 0.0 { 1.0 } else { (phase * width).sin() / (phase * width) };
    envelope * envelope * (1.0 + visibility * (2.0 * phase).cos()) / 2.0
}

//! A spin of one half: through analysers, and in a magnetic field with a pulse.

use std::f64::consts::TAU;

use nalgebra::{Rotation3, Vector3};

/// For a proton, in MHz a tesla.
pub const GYROMAGNETIC: f64 = 42.577_478_518;
/// At resonance, the turns of precession in which the pulse takes the spin once round. In a scanner it is many thousands.
pub const TURNS_IN_A_NOD: f64 = 12.0;

/// The share of an unpolarised beam that is left after each analyser, whose angles are in degrees.
pub fn passed(angles: &[f64]) -> Vec<f64> {
    let chances = angles.windows(2).map(|pair| {
        Some((1.0 + (pair[1] - pair[0]).to_radians().cos()) / 2.0).filter(|own| *own > 1e-16).unwrap_or(0.0)
    });
    [0.5]
        .into_iter()
        .chain(chances)
        .scan(1.0, |left, chance| {
            *left *= chance;
            Some(*left)
        })
        .collect()
}

#[derive(Clone, Copy)]
pub struct Pulse {
    /// At resonance, in degrees.
    pub angle: f64,
    /// Its frequency over the spin's own.
    pub tuning: f64,
}

impl Pulse {
    /// In turns of precession, as all times are here.
    pub fn duration(self) -> f64 {
        self.angle / 360.0 * TURNS_IN_A_NOD
    }

    /// Starting along the field. To one who turns with the pulse, the spin circles a fixed, tilted field.
    pub fn spin_at(self, time: f64) -> Vector3<f64> {
        let (during, after) = (time.min(self.duration()), (time - self.duration()).max(0.0));
        let nod = Rotation3::new(Vector3::new(1.0 / TURNS_IN_A_NOD, 0.0, 1.0 - self.tuning) * -TAU * during);
        Rotation3::new(Vector3::z() * -TAU * (self.tuning * during + after)) * nod * Vector3::z()
    }

    /// The chance of being found against the field afterwards.
    pub fn flipped(self) -> f64 {
        ((1.0 - self.spin_at(self.duration()).z) / 2.0).clamp(0.0, 1.0)
    }
}

//! A particle between two walls, and its energy levels in a basis of the box's own sine waves.
//!
//! The potential enters by its cosine integrals, so a step costs no accuracy beyond the size of the basis.

use std::cell::RefCell;
use std::f64::consts::PI;
use std::rc::Rc;

use rustfft::algorithm::Radix4;
use rustfft::{Fft, FftDirection, Length};
use serde::{Deserialize, Serialize};

use super::KINETIC;
use crate::math::complex::Float;
use crate::math::field::{Field, Point};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Potential {
    Formula(Rc<Field>),
    /// From left to right; straight between them, and level beyond.
    Knots(Vec<Point>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Well {
    pub walls: [f64; 2],
    pub potential: Potential,
    /// In electron masses.
    pub mass: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Levels {
    pub well: Rc<Well>,
    /// Ascending, and as many as there are sine waves.
    pub energies: Vec<f64>,
    /// Each level's share of each sine wave.
    pub states: Vec<Vec<f64>>,
    /// For each level, the share of its kinetic energy in the shortest waves, which estimates its error.
    pub tails: Vec<f64>,
}

thread_local! {
    static PLANS: RefCell<Vec<Radix4<f64>>> = const { RefCell::new(Vec::new()) };
}

/// `Σ value[j] e^(−2πijk/n)`, for a length that is a power of two.
pub fn transform(values: &mut [Float]) {
    let length = values.len();
    PLANS.with_borrow_mut(|plans| {
        let place = plans.iter().position(|plan| plan.len() == length).unwrap_or_else(|| {
            plans.push(Radix4::new(length, FftDirection::Forward));
            plans.len() - 1
        });
        plans[place].process(values);
    });
}

/// `Σ value[j] sin(πjk/steps)` for k from 0 to `steps`; the values start at j = 1.
pub fn sine_sums(values: &[Float], steps: usize) -> Vec<Float> {
    let mut odd = vec![Float::default(); 2 * steps];
    for (value, place) in values.iter().zip(1..steps) {
        (odd[place], odd[2 * steps - place]) = (*value, -value);
    }
    transform(&mut odd);
    odd[..=steps].iter().map(|own| own * Float::new(0.0, 0.5)).collect()
}

/// The share of the kinetic energy in the sine waves past three quarters of `size`.
pub fn tail(weights: impl Iterator<Item = f64>, size: usize) -> f64 {
    let parts = weights.zip(1..).fold([0.0; 2], |mut parts, (weight, wave): (f64, usize)| {
        parts[usize::from(4 * wave > 3 * size)] += weight * (wave * wave) as f64;
        parts
    });
    parts[1] / (parts[0] + parts[1])
}

impl Well {
    pub fn length(&self) -> f64 {
        self.walls[1] - self.walls[0]
    }

    pub fn place(&self, share: f64) -> f64 {
        self.walls[0] + share * self.length()
    }

    /// Of the sine wave with this many humps, in radians a nanometre.
    pub fn wavenumber(&self, humps: usize) -> f64 {
        PI * humps as f64 / self.length()
    }

    pub fn kinetic(&self, wavenumber: f64) -> f64 {
        KINETIC / self.mass * wavenumber * wavenumber
    }

    pub fn heights(&self, points: &[Point]) -> Vec<f64> {
        match &self.potential {
            Potential::Formula(field) => field.values(points),
            Potential::Knots(knots) => points
                .iter()
                .map(|point| {
                    let next = knots.partition_point(|knot| knot.x < point.x);
                    let (left, right) = (knots[next.saturating_sub(1)], knots[next.min(knots.len() - 1)]);
                    if right.x > left.x { left.lerp(&right, (point.x - left.x) / (right.x - left.x)).y } else { left.y }
                })
                .collect(),
        }
    }

    /// In the middles of this many equal steps.
    pub fn sampled(&self, steps: usize) -> Vec<Point> {
        let places: Vec<Point> =
            (0..steps).map(|step| Point::new(self.place((step as f64 + 0.5) / steps as f64), 0.0)).collect();
        places.iter().zip(self.heights(&places)).map(|(place, height)| Point::new(place.x, height)).collect()
    }
}

#[cfg(feature = "worker")]
impl Levels {
    /// `size` is a power of two. `None` if the potential has no value somewhere.
    pub fn of(well: &Rc<Well>, size: usize) -> Option<Self> {
        let heights = well.sampled(64 * size);
        let mut even: Vec<Float> = heights.iter().chain(heights.iter().rev()).map(|point| point.y.into()).collect();
        transform(&mut even);
        let cosines: Vec<f64> = (0..=2 * size)
            .map(|wave| (even[wave] * Float::cis(-PI * wave as f64 / even.len() as f64)).re / even.len() as f64)
            .collect();
        // 2 sin a sin b = cos(a − b) − cos(a + b).
        let entry = |row: usize, column: usize| {
            cosines[row.abs_diff(column)] - cosines[row + column + 2]
                + if row == column { well.kinetic(well.wavenumber(row + 1)) } else { 0.0 }
        };
        let (mut energies, vectors) = crate::math::symmetric::descending_eigen(faer::Mat::from_fn(size, size, entry))?;
        energies.reverse();
        let states: Vec<Vec<f64>> = (0..size)
            .rev()
            .map(|level| crate::math::pca::largest_positive(vectors.col_as_slice(level).to_vec()))
            .collect();
        Some(Self {
            well: well.clone(),
            energies,
            tails: states.iter().map(|state| tail(state.iter().map(|own| own * own), size)).collect(),
            states,
        })
    }
}

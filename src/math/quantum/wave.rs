//! A state as a mix of levels, each of which only turns in phase. So any time is reached in one step, and neither
//! the norm nor the energy can drift.

use std::f64::consts::TAU;
use std::rc::Rc;

use super::H_BAR;
use super::well::{self, Levels, Well};
use crate::math::complex::{self, Float};

/// A typed wave is sampled at this many steps.
pub const FINEST: usize = 4096;
/// The box is padded to at least this many times its length, for a smooth momentum density.
const PADDING: usize = 4;
const LISTED: usize = 8;

#[derive(Clone, Debug, PartialEq)]
pub enum Start {
    /// Its share of each of the box's sine waves.
    Sines(Vec<Float>),
    /// Levels from 0, with their amplitudes.
    Mix(Vec<(usize, Float)>),
}

pub struct Evolution {
    pub levels: Rc<Levels>,
    /// The levels that take part, with amplitudes whose squares add up to 1.
    pub amplitudes: Vec<(usize, Float)>,
    /// An estimate, as a share, for the state and the lowest levels.
    pub error: f64,
}

/// A mean and a standard deviation.
pub type Moments = [f64; 2];

pub struct Wave {
    /// From wall to wall.
    pub values: Vec<Float>,
    /// Wavenumbers, ascending, each with its density.
    pub momenta: Vec<[f64; 2]>,
    pub norm: f64,
    pub position: Moments,
    /// In units of ħ/nm.
    pub momentum: Moments,
}

fn moments(weighted: impl Iterator<Item = [f64; 2]> + Clone) -> Moments {
    let total: f64 = weighted.clone().map(|[_, weight]| weight).sum();
    let mean = weighted.clone().map(|[at, weight]| at * weight).sum::<f64>() / total;
    [mean, (weighted.map(|[at, weight]| (at - mean).powi(2) * weight).sum::<f64>() / total).sqrt()]
}

/// Whether the wave strays between its samples, so that they would pass for those of a slower one.
pub fn is_undersampled(well: &Well, wave: &dyn Fn(f64) -> Float) -> bool {
    const BETWEEN: f64 = 0.382;
    let at = |steps: f64| wave(well.place(steps / FINEST as f64));
    let (mut strayed, mut whole) = (0.0, 0.0);
    for step in (1..FINEST - 1).step_by(3).map(|step| step as f64) {
        let (left, found, right) = (at(step), at(step + BETWEEN), at(step + 1.0));
        strayed += (left + (right - left) * BETWEEN - found).l1_norm();
        whole += found.l1_norm();
    }
    strayed > 0.1 * whole
}

/// The wave's size at the walls, over its greatest. A jump there has no finite energy.
pub fn edge_share(well: &Well, wave: &dyn Fn(f64) -> Float) -> f64 {
    let size = |step: usize| wave(well.place(step as f64 / FINEST as f64)).norm();
    size(0).max(size(FINEST)) / (0..FINEST).step_by(2).map(size).fold(0.0, f64::max)
}

impl Start {
    /// `None` if it is zero everywhere, or has no value somewhere.
    pub fn sampled(well: &Well, wave: &dyn Fn(f64) -> Float) -> Option<Self> {
        let values: Vec<Float> = (1..FINEST).map(|step| wave(well.place(step as f64 / FINEST as f64))).collect();
        let largest = Some(values.iter().map(|own| own.l1_norm()).fold(0.0, f64::max))
            .filter(|largest| largest.is_normal() && values.iter().all(|own| own.is_finite()))?;
        Some(Self::Sines(
            well::sine_sums(&values.iter().map(|own| own / largest).collect::<Vec<_>>(), FINEST)[1..].to_vec(),
        ))
    }
}

impl Evolution {
    pub fn new(levels: Rc<Levels>, start: &Start) -> Self {
        let size = levels.energies.len();
        let (mut amplitudes, cut): (Vec<(usize, Float)>, f64) = match start {
            Start::Sines(sines) => (
                levels
                    .states
                    .iter()
                    .map(|state| state.iter().zip(sines).map(|(own, sine)| sine * own).sum())
                    .enumerate()
                    .collect(),
                well::tail(sines.iter().map(Float::norm_sqr), size),
            ),
            Start::Mix(mix) => (
                mix.iter().map(|&(level, amplitude)| (level.min(size - 1), amplitude)).collect(),
                f64::from(u8::from(mix.iter().any(|(level, _)| *level >= size))),
            ),
        };
        let length = |amplitudes: &[(usize, Float)]| {
            complex::length(&amplitudes.iter().map(|(_, own)| *own).collect::<Vec<_>>())
        };
        let whole = length(&amplitudes);
        amplitudes.retain(|(_, own)| own.norm_sqr() > 1e-15 * whole * whole);
        amplitudes.extend(amplitudes.is_empty().then_some((size - 1, 1.0.into())));
        let kept = length(&amplitudes);
        amplitudes.iter_mut().for_each(|(_, own)| *own /= kept);
        let own: f64 = amplitudes.iter().map(|(level, own)| own.norm_sqr() * levels.tails[*level]).sum();
        Self { error: levels.tails[..LISTED].iter().copied().fold(own.max(cut), f64::max), levels, amplitudes }
    }

    pub fn listed_energies(&self) -> &[f64] {
        &self.levels.energies[..LISTED]
    }

    pub fn energy(&self) -> Moments {
        moments(self.amplitudes.iter().map(|(level, own)| [self.levels.energies[*level], own.norm_sqr()]))
    }

    pub fn at(&self, time: f64) -> Wave {
        let (well, size) = (&self.levels.well, self.levels.energies.len());
        let mut sines = vec![Float::default(); size];
        for &(level, amplitude) in &self.amplitudes {
            let turned = amplitude * Float::cis(-self.levels.energies[level] * time / H_BAR);
            sines.iter_mut().zip(&self.levels.states[level]).for_each(|(sum, own)| *sum += turned * own);
        }
        let steps = (2 * size).max(1024);
        let (step, scale) = (well.length() / steps as f64, (2.0 / well.length()).sqrt());
        let values: Vec<Float> = well::sine_sums(&sines, steps).into_iter().map(|own| own * scale).collect();
        // Two samples to a hump are enough for the momentum, and leave more room for padding.
        let (stride, length) = (steps / (2 * size), PADDING * steps);
        let mut padded: Vec<Float> = values.iter().step_by(stride).map(|own| own * stride as f64).collect();
        padded.resize(length, Float::default());
        well::transform(&mut padded);
        padded.rotate_right(length / 2);
        let spacing = TAU / ((length * stride) as f64 * step);
        let momenta: Vec<[f64; 2]> = padded
            .iter()
            .enumerate()
            .map(|(place, own)| [(place as f64 - (length / 2) as f64) * spacing, own.norm_sqr() * step * step / TAU])
            .collect();
        // The density's tails fall too slowly to give the mean square, which the sine waves give exactly.
        let (mean, square) = (
            momenta.iter().map(|[at, density]| at * density * spacing).sum::<f64>(),
            sines.iter().zip(1..).map(|(own, humps)| own.norm_sqr() * well.wavenumber(humps).powi(2)).sum::<f64>(),
        );
        Wave {
            norm: values.iter().map(Float::norm_sqr).sum::<f64>() * step,
            position: moments(
                values.iter().enumerate().map(|(place, own)| [well.walls[0] + place as f64 * step, own.norm_sqr()]),
            ),
            momentum: [mean, (square - mean * mean).max(0.0).sqrt()],
            values,
            momenta,
        }
    }
}

impl Wave {
    /// Between two shares of the way across the box, with the density taken as straight between samples.
    pub fn probability(&self, shares: [f64; 2]) -> f64 {
        let steps = (self.values.len() - 1) as f64;
        let [from, to] = shares.map(|share| share.clamp(0.0, 1.0) * steps);
        let piece = |(place, pair): (usize, &[Float])| {
            let [start, end] = [from, to].map(|own| (own - place as f64).clamp(0.0, 1.0));
            (end - start) * (pair[0].norm_sqr() + (pair[1].norm_sqr() - pair[0].norm_sqr()) * (start + end) / 2.0)
        };
        self.values.windows(2).enumerate().map(piece).sum::<f64>().abs()
            / self.values.iter().map(Float::norm_sqr).sum::<f64>()
    }
}

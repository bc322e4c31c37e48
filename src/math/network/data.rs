//! The rows to learn from. They are split first, and standardised by the training rows alone.

use std::f64::consts::{PI, TAU};

use super::Pattern;
use crate::math::batches::{Batches, Batching};
use crate::math::pca::Centring;
use crate::math::random::Draws;
use crate::math::warp;

const DATA_STREAM: u64 = 33;

/// Inputs, and a class or a value.
pub type Row = (Vec<f64>, f64);

pub struct Rows {
    pub width: usize,
    inputs: Vec<f32>,
    pub targets: Vec<f32>,
}

pub struct Data {
    /// The training rows, and the test rows.
    pub sides: [Rows; 2],
    /// 0 for regression.
    pub classes: usize,
    /// Of each input, and last of the target.
    pub centring: Centring,
    pub is_digits: bool,
}

impl Rows {
    pub fn count(&self) -> usize {
        self.targets.len()
    }

    pub fn row(&self, row: usize) -> &[f32] {
        &self.inputs[row * self.width..][..self.width]
    }
}

/// The training rows and as many test rows, with the classes alternating.
pub fn pattern(pattern: Pattern, count: usize, noise: f64) -> [Vec<Row>; 2] {
    [1, 2].map(|side| {
        let mut draws = Draws::new(side, DATA_STREAM);
        let row = |index: usize| {
            let (class, [first, second]) = ((index % 2) as f64, [draws.uniform(), draws.uniform()]);
            let (polar, blur) = (
                |radius: f64, angle: f64| [radius * angle.cos(), radius * angle.sin()],
                [draws.normal(), draws.normal()].map(|own| own * noise),
            );
            let [x, y] = match pattern {
                Pattern::Curve => return (vec![2.0 * first - 1.0], (5.0 * (2.0 * first - 1.0)).sin() * 0.7 + blur[0]),
                Pattern::Circle => polar(if class == 0.0 { 0.5 * first } else { 0.7 + 0.3 * first }, TAU * second),
                Pattern::Xor => [0.05 + 0.95 * first, (0.05 + 0.95 * second) * (1.0 - 2.0 * class)]
                    .map(|own| if index % 4 < 2 { own } else { -own }),
                Pattern::Moons => {
                    [(PI * first).cos() - 0.5, (PI * first).sin() - 0.25].map(|own| own * (1.0 - 2.0 * class) * 0.65)
                }
                Pattern::Spiral => polar(0.05 + 0.95 * first, 1.75 * TAU * first + PI * class),
            };
            (vec![x + blur[0], y + blur[1]], class)
        };
        (0..count).map(row).collect()
    })
}

/// A quarter, chosen at random, is for testing.
pub fn split(mut rows: Vec<Row>) -> [Vec<Row>; 2] {
    let mut order = Batches::new(Batching { size: rows.len(), seed: DATA_STREAM }, rows.len());
    let mut shuffled: Vec<Row> = order.deal().iter().map(|&place| std::mem::take(&mut rows[place as usize])).collect();
    let test = shuffled.split_off(rows.len() - rows.len().div_ceil(4));
    [shuffled, test]
}

impl Data {
    /// With two training rows or more, and a test row. Pixels share one scale, so that a shifted digit is still a digit.
    pub fn new(sides: [Vec<Row>; 2], classes: usize, is_digits: bool) -> Self {
        let width = sides[0][0].0.len();
        let columns: Vec<Vec<f64>> = (0..=width)
            .map(|place| sides[0].iter().map(|(inputs, target)| *inputs.get(place).unwrap_or(target)).collect())
            .collect();
        let mut centring = Centring::of(&columns, true);
        if is_digits {
            let pooled = Centring::of(&vec![columns[..width].concat()], true);
            (centring.means, centring.scales) = (vec![pooled.means[0]; width + 1], vec![pooled.scales[0]; width + 1]);
        }
        if classes > 0 {
            (centring.means[width], centring.scales[width]) = (0.0, 1.0);
        }
        let rows = |rows: Vec<Row>| Rows {
            width,
            inputs: rows
                .iter()
                .flat_map(|(inputs, _)| {
                    inputs.iter().enumerate().map(|(place, &own)| centring.apply(place, own) as f32)
                })
                .collect(),
            targets: rows.iter().map(|(_, target)| centring.apply(width, *target) as f32).collect(),
        };
        Self { sides: sides.map(rows), classes, centring, is_digits }
    }

    pub fn width(&self) -> usize {
        self.sides[0].width
    }

    pub fn outputs(&self) -> usize {
        super::outputs_for(self.classes)
    }

    /// In the units of the input with this place, or past them, of the target.
    pub fn restored(&self, place: usize, value: f32) -> f64 {
        f64::from(value) * self.centring.scales[place] + self.centring.means[place]
    }

    /// A new copy of a training row: a point is jittered; a digit is shifted, turned and speckled.
    pub fn augment(&self, row: &[f32], strength: f64, draws: &mut Draws, copy: &mut Vec<f32>) {
        copy.clear();
        if self.is_digits {
            let [turn, right, below] = [30.0, 1.5, 1.5].map(|most| most * strength * (2.0 * draws.uniform() - 1.0));
            let pixels = warp::warped(|place| self.restored(0, row[place]), turn, [right, below]);
            copy.extend(
                pixels.map(|pixel| (self.centring.apply(0, pixel) + strength * (draws.uniform() - 0.5)) as f32),
            );
        } else {
            copy.extend(row.iter().map(|own| own + (strength * draws.normal()) as f32));
        }
    }
}

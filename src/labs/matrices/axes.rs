//! The directions that the pictures name. Through a drag each keeps its place in the list, and its sign.

use nalgebra::{DMatrix, Matrix3};

use super::study::Study;
use crate::math::complex::Float;
use crate::math::eigen;
use crate::scene::{self, Vector};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Axis {
    pub value: f64,
    pub direction: Vector,
}

#[derive(Default)]
pub struct Axes {
    /// Every right singular vector.
    pub singular: Vec<Axis>,
    /// The eigenvectors that are real.
    pub eigen: Vec<Axis>,
    /// The eigenvectors of the symmetric part.
    pub form: Vec<Axis>,
}

pub fn real_part(vector: &[Float]) -> Vector {
    scene::vector(&vector.iter().map(|entry| entry.re).collect::<Vec<_>>())
}

/// Each takes the sign of the old axis nearest to it, and with `keeps_order` its place too.
fn followed(old: &[Axis], mut new: Vec<Axis>, keeps_order: bool) -> Vec<Axis> {
    for place in 0..new.len() {
        let overlap = |a: &Axis, b: &Axis| a.direction.dot(&b.direction);
        if keeps_order && old.len() == new.len() {
            let nearest = (place..new.len())
                .rev()
                .max_by(|&a, &b| overlap(&old[place], &new[a]).abs().total_cmp(&overlap(&old[place], &new[b]).abs()));
            new.swap(place, nearest.unwrap_or(place));
        }
        let nearest = old.iter().map(|own| overlap(own, &new[place])).max_by(|a, b| a.abs().total_cmp(&b.abs()));
        new[place].direction *= if nearest.is_some_and(|overlap| overlap < 0.0) { -1.0 } else { 1.0 };
    }
    new
}

impl Axes {
    /// For a real matrix of up to three rows and columns.
    pub fn of(study: &Study) -> Self {
        let (values, rows) = (study.singular_values(), study.matrix().floats());
        let singular = |(place, vector): (usize, &Vec<Float>)| Axis {
            value: values.get(place).copied().unwrap_or(0.0),
            direction: real_part(&crate::math::complex::unit(vector)),
        };
        let mut axes = Self {
            singular: study.decomposition.svd.right.iter().enumerate().map(singular).collect(),
            ..Self::default()
        };
        let Some(square) = study.square() else { return axes };
        for space in square.spectrum.spaces.iter().filter(|space| space.value.im == 0.0) {
            axes.eigen.extend(
                space.vectors.iter().map(|vector| Axis { value: space.value.re, direction: real_part(vector) }),
            );
        }
        let pairs = eigen::symmetric(DMatrix::from_fn(rows.len(), rows.len(), |row, column| {
            rows[row][column].re + rows[column][row].re
        }))
        .unwrap_or_default();
        axes.form = pairs
            .into_iter()
            .zip(&square.curvatures)
            .map(|(pair, &value)| Axis {
                value,
                direction: scene::vector(&crate::math::pca::largest_positive(pair.vector)),
            })
            .collect();
        axes
    }

    /// A basis of the null space.
    pub fn lost(&self) -> Vec<Vector> {
        self.singular.iter().filter(|axis| axis.value == 0.0).map(|axis| axis.direction).collect()
    }

    pub fn following(self, old: &Self, keeps_order: bool) -> Self {
        let mut singular = followed(&old.singular, self.singular, keeps_order);
        // So that V is a turn, and not a mirror.
        let handedness = Matrix3::from_fn(|row, column| {
            singular.get(column).map_or(Vector::ith(column, 1.0), |axis| axis.direction)[row]
        })
        .determinant();
        singular.last_mut().into_iter().for_each(|last| last.direction *= handedness.signum());
        Self {
            singular,
            eigen: followed(&old.eigen, self.eigen, keeps_order),
            form: followed(&old.form, self.form, keeps_order),
        }
    }
}

//! Everything that is decided exactly about one matrix.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::complex::{self, Matrix, Number, Rows};
use super::decomposition::Decomposition;
use super::definiteness::{Definiteness, Squares};
use super::eigen;
use super::exact::{self, Exact};
use super::spectrum::Spectrum;

const LARGEST_INVERTED: usize = 13;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Portrait {
    /// The columns that are independent of those before them.
    pub pivots: Vec<usize>,
    pub null_space: Rows,
    pub square: Option<Square>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Square {
    pub determinant: Number,
    /// For a matrix that is small enough to read.
    pub inverse: Option<Matrix>,
    pub spectrum: Spectrum,
    /// These two are of the Hermitian part. Its eigenvalues descend.
    pub squares: Squares,
    pub curvatures: Vec<f64>,
    /// That of the squares, scaled down if its entries are long, and its form.
    pub witness: Option<(Vec<Number>, Number)>,
}

fn witness(part: &Matrix, squares: &Squares) -> Option<(Vec<Number>, Number)> {
    let entries = squares.witness.as_ref()?;
    let largest = entries.iter().map(|own| exact::magnitude(&own.re).max(exact::magnitude(&own.im))).max()?;
    let scale = if exact::bits(&largest) > 14 { largest } else { Exact::ONE };
    let conjugate: Vec<Number> = entries.iter().map(Number::conj).collect();
    let form = match squares.kind {
        Definiteness::PositiveSemi => Exact::ZERO,
        _ => complex::dot(&conjugate, &part.times_vector(entries)).re / (&scale * &scale),
    };
    Some((entries.iter().map(|own| own.unscale(scale.clone())).collect(), complex::real(form)))
}

fn curvatures(part: &Matrix, squares: &Squares) -> Vec<f64> {
    let blocks = complex::as_blocks(&part.floats());
    let scale = blocks.iter().flatten().fold(f64::MIN_POSITIVE, |most, own| most.max(own.abs()));
    let pairs =
        eigen::symmetric(DMatrix::from_fn(blocks.len(), blocks.len(), |row, column| blocks[row][column] / scale))
            .unwrap_or_default();
    let (count, rank) = (part.rows.len(), squares.pivots.len());
    // The pivots know which are zero, and which way the others lie.
    let settled = |(place, value): (usize, f64)| match squares.kind {
        Definiteness::Indefinite => complex::cleaned(value.into(), 1.0).re,
        Definiteness::Positive | Definiteness::PositiveSemi if place < rank => value.abs(),
        Definiteness::Negative | Definiteness::NegativeSemi if place + rank >= count => -value.abs(),
        _ => 0.0,
    };
    pairs.iter().step_by(2).map(|pair| pair.value).enumerate().map(|own| settled(own) * scale).collect()
}

impl Portrait {
    pub fn of(matrix: &Matrix, Decomposition { svd, eigenpairs }: &Decomposition) -> Self {
        let (pivots, null_space) = matrix.spaces();
        let square = matrix.is_square().then(|| {
            let part = matrix.hermitian_part();
            let squares = Squares::of(&part);
            Square {
                determinant: if null_space.is_empty() { matrix.determinant() } else { complex::real(0) },
                inverse: (null_space.is_empty() && pivots.len() <= LARGEST_INVERTED)
                    .then(|| matrix.inverse())
                    .flatten(),
                spectrum: Spectrum::of(matrix, eigenpairs, svd.values[0]),
                curvatures: curvatures(&part, &squares),
                witness: witness(&part, &squares),
                squares,
            }
        });
        Self { pivots, null_space, square }
    }

    pub fn rank(&self) -> usize {
        self.pivots.len()
    }
}

//! A matrix's singular vectors and eigenvectors, in floating point.

use serde::{Deserialize, Serialize};

use super::complex::Float;
use super::spectrum::Eigenspace;
use super::svd::Svd;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Decomposition {
    pub svd: Svd,
    /// One for each eigenvalue, however often it repeats. Empty for a small matrix, whose eigenvalues are found exactly.
    pub eigenpairs: Vec<Eigenspace>,
}

impl Decomposition {
    pub fn of_small(rows: &[Vec<Float>]) -> Self {
        Self { svd: Svd::of(rows), eigenpairs: Vec::new() }
    }
}

#[cfg(feature = "worker")]
mod large {
    use faer::{Mat, MatRef};

    use super::{Decomposition, Eigenspace, Float, Svd};
    use crate::math::complex::{self, Rows};
    use crate::math::symmetric;

    fn columns(matrix: MatRef<f64>) -> Rows<Float> {
        matrix.col_iter().map(|column| column.iter().map(Float::from).collect()).collect()
    }

    fn general(matrix: &Mat<f64>) -> Option<Vec<(Float, Vec<Float>)>> {
        let eigen = matrix.eigen().ok()?;
        Some(
            eigen
                .S()
                .column_vector()
                .iter()
                .copied()
                .zip(eigen.U().col_iter().map(|column| column.iter().copied().collect()))
                .collect(),
        )
    }

    /// The real matrix of its blocks has each eigenvalue and its conjugate. Lifting A's above the real axis tells them apart.
    fn of_complex(rows: &[Vec<Float>]) -> Option<Vec<(Float, Vec<Float>)>> {
        let lift =
            Float::i() * 1.5 * rows.iter().map(|row| row.iter().map(|entry| entry.norm()).sum()).fold(0.0, f64::max);
        let blocks = complex::as_blocks(&complex::build([rows.len(); 2], |row, column| {
            rows[row][column] + lift * f64::from(u8::from(row == column))
        }));
        let pairs = general(&Mat::from_fn(blocks.len(), blocks.len(), |row, column| blocks[row][column]))?.into_iter();
        Some(
            pairs
                .filter(|(value, _)| value.im > 0.0)
                .map(|(value, vector)| (value - lift, vector.into_iter().step_by(2).collect()))
                .collect(),
        )
    }

    impl Decomposition {
        /// faer bounds its iterations; `None` if they run out.
        pub fn of_large(rows: &[Vec<Float>]) -> Option<Self> {
            let (size, is_real) = ([rows.len(), rows[0].len()], rows.iter().flatten().all(|entry| entry.im == 0.0));
            let scale = rows.iter().flatten().map(|entry| entry.l1_norm()).fold(f64::MIN_POSITIVE, f64::max);
            let matrix = Mat::from_fn(size[0], size[1], |row, column| rows[row][column].re / scale);
            let svd = if is_real {
                let found = matrix.thin_svd().ok()?;
                Svd {
                    values: found.S().column_vector().iter().map(|value| value * scale).collect(),
                    left: columns(found.U()),
                    right: columns(found.V()),
                }
            } else {
                Svd::of(rows)
            };
            let pairs = match () {
                () if size[0] != size[1] => Vec::new(),
                () if !is_real => of_complex(&complex::build(size, |row, column| rows[row][column] / scale))?,
                () if matrix == matrix.transpose() => {
                    symmetric::descending_eigen(matrix).map(|(values, vectors)| {
                        values.into_iter().map(Float::from).zip(columns(vectors.as_ref())).collect()
                    })?
                }
                () => general(&matrix)?,
            };
            let space = |(value, vector): (Float, Vec<Float>)| Eigenspace {
                value: value * scale,
                multiplicity: 1,
                vectors: vec![vector],
                exact: None,
            };
            Some(Self { svd, eigenpairs: pairs.into_iter().map(space).collect() })
        }
    }
}

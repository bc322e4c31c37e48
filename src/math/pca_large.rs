//! Principal components of a table of any size. Only the worker links this.

use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, Mat, Par, Side};

use super::eigen::Eigenpair;
use super::pca::{Centring, Components};

/// Rows centred at a time: few enough to stay in the cache, and no second copy of the table.
const BLOCK_ROWS: usize = 256;

/// For one column or more, of two rows or more. `None` if the covariance overflows.
pub fn components(columns: &[Vec<f64>], standardise: bool) -> Option<Components> {
    let (rows, centring) = (columns[0].len(), Centring::of(columns, standardise));
    let pairs = if rows > columns.len() { tall(columns, &centring) } else { wide(columns, &centring) }?;
    Some(Components::new(centring, pairs, rows))
}

fn centred(columns: &[Vec<f64>], centring: &Centring, rows: std::ops::Range<usize>) -> Mat<f64> {
    Mat::from_fn(rows.len(), columns.len(), |row, column| centring.apply(column, columns[column][rows.start + row]))
}

fn tall(columns: &[Vec<f64>], centring: &Centring) -> Option<Vec<Eigenpair>> {
    let rows = columns[0].len();
    let mut covariance = Mat::zeros(columns.len(), columns.len());
    for first in (0..rows).step_by(BLOCK_ROWS) {
        let block = centred(columns, centring, first..rows.min(first + BLOCK_ROWS));
        triangular::matmul(
            covariance.as_mut(),
            BlockStructure::TriangularLower,
            Accum::Add,
            block.transpose(),
            BlockStructure::Rectangular,
            block.as_ref(),
            BlockStructure::Rectangular,
            1.0 / (rows - 1) as f64,
            Par::Seq,
        );
    }
    let (values, vectors) = descending_eigen(&covariance)?;
    Some(pairs(values, &vectors))
}

/// `XXᵀ` has the non-zero eigenvalues of `XᵀX`, and `Xᵀ` carries its eigenvectors over.
fn wide(columns: &[Vec<f64>], centring: &Centring) -> Option<Vec<Eigenpair>> {
    let rows = columns[0].len();
    let table = centred(columns, centring, 0..rows);
    let (values, vectors) = descending_eigen(&(&table * table.transpose()))?;
    // QR scales them to length 1, and supplies a perpendicular direction wherever the variance is zero.
    let loadings = (table.transpose() * vectors).qr().compute_thin_Q();
    Some(pairs(values.iter().map(|value| value / (rows - 1) as f64).collect(), &loadings))
}

/// Reads the lower triangle only.
fn descending_eigen(matrix: &Mat<f64>) -> Option<(Vec<f64>, Mat<f64>)> {
    let eigen = matrix.is_all_finite().then(|| matrix.self_adjoint_eigen(Side::Lower).ok())??;
    Some((eigen.S().column_vector().iter().rev().copied().collect(), eigen.U().reverse_cols().to_owned()))
}

fn pairs(values: Vec<f64>, vectors: &Mat<f64>) -> Vec<Eigenpair> {
    let columns = values.into_iter().zip(vectors.col_iter());
    columns.map(|(value, vector)| Eigenpair { value, vector: vector.iter().copied().collect() }).collect()
}

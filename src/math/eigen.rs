//! Eigenvalues of the small symmetric matrices that change during a drag.

use nalgebra::DMatrix;

#[derive(Clone, Debug, PartialEq)]
pub struct Eigenpair {
    pub value: f64,
    /// Of length 1.
    pub vector: Vec<f64>,
}

const MOST_SWEEPS_A_ROW: usize = 200;

/// Largest value first. `None` if an entry is not finite.
pub fn symmetric(matrix: DMatrix<f64>) -> Option<Vec<Eigenpair>> {
    if !matrix.iter().all(|entry| entry.is_finite()) {
        return None;
    }
    let most = MOST_SWEEPS_A_ROW * matrix.nrows();
    let eigen = matrix.try_symmetric_eigen(f64::EPSILON, most)?;
    let columns = eigen.eigenvectors.column_iter().zip(&eigen.eigenvalues);
    let mut pairs: Vec<_> =
        columns.map(|(vector, &value)| Eigenpair { value, vector: vector.iter().copied().collect() }).collect();
    pairs.sort_by(|a, b| b.value.total_cmp(&a.value));
    Some(pairs)
}

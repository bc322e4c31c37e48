//! The eigenvalues and eigenvectors of a large symmetric matrix.
//!
//! faer reflects the matrix to a tridiagonal one and solves that. Reflecting its eigenvectors back is half of the work,
//! and is done here because faer's general product is slow in WebAssembly.

use faer::diag::Diag;
use faer::dyn_stack::{MemBuffer, MemStack};
use faer::linalg::evd::{self, ComputeEigenvectors, tridiag};
use faer::{Col, Mat, Par};
use wide::f64x2;

/// One row of the eight eigenvectors that are reflected together, which then stay in the cache.
type Row = [f64x2; 4];

/// Largest first, with a column for each. `None` if an entry is not finite.
pub fn descending_eigen(mut matrix: Mat<f64>) -> Option<(Vec<f64>, Mat<f64>)> {
    let (size, scale) = (matrix.nrows(), matrix.is_all_finite().then(|| matrix.norm_max().max(1e-300))?);
    matrix *= faer::Scale(1.0 / scale);
    let mut buffer = MemBuffer::new(evd::self_adjoint_evd_scratch::<f64>(
        size,
        ComputeEigenvectors::Yes,
        Par::Seq,
        Default::default(),
    ));
    let (stack, mut divisors) = (MemStack::new(&mut buffer), Mat::zeros(1, size - 1));
    tridiag::tridiag_in_place(matrix.as_mut(), divisors.as_mut(), Par::Seq, stack, Default::default());
    let below = Col::from_fn(size, |index| if index + 1 < size { matrix[(index + 1, index)] } else { 0.0 });
    let (mut values, mut vectors) = (Diag::zeros(size), Mat::zeros(size, size));
    evd::tridiagonal_self_adjoint_evd(
        matrix.diagonal(),
        below.as_diagonal(),
        values.as_mut(),
        Some(vectors.as_mut()),
        Par::Seq,
        stack,
        Default::default(),
    )
    .ok()?;
    // Each reflector lies under the subdiagonal, with its leading 1 left unwritten.
    (1..size).for_each(|index| matrix[(index, index - 1)] = 1.0);
    let mut reflected = Mat::zeros(size, size);
    for first in (0..size).step_by(8) {
        let entry = |row: usize, offset: usize| {
            (size - 1).checked_sub(first + offset).map_or(0.0, |column| vectors[(row, column)])
        };
        let mut rows: Vec<Row> = (0..size)
            .map(|row| [0, 2, 4, 6].map(|offset| [entry(row, offset), entry(row, offset + 1)].into()))
            .collect();
        for index in (0..size - 1).rev() {
            reflect(&mut rows[index + 1..], &matrix.col_as_slice(index)[index + 1..], divisors[(0, index)]);
        }
        for offset in 0..8.min(size - first) {
            reflected
                .col_as_slice_mut(first + offset)
                .iter_mut()
                .zip(&rows)
                .for_each(|(slot, row)| *slot = row[offset / 2].to_array()[offset % 2]);
        }
    }
    Some((values.column_vector().iter().rev().map(|value| value * scale).collect(), reflected))
}

/// By I − vvᵀ/τ.
#[inline(never)]
fn reflect(rows: &mut [Row], reflector: &[f64], divisor: f64) {
    let mut along = [f64x2::ZERO; 4];
    for (row, &entry) in rows.iter().zip(reflector) {
        along.iter_mut().zip(row).for_each(|(sum, pair)| *sum += *pair * entry);
    }
    let along = along.map(|sum| sum * (1.0 / divisor));
    for (row, &entry) in rows.iter_mut().zip(reflector) {
        row.iter_mut().zip(along).for_each(|(pair, sum)| *pair -= sum * entry);
    }
}

//! Principal components of a table of any size, by either route.

use std::ops::Range;

use faer::{Mat, MatRef};

use super::columns::{self, Columns};
use super::eigen::Eigenpair;
use super::pca::{Centring, Components, Route};
use super::products;
use super::symmetric::descending_eigen;

/// Rows folded into the triangle at a time, at least.
const BLOCK_ROWS: usize = 256;
const WELL_SPREAD: f64 = 1e-5;

/// For one column or more, of two rows or more. `report` is told the share done. `None` if the numbers overflow.
pub fn components(table: &dyn Columns, standardise: bool, route: Route, report: &dyn Fn(f64)) -> Option<Components> {
    let (rows, centring) = (table.height(), Centring::of(table, standardise));
    let (squares, vectors) = match (route, rows > table.width()) {
        (Route::Covariance, true) => descending_eigen(products::of(
            [rows, table.width()],
            &mut |column, rows, into| centring.read(table, column, rows, into),
            report,
        ))?,
        (Route::Covariance, false) => wide(&centred(table, &centring, 0..rows), report)?,
        (Route::Svd, true) => singular(triangle(table, &centring, report).as_ref())?,
        (Route::Svd, false) => singular(centred(table, &centring, 0..rows).as_ref())?,
    };
    let pair = |(column, square): (usize, f64)| Eigenpair {
        value: square / (rows - 1) as f64,
        vector: vectors.col_as_slice(column).to_vec(),
    };
    Some(Components::new(centring, squares.into_iter().enumerate().map(pair).collect(), rows))
}

pub fn centred(table: &dyn Columns, centring: &Centring, rows: Range<usize>) -> Mat<f64> {
    let mut block = Mat::zeros(rows.len(), table.width());
    (0..table.width()).for_each(|column| centring.read(table, column, rows.clone(), block.col_as_slice_mut(column)));
    block
}

/// The R of X = QR, which has the singular values and right singular vectors of X. Each block is folded into the last R.
fn triangle(table: &dyn Columns, centring: &Centring, report: &dyn Fn(f64)) -> Mat<f64> {
    columns::blocks(table.height(), BLOCK_ROWS.max(4 * table.width())).fold(
        Mat::zeros(0, table.width()),
        |so_far, rows| {
            report(rows.start as f64 / table.height() as f64);
            faer::concat![[so_far], [centred(table, centring, rows)]].qr().thin_R().to_owned()
        },
    )
}

/// The squared singular values, and the right singular vectors.
fn singular(matrix: MatRef<f64>) -> Option<(Vec<f64>, Mat<f64>)> {
    let svd = matrix.is_all_finite().then(|| matrix.thin_svd().ok())??;
    let squares: Vec<f64> = svd.S().column_vector().iter().map(|value| value * value).collect();
    squares[0].is_finite().then(|| (squares, svd.V().to_owned()))
}

/// `XXᵀ` has the non-zero eigenvalues of `XᵀX`, and `Xᵀ` carries its eigenvectors over.
fn wide(table: &Mat<f64>, report: &dyn Fn(f64)) -> Option<(Vec<f64>, Mat<f64>)> {
    let mut read = |row: usize, columns: Range<usize>, into: &mut [f64]| {
        into.iter_mut().zip(columns).for_each(|(slot, column)| *slot = table[(row, column)])
    };
    let products = products::of([table.ncols(), table.nrows()], &mut read, report);
    let (values, vectors) = descending_eigen(products)?;
    // Centring has already taken the last variance to zero.
    let count = table.nrows() - 1;
    let (mut carried, values) = (table.transpose() * vectors.subcols(0, count), values[..count].to_vec());
    if values[count - 1] > WELL_SPREAD * values[0] {
        (0..count).for_each(|column| {
            let factor = 1.0 / carried.col(column).norm_l2();
            carried.col_as_slice_mut(column).iter_mut().for_each(|entry| *entry *= factor)
        });
        return Some((values, carried));
    }
    // Rounding blurs the directions of tiny variances. QR squares them up, and supplies one wherever there is none.
    Some((values, carried.qr().compute_thin_Q()))
}

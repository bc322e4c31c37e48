//! Principal components of a table of any size, by either route. Only the worker links this.

use std::ops::Range;

use faer::linalg::matmul::triangular::{self, BlockStructure};
use faer::{Accum, Mat, MatRef, Par, Side};
use serde::{Deserialize, Serialize};

use super::columns::{self, Columns};
use super::eigen::Eigenpair;
use super::pca::{Centring, Components};

/// Rows centred at a time: few enough to stay in the cache, and no second copy of the table.
pub const BLOCK_ROWS: usize = 256;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Route {
    /// The eigenvectors of XᵀX, or of XXᵀ if that is smaller.
    #[default]
    Covariance,
    /// The singular vectors of X. Slower, but it never squares X, and so keeps the digits of the smallest variances.
    Svd,
}

/// For one column or more, of two rows or more. `report` is told the share done. `None` if the numbers overflow.
pub fn components(table: &dyn Columns, standardise: bool, route: Route, report: &dyn Fn(f64)) -> Option<Components> {
    let (rows, centring) = (table.height(), Centring::of(table, standardise));
    let (squares, vectors) = match (route, rows > table.width()) {
        (Route::Covariance, true) => descending_eigen(&scatter(table, &centring, report))?,
        (Route::Covariance, false) => wide(&centred(table, &centring, 0..rows))?,
        (Route::Svd, true) => singular(triangle(table, &centring, report).as_ref())?,
        (Route::Svd, false) => singular(centred(table, &centring, 0..rows).as_ref())?,
    };
    let pair = |(column, square): (usize, f64)| Eigenpair {
        value: square / (rows - 1) as f64,
        vector: vectors.col_as_slice(column).to_vec(),
    };
    Some(Components::new(centring, squares.into_iter().enumerate().map(pair).collect(), rows))
}

pub fn centre_into(block: &mut Mat<f64>, table: &dyn Columns, centring: &Centring, rows: Range<usize>) {
    block.resize_with(rows.len(), block.ncols(), |_, _| 0.0);
    for column in 0..table.width() {
        centring.read(table, column, rows.clone(), block.col_as_slice_mut(column));
    }
}

pub fn centred(table: &dyn Columns, centring: &Centring, rows: Range<usize>) -> Mat<f64> {
    let mut block = Mat::zeros(rows.len(), table.width());
    centre_into(&mut block, table, centring, rows);
    block
}

/// Adds BᵀB to the lower triangle.
pub fn add_products(sum: &mut Mat<f64>, block: MatRef<f64>) {
    let whole = BlockStructure::Rectangular;
    triangular::matmul(
        sum.as_mut(),
        BlockStructure::TriangularLower,
        Accum::Add,
        block.transpose(),
        whole,
        block,
        whole,
        1.0,
        Par::Seq,
    );
}

/// The lower triangle of XᵀX.
fn scatter(table: &dyn Columns, centring: &Centring, report: &dyn Fn(f64)) -> Mat<f64> {
    let (mut sum, mut block) = (Mat::zeros(table.width(), table.width()), Mat::zeros(0, table.width()));
    for rows in columns::blocks(table.height(), BLOCK_ROWS) {
        report(rows.start as f64 / table.height() as f64);
        centre_into(&mut block, table, centring, rows);
        add_products(&mut sum, block.as_ref());
    }
    sum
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
fn wide(table: &Mat<f64>) -> Option<(Vec<f64>, Mat<f64>)> {
    let mut products = Mat::zeros(table.nrows(), table.nrows());
    add_products(&mut products, table.transpose());
    let (values, vectors) = descending_eigen(&products)?;
    // QR scales them to length 1, and supplies a perpendicular direction wherever the variance is zero.
    Some((values, (table.transpose() * vectors).qr().compute_thin_Q()))
}

/// Reads the lower triangle only.
pub fn descending_eigen(matrix: &Mat<f64>) -> Option<(Vec<f64>, Mat<f64>)> {
    let eigen = matrix.is_all_finite().then(|| matrix.self_adjoint_eigen(Side::Lower).ok())??;
    Some((eigen.S().column_vector().iter().rev().copied().collect(), eigen.U().reverse_cols().to_owned()))
}

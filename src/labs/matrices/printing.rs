//! The lab's numbers, vectors and matrices as pieces of a sheet.

use crate::math::arithmetic::Arithmetic;
use crate::math::complex::{self, Float, Matrix, Number};
use crate::math::exact;
use crate::notation::complex as print;
use crate::notation::formula::Formula;
use crate::notation::number;
use crate::scene::paint::Ink;
use crate::scene::sheet::{Cell, Piece, Table};

pub fn shown(value: f64) -> String {
    number::rounded(value, 4)
}

pub fn float(value: impl Into<Float>) -> Formula {
    print::float(value.into(), 4)
}

/// Exactly, unless that is long or the matrix is not exact itself.
pub fn entry(matrix: &Matrix, value: &Number) -> Formula {
    let is_short = exact::bits(&value.re).max(exact::bits(&value.im)) <= 44;
    match complex::float(value) {
        rounded if (!is_short || matrix.arithmetic != Arithmetic::Exact) && rounded.norm().is_normal() => {
            float(rounded)
        }
        _ => print::brief(value),
    }
}

pub fn table(size: [usize; 2], entry: &dyn Fn(usize, usize) -> Formula) -> Table {
    Table::around(size, [&[], &[]], None, &|row, column| Cell::new(entry(row, column)))
}

/// With each column in its own ink.
pub fn by_columns(size: [usize; 2], entry: &dyn Fn(usize, usize) -> Formula) -> Table {
    Table::around(size, [&[], &[]], None, &|row, column| Cell {
        ink: Some(Ink::Column(column)),
        ..Cell::new(entry(row, column))
    })
}

pub fn whole(matrix: &Matrix) -> Table {
    table(matrix.size(), &|row, column| entry(matrix, &matrix.rows[row][column]))
}

pub fn vector(matrix: &Matrix, vector: &[Number]) -> Piece {
    Piece::Table(table([vector.len(), 1], &|row, _| entry(matrix, &vector[row])))
}

pub fn words(text: &str) -> Piece {
    Piece::Formula(Formula::text(text))
}

pub fn name(text: &str) -> Piece {
    Piece::Formula(Formula::name(text))
}

/// The mark for a transpose, which for complex entries also conjugates.
pub fn flipped(matrix: &Matrix) -> &'static str {
    if matrix.is_real() { "ᵀ" } else { "ᴴ" }
}

pub fn symmetric(matrix: &Matrix) -> &'static str {
    if matrix.is_real() { "symmetric" } else { "Hermitian" }
}

pub fn shape(matrix: &Matrix) -> String {
    format!("{} × {}", matrix.size()[0], matrix.size()[1])
}

/// What a space of this many dimensions is called.
pub fn space(dimensions: usize) -> String {
    ["a point", "a line", "a plane"]
        .get(dimensions)
        .map_or(format!("a space of {dimensions} dimensions"), |&name| name.to_owned())
}

//! The matrix as other labs take it, for “Open in…”.

use super::form;
use super::model::Matrices;
use crate::labs::lab::Subject;
use crate::math::complex::{self, Matrix};
use crate::math::exact;
use crate::notation::link::Keys;
use crate::notation::{array, number, typeset};

pub fn offers(matrix: &Matrix) -> Vec<Subject> {
    let is_loss = matrix.is_square()
        && matrix.rows.len() <= 2
        && matrix.hermitian_part().rows.iter().flatten().any(|own| !complex::is_zero(own));
    [(Subject::Matrix, true), (Subject::System, matrix.is_real()), (Subject::Function, matrix.is_real() && is_loss)]
        .into_iter()
        .filter_map(|(subject, fits)| fits.then_some(subject))
        .collect()
}

pub fn keys(model: &Matrices, subject: Subject) -> Keys {
    match subject {
        Subject::Matrix => {
            Keys::default().with("a", model.a.array.typed()).with_some("rounded", model.is_rounded.then_some("1"))
        }
        Subject::System => as_system(model),
        Subject::Function => as_function(model),
    }
}

/// Ax = b, with this x as a solution.
fn as_system(model: &Matrices) -> Keys {
    let (array, [height, width]) = (&model.a.array, model.a.matrix().size());
    let b = array.matrix.times_vector(&model.exact_x());
    let entry = |row: usize, column: usize| {
        if column < width {
            return array.formula(row, column).typed().replace(' ', "");
        }
        let side = if exact::is_short(&b[row].re) { b[row].re.clone() } else { exact::significant(&b[row].re, 15) };
        format!("| {}", typeset::exact(&side).typed())
    };
    Keys::default().with("eq", array::written(complex::build([height, width + 1], entry)).replace(", |", " |"))
}

/// xᵀAx, starting from this x.
fn as_function(model: &Matrices) -> Keys {
    let matrix = model.a.matrix();
    let head = if matrix.size()[1] == 2 { "f(x, y) = " } else { "" };
    Keys::default()
        .with("f", format!("{head}{}", typeset::expression(&form::expression(matrix)).typed()))
        .with("start", number::typed_list(model.x().into_iter().map(|own| own.clamp(-1e6, 1e6))))
}

//! The matrix's results as JSON and as Python.

use serde_json::{Value, json};

use super::model::Matrices;
use super::product::Product;
use crate::math::arithmetic::Arithmetic;
use crate::math::complex::{self, Float, Matrix, Number, Rows};
use crate::math::exact;
use crate::math::portrait::Portrait;

/// A product that takes more multiplications is left out.
const MOST_TERMS: usize = 125_000;

/// `3/2`, or `3/2-4i`; for an approximate matrix a number, or a pair of them.
fn number(matrix: &Matrix, value: &Number) -> Value {
    match (matrix.arithmetic, value.im.is_zero(), complex::float(value)) {
        (Arithmetic::Exact, true, _) => json!(value.re.to_string()),
        (Arithmetic::Exact, false, _) => {
            json!(format!("{}{}{}i", value.re, if exact::is_negative(&value.im) { "" } else { "+" }, value.im))
        }
        (_, true, float) => json!(float.re),
        (_, false, float) => json!([float.re, float.im]),
    }
}

fn pair(value: &Float) -> Value {
    json!([value.re + 0.0, value.im + 0.0])
}

pub fn results(model: &Matrices, portrait: &Portrait) -> Value {
    let (matrix, svd, values) = (model.study.matrix(), &model.study.decomposition.svd, model.study.singular_values());
    let exact = |rows: &Rows| {
        rows.iter().map(|row| row.iter().map(|own| number(matrix, own)).collect::<Value>()).collect::<Value>()
    };
    let floats = |rows: &[Vec<Float>], is_real: bool| {
        rows.iter()
            .map(|row| row.iter().map(|own| if is_real { json!(own.re) } else { pair(own) }).collect::<Value>())
            .collect::<Value>()
    };
    let mut results = json!({
        "A": exact(&matrix.rows), "approximate": matrix.arithmetic != Arithmetic::Exact, "rank": portrait.rank(), "null_space": exact(&portrait.null_space), "hermitian": matrix.is_hermitian(),
        "singular_values": values, "left_singular_vectors": floats(&svd.left, matrix.is_real()), "right_singular_vectors": floats(&svd.right[..values.len()], matrix.is_real()), "x": model.x(),
    });
    if let Some(square) = &portrait.square {
        (results["determinant"], results["definiteness"]) =
            (number(matrix, &square.determinant), json!(square.squares.kind.name()));
        results["eigenvalues"] = square.spectrum.values().iter().map(pair).collect();
        results["eigenspaces"] = square.spectrum.spaces.iter().map(|own| json!({ "value": pair(&own.value), "multiplicity": own.multiplicity, "vectors": floats(&own.vectors, false) })).collect();
        results["inverse"] = square.inverse.as_ref().map_or(Value::Null, |inverse| exact(&inverse.rows));
        results["witness"] = square
            .squares
            .witness
            .as_ref()
            .map_or(Value::Null, |witness| witness.iter().map(|own| number(matrix, own)).collect());
    }
    let is_quick =
        |product: &Product| product.size().into_iter().product::<usize>() * product.factors[1].rows.len() <= MOST_TERMS;
    if let Some(product) = Product::of(model).ok().filter(is_quick) {
        results["product"] = exact(&complex::build(product.size(), |row, column| product.entry(row, column)));
    }
    results
}

pub fn python(model: &Matrices) -> String {
    let entry = |own: &Float| {
        if own.im == 0.0 { format!("{:?}", own.re) } else { format!("complex({:?}, {:?})", own.re, own.im) }
    };
    let rows: String = model
        .a
        .matrix()
        .floats()
        .iter()
        .map(|row| format!("    [{}],\n", row.iter().map(entry).collect::<Vec<_>>().join(", ")))
        .collect();
    format!("import numpy as np\n\nA = np.array([\n{rows}])\n\n{}", include_str!("decompose.py.txt"))
}

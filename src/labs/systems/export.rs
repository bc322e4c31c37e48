//! The system and its answer as JSON, LaTeX and Python.

use serde_json::{Value, json};

use super::model::Systems;
use super::verdict::general_solution;
use crate::math::exact::Exact;
use crate::math::system::{Solutions, System};
use crate::notation::formula::{Formula, latex_matrix};
use crate::notation::typeset;

fn strings(values: &[Exact]) -> Vec<String> {
    values.iter().map(Exact::to_string).collect()
}

fn string_rows(rows: &[Vec<Exact>]) -> Vec<Vec<String>> {
    rows.iter().map(|row| strings(row)).collect()
}

pub fn results(model: &Systems) -> Value {
    let (system, solutions) = (model.system(), &model.solved.solutions);
    let kind = match solutions {
        Solutions::One(_) => "one",
        Solutions::None => "none",
        Solutions::Many { .. } => "many",
    };
    let mut results = json!({
        "A": string_rows(&system.a),
        "b": strings(&system.b),
        "unknowns": model.equations.unknowns,
        "rank": model.solved.rank(),
        "augmented_rank": model.solved.augmented_rank(),
        "solutions": kind,
    });
    match solutions.point() {
        Some(point) => {
            (results["solution"], results["null_space"]) =
                (json!(strings(point)), json!(string_rows(solutions.directions())))
        }
        None => {
            let homogeneous = System { a: system.a.clone(), b: vec![Exact::ZERO; system.equations()] };
            results["null_space"] = json!(string_rows(homogeneous.solve().solutions.directions()));
            results["least_squares"] = json!(strings(&system.least_squares()));
        }
    }
    results
}

pub fn latex(model: &Systems) -> String {
    let system = model.system();
    let entry = |value: &Exact| typeset::exact(value).latex();
    let a = latex_matrix(system.a.iter().map(|row| row.iter().map(entry).collect()));
    let x = latex_matrix(model.equations.unknowns.iter().map(|name| vec![Formula::name(name).latex()]));
    let b = latex_matrix(system.b.iter().map(|value| vec![entry(value)]));
    let equations: Vec<String> =
        (0..system.equations()).map(|row| model.equations.formula(row).latex().replace(" = ", " &= ")).collect();
    let answer = general_solution(model).map_or("\\text{no solution}".to_owned(), |formula| formula.latex());
    format!(
        "% Needs amsmath.\n\\begin{{align*}}\n{}\n\\end{{align*}}\n\\[ {a} {x} = {b} \\]\n\\[ {answer} \\]\n",
        equations.join(" \\\\\n")
    )
}

/// JSON's strings and lists are Python's too, which keeps the user's names as text.
pub fn python(model: &Systems) -> String {
    let (a, b) = (json!(string_rows(&model.system().a)), json!(strings(&model.system().b)));
    format!(
        "import sympy as sp\n\n\
         unknowns = [sp.Symbol(name) for name in {}]\n\
         A = sp.Matrix([[sp.Rational(entry) for entry in row] for row in {a}])\n\
         b = sp.Matrix([sp.Rational(entry) for entry in {b}])\n\n\
         print(\"rank\", A.rank(), \"augmented rank\", A.row_join(b).rank())\n\
         print(\"solutions\", sp.linsolve((A, b), unknowns))\n",
        json!(model.equations.unknowns)
    )
}

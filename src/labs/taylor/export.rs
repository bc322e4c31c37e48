//! The expansion as JSON and as Python.

use serde_json::{Value, json};

use super::convexity::Convexity;
use super::jacobian;
use super::model::Taylor;
use crate::math::expression::Reach;
use crate::math::series::Series;
use crate::notation::typeset::{self, Library};

pub fn results(model: &Taylor) -> Value {
    let (source, series) = (&model.study.source, model.series());
    let each =
        |value: &dyn Fn(&Series) -> Value| model.expansions.iter().map(|own| value(&own.series)).collect::<Value>();
    let gradient = |series: &Series| json!(source.coordinates(&series.gradient()));
    let mut results = json!({ "variables": source.variables, "jacobian": each(&gradient) });
    if model.study.is_map() {
        (results["value"], results["determinant"]) =
            (each(&|own| json!(own.value())), json!(jacobian::determinant(model)));
        results["approximation"] = each(&|own| json!(own.at(model.probe, 1)));
        return results;
    }
    let (hessian, axes) = (series.hessian(), 0..model.study.variables());
    results["hessian"] =
        axes.clone().map(|row| axes.clone().map(|column| hessian[(row, column)]).collect::<Value>()).collect();
    (results["value"], results["gradient"], results["point"]) =
        (json!(series.value()), gradient(series), json!(model.kind().name()));
    results["approximation"] = json!(model.at_probe(model.order)[1]);
    if let Some(surveyed) = model.current_survey() {
        results["terms"] = (0..=model.order).map(|degree| json!(series.of_degree(degree))).collect();
        results["stationary"] = surveyed
            .landscape
            .stationary
            .iter()
            .map(|(at, kind)| json!({ "at": at.as_slice(), "point": kind.name() }))
            .collect();
        results["convex"] = match Convexity::of(model, surveyed) {
            Convexity::Proved => json!(true),
            Convexity::Refuted(..) => json!(false),
            Convexity::NotRefuted => Value::Null,
        };
    } else {
        results["coefficients"] = json!(series.coefficients[..=model.order]);
        results["radius"] = match model.reach {
            Reach::Everywhere => json!("infinite"),
            Reach::UpTo(step) => json!(step.norm_sqr().sqrt()),
            Reach::NoLimitFound => Value::Null,
        };
    }
    results
}

/// The variables become x and y, so that no typed name is ever run as code.
pub fn python(model: &Taylor) -> String {
    let (source, names) = (&model.study.source, &["x", "y"][..model.study.variables()]);
    let parts: Vec<String> = (0..source.expressions.len())
        .map(|part| typeset::python(&source.bound(part), &source.variables, names, Library::SymPy))
        .collect();
    format!(
        "import sympy as sp\n\n{0}, = variables = sp.symbols(\"{0},\", real=True)\nfunctions = sp.Matrix([{1}])\nat, probe, order = {2}, {3}, {4}\n\n{5}",
        names.join(", "),
        parts.join(", "),
        json!(source.coordinates(&model.at)),
        json!(source.coordinates(&model.probe)),
        if model.study.is_map() { 1 } else { model.order },
        include_str!("expand.py.txt")
    )
}

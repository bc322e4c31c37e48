//! The system and its answer as JSON, LaTeX and Python.

use serde_json::Value;

use super::model::Systems;
use super::{sheets, verdict};
use crate::labs::linear::export::{self, Numbers, object};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::Exact;
use crate::math::roots::Root;
use crate::math::system::Solutions;
use crate::notation::formula::Formula;
use crate::notation::latex;
use crate::scene::sheet::Sheet;

/// A larger system is not written out again as matrices.
const LARGEST_AS_MATRICES: usize = 12;

pub fn results(model: &Systems) -> Value {
    let (system, solved, numbers) = (model.system(), model.solved(), Numbers(model.system().arithmetic));
    let special = |(root, solutions): &(Root, Solutions)| {
        let value =
            Numbers(if root.is_rational { Arithmetic::Exact } else { Arithmetic::Approximate }).one(&root.value);
        object(vec![("value", Some(value)), ("solutions", Some(export::kind(*solutions).into()))])
    };
    let certificate = model.analysis.certificate.as_ref().map(|certificate| {
        let mut weights = vec![Exact::ZERO; system.equations()];
        certificate.rows.iter().zip(&certificate.weights).for_each(|(&row, weight)| weights[row] = weight.clone());
        numbers.list(&weights)
    });
    object(vec![
        ("A", Some(numbers.rows(&system.a))),
        ("b", Some(numbers.list(&system.b))),
        ("unknowns", Some(model.equations.unknowns.clone().into())),
        ("approximate", Some((system.arithmetic == Arithmetic::Approximate).into())),
        ("rank", Some(solved.rank().into())),
        ("augmented_rank", Some(solved.augmented_rank().into())),
        ("solutions", Some(export::kind(solved.solutions()).into())),
        ("solution", solved.point().map(|point| numbers.list(point))),
        ("null_space", Some(numbers.rows(&solved.null_space))),
        ("least_squares", model.analysis.fit.as_ref().map(|fit| numbers.list(&fit.point))),
        ("certificate", certificate),
        ("condition_number", model.analysis.condition.as_ref().map(|condition| condition.number.into())),
        ("special_values", model.problem.family.as_ref().map(|family| family.special.iter().map(special).collect())),
    ])
}

pub fn latex(model: &Systems) -> String {
    let (equations, system) = (&model.equations, model.system());
    let lines =
        (0..system.equations()).map(|row| equations.shortened(row, LARGEST_AS_MATRICES).latex().replace(" = ", " &= "));
    let mut text = format!("\\begin{{align*}}\n{}\n\\end{{align*}}\n", lines.collect::<Vec<_>>().join(" \\\\\n"));
    if system.equations().max(system.unknowns()) <= LARGEST_AS_MATRICES {
        let part = |columns: std::ops::Range<usize>| {
            latex::matrix(
                (0..system.equations())
                    .map(|row| columns.clone().map(|column| equations.entry_formula(row, column).latex()).collect()),
            )
        };
        let (count, x) =
            (system.unknowns(), latex::matrix(equations.unknowns.iter().map(|name| vec![Formula::name(name).latex()])));
        text += &format!("\\[ {} {x} = {} \\]\n", part(0..count), part(count..count + 1));
    }
    let mut sheet = Sheet::default();
    equations
        .parameter
        .iter()
        .for_each(|name| sheet.formula(Formula::name(name).equals(model.problem.value_formula())));
    sheet.words(verdict::verdict(model).detail);
    sheets::answer(model, &mut sheet);
    text + "\n" + &sheet.latex()
}

pub fn python(model: &Systems) -> String {
    let fit = if model.analysis.fit.is_some() { "print(\"least_squares\", list(A.pinv() * b))\n" } else { "" };
    export::python(&model.problem)
        + "print(\"rank\", A.rank(simplify=True), \"augmented rank\", augmented.rank(simplify=True))\n\
           print(\"solutions\", sp.linsolve((A, b), unknowns))\n"
        + fit
}

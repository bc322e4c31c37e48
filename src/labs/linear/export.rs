//! The parts of the JSON and Python exports that describe the system itself.

use serde_json::{Value, json};

use super::problem::Problem;
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::system::Solutions;
use crate::notation::entry::Entry;
use crate::notation::typeset;

/// Writes exact numbers as strings, and those of an approximate system as JSON numbers.
#[derive(Clone, Copy)]
pub struct Numbers(pub Arithmetic);

impl Numbers {
    pub fn one(self, value: &Exact) -> Value {
        if self.0 == Arithmetic::Exact { value.to_string().into() } else { exact::float(value).into() }
    }

    pub fn list(self, values: &[Exact]) -> Value {
        Value::Array(values.iter().map(|value| self.one(value)).collect())
    }

    pub fn rows(self, rows: &[Vec<Exact>]) -> Value {
        Value::Array(rows.iter().map(|row| self.list(row)).collect())
    }
}

/// An object of those entries that have a value.
pub fn object(entries: Vec<(&str, Option<Value>)>) -> Value {
    let mut object = serde_json::Map::new();
    for (key, value) in entries {
        value.into_iter().for_each(|value| drop(object.insert(key.to_owned(), value)));
    }
    object.into()
}

pub fn kind(solutions: Solutions) -> &'static str {
    match solutions {
        Solutions::One => "one",
        Solutions::None => "none",
        Solutions::Many => "many",
    }
}

/// Defines `unknowns`, `A` and `b`. JSON's strings and lists are Python's too, which keeps the user's names as text.
pub fn python(problem: &Problem) -> String {
    let equations = &problem.equations;
    let parameter = Vec::from_iter(equations.parameter.clone());
    let code = |entry: &Entry| match entry.as_number() {
        Some(value) => value.to_string(),
        None => typeset::python(
            &entry.expression(equations.parameter.as_deref()),
            &parameter,
            &["parameter"],
            typeset::Library::SymPy,
        ),
    };
    let rows: Vec<String> =
        equations.entries().iter().map(|row| format!("    {},\n", Value::from_iter(row.iter().map(code)))).collect();
    let value =
        equations.parameter.as_ref().map(|_| format!("names[\"parameter\"] = read({})\n", json!(code(&problem.at))));
    format!(
        "import sympy as sp\n\n\
         names = {{\"sp\": sp}}\n\n\n\
         def read(text):\n    return sp.sympify(text, locals=names, rational=True)\n\n\n\
         {}unknowns = [sp.Symbol(name) for name in {}]\n\
         rows = [\n{}]\n\
         augmented = sp.Matrix([[read(entry) for entry in row] for row in rows])\n\
         A, b = augmented[:, :-1], augmented[:, -1]\n\n",
        value.unwrap_or_default(),
        json!(equations.unknowns),
        rows.concat()
    )
}

//! The runs as JSON, LaTeX and Python.

use serde_json::{Value, json};

use super::model::Descent;
use super::problem;
use crate::math::descent::{Run, Stop};
use crate::math::optimiser::Settings;
use crate::notation::formula::Formula;
use crate::notation::{number, typeset};

pub fn results(model: &Descent) -> Value {
    let run = |(settings, run): (&Settings, &Run)| {
        let stop = match run.stop {
            Stop::Steps => "steps",
            Stop::Converged => "converged",
            Stop::Diverged | Stop::LeftDomain => "diverged",
        };
        json!({
            "optimizer": problem::link_name(settings.method),
            "lr": settings.rate,
            "beta": settings.method.uses_beta().then_some(settings.beta),
            "path": run.path.iter().map(|point| model.function.coordinates(point)).collect::<Vec<_>>(),
            "losses": run.losses,
            "end": model.function.coordinates(&run.end()),
            "stop": stop,
        })
    };
    let runs: Vec<Value> = model.entrants.iter().zip(&model.race.runs).map(run).collect();
    json!({ "variables": model.function.variables, "runs": runs, "rate_limit": model.survey.rate_limit() })
}

pub fn latex(model: &Descent) -> String {
    let variables = Formula::list(model.function.variables.iter().map(|name| Formula::name(name))).latex();
    let row = |(settings, run): (&Settings, &Run)| {
        let beta = if settings.method.uses_beta() { format!("${}$", settings.beta) } else { String::new() };
        let (rate, loss) = (number::latex(settings.rate, 6), number::latex(run.final_loss(), 4));
        format!("{} & ${rate}$ & {beta} & {} & ${loss}$ \\\\\n", problem::title(settings.method), run.steps())
    };
    format!(
        "\\[ J({variables}) = {} \\]\n\\begin{{tabular}}{{lrrrr}}\n\
         Optimiser & $\\eta$ & $\\beta$ & Steps & Final loss \\\\ \\hline\n{}\\end{{tabular}}\n",
        typeset::expression(&model.function.expression).latex(),
        model.entrants.iter().zip(&model.race.runs).map(row).collect::<String>()
    )
}

/// The variables become x and y, so that no typed name is ever run as code.
pub fn python(model: &Descent) -> String {
    let names = &["x", "y"][..model.variables()];
    let runs = model.entrants.iter().zip(&model.race.runs);
    let runs: Vec<Value> = runs
        .map(|(settings, run)| json!([problem::link_name(settings.method), settings.rate, settings.beta, run.steps()]))
        .collect();
    format!(
        "import numpy as np\nimport sympy as sp\n\n{0}, = variables = sp.symbols(\"{0},\", real=True)\nloss = {1}\nstart = {2}\nruns = {3}\n\n{4}",
        names.join(", "),
        typeset::python(&model.function.expression, &model.function.variables, names),
        json!(model.function.coordinates(&model.start)),
        json!(runs),
        include_str!("optimisers.py.txt")
    )
}

//! The runs as JSON, CSV, LaTeX and Python.

use serde_json::{Value, json};

use super::model::Descent;
use crate::labs::optimisers;
use crate::math::descent::atlas::{Cell, SIDE, Varied};
use crate::math::descent::{Run, Stop};
use crate::math::expression::Expression;
use crate::math::fit::Model;
use crate::math::loss::Penalty;
use crate::math::optimiser::Settings;
use crate::notation::formula::Formula;
use crate::notation::typeset::Library;
use crate::notation::{number, typeset};

pub fn results(model: &Descent) -> Value {
    let run = |(settings, run): (&Settings, &Run)| {
        let stop = match run.stop {
            Stop::Steps | Stop::Interrupted => "steps",
            Stop::Converged => "converged",
            Stop::Diverged | Stop::LeftDomain => "diverged",
        };
        json!({
            "optimizer": optimisers::link_name(settings.method),
            "lr": settings.rate,
            "beta": settings.method.uses_beta().then_some(settings.beta),
            "decay": settings.decay,
            "path": run.path.iter().map(|point| model.problem.coordinates(point)).collect::<Vec<_>>(),
            "losses": run.losses,
            "end": model.problem.coordinates(&run.end()),
            "stop": stop,
        })
    };
    let runs: Vec<Value> = model.entrants.runs.iter().zip(&model.race.runs).map(run).collect();
    let minimum = model.survey.floor.as_ref().map(|floor| model.problem.coordinates(&floor.point));
    let mut results = json!({ "variables": model.problem.variables(), "runs": runs, "rate_limit": model.survey.rate_limit(), "minimum": minimum });
    if let Some(filled) = model.atlas.filled() {
        let cell = |cell: &Cell| match *cell {
            Cell::Arrived(steps) => json!(steps),
            Cell::Basin { minimum, .. } => json!(minimum + 1),
            Cell::Diverged => json!("diverged"),
            Cell::Unfinished | Cell::Undefined => Value::Null,
        };
        let across = |x: f64| if filled.map.varied == Varied::Start { x } else { 10f64.powf(x) };
        results["map"] = json!({
            "across": (0..SIDE).map(|column| across(filled.map.place(column).x)).collect::<Value>(),
            "up": (0..SIDE).map(|row| filled.map.place(row * SIDE).y).collect::<Value>(),
            "cells": filled.cells.chunks(SIDE).map(|row| row.iter().map(cell).collect::<Value>()).collect::<Value>(),
            "minima": filled.minima.iter().map(|point| json!(point.as_slice())).collect::<Value>(),
        });
    }
    results
}

/// A variable's name is a letter with an index, so it needs no quoting.
pub fn csv(model: &Descent) -> String {
    let mut text = format!("run,optimizer,step,{},loss\r\n", model.problem.variables().join(","));
    for ((settings, run), number) in model.entrants.runs.iter().zip(&model.race.runs).zip(1..) {
        for (step, (point, loss)) in run.path.iter().zip(&run.losses).enumerate() {
            let numbers = number::typed_list(model.problem.coordinates(point).iter().chain([loss]).copied());
            text += &format!("{number},{},{step},{numbers}\r\n", optimisers::link_name(settings.method));
        }
    }
    text
}

pub fn latex(model: &Descent) -> String {
    let variables = Formula::list(model.problem.variables().iter().map(|name| Formula::name(name))).latex();
    let mut loss = match model.loss().fit().map(|fit| fit.model) {
        None => typeset::expression(&model.problem.source.bound(0)).latex(),
        Some(Model::Line) => r"\frac{1}{2n}\sum_i (\theta_0 + \theta_1 x_i - y_i)^2".to_owned(),
        Some(Model::Logistic) => {
            r"\frac{1}{n}\sum_i \ln\left(1 + e^{(1 - 2y_i)(\theta_0 + \theta_1 x_i)}\right)".to_owned()
        }
    };
    let Penalty { l1, l2 } = model.loss().penalty;
    for (weight, norm) in [(l1, "_1"), (l2, "^2")].into_iter().filter(|(weight, _)| *weight > 0.0) {
        loss += &format!(r" + {}\|({variables})\|{norm}", number::latex(weight, 6));
    }
    let row = |(settings, run): (&Settings, &Run)| {
        let beta = if settings.method.uses_beta() { format!("${}$", settings.beta) } else { String::new() };
        let (rate, loss) = (number::latex(settings.rate, 6), number::latex(run.final_loss(), 4));
        format!("{} & ${rate}$ & {beta} & {} & ${loss}$ \\\\\n", optimisers::title(settings.method), run.steps())
    };
    format!(
        "\\[ J({variables}) = {loss} \\]\n\\begin{{tabular}}{{lrrrr}}\n\
         Optimiser & $\\eta$ & $\\beta$ & Steps & Final loss \\\\ \\hline\n{}\\end{{tabular}}\n",
        model.entrants.runs.iter().zip(&model.race.runs).map(row).collect::<String>()
    )
}

/// Defines `gradients()`, which gives a run its gradient, without the penalties.
/// The variables become x and y, so no typed name is run as code.
fn python_gradient(model: &Descent) -> String {
    if let Some(fit) = model.loss().fit() {
        let predicted = if fit.model == Model::Line { "line" } else { "1 / (1 + np.exp(-line))" };
        let (points, batching) =
            (fit.points.iter().map(|point| json!(point.as_slice())).collect::<Value>(), model.course().batching);
        let [size, seed] =
            batching.map_or([fit.points.len() as u64, 0], |batching| [batching.size as u64, batching.seed]);
        return format!(
            "points = np.array({points})\nbatch_size, seed = {size}, {seed}\n\n\n{}",
            include_str!("fit.py.txt").replace("PREDICTED", predicted)
        );
    }
    let (source, names) = (&model.problem.source, &["x", "y"][..model.loss().variables]);
    let (loss, code) =
        (source.bound(0), |part: &Expression| typeset::python(part, &source.variables, names, Library::NumPy));
    let slopes: Vec<String> = source.variables.iter().map(|variable| code(&loss.derivative(variable))).collect();
    format!(
        "\ndef gradients():\n    def gradient(theta):  # of {}\n        {}, = theta\n        return np.array([{}], dtype=float)\n\n    return gradient\n",
        code(&loss),
        names.join(", "),
        slopes.join(", ")
    )
}

pub fn python(model: &Descent) -> String {
    let run = |(own, run): (&Settings, &Run)| {
        json!([optimisers::link_name(own.method), own.rate, own.beta, own.decay, run.steps()])
    };
    let runs: Value = model.entrants.runs.iter().zip(&model.race.runs).map(run).collect();
    let (start, Penalty { l1, l2 }) = (json!(model.problem.coordinates(&model.course().start)), model.loss().penalty);
    format!(
        "import numpy as np\n\n{}\n\nstart = {start}\nl1, l2 = {}, {}\nruns = {runs}\n\n{}",
        python_gradient(model),
        json!(l1),
        json!(l2),
        include_str!("optimisers.py.txt")
    )
}

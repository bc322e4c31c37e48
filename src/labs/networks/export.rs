//! The networks' results as JSON, CSV and LaTeX.

use serde_json::{Value, json};

use super::model::Networks;
use super::{charts, settings};
use crate::jobs::networks::Slice;
use crate::math::network::report::{Report, Scores};
use crate::notation::number;
use crate::scene::sheet::Sheet;

fn measure(slice: &Slice) -> &'static str {
    if slice.outline.classes.is_empty() { "r_squared" } else { "accuracy" }
}

pub fn results(model: &Networks, slice: &Slice) -> Value {
    let scored = |scores: Scores| {
        let mut found = json!({ "diverged": scores.is_none() });
        for (place, side) in ["train", "test"].into_iter().enumerate() {
            found[format!("{side}_loss")] = json!(scores.map(|both| both[place].loss));
            found[format!("{side}_{}", measure(slice))] = json!(scores.map(|both| both[place].accuracy));
        }
        found
    };
    let run = |(place, report): (usize, &Report)| {
        let mut found = scored(report.scores);
        (found["signal_ratio"], found["samples_seen"], found["zero_weights"], found["confusion"]) =
            (json!(report.signal_ratio()), json!(report.samples_seen), json!(report.zeros), json!(report.confusion));
        found["layers"] = report.signal.iter().map(|layer| json!({ "activations": layer.activations.mean_square, "gradients": layer.gradients.mean_square, "dead": layer.dead, "saturated": layer.saturated })).collect();
        found["seeds"] = model.training.seeds().iter().map(|scores| scored(scores[place])).collect();
        if !report.along_gradient.is_empty() {
            found["along_gradient"] = json!(report.along_gradient);
        }
        found
    };
    let mut runs = slice.reports.iter().enumerate().map(run);
    let mut results = runs.next().unwrap_or_default();
    (results["epochs"], results["rows"], results["inputs"], results["classes"]) =
        (json!(slice.epochs), json!(slice.outline.counts), json!(slice.outline.inputs), json!(slice.outline.classes));
    runs.for_each(|rival| results["vs"] = rival);
    results
}

pub fn curves(slice: &Slice) -> String {
    let mut text = format!("network,epoch,train_loss,test_loss,train_{0},test_{0}\r\n", measure(slice));
    for (report, name) in slice.reports.iter().zip(["A", "B"]) {
        for (epoch, [train, test]) in charts::history(report, slice.epochs) {
            text += &format!(
                "{name},{}\r\n",
                number::typed_list([epoch, train.loss, test.loss, train.accuracy, test.accuracy])
            );
        }
    }
    text
}

pub fn latex(model: &Networks) -> String {
    let mut sheet = Sheet::default();
    for (slice, run, report) in model
        .training
        .current()
        .into_iter()
        .flat_map(|slice| slice.reports.iter().enumerate().map(move |(run, report)| (slice, run, report)))
    {
        sheet.heading(["Network A", "Network B"][run]);
        sheet.words(
            settings::keys(model.setup_of(run))
                .iter()
                .map(|(key, value)| format!("{key} = {value}"))
                .collect::<Vec<_>>()
                .join(", "),
        );
        sheet.words(format!(
            "After {} epochs: {}.",
            number::rounded(slice.epochs, 6),
            super::verdict::scored(slice, report.scores)
        ));
    }
    sheet.latex()
}

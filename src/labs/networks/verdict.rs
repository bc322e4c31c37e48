//! How training is going, or which of two networks did better.

use super::charts::short;
use super::diagnosis;
use super::model::{Networks, View};
use super::pictures::Seen;
use crate::jobs::networks::Slice;
use crate::math::network::report::{Report, Scores};
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::verdict::Verdict;

fn measure(slice: &Slice, value: f64) -> String {
    if slice.outline.classes.is_empty() {
        format!("R² {}", short(value))
    } else {
        format!("{} right", number::percent(value))
    }
}

pub fn scored(slice: &Slice, scores: Scores) -> String {
    scores.map_or("diverged".to_owned(), |[train, test]| {
        format!("{} in testing, {} in training", measure(slice, test.accuracy), measure(slice, train.accuracy))
    })
}

fn test_loss(scores: Scores) -> f64 {
    scores.map_or(f64::MAX, |[_, test]| test.loss)
}

fn why(view: View) -> Vec<String> {
    let paragraphs: &[&str] = match view {
        View::Train => &[
            "Each unit weighs the units before it, adds a bias, and bends the sum by its activation. Backpropagation finds the gradient of a batch’s loss by every weight, and the optimiser steps against it. An epoch is one pass through the training rows.",
            "The test rows are set aside first and never trained on, so they show what the network would make of new data.",
        ],
        View::Signal => &[
            "A sum of n inputs with weights of variance v multiplies the mean square by nv, and a ReLU halves it. Over many layers, any factor but 1 makes the signal vanish or explode; so too for the gradient on its way back.",
            "Kaiming weights have variance 2/n, which suits ReLU. Xavier weights have 2/(inputs + outputs), which suits tanh. Here small weights have standard deviation 0.01, large ones 2, and constant ones are all 0.1.",
        ],
        View::Norm => &[
            "Batch norm centres each unit’s sums on the batch’s mean, divides by their standard deviation, and then applies a scale γ and shift β that are learnt. The size of the weights before it no longer matters, so a bad start or a large rate does less harm.",
            "A row’s value depends on the others in its batch. That noise regularises a little. In testing, running averages take the batch’s place.",
        ],
        View::Overfit => &[
            "A network with more freedom than its data needs will fit the noise. L2 adds λ times the squared weights to the loss, and shrinks them all. L1 adds λ times their sizes, and takes many to exactly zero.",
            "Dropout silences each unit with chance p, afresh for every row, and divides the rest by 1 − p. No unit can then rely on another. In testing, all are used.",
        ],
        View::Augment => &[
            "Augmentation changes each training row a little, every time that it is used, in ways that should not change its answer. The network cannot then learn the rows by heart. Test rows are never changed.",
        ],
    };
    paragraphs.iter().map(|&own| own.to_owned()).collect()
}

fn outlook(report: &Report, test: f64) -> &'static str {
    let losses: Vec<f64> = report.history.iter().map(|(_, [_, test])| test.loss).collect();
    let is_falling = losses.last().is_some_and(|last| *last < 0.95 * losses[losses.len() * 2 / 3]);
    match () {
        () if test > 0.95 => "It has learnt the pattern.",
        () if is_falling || losses.len() < 6 => "The test loss is still falling: more epochs may do better.",
        () => "The test loss has levelled off: what is left is noise, or needs a larger network.",
    }
}

fn alone(seen: Seen) -> Verdict {
    if let Some(found) = diagnosis::of(seen) {
        return Verdict {
            headline: found.headline,
            detail: found.detail,
            next_move: Some(found.fix),
            ..Verdict::default()
        };
    }
    let (report, slice) = (seen.report(), seen.slice);
    let test = report.scores.map_or(0.0, |[_, test]| test.accuracy);
    let (headline, detail) = match (slice.epochs == 0.0, seen.model.view, report.signal_ratio()) {
        (true, View::Signal, Some(ratio)) => (
            "The signal gets through.".to_owned(),
            format!("The last hidden layer’s mean square activation is {} times the first’s.", short(ratio)),
        ),
        (true, ..) => ("The network is untrained.".to_owned(), "Its weights are random. Press Play.".to_owned()),
        _ => (format!("{} on rows that it has never seen.", measure(slice, test)), outlook(report, test).to_owned()),
    };
    Verdict { headline, detail, ..Verdict::default() }
}

fn compared(seen: Seen) -> Verdict {
    let (model, [first, second]) = (seen.model, [0, 1].map(|run| test_loss(seen.slice.reports[run].scores)));
    let (better, worse) =
        (Seen { run: usize::from(second < first), ..seen }, Seen { run: usize::from(second >= first), ..seen });
    let (seeds, name) = (model.training.seeds(), |seen: Seen| ["A", "B"][seen.run]);
    let loss = |seen: Seen| seen.report().scores.map_or("one that overflowed".to_owned(), |[_, test]| short(test.loss));
    let headline = match () {
        () if better.difference().is_empty() => "A and B are the same. Choose B, and change a setting.".to_owned(),
        () if seen.slice.epochs == 0.0 => "Both are untrained. Press Play.".to_owned(),
        () if (first - second).abs() <= 0.02 * first.min(second) => "A and B are level.".to_owned(),
        () => format!("{} does better, with {}.", name(better), better.difference()),
    };
    let wins = seeds
        .iter()
        .filter(|scores| scores.len() == 2 && test_loss(scores[better.run]) < test_loss(scores[worse.run]))
        .count();
    let spread =
        (seeds.len() > 1).then(|| format!(" It is lower from {wins} of {}.", prose::count(seeds.len(), "seed")));
    let trouble = diagnosis::of(worse)
        .map(|found| format!(" In {}, {}{}", name(worse), found.headline[..1].to_lowercase(), &found.headline[1..]));
    Verdict {
        headline,
        detail: format!(
            "The test loss of {} is {}, against {}.{}{}",
            name(better),
            loss(better),
            loss(worse),
            spread.unwrap_or_default(),
            trouble.unwrap_or_default()
        ),
        next_move: (model.training.wanted_seeds == 1 && seen.slice.epochs > 0.0)
            .then(|| ("Try five seeds".to_owned(), Keys::default().with("seeds", "5"))),
        ..Verdict::default()
    }
}

pub fn verdict(model: &Networks) -> Verdict {
    let Some(seen) = Seen::of(model) else {
        let (headline, detail) = if model.training.plan.is_some() {
            ("Starting…", "")
        } else {
            (
                "Open your table.",
                "A link carries the settings, never the file. The file is read here and stays in this browser.",
            )
        };
        return Verdict { headline: headline.to_owned(), detail: detail.to_owned(), ..Verdict::default() };
    };
    let facts = seen.each().map(|own| {
        format!(
            "{}{}",
            if seen.setups.len() > 1 { ["A: ", "B: "][own.run] } else { "" },
            scored(seen.slice, own.report().scores)
        )
    });
    let counts = (seen.setups.len() == 1).then(|| {
        format!(
            "{} to train on, {} to test",
            prose::count(seen.slice.outline.counts[0], "row"),
            seen.slice.outline.counts[1]
        )
    });
    Verdict {
        why: why(model.view),
        facts: facts.chain(counts).collect(),
        ..if seen.setups.len() > 1 { compared(seen) } else { alone(seen) }
    }
}

//! What has gone wrong with a network, if anything, and the change that would mend it.

use super::charts::short;
use super::pictures::Seen;
use crate::math::network::report::Signal;
use crate::math::network::{Activation, Init};
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::number;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Trouble {
    Diverged,
    Alike,
    Fading,
    Exploding,
    Saturated,
    Dead,
    Penalised,
    Creeping,
    Overfitted,
    Straight,
}

pub struct Diagnosis {
    pub trouble: Trouble,
    pub headline: String,
    pub detail: String,
    pub fix: (String, Keys),
}

pub fn of(seen: Seen) -> Option<Diagnosis> {
    let (report, setup) = (seen.report(), seen.setup());
    let found = |trouble, headline: &str, detail: String, (words, key, value): (String, &str, String)| {
        Some(Diagnosis {
            trouble,
            headline: headline.to_owned(),
            detail,
            fix: (words, Keys::default().with(key, value)),
        })
    };
    let change = |words: &str, key: &'static str, value: &str| (words.to_owned(), key, value.to_owned());
    let (suited, name) =
        if setup.activation == Activation::Relu { (Init::Kaiming, "Kaiming") } else { (Init::Xavier, "Xavier") };
    let restart =
        (setup.init != suited).then(|| change(&format!("Start from {name} weights"), "init", &name.to_lowercase()));
    let gentler = tidy::significant(setup.optimiser.rate / 10.0, 1).max(1e-9);
    let slow_down = (format!("Try η = {}", short(gentler)), "lr", number::typed(gentler));
    let steady = || {
        restart.clone().unwrap_or(if setup.has_norm || setup.batch < 2 {
            slow_down.clone()
        } else {
            change("Add batch norm", "bn", "1")
        })
    };
    let first = report.history.first().map_or(f64::MAX, |(_, [train, _])| train.loss);
    let Some([train, test]) = report.scores.filter(|[train, test]| {
        train.loss < 10.0 * first.max(1.0) && (test.loss < 1e3 * first.max(1.0) || train.accuracy > 0.5)
    }) else {
        return found(
            Trouble::Diverged,
            "Training has diverged.",
            "Each step overshot and made the next gradient larger.".to_owned(),
            if setup.init == Init::Large { steady() } else { slow_down },
        );
    };
    let least = report.history.iter().map(|(_, [_, test])| test.loss).fold(f64::MAX, f64::min);
    let is_learnt_by_heart = train.loss < 0.5 * test.loss && train.accuracy > (test.accuracy + 0.04).max(0.6);
    if test.loss > 1.25 * least + 0.01 && is_learnt_by_heart && seen.slice.epochs > 0.0 {
        let detail = format!(
            "The training loss is {}, but the test loss has risen from {} to {}: it is learning the noise.",
            short(train.loss),
            short(least),
            short(test.loss)
        );
        let heavier = tidy::significant((3.0 * setup.l2).clamp(0.01, 10.0), 1);
        return found(
            Trouble::Overfitted,
            "The network overfits.",
            detail,
            (format!("Try L2 = {heavier}"), "l2", number::typed(heavier)),
        );
    }
    let worst = |share: fn(&Signal) -> f64| {
        report.signal.iter().map(share).zip(1..).max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, 0))
    };
    let (dead, saturated) = (worst(|layer| layer.dead), worst(|layer| layer.saturated));
    let growth = |size: fn(&Signal) -> f64| {
        report
            .signal
            .first()
            .zip(report.signal.last())
            .map_or(1.0, |(first, last)| ((size(last) + 1e-300) / (size(first) + 1e-300)).sqrt())
    };
    let (forward, backward) =
        (growth(|layer| layer.activations.mean_square), 1.0 / growth(|layer| layer.gradients.mean_square));
    let (key, penalty) = if setup.l1 * 3.0 > setup.l2 { ("l1", setup.l1) } else { ("l2", setup.l2) };
    // Guessing without looking at the inputs costs at most ln(classes), or ½ for a standardised target.
    let guess = if seen.is_regression() { 0.5 } else { (seen.slice.outline.classes.len() as f64).ln() };
    let has_learnt_little = seen.slice.epochs >= 5.0 && train.loss > 0.8 * guess;
    match () {
        () if seen.slice.epochs > 0.0 && train.accuracy > 0.9 => None,
        () if matches!(setup.init, Init::Zero | Init::Constant)
            && report.signal.iter().any(|layer| layer.are_alike) =>
        {
            found(
                Trouble::Alike,
                "Every unit of a layer is the same.",
                "Equal weights get equal gradients, so they stay equal: the layer is one unit, copied.".to_owned(),
                steady(),
            )
        }
        () if penalty >= 0.01 && seen.slice.epochs > 0.0 && (has_learnt_little || dead.0 > 0.6) => {
            let lighter = tidy::significant(penalty / 10.0, 1);
            found(
                Trouble::Penalised,
                "The penalty is too strong.",
                "It pulls the weights to zero harder than the data can pull them back.".to_owned(),
                (format!("Try {} = {lighter}", key.to_uppercase()), key, number::typed(lighter)),
            )
        }
        () if dead.0 > 0.6 && setup.init != Init::Small => found(
            Trouble::Dead,
            &format!("{} of layer {} is dead.", number::percent(dead.0), dead.1),
            "Those ReLUs are zero on every training row, so no gradient reaches them. A large step pushed them there."
                .to_owned(),
            slow_down,
        ),
        () if saturated.0 > 0.6 => found(
            Trouble::Saturated,
            &format!("Layer {} is saturated.", saturated.1),
            format!(
                "{} of its activations sit on a flat end of the curve, where almost no gradient passes.",
                number::percent(saturated.0)
            ),
            if seen.slice.epochs > 0.0 { restart.unwrap_or(slow_down) } else { steady() },
        ),
        () if forward > 100.0 => found(
            Trouble::Exploding,
            "The signal explodes.",
            format!(
                "The last hidden layer’s activations are {} times the first’s, and the gradients grow on the way back.",
                short(forward)
            ),
            steady(),
        ),
        () if forward.min(backward) < 0.1 && report.signal.len() > 2 => found(
            Trouble::Fading,
            "The signal vanishes.",
            format!(
                "End to end, activations are multiplied by {}, and gradients by {}.",
                short(forward),
                short(backward)
            ),
            steady(),
        ),
        () if (setup.activation == Activation::Linear || setup.hidden.is_empty()) && seen.slice.epochs >= 10.0 => {
            found(
                Trouble::Straight,
                "This network can only be straight.",
                "Layers without a bend between them multiply out to one matrix.".to_owned(),
                if setup.hidden.is_empty() {
                    change("Add hidden layers", "layers", "8,8")
                } else {
                    change("Use ReLU", "act", "relu")
                },
            )
        }
        () if has_learnt_little && setup.optimiser.rate < 5e-4 => found(
            Trouble::Creeping,
            "The steps are too small.",
            format!("The training loss has only gone from {} to {}.", short(first), short(train.loss)),
            change("Try η = 0.01", "lr", "0.01"),
        ),
        () => None,
    }
}

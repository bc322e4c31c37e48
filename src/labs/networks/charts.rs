//! The curves of training, the spread over seeds, and histograms.

use super::pictures::Seen;
use crate::math::network::report::{BINS, Report, Score, Scores, Spread};
use crate::notation::{number, prose};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::Ink;
use crate::scene::panel::Panel;
use crate::scene::shape::Marker;

pub const RUNS: [Ink; 2] = [Ink::Series(2), Ink::Series(3)];

pub fn short(value: f64) -> String {
    number::rounded(value, 3)
}

/// For values that are logarithms.
pub fn powers(values: impl Iterator<Item = f64>) -> Axis {
    let (low, high) = values.fold((f64::MAX, f64::MIN), |(low, high), own| (low.min(own), high.max(own)));
    let range = if low <= high { [(low - 0.02).floor(), (high + 0.02).ceil()] } else { [-1.0, 1.0] };
    Axis::linear(range, 4.0, 1.0, |power| number::rounded(10f64.powf(power), 1))
}

pub fn history(report: &Report, epochs: f64) -> impl Iterator<Item = (f64, [Score; 2])> {
    report
        .history
        .iter()
        .copied()
        .filter(move |(epoch, _)| *epoch < epochs)
        .chain(report.scores.map(|scores| (epochs, scores)))
}

pub fn run_legend(seen: Seen, panel: Panel) -> Panel {
    panel.with_legend(
        ["A", "B"]
            .into_iter()
            .zip(RUNS)
            .map(|(name, ink)| (name, ink, Marker::Circle))
            .filter(|_| seen.slice.reports.len() > 1),
    )
}

fn curves(
    seen: Seen,
    title: &str,
    words: &dyn Fn(Score) -> String,
    height: &dyn Fn(Score) -> f64,
    axis: &dyn Fn(&[f64]) -> Axis,
) -> Panel {
    let (mut series, mut heights) = (Vec::new(), Vec::new());
    for (report, ink) in seen.slice.reports.iter().zip(RUNS) {
        let [train, test] = [0, 1].map(|side| {
            history(report, seen.slice.epochs).map(|(epoch, scores)| [epoch, height(scores[side])]).collect::<Vec<_>>()
        });
        heights.extend(train.iter().chain(&test).map(|[_, own]| *own));
        series.extend(test.last().map(|last| (Series::Dot(*last), ink)));
        series.extend([(Series::Faint(train), ink), (Series::Line(test), ink)]);
    }
    let x = Axis::linear([0.0, seen.slice.epochs.max(1.0)], 4.0, 1.0, |epoch| number::rounded(epoch, 6));
    let latest = |report: &Report| match report.scores {
        Some([train, test]) => format!("{} on the training rows and {} on the test rows", words(train), words(test)),
        None => "lost, since training diverged".to_owned(),
    };
    let meaning = format!("It is now {}.", seen.slice.reports.iter().map(latest).collect::<Vec<_>>().join("; for B, "));
    run_legend(
        seen,
        Panel::chart(title, "test; faint, training", Chart { x, y: axis(&heights), series }).described(meaning),
    )
}

pub fn loss(seen: Seen) -> Panel {
    curves(seen, "Loss", &|score| short(score.loss), &|score| score.loss.max(1e-6).log10(), &|heights| {
        powers(heights.iter().copied())
    })
}

fn accuracy_axis(seen: Seen, lowest: f64) -> Axis {
    Axis::linear([((lowest * 10.0).floor() / 10.0).clamp(0.0, 0.9), 1.0], 4.0, 0.0, |own| {
        if seen.is_regression() { short(own) } else { number::percent(own) }
    })
}

pub fn accuracy(seen: Seen) -> Panel {
    let (title, words): (_, fn(f64) -> String) =
        if seen.is_regression() { ("R²", short) } else { ("Accuracy", number::percent) };
    curves(seen, title, &|score| words(score.accuracy), &|score| score.accuracy.max(-1.0), &|heights| {
        accuracy_axis(seen, heights.iter().copied().fold(1.0, f64::min))
    })
}

/// Each seed's test loss, with a line from A's to B's.
pub fn seeds(seen: Seen, seeds: &[Vec<Scores>]) -> Panel {
    let (mut series, mut heights) = (Vec::new(), Vec::new());
    for (seed, scores) in seeds.iter().enumerate() {
        let place = |(run, scores): (usize, &Scores)| {
            Some((
                run,
                [
                    run as f64 + 0.03 * (seed as f64 - seeds.len() as f64 / 2.0),
                    scores.as_ref()?[1].loss.max(1e-6).log10(),
                ],
            ))
        };
        let dots: Vec<(usize, [f64; 2])> = scores.iter().enumerate().filter_map(place).collect();
        heights.extend(dots.iter().map(|(_, [_, height])| *height));
        series.push((Series::Faint(dots.iter().map(|(_, at)| *at).collect()), Ink::Soft));
        series.extend(dots.into_iter().map(|(run, at)| (Series::Dot(at), RUNS[run])));
    }
    let count = seen.slice.reports.len();
    let x = Axis {
        range: [-0.5, count as f64 - 0.5],
        ticks: (0..count).map(|run| (run as f64, ["A", "B"][run].to_owned())).collect(),
    };
    Panel::chart(
        "Test loss",
        &format!("from {}", prose::count(seeds.len(), "seed")),
        Chart { x, y: powers(heights.into_iter()), series },
    )
}

pub fn weights(seen: Seen) -> Panel {
    let report = seen.report();
    let Spread { reach, counts, .. } = &report.weights;
    let total: u32 = counts.iter().sum();
    let bar = |(bin, &count): (usize, &u32)| {
        (
            Series::Bar { x: bin as f64 + 0.5, heights: [0.0, count.into()], caption: String::new() },
            Ink::Series(usize::from(bin < BINS / 2)),
        )
    };
    let x = Axis {
        range: [0.0, BINS as f64],
        ticks: [-1.0, 0.0, 1.0].map(|side| ((side + 1.0) * BINS as f64 / 2.0, number::rounded(side * reach, 2))).into(),
    };
    let y = Axis::linear([0.0, counts.iter().copied().max().unwrap_or(1).into()], 3.0, 1.0, short);
    Panel::chart(
        &seen.titled("Weights"),
        &format!("{} of {total} are exactly 0", report.zeros),
        Chart { x, y, series: counts.iter().enumerate().map(bar).collect() },
    )
    .described(format!("They lie within ±{}, and {} of {total} are exactly 0.", short(*reach), report.zeros))
}

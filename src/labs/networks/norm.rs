//! Batch norm's three steps on one unit and one real batch, and the loss along the gradient.

use super::charts::{self, RUNS, short};
use super::pictures::{STEPS, Seen};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::network::report::Norming;
use crate::notation::formula::Formula;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::Shape;
use crate::scene::sheet::{Cell, Piece, Sheet, Table};

const STAGES: [&str; 4] = ["as it comes", "centred", "scaled", "× γ + β"];
const BINS: f32 = 16.0;
const MOST_LISTED: usize = 3;

fn stages(norming: &Norming) -> [Vec<f32>; 4] {
    let [raw, normal, last] = norming.stages.clone();
    [raw.clone(), raw.iter().map(|own| own - norming.batch[0]).collect(), normal, last]
}

pub fn home() -> Camera {
    Camera::new(Vector::new(0.0, -1.25, 0.0), 1.15, 2.6)
}

pub fn histograms(seen: Seen, norming: &Norming, camera: Camera) -> Gripped<usize> {
    let (mut sketch, stages) = (Sketch::new(Vec::new()), stages(norming));
    let reach = stages.iter().flatten().fold(3.0, |most: f32, own| most.max(own.abs())) * 1.01;
    sketch.scene.segment(Vector::y() * 0.7, Vector::y() * -3.0, Paint::stroke(Ink::Axis, 1.0).dashed());
    for (row, (values, name)) in stages.iter().zip(STAGES).enumerate() {
        let (floor, mut bins) =
            (-(row as f64), values.iter().map(|own| (own / reach * BINS).floor() as i32).collect::<Vec<_>>());
        bins.sort_unstable();
        let fullest = bins.chunk_by(|a, b| a == b).map(<[i32]>::len).fold(1, usize::max);
        sketch.scene.segment(
            Vector::new(-1.0, floor, 0.0),
            Vector::new(1.0, floor, 0.0),
            Paint::stroke(Ink::Axis, 1.0),
        );
        for same in bins.chunk_by(|a, b| a == b) {
            let corner = |(right, up): (f64, f64)| {
                Vector::new(
                    (f64::from(same[0]) + right) / f64::from(BINS),
                    floor + 0.6 * up * same.len() as f64 / fullest as f64,
                    0.0,
                )
            };
            sketch.scene.add(
                Shape::Face([(0.05, 0.0), (0.95, 0.0), (0.95, 1.0), (0.05, 1.0)].map(corner).into()),
                Paint::fill(RUNS[seen.run]).faded(0.8),
            );
        }
        sketch.scene.captions.push((Vector::new(0.0, floor, 0.0), name.to_owned()));
    }
    sketch.scene.backdrop.is_blank = true;
    let [mean, variance, gamma, beta] =
        [norming.batch[0], norming.batch[1], norming.gamma, norming.beta].map(|own| short(own.into()));
    sketch.meaning = format!(
        "Its mean {mean} and variance {variance} become 0 and 1; then it is scaled by {gamma} and shifted by {beta}."
    );
    sketch.finish(
        [&seen.titled("One unit"), &format!("on one batch, within ±{}", short(reach.into()))],
        Space::Graph,
        STEPS,
        camera,
    )
}

pub fn numbers(seen: Seen, norming: &Norming) -> Panel {
    let (mut sheet, shown, [layer, unit]) = (Sheet::default(), |value: f32| short(value.into()), norming.place);
    let Norming { batch: [mean, variance], running, gamma, beta, .. } = *norming;
    sheet.words(format!(
        "Unit {} of layer {}. This batch has μ = {} and σ² = {}; training has learnt γ = {} and β = {}.",
        unit + 1,
        layer + 1,
        shown(mean),
        shown(variance),
        shown(gamma),
        shown(beta)
    ));
    let names = ["x", "x − μ", "÷ √(σ² + ε)", "× γ + β"];
    let row = |(values, name): (&Vec<f32>, &str)| {
        [name.to_owned()]
            .into_iter()
            .chain(values.iter().take(MOST_LISTED).map(|own| shown(*own)))
            .map(|text| Cell::new(Formula::text(text)))
            .collect()
    };
    sheet.line(vec![Piece::Listing(Table {
        rows: stages(norming).iter().zip(names).map(row).collect(),
        ..Table::default()
    })]);
    sheet.words(format!(
        "Testing uses running averages instead: μ = {} and σ² = {}.",
        shown(running[0]),
        shown(running[1])
    ));
    Panel::sheet(&seen.titled("In numbers"), sheet)
}

pub fn along_gradient(seen: Seen) -> Panel {
    let lines: Vec<Vec<[f64; 2]>> = seen
        .slice
        .reports
        .iter()
        .map(|report| report.along_gradient.iter().map(|[step, loss]| [*step, loss.max(1e-6).log10()]).collect())
        .collect();
    let (x, y) =
        (Axis::linear([0.0, 1.0], 4.0, 0.0, short), charts::powers(lines.iter().flatten().map(|[_, own]| *own)));
    charts::run_legend(
        seen,
        Panel::chart(
            "Loss ahead",
            "after one step of this rate",
            Chart { x, y, series: lines.into_iter().map(Series::Line).zip(RUNS).collect() },
        ),
    )
}

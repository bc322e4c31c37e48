//! Activations and gradients, layer by layer: their histograms, and their size beside what theory predicts.

use super::charts::{self, RUNS};
use super::pictures::{LAYERS, Seen};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::network::report::{BINS, Signal, Spread};
use crate::math::network::theory;
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::Shape;

const TITLES: [&str; 2] = ["Activations", "Gradients"];

fn spread(layer: &Signal, part: usize) -> &Spread {
    [&layer.activations, &layer.gradients][part]
}

pub fn home(layers: usize) -> Camera {
    Camera::new(Vector::new(layers as f64 / 2.0 + 0.55, 0.08, 0.0), layers as f64 / 2.0 + 0.7, 1.6)
}

/// `part` is 0 for activations, and 1 for gradients. All layers share one scale, so a fading signal is seen to fade.
pub fn histograms(seen: Seen, part: usize, camera: Camera) -> Gripped<usize> {
    let (mut sketch, layers) = (Sketch::new(Vec::new()), &seen.report().signal);
    let widest = layers.iter().map(|layer| spread(layer, part).reach).fold(0.0, f64::max);
    sketch.scene.segment(Vector::x() * 0.4, Vector::x() * (layers.len() as f64 + 0.6), Paint::stroke(Ink::Axis, 1.0));
    for (depth, Spread { reach, counts, .. }) in layers.iter().map(|layer| spread(layer, part)).enumerate() {
        let (fullest, height) = (f64::from(counts.iter().copied().fold(1, u32::max)), |bin: usize| {
            (2.0 * bin as f64 / BINS as f64 - 1.0) * (reach / widest.max(1e-300)).max(0.012)
        });
        for (bin, &count) in counts.iter().enumerate().filter(|(_, count)| **count > 0) {
            let half = 0.45 * (f64::from(count) / fullest).sqrt();
            let corners = [(-half, bin), (half, bin), (half, bin + 1), (-half, bin + 1)]
                .map(|(x, bin)| Vector::new(depth as f64 + 1.0 + x, height(bin), 0.0));
            sketch.scene.add(Shape::Face(corners.into()), Paint::fill(RUNS[seen.run]).faded(0.75));
        }
        sketch.scene.captions.push((Vector::new(depth as f64 + 1.0, -1.05, 0.0), (depth + 1).to_string()));
    }
    sketch.scene.backdrop.is_blank = true;
    sketch.meaning = trend(seen, part);
    sketch.finish(
        [&seen.titled(TITLES[part]), &format!("by layer, within ±{}", number::rounded(widest, 2))],
        Space::Graph,
        LAYERS,
        camera,
    )
}

fn trend(seen: Seen, part: usize) -> String {
    let sizes = seen.report().signal.iter().map(|layer| charts::short(spread(layer, part).mean_square.sqrt()));
    format!("Layer by layer, their typical size is {}.", sizes.collect::<Vec<_>>().join(", "))
}

pub fn sizes(seen: Seen, part: usize) -> Panel {
    let (mut series, mut heights, mut deepest) = (Vec::new(), Vec::new(), 1);
    for ((report, setup), ink) in seen.slice.reports.iter().zip(seen.setups).zip(RUNS) {
        let line = |squares: &mut dyn Iterator<Item = f64>| {
            squares
                .zip(1..)
                .filter(|(own, _)| own.is_normal())
                .map(|(own, depth)| [f64::from(depth), own.log10() / 2.0])
                .collect::<Vec<_>>()
        };
        let measured = line(&mut report.signal.iter().map(|layer| spread(layer, part).mean_square));
        let last = report.signal.last().filter(|_| part == 1).map_or(1.0, |layer| layer.gradients.mean_square);
        let predicted = line(
            &mut theory::signal(setup, &seen.slice.outline.widths(setup))
                .into_iter()
                .flatten()
                .map(|own| own[part] * last),
        );
        heights.extend(measured.iter().chain(&predicted).map(|[_, own]| *own));
        series.extend(measured.into_iter().map(|at| (Series::Dot(at), ink)));
        series.push((Series::Faint(predicted), ink));
        deepest = deepest.max(report.signal.len());
    }
    let (x, y) =
        (Axis::linear([0.5, deepest as f64 + 0.5], 8.0, 1.0, charts::short), charts::powers(heights.into_iter()));
    charts::run_legend(
        seen,
        Panel::chart(["Their size", "Gradient size"][part], "line: theory at the start", Chart { x, y, series })
            .described(trend(seen, part)),
    )
}

//! The rows on two or three components, with those that are picked, outlying or under the pointer named.

use super::{Shown, loadings};
use crate::labs::lab::{Gripped, Sketch};
use crate::labs::pca::model::Grip;
use crate::labs::pca::scatter::{self, FLAT_CAMERA, SOLID_CAMERA, Scatter};

use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Scene, Shape};
use crate::scene::verdict::Verdict;

const MOST_RINGED: usize = 2_000;
const MOST_NAMED: usize = 6;
/// With no more rows than this, each is named.
const FEW_ROWS: usize = 24;
/// A column with more of the variance than this drowns the others.
const DOMINANT: f64 = 0.95;

/// Faded, for something else to be drawn over it.
pub fn backdrop(shown: Shown, scatter: &Scatter) -> Sketch<Grip> {
    let mut sketch = sketch(shown, scatter, Space::Plane);
    sketch.scene.shapes.iter_mut().for_each(|(_, paint)| *paint = paint.faded(0.45));
    sketch
}

fn sketch(shown: Shown, scatter: &Scatter, space: Space) -> Sketch<Grip> {
    let axes = shown.loaded.axes.iter().take(if space.is_flat() { 2 } else { 3 });
    let mut sketch =
        scatter.sketch(axes.map(|&axis| scatter::axis_name(&shown.loaded.fit.components, axis)).collect(), space);
    annotate(shown, scatter, space, &mut sketch.scene);
    sketch
}

pub fn annotate(Shown { loaded, .. }: Shown, scatter: &Scatter, space: Space, scene: &mut Scene) {
    let ringed = loaded
        .picked
        .iter()
        .step_by(loaded.picked.len().div_ceil(MOST_RINGED).max(1))
        .filter_map(|&row| scatter.point(row, space));
    scene.add(Shape::Dots(ringed.collect(), Marker::Circle, 6.0), Paint::stroke(Ink::Text, 1.3));
    let picked = loaded.picked.iter().filter(|_| loaded.picked.len() <= MOST_NAMED);
    let outlying = loaded.outliers.0.iter().filter(|_| space == Space::Plane && loaded.picked.is_empty());
    let count = scatter.cloud.count();
    let names_all = count <= FEW_ROWS && space == Space::Plane && loaded.picked.is_empty();
    let mut named: Vec<usize> =
        if names_all { (0..count).collect() } else { picked.chain(outlying).copied().collect() };
    named.retain(|row| Some(*row) != loaded.hovered);
    for row in loaded.hovered.into_iter().chain(named) {
        let class = loaded
            .colours()
            .filter(|_| Some(row) == loaded.hovered)
            .map(|colours| &colours.classes.names[usize::from(colours.classes.rows[row])]);
        let name = prose::shorten(&loaded.row_name(row), 24)
            + &class.map(|class| format!(", {}", prose::shorten(class, 20))).unwrap_or_default();
        scatter.point(row, space).into_iter().for_each(|at| scene.tag(at, &name, Ink::Text));
    }
    scene.spots.extend(loaded.hovered.and_then(|row| scatter.point(row, space)));
}

pub fn flat(shown: Shown, scatter: &Scatter, camera: Camera) -> Gripped<Grip> {
    let mut sketch = sketch(shown, scatter, Space::Plane);
    sketch.scene.has_lasso = shown.settings.has_lasso;
    let outline = &shown.loaded.outline;
    sketch.scene.add(
        Shape::Path(outline.iter().chain(outline.first()).copied().collect()),
        Paint::stroke(Ink::Text, 1.4).dashed(),
    );
    let hint = if shown.settings.has_lasso { "draw round some rows" } else { "each point is a row" };
    scatter.with_legend(sketch.finish(["Scores", hint], Space::Plane, FLAT_CAMERA, camera))
}

pub fn solid(shown: Shown, scatter: &Scatter, camera: Camera) -> Option<Gripped<Grip>> {
    (shown.loaded.axes.len() == 3).then(|| {
        sketch(shown, scatter, Space::Solid).finish(["In 3D", "drag to turn"], Space::Solid, SOLID_CAMERA, camera)
    })
}

pub fn verdict(shown @ Shown { loaded, .. }: Shown) -> Verdict {
    let (components, names) = (&loaded.fit.components, loaded.used_names());
    let (explained, strongest) = (components.explained(), loadings::strongest(&components.loadings[0], 2));
    let headline = match (&loaded.axes[..], &explained[..]) {
        (&[x, y, _], _) if x.max(y) > 1 => format!(
            "PC{} and PC{} keep {} of the variance.",
            x + 1,
            y + 1,
            number::percent(explained[x] + explained[y])
        ),
        (_, [first, second, _, ..]) => {
            format!("Two components keep {} of the variance.", number::percent(first + second))
        }
        _ => format!("One component keeps {} of the variance.", number::percent(explained[0])),
    };
    let size =
        format!("{}, {}", prose::count(loaded.fit.chosen.rows.len(), "row"), prose::count(names.len(), "column"));
    if !loaded.spec.standardise && explained[0] * components.loadings[0][strongest[0]].powi(2) > DOMINANT {
        let detail = format!(
            "{size}. But PC1 is little more than {}, whose numbers are simply the largest.",
            prose::quote(names[strongest[0]])
        );
        let next_move = Some(("Standardise the columns".to_owned(), Keys::default().with("scale", "1")));
        return Verdict { headline, detail, next_move, ..Verdict::default() };
    }
    let (far, count) = &loaded.outliers;
    let more = if *count > far.len() { format!(", with {} more", count - far.len()) } else { String::new() };
    let outlying =
        format!(" Far out: {}{more}.", prose::list(far.iter().map(|&row| prose::shorten(&loaded.row_name(row), 16))));
    let scaled = if loaded.spec.standardise { ", standardised" } else { "" };
    let detail = format!(
        "{size}{scaled}. {}{}",
        loadings::leaning(shown, loaded.axes.first().copied().unwrap_or(0)),
        if far.is_empty() { "" } else { &outlying }
    );
    Verdict { headline, detail, ..Verdict::default() }
}

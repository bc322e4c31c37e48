//! A loss of one variable: one graph for each run, with its hops along the curve.

use super::model::{Descent, Grip};
use super::terrain::{self, CAMERA};
use super::verdict;
use crate::labs::calculus::curve;
use crate::labs::lab::{Gripped, Sketch};
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::{Marker, Shape};

const MOST_ARROWS: usize = 12;

pub fn home(model: &Descent) -> Camera {
    let (centre, spread) = terrain::landmark(model);
    let (centre, margin) = (centre.x, if spread.x > 1e-3 { 1.3 } else { 2.0 });
    let half = Some(margin * (model.course().start.x - centre).abs().max(spread.x))
        .filter(|half| *half > 1e-6 * (1.0 + centre.abs()))
        .unwrap_or(2.0);
    let [low, high] = curve::span(&|points| model.loss().values(points), centre, half);
    let first = model.race.runs[0].losses[0];
    let (low, high) =
        (low.min(first), if first > low { high.min(first + 3.0 * (first - low)).max(first) } else { high });
    let height = if high > low { high - low } else { 1.0 };
    Camera::new(Vector::new(centre, low + 0.47 * height, 0.0), half, 0.6 * height)
}

pub fn panel(model: &Descent, run: usize, camera: Camera) -> Gripped<Grip> {
    let mut sketch = Sketch::new([model.problem.variables(), vec!["J".to_owned()]].concat());
    sketch.given(|sketch| {
        curve::draw(&mut sketch.scene, &|points| model.loss().values(points), camera, Paint::stroke(Ink::Soft, 2.0))
    });
    sketch.scene.givens.needs_blank_axes = true;
    let (ink, whole, position) = (Ink::Series(run), &model.race.runs[run], model.position());
    let visit = |step: usize| Vector::new(whole.path[step].x, whole.losses[step], 0.0);
    let mut hops: Vec<Vector> = (0..=whole.steps().min(position as usize)).map(visit).collect();
    sketch.scene.add(
        Shape::Dots(hops.iter().copied().take(terrain::MOST_STEP_DOTS).collect(), Marker::Circle, 3.0),
        Paint::fill(ink),
    );
    if hops.len() <= whole.steps() && position.fract() > 0.0 {
        hops.push(visit(hops.len() - 1).lerp(&visit(hops.len()), position.fract()));
    }
    let is_long = |pair: &&[Vector]| (pair[1] - pair[0]).xy().component_div(&camera.half).norm() > 0.25;
    sketch.scene.add(Shape::Path(hops.clone()), Paint::stroke(ink, 1.8));
    hops.windows(2)
        .take(MOST_ARROWS)
        .filter(is_long)
        .for_each(|pair| sketch.scene.add(Shape::Arrow(pair[0], pair[1]), Paint::stroke(ink, 1.8)));
    terrain::head(&mut sketch.scene, hops[hops.len() - 1], run);
    sketch.scene.landmarks.push((hops[hops.len() - 1], ink));
    sketch.given(|sketch| {
        sketch.handle("Start", Ink::Text, Hold::Knob(hops[0]), Constraint::Along(Vector::x()), Grip::Start)
    });
    let [from, to] = [0, whole.steps()].map(|step| number::rounded(whole.path[step].x, 3));
    sketch.meaning = format!("It hops from {from} to {to}: {}.", verdict::rate_in_words(model, run));
    let (panel, grips) = sketch.finish(
        [&model.entrants.short_name(run), verdict::rate_in_words(model, run)],
        Space::Graph,
        CAMERA,
        camera,
    );
    (Panel { wants_attention: run == model.chosen, ..panel }, grips)
}

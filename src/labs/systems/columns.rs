//! The column picture: which mix of the columns reaches b?

use super::drags::Grip;
use super::frame::Frame;
use super::model::Systems;
use super::{sheets, sweep, wobble};
use crate::labs::lab::{Gripped, Sketch};
use crate::labs::linear::flats::{self, MOST_DETAILED, coordinates, framing};
use crate::math::exact;
use crate::notation::formula::Formula;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Scene, Shape};
use crate::scene::{Vector, clip};

pub const CAMERA: &str = "columns";
const TITLE: &str = "Column picture";
const SPAN_INK: Ink = Ink::Column(0);

pub fn home(model: &Systems) -> Camera {
    let Some(frame) = Frame::of(model) else { return framing(&[], 1.0, 1.0) };
    let mut points = [&[frame.target][..], &frame.columns].concat();
    // Nearly parallel columns need huge weights, which would shrink the columns themselves to nothing.
    let limit = 4.0 * points.iter().map(Vector::amax).fold(0.0, f64::max);
    let weights = model.solved().point().unwrap_or(if model.shows_fit { model.best_point() } else { &[] });
    points.extend(frame.chain(&exact::floats(weights)).into_iter().filter(|corner| corner.amax() <= limit));
    if frame.dimensions < 3 {
        return framing(&points, 1.5, 3.6);
    }
    // Tips that are apart in space should be apart on screen.
    let first = &points[..points.len().min(2 * MOST_DETAILED)];
    let gaps: Vec<Vector> =
        first.iter().flat_map(|a| first.iter().filter_map(move |b| (a - b).try_normalize(0.0))).collect();
    // A span that b misses is seen at a glancing angle, so that the miss stands up from it.
    let miss = frame.target - frame.chain(&exact::floats(model.best_point()))[frame.columns.len()];
    let upright = miss.try_normalize(0.0).filter(|_| model.solved().outcome.is_err());
    let tilt = |sight: Vector| upright.map_or(0.0, |normal| 30.0 * (normal.dot(&sight).abs() - 0.35).powi(2));
    framing(&points, 1.1, 2.0)
        .clearest(|sight| tilt(sight) + gaps.iter().map(|gap| gap.dot(&sight).powi(8)).sum::<f64>())
}

pub fn panel(model: &Systems, camera: Camera) -> Gripped<Grip> {
    let Some(frame) = Frame::of(model) else { return (sheets::columns(model), Vec::new()) };
    let has_names = frame.is_direct && frame.dimensions != 2;
    let mut sketch =
        Sketch::new((1..=frame.dimensions).filter(|_| has_names).map(|row| format!("row {row}")).collect());
    // Earlier labels get the better places.
    if model.trial_weights().is_none() && model.shows_fit && model.least_miss() > 0.0 && model.sweep.is_none() {
        let shadow = frame.chain(&exact::floats(model.best_point()))[frame.columns.len()];
        sketch.scene.label(vec![shadow], &Formula::text("projection"), Ink::Text);
    }
    let b =
        if frame.is_direct { Formula::name("b").equals(coordinates(&model.system().b)) } else { Formula::name("b") };
    sketch.given(|sketch| {
        sketch.scene.label(vec![frame.target], &b, Ink::Target);
        for (index, &column) in frame.columns.iter().enumerate().take(MOST_DETAILED) {
            sketch.scene.label(
                vec![column, column * 0.6],
                &Formula::text(format!("column {}", index + 1)),
                Ink::Column(index),
            );
        }
    });
    span(model, &frame, camera, &mut sketch.scene);
    wobble::around_target(model, &frame, camera, &mut sketch.scene);
    let hint = match model.sweep.filter(|_| frame.is_direct) {
        Some(playhead) => sweep::draw(model, &frame, playhead.at(1.0), camera, &mut sketch.scene),
        None => mix(model, &frame, camera, &mut sketch),
    };
    sketch.given(|sketch| arrows(model, &frame, camera, sketch));
    let is_dwarfed =
        frame.columns.iter().all(|column| column.norm() < 0.08 * camera.half.x) && model.solved().rank() > 0;
    let hint = match () {
        () if is_dwarfed => "the columns are tiny here: zoom in on the origin".to_owned(),
        () if frame.is_direct => hint,
        () => format!("{} of its {} dimensions", frame.dimensions, model.system().equations()),
    };
    // A picture of only the space that the columns span would give their rank away.
    if !frame.is_direct {
        sketch.scene.givens = Default::default();
    }
    let (mut panel, grips) = sketch.finish([TITLE, &hint], flats::space(frame.dimensions), CAMERA, camera);
    let reach = if model.solved().outcome.is_ok() { "within their reach" } else { "out of their reach" };
    panel.wants_attention = model.sweep.is_some() || model.weights.is_some();
    (panel.described(format!("The columns span {}, and {} lies {reach}.", span_name(model), b.plain())), grips)
}

/// The columns and b.
fn arrows(model: &Systems, frame: &Frame, camera: Camera, sketch: &mut Sketch<Grip>) {
    for (column, &tip) in frame.columns.iter().chain([&frame.target]).enumerate() {
        let (name, ink, grip) = match column < frame.columns.len() {
            true => (format!("Column {}", column + 1), Ink::Column(column), Grip::Column(column)),
            false => ("b".to_owned(), Ink::Target, Grip::Target),
        };
        if frame.dimensions == 3 && frame.is_direct {
            let shadow = tip.xy().push(camera.centre.z - camera.half.x);
            sketch.scene.segment(tip, shadow, Paint::stroke(ink, 1.0).dashed().faded(0.45));
            sketch.scene.segment(Vector::z() * shadow.z, shadow, Paint::stroke(ink, 2.5).faded(0.18));
        }
        sketch.scene.add(Shape::Arrow(Vector::zeros(), tip), Paint::stroke(ink, 3.0));
        if frame.is_direct && !(0..frame.dimensions).any(|row| model.equations.varies(row, column)) {
            let constraint = if frame.dimensions == 1 { Constraint::Along(Vector::x()) } else { Constraint::Free };
            sketch.handle(name, ink, Hold::Knob(tip), constraint, grip);
        }
    }
}

/// What all the mixes of the columns make up.
pub fn span_name(model: &Systems) -> String {
    match (model.solved().rank(), model.system().equations()) {
        (0, _) => "only the origin".to_owned(),
        (1, 1) => "the whole line".to_owned(),
        (2, 2) => "the whole plane".to_owned(),
        (rank, dimensions) if rank == dimensions => "the whole space".to_owned(),
        (1, _) => "only a line".to_owned(),
        (2, _) => "only a plane".to_owned(),
        (rank, dimensions) => format!("only {rank} of the {dimensions} dimensions"),
    }
}

fn span(model: &Systems, frame: &Frame, camera: Camera, scene: &mut Scene) {
    let (half, is_solid) = (camera.half.x, frame.dimensions == 3);
    if is_solid && frame.is_direct {
        (0..3).for_each(|axis| {
            scene.add(Shape::Line(Vector::zeros(), Vector::ith(axis, 1.0)), Paint::stroke(Ink::Axis, 1.0))
        });
    }
    let anchors = match model
        .solved()
        .pivots
        .iter()
        .filter_map(|&pivot| frame.columns[pivot].try_normalize(0.0))
        .collect::<Vec<_>>()[..]
    {
        [direction] => {
            scene.add(Shape::Line(Vector::zeros(), direction), Paint::stroke(SPAN_INK, 14.0).faded(0.14));
            clip::line(Vector::zeros(), direction, clip::WHOLE_LINE, camera.centre, camera.cube() * 0.8)
                .map_or(Vec::new(), Vec::from)
        }
        [first, second] if is_solid => {
            let Some(normal) = first.cross(&second).try_normalize(0.0) else { return };
            let corners = clip::plane(Vector::zeros(), normal, camera.centre, half);
            scene.sheet(&corners, SPAN_INK, 0.14);
            corners
        }
        [_, _] if frame.columns.len() > 2 => {
            let everything = clip::plane(Vector::zeros(), Vector::z(), camera.centre.xy().push(0.0), 20.0 * half);
            scene.add(Shape::Face(everything), Paint::fill(SPAN_INK).faded(0.06));
            vec![camera.centre + Vector::new(0.0, -0.85 * half, 0.0)]
        }
        _ => Vec::new(),
    };
    scene.label(anchors, &Formula::text("span"), SPAN_INK);
}

/// The tail and tip of one scaled column. On a number line each gets a level of its own.
fn link(frame: &Frame, corners: &[Vector], column: usize, camera: Camera) -> [Vector; 2] {
    let drop = if frame.dimensions == 1 { 0.16 * camera.half.x * (column % MOST_DETAILED + 1) as f64 } else { 0.0 };
    [column, column + 1].map(|corner| corners[corner] - Vector::y() * drop)
}

pub fn draw_chain(frame: &Frame, corners: &[Vector], camera: Camera, scene: &mut Scene) {
    for column in 0..frame.columns.len() {
        let [tail, tip] = link(frame, corners, column, camera);
        scene.add(Shape::Arrow(tail, tip), Paint::stroke(Ink::Column(column), 2.4).dashed().faded(0.7));
    }
}

/// Draws the scaled columns tip to tail, and the miss if there is one. Returns the hint.
fn mix(model: &Systems, frame: &Frame, camera: Camera, sketch: &mut Sketch<Grip>) -> String {
    let trial = model.trial_weights();
    let weights = exact::floats(trial.unwrap_or(model.best_point()));
    let corners = frame.chain(&weights);
    if let ([origin, first, both], 2) = (&corners[..], model.solved().rank()) {
        sketch.scene.add(Shape::Face(vec![*origin, *first, *both, both - first]), Paint::fill(SPAN_INK).faded(0.05));
    }
    draw_chain(frame, &corners, camera, &mut sketch.scene);
    let is_meant = trial.is_some() || model.solved().point().is_some();
    for (column, &along) in frame.columns.iter().enumerate().filter(|(_, along)| **along != Vector::zeros()) {
        let (ink, [tail, tip]) = (Ink::Column(column), link(frame, &corners, column, camera));
        if is_meant && tail != tip && (tail, tip) != (Vector::zeros(), along) && column < MOST_DETAILED {
            let words = match (number::rounded(weights[column], 3), frame.dimensions) {
                (weight, 3) => format!("× {weight}"),
                (weight, _) => format!("{weight} × column {}", column + 1),
            };
            sketch.scene.label([0.5, 0.3, 0.7].map(|share| tail.lerp(&tip, share)).into(), &Formula::text(words), ink);
        }
        if trial.is_some() {
            let grip = Grip::Weight { column, tail, along };
            sketch.handle(
                format!("Weight of column {}", column + 1),
                ink,
                Hold::Knob(tip),
                Constraint::Along(along),
                grip,
            );
        }
    }
    let (end, miss) = (corners[frame.columns.len()], trial.map_or(model.least_miss(), |weights| model.miss(weights)));
    let is_projection = trial.is_none() && model.shows_fit && miss > 0.0;
    if miss > 0.0 {
        let words = format!("{} {}", if is_projection { "residual" } else { "miss" }, number::rounded(miss, 3));
        sketch.scene.segment(end, frame.target, Paint::stroke(Ink::Danger, 2.0).dashed());
        sketch.scene.label(vec![end.lerp(&frame.target, 0.5)], &Formula::text(words), Ink::Danger);
    }
    if is_projection {
        projection(end, frame.target, camera, &mut sketch.scene);
    }
    match (trial.is_some(), miss > 0.0) {
        (true, true) => "drag the dashed tips to reach b",
        (true, false) => "your weights reach b exactly",
        _ if is_projection => "b’s shadow on the span",
        (false, true) => "even the closest mix misses b",
        (false, false) => "which mix of the columns reaches b?",
    }
    .to_owned()
}

/// The arrow to b's shadow on the span, and the square corner that the residual makes with it.
fn projection(shadow: Vector, target: Vector, camera: Camera, scene: &mut Scene) {
    scene.add(Shape::Arrow(Vector::zeros(), shadow), Paint::stroke(Ink::Text, 2.2));
    let side = (0.09 * camera.half.x).min(0.45 * (target - shadow).norm());
    if let (Some(up), Some(back)) = ((target - shadow).try_normalize(0.0), (-shadow).try_normalize(0.0)) {
        let corner = [up, up + back, back].map(|offset| shadow + offset * side);
        scene.add(Shape::Path(corner.into()), Paint::stroke(Ink::Danger, 1.4));
    }
}

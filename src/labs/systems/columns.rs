//! The column picture: which mix of the columns reaches b?

use super::model::{Grip, Systems};
use super::rows::{coordinates, framing};
use super::snap::as_vector;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::exact::{self, Exact};
use crate::math::system::System;
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, Panel};
use crate::scene::shape::{Marker, Scene, Shape};
use crate::scene::{Vector, clip};

pub const CAMERA: &str = "columns";
const TITLE: &str = "Column picture";

const SPAN_INK: Ink = Ink::Column(0);

pub fn is_drawn(model: &Systems) -> bool {
    (2..=3).contains(&model.system().equations())
}

fn column_vectors(model: &Systems) -> Vec<Vector> {
    model.system().columns().iter().map(|column| as_vector(column)).collect()
}

/// The user's guess; else a solution; else the mix that comes closest.
pub fn shown_weights(model: &Systems) -> Vec<Exact> {
    let solution = || model.solved.solutions.point().map(<[Exact]>::to_vec);
    model.weights.clone().or_else(solution).unwrap_or_else(|| model.system().least_squares())
}

/// The origin, then the tip of each scaled column in turn.
fn chain(columns: &[Vector], weights: &[f64]) -> Vec<Vector> {
    let mut corners = vec![Vector::zeros()];
    for (column, weight) in columns.iter().zip(weights) {
        corners.push(corners[corners.len() - 1] + column * *weight);
    }
    corners
}

pub fn home(model: &Systems) -> Camera {
    if !is_drawn(model) {
        return framing(&[], 1.0, 1.0);
    }
    let mut points = column_vectors(model);
    points.push(as_vector(&model.system().b));
    // Nearly parallel columns need huge weights, which would shrink the columns themselves to nothing.
    let limit = 4.0 * points.iter().map(Vector::amax).fold(0.0, f64::max);
    let solution = exact::floats(model.solved.solutions.point().unwrap_or_default());
    points.extend(chain(&points, &solution).into_iter().filter(|corner| corner.amax() <= limit));
    if model.system().equations() == 2 {
        return framing(&points, 1.5, 3.6);
    }
    // Tips that are apart in space should be apart on screen.
    let gaps: Vec<Vector> =
        points.iter().flat_map(|a| points.iter().filter_map(move |b| (a - b).try_normalize(0.0))).collect();
    framing(&points, 1.1, 2.0).clearest(|sight| gaps.iter().map(|gap| gap.dot(&sight).powi(8)).sum())
}

pub fn panel(model: &Systems, camera: Camera) -> Gripped<Grip> {
    let dimensions = model.system().equations();
    if !is_drawn(model) {
        let count = prose::count(dimensions, "equation");
        let reason =
            format!("The column picture needs two or three equations, one for each axis. This system has {count}.");
        return (Panel::new(TITLE, "", Content::Absent(reason)), Vec::new());
    }
    let (columns, target) = (column_vectors(model), as_vector(&model.system().b));
    let mut sketch =
        Sketch::new(if dimensions == 3 { (1..=3).map(|row| format!("row {row}")).collect() } else { Vec::new() });
    let b = Formula::name("b").equals(coordinates(&model.system().b));
    sketch.scene.label(vec![target], &b, Ink::Target);
    for (index, &column) in columns.iter().enumerate() {
        sketch.scene.label(
            vec![column, column * 0.6],
            &Formula::text(format!("column {}", index + 1)),
            Ink::Column(index),
        );
    }
    span(model, &columns, camera, &mut sketch.scene);
    let hint = match model.sweep {
        Some(sweep) => swept(model, &columns, sweep.at(1.0), camera, &mut sketch.scene),
        None => mix(model, &columns, target, &mut sketch),
    };
    let arrows = columns
        .iter()
        .enumerate()
        .map(|(index, &tip)| (format!("Column {}", index + 1), tip, Ink::Column(index), Grip::Column(index)));
    for (name, tip, ink, grip) in arrows.chain([("b".to_owned(), target, Ink::Target, Grip::Target)]) {
        if dimensions == 3 {
            let shadow = tip.xy().push(camera.centre.z - camera.half.x);
            sketch.scene.segment(tip, shadow, Paint::stroke(ink, 1.0).dashed().faded(0.45));
            sketch.scene.segment(Vector::z() * shadow.z, shadow, Paint::stroke(ink, 2.5).faded(0.18));
        }
        sketch.scene.add(Shape::Arrow(Vector::zeros(), tip), Paint::stroke(ink, 3.0));
        sketch.handle(name, ink, Hold::Knob(tip), Constraint::Free, grip);
    }
    let is_dwarfed = columns.iter().all(|column| column.norm() < 0.08 * camera.half.x) && model.solved.rank() > 0;
    let hint = if is_dwarfed { "the columns are tiny here: zoom in on the origin".to_owned() } else { hint };
    let (mut panel, grips) =
        sketch.finish([TITLE, &hint], if dimensions == 2 { Space::Plane } else { Space::Solid }, CAMERA, camera);
    panel.wants_attention = model.sweep.is_some() || model.weights.is_some();
    (panel.described(format!("The columns span {}. {}", span_name(model), b.plain())), grips)
}

/// What all the mixes of the columns make up.
pub fn span_name(model: &Systems) -> String {
    match (model.solved.rank(), model.system().equations()) {
        (0, _) => "only the origin".to_owned(),
        (2, 2) => "the whole plane".to_owned(),
        (rank, dimensions) if rank == dimensions => "the whole space".to_owned(),
        (1, _) => "only a line".to_owned(),
        (2, _) => "only a plane".to_owned(),
        (rank, dimensions) => format!("only {rank} of the {dimensions} dimensions"),
    }
}

fn span(model: &Systems, columns: &[Vector], camera: Camera, scene: &mut Scene) {
    let (half, is_solid) = (camera.half.x, model.system().equations() == 3);
    if is_solid {
        (0..3).for_each(|axis| {
            scene.add(Shape::Line(Vector::zeros(), Vector::ith(axis, 1.0)), Paint::stroke(Ink::Axis, 1.0))
        });
    }
    let anchors = match model.solved.pivots.iter().map(|&pivot| columns[pivot].normalize()).collect::<Vec<_>>()[..] {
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
        [_, _] if columns.len() > 2 => {
            let everything = clip::plane(Vector::zeros(), Vector::z(), camera.centre.xy().push(0.0), 20.0 * half);
            scene.add(Shape::Face(everything), Paint::fill(SPAN_INK).faded(0.06));
            vec![camera.centre + Vector::new(0.0, -0.85 * half, 0.0)]
        }
        _ => Vec::new(),
    };
    scene.label(anchors, &Formula::text("span"), SPAN_INK);
}

fn draw_chain(corners: &[Vector], scene: &mut Scene) {
    for (index, pair) in corners.windows(2).enumerate() {
        scene.add(Shape::Arrow(pair[0], pair[1]), Paint::stroke(Ink::Column(index), 2.4).dashed().faded(0.7));
    }
}

/// Draws the scaled columns tip to tail, and the miss if there is one. Returns the hint.
fn mix(model: &Systems, columns: &[Vector], target: Vector, sketch: &mut Sketch<Grip>) -> String {
    let weights = shown_weights(model);
    let floats = exact::floats(&weights);
    let corners = chain(columns, &floats);
    if let ([origin, first, both], 2) = (&corners[..], model.solved.rank()) {
        sketch.scene.add(Shape::Face(vec![*origin, *first, *both, both - first]), Paint::fill(SPAN_INK).faded(0.05));
    }
    draw_chain(&corners, &mut sketch.scene);
    let is_meant = model.weights.is_some() || model.solved.solutions.point().is_some();
    for (column, pair) in corners.windows(2).enumerate().filter(|(column, _)| columns[*column] != Vector::zeros()) {
        let ink = Ink::Column(column);
        if is_meant && pair[0] != pair[1] && (pair[0], pair[1]) != (Vector::zeros(), columns[column]) {
            let words = match (number::rounded(floats[column], 3), model.system().equations()) {
                (weight, 2) => format!("{weight} × column {}", column + 1),
                (weight, _) => format!("× {weight}"),
            };
            sketch.scene.label(
                [0.5, 0.3, 0.7].map(|share| pair[0].lerp(&pair[1], share)).into(),
                &Formula::text(words),
                ink,
            );
        }
        if model.weights.is_some() {
            let grip = Grip::Weight { column, tail: pair[0] };
            sketch.handle(
                format!("Weight of column {}", column + 1),
                ink,
                Hold::Knob(pair[1]),
                Constraint::Along(columns[column]),
                grip,
            );
        }
    }
    let (end, miss) = (corners[columns.len()], model.miss(&weights));
    if miss > 0.0 {
        sketch.scene.segment(end, target, Paint::stroke(Ink::Danger, 2.0).dashed());
        sketch.scene.label(
            vec![end.lerp(&target, 0.5)],
            &Formula::text(format!("miss {}", number::rounded(miss, 3))),
            Ink::Danger,
        );
    }
    match (model.weights.is_some(), miss > 0.0) {
        (true, true) => "drag the dashed tips to reach b",
        (true, false) => "your weights reach b exactly",
        (false, true) => "even the closest mix misses b",
        (false, false) => "which mix of the columns reaches b?",
    }
    .to_owned()
}

/// A lattice from −1 to 1 along each axis, in an order that always steps to a neighbour.
fn lattice(dimensions: usize) -> Vec<Vector> {
    let side: usize = if dimensions == 2 { 15 } else { 6 };
    let coordinate = |index: usize, axis: usize| {
        let lap = index / side.pow(axis as u32);
        let place = if (lap / side).is_multiple_of(2) { lap % side } else { side - 1 - lap % side };
        if axis < dimensions { 2.0 * place as f64 / (side - 1) as f64 - 1.0 } else { 0.0 }
    };
    (0..side.pow(dimensions as u32)).map(|index| Vector::from_fn(|axis, _| coordinate(index, axis))).collect()
}

/// Tries target after target: each leaves a dot where the columns get to, and a cross where they fall short.
fn swept(model: &Systems, columns: &[Vector], progress: f64, camera: Camera, scene: &mut Scene) -> String {
    let dimensions = model.system().equations();
    // Least squares is linear in b, so its answers for the unit vectors give all the others.
    let unit = |axis: usize| (0..dimensions).map(|row| Exact::from(u8::from(row == axis))).collect();
    let by_axis: Vec<Vec<f64>> = (0..dimensions)
        .map(|axis| exact::floats(&System { a: model.system().a.clone(), b: unit(axis) }.least_squares()))
        .collect();
    let reach = |target: Vector| {
        let weight = |column: usize| by_axis.iter().zip(&target).map(|(weights, along)| weights[column] * along).sum();
        chain(columns, &(0..columns.len()).map(weight).collect::<Vec<f64>>())
    };
    let centre = if dimensions == 2 { camera.centre.xy().push(0.0) } else { camera.centre };
    let mut tried: Vec<Vector> =
        lattice(dimensions).into_iter().map(|point| centre + point * camera.half.x * 0.9).collect();
    let now = progress * (tried.len() - 1) as f64;
    let target = tried[now as usize].lerp(&tried[now.ceil() as usize], now.fract());
    tried.truncate(now as usize + 1);
    let fills = model.solved.rank() == dimensions;
    let ends = tried.iter().map(|&target| if fills { target } else { reach(target)[columns.len()] });
    let reached = ends.filter(|end| dimensions == 2 || (end - centre).amax() <= camera.half.x).collect();
    if !fills {
        scene.add(Shape::Dots(tried, Marker::Cross, 2.2), Paint::stroke(Ink::Soft, 1.0).faded(0.45));
    }
    scene.add(Shape::Dots(reached, Marker::Circle, 2.8), Paint::fill(Ink::Target).faded(0.5));
    if progress < 1.0 {
        draw_chain(&reach(target), scene);
        scene.spots.push(target);
    }
    format!("the columns reach {}", span_name(model))
}

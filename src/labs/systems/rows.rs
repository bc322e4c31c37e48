//! The row picture: each equation is a point, a line or a plane.

use super::drags::Grip;
use super::model::Systems;
use super::snap::Lever;
use super::{arrangement, sheets, wobble};
use crate::labs::lab::{Gripped, Sketch};
use crate::labs::linear::flats::{self, Flat, MOST_DETAILED, as_vector};
use crate::math::exact;
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::notation::prose;
use crate::scene::camera::Camera;
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::Scene;
use crate::scene::{Vector, clip};

pub const CAMERA: &str = "rows";

/// The shown rows that are not all zeros.
fn shown(model: &Systems) -> Vec<Flat> {
    let system = model.system();
    let rows = model.shown_rows().into_iter().filter(|_| system.unknowns() <= 3);
    rows.filter_map(|row| Flat::new(row, as_vector(&system.a[row]), exact::float(&system.b[row]))).collect()
}

pub fn home(model: &Systems) -> Camera {
    let answer = model.solved().only_point().or(model.shows_fit.then(|| model.best_point())).map(as_vector);
    let reach = wobble::half_axes(model).into_iter().take(1).flat_map(|axis| [axis, -axis]);
    let swept = reach.map(|offset| as_vector(model.best_point()) + offset * 0.7);
    flats::home(&shown(model), answer.into_iter().chain(swept).collect(), model.solved())
}

pub fn panel(model: &Systems, camera: Camera) -> Gripped<Grip> {
    let (unknowns, mut flats) = (model.system().unknowns(), shown(model));
    let Some(noun) = flats::noun(unknowns) else { return (sheets::rows(model), Vec::new()) };
    let (mut sketch, mut hint) = (Sketch::new(model.equations.unknowns.clone()), format!("each equation is a {noun}"));
    if unknowns == 3 && flats.len() > MOST_DETAILED {
        flats.truncate(MOST_DETAILED);
        "the first six planes that are not hidden".clone_into(&mut hint);
    }
    sketch.given(|sketch| match unknowns {
        1 => points(model, &flats, camera, sketch),
        2 => lines(model, &flats, camera, sketch),
        _ => planes(model, &flats, camera, sketch),
    });
    sketch.scene.givens.needs_blank_axes = true;
    if unknowns == 3 {
        flats::draw_crossings(&flats, &mut sketch.scene);
    }
    wobble::around_solution(model, &flats, camera, &mut sketch.scene);
    if model.shows_fit && model.solved().outcome.is_err() {
        best_point(model, &flats, camera, &mut sketch.scene);
    } else if model.hidden.is_empty() {
        flats::draw_solutions(model.solved(), true, camera, &mut sketch.scene);
    }
    let (mut panel, grips) = sketch.finish(["Row picture", &hint], flats::space(unknowns), CAMERA, camera);
    panel.wants_attention = model.wobble.is_some();
    let first = (0..model.system().equations().min(MOST_DETAILED)).map(|row| model.equations.formula(row).plain());
    (panel.described(format!("{}. {}", prose::list(first), arrangement::describe(model))), grips)
}

/// A drag would overwrite the parameter with a number.
fn is_movable(model: &Systems, row: usize) -> bool {
    !(0..=model.system().unknowns()).any(|column| model.equations.varies(row, column))
}

fn best_point(model: &Systems, flats: &[Flat], camera: Camera, scene: &mut Scene) {
    let (point, at) = (model.best_point(), as_vector(model.best_point()));
    for flat in flats.iter().filter(|_| flats.len() <= MOST_DETAILED) {
        scene.segment(at, flat.nearest(at), Paint::stroke(Ink::Danger, 1.8));
    }
    flats::mark_point(
        point,
        Some(Formula::Row(vec![Formula::text("best "), flats::coordinates(point)])),
        camera,
        scene,
    );
}

fn points(model: &Systems, flats: &[Flat], camera: Camera, sketch: &mut Sketch<Grip>) {
    for (index, flat) in flats.iter().enumerate() {
        let (row, ink) = (flat.row, Ink::Row(flat.row));
        let anchors = flat.draw(1, flats::paint(flats, index, 1, camera), camera, &mut sketch.scene);
        if is_movable(model, row) && flats.len() <= MOST_DETAILED {
            sketch.handle(
                format!("Equation {}", row + 1),
                ink,
                Hold::Knob(anchors[0]),
                Constraint::Along(flat.normal),
                Grip::Shift { row },
            );
        }
        if flats.len() <= MOST_DETAILED {
            sketch.scene.label(anchors, &model.equations.formula(row), ink);
        }
    }
}

fn lines(model: &Systems, flats: &[Flat], camera: Camera, sketch: &mut Sketch<Grip>) {
    let mut taken: Vec<Vector> = model.solved().only_point().map(as_vector).into_iter().collect();
    for (index, flat) in flats.iter().enumerate() {
        let (row, ink, (middle, direction)) = (flat.row, Ink::Row(flat.row), flat.line(camera));
        let anchors = flat.draw(2, flats::paint(flats, index, 2, camera), camera, &mut sketch.scene);
        if flats.len() <= MOST_DETAILED {
            sketch.scene.label(anchors, &model.equations.formula(row), ink);
        }
        if !is_movable(model, row) {
            continue;
        }
        sketch.handle(
            format!("Line {}", row + 1),
            ink,
            Hold::Line(middle, direction),
            Constraint::Along(flat.normal),
            Grip::Shift { row },
        );
        if flats.len() <= MOST_DETAILED {
            let ends = line_handles(model, flat, camera, &taken);
            taken.extend(ends);
            for (end, pivot) in [(0, ends[1]), (1, ends[0])] {
                let sense = Vector::z().cross(&(ends[end] - pivot)).dot(&flat.normal).signum();
                let grip = Grip::Turn { row, end, lever: Lever { pivot, length: sense * flat.length } };
                sketch.handle(
                    format!("Line {}, handle {}", row + 1, end + 1),
                    ink,
                    Hold::Knob(ends[end]),
                    Constraint::Free,
                    grip,
                );
            }
        }
    }
}

/// Where the user left them if those places are in view; else on grid points of the line, clear of other handles.
fn line_handles(model: &Systems, flat: &Flat, camera: Camera, taken: &[Vector]) -> [Vector; 2] {
    let half = camera.half.x;
    if let Some(left) = model.anchors[flat.row].map(|ends| ends.map(|end| flat.nearest(end)))
        && left.iter().all(|end| (end - camera.centre).amax() < 1.6 * half)
        && (left[0] - left[1]).norm() > 0.01 * half
    {
        return left;
    }
    let (middle, direction) = flat.line(camera);
    let [from, to] = flat
        .chord(camera)
        .filter(|[from, to]| (to - from).norm() > 0.3 * half)
        .unwrap_or([-0.2, 0.2].map(|side| middle + direction * side * half));
    let (grid, axis) = (Step::at_least(half / 6.0), direction.iamax());
    let on_grid = grid.multiples(from[axis].min(to[axis]), from[axis].max(to[axis]));
    let candidates: Vec<Vector> =
        on_grid.map(|value| middle + direction * ((value - middle[axis]) / direction[axis])).collect();
    [0.85, 0.15].map(|share| {
        let ideal = from.lerp(&to, share);
        let cost = |point: &Vector| {
            let is_off_grid = (point.map(|coordinate| grid.round(coordinate)) - point).amax() > 1e-6 * half;
            let is_crowded = taken.iter().any(|other| (other - point).norm() < 0.22 * half);
            (point - ideal).norm() / half + if is_off_grid { 0.45 } else { 0.0 } + if is_crowded { 2.0 } else { 0.0 }
        };
        let own_half = candidates.iter().copied().filter(|point| (point - ideal).norm() < 0.3 * (to - from).norm());
        own_half.min_by(|a, b| cost(a).total_cmp(&cost(b))).unwrap_or(ideal)
    })
}

fn planes(model: &Systems, flats: &[Flat], camera: Camera, sketch: &mut Sketch<Grip>) {
    let half = camera.half.x;
    let (mut taken, home_sight) = (vec![camera.centre], model.home_sight);
    for flat in flats {
        let (row, ink) = (flat.row, Ink::Row(flat.row));
        let corners = flat.draw(3, Paint::stroke(ink, 1.0), camera, &mut sketch.scene);
        if corners.is_empty() || !is_movable(model, row) {
            sketch.scene.label(corners, &model.equations.formula(row), ink);
            continue;
        }
        // Pins spread out as seen from home, so that they stay put while the view turns.
        let pin = flat.normal * 0.5 * half;
        let clearance = |pivot: &Vector| {
            let tip = pivot + pin * flat.normal.dot(&home_sight).signum();
            taken
                .iter()
                .flat_map(|other| [tip - other, pivot - other])
                .map(|gap| gap.cross(&home_sight).norm())
                .fold(f64::MAX, f64::min)
        };
        let middle = clip::middle(&corners);
        let roomiest =
            corners.iter().map(|corner| middle.lerp(corner, 0.55)).max_by(|a, b| clearance(a).total_cmp(&clearance(b)));
        taken.extend(
            roomiest.into_iter().flat_map(|pivot| [pivot, pivot + pin * flat.normal.dot(&home_sight).signum()]),
        );
        let left = model.anchors[row]
            .map(|[pivot, _]| flat.nearest(pivot))
            .filter(|pivot| (pivot - camera.centre).amax() < half);
        let pivot = left.or(roomiest).unwrap_or(middle);
        let sense = flat.normal.dot(&camera.sight()).signum();
        let tip = pivot + pin * sense;
        sketch.scene.segment(pivot, tip, Paint::stroke(ink, 2.0));
        sketch.scene.dot(pivot, 2.5, Paint::fill(ink));
        let grip = Grip::Tilt { row, lever: Lever { pivot, length: sense * flat.length } };
        sketch.handle(format!("Plane {}, tilt", row + 1), ink, Hold::Knob(tip), Constraint::Around(pivot), grip);
        sketch.scene.label(
            [tip].into_iter().chain(corners.iter().copied()).collect(),
            &model.equations.formula(row),
            ink,
        );
        sketch.handle(
            format!("Plane {}", row + 1),
            ink,
            Hold::Face(corners),
            Constraint::Along(flat.normal),
            Grip::Shift { row },
        );
    }
}

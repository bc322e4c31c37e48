//! The row picture: each equation is a line, or a plane.

use super::model::{Grip, Systems};
use super::snap::{Lever, as_vector};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::exact::{self, Exact};
use crate::math::system::Solutions;
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::notation::{number, prose, typeset};
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, Panel};
use crate::scene::shape::{Scene, Shape};
use crate::scene::{Vector, clip};

pub const CAMERA: &str = "rows";
const TITLE: &str = "Row picture";
/// More planes than this cannot be told apart, and more lines than this get no handles or labels.
const MOST_DETAILED: usize = 6;

/// The points where `normal · x = distance`; `normal` has length 1.
struct Flat {
    row: usize,
    normal: Vector,
    distance: f64,
    /// Of the row, before it was made a unit vector.
    length: f64,
}

impl Flat {
    /// The shown rows that are not all zeros.
    fn shown(model: &Systems) -> Vec<Self> {
        let flat = |row: usize| {
            let coefficients = as_vector(&model.system().a[row]);
            let length = coefficients.norm();
            let distance = exact::float(&model.system().b[row]) / length;
            (length > 0.0 && distance.is_finite()).then(|| Self {
                row,
                normal: coefficients / length,
                distance,
                length,
            })
        };
        model.shown_rows().into_iter().filter_map(flat).collect()
    }

    fn nearest(&self, point: Vector) -> Vector {
        point + self.normal * (self.distance - self.normal.dot(&point))
    }
}

/// A camera for points of any size, that gives everyday numbers room to be dragged about.
pub fn framing(points: &[Vector], margin: f64, least: f64) -> Camera {
    let size = points.iter().map(Vector::amax).fold(0.0, f64::max);
    Camera::around(points, margin, if size == 0.0 || size > 0.2 { least } else { least * size })
}

pub fn home(model: &Systems) -> Camera {
    let solution = model.solved.solutions.point().filter(|_| model.solved.solutions.directions().is_empty());
    let mut points: Vec<Vector> = solution.map(as_vector).into_iter().filter(|point| point.amax() < 1e150).collect();
    let middle = points.first().copied().unwrap_or_default();
    if model.system().unknowns() <= 3 {
        points.extend(Flat::shown(model).iter().map(|flat| flat.nearest(middle)));
    }
    points.push(Vector::zeros());
    let camera = framing(&points, 1.7, 3.6);
    if model.system().unknowns() == 3 { clearest_view(model, camera) } else { camera }
}

/// Turns the camera so that no plane is seen edge on or flat on, and a prism is seen nearly end on.
fn clearest_view(model: &Systems, camera: Camera) -> Camera {
    let normals: Vec<Vector> = Flat::shown(model).iter().take(MOST_DETAILED).map(|flat| flat.normal).collect();
    let is_prism = model.solved.rank() == 2 && model.solved.solutions == Solutions::None;
    let ideal = if is_prism { 0.2 } else { 0.36 };
    camera.clearest(|sight| normals.iter().map(|normal| (normal.dot(&sight).abs() - ideal).powi(2)).sum())
}

pub fn panel(model: &Systems, camera: Camera) -> Gripped<Grip> {
    let mut sketch = Sketch::new(model.equations.unknowns.clone());
    let flats = Flat::shown(model);
    match model.system().unknowns() {
        2 => {
            lines(model, &flats, camera, &mut sketch);
            sketch.finish([TITLE, "each equation is a line"], Space::Plane, CAMERA, camera)
        }
        3 => {
            let hint = if flats.len() > MOST_DETAILED {
                "the first six planes that are not hidden"
            } else {
                "each equation is a plane"
            };
            planes(model, &flats[..flats.len().min(MOST_DETAILED)], camera, &mut sketch);
            sketch.finish([TITLE, hint], Space::Solid, CAMERA, camera)
        }
        count => {
            let reason = format!(
                "The row picture needs two or three unknowns, one for each axis. This system has {}.",
                prose::count(count, "unknown")
            );
            (Panel::new(TITLE, "", Content::Absent(reason)), Vec::new())
        }
    }
}

fn lines(model: &Systems, flats: &[Flat], camera: Camera, sketch: &mut Sketch<Grip>) {
    let is_detailed = flats.len() <= MOST_DETAILED;
    let crossing = if let Solutions::One(point) = &model.solved.solutions { Some(as_vector(point)) } else { None };
    let mut taken: Vec<Vector> = crossing.into_iter().collect();
    for (index, flat) in flats.iter().enumerate() {
        let (row, ink) = (flat.row, Ink::Row(flat.row));
        let (middle, direction) = (flat.nearest(camera.centre.xy().push(0.0)), flat.normal.cross(&Vector::z()));
        // Dashes let a line that lies on an earlier one show both colours.
        let covers = flats[..index].iter().any(|other| {
            (other.nearest(middle + direction) - middle - direction).norm() + (other.nearest(middle) - middle).norm()
                < 1e-9 * camera.half.x
        });
        let paint = Paint::stroke(ink, if is_detailed { 2.6 } else { 1.2 });
        sketch.scene.add(
            Shape::Line(middle, direction),
            if covers { Paint { width: 1.5 * paint.width, ..paint.dashed() } } else { paint },
        );
        sketch.handle(
            format!("Line {}", row + 1),
            ink,
            Hold::Line(middle, direction),
            Constraint::Along(flat.normal),
            Grip::Shift { row },
        );
        if !is_detailed {
            continue;
        }
        let chord =
            clip::line(middle, direction, clip::WHOLE_LINE, camera.centre.xy().push(0.0), camera.half.push(1.0) * 0.9);
        let ends = line_handles(model, flat, chord, camera, &taken);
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
        let anchors = chord.map_or(vec![middle], |[from, to]| {
            [0.9, 0.1, 0.75, 0.25, 0.6, 0.4].map(|share| from.lerp(&to, share)).into()
        });
        sketch.scene.label(anchors, &model.equations.formula(row), ink);
    }
    if let (Some(point), Some(at), true) = (model.solved.solutions.point(), crossing, model.hidden.is_empty()) {
        let guide = Paint::stroke(Ink::Soft, 1.0).dashed();
        sketch.scene.add(Shape::Path(vec![Vector::x() * at.x, at, Vector::y() * at.y]), guide);
        mark_point(&mut sketch.scene, point);
    }
}

/// Where the user left them if those places are in view; else on grid points of the line, clear of other handles.
fn line_handles(
    model: &Systems,
    flat: &Flat,
    chord: Option<[Vector; 2]>,
    camera: Camera,
    taken: &[Vector],
) -> [Vector; 2] {
    let half = camera.half.x;
    if let Some(left) = model.anchors[flat.row].map(|ends| ends.map(|end| flat.nearest(end)))
        && left.iter().all(|end| (end - camera.centre).amax() < 1.6 * half)
        && (left[0] - left[1]).norm() > 0.01 * half
    {
        return left;
    }
    let (middle, direction) = (flat.nearest(camera.centre.xy().push(0.0)), flat.normal.cross(&Vector::z()));
    let [from, to] = chord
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
        let corners = clip::plane(flat.nearest(camera.centre), flat.normal, camera.centre, half);
        if corners.len() < 3 {
            sketch.scene.landmarks.push((camera.centre + (flat.nearest(camera.centre) - camera.centre) * 4.0, ink));
            continue;
        }
        sketch.scene.sheet(&corners, ink, 0.3);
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
    for (index, first) in flats.iter().enumerate() {
        for second in &flats[index + 1..] {
            let common = model.system().only(&[first.row, second.row]).solve().solutions;
            if let (Some(point), [direction]) = (common.point(), common.directions()) {
                sketch.scene.add(
                    Shape::Line(as_vector(point), as_vector(direction)),
                    Paint::stroke(Ink::Text, 1.3).faded(0.75),
                );
            }
        }
    }
    if model.hidden.is_empty() {
        solution_in_space(&model.solved.solutions, camera, &mut sketch.scene);
    }
}

fn solution_in_space(solutions: &Solutions, camera: Camera, scene: &mut Scene) {
    let Some(point) = solutions.point() else { return };
    let (at, half) = (as_vector(point), camera.half.x);
    let anchors = match solutions.directions().iter().map(|direction| as_vector(direction)).collect::<Vec<_>>()[..] {
        [] => {
            scene.segment(at, at.xy().push(camera.centre.z - half), Paint::stroke(Ink::Soft, 1.0).dashed());
            return mark_point(scene, point);
        }
        [direction] => {
            scene.add(Shape::Line(at, direction), Paint::stroke(Ink::Text, 4.0));
            clip::line(at, direction, clip::WHOLE_LINE, camera.centre, Vector::repeat(half))
                .map_or(Vec::new(), Vec::from)
        }
        [first, second] => {
            let corners = clip::plane(at, first.cross(&second).normalize(), camera.centre, half);
            clip::edges(&corners).for_each(|(from, to)| scene.segment(from, to, Paint::stroke(Ink::Text, 3.0)));
            corners
        }
        _ => Vec::new(),
    };
    scene.label(anchors, &Formula::text("all solutions"), Ink::Text);
}

/// Exact while that is short enough for a label.
pub fn coordinates(point: &[Exact]) -> Formula {
    let exact = typeset::tuple(point);
    if exact.plain().chars().count() <= 7 * point.len() {
        exact
    } else {
        Formula::text(format!("≈ {}", number::tuple(&exact::floats(point), 3)))
    }
}

fn mark_point(scene: &mut Scene, point: &[Exact]) {
    let at = as_vector(point);
    scene.spots.push(at);
    scene.label(vec![at], &coordinates(point), Ink::Text);
    scene.labels.rotate_right(1);
}

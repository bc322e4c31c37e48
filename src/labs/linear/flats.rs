//! Equations as points, lines or planes, and their solution set among them.

use crate::math::exact::{self, Exact};
use crate::math::system::Solved;
use crate::notation::formula::Formula;
use crate::notation::{number, prose, typeset};
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Scene, Shape};
use crate::scene::{self, Vector, clip};

/// More planes than this cannot be told apart, and more lines than this get no handles or labels.
pub const MOST_DETAILED: usize = 6;

/// The points where `normal · x = distance`; `normal` has length 1.
#[derive(Clone, Copy)]
pub struct Flat {
    pub row: usize,
    pub normal: Vector,
    pub distance: f64,
    /// Of the row, before it was made a unit vector.
    pub length: f64,
}

pub fn as_vector(entries: &[Exact]) -> Vector {
    scene::vector(&exact::floats(&entries[..entries.len().min(3)]))
}

impl Flat {
    /// `None` for a row of zeros.
    pub fn new(row: usize, coefficients: Vector, right: f64) -> Option<Self> {
        let length = coefficients.norm();
        let distance = right / length;
        (length > 0.0 && length.is_finite() && distance.abs() < 1e150).then(|| Self {
            row,
            normal: coefficients / length,
            distance,
            length,
        })
    }

    pub fn nearest(&self, point: Vector) -> Vector {
        point + self.normal * (self.distance - self.normal.dot(&point))
    }

    /// In the plane: its point nearest the middle of the view, and its direction.
    pub fn line(&self, camera: Camera) -> (Vector, Vector) {
        (self.nearest(camera.centre.xy().push(0.0)), self.normal.cross(&Vector::z()))
    }

    /// The ends of the part of the line that is well in view.
    pub fn chord(&self, camera: Camera) -> Option<[Vector; 2]> {
        let (middle, direction) = self.line(camera);
        clip::line(middle, direction, clip::WHOLE_LINE, camera.centre.xy().push(0.0), camera.half.push(1.0) * 0.9)
    }

    /// Of the part of the plane that is in the box; fewer than three if it misses.
    pub fn corners(&self, camera: Camera) -> Vec<Vector> {
        clip::plane(self.nearest(camera.centre), self.normal, camera.centre, camera.half.x)
    }

    /// A point of the line that two planes share, and its direction.
    pub fn crossing(&self, other: &Self) -> Option<(Vector, Vector)> {
        let along = Some(self.normal.cross(&other.normal)).filter(|along| along.norm() > 1e-9)?;
        let point = (other.normal * self.distance - self.normal * other.distance).cross(&along) / along.norm_squared();
        Some((point, along))
    }

    pub fn lies_on(&self, other: &Self, camera: Camera) -> bool {
        let middle = self.nearest(camera.centre);
        self.normal.cross(&other.normal).norm() < 1e-9 && (other.nearest(middle) - middle).norm() < 1e-9 * camera.half.x
    }

    /// Returns the places where a label could stand, which for a plane are its corners.
    pub fn draw(&self, unknowns: usize, paint: Paint, camera: Camera, scene: &mut Scene) -> Vec<Vector> {
        let ink = paint.stroke.unwrap_or(Ink::Text);
        match unknowns {
            1 => {
                scene.dot(
                    self.nearest(Vector::zeros()),
                    2.0 + 2.0 * paint.width,
                    Paint::fill(ink).faded(0.8 * paint.opacity),
                );
                vec![self.nearest(Vector::zeros())]
            }
            2 => {
                let (middle, direction) = self.line(camera);
                scene.add(Shape::Line(middle, direction), paint);
                let shares = [0.9, 0.1, 0.75, 0.25, 0.6, 0.4];
                self.chord(camera).map_or(vec![middle], |[from, to]| shares.map(|share| from.lerp(&to, share)).into())
            }
            _ => {
                let corners = self.corners(camera);
                if corners.len() < 3 {
                    scene.landmarks.push((camera.centre + (self.nearest(camera.centre) - camera.centre) * 4.0, ink));
                    return Vec::new();
                } else if paint.is_dashed {
                    clip::edges(&corners).for_each(|(from, to)| scene.segment(from, to, Paint { width: 1.2, ..paint }));
                } else {
                    scene.sheet(&corners, ink, 0.3 * paint.opacity);
                }
                corners
            }
        }
    }
}

/// The line's paint; dashes let one that lies on an earlier one show both colours.
pub fn paint(flats: &[Flat], index: usize, unknowns: usize, camera: Camera) -> Paint {
    let (flat, ink) = (&flats[index], Ink::Row(flats[index].row));
    match flats.len() {
        ..=MOST_DETAILED if unknowns == 2 && flats[..index].iter().any(|other| flat.lies_on(other, camera)) => {
            Paint::stroke(ink, 3.9).dashed()
        }
        ..=MOST_DETAILED => Paint::stroke(ink, 2.6),
        count if count <= 200 => Paint::stroke(ink, 1.1).faded(if flats.len() > 20 { 0.45 } else { 1.0 }),
        // One paint makes one SVG path.
        _ => Paint::stroke(Ink::Soft, 0.6).faded(0.35),
    }
}

pub fn draw_crossings(flats: &[Flat], scene: &mut Scene) {
    for (index, first) in flats.iter().enumerate() {
        for (point, direction) in flats[index + 1..].iter().filter_map(|second| first.crossing(second)) {
            scene.add(Shape::Line(point, direction), Paint::stroke(Ink::Text, 1.3).faded(0.75));
        }
    }
}

/// What an equation in this many unknowns is drawn as.
pub fn noun(unknowns: usize) -> Option<&'static str> {
    ["point", "line", "plane"].get(unknowns - 1).copied()
}

pub fn why_not_drawn(unknowns: usize) -> String {
    format!(
        "The row picture needs an axis for each unknown, and space has only three. This system has {}.",
        prose::count(unknowns, "unknown")
    )
}

pub fn space(dimensions: usize) -> Space {
    if dimensions == 3 { Space::Solid } else { Space::Plane }
}

/// A camera for points of any size, that gives everyday numbers room to be dragged about.
pub fn framing(points: &[Vector], margin: f64, least: f64) -> Camera {
    let size = points.iter().map(Vector::amax).fold(0.0, f64::max);
    Camera::around(points, margin, if size == 0.0 || size > 0.2 { least } else { least * size })
}

/// Frames `points`, the first of which is the answer if there is one, and the nearest part of each flat.
pub fn home(flats: &[Flat], mut points: Vec<Vector>, solved: &Solved) -> Camera {
    points.retain(|point| point.amax() < 1e150);
    let middle = points.first().copied().unwrap_or_default();
    points.extend(flats.iter().map(|flat| flat.nearest(middle)).chain([Vector::zeros()]));
    let camera = framing(&points, 1.7, 3.6);
    if solved.rank() + solved.null_space.len() != 3 {
        return camera;
    }
    // No plane should be seen edge on or flat on, and a prism nearly end on.
    let ideal = if solved.rank() == 2 && solved.outcome.is_err() { 0.2 } else { 0.36 };
    let normals = || flats.iter().take(MOST_DETAILED).map(|flat| flat.normal);
    camera.clearest(|sight| normals().map(|normal| (normal.dot(&sight).abs() - ideal).powi(2)).sum())
}

/// `is_named` says whether a single solution gets its coordinates.
pub fn draw_solutions(solved: &Solved, is_named: bool, camera: Camera, scene: &mut Scene) {
    let Some(point) = solved.point() else { return };
    let (at, half) = (as_vector(point), camera.half.x);
    let anchors =
        match (point.len(), &solved.null_space.iter().map(|direction| as_vector(direction)).collect::<Vec<_>>()[..]) {
            (_, []) => return mark_point(point, is_named.then(|| coordinates(point)), camera, scene),
            (3, &[direction]) => {
                scene.add(Shape::Line(at, direction), Paint::stroke(Ink::Text, 4.0));
                clip::line(at, direction, clip::WHOLE_LINE, camera.centre, Vector::repeat(half))
                    .map_or(Vec::new(), Vec::from)
            }
            (3, [first, second]) => {
                let corners = clip::plane(at, first.cross(second).normalize(), camera.centre, half);
                clip::edges(&corners).for_each(|(from, to)| scene.segment(from, to, Paint::stroke(Ink::Text, 3.0)));
                corners
            }
            _ => Vec::new(),
        };
    scene.label(anchors, &Formula::text("all solutions"), Ink::Text);
}

/// Exact while that is short enough for a label.
pub fn coordinates(point: &[Exact]) -> Formula {
    let exact = point
        .iter()
        .all(exact::is_short)
        .then(|| if let [only] = point { typeset::exact(only) } else { typeset::tuple(point) });
    let rounded = || Formula::text(format!("≈ {}", number::tuple(&exact::floats(point), 3)));
    exact.filter(|exact| exact.plain().chars().count() <= 7 * point.len()).unwrap_or_else(rounded)
}

pub fn mark_point(point: &[Exact], label: Option<Formula>, camera: Camera, scene: &mut Scene) {
    let Some(at) = Some(as_vector(point)).filter(|at| at.amax() < 1e150) else { return };
    let guide = match point.len() {
        3 => vec![at, at.xy().push(camera.centre.z - camera.half.x)],
        _ => vec![Vector::x() * at.x, at, Vector::y() * at.y],
    };
    scene.add(Shape::Path(guide), Paint::stroke(Ink::Soft, 1.0).dashed());
    scene.spots.push(at);
    if let Some(label) = label {
        scene.label(vec![at], &label, Ink::Text);
        scene.labels.rotate_right(1);
    }
}

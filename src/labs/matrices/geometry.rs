//! A real matrix of up to three rows and columns, as something that moves space; and the figures that it moves.

use std::f64::consts::TAU;

use nalgebra::{Matrix3, Rotation3, UnitQuaternion};

use super::axes::Axis;
use super::model::Grip;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::complex::Matrix;
use crate::math::{exact, tidy};
use crate::notation::formula::Formula;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Scene, Shape};
use crate::scene::{Vector, clip};

pub const CAMERA: &str = "space";
/// The strokes of a letter F, which shows turns and mirrors: left, bottom, right and top.
const LETTER: [[f64; 4]; 3] = [[0.25, 0.15, 0.4, 0.85], [0.4, 0.7, 0.78, 0.85], [0.4, 0.43, 0.66, 0.57]];

/// A smaller matrix is padded with zeros, so that its two spaces share one picture.
#[derive(Clone, Copy)]
pub struct Geometry {
    pub size: [usize; 2],
    pub a: Matrix3<f64>,
}

/// `A = after · diag(stretches) · before`, where both are true rotations; so a mirror has a negative stretch.
pub struct Motion {
    before: Matrix3<f64>,
    pub stretches: Vector,
    after: Matrix3<f64>,
}

fn partly(rotation: Matrix3<f64>, share: f64) -> Matrix3<f64> {
    UnitQuaternion::from_rotation_matrix(&Rotation3::from_matrix_unchecked(rotation))
        .powf(share.clamp(0.0, 1.0))
        .to_rotation_matrix()
        .into_inner()
}

impl Motion {
    fn stretch(&self, share: f64) -> Matrix3<f64> {
        Matrix3::from_diagonal(&Vector::repeat(1.0).lerp(&self.stretches, share.clamp(0.0, 1.0)))
    }

    /// From I at 0 to A at 1, turning while it stretches, so that a rotation never passes through a collapse.
    pub fn at_once(&self, share: f64) -> Matrix3<f64> {
        partly(self.after * self.before, share) * self.before.transpose() * self.stretch(share) * self.before
    }

    /// From I at 0 to A at 3, one factor at a time.
    pub fn in_turn(&self, time: f64) -> Matrix3<f64> {
        partly(self.after, time - 2.0) * self.stretch(time - 1.0) * partly(self.before, time)
    }
}

impl Geometry {
    pub fn of(matrix: &Matrix) -> Option<Self> {
        let entry = |row: usize, column: usize| {
            matrix.rows.get(row).and_then(|own| own.get(column)).map_or(0.0, |own| exact::float(&own.re))
        };
        (matrix.size().into_iter().all(|side| side <= 3) && matrix.is_real())
            .then(|| Self { size: matrix.size(), a: Matrix3::from_fn(entry) })
    }

    pub fn dimensions(&self) -> usize {
        self.size[0].max(self.size[1]).max(2)
    }

    pub fn column(&self, index: usize) -> Vector {
        self.a.column(index).into()
    }

    pub fn motion(&self, axes: &[Axis]) -> Motion {
        let right: [Vector; 3] =
            std::array::from_fn(|place| axes.get(place).map_or(Vector::ith(place, 1.0), |axis| axis.direction));

        let (count, largest) =
            (self.dimensions(), axes.iter().map(|axis| axis.value).fold(f64::MIN_POSITIVE, f64::max));
        let mut stretches =
            Vector::from_fn(|place, _| axes.get(place).map_or(f64::from(u8::from(place >= count)), |axis| axis.value));
        let mut left: [Option<Vector>; 3] = std::array::from_fn(|place| {
            if place >= count {
                Some(right[place])
            } else {
                (stretches[place] > 1e-9 * largest).then(|| (self.a * right[place] / stretches[place]).normalize())
            }
        });
        for place in 0..count {
            let clear = |candidate: Vector| {
                left.iter().flatten().fold(candidate, |own, known| own - known * known.dot(&own)).try_normalize(0.3)
            };
            left[place] = left[place]
                .or_else(|| [right[place], Vector::x(), Vector::y(), Vector::z()].into_iter().find_map(clear));
        }
        let mut left = left.map(Option::unwrap_or_default);
        if Matrix3::from_columns(&left).determinant() < 0.0 {
            let cost = |place: usize| stretches[place] / largest + 1e-9 * left[place].dot(&right[place]);
            let flipped = (0..count).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).unwrap_or(0);
            (left[flipped], stretches[flipped]) = (-left[flipped], -stretches[flipped]);
        }
        Motion { before: Matrix3::from_columns(&right).transpose(), stretches, after: Matrix3::from_columns(&left) }
    }

    /// The corners of the unit square or cube of its inputs, by the bits of their index.
    pub fn corners(&self, map: &Matrix3<f64>) -> Vec<Vector> {
        (0..1 << self.size[1]).map(|bits: usize| map * Vector::from_fn(|axis, _| ((bits >> axis) & 1) as f64)).collect()
    }

    /// That square or cube, with the letter on its floor.
    pub fn figure(&self, map: &Matrix3<f64>, ink: Ink, scene: &mut Scene) {
        let (corners, faces) =
            (self.corners(map), [[0, 1, 3, 2], [4, 5, 7, 6], [0, 1, 5, 4], [2, 3, 7, 6], [0, 2, 6, 4], [1, 3, 7, 5]]);
        for face in faces.into_iter().filter(|face| face.iter().all(|corner| *corner < corners.len())) {
            scene.sheet(&face.map(|corner| corners[corner]), ink, if self.size[1] == 3 { 0.1 } else { 0.2 });
        }
        for [left, bottom, right, top] in LETTER.into_iter().filter(|_| self.size[1] > 1) {
            let stroke =
                [[left, bottom], [right, bottom], [right, top], [left, top]].map(|[x, y]| map * Vector::new(x, y, 0.0));
            scene.add(Shape::Face(stroke.into()), Paint::fill(ink).faded(0.75));
        }
    }

    /// The unit circle of its inputs, or rings round the unit sphere.
    pub fn ball(&self, map: &Matrix3<f64>, paint: Paint, scene: &mut Scene) {
        let rings: &[(usize, f64)] =
            if self.size[1] == 3 { &[(2, 0.0), (0, 0.0), (1, 0.0), (2, 0.6), (2, -0.6)] } else { &[(2, 0.0)] };
        let steps = if self.dimensions() == 3 { 28 } else { 72 };
        for &(axis, height) in rings {
            let point = |step: u32| {
                let (sine, cosine) = (TAU * f64::from(step) / f64::from(steps)).sin_cos();
                let across = Vector::ith((axis + 1) % 3, cosine)
                    + Vector::ith((axis + 2) % 3, if self.size[1] > 1 { sine } else { 0.0 });
                map * (across * (1.0 - height * height).sqrt() + Vector::ith(axis, height))
            };
            scene.path((0..=steps).map(point), paint);
        }
    }

    /// Where `map` has each column so far; they can be dragged.
    pub fn columns(&self, map: &Matrix3<f64>, sketch: &mut Sketch<Grip>) {
        for index in 0..self.size[1] {
            let (tip, ink): (Vector, _) = (map.column(index).into(), Ink::Column(index));
            sketch.scene.arrow(Vector::zeros(), tip, ink, 2.8);
            sketch.scene.label(vec![tip], &Formula::Name(format!("a{}", index + 1)), ink);
            sketch.handle(
                format!("Column {}", index + 1),
                ink,
                Hold::Knob(tip),
                constraint(self.size[0]),
                Grip::Column(index),
            );
        }
    }

    pub fn sketch(&self) -> Sketch<Grip> {
        Sketch::new(["x", "y", "z"][..self.dimensions()].iter().map(|&name| name.to_owned()).collect())
    }

    pub fn finish(&self, sketch: Sketch<Grip>, words: [&str; 2], camera: Camera) -> Gripped<Grip> {
        sketch.finish(words, if self.dimensions() == 3 { Space::Solid } else { Space::Plane }, CAMERA, camera)
    }
}

/// For a vector with this many entries.
pub fn constraint(entries: usize) -> Constraint {
    if entries == 1 { Constraint::Along(Vector::x()) } else { Constraint::Free }
}

/// About the origin.
pub fn framing(points: impl IntoIterator<Item = Vector>) -> Camera {
    let half = tidy::significant(1.3 * points.into_iter().map(|point| point.amax()).fold(1.4, f64::max), 2);
    Camera::new(Vector::zeros(), half, half)
}

/// About the origin and the points; in space, closely, and from a side that shows neither them nor the `lines` end on.
pub fn around(points: &[Vector], lines: &[Vector]) -> Camera {
    if points.iter().all(|point| point.z == 0.0) {
        return framing(points.iter().copied());
    }
    let end_on = |sight: Vector| {
        points
            .iter()
            .chain(lines.iter().cycle().take(3 * lines.len()))
            .filter_map(|point| point.try_normalize(0.0))
            .map(|way| way.dot(&sight).powi(4))
            .sum()
    };
    Camera::around(&[points, &[Vector::zeros()]].concat(), 1.25, 1.2).clearest(end_on)
}

/// The line or plane through the origin along these directions.
pub fn span(directions: &[Vector], ink: Ink, camera: Camera, scene: &mut Scene) {
    let units: Vec<Vector> = directions
        .iter()
        .filter_map(|own| (own / own.amax()).try_normalize(0.0))
        .filter(|own| own.sum().is_finite())
        .collect();
    match units[..] {
        [line] => scene.add(Shape::Line(Vector::zeros(), line), Paint::stroke(ink, 1.8).faded(0.8)),
        [one, other] if let Some(normal) = one.cross(&other).try_normalize(1e-12) => {
            scene.sheet(&clip::plane(Vector::zeros(), normal, camera.centre, camera.half.x), ink, 0.13)
        }
        _ => {}
    }
}

/// Places for the name of a line through the origin.
pub fn along(direction: Vector, camera: Camera) -> Vec<Vector> {
    let ends =
        clip::line(Vector::zeros(), direction, clip::WHOLE_LINE, camera.centre, camera.cube()).unwrap_or_default();
    [0.9, 0.1, 0.8, 0.2].map(|share| ends[0].lerp(&ends[1], share)).into()
}

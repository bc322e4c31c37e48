//! A map of the plane bends a grid, and its Jacobian keeps the grid straight. For one function, the map is its gradient.

use nalgebra::Matrix2;

use super::graph::POLYNOMIAL;
use super::model::{Grip, Taylor};
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::math::field::{self, Point};
use crate::math::tidy;
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Scene, Shape};
use crate::scene::verdict::Verdict;

const BEFORE: &str = "before";
const AFTER: &str = "after";
/// The grid has this many squares each way from the point.
const SQUARES: i32 = 3;
const SAMPLES_A_SQUARE: i32 = 8;

type Map<'a> = &'a dyn Fn(&[Point]) -> Vec<Point>;

fn images(model: &Taylor, points: &[Point]) -> Vec<Point> {
    let mut images = Vec::new();
    match &model.study.parts[..] {
        [first, second] => images.extend(
            first.field.values(points).into_iter().zip(second.field.values(points)).map(|(u, v)| Point::new(u, v)),
        ),
        parts => parts[0].field.derivatives(points.len(), |place| points[place], &mut |[_, x, y, ..]| {
            images.extend(x.iter().zip(y).map(|(u, v)| Point::new(*u, *v)))
        }),
    }
    images
}

pub fn matrix(model: &Taylor) -> Matrix2<f64> {
    match &model.expansions[..] {
        [first, second] => {
            Matrix2::from_rows(&[first.series.gradient().transpose(), second.series.gradient().transpose()])
        }
        _ => model.series().hessian(),
    }
}

/// Zero where it is lost in the rounding of its two products.
pub fn determinant(model: &Taylor) -> f64 {
    let matrix = matrix(model);
    Some(matrix.determinant()).filter(|own| own.abs() > 1e-13 * (matrix.m11 * matrix.m22).abs()).unwrap_or(0.0)
}

fn side(model: &Taylor) -> f64 {
    model.square * model.range()
}

pub fn cameras(model: &Taylor) -> Vec<(&'static str, Camera)> {
    let (reach, image) = (f64::from(SQUARES) * side(model), images(model, &[model.at])[0]);
    let around = images(model, &field::lattice(model.at, Point::repeat(reach), 8, 8));
    let mut distances: Vec<f64> =
        around.iter().map(|point| (point - image).amax()).filter(|distance| *distance < 1e100).collect();
    distances.sort_unstable_by(f64::total_cmp);
    let half = distances
        .get(distances.len() * 9 / 10)
        .filter(|half| **half > 0.0)
        .map_or(1.0, |half| tidy::significant(1.25 * half, 2));
    let middle = image.map(|own| if own.is_finite() { tidy::near(own, half / 10.0) } else { 0.0 });
    // A small square is looked at closely.
    let before = (1.6 * reach).min(1.3 * model.range().max(reach));
    vec![
        (BEFORE, Camera::new(model.at.map(|own| tidy::near(own, before / 6.0)).push(0.0), before, before)),
        (AFTER, Camera::new(middle.push(0.0), half, half)),
    ]
}

/// The grid about the point, with its first square filled, as `map` carries it.
fn grid(model: &Taylor, map: Map, camera: Camera, scene: &mut Scene) {
    let place = |[along, across]: [i32; 2], axis: usize| {
        model.at
            + (Point::ith(axis, f64::from(along) / f64::from(SAMPLES_A_SQUARE)) + Point::ith(1 - axis, across.into()))
                * side(model)
    };
    let carried = |points: Vec<Point>| map(&points).into_iter().map(|point| point.push(0.0)).collect::<Vec<Vector>>();
    let is_joined = |a: &Vector, b: &Vector| (a - b).norm() < 2.0 * camera.half.max();
    for (axis, across) in (0..2).flat_map(|axis| (-SQUARES..=SQUARES).map(move |across| (axis, across))) {
        let thread = carried(
            (-SQUARES * SAMPLES_A_SQUARE..=SQUARES * SAMPLES_A_SQUARE)
                .map(|along| place([along, across], axis))
                .collect(),
        );
        let paint = if across == 0 {
            Paint::stroke(Ink::Column(axis), 2.2)
        } else {
            Paint::stroke(Ink::Column(axis), 1.1).faded(0.65)
        };
        thread
            .chunk_by(is_joined)
            .filter(|piece| piece.len() > 1)
            .for_each(|piece| scene.add(Shape::Path(piece.to_vec()), paint));
    }
    let edges =
        [(0, 0, false), (1, 1, false), (0, 1, true), (1, 0, true)].into_iter().flat_map(|(axis, across, is_back)| {
            (0..SAMPLES_A_SQUARE)
                .map(move |along| place([if is_back { SAMPLES_A_SQUARE - along } else { along }, across], axis))
        });
    let outline = carried(edges.collect());
    if outline.windows(2).all(|pair| is_joined(&pair[0], &pair[1])) {
        scene.add(Shape::Face(outline), Paint::fill(POLYNOMIAL).faded(0.4));
    }
}

pub fn panels(model: &Taylor, cameras: &Cameras) -> Vec<Gripped<Grip>> {
    let (before, after, image) =
        (lab::camera(cameras, BEFORE), lab::camera(cameras, AFTER), images(model, &[model.at])[0]);
    let linear = |points: &[Point]| points.iter().map(|point| image + matrix(model) * (point - model.at)).collect();
    let mut source = Sketch::new(model.study.source.variables.clone());
    source.given(|source| {
        grid(model, &<[Point]>::to_vec, before, &mut source.scene);
        source.handle("Point", POLYNOMIAL, Hold::Knob(model.at.push(0.0)), Constraint::Free, Grip::Centre);
    });
    source.meaning = format!("A square grid about {}.", model.printed(model.at));
    let target = |map: Map, words: [&str; 2]| {
        let mut sketch = Sketch::new(Vec::new());
        sketch.scene.backdrop.numbers_at_edges = true;
        grid(model, map, after, &mut sketch.scene);
        sketch.scene.spots.push(image.push(0.0));
        sketch.finish(words, Space::Plane, AFTER, after)
    };
    let area = format!("area × {}", number::rounded(determinant(model), 3));
    let [bent, straight] =
        if model.study.is_map() { ["The map", "Its Jacobian"] } else { ["The gradient", "The Hessian"] };
    source.scene.backdrop.numbers_at_edges = true;
    vec![
        source.finish(["Before", "drag the point"], Space::Plane, BEFORE, before),
        target(&|points| images(model, points), [bent, "bends the grid"]),
        target(&linear, [straight, &area]),
    ]
}

pub fn verdict(model: &Taylor) -> Verdict {
    let (place, determinant) = (model.printed(model.at), determinant(model));
    let (subject, size) =
        (if model.study.is_map() { "the map" } else { "the gradient" }, number::rounded(determinant.abs(), 3));
    let headline = match determinant {
        0.0 => format!("At {place}, {subject} squashes area to nothing."),
        ..0.0 => format!("Near {place}, {subject} flips the plane and multiplies area by {size}."),
        _ => format!("Near {place}, {subject} multiplies area by {size}."),
    };
    let detail = match (model.study.is_map(), determinant == 0.0) {
        (true, true) => "The Jacobian’s determinant is 0: it flattens the square, and has no inverse.",
        (true, false) => {
            "That is the size of the Jacobian’s determinant. The smaller the squares, the closer the two grids agree."
        }
        (false, _) => "The gradient is itself a map of the plane, and its Jacobian is the Hessian.",
    };
    Verdict {
        headline,
        detail: detail.to_owned(),
        why: vec![
            "Near a point a, a smooth map is nearly linear: F(a + h) ≈ F(a) + Jh. Each column of the Jacobian J is where a small step along one axis goes, per unit of its length.".to_owned(),
            "So a small square becomes the parallelogram on those two columns, whose signed area is the determinant of J times the square’s.".to_owned(),
        ],
        ..Verdict::default()
    }
}

//! The graph of a function of one variable.

use crate::math::field::{self, Point};
use crate::scene::camera::Camera;
use crate::scene::paint::Paint;
use crate::scene::shape::{Scene, Shape};
use crate::scene::{Vector, relief};

const SAMPLES: usize = 400;

pub type Values<'a> = &'a dyn Fn(&[Point]) -> Vec<f64>;

pub fn sample(values_at: Values, centre: f64, half: f64) -> Vec<Vector> {
    let mut points = field::lattice(Point::new(centre, 0.0), Point::new(half, 0.0), SAMPLES, 1);
    points.truncate(SAMPLES + 1);
    points.iter().zip(values_at(&points)).map(|(point, value)| Vector::new(point.x, value, 0.0)).collect()
}

/// The lowest and highest values worth showing.
pub fn span(values_at: Values, centre: f64, half: f64) -> [f64; 2] {
    let [low, _, high] =
        relief::spread(&sample(values_at, centre, half).iter().map(|point| point.y).collect::<Vec<_>>());
    [low, high]
}

/// Across the camera's view, with gaps at poles and where there is no value.
pub fn draw(scene: &mut Scene, values_at: Values, camera: Camera, paint: Paint) {
    let (middle, half) = (camera.centre.y, camera.half.y);
    let mut curve = sample(values_at, camera.centre.x, camera.half.x);
    curve.iter_mut().for_each(|point| point.y = point.y.clamp(middle - 1e4 * half, middle + 1e4 * half));
    // A leap of more than the picture's height, across its middle, is a pole.
    let is_joined = |a: &Vector, b: &Vector| (a.y - b.y).abs() < 2.0 * half || (a.y - middle) * (b.y - middle) > 0.0;
    for piece in curve.chunk_by(is_joined).filter(|piece| piece.len() > 1) {
        scene.add(Shape::Path(piece.to_vec()), paint);
    }
}

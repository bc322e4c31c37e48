//! “Wobble b”: a small ball of right-hand sides, and the ellipse of solutions that it gives.

use std::f64::consts::TAU;

use super::frame::Frame;
use super::model::Systems;
use crate::labs::linear::flats::{Flat, as_vector};
use crate::math::{exact, tidy};
use crate::notation::formula::Formula;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::playhead::Playhead;
use crate::scene::shape::{Scene, Shape};
use crate::scene::{self, Vector};

pub const RADII: [f64; 2] = [1e-100, 1e100];
const CORNERS: usize = 48;
const TURNS: f64 = 2.0;

#[derive(Clone, Copy)]
pub struct Wobble {
    /// How far b may move.
    pub radius: f64,
    /// From 0 to 1, while one b is seen going round.
    pub playhead: Playhead,
}

/// A few hundredths of the length of b.
pub fn usual_radius(model: &Systems) -> f64 {
    let length = exact::floats(&model.system().b).into_iter().fold(0.0, f64::hypot);
    tidy::significant(if length > 0.0 { 0.04 * length } else { 0.1 }, 1).clamp(RADII[0], RADII[1])
}

/// The half axes of the region that the solution sweeps, the longest first.
pub fn half_axes(model: &Systems) -> Vec<Vector> {
    let (Some(wobble), Some(condition)) = (model.wobble, &model.analysis.condition) else { return Vec::new() };
    let axes = condition.axes.iter().filter(|axis| axis.len() <= 3).map(|axis| scene::vector(axis) * wobble.radius);
    axes.filter(|axis| axis.amax() < 1e150).collect()
}

/// How far the solution is from its place just now, while b is going round.
fn offset(model: &Systems, axes: &[Vector]) -> Option<Vector> {
    let playhead = model.wobble?.playhead;
    let (sine, cosine) = (TURNS * TAU * playhead.at(1.0)).sin_cos();
    playhead.is_playing().then(|| axes.iter().zip([cosine, sine]).map(|(axis, share)| axis * share).sum())
}

/// An interval, an ellipse, or the outline of an ellipsoid as seen from the camera.
fn draw_region(centre: Vector, axes: &[Vector], camera: Camera, scene: &mut Scene) {
    let [first, second] = match *axes {
        [only] => return scene.segment(centre - only, centre + only, Paint::stroke(Ink::Target, 9.0).faded(0.35)),
        [first, second] => [first, second],
        [first, second, third] => {
            // The outline is the image of the great circle whose normal is the preimage of the line of sight.
            let stretch = |unit: Vector| first * unit.x + second * unit.y + third * unit.z;
            let towards = Vector::from_fn(|axis, _| axes[axis].dot(&camera.sight()) / axes[axis].norm_squared());
            let Some(normal) = towards.try_normalize(0.0).filter(|normal| normal.sum().is_finite()) else { return };
            let across = normal.cross(&Vector::ith(normal.iamin(), 1.0)).normalize();
            [stretch(across), stretch(normal.cross(&across))]
        }
        _ => return,
    };
    let angles = (0..=CORNERS).map(|corner| TAU * corner as f64 / CORNERS as f64);
    let ring: Vec<Vector> = angles.map(|angle| centre + first * angle.cos() + second * angle.sin()).collect();
    scene.add(Shape::Face(ring[1..].to_vec()), Paint::fill(Ink::Target).faded(0.35));
    scene.add(Shape::Path(ring), Paint::stroke(Ink::Target, 1.5));
}

pub fn around_solution(model: &Systems, flats: &[Flat], camera: Camera, scene: &mut Scene) {
    let (axes, centre) = (half_axes(model), as_vector(model.best_point()));
    let Some(&longest) = axes.first().filter(|_| centre.amax() < 1e150) else { return };
    draw_region(centre, &axes, camera, scene);
    let words = format!("moves up to {}", number::rounded(longest.norm(), 2));
    scene.label(
        [1.0, -1.0, 0.5, -0.5].map(|share| centre + longest * share).into(),
        &Formula::text(words),
        Ink::Target,
    );
    scene.labels.rotate_right(1);
    let Some(offset) = offset(model, &axes) else { return };
    for flat in flats.iter().filter(|_| axes.len() == 2 && flats.len() == 2) {
        let moved = Flat { distance: flat.distance + flat.normal.dot(&offset), ..*flat };
        moved.draw(2, Paint::stroke(Ink::Row(flat.row), 1.3).dashed(), camera, scene);
    }
    scene.dot(centre + offset, 5.0, Paint::fill(Ink::Target));
}

pub fn around_target(model: &Systems, frame: &Frame, camera: Camera, scene: &mut Scene) {
    let Some(wobble) = model.wobble.filter(|_| model.analysis.condition.is_some()) else { return };
    let ball: Vec<Vector> = (0..frame.dimensions).map(|axis| Vector::ith(axis, wobble.radius)).collect();
    draw_region(frame.target, &ball, camera, scene);
    if let Some(offset) = offset(model, &half_axes(model)) {
        let moved = frame.columns.iter().zip(&offset).map(|(column, share)| column * *share).sum::<Vector>();
        scene.dot(frame.target + moved, 3.5, Paint::fill(Ink::Target));
    }
}

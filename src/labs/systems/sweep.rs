//! “Sweep every b”: target after target, each leaving a dot where the columns get to and a cross where they fall short.

use super::columns::{draw_chain, span_name};
use super::frame::Frame;
use super::model::Systems;
use crate::math::exact::{self, Exact};
use crate::math::least_squares::Fit;
use crate::math::system::System;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Scene, Shape};

/// A lattice from −1 to 1 along each axis, in an order that always steps to a neighbour.
fn lattice(dimensions: usize) -> Vec<Vector> {
    let side: usize = if dimensions == 3 { 6 } else { 15 };
    let coordinate = |index: usize, axis: usize| {
        let lap = index / side.pow(axis as u32);
        let place = if (lap / side).is_multiple_of(2) { lap % side } else { side - 1 - lap % side };
        if axis < dimensions { 2.0 * place as f64 / (side - 1) as f64 - 1.0 } else { 0.0 }
    };
    (0..side.pow(dimensions as u32)).map(|index| Vector::from_fn(|axis, _| coordinate(index, axis))).collect()
}

/// Returns the hint.
pub fn draw(model: &Systems, frame: &Frame, progress: f64, camera: Camera, scene: &mut Scene) -> String {
    let (dimensions, count) = (frame.dimensions, frame.columns.len());
    // Least squares is linear in b, so its answers for the unit vectors give all the others.
    let towards = |axis: usize| {
        let b = (0..dimensions).map(|row| Exact::from(u8::from(row == axis))).collect();
        exact::floats(&Fit::new(&System { b, ..model.system().clone() }, model.solved()).point)
    };
    let by_axis: Vec<Vec<f64>> = (0..dimensions).map(towards).collect();
    let reach = |target: Vector| {
        let weight = |column: usize| by_axis.iter().zip(&target).map(|(weights, along)| weights[column] * along).sum();
        frame.chain(&(0..count).map(weight).collect::<Vec<f64>>())
    };
    let centre = Vector::from_fn(|axis, _| if axis < dimensions { camera.centre[axis] } else { 0.0 });
    let mut tried: Vec<Vector> =
        lattice(dimensions).into_iter().map(|point| centre + point * camera.half.x * 0.9).collect();
    let now = progress * (tried.len() - 1) as f64;
    let target = tried[now as usize].lerp(&tried[now.ceil() as usize], now.fract());
    tried.truncate(now as usize + 1);
    let fills = model.solved().rank() == dimensions;
    let ends = tried.iter().map(|&target| if fills { target } else { reach(target)[count] });
    let reached = ends.filter(|end| dimensions < 3 || (end - centre).amax() <= camera.half.x).collect();
    if !fills {
        scene.add(Shape::Dots(tried, Marker::Cross, 2.2), Paint::stroke(Ink::Soft, 1.0).faded(0.45));
    }
    scene.add(Shape::Dots(reached, Marker::Circle, 2.8), Paint::fill(Ink::Target).faded(0.5));
    if progress < 1.0 {
        draw_chain(frame, &reach(target), camera, scene);
        scene.spots.push(target);
    }
    format!("the columns reach {}", span_name(model))
}

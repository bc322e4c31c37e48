//! The Bloch sphere.

use std::f64::consts::TAU;

use super::experiment::Grip;
use crate::labs::lab::Sketch;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};

pub const CAMERA: &str = "sphere";

pub fn home() -> Camera {
    Camera::new(Vector::zeros(), 0.82, 0.82).turned(25.0, 18.0)
}

/// With names for the top and the bottom, and for as many of +x, −x, +y and −y as are given.
pub fn sketch(names: &[&str], camera: Camera) -> Sketch<Grip> {
    let (mut sketch, sight) = (Sketch::new(Vec::new()), camera.sight());
    let right = Vector::z().cross(&sight).normalize();
    for (one, other, ink) in [
        (right, sight.cross(&right), Ink::Soft),
        (Vector::x(), Vector::y(), Ink::Axis),
        (Vector::y(), Vector::z(), Ink::Axis),
    ] {
        sketch.scene.path(
            (0..=48)
                .map(|step| (TAU * f64::from(step) / 48.0).sin_cos())
                .map(|(sine, cosine)| one * cosine + other * sine),
            Paint::stroke(ink, 1.0),
        );
    }
    let poles = [2, 0, 1].into_iter().flat_map(|axis| [1.0, -1.0].map(|side| Vector::ith(axis, side)));
    for (place, pole) in poles.enumerate() {
        sketch.scene.segment(Vector::zeros(), pole, Paint::stroke(Ink::Axis, 1.0).dashed());
        names.get(place).into_iter().for_each(|name| sketch.scene.tag(pole * 1.08, name, Ink::Soft));
    }
    sketch.scene.backdrop.is_blank = true;
    sketch
}

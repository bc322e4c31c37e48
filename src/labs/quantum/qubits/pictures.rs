//! The state on the Bloch sphere and as arrows in the complex plane, and its measurements.

use std::f64::consts::TAU;

use super::{Qubits, working};
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::labs::quantum::experiment::{Grip, shown};
use crate::labs::quantum::sphere;
use crate::math::complex::Float;
use crate::math::quantum::qubits;
use crate::notation::{ket, number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;

const PLANE: &str = "amplitudes";
const STATES: [Ink; 2] = [Ink::Target, Ink::Series(5)];

pub fn cameras() -> Vec<(&'static str, Camera)> {
    vec![(sphere::CAMERA, sphere::home()), (PLANE, Camera::new(Vector::y() * 0.1, 1.25, 1.35))]
}

fn bloch(own: &Qubits, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, is_pair) = (sphere::sketch(&["|0⟩", "|1⟩", "|+⟩", "|−⟩"], camera), own.state.len() == 4);
    for space in
        own.observable.iter().flat_map(|(_, spaces)| spaces).filter(|space| !is_pair && space.multiplicity == 1)
    {
        let pole = qubits::bloch(&space.vectors[0], 0);
        sketch.scene.segment(Vector::zeros(), pole, Paint::stroke(Ink::Series(0), 2.0));
        sketch.scene.tag(pole, &number::rounded(space.value.re, 3), Ink::Series(0));
    }
    for (qubit, ink) in STATES.into_iter().enumerate().take(1 + usize::from(is_pair)) {
        let tip = qubits::bloch(&own.state, qubit);
        sketch.scene.arrow(Vector::zeros(), tip, ink, 3.0);
        if is_pair {
            sketch.scene.dot(tip, 4.0, Paint::fill(ink));
            sketch.scene.tag(tip, &format!("qubit {}", qubit + 1), ink);
        } else {
            sketch.handle("State", ink, Hold::Knob(tip), Constraint::Around(Vector::zeros()), Grip::Bloch);
        }
    }
    sketch.finish(
        ["Bloch sphere", if is_pair { "each alone" } else { "drag it" }],
        Space::Solid,
        sphere::CAMERA,
        camera,
    )
}

fn amplitudes(own: &Qubits, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, place) = (Sketch::new(vec!["real ".to_owned(), "imaginary ".to_owned()]), |value: Float| {
        Vector::new(value.re, value.im, 0.0)
    });
    sketch
        .scene
        .path((0..=64).map(|step| place(Float::cis(TAU * f64::from(step) / 64.0))), Paint::stroke(Ink::Axis, 1.0));
    for (index, &amplitude) in own.state.iter().enumerate() {
        let (name, ink) = (format!("|{}⟩", ket::name(index, own.state.len())), Ink::Column(index));
        sketch.scene.arrow(Vector::zeros(), place(amplitude), ink, 2.6);
        sketch.scene.tag(place(amplitude), &name, ink);
        sketch.handle(
            format!("Amplitude of {name}"),
            ink,
            Hold::Knob(place(amplitude)),
            Constraint::Free,
            Grip::Amplitude(index),
        );
    }
    let amplitude = |(index, value): (usize, &Float)| {
        format!(
            "|{}⟩ has size {} and phase {}°",
            ket::name(index, own.state.len()),
            shown(value.norm()),
            shown(value.arg().to_degrees())
        )
    };
    sketch.meaning = prose::list(own.state.iter().enumerate().map(amplitude)) + ".";
    sketch.finish(["Amplitudes", "drag one"], Space::Plane, PLANE, camera)
}

fn outcomes(own: &Qubits, shots: usize) -> Panel {
    let (outcomes, mut series) = (own.outcomes(), Vec::new());
    for (place, (outcome, count)) in outcomes.iter().zip(own.counts(shots)).enumerate() {
        let (x, ink) = (place as f64, if own.observable.is_some() { Ink::Series(0) } else { Ink::Column(place) });
        series
            .push((Series::Bar { x, heights: [0.0, count as f64 / shots.max(1) as f64], caption: String::new() }, ink));
        series.push((Series::Line(vec![[x - 0.42, outcome.probability], [x + 0.42, outcome.probability]]), Ink::Text));
    }
    let x = Axis {
        range: [-0.6, outcomes.len() as f64 - 0.4],
        ticks: outcomes.iter().enumerate().map(|(place, own)| (place as f64, own.name.clone())).collect(),
    };
    Panel::chart(
        "Outcomes",
        "lines predict",
        Chart { x, y: Axis::linear([0.0, 1.0], 4.0, 0.0, number::percent), series },
    )
}

pub fn panels(own: &Qubits, cameras: &Cameras, shots: usize) -> Vec<Gripped<Grip>> {
    let sphere = matches!(own.state.len(), 2 | 4).then(|| bloch(own, lab::camera(cameras, sphere::CAMERA)));
    let still = [outcomes(own, shots), Panel::sheet("Working", working::sheet(own))].map(|panel| (panel, Vec::new()));
    sphere.into_iter().chain([amplitudes(own, lab::camera(cameras, PLANE))]).chain(still).collect()
}

//! The picture of the flat cloud.

use super::cloud::{self, Cloud};
use super::model::Grip;
use crate::labs::lab::{Gripped, Sketch};
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape};

pub const CAMERA: &str = "cloud";
pub const KEPT: Ink = Ink::Series(3);
pub const LOST: Ink = Ink::Series(1);
pub const TRIAL: Ink = Ink::Series(4);
pub const COMPONENTS: [Ink; 3] = [Ink::Series(0), Ink::Series(2), Ink::Series(7)];

pub fn home(cloud: &Cloud) -> Camera {
    Camera::around(&cloud.points, 1.3, if cloud.components.total_variance() > 0.0 { 0.0 } else { 4.0 })
}

pub fn panel(cloud: &Cloud, camera: Camera) -> Gripped<Grip> {
    let mut sketch = Sketch::new(vec!["x".to_owned(), "y".to_owned()]);
    let (mean, scales, trial) = (cloud.mean(), cloud.scales(), cloud::direction(cloud.trial));
    let along_trial = trial.component_mul(&scales);
    let shadows: Vec<Vector> = cloud
        .points
        .iter()
        .map(|point| mean + along_trial * (point - mean).component_div(&scales).dot(&trial))
        .collect();
    sketch.scene.add(
        Shape::Line(mean, cloud.axes[0].component_mul(&scales)),
        Paint::stroke(COMPONENTS[0], 1.0).dashed().faded(0.6),
    );
    sketch.scene.add(Shape::Line(mean, along_trial), Paint::stroke(TRIAL, 2.0));
    for (point, shadow) in cloud.points.iter().zip(&shadows) {
        sketch.scene.segment(*point, *shadow, Paint::stroke(LOST, 1.3).faded(0.6));
    }
    sketch.scene.add(Shape::Dots(shadows, Marker::Diamond, 4.0), Paint::fill(KEPT).outlined(Ink::Card, 1.0));
    // Each arrow is two standard deviations long.
    for (component, axis) in
        cloud.axes.iter().enumerate().filter(|(component, _)| cloud.variance(*component) > 1e-14 * cloud.variance(0))
    {
        let tip = mean + axis.component_mul(&scales) * 2.0 * cloud.variance(component).sqrt();
        sketch.scene.add(Shape::Arrow(mean, tip), Paint::stroke(COMPONENTS[component], 3.0));
        sketch.scene.label(
            vec![tip, mean.lerp(&tip, 0.7)],
            &Formula::text(format!("PC{}", component + 1)),
            COMPONENTS[component],
        );
    }
    if let Some(&chosen) = cloud.chosen.and_then(|index| cloud.points.get(index)) {
        sketch.scene.dot(chosen, 13.0, Paint::fill(Ink::Text).faded(0.14));
    }
    sketch
        .scene
        .add(Shape::Dots(cloud.points.clone(), Marker::Circle, 5.5), Paint::fill(Ink::Text).outlined(Ink::Card, 1.5));
    for (index, &point) in cloud.points.iter().enumerate() {
        sketch.handle(
            format!("Point {}", index + 1),
            Ink::Text,
            Hold::Point(point),
            Constraint::Free,
            Grip::Point(index),
        );
    }
    let knob = mean + along_trial.normalize() * 0.72 * camera.half.min();
    sketch.handle("Trial axis", TRIAL, Hold::Knob(knob), Constraint::Free, Grip::Trial);
    sketch.scene.label(vec![knob], &Formula::text("trial axis"), TRIAL);
    let (panel, grips) =
        sketch.finish(["Cloud", "drag a point, or tap a gap to add one"], Space::Plane, CAMERA, camera);
    let (count, angle) = (prose::count(cloud.points.len(), "point"), number::rounded(cloud.best_angle(), 3));
    (panel.described(format!("{count}, whose first principal axis lies at {angle} degrees")), grips)
}

/// The angle that a drag of the trial axis asks for. Both principal axes attract it.
pub fn trial_angle(cloud: &Cloud, drag: &Drag) -> f64 {
    let arm = drag.to - cloud.mean();
    let scaled = arm.component_div(&cloud.scales());
    let (wanted, reach) = (scaled.y.atan2(scaled.x).to_degrees(), (drag.reach() / arm.norm()).to_degrees().min(8.0));
    let principal = cloud.best_angle() + 90.0 * ((wanted - cloud.best_angle()) / 90.0).round();
    let (angle, parts) = match (drag.snaps, (principal - wanted).abs() <= reach) {
        (true, true) => (principal, 1e4),
        (true, false) => (wanted, 1.0),
        (false, _) => (wanted, 10.0),
    };
    (angle * parts).round().rem_euclid(360.0 * parts) / parts
}

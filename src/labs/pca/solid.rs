//! A cloud in space that turns until its best plane is level, then flattens onto it.

use nalgebra::{Matrix3, Rotation3, UnitQuaternion};

use super::cloud;
use super::cloud::axes::{COMPONENTS, LOST};
use super::model::Grip;
use super::scatter::Scatter;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::pca::Components;
use crate::math::random::Draws;
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::scene::camera::{Camera, Space};
use crate::scene::cloud::Points;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape};
use crate::scene::{self, Vector};

pub const CAMERA: &str = "solid";
pub const FIRST_THICKNESS: f64 = 0.5;
pub const THICKNESSES: [f64; 2] = [0.0, 1.5];
/// A third each for turning level, flattening, and tipping up to face the viewer.
pub const TIMELINE: f64 = 100.0;
const POINTS: usize = 90;

pub struct Solid {
    /// The standard deviation across the pancake; along it they are 2 and 1.2.
    pub thickness: f64,
    pub points: Vec<Vector>,
    pub components: Components,
}

impl Solid {
    pub fn new(thickness: f64, standardise: bool) -> Self {
        let mut random = Draws::new(24, 3);
        let (tilt, spreads) = (Rotation3::from_euler_angles(0.75, -0.45, 1.9), Vector::new(2.0, 1.2, thickness));
        let mut point = || tilt * Vector::from_fn(|_, _| random.normal()).component_mul(&spreads);
        let hundredths = Step::at_least(0.009);
        let points: Vec<Vector> = (0..POINTS).map(|_| point().map(|coordinate| hundredths.round(coordinate))).collect();
        Self { thickness, components: cloud::fit(&points, 3, standardise), points }
    }

    pub fn scatter(&self) -> Scatter {
        Scatter::new(Points::new(&cloud::columns(&self.scores(), 3)).into(), Vector::repeat(1.0), None)
    }

    /// Each point's coordinates along the three components.
    fn scores(&self) -> Vec<Vector> {
        let columns = cloud::columns(&self.points, 3);
        let scores = [0, 1, 2].map(|component| self.components.scores(&columns, component));
        (0..self.points.len()).map(|row| Vector::from_fn(|component, _| scores[component][row])).collect()
    }
}

pub fn home(solid: &Solid) -> Camera {
    let (half, across) = (1.8 * solid.components.variances[0].sqrt(), scene::vector(&solid.components.loadings[2]));
    Camera::new(Vector::zeros(), half, half).clearest(|sight| (across.dot(&sight) - 0.4).powi(2))
}

fn eased(share: f64) -> f64 {
    let share = share.clamp(0.0, 1.0);
    share * share * (3.0 - 2.0 * share)
}

pub fn stage_name(position: f64) -> &'static str {
    match position / TIMELINE {
        ..=0.0 => "as measured",
        ..0.33 => "turning",
        ..0.67 => "flattening",
        ..1.0 => "tipping up",
        _ => "the scores",
    }
}

pub fn panel(solid: &Solid, position: f64, camera: Camera) -> Gripped<Grip> {
    let [turned, flattened, tipped] = [0.0, 1.0, 2.0].map(|phase| eased(3.0 * position / TIMELINE - phase));
    let [first, second, third] = [0, 1, 2].map(|component| scene::vector(&solid.components.loadings[component]));
    // A rotation needs a right-handed frame, which the sign convention may not give.
    let handedness = first.cross(&second).dot(&third).signum();
    let frame = Rotation3::from_matrix_unchecked(Matrix3::from_columns(&[first, second, third * handedness]));
    // Level, with PC1 running to the viewer's right.
    let level = UnitQuaternion::from_axis_angle(&Vector::z_axis(), (camera.yaw + 90.0).to_radians());
    let tip = UnitQuaternion::from_axis_angle(&Vector::x_axis(), tipped * (90.0 - camera.pitch).to_radians());
    let turn = level * (level.inverse() * UnitQuaternion::from_rotation_matrix(&frame)).powf(1.0 - turned) * tip;
    let placed = |score: Vector, height: f64| turn * Vector::new(score.x, score.y, score.z * handedness * height);

    let names = if turned < 1.0 { ["x", "y", "z"].map(str::to_owned).into() } else { Vec::new() };
    let mut sketch = Sketch::new(names);
    let spreads = [0, 1, 2].map(|component| solid.components.variances[component].sqrt());
    let corner = |[x, y]: [f64; 2]| placed(Vector::new(1.9 * x * spreads[0], 2.2 * y * spreads[1], 0.0), 0.0);
    sketch.scene.sheet(&[[1.0, 1.0], [-1.0, 1.0], [-1.0, -1.0], [1.0, -1.0]].map(corner), COMPONENTS[0], 0.16);
    let scores = solid.scores();
    for &score in scores.iter().filter(|_| flattened < 1.0) {
        sketch.scene.segment(placed(score, 1.0 - flattened), placed(score, 0.0), Paint::stroke(LOST, 1.1).faded(0.65));
    }
    let points = scores.iter().map(|&score| placed(score, 1.0 - flattened)).collect();
    sketch.scene.add(Shape::Dots(points, Marker::Circle, 3.6), Paint::fill(Ink::Text).outlined(Ink::Card, 0.8));
    for (component, ink) in COMPONENTS.into_iter().enumerate() {
        let tip = placed(Vector::ith(component, 2.0 * spreads[component]), 1.0 - flattened);
        if tip.norm() > 0.05 {
            sketch.scene.add(Shape::Arrow(Vector::zeros(), tip), Paint::stroke(ink, 3.0));
            sketch.scene.label(vec![tip], &Formula::text(format!("PC{}", component + 1)), ink);
        }
    }
    sketch.finish(["Cloud", "drag to look around"], Space::Solid, CAMERA, camera)
}

//! Points in the plane, their components, and a trial axis to compare with them.

use crate::labs::reader;
use crate::math::pca::Components;
use crate::notation::{Reading, function, number};
use crate::scene::{self, Vector};

pub const MOST_POINTS: usize = 200;
pub const FEWEST_POINTS: usize = 2;
const LARGEST: f64 = 1e12;
pub const FIRST_POINTS: &str = "-3.5,-1.5;-3,-2.4;-2.4,-0.6;-1.8,-1.6;-1.2,0.3;-0.8,-1.1;0,-0.2;0.4,1.2;1,-0.3;1.5,1.8;2,0.7;2.8,2.3;3.4,1.2;4,2.6";
pub const FIRST_TRIAL: f64 = 170.0;

pub struct Cloud {
    pub points: Vec<Vector>,
    /// In degrees from the x axis, from 0 up to 360.
    pub trial: f64,
    pub components: Components,
    /// The two axes as drawn. During a drag their signs follow the last frame instead of the convention.
    pub axes: [Vector; 2],
    /// The point last touched.
    pub chosen: Option<usize>,
}

pub fn read_points(text: &str) -> Reading<Vec<Vector>> {
    let pieces: Vec<&str> = text.split([';', '\n']).filter(|piece| !piece.trim().is_empty()).collect();
    if !(FEWEST_POINTS..=MOST_POINTS).contains(&pieces.len()) {
        return Err(format!(
            "A cloud has from {FEWEST_POINTS} to {MOST_POINTS} points, written x,y;x,y. This has {}.",
            pieces.len()
        ));
    }
    let point = |piece: &str| match function::read_floats(piece)?[..] {
        [x, y] => {
            Ok(Vector::new(reader::within(x, [-LARGEST, LARGEST])?, reader::within(y, [-LARGEST, LARGEST])?, 0.0))
        }
        _ => Err("It needs two numbers, written x,y.".to_owned()),
    };
    pieces
        .iter()
        .enumerate()
        .map(|(index, piece)| point(piece).map_err(|cause| format!("Point {}: {cause}", index + 1)))
        .collect()
}

pub fn columns(points: &[Vector], dimensions: usize) -> Vec<Vec<f64>> {
    (0..dimensions).map(|axis| points.iter().map(|point| point[axis]).collect()).collect()
}

pub fn fit(points: &[Vector], dimensions: usize, standardise: bool) -> Components {
    Components::of_few_columns(&columns(points, dimensions), standardise)
        .expect("coordinates are limited, so their squares are finite")
}

impl Cloud {
    pub fn new(points: Vec<Vector>, trial: f64, standardise: bool) -> Self {
        let components = fit(&points, 2, standardise);
        Self { axes: conventional_axes(&components), points, trial: trial.rem_euclid(360.0), components, chosen: None }
    }

    pub fn typed_points(&self) -> String {
        self.points.iter().map(|point| number::typed_list([point.x, point.y])).collect::<Vec<_>>().join(";")
    }

    /// Moves a point, or adds one if `index` is past the last.
    pub fn put(&mut self, index: usize, at: Vector, standardise: bool) {
        let at = at.xy().map(|coordinate| coordinate.clamp(-LARGEST, LARGEST)).push(0.0);
        match index {
            _ if index < self.points.len() => self.points[index] = at,
            ..MOST_POINTS => self.points.push(at),
            _ => return,
        }
        let before = self.axes;
        self.refit(standardise);
        self.axes = [0, 1].map(|axis| self.axes[axis] * self.axes[axis].dot(&before[axis]).signum());
        self.chosen = Some(index);
    }

    pub fn remove(&mut self, index: usize, standardise: bool) {
        if self.points.len() > FEWEST_POINTS.max(index) {
            self.points.remove(index);
            self.chosen = None;
            self.refit(standardise);
        }
    }

    pub fn refit(&mut self, standardise: bool) {
        self.components = fit(&self.points, 2, standardise);
        self.axes = conventional_axes(&self.components);
    }

    pub fn mean(&self) -> Vector {
        scene::vector(&self.components.centring.means)
    }

    /// The units that the components are found in: ones, or the standard deviations.
    pub fn scales(&self) -> Vector {
        scene::vector(&self.components.centring.scales).xy().push(1.0)
    }

    pub fn variance(&self, component: usize) -> f64 {
        self.components.variances.get(component).copied().unwrap_or(0.0)
    }

    /// The first component's angle, in degrees.
    pub fn best_angle(&self) -> f64 {
        self.axes[0].y.atan2(self.axes[0].x).to_degrees().rem_euclid(180.0)
    }

    /// The variance along an axis at this angle, and the mean squared distance to it.
    pub fn kept_and_lost(&self, degrees: f64) -> [f64; 2] {
        let along =
            |direction: Vector| (0..2).map(|axis| self.variance(axis) * direction.dot(&self.axes[axis]).powi(2)).sum();
        [along(direction(degrees)), along(direction(degrees + 90.0))]
            .map(|variance: f64| if variance < 1e-14 * self.components.total_variance() { 0.0 } else { variance })
    }

    pub fn is_trial_best(&self) -> bool {
        direction(self.trial).cross(&self.axes[0]).norm() < 0.002
    }
}

pub fn direction(degrees: f64) -> Vector {
    let (sin, cos) = degrees.to_radians().sin_cos();
    Vector::new(cos, sin, 0.0)
}

/// Two points have only one component; the second axis is then its perpendicular.
fn conventional_axes(components: &Components) -> [Vector; 2] {
    let first = scene::vector(&components.loadings[0]);
    [first, components.loadings.get(1).map_or(Vector::z().cross(&first), |second| scene::vector(second))]
}

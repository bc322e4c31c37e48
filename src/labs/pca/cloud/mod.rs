//! Points in the plane, their components, and a trial axis to compare with them.

pub mod axes;
pub mod classes;
pub mod views;

use super::model::Grip;
use super::settings::{Settings, View};
use crate::labs::lab::Sketch;
use crate::labs::reader::{self, Reader};
use crate::math::mixture::Mixture;
use crate::math::pca::Components;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{Reading, number};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape};
use crate::scene::{self, Vector};

pub const MOST_POINTS: usize = 200;
pub const FEWEST_POINTS: usize = 2;
const LARGEST: f64 = 1e12;
pub const FIRST_POINTS: &str = "-3.5,-1.5;-3,-2.4;-2.4,-0.6;-1.8,-1.6;-1.2,0.3;-0.8,-1.1;0,-0.2;0.4,1.2;1,-0.3;1.5,1.8;2,0.7;2.8,2.3;3.4,1.2;4,2.6";
pub const TWO_CLASSES: &str = "-3.8,-0.8;-3.2,-0.5;-2.3,-0.9;-1.9,0.4;-1.2,0.4;-0.9,0.9;-0.3,1;0.6,1.4;1.1,1.7;1.7,1.3;2.3,1.8;3.1,2.2;-2.8,-2.1;-2.2,-1.9;-1.7,-1.7;-1.3,-1.3;-0.4,-0.9;0.2,-1.2;1.1,-1;1.5,-0.5;2,-0.3;2.3,0.5;3,0.4;3.2,1.3";
pub const THREE_CLUMPS: &str = "-2.8,-1.6;-3.3,-1.1;-3.2,-1.7;-2.4,-1.4;-3.9,-1;-2.4,-2.1;-3.4,-0.7;-3.9,-1.4;-1.8,-1.9;-3.8,-0.5;-2.6,-2.3;-2.1,-1.2;-4.4,-0.9;-1.5,-2.2;0.6,1.8;-0.3,1.9;0.5,1.5;1,2.1;-0.9,1.8;1.1,1.5;-0.4,2.2;-0.3,1.2;1.7,2;-1.2,2;0.6,1.2;0.7,2.5;-1.6,1.5;2.1,1.9;3.4,0.1;3,-0.6;3.7,-0.1;3,0.2;2.9,-1;3.9,0.4;2.6,-0.7;3.7,-0.7;3.6,1.1;2.8,-1.5;4.2,0.3;2.6,0.2;3,-1.7;4.2,1.1";
const FIRST_TRIAL: f64 = 170.0;

pub struct Cloud {
    pub points: Vec<Vector>,
    /// In degrees from the x axis, from 0 up to 360.
    pub trial: f64,
    pub components: Components,
    /// The two axes as drawn. During a drag their signs follow the last frame instead of the convention.
    pub axes: [Vector; 2],
    /// The point last touched.
    pub chosen: Option<usize>,
    pub is_standardised: bool,
    /// Each point's, 0 or 1.
    pub classes: Vec<u8>,
    /// Until they are given or seen, the later half of the points is the second class.
    has_own_classes: bool,
    /// The number of Gaussians and the seed, while the mixture is on show.
    mixture: Option<(usize, u64)>,
    pub rounds: Vec<Mixture>,
}

fn read_points(text: &str) -> Reading<Vec<Vector>> {
    Ok(reader::points(text, [FEWEST_POINTS, MOST_POINTS], LARGEST)?.into_iter().map(|point| point.push(0.0)).collect())
}

pub fn columns(points: &[Vector], dimensions: usize) -> Vec<Vec<f64>> {
    (0..dimensions).map(|axis| points.iter().map(|point| point[axis]).collect()).collect()
}

pub fn fit(points: &[Vector], dimensions: usize, standardise: bool) -> Components {
    Components::of_few_columns(&columns(points, dimensions), standardise)
        .expect("coordinates are limited, so their squares are finite")
}

impl Cloud {
    /// `usual` are the points to take if the link has none.
    pub fn open(reader: &mut Reader, usual: &str, is_standardised: bool, settings: &Settings) -> Self {
        let points =
            reader.take("points", read_points).unwrap_or_else(|| read_points(usual).expect("the examples read"));
        let second = reader.take("second", |text| {
            if text.trim().is_empty() { Ok(Vec::new()) } else { reader::positions(text, MOST_POINTS) }
        });
        let is_second =
            |index: usize| second.as_ref().map_or(2 * index >= points.len(), |second| second.contains(&index));
        let components = fit(&points, 2, is_standardised);
        let mut cloud = Self {
            classes: (0..points.len()).map(|index| u8::from(is_second(index))).collect(),
            has_own_classes: second.is_some() || settings.view == View::Fisher,
            trial: reader.number("trial", [-360.0, 360.0]).unwrap_or(FIRST_TRIAL).rem_euclid(360.0),
            axes: conventional_axes(&components),
            mixture: (settings.view == View::Latent).then(|| (settings.clusters(), settings.seed())),
            rounds: Vec::new(),
            chosen: None,
            points,
            components,
            is_standardised,
        };
        cloud.refit();
        cloud
    }

    pub fn document(&self) -> Keys {
        let second: Vec<usize> = (0..self.points.len()).filter(|&index| self.classes[index] == 1).collect();
        Keys::default()
            .with("points", reader::write_points(self.points.iter().map(Vector::xy)))
            .with("trial", number::typed(self.trial))
            .with_some("second", self.has_own_classes.then(|| reader::write_positions(&second)))
    }

    pub fn put(&mut self, index: usize, at: Vector) {
        self.points[index] = bounded(at);
        self.chosen = Some(index);
        self.refit_with_the_same_signs();
    }

    /// It joins the class of the nearest point.
    pub fn add(&mut self, at: Vector) {
        if self.points.len() < MOST_POINTS {
            let distance = |index: &usize| (self.points[*index] - at).norm();
            let nearest = (0..self.points.len()).min_by(|a, b| distance(a).total_cmp(&distance(b)));
            self.classes.push(nearest.map_or(0, |index| self.classes[index]));
            self.points.push(at);
            self.put(self.points.len() - 1, at);
        }
    }

    /// Each new point goes a golden angle further round, so that none hides another.
    pub fn add_somewhere(&mut self) {
        let half = axes::home(self).half.x;
        let at = self.mean() + direction(137.5 * self.points.len() as f64) * 0.45 * half;
        self.add(at.map(|coordinate| tidy::near(coordinate, half / 50.0)));
    }

    pub fn remove(&mut self, index: usize) {
        if self.points.len() > FEWEST_POINTS.max(index) {
            self.points.remove(index);
            self.classes.remove(index);
            self.chosen = None;
            self.refit();
        }
    }

    /// The point that the buttons act on.
    pub fn current(&self) -> usize {
        self.chosen.unwrap_or(self.points.len() - 1)
    }

    pub fn class_mean(&self, class: u8) -> Option<Vector> {
        let members =
            || self.points.iter().zip(&self.classes).filter(|(_, own)| **own == class).map(|(point, _)| point);
        members().next().map(|_| members().sum::<Vector>() / members().count() as f64)
    }

    /// By a round amount, so that its points stay round numbers.
    pub fn move_class(&mut self, class: u8, drag: &Drag) {
        let Some(mean) = self.class_mean(class) else { return };
        let step = tidy::Step::power_below(drag.reach());
        let shift = (drag.to - mean).map(|distance| step.round(distance));
        for (point, _) in self.points.iter_mut().zip(&self.classes).filter(|(_, own)| **own == class) {
            *point = bounded(point.zip_map(&shift, |from, by| {
                if (from + by).abs() < 1e-9 * by.abs() { 0.0 } else { tidy::significant(from + by, 12) }
            }));
        }
        self.refit_with_the_same_signs();
    }

    fn refit_with_the_same_signs(&mut self) {
        let before = self.axes;
        self.refit();
        self.axes = [0, 1].map(|axis| self.axes[axis] * self.axes[axis].dot(&before[axis]).signum());
    }

    pub fn refit(&mut self) {
        self.components = fit(&self.points, 2, self.is_standardised);
        self.axes = conventional_axes(&self.components);
        let points: Vec<[f64; 2]> = self.points.iter().map(|point| [point.x, point.y]).collect();
        self.rounds =
            self.mixture.map(|(count, seed)| Mixture::rounds(&points, count, seed, &|_| ())).unwrap_or_default();
    }

    /// With a handle on each.
    pub fn draw_points(&self, sketch: &mut Sketch<Grip>, look: impl Fn(usize) -> (Ink, Marker)) {
        if let Some(&chosen) = self.chosen.and_then(|index| self.points.get(index)) {
            sketch.scene.dot(chosen, 13.0, Paint::fill(Ink::Text).faded(0.14));
        }
        let mut groups: Vec<((Ink, Marker), Vec<Vector>)> = Vec::new();
        for (index, &point) in self.points.iter().enumerate() {
            let own = look(index);
            match groups.iter_mut().find(|(known, _)| *known == own) {
                Some((_, members)) => members.push(point),
                None => groups.push((own, vec![point])),
            }
            sketch.handle(
                format!("Point {}", index + 1),
                own.0,
                Hold::Point(point),
                Constraint::Free,
                Grip::Point(index),
            );
        }
        for ((ink, marker), members) in groups {
            sketch.scene.add(Shape::Dots(members, marker, 5.5), Paint::fill(ink).outlined(Ink::Card, 1.5));
        }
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

fn bounded(point: Vector) -> Vector {
    point.xy().map(|coordinate| coordinate.clamp(-LARGEST, LARGEST)).push(0.0)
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

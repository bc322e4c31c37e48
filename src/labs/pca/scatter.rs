//! Rows as points, coloured by class or by value.

use std::rc::Rc;

use super::model::Grip;
use crate::jobs::pca::{Colours, Points};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::pca::Components;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{self, Camera, Space};
use crate::scene::paint::{HEATS, Ink, Paint};
use crate::scene::panel::LegendEntry;
use crate::scene::shape::{Bulk, Cloud, Marker, Shape, Shared};

pub const FLAT_CAMERA: &str = "scores";
pub const SOLID_CAMERA: &str = "scores3";
/// More points than this go to WebGL.
const MOST_IN_SVG: usize = 3_000;

pub struct Scatter {
    pub cloud: Rc<Cloud>,
    legend: Vec<LegendEntry>,
    pub bounds: (Vector, Vector),
}

pub fn axis_name(components: &Components, component: usize) -> String {
    format!("PC{} ({})", component + 1, number::percent(components.explained().get(component).copied().unwrap_or(0.0)))
}

impl Scatter {
    pub fn new(points: Vec<Vector>, colours: Option<&Colours>) -> Self {
        let (bounds, is_bulk) = (camera::bounds(&points), points.len() > MOST_IN_SVG);
        let entry = |(class, name): (usize, &String)| {
            let (ink, marker) = match colours.is_some_and(|colours| colours.is_scale) {
                true if class < HEATS => (Ink::Heat(class), Marker::Circle),
                true => (Ink::Axis, Marker::Square),
                false => (Ink::Series(class), Marker::of_class(class)),
            };
            LegendEntry { name: prose::shorten(name, 24), ink, marker: if is_bulk { Marker::Circle } else { marker } }
        };
        let legend: Vec<LegendEntry> =
            colours.iter().flat_map(|colours| colours.classes.names.iter().enumerate().map(entry)).collect();
        let classes = colours.map_or(&[][..], |colours| &colours.classes.rows);
        let cloud = Cloud {
            points: points
                .into_iter()
                .enumerate()
                .map(|(row, point)| (point, classes.get(row).copied().unwrap_or(0)))
                .collect(),
            radius: bounds.0.amax().max(bounds.1.amax()).max(f64::MIN_POSITIVE),
            inks: if legend.is_empty() {
                vec![if is_bulk { Ink::Series(0) } else { Ink::Text }]
            } else {
                legend.iter().map(|entry| entry.ink).collect()
            },
        };
        Self { cloud: Rc::new(cloud), legend, bounds }
    }

    /// `signs` turns axes round.
    pub fn of(points: &Points, signs: Vector, colours: Option<&Colours>) -> Self {
        let factors = signs * points.unit;
        Self::new(
            points.shares.iter().map(|share| Vector::from(share.map(f64::from)).component_mul(&factors)).collect(),
            colours,
        )
    }

    pub fn flat_home(&self) -> Camera {
        let (low, high) = self.bounds;
        let half = (high - low) / 2.0;
        Camera::new(
            ((low + high) / 2.0).xy().push(0.0),
            (1.2 * half.x).max(0.3 * half.y),
            (1.4 * half.y).max(0.3 * half.x),
        )
    }

    pub fn solid_home(&self) -> Camera {
        Camera::around(&[self.bounds.0, self.bounds.1], 0.95, 0.0).turned(-62.0, 20.0)
    }

    pub fn point(&self, row: usize, space: Space) -> Option<Vector> {
        self.cloud.points.get(row).map(|(point, _)| if space.is_flat() { point.xy().push(0.0) } else { *point })
    }

    /// A sketch with the points in it, and one axis for each name.
    pub fn sketch(&self, axes: Vec<String>, space: Space) -> Sketch<Grip> {
        let (mut sketch, points) = (Sketch::new(axes), &self.cloud.points);
        sketch.scene.backdrop.numbers_at_edges = true;
        sketch.scene.pickable = Some(Shared(self.cloud.clone()));
        if points.len() > MOST_IN_SVG {
            sketch.scene.bulk = Some(Bulk::Cloud(Shared(self.cloud.clone())));
            return sketch;
        }
        let radius = (50.0 / (points.len() as f64).sqrt()).clamp(2.0, 4.2) * if space.is_flat() { 1.0 } else { 0.75 };
        for (class, &ink) in self.cloud.inks.iter().enumerate() {
            let members = (0..points.len())
                .filter(|&row| usize::from(points[row].1) == class)
                .filter_map(|row| self.point(row, space));
            let marker = self.legend.get(class).map_or(Marker::Circle, |entry| entry.marker);
            sketch.scene.add(
                Shape::Dots(members.collect(), marker, radius),
                Paint::fill(ink).outlined(Ink::Card, 0.7).faded(0.88),
            );
        }
        sketch
    }

    pub fn with_legend(&self, (mut panel, grips): Gripped<Grip>) -> Gripped<Grip> {
        panel.legend = self.legend.iter().filter(|entry| !entry.name.is_empty()).cloned().collect();
        let (count, hint) = (prose::count(self.cloud.points.len(), "row"), panel.hint.clone());
        (panel.described(format!("{count}: {hint}")), grips)
    }
}

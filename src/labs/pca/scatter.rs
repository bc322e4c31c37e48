//! Rows as points, coloured by class or by value.

use std::rc::Rc;

use super::model::Grip;
use crate::jobs::pca::Colours;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::pca::Components;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::cloud::{Cloud, Points};
use crate::scene::paint::{HEATS, Ink, Paint};
use crate::scene::panel::{Content, LegendEntry};
use crate::scene::shape::{Bulk, Marker, Shape, Shared};

pub const FLAT_CAMERA: &str = "scores";
pub const SOLID_CAMERA: &str = "scores3";
/// More points than this are painted on a canvas.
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
    /// `signs` turns axes round.
    pub fn new(points: Rc<Points>, signs: Vector, colours: Option<&Colours>) -> Self {
        let classes = colours.map(|colours| colours.classes.rows.clone()).unwrap_or_default();
        let mut cloud = Cloud { points, signs, classes, inks: Vec::new() };
        let is_bulk = cloud.count() > MOST_IN_SVG;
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
        cloud.inks = legend.iter().map(|entry| entry.ink).collect();
        cloud.inks.extend(legend.is_empty().then_some(if is_bulk { Ink::Series(0) } else { Ink::Text }));
        Self { bounds: cloud.bounds(), cloud: Rc::new(cloud), legend }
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
        self.cloud.point(row).map(|point| if space.is_flat() { point.xy().push(0.0) } else { point })
    }

    /// A sketch with the points in it, and one axis for each name.
    pub fn sketch(&self, axes: Vec<String>, space: Space) -> Sketch<Grip> {
        let (mut sketch, count) = (Sketch::new(axes), self.cloud.count());
        sketch.scene.backdrop.numbers_at_edges = true;
        sketch.scene.pickable = Some(Shared(self.cloud.clone()));
        if count > MOST_IN_SVG {
            sketch.scene.bulk = Some(Bulk::Cloud(Shared(self.cloud.clone())));
            return sketch;
        }
        let radius = (50.0 / (count as f64).sqrt()).clamp(2.0, 4.2) * if space.is_flat() { 1.0 } else { 0.75 };
        for (class, &ink) in self.cloud.inks.iter().enumerate() {
            let members =
                (0..count).filter(|&row| self.cloud.class(row) == class).filter_map(|row| self.point(row, space));
            let marker = self.legend.get(class).map_or(Marker::Circle, |entry| entry.marker);
            sketch.scene.add(
                Shape::Dots(members.collect(), marker, radius),
                Paint::fill(ink).outlined(Ink::Card, 0.7).faded(0.88),
            );
        }
        sketch
    }

    /// Judged from a few thousand rows at most.
    fn order_of_classes(&self) -> String {
        let (count, mut sums) = (self.cloud.count(), vec![(0.0, 0.0); self.legend.len()]);
        for row in (0..count).step_by(count.div_ceil(MOST_IN_SVG).max(1)) {
            if let Some((point, (sum, members))) = self.cloud.point(row).zip(sums.get_mut(self.cloud.class(row))) {
                (*sum, *members) = (*sum + point.x, *members + 1.0);
            }
        }
        let named =
            sums.iter().zip(&self.legend).filter(|((_, members), entry)| *members > 0.0 && !entry.name.is_empty());
        let mut means: Vec<(f64, &str)> =
            named.map(|((sum, members), entry)| (sum / members, entry.name.as_str())).collect();
        means.sort_by(|a, b| a.0.total_cmp(&b.0));
        let names = prose::list(means.iter().map(|(_, name)| name));
        if means.len() > 1 { format!(" On average, from left to right: {names}.") } else { String::new() }
    }

    pub fn with_legend(&self, (mut panel, grips): Gripped<Grip>) -> Gripped<Grip> {
        panel.legend = self.legend.iter().filter(|entry| !entry.name.is_empty()).cloned().collect();
        let Content::Picture(picture) = &panel.content else { return (panel, grips) };
        let (count, axes) = (prose::count(self.cloud.count(), "row"), prose::list(&picture.scene.backdrop.axes));
        let meaning = format!("{count}, by {axes}.{}", self.order_of_classes());
        (panel.described(meaning), grips)
    }
}

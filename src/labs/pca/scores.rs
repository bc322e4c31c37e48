//! Pictures of the rows of a table, on its first two and first three components.

use std::rc::Rc;

use super::model::Grip;
use crate::jobs::pca::Analysis;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::pca::Components;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{self, Camera, Space};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::LegendEntry;
use crate::scene::shape::{Bulk, Cloud, Marker, Shape, Shared};

pub const FLAT_CAMERA: &str = "scores";
pub const SOLID_CAMERA: &str = "scores3";
/// More points than this go to WebGL.
const MOST_IN_SVG: usize = 3_000;

pub struct Scores {
    cloud: Rc<Cloud>,
    class_names: Vec<String>,
    explained: Vec<f64>,
    bounds: (Vector, Vector),
}

impl Scores {
    pub fn new(points: Vec<Vector>, classes: &[u8], class_names: Vec<String>, components: &Components) -> Self {
        let bounds = camera::bounds(&points);
        let radius = bounds.0.amax().max(bounds.1.amax()).max(f64::MIN_POSITIVE);
        let points = points
            .into_iter()
            .enumerate()
            .map(|(row, point)| (point, classes.get(row).copied().unwrap_or(0)))
            .collect();
        Self { cloud: Rc::new(Cloud { points, radius }), class_names, explained: components.explained(), bounds }
    }

    pub fn of_table(analysis: &Analysis) -> Self {
        let classes = analysis.classes.as_ref().map(|(_, classes)| classes);
        let (rows, names) = classes.map_or((&[][..], Vec::new()), |classes| (&classes.rows, classes.names.clone()));
        Self::new(analysis.scores.iter().map(|&score| Vector::from(score)).collect(), rows, names, &analysis.components)
    }

    pub fn has_depth(&self) -> bool {
        self.explained.len() >= 3
    }

    pub fn homes(&self) -> [(&'static str, Camera); 2] {
        let (low, high) = self.bounds;
        let half = (high - low) / 2.0;
        let flat = Camera::new(((low + high) / 2.0).xy().push(0.0), 1.2 * half.x, (1.4 * half.y).max(0.3 * half.x));
        [(FLAT_CAMERA, flat), (SOLID_CAMERA, Camera::around(&[low, high], 0.95, 0.0).turned(-62.0, 20.0))]
    }

    pub fn panel(&self, space: Space, camera: Camera) -> Gripped<Grip> {
        let (dimensions, title, hint, camera_name) = if space.is_flat() {
            (2, "Scores", "each point is a row", FLAT_CAMERA)
        } else {
            (3, "In 3D", "drag to turn", SOLID_CAMERA)
        };
        let share = |component: usize| number::percent(self.explained.get(component).copied().unwrap_or(0.0));
        let mut sketch = Sketch::new(
            (0..dimensions).map(|component| format!("PC{} ({})", component + 1, share(component))).collect(),
        );
        sketch.scene.backdrop.numbers_at_edges = true;
        let points = &self.cloud.points;
        let ink = |class: usize| {
            if self.class_names.is_empty() && points.len() <= MOST_IN_SVG { Ink::Text } else { Ink::Series(class) }
        };
        if points.len() > MOST_IN_SVG {
            sketch.scene.bulk = Some(Bulk::Cloud(Shared(self.cloud.clone())));
        } else {
            let radius =
                (50.0 / (points.len() as f64).sqrt()).clamp(2.0, 4.2) * if space.is_flat() { 1.0 } else { 0.75 };
            for class in 0..self.class_names.len().max(1) {
                let members = points.iter().filter(|(_, own)| usize::from(*own) == class).map(|(point, _)| *point);
                let members = members.map(|point| if space.is_flat() { point.xy().push(0.0) } else { point }).collect();
                sketch.scene.add(
                    Shape::Dots(members, Marker::of_class(class), radius),
                    Paint::fill(ink(class)).outlined(Ink::Card, 0.7).faded(0.88),
                );
            }
        }
        let (panel, grips) = sketch.finish([title, hint], space, camera_name, camera);
        let mut panel = panel
            .described(format!("{} on the first {dimensions} principal components", prose::count(points.len(), "row")));
        let marker = |class: usize| if points.len() > MOST_IN_SVG { Marker::Circle } else { Marker::of_class(class) };
        let entry = |(class, name): (usize, &String)| LegendEntry {
            name: prose::shorten(name, 24),
            ink: ink(class),
            marker: marker(class),
        };
        panel.legend = self.class_names.iter().enumerate().filter(|_| space.is_flat()).map(entry).collect();
        (panel, grips)
    }
}

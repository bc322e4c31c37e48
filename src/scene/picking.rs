//! Which points of a cloud are under the pointer, or inside a lasso.

use super::camera::Projection;
use super::cloud::Cloud;
use super::{Pixel, Vector};

const REACH: f64 = 14.0;

/// Points are named by their index in the cloud.
#[derive(Clone, Debug, PartialEq)]
pub enum Picking {
    Hover(Option<usize>),
    /// A lasso so far.
    Outline(Vec<Vector>),
    Rows(Vec<usize>),
}

pub fn nearest(cloud: &Cloud, projection: &Projection, pointer: Pixel) -> Option<usize> {
    nearest_within(cloud, projection, pointer, REACH)
}

pub fn nearest_within(cloud: &Cloud, projection: &Projection, pointer: Pixel, reach: f64) -> Option<usize> {
    let ([at_x, at_y], mut best) = (pointer.data.0[0], (reach * reach, None));
    for (index, [x, y]) in cloud.pixels(projection).enumerate() {
        let distance = (x - at_x) * (x - at_x) + (y - at_y) * (y - at_y);
        if distance < best.0 {
            best = (distance, Some(index));
        }
    }
    best.1
}

/// By the even–odd rule. The outline's crossings are found once for each line of pixels, not once for each point.
pub fn inside(cloud: &Cloud, projection: &Projection, outline: &[Pixel]) -> Vec<usize> {
    let crossings = |line: usize| {
        let (y, edges) = (line as f64 + 0.5, outline.iter().zip(outline.iter().cycle().skip(1)));
        edges
            .filter(|(from, to)| (from.y < y) != (to.y < y))
            .map(|(from, to)| from.x + (y - from.y) / (to.y - from.y) * (to.x - from.x))
            .collect()
    };
    let lines: Vec<Vec<f64>> = (0..projection.size.y as usize).map(crossings).collect();
    let is_inside = |[x, y]: [f64; 2]| {
        y >= 0.0
            && lines.get(y as usize).is_some_and(|line| line.iter().filter(|crossing| **crossing < x).count() % 2 == 1)
    };
    cloud.pixels(projection).enumerate().filter(|(_, pixel)| is_inside(*pixel)).map(|(index, _)| index).collect()
}

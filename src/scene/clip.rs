//! Cutting lines and convex polygons with planes and boxes.

use super::Vector;

/// The part of `point + t·direction` within the box, for `t` in `range`, as its two ends.
pub fn line(point: Vector, direction: Vector, range: [f64; 2], centre: Vector, half: Vector) -> Option<[Vector; 2]> {
    let [mut enter, mut leave] = range;
    for axis in 0..3 {
        let offset = centre[axis] - point[axis];
        if direction[axis] == 0.0 {
            if offset.abs() > half[axis] {
                return None;
            }
        } else {
            let [a, b] = [-half[axis], half[axis]].map(|side| (offset + side) / direction[axis]);
            (enter, leave) = (enter.max(a.min(b)), leave.min(a.max(b)));
        }
    }
    let ends = [enter, leave].map(|t| point + direction * t);
    (enter <= leave && ends.iter().flatten().all(|coordinate| coordinate.is_finite())).then_some(ends)
}

pub const WHOLE_LINE: [f64; 2] = [f64::NEG_INFINITY, f64::INFINITY];

pub fn segment(from: Vector, to: Vector, centre: Vector, half: Vector) -> Option<[Vector; 2]> {
    line(from, to - from, [0.0, 1.0], centre, half)
}

/// The part of a convex polygon where the linear function `height` is not above zero.
pub fn below(corners: &[Vector], height: impl Fn(&Vector) -> f64) -> Vec<Vector> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (corner, next) in edges(corners) {
        let (here, there) = (height(&corner), height(&next));
        if here <= 0.0 {
            kept.push(corner);
        }
        if (here < 0.0 && there > 0.0) || (here > 0.0 && there < 0.0) {
            kept.push(corner.lerp(&next, here / (here - there)));
        }
    }
    kept
}

pub fn edges(corners: &[Vector]) -> impl Iterator<Item = (Vector, Vector)> {
    corners.iter().copied().zip(corners.iter().copied().cycle().skip(1))
}

pub fn polygon(mut corners: Vec<Vector>, centre: Vector, half: Vector) -> Vec<Vector> {
    for axis in 0..3 {
        for side in [-1.0, 1.0] {
            corners = below(&corners, |corner| side * (corner[axis] - centre[axis]) - half[axis]);
        }
    }
    corners
}

/// The part of the plane through `point` that is inside a cube; empty if it misses. `normal` has length 1.
pub fn plane(point: Vector, normal: Vector, centre: Vector, half: f64) -> Vec<Vector> {
    let middle = centre + normal * normal.dot(&(point - centre));
    let across = normal.cross(&Vector::ith(normal.iamin(), 1.0)).normalize() * 2.0 * half;
    let along = normal.cross(&across);
    let square =
        vec![middle + across + along, middle - across + along, middle - across - along, middle + across - along];
    polygon(square, centre, Vector::repeat(half))
}

/// Perpendicular to the polygon, with twice its area as length.
pub fn area_normal(corners: &[Vector]) -> Vector {
    edges(corners).map(|(corner, next)| (corner - corners[0]).cross(&(next - corners[0]))).sum()
}

pub fn middle(corners: &[Vector]) -> Vector {
    corners.iter().sum::<Vector>() / corners.len().max(1) as f64
}

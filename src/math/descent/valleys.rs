//! Finding the bottoms of a loss, as a yardstick for the optimisers. This is a search, not a proof.

use std::f64::consts::TAU;

use super::{FAR, is_defined, newton};
use crate::math::field::Point;
use crate::math::loss::{Loss, shrink};

const MOST_STEPS: usize = 2000;

/// Level ground, and the loss there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Floor {
    pub point: Point,
    pub value: f64,
}

/// What lies downhill from a spread of places around the origin.
#[derive(Clone, Debug)]
pub struct Valleys {
    pub minima: Vec<Floor>,
    /// Whether some way down never ended.
    pub is_bottomless: bool,
}

impl Valleys {
    /// A fit is convex, so it needs no search.
    pub fn of(loss: &Loss) -> Self {
        // Off the axes and diagonals, where ridges tend to lie.
        let places = [-3.1, -0.9, 0.8, 2.9];
        let rows: &[f64] = match loss.variables {
            _ if loss.fit().is_some() => &[],
            1 => &[0.0],
            _ => &[-2.7, -0.7, 1.1, 3.3],
        };
        let seeds =
            rows.iter().flat_map(|&y| places.map(|x| Point::new(x, y))).filter(|&seed| is_defined(loss.probe()(seed)));
        let mut valleys = Self { minima: Vec::new(), is_bottomless: false };
        for found in seeds.map(|seed| minimum_below(loss, seed)) {
            valleys.is_bottomless |= found.is_none();
            valleys
                .minima
                .extend(found.filter(|new| valleys.minima.iter().all(|old| (old.point - new.point).amax() > 1e-3)));
        }
        valleys
    }
}

/// As [`level_below`], but stepping off any saddle or summit on the way.
pub fn minimum_below(loss: &Loss, start: Point) -> Option<Floor> {
    (0..if loss.fit().is_some() { 0 } else { 3 }).try_fold(level_below(loss, start)?, |floor, _| {
        way_down(loss, floor).map_or(Some(floor), |lower| level_below(loss, lower))
    })
}

fn ring(floor: Floor) -> impl Iterator<Item = Point> {
    let radius = 0.01 * (1.0 + floor.point.amax());
    let angles = (0..32).map(|step| (f64::from(step) * TAU / 32.0).sin_cos());
    angles.map(move |(sin, cos)| floor.point + Point::new(cos, sin) * radius)
}

fn rounding(floor: Floor) -> f64 {
    1e-11 * (1.0 + floor.value.abs())
}

/// A lower place close by, if the floor is not a minimum. Looking beats the Hessian, which cannot judge −x⁴.
pub fn way_down(loss: &Loss, floor: Floor) -> Option<Point> {
    let mut probe = loss.probe();
    ring(floor).find(|point| {
        let (value, gradient) = probe(*point);
        value < floor.value - rounding(floor) && is_defined((value, gradient))
    })
}

/// Whether the ground close by is level on every side.
pub fn is_plateau(loss: &Loss, floor: Floor) -> bool {
    let mut probe = loss.probe();
    ring(floor).all(|point| (probe(point).0 - floor.value).abs() <= rounding(floor))
}

/// The level ground downhill from `start`, whatever the scale. `None` if the way down has no end.
///
/// Barzilai–Borwein rates follow a narrow valley in few steps; halving until the loss falls keeps them safe.
pub fn level_below(loss: &Loss, start: Point) -> Option<Floor> {
    if let Some(floor) = newton::minimum(loss) {
        return Some(floor);
    }
    let mut probe = loss.probe();
    let (mut position, (mut value, mut gradient)) = (start, probe(start));
    let (penalty, first_slope) = (loss.penalty, loss.penalty.net_slope(start, gradient));
    let mut rate = 0.01 * (1.0 + start.amax()) / first_slope.max(f64::MIN_POSITIVE);
    for _ in 0..MOST_STEPS {
        let next = (position - rate * gradient).map(|own| shrink(own, rate * penalty.l1));
        if next == position || penalty.net_slope(position, gradient) <= 1e-13 * first_slope.min(1.0) {
            break;
        }
        let (next_value, next_gradient) = probe(next);
        if !is_defined((next_value, next_gradient)) || next_value >= value {
            rate /= 2.0;
            continue;
        }
        let (moved, turned) = (next - position, next_gradient - gradient);
        let bend = moved.dot(&turned);
        let longest = 0.2 * (1.0 + next.amax()) / penalty.net_slope(next, next_gradient).max(f64::MIN_POSITIVE);
        rate = if bend > 0.0 { moved.norm_squared() / bend } else { 2.0 * rate }.min(longest);
        (position, value, gradient) = (next, next_value, next_gradient);
        if position.amax() > FAR * (1.0 + start.amax()) {
            return None;
        }
    }
    // A slope that only grew on the way down belongs to a pole, not to a floor.
    (penalty.net_slope(position, gradient) <= (1e3 * first_slope).max(1.0)).then_some(Floor { point: position, value })
}

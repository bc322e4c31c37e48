//! A search of a square for a function's stationary points, and for where it curves upwards.

use nalgebra::Matrix2;
use serde::{Deserialize, Serialize};

use super::curvature::{Curvature, Kind};
use super::expression::Expander;
use super::field::{Field, LANES, Point};
use super::tidy::Step;

/// Samples along each side.
pub const SIDE: usize = 256;
pub const MOST_STATIONARY: usize = 60;
const MOST_SEEDS: usize = 300;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Bend {
    /// The Hessian is positive semidefinite.
    Up,
    Both,
    Down,
    Undefined,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Landscape {
    /// Row by row from the lowest y, as runs of one kind.
    pub bends: Vec<(Bend, u32)>,
    pub stationary: Vec<(Point, Kind)>,
    /// A point where the Hessian has a negative eigenvalue.
    pub witness: Option<Point>,
}

/// Without a square root: the eigenvalues' signs follow from their sum and product.
#[inline(always)]
fn bend(value: f64, xx: f64, xy: f64, yy: f64) -> Bend {
    let (trace, determinant) = (xx + yy, xx * yy - xy * xy);
    if !(value + determinant).is_finite() {
        Bend::Undefined
    } else if determinant < -1e-9 * (xy * xy + (xx * yy).abs()) {
        Bend::Both
    } else if trace < 0.0 {
        Bend::Down
    } else {
        Bend::Up
    }
}

#[inline(never)]
fn record([value, x, y, xx, xy, yy]: [&[f64]; 6], bends: &mut Vec<(Bend, u32)>, slopes: &mut Vec<f64>) {
    slopes.extend(x.iter().zip(y).map(|(x, y)| x * x + y * y));
    let mut kinds = [Bend::Up; LANES];
    for ((((kind, value), xx), xy), yy) in kinds.iter_mut().zip(value).zip(xx).zip(xy).zip(yy) {
        *kind = bend(*value, *xx, *xy, *yy);
    }
    for run in kinds[..value.len()].chunk_by(|a, b| a == b) {
        match bends.last_mut() {
            Some((last, count)) if *last == run[0] => *count += run.len() as u32,
            _ => bends.push((run[0], run.len() as u32)),
        }
    }
}

/// The samples whose gradient is shorter than that of all their neighbours.
#[inline(never)]
fn dips(slopes: &[f64], row: usize, found: &mut Vec<usize>) {
    for place in row * SIDE + 1..(row + 1) * SIDE - 1 {
        let own = slopes[place];
        if own < slopes[place - 1]
            && own <= slopes[place + 1]
            && [SIDE - 1, SIDE, SIDE + 1].iter().all(|away| own < slopes[place - away] && own <= slopes[place + away])
        {
            found.push(place);
        }
    }
}

/// Newton's method on the gradient. Along a direction with no curvature it stays put.
fn polish(field: &Field, mut point: Point) -> Option<Point> {
    let mut registers = Vec::new();
    for _ in 0..120 {
        let (gradient, hessian): (_, Matrix2<f64>) = (field.probe(point, &mut registers).1, field.hessian(point));
        let is_regular = hessian.determinant().abs() > 1e-12 * hessian[(0, 1)].powi(2);
        let step = hessian.try_inverse().filter(|_| is_regular).unwrap_or(hessian / hessian.norm_squared()) * gradient;
        if !step.sum().is_finite() {
            break;
        }
        point -= step;
        if step.amax() <= 1e-15 * point.amax() {
            break;
        }
    }
    let round = Step::power_below(1e-4);
    point
        .sum()
        .is_finite()
        .then(|| point.map(|own| Some(round.round(own) + 0.0).filter(|tidy| (tidy - own).abs() < 1e-11).unwrap_or(own)))
}

impl Landscape {
    pub fn of(field: &Field, expander: &Expander, centre: Point, half: f64) -> Self {
        let along: Vec<f64> = (0..SIDE).map(|index| half * (2.0 * index as f64 / (SIDE - 1) as f64 - 1.0)).collect();
        let point = |place: usize| Point::new(centre.x + along[place % SIDE], centre.y + along[place / SIDE]);
        let (mut bends, mut slopes) = (Vec::new(), Vec::with_capacity(SIDE * SIDE));
        field.derivatives(SIDE * SIDE, point, &mut |derivatives| record(derivatives, &mut bends, &mut slopes));
        let mut seeds = Vec::new();
        (1..SIDE - 1).for_each(|row| dips(&slopes, row, &mut seeds));
        seeds.sort_by(|&a, &b| (point(a) - centre).norm_squared().total_cmp(&(point(b) - centre).norm_squared()));
        let mut stationary: Vec<(Point, Kind)> = Vec::new();
        for seed in seeds.into_iter().take(MOST_SEEDS) {
            let Some(point) = polish(field, point(seed)) else { continue };
            if (point - centre).amax() <= half
                && stationary.iter().all(|(known, _)| (known - point).amax() > 1e-4 * half)
            {
                let kind = expander.about(point, 2).map(|found| Kind::of(&found.series)).ok();
                stationary.extend(kind.filter(|kind| *kind != Kind::NotStationary).map(|kind| (point, kind)));
            }
            if stationary.len() == MOST_STATIONARY {
                break;
            }
        }
        Self { witness: witness(&bends, &point, expander, half), bends, stationary }
    }
}

/// From the middle of a long run that is not convex: a round point if one will do, and checked against rounding error.
fn witness(bends: &[(Bend, u32)], point: &dyn Fn(usize) -> Point, expander: &Expander, half: f64) -> Option<Point> {
    let starts = bends.iter().scan(0, |next, (_, count)| Some(std::mem::replace(next, *next + *count as usize)));
    let runs = bends.iter().zip(starts).filter(|((bend, _), _)| matches!(bend, Bend::Both | Bend::Down));
    let mut places: Vec<Point> =
        runs.map(|((_, count), start)| point(start + (*count as usize).min(SIDE) / 2)).collect();
    let middle = point((SIDE + 1) * SIDE / 2);
    places.sort_by(|a, b| (a - middle).norm_squared().total_cmp(&(b - middle).norm_squared()));
    let rounded = |place: Point| {
        Step::power_below(half).and_finer().take(8).map(move |step| place.map(|own| step.round(own) + 0.0))
    };
    let curves_down = |point: &Point| {
        let curvature = expander.about(*point, 2).ok().and_then(|found| Curvature::of(found.series.hessian(), 2));
        curvature.is_some_and(|at| at.flattest < -1e-7 * at.steepest.abs() - 1e-300)
    };
    places.into_iter().take(30).flat_map(rounded).find(curves_down)
}

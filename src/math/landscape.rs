//! A search of a square for a function's stationary points, and for where it curves upwards.

use nalgebra::Matrix2;
use serde::{Deserialize, Serialize};

use super::curvature::{Curvature, Kind};
use super::expression::Expander;
use super::field::{self, Field, Point};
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
        if !step.sum().is_finite() || step.amax() <= 1e-17 * point.amax() {
            break;
        }
        point -= step;
    }
    let round = Step::power_below(1e-4);
    point
        .sum()
        .is_finite()
        .then(|| point.map(|own| Some(round.round(own) + 0.0).filter(|tidy| (tidy - own).abs() < 1e-11).unwrap_or(own)))
}

impl Landscape {
    pub fn of(field: &Field, expander: &Expander, centre: Point, half: f64) -> Self {
        let points = field::lattice(centre, Point::repeat(half), SIDE - 1, SIDE - 1);
        let (mut bends, mut slopes) = (Vec::<(Bend, u32)>::new(), Vec::with_capacity(points.len()));
        field.derivatives(&points, &mut |[value, x, y, xx, xy, yy]| {
            slopes.extend(x.iter().zip(y).map(|(x, y)| x * x + y * y));
            for lane in 0..value.len() {
                let own = bend(value[lane], xx[lane], xy[lane], yy[lane]);
                match bends.last_mut() {
                    Some((last, count)) if *last == own => *count += 1,
                    _ => bends.push((own, 1)),
                }
            }
        });
        let mut seeds = Vec::new();
        (1..SIDE - 1).for_each(|row| dips(&slopes, row, &mut seeds));
        seeds.sort_by(|&a, &b| (points[a] - centre).norm_squared().total_cmp(&(points[b] - centre).norm_squared()));
        let mut stationary: Vec<(Point, Kind)> = Vec::new();
        for point in seeds.into_iter().take(MOST_SEEDS).filter_map(|seed| polish(field, points[seed])) {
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
        Self { witness: witness(&bends, &points, expander, half), bends, stationary }
    }
}

/// From the middle of a long run that is not convex: a round point if one will do, and checked against rounding error.
fn witness(bends: &[(Bend, u32)], points: &[Point], expander: &Expander, half: f64) -> Option<Point> {
    let starts = bends.iter().scan(0, |next, (_, count)| Some(std::mem::replace(next, *next + *count as usize)));
    let runs = bends.iter().zip(starts).filter(|((bend, _), _)| matches!(bend, Bend::Both | Bend::Down));
    let mut places: Vec<Point> =
        runs.map(|((_, count), start)| points[start + (*count as usize).min(SIDE) / 2]).collect();
    let middle = points[points.len() / 2 + SIDE / 2];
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

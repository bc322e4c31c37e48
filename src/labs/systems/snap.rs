//! From where the hand is to exact, tidy numbers, and onto the arrangements where the rank drops.

use nalgebra::Matrix2;

use super::model::Systems;
use crate::labs::linear::flats::as_vector;
use crate::math::exact::{self, Exact};
use crate::math::tidy::{self, Step};
use crate::scene::Vector;
use crate::scene::handle::Drag;

/// Special arrangements are sought among this many other rows or columns.
const MOST_PARTNERS: usize = 8;
/// How much longer or shorter a turned row may become. Its columns then move smoothly too.
const STRETCH: f64 = 1.26;

/// What a line or plane turns about, and what it was when the turn began.
#[derive(Clone, Debug, PartialEq)]
pub struct Lever {
    pub pivot: Vector,
    /// The row's length; negative if the handle gives the opposite of its normal.
    pub length: f64,
}

/// Each one, then each pair.
fn small_subsets(count: usize) -> impl Iterator<Item = Vec<usize>> {
    let count = count.min(MOST_PARTNERS);
    let pairs = (0..count).flat_map(|second| (0..second).map(move |first| vec![first, second]));
    (0..count).map(|only| vec![only]).chain(pairs)
}

/// An exact, non-zero mix of one or two of `others` within `reach` of `wanted`.
///
/// `seen` drops the part of an offset that the user cannot control, and `stretch` is the slack along a single vector.
fn dependent(
    wanted: Vector,
    others: &[Vec<Exact>],
    [reach, stretch]: [f64; 2],
    seen: impl Fn(Vector) -> Vector,
) -> Option<Vec<Exact>> {
    let length = others.first()?.len();
    small_subsets(others.len()).filter(|subset| subset.len() < length && reach > 0.0).find_map(|subset| {
        let basis: Vec<Vec<Exact>> = subset.iter().map(|&index| others[index].clone()).collect();
        let weights = match basis.iter().map(|entries| as_vector(entries)).collect::<Vec<_>>()[..] {
            [only] => {
                let (only, wanted) = (seen(only), seen(wanted));
                let weight = wanted.dot(&only) / only.norm_squared();
                ((wanted - only * weight).norm() <= reach)
                    .then(|| vec![tidy::exact_near(weight, stretch / only.norm())])?
            }
            [first, second] => {
                let gram = Matrix2::new(first.dot(&first), first.dot(&second), first.dot(&second), second.dot(&second));
                let is_independent = gram.determinant() > 1e-9 * gram.m11 * gram.m22;
                let weights = gram.try_inverse().filter(|_| is_independent)?
                    * nalgebra::Vector2::new(wanted.dot(&first), wanted.dot(&second));
                let is_near = (wanted - first * weights.x - second * weights.y).norm() <= reach;
                is_near
                    .then(|| {
                        [(weights.x, first), (weights.y, second)]
                            .map(|(weight, along)| tidy::exact_near(weight, 0.5 * reach / along.norm()))
                    })?
                    .into()
            }
            _ => return None,
        };
        Some(exact::combination(&weights, &basis, length))
            .filter(|mix| !exact::is_zero_vector(mix) && mix.iter().all(is_manageable))
    })
}

/// Mixes of mixes grow digits; a snap that would give a number too long to read is passed over.
fn is_manageable(value: &Exact) -> bool {
    exact::bits(value) <= 100
}

/// The roundest vector of about this length within `angle` of its direction, in steps no finer than `finest` of it.
fn roundest_direction(wanted: Vector, unknowns: usize, angle: f64, finest: f64) -> Option<Vec<Exact>> {
    let largest = wanted.amax();
    let mut steps = Step::power_below(largest * STRETCH).and_finer().take_while(|step| step.size() >= finest * largest);
    steps.find_map(|step| {
        let rounded = |size: f64| (wanted * (size / largest)).map(|entry| step.round(entry));
        let candidates = step.multiples(largest / STRETCH, largest * STRETCH).map(rounded);
        let aligned = candidates.filter(|candidate| candidate.normalize().cross(&wanted.normalize()).norm() <= angle);
        let best = aligned.min_by(|a, b| (a - wanted).norm().total_cmp(&(b - wanted).norm()))?;
        Some(best.iter().take(unknowns).map(|&entry| step.round_exact(entry)).collect())
    })
}

fn other_rows(model: &Systems, row: usize) -> Vec<usize> {
    model.shown_rows().into_iter().filter(|&other| other != row).collect()
}

/// A row's new left side, as its handle is pulled around the pivot. `None` while the handle is on the pivot.
pub fn coefficients(model: &Systems, row: usize, lever: &Lever, drag: &Drag) -> Option<Vec<Exact>> {
    let unknowns = model.system().unknowns();
    let normal_for = |handle: Vector| {
        let arm = (handle - lever.pivot).try_normalize(3.0 * drag.pixel)?;
        Some(if unknowns == 2 { Vector::z().cross(&arm) } else { arm } * lever.length)
    };
    let (wanted, arm) = (normal_for(drag.to)?, (drag.to - lever.pivot).norm());
    let others: Vec<Vec<Exact>> =
        other_rows(model, row).into_iter().map(|other| model.system().a[other].clone()).collect();
    let reach = (drag.reach() / arm).min(0.12) * wanted.norm();
    let through_grid_point = || roundest_direction(normal_for(drag.grid_point()?)?, unknowns, 1e-9, 0.02);
    dependent(wanted, &others, [reach, (STRETCH - 1.0) * wanted.norm()], |offset| offset)
        .or_else(|| through_grid_point().filter(|_| unknowns == 2))
        .or_else(|| roundest_direction(wanted, unknowns, drag.slack() / arm, 1e-7))
}

/// The right side that takes these coefficients through a point, or through where other rows meet if that is in reach.
pub fn right_side(
    model: &Systems,
    row: usize,
    coefficients: &[Exact],
    through: Vector,
    slack: f64,
    drag: &Drag,
) -> Exact {
    let normal = as_vector(coefficients);
    let (wanted, others) = (normal.dot(&through), other_rows(model, row));
    // Only a row that is a mix of others has one value wherever they all hold.
    let forced = small_subsets(others.len()).filter_map(|subset| {
        let solved = model.system().only(&subset.iter().map(|&index| others[index]).collect::<Vec<_>>()).solve();
        let is_mix = solved.null_space.iter().all(|direction| exact::dot(coefficients, direction).is_zero());
        Some(exact::dot(coefficients, solved.point().filter(|_| is_mix)?))
    });
    let everywhere = (others.len() > 2).then(|| model.system().only(&others).solve());
    let common = everywhere.as_ref().and_then(|all| all.only_point()).map(|point| exact::dot(coefficients, point));
    let is_in_reach =
        |right: &Exact| (exact::float(right) - wanted).abs() < drag.reach() * normal.norm() && is_manageable(right);
    common
        .into_iter()
        .chain(forced)
        .find(is_in_reach)
        .unwrap_or_else(|| tidy::exact_near(wanted, slack * normal.norm()))
}

/// A dragged column or b: in the span of `others` if that is in reach, else on tidy coordinates.
pub fn vector(others: &[Vec<Exact>], length: usize, drag: &Drag) -> Vec<Exact> {
    let on_screen = |offset: Vector| offset - drag.sight * offset.dot(&drag.sight);
    dependent(drag.to, others, [drag.reach(), 2.0 * drag.slack()], on_screen)
        .unwrap_or_else(|| drag.tidy_exact()[..length].to_vec())
}

/// A dragged weight. The solution's own value attracts, so that a fraction can be hit.
pub fn weight(model: &Systems, column: usize, tail: Vector, along: Vector, drag: &Drag) -> Exact {
    let wanted = (drag.to - tail).dot(&along) / along.norm_squared();
    let solution = model.solved().point().map(|point| point[column].clone());
    let attracts = solution
        .filter(|value| (exact::float(value) - wanted).abs() * along.norm() < drag.slack() && is_manageable(value));
    attracts.unwrap_or_else(|| tidy::exact_near(wanted, drag.slack() / along.norm()))
}

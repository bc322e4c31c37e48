//! The minimum of a fit, by Newton's method, which is not slowed by columns of unequal scale.

use nalgebra::Matrix2;

use super::valleys::Floor;
use crate::math::field::Point;
use crate::math::loss::Loss;

/// Where the quadratic model and the L1 term are least: the best of each choice of signs, zero among them.
fn target(from: Point, gradient: Point, hessian: Matrix2<f64>, l1: f64) -> Option<Point> {
    let for_signs = |signs: Point| {
        let pull = -gradient - signs * l1;
        let alone = |axis: usize| {
            Point::ith(axis, from[axis] + (pull[axis] + hessian.m12 * from[1 - axis]) / hessian[(axis, axis)])
        };
        let to = match (signs.x != 0.0, signs.y != 0.0) {
            (true, true) => from + hessian.try_inverse()? * pull,
            (true, false) => alone(0),
            (false, true) => alone(1),
            (false, false) => Point::zeros(),
        };
        to.sum().is_finite().then_some(to)
    };
    if l1 == 0.0 {
        return for_signs(Point::repeat(1.0));
    }
    let model = |to: &Point| (gradient + hessian * (to - from) / 2.0).dot(&(to - from)) + l1 * to.abs().sum();
    let signs = [-1.0, 0.0, 1.0].into_iter().flat_map(|x| [-1.0, 0.0, 1.0].map(|y| Point::new(x, y)));
    signs.filter_map(for_signs).min_by(|a, b| model(a).total_cmp(&model(b)))
}

/// `None` unless it is a fit with one minimum.
pub fn minimum(loss: &Loss) -> Option<Floor> {
    let fit = loss.fit().filter(|fit| !(fit.is_separable() && loss.penalty.is_none()))?;
    fit.points.iter().find(|point| point.x != fit.points[0].x)?;
    let (mut probe, mut point) = (loss.probe(), Point::zeros());
    let (mut value, mut gradient) = probe(point);
    for _ in 0..60 {
        let step = target(point, gradient, loss.hessian(point), loss.penalty.l1)? - point;
        let tried = (0..12).map(|halvings| point + step / 2f64.powi(halvings)).map(|next| (next, probe(next)));
        let Some((next, found)) = tried.into_iter().find(|(_, (own, _))| *own <= value) else { break };
        let is_still = found.0 >= value - 1e-15 * value;
        (point, (value, gradient)) = (next, found);
        if is_still {
            break;
        }
    }
    Some(Floor { point, value })
}

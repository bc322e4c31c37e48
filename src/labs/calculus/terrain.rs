//! A function of two variables as a surface, and a second one as a net beside it.

use std::cell::RefCell;
use std::rc::Rc;

use super::curve::Values;
use crate::math::field::{self, Point};
use crate::math::loss::Loss;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::relief::Relief;
use crate::scene::shape::{Scene, Shape};

/// A net has this many cells a side, and a thread at every other one.
const NET_CELLS: usize = 16;

/// Kept between frames, since only the function and the camera change it.
#[derive(Default)]
pub struct KeptRelief(RefCell<Option<Rc<Relief>>>);

impl KeptRelief {
    pub fn of(&self, loss: &Loss, camera: Camera, may_compress: bool) -> Rc<Relief> {
        let (mut kept, centre) = (self.0.borrow_mut(), camera.centre.xy());
        kept.take_if(|relief| (relief.centre, relief.half) != (centre, camera.half) || relief.loss != *loss);
        kept.get_or_insert_with(|| Rc::new(Relief::new(loss.clone(), centre, camera.half, may_compress))).clone()
    }
}

pub fn on_surface(relief: &Relief, point: Point) -> Option<Vector> {
    Some(point.push(relief.height(relief.loss.values(&[point])[0]).filter(|_| relief.contains(point))?))
}

/// Over a rectangle, as far as it stays within the surface's box. With `sheen`, the cells are filled too.
pub fn net(
    scene: &mut Scene,
    relief: &Relief,
    values_at: Values,
    [centre, half]: [Point; 2],
    ink: Ink,
    sheen: Option<f64>,
) {
    let (points, width) = (field::lattice(centre, half, NET_CELLS, NET_CELLS), NET_CELLS + 1);
    let lift = |(point, value): (&Point, f64)| {
        Some(point.push(relief.height_beside(value).filter(|_| relief.contains(*point))?))
    };
    let knots: Vec<Option<Vector>> = points.iter().zip(values_at(&points)).map(lift).collect();
    for (first, opacity) in
        (0..NET_CELLS * NET_CELLS).map(|cell| cell + cell / NET_CELLS).zip(sheen.into_iter().cycle())
    {
        let corners: Option<Vec<Vector>> = [0, 1, width + 1, width].iter().map(|step| knots[first + step]).collect();
        corners.into_iter().for_each(|corners| scene.add(Shape::Face(corners), Paint::fill(ink).faded(opacity)));
    }
    for (first, step) in (0..width).step_by(2).flat_map(|line| [(line * width, 1), (line, width)]) {
        let thread: Vec<Option<Vector>> = (0..width).map(|along| knots[first + along * step]).collect();
        for piece in thread.split(Option::is_none).filter(|piece| piece.len() > 1) {
            scene.add(Shape::Path(piece.iter().flatten().copied().collect()), Paint::stroke(ink, 1.0).faded(0.85));
        }
    }
}

/// The direction, in degrees, in which the rim is lowest and the point is across the valley: the clearest view in.
pub fn open_side(loss: &Loss, point: Point, centre: Point, half: Point) -> f64 {
    let toward =
        |step: usize| Point::new((15.0 * step as f64).to_radians().cos(), (15.0 * step as f64).to_radians().sin());
    let rim: Vec<Point> = (0..24).map(|step| centre + toward(step) * half.min()).collect();
    let (heights, away) = (loss.values(&rim), (centre - point).try_normalize(0.0).unwrap_or(Point::x()));
    let rank = |step: usize| {
        heights.iter().filter(|&&other| other < heights[step] - 1e-6 * heights[step].abs()).count() as f64
    };
    let cost = |step: usize| rank(step) - 6.0 * toward(step).dot(&away);
    (0..24).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).map_or(0.0, |step| 15.0 * step as f64)
}

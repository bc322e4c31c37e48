//! A loss of two variables, as a lit surface and as a contour map.

use std::rc::Rc;

use super::model::{CAMERA, Descent, Start};
use super::race::Outcome;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::loss::Point;
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::scene::Vector;
use crate::scene::camera::{self, Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::relief::Relief;
use crate::scene::shape::{Bulk, Marker, Scene, Shape, Shared};

/// Beyond this many steps, a dot for each would only thicken the line.
const MOST_STEP_DOTS: usize = 120;

/// The middle of the minima near the start, and how far they spread from it. With none, a point beside the start.
pub fn landmark(model: &Descent) -> (Point, Point) {
    let curvature = |point: Point| model.function.loss.curvature(point, model.variables());
    let is_bowl = |point: &Point| {
        (point - model.start).amax() < 1e3 * (1.0 + model.start.amax())
            && curvature(*point).is_none_or(|at| at.steepest > 1e-9)
    };
    let own = model.survey.floor.map(|floor| floor.point).filter(is_bowl);
    let is_neighbour = |point: &Point| {
        (point - model.start).amax() < 3.0 + 1.5 * model.start.amax().min(5.0)
            && curvature(*point).is_some_and(|at| at.flattest > 1e-6 * at.steepest)
    };
    let neighbours = model
        .function
        .valleys
        .minima
        .iter()
        .map(|floor| floor.point)
        .filter(|point| own.is_some() && is_neighbour(point));
    let fallback = if model.start.amax() < 20.0 { Point::zeros() } else { model.start };
    let (low, high) =
        camera::bounds(&neighbours.chain([own.unwrap_or(fallback)]).map(|point| point.push(0.0)).collect::<Vec<_>>());
    ((low + high).xy() / 2.0, (high - low).xy() / 2.0)
}

/// Centred on the bottom, unless the loss soars on its far side, as in a curved valley.
pub fn home(model: &Descent) -> Camera {
    let ((bottom, spread), start) = (landmark(model), model.start);
    let values = model.function.loss.values(&[start, bottom, 2.0 * bottom - start]);
    let is_lopsided = spread.max() < 1e-3
        && (values[2] - values[1]).partial_cmp(&(4.0 * (values[0] - values[1]))).is_none_or(|order| order.is_gt());
    let (centre, margin) = if is_lopsided { ((bottom + start) / 2.0, 1.7) } else { (bottom, 1.18) };
    // The map is wide and low, with its title along the top.
    let reach = ((start - centre).abs().component_mul(&Point::new(margin, margin.max(1.5)))).sup(&(spread * 1.65));
    let longest = if reach.max() > 1e-6 * (1.0 + start.amax()) { reach.max() } else { 2.0 };
    let half = reach.map(|half| tidy::significant(half.max(longest * if is_lopsided { 0.8 } else { 0.58 }), 2));
    Camera::new(centre.map(|middle| tidy::near(middle, longest / 40.0)).push(0.0), half.x, half.y)
        .turned(open_side(model, centre, half) - 14.0, 43.0)
}

/// The direction, in degrees, in which the rim is lowest and the start is across the valley: the clearest view in.
fn open_side(model: &Descent, centre: Point, half: Point) -> f64 {
    let toward =
        |step: usize| Point::new((15.0 * step as f64).to_radians().cos(), (15.0 * step as f64).to_radians().sin());
    let rim: Vec<Point> = (0..24).map(|step| centre + toward(step) * half.min()).collect();
    let (heights, away) =
        (model.function.loss.values(&rim), (centre - model.start).try_normalize(0.0).unwrap_or(Point::x()));
    let rank = |step: usize| {
        heights.iter().filter(|&&other| other < heights[step] - 1e-6 * heights[step].abs()).count() as f64
    };
    let cost = |step: usize| rank(step) - 6.0 * toward(step).dot(&away);
    (0..24).min_by(|&a, &b| cost(a).total_cmp(&cost(b))).map_or(0.0, |step| 15.0 * step as f64)
}

fn relief(model: &Descent, camera: Camera) -> Rc<Relief> {
    let (loss, centre) = (&model.function.loss, camera.centre.xy());
    let mut kept = model.relief.borrow_mut();
    kept.take_if(|relief| !Rc::ptr_eq(&relief.loss, loss) || (relief.centre, relief.half) != (centre, camera.half));
    kept.get_or_insert_with(|| Rc::new(Relief::new(loss.clone(), centre, camera.half))).clone()
}

/// Runs differ in the shape of their head as well as in colour.
pub fn head(scene: &mut Scene, at: Vector, run: usize) {
    scene
        .add(Shape::Dots(vec![at], Marker::of_class(run), 5.5), Paint::fill(Ink::Series(run)).outlined(Ink::Card, 1.5));
}

pub fn panels(model: &Descent, camera: Camera) -> [Gripped<Start>; 2] {
    let relief = relief(model, camera);
    let on_surface = |point: Point| {
        Some(point.push(relief.height(relief.loss.values(&[point])[0]).filter(|_| relief.contains(point))?))
    };
    let [mut surface, mut map] = [(); 2].map(|()| Sketch::new(model.function.variables.clone()));
    surface.scene.bulk = Some(Bulk::Surface(Shared(relief.clone())));
    map.scene.backdrop.contours = Some(Shared(relief.clone()));

    // The chosen run goes on top.
    let order = (0..model.entrants.len()).rev().filter(|&run| run != model.chosen).chain([model.chosen]);
    let paths: Vec<(usize, Vec<Point>)> = order.map(|run| (run, model.path_so_far(run))).collect();
    for (run, path) in &paths {
        let (ink, flat) = (Ink::Series(*run), path.iter().map(|point| point.push(0.0)).collect::<Vec<_>>());
        relief
            .drape(path)
            .into_iter()
            .for_each(|piece| surface.scene.add(Shape::Trail(piece), Paint::stroke(ink, 2.1)));
        map.scene.add(Shape::Trail(flat.clone()), Paint::stroke(ink, 2.1));
        if *run == model.chosen && model.race.length() <= MOST_STEP_DOTS {
            map.scene.add(Shape::Dots(flat, Marker::Circle, 2.2), Paint::fill(ink));
        }
    }
    for (run, path) in &paths {
        let (end, ink) = (path[path.len() - 1], Ink::Series(*run));
        on_surface(end).into_iter().for_each(|at| head(&mut surface.scene, at, *run));
        head(&mut map.scene, end.push(0.0), *run);
        map.scene.landmarks.push((end.push(0.0), ink));
        if model.race.outcomes[*run] == Outcome::Diverging && !relief.contains(end) {
            map.scene.label(vec![end.push(0.0)], &Formula::text("diverges"), ink);
        }
    }
    if let Some(at) = on_surface(model.start) {
        surface.handle("Start, on the surface", Ink::Text, Hold::Knob(at), Constraint::Ground, Start);
    }
    map.handle("Start", Ink::Text, Hold::Knob(model.start.push(0.0)), Constraint::Free, Start);
    let hint = if relief.is_compressed() { "drag to turn; heights on a log scale" } else { "drag to turn" };
    [
        surface.finish(["Surface", hint], Space::Terrain, CAMERA, camera),
        map.finish(["Contours", "drag the start"], Space::Plane, CAMERA, camera),
    ]
}

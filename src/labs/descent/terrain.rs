//! A loss of two variables, as a lit surface and as a contour map.

use std::rc::Rc;

use super::model::{Descent, Grip};
use super::pictures::BATCH;
use super::{penalty, update};
use crate::labs::calculus::terrain::{net, on_surface, open_side};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::descent::Run;
use crate::math::descent::race::Outcome;
use crate::math::field::{self, Point};
use crate::math::fit::Fit;
use crate::math::loss::{Base, Loss};
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::camera::{self, Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Bulk, Marker, Scene, Shape, Shared};
use crate::scene::{Vector, contour};

pub const CAMERA: &str = "loss";
/// Beyond this many steps, a dot for each would only thicken the line.
pub const MOST_STEP_DOTS: usize = 120;

/// The middle of the minima near the start, and how far they spread from it. With none, a point beside the start.
pub fn landmark(model: &Descent) -> (Point, Point) {
    let curvature = |point: Point| model.loss().curvature(point);
    let is_bowl = |point: &Point| {
        (point - model.course().start).amax() < 1e3 * (1.0 + model.course().start.amax())
            && curvature(*point).is_none_or(|at| at.steepest > 1e-9)
    };
    let own = model.survey.floor.map(|floor| floor.point).filter(is_bowl);
    let is_neighbour = |point: &Point| {
        (point - model.course().start).amax() < 3.0 + 1.5 * model.course().start.amax().min(5.0)
            && curvature(*point).is_some_and(|at| at.flattest > 1e-6 * at.steepest)
    };
    let neighbours = model
        .problem
        .valleys
        .minima
        .iter()
        .map(|floor| floor.point)
        .filter(|point| own.is_some() && is_neighbour(point));
    let fallback = if model.course().start.amax() < 20.0 { Point::zeros() } else { model.course().start };
    // A penalty draws the minimum along a path to the origin.
    let ends = model
        .shrinkage
        .iter()
        .filter_map(|shrinkage| shrinkage.path.first())
        .flat_map(|(_, free)| [*free, Point::zeros()])
        .filter(is_bowl);
    let (low, high) = camera::bounds(
        &neighbours.chain(ends).chain([own.unwrap_or(fallback)]).map(|point| point.push(0.0)).collect::<Vec<_>>(),
    );
    ((low + high).xy() / 2.0, (high - low).xy() / 2.0)
}

/// Centred on the bottom, unless the loss soars on its far side, as in a curved valley.
pub fn home(model: &Descent) -> Camera {
    let ((bottom, spread), start) = (landmark(model), model.course().start);
    let values = model.loss().values(&[start, bottom, 2.0 * bottom - start]);
    let is_lopsided = spread.max() < 1e-3
        && (values[2] - values[1]).partial_cmp(&(4.0 * (values[0] - values[1]))).is_none_or(|order| order.is_gt());
    let (centre, margin) = if is_lopsided { ((bottom + start) / 2.0, 1.7) } else { (bottom, 1.18) };
    // The map is wide and low, with its title along the top.
    let reach = ((start - centre).abs().component_mul(&Point::new(margin, margin.max(1.5)))).sup(&(spread * 1.65));
    let longest = if reach.max() > 1e-6 * (1.0 + start.amax()) { reach.max() } else { 2.0 };
    let half = reach.map(|half| tidy::significant(half.max(longest * if is_lopsided { 0.8 } else { 0.58 }), 2));
    Camera::new(centre.map(|middle| tidy::near(middle, longest / 40.0)).push(0.0), half.x, half.y)
        .turned(open_side(model.loss(), start, centre, half) - 14.0, 43.0)
}

/// Runs differ in the shape of their head as well as in colour.
pub fn head(scene: &mut Scene, at: Vector, run: usize) {
    scene
        .add(Shape::Dots(vec![at], Marker::of_class(run), 5.5), Paint::fill(Ink::Series(run)).outlined(Ink::Card, 1.5));
}

/// The chosen run comes last, to be drawn on top.
pub fn order(model: &Descent) -> impl Iterator<Item = usize> + use<> {
    let chosen = model.chosen;
    (0..model.race.runs.len()).rev().filter(move |&run| run != chosen).chain([chosen])
}

/// The loss of the batch at the playhead.
fn batch_loss(model: &Descent) -> Option<Loss> {
    let (fit, _) = model.loss().fit().zip(model.course().batching)?;
    let points = update::current(model)?.0.batch.iter().map(|&place| fit.points[place as usize]).collect();
    Some(Loss { base: Base::Fit(Rc::new(Fit::new(fit.model, points))), ..model.loss().clone() })
}

pub fn surface(model: &Descent, camera: Camera) -> Gripped<Grip> {
    let (relief, mut sketch) = (model.relief.of(model.loss(), camera, true), Sketch::new(model.problem.variables()));
    sketch.scene.bulk = Some(Bulk::Surface(Shared(relief.clone())));
    let batch = batch_loss(model);
    if let Some(batch) = &batch {
        net(
            &mut sketch.scene,
            &relief,
            &|points| batch.values(points),
            [relief.centre, relief.half * 0.999],
            BATCH,
            None,
        );
    }
    let paths: Vec<(usize, Vec<Point>)> = order(model).map(|run| (run, model.path_so_far(run))).collect();
    for (run, path) in &paths {
        relief
            .drape(path)
            .into_iter()
            .for_each(|piece| sketch.scene.add(Shape::Trail(piece), Paint::stroke(Ink::Series(*run), 2.1)));
    }
    for (run, path) in &paths {
        on_surface(&relief, path[path.len() - 1]).into_iter().for_each(|at| head(&mut sketch.scene, at, *run));
    }
    if let Some(at) = on_surface(&relief, model.course().start) {
        sketch.given(|sketch| {
            sketch.handle("Start, on the surface", Ink::Text, Hold::Knob(at), Constraint::Ground, Grip::Start)
        });
    }
    sketch.scene.givens.needs_blank_axes = true;
    sketch.meaning = whereabouts(model);
    let hint = match () {
        () if batch.is_some() => "the net is the batch’s own",
        () if relief.is_compressed() && model.loss().fit().is_none() => "drag to turn; heights on a log scale",
        () if relief.is_compressed() => "heights on a log scale",
        () => "drag to turn",
    };
    sketch.finish(["Surface", hint], Space::Terrain, CAMERA, camera)
}

/// The runs from above.
pub fn paths(model: &Descent, camera: Camera, sketch: &mut Sketch<Grip>) {
    let paths: Vec<(usize, Vec<Vector>)> =
        order(model).map(|run| (run, model.path_so_far(run).iter().map(|point| point.push(0.0)).collect())).collect();
    for (run, path) in &paths {
        sketch.scene.add(Shape::Trail(path.clone()), Paint::stroke(Ink::Series(*run), 2.1));
        if *run == model.chosen && model.race.length <= MOST_STEP_DOTS {
            sketch.scene.add(Shape::Dots(path.clone(), Marker::Circle, 2.2), Paint::fill(Ink::Series(*run)));
        }
    }
    for (run, path) in &paths {
        let (end, ink) = (path[path.len() - 1], Ink::Series(*run));
        head(&mut sketch.scene, end, *run);
        sketch.scene.landmarks.push((end, ink));
        if model.race.outcomes[*run] == Outcome::Diverging
            && (end - camera.centre).xy().component_div(&camera.half).amax() > 1.0
        {
            sketch.scene.label(vec![end], &Formula::text("diverges"), ink);
        }
    }
}

pub fn start(model: &Descent, sketch: &mut Sketch<Grip>) {
    sketch.handle("Start", Ink::Text, Hold::Knob(model.course().start.push(0.0)), Constraint::Free, Grip::Start);
}

fn whereabouts(model: &Descent) -> String {
    let place = |point: Point| format!("({}, {})", number::rounded(point.x, 3), number::rounded(point.y, 3));
    let run = |(run, whole): (usize, &Run)| match model.race.outcomes[run] {
        Outcome::Diverging => format!("{} diverges", model.entrants.short_name(run)),
        Outcome::Unfinished => format!("{} has reached {}", model.entrants.short_name(run), place(whole.end())),
        _ => format!("{} ends at {}", model.entrants.short_name(run), place(whole.path[whole.steps()])),
    };
    format!("From {}, {}.", place(model.course().start), prose::list(model.race.runs.iter().enumerate().map(run)))
}

pub fn contours(model: &Descent, camera: Camera) -> Gripped<Grip> {
    let (relief, mut sketch) = (model.relief.of(model.loss(), camera, true), Sketch::new(model.problem.variables()));
    sketch.scene.backdrop.contours = Some(Shared(relief.clone()));
    let batch = batch_loss(model);
    if let Some(batch) = &batch {
        let shift = batch_floor(batch, camera) - relief.level(0.0);
        let levels = [0.08, 0.25, 0.5].map(|tone| relief.level(tone) + shift);
        for line in contour::lines(
            &|points| batch.values(points),
            camera.centre.xy(),
            Point::repeat(2.0 * camera.half.max()),
            &levels,
        ) {
            sketch.scene.add(Shape::Path(line), Paint::stroke(BATCH, 1.2).dashed());
        }
    }
    if let Some((at, floor)) = model
        .survey
        .curvature
        .zip(model.survey.floor)
        .filter(|_| model.race.outcomes.contains(&Outcome::Diverging) && model.loss().is_quadratic())
    {
        let (through, direction) = (floor.point.push(0.0), at.direction.push(0.0));
        sketch.scene.add(Shape::Line(through, direction), Paint::stroke(Ink::Danger, 1.4).dashed());
        sketch.scene.tag(through - direction * 0.7 * camera.half.min(), "steep direction", Ink::Danger);
    }
    penalty::draw(model, camera, &mut sketch.scene);
    paths(model, camera, &mut sketch);
    sketch.given(|sketch| start(model, sketch));
    sketch.scene.givens.needs_blank_axes = true;
    sketch.meaning = whereabouts(model);
    update::arrows(model, camera, &mut sketch.scene);
    sketch.finish(
        ["Contours", if batch.is_some() { "the batch’s are dashed" } else { "drag the start" }],
        Space::Plane,
        CAMERA,
        camera,
    )
}

/// The batch's least loss in view, which its contours are measured from.
fn batch_floor(batch: &Loss, camera: Camera) -> f64 {
    batch.values(&field::lattice(camera.centre.xy(), camera.half, 24, 24)).into_iter().fold(f64::MAX, f64::min)
}

//! Two variables: the approximation on the surface, and the gradient and the Hessian's axes on the map.

use super::graph::{POLYNOMIAL, PROBE};
use super::model::{CAMERA, Grip, Taylor};
use crate::labs::calculus::terrain::{net, on_surface, open_side};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::curvature::Kind;
use crate::math::field::Point;
use crate::notation::number;
use crate::scene::camera::{Camera, Space};
use crate::scene::contour;
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, LEVELS, Paint};
use crate::scene::shape::{Bulk, Marker, Scene, Shape, Shared};
use crate::scene::verdict::Verdict;

pub const GRADIENT: Ink = Ink::Target;
pub const AXES: Ink = Ink::Series(0);
/// The approximation is drawn this share of the range each way.
const PATCH: f64 = 0.55;
const MOST_NAMED: usize = 6;

pub fn home(model: &Taylor) -> Camera {
    let half = Point::repeat(model.range());
    Camera::new(model.middle.push(0.0), half.x, half.y)
        .turned(open_side(&model.study.height(), model.middle, model.middle, half) - 24.0, 32.0)
}

fn approximation(model: &Taylor) -> impl Fn(&[Point]) -> Vec<f64> {
    |points| points.iter().map(|point| model.series().at(*point, model.shown_order())).collect()
}

fn order_name(order: usize) -> String {
    match order {
        1 => "tangent plane".to_owned(),
        2 => "quadratic".to_owned(),
        _ => format!("polynomial of order {order}"),
    }
}

pub fn panel(model: &Taylor, camera: Camera) -> Gripped<Grip> {
    let (relief, mut sketch) =
        (model.relief.of(&model.study.height(), camera, false), Sketch::new(model.study.source.variables.clone()));
    sketch.scene.bulk = Some(Bulk::Surface(Shared(relief.clone())));
    net(&mut sketch.scene, &relief, &approximation(model), [model.at, camera.half * PATCH], POLYNOMIAL, Some(0.3));
    if let Some(at) = on_surface(&relief, model.at) {
        sketch.given(|sketch| {
            sketch.handle("Point, on the surface", POLYNOMIAL, Hold::Knob(at), Constraint::Ground, Grip::Centre)
        });
    }
    sketch.scene.givens.needs_blank_axes = true;
    sketch.finish(["Surface", &format!("with its {}", order_name(model.shown_order()))], Space::Terrain, CAMERA, camera)
}

/// The stationary points, the Hessian's axes, the gradient, and the point to drag.
pub fn annotate(model: &Taylor, camera: Camera, sketch: &mut Sketch<Grip>) {
    let (at, unit) = (model.at.push(0.0), camera.half.min());
    stationary_points(model, &mut sketch.scene);
    let largest = model.curvature().map_or(0.0, |own| own.steepest.abs().max(own.flattest.abs()));
    for (value, direction) in model.curvature().filter(|_| largest > 0.0).into_iter().flat_map(|own| own.axes()) {
        let (half, paint) =
            (direction.push(0.0) * unit * (0.2 + 0.25 * value.abs() / largest), Paint::stroke(AXES, 2.0));
        sketch.scene.segment(at - half, at + half, if value < 0.0 { paint.dashed() } else { paint });
        // The end away from the gradient's arrow has room for the name.
        let end = at - half * (half.xy().dot(&model.series().gradient()) - f64::MIN_POSITIVE).signum();
        sketch.scene.tag(end, &format!("λ = {}", number::rounded(value, 3)), AXES);
    }
    if let Some(uphill) = (model.series().gradient() / model.series().gradient().amax())
        .try_normalize(0.0)
        .filter(|way| way.sum().is_finite())
    {
        let tip = at + uphill.push(0.0) * 0.4 * unit;
        sketch.scene.add(Shape::Arrow(at, tip), Paint::stroke(GRADIENT, 2.6));
        sketch.scene.tag(tip, "gradient", GRADIENT);
    }
    sketch.handle("Point", POLYNOMIAL, Hold::Knob(at), Constraint::Free, Grip::Centre);
}

pub fn marker(kind: Kind) -> Marker {
    match kind {
        Kind::Minimum => Marker::Wedge,
        Kind::Maximum => Marker::Triangle,
        Kind::Saddle => Marker::Diamond,
        Kind::Inconclusive | Kind::NotStationary => Marker::Square,
    }
}

fn stationary_points(model: &Taylor, scene: &mut Scene) {
    let Some(found) = model.surveyed.as_ref().map(|surveyed| &surveyed.landscape.stationary) else { return };
    for &(point, kind) in found {
        scene.add(
            Shape::Dots(vec![point.push(0.0)], marker(kind), 4.5),
            Paint::fill(Ink::Text).outlined(Ink::Card, 1.2),
        );
        if found.len() <= MOST_NAMED && point != model.at {
            scene.captions.push((point.push(0.0), kind.name().to_owned()));
        }
    }
}

pub fn contours(model: &Taylor, camera: Camera) -> Gripped<Grip> {
    let (relief, mut sketch) =
        (model.relief.of(&model.study.height(), camera, false), Sketch::new(model.study.source.variables.clone()));
    let levels: Vec<f64> = (1..LEVELS).map(|level| relief.level(level as f64 / LEVELS as f64)).collect();
    for line in contour::lines(&approximation(model), model.at, camera.half * PATCH, &levels) {
        sketch.scene.add(Shape::Path(line), Paint::stroke(POLYNOMIAL, 1.0).faded(0.8));
    }
    sketch.scene.backdrop.contours = Some(Shared(relief));
    annotate(model, camera, &mut sketch);
    sketch.scene.tag(model.probe.push(0.0), "probe", PROBE);
    sketch.handle("Probe", PROBE, Hold::Knob(model.probe.push(0.0)), Constraint::Free, Grip::Probe);
    sketch.finish(["Contours", "drag the point"], Space::Plane, CAMERA, camera)
}

pub fn verdict(model: &Taylor) -> Verdict {
    let (place, shown) = (model.printed(model.at), |value: f64| number::rounded(value, 3));
    let eigenvalues =
        model.curvature().map_or(String::new(), |own| format!("{} and {}", shown(own.steepest), shown(own.flattest)));
    let (order, stationary) = (model.shown_order(), "The gradient is zero, and the Hessian’s eigenvalues are");
    let miss = match model.at_probe(order) {
        [Some(own), Some(approximate)] if (own - approximate).is_finite() => {
            let error = if (own - approximate).abs() < 1e-13 * (own.abs() + model.series().value().abs()) {
                0.0
            } else {
                own - approximate
            };
            format!(" At the probe, the {} is out by {}.", order_name(order), shown(error.abs()))
        }
        _ => String::new(),
    };
    let (headline, detail) = match model.kind() {
        Kind::NotStationary => (
            format!("At {place} the ground slopes."),
            format!("The gradient, {}, points straight uphill.{miss}", model.printed(model.series().gradient())),
        ),
        Kind::Minimum => (
            format!("{place} is a local minimum."),
            format!("{stationary} {eigenvalues}: it curves up in every direction."),
        ),
        Kind::Maximum => (
            format!("{place} is a local maximum."),
            format!("{stationary} {eigenvalues}: it curves down in every direction."),
        ),
        Kind::Saddle => (
            format!("{place} is a saddle."),
            format!("{stationary} {eigenvalues}: it curves up along one axis and down along the other."),
        ),
        Kind::Inconclusive => (
            format!("{place} is stationary, but the Hessian cannot say of what kind."),
            format!(
                "{stationary} {eigenvalues}. Along an axis with 0, higher terms decide: raise the order to see them."
            ),
        ),
    };
    let found = model
        .current_survey()
        .filter(|_| model.kind() == Kind::NotStationary)
        .into_iter()
        .flat_map(|own| &own.landscape.stationary);
    let nearest = found.min_by(|a, b| (a.0 - model.at).norm().total_cmp(&(b.0 - model.at).norm()));
    Verdict {
        headline,
        detail,
        next_move: nearest.map(|(point, _)| ("Go to level ground".to_owned(), model.key("at", *point))),
        why: vec![
            "Near a point a, f(a + h) ≈ f(a) + ∇f·h + ½hᵀHh. The first two terms are the tangent plane, set by the gradient; the third bends it, by the Hessian H.".to_owned(),
            "The Hessian’s eigenvectors are the blue axes, and each eigenvalue is the curvature along its axis; a dashed axis curves down. Where the gradient is zero they decide between a minimum, a maximum and a saddle.".to_owned(),
            "The orange lines are the approximation’s contours, at the same heights as the function’s own.".to_owned(),
        ],
        ..Verdict::default()
    }
}

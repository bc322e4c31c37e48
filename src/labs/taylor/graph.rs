//! One variable: the function and its polynomial, their difference, and how far the series reaches.

use nalgebra::Complex;

use super::model::{Grip, Taylor};
use crate::labs::calculus::curve;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::expression::Reach;
use crate::math::field::Point;
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, LegendEntry, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "graph";
pub const POLYNOMIAL: Ink = Ink::Series(1);
pub const PROBE: Ink = Ink::Series(2);
const CONVERGES: Ink = Ink::Series(3);
/// Powers of ten of the error that the chart shows.
const ERRORS: [f64; 2] = [-12.0, 3.0];

fn radius(model: &Taylor) -> Option<f64> {
    if let Reach::UpTo(step) = model.reach { Some(step.norm_sqr().sqrt()) } else { None }
}

fn polynomial(model: &Taylor, order: usize) -> impl Fn(&[Point]) -> Vec<f64> {
    move |points| points.iter().map(|point| model.series().at(*point, order)).collect()
}

/// Far-off values, as beside a pole, do not flatten the rest.
pub fn home(model: &Taylor) -> Camera {
    let values = |points: &[Point]| model.study.parts[0].field.values(points);
    let mut heights: Vec<f64> = curve::sample(&values, model.middle.x, model.range())
        .iter()
        .map(|point| point.y)
        .filter(|y| y.abs() < 1e140)
        .collect();
    heights.push(model.series().value());
    heights.sort_unstable_by(f64::total_cmp);
    let [least, low, high, most] =
        [0.0, 0.15, 0.85, 1.0].map(|share| heights[(share * (heights.len() - 1) as f64) as usize]);
    let room = if high - low > 1e-3 * (most - least) { 0.8 * (high - low) } else { most - least };
    let (low, high) =
        (least.max(low - room).min(model.series().value()), most.min(high + room).max(model.series().value()));
    let half = if high > low { tidy::significant(0.95 * (high - low), 2) } else { 1.0 };
    Camera::new(Vector::new(model.middle.x, tidy::near((low + high) / 2.0, half / 20.0), 0.0), model.range(), half)
}

pub fn panel(model: &Taylor, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, order) =
        (Sketch::new(vec![model.study.source.variables[0].clone(), "f".to_owned()]), model.shown_order());
    let (scene, [bottom, top]) = (&mut sketch.scene, [-2.0, 2.0].map(|side| camera.centre.y + side * camera.half.y));
    if let Some(radius) = radius(model) {
        let [left, right] = [model.at.x - radius, model.at.x + radius];
        let corners = [(left, bottom), (right, bottom), (right, top), (left, top)].map(|(x, y)| Vector::new(x, y, 0.0));
        scene.add(Shape::Face(corners.into()), Paint::fill(CONVERGES).faded(0.1));
        [(0, 3), (1, 2)]
            .into_iter()
            .for_each(|(from, to)| scene.segment(corners[from], corners[to], Paint::stroke(CONVERGES, 1.2).dashed()));
        scene
            .captions
            .push((Vector::new(model.at.x, camera.centre.y - 0.85 * camera.half.y, 0.0), "converges".to_owned()));
    }
    for lower in (order.saturating_sub(4)..order).filter(|lower| model.series().coefficients[lower + 1] != 0.0) {
        curve::draw(scene, &polynomial(model, lower), camera, Paint::stroke(POLYNOMIAL, 1.2).faded(0.25));
    }
    let function = |points: &[Point]| model.study.parts[0].field.values(points);
    sketch.given(|sketch| curve::draw(&mut sketch.scene, &function, camera, Paint::stroke(Ink::Text, 2.4)));
    let scene = &mut sketch.scene;
    curve::draw(scene, &polynomial(model, order), camera, Paint::stroke(POLYNOMIAL, 2.6));
    let [own, approximate] =
        model.at_probe(order).map(|value| value.map(|value| Vector::new(model.probe.x, value.clamp(bottom, top), 0.0)));
    if let Some((own, approximate)) = own.zip(approximate) {
        scene.segment(own, approximate, Paint::stroke(PROBE, 2.0).dashed());
        scene.dot(approximate, 4.0, Paint::fill(POLYNOMIAL).outlined(Ink::Card, 1.0));
    }
    let (centre, probe) = (
        Vector::new(model.at.x, model.series().value(), 0.0),
        own.unwrap_or(Vector::new(model.probe.x, camera.centre.y, 0.0)),
    );
    sketch.given(|sketch| {
        sketch.scene.tag(centre, "centre", Ink::Text);
        sketch.scene.tag(probe, "probe", PROBE);
        sketch.handle("Centre", POLYNOMIAL, Hold::Knob(centre), Constraint::Along(Vector::x()), Grip::Centre);
        sketch.handle("Probe", PROBE, Hold::Knob(probe), Constraint::Along(Vector::x()), Grip::Probe);
    });
    let (mut panel, grips) = sketch.finish(["Graph", "drag the centre or the probe"], Space::Graph, CAMERA, camera);
    panel.legend = [("function".to_owned(), Ink::Text), (format!("order {order}"), POLYNOMIAL)]
        .map(|(name, ink)| LegendEntry { name, ink, marker: Marker::Circle })
        .into();
    (panel, grips)
}

pub fn errors(model: &Taylor, camera: Camera) -> Gripped<Grip> {
    let (order, size) = (model.shown_order(), |error: f64| error.abs().log10().clamp(ERRORS[0] - 5.0, ERRORS[1] + 5.0));
    let mut series = Vec::new();
    for own in [order / 2, order] {
        let gaps = |points: &[Point]| {
            model.study.parts[0]
                .field
                .values(points)
                .into_iter()
                .zip(polynomial(model, own)(points))
                .map(|(f, p)| size(f - p))
                .collect()
        };
        for piece in curve::sample(&gaps, camera.centre.x, camera.half.x)
            .split(|point| point.y.is_nan())
            .filter(|piece| piece.len() > 1)
        {
            let line = piece.iter().map(|point| [point.x, point.y]).collect();
            series.push((if own == order { Series::Line(line) } else { Series::Faint(line) }, POLYNOMIAL));
        }
    }
    for edge in radius(model).into_iter().flat_map(|radius| [model.at.x - radius, model.at.x + radius]) {
        series.push((Series::Line(ERRORS.map(|y| [edge, y]).into()), CONVERGES));
    }
    if let [Some(own), Some(approximate)] = model.at_probe(order) {
        series.push((Series::Dot([model.probe.x, size(own - approximate)]), PROBE));
    }
    let x = Axis::linear([camera.centre.x - camera.half.x, camera.centre.x + camera.half.x], 6.0, 0.0, |x| {
        number::rounded(x, 8)
    });
    let y = Axis::linear(ERRORS, 4.0, 1.0, |power| number::rounded(10f64.powf(power), 1));
    let hint = if order > 0 { format!("of order {order}; faint, of order {}", order / 2) } else { String::new() };
    (Panel::new("Error", hint, Content::Chart(Chart { x, y, series }.into())), Vec::new())
}

fn singularity(model: &Taylor, step: Complex<f64>) -> String {
    let tolerance = 1e-6 * step.norm_sqr().sqrt();
    let [real, imaginary] = [model.at.x + step.re, step.im.abs()].map(|part| tidy::near(part, tolerance));
    let turned = if imaginary == 1.0 { "i".to_owned() } else { format!("{}i", number::rounded(imaginary, 4)) };
    match (real == 0.0, imaginary == 0.0) {
        (_, true) => format!("at {}", number::rounded(real, 4)),
        (true, _) => format!("off the real line, at ±{turned}"),
        _ => format!("off the real line, at {} ± {turned}", number::rounded(real, 4)),
    }
}

pub fn verdict(model: &Taylor) -> Verdict {
    let (order, name) = (model.shown_order(), Formula::name(&model.study.source.variables[0]).plain());
    let place = format!("At {name} = {}", model.printed(model.probe));
    let headline = match model.at_probe(order) {
        [Some(own), Some(approximate)]
            if (own - approximate).abs() <= 1e-14 * own.abs().max(model.series().value().abs()) =>
        {
            format!("{place}, order {order} is right to within rounding.")
        }
        [Some(own), Some(approximate)] if (own - approximate).is_finite() => {
            format!("{place}, order {order} is out by {}.", number::rounded((own - approximate).abs(), 3))
        }
        [None, _] => format!("{place} the function has no value."),
        _ => format!("{place}, order {order} is too large to calculate."),
    };
    let distance = (model.probe.x - model.at.x).abs();
    let is_outside = radius(model).is_some_and(|radius| distance > radius * (1.0 + 1e-9));
    let reach = match (model.reach, radius(model)) {
        (Reach::UpTo(step), Some(radius)) => {
            let outcome =
                if is_outside { " The probe is beyond that, so in the end more terms make it worse." } else { "" };
            format!(
                "The series converges only within {} of the centre: the function has a singularity {}.{outcome}",
                number::rounded(radius, 4),
                singularity(model, step)
            )
        }
        (Reach::Everywhere, _) => "The series converges everywhere, so enough terms reach any point.".to_owned(),
        _ if model.study.parts[0].expander.has_corners() => {
            "The function is made of pieces, and the series follows only the centre’s.".to_owned()
        }
        _ => "No singularity was found to limit the series.".to_owned(),
    };
    let lost = model.expansions[0].lost_from.filter(|degree| *degree <= order);
    Verdict {
        headline,
        detail: lost.map_or(reach, |degree| format!("From order {degree} on, rounding swamps the coefficients here, so those are left out. A centre farther from the 0/0 keeps more.")),
        next_move: is_outside.then(|| ("Move the centre there".to_owned(), model.key("at", model.probe))).filter(|_| model.study.about(model.probe, model.order).is_ok()),
        why: vec![
            "The Taylor polynomial of order n has the same value as the function at the centre a, and the same first n derivatives: its kth coefficient is the kth derivative over k!.".to_owned(),
            "Near the centre the error shrinks like the distance to the power n + 1. Farther out, more terms help only within the radius of convergence, which is the distance to the nearest singularity, even a complex one that the graph cannot show.".to_owned(),
        ],
        ..Verdict::default()
    }
}

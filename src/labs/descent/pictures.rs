//! Which pictures each view has, and the picture of the data with its fits.

use super::model::{Descent, Grip, View};
use super::problem::Topic;
use super::terrain::{self, CAMERA};
use super::{chart, graph, maps, penalty, update};
use crate::labs::calculus::curve;
use crate::labs::lab::{self, Cameras, Gripped, Lab, Sketch};
use crate::math::field::Point;
use crate::math::fit::{Fit, Model};
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{self, Camera, Space};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Arrangement, Panel};
use crate::scene::shape::{Marker, Shape};

pub const DATA_CAMERA: &str = "data";
pub const BATCH: Ink = Ink::Target;
const MOST_DRAGGABLE: usize = 200;
const MOST_DRAWN: usize = 2_000;

fn thinned<Item: Copy>(items: &[Item]) -> impl Iterator<Item = Item> {
    items.iter().copied().step_by(items.len().div_ceil(MOST_DRAWN).max(1))
}

fn data_home(fit: &Fit) -> Camera {
    let (low, high) = camera::bounds(&fit.points.iter().map(|point| point.push(0.0)).collect::<Vec<_>>());
    let (low, high) = if fit.model == Model::Line {
        (low, high)
    } else {
        (Vector::new(low.x, 0.0, 0.0), Vector::new(high.x, 1.0, 0.0))
    };
    let half = (high - low).map(|length| if length > 0.0 { length / 2.0 } else { 1.0 });
    Camera::new((low + high) / 2.0 + Vector::y() * 0.08 * half.y, 1.25 * half.x, 1.45 * half.y)
}

/// The two axes have scales of their own, so each is rounded by its own.
pub fn tidy_point(model: &Descent, drag: &Drag) -> Point {
    let half = model.loss().fit().map_or(Point::repeat(1.0), |fit| data_home(fit).half);
    Point::new(drag.tidy().x, Drag { pixel: drag.pixel * half.y / half.x, ..*drag }.tidy().y)
}

fn data(model: &Descent, fit: &Fit, camera: Camera) -> Gripped<Grip> {
    let imported = model.problem.imported.answer().filter(|_| model.problem.topic == Topic::File);
    let name = |axis: usize| {
        let Some(answer) = imported else { return ["x", "y"][axis].to_owned() };
        let name =
            answer.offered[axis].iter().find(|(place, _)| *place == answer.columns[axis]).map_or("", |(_, name)| name);
        match &answer.classes {
            Some([_, one]) if axis == 1 => format!("chance of {}", prose::quote(&prose::shorten(one, 16))),
            _ => format!(
                "{}{}",
                prose::shorten(name, 18),
                if model.problem.imported.standardise { ", standardised" } else { " " }
            ),
        }
    };
    let mut sketch = Sketch::new(vec![name(0), name(1)]);
    sketch.scene.backdrop.numbers_at_edges = true;
    let (radius, flat) = ((40.0 / (fit.points.len() as f64).sqrt()).clamp(1.8, 4.5), |point: Point| point.push(0.0));
    sketch.given(|sketch| {
        sketch.scene.add(
            Shape::Dots(thinned(&fit.points).map(flat).collect(), Marker::Circle, radius),
            Paint::fill(Ink::Text).faded(0.3 + radius / 7.0),
        );
    });
    let now = |run: usize| model.path_so_far(run).pop().unwrap_or_default();
    if let Some((update, _)) = update::current(model).filter(|(update, _)| !update.batch.is_empty()) {
        let batch: Vec<Vector> = thinned(&update.batch).map(|place| flat(fit.points[place as usize])).collect();
        for point in batch.iter().filter(|_| batch.len() <= MOST_DRAGGABLE) {
            sketch.scene.segment(
                *point,
                Vector::new(point.x, fit.model.predict(now(model.chosen), point.x), 0.0),
                Paint::stroke(BATCH, 1.2),
            );
        }
        sketch
            .scene
            .add(Shape::Dots(batch, Marker::Diamond, radius + 2.5), Paint::fill(BATCH).outlined(Ink::Card, 1.0));
    }
    for run in terrain::order(model) {
        let (parameters, width) = (now(run), if run == model.chosen { 2.6 } else { 1.6 });
        let values = |points: &[Point]| points.iter().map(|point| fit.model.predict(parameters, point.x)).collect();
        curve::draw(&mut sketch.scene, &values, camera, Paint::stroke(Ink::Series(run), width));
    }
    let is_draggable = imported.is_none() && fit.points.len() <= MOST_DRAGGABLE;
    sketch.given(|sketch| {
        for (index, point) in fit.points.iter().enumerate().filter(|_| is_draggable) {
            sketch.handle(
                format!("Point {}", index + 1),
                Ink::Text,
                Hold::Point(flat(*point)),
                Constraint::Free,
                Grip::Point(index),
            );
        }
    });
    let [at_zero, at_one] = [0.0, 1.0].map(|x| number::rounded(fit.model.predict(now(model.chosen), x), 3));
    sketch.meaning =
        format!("{}. So far the fit gives {at_zero} at 0, and {at_one} at 1.", prose::count(fit.points.len(), "point"));
    let hint = match fit.points.len() {
        _ if is_draggable => "drag a point, or tap to add".to_owned(),
        count if count > MOST_DRAWN => format!("some of {}", prose::count(count, "row")),
        count => prose::count(count, "row"),
    };
    sketch.finish(["Data", &hint], Space::Graph, DATA_CAMERA, camera)
}

pub fn absent(title: &str, reason: &str) -> Gripped<Grip> {
    (Panel::absent(title, reason), Vec::new())
}

pub fn cameras(model: &Descent) -> Vec<(&'static str, Camera)> {
    let own = if model.loss().variables == 1 { graph::home(model) } else { terrain::home(model) };
    [(CAMERA, own)]
        .into_iter()
        .chain(model.loss().fit().map(|fit| (DATA_CAMERA, data_home(fit))))
        .chain(maps::cameras(model))
        .collect()
}

pub fn panels(model: &Descent, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
    if model.lacks_table() {
        let reason = if model.request().is_some() {
            "Reading…"
        } else {
            "Drop a CSV or Excel file here, paste cells, or choose a file with “Open data file”."
        };
        return (Arrangement::SideBySide, vec![absent("Data", reason)]);
    }
    let (camera, losses) = (lab::camera(cameras, CAMERA), || (chart::panel(model), Vec::new()));
    if model.loss().variables == 1 {
        let graph = || graph::panel(model, model.chosen, camera);
        return match model.view {
            View::Race => (
                Arrangement::RowAndBase,
                (0..model.race.runs.len()).map(|run| graph::panel(model, run, camera)).chain([losses()]).collect(),
            ),
            View::Penalty => (Arrangement::OneAndStack, vec![graph(), penalty::chart(model), losses()]),
            View::Rates | View::Basins => {
                (Arrangement::OneAndStack, vec![maps::panel(model, cameras), graph(), losses()])
            }
        };
    }
    let data = model.loss().fit().map(|fit| data(model, fit, lab::camera(cameras, DATA_CAMERA)));
    let (surface, contours) = (|| terrain::surface(model, camera), || terrain::contours(model, camera));
    match (model.view, data) {
        (View::Race, Some(data)) => (Arrangement::RowAndBase, vec![data, contours(), surface(), losses()]),
        (View::Race, None) => (Arrangement::OneAndStack, vec![surface(), contours(), losses()]),
        (View::Penalty, data) => {
            (Arrangement::OneAndStack, vec![contours(), data.unwrap_or_else(surface), penalty::chart(model)])
        }
        (View::Rates, _) => (Arrangement::OneAndStack, vec![maps::panel(model, cameras), contours(), losses()]),
        (View::Basins, _) => (Arrangement::OneAndStack, vec![maps::panel(model, cameras), surface(), losses()]),
    }
}

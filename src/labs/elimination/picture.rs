//! The lines or planes as they turn about the solution.

use super::choices::View;
use super::model::Elimination;
use super::{checking, rounding, tables};
use crate::labs::lab::Sketch;
use crate::labs::linear::flats::{self, Flat, MOST_DETAILED, as_vector};
use crate::math::elimination::check::{Judgement, Mistake, Stage};
use crate::math::elimination::operation::Operation;
use crate::math::elimination::trace::{Row, Trace};
use crate::math::exact::{self, Exact};
use crate::notation::formula::Formula;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::{Marker, Scene, Shape};

pub const CAMERA: &str = "rows";

/// The rows on either side of the step on show, and what else to draw.
#[derive(Default)]
struct Moment<'a> {
    before: Vec<Row<'a>>,
    after: Vec<Row<'a>>,
    /// The rows, by origin, that take part in the step; none means all.
    active: Vec<usize>,
    wrong: Option<usize>,
}

impl<'a> Moment<'a> {
    fn of_trace(trace: &'a Trace, step: usize) -> Self {
        let (before, after) = (trace.after(step.saturating_sub(1)), trace.after(step));
        let mixed = step
            .checked_sub(1)
            .map(|index| trace.operation(index))
            .filter(|operation| matches!(operation, Operation::Replace(_)));
        let active = mixed.iter().flat_map(|operation| operation.rows()).map(|row| after[row].origin).collect();
        Self { before, after, active, wrong: None }
    }
}

fn flat(row: Row, unknowns: usize) -> Option<Flat> {
    Flat::new(row.origin, as_vector(&row.entries[..unknowns]), exact::float(&row.entries[unknowns]))
}

/// A mix of the two equations, so it passes through whatever they share. One that has no plane fades out instead.
fn between(from: Option<Flat>, to: Option<Flat>, share: f64) -> Option<(Flat, f64)> {
    let (Some(from), Some(to)) = (from, to) else {
        return from
            .map(|flat| (flat, 1.0 - share))
            .or(to.map(|flat| (flat, share)))
            .filter(|(_, opacity)| *opacity > 0.0);
    };
    let weight = (1.0 - share).copysign(from.normal.dot(&to.normal));
    Flat::new(to.row, from.normal * weight + to.normal * share, from.distance * weight + to.distance * share)
        .map(|flat| (flat, 1.0))
}

pub fn home(model: &Elimination) -> Camera {
    let (done, unknowns) = (&model.done, model.done.equations.unknowns.len());
    let start = done.worked.run.trace.after(0).into_iter().filter(|_| unknowns <= 3);
    let answers = done.worked.solved.only_point().map(as_vector).into_iter().collect();
    flats::home(&start.filter_map(|row| flat(row, unknowns)).collect::<Vec<_>>(), answers, &done.worked.solved)
}

/// `None` with more than three unknowns.
pub fn panel(model: &Elimination, camera: Camera) -> Option<Panel> {
    let (done, step) = (&model.done, model.step());
    let unknowns = &done.equations.unknowns;
    let noun = flats::noun(unknowns.len()).filter(|_| *unknowns == model.problem.equations.unknowns)?;
    let mut sketch = Sketch::<()>::new(unknowns.clone());
    let written = [step.saturating_sub(1), step].map(|stage| {
        match stage.checked_sub(1).and_then(|index| model.checking.later.get(index)).map(|later| &later.stage) {
            _ if model.view != View::Check => Vec::new(),
            Some(Stage::Part(rows)) => rows.clone(),
            _ => checking::matrix_at(model, stage),
        }
    });
    let wrong = model
        .checking
        .mistake()
        .filter(|(stage, _)| model.view == View::Check && *stage == step)
        .map(|(_, mistake)| mistake);
    let (moment, is_named) = match model.view {
        View::Steps => (Moment::of_trace(&done.worked.run.trace, step), true),
        View::Hand => (Moment::of_trace(&model.hand.trace, step), model.hand.is_finished(model.goal)),
        View::Check => {
            let wrong = if let Some(Mistake::Row(row, _)) = wrong { Some(*row) } else { None };
            let moment = Moment {
                before: tables::in_order(&written[0]),
                after: tables::in_order(&written[1]),
                active: Vec::from_iter(wrong),
                wrong,
            };
            (moment, model.checking.judgement == Some(Judgement::Right))
        }
        View::Factors | View::Rounding => (Moment::of_trace(&done.worked.run.trace, 0), false),
    };
    draw_rows(model, &moment, camera, &mut sketch.scene);
    flats::draw_solutions(&done.worked.solved, is_named, camera, &mut sketch.scene);
    match (model.view, step.checked_sub(1).and_then(|index| model.checking.later.get(index))) {
        (View::Rounding, _) => {
            let runs = done.worked.rounded.iter().flat_map(|[_, plain, pivoted]| [plain, pivoted]);
            for ((run, name), ink) in runs.zip(rounding::NAMES).zip([Ink::Danger, Ink::Column(1)]) {
                rounding::answer(run).into_iter().for_each(|point| mark(point, name, ink, &mut sketch.scene));
            }
        }
        (View::Check, Some(later)) if let Stage::Answer(point) = &later.stage => {
            mark(point, "your answer", if wrong.is_some() { Ink::Danger } else { Ink::Text }, &mut sketch.scene);
        }
        _ => {}
    }
    let hint = match (moment.wrong, done.worked.solved.point()) {
        (Some(_), Some(_)) => format!("the wrong {noun} has left the solution"),
        _ if model.view == View::Rounding => "the exact equations, and where rounding lands".to_owned(),
        _ if done.equations.is_plain => format!("each row is a {noun} of Ax = 0"),
        (_, Some(_)) => format!("each {noun} turns about the solution"),
        (_, None) => format!("the {noun}s never share a point"),
    };
    sketch.meaning = format!("At step {step}, {hint}.");
    Some(sketch.finish(["Row picture", &hint], flats::space(unknowns.len()), CAMERA, camera).0)
}

fn mark(point: &[Exact], name: &str, ink: Ink, scene: &mut Scene) {
    let Some(at) = Some(as_vector(point)).filter(|at| at.amax() < 1e150) else { return };
    scene.add(Shape::Dots(vec![at], Marker::Diamond, 7.0), Paint::fill(ink));
    scene.landmarks.push((at, ink));
    scene.label(vec![at], &Formula::text(name), ink);
}

fn draw_rows(model: &Elimination, moment: &Moment, camera: Camera, scene: &mut Scene) {
    let (unknowns, share) = (&model.done.equations.unknowns, model.stepper.share(model.extent()));
    let count = unknowns.len();
    let is_active = |row: &Row| moment.active.is_empty() || moment.active.contains(&row.origin);
    let mut rows = moment.after.clone();
    if count == 3 && rows.len() > MOST_DETAILED {
        rows.sort_by_key(|row| !is_active(row));
        rows.truncate(MOST_DETAILED);
    }
    let mut drawn = Vec::new();
    for row in &rows {
        let earlier = moment.before.iter().find(|earlier| earlier.origin == row.origin).copied();
        let (from, to) = (earlier.and_then(|earlier| flat(earlier, count)), flat(*row, count));
        let has_moved = from.filter(|from| to.is_none_or(|to| !from.lies_on(&to, camera)));
        if let Some(ghost) = has_moved.filter(|_| model.view != View::Check) {
            ghost.draw(count, Paint::stroke(Ink::Row(row.origin), 1.3).dashed().faded(0.55), camera, scene);
        }
        let Some((flat, opacity)) = between(from, to, share) else { continue };
        drawn.push(flat);
        let (usual, is_wrong) =
            (flats::paint(&drawn, drawn.len() - 1, count, camera), moment.wrong == Some(row.origin));
        let ink = if is_wrong { Ink::Danger } else { Ink::Row(row.origin) };
        let paint = Paint { stroke: Some(ink), ..usual }.faded(opacity * if is_active(row) { 1.0 } else { 0.4 });
        let anchors = flat.draw(count, paint, camera, scene);
        let named = if share < 1.0 && has_moved.is_some() { None } else { Some(row) };
        if let Some(named) = named.filter(|_| rows.len() <= MOST_DETAILED) {
            scene.label(anchors, &tables::equation(named.entries, unknowns), ink);
        }
        if let Some(at) =
            model.done.worked.solved.only_point().map(as_vector).filter(|at| is_wrong && at.amax() < 1e150)
        {
            scene.segment(at, flat.nearest(at), Paint::stroke(Ink::Danger, 3.0));
            scene.dot(flat.nearest(at), 3.5, Paint::fill(Ink::Danger));
        }
    }
    if count == 3 {
        flats::draw_crossings(&drawn, scene);
    }
}

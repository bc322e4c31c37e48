//! What a network predicts, beside the data: a decision surface, a curve, or a count of its mistakes.

use std::rc::Rc;

use super::charts::{RUNS, short};
use super::material::Kind;
use super::model::View;
use super::pictures::{DATA, DIGITS, Seen};
use crate::jobs::networks::{Outline, sides};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::field::Point;
use crate::math::warp::SIDE;
use crate::notation::formula::Formula;
use crate::notation::prose;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::contour::Patches;
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::{Marker, Shape, Shared};
use crate::scene::sheet::{Cell, Mark, Piece, Sheet, Table};
use crate::scene::{Vector, tiles};

const DIGITS_ACROSS: usize = 6;
const DARKEST: f32 = 16.0;

fn class_ink(class: usize) -> Ink {
    Ink::Series([0, 1, 5, 4, 6, 7, 2, 3][class % 8])
}

pub fn home(outline: &Outline) -> Camera {
    let [centre, half] = outline.frame;
    Camera::new((centre + Point::y() * 0.05 * half.y).push(0.0), half.x, 1.05 * half.y)
}

pub fn digits_home() -> Camera {
    Camera::new(Vector::new(29.0, -21.0, 0.0), 31.0, 28.0)
}

/// Each class is shaded by its lead over the next most likely; a value, by its distance from the mean.
fn shading(seen: Seen, fields: &[Vec<f32>], middle: f32) -> Patches {
    let (mut patches, frame) = (Patches::default(), seen.slice.outline.frame);
    let reach = seen.slice.outline.points[0].iter().fold(1e-30, |most: f32, (_, own)| most.max((own - middle).abs()));
    for class in 0..fields.len().max(2) {
        let lead = |place: usize| match fields {
            [values] => (values[place] - middle) / reach * if class == 0 { -1.0 } else { 1.0 },
            _ => {
                fields[class][place]
                    - fields
                        .iter()
                        .enumerate()
                        .filter(|(other, _)| *other != class)
                        .fold(0.0, |most: f32, (_, other)| most.max(other[place]))
            }
        };
        patches.add_levels(
            &(0..fields[0].len()).map(lead).map(f64::from).collect::<Vec<_>>(),
            frame,
            &[1e-6, 0.4, 0.8],
            Paint::fill(class_ink(class)).faded(0.1),
        );
    }
    patches
}

fn over_inputs(seen: Seen, camera: Camera) -> Gripped<usize> {
    let (outline, report, is_drawn) = (&seen.slice.outline, seen.report(), seen.model.choice.kind == Kind::Drawn);
    let name = |name: &String| if name.chars().count() > 1 { prose::shorten(name, 18) + " " } else { name.clone() };
    let mut sketch = Sketch::new(outline.inputs.iter().chain([&outline.target]).take(2).map(name).collect());
    let middle = outline.points[0].iter().map(|(_, own)| own).sum::<f32>() / outline.points[0].len() as f32;
    let class_of = |target: f32| {
        if !seen.is_regression() { target as usize } else { usize::from(outline.inputs.len() == 2 && target > middle) }
    };
    let (points, radius) = (
        if is_drawn {
            sides(&seen.model.choice.points).map(|side| side.map(|(point, class)| (point, class as f32)).collect())
        } else {
            outline.points.clone()
        },
        (45.0 / (outline.points[0].len() as f64).sqrt()).clamp(2.2, 5.5),
    );
    for (family, (_, target)) in
        report.copies.iter().zip(&outline.points[0]).filter(|_| seen.model.view == View::Augment)
    {
        let copies =
            family[1..].iter().map(|own| Vector::new(own[0].into(), (*own.get(1).unwrap_or(target)).into(), 0.0));
        sketch.scene.add(
            Shape::Dots(copies.collect(), Marker::Circle, 1.8),
            Paint::fill(class_ink(class_of(*target))).faded(0.55),
        );
    }
    for (side, class) in
        [1, 0].into_iter().flat_map(|side| (0..crate::table::MOST_CLASSES).map(move |class| (side, class)))
    {
        let members = points[side]
            .iter()
            .filter(|(_, target)| class_of(*target) == class)
            .map(|(point, _)| point.push(0.0))
            .collect();
        let paint = if side == 0 {
            Paint::fill(class_ink(class)).outlined(Ink::Card, 0.7)
        } else {
            Paint::stroke(class_ink(class), 1.0).faded(if is_drawn { 1.0 } else { 0.55 })
        };
        let radius = if side == 0 || is_drawn { radius } else { radius.min(2.6) };
        sketch.given(|sketch| sketch.scene.add(Shape::Dots(members, Marker::of_class(class), radius), paint));
    }
    match (outline.inputs.len(), report.surface.first()) {
        (2, Some(_)) => sketch.scene.backdrop.patches = Some(Shared(Rc::new(shading(seen, &report.surface, middle)))),
        (_, Some(curve)) => {
            let place = |(step, own): (usize, &f32)| {
                Vector::new(
                    outline.frame[0].x + outline.frame[1].x * (2.0 * step as f64 / (curve.len() - 1) as f64 - 1.0),
                    (*own).into(),
                    0.0,
                )
            };
            sketch
                .scene
                .add(Shape::Trail(curve.iter().enumerate().map(place).collect()), Paint::stroke(RUNS[seen.run], 2.6));
        }
        (_, None) => {}
    }
    for (index, (point, class)) in seen.model.choice.points.iter().enumerate().filter(|_| is_drawn) {
        sketch.handle(
            format!("Point {}", index + 1),
            class_ink(*class),
            Hold::Point(point.push(0.0)),
            Constraint::Free,
            index,
        );
    }
    sketch.scene.backdrop.numbers_at_edges = true;
    let hint = if seen.slice.reports.len() > 1 {
        seen.difference()
    } else if is_drawn {
        "tap to add".to_owned()
    } else {
        "hollow: for testing".to_owned()
    };
    let space = if outline.frame[1].x == outline.frame[1].y { Space::Plane } else { Space::Graph };
    let (panel, grips) = sketch.finish(
        [&seen.titled(if seen.is_regression() { "Fit" } else { "Decisions" }), &hint],
        space,
        DATA,
        camera,
    );
    let names: Vec<String> = outline
        .classes
        .iter()
        .filter(|_| seen.model.choice.kind == Kind::File)
        .map(|own| prose::shorten(own, 14))
        .collect();
    (
        panel.with_legend(
            names.iter().enumerate().map(|(class, name)| (name.as_str(), class_ink(class), Marker::of_class(class))),
        ),
        grips,
    )
}

/// In rows of six, each with its caption.
pub fn digits<'a>(
    pictures: impl Iterator<Item = (&'a [f32], String)>,
    words: [&str; 2],
    camera: Camera,
) -> Gripped<usize> {
    let mut sketch = Sketch::new(Vec::new());
    for (place, (pixels, caption)) in pictures.enumerate() {
        let corner = Vector::new((place % DIGITS_ACROSS * 10) as f64, -((place / DIGITS_ACROSS * 12) as f64), 0.0);
        // Half the usual shades are enough at this size, and halve the paths.
        let shares: Vec<f64> = pixels.iter().map(|own| f64::from((own / DARKEST * 6.0).round() / 6.0)).collect();
        tiles::draw(&mut sketch.scene, corner, 1.0, SIDE, &shares, [Some(Ink::Text), None]);
        sketch.scene.captions.push((corner + Vector::new(4.0, -8.0, 0.0), caption));
    }
    sketch.scene.backdrop.is_blank = true;
    sketch.finish(words, Space::Plane, DIGITS, camera)
}

fn confusion(seen: Seen) -> Panel {
    let (names, mut sheet) = (&seen.slice.outline.classes, Sheet::default());
    let name = |name: &String, most: usize| Cell::new(Formula::text(prose::shorten(name, most)));
    let row = |(truth, counts): (usize, &Vec<u32>)| {
        let cell = |(guess, &count): (usize, &u32)| Cell {
            mark: match count {
                0 => Mark::None,
                _ if guess == truth => Mark::Changed,
                _ => Mark::Wrong,
            },
            ..Cell::new(Formula::Number(if count == 0 { "·".to_owned() } else { count.to_string() }))
        };
        [name(&names[truth], 9)].into_iter().chain(counts.iter().enumerate().map(cell)).collect()
    };
    let header = [Cell::new(Formula::text(""))].into_iter().chain(names.iter().map(|own| name(own, 4))).collect();
    sheet.words("The test rows: a row for each true class, and a column for each answer.");
    sheet.line(vec![Piece::Listing(Table {
        rows: [header].into_iter().chain(seen.report().confusion.iter().enumerate().map(row)).collect(),
        ..Table::default()
    })]);
    Panel::sheet(&seen.titled("Confusion"), sheet)
}

fn against_truth(seen: Seen) -> Panel {
    let cases = seen.report().cases.iter().map(|(pair, _)| pair.map(f64::from));
    let (low, high) =
        cases.clone().fold((f64::MAX, f64::MIN), |(low, high), [truth, _]| (low.min(truth), high.max(truth)));
    let axis = Axis::linear([low - 0.1 * (high - low), high + 0.1 * (high - low)], 4.0, 0.0, short);
    let series = [(Series::Faint(vec![[low; 2], [high; 2]]), Ink::Text)]
        .into_iter()
        .chain(cases.map(|case| (Series::Dot(case), RUNS[seen.run])))
        .collect();
    Panel::chart(&seen.titled("Predicted"), "against true, on test rows", Chart { x: axis.clone(), y: axis, series })
}

pub fn panel(seen: Seen, camera: Camera) -> Gripped<usize> {
    match (seen.slice.outline.inputs.len(), seen.is_regression()) {
        (2, _) | (1, true) => over_inputs(seen, camera),
        (_, true) => (against_truth(seen), Vec::new()),
        (_, false) => (confusion(seen), Vec::new()),
    }
}

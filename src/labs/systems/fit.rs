//! Least squares as data: each equation is a point, and the best x is the line that passes closest to them all.

use super::drags::Grip;
use super::model::Systems;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::exact::{self, Exact};
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::typeset::{self, Addend};
use crate::scene::camera::{self, Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape};
use crate::scene::{Vector, vector};

pub const CAMERA: &str = "fit";
const MOST_DRAGGED: usize = 200;
const MOST_COLOURED: usize = 8;
const CURVE_POINTS: u32 = 80;

/// How the equations are read as points.
enum Plot {
    /// Each column is a power of t, the column `along`: the power of each.
    Powers { along: usize, powers: Vec<usize> },
    /// Two unknowns, and each equation is divided by its entry in this column.
    Divided(usize),
    /// Each equation's left side at the best point, against its b.
    Fitted,
}

impl Plot {
    fn of(model: &Systems) -> Self {
        let (a, count) = (&model.system().a, model.system().unknowns());
        let power = |along: usize, column: usize| {
            let raised = |base: &Exact, power: usize| (0..power).fold(Exact::ONE, |product, _| product * base);
            (0..count.max(2)).find(|&power| a.iter().all(|row| row[column] == raised(&row[along], power)))
        };
        let as_powers = |along: usize| {
            let powers: Vec<usize> = (0..count).map(|column| power(along, column)).collect::<Option<_>>()?;
            (powers[along] == 1).then_some(Self::Powers { along, powers })
        };
        let divided =
            || (0..2).find(|&column| count == 2 && a.iter().all(|row| !row[column].is_zero())).map(Self::Divided);
        (0..count).take(6).find_map(as_powers).or_else(divided).unwrap_or(Self::Fitted)
    }

    /// An equation's point, and by how much a unit of its b raises that.
    fn point(&self, model: &Systems, row: usize) -> (Vector, f64) {
        let (entry, b) =
            (|column: usize| exact::float(&model.system().a[row][column]), exact::float(&model.system().b[row]));
        match *self {
            Self::Powers { along, .. } => (vector(&[entry(along), b]), 1.0),
            Self::Divided(by) => (vector(&[entry(1 - by), b]) / entry(by), 1.0 / entry(by)),
            Self::Fitted => (vector(&[b - residual(model, row), b]), 1.0),
        }
    }

    /// The coefficient of each power of t, from the constant on.
    fn curve(&self, best: &[Exact]) -> Vec<Exact> {
        match self {
            Self::Powers { powers, .. } => {
                let mut curve = vec![Exact::ZERO; best.len().max(2)];
                powers.iter().zip(best).for_each(|(&power, value)| curve[power] += value);
                curve
            }
            Self::Divided(by) => vec![best[*by].clone(), best[1 - by].clone()],
            Self::Fitted => vec![Exact::ZERO, Exact::ONE],
        }
    }
}

fn residual(model: &Systems, row: usize) -> f64 {
    model.analysis.fit.as_ref().map_or(0.0, |fit| fit.residuals[row])
}

fn points(model: &Systems, plot: &Plot) -> Vec<(Vector, f64)> {
    let bounded = |(point, lift): (Vector, f64)| (point.map(|coordinate| coordinate.clamp(-1e100, 1e100)), lift);
    (0..model.system().equations()).map(|row| bounded(plot.point(model, row))).collect()
}

pub fn home(model: &Systems) -> Camera {
    let points = if model.shows_fit { points(model, &Plot::of(model)) } else { Vec::new() };
    let (low, high) = camera::bounds(&points.into_iter().map(|(point, _)| point).collect::<Vec<_>>());
    let half = (0.7 * (high - low)).zip_map(&high, |half, at| if half > 0.0 { half } else { at.abs().max(1.0) });
    Camera::new(((low + high) / 2.0).zip_map(&half, |middle, half| tidy::near(middle, half / 20.0)), half.x, half.y)
}

pub fn panel(model: &Systems, camera: Camera) -> Gripped<Grip> {
    let plot = Plot::of(model);
    let (points, curve) = (points(model, &plot), plot.curve(model.best_point()));
    let (axes, title, hint) = match plot {
        Plot::Powers { along, .. } => {
            let title = if curve.len() > 2 { "Fitted curve" } else { "Fitted line" };
            (["t".to_owned(), "b".to_owned()], title, format!("b against column {}", along + 1))
        }
        Plot::Divided(by) => {
            let axes = [format!("t = column {} / column {}", 2 - by, by + 1), format!("b / column {}", by + 1)];
            (axes, "Fitted line", format!("weighted by column {}", by + 1))
        }
        Plot::Fitted => (["fitted Ax".to_owned(), "b".to_owned()], "Fitted values", "b against Ax".to_owned()),
    };
    let mut sketch = Sketch::new(axes.into());
    sketch.scene.backdrop.numbers_at_edges = true;
    let floats = exact::floats(&curve);
    let on_curve =
        |t: f64| vector(&[t, floats.iter().rev().fold(0.0, |sum, value| (sum * t + value).clamp(-1e100, 1e100))]);
    let at_share = |share: f64| on_curve(camera.centre.x + share * camera.half.x);
    let path = (0..=CURVE_POINTS).map(|index| at_share(2.0 * f64::from(index) / f64::from(CURVE_POINTS) - 1.0));
    sketch.scene.add(Shape::Path(path.collect()), Paint::stroke(Ink::Text, 2.4));
    for (point, _) in &points {
        sketch.scene.segment(
            *point,
            on_curve(point.x),
            Paint::stroke(Ink::Danger, if points.len() > MOST_COLOURED { 0.8 } else { 1.6 }).faded(0.7),
        );
    }
    if points.len() > MOST_COLOURED {
        sketch.scene.add(
            Shape::Dots(points.iter().map(|(point, _)| *point).collect(), Marker::Circle, 3.2),
            Paint::fill(Ink::Target).faded(0.8),
        );
    }
    let movable = points
        .iter()
        .enumerate()
        .filter(|(row, _)| points.len() <= MOST_DRAGGED && !model.equations.varies(*row, model.system().unknowns()));
    for (row, &(point, lift)) in movable {
        let hold = if points.len() > MOST_COLOURED { Hold::Point(point) } else { Hold::Knob(point) };
        sketch.handle(
            format!("Point {}", row + 1),
            Ink::Row(row),
            hold,
            Constraint::Along(Vector::y()),
            Grip::Datum { row, lift, span: camera.half.y },
        );
    }
    if !matches!(plot, Plot::Fitted) {
        sketch.scene.label([0.45, -0.45, 0.0].map(at_share).into(), &formula(&curve), Ink::Text);
    }
    let (mut panel, grips) = sketch.finish([title, &hint], Space::Graph, CAMERA, camera);
    panel.wants_attention = true;
    (panel, grips)
}

fn formula(curve: &[Exact]) -> Formula {
    let term = |(power, value): (usize, &Exact)| {
        let exponent = ["", "", "²", "³", "⁴", "⁵"].get(power).map_or(format!("^{power}"), |&raised| raised.to_owned());
        let factor = (power > 0).then(|| Formula::Row(vec![Formula::name("t"), Formula::Number(exponent)]));
        match exact::bits(value) {
            ..=14 => Addend::brief(value, factor),
            _ => Addend::rounded(value, factor),
        }
    };
    typeset::sum(curve.iter().enumerate().filter(|(_, value)| !value.is_zero()).map(term))
}

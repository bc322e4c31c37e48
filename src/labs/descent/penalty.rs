//! L1 and L2: how the minimum moves as λ grows, and why L1 reaches zero.

use std::f64::consts::TAU;

use super::model::{Descent, Grip};
use super::pictures::absent;
use crate::labs::lab::Gripped;
use crate::math::descent::{self, Course, valleys};
use crate::math::field::Point;
use crate::math::loss::{Loss, Penalty};
use crate::math::tidy::{self, Step};
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::camera::Camera;
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, LegendEntry, Panel};
use crate::scene::shape::{Marker, Scene, Shape};
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, contour};

const INK: Ink = Ink::Target;
const SAMPLES: usize = 60;

/// The minima as one weight grows from zero: L1's, unless only L2 is in use.
pub struct Shrinkage {
    /// With that weight at zero.
    free: Loss,
    is_l1: bool,
    /// How far the sliders for L1 and L2 go.
    pub tops: [f64; 2],
    pub path: Vec<(f64, Point)>,
}

impl Shrinkage {
    pub fn of(last: Option<Self>, Course { loss, start, .. }: &Course) -> Self {
        let is_l1 = loss.penalty.l1 > 0.0 || loss.penalty.l2 == 0.0;
        let weighted = |weight: f64| {
            loss.penalised(if is_l1 {
                Penalty { l1: weight, ..loss.penalty }
            } else {
                Penalty { l2: weight, ..loss.penalty }
            })
        };
        let (free, bare) = (weighted(0.0), loss.penalised(Penalty::default()));
        // L1 takes everything to zero once it outweighs the slope at the origin.
        let sizes =
            [bare.probe()(Point::zeros()).1.amax() * 1.1, bare.curvature(Point::zeros()).map_or(0.0, |at| at.steepest)];
        let tops = sizes.map(|size| if (1e-9..1e11).contains(&size) { Step::at_least(size).size() } else { 2.0 });
        let mut from = *start;
        let point = |index: usize| {
            let share = index as f64 / SAMPLES as f64;
            let weight = if is_l1 { tops[0] * share } else { tops[1] * share.powi(3) / (1.01 - share) };
            let loss = weighted(weight);
            from = descent::is_defined(loss.probe()(from)).then(|| valleys::minimum_below(&loss, from))??.point;
            Some((weight, from))
        };
        let is_same = |last: &Self| last.is_l1 == is_l1 && last.free == free && free.fit().is_some();
        last.filter(is_same).unwrap_or_else(|| Self {
            path: (0..=SAMPLES).filter_map(point).collect(),
            free: free.clone(),
            is_l1,
            tops,
        })
    }

    /// The minimum without this weight, if there is one.
    fn unshrunk(&self) -> Option<Point> {
        self.path
            .first()
            .filter(|(weight, _)| *weight == 0.0 && self.free.fit().is_none_or(|fit| !fit.is_separable()))
            .map(|(_, point)| *point)
    }
}

/// The points whose penalty is that of `through`.
fn ball(penalty: Penalty, through: Point) -> Vec<Vector> {
    let corner = |turn: usize| {
        let (sine, cosine) = (TAU * turn as f64 / 64.0).sin_cos();
        let (linear, size) = (penalty.l1 * (sine.abs() + cosine.abs()), penalty.at(through));
        Vector::new(cosine, sine, 0.0) * 2.0 * size / (linear + (linear * linear + 4.0 * penalty.l2 * size).sqrt())
    };
    (0..=64).map(corner).collect()
}

pub fn draw(model: &Descent, camera: Camera, scene: &mut Scene) {
    let Some(shrinkage) = &model.shrinkage else { return };
    for direction in [Vector::x(), Vector::y()] {
        scene.add(Shape::Line(Vector::zeros(), direction), Paint::stroke(Ink::Soft, 1.0).faded(0.7));
    }
    if let Some(floor) = model.survey.floor.filter(|floor| model.loss().penalty.at(floor.point) > 1e-300) {
        let (ball, bare) = (ball(model.loss().penalty, floor.point), model.loss().penalised(Penalty::default()));
        scene.add(Shape::Face(ball[1..].to_vec()), Paint::fill(INK).faded(0.14));
        scene.add(Shape::Path(ball), Paint::stroke(INK, 2.0));
        let (values, reach) = (|points: &[Point]| bare.values(points), Point::repeat(1.6 * camera.half.max()));
        for line in contour::lines(&values, camera.centre.xy(), reach, &values(&[floor.point])) {
            scene.add(Shape::Path(line), Paint::stroke(Ink::Text, 1.3).dashed());
        }
    }
    scene.add(
        Shape::Trail(shrinkage.path.iter().map(|(_, point)| point.push(0.0)).collect()),
        Paint::stroke(Ink::Text, 2.0),
    );
    if let Some(free) = shrinkage.unshrunk() {
        scene.dot(free.push(0.0), 4.0, Paint::fill(Ink::Text));
        scene.tag(free.push(0.0), "λ = 0", Ink::Text);
    }
    scene.spots.extend(model.survey.floor.map(|floor| floor.point.push(0.0)));
}

pub fn chart(model: &Descent) -> Gripped<Grip> {
    const TITLE: &str = "The minimum";
    let Some(shrinkage) = model.shrinkage.as_ref().filter(|own| own.path.len() > 1) else {
        return absent(TITLE, "No minimum was found to follow.");
    };
    let (penalty, names) = (model.loss().penalty, model.problem.variables());
    let (weight, top) = if shrinkage.is_l1 { (penalty.l1, shrinkage.tops[0]) } else { (penalty.l2, shrinkage.tops[1]) };
    let later = shrinkage.path.iter().skip(usize::from(shrinkage.unshrunk().is_none()));
    let (low, high) = later.fold((0f64, 0f64), |(low, high), (_, point)| (low.min(point.min()), high.max(point.max())));
    let (mut series, name) =
        (vec![(Series::Line(vec![[weight, low], [weight, high]]), INK)], |value| number::rounded(value, 4));
    let mut legend = Vec::new();
    for (axis, variable) in names.iter().enumerate() {
        let ink = Ink::Column(axis);
        series.push((Series::Line(shrinkage.path.iter().map(|(weight, point)| [*weight, point[axis]]).collect()), ink));
        series.extend(model.survey.floor.map(|floor| (Series::Dot([weight, floor.point[axis]]), ink)));
        legend.push(LegendEntry { name: Formula::name(variable).plain(), ink, marker: Marker::Circle });
    }
    let margin = 0.08 * (high - low);
    let (x, y) =
        (Axis::linear([0.0, top], 5.0, 0.0, name), Axis::linear([low - margin, high + margin], 4.0, 0.0, name));
    let hint = if shrinkage.is_l1 { "against L1’s λ" } else { "against L2’s λ" };
    (Panel { legend, ..Panel::new(TITLE, hint, Content::Chart(Chart { x, y, series }.into())) }, Vec::new())
}

pub fn verdict(model: &Descent, shrinkage: &Shrinkage) -> Verdict {
    let why = [
        "A penalty is added to the loss: λ(|θ₀| + |θ₁|) for L1, and λ(θ₀² + θ₁²) for L2. The colours show the sum, and the black path is its minimum as λ grows.",
        "At the minimum, the dashed contour of the loss alone just touches the diamond or circle of points with the same penalty. A diamond is often touched at a corner, where a coordinate is exactly zero. A circle has no corners.",
        "L2 adds 2λθ to the gradient. L1 is applied after each step, by moving each coordinate towards zero by λ times its rate, but never past it.",
    ];
    let (penalty, why) = (model.loss().penalty, why.map(str::to_owned).into());
    let Some(floor) = model.survey.floor else {
        let detail = "From this start, the loss with its penalty falls without end.".to_owned();
        return Verdict { headline: "There is no minimum here.".to_owned(), detail, why, ..Verdict::default() };
    };
    let place = |point: Point| model.printed(point.map(|own| tidy::near(own, 1e-7 * point.amax())), 3);
    if penalty.is_none() {
        let next_move =
            Some(("Add an L1 penalty".to_owned(), Keys::default().with("l1", number::typed(shrinkage.tops[0] / 5.0))));
        let detail =
            "A penalty on the size of the parameters pulls it towards the origin, along the black path.".to_owned();
        return Verdict {
            headline: format!("With no penalty, the minimum is at {}.", place(floor.point)),
            detail,
            next_move,
            why,
            ..Verdict::default()
        };
    }
    let names = model.problem.variables();
    let zeros: Vec<String> = names
        .iter()
        .zip(&floor.point)
        .filter(|(_, own)| **own == 0.0)
        .map(|(name, _)| Formula::name(name).plain())
        .collect();
    let detail = match (penalty.l1 > 0.0, zeros.len()) {
        (false, _) => {
            "L2’s pull fades as a coordinate nears zero, so it shrinks everything and removes nothing.".to_owned()
        }
        (true, 0) => {
            "L1 pulls with the same force λ however small a coordinate is. Raise it, and one will reach exactly zero."
                .to_owned()
        }
        (true, count) => format!(
            "{} {} exactly 0: there the loss’s own slope is less than L1’s steady pull, λ.",
            prose::list(zeros),
            if count == 1 { "is" } else { "are" }
        ),
    };
    let from =
        shrinkage.unshrunk().filter(|_| shrinkage.free.penalty.is_none()).map(|free| format!(" from {}", place(free)));
    Verdict {
        headline: format!("The penalty moves the minimum{} to {}.", from.unwrap_or_default(), place(floor.point)),
        detail,
        why,
        ..Verdict::default()
    }
}

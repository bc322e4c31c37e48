//! The loss of a line or a logistic curve through points, as a function of its intercept and slope.

use std::f64::consts::PI;

use nalgebra::Matrix2;
use serde::{Deserialize, Serialize};

use super::field::Point;
use super::quadrature::{self, CLEARANCE};

/// A picture of a logistic loss groups the points into this many, by their x.
const GROUPS: usize = 32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Model {
    /// Half the mean squared residual.
    Line,
    /// The mean cross-entropy, for y of 0 or 1.
    Logistic,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub model: Model,
    pub points: Vec<Point>,
    mean: Point,
    /// The mean of (x − x̄)², the least-squares slope, and the mean squared residual that it leaves.
    spread: f64,
    slope: f64,
    residual: f64,
    /// The mean x of each equal share of the points.
    groups: Vec<f64>,
    /// For a logistic fit, the shortest first. The last is the points themselves.
    summaries: Vec<Summary>,
}

/// Weighted points that give the same sums as all of them, up to a slope.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
struct Summary {
    steepest: f64,
    points: Vec<(Point, f64)>,
}

impl Model {
    pub fn predict(self, parameters: Point, x: f64) -> f64 {
        let line = parameters.x + parameters.y * x;
        if self == Self::Line { line } else { 1.0 / (1.0 + (-line).exp()) }
    }
}

/// Of the sorted values, cut into equal shares; a value on a boundary is split between two.
fn group_means(mut values: Vec<f64>) -> Vec<f64> {
    values.sort_unstable_by(f64::total_cmp);
    let (count, groups) = (values.len(), values.len().min(GROUPS));
    let mean = |group: usize| {
        let (from, to) = (group * count, (group + 1) * count);
        let share = |place: usize| (to.min((place + 1) * groups) - from.max(place * groups)) as f64 / count as f64;
        (from / groups..to.div_ceil(groups)).map(|place| share(place) * values[place]).sum()
    };
    (0..groups).map(mean).collect()
}

/// A logistic curve of slope b has its nearest poles π/b from the real line.
fn summaries(points: &[Point], deviation: f64) -> Vec<Summary> {
    let classes = [0.0, 1.0].map(|class| {
        let mut sorted = Vec::from_iter(points.iter().filter(|point| point.y == class).map(|point| point.x));
        sorted.sort_unstable_by(f64::total_cmp);
        (class, sorted)
    });
    let summary = |width: f64| {
        let condensed = classes.iter().flat_map(|(class, sorted)| {
            quadrature::condense(sorted, width).into_iter().map(|(x, weight)| (Point::new(x, *class), weight))
        });
        Summary { steepest: PI / (CLEARANCE * width), points: condensed.collect() }
    };
    let shorter = [2.0, 0.5, 0.125].map(|share| summary(share * deviation));
    let whole = Summary { steepest: f64::INFINITY, points: points.iter().map(|point| (*point, 1.0)).collect() };
    shorter.into_iter().filter(|own| 2 * own.points.len() < points.len()).chain([whole]).collect()
}

impl Fit {
    /// Of one point or more.
    pub fn new(model: Model, points: Vec<Point>) -> Self {
        let mean_of =
            |term: &dyn Fn(Point) -> f64| points.iter().map(|point| term(*point)).sum::<f64>() / points.len() as f64;
        let mean = points[0] + Point::from_fn(|axis, _| mean_of(&|point| point[axis] - points[0][axis]));
        let spread = mean_of(&|point| (point.x - mean.x).powi(2));
        let slope = if spread > 0.0 { mean_of(&|point| (point - mean).product()) / spread } else { 0.0 };
        let residual = mean_of(&|point| (point.y - mean.y - slope * (point.x - mean.x)).powi(2));
        let (groups, summaries) = match model {
            Model::Line => Default::default(),
            Model::Logistic => {
                (group_means(points.iter().map(|point| point.x).collect()), summaries(&points, spread.sqrt()))
            }
        };
        Self { model, points, mean, spread, slope, residual, groups, summaries }
    }

    fn weighted(&self, parameters: Point) -> &[(Point, f64)] {
        let serving = self.summaries.iter().find(|summary| parameters.y.abs() <= summary.steepest);
        serving.or(self.summaries.last()).map_or(&[], |summary| &summary.points)
    }

    /// In nanoseconds, for one probe.
    pub fn cost(&self, parameters: Point) -> f64 {
        10.0 + 45.0 * self.weighted(parameters).len() as f64
    }

    pub fn probe(&self, parameters: Point) -> (f64, Point) {
        if self.model == Model::Line {
            let (miss, tilt) = (parameters.x + parameters.y * self.mean.x - self.mean.y, parameters.y - self.slope);
            let value = (miss * miss + self.spread * tilt * tilt + self.residual) / 2.0;
            return (value, Point::new(miss, miss * self.mean.x + self.spread * tilt));
        }
        let [mut value, mut across, mut along] = [0.0; 3];
        for (point, weight) in self.weighted(parameters) {
            // How far the point is on the wrong side. In this form neither tail overflows or cancels.
            let side = 1.0 - 2.0 * point.y;
            let wrong = side * (parameters.x + parameters.y * point.x);
            let tail = (-wrong.abs()).exp();
            let miss = weight * side * if wrong > 0.0 { 1.0 } else { tail } / (1.0 + tail);
            [value, across, along] =
                [value + weight * (wrong.max(0.0) + tail.ln_1p()), across + miss, along + miss * point.x];
        }
        (value / self.points.len() as f64, Point::new(across, along) / self.points.len() as f64)
    }

    /// The value, closely enough to draw, at a cost that does not grow with the points.
    pub fn sketched(&self, parameters: Point) -> f64 {
        if self.model == Model::Line {
            return self.probe(parameters).0;
        }
        let add = |(sum, product): (f64, f64), x: &f64| {
            let line = parameters.x + parameters.y * x;
            (sum + line.max(0.0), product * (1.0 + (-line.abs()).exp()))
        };
        let (sum, product) = self.groups.iter().fold((0.0, 1.0), add);
        let of_ones =
            (parameters.x + parameters.y * self.mean.x) * self.mean.y + parameters.y * self.slope * self.spread;
        (sum + product.ln()) / self.groups.len() as f64 - of_ones
    }

    pub fn batch_gradient(&self, parameters: Point, batch: &[u32]) -> Point {
        let add = |[across, along]: [f64; 2], &place: &u32| {
            let point = self.points[place as usize];
            let miss = self.model.predict(parameters, point.x) - point.y;
            [across + miss, along + miss * point.x]
        };
        Point::from(batch.iter().fold([0.0; 2], add)) / batch.len() as f64
    }

    pub fn hessian(&self, parameters: Point) -> Matrix2<f64> {
        if self.model == Model::Line {
            return Matrix2::new(1.0, self.mean.x, self.mean.x, self.spread + self.mean.x * self.mean.x);
        }
        let term = |(point, weight): &(Point, f64)| {
            let chance = self.model.predict(parameters, point.x);
            Matrix2::new(1.0, point.x, point.x, point.x * point.x) * (weight * chance * (1.0 - chance))
        };
        self.weighted(parameters).iter().map(term).sum::<Matrix2<f64>>() / self.points.len() as f64
    }

    /// Whether one threshold sorts the classes, so that a steeper logistic curve is always better.
    pub fn is_separable(&self) -> bool {
        let ends = |class: f64| {
            let members = self.points.iter().filter(|point| point.y == class);
            members.fold((f64::MAX, f64::MIN), |(low, high), point| (low.min(point.x), high.max(point.x)))
        };
        let (zeros, ones) = (ends(0.0), ends(1.0));
        self.model == Model::Logistic
            && ((zeros.1 <= ones.0 && zeros.0 < ones.1)
                || (ones.1 <= zeros.0 && ones.0 < zeros.1)
                || zeros.1 < zeros.0
                || ones.1 < ones.0)
    }
}

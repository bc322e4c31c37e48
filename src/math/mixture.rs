//! A mixture of Gaussians in the plane, fitted by expectation–maximisation.

use std::f64::consts::TAU;

use serde::{Deserialize, Serialize};

use super::random::Draws;

pub const MOST_PARTS: usize = 8;
pub const MOST_ROUNDS: usize = 100;
/// In the mean log-likelihood, from one round to the next.
const TOLERANCE: f64 = 1e-5;
/// This share of the data's variance is added to each part's, so that none can shrink onto a point.
const RIDGE: f64 = 1e-4;

type Point = [f64; 2];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Gaussian {
    pub mean: Point,
    /// The variance of x, the covariance, and the variance of y.
    pub covariance: [f64; 3],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Mixture {
    /// Each with its weight.
    pub parts: Vec<(f64, Gaussian)>,
    /// The mean over the points.
    pub log_likelihood: f64,
}

impl Gaussian {
    /// The lower triangle of L, where LLᵀ is the covariance.
    fn root(&self) -> [f64; 3] {
        let [xx, xy, yy] = self.covariance;
        let below = if xx > 0.0 { xy / xx.sqrt() } else { 0.0 };
        [xx.sqrt(), below, (yy - below * below).max(0.0).sqrt()]
    }

    /// Where a point of the standard normal lands.
    pub fn place(&self, [u, v]: Point) -> Point {
        let [a, b, d] = self.root();
        [self.mean[0] + a * u, self.mean[1] + b * u + d * v]
    }

    /// The logarithm of its density times `weight`, as a function of the point.
    fn log_density(&self, weight: f64) -> impl Fn(Point) -> f64 + use<> {
        let ([a, b, d], mean) = (self.root(), self.mean);
        let (peak, [over_a, over_d]) = (weight.ln() - (TAU * a * d).ln(), [1.0 / a, 1.0 / d]);
        move |[x, y]| {
            let u = (x - mean[0]) * over_a;
            let v = (y - mean[1] - b * u) * over_d;
            peak - 0.5 * (u * u + v * v)
        }
    }
}

/// Weighted sums of 1, x, y, x², xy and y², about a point near the mean so that no digits cancel.
#[derive(Clone, Copy)]
struct Moments(Point, [f64; 6]);

impl Moments {
    fn add(&mut self, weight: f64, [x, y]: Point) {
        let (x, y) = (x - self.0[0], y - self.0[1]);
        self.1.iter_mut().zip([1.0, x, y, x * x, x * y, y * y]).for_each(|(sum, term)| *sum += weight * term);
    }

    fn gaussian(&self, ridge: Point) -> Gaussian {
        let [_, x, y, xx, xy, yy] = self.1.map(|sum| sum / self.1[0].max(f64::MIN_POSITIVE));
        Gaussian {
            mean: [self.0[0] + x, self.0[1] + y],
            covariance: [xx - x * x + ridge[0], xy - x * y, yy - y * y + ridge[1]],
        }
    }
}

impl Mixture {
    /// The start, then the mixture after each round; empty if the points are all in one place.
    pub fn rounds(points: &[Point], count: usize, seed: u64, report: &dyn Fn(f64)) -> Vec<Self> {
        let mut all = Moments(points[0], [0.0; 6]);
        points.iter().for_each(|&point| all.add(1.0, point));
        let [xx, _, yy] = all.gaussian([0.0; 2]).covariance;
        if !(1e-200..1e200).contains(&(xx + yy)) {
            return Vec::new();
        }
        let spreads = [xx, yy].map(|variance| variance.max(1e-8 * (xx + yy)));
        let start = |mean| {
            (
                1.0 / count as f64,
                Gaussian { mean, covariance: [spreads[0] / count as f64, 0.0, spreads[1] / count as f64] },
            )
        };
        let mut parts: Vec<_> = far_apart(points, spreads, count, seed).into_iter().map(start).collect();
        let mut rounds: Vec<Self> = Vec::new();
        while rounds.len() <= MOST_ROUNDS
            && !matches!(&rounds[..], [.., old, new] if new.log_likelihood - old.log_likelihood < TOLERANCE)
        {
            report(rounds.len() as f64 / MOST_ROUNDS as f64);
            let (log_likelihood, moments) = expectation(&parts, points);
            let next = moments
                .iter()
                .map(|sums| (sums.1[0] / points.len() as f64, sums.gaussian(spreads.map(|spread| RIDGE * spread))));
            rounds.push(Self { parts: std::mem::replace(&mut parts, next.collect()), log_likelihood });
        }
        rounds
    }

    /// The part most likely to have made the point.
    pub fn source_of(&self, point: Point) -> usize {
        let likelihood = |index: usize| self.parts[index].1.log_density(self.parts[index].0)(point);
        (0..self.parts.len()).max_by(|&a, &b| likelihood(a).total_cmp(&likelihood(b))).unwrap_or(0)
    }

    /// A new point, with the part that made it.
    pub fn draw(&self, draws: &mut Draws) -> (usize, Point) {
        let part = weighted(self.parts.iter().map(|(weight, _)| *weight), draws);
        (part, self.parts[part].1.place([draws.normal(), draws.normal()]))
    }
}

fn weighted(weights: impl Iterator<Item = f64> + Clone, draws: &mut Draws) -> usize {
    let mut left = draws.uniform() * weights.clone().sum::<f64>();
    let mut is_reached = |weight: f64| {
        left -= weight;
        left < 0.0
    };
    weights.clone().position(&mut is_reached).unwrap_or(0)
}

/// k-means++: each next point is drawn with odds that are its squared distance from those already taken.
fn far_apart(points: &[Point], variances: Point, count: usize, seed: u64) -> Vec<Point> {
    let (mut draws, mut odds) = (Draws::new(seed, 11), vec![1e100; points.len()]);
    let next = |_| {
        let taken = points[weighted(odds.iter().copied(), &mut draws)];
        for (odds, point) in odds.iter_mut().zip(points) {
            *odds = f64::min(*odds, (0..2).map(|axis| (point[axis] - taken[axis]).powi(2) / variances[axis]).sum());
        }
        taken
    };
    (0..count).map(next).collect()
}

/// Shares each point among the parts by how likely each is to have made it.
fn expectation(parts: &[(f64, Gaussian)], points: &[Point]) -> (f64, Vec<Moments>) {
    let densities: Vec<_> = parts.iter().map(|(weight, gaussian)| gaussian.log_density(*weight)).collect();
    let mut moments: Vec<Moments> = parts.iter().map(|(_, gaussian)| Moments(gaussian.mean, [0.0; 6])).collect();
    let (mut total, mut shares) = (0.0, vec![0.0; parts.len()]);
    for &point in points {
        shares.iter_mut().zip(&densities).for_each(|(share, density)| *share = density(point));
        let largest = shares.iter().fold(f64::MIN, |largest, &share| if share > largest { share } else { largest });
        shares.iter_mut().for_each(|share| *share = (*share - largest).exp());
        let sum: f64 = shares.iter().sum();
        total += largest + sum.ln();
        moments.iter_mut().zip(&shares).for_each(|(sums, share)| sums.add(share / sum, point));
    }
    (total / points.len() as f64, moments)
}

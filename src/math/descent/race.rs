//! The runs side by side: how each ended, and which won.

use super::valleys::{self, Floor, Valleys};
use super::{Course, Run, Stop};
use crate::math::curvature::Curvature;
use crate::math::field::Point;
use crate::math::loss::Loss;

/// A run has arrived once this share of its way down to the lowest loss is left, and it stays there.
const ARRIVED: f64 = 1e-4;
/// And it is within about this share of the start's distance from the bottom.
const NEAR: f64 = 0.06;
/// The steps after a leap are shorter than this share of it.
const AFTER_LEAP: f64 = 0.6;

/// What is known of the loss before any run: it depends on the start alone.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub curvature: Option<Curvature>,
    /// Of the start's own valley.
    pub floor: Option<Floor>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// At this step.
    Arrived(usize),
    /// At rest on a saddle, a summit or a plateau.
    Stationary,
    /// In a minimum that is not the lowest.
    Trapped,
    StillFalling,
    /// Over lower ground at this step, and not back since.
    Leapt(usize),
    Bouncing,
    /// Jostled about the bottom by its batches.
    NoiseFloor,
    Diverging,
    /// Falling without end.
    Bottomless,
    LeftDomain,
    /// Only its beginning is known so far.
    Unfinished,
}

pub struct Race {
    pub runs: Vec<Run>,
    pub outcomes: Vec<Outcome>,
    /// The lowest place found; `None` if the loss has no bottom.
    pub lowest: Option<Floor>,
    /// In steps. An unfinished run is expected to take them all.
    pub length: usize,
}

impl Survey {
    pub fn new(Course { loss, start, .. }: &Course) -> Self {
        let curvature = loss.curvature(*start);
        Self { curvature, floor: valleys::minimum_below(loss, *start) }
    }

    pub fn rate_limit(&self) -> Option<f64> {
        self.curvature?.rate_limit()
    }
}

impl Race {
    pub fn new(course: &Course, valleys: &Valleys, survey: &Survey, runs: Vec<Run>) -> Self {
        let is_steady = |run: &Run| matches!(run.stop, Stop::Steps | Stop::Converged);
        let headings: Vec<_> =
            runs.iter().map(|run| is_steady(run).then(|| valleys::level_below(&course.loss, run.end()))?).collect();
        let found = valleys.minima.iter().chain(&survey.floor).chain(headings.iter().flatten());
        let lowest = found.copied().min_by(|a, b| a.value.total_cmp(&b.value));
        let lowest = lowest.filter(|_| survey.floor.is_some() && !valleys.is_bottomless);
        let outcomes = runs.iter().zip(headings).map(|(run, heading)| outcome(run, heading, lowest, course)).collect();
        let length =
            runs.iter().map(|run| if run.stop == Stop::Interrupted { course.steps } else { run.steps() }).max();
        Self { runs, outcomes, lowest, length: length.unwrap_or(0) }
    }

    pub fn is_finished(&self) -> bool {
        !self.outcomes.contains(&Outcome::Unfinished)
    }

    /// The runs that arrived first, and at which step.
    pub fn winners(&self) -> Option<(Vec<usize>, usize)> {
        let arrival = |outcome: &Outcome| if let Outcome::Arrived(step) = outcome { Some(*step) } else { None };
        let first = self.outcomes.iter().filter_map(arrival).min().filter(|_| self.is_finished())?;
        Some(((0..self.runs.len()).filter(|&run| self.outcomes[run] == Outcome::Arrived(first)).collect(), first))
    }
}

/// The loss at which a run has arrived. In a long valley most of the drop comes at once, far from the bottom; so it is
/// also no higher than the ground near the bottom, along the flattest way out.
pub fn goal(Course { loss, start, .. }: &Course, floor: Floor) -> f64 {
    let mut probe = loss.probe();
    let drop = probe(*start).0 - floor.value;
    let flattest = loss.curvature(floor.point).filter(|_| loss.variables == 2).map_or(Point::x(), |at| at.axes()[1].1);
    let away = flattest * NEAR * (start - floor.point).norm();
    let rise = probe(floor.point + away).0.max(probe(floor.point - away).0) - floor.value;
    floor.value
        + if rise > 1e-14 * drop + 1e-12 * floor.value.abs() { rise.min(ARRIVED * drop) } else { ARRIVED * drop }
}

/// Whether the last step went back the way the one before came, and no shorter than two steps ago.
fn swings_on(run: &Run) -> bool {
    let [.., a, b, c, d] = run.path[..] else { return false };
    (d - c).dot(&(c - b)) < 0.0 && (d - c).norm() >= 0.999 * (b - a).norm()
}

/// A run's longest step, if none after it came close and it passed over ground well below the run's end.
fn leap(run: &Run, loss: &Loss) -> Option<usize> {
    let lengths: Vec<f64> = run.path.windows(2).map(|pair| (pair[1] - pair[0]).amax()).collect();
    let longest = (0..lengths.len()).max_by(|&a, &b| lengths[a].total_cmp(&lengths[b]))?;
    lengths[longest + 1..].iter().copied().reduce(f64::max).filter(|next| *next < AFTER_LEAP * lengths[longest])?;
    // The valley may be a tiny part of the way, and near its beginning.
    let shares =
        (1..16).map(|part| f64::from(part) / 16.0).chain((9..80).map(|power| 0.5f64.powf(f64::from(power) / 2.0)));
    let under: Vec<Point> = shares.map(|share| run.path[longest].lerp(&run.path[longest + 1], share)).collect();
    let ground = loss.values(&under).into_iter().fold(f64::MAX, f64::min);
    let (end, beside) = (loss.values(&[run.end()])[0], run.losses[longest]);
    (end - ground > 0.01 * (beside - ground).abs()).then_some(longest + 1)
}

/// `heading` is the level ground that lies downhill from the run's end.
fn outcome(run: &Run, heading: Option<Floor>, lowest: Option<Floor>, course: &Course) -> Outcome {
    let (first, last) = (run.losses[0], run.final_loss());
    // A jittering run may dip under the goal just as it ends.
    let stays =
        |step: &usize| course.batching.is_none() || run.stop == Stop::Converged || step + 5 + step / 10 <= run.steps();
    let arrival = |floor: Floor| run.arrival(goal(course, floor)).filter(stays);
    let (earlier, later) = run.losses.split_at(run.losses.len() * 2 / 3);
    let most = |losses: &[f64]| losses.iter().copied().fold(f64::MIN, f64::max);
    let (is_noisy, rises) = (course.batching.is_some(), later.windows(2).filter(|pair| pair[1] > pair[0]).count());
    let resting_place = heading.filter(|&floor| run.stop == Stop::Converged || arrival(floor).is_some());
    match (run.stop, lowest.and_then(arrival), resting_place) {
        (Stop::Interrupted, ..) => Outcome::Unfinished,
        (Stop::LeftDomain, ..) => Outcome::LeftDomain,
        (Stop::Diverged, ..) if last < first && (lowest.is_none() || run.losses.is_sorted_by(|a, b| a >= b)) => {
            Outcome::Bottomless
        }
        (Stop::Diverged, ..) => Outcome::Diverging,
        (_, Some(step), _) => Outcome::Arrived(step),
        (_, _, Some(floor)) if valleys::way_down(&course.loss, floor).is_some() => Outcome::Stationary,
        (_, _, Some(floor)) if !valleys::is_plateau(&course.loss, floor) => Outcome::Trapped,
        _ if !is_noisy && let Some(step) = leap(run, &course.loss) => Outcome::Leapt(step),
        (_, _, Some(_)) => Outcome::Stationary,
        _ if last > first && most(later) > most(earlier) * if is_noisy { 10.0 } else { 1.0 } => Outcome::Diverging,
        _ if is_noisy && 4 * rises >= later.len() => Outcome::NoiseFloor,
        _ if is_noisy => Outcome::StillFalling,
        _ if heading.is_none() && last < first => Outcome::Bottomless,
        _ if swings_on(run) || later.iter().any(|&loss| loss < last - 1e-12 * last.abs()) => Outcome::Bouncing,
        _ => Outcome::StillFalling,
    }
}

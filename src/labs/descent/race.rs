//! The runs side by side: how each ended, and which won.

use crate::math::descent::{self, Run, Stop};
use crate::math::loss::{Curvature, Loss, Point};
use crate::math::optimiser::Settings;

/// A run has arrived once this share of its way down to the lowest loss is left, and it stays there.
pub const ARRIVED: f64 = 1e-4;

/// What is known of the loss before any run: it depends on the start alone.
#[derive(Clone, Copy, Debug)]
pub struct Survey {
    pub curvature: Option<Curvature>,
    /// The bottom of the start's valley, and the loss there.
    pub floor: Option<(Point, f64)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    /// At this step.
    Arrived(usize),
    /// At rest, but not at a bottom.
    Stationary,
    /// At the bottom of a valley that is not the lowest found.
    Trapped,
    StillFalling,
    Bouncing,
    Diverging,
    /// Falling without end.
    Bottomless,
    LeftDomain,
}

pub struct Race {
    pub runs: Vec<Run>,
    pub outcomes: Vec<Outcome>,
    /// The lowest loss found; `None` if the loss has no bottom.
    pub lowest: Option<f64>,
}

impl Survey {
    pub fn new(loss: &Loss, start: Point, variables: usize) -> Self {
        Self { curvature: loss.curvature(start, variables), floor: descent::valley_floor(loss, start) }
    }

    pub fn rate_limit(&self) -> Option<f64> {
        self.curvature?.rate_limit()
    }
}

impl Race {
    pub fn new(
        loss: &Loss,
        variables: usize,
        start: Point,
        survey: &Survey,
        entrants: &[Settings],
        steps: usize,
    ) -> Self {
        let runs: Vec<Run> = entrants.iter().map(|&settings| descent::run(loss, start, settings, steps)).collect();
        let steady = runs.iter().filter(|run| matches!(run.stop, Stop::Steps | Stop::Converged));
        let lowest =
            survey.floor.and_then(|(_, floor)| match steady.min_by(|a, b| a.final_loss().total_cmp(&b.final_loss())) {
                // A run that got lower has found another valley, whose floor is then the one to beat.
                Some(best) if best.final_loss() < floor => {
                    descent::valley_floor(loss, best.end()).map(|(_, floor)| floor)
                }
                _ => Some(floor),
            });
        let outcomes = runs.iter().map(|run| outcome(run, lowest, loss, variables)).collect();
        Self { runs, outcomes, lowest }
    }

    pub fn length(&self) -> usize {
        self.runs.iter().map(Run::steps).max().unwrap_or(0)
    }

    /// The runs that arrived first, and at which step.
    pub fn winners(&self) -> Option<(Vec<usize>, usize)> {
        let arrival = |outcome: &Outcome| if let Outcome::Arrived(step) = outcome { Some(*step) } else { None };
        let first = self.outcomes.iter().filter_map(arrival).min()?;
        Some(((0..self.runs.len()).filter(|&run| self.outcomes[run] == Outcome::Arrived(first)).collect(), first))
    }
}

/// For level ground that the curvature cannot judge, as on top of −x⁴.
fn is_lower_nearby(loss: &Loss, run: &Run) -> bool {
    let (end, here) = (run.end(), run.final_loss());
    let around = [-1.0, 0.0, 1.0]
        .into_iter()
        .flat_map(|x| [-1.0, 0.0, 1.0].map(|y| end + Point::new(x, y) * 0.01 * (1.0 + end.amax())));
    // A run that has flattened out towards a limit, as on exp(−x), has no further to go that matters.
    let margin = (ARRIVED * (run.losses[0] - here)).max(1e-13 * here.abs());
    loss.values(&around.collect::<Vec<_>>()).into_iter().any(|value| value < here - margin)
}

fn outcome(run: &Run, lowest: Option<f64>, loss: &Loss, variables: usize) -> Outcome {
    let (first, last) = (run.losses[0], run.final_loss());
    let curves_down = || loss.curvature(run.end(), variables).is_some_and(|at| at.flattest < -1e-9 * at.steepest.abs());
    let arrival = lowest.and_then(|lowest| run.arrival(lowest + ARRIVED * (first - lowest)));
    let (earlier, later) = run.losses.split_at(run.losses.len() * 2 / 3);
    let most = |losses: &[f64]| losses.iter().copied().fold(f64::MIN, f64::max);
    let is_still =
        run.steps() > 0 && (first - last) > 0.0 && most(later) - last <= 1e-7 * (first - last) && later.len() > 1;
    let is_flat = || loss.probe()(run.end()).1.amax() <= 1e-3 * loss.probe()(run.path[0]).1.amax();
    match (run.stop, arrival) {
        (Stop::LeftDomain, _) => Outcome::LeftDomain,
        (Stop::Diverged, _) if last < first && run.losses.is_sorted_by(|a, b| a >= b) => Outcome::Bottomless,
        (Stop::Diverged, _) if last < first && lowest.is_none() => Outcome::Bottomless,
        (Stop::Diverged, _) => Outcome::Diverging,
        (Stop::Converged, _) if curves_down() || is_lower_nearby(loss, run) => Outcome::Stationary,
        (_, Some(step)) => Outcome::Arrived(step),
        (Stop::Converged, _) => Outcome::Trapped,
        _ if last > first && most(later) > most(earlier) => Outcome::Diverging,
        _ if is_still && is_flat() => {
            if curves_down() {
                Outcome::Stationary
            } else {
                Outcome::Trapped
            }
        }
        _ if lowest.is_none() && last < first => Outcome::Bottomless,
        _ if later.len() > 1 && later.iter().all(|&loss| loss > last - 1e-12 * last.abs()) && later[0] > last => {
            Outcome::StillFalling
        }
        _ if later.len() > 1 => Outcome::Bouncing,
        _ => Outcome::StillFalling,
    }
}

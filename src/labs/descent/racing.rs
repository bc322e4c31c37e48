//! Keeps the race true to the problem. A long one begins on the page, and is run in full by the worker.

use std::rc::Rc;

use super::maps;
use super::model::{Descent, View};
use super::penalty::Shrinkage;
use super::update::Replayed;
use crate::jobs::{Answer, Pending, QUICK_EFFORT, Reply, Request, calculus};
use crate::math::descent::Run;
use crate::math::descent::race::{Race, Survey};
use crate::notation::prose;

/// The most points that a run's batches may hold in all: the page deals them again to show a step.
const MOST_DEALT: usize = 40_000_000;

impl Descent {
    pub(super) fn resurvey(&mut self) {
        self.survey = Survey::new(self.course());
        self.shrinkage =
            (self.view == View::Penalty).then(|| Shrinkage::of(self.shrinkage.take(), &self.problem.course));
    }

    pub(super) fn rerun(&mut self) {
        let (course, entrants) = (self.course().clone(), self.entrants.runs.clone());
        self.chosen = self.chosen.min(entrants.len() - 1);
        let nanoseconds_each = 1e3 * QUICK_EFFORT / entrants.len() as f64;
        self.judge(entrants.iter().map(|&settings| course.run_within(settings, nanoseconds_each)).collect());
        self.racing = match course.batching.map(|batching| MOST_DEALT / batching.size) {
            _ if self.race.is_finished() => Pending::Nothing,
            Some(most) if most < course.steps => Pending::Failed(format!(
                "That is too much work: with batches of this size, the limit is {}.",
                prose::count(most, "step")
            )),
            _ => Pending::Waiting(Request::Calculus(Rc::new(calculus::Request::Runs { course, entrants }))),
        };
        self.atlas.forget();
        self.atlas.want(maps::wanted(self));
    }

    pub(super) fn refresh(&mut self) {
        self.resurvey();
        self.rerun();
    }

    pub(super) fn receive_runs(&mut self, request: &Request, reply: Reply) {
        if let Some(Answer::Calculus(answer)) = self.racing.receive(request, reply)
            && let calculus::Answer::Runs(runs) = *answer
        {
            self.judge(runs);
        }
    }

    fn judge(&mut self, runs: Vec<Run>) {
        self.race = Race::new(self.course(), &self.problem.valleys, &self.survey, runs);
        self.replayed = Replayed::default();
    }
}

//! What each control does.

use super::entrants::{self, MOST_RUNS};
use super::maps;
use super::model::Descent;
use super::problem::{MOST_SEED, MOST_STEPS, Topic};
use crate::labs::calculus::source::Change;
use crate::math::descent::race::Survey;
use crate::math::field::Point;
use crate::math::fit::Model;
use crate::math::loss::Penalty;
use crate::math::optimiser::{Method, Settings};
use crate::scene::playhead::Transport;

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Change),
    TurnTo(Topic),
    SetModel(Model),
    SetBatch(usize),
    Reshuffle,
    SetPenalty(Penalty),
    SetRate(usize, f64),
    SetBeta(usize, f64),
    SetDecay(usize, f64),
    ToggleSharedRate,
    SetSteps(usize),
    SetStart(usize, f64),
    Add(Method),
    Remove(usize),
    Choose(usize),
    Tune,
    Transport(Transport),
}

impl Descent {
    pub(super) fn turn_to(&mut self, topic: Topic) {
        self.problem.turn_to(topic);
        let limit = Survey::new(self.course()).rate_limit();
        self.entrants.runs.iter_mut().for_each(|run| run.rate = entrants::usual(run.method, limit).rate);
        self.entrants.shares_rate &= self.entrants.runs.iter().all(|run| run.rate == self.entrants.runs[0].rate);
    }

    pub(super) fn adjust(&mut self, run: usize, adjust: impl FnOnce(Settings) -> Settings) {
        let Some(&settings) = self.entrants.runs.get(run) else { return };
        self.entrants.set(run, adjust(settings));
        self.rerun();
    }

    pub(super) fn perform(&mut self, action: Action) {
        let (problem, count) = (&mut self.problem, self.entrants.runs.len());
        match action {
            Action::Transport(transport) => return self.playhead.apply(transport, self.race.length as f64),
            Action::Tune => return self.atlas.tune(maps::tuning(self)),
            Action::SetRate(run, rate) => return self.adjust(run, |settings| Settings { rate, ..settings }),
            Action::SetBeta(run, beta) => return self.adjust(run, |settings| Settings { beta, ..settings }),
            Action::SetDecay(run, decay) => return self.adjust(run, |settings| Settings { decay, ..settings }),
            Action::ToggleSharedRate => {
                self.entrants.shares_rate = !self.entrants.shares_rate || count == 1;
                return self.adjust(self.chosen, |settings| settings);
            }
            Action::Choose(run) => {
                self.chosen = run.min(count - 1);
                return self.atlas.want(maps::wanted(self));
            }
            Action::Change(change) => problem.change(change),
            Action::TurnTo(topic) => self.turn_to(topic),
            Action::SetModel(model) => {
                problem.drawn.set_model(model);
                problem.rebuild();
            }
            Action::SetBatch(size) => {
                problem.batch = Some(size.max(1))
                    .filter(|size| problem.course.loss.fit().is_some_and(|fit| *size < fit.points.len()));
                problem.rebuild();
            }
            Action::Reshuffle => {
                problem.seed = (problem.seed + 1) % MOST_SEED as u64;
                problem.rebuild();
            }
            Action::SetPenalty(penalty) => problem.penalise(penalty),
            Action::SetSteps(steps) => problem.course.steps = steps.clamp(1, MOST_STEPS),
            Action::SetStart(axis, value) => {
                problem.move_start(Point::from_fn(|own, _| if own == axis { value } else { problem.course.start[own] }))
            }
            Action::Add(method) if count < MOST_RUNS => {
                let usual = entrants::usual(method, self.survey.rate_limit());
                let rate = if self.entrants.shares_rate { self.entrants.runs[0].rate } else { usual.rate };
                self.entrants.runs.push(Settings { rate, ..usual });
                self.chosen = count;
            }
            Action::Remove(run) if count > run.max(1) => {
                self.entrants.runs.remove(run);
                self.chosen -= usize::from(self.chosen > run);
                self.entrants.shares_rate |= count == 2;
            }
            Action::Add(_) | Action::Remove(_) => return,
        }
        self.refresh();
    }
}

//! The lab's side of training: how far it should have got, and what the worker has reported.

use std::rc::Rc;

use crate::jobs::networks::{Answer, Ask, Plan, Request, Slice};
use crate::labs::lab::Download;
use crate::math::network::report::Scores;

pub const MOST_EPOCHS: f64 = 1e7;
/// In nanoseconds: after a change, training is repeated to the same epoch only if that is this quick.
const LONGEST_REPEAT: f64 = 3e9;

pub struct Shown {
    pub plan: Rc<Plan>,
    focus: Option<[usize; 2]>,
    pub slice: Rc<Slice>,
}

#[derive(Default)]
pub struct Training {
    pub plan: Option<Rc<Plan>>,
    /// Where it stops, or while it plays, where it should be by now.
    pub epochs: f64,
    pub is_playing: bool,
    /// Whether the slice that was under way at a pause may still move the stopping place.
    is_coasting: bool,
    pub focus: Option<[usize; 2]>,
    /// It may be of an earlier plan.
    pub shown: Option<Shown>,
    pub wanted_seeds: usize,
    /// The scores from each seed so far, and the request that they go with.
    seeds: Option<(Request, Vec<Vec<Scores>>)>,
    pub wants_weights: bool,
    pub download: Option<Download>,
    pub failure: Option<String>,
}

impl Training {
    pub fn current(&self) -> Option<&Slice> {
        self.shown.as_ref().filter(|shown| Some(&shown.plan) == self.plan.as_ref()).map(|shown| &*shown.slice)
    }

    pub fn reached(&self) -> f64 {
        self.current().map_or(0.0, |slice| slice.epochs)
    }

    /// With `is_carried`, the epoch is the last plan's, not one that was asked for.
    pub fn follow(&mut self, plan: Option<Plan>, is_carried: bool) {
        self.failure = None;
        if self.plan.as_deref() == plan.as_ref() {
            return;
        }
        let cost = |(plan, shown): (&Plan, &Shown)| {
            plan.setups
                .iter()
                .map(|setup| setup.costs(&shown.slice.outline.widths(setup), shown.slice.outline.counts[0])[1])
                .sum::<f64>()
        };
        let cost = plan.as_ref().zip(self.shown.as_ref()).map_or(0.0, cost);
        if is_carried && self.is_playing {
            self.epochs = 0.0;
        } else if is_carried && cost * self.epochs > LONGEST_REPEAT {
            self.epochs = (LONGEST_REPEAT / cost).floor();
        }
        (self.plan, self.is_coasting) = (plan.map(Rc::new), false);
    }

    pub fn go_to(&mut self, epochs: f64) {
        (self.epochs, self.is_playing, self.is_coasting, self.failure) =
            (epochs.clamp(0.0, MOST_EPOCHS), false, false, None);
    }

    pub fn is_running(&self) -> bool {
        self.is_playing || (self.current().is_some() && self.reached() < self.epochs)
    }

    pub fn toggle(&mut self) {
        let was_running = self.is_running();
        self.stop_after(0.0);
        self.is_playing = !was_running;
    }

    /// Stops this many whole epochs on, or at the end of the slice under way if that is further.
    pub fn stop_after(&mut self, epochs: f64) {
        let was_running = self.is_running();
        self.go_to(if epochs > 0.0 { self.reached().floor() + epochs } else { self.reached() });
        self.is_coasting = was_running;
    }

    /// `pace` is in epochs a second. It never runs far ahead of a worker that cannot keep up.
    pub fn advance(&mut self, seconds: f64, pace: f64) {
        if self.is_playing {
            self.epochs =
                ((self.epochs + seconds * pace).min(self.reached() + pace / 4.0).min(MOST_EPOCHS) * 1e3).round() / 1e3;
        }
    }

    fn asking(&self, ask: Ask) -> Option<Request> {
        Some(Request { plan: self.plan.clone()?, epochs: self.epochs, ask })
    }

    /// The first is the plan's own seed.
    pub fn seeds(&self) -> Vec<Vec<Scores>> {
        let own = self.current().map(|slice| slice.reports.iter().map(|report| report.scores).collect());
        let others = self
            .seeds
            .iter()
            .filter(|(request, _)| Some(request) == self.asking(Ask::Weights).as_ref())
            .flat_map(|(_, scores)| scores.clone());
        own.into_iter().chain(others).take(self.wanted_seeds).collect()
    }

    pub fn request(&self) -> Option<Request> {
        let is_there = !self.is_coasting
            && self.current().is_some_and(|slice| slice.epochs == self.epochs)
            && self.shown.as_ref().is_some_and(|shown| shown.focus == self.focus);
        match self.seeds().len() {
            _ if self.failure.is_some() => None,
            _ if self.wants_weights && is_there => self.asking(Ask::Weights),
            _ if !is_there => self.asking(Ask::Train(self.focus)),
            done if done < self.wanted_seeds && !self.is_playing => {
                self.asking(Ask::Seed(self.plan.as_ref()?.setups[0].seed + done as u64))
            }
            _ => None,
        }
    }

    pub fn receive(&mut self, request: Request, answer: Result<Answer, String>) {
        let (is_wanted, is_of_plan) =
            (Some(&request) == self.request().as_ref(), Some(&request.plan) == self.plan.as_ref());
        match (answer, request.ask) {
            // While a slider moves every answer is late, and still the best that there is to show.
            (Ok(Answer::Trained(slice)), Ask::Train(focus)) => {
                // A restarted worker is catching up with what is shown already.
                if is_of_plan && slice.epochs < self.reached() && self.reached() <= self.epochs {
                    return;
                }
                // Training that has been done is kept, though the stopping place was set before it was reported.
                if is_of_plan && (std::mem::take(&mut self.is_coasting) || self.is_playing) {
                    self.epochs = self.epochs.max(slice.epochs);
                }
                if is_of_plan
                    && self.is_playing
                    && (slice.epochs >= MOST_EPOCHS || slice.reports.iter().all(|report| report.scores.is_none()))
                {
                    self.go_to(slice.epochs);
                }
                self.shown = Some(Shown { plan: request.plan, focus, slice });
            }
            (Ok(Answer::Seed(scores)), _) if is_wanted => {
                let earlier = self.seeds().into_iter().skip(1);
                self.seeds = Some((Request { ask: Ask::Weights, ..request }, earlier.chain([scores]).collect()));
            }
            (Ok(Answer::Weights(text)), _) => {
                (self.wants_weights, self.download) = (false, Some(Download { name: "weights.json".to_owned(), text }))
            }
            (Err(message), _) if is_of_plan => {
                (self.failure, self.is_playing, self.wants_weights) = (Some(message), false, false)
            }
            _ => {}
        }
    }
}

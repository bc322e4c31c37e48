//! Ever finer bases for one well, asked of the worker until one resolves the state.

use std::rc::Rc;

use crate::jobs::Request;
use crate::math::quantum::wave::{Evolution, Start};
use crate::math::quantum::well::{Levels, Well};

const SIZES: [usize; 4] = [128, 256, 512, 1024];
/// Errors, as shares: one that needs no finer basis, and the most that the finest may have.
const GOOD: f64 = 2e-5;
const PASSABLE: f64 = 5e-3;
const UNRESOLVED: &str = "Even 1,024 sine waves cannot resolve this. Narrow the box, or widen the sharpest feature of the potential or the wave.";

#[derive(Default)]
pub struct Ladder {
    wanted: Option<(Rc<Well>, Rc<Start>)>,
    rungs: Vec<Rc<Levels>>,
    is_settled: bool,
    /// It may be of an earlier well or state, or too coarse, while a finer one is awaited.
    pub shown: Option<Evolution>,
    pub failure: Option<String>,
}

impl Ladder {
    pub fn follow(&mut self, well: &Rc<Well>, start: &Rc<Start>) {
        if self.failure.is_none() && self.wanted.as_ref().is_some_and(|(own, state)| own == well && state == start) {
            return;
        }
        self.rungs.retain(|levels| levels.well == *well);
        self.wanted = Some((well.clone(), start.clone()));
        self.climb(0);
    }

    /// The coarsest basis that will do is always the one used, so that the result does not depend on what came before.
    fn climb(&mut self, from: usize) {
        (self.is_settled, self.failure) = (false, None);
        for (levels, (_, start)) in self.rungs[from..].iter().zip(self.wanted.iter().cycle()) {
            let (evolution, is_last) =
                (Evolution::new(levels.clone(), start), Some(&levels.energies.len()) == SIZES.last());
            self.is_settled = evolution.error <= GOOD || is_last;
            self.failure = (is_last && evolution.error > PASSABLE).then(|| UNRESOLVED.to_owned());
            // A state that this basis mostly misses would only flash up as noise.
            if evolution.error < 0.2 || self.shown.is_none() {
                self.shown = Some(evolution);
            }
            if self.is_settled {
                break;
            }
        }
    }

    pub fn request(&self) -> Option<Request> {
        let (well, _) = self.wanted.as_ref().filter(|_| !self.is_settled && self.failure.is_none())?;
        Some(Request::Levels(well.clone(), SIZES[self.rungs.len()]))
    }

    pub fn receive(&mut self, request: &Request, answer: Result<Rc<Levels>, String>) {
        match (answer, Some(request) == self.request().as_ref(), &self.wanted) {
            (Ok(levels), true, _) => {
                self.rungs.push(levels);
                self.climb(self.rungs.len() - 1);
            }
            // While a potential is dragged every answer is late, and still the best that there is to show.
            (Ok(levels), false, Some((well, start))) if self.rungs.is_empty() && levels.well.walls == well.walls => {
                self.shown = Some(Evolution::new(levels, start))
            }
            (Err(message), true, _) => self.failure = Some(message),
            _ => {}
        }
    }
}

//! The frame clock. It runs only while something plays.

use std::cell::Cell;
use std::rc::Rc;

use gloo_render::AnimationFrame;

/// A frame after a stall, or after the tab was hidden, does not skip ahead.
const LONGEST_SECONDS: f64 = 0.1;

pub struct Frames {
    report: Rc<dyn Fn(f64)>,
    next: Option<AnimationFrame>,
    /// When the last frame began, and whether the next is still to come.
    state: Rc<Cell<(Option<f64>, bool)>>,
}

impl Frames {
    /// `report` is given the seconds since the frame before.
    pub fn new(report: impl Fn(f64) + 'static) -> Self {
        Self { report: Rc::new(report), next: None, state: Rc::default() }
    }

    pub fn is_running(&self) -> bool {
        self.next.is_some()
    }

    /// Asks for one more frame, or stops.
    pub fn run_if(&mut self, is_playing: bool) {
        let (last, is_waiting) = self.state.get();
        if !is_playing {
            self.next = None;
            self.state.take();
        } else if !is_waiting {
            let (report, state) = (self.report.clone(), self.state.clone());
            state.set((last, true));
            self.next = Some(gloo_render::request_animation_frame(move |time| {
                state.set((Some(time), false));
                report(((time - last.unwrap_or(time)) / 1000.0).min(LONGEST_SECONDS));
            }));
        }
    }
}

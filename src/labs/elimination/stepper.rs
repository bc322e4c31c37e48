//! A place in a list of steps, which glides to the step that is wanted.

const SECONDS_PER_STEP: f64 = 1.0;
/// While playing, the picture rests for this share of each step, so that its reason can be read.
const REST: f64 = 0.6;
const LONGEST_PLAY_SECONDS: f64 = 60.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Move {
    Jump(usize),
    Glide(usize),
    Play,
    Pause,
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Stepper {
    /// `None` rests wherever the view begins.
    position: Option<f64>,
    heading_for: Option<usize>,
    pub is_playing: bool,
}

/// The steps on show: how many, and where the view begins.
#[derive(Clone, Copy)]
pub struct Extent {
    pub length: usize,
    pub home: usize,
}

impl Stepper {
    pub fn resting(step: Option<usize>) -> Self {
        Self { position: step.map(|step| step as f64), ..Self::default() }
    }

    /// On its way into this step, from the one before.
    pub fn entering(step: usize) -> Self {
        Self { position: Some(step as f64 - 0.999), heading_for: Some(step), is_playing: false }
    }

    fn position(&self, extent: Extent) -> f64 {
        self.position.unwrap_or(extent.home as f64).clamp(0.0, extent.length as f64)
    }

    /// The step that is being done, or was done last; 0 is the start.
    pub fn step(&self, extent: Extent) -> usize {
        self.position(extent).ceil() as usize
    }

    /// Where it is, or will be when its glide ends.
    pub fn destination(&self, extent: Extent) -> usize {
        self.heading_for.filter(|_| !self.is_playing).unwrap_or(self.step(extent))
    }

    /// For a link; `None` where the view would begin anyway.
    pub fn chosen(&self, extent: Extent) -> Option<usize> {
        let step =
            self.heading_for.filter(|_| !self.is_playing).or(self.position.map(|position| position.ceil() as usize));
        step.filter(|step| *step != extent.home)
    }

    /// How much of the step has been done, from 0 to 1, eased at both ends.
    pub fn share(&self, extent: Extent) -> f64 {
        let done = self.position(extent) + 1.0 - self.step(extent) as f64;
        let share = if self.is_playing { (done / (1.0 - REST)).min(1.0) } else { done };
        share * share * (3.0 - 2.0 * share)
    }

    pub fn is_moving(&self) -> bool {
        self.heading_for.is_some()
    }

    pub fn apply(&mut self, movement: Move, extent: Extent) {
        let here = self.position(extent);
        *self = match movement {
            Move::Jump(step) => Self::resting(Some(step.min(extent.length))),
            Move::Pause => Self::resting(Some(self.step(extent))),
            Move::Glide(step) => {
                let step = step.min(extent.length);
                Self {
                    position: Some(here.clamp(step as f64 - 1.0, step as f64 + 1.0)),
                    heading_for: Some(step),
                    is_playing: false,
                }
            }
            Move::Play => {
                let from = if self.step(extent) < extent.length { self.step(extent) as f64 } else { 0.0 };
                Self { position: Some(from), heading_for: Some(extent.length), is_playing: true }
            }
        };
    }

    pub fn advance(&mut self, seconds: f64, extent: Extent) {
        let Some(goal) = self.heading_for.map(|goal| goal.min(extent.length)) else { return };
        let pace = if self.is_playing {
            ((1.0 - REST) / SECONDS_PER_STEP).max(extent.length as f64 / LONGEST_PLAY_SECONDS)
        } else {
            1.0 / SECONDS_PER_STEP
        };
        let (here, reach) = (self.position(extent), pace * seconds);
        match goal as f64 - here {
            left if left.abs() <= reach => *self = Self::resting(Some(goal)),
            left => self.position = Some(here + reach.copysign(left)),
        }
    }
}

//! First-order optimisers, as steppers over any number of parameters.

use serde::{Deserialize, Serialize};

use super::loss::shrink;

const EPSILON: f64 = 1e-8;
const RMSPROP_MEMORY: f64 = 0.9;
const ADAM_MEMORY: f64 = 0.999;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Method {
    Plain,
    Momentum,
    Nesterov,
    AdaGrad,
    RmsProp,
    Adam,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Settings {
    pub method: Method,
    pub rate: f64,
    /// How much velocity is kept; β₁ for Adam.
    pub beta: f64,
    /// After t steps the rate is divided by 1 + decay × t.
    pub decay: f64,
}

/// What is kept for one parameter.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Memory {
    pub velocity: f64,
    pub squares: f64,
    /// What the last gradient, or for Adam their average, was multiplied by.
    pub rate: f64,
}

/// A float that an optimiser can move. Networks keep theirs in 32 bits.
pub trait Parameter: Copy + Into<f64> {
    fn nearest(value: f64) -> Self;
}

impl Parameter for f64 {
    fn nearest(value: f64) -> Self {
        value
    }
}

impl Parameter for f32 {
    fn nearest(value: f64) -> Self {
        value as Self
    }
}

pub struct Optimiser {
    settings: Settings,
    l1: f64,
    pub memory: Vec<Memory>,
    steps: f64,
    /// β₁ᵗ and β₂ᵗ, for Adam's correction of its zero start.
    fading: [f64; 2],
}

impl Method {
    pub const ALL: [Self; 6] = [Self::Plain, Self::Momentum, Self::Nesterov, Self::AdaGrad, Self::RmsProp, Self::Adam];

    /// Whether each parameter gets a rate of its own.
    pub fn is_adaptive(self) -> bool {
        matches!(self, Self::AdaGrad | Self::RmsProp | Self::Adam)
    }

    pub fn uses_beta(self) -> bool {
        matches!(self, Self::Momentum | Self::Nesterov | Self::Adam)
    }
}

impl Settings {
    pub fn rate_after(&self, steps: f64) -> f64 {
        if self.decay == 0.0 { self.rate } else { self.rate / (1.0 + self.decay * steps) }
    }

    /// How many times `2/λmax` the rate may be on a quadratic. `None` for methods that rescale the gradient.
    pub fn headroom(&self) -> Option<f64> {
        match self.method {
            Method::Plain => Some(1.0),
            Method::Momentum => Some(1.0 + self.beta),
            Method::Nesterov => Some((1.0 + self.beta) / (1.0 + 2.0 * self.beta)),
            Method::AdaGrad | Method::RmsProp | Method::Adam => None,
        }
    }
}

impl Optimiser {
    /// `l1` is the weight of an L1 penalty, which the gradients must leave out.
    pub fn new(settings: Settings, l1: f64, parameters: usize) -> Self {
        Self { settings, l1, memory: vec![Memory::default(); parameters], steps: 0.0, fading: [1.0; 2] }
    }

    /// Moves `position` to where the next gradient is wanted, and says whether that is somewhere else.
    #[inline]
    pub fn look_ahead<Own: Parameter>(&self, position: &mut [Own]) -> bool {
        let looks = self.settings.method == Method::Nesterov;
        if looks {
            position
                .iter_mut()
                .zip(&self.memory)
                .for_each(|(own, memory)| *own = Own::nearest((*own).into() - self.settings.beta * memory.velocity));
        }
        looks
    }

    /// L1 shrinks each parameter by λ times its own rate, and momentum remembers the move that was really made. So
    /// every method comes to rest at the penalised minimum.
    #[inline]
    pub fn step<Own: Parameter>(&mut self, position: &mut [Own], gradient: &[Own]) {
        // The commonest gets a loop with no choice in it.
        match self.settings.method {
            Method::Plain => self.step_by(Method::Plain, position, gradient),
            method => self.step_by(method, position, gradient),
        }
    }

    #[inline(always)]
    fn step_by<Own: Parameter>(&mut self, method: Method, position: &mut [Own], gradient: &[Own]) {
        let (beta, rate) = (self.settings.beta, self.settings.rate_after(self.steps));
        (self.steps, self.fading) = (self.steps + 1.0, [self.fading[0] * beta, self.fading[1] * ADAM_MEMORY]);
        for ((own, &slope), memory) in position.iter_mut().zip(gradient).zip(&mut self.memory) {
            let (coordinate, slope): (f64, f64) = ((*own).into(), slope.into());
            let Memory { velocity, squares, .. } = memory;
            let (mut pushed, mut carried) = (slope, 0.0);
            memory.rate = match method {
                Method::Plain => rate,
                Method::Momentum | Method::Nesterov => {
                    carried = beta * *velocity;
                    rate
                }
                Method::AdaGrad => {
                    *squares += slope * slope;
                    rate / (*squares + EPSILON).sqrt()
                }
                Method::RmsProp => {
                    *squares = RMSPROP_MEMORY * *squares + (1.0 - RMSPROP_MEMORY) * slope * slope;
                    rate / (squares.sqrt() + EPSILON)
                }
                Method::Adam => {
                    *velocity = beta * *velocity + (1.0 - beta) * slope;
                    *squares = ADAM_MEMORY * *squares + (1.0 - ADAM_MEMORY) * slope * slope;
                    pushed = *velocity / (1.0 - self.fading[0]);
                    rate / ((*squares / (1.0 - self.fading[1])).sqrt() + EPSILON)
                }
            };
            let mut step = carried + memory.rate * pushed;
            if self.l1 > 0.0 {
                step = coordinate - shrink(coordinate - step, self.l1 * memory.rate);
            }
            if matches!(method, Method::Momentum | Method::Nesterov) {
                memory.velocity = step;
            }
            *own = Own::nearest(coordinate - step);
        }
    }
}

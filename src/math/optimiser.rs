//! First-order optimisers, as steppers over any number of parameters.

const EPSILON: f64 = 1e-8;
const RMSPROP_MEMORY: f64 = 0.9;
const ADAM_MEMORY: f64 = 0.999;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Method {
    Plain,
    Momentum,
    Nesterov,
    AdaGrad,
    RmsProp,
    Adam,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Settings {
    pub method: Method,
    pub rate: f64,
    /// How much velocity is kept; β₁ for Adam.
    pub beta: f64,
}

pub struct Optimiser {
    settings: Settings,
    velocity: Vec<f64>,
    squares: Vec<f64>,
    /// β₁ᵗ and β₂ᵗ, for Adam's correction of its zero start.
    decay: [f64; 2],
}

impl Method {
    pub const ALL: [Self; 6] = [Self::Plain, Self::Momentum, Self::Nesterov, Self::AdaGrad, Self::RmsProp, Self::Adam];

    pub fn uses_beta(self) -> bool {
        matches!(self, Self::Momentum | Self::Nesterov | Self::Adam)
    }
}

impl Settings {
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
    pub fn new(settings: Settings, parameters: usize) -> Self {
        Self { settings, velocity: vec![0.0; parameters], squares: vec![0.0; parameters], decay: [1.0; 2] }
    }

    /// Moves `position` to where the next gradient is wanted, and says whether that is somewhere else.
    pub fn look_ahead(&self, position: &mut [f64]) -> bool {
        let looks = self.settings.method == Method::Nesterov;
        if looks {
            for (coordinate, velocity) in position.iter_mut().zip(&self.velocity) {
                *coordinate -= self.settings.beta * velocity;
            }
        }
        looks
    }

    pub fn step(&mut self, position: &mut [f64], gradient: &[f64]) {
        let Settings { method, rate, beta } = self.settings;
        self.decay = [self.decay[0] * beta, self.decay[1] * ADAM_MEMORY];
        for (index, (coordinate, &slope)) in position.iter_mut().zip(gradient).enumerate() {
            let (velocity, squares) = (&mut self.velocity[index], &mut self.squares[index]);
            *coordinate -= match method {
                Method::Plain => rate * slope,
                Method::Momentum | Method::Nesterov => {
                    *velocity = beta * *velocity + rate * slope;
                    *velocity
                }
                Method::AdaGrad => {
                    *squares += slope * slope;
                    rate * slope / (*squares + EPSILON).sqrt()
                }
                Method::RmsProp => {
                    *squares = RMSPROP_MEMORY * *squares + (1.0 - RMSPROP_MEMORY) * slope * slope;
                    rate * slope / (squares.sqrt() + EPSILON)
                }
                Method::Adam => {
                    *velocity = beta * *velocity + (1.0 - beta) * slope;
                    *squares = ADAM_MEMORY * *squares + (1.0 - ADAM_MEMORY) * slope * slope;
                    let (mean, mean_square) = (*velocity / (1.0 - self.decay[0]), *squares / (1.0 - self.decay[1]));
                    rate * mean / (mean_square.sqrt() + EPSILON)
                }
            };
        }
    }
}

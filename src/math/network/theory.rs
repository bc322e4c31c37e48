//! What the spread of the weights predicts for a wide network before training.

use super::{Activation, Setup};

impl Activation {
    fn with_slope(self, at: f64) -> [f64; 2] {
        match self {
            Self::Relu => [at.max(0.0), f64::from(u8::from(at > 0.0))],
            Self::Tanh => [at.tanh(), 1.0 - at.tanh().powi(2)],
            Self::Sigmoid => [0.5 + 0.5 * (at / 2.0).tanh(), 0.25 * (1.0 - (at / 2.0).tanh().powi(2))],
            Self::Linear => [at, 1.0],
        }
    }

    /// The mean squares of its value and its slope, for a normal input of this variance.
    fn mean_squares(self, variance: f64) -> [f64; 2] {
        let points = (0..400)
            .map(|step| (f64::from(step) - 199.5) / 40.0)
            .map(|z| (z, (-z * z / 2.0).exp() / 40.0 / std::f64::consts::TAU.sqrt()));
        [0, 1].map(|part| {
            points.clone().map(|(z, weight)| weight * self.with_slope(z * variance.sqrt())[part].powi(2)).sum()
        })
    }
}

/// For each hidden layer: the mean square of its activations, and that of its gradients over the last one's.
/// `None` if the weights are not random.
pub fn signal(setup: &Setup, widths: &[usize]) -> Option<Vec<[f64; 2]>> {
    let (mut square, mut layers) = (1.0, Vec::new());
    for pair in widths[..widths.len() - 1].windows(2) {
        let spread = Some(setup.init.moments(pair[0], pair[1]).1).filter(|spread| *spread > 0.0)?;
        let variance = pair[0] as f64 * spread * square;
        let gain = if setup.has_norm { 1.0 / (variance + f64::from(super::EPSILON)) } else { 1.0 };
        let [value, slope] = setup.activation.mean_squares(variance * gain);
        // A gradient passes back through the slope, the normalisation and the weights.
        layers.push([value, slope * gain * pair[1] as f64 * spread]);
        square = value;
    }
    let mut gradient = 1.0;
    layers.iter_mut().rev().for_each(|[_, factor]| gradient *= std::mem::replace(factor, gradient));
    Some(layers)
}

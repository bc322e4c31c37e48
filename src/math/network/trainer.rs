//! Training, a batch at a time. Weights, batches, dropout and augmentation each have their own random stream, so the
//! result does not depend on the pace, nor on what is looked at on the way.

use super::Setup;
use super::data::{Data, Rows};
use super::layers::{Mode, Network, Parameters, Pass};
use super::report::{Score, Scores};
use crate::math::batches::{Batches, Batching};
use crate::math::optimiser::{Method, Optimiser};
use crate::math::random::Draws;

const DROPOUT_STREAM: u64 = 35;
pub const AUGMENT_STREAM: u64 = 37;
/// Rows that are predicted together.
const STRETCH: usize = 48;

pub struct Trainer {
    pub setup: Setup,
    pub network: Network,
    pub steps: u64,
    pub samples_seen: u64,
    pub history: Vec<(f64, [Score; 2])>,
    /// The last batch.
    pub pass: Pass,
    slopes: Parameters,
    /// For the weights, and for the others.
    optimisers: [Optimiser; 2],
    batches: Batches,
    dropping: Draws,
    augmenting: Draws,
    /// The epoch at which the history gets its next point.
    next_record: u64,
}

/// The loss of one row, and its predicted class or value.
pub fn judge(outputs: impl Iterator<Item = f32> + Clone, target: f32, classes: usize) -> (f64, f32) {
    let (outputs, target) = (outputs.map(f64::from), f64::from(target));
    let (best, top) = outputs.clone().enumerate().max_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default();
    match classes {
        0 => ((top - target).powi(2) / 2.0, top as f32),
        1 | 2 => (top.max(0.0) - top * target + (-top.abs()).exp().ln_1p(), f32::from(u8::from(top > 0.0))),
        _ => (
            top + outputs.clone().map(|own| (own - top).exp()).sum::<f64>().ln()
                - outputs.clone().nth(target as usize).unwrap_or(0.0),
            best as f32,
        ),
    }
}

/// Hands over each stretch of rows with its first place. `put` is given the pass, a lane and the row for it.
pub fn predict(
    network: &Network,
    count: usize,
    put: &dyn Fn(&mut Pass, usize, usize),
    take: &mut dyn FnMut(&Pass, usize),
) {
    let mut pass = Pass::default();
    for first in (0..count).step_by(STRETCH) {
        pass.begin(network, STRETCH.min(count - first));
        (0..pass.rows).for_each(|lane| put(&mut pass, lane, first + lane));
        network.forward(&mut pass, Mode::Predict);
        take(&pass, first);
    }
}

/// With each row's prediction.
pub fn score(network: &Network, rows: &Rows, classes: usize) -> (Score, Vec<f32>) {
    let (mut sum, mut predictions, count) = (0.0, Vec::new(), rows.count() as f64);
    predict(network, rows.count(), &|pass, lane, row| pass.put(lane, rows.row(row), 0.0), &mut |pass, first| {
        for (loss, prediction) in
            (0..pass.rows).map(|lane| judge(pass.outputs(lane), rows.targets[first + lane], classes))
        {
            sum += loss;
            predictions.push(prediction);
        }
    });
    let mean = rows.targets.iter().copied().map(f64::from).sum::<f64>() / count;
    let spread = rows.targets.iter().map(|&own| (f64::from(own) - mean).powi(2)).sum::<f64>();
    let accuracy = match classes {
        // Targets that do not vary are judged against the training rows' variance, which standardising has made 1.
        0 => 1.0 - 2.0 * sum / if spread > 1e-9 * count { spread } else { count },
        _ => predictions.iter().zip(&rows.targets).filter(|(own, target)| own == target).count() as f64 / count,
    };
    (Score { loss: sum / count, accuracy }, predictions)
}

impl Trainer {
    pub fn new(setup: &Setup, data: &Data) -> Self {
        let network = Network::new(setup, &setup.widths(data.width(), data.outputs()));
        let Parameters { weights, others } = &network.parameters;
        let mut trainer = Self {
            setup: setup.clone(),
            steps: 0,
            samples_seen: 0,
            history: Vec::new(),
            pass: Pass::default(),
            slopes: network.parameters.clone(),
            optimisers: [
                Optimiser::new(setup.optimiser, setup.l1, weights.len()),
                Optimiser::new(setup.optimiser, 0.0, others.len()),
            ],
            batches: Batches::new(Batching { size: setup.batch, seed: setup.seed }, data.sides[0].count()),
            dropping: Draws::new(setup.seed, DROPOUT_STREAM),
            augmenting: Draws::new(setup.seed, AUGMENT_STREAM),
            next_record: 0,
            network,
        };
        trainer.record(data);
        trainer
    }

    pub fn steps_in_epoch(&self, data: &Data) -> u64 {
        data.sides[0].count().div_ceil(self.setup.batch) as u64
    }

    pub fn steps_by(&self, epochs: f64, data: &Data) -> u64 {
        (epochs * self.steps_in_epoch(data) as f64 + 1e-6) as u64
    }

    pub fn scores(&self, data: &Data) -> Scores {
        let is_sound = self.network.parameters.weights.iter().all(|own| own.is_finite());
        Some(data.sides.each_ref().map(|rows| score(&self.network, rows, data.classes).0))
            .filter(|both| is_sound && both.iter().all(|own| own.loss < 1e30))
    }

    /// Ever more rarely, so that a long run has a short history.
    fn record(&mut self, data: &Data) {
        self.history.extend(self.scores(data).map(|scores| (self.next_record as f64, scores)));
        self.next_record += 1 + self.next_record / 25;
    }

    #[inline(never)]
    fn step(&mut self, data: &Data, copy: &mut Vec<f32>) {
        let (batch, rows) = (self.batches.deal(), &data.sides[0]);
        self.pass.begin(&self.network, batch.len());
        for (lane, row) in batch.iter().map(|&row| row as usize).enumerate() {
            if self.setup.augment > 0.0 {
                data.augment(rows.row(row), self.setup.augment, &mut self.augmenting, copy);
            }
            self.pass.put(lane, if self.setup.augment > 0.0 { copy } else { rows.row(row) }, rows.targets[row]);
        }
        let here = (self.setup.optimiser.method == Method::Nesterov).then(|| self.network.parameters.clone());
        self.optimisers[0].look_ahead(&mut self.network.parameters.weights);
        self.optimisers[1].look_ahead(&mut self.network.parameters.others);
        self.network.forward(&mut self.pass, Mode::Train(self.setup.dropout, &mut self.dropping));
        self.network.backward(&mut self.pass, data.classes == 0, &mut self.slopes, |_, _| ());
        // One row has no variance to remember.
        if self.setup.has_norm && self.pass.rows > 1 {
            self.network.remember_statistics(&self.pass);
        }
        let parameters = &mut self.network.parameters;
        if self.setup.l2 > 0.0 {
            self.slopes
                .weights
                .iter_mut()
                .zip(&parameters.weights)
                .for_each(|(slope, own)| *slope += 2.0 * self.setup.l2 as f32 * own);
        }
        here.into_iter().for_each(|here| *parameters = here);
        self.optimisers[0].step(&mut parameters.weights, &self.slopes.weights);
        self.optimisers[1].step(&mut parameters.others, &self.slopes.others);
        (self.steps, self.samples_seen) = (self.steps + 1, self.samples_seen + self.pass.rows as u64);
    }

    pub fn train_to(&mut self, epochs: f64, data: &Data) {
        let (last, in_epoch, mut copy) = (self.steps_by(epochs, data), self.steps_in_epoch(data), Vec::new());
        while self.steps < last {
            self.step(data, &mut copy);
            if self.steps == self.next_record * in_epoch {
                self.record(data);
            }
        }
    }
}

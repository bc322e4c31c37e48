//! A network's parameters, and one batch's way forward through them and back.

use std::ops::Range;

use wide::f32x4;

use super::lanes::{self, Block, LANES, ZEROS};
use super::{Activation, EPSILON, Setup};
use crate::math::random::Draws;

const WEIGHT_STREAM: u64 = 31;
/// The share of a running statistic that each batch replaces.
const RUNNING_SHARE: f32 = 0.1;

/// Where one layer's parameters are.
#[derive(Clone)]
pub struct Layer {
    pub inputs: usize,
    pub units: usize,
    pub weights: Range<usize>,
    /// In `Parameters::others`: the biases, and with batch norm, γ and β.
    pub biases: Range<usize>,
    pub norm: Option<[Range<usize>; 2]>,
    /// Each unit's running mean and variance.
    pub running: Vec<[f32; 2]>,
}

/// Only the weights are penalised.
#[derive(Clone)]
pub struct Parameters {
    pub weights: Vec<f32>,
    pub others: Vec<f32>,
}

#[derive(Clone)]
pub struct Network {
    pub layers: Vec<Layer>,
    pub parameters: Parameters,
    pub activation: Activation,
}

/// One layer's part of a pass.
#[derive(Clone, Default)]
pub struct Values {
    /// After the activation, and for the last layer, without one.
    pub active: Vec<Block>,
    /// With batch norm: the normalised values, and each unit's mean and variance.
    pub normal: Vec<Block>,
    pub moments: Vec<[f32; 2]>,
    /// With dropout: each factor, and the values times those.
    pub kept: Vec<Block>,
    thinned: Vec<Block>,
    /// Of the loss by `active`, and later by the layer's sums.
    pub gradients: Vec<Block>,
}

/// A batch and all that is calculated from it. It is kept between batches, so that training allocates nothing.
#[derive(Default)]
pub struct Pass {
    pub rows: usize,
    pub blocks: usize,
    pub input: Vec<Block>,
    pub targets: Vec<Block>,
    /// One over the number of rows, and zero in the lanes past them.
    shares: Vec<Block>,
    pub layers: Vec<Values>,
}

pub enum Mode<'a> {
    /// With the running statistics.
    Predict,
    /// With the batch's own, and without dropout.
    Measure,
    /// With this chance of dropping a unit.
    Train(f64, &'a mut Draws),
}

impl Values {
    fn output(&self) -> &[Block] {
        if self.kept.is_empty() { &self.active } else { &self.thinned }
    }

    fn normalise(&mut self, [gammas, betas]: [&[f32]; 2], running: Option<&[[f32; 2]]>, shares: &[Block]) {
        self.normal.resize(self.active.len(), ZEROS);
        self.moments.clear();
        for (unit, (sums, normal)) in
            self.active.chunks_mut(shares.len()).zip(self.normal.chunks_mut(shares.len())).enumerate()
        {
            let [mean, variance] = running.map_or_else(
                || {
                    let mean = lanes::dot(sums, shares).reduce_add();
                    let squares = sums
                        .as_flattened()
                        .iter()
                        .zip(shares.as_flattened())
                        .map(|(own, share)| (*own - mean) * *share * (*own - mean));
                    [mean, squares.fold(f32x4::ZERO, |sum, own| sum + own).reduce_add()]
                },
                |running| running[unit],
            );
            let scale = 1.0 / (variance + EPSILON).sqrt();
            for ((own, normal), share) in
                sums.as_flattened_mut().iter_mut().zip(normal.as_flattened_mut()).zip(shares.as_flattened())
            {
                // Lanes without a row would otherwise grow at every layer, until they overflowed.
                *normal = ((*own - mean) * scale) & share.simd_gt(f32x4::ZERO);
                *own = *normal * gammas[unit] + betas[unit];
            }
            self.moments.push([mean, variance]);
        }
    }

    /// Every row moves the mean and the variance, so each gradient loses its part along those two.
    fn normalise_back(&mut self, gammas: &[f32], slopes: &mut [f32], shares: &[Block]) {
        for (unit, (gradients, normal)) in
            self.gradients.chunks_mut(shares.len()).zip(self.normal.chunks(shares.len())).enumerate()
        {
            let (of_gamma, of_beta) = (
                lanes::dot(gradients, normal).reduce_add(),
                gradients.as_flattened().iter().fold(f32x4::ZERO, |sum, own| sum + *own).reduce_add(),
            );
            let scale = gammas[unit] / (self.moments[unit][1] + EPSILON).sqrt();
            for ((own, normal), share) in
                gradients.as_flattened_mut().iter_mut().zip(normal.as_flattened()).zip(shares.as_flattened())
            {
                *own = (*own - (*normal * of_gamma + of_beta) * *share) * scale;
            }
            (slopes[unit], slopes[gammas.len() + unit]) = (of_gamma, of_beta);
        }
    }

    fn drop_out(&mut self, chance: f64, draws: &mut Draws) {
        let factor = (1.0 / (1.0 - chance)) as f32;
        self.kept.resize(self.active.len(), ZEROS);
        self.kept
            .as_flattened_mut()
            .iter_mut()
            .for_each(|own| *own = [(); 4].map(|()| factor * f32::from(u8::from(draws.uniform() >= chance))).into());
        self.thinned.clone_from(&self.active);
        lanes::multiply(&mut self.thinned, &self.kept);
    }
}

impl Pass {
    /// Makes room for a batch.
    pub fn begin(&mut self, network: &Network, rows: usize) {
        if rows == self.rows {
            return;
        }
        (self.rows, self.blocks) = (rows, rows.div_ceil(LANES));
        (self.input, self.targets, self.shares) =
            (vec![ZEROS; network.layers[0].inputs * self.blocks], vec![ZEROS; self.blocks], vec![ZEROS; self.blocks]);
        (0..rows).for_each(|row| lanes::set(&mut self.shares, row, 1.0 / rows as f32));
        self.layers.resize(network.layers.len(), Values::default());
        for (values, layer) in self.layers.iter_mut().zip(&network.layers) {
            values.active.resize(layer.units * self.blocks, ZEROS);
            values.gradients.resize(layer.units * self.blocks, ZEROS);
        }
    }

    #[inline(always)]
    pub fn put(&mut self, row: usize, inputs: &[f32], target: f32) {
        inputs
            .iter()
            .enumerate()
            .for_each(|(place, &own)| lanes::set(&mut self.input[place * self.blocks..], row, own));
        lanes::set(&mut self.targets, row, target);
    }

    /// One unit's value on each row.
    pub fn of_unit<'a>(&self, blocks: &'a [Block], unit: usize) -> impl Iterator<Item = f32> + Clone + use<'a> {
        blocks[unit * self.blocks..][..self.blocks].as_flattened().iter().flat_map(|own| own.to_array()).take(self.rows)
    }

    pub fn outputs(&self, row: usize) -> impl Iterator<Item = f32> + Clone {
        self.layers[self.layers.len() - 1].active.chunks(self.blocks).map(move |unit| lanes::get(unit, row))
    }

    /// For each loss here, the gradient by an output is its prediction less its target.
    #[inline(never)]
    fn seed(&mut self, is_regression: bool) {
        let (last, parts) = (self.layers.len() - 1, 3 * self.blocks);
        let Values { active, gradients, .. } = &mut self.layers[last];
        let (outputs, gradients) = (active.as_flattened(), gradients.as_flattened_mut());
        for (part, (&target, &share)) in self.targets.as_flattened().iter().zip(self.shares.as_flattened()).enumerate()
        {
            if outputs.len() == parts {
                gradients[part] =
                    (if is_regression { outputs[part] } else { lanes::sigmoid(outputs[part]) } - target) * share;
                continue;
            }
            let places = (part..outputs.len()).step_by(parts);
            let top = places.clone().fold(outputs[part], |top, place| top.fast_max(outputs[place]));
            places
                .clone()
                .for_each(|place| gradients[place] = (outputs[place] - top).fast_max(f32x4::splat(-40.0)).exp());
            let total = places.clone().fold(f32x4::ZERO, |sum, place| sum + gradients[place]);
            places.enumerate().for_each(|(class, place)| {
                gradients[place] =
                    (gradients[place] / total - (target.simd_eq(f32x4::splat(class as f32)) & f32x4::ONE)) * share
            });
        }
    }
}

impl Network {
    pub fn new(setup: &Setup, widths: &[usize]) -> Self {
        let (mut draws, mut parameters, mut layers) =
            (Draws::new(setup.seed, WEIGHT_STREAM), Parameters { weights: Vec::new(), others: Vec::new() }, Vec::new());
        for (depth, pair) in widths.windows(2).enumerate() {
            let ((mean, variance), first, (inputs, units)) =
                (setup.init.moments(pair[0], pair[1]), parameters.weights.len(), (pair[0], pair[1]));
            parameters.weights.extend((0..inputs * units).map(|_| (mean + variance.sqrt() * draws.normal()) as f32));
            let mut add = |value: f32| {
                parameters.others.extend(vec![value; units]);
                parameters.others.len() - units..parameters.others.len()
            };
            let (biases, norm) =
                (add(0.0), (setup.has_norm && depth < setup.hidden.len()).then(|| [add(1.0), add(0.0)]));
            layers.push(Layer {
                inputs,
                units,
                weights: first..first + inputs * units,
                biases,
                norm,
                running: vec![[0.0, 1.0]; units],
            });
        }
        Self { layers, parameters, activation: setup.activation }
    }

    #[inline(never)]
    pub fn forward(&self, pass: &mut Pass, mut mode: Mode) {
        let Parameters { weights, others } = &self.parameters;
        for (depth, layer) in self.layers.iter().enumerate() {
            let (earlier, rest) = pass.layers.split_at_mut(depth);
            let (input, values) = (earlier.last().map_or(&pass.input[..], Values::output), &mut rest[0]);
            lanes::forward(
                &weights[layer.weights.clone()],
                &others[layer.biases.clone()],
                input,
                &mut values.active,
                [layer.inputs, pass.blocks],
            );
            if let Some(norm) = &layer.norm {
                values.normalise(
                    norm.clone().map(|range| &others[range]),
                    matches!(mode, Mode::Predict).then_some(&layer.running),
                    &pass.shares,
                );
            }
            if depth + 1 < self.layers.len() {
                lanes::activate(self.activation, &mut values.active);
                match &mut mode {
                    Mode::Train(chance, draws) if *chance > 0.0 => values.drop_out(*chance, draws),
                    _ => values.kept.clear(),
                }
            }
        }
    }

    /// Of the mean loss, after `forward` with the batch's own statistics. `watch` sees each hidden layer's gradient by its output.
    #[inline(never)]
    pub fn backward(
        &self,
        pass: &mut Pass,
        is_regression: bool,
        slopes: &mut Parameters,
        mut watch: impl FnMut(&Pass, usize),
    ) {
        pass.seed(is_regression);
        for (depth, layer) in self.layers.iter().enumerate().rev() {
            if depth + 1 < self.layers.len() {
                watch(pass, depth);
                let values = &mut pass.layers[depth];
                lanes::multiply(&mut values.gradients, &values.kept);
                lanes::pass_back(self.activation, &values.active, &mut values.gradients);
                if let Some([gammas, betas]) = &layer.norm {
                    values.normalise_back(
                        &self.parameters.others[gammas.clone()],
                        &mut slopes.others[gammas.start..betas.end],
                        &pass.shares,
                    );
                }
            }
            let (earlier, rest) = pass.layers.split_at_mut(depth);
            let (input, later) = (earlier.last().map_or(&pass.input[..], Values::output), &rest[0].gradients);
            lanes::gather(
                later,
                input,
                &mut slopes.weights[layer.weights.clone()],
                &mut slopes.others[layer.biases.clone()],
                [layer.inputs, pass.blocks],
            );
            if layer.norm.is_some() {
                // Batch norm takes the bias away again. What is left is rounding error, which Adam would follow at full speed.
                slopes.others[layer.biases.clone()].fill(0.0);
            }
            if let Some(before) = earlier.last_mut() {
                lanes::backward(
                    &self.parameters.weights[layer.weights.clone()],
                    later,
                    &mut before.gradients,
                    [layer.inputs, layer.units, pass.blocks],
                );
            }
        }
    }

    pub fn remember_statistics(&mut self, pass: &Pass) {
        for (running, moments) in self
            .layers
            .iter_mut()
            .zip(&pass.layers)
            .flat_map(|(layer, values)| layer.running.iter_mut().zip(&values.moments))
        {
            *running = [0, 1].map(|part| running[part] + RUNNING_SHARE * (moments[part] - running[part]));
        }
    }
}

//! Arithmetic on twelve rows of a batch at once. A layer's values lie unit by unit, each as a run of blocks.

use wide::f32x4;

use super::Activation;

/// Three vectors hold the usual batch of ten, and a tile of them fits in the registers.
pub const LANES: usize = 12;
pub type Block = [f32x4; 3];
pub const ZEROS: Block = [f32x4::ZERO; 3];

pub fn get(blocks: &[Block], row: usize) -> f32 {
    blocks[row / LANES][row % LANES / 4].as_array()[row % 4]
}

pub fn set(blocks: &mut [Block], row: usize, value: f32) {
    blocks[row / LANES][row % LANES / 4].as_mut_array()[row % 4] = value;
}

#[inline(always)]
pub fn dot(left: &[Block], right: &[Block]) -> f32x4 {
    left.iter().zip(right).fold(f32x4::ZERO, |sum, (a, b)| sum + (a[0] * b[0] + a[1] * b[1] + a[2] * b[2]))
}

/// Nine terms of Lambert's continued fraction, which are within 10⁻⁵ and keep the digits of a tiny input.
#[inline(always)]
fn tanh(value: f32x4) -> f32x4 {
    let value = value.fast_min(f32x4::splat(6.29)).fast_max(f32x4::splat(-6.29));
    let square = value * value;
    let above = (((square + 990.0) * square + 135_135.0) * square + 4_729_725.0) * square + 34_459_424.0;
    value * above
        / ((((square * 45.0 + 13_860.0) * square + 945_945.0) * square + 16_216_200.0) * square + 34_459_424.0)
}

#[inline(always)]
pub fn sigmoid(value: f32x4) -> f32x4 {
    tanh(value * 0.5) * 0.5 + 0.5
}

/// Runs the body with `blocks` known to be 1 where it is, which takes the inner loops out of a small batch's work.
macro_rules! with_blocks {
    ($blocks:ident, $body:block) => {
        if $blocks == 1 {
            let $blocks = 1;
            $body
        } else {
            $body
        }
    };
}

// A browser optimises a function only between calls, so the inner loops are kept out of their callers.
#[inline(never)]
pub fn activate(activation: Activation, blocks: &mut [Block]) {
    let values = blocks.as_flattened_mut().iter_mut();
    match activation {
        Activation::Relu => values.for_each(|own| *own = own.fast_max(f32x4::ZERO)),
        Activation::Tanh => values.for_each(|own| *own = tanh(*own)),
        Activation::Sigmoid => values.for_each(|own| *own = sigmoid(*own)),
        Activation::Linear => {}
    }
}

/// Multiplies by the activation's slope, which its value gives.
#[inline(never)]
pub fn pass_back(activation: Activation, values: &[Block], gradients: &mut [Block]) {
    let pairs = gradients.as_flattened_mut().iter_mut().zip(values.as_flattened());
    match activation {
        Activation::Relu => pairs.for_each(|(own, value)| *own &= value.simd_gt(f32x4::ZERO)),
        Activation::Tanh => pairs.for_each(|(own, value)| *own *= f32x4::ONE - *value * *value),
        Activation::Sigmoid => pairs.for_each(|(own, value)| *own *= *value * (f32x4::ONE - *value)),
        Activation::Linear => {}
    }
}

pub fn multiply(values: &mut [Block], by: &[Block]) {
    values.as_flattened_mut().iter_mut().zip(by.as_flattened()).for_each(|(own, other)| *own *= *other);
}

#[inline(always)]
fn add_multiple(sum: &mut Block, block: &Block, weight: f32) {
    (0..3).for_each(|part| sum[part] += block[part] * weight);
}

/// `output = weights · input + biases`, two units at a time. The weights have a row for each unit.
#[inline(never)]
pub fn forward(weights: &[f32], biases: &[f32], input: &[Block], output: &mut [Block], [inputs, blocks]: [usize; 2]) {
    with_blocks!(blocks, {
        for first in (0..biases.len()).step_by(2) {
            let units = [first, (first + 1).min(biases.len() - 1)];
            let [one, other] = units.map(|unit| &weights[unit * inputs..][..inputs]);
            for block in 0..blocks {
                let mut sums = units.map(|unit| [f32x4::splat(biases[unit]); 3]);
                for (from, (&one, &other)) in one.iter().zip(other).enumerate() {
                    let own = &input[from * blocks + block];
                    add_multiple(&mut sums[0], own, one);
                    add_multiple(&mut sums[1], own, other);
                }
                (output[units[0] * blocks + block], output[units[1] * blocks + block]) = (sums[0], sums[1]);
            }
        }
    });
}

/// `earlier = weightsᵀ · later`.
#[inline(never)]
pub fn backward(weights: &[f32], later: &[Block], earlier: &mut [Block], [inputs, outputs, blocks]: [usize; 3]) {
    with_blocks!(blocks, {
        for first in (0..inputs).step_by(2) {
            let second = (first + 1).min(inputs - 1);
            for block in 0..blocks {
                let mut sums = [ZEROS; 2];
                for unit in 0..outputs {
                    let own = &later[unit * blocks + block];
                    add_multiple(&mut sums[0], own, weights[unit * inputs + first]);
                    add_multiple(&mut sums[1], own, weights[unit * inputs + second]);
                }
                (earlier[first * blocks + block], earlier[second * blocks + block]) = (sums[0], sums[1]);
            }
        }
    });
}

/// The gradient of each weight and bias, summed over the batch.
#[inline(never)]
pub fn gather(later: &[Block], input: &[Block], weights: &mut [f32], biases: &mut [f32], [inputs, blocks]: [usize; 2]) {
    with_blocks!(blocks, {
        for (unit, bias) in biases.iter_mut().enumerate() {
            let (own, row) = (&later[unit * blocks..][..blocks], &mut weights[unit * inputs..][..inputs]);
            let with = |from: usize| dot(own, &input[from * blocks..][..blocks]);
            let (fours, rest) = row.as_chunks_mut::<4>();
            for (four, slot) in fours.iter_mut().enumerate() {
                let [a, b, c, d] =
                    f32x4::transpose([with(4 * four), with(4 * four + 1), with(4 * four + 2), with(4 * four + 3)]);
                *slot = (a + b + (c + d)).to_array();
            }
            rest.iter_mut().zip(inputs / 4 * 4..).for_each(|(slot, from)| *slot = with(from).reduce_add());
            *bias = own.iter().fold(f32x4::ZERO, |sum, block| sum + block[0] + block[1] + block[2]).reduce_add();
        }
    });
}

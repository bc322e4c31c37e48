//! Measures a network without disturbing its training.

use super::data::Data;
use super::layers::{Mode, Network, Pass};
use super::report::{Drawn, MOST_DRAWN, NEURON_SIDE, Norming, Report, Signal, Spread};
use super::trainer::{self, AUGMENT_STREAM, Trainer};
use super::{Activation, EPSILON};
use crate::math::field::{self, Point};
use crate::math::random::Draws;

/// Of the training rows, for the signal and the loss along the gradient.
pub const MOST_MEASURED: usize = 2_000;
const MOST_CASES: usize = 400;
const MOST_MISREAD: usize = 24;
const DEEPEST_MAPPED: usize = 6;

/// What to measure besides the usual.
pub struct Wishes {
    /// The centre and half size of the picture, in the inputs' own units.
    pub frame: [Point; 2],
    /// The layer and unit whose batch norm is followed. This also asks for the loss along the gradient.
    pub focus: Option<[usize; 2]>,
}

fn finite(value: f32) -> f32 {
    if value.is_finite() { value } else { 0.0 }
}

fn measured(network: &Network, data: &Data, count: usize) -> Pass {
    let (mut pass, rows) = (Pass::default(), &data.sides[0]);
    pass.begin(network, count.min(rows.count()));
    (0..pass.rows).for_each(|row| pass.put(row, rows.row(row), rows.targets[row]));
    network.forward(&mut pass, Mode::Measure);
    pass
}

pub fn signal(network: &Network, data: &Data) -> Vec<Signal> {
    let (mut pass, mut found) = (measured(network, data, MOST_MEASURED), Vec::new());
    network.backward(&mut pass, data.classes == 0, &mut network.parameters.clone(), |pass, depth| {
        let (values, units) = (&pass.layers[depth], 0..network.layers[depth].units);
        let (active, gradients): (Vec<f32>, Vec<f32>) = units
            .clone()
            .flat_map(|unit| pass.of_unit(&values.active, unit).zip(pass.of_unit(&values.gradients, unit)))
            .unzip();
        let is_flat = |own: &&f32| match network.activation {
            Activation::Tanh => own.abs() > 0.98,
            Activation::Sigmoid => (**own - 0.5).abs() > 0.49,
            _ => false,
        };
        let dead = active
            .chunks(pass.rows)
            .filter(|unit| network.activation == Activation::Relu && unit.iter().all(|own| *own == 0.0))
            .count();
        found.insert(
            0,
            Signal {
                activations: Spread::of(active.iter().copied()),
                gradients: Spread::of(gradients.iter().map(|own| own * pass.rows as f32)),
                dead: dead as f64 / units.len() as f64,
                saturated: active.iter().filter(is_flat).count() as f64 / active.len() as f64,
                are_alike: units.len() > 1
                    && active.chunks(pass.rows).all(|unit| {
                        unit.iter().zip(&active).all(|(own, first)| (own - first).abs() <= 1e-3 * first.abs())
                    }),
            },
        );
    });
    found
}

/// The last batch, or before any, the first rows.
fn norming(trainer: &Trainer, data: &Data, [depth, unit]: [usize; 2]) -> Option<Norming> {
    let (network, mut pass) = (
        &trainer.network,
        measured(&trainer.network, data, if trainer.steps == 0 { trainer.setup.batch } else { trainer.pass.rows }),
    );
    if trainer.steps > 0 {
        pass.input.clone_from(&trainer.pass.input);
        network.forward(&mut pass, Mode::Measure);
    }
    let depth = depth.min(trainer.setup.hidden.len().checked_sub(1)?);
    let (layer, values) = (&network.layers[depth], &pass.layers[depth]);
    let unit = unit.min(layer.units - 1);
    let ([gamma, beta], batch) = (
        layer.norm.clone()?.map(|range| finite(network.parameters.others[range][unit])),
        values.moments[unit].map(finite),
    );
    let stages = [((batch[1] + EPSILON).sqrt(), batch[0]), (1.0, 0.0), (gamma, beta)]
        .map(|(scale, shift)| pass.of_unit(&values.normal, unit).map(|own| finite(own * scale + shift)).collect());
    Some(Norming { place: [depth, unit], stages, batch, running: layer.running[unit].map(finite), gamma, beta })
}

fn along_gradient(network: &Network, data: &Data) -> Vec<[f64; 2]> {
    let (mut pass, mut slopes, mut moved) = (measured(network, data, 256), network.parameters.clone(), network.clone());
    network.backward(&mut pass, data.classes == 0, &mut slopes, |_, _| ());
    let loss_after = |step: f32| {
        let (own, from) = (&mut moved.parameters, &network.parameters);
        for (own, (from, slope)) in own
            .weights
            .iter_mut()
            .chain(&mut own.others)
            .zip(from.weights.iter().chain(&from.others).zip(slopes.weights.iter().chain(&slopes.others)))
        {
            *own = from - step * slope;
        }
        moved.forward(&mut pass, Mode::Measure);
        [
            step.into(),
            (0..pass.rows)
                .map(|row| trainer::judge(pass.outputs(row), data.sides[0].targets[row], data.classes).0)
                .sum::<f64>()
                / pass.rows as f64,
        ]
    };
    (0..=20u8).map(|step| f32::from(step) / 20.0).map(loss_after).take_while(|[_, loss]| *loss < 1e30).collect()
}

/// Over a lattice of the frame, or for one input along its middle.
fn over_frame(network: &Network, data: &Data, [centre, half]: [Point; 2], side: usize, take: &mut dyn FnMut(&Pass)) {
    let points = field::lattice(centre, half, side - 1, if data.width() == 1 { 1 } else { side - 1 });
    let put = |pass: &mut Pass, lane: usize, place: usize| {
        pass.put(lane, &[0, 1].map(|axis| data.centring.apply(axis, points[place][axis]) as f32)[..data.width()], 0.0)
    };
    trainer::predict(network, side.pow(data.width() as u32), &put, &mut |pass, _| take(pass));
}

/// Fewer for a large network.
pub fn surface_side(network: &Network, data: &Data) -> usize {
    match data.width() {
        1 => 200,
        2 => ((3e7 / network.parameters.weights.len() as f64).sqrt() as usize).clamp(24, 56),
        _ => 0,
    }
}

fn surface(network: &Network, data: &Data, frame: [Point; 2]) -> Vec<Vec<f32>> {
    let mut fields = vec![Vec::new(); data.classes.max(1)];
    over_frame(network, data, frame, surface_side(network, data), &mut |pass| {
        for row in 0..pass.rows {
            let outputs = std::iter::repeat_n(0.0, usize::from(data.classes == 2)).chain(pass.outputs(row));
            let top = outputs.clone().fold(f32::MIN, f32::max);
            let total: f32 = outputs.clone().map(|own| (own - top).exp()).sum();
            let shown = |own: f32| {
                if data.classes == 0 { data.restored(data.width(), own) as f32 } else { (own - top).exp() / total }
            };
            fields.iter_mut().zip(outputs).for_each(|(field, own)| field.push(finite(shown(own))));
        }
    });
    fields
}

fn drawn(trainer: &Trainer, data: &Data, frame: [Point; 2]) -> Vec<Drawn> {
    let (network, hidden) = (&trainer.network, &trainer.setup.hidden);
    let layer = |(depth, layer): (usize, &super::layers::Layer)| {
        let rows = network.parameters.weights[layer.weights.clone()].chunks(layer.inputs).take(MOST_DRAWN);
        let kept = trainer.pass.layers.get(depth).map(|values| &values.kept).filter(|kept| !kept.is_empty());
        Drawn {
            weights: rows.map(|row| row.iter().copied().take(MOST_DRAWN).map(finite).collect()).collect(),
            dropped: (0..layer.units.min(MOST_DRAWN))
                .map(|unit| kept.is_some_and(|kept| trainer.pass.of_unit(kept, unit).next() == Some(0.0)))
                .collect(),
            maps: Vec::new(),
        }
    };
    let mut layers: Vec<Drawn> = network.layers.iter().enumerate().map(layer).collect();
    if data.width() == 2 && hidden.len() <= DEEPEST_MAPPED && hidden.iter().all(|width| *width <= 8 * MOST_DRAWN) {
        over_frame(network, data, frame, NEURON_SIDE, &mut |pass| {
            for (layer, values) in layers.iter_mut().zip(&pass.layers) {
                layer.maps.resize(layer.weights.len(), Vec::new());
                layer
                    .maps
                    .iter_mut()
                    .enumerate()
                    .for_each(|(unit, map)| map.extend(pass.of_unit(&values.active, unit).map(finite)));
            }
        });
    }
    layers
}

fn copies(trainer: &Trainer, data: &Data) -> Vec<Vec<Vec<f32>>> {
    let (mut draws, rows, (count, each)) =
        (Draws::new(trainer.steps, AUGMENT_STREAM), &data.sides[0], if data.is_digits { (4, 5) } else { (120, 3) });
    let restored = |row: &[f32]| {
        row.iter().enumerate().map(|(place, &own)| data.restored(place, own) as f32).collect::<Vec<f32>>()
    };
    let family = |row: usize| {
        let copy = |_| {
            let mut copy = Vec::new();
            data.augment(rows.row(row), trainer.setup.augment, &mut draws, &mut copy);
            restored(&copy)
        };
        [restored(rows.row(row))].into_iter().chain((0..each).map(copy)).collect()
    };
    (0..rows.count().min(if data.is_digits || data.width() <= 2 { count } else { 0 })).map(family).collect()
}

pub fn report(trainer: &Trainer, data: &Data, first_signal: &[f64], Wishes { frame, focus }: &Wishes) -> Report {
    let (network, test, scores) = (&trainer.network, &data.sides[1], trainer.scores(data));
    let (predictions, mut confusion) =
        (trainer::score(network, test, data.classes).1, vec![vec![0; data.classes]; data.classes]);
    let pairs = || test.targets.iter().zip(&predictions).map(|(&truth, &guess)| [truth, finite(guess)]).enumerate();
    pairs().filter(|_| data.classes > 0).for_each(|(_, [truth, guess])| confusion[truth as usize][guess as usize] += 1);
    let cases = match () {
        () if data.is_digits => pairs()
            .filter(|(_, [truth, guess])| truth != guess)
            .take(MOST_MISREAD)
            .map(|(row, pair)| (pair, test.row(row).iter().map(|&own| data.restored(0, own) as f32).collect()))
            .collect(),
        () if data.classes == 0 => pairs()
            .take(MOST_CASES)
            .map(|(_, pair)| (pair.map(|own| finite(data.restored(data.width(), own) as f32)), Vec::new()))
            .collect(),
        () => Vec::new(),
    };
    Report {
        samples_seen: trainer.samples_seen,
        scores,
        history: trainer.history.clone(),
        first_signal: first_signal.to_vec(),
        signal: signal(network, data),
        layers: drawn(trainer, data, *frame),
        weights: Spread::of(network.parameters.weights.iter().copied()),
        zeros: network.parameters.weights.iter().filter(|own| **own == 0.0).count(),
        surface: if data.width() <= 2 && scores.is_some() { surface(network, data, *frame) } else { Vec::new() },
        confusion,
        cases,
        norming: focus.and_then(|focus| norming(trainer, data, focus)),
        along_gradient: focus.map(|_| along_gradient(network, data)).unwrap_or_default(),
        copies: if trainer.setup.augment > 0.0 { copies(trainer, data) } else { Vec::new() },
    }
}

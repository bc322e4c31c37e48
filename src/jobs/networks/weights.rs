//! Trained networks as JSON, with the test rows that let another program check them.

use serde_json::{Value, json};

use super::Outline;
use crate::math::network::EPSILON;
use crate::math::network::data::Data;
use crate::math::network::trainer::Trainer;

fn network(run: &Trainer) -> Value {
    let parameters = &run.network.parameters;
    let layers = run.network.layers.iter().map(|layer| {
        let norm = layer.norm.clone().map(|[gammas, betas]| {
            json!({
                "gamma": parameters.others[gammas],
                "beta": parameters.others[betas],
                "running": layer.running,
                "epsilon": EPSILON,
            })
        });
        json!({
            "weights": parameters.weights[layer.weights.clone()].chunks(layer.inputs).collect::<Vec<_>>(),
            "biases": parameters.others[layer.biases.clone()],
            "norm": norm,
        })
    });
    json!({ "activation": format!("{:?}", run.setup.activation).to_lowercase(), "layers": layers.collect::<Value>() })
}

pub fn export<'a>(runs: impl Iterator<Item = &'a Trainer>, data: &Data, outline: &Outline) -> String {
    let test = &data.sides[1];
    json!({
        "inputs": outline.inputs,
        "target": outline.target,
        "classes": outline.classes,
        "means": data.centring.means,
        "scales": data.centring.scales,
        "networks": runs.map(network).collect::<Value>(),
        "test_inputs": (0..test.count()).map(|row| test.row(row)).collect::<Vec<_>>(),
        "test_targets": test.targets,
    })
    .to_string()
}

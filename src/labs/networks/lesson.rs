//! Examples, the “Try this” path and the glossary.

use super::diagnosis::{self, Trouble};
use super::model::Networks;
use super::pictures::Seen;
use crate::labs::lab::{Example, Task};
use crate::math::network::report::Report;
use crate::scene::verdict::Glossary;

pub const GLOSSARY: Glossary = &[
    ("activation", "the bend that a unit puts in its sum. Without one, any number of layers is a single matrix."),
    ("batch", "the rows that one step of training sees."),
    ("gradient", "how fast the loss changes with each weight."),
    ("variance", "the mean squared distance from the mean."),
    ("ReLU", "the activation that keeps a positive sum and makes any other zero."),
];

/// In each comparison B has the lower test loss from five seeds of five; a test holds that.
pub const EXAMPLES: &[Example] = &[
    Example { name: "Circle", query: "layers=6,4&data=circle&act=tanh&init=xavier&epochs=20" },
    Example { name: "Spiral", query: "data=spiral&layers=32,32&epochs=300" },
    Example { name: "Digits", query: "data=digits&layers=32&batch=32&epochs=10" },
    Example { name: "Vanishing", query: "layers=64x10&init=xavier&opt=gd&lr=0.03&view=signal" },
    Example { name: "Overfitting", query: "size=40&data=moons&noise=0.25&layers=32,32&view=overfit&epochs=300" },
    Example { name: "Draw your own", query: "data=drawn&layers=8&epochs=100" },
    Example { name: "Noisy curve", query: "data=curve&size=60&layers=16,16&act=tanh&epochs=200" },
    Example { name: "Equal weights", query: "vs=init:xavier&layers=6,4&act=tanh&init=constant&epochs=30" },
    Example { name: "Small or Kaiming", query: "vs=init:kaiming&layers=32x8&init=small&opt=gd&lr=0.03&epochs=15" },
    Example {
        name: "Large or Xavier",
        query: "vs=init:xavier&layers=32x6&act=tanh&init=large&opt=gd&lr=0.03&epochs=30",
    },
    Example {
        name: "Norm: higher rate",
        query: "vs=bn:1&data=digits&size=500&layers=32x4&opt=gd&lr=2&batch=50&view=norm&epochs=15",
    },
    Example {
        name: "Norm: bad start",
        query: "init=small&vs=bn:1&layers=16x6&opt=gd&lr=0.03&batch=50&view=norm&epochs=40",
    },
    Example { name: "Norm: smoother", query: "init=large&vs=bn:1&layers=16x4&lr=0.003&batch=50&view=norm&epochs=10" },
    Example {
        name: "Norm: less overfit",
        query: "size=48&data=moons&noise=0.3&vs=bn:1&layers=32,32&batch=8&view=overfit&epochs=400",
    },
    Example {
        name: "L1",
        query: "vs=l1:0.01&size=40&data=moons&noise=0.25&layers=32,32&view=overfit&run=2&epochs=300",
    },
    Example { name: "L2", query: "vs=l2:0.02&size=40&data=moons&noise=0.25&layers=32,32&view=overfit&epochs=300" },
    Example {
        name: "Dropout",
        query: "vs=dropout:0.7&size=60&data=moons&noise=0.35&layers=32,32&view=overfit&epochs=150",
    },
    Example {
        name: "Jitter",
        query: "vs=augment:0.4&size=40&data=moons&noise=0.25&layers=32,32&view=augment&epochs=300",
    },
    Example {
        name: "New digits",
        query: "vs=augment:0.4&data=digits&size=60&layers=64&lr=0.003&view=augment&epochs=200",
    },
];

fn reported(model: &Networks, is_wanted: fn(&Report) -> bool) -> bool {
    model.training.current().is_some_and(|slice| is_wanted(&slice.reports[0]))
}

fn trouble(model: &Networks) -> Option<Option<Trouble>> {
    model.training.current().and(Seen::of(model)).map(|seen| diagnosis::of(seen).map(|found| found.trouble))
}

pub const TASKS: &[Task<Networks>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Make the layers just “3”, and then “2”. How few hidden units can close a fence round the middle?",
        is_done: |model| model.setup.hidden == [2] && model.training.current().is_some(),
        insight: "Three. Each unit draws one straight edge, and two edges cannot enclose anything.",
    },
    Task {
        example: 3,
        continues: false,
        prompt: "The signal halves at every layer. Find the weights that keep it level.",
        is_done: |model| {
            reported(model, |report| report.signal_ratio().is_some_and(|ratio| (0.1..10.0).contains(&ratio)))
        },
        insight: "A ReLU throws away half of the mean square, so Kaiming weights have twice the variance.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "The test loss has turned upwards. Raise L2 until it no longer does.",
        is_done: |model| model.setup.l2 + model.setup.dropout > 0.0 && trouble(model) == Some(None),
        insight: "The border is smoother. It gets some training points wrong, and more new ones right.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Now raise L1 instead, until most of the weights are exactly zero.",
        is_done: |model| {
            model.setup.l1 > 0.0
                && reported(model, |report| 2 * report.zeros > report.weights.counts.iter().sum::<u32>() as usize)
        },
        insight: "L1 pulls as hard on a small weight as on a large one, so those that earn little are removed.",
    },
];

//! Examples, and the “Try this” path.

use super::model::{Data, Pca};
use super::solid::TIMELINE;
use crate::labs::lab::{Example, Task};

pub const EXAMPLES: &[Example] = &[
    Example { name: "2D cloud", query: "data=cloud" },
    Example { name: "3D cloud", query: "data=cloud3d" },
    Example { name: "Iris", query: "data=iris" },
    Example { name: "Wine", query: "data=wine" },
    Example { name: "Penguins", query: "data=penguins" },
];

pub const TASKS: &[Task<Pca>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Turn the trial axis until it keeps as much variance as it can. What happens to the orange errors?",
        is_done: |model| model.data == Data::Cloud && model.cloud.is_trial_best(),
        insight: "Keeping the most and losing the least are one and the same. That axis is PC1.",
    },
    Task {
        example: 0,
        continues: true,
        prompt: "Drag points away from the line until the best line keeps less than 70%.",
        is_done: |model| model.data == Data::Cloud && model.cloud.components.explained()[0] < 0.7,
        insight: "Distances count squared, so a few far points weigh as much as many near ones.",
    },
    Task {
        example: 1,
        continues: false,
        prompt: "Press “Flatten” and compare the flat cloud with the picture of the scores.",
        is_done: |model| model.data == Data::Solid && model.playhead.at(TIMELINE) == TIMELINE,
        insight: "PCA turns the cloud, then drops its thinnest direction. The scores are what is left.",
    },
    Task {
        example: 3,
        continues: false,
        prompt: "Switch “Standardise” off. Why does one component suddenly hold nearly everything?",
        is_done: |model| !model.standardise && model.shown_table().is_some_and(|table| !table.request.standardise),
        insight: "Proline runs to a thousand while hue stays near 1. Unscaled, PCA only finds the biggest unit.",
    },
];

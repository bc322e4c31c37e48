//! Examples, and the “Try this” path.

use super::cloud::classes;
use super::model::{Data, Pca};
use super::solid::TIMELINE;
use crate::labs::lab::{Example, Task};

pub const EXAMPLES: &[Example] = &[
    Example { name: "2D cloud", query: "data=cloud" },
    Example { name: "3D cloud", query: "data=cloud3d" },
    Example { name: "Iris", query: "data=iris" },
    Example { name: "Wine", query: "data=wine" },
    Example { name: "Penguins", query: "data=penguins" },
    Example { name: "Digits", query: "data=digits&view=digits&k=4" },
    Example { name: "Photograph", query: "data=photo" },
    Example { name: "Two classes", query: "data=classes&view=fisher" },
    Example { name: "Questionnaire", query: "data=questionnaire&view=factors&k=1" },
    Example { name: "Three clumps", query: "data=clumps&view=latent" },
    Example { name: "A turning digit", query: "data=turned&view=digits" },
    Example { name: "Predicting", query: "target=1&data=wine&view=regression" },
];

pub const TASKS: &[Task<Pca>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Turn the trial axis until it keeps as much variance as it can. What happens to the orange errors?",
        is_done: |model| matches!(model.data, Data::Cloud(_)) && model.cloud.is_trial_best(),
        insight: "Keeping the most and losing the least are one and the same. That axis is PC1.",
    },
    Task {
        example: 0,
        continues: true,
        prompt: "Drag points away from the line until the best line keeps less than 70%.",
        is_done: |model| matches!(model.data, Data::Cloud(_)) && model.cloud.components.explained()[0] < 0.7,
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
        is_done: |model| !model.standardise && model.shown().is_some_and(|shown| !shown.loaded.spec.standardise),
        insight: "Proline runs to a thousand while hue stays near 1. Unscaled, PCA only finds the biggest unit.",
    },
    Task {
        example: 5,
        continues: false,
        prompt: "Raise “Components kept” until 90% of the variance is kept. How many of the 64 numbers does a digit need?",
        is_done: |model| {
            model
                .shown()
                .is_some_and(|shown| shown.settings.k.is_some_and(|k| k >= shown.loaded.fit.components.needed_for(0.9)))
        },
        insight: "About a third of them. Neighbouring pixels move together, so most of the 64 repeat each other.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "Add components until a colour is out by less than 5 levels. What does that cost?",
        is_done: |model| model.photo().is_some_and(|photo| photo.error() < 5.0),
        insight: "Still a fraction of the original. The first components give the broad shapes, and the later ones the whiskers.",
    },
    Task {
        example: 7,
        continues: false,
        prompt: "Drag one class away by its ring until PC1 also sorts every point. How far did it take?",
        is_done: |model| classes::mixed_by_pca(&model.cloud) == 0,
        insight: "PC1 parts the classes only once the gap between them is the largest spread of all. Fisher never needed that.",
    },
    Task {
        example: 8,
        continues: false,
        prompt: "Add factors until each question loads strongly on one of them. How many traits made these answers?",
        is_done: |model| model.settings.k == Some(3),
        insight: "Three. Each factor found matches one of the traits that the answers were drawn from.",
    },
];

//! Examples, and the “Try this” path.

use super::model::Descent;
use super::race::Outcome;
use crate::labs::lab::{Example, Task};
use crate::math::optimiser::Method;

/// In the four that a different optimiser wins, each run has the best rate that a search found for its β.
pub const EXAMPLES: &[Example] = &[
    Example {
        name: "Ravine",
        query: "f=(x^2+10y^2)/2&start=-3.6,1.1&opt=gd,momentum,adagrad,adam&lr=0.17&beta=0.9,0.4,0.9,0.9&steps=60",
    },
    Example { name: "Three rates", query: "f=x^2&start=-2&opt=gd,gd,gd&lr=0.03,0.35,1.03&steps=12" },
    Example { name: "Round bowl", query: "f=(x^2+xy/2+y^2)/2&start=-3,1.2&lr=1,0.3,2.1,0.42&beta=0.5&steps=30" },
    Example {
        name: "Slanted valley",
        query: "f=(x+y)^2/4+8(x-y)^2&start=-3,-1.5&lr=0.059,0.088,1.4,0.99&beta=0.9,0.5,0.9,0.7&steps=100",
    },
    Example {
        name: "Unequal scales",
        query: "f=(x^2+100y^2)/2&start=-3,1.8&lr=0.019,0.027,2.2,0.43&beta=0.9,0.7,0.9,0.5&steps=60",
    },
    Example {
        name: "Plateau",
        query: "f=1-exp(-(x+y)^2/20-2(x-y)^2)&start=-3,-1&lr=0.72,0.39,1,0.17&beta=0.7&steps=120",
    },
    Example { name: "Saddle", query: "f=x^2/2+(y^2-1)^2&start=-2,0.001&lr=0.2,0.15,0.5,0.15&beta=0.5&steps=50" },
    Example { name: "Rosenbrock", query: "f=(1-x)^2+100(y-x^2)^2&start=-1.2,1&lr=0.0012,0.0018,0.6,0.2&steps=600" },
];

fn has(model: &Descent, method: Method, wanted: fn(Outcome) -> bool) -> bool {
    model.entrants.iter().zip(&model.race.outcomes).any(|(run, outcome)| run.method == method && wanted(*outcome))
}

pub const TASKS: &[Task<Descent>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Raise the rate until the blue path escapes. Which direction fails first, the steep one or the flat one?",
        is_done: |model| has(model, Method::Plain, |outcome| outcome == Outcome::Diverging),
        insight: "The steep one. It sets the limit 2/λmax, while the flat one sets the pace.",
    },
    Task {
        example: 1,
        continues: false,
        prompt: "Find the rate that takes a run to the bottom of the parabola in a single step.",
        is_done: |model| model.variables() == 1 && has(model, Method::Plain, |outcome| outcome == Outcome::Arrived(1)),
        insight: "At η = 1/λ = 0.5 the factor 1 − ηλ is zero. At twice that it is −1, and the run bounces for ever.",
    },
    Task {
        example: 3,
        continues: false,
        prompt: "Drag momentum’s β up to 0.9 or more. Is more momentum always better?",
        is_done: |model| model.entrants.iter().any(|run| run.method == Method::Momentum && run.beta >= 0.9),
        insight: "No: too much of it carries the run past the bottom, again and again.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "Drag the start onto the ridge y = 0, so that gradient descent gets stuck.",
        is_done: |model| has(model, Method::Plain, |outcome| outcome == Outcome::Stationary),
        insight: "On the ridge no slope points off it, so every run ends at the saddle. The slightest nudge frees them.",
    },
];

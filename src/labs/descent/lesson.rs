//! Examples, and the “Try this” path.

use super::model::Descent;
use crate::labs::lab::{Example, Task};
use crate::math::descent::race::Outcome;
use crate::math::optimiser::Method;

/// In the four that a different optimiser wins, each run has the best rate that a search found for its β.
pub const EXAMPLES: &[Example] = &[
    Example {
        name: "Ravine",
        query: "f=(x^2+10y^2)/2&start=-3.6,1.1&opt=gd,momentum,adagrad,adam&lr=0.17&beta=0.9,0.4,0.9,0.9&steps=60",
    },
    Example { name: "Three rates", query: "f=x^2&start=-2&opt=gd,gd,gd&lr=0.03,0.35,1.03&steps=12" },
    Example { name: "Fitting", query: "fit=line&start=-1,-1&opt=gd&lr=0.15&steps=60&batch=3" },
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
    Example { name: "Himmelblau", query: "f=(x^2+y-11)^2+(x+y^2-7)^2&start=-0.5,-1.5&opt=gd&lr=0.01&view=basins" },
    Example {
        name: "Beale",
        query: "f=(1.5-x+xy)^2+(2.25-x+xy^2)^2+(2.625-x+xy^3)^2&start=0.7,1.4&lr=0.02,0.006,0.6,0.15&steps=400",
    },
    Example {
        name: "Many minima",
        query: "f=(x^2+y^2)/8-cos(2x)-cos(2y)&start=-4,3.6&opt=gd,momentum&lr=0.1&steps=150",
    },
    Example { name: "Logistic", query: "fit=logistic&start=2,-1&opt=gd,adam&lr=1,0.2&steps=80" },
    Example { name: "Lasso", query: "f=(x-2)^2+2(y-1.2)^2+(x-2)(y-1.2)&start=-1,2.4&opt=gd&lr=0.05&l1=2&view=penalty" },
    Example { name: "Rate map", query: "f=(x^2+25y^2)/2&start=-3,1&opt=momentum&lr=0.02&steps=200&view=rates" },
];

fn has(model: &Descent, method: Method, wanted: fn(Outcome) -> bool) -> bool {
    model.entrants.runs.iter().zip(&model.race.outcomes).any(|(run, outcome)| run.method == method && wanted(*outcome))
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
        is_done: |model| {
            model.loss().variables == 1 && has(model, Method::Plain, |outcome| outcome == Outcome::Arrived(1))
        },
        insight: "At η = 1/λ = 0.5 the factor 1 − ηλ is zero. At twice that it is −1, and the run bounces for ever.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Drag momentum’s β up to 0.9 or more. Is more momentum always better?",
        is_done: |model| model.entrants.runs.iter().any(|run| run.method == Method::Momentum && run.beta >= 0.9),
        insight: "No: too much of it carries the run past the bottom, again and again.",
    },
    Task {
        example: 7,
        continues: false,
        prompt: "Drag the start onto the ridge y = 0, so that gradient descent gets stuck.",
        is_done: |model| has(model, Method::Plain, |outcome| outcome == Outcome::Stationary),
        insight: "On the ridge no slope points off it, so every run ends at the saddle. The slightest nudge frees them.",
    },
    Task {
        example: 2,
        continues: false,
        prompt: "Slide the batch size up until the path stops jittering. How many points does that take?",
        is_done: |model| model.loss().fit().is_some() && model.course().batching.is_none(),
        insight: "All of them. Any smaller batch has a minimum of its own, and pulls the run towards that instead.",
    },
    Task {
        example: 13,
        continues: false,
        prompt: "Raise L1 until the minimum lands on an axis. Would L2 ever get it there?",
        is_done: |model| {
            model.loss().penalty.l1 > 0.0 && model.survey.floor.is_some_and(|floor| floor.point.product() == 0.0)
        },
        insight: "No. The diamond has corners on the axes, where a coordinate is exactly zero, and the circle has none.",
    },
];

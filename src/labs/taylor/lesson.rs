//! Examples, and the “Try this” path.

use super::jacobian;
use super::model::{Mode, Taylor};
use crate::labs::lab::{Example, Task};
use crate::math::curvature::Kind;

pub const EXAMPLES: &[Example] = &[
    Example { name: "Sine", query: "f=sin(x)&at=0&order=3&probe=2.5&range=7" },
    Example { name: "Logarithm", query: "f=ln(1+x)&at=0&order=6&probe=1.5&range=3" },
    Example { name: "A hidden limit", query: "f=1/(1+x^2)&at=0&order=10&probe=1.2&range=3" },
    Example { name: "Hills", query: "f=sin(x)cos(y)&at=0.9,0.5&range=3" },
    Example { name: "Bowl and saddle", query: "f=x^3-3xy+y^3&at=1.2,0.3&order=1&probe=0.5,-0.6&range=1.6" },
    Example { name: "Convex?", query: "f=x^4+y^4-axy+x^2+y^2&with=a=4&at=1,-0.5&range=1.5&view=convexity" },
    Example { name: "Polar map", query: "f=r cos(θ);r sin(θ)&at=1.5,0.8" },
    Example { name: "Squaring", query: "f=x^2-y^2;2xy&at=1,0.5" },
    Example { name: "Gradient as a map", query: "f=x^3/3+xy^2+y^2&at=1,0.5&view=jacobian" },
    Example { name: "Exponential", query: "f=e^(kx)&with=k=0.5&at=0&order=2&probe=3" },
];

fn error(model: &Taylor) -> f64 {
    if let [Some(own), Some(approximate)] = model.at_probe(model.order) { (own - approximate).abs() } else { f64::MAX }
}

pub const TASKS: &[Task<Taylor>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Raise the order until the probe is out by less than 0.001. Which orders change nothing?",
        is_done: |model| model.order > 3 && error(model) < 0.001,
        insight: "The even ones. Sine is odd, so about 0 its even derivatives are all zero.",
    },
    Task {
        example: 1,
        continues: false,
        prompt: "No order reaches this probe. Drag the centre until the green band covers it.",
        is_done: |model| {
            model.mode() == Mode::Graph && model.probe.x > 1.0 && (model.probe.x - model.at.x).abs() < 1.0 + model.at.x
        },
        insight: "The band reaches from the centre to the singularity at −1, and just as far the other way.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Drag the point to where the tangent plane is level, but the ground is no minimum.",
        is_done: |model| model.kind() == Kind::Saddle,
        insight: "A saddle: one eigenvalue of the Hessian is positive and one negative. Order 2 shows both bends.",
    },
    Task {
        example: 5,
        continues: false,
        prompt: "Lower a until the whole map is green. What becomes of the two minima?",
        is_done: |model| model.study.source.parameters.first().is_some_and(|a| a.value.abs() <= 2.0),
        insight: "They merge with the saddle at a = 2. A convex function cannot have two separate minima.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "Drag the point until the map squashes area to nothing. Where is that?",
        is_done: |model| model.study.is_map() && jacobian::determinant(model) == 0.0,
        insight: "At r = 0, where every angle goes to one point. The determinant is r: the r in r dr dθ.",
    },
];

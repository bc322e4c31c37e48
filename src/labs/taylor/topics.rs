//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Taylor series",
        line: "A polynomial hugs a curve, as far as the nearest singularity.",
        query: "f=sin(x)&at=0&order=5&probe=2.5&range=7",
        terms: "maclaurin power series approximation derivative radius of convergence remainder",
        panel: 0,
    },
    Topic {
        title: "Gradient and Hessian",
        line: "The slope and the curvature at a point: minimum, maximum or saddle.",
        query: "f=x^3-3xy+y^3&at=1.2,0.3&order=2&probe=0.5,-0.6&range=1.6",
        terms: "partial derivatives second derivative test tangent plane stationary critical multivariable contour",
        panel: 0,
    },
    Topic {
        title: "Convexity",
        line: "Where a function curves up in every direction.",
        query: "f=x^4+y^4-axy+x^2+y^2&with=a=4&at=1,-0.5&range=1.5&view=convexity",
        terms: "convex concave hessian semidefinite",
        panel: 0,
    },
    Topic {
        title: "The Jacobian",
        line: "Close up, a bent grid is a straight one.",
        query: "f=r cos(θ);r sin(θ)&at=1.5,0.8",
        terms: "linearisation linearization polar change of variables area derivative",
        panel: 1,
    },
];

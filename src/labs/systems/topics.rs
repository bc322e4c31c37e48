//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Lines and columns",
        line: "One system, as lines that cross and as columns that reach b.",
        query: "eq=2x-y=0;-x+2y=3",
        terms: "linear equations simultaneous solve row column picture span combination independence dependence singular parallel consistent intersection",
        panel: 0,
    },
    Topic {
        title: "Three planes",
        line: "Tilt planes until they meet in a point, a line, or not at all.",
        query: "eq=2x-z=3;-x+3y=1;y+2z=3",
        terms: "3d space rank free variable infinitely many solutions prism inconsistent",
        panel: 0,
    },
    Topic {
        title: "A parameter",
        line: "Slide k, and see the values at which the solution is lost.",
        query: "eq=kx+y+z=1;x+ky+z=1;x+y+kz=1&param=k&at=-0.5",
        terms: "special values parametric family cases",
        panel: 0,
    },
    Topic {
        title: "Least squares",
        line: "The best line through points that no line passes through.",
        query: "eq=x-y=1;x+0.5y=-1;x+2y=4&fit=1",
        terms: "best fit projection residual normal equations overdetermined linear regression",
        panel: 2,
    },
    Topic {
        title: "Conditioning",
        line: "When lines are nearly parallel, a nudge to b throws x far.",
        query: "eq=x+2y=3;x+2.2y=3.2&wobble=0.1",
        terms: "condition number ill-conditioned sensitivity wobble stability",
        panel: 0,
    },
];

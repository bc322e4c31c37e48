//! Examples, and the “Try this” path.

use super::model::Systems;
use crate::labs::lab::{Example, Task};
use crate::math::system::Solutions;

/// Made-up points about the line 1 + 0.7t.
const HUNDRED_POINTS: &str = "eq=[\
    1,-0.2,0.4;1,0.2,1.6;1,1.4,2.6;1,-0.1,0.8;1,0,-0.1;1,0.3,0.7;1,-1,0.4;1,0,1.3;1,0.4,2.2;1,0.9,1;1,-1\
    .3,0.1;1,-0.6,1;1,-1.3,0;1,1,0.3;1,0.6,1.9;1,-1.5,1.3;1,1.5,2.7;1,1.5,1.5;1,0.5,1.1;1,0.4,1.4;1,-1.1\
    ,1.7;1,-1.6,0.3;1,0.1,1.1;1,-1.4,1;1,-1,0.3;1,-0.8,1.6;1,-1.5,-0.5;1,-0.1,0.6;1,-0.2,1.3;1,1.1,2.6;1\
    ,0.1,1.5;1,0.4,1.5;1,0,-0.1;1,0.5,0.9;1,-0.1,0.6;1,-0.7,0.2;1,1.6,2.5;1,1.6,1.9;1,1.1,2.2;1,0.7,1.5;\
    1,-0.6,0.4;1,-0.9,0.4;1,-0.7,0.8;1,-1.4,0.5;1,0.9,1.3;1,-0.3,0.7;1,1.1,1;1,-0.4,1.7;1,1.5,2.9;1,1.1,\
    1.7;1,-1.6,-0.4;1,-0.9,-0.4;1,1.3,2;1,-0.1,1.1;1,1.5,3.4;1,-0.3,0.9;1,-1.4,-0.4;1,0.4,-0.2;1,0.9,2.5\
    ;1,-0.7,0.6;1,-1.3,-0.9;1,-0.5,0.8;1,1.5,1.1;1,0.8,3.6;1,-1.2,0.8;1,-0.8,0.8;1,-1.3,0;1,-1.4,-1.3;1,\
    1,1.6;1,-1,-0.6;1,0.2,1.5;1,-0.2,-0.4;1,-1,-0.2;1,0.7,2.2;1,-1.2,1.1;1,0.5,0.6;1,-1.2,-0.8;1,-0.3,1.\
    3;1,-0.9,0.9;1,-0.7,-0.1;1,1.5,1.6;1,1,1.3;1,-0.6,-0.1;1,1.2,1.4;1,-0.9,1.1;1,-0.3,1.2;1,1.1,3;1,0.5\
    ,1.3;1,-1.3,0;1,1.6,1.5;1,-0.9,0.3;1,-0.8,-0.3;1,0.9,0.6;1,-0.5,1.1;1,-0.7,1.4;1,-1.4,0.5;1,-1.3,0.9\
    ;1,0.3,1.4;1,-0.8,0;1,0.3,1.3]&fit=1";

pub const EXAMPLES: &[Example] = &[
    Example { name: "Two lines", query: "eq=2x-y=0;-x+2y=3" },
    Example { name: "Parallel", query: "eq=x+2y=1;2x+4y=-3" },
    Example { name: "Same line", query: "eq=x-2y=-1;-2x+4y=2" },
    Example { name: "Three lines", query: "eq=x+y=3;x-y=-1;x-3y=1" },
    Example { name: "Three planes", query: "eq=2x-z=3;-x+3y=1;y+2z=3" },
    Example { name: "Common line", query: "eq=x+z=1;y-z=1;x+2y-z=3" },
    Example { name: "Prism", query: "eq=x-y+z=3;-x+2y+z=3;y+2z=-2" },
    Example { name: "A parameter", query: "eq=kx+y+z=1;x+ky+z=1;x+y+kz=1&param=k&at=-0.5" },
    Example { name: "Nearly parallel", query: "eq=x+2y=3;x+2.2y=3.2" },
    Example { name: "Best line", query: "eq=x-y=1;x+0.5y=-1;x+2y=4&fit=1" },
    Example { name: "100 equations", query: HUNDRED_POINTS },
    Example { name: "Five unknowns", query: "eq=[1,2,0,1,3|4;2,4,1,1,5|9;1,2,1,0,2|5;0,0,2,1,1|5]" },
];

pub const TASKS: &[Task<Systems>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Turn the orange line by a handle until there is no solution. What happens to the two columns?",
        is_done: |model| model.solved().solutions() == Solutions::None,
        insight: "Parallel lines go with columns on one line. Their mixes stay on that line, and b is off it.",
    },
    Task {
        example: 1,
        continues: true,
        prompt: "Now drag one line by its body until there are infinitely many solutions. Watch b.",
        is_done: |model| model.solved().solutions() == Solutions::Many,
        insight: "As the lines become one, b lands on the span of the columns.",
    },
    Task {
        example: 0,
        continues: false,
        prompt: "Switch on “Try weights”, then drag the dashed tips until the miss is zero.",
        is_done: |model| model.trial_weights().is_some_and(|weights| model.miss(weights) == 0.0),
        insight: "The weights that reach b are the coordinates of the point where the lines cross.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Tilt a plane by its pin until the three planes have no point in common.",
        is_done: |model| model.system().unknowns() == 3 && model.solved().solutions() == Solutions::None,
        insight: "The rank fell below 3, and the three columns now lie in one plane.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "Switch on “Sweep every b”. Which right-hand sides would give this prism a solution?",
        is_done: |model| model.sweep.is_some_and(|sweep| !sweep.is_playing()),
        insight: "Only those in the plane that the columns span. Almost every b misses it.",
    },
    Task {
        example: 7,
        continues: false,
        prompt: "Slide k until the three planes share no point. Then find where they become one plane.",
        is_done: |model| model.equations.parameter.is_some() && model.solved().solutions() == Solutions::Many,
        insight: "The determinant is (k − 1)²(k + 2). Only at its roots can the answer be anything but one point.",
    },
    Task {
        example: 9,
        continues: false,
        prompt: "Drag the points of the fitted line until the residual is zero. Watch the three lines on the left.",
        is_done: |model| model.system().equations() > 2 && model.solved().outcome.is_ok(),
        insight: "Points on one line, lines through one point and b in the span are three views of one fact.",
    },
    Task {
        example: 8,
        continues: false,
        prompt: "Switch on “Wobble b”. Then turn a line until the region that the solution sweeps is nearly round.",
        is_done: |model| {
            model.wobble.is_some() && model.analysis.condition.as_ref().is_some_and(|condition| condition.number < 2.0)
        },
        insight: "The condition number is the region’s length over its width. Square crossings are the steadiest.",
    },
];

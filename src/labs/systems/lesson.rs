//! Examples, and the “Try this” path.

use super::model::Systems;
use crate::labs::lab::{Example, Task};
use crate::math::system::Solutions;

pub const EXAMPLES: &[Example] = &[
    Example { name: "Two lines", query: "eq=2x-y=0;-x+2y=3" },
    Example { name: "Parallel", query: "eq=x+2y=1;2x+4y=-3" },
    Example { name: "Same line", query: "eq=x-2y=-1;-2x+4y=2" },
    Example { name: "Three lines", query: "eq=x+y=3;x-y=-1;x-3y=1" },
    Example { name: "Three planes", query: "eq=2x-z=3;-x+3y=1;y+2z=3" },
    Example { name: "Common line", query: "eq=x+z=1;y-z=1;x+2y-z=3" },
    Example { name: "Prism", query: "eq=x-y+z=3;-x+2y+z=3;y+2z=-2" },
];

pub const TASKS: &[Task<Systems>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Turn the orange line by a handle until there is no solution. What happens to the two columns?",
        is_done: |model| model.solved.solutions == Solutions::None,
        insight: "Parallel lines go with columns on one line. Their mixes stay on that line, and b is off it.",
    },
    Task {
        example: 1,
        continues: true,
        prompt: "Now drag one line by its body until there are infinitely many solutions. Watch b.",
        is_done: |model| matches!(model.solved.solutions, Solutions::Many { .. }),
        insight: "As the lines become one, b lands on the span of the columns.",
    },
    Task {
        example: 0,
        continues: false,
        prompt: "Switch on “Try weights”, then drag the dashed tips until the miss is zero.",
        is_done: |model| model.weights.as_ref().is_some_and(|weights| model.miss(weights) == 0.0),
        insight: "The weights that reach b are the coordinates of the point where the lines cross.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Tilt a plane by its pin until the three planes have no point in common.",
        is_done: |model| model.system().unknowns() == 3 && model.solved.solutions == Solutions::None,
        insight: "The rank fell below 3, and the three columns now lie in one plane.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "Switch on “Sweep every b”. Which right-hand sides would give this prism a solution?",
        is_done: |model| model.sweep.is_some_and(|sweep| !sweep.is_playing()),
        insight: "Only those in the plane that the columns span. Almost every b misses it.",
    },
];

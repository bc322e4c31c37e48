//! Examples, and the “Try this” path.

use super::choices::View;
use super::model::Elimination;
use super::rounding;
use crate::labs::lab::{Example, Task};
use crate::math::elimination::check::Judgement;

pub const EXAMPLES: &[Example] = &[
    Example { name: "Three planes", query: "eq=x+2y+z=3;2x+5y-z=-4;3x-2y-z=5" },
    Example { name: "Two lines", query: "eq=2x+3y=7;3x-2y=4&method=equations" },
    Example { name: "Needs a swap", query: "eq=x+y+z=2;2x+2y-z=1;x-y+2z=5" },
    Example {
        name: "Find the slip",
        query: "working=[1 1 2 | 4\n 2 3 1 | 1\n 1 -1 1 | 4]\n\n[1 1 2 | 4\n 0 1 -3 | -7\n 0 -2 -1 | 0]\n\n[1 1 2 | 4\n 0 1 -3 | -7\n 0 0 -7 | 14]",
    },
    Example { name: "Tiny pivot", query: "eq=0.0003x+3y=3.0006;x+y=3&digits=3" },
    Example { name: "No solution", query: "eq=x+y+z=2;x+2y-z=1;2x+3y=6" },
    Example { name: "Free unknown", query: "eq=x+2y-z=1;2x+4y+z=5;3x+6y=6&method=gauss-jordan" },
    Example { name: "An inverse", query: "eq=[1 0 2; 2 1 3; 0 1 1]&plain=1&method=inverse" },
];

pub const TASKS: &[Task<Elimination>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Press Next to the end. Which point does every plane keep passing through?",
        is_done: |model| model.view == View::Steps && model.step() > 0 && model.step() == model.extent().length,
        insight: "The solution never moves. The planes turn about it until each names one coordinate.",
    },
    Task {
        example: 2,
        continues: false,
        prompt: "Open “By hand” and reach echelon form yourself. Try R2 -= 2R1 first.",
        is_done: |model| !model.hand.typed.is_empty() && model.hand.is_finished(model.goal),
        insight: "A zero turned up where a pivot belonged. That is what swaps, and the P of PA = LU, are for.",
    },
    Task {
        example: 3,
        continues: false,
        prompt: "One entry of this working is wrong. Mend it in the grid, and watch the red plane.",
        is_done: |model| model.checking.later.len() > 1 && model.checking.judgement == Some(Judgement::Right),
        insight: "A true equation passes through the solution. A slip moves its plane away.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "How many digits does Gauss need to come within 1% without pivoting?",
        is_done: |model| {
            model
                .done
                .worked
                .rounded
                .as_ref()
                .and_then(|[_, plain, _]| rounding::error(&model.done, plain))
                .is_some_and(|error| error < 0.01)
        },
        insight: "The multiplier is in the thousands, so it costs about that many digits. Pivoting costs none.",
    },
];

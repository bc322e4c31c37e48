//! Examples, the “Try this” path and the glossary.

use super::eigen;
use super::model::{Matrices, View};
use crate::labs::lab::{Example, Task};
use crate::math::definiteness::Definiteness;
use crate::scene::verdict::Glossary;

pub const GLOSSARY: Glossary = &[
    ("determinant", "the factor by which a square matrix multiplies area or volume; negative if it also mirrors."),
    ("rank", "the number of dimensions that a matrix’s outputs fill."),
    ("null space", "all the vectors that a matrix sends to zero."),
    ("eigenvalue", "the factor by which a matrix stretches a vector whose line it keeps."),
    ("singular value", "the length of one half axis of the ellipse that the unit circle becomes."),
    ("symmetric part", "(A + Aᵀ)/2. The rest of A adds nothing to xᵀAx."),
    ("pivots", "the numbers that elimination leaves on the diagonal."),
];

pub const EXAMPLES: &[Example] = &[
    Example { name: "Stretch", query: "a=[2 -1; 0.5 1.5]" },
    Example { name: "Symmetric", query: "a=[2 1; 1 2]&view=eigen&x=1,-0.3" },
    Example { name: "Shear", query: "a=[1 1; 0 1]&view=eigen&x=-0.5,1" },
    Example { name: "Spiral", query: "a=[0.8 -0.5; 0.4 0.8]&view=eigen&x=1.5,0.5" },
    Example { name: "Ellipse", query: "a=[3 0; 4 5]&view=svd" },
    Example { name: "Bowl", query: "a=[2 1; 1 3]&view=form" },
    Example { name: "Row operation", query: "a=[1 2; 3 1]&b=[1 0; -3 1]&side=left&by=rows&entry=2,1&view=product" },
    Example { name: "Flattened", query: "a=[1 0 1; 0 1 1; 1 1 2]" },
    Example { name: "Mirror", query: "a=[0 1; 1 0]" },
    Example { name: "Rotation", query: "a=[cos(150°) -sin(150°); sin(150°) cos(150°)]" },
    Example { name: "Plane into space", query: "a=[1 0; 0 1; 0.5 1]" },
    Example { name: "Shadow", query: "a=[1 0 0.5; 0 1 1]&view=svd" },
    Example { name: "AB and BA", query: "a=[0 -1; 1 0]&b=[2 1; 0 1]&by=order&view=product" },
    Example { name: "Fibonacci", query: "a=[1 1; 1 0]&view=eigen&x=0,1" },
    Example { name: "Eigen-plane", query: "a=[2 1 1; 1 2 1; 1 1 2]&view=eigen&x=1,0,0.5" },
    Example { name: "Saddle in disguise", query: "a=[1 4; 0 1]&view=form" },
    Example { name: "Hermitian", query: "a=[2 1-i; 1+i 3]&view=eigen" },
    Example {
        name: "A face",
        query: "a=[0 1 1 1 1 1 0; 1 0 0 0 0 0 1; 1 0 2 0 2 0 1; 1 0 0 0 0 0 1; 1 2 0 0 0 2 1; 1 0 2 2 2 0 1; 0 1 1 1 1 1 0]&view=svd&k=2",
    },
];

pub const TASKS: &[Task<Matrices>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Drag one column until the square has no area. Where is the other column then?",
        is_done: |model| model.study.portrait.as_ref().is_some_and(|portrait| portrait.rank() < 2),
        insight: "On the same line. The whole plane lands there, and another line, the null space, lands on zero.",
    },
    Task {
        example: 1,
        continues: false,
        prompt: "Turn x until Ax lies along it. How many such lines are there?",
        is_done: |model| model.view == View::Eigen && eigen::stretch_of_x(model).is_some(),
        insight: "Two, and since A is symmetric they are perpendicular. Play shows which one wins when A is applied again and again.",
    },
    Task {
        example: 6,
        continues: false,
        prompt: "On the left, B clears an entry from row 2. Put it on the right: what does it change?",
        is_done: |model| model.b.is_some() && !model.is_b_first,
        insight: "A column. On the left a matrix mixes rows, and on the right it mixes columns.",
    },
    Task {
        example: 4,
        continues: false,
        prompt: "Drag the columns until the ellipse is a circle.",
        is_done: |model| matches!(model.study.singular_values()[..], [most, least] if least > 0.95 * most),
        insight: "The columns are then perpendicular and equally long: a turn or a mirror, times one stretch.",
    },
    Task {
        example: 5,
        continues: false,
        prompt: "Every entry is positive. Drag a 1 to the right until the bowl is a saddle.",
        is_done: |model| model.study.square().is_some_and(|square| square.squares.kind == Definiteness::Indefinite),
        insight: "It tips at √6, where the second pivot and the smaller eigenvalue pass zero together.",
    },
];

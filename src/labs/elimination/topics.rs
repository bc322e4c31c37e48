//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Gaussian elimination",
        line: "Each row operation turns a plane about the solution.",
        query: "eq=x+2y+z=3;2x+5y-z=-4;3x-2y-z=5&step=2",
        terms: "gauss jordan echelon form rref row reduction pivot back substitution inverse",
        panel: 1,
    },
    Topic {
        title: "LU factors",
        line: "Elimination, written down as PA\u{a0}=\u{a0}LU.",
        query: "eq=x+y+z=2;2x+2y-z=1;x-y+2z=5&view=lu",
        terms: "decomposition factorisation factorization permutation triangular",
        panel: 0,
    },
    Topic {
        title: "Working by hand",
        line: "Do the row operations yourself, with hints, or have your working checked.",
        query: "eq=2x+3y=7;3x-2y=4&view=hand",
        terms: "practice homework check mistake exercise",
        panel: 1,
    },
    Topic {
        title: "Rounding",
        line: "Why a tiny pivot ruins the answer, and how a swap saves it.",
        query: "eq=0.0003x+3y=3.0006;x+y=3&digits=3",
        terms: "partial pivoting floating point error significant digits numerical",
        panel: 1,
    },
];

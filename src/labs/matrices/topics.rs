//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "A matrix as a map",
        line: "Drag the columns, and watch the plane stretch, turn and flatten.",
        query: "a=[2 -1; 0.5 1.5]&view=map",
        terms: "linear transformation determinant area volume inverse rank null space kernel column space image rotation shear change of basis independence",
        panel: 0,
    },
    Topic {
        title: "Products",
        line: "AB by columns, by rows, and why BA differs.",
        query: "a=[0 -1; 1 0]&b=[2 1; 0 1]&by=order&view=product",
        terms: "matrix multiplication composition commute dot product",
        panel: 0,
    },
    Topic {
        title: "Eigenvectors",
        line: "Turn x until Ax lines up with it.",
        query: "a=[2 1; 1 2]&view=eigen&x=1,-0.3",
        terms: "eigenvalues characteristic polynomial diagonalisation diagonalization powers spectrum hermitian symmetric complex trace",
        panel: 0,
    },
    Topic {
        title: "Singular value decomposition",
        line: "Every matrix is a turn, a stretch and another turn.",
        query: "a=[3 0; 4 5]&view=svd",
        terms: "svd singular values vectors low rank approximation ellipse orthogonal norm",
        panel: 0,
    },
    Topic {
        title: "Quadratic forms",
        line: "Bowl or saddle: the sign of xᵀAx, and the squares that prove it.",
        query: "a=[2 1; 1 3]&view=form",
        terms: "positive definite semidefinite indefinite definiteness completing the square",
        panel: 0,
    },
];

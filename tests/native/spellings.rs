//! One system as many programs and people write it, and texts with two readings.

use eigenscope::notation::doubt::Change;
use eigenscope::notation::equations::{self, Options, Read};

use crate::support::{read, strings};

pub const EQUATIONS: &[&str] = &[
    "3x + y = 7; x - 2y = 7",
    "3x+y=7,x-2y=7",
    "(3) x + y = 7; (2) + x = 5",
    "y = 7 - 3x and x = 7 + 2y",
    "3𝑥 + 𝑦 = 7\r\n\r\n𝑥 − 2·𝑦 = 7.",
    "(1) 3x₁ + x₂ = 7\n(2) x₁ – 2x₂ = 7",
    "(i) 3x + y = 7\n(ii) x - 2y = 7",
    "I. 3x + y = 7\nII. x - 2y = 7",
    "a) 3a + b = 7\nb) a - 2b = 7",
    "(a) 3x + y = 7\n(b) x - 2y = 7",
    "1. 3x + y = 7\n2. x - 2y = 7",
    "E1: 3x + y = 7\nE2: x - 2y = 7",
    "Eq. 1: 3x + y = 7\nEq. 2: x - 2y = 7",
    "3x + y = 7   (1)\nx - 2y = 7   (2)",
    "3x + y = 7 ...(i)\nx - 2y = 7 ...(ii)",
    "3x + y = 7 ----(4)\nx - 2y = 7 ----(5)",
    "Exercise 3.2\nSolve for x and y:\n3x + y = 7\nx - 2y = 7",
    "Solve 3x + y = 7, x - 2y = 7 for x and y.",
    "⎧ 3x + y = 7\n⎨\n⎩ x − 2y = 7",
    "{ 3x + y = 7\nx - 2y = 7",
    "3x +\ny = 7\nx - 2y\n= 7",
    "3x\t+\ty\t=\t7\nx\t-\t2y\t=\t7",
    "3 cats + dogs == 7; cats - 2 dogs == 7",
    "x + ⅓y = 7/3; 0,5x - y = 3,5",
    "1½x + 0.5y = 3½; 10%x - 20%y = 0.7",
    "3,000x + 1,000y = 7,000; 1,000,000x - 2,000,000y = 7,000,000",
    "3,000x + y = 7; 0,5x - y = 3,5",
    "3*x + y = 7e0; 2(x/2 - y) = 2^3 - 1",
    "sqrt(9)x + y = 7; x - 2y = 7",
    "3x[0] + x[1] = 7; x[0] - 2x[1] = 7",
    "3*x(1) + x(2) == 7\nx(1) - 2*x(2) == 7",
    "{3x + y = 7, x - 2y = 7}",
    "Solve[{3 x + y == 7, x - 2 y == 7}, {x, y}]",
    "Solve[3 x + y == 7 && x - 2 y == 7, {x, y}]",
    "solve(3x+y=7 and x-2y=7,{x,y})",
    "from sympy import *\nx, y = symbols('x y')\nsolve([Eq(3*x + y, 7), Eq(x - 2*y, 7)], [x, y], dict=True)",
    "sol = sp.solve((3*x + y - 7, x - 2*y - 7), x, y)",
    "eq1 = sp.Eq(3*x + y, 7)\neq2 = sp.Eq(Rational(1,2)*x - y, 3.5)",
    "syms x y\neqn1 = 3*x + y == 7;\neqn2 = x - 2*y == 7;\nsol = solve([eqn1, eqn2], [x, y])",
    r"\begin{cases} 3x_{1} + x_2 &= 7 \\ \frac{1}{2}x_1 - x_2 &= 3.5 \end{cases}",
    r"\left\{\begin{array}{rcl} 3x + y &=& 7 \\[4pt] \dfrac12 x - y &=& 3{,}5 \end{array}\right.",
    r"\left\{\begin{matrix} 3\alpha + \beta = 7 \\ \alpha - 2\beta = 7 \end{matrix}\right.",
    "\\begin{align}\n3x + y &= 7 \\tag{1} \\\\\nx - 2y &= 7 \\label{b}\n\\end{align}",
    r"$3x + y = 7 \quad \text{and} \quad x - 2y = 7$",
    r"3{x}_{1} + {x}_{2} = 7 \\ {x}_{1} - 2{x}_{2} = 7",
    "syms x y; eq1 = 3*x + y == 7;\neq2 = x - 2*y == 7;",
    r"1\frac{1}{2}x + \frac12 y = 3\frac12 \\ x - 2y = 7",
    "y = 7 - 3x - (0); x = 2y + 10 - (3)",
    "3x + y = 7 (1.1)\nx - 2y = 7 (1.2)",
    "3x + y = 7 (1a)\nx - 2y = 7 (1b)",
    "12. 3x + y = 7\nx - 2y = 7",
    "a) 3x + y = 7\nx - 2y = 7",
    "I 3x + y = 7\nII x - 2y = 7",
    "• 3x + y = 7\n• x - 2y = 7",
    "3 apples + 1 orange = 7; 1 apple - 2 oranges = 7",
    "3. x + 1. y == 7.; 1. x - 2. y == 7.",
    r"\systeme{3x + y = 7, x - 2y = 7}",
];

pub const MATRICES: &[&str] = &[
    "[3 1 7; 1 -2 7]",
    "[3, 1 | 7; 1, - 2 | 7]",
    "[3 1 : 7; 1 -2 : 7]",
    "(3 1 7; 1 -2 7)",
    "[3 1 7]\n[1 -2 7]",
    "| 3 1 | 7 |\n| 1 -2 | 7 |",
    "3 1 7\n1 − 2 7",
    // MATLAB
    "M = [3 1 7\n1 -2 7];",
    ">> M = [3 1 ...\n 7; 1 -2 7]; % the system",
    "A = [3 1; 1 -2];\nb = [7; 7];\nx = A\\b",
    "A = [3 1; 1 -2]; b = [7 7]';",
    "[3 1; 1 -2; 7 7]'",
    "[[3 1; 1 -2] [7; 7]]",
    "rref([3 1 7; 1 -2 7])",
    "ans =\n\n     3     1     7\n     1    -2     7\n",
    "M =\n\n   1.0e+03 *\n\n    0.0030    0.0010    0.0070\n    0.0010   -0.0020    0.0070",
    "M =\n\n  Columns 1 through 2\n\n  3  1\n  1 -2\n\n  Column 3\n\n  7\n  7",
    "A =\n  3  1\n  1 -2\nb =\n  7\n  7",
    // Python
    "np.array([[3, 1, 7],\n [1, -2, 7]], dtype=float)",
    "import numpy as np\nA = np.array([[3, 1],  # 3x + y\n [1, -2]])\nb = np.array([7, 7])\nx = np.linalg.solve(A, b)",
    "np.linalg.solve([[3, 1], [1, -2]], [7, 7])",
    ">>> np.array([3, 1, 7, 1, -2, 7]).reshape(2, 3)",
    "np.array([[3, 1], [1, -2], [7, 7]]).T",
    "[[ 3.00e+00  1.00e+00\n   7.00e+00]\n [ 1.00e+00 -2.00e+00\n   7.00e+00]]",
    "((3, 1, 7), (1, -2, 7))",
    "[(3, 1, 7), (1, -2, 7)]",
    "tensor([[ 3.,  1.,  7.],\n        [ 1., -2.,  7.]], device='cuda:0', dtype=torch.float64, grad_fn=<AddBackward0>)",
    "Matrix([\n[3,  1, 7],\n[Rational(1,2), -1, S(7)/2]])",
    "sp.Matrix(2, 3, [3, 1, 7, 1, -2, 7])",
    "⎡3  1   7⎤\n⎢        ⎥\n⎣1  -2  7⎦",
    "   x  y  b\n0  3  1  7\n1  1 -2  7",
    // Julia
    "Float64[3 1 7; 1//2 -1 7//2]",
    "julia> M\n2×3 Matrix{Int64}:\n 3   1  7\n 1  -2  7",
    // R
    "M <- matrix(c(3, 1, 1, -2, 7, 7), nrow = 2)",
    "matrix(c(3,1,1,-2,7,7),ncol=3)",
    "matrix(c(3, 1, 7,\n 1, -2, 7), 2, 3, byrow = TRUE)",
    "> A <- matrix(data = c(3, 1, 1, -2), 2)\n> b <- c(7, 7)\n> solve(A, b)",
    "rbind(c(3, 1, 7), c(1, -2, 7))",
    "cbind(c(3, 1), c(1, -2), c(7, 7))",
    "     [,1] [,2] [,3]\n[1,]    3    1    7\n[2,]    1   -2    7",
    "     [,1] [,2]\n[1,]    3    1\n[2,]    1   -2\n     [,3]\n[1,]    7\n[2,]    7",
    // Wolfram and TI
    "{{3,1,7},{1,-2,7}}",
    "RowReduce[{{3, 1, 7}, {1*^3, -2000, 7000}}] // MatrixForm",
    "LinearSolve[{{3, 1}, {1, -2}}, {7, 7}]",
    "[[3,1,7][1,⁻2,7]]→[A]",
    "[[3 1 7]\n [1 ⁻2 0.7ᴇ1]]",
    // Spreadsheets
    "3\t1\t7\n0,5\t-1\t3,5\n",
    "Homework 4\n\nx\ty\ttotal\n3\t1\t7\n\t\t\n1/2\t-1\t3 1/2\n",
    "\tx\ty\tb\neq1\t3\t1\t7\neq2\t1\t-2\t7",
    "y,x,b\r\n1,3,7\r\n-2,1,7\r\n",
    "\u{feff}\"x\";\"y\";\"b\"\n3;1;7\n0,5;-1;3,5",
    "$3,000.00\t$1,000.00\t$7,000.00\n1\t-2\t7",
    "3,1,7\n1,-2,7",
    "[√9 1 7; 1 -√4 7]",
    "b = [7; 7]; A = [3 1; 1 -2]",
    "x y\n1 -2 7\n2 3 0",
    "sep=,\nb,y,x\n7,1,3\n7,-2,1",
    "```\n| x | y | b |\n|---|---|--:|\n| 3 | 1 | 7 |\n| 1 | -2 | 7 |\n```",
    "My first homework\n3 1 7\n1 -2 7",
    // LaTeX
    r"x\begin{bmatrix} 3 \\ 1 \end{bmatrix} - y\begin{bmatrix} -1 \\ 2 \end{bmatrix} = \begin{bmatrix} 7 \\ 7 \end{bmatrix}",
    r"\begin{bmatrix} 3 & 1 & 7 \\ \frac{1}{2} & - 1 & 3.5 \end{bmatrix}",
    "A = \\left(\\begin{array}{rr|r}\n3 & \\phantom{-}1 & 7 \\\\\n\\hline\n1 & -2 & 7 \\\\\n\\end{array}\\right)",
    r"\begin{pmatrix} 1 & 3 \\ -2 & 1 \end{pmatrix} \begin{pmatrix} y \\ x \end{pmatrix} = \begin{pmatrix} 7 \\ 7 \end{pmatrix}",
    r"A = \begin{bmatrix} 3 & 1 \\ 1 & -2 \end{bmatrix}, \quad \mathbf{b} = \begin{bmatrix} 7 \\ 7 \end{bmatrix}",
];

#[test]
fn every_spelling_of_a_system_has_its_solution() {
    let misread = |text: &&str| match equations::read(text, Options::default()) {
        Ok(read) if read.equations.system.solve().only_point().is_some_and(|point| strings(point) == ["3", "-2"]) => {
            None
        }
        Ok(read) => Some(format!("{text:?} was read as {:?}", read.equations.lines())),
        Err(fault) => Some(format!("{text:?} was refused: {}", fault.message)),
    };
    let failures: Vec<String> = EQUATIONS.iter().chain(MATRICES).filter_map(misread).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn a_text_with_two_readings_says_which_was_taken_and_offers_the_other() {
    let cases = [
        ("1,500x = 3", "“1,500” is read as 1500.", "1500x=3", "1.5x=3"),
        ("1,5 2 3", "“1,5” is read as 1.5.", "1.5x+2y=3", "x+5y+2z=3"),
        ("1,5\n2,4", "“1,5” is read as 1 and 5.", "x=5;2x=4", "[1.5;2.4]"),
        ("[1 -2 3]", "“1 -2” is read as two entries.", "x-2y=3", "-x=3"),
        ("[4 - 2 3]", "“4 - 2” is read as one entry.", "2x=3", "4x-2y=3"),
    ];
    for (text, sentence, taken, other) in cases {
        let Read { equations, doubts } = equations::read(text, Options::default()).unwrap();
        let doubt =
            doubts.iter().find(|doubt| doubt.taken == sentence).unwrap_or_else(|| panic!("{text:?}: {doubts:?}"));
        let Change::Text(respelt) = &doubt.other.as_ref().unwrap().change else { panic!("{doubt:?}") };
        assert_eq!([equations, read(respelt)].map(|read| read.compact().unwrap()), [taken, other]);
    }
}

#[test]
fn half_of_x_offers_the_whole_denominator() {
    let Read { equations, doubts } = equations::read("1/2x + 3/4y = 1", Options::default()).unwrap();
    assert_eq!(strings(&equations.system.a[0]), ["1/2", "3/4"]);
    assert_eq!(doubts[0].other.as_ref().unwrap().change, Change::Text("1/(2x) + 3/(4y) = 1".into()));
}

#[test]
fn the_last_column_is_b_unless_a_bar_or_the_user_says_otherwise() {
    let shape = |text, is_plain| {
        let Read { equations, doubts } = equations::read(text, Options { is_plain, ..Options::default() }).unwrap();
        (equations.unknowns.len(), doubts.first().and_then(|doubt| doubt.other.clone()).map(|offer| offer.change))
    };
    assert_eq!(shape("[1 2 3; 4 5 6]", false), (2, Some(Change::Plain(true))));
    assert_eq!(shape("[1 2 3; 4 5 6]", true), (3, Some(Change::Plain(false))));
    assert_eq!(shape("[1 2 | 3; 4 5 | 6]", true), (2, None));
    assert_eq!(shape("[1 2 | 1 0; 4 5 | 0 1]", false), (4, None));
}

/// A title line sends the same numbers the long way round.
#[test]
fn a_long_table_of_numbers_reads_as_it_would_under_a_title() {
    use eigenscope::notation::equations::{self, Options};
    let cell = |place: usize| ["7", "-12", "0.25", "-3.50", "007", "0", "100", "5."][place * place % 13 % 8];
    for ([between, after], is_plain) in [[" ", "\n"], ["\t", "\r\n"], [",", "\n"], [", ", "\n"], [" ", "; "]]
        .into_iter()
        .zip([false, true].into_iter().cycle())
    {
        let row = |row: usize| (0..9).map(|column| cell(9 * row + column)).collect::<Vec<_>>().join(between);
        let text = (0..500).map(row).collect::<Vec<_>>().join(after);
        let read = |text: &str| equations::read(text, Options { parameter: None, is_plain }).unwrap().equations;
        assert_eq!(read(&text), read(&format!("Some data:\n{text}")), "{between:?} {after:?}");
    }
}

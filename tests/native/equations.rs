//! Reading and writing linear systems.

use eigenscope::math::exact::Exact;
use eigenscope::math::system::System;
use eigenscope::notation::equations::Equations;
use proptest::prelude::*;

use crate::support::seeded;

fn solution(text: &str) -> Vec<String> {
    let system = Equations::read(text).unwrap_or_else(|message| panic!("{text:?}: {message}")).system;
    system.solve().solutions.point().unwrap().iter().map(Exact::to_string).collect()
}

#[test]
fn every_spelling_of_a_system_has_its_solution() {
    let spellings = [
        "3x + y = 7; x - 2y = 7",
        "3x+y=7,x-2y=7",
        "(3) x + y = 7; (2) + x = 5",
        "y = 7 - 3x and x = 7 + 2y",
        "3𝑥 + 𝑦 = 7\r\n\r\n𝑥 − 2·𝑦 = 7.",
        "(1) 3x₁ + x₂ = 7\n(2) x₁ – 2x₂ = 7",
        "(i) 3x + y = 7\n(ii) x - 2y = 7",
        "a) 3a + b = 7\nb) a - 2b = 7",
        "1. 3x + y = 7\n2. x - 2y = 7",
        "3 cats + dogs == 7; cats - 2 dogs == 7",
        "x + ⅓y = 7/3; 0,5x - y = 3,5",
        "3*x + y = 7e0; 2(x/2 - y) = 2^3 - 1",
        "{3x + y = 7, x - 2y = 7}",
        r"\begin{cases} 3x_{1} + x_2 &= 7 \\ \frac{1}{2}x_1 - x_2 &= 3.5 \end{cases}",
        "[3 1 7; 1 -2 7]",
        "[3, 1 | 7; 1, - 2 | 7]",
        "M = [3 1 7\n1 -2 7];",
        "np.array([[3, 1, 7],\n [1, -2, 7]], dtype=float)",
        "{{3,1,7},{1,-2,7}}",
        "3\t1\t7\n0,5\t-1\t3,5\n",
        "3,1,7\n1,-2,7",
        r"\begin{bmatrix} 3 & 1 & 7 \\ \frac{1}{2} & - 1 & 3.5 \end{bmatrix}",
    ];
    for text in spellings {
        assert_eq!(solution(text), ["3", "-2"], "{text:?}");
    }
}

#[test]
fn unknowns_come_in_textbook_order() {
    let unknowns = |text| Equations::read(text).unwrap().unknowns;
    assert_eq!(unknowns("w + z + x = 1"), ["x", "z", "w"]);
    assert_eq!(unknowns("w + u = 1"), ["u", "w"]);
    assert_eq!(unknowns("x10 + x2 + x_1 = 1"), ["x1", "x2", "x10"]);
}

#[test]
fn bad_text_is_refused_with_its_cause() {
    let deep = format!("{}x{} = 1", "(".repeat(100), ")".repeat(100));
    let cases = [
        ("", "no equation"),
        ("x + y = 1; x^2 = 4", "Equation 2: “x^2” is not linear"),
        ("xy = 1; x + y = 2", "not linear"),
        ("sin(x) = 1", "not linear"),
        ("1/x = 2", "not linear"),
        ("x/(1 - 1) = 2", "divides by zero"),
        ("pi x = 1", "not an exact fraction"),
        ("x + y", "no = sign"),
        ("x + = 1", "missing after “+” at character 3"),
        ("x < 1", "inequality"),
        ("2e+3f=1;e-f=2", "power of ten"),
        ("y = 2; x + = 1", "at character 3"),
        ("x = sqrt2", "needs brackets"),
        ("[1/7^170 1/7^170 1/7^170 1/7^170]", "grow too long"),
        ("(x + y = 1", "needs a “)”"),
        ("2 3x = 1", "sign is missing"),
        ("1,500x = 3", "could be 1500 or 1.500"),
        ("X + y = 1; x - y = 0", "letter case"),
        ("1e999999999x = 1", "limit"),
        ("9^9^9 x = 1", "too large"),
        ("[1 2 3; 4 5]", "Row 2 has 2 numbers"),
        ("[1,,3; 4,5,6]", "In row 1"),
        ("1\t\t3\n4\t\t6", "In row 1"),
        ("[1 two 3]", "not a number"),
        (&deep, "nested too deeply"),
        (&"x=1;".repeat(101), "limit is 100 equations"),
    ];
    for (text, cause) in cases {
        let message = Equations::read(text).expect_err(text);
        assert!(message.contains(cause), "{text:?} gave {message:?}");
    }
}

pub fn fraction() -> impl Strategy<Value = Exact> {
    let any = (-300..300, 1..40u32).prop_map(|(top, bottom)| Exact::from(top) / Exact::from(bottom));
    prop_oneof![3 => (-2..=2).prop_map(Exact::from), 1 => any]
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(
        rows in prop::collection::vec(prop::collection::vec(fraction(), 4), 1..4),
        names in prop::sample::select(vec![["x", "y", "z"], ["d", "e", "f"], ["e1", "e2", "e10"], ["apples", "figs", "pears"], ["x_a", "x_b", "y"]]),
    ) {
        let system = System { a: rows.iter().map(|row| row[..3].to_vec()).collect(), b: rows.iter().map(|row| row[3].clone()).collect() };
        let equations = Equations { unknowns: names.map(str::to_owned).into(), system };
        prop_assert_eq!(Equations::read(&equations.compact().unwrap()), Ok(equations.clone()));
        prop_assert_eq!(Equations::read(&equations.lines().join("\n")), Ok(equations));
    }

    #[test]
    fn any_text_gives_a_system_or_a_sentence(text in r"([-+*/^=,;.|&_ \n\t\[\](){}0-9xye²₁½√π]|\\frac|\\begin\{array\}|sin|max|and|\PC){0,24}") {
        match Equations::read(&text) {
            Ok(read) => prop_assert!(read.system.a.iter().all(|row| row.len() == read.unknowns.len())),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}

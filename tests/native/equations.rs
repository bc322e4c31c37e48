//! Reading and writing linear systems: what is refused, what reads back, and fuzzing.

use eigenscope::math::arithmetic::Arithmetic;
use eigenscope::math::exact::floats;
use eigenscope::math::system::{Solutions, System};
use eigenscope::notation::equations::{self, Equations, Options};
use eigenscope::notation::fault::Fault;
use proptest::prelude::*;

use crate::support::{assert_close, fraction, read, seeded};

#[test]
fn unknowns_come_in_textbook_order() {
    assert_eq!(read("w + z + x = 1").unknowns, ["x", "z", "w"]);
    assert_eq!(read("w + u = 1").unknowns, ["u", "w"]);
    assert_eq!(read("x10 + x2 + x_1 = 1").unknowns, ["x1", "x2", "x10"]);
    assert_eq!(read("pears\tapples\tcost\n1\t2\t3").unknowns, ["apples", "pears"]);
}

#[test]
fn bad_text_is_refused_with_its_cause_and_underlined() {
    let deep = format!("{}x{} = 1", "(".repeat(100), ")".repeat(100));
    let cases = [
        ("", "no equation", ""),
        ("x + y = 1; 3 + x^2 = 4", "Equation 2: “x^2” is not linear", "+ x^2"),
        ("xy = 1; x + y = 2", "not linear", "xy"),
        ("ax + by = 1; x + y = 2", "only if a and b are parameters", ""),
        ("sin(x) = 1", "not linear", "sin(x)"),
        ("1/x = 2", "not linear", "1/x"),
        ("x/(1 - 1) = 2", "divides by zero", "x/(1 - 1)"),
        ("x/k + y = 2", "divides by the parameter", "x/k"),
        ("x = sqrt(-4)", "not a real number", "sqrt(-4)"),
        ("x = tan(pi/2)", "not a finite number", "tan(pi/2)"),
        (r"x = \sqrt[3]{8}", "does not belong", r"\sqrt["),
        ("x + y", "no = sign", "x + y"),
        ("x = 1\n2x - y", "no = sign", "2x - y"),
        ("𝑥 + = 1", "missing after “+” at character 3", "+"),
        ("y = 2\nx + = 1", "at character 3", "+"),
        ("x < 1", "inequality", "<"),
        ("2e+3f=1;e-f=2", "power of ten", "2e+3"),
        ("x = sqrt2", "needs brackets", "sqrt2"),
        ("(x + y = 1", "needs a “)”", "("),
        ("2 3x = 1", "sign is missing", "3"),
        ("X + y = 1; x - y = 0", "letter case", ""),
        ("1e999999999x = 1", "limit", "1e999999999"),
        ("9^9^9 x = 1", "too large", "9^9^9 x"),
        ("[1 2 3; 4 5]", "Row 2 has 2 numbers", "4 5"),
        ("[1,,3; 4,5,6]", "In row 1: a cell is empty", ",,"),
        ("1\t2\t3\n4\t\t6", "In row 2: a cell is empty", "\t\t"),
        ("1\t(2.5)\t3", "accountant", "(2.5)"),
        ("#DIV/0!\t2\t3\n4\t5\t6", "In row 1", "#"),
        ("x : 2 + y = 5", "does not belong", ":"),
        ("2e+3f=7;f=1", "power of ten", "2e+3"),
        ("np.array([1,2,3,4]).reshape(2,2,order='F')", "nothing else", "reshape"),
        ("x = 7 (2); y = 1", "label or a factor", "(2)"),
        ("2e1 + 3e2 = 5; e1 = e2", "power of ten", "2e1"),
        ("0.(3)x = 1", "recurring", "0."),
        ("[1 two 3]", "not a number", "two"),
        ("1 2 3\n4 NaN 6", "In row 2: “NaN” is not a number", "NaN"),
        ("[[1, 2], [3, k]]", "In row 2: “k” is not a number", "k"),
        ("[1 2i]", "Only real", "2i"),
        ("[[1 2 ... 8 9]\n [1 2 ... 8 9]]", "leaves entries out", "2 ..."),
        ("[[1 2]\n ...\n [8 9]]", "leaves rows out", "..."),
        ("2*[1 2; 3 4]", "would change the matrix", "2"),
        ("inv([1 2; 3 4])", "would change the matrix", "inv"),
        ("[1 2; 3 4]\n5 6", "outside the brackets", "5"),
        ("[1 2; 3 4", "never closed", "["),
        ("A = [1 2; 3 4]; b = [1; 2; 3]", "has 3 rows", "1; 2; 3"),
        ("matrix(1:5, nrow = 2)", "cannot fill", ""),
        (&deep, "nested too deeply", &deep[..201]),
        (&"x=1;".repeat(2001), "limit is 2,000 equations", ""),
    ];
    let wrong = |(text, cause, underlined): (&str, &str, &str)| match equations::read(text, Options::default()) {
        Ok(read) => Some(format!("{text:?} was read as {:?}", read.equations.lines())),
        Err(Fault { message, span, .. }) => {
            let marked: String =
                span.map(|span| text.chars().take(span.end).skip(span.start).collect()).unwrap_or_default();
            (!message.contains(cause) || marked != underlined)
                .then(|| format!("{text:?} gave {message:?} at {marked:?}"))
        }
    };
    let failures: Vec<String> = cases.into_iter().filter_map(wrong).collect();
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn irrational_entries_make_it_approximate_without_hiding_a_dependence() {
    let system = read("√2 x + y = π; x - y = 0").system;
    let both = std::f64::consts::PI / (1.0 + 2f64.sqrt());
    assert_eq!(system.arithmetic, Arithmetic::Approximate);
    assert_close(&floats(system.solve().point().unwrap()), &[both, both], 1e-13);
    for (text, solutions) in [
        ("√2x + 2y = 2; x + √2y = √2", Solutions::Many),
        ("√2x + 2y = 2; x + √2y = 1.41421356", Solutions::None),
        ("[1 √2 √3 1; √2 2 √6 √2; π 1 0 5]", Solutions::Many),
        ("cos(60°)x + y = 1; x + 2y = 2", Solutions::Many),
        ("sin(π)x = 1", Solutions::None),
        ("cos(π/3)x + y = 1; x + 2y = 2", Solutions::Many),
    ] {
        assert_eq!(read(text).system.solve().solutions(), solutions, "{text}");
    }
}

#[test]
fn roots_and_parameters_are_written_back_as_they_were_meant() {
    for text in [
        "(k-1)x + k^2 y = 1 - k; -kx + √2(y - x) = π/2",
        "[e 1 2π; -sqrt(3)/2 1+√5 0]",
        "λx1 + x2/3 = 0; x1 - (2λ/3)x2 = λ",
    ] {
        let mut original = read(text);
        let options = Options { parameter: original.parameter.as_deref(), is_plain: false };
        let mut again = equations::read(&original.compact().unwrap(), options).unwrap().equations;
        for equations in [&mut original, &mut again] {
            equations.set_parameter(&eigenscope::notation::entry::Entry::number(7.into()));
        }
        assert_close(
            &floats(&again.system.augmented().concat()),
            &floats(&original.system.augmented().concat()),
            1e-14,
        );
        assert_eq!((again.lines(), again.system.arithmetic), (original.lines(), original.system.arithmetic));
    }
}

const FRAGMENTS: &str = r#"([-+*/^=,;:.|&_%#'"<> \n\t\[\](){}0-9]{1,3}|[xyekcT²₁½√π⁻…→]|\\frac|\\\\|\\begin\{array\}|\\begin\{bmatrix\}|\\end\{bmatrix\}|\\text\{|sin|max|and|matrix\(|c\(|rbind\(|nrow=|Eq\(|solve\(|\.reshape\(|Columns |\[,1\]|\[1,\]|\.\.\.|A =|1,500|eq1|for |\PC)"#;

/// Whatever the text, the reader neither panics nor invents a shape.
fn check_outcome(text: &str) -> Result<(), TestCaseError> {
    match equations::read(text, Options { parameter: Some("k"), is_plain: false }) {
        Ok(read) => {
            let Equations { system, unknowns, .. } = &read.equations;
            prop_assert!(system.equations() > 0 && system.a.iter().all(|row| row.len() == unknowns.len()));
            system.solve();
        }
        Err(Fault { message, span, .. }) => {
            prop_assert!(message.ends_with('.'), "{}", message);
            prop_assert!(span.is_none_or(|span| span.end <= text.chars().count()));
        }
    }
    Ok(())
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_gives_a_system_or_a_sentence(text in prop::collection::vec(FRAGMENTS, 0..16)) {
        check_outcome(&text.concat())?;
    }

    #[test]
    fn so_does_any_damage_to_a_good_text(
        good in prop::sample::select([crate::spellings::EQUATIONS, crate::spellings::MATRICES].concat()),
        edits in prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, prop::option::of(FRAGMENTS)), 1..4),
    ) {
        let mut text: Vec<char> = good.chars().collect();
        for (place, removed, added) in edits {
            let start = place.index(text.len() + 1);
            text.splice(start..(start + removed).min(text.len()), added.unwrap_or_default().chars());
        }
        check_outcome(&String::from_iter(text))?;
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_written_reads_back(
        rows in prop::collection::vec(prop::collection::vec(fraction(), 4), 1..4),
        names in prop::sample::select(vec![["x", "y", "z"], ["d", "e", "f"], ["e1", "e2", "e10"], ["apples", "figs", "pears"], ["x_a", "x_b", "y"]]),
    ) {
        let equations = Equations::new(names.map(str::to_owned).into(), System::from_augmented(rows, Arithmetic::Exact));
        let latex: Vec<String> = (0..equations.system.equations()).map(|row| equations.formula(row).latex()).collect();
        prop_assert_eq!(&read(&equations.compact().unwrap()), &equations);
        prop_assert_eq!(&read(&equations.lines().join("\n")), &equations);
        // LaTeX leaves out an unknown that no equation uses.
        if equations.system.columns().iter().all(|column| column.iter().any(|entry| !entry.is_zero())) {
            prop_assert_eq!(&read(&latex.join(r" \\ ")), &equations);
        }
    }

    #[test]
    fn so_does_a_plain_matrix(rows in prop::collection::vec(prop::collection::vec(fraction(), 3), 1..4)) {
        let mut equations = Equations::unnamed(System::exact(rows.clone(), vec![0.into(); rows.len()]));
        equations.is_plain = true;
        let again = equations::read(&equations.compact().unwrap(), Options { is_plain: true, parameter: None });
        prop_assert_eq!(again.unwrap().equations, equations);
    }
}

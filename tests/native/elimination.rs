//! The methods, their factors, rounded arithmetic, practice problems and typed row operations.

use eigenscope::app::session::Event;
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::elimination::choices::Choice;
use eigenscope::labs::elimination::model::{Action, Elimination};
use eigenscope::math::arithmetic::Arithmetic::{self, Digits};
use eigenscope::math::echelon::{self, Echelon};
use eigenscope::math::elimination::factors::Factors;
use eigenscope::math::elimination::form::{Form, Goal};
use eigenscope::math::elimination::operation::{Operation, matrix_of};
use eigenscope::math::elimination::plan::{self, Method};
use eigenscope::math::elimination::practice::{self, Kind};
use eigenscope::math::elimination::trace::Run;
use eigenscope::math::exact::{self, Exact, is_zero_vector, magnitude};
use eigenscope::math::matrix::{self, Rows, identity};
use eigenscope::math::system::Solutions;
use eigenscope::notation::operation;
use eigenscope::ui::Edit;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{open, product, read, seeded, strings, system};

/// By cofactors.
fn determinant(rows: &[Vec<Exact>]) -> Exact {
    let Some((first, rest)) = rows.split_first() else { return Exact::ONE };
    let term = |(column, entry): (usize, &Exact)| {
        let minor: Rows = rest.iter().map(|row| [&row[..column], &row[column + 1..]].concat()).collect();
        entry * determinant(&minor) * Exact::from(if column % 2 == 0 { 1 } else { -1 })
    };
    first.iter().enumerate().map(term).fold(Exact::ZERO, |sum, term| sum + term)
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn pa_is_lu(system in system(), takes_largest: bool) {
        let Factors { permutation, lower, upper, determinant: from_pivots, .. } = Factors::of(&system.a, takes_largest, Arithmetic::Exact);
        prop_assert_eq!(product(&permutation, &system.a), product(&lower, &upper));
        prop_assert_eq!(product(&permutation, &matrix::transpose(&permutation)), identity(system.equations()));
        prop_assert!(Form::of(&upper).is_echelon());
        prop_assert!(lower.iter().enumerate().all(|(index, row)| row[index].is_one() && is_zero_vector(&row[index + 1..])));
        prop_assert!(!takes_largest || lower.concat().iter().all(|entry| magnitude(entry) <= Exact::ONE));
        let is_square = system.equations() == system.unknowns();
        prop_assert_eq!(&from_pivots, &is_square.then(|| determinant(&system.a)));
        let inverse = echelon::inverse(&system.a, Arithmetic::Exact).map(|inverse| product(&inverse, &system.a));
        prop_assert_eq!(inverse, from_pivots.filter(|value| !value.is_zero()).map(|_| identity(system.equations())));
    }

    #[test]
    fn every_method_solves_by_steps_that_multiply_out_undo_and_read_back(system in system(), &(.., method) in prop::sample::select(Vec::from_iter(Method::ALL))) {
        let (run, size) = (Run::new(&system, method, Arithmetic::Exact, true), system.equations());
        prop_assert_eq!(&run.solution, &system.solve().outcome.ok());
        let operations: Vec<&Operation> = run.steps.iter().map(|step| &step.operation).collect();
        let reached = product(&matrix_of(operations.clone(), size), &system.augmented());
        for (shown, row) in run.trace.after(usize::MAX).iter().zip(&reached) {
            prop_assert_eq!(&shown.entries[..row.len()], &row.iter().cloned().map(exact::abridged).collect::<Vec<_>>()[..]);
        }
        if run.solution.is_some() {
            prop_assert!(Echelon::of(&system.augmented(), Arithmetic::Exact).rows().iter().all(|row| reached.contains(row)));
        }
        for one in operations.into_iter().filter(|one| !one.does_nothing()) {
            prop_assert_eq!(matrix_of([one, &one.inverse()], size), identity(size));
            prop_assert_eq!(matrix_of([&operation::read(&operation::typed(one), size, false).unwrap()], size), matrix_of([one], size));
        }
    }

    #[test]
    fn practice_problems_are_of_their_kind_and_stay_whole(&(.., kind) in prop::sample::select(Vec::from_iter(Kind::ALL)), size in 2..=6usize, seed in 0..1000u64) {
        let system = practice::problem(kind, size, seed);
        let (solved, factors) = (system.solve(), Factors::of(&system.a, false, Arithmetic::Exact));
        let expected = match kind { Kind::None => Solutions::None, Kind::Many => Solutions::Many, _ => Solutions::One };
        prop_assert_eq!((solved.solutions(), factors.swaps > 0), (expected, kind == Kind::Swap));
        let answers = [solved.point().unwrap_or_default(), &solved.null_space.concat(), &factors.lower.concat(), &factors.upper.concat()].concat();
        prop_assert!(answers.iter().all(Exact::is_int));
    }

    #[test]
    fn any_text_gives_an_operation_or_a_sentence(text in r"(R[0-4]|row |swap|II|<->|->|[-+*/=()0-9., ]|\PC){0,10}") {
        match operation::read(&text, 3, false) {
            Ok(read) => prop_assert!(!determinant(&matrix_of([&read], 3)).is_zero()),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }

    #[test]
    fn the_next_step_is_none_only_in_echelon_form(system in system()) {
        let next = plan::next_step(system.a.clone(), system.unknowns(), Method::Gauss, Arithmetic::Exact);
        prop_assert_eq!(next.is_none(), Form::of(&system.a).meets(Goal::Echelon));
    }
}

/// The expected values are from the same steps in Python's `decimal`, with ROUND_HALF_UP.
#[test]
fn rounded_arithmetic_rounds_every_input_and_operation() {
    let system = read("[0.003 59.14 59.17; 5.291 -6.130 46.78]").system;
    let solve = |method| strings(&Run::new(&system, method, Digits(4), true).solution.unwrap());
    assert_eq!([solve(Method::Gauss), solve(Method::Pivoting)], [["-10", "1001/1000"], ["10", "1"]]);
    let halves = [25, -25, 995, 1].map(|value| exact::significant(&exact::decimal(value, -3), 1));
    assert_eq!(strings(&halves), ["3/100", "-3/100", "1", "1/1000"]);
}

/// The expected text is from the same draws and construction in Python.
#[test]
fn a_practice_link_keeps_its_problem() {
    assert_eq!(open::<Elimination>("practice=swap&size=3&seed=5").lab.problem.text, "x+2y+z=-3;-x-2y-3z=7;-x+y-2z=-1");
}

#[test]
fn row_operations_are_read_as_students_write_them() {
    let spellings: [(&str, &[&str]); 3] = [
        (
            "R2=R2-3R1",
            &[
                "R2 -= 3R1",
                "r2 += -3*r1",
                "R₂ ← R₂ − 3R₁",
                "R2 -> R2 - 3R1",
                "-3R1 + R2 → R2",
                "-3R1 + R2",
                "row 2 - 3 row 1",
                "II - 3I",
                "E2 = E2 - 3E1",
                r"R_2 \to R_{2} - 3R_1",
                "L2 <- L2 - 3L1",
            ],
        ),
        ("R1↔R2", &["R1 <-> R2", "R1<=>R2", "swap rows 1 and 2", "swap(1,2)"]),
        ("R3=R3/2", &["R3 /= 2", "R3 *= 0,5", "1/2 R3", "(1/2)R3 -> R3"]),
    ];
    for (expected, texts) in spellings {
        for text in texts {
            assert_eq!(
                operation::read(text, 3, false).map(|read| operation::typed(&read)).as_deref(),
                Ok(expected),
                "{text}"
            );
        }
    }
    for (text, cause) in [
        ("R2 *= 0", "throw row 2 away"),
        ("R2 = R1 + R3", "throw row 2 away"),
        ("R1 + R2", "which row"),
        ("R4 -= R1", "no row 4"),
        ("R1 += 2", "not a number"),
        ("R1 *= R2", "not linear"),
        ("R1 /= 0", "zero"),
    ] {
        assert!(operation::read(text, 3, false).is_err_and(|message| message.contains(cause)), "{text}");
    }
}

#[test]
fn operations_by_hand_are_one_undo_step_each_and_live_in_the_link() {
    let mut session = open::<Elimination>("eq=x+y=3;2x-y=0&view=hand");
    for text in ["R2 -= 2R1", "R2 /= -3", "nonsense", "R1 -= R2"] {
        session.update(Event::Act(Edit::Step(Box::new(Action::Operate(text.to_owned(), false)))));
    }
    assert_eq!(
        open::<Elimination>(&session.link_keys().query()).results().unwrap()["by_hand"],
        json!([["1", "0", "1"], ["0", "1", "2"]])
    );
    assert_eq!(session.verdict().headline, "Reduced form:");
    session.update(Event::Undo);
    assert!(session.verdict().headline.starts_with("Echelon form") && session.lab.hand.typed.len() == 2);
}

#[test]
fn a_plain_matrix_has_no_b() {
    let results = open::<Elimination>("a=[0 2; 4 6]").results().unwrap();
    assert_eq!(
        [&results["determinant"], &results["rref"], &results["solution"]],
        [&json!("-8"), &json!([["1", "0"], ["0", "1"]]), &json!(null)]
    );
}

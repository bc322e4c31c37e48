//! Check my working.

use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::elimination::model::Elimination;
use eigenscope::math::arithmetic::Arithmetic;
use eigenscope::math::elimination::check::{self, Judgement, Mistake, Stage};
use eigenscope::math::elimination::form::Goal;
use eigenscope::math::elimination::plan::Method;
use eigenscope::math::elimination::practice::{self, Kind};
use eigenscope::math::elimination::trace::Run;
use eigenscope::math::exact::Exact;
use eigenscope::notation::link::Keys;
use eigenscope::ui::Edit;
use proptest::prelude::*;
use serde_json::{Value, json};

use crate::support::seeded;

/// x = 1, y = 2, z = −1.
const PROBLEM: &str = "[1 1 2 1; 2 3 1 7; 1 -1 1 -2]";

fn checked(working: &str) -> Session<Elimination> {
    let mut session = Session::default();
    session.update(Event::Navigate(Keys::default().with("working", working)));
    session
}

fn check(working: &str) -> Value {
    let session = checked(working);
    assert_eq!(session.refusals, [], "{working}");
    session.results().unwrap()["check"].clone()
}

#[test]
fn any_valid_route_passes_however_it_is_set_out() {
    let (middle, last) = ("[1 1 2 1; 0 1 -3 5; 0 -2 -1 -3]", "[1 1 2 1; 0 1 -3 5; 0 0 1 -1]");
    for working in [
        format!("{PROBLEM}\n\n{middle}\n\n{last}"),
        format!("{PROBLEM}\r\n  \r\n{last}\r\n"),
        format!("{PROBLEM}\n{middle}\n{last}"),
        format!("{PROBLEM} ~ {middle} -> {last}"),
        format!("{PROBLEM} \\xrightarrow{{R_{{2}} - 2R_1}} {middle} \\sim {last}"),
        format!("{PROBLEM}\n\nR2 -> R2 - 2R1, R3 -= R1\n{middle}\n\nStep 2\n\n{last}"),
        "A =\n\n1 1 2 1\n2 3 1 7\n1 -1 1 -2\n\nans =\n\n1 0 0 1\n0 1 0 2\n0 0 1 -1".to_owned(),
        "x + y + 2z = 1\n2x + 3y + z = 7\nx - y + z = -2\n\nx = 1 - y - 2z\ny - 3z = 5\n7z = -7".to_owned(),
        format!("{PROBLEM}\n\nx = 1, y = 2, z = -1"),
        format!("{PROBLEM}\n\n{middle}\n\n(x, y, z) = (1, 2, -1)"),
        format!("{PROBLEM}\n\n{middle}\n\n-7z = 7\n\nz = -1\n\ny + 3 = 5\n\ny = 2\n\nx = 1"),
        format!("{PROBLEM}\n\nx1 = 1, x2 = 2, x3 = -1"),
        "[1 1 2; 2 2 4]\n\nx = 2 - y, y free".to_owned(),
        "[1 1 2; 2 2 4]\n\nInfinitely many solutions".to_owned(),
        "kx + y = 1; x + ky = 1\n\n[1 k 1; 0 1-k^2 1-k]".to_owned(),
        "[1 1 2; 2 2 4]\n\n[1 1 2]".to_owned(),
        "[1 1 2; 2 2 4]\n\nx = 2 - t, y = t".to_owned(),
        "[1 1 2; 1 1 3; 2 1 0]\n\n[1 1 2; 0 0 1; 2 1 0]".to_owned(),
        "[1 1 2; 1 1 3]\n\nNo solution".to_owned(),
        "[1 2 | 1 0; 3 4 | 0 1]\n\n[1 0 | -2 1; 0 1 | 1.5 -0.5]".to_owned(),
        "[√2 1 1; 1 √2 0]\n\n[√2 1 1; 0 1 -1]".to_owned(),
    ] {
        assert_eq!(check(&working), json!({"verdict": "right"}), "{working}");
    }
}

#[test]
fn unfinished_is_told_apart_from_wrong() {
    for (later, expected) in [
        ("[1 1 2 1; 0 1 -3 5; 1 -1 1 -2]", json!({"verdict": "unfinished"})),
        ("[1 1 2 1; 0 1 -3 5; 0 2 -6 10]", json!({"verdict": "wrong", "matrix": 2})),
        ("[1 1 2; 0 1 -3; 0 0 1]", json!({"verdict": "wrong", "matrix": 2})),
        ("x = 1, y = 2, z = 1", json!({"verdict": "wrong", "matrix": 2, "row": 3, "equation": 1})),
        ("z = -1", json!({"verdict": "unfinished"})),
        ("z = 1", json!({"verdict": "wrong", "matrix": 2, "row": 1})),
        ("infinitely many solutions", json!({"verdict": "wrong", "matrix": 2})),
        ("no solution", json!({"verdict": "wrong", "matrix": 2})),
    ] {
        assert_eq!(check(&format!("{PROBLEM}\n\n{later}")), expected, "{later}");
    }
    assert_eq!(check("[1 1 2; 2 2 4]\n\nx = 1, y = 1"), json!({"verdict": "unfinished"}));
}

#[test]
fn a_slip_that_passes_only_for_want_of_a_solution_gets_a_caution() {
    let detail =
        |right| checked(&format!("[1 1 1 1; 1 2 3 4; 2 3 4 6]\n\n[1 1 1 1; 0 1 2 {right}; 0 1 2 4]")).verdict().detail;
    assert!(detail(7).contains("should be 3, not 7") && !detail(3).contains("should be"), "{}", detail(3));
}

/// 2k and k² agree at k = 2, where the slider starts.
#[test]
fn working_with_a_parameter_must_hold_at_every_value() {
    assert_eq!(
        check("kx + y = 1; x + ky = 1\n\n[1 k 1; 0 1-2k 1-k]"),
        json!({"verdict": "wrong", "matrix": 2, "row": 2})
    );
}

#[test]
fn the_likely_slip_is_named() {
    for (row, words) in [
        ("0 1 -3 7", "R₂ − 2R₁, and then the right-hand side should be 5, not 7. The operation was not done"),
        ("0 1 3 5", "R₂ − 2R₁, and then column 3 should be −3, not 3. Only its sign"),
        ("0 1 -3 9", "should be 5, not 9. A term there has the wrong sign"),
        ("0 1 -1 5", "should be −3, not −1. The multiplier was left out"),
        ("0 5 5 9", "The zero in column 1 comes from R₂ − 2R₁, but the rest"),
        ("0 4 -9 -8", "R₂ − 2R₁, and then column 2 should be 1, not 4. It is not the only"),
        ("2 3 7 7", "miscopied from R₂: column 3 should be 1"),
        ("1 1.5 0.5 3.53", "Keep fractions"),
        ("0 1 -4 5", "R₂ − 2R₁, and then column 3 should be −3, not −4."),
    ] {
        let verdict = checked(&format!("{PROBLEM}\n\n[1 1 2 1; {row}; 0 -2 -1 -3]")).verdict();
        assert!(verdict.headline.contains("row 2") && verdict.detail.contains(words), "{row}: {}", verdict.detail);
    }
}

#[test]
fn a_fault_is_underlined_in_its_own_matrix_and_the_last_good_working_stays() {
    let mut session = checked(&format!("{PROBLEM}\n\n{PROBLEM}"));
    let text = format!("{PROBLEM}\n\n[1 1 2 1; 0 ½ oops 5]");
    session.update(Event::Retype(Edit::Step(Keys::default().with("working", &text))));
    let fault = &session.refusals[0].fault;
    assert_eq!(
        text.chars().take(fault.span.clone().unwrap().end).skip(fault.span.clone().unwrap().start).collect::<String>(),
        "oops"
    );
    assert!(fault.message.starts_with("Matrix 2") && session.lab.checking.later.len() == 1);
}

#[test]
fn retyping_the_problem_keeps_the_working_under_it() {
    let mut session = checked("[1 1 3; 1 -1 9]\n\n[1 1 3; 0 -2 -2]");
    session.update(Event::Retype(Edit::Step(Keys::default().with("eq", "x+y=3\n\nx-y=1"))));
    assert_eq!(session.link_keys().get("working"), Some("x+y=3\nx-y=1\n\n[1 1 3; 0 -2 -2]"));
    assert_eq!(session.results().unwrap()["check"], json!({"verdict": "right"}));
}

proptest! {
    #![proptest_config(seeded(200))]

    /// No unknown of a practice problem is zero, so any change to an entry makes its row false.
    #[test]
    fn a_changed_entry_is_traced_to_its_matrix_and_row(size in 2..5usize, seed in 0..1000u64, places: [prop::sample::Index; 3], by in 1..9) {
        let system = practice::problem(Kind::Swap, size, seed);
        let trace = Run::new(&system, Method::GaussJordan, Arithmetic::Exact, true).trace;
        let mut chain: Vec<Vec<Vec<Exact>>> = (1..=trace.length()).map(|step| trace.after(step).iter().map(|row| row.entries.to_vec()).collect()).collect();
        let judge = |chain: &[Vec<Vec<Exact>>]| check::judge(&system, &Vec::from_iter(chain.iter().cloned().map(Stage::Matrix)), Goal::Reduced, Arithmetic::Exact);
        prop_assert_eq!(judge(&chain), Judgement::Right);
        let (stage, row, column) = (places[0].index(chain.len()), places[1].index(size), places[2].index(size + 1));
        chain[stage][row][column] += Exact::from(by);
        prop_assert!(matches!(judge(&chain), Judgement::Wrong(found, Mistake::Row(wrong, _)) if (found, wrong) == (stage + 1, row)));
    }

    #[test]
    fn any_text_is_checked_or_refused(text in r"(\[1 2 3; 4 5 6\]|\[1 2\]|x = 1|y=2|\(x, y\) =|R2 -= R1|->|~|\\xrightarrow\{|no solution|\n|\n\n|[-0-9 ;,é\[\]()}])*") {
        let session = checked(&text);
        prop_assert!(session.refusals.is_empty() == session.status().has_results && !session.verdict().headline.is_empty() && !Workspace::panels(&session).is_empty());
    }
}

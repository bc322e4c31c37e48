//! Properties of the exact solver, and the Systems lab's use of it.

use eigenscope::app::workspace::Workspace;
use eigenscope::labs::systems::model::Systems;
use eigenscope::math::analysis::Analysis;

use eigenscope::math::exact::{Exact, dot, floats, is_zero_vector};
use eigenscope::math::least_squares::Fit;
use eigenscope::math::matrix::times_vector;
use eigenscope::scene::panel::Content;
use proptest::prelude::*;

use crate::support::{assert_close, open, rank, read, seeded, settle, system};

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solutions_solve_and_the_null_space_is_whole(system in system()) {
        let solved = system.solve();
        prop_assert_eq!(solved.rank(), rank(&system.columns()));
        prop_assert!(solved.null_space.iter().all(|direction| is_zero_vector(&times_vector(&system.a, direction))));
        prop_assert_eq!(rank(&solved.null_space) + solved.rank(), system.unknowns());
        prop_assert!(solved.point().is_none_or(|point| times_vector(&system.a, point) == system.b));
    }

    #[test]
    fn without_a_solution_a_least_set_of_equations_adds_up_to_0_equals_1(system in system()) {
        let solved = system.solve();
        let certificate = system.certificate(&solved);
        prop_assert_eq!(certificate.is_none(), solved.point().is_some());
        if let Some(certificate) = certificate {
            let used = system.only(&certificate.rows);
            prop_assert!(is_zero_vector(&times_vector(&used.columns(), &certificate.weights)));
            prop_assert_eq!(dot(&used.b, &certificate.weights), Exact::ONE);
            prop_assert_eq!(rank(&used.a) + 1, used.equations());
        }
    }

    #[test]
    fn least_squares_misses_at_right_angles_and_only_when_there_is_no_solution(system in system()) {
        let fit = Fit::new(&system, &system.solve());
        let miss: Vec<Exact> = times_vector(&system.a, &fit.point).iter().zip(&system.b).map(|(left, right)| right - left).collect();
        prop_assert!(is_zero_vector(&times_vector(&system.columns(), &miss)));
        prop_assert_eq!(is_zero_vector(&miss), system.solve().point().is_some());
        prop_assert_eq!(floats(&miss), fit.residuals);
        // The shortest minimiser lies in the row space.
        prop_assert_eq!(rank(&[system.a.clone(), vec![fit.point]].concat()), rank(&system.a));
    }

    #[test]
    fn the_swept_region_is_the_preimage_of_the_unit_ball(system in system()) {
        if let Some(condition) = Analysis::of(&system).condition {
            let image = |axis: &Vec<f64>| system.a.iter().map(|row| floats(row).iter().zip(axis).map(|(a, x)| a * x).sum()).fold(0.0, f64::hypot);
            assert_close(&condition.axes.iter().map(image).collect::<Vec<_>>(), &vec![1.0; system.unknowns()], 1e-4);
        }
    }
}

/// The expected values are from mpmath's singular values, at 60 digits.
#[test]
fn hilbert_matrices_have_their_condition_numbers_even_beyond_floats() {
    for (size, expected) in [(3, 524.056_777_6), (8, 1.525_757_574e10), (15, 6.116_565_79e20)] {
        let row = |row: usize| (1..=size).map(|column| format!("1/{} ", row + column)).collect::<String>() + "1";
        let system = read(&(0..size).map(row).collect::<Vec<_>>().join("\n")).system;
        assert_close(&[Analysis::of(&system).condition.unwrap().number], &[expected], 1e-8);
    }
}

#[test]
fn each_arrangement_without_a_solution_is_named_with_its_contradiction() {
    for (equations, name, sum) in [
        ("x+2y=1;2x+4y=-3", "parallel", "2(eq. 1) − (eq. 2) gives 0 = 5"),
        ("x=0;y=0;x+y=1", "triangle", "(eq. 1) + (eq. 2) − (eq. 3) gives 0 = −1"),
        ("x+z=0;y=0;x+y+z=1", "prism", "gives 0 = −1"),
        ("x=0;y=0;z=0;x+y+z=-1", "tetrahedron", "gives 0 = 1."),
        ("x+y+z=0;x=5;2x+2y+2z=1", "equations 1 and 3 are parallel", "2(eq. 1) − (eq. 3)"),
    ] {
        let detail = open::<Systems>(&format!("eq={equations}")).verdict().detail.replace('\u{a0}', " ");
        assert!(detail.contains(name) && detail.contains(sum), "{equations}: {detail}");
    }
}

#[test]
fn each_picture_is_drawn_whenever_it_fits_in_space() {
    for (equations, drawn) in [
        ("2x=3", [true, true]),
        ("x+y+z+w=1;x-w=2", [false, true]),
        ("x=1;y=2;x+y=4;x-y=0;x+3y=1", [true, true]),
        ("x=1;y=2;z=3;x+y+z=0", [true, false]),
        ("a=1;b=2;c=3;d=4", [false, false]),
    ] {
        let panels = Workspace::panels(&open::<Systems>(&format!("eq={equations}")));
        assert_eq!([0, 1].map(|index| matches!(panels[index].content, Content::Picture(_))), drawn, "{equations}");
    }
}

#[test]
fn a_thousand_equations_in_fifty_unknowns_wait_for_the_worker() {
    let entry = |row: i64, column: i64| {
        (row * row * 31 + column * column * column * 17 + row * column * (row + 7)) % 1009 % 19 - 9
    };
    let line = |row| {
        format!(
            "{} {}",
            (0..50).map(|column| format!("{} ", entry(row, column))).collect::<String>(),
            (0..50).map(|column| entry(row, column) * column).sum::<i64>()
        )
    };
    let mut session = open::<Systems>(&format!("eq={}", (0..1000).map(line).collect::<Vec<_>>().join("\n")));
    assert!(session.status().request.is_some() && session.results().is_none());
    settle(&mut session, b"");
    assert_eq!(
        session.results().unwrap()["solution"],
        serde_json::json!((0..50).map(|value| value.to_string()).collect::<Vec<_>>())
    );
}

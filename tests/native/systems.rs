//! Properties of the exact solver.

use eigenscope::math::echelon::rank;
use eigenscope::math::exact::{Exact, dot, is_zero_vector};
use eigenscope::math::system::System;
use proptest::prelude::*;

use crate::equations::fraction;
use crate::support::seeded;

fn system() -> impl Strategy<Value = System> {
    (1..5usize, 1..5usize).prop_flat_map(|(rows, columns)| {
        let vector = |length| prop::collection::vec(fraction(), length);
        (prop::collection::vec(vector(columns), rows), vector(rows)).prop_map(|(a, b)| System { a, b })
    })
}

fn times(rows: &[Vec<Exact>], vector: &[Exact]) -> Vec<Exact> {
    rows.iter().map(|row| dot(row, vector)).collect()
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn solutions_solve_and_the_null_space_is_whole(system in system()) {
        let solved = system.solve();
        prop_assert_eq!(solved.rank(), rank(&system.columns()));
        if let Some(point) = solved.solutions.point() {
            let directions = solved.solutions.directions();
            prop_assert_eq!(&times(&system.a, point), &system.b);
            prop_assert!(directions.iter().all(|direction| is_zero_vector(&times(&system.a, direction))));
            prop_assert_eq!(rank(directions) + solved.rank(), system.unknowns());
        }
    }

    #[test]
    fn least_squares_misses_at_right_angles_and_only_when_there_is_no_solution(system in system()) {
        let best = system.least_squares();
        let miss: Vec<Exact> = times(&system.a, &best).iter().zip(&system.b).map(|(left, right)| left - right).collect();
        prop_assert!(is_zero_vector(&times(&system.columns(), &miss)));
        prop_assert_eq!(is_zero_vector(&miss), system.solve().solutions.point().is_some());
        // The shortest minimiser lies in the row space.
        prop_assert_eq!(rank(&[system.a.clone(), vec![best]].concat()), rank(&system.a));
    }
}

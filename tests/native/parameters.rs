//! The values of a parameter at which a rank changes.

use eigenscope::app::workspace::Workspace;
use eigenscope::labs::linear::problem::typed_root;
use eigenscope::labs::systems::model::Systems;
use eigenscope::math::arithmetic::Arithmetic;
use eigenscope::math::exact::Exact;
use eigenscope::math::family::Family;
use eigenscope::math::polynomial::Polynomial;
use eigenscope::math::system::System;
use proptest::prelude::*;

use crate::support::{open, seeded};

/// The expected values are worked out by hand, from the determinant or the minors.
#[test]
fn special_values_are_exact_and_each_has_its_own_verdict() {
    let cases: [(&str, &[(&str, &str)]); 7] = [
        ("kx+y+z=1;x+ky+z=1;x+y+kz=1", &[("-2", "none"), ("1", "many")]),
        ("x+y=2;x-y=0;3x+y=3k-1&param=k", &[("5/3", "one")]),
        ("kx+2y=0;x+ky=0", &[("-sqrt(2)", "many"), ("sqrt(2)", "many")]),
        ("[t 1 1; 1 t-1 0]&param=t", &[("(1-sqrt(5))/2", "none"), ("(1+sqrt(5))/2", "none")]),
        ("(a^3-2)x+y=1;y=1", &[("1.259921049894873", "many")]),
        ("(k^2+1)x=1", &[]),
        ("kx1+x2=1;kx3=k^2", &[("0", "many")]),
    ];
    for (equations, expected) in cases {
        let family = open::<Systems>(&format!("eq={equations}")).lab.problem.family.unwrap();
        let values: Vec<String> = family.special.iter().map(|(root, _)| typed_root(root)).collect();
        assert_eq!(values, expected.iter().map(|(value, _)| *value).collect::<Vec<_>>(), "{equations}");
        for (index, (value, solutions)) in expected.iter().enumerate() {
            let results = open::<Systems>(&format!("eq={equations}&at={value}")).results().unwrap();
            assert_eq!(
                [&results["solutions"], &results["special_values"][index]["solutions"]],
                [solutions; 2],
                "{equations} at {value}"
            );
        }
    }
}

fn family() -> impl Strategy<Value = Vec<Vec<Polynomial>>> {
    let entry = || {
        (-2..=2, prop_oneof![2 => Just(0), 1 => -1..=1])
            .prop_map(|(constant, slope): (i32, i32)| Polynomial::new(vec![constant.into(), slope.into()]))
    };
    (1..5usize, 2..6usize)
        .prop_flat_map(move |(rows, columns)| prop::collection::vec(prop::collection::vec(entry(), columns), rows))
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn the_ranks_change_at_the_special_values_and_nowhere_else(rows in family()) {
        let solve = |value: &Exact| {
            let numbers = rows.iter().map(|row| row.iter().map(|entry| entry.at(value, Arithmetic::Exact)).collect());
            System::from_augmented(numbers.collect(), Arithmetic::Exact).solve()
        };
        let (family, usual) = (Family::of(rows.clone()).unwrap(), solve(&(Exact::from(100_003) / Exact::from(997))));
        prop_assert_eq!(family.usual, usual.solutions());
        let rational = family.special.iter().filter(|(root, _)| root.is_rational).map(|(root, _)| root.value.clone());
        for value in (-24..=24).map(|sixths| Exact::from(sixths) / Exact::from(6)).chain(rational) {
            let (solved, special) = (solve(&value), family.special.iter().find(|(root, _)| root.value == value));
            prop_assert_eq!(special.is_some(), (solved.rank(), solved.augmented_rank()) != (usual.rank(), usual.augmented_rank()));
            prop_assert_eq!(special.map_or(family.usual, |(_, solutions)| *solutions), solved.solutions());
        }
    }
}

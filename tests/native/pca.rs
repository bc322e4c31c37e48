//! Principal components against scikit-learn, and by their defining properties.

use eigenscope::labs::pca::model::Pca;
use eigenscope::math::pca::{Components, Route, singular_values_of_two};
use eigenscope::math::pca_large;
use proptest::prelude::*;

use crate::support::{assert_close, open, seeded, settle};

#[test]
fn the_built_in_tables_agree_with_scikit_learn() {
    let cases = [
        ("data=iris&scale=0", 150, [4.228241706034867, 0.2426707479286335], 0.3613865917853686),
        ("data=wine", 178, [4.705850252990427, 2.4969737334111604], 0.14432939540601117),
        ("data=penguins", 342, [2.7537551238931717, 0.7725167538558838], 0.4552503288986537),
    ];
    for (query, rows, variances, first_loading) in cases {
        let mut session = open::<Pca>(query);
        settle(&mut session, b"");
        let (components, _, used) = session.lab.fit().unwrap();
        assert_eq!(used, rows);
        assert_close(&components.variances[..2], &variances, 1e-10);
        assert_close(&components.loadings[0][..1], &[first_loading], 1e-10);
    }
}

#[test]
fn both_routes_hold_over_many_blocks_of_rows_and_a_large_offset() {
    let mut draws = eigenscope::math::random::Draws::new(1, 1);
    let columns: Vec<Vec<f64>> =
        (1..6).map(|spread| (0..1111).map(|_| 1e6 + f64::from(spread) * draws.normal()).collect()).collect();
    for route in [Route::Covariance, Route::Svd] {
        check(&columns, &pca_large::components(&columns, false, route, &|_| ()).unwrap());
    }
}

/// Large enough for faer to divide and conquer, with repeated and zero variances.
#[test]
fn many_columns_at_any_scale() {
    let mut draws = eigenscope::math::random::Draws::new(2, 2);
    for (rows, width, unit) in [(170, 141, 1e-40), (140, 300, 1e40)] {
        let mut columns: Vec<Vec<f64>> =
            (0..width).map(|_| (0..rows).map(|_| unit * draws.normal()).collect()).collect();
        for is_degenerate in [false, true] {
            for column in (20..width).filter(|_| is_degenerate) {
                columns[column] = (0..rows).map(|row| if row == column % 100 { unit } else { 0.0 }).collect();
            }
            check(&columns, &pca_large::components(&columns, false, Route::Covariance, &|_| ()).unwrap());
        }
    }
}

fn table(columns: std::ops::Range<usize>) -> impl Strategy<Value = Vec<Vec<f64>>> {
    (2..9usize, columns, -6..6i32).prop_flat_map(|(rows, columns, power)| {
        let value = (-3..=3).prop_map(move |digit| f64::from(digit) * 10f64.powi(power));
        prop::collection::vec(prop::collection::vec(value, rows), columns)
    })
}

/// Unit loadings at right angles, whose scores are uncorrelated and hold all of the variance.
fn check(columns: &Vec<Vec<f64>>, components: &Components) {
    let dot = |a: &[f64], b: &[f64]| a.iter().zip(b).map(|(a, b)| a * b).sum::<f64>();
    let (freedom, count) = ((columns[0].len() - 1) as f64, components.variances.len());
    let centred = columns
        .iter()
        .enumerate()
        .flat_map(|(index, column)| column.iter().map(move |&value| components.centring.apply(index, value)));
    let total = (centred.map(|value| value * value).sum::<f64>() / freedom).max(f64::MIN_POSITIVE);
    assert_eq!(count, columns.len().min(columns[0].len() - 1));
    assert!(components.variances.is_sorted_by(|a, b| a >= b));
    assert!((components.total_variance() - total).abs() <= 1e-9 * total + f64::MIN_POSITIVE);
    let scores: Vec<Vec<f64>> = (0..count).map(|component| components.scores(columns, component)).collect();
    for (i, j) in (0..count).flat_map(|i| (0..=i).map(move |j| (i, j))) {
        let same = f64::from(u8::from(i == j));
        let covariance = dot(&scores[i], &scores[j]) / freedom;
        assert_close(
            &[dot(&components.loadings[i], &components.loadings[j]), covariance / total],
            &[same, same * components.variances[i] / total],
            1e-9,
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn a_few_columns(columns in table(2..4), standardise: bool) {
        check(&columns, &Components::of_few_columns(&columns, standardise).unwrap());
    }

    #[test]
    fn tall_and_wide_tables(columns in table(2..12), standardise: bool) {
        for route in [Route::Covariance, Route::Svd] {
            check(&columns, &pca_large::components(&columns, standardise, route, &|_| ()).unwrap());
        }
    }

    #[test]
    fn two_singular_values_have_the_sum_of_squares_and_the_area(columns in table(2..3)) {
        let dot = |i: usize, j: usize| columns[i].iter().zip(&columns[j]).map(|(a, b)| a * b).sum::<f64>();
        let ([first, second], total) = (singular_values_of_two(&columns[0], &columns[1]), (dot(0, 0) + dot(1, 1)).max(1e-100));
        assert_close(&[(first * first + second * second + 1e-100) / total, (first * second / total).powi(2)], &[1.0, (dot(0, 0) * dot(1, 1) - dot(0, 1).powi(2)) / total / total], 1e-12);
    }
}

//! PCA's relatives, against scikit-learn and statsmodels, and by their defining properties.

use eigenscope::app::workspace::Workspace;
use eigenscope::jobs::datasets::TRAITS;
use eigenscope::jobs::photo::{Darkroom, Request};
use eigenscope::math::mixture::Mixture;
use proptest::prelude::*;

use crate::support::{assert_close, floats, photograph, seeded, settled};

#[test]
fn fisher_agrees_with_scikit_learn_whatever_the_scale() {
    for scale in [0, 1] {
        let session = settled(&format!("data=wine&view=fisher&scale={scale}"), b"");
        assert_close(&floats(&session, "discriminant_shares"), &[0.6874788878860789, 0.31252111211392186], 1e-8);
    }
}

#[test]
fn two_drawn_classes_are_parted_along_the_inverse_scatter_times_the_gap() {
    // S_W = diag(16, 4) and the means differ by (1, 1), so w is along (1, 4).
    let session = settled("view=fisher&points=-2,0;2,0;0,1;0,-1;-1,1;3,1;1,2;1,0", b"");
    let direction = floats(&session, "discriminants");
    assert_close(&[direction[1] / direction[0]], &[4.0], 1e-10);
}

#[test]
fn what_cannot_be_fitted_has_its_cause_named() {
    let wide = b"kind,a,b,c,d\nx,1.5,2,3,9\nx,2,1,7,4\ny,5,5,1,1\ny,0,3,2,8\n";
    let cases: [(&str, &[u8], &str); 7] = [
        ("view=fisher&points=0,0;1,0;0,1;1,1", b"", "singular"),
        ("view=fisher&second=", b"", "one class"),
        ("view=fisher&points=-1,0;1,0;0,1;0,-1", b"", "same mean"),
        ("data=file&view=fisher", wide, "singular"),
        ("data=file&view=factors", wide, "more rows than columns"),
        ("data=iris&view=factors&k=2", b"", "at most 1 factor"),
        ("data=iris&view=regression", b"", "Choose the column"),
    ];
    for (query, file, cause) in cases {
        let detail = Workspace::verdict(&settled(query, file)).detail;
        assert!(detail.contains(cause), "{query}: {detail}");
    }
}

#[test]
fn factors_agree_with_scikit_learn_and_their_rotation_with_statsmodels() {
    let session = settled("data=wine&view=factors&k=2", b"");
    assert_close(&floats(&session, "uniquenesses")[..4], &[0.46644384, 0.76319495, 0.89500613, 0.84197987], 1e-5);
    let sizes: Vec<f64> = floats(&session, "factor_loadings").into_iter().map(f64::abs).collect();
    assert_close(&[sizes[0], sizes[1], sizes[13], sizes[15]], &[0.08249502, 0.47494669, 0.72577594, 0.32400079], 1e-4);
}

#[test]
fn the_questionnaire_gives_back_the_traits_that_it_was_drawn_from() {
    let loadings = floats(&settled("data=questionnaire&view=factors&k=3", b""), "factor_loadings");
    for (index, (name, questions)) in TRAITS.iter().enumerate() {
        let truth = |column: usize| if column / 4 == index { questions[column % 4].1 } else { 0.0 };
        let matches = |factor: &[f64]| (0..12).all(|column| (factor[column] - truth(column)).abs() < 0.13);
        assert!(loadings.chunks(12).any(matches), "{name}: {loadings:?}");
    }
}

/// The reference is a pipeline of StandardScaler, PCA and LinearRegression, refitted in each fold.
#[test]
fn regression_agrees_with_scikit_learn() {
    for (k, r_squared, held_out) in [
        (1, 0.053009230027493914, 0.7927470158975989),
        (3, 0.4888023796886576, 0.5947173234974424),
        (12, 0.5935573146395274, 0.5788083421673212),
    ] {
        let session = settled(&format!("data=wine&view=regression&target=1&k={k}"), b"");
        assert_close(
            &[floats(&session, "r_squared")[0], floats(&session, "held_out_error")[k]],
            &[r_squared, held_out],
            1e-9,
        );
    }
}

#[test]
fn the_latent_models_agree_with_scikit_learn() {
    let results = settled("data=wine&view=latent&k=2", b"").results().unwrap();
    let number = |path: &str| results.pointer(path).unwrap().as_f64().unwrap();
    assert_close(
        &[number("/noise_variance"), number("/log_likelihoods/probabilistic_pca")],
        &[0.5270160012362197, -4.064186229360406],
        1e-5,
    );
    assert_close(&[number("/log_likelihoods/mixture")], &[-3.43608141053976], 1e-4);
}

#[test]
fn a_rebuilt_photograph_is_out_by_the_error_reported() {
    let darkroom = Darkroom::new(None, photograph()).unwrap();
    for k in [1, 7, 19] {
        let rebuilt = darkroom.answer(&Request { file: None, k, is_first: false }).rebuilt.rgb;
        let squares: f64 =
            rebuilt.iter().zip(photograph().rgb).map(|(&own, other)| (f64::from(own) - f64::from(other)).powi(2)).sum();
        let session = settled(&format!("data=photo&k={k}"), b"");
        assert_close(&[(squares / 900.0).sqrt()], &floats(&session, "error"), 0.01);
        assert_eq!(floats(&session, "stored_numbers"), [(45 + k * 65) as f64]);
    }
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn em_stays_finite_keeps_the_mean_and_does_not_lose_likelihood(
        points in prop::collection::vec([-3..3, -3..3], 2..30), count in 1..6usize, power in -20..12, seed in 0..9u64,
    ) {
        let unit = 10f64.powi(power);
        let points: Vec<[f64; 2]> = points.iter().map(|point| point.map(|digit| f64::from(digit) * unit)).collect();
        let rounds = Mixture::rounds(&points, count, seed, &|_| ());
        prop_assert_eq!(rounds.is_empty(), points.iter().all(|point| *point == points[0]));
        for pair in rounds.windows(2) {
            // The ridge makes each refit slightly less than the best.
            prop_assert!(pair[1].log_likelihood >= pair[0].log_likelihood - 0.05);
            let mean: f64 = pair[1].parts.iter().map(|(weight, gaussian)| weight * gaussian.mean[0]).sum();
            assert_close(&[mean / unit], &[points.iter().map(|point| point[0] / unit).sum::<f64>() / points.len() as f64], 1e-9);
        }
    }
}

/// Two groups that `b` parts, and a column `a` in units of this size.
fn groups(unit: f64, extra: &str) -> Vec<u8> {
    let row = |row: i32| {
        let (noise, group) = (f64::from(row * row % 7) + 0.5, row % 2);
        format!("g{group},{:e},{},{}\n", noise * unit, f64::from(3 * group + row % 3) / 2.0, f64::from(row % 5) + noise)
    };
    format!("group,a,b,c\n{}{extra}", (0..40).map(row).collect::<String>()).into_bytes()
}

#[test]
fn units_and_rows_without_a_class_do_not_change_fisher_or_the_factors() {
    let headline =
        |query: &str, file: Vec<u8>| Workspace::verdict(&settled(&format!("data=file&{query}"), &file)).headline;
    let plain = headline("view=fisher", groups(1.0, ""));
    assert!(plain.starts_with("Along LD1"));
    assert_eq!(headline("view=fisher&scale=0", groups(1e9, "")), plain);
    assert_eq!(headline("view=fisher", groups(1.0, "NA,9.5,40,1\n,2.5,-7,3\n")), plain);
    assert_eq!(headline("view=factors&scale=0", groups(1e9, "")), headline("view=factors", groups(1.0, "")));
    let refused = settled("data=file&view=regression&target=4&scale=0", &groups(1e9, ""));
    assert!(Workspace::verdict(&refused).detail.contains("lost to rounding"));
}

#[test]
fn a_normal_cloud_is_not_taken_for_a_mixture() {
    for keys in ["", "&k=1", "&clusters=1"] {
        let verdict = Workspace::verdict(&settled(&format!("data=questionnaire&view=latent{keys}"), b""));
        assert!(verdict.headline.starts_with("A continuous"), "{keys}: {}", verdict.headline);
    }
}

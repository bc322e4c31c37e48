//! Decompositions by their residuals, exact facts against algebra, and the lab's drags and hand-offs.

use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::descent::model::Descent;
use eigenscope::labs::lab::{Lab, Subject};
use eigenscope::labs::matrices::model::Matrices;
use eigenscope::labs::systems::model::Systems;
use eigenscope::labs::taylor::model::Taylor;
use eigenscope::math::complex::{self, Float, Number};
use eigenscope::math::decomposition::Decomposition;
use eigenscope::math::definiteness::Definiteness;
use eigenscope::math::exact::{self, Exact};
use eigenscope::math::portrait::Portrait;
use eigenscope::notation::array::{self, Array};
use eigenscope::scene::Vector;
use eigenscope::ui::stage::StageEvent;
use proptest::prelude::*;
use serde_json::json;

use crate::support::{assert_close, floats, open, picture, pull, seeded, settle, settled};

fn lab(query: &str) -> Session<Matrices> {
    let mut session = open::<Matrices>(query);
    settle(&mut session, b"");
    assert_eq!(session.refusals, [], "{query}");
    session
}

/// Small whole numbers, so that singular and defective ones are common; some complex, Hermitian or badly scaled.
fn matrices(largest: usize) -> impl Strategy<Value = Array> {
    (1..=largest, 1..=largest, 0..8u8, prop::collection::vec((-2..=2i32, -1..=1i32, -9..=9i32), largest * largest))
        .prop_map(move |(height, width, kind, cells)| {
            let entry = |row: usize, column: usize| {
                let (re, im, power) = cells[row * largest + column];
                Number::new(
                    exact::decimal(re, if kind == 0 { power } else { 0 }),
                    Exact::from(if kind == 1 || kind == 2 { im } else { 0 }),
                )
            };
            let array = Array::of(complex::build([height, if kind == 7 { width } else { height }], entry));
            match kind {
                2 => Array::of(array.matrix.hermitian_part().rows),
                3 => Array::of(array.matrix.adjoint().times(&array.matrix).rows),
                _ => array,
            }
        })
}

fn check(array: &Array, decomposition: &Decomposition) {
    let (matrix, rows, svd) = (&array.matrix, array.matrix.floats(), &decomposition.svd);
    let (portrait, scale, text) = (Portrait::of(matrix, decomposition), svd.values[0], array.typed());
    for (row, column) in (0..rows.len()).flat_map(|row| (0..rows[0].len()).map(move |column| (row, column))) {
        assert!((svd.truncated(usize::MAX, row, column) - rows[row][column]).norm() <= 1e-12 * scale, "{text}");
    }
    for vectors in [&svd.left, &svd.right] {
        for (one, other) in (0..vectors.len()).flat_map(|one| (0..=one).map(move |other| (one, other))) {
            assert!(
                (complex::inner(&vectors[one], &vectors[other]) - f64::from(u8::from(one == other))).norm() < 1e-12,
                "{text}"
            );
        }
    }
    assert!(
        svd.values.is_sorted_by(|a, b| a >= b) && svd.values[portrait.rank()..].iter().all(|own| *own <= 1e-13 * scale),
        "{text}"
    );
    assert!(
        portrait.null_space.iter().all(|vector| matrix.times_vector(vector).iter().all(complex::is_zero)),
        "{text}"
    );
    assert_eq!(Array::read(&text).unwrap().0, *array);
    let Some(square) = portrait.square else { return };
    for (space, vector) in
        square.spectrum.spaces.iter().flat_map(|space| space.vectors.iter().map(move |vector| (space, vector)))
    {
        let miss: Vec<Float> = rows
            .iter()
            .zip(vector)
            .map(|(row, own)| row.iter().zip(vector).map(|(a, x)| a * x).sum::<Float>() - space.value * own)
            .collect();
        assert!(
            complex::length(&miss) <= 1e-11 * scale && (1..=space.multiplicity).contains(&space.vectors.len()),
            "{text}"
        );
    }
    let (values, determinant) = (square.spectrum.values(), complex::float(&square.determinant));
    let trace: Float = (0..rows.len()).map(|own| rows[own][own]).sum();
    assert!(values.len() == rows.len() && (values.iter().sum::<Float>() - trace).norm() <= 1e-11 * scale, "{text}");
    if square.spectrum.polynomial.is_some() {
        assert!((values.iter().product::<Float>() - determinant).norm() <= 1e-10 * determinant.norm(), "{text}");
    }
    assert!(!matrix.is_hermitian() || square.spectrum.defective().is_none(), "{text}");
    let form =
        |x: &Vec<Number>| complex::dot(&x.iter().map(Number::conj).collect::<Vec<_>>(), &matrix.times_vector(x)).re;
    match (square.squares.kind, square.squares.witness.as_ref().map(form)) {
        (Definiteness::Positive, None) => {
            assert!(!complex::is_zero(&square.determinant) && square.curvatures.iter().all(|own| *own >= 0.0), "{text}")
        }
        (Definiteness::PositiveSemi, Some(height)) => assert!(height.is_zero(), "{text}"),
        (_, height) => assert!(exact::is_negative(&height.unwrap()), "{text}"),
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn small_matrices_have_small_residuals(array in matrices(4)) {
        check(&array, &Decomposition::of_small(&array.matrix.floats()));
    }
}

proptest! {
    #![proptest_config(seeded(20))]

    #[test]
    fn large_matrices_have_small_residuals(array in matrices(11).prop_filter("not small", |array| array.matrix.rows.len() > 4)) {
        check(&array, &Decomposition::of_large(&array.matrix.floats()).unwrap());
    }
}

#[test]
fn repeated_eigenvalues_are_exact_at_any_size() {
    // A Jordan block for 2, hidden by a change of basis with ones on and below the diagonal.
    let made = |entry: fn(usize, usize) -> i32| {
        Array::of(complex::build([15; 2], |row, column| complex::real(entry(row, column)))).matrix
    };
    let (block, basis) = (
        made(|row, column| 2 * i32::from(row == column) + i32::from(row + 1 == column)),
        made(|row, column| (row >= column).into()),
    );
    let hidden = Array::of(basis.times(&block).times(&basis.inverse().unwrap()).rows);
    let results = lab(&format!("a={}", hidden.typed())).results().unwrap();
    assert_eq!((&results["eigenvalues"], &results["determinant"]), (&json!(vec![[2.0, 0.0]; 15]), &json!("32768")));
    assert_eq!(results["eigenspaces"][0]["vectors"].as_array().unwrap().len(), 1);
    let ones = lab(&format!("a={}", array::written(vec![vec!["1".to_owned(); 50]; 50])));
    assert_close(&floats(&ones, "eigenvalues")[..4], &[50.0, 0.0, 0.0, 0.0], 1e-13);
}

#[test]
fn surds_are_shown_as_surds_and_every_spelling_of_i_reads() {
    let working = |query: &str| lab(&format!("{query}&view=eigen")).latex();
    assert!(working("a=[1 1;1 0]").contains(r"\frac{1 + \sqrt{5}}{2}"));
    assert!(working("a=[0 0 1;1 0 0;0 1 0]").contains(r"\frac{-1 + i\sqrt{3}}{2}"));
    for text in [
        "[2 1-i; 1+i 3]",
        "array([[2.+0.j, 1.-1.j],\n [1.+1.j, 3.+0.j]])",
        "{{2, 1 - I}, {1 + I, 3}}",
        "[2 1-sqrt(-1); sqrt(2)*e^(i*pi/4) 3]",
    ] {
        assert_close(&floats(&lab(&format!("a={text}")), "eigenvalues"), &[4.0, 0.0, 1.0, 0.0], 1e-12);
    }
}

#[test]
fn a_column_snaps_onto_the_other_and_x_onto_an_eigenvector() {
    let drag = |session: &mut Session<Matrices>, from: [f64; 2], to: [f64; 2]| {
        let projection = picture(session, 0).unwrap().1;
        let [from, to] = [from, to].map(|[x, y]| projection.pixel(Vector::new(x, y, 0.0)));
        assert!(pull(session, 0, from, to, true));
        session.update(Event::Stage(0, StageEvent::Release));
    };
    let mut flat = lab("a=[1.7 0;0.9 1]");
    drag(&mut flat, [0.0, 1.0], [-1.2, -0.62]);
    assert_eq!(flat.results().unwrap()["rank"], 1);
    let mut golden = lab("a=[1 1;1 0]&view=eigen&x=0,1");
    drag(&mut golden, [0.0, 1.0], [1.2, 0.76]);
    assert_eq!(golden.verdict().headline, "x is an eigenvector, with λ = 1.618.");
}

#[test]
fn axes_keep_their_order_and_sign_while_their_values_cross() {
    let mut session = lab("a=[2 0;0 1]&view=svd");
    let (before, projection) = (session.lab.axes.singular.clone(), picture(&session, 0).unwrap().1);
    assert!(pull(&mut session, 0, projection.pixel(Vector::x() * 2.0), projection.pixel(Vector::x() * -0.5), true));
    let during = &session.lab.axes.singular;
    assert_close(
        &[
            during[0].value,
            during[0].direction.dot(&before[0].direction),
            during[1].direction.dot(&before[1].direction),
        ],
        &[0.5, 1.0, 1.0],
        1e-12,
    );
}

#[test]
fn matrices_come_from_the_other_labs_and_go_to_them() {
    let from = |keys: eigenscope::notation::link::Keys| lab(&keys.query());
    assert_eq!(
        from(open::<Systems>("eq=kx+y=1;x+y/2=2&at=3").lab.handoff(Subject::Matrix)).results().unwrap()["determinant"],
        "1/2"
    );
    assert_eq!(
        from(open::<Taylor>("f=e^(x+y/3)&at=1,1").lab.handoff(Subject::Matrix)).results().unwrap()["definiteness"],
        "positive semidefinite"
    );
    // Iris's variances, from scikit-learn.
    let covariance = from(settled("data=iris&scale=0", b"").lab.handoff(Subject::Matrix));
    assert_close(&floats(&covariance, "singular_values"), &[4.22824171, 0.24267075, 0.0782095, 0.02383509], 1e-7);
    let own = lab("a=[2 1;0 3]&x=1,-2").lab;
    assert_eq!(
        open::<Systems>(&own.handoff(Subject::System).query()).results().unwrap()["solution"],
        json!(["1", "-2"])
    );
    assert_eq!(
        open::<Descent>(&own.handoff(Subject::Function).query()).results().unwrap()["runs"][0]["losses"][0],
        12.0
    );
}

#[test]
fn close_or_lopsided_eigenvalues_are_kept_apart() {
    assert_close(&floats(&lab("a=[1 pi;0 1.0001]"), "eigenvalues"), &[1.0001, 0.0, 1.0, 0.0], 1e-12);
    assert_eq!(floats(&lab("a=[10^140 10^-140 0 0;10^-140 1 1 0;0 1 2 1;0 0 1 3]"), "eigenvalues").len(), 8);
    let turned = lab("a=[cos(pi/7)+sin(pi/7)*cos(pi/7) 0;pi cos(pi/7)*(1+sin(pi/7))]").results().unwrap();
    assert_eq!(turned["eigenspaces"][0]["multiplicity"], 2);
}

//! Series against closed forms, stationary points against algebra, and what may be said of convexity.

use std::f64::consts::{PI, SQRT_2};

use eigenscope::app::session::Session;
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::descent::model::Descent;
use eigenscope::labs::lab::{Lab, Subject};
use eigenscope::labs::taylor::model::Taylor;
use eigenscope::notation::typeset;
use serde_json::{Value, json};

use crate::support::{assert_close, floats, open, retype, settle};

fn lab(query: &str) -> Session<Taylor> {
    let mut session = open::<Taylor>(query);
    settle(&mut session, b"");
    assert_eq!(session.refusals, [], "{query}");
    session
}

fn result(query: &str, key: &str) -> Value {
    lab(query).results().unwrap()[key].take()
}

fn factorial(order: i32) -> f64 {
    (1..=order).map(f64::from).product()
}

#[test]
fn thirty_coefficients_agree_with_their_closed_forms() {
    type Coefficient = fn(i32) -> f64;
    let cases: [(&str, Coefficient); 5] = [
        ("f=e^-x&at=0", |k| (-1f64).powi(k) / factorial(k)),
        ("f=e^x sin(x)&at=0", |k| {
            if k % 4 == 0 { 0.0 } else { SQRT_2.powi(k) * (f64::from(k) * PI / 4.0).sin() / factorial(k) }
        }),
        ("f=arctan(x)&at=0", |k| f64::from(k % 2 * (2 - k % 4)) / f64::from(k.max(1))),
        ("f=x^(-1/2)&at=1", |k| (0..k).map(|j| (-0.5 - f64::from(j)) / f64::from(j + 1)).product()),
        ("f=2^x&at=3", |k| 8.0 * 2f64.ln().powi(k) / factorial(k)),
    ];
    for (query, expected) in cases {
        for (k, own) in (0..).zip(floats(&lab(&format!("{query}&order=30")), "coefficients")) {
            assert!((own - expected(k)).abs() <= 1e-9 * expected(k).abs(), "{query}: term {k} is {own}");
        }
    }
}

#[test]
fn the_radius_is_the_distance_to_the_nearest_complex_singularity() {
    let cases = [
        ("f=ln(1+x)&at=2", 3.0),
        ("f=1/(1+x^2)&at=1", SQRT_2),
        ("f=tan(x)&at=0.5", PI / 2.0 - 0.5),
        ("f=tanh(x)&at=0", PI / 2.0),
        ("f=sqrt(x)&at=0.01", 0.01),
        ("f=arcsin(x)&at=0.25", 0.75),
        ("f=1/(1+e^-x)&at=0", PI),
        ("f=1/(1-x)^2&at=0", 1.0),
        ("f=1/ln(x)&at=2", 1.0),
    ];
    cases
        .into_iter()
        .for_each(|(query, radius)| assert_close(&[result(query, "radius").as_f64().expect(query)], &[radius], 1e-5));
    assert_eq!([result("f=e^(-x^2)", "radius"), result("f=sin(x)/x&at=1", "radius")], [json!("infinite"), Value::Null]);
}

#[test]
fn rounding_near_a_removable_singularity_does_not_pass_for_a_coefficient() {
    let session = lab("f=sin(x)/x&at=0.1&order=25&probe=1");
    assert_close(&floats(&session, "approximation"), &[1f64.sin()], 1e-4);
    assert!(Workspace::verdict(&session).detail.contains("rounding swamps"));
}

#[test]
fn a_polynomial_of_two_variables_is_its_own_expansion() {
    let approximation = floats(&lab("f=(x-2y)^5+xy^3&at=0.5,-1&order=5&probe=3,2"), "approximation");
    assert_close(&approximation, &[23.0], 1e-10);
}

#[test]
fn a_point_is_stationary_to_within_rounding_and_no_further() {
    let cases = [
        ("f=sin(x)&at=pi/2", "maximum"),
        ("f=sin(x)&at=1.5707963", "not stationary"),
        ("f=x^4&at=0.00001", "not stationary"),
        ("f=(x/3-y/7)^2&at=0.3,0.7", "inconclusive"),
        ("f=1e-20(x^2+y^2)&at=0,0", "minimum"),
        ("f=x^2+1e-16y^2&at=0,0", "minimum"),
        ("f=sin(x)cos(y)&at=pi,pi/2", "saddle"),
    ];
    cases.into_iter().for_each(|(query, kind)| assert_eq!(result(query, "point"), kind, "{query}"));
}

#[test]
fn the_search_finds_and_classifies_every_stationary_point() {
    let cases = [
        ("f=x^3-3xy+y^3", [1, 0, 1, 0]),
        ("f=(x^2+y-11)^2+(x+y^2-7)^2&range=5", [4, 1, 4, 0]),
        ("f=(1-x)^2+100(y-x^2)^2", [1, 0, 0, 0]),
        ("f=x^4+(y-1)^4", [0, 0, 0, 1]),
        ("f=e^(x+y)", [0; 4]),
    ];
    for (query, counts) in cases {
        let found = result(query, "stationary");
        let count = |kind: &str| found.as_array().unwrap().iter().filter(|own| own["point"] == kind).count();
        assert_eq!(["minimum", "maximum", "saddle", "inconclusive"].map(count), counts, "{query}");
    }
}

#[test]
fn convexity_is_claimed_only_where_it_is_proved() {
    let cases = [
        ("f=x^2+xy+y^2", json!(true)),
        ("f=x^2+3xy+y^2", json!(false)),
        ("f=x^4+y^4-xy&at=1,1", json!(false)),
        ("f=x^4+y^4", Value::Null),
        ("f=ln(e^x+e^y)&range=20", Value::Null),
        ("f=y^2-|x|&at=1,1", Value::Null),
    ];
    cases.into_iter().for_each(|(query, convex)| assert_eq!(result(query, "convex"), convex, "{query}"));
}

#[test]
fn derivatives_are_written_as_one_would_by_hand() {
    let cases: [(&str, &[&str]); 5] = [
        ("x^3-3xy+y^3", &["3x^2 − 3y", "3y^2 − 3x", "6x", "−3", "6y"]),
        ("1/(1+x^2)", &["−(2x)/(x^2 + 1)^2", "(6x^2 − 2)/(x^2 + 1)^3"]),
        ("sqrt(x)", &["1/(2 · sqrt(x))"]),
        ("x e^(ax)", &["(ax + 1) · e^(ax)"]),
        ("sin(pi x)/3", &["(π · cos(πx))/3"]),
    ];
    for (text, expected) in cases {
        let derivatives = lab(&format!("f={text}&at=1")).lab.derivatives;
        let printed = derivatives.iter().map(|own| typeset::fixed_expression(own.formula.as_ref().unwrap()).plain());
        assert_eq!(printed.take(expected.len()).collect::<Vec<_>>(), expected);
    }
}

#[test]
fn a_centre_with_no_series_is_refused_in_a_link_but_moved_when_the_function_is_typed() {
    for (query, cause) in
        [("f=ln(x)&at=-1", "not defined at −1"), ("f=|x|&at=0", "corner"), ("f=sqrt(x)&at=0", "derivatives")]
    {
        assert!(open::<Taylor>(query).refusals[0].fault.message.contains(cause), "{query}");
    }
    let mut session = lab("f=sin(x)&at=0");
    retype(&mut session, "f=ln(x)");
    assert!(session.refusals.is_empty() && session.lab.at.x > 0.0);
}

#[test]
fn a_function_goes_to_descent_and_back_with_its_sliders_and_its_point() {
    let taylor = lab("f=a x^2+y^4&with=a=3&at=1,-0.5");
    let descent = open::<Descent>(&taylor.lab.handoff(Subject::Function).query());
    let back = lab(&descent.lab.handoff(Subject::Function).query());
    assert_eq!(floats(&descent, "rate_limit"), [2.0 / 6.0]);
    assert_eq!(floats(&back, "gradient"), [6.0, -0.5]);
}

#[test]
fn removable_and_repeated_zeros_do_not_mislead() {
    let radius = |query: &str| floats(&open::<Taylor>(query), "radius")[0];
    let found = [
        "f=ln(1+x)/x&at=2",
        "f=atan(x)/x&at=2",
        "f=1/(1-x)^8&at=0",
        "f=x/(e^x-1)&at=0",
        "f=sin(x)/x^2&at=1",
        "f=sec(x)&at=0",
    ]
    .map(radius);
    assert_close(&found, &[3.0, 5f64.sqrt(), 1.0, std::f64::consts::TAU, 1.0, std::f64::consts::FRAC_PI_2], 1e-6);
    let limit = open::<Taylor>("f=lambda x: (1-cos(x))/x^2&at=0&order=2");
    assert_close(&floats(&limit, "coefficients"), &[0.5, 0.0, -1.0 / 24.0], 1e-14);
    let root = open::<Taylor>(r"f=\sqrt[3]{x}+sigmoid(x+8)&at=-8&order=1");
    assert_close(&floats(&root, "coefficients"), &[-1.5, 1.0 / 3.0], 1e-14);
    assert!(open::<Taylor>("f=sqrt(x^4)&at=0").status().has_alert);
}

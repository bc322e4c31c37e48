//! Reading, printing and differentiating functions.

use eigenscope::math::exact::Exact;
use eigenscope::math::expression::{Constant, Expander, Expression, Function, Operator};
use eigenscope::math::field::{self, Field, Point};
use eigenscope::notation::{function, typeset};
use eigenscope::scene::relief;
use proptest::prelude::*;

use crate::support::{assert_close, seeded};

fn compile(expression: &Expression) -> Field {
    Field::new(expression, &["x".to_owned(), "y".to_owned()])
}

#[test]
fn spellings_follow_the_conventions() {
    let (x, y) = (-1.5f64, 0.5f64);
    let cases = [
        ("-2^2", -4.0),
        ("2^3^2", 512.0),
        ("3xy", 3.0 * x * y),
        ("1/2x", x / 2.0),
        ("x³ − 0,5y²", x * x * x - 0.5 * y * y),
        ("f(x, y) = np.sin(x) * np.cos(y) + 0.1*x**2", x.sin() * y.cos() + 0.1 * x * x),
        ("e^-x sin 2y", (-x).exp() * (2.0 * y).sin()),
        (r"\frac{x^{2}}{2} + \sin^2 y", x * x / 2.0 + y.sin().powi(2)),
        ("LOG(y) + log10(100) + log_2(8)", y.ln() + 5.0),
        ("|x - |y|| + xsin(y)", 2.0 + x * y.sin()),
        ("max(0,x) + min(x, y) + √4y", x + 2.0 * y),
    ];
    for (text, value) in cases {
        let typed = function::read(text).map_err(String::from).unwrap_or_else(|message| panic!("{text}: {message}"));
        assert_close(&compile(&typed.expression).values(&[Point::new(x, y)]), &[value], 1e-14);
    }
}

#[test]
fn an_unknown_function_is_named() {
    assert!(function::read("x^2 + sni(y)").map_err(String::from).unwrap_err().starts_with("“sni” at character 7"));
}

#[test]
fn a_pole_is_a_gap_and_a_steep_wall_is_not() {
    let points = field::lattice(Point::new(0.013, 0.007), Point::repeat(2.0), 128, 128);
    for (text, pole) in [
        ("1/x+y", Some(0.0)),
        ("1/(x-1)^2", Some(1.0)),
        ("e^(3x^2+y^2)", None),
        ("(1-x)^2+100(y-x^2)^2", None),
        ("e^(-9x^2-9y^2)", None),
    ] {
        let mut values = compile(&function::read(text).unwrap().expression).values(&points);
        relief::open_poles(&mut values, 129);
        let gaps: Vec<f64> =
            points.iter().zip(values).filter(|(_, value)| value.is_nan()).map(|(point, _)| point.x).collect();
        assert_eq!(gaps.len() >= 129, pole.is_some(), "{text}");
        assert!(gaps.iter().all(|x| pole.is_some_and(|pole| (x - pole).abs() < 0.07)), "{text}");
    }
}

fn smooth_expression() -> impl Strategy<Value = Expression> {
    use Function::*;
    let leaf = prop_oneof![
        2 => (1..9, 1..4).prop_map(|(top, bottom)| Expression::Number(Exact::from(top) / Exact::from(bottom))),
        4 => prop::sample::select(vec!["x", "y"]).prop_map(|name| Expression::Variable(name.to_owned())),
        1 => prop::sample::select(vec![Constant::Pi, Constant::E]).prop_map(Expression::Constant),
    ];
    leaf.prop_recursive(4, 16, 2, |inner| {
        let operators = vec![Operator::Add, Operator::Subtract, Operator::Multiply, Operator::Divide, Operator::Power, Operator::Max, Operator::Min];
        let functions = vec![Sin, Cos, Tan, Sinh, Cosh, Tanh, Asin, Acos, Atan, Exp, Ln, Log2, Log10, Sqrt, Abs];
        prop_oneof![
            4 => (prop::sample::select(operators), inner.clone(), inner.clone()).prop_map(|(operator, a, b)| Expression::binary(operator, a, b)),
            2 => (prop::sample::select(functions), inner.clone()).prop_map(|(function, a)| Expression::Call(function, Box::new(a))),
            1 => inner.prop_map(|a| Expression::Negate(Box::new(a))),
        ]
    })
}

const PLACES: [Point; 3] = [Point::new(0.37, 0.81), Point::new(-0.62, 0.29), Point::new(1.43, -0.77)];

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn the_gradient_agrees_with_finite_differences(expression in smooth_expression()) {
        let loss = compile(&expression);
        for (place, axis) in PLACES.into_iter().flat_map(|place| [(place, 0), (place, 1)]) {
            let slope = |step: f64| {
                let values = loss.values(&[place + Point::ith(axis, step), place - Point::ith(axis, step)]);
                (values[0] - values[1]) / (2.0 * step)
            };
            let ((value, gradient), coarse, fine) = (loss.probe(place, &mut Vec::new()), slope(1e-4), slope(1e-5));
            let is_trustworthy = value.abs() < 1e4 && (coarse - fine).abs() < 1e-6 * (1.0 + fine.abs());
            if is_trustworthy && gradient[axis].is_finite() {
                prop_assert!((gradient[axis] - fine).abs() < 1e-4 * (1.0 + fine.abs()), "{} is not {}", gradient[axis], fine);
            }
        }
    }

    #[test]
    fn formulas_series_and_the_compiled_derivatives_agree(expression in smooth_expression()) {
        let (field, expander) = (compile(&expression), Expander::new(&expression, &["x".to_owned(), "y".to_owned()]));
        let by_x = expression.derivative("x");
        let formulas = [by_x.clone(), expression.derivative("y"), by_x.derivative("x"), by_x.derivative("y")];
        for place in PLACES {
            let Ok(expansion) = expander.about(place, 2) else { continue };
            let (gradient, hessian, series) = (field.probe(place, &mut Vec::new()).1, field.hessian(place), expansion.series);
            let of_series = [series.gradient().x, series.gradient().y, series.hessian().m11, series.hessian().m12];
            for ((compiled, of_series), formula) in [gradient.x, gradient.y, hessian.m11, hessian.m12].into_iter().zip(of_series).zip(&formulas) {
                let agrees = |other: f64| hessian.sum().is_nan() || hessian.amax() + series.value().abs() > 1e6 || (compiled - other).abs() < 1e-6 * (1.0 + compiled.abs());
                let text = typeset::fixed_expression(formula).typed();
                prop_assert!(agrees(of_series), "{} is not {}", of_series, compiled);
                // Anything to the power 0 is constant, even where it has no value itself.
                let found = compile(formula).values(&[place])[0];
                prop_assert!(agrees(found) || (compiled == 0.0 && found.is_nan()), "{} is not {}", text, compiled);
            }
        }
    }

    #[test]
    fn a_high_order_polynomial_matches_its_function_nearby(expression in smooth_expression()) {
        let expander = Expander::new(&expression, &["x".to_owned(), "y".to_owned()]);
        for place in PLACES {
            let Ok(expansion) = expander.about(place, 8) else { continue };
            let (near, is_tame) = (place + Point::new(0.002, -0.003), expansion.series.coefficients.iter().all(|own| own.abs() < 1e5));
            let (own, approximate) = (compile(&expression).values(&[near])[0], expansion.series.at(near, 8));
            prop_assert!(!is_tame || expander.has_corners() || own.is_nan() || (own - approximate).abs() < 1e-9 * (1.0 + own.abs()), "{} is not {}", approximate, own);
        }
    }

    #[test]
    fn what_is_printed_reads_back(expression in smooth_expression()) {
        let text = typeset::expression(&expression).typed();
        let read = function::read(&text).map_err(String::from).map_err(TestCaseError::fail)?.expression;
        for (before, after) in compile(&expression).values(&PLACES).into_iter().zip(compile(&read).values(&PLACES)) {
            prop_assert!(before.abs() > 1e6 || before.is_nan() || (before - after).abs() <= 1e-6 * (1.0 + before.abs()), "{}", text);
        }
    }

    #[test]
    fn any_text_gives_a_function_or_a_sentence(text in r"([-+*/^=,.|_ (){}0-9xye²₁½√π]|\\frac|sin|max|theta|\PC){0,20}") {
        match function::read(&text).map_err(String::from) {
            Ok(typed) => prop_assert!(function::read(&typeset::expression(&typed.expression).typed()).is_ok()),
            Err(message) => prop_assert!(message.ends_with('.'), "{}", message),
        }
    }
}

//! The optimisers against NumPy and against theory, and the races that the examples promise.

use eigenscope::labs::descent::model::{Action, Descent};
use eigenscope::labs::descent::race::Outcome;
use eigenscope::labs::lab::Lab;
use eigenscope::math::descent::Stop;
use eigenscope::math::optimiser::Method;

use crate::support::{assert_close, open};

fn lab(query: &str) -> Descent {
    let session = open::<Descent>(query);
    assert_eq!(session.refusals, []);
    session.lab
}

#[test]
fn six_optimisers_agree_with_numpy() {
    let lab =
        lab("f=(1-x)^2+100(y-x^2)^2&start=-1.2,1&opt=gd,momentum,nesterov,adagrad,rmsprop,adam&lr=0.0005&steps=20");
    let ends = [
        [-1.0242654983304098, 1.057098739336394],
        [-0.8334871337367722, 0.7721345983084917],
        [-0.9471839034791277, 0.9053528783031817],
        [-1.196225909488471, 1.003775935089801],
        [-1.1859851513752757, 1.0140351511646242],
        [-1.1900518090160295, 1.0099522386795747],
    ];
    lab.race.runs.iter().zip(ends).for_each(|(run, end)| assert_close(run.path[20].as_slice(), &end, 1e-10));
    assert_close(&[lab.survey.rate_limit().unwrap()], &[0.0013276977162200495], 1e-12);
}

#[test]
fn a_quadratic_converges_exactly_below_each_methods_limit() {
    for (method, limit) in [("gd", 0.2), ("momentum", 0.2 * 1.5), ("nesterov", 0.2 * 1.5 / 2.0)] {
        let stop =
            |rate: f64| lab(&format!("f=(x^2+10y^2)/2&opt={method}&beta=0.5&steps=5000&lr={rate}")).race.runs[0].stop;
        assert_eq!([stop(0.98 * limit), stop(1.02 * limit)], [Stop::Converged, Stop::Diverged], "{method}");
    }
}

#[test]
fn each_ending_is_told_apart() {
    let cases = [
        ("f=x^2&start=2&lr=0.5", Outcome::Arrived(1)),
        ("f=x^2&start=0&lr=0.5", Outcome::Arrived(0)),
        ("f=-x^4&start=0&lr=0.5", Outcome::Stationary),
        ("f=x^2&start=2&lr=0.001", Outcome::StillFalling),
        ("f=x^2&start=2&lr=1", Outcome::Bouncing),
        ("f=(x^2+10y^2)/2&lr=0.2&steps=60", Outcome::Bouncing),
        ("f=x^2/2+(y^2-1)^2&start=-1.7,0&lr=0.2&steps=50", Outcome::Stationary),
        ("f=x^4-8x^2+3x&start=3&lr=0.01", Outcome::Trapped),
        ("f=x^4-8x^2+3x&start=-3&lr=0.01&steps=3", Outcome::StillFalling),
        ("f=x^3-3x&start=2&lr=0.1", Outcome::Trapped),
        ("f=x^2&start=2&lr=1.01", Outcome::Diverging),
        ("f=(x^2+10y^2)/2&start=-3.6,0.01&lr=0.21&steps=50", Outcome::Diverging),
        ("f=exp(x^2)&start=3&lr=1", Outcome::Diverging),
        ("f=x^2-y^2&start=1,0.1&lr=0.1", Outcome::Bottomless),
        ("f=x+y&start=1,1&lr=0.1", Outcome::Bottomless),
        ("f=x^2-y^2&start=1,0&lr=0.1&steps=500", Outcome::Stationary),
        ("f=x-ln(x)&start=3&lr=9", Outcome::LeftDomain),
    ];
    for (query, outcome) in cases {
        assert_eq!(lab(&format!("opt=gd&{query}")).race.outcomes, [outcome], "{query}");
    }
}

#[test]
fn each_optimiser_wins_an_example_whatever_rate_its_rivals_take() {
    let promises = [
        ("Round bowl", Method::Plain),
        ("Slanted valley", Method::Momentum),
        ("Unequal scales", Method::AdaGrad),
        ("Plateau", Method::Adam),
    ];
    for (name, method) in promises {
        let mut lab = lab(Descent::ABOUT.examples.iter().find(|example| example.name == name).unwrap().query);
        let winner = lab.entrants.iter().position(|run| run.method == method).unwrap();
        assert_eq!(lab.race.winners().unwrap().0, [winner], "{name}");
        for rate in (-60..=20).map(|step| 10f64.powf(f64::from(step) / 20.0)) {
            (0..4).filter(|&rival| rival != winner).for_each(|rival| lab.apply(Action::SetRate(rival, rate)));
            assert_eq!(lab.race.winners().unwrap().0, [winner], "{name} with rivals at {rate}");
        }
    }
}

#[test]
fn scrubbing_changes_only_the_number_in_the_hand() {
    let mut lab = lab("f=0.0625x^2+3y^2");
    (4..6).for_each(|value| lab.apply(Action::SetCoefficient(1, value.into())));
    assert_eq!(lab.function.text, "(1/16)x^2 + 5y^2");
}

#[test]
fn a_start_outside_the_domain_is_refused_and_kept() {
    let session = open::<Descent>("f=ln(x)+y^2&start=-1,1");
    assert!(session.refusals[0].fault.message.contains("not defined at (−1, 1)"));
    assert_eq!(session.link_keys().get("start"), Some("-1,1"));
}

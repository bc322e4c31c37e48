//! The optimisers against NumPy and against theory, and the races that the examples promise.

use eigenscope::app::session::Event;
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::calculus::source::Change;
use eigenscope::labs::descent::actions::Action;
use eigenscope::labs::descent::model::Descent;
use eigenscope::labs::lab::Lab;
use eigenscope::math::descent::Stop;
use eigenscope::math::descent::race::Outcome;
use eigenscope::math::field::Point;
use eigenscope::math::fit::{Fit, Model};
use eigenscope::math::optimiser::Method;
use eigenscope::notation::link::Keys;
use eigenscope::scene::{Pixel, Vector};
use eigenscope::ui::Edit;
use proptest::prelude::*;

use crate::support::{assert_close, floats, open, picture, pull, retype, seeded, settle};

fn lab(query: &str) -> Descent {
    let mut session = open::<Descent>(query);
    settle(&mut session, &[]);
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
        // By hand: −1, −0.9, −0.777, −0.611, −0.343, and then across the pole to 0.509.
        ("f=1/x&start=-1&lr=0.1", Outcome::Leapt(5)),
        ("f=-exp(-x^2)&start=0.5&lr=100", Outcome::Leapt(1)),
        ("f=1-exp(-x^2-y^2)&start=0.5,0.5&lr=20", Outcome::Leapt(1)),
        ("f=exp(10x)-x&start=1&lr=0.1", Outcome::Leapt(1)),
        ("f=exp(x)-x&start=5&lr=1", Outcome::Leapt(1)),
        ("f=1/x^12-1/x^6&start=0.8&lr=0.1", Outcome::Leapt(1)),
        ("f=1/x+1/(1-x)&start=0.01&lr=0.01", Outcome::Leapt(1)),
        ("f=-exp(-x^2)&start=40&lr=1", Outcome::Stationary),
        ("f=(x^2+100y^2)/2&start=-3,2&lr=0.012&steps=30", Outcome::StillFalling),
        ("f=x^3-3x&start=2&lr=0.1", Outcome::Trapped),
        ("f=x^2&start=2&lr=1.01", Outcome::Diverging),
        ("f=(x^2+10y^2)/2&start=-3.6,0.01&lr=0.21&steps=50", Outcome::Diverging),
        ("f=exp(x^2)&start=3&lr=1", Outcome::Diverging),
        ("f=x^2-y^2&start=1,0.1&lr=0.1", Outcome::Bottomless),
        ("f=x+y&start=1,1&lr=0.1", Outcome::Bottomless),
        ("f=x^2-y^2&start=1,0&lr=0.1&steps=500", Outcome::Stationary),
        ("fit=line&lr=0.15&batch=3", Outcome::NoiseFloor),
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
        let winner = lab.entrants.runs.iter().position(|run| run.method == method).unwrap();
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
    (4..6).for_each(|value| lab.apply(Action::Change(Change::Coefficient(0, 1, value.into()))));
    assert_eq!(lab.problem.source.text, "(1/16)x^2 + 5y^2");
}

#[test]
fn a_start_outside_the_domain_is_refused_and_kept() {
    let session = open::<Descent>("f=ln(x)+y^2&start=-1,1");
    assert!(session.refusals[0].fault.message.contains("not defined at (−1, 1)"));
    assert_eq!(session.link_keys().get("start"), Some("-1,1"));
}

const ALL: &str = "opt=gd,momentum,nesterov,adagrad,rmsprop,adam";

#[test]
fn every_optimiser_rests_at_the_soft_thresholded_minimum_with_an_exact_zero() {
    let lab = lab(&format!(
        "f=((x-3)^2+(y-0.5)^2)/2&start=-2,2&{ALL}&lr=0.2,0.1,0.1,1,0.1,0.1&decay=0,0,0,0,0.1,0&steps=3000&l1=1&l2=0.5"
    ));
    for run in &lab.race.runs {
        assert_close(&[run.end().x], &[1.0], 1e-3);
        assert_eq!(run.end().y, 0.0);
    }
}

/// So many sines that the page cannot finish it, though they are too small to matter.
fn long_race() -> String {
    let sines: String = (1..=40).map(|turn| format!("+sin({turn}x+y)/10^30")).collect();
    format!("f=(x^2+y^2)/2{sines}&start=1,2&opt=gd,momentum&lr=0.0001&steps=10000")
}

#[test]
fn a_long_race_shows_its_beginning_with_no_verdict_and_the_worker_finishes_it() {
    let mut session = open::<Descent>(&long_race());
    let beginning = session.lab.race.runs[0].path.clone();
    assert!((2..10_000).contains(&beginning.len()));
    assert!(Workspace::verdict(&session).headline.contains("only in part") && !session.status().has_results);
    settle(&mut session, &[]);
    let whole = &session.lab.race.runs[0];
    assert!(whole.path.starts_with(&beginning) && session.status().has_results);
    assert_close(whole.end().as_slice(), &[1.0, 2.0].map(|start| start * 0.9999f64.powi(10_000)), 1e-10);
}

#[test]
fn a_reply_in_mid_drag_leaves_the_camera_still() {
    let mut session = open::<Descent>(&long_race());
    let (before, projection) = picture(&session, 1).unwrap();
    let start = projection.pixel(Vector::new(1.0, 2.0, 0.0));
    assert!(pull(&mut session, 1, start, start + Pixel::new(90.0, 90.0), false));
    settle(&mut session, &[]);
    assert_eq!(picture(&session, 1).unwrap().0.camera, before.camera);
}

#[test]
fn a_reply_in_mid_scrub_leaves_the_reframing_to_its_end() {
    let mut session = open::<Descent>(&long_race());
    let camera = |session: &dyn Workspace| picture(session, 1).unwrap().0.camera;
    let before = camera(&session);
    session.update(Event::Act(Edit::Live(Box::new(Action::SetStart(0, 40.0)))));
    settle(&mut session, &[]);
    assert_eq!(camera(&session), before);
    session.update(Event::Act(Edit::End));
    assert!(camera(&session).half.x > 20.0);
}

#[test]
fn cancelling_a_long_race_starts_no_map() {
    let mut session = open::<Descent>(&format!("{}&view=basins", long_race()));
    session.update(Event::Reply(session.status().request.unwrap(), Box::new(Err("Cancelled.".to_owned()))));
    assert_eq!((session.status().request, session.lab.failure()), (None, Some("Cancelled.")));
}

#[test]
fn the_working_of_a_late_step_follows_from_the_path() {
    let lab = lab(&long_race());
    let (settings, run) = (lab.entrants.runs[1], &lab.race.runs[1]);
    let (update, before) = lab.course().update(settings, run, 5_000).unwrap();
    // On this bowl the gradient is the position, and momentum's velocity is its last move.
    assert_close(update.gradient.as_slice(), run.path[4_999].as_slice(), 1e-14);
    for (memory, step) in [(before, 4_999), (update.memory, 5_000)] {
        assert_close(&memory.map(|own| own.velocity), (run.path[step - 1] - run.path[step]).as_slice(), 1e-14);
    }
}

#[test]
fn fits_reach_the_answers_worked_by_hand() {
    // Two of three are 1 at x = 1 and one of three at x = 0, so the log-odds are ln 2 and −ln 2.
    let cases = [
        ("points=0,6;1,0;2,0", [5.0, -3.0]),
        ("fit=logistic&points=0,0;0,0;0,1;1,0;1,1;1,1", [-(2f64.ln()), 4f64.ln()]),
    ];
    for (query, best) in cases {
        assert_close(
            lab(&format!("{query}&opt=momentum&lr=0.5&steps=2000")).race.runs[0].end().as_slice(),
            &best,
            1e-7,
        );
    }
}

proptest! {
    #![proptest_config(seeded(40))]

    #[test]
    fn a_logistic_loss_on_many_points_is_the_plain_sum_over_them(
        rows in prop::collection::vec((-1.0..1.0, any::<bool>()), 100..4_000),
        shape in 0..4usize,
        intercept in -5.0..5.0,
        steepness in -2.0..2.5,
    ) {
        // Even, long-tailed, tied, and to one side.
        let spread = |x: f64| [x, x / (1.02 - x * x), (4.0 * x).round(), 3.0 + x.powi(3)][shape];
        let points = Vec::from_iter(rows.iter().map(|&(x, is_one)| Point::new(spread(x), f64::from(is_one || x > 0.5))));
        let parameters = Point::new(intercept, 10f64.powf(steepness));
        let mut expected = [0.0; 4];
        for point in &points {
            let line: f64 = parameters.x + parameters.y * point.x;
            let chance = 0.5 + 0.5 * (line / 2.0).tanh();
            let loss = line.max(0.0) + (-line.abs()).exp().ln_1p() - point.y * line;
            let terms = [loss, chance - point.y, (chance - point.y) * point.x, chance * (1.0 - chance) * point.x];
            expected.iter_mut().zip(terms).for_each(|(sum, term)| *sum += term / points.len() as f64);
        }
        let fit = Fit::new(Model::Logistic, points);
        let (value, gradient) = fit.probe(parameters);
        assert_close(&[value, gradient.x, gradient.y, fit.hessian(parameters)[(0, 1)]], &expected, 1e-12);
    }
}

#[test]
fn each_pass_of_batches_takes_every_point_once_in_a_new_order() {
    let lab = lab("fit=line&opt=gd&batch=5");
    let pass = |first: usize| {
        (first..first + 3)
            .flat_map(|step| lab.course().update(lab.settings(), &lab.race.runs[0], step).unwrap().0.batch)
            .collect::<Vec<_>>()
    };
    let (mut first, mut second) = (pass(1), pass(4));
    assert_ne!(first, second);
    for pass in [&mut first, &mut second] {
        pass.sort_unstable();
        assert_eq!(*pass, (0..12).collect::<Vec<_>>());
    }
}

#[test]
fn a_table_is_fitted_by_its_chosen_columns_and_two_classes_make_it_logistic() {
    let file = b"name;hours;mark;passed\na;0;6;yes\nb;1;0;no\nc;2;0,0;yes\nd;;9;no\n";
    let mut session = open::<Descent>("data=file&y=3&scale=0");
    assert!(!session.status().has_results);
    session.update(Event::File(0, "marks.csv".to_owned()));
    settle(&mut session, file);
    assert_close(&floats(&session, "minimum"), &[5.0, -3.0], 1e-7);
    retype(&mut session, "y=4");
    settle(&mut session, file);
    assert_close(&floats(&session, "minimum"), &[2f64.ln(), 0.0], 1e-7);
    retype(&mut session, "x=1");
    settle(&mut session, file);
    assert!(session.lab.failure().unwrap().starts_with("Column 1 cannot be used"));
}

#[test]
fn a_link_for_another_file_waits_for_it_by_name() {
    let mut session = open::<Descent>("data=file");
    session.update(Event::File(0, "a.csv".to_owned()));
    settle(&mut session, b"x,y\n0,6\n1,0\n2,0\n");
    assert!(session.status().has_results);
    session.update(Event::Navigate(Keys::parse("data=file&file=b.csv")));
    retype(&mut session, "steps=7");
    assert_eq!(Workspace::verdict(&session).headline, "Open your table.");
    assert_eq!(session.link_keys().get("file"), Some("b.csv"));
}

#[test]
fn other_letters_are_sliders_unless_a_link_gives_them_a_start() {
    let cases: [(&str, &[&str], usize); 6] = [
        ("f=a x^2+b y^2", &["x", "y"], 2),
        ("f=k x^2", &["x"], 1),
        ("f=k x^2&start=1,2", &["k", "x"], 0),
        ("f=w^2+b^2", &["b", "w"], 0),
        ("f=J(b,a)=a^2+x b^2", &["b", "a"], 1),
        ("f=c(θ1^2+θ2^2)", &["θ1", "θ2"], 1),
    ];
    for (query, variables, sliders) in cases {
        let session = open::<Descent>(query);
        for source in [&session.lab.problem.source, &lab(&session.link_keys().query()).problem.source] {
            assert_eq!(
                (source.variables.iter().map(String::as_str).collect::<Vec<_>>(), source.parameters.len()),
                (variables.to_vec(), sliders),
                "{query}"
            );
        }
    }
    let mut typed = open::<Descent>("");
    retype(&mut typed, "f=k x^2");
    assert_eq!(typed.lab.problem.source.variables, ["x"]);
    assert_eq!(lab("f=k x^2&with=k=4").survey.rate_limit(), Some(0.25));
}

fn map(query: &str) -> serde_json::Value {
    let mut session = open::<Descent>(query);
    settle(&mut session, b"");
    session.results().unwrap()["map"].take()
}

#[test]
fn the_map_of_rates_arrives_only_inside_the_theoretical_boundary() {
    let map = map("f=(x^2+10y^2)/2&opt=momentum&steps=300&view=rates");
    for (row, column) in (0..100).flat_map(|row| (0..100).map(move |column| (row, column))) {
        let share = map["across"][column].as_f64().unwrap() / (0.2 * (1.0 + map["up"][row].as_f64().unwrap()));
        let cell = &map["cells"][row][column];
        assert!(
            (share < 1.0 || !cell.is_number())
                && (share < 1.05 || cell == "diverged")
                && (share > 0.95 || cell != "diverged" || row > 95),
            "{row}, {column}: {cell}"
        );
    }
}

#[test]
fn a_double_well_sends_each_start_to_the_minimum_on_its_own_side() {
    let map = map("f=(x^2-1)^2+y^2&start=1.2,1&opt=gd&lr=0.005&view=basins");
    for (row, column) in (0..100).flat_map(|row| (0..100).map(move |column| (row, column))) {
        let minimum = &map["minima"][map["cells"][row][column].as_u64().unwrap() as usize - 1];
        assert_close(&[minimum[0].as_f64().unwrap()], &[map["across"][column].as_f64().unwrap().signum()], 1e-6);
    }
}

#[test]
fn tuning_finds_the_best_rate_of_theory_and_is_one_undo_step() {
    let mut session = open::<Descent>("f=(x^2+10y^2)/2&start=-3,1&opt=gd,momentum&lr=0.001");
    let before = session.link();
    session.update(Event::Act(Edit::Step(Box::new(Action::Tune))));
    settle(&mut session, b"");
    assert_close(&[session.lab.entrants.runs[0].rate], &[2.0 / 11.0], 0.005);
    assert_eq!(session.lab.race.winners().unwrap().0, [1]);
    session.update(Event::Undo);
    assert_eq!(session.link(), before);
}

#[test]
fn each_verdict_names_its_trouble_and_its_fix_lowers_the_loss() {
    let cases = [
        ("opt=gd&lr=0.001", "too slow"),
        ("opt=gd&lr=0.199", "zigzags"),
        ("opt=momentum&lr=0.05&beta=0.98", "overshoots"),
        ("f=(x+y)^2/4+8(x-y)^2&start=-3,-1&opt=gd&lr=0.07", "(0.71, −0.71)"),
        ("f=x^2/2+(y^2-1)^2&start=-2,0&opt=gd&lr=0.2", "saddle"),
        ("f=x^4-8x^2+3x&start=3&opt=gd&lr=0.01", "local minimum"),
        ("fit=line&opt=gd&lr=0.3&batch=1&steps=300", "noise floor"),
    ];
    for (query, trouble) in cases {
        let mut session = open::<Descent>(query);
        let (verdict, before) = (Workspace::verdict(&session), session.lab.race.runs[0].final_loss());
        assert!(format!("{} {}", verdict.headline, verdict.detail).contains(trouble), "{query}: {}", verdict.headline);
        session.update(Event::Retype(Edit::Step(verdict.next_move.expect(query).1)));
        assert!(session.lab.race.runs[0].final_loss() < before, "{query}");
    }
}

/// The expected lines are NumPy's `polyfit`.
#[test]
fn the_best_line_is_found_whatever_the_scale() {
    for (points, line) in [("2018,10;2019,12;2020,15;2021,15;2022,19", [-4227.8, 2.1]), ("0,1e9;1,2e9", [1e9, 1e9])] {
        let lab = lab(&format!("points={points}&opt=gd"));
        assert_close(lab.survey.floor.unwrap().point.as_slice(), &line, 1e-7);
    }
    assert_eq!(lab("points=2018,10;2019,12;2020,15;2021,15;2022,19").race.winners(), None);
}

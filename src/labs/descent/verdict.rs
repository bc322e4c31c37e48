//! How the race went, and why.

use super::model::Descent;
use super::problem::{MOST_STEPS, RATES};
use super::race::Outcome;
use crate::math::optimiser::Method;
use crate::math::tidy;
use crate::math::valleys::Floor;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::ui::verdict::{Glossary, Verdict};

pub const GLOSSARY: Glossary = &[
    ("gradient", "the arrow that points straight uphill, as long as the slope is steep. It is written ∇J."),
    ("learning rate", "the factor η between the gradient and the step."),
    (
        "curvature",
        "how fast the slope changes along a direction. The largest and smallest are eigenvalues of the Hessian, the matrix of second derivatives.",
    ),
];

/// What fits in the two lines under the headline.
const LONGEST_DETAIL: usize = 185;

type NextMove = Option<(String, Keys)>;

fn shown(value: f64) -> String {
    number::rounded(value, 3)
}

pub fn verdict(model: &Descent) -> Verdict {
    let race = &model.race;
    let diverging =
        [model.chosen].into_iter().chain(0..race.runs.len()).find(|&run| race.outcomes[run] == Outcome::Diverging);
    // The verdict is about a run that the slider moves.
    let run = diverging.filter(|_| model.shares_rate).unwrap_or(model.chosen);
    let (own, next_move) = story(model, run);
    let aside = diverging.filter(|&other| other != run).map(|other| format!("{} diverges.", model.run_name(other)));
    let mechanism = aside.unwrap_or_else(|| mechanism(model, run));
    let (headline, detail) = match race.winners().filter(|_| race.runs.len() > 1 && diverging != Some(run)) {
        Some((winners, step)) if step > 0 => {
            let names = prose::list(winners.iter().map(|&winner| model.run_name(winner)));
            let headline = format!(
                "{names} {}, in {}.",
                if winners.len() == 1 { "wins" } else { "tie" },
                prose::count(step, "step")
            );
            let both = Some(format!("{own} {mechanism}"))
                .filter(|both| both.chars().count() + 20 * usize::from(next_move.is_some()) <= LONGEST_DETAIL);
            (headline, if winners.contains(&run) { mechanism } else { both.unwrap_or(own) })
        }
        _ => (own, mechanism),
    };
    Verdict { headline, detail, next_move, why: why(model), ..Verdict::default() }
}

/// The link key that gives one run another rate.
fn with_rate(model: &Descent, run: usize, rate: f64) -> NextMove {
    let rate = tidy::significant(rate, 2).max(RATES[0]);
    let rates =
        model.entrants.iter().enumerate().map(|(other, settings)| if other == run { rate } else { settings.rate });
    let value = if model.shares_rate { number::typed(rate) } else { number::typed_list(rates) };
    Some((format!("Try η = {}", shown(rate)), Keys::default().with("lr", value)))
}

/// The largest safe rate for this run at the start, if its method has one.
pub fn own_limit(model: &Descent, run: usize) -> Option<f64> {
    Some(model.survey.rate_limit()? * model.entrants[run].headroom()?)
}

fn zigzags(model: &Descent, run: usize) -> bool {
    let path = &model.race.runs[run].path;
    let reverses = |axis: usize| {
        path.len() > 4
            && path[..5]
                .windows(3)
                .all(|three| (three[1][axis] - three[0][axis]) * (three[2][axis] - three[1][axis]) < 0.0)
    };
    reverses(0) || reverses(1)
}

fn story(model: &Descent, run: usize) -> (String, NextMove) {
    let (name, rate, steps) = (model.run_name(run), model.entrants[run].rate, model.race.runs[run].steps());
    let gentler = with_rate(
        model,
        run,
        own_limit(model, run).filter(|&limit| rate >= limit).map_or(rate / 3.0, |limit| limit / 2.0),
    );
    let longer = (model.steps * 5).min(MOST_STEPS);
    let run_on = (longer > model.steps)
        .then(|| (format!("Run {}", prose::count(longer, "step")), Keys::default().with("steps", longer.to_string())));
    match model.race.outcomes[run] {
        Outcome::Arrived(0) => ("The start is already at the bottom.".to_owned(), None),
        Outcome::Arrived(step) if zigzags(model, run) => {
            (format!("{name} zigzags but arrives, in {}.", prose::count(step, "step")), None)
        }
        Outcome::Arrived(step) => (format!("{name} reaches the bottom in {}.", prose::count(step, "step")), None),
        Outcome::Stationary => {
            (format!("{name} is stuck on a saddle or summit: the ground is level, but it is no minimum."), None)
        }
        Outcome::Trapped => (format!("{name} settles in a local minimum."), None),
        Outcome::StillFalling => {
            (format!("{name} is still on its way down after {}.", prose::count(steps, "step")), run_on)
        }
        Outcome::Bouncing => (format!("{name} is still swinging to and fro."), gentler),
        Outcome::Diverging => (format!("{name} diverges: its steps are too long."), gentler),
        Outcome::Bottomless => (format!("{name} falls without end: this loss has no bottom."), None),
        Outcome::LeftDomain => {
            (format!("{name} stops: step {} would leave the region where the loss is defined.", steps + 1), gentler)
        }
    }
}

/// The reason, in the run's own numbers where the theory gives them.
fn mechanism(model: &Descent, run: usize) -> String {
    let settings = model.entrants[run];
    let is_diverging = model.race.outcomes[run] == Outcome::Diverging;
    let past_limit = own_limit(model, run).filter(|&limit| is_diverging && settings.rate >= limit);
    let curvature = model.survey.curvature.filter(|at| at.steepest > 0.0);
    let factor = |curvature: f64| {
        // Enough digits to tell 0.99998 from 1.
        let digits = (2.0 - (settings.rate * curvature).abs().log10().floor()).clamp(3.0, 12.0) as usize;
        let times = if shown(curvature) == "1" { String::new() } else { shown(curvature) };
        format!("1 − {times}η = {}", number::rounded(1.0 - settings.rate * curvature, digits)).replace(' ', "\u{a0}")
    };
    let place = if model.is_quadratic() { "Each step" } else { "Near the start, each step" };
    if matches!(model.race.outcomes[run], Outcome::Trapped | Outcome::Stationary) {
        let lower = |floor: Floor| {
            format!(
                "The loss is lower, {}, at {}.",
                shown(tidy::near(floor.value, 1e-9)),
                number::tuple(model.function.coordinates(&floor.point.map(|at| tidy::near(at, 1e-4))), 3)
            )
        };
        return format!(
            "An optimiser feels only the slope under it. {}",
            model.race.lowest.map_or("Elsewhere the loss falls without end.".to_owned(), lower)
        );
    }
    match (settings.method, curvature, past_limit) {
        (Method::Plain, Some(at), Some(limit)) => {
            format!(
                "{place} multiplies the error{} by {}, so it grows. The limit is η = {}.",
                if model.variables() == 2 { " in the steep direction" } else { "" },
                factor(at.steepest),
                shown(limit)
            )
        }
        (_, _, Some(limit)) => format!("Its steps overshoot more each time once η passes {}.", shown(limit)),
        _ if is_diverging => "Each step overshoots the valley and lands higher up than the one before.".to_owned(),
        (Method::Plain, Some(at), _) if at.flattest == at.steepest => {
            format!("{place} multiplies the error by {}.", factor(at.steepest))
        }
        (Method::Plain, Some(at), _) if at.flattest > 0.0 => {
            format!(
                "{place} multiplies the error by {} in the steep direction, and by {} in the flat one.",
                factor(at.steepest),
                factor(at.flattest)
            )
        }
        (Method::Plain, ..) => "Each step goes straight downhill, η times the slope.".to_owned(),
        (Method::Momentum | Method::Nesterov, ..) => {
            format!(
                "It keeps {} of its last step, so swings across a valley cancel and progress along it adds up.",
                number::percent(settings.beta)
            )
        }
        (Method::AdaGrad, ..) => {
            "It divides each coordinate’s step by the size of all its past slopes, so its steps keep shrinking."
                .to_owned()
        }
        (Method::RmsProp, ..) => {
            "It divides each coordinate’s step by the size of its recent slopes, so every step is about η long."
                .to_owned()
        }
        (Method::Adam, ..) => {
            "It averages recent slopes and divides by their size, so it moves about η a step, however flat the ground."
                .to_owned()
        }
    }
}

/// Two or three words on a run's rate, for the caption of its graph.
pub fn rate_in_words(model: &Descent, run: usize) -> &'static str {
    match (model.race.outcomes[run], zigzags(model, run)) {
        (Outcome::Diverging | Outcome::LeftDomain, _) => "too large: it climbs",
        (Outcome::Bouncing, _) | (Outcome::StillFalling, true) => "large: it bounces",
        (Outcome::StillFalling, false) => "too small: it crawls",
        (Outcome::Arrived(_), true) => "overshoots, then settles",
        (Outcome::Arrived(_), false) => "about right",
        (Outcome::Stationary | Outcome::Trapped, _) => "stuck",
        (Outcome::Bottomless, _) => "no bottom to reach",
    }
}

fn why(model: &Descent) -> Vec<String> {
    let limit = match (model.survey.curvature, model.survey.rate_limit()) {
        (Some(at), Some(limit)) => format!(
            "At the start the largest curvature is λmax = {}, so the error shrinks only while η < 2/λmax = {}. On a quadratic that limit holds everywhere; on other losses it is local.",
            shown(at.steepest),
            shown(limit)
        ),
        _ => "At the start the loss has no upward curvature, so no rate is too large just there.".to_owned(),
    };
    vec![
        "Plain descent steps against the gradient: θ becomes θ − η∇J, where η is the learning rate. In a direction with curvature λ, that multiplies the distance from the bottom by 1 − ηλ.".to_owned(),
        limit,
        "A run has arrived once it has come 99.99% of the way from the starting loss down to the lowest loss found, and stays there. The first to arrive wins.".to_owned(),
    ]
}

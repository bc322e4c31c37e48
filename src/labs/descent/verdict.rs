//! How the race went, and why.

use super::fixes::{self, own_limit};
use super::model::Descent;
use super::problem::Topic;
use super::{maps, penalty};
use crate::math::descent::race::Outcome;
use crate::math::descent::valleys::Floor;
use crate::math::field::Point;
use crate::math::fit::Model;
use crate::math::optimiser::Method;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::verdict::{Glossary, Verdict};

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

/// How a run goes past the bottom.
#[derive(Clone, Copy, PartialEq)]
pub enum Swing {
    /// From side to side, at every step.
    Zigzag,
    /// Carried on by its velocity.
    Overshoot,
}

fn shown(value: f64) -> String {
    number::rounded(value, 3)
}

pub fn verdict(model: &Descent) -> Verdict {
    if model.lacks_table() {
        let detail =
            "A link carries the settings, never the file. The file is read here and stays in this browser.".to_owned();
        return Verdict { headline: "Open your table.".to_owned(), detail, ..Verdict::default() };
    }
    separable(model)
        .or_else(|| model.shrinkage.as_ref().map(|shrinkage| penalty::verdict(model, shrinkage)))
        .or_else(|| maps::verdict(model))
        .unwrap_or_else(|| Verdict { facts: facts(model), ..of_race(model) })
}

fn separable(model: &Descent) -> Option<Verdict> {
    model.loss().fit().filter(|fit| fit.is_separable() && model.loss().penalty.is_none())?;
    Some(Verdict {
        headline: "One threshold sorts every point, so there is no best fit.".to_owned(),
        detail: "A steeper curve always does a little better, so the slope grows for ever.".to_owned(),
        next_move: Some(("Add an L2 penalty".to_owned(), Keys::default().with("l2", "0.01"))),
        why: why(model),
        ..Verdict::default()
    })
}

/// For a fit: the chosen run's and the best, in the data's own units.
fn facts(model: &Descent) -> Vec<String> {
    let Some(fit) = model.loss().fit() else { return Vec::new() };
    let centring = model.problem.imported.centring().filter(|_| model.problem.topic == Topic::File);
    let ([x, y], [across, up]) =
        centring.map_or(([0.0; 2], [1.0; 2]), |own| ([own.means[0], own.means[1]], [own.scales[0], own.scales[1]]));
    let line = |parameters: Point| {
        let parameters = parameters.map(|own| tidy::near(own, 1e-8 * parameters.amax()));
        let slope = parameters.y * up / across;
        let sum = format!(
            "{} {} {}x",
            number::rounded(y + up * parameters.x - slope * x, 4),
            if slope < 0.0 { "−" } else { "+" },
            number::rounded(slope.abs(), 4)
        );
        if fit.model == Model::Line { format!("y = {sum}") } else { format!("log-odds = {sum}") }
    };
    let now = model
        .path_so_far(model.chosen)
        .pop()
        .filter(|_| model.race.is_finished())
        .map(|now| format!("This run: {}", line(now)));
    now.into_iter().chain(model.race.lowest.map(|floor| format!("Best: {}", line(floor.point)))).collect()
}

fn of_race(model: &Descent) -> Verdict {
    let race = &model.race;
    let diverging =
        [model.chosen].into_iter().chain(0..race.runs.len()).find(|&run| race.outcomes[run] == Outcome::Diverging);
    // The verdict is about a run that the slider moves.
    let run = diverging.filter(|_| model.entrants.shares_rate).unwrap_or(model.chosen);
    let (own, next_move) = (story(model, run), fixes::of(model, run));
    let aside =
        diverging.filter(|&other| other != run).map(|other| format!("{} diverges.", model.entrants.name(other)));
    let mechanism = aside.unwrap_or_else(|| mechanism(model, run));
    let (headline, detail) = match race.winners().filter(|_| race.runs.len() > 1 && diverging != Some(run)) {
        Some((winners, step)) if step > 0 => {
            let names = prose::list(winners.iter().map(|&winner| model.entrants.name(winner)));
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

pub fn swing(model: &Descent, run: usize) -> Option<Swing> {
    let whole = &model.race.runs[run];
    let reverses = |axis: usize| {
        let turns = |three: &[Point]| (three[1][axis] - three[0][axis]) * (three[2][axis] - three[1][axis]) < 0.0;
        whole.path.get(..5).is_some_and(|first| first.windows(3).all(turns))
    };
    let (first, least) = (whole.losses[0], whole.losses.iter().copied().fold(f64::MAX, f64::min));
    let climbs = whole.losses.windows(2).any(|pair| pair[1] - pair[0] > 1e-3 * (first - least));
    match () {
        () if model.course().batching.is_some() => None,
        () if reverses(0) || reverses(1) => Some(Swing::Zigzag),
        () => (climbs && model.entrants.runs[run].method.uses_beta()).then_some(Swing::Overshoot),
    }
}

fn story(model: &Descent, run: usize) -> String {
    let (name, steps) = (model.entrants.name(run), model.race.runs[run].steps());
    match (model.race.outcomes[run], swing(model, run)) {
        (Outcome::Arrived(0), _) => "The start is already at the bottom.".to_owned(),
        (Outcome::Arrived(step), Some(Swing::Zigzag)) => {
            format!("{name} zigzags but arrives, in {}.", prose::count(step, "step"))
        }
        (Outcome::Arrived(step), Some(Swing::Overshoot)) => {
            format!("{name} overshoots but arrives, in {}.", prose::count(step, "step"))
        }
        (Outcome::Arrived(step), None) => format!("{name} reaches the bottom in {}.", prose::count(step, "step")),
        (Outcome::Stationary, _) => {
            format!("{name} is stuck at a saddle, summit or shelf: level ground, but no minimum.")
        }
        (Outcome::Unfinished, _) => format!("{name} has been run only in part so far."),
        (Outcome::Trapped, _) => format!("{name} settles in a local minimum."),
        (Outcome::StillFalling | Outcome::Bouncing, Some(Swing::Overshoot)) => {
            format!("{name} overshoots the bottom, and is still swinging to and fro.")
        }
        (Outcome::StillFalling, Some(Swing::Zigzag)) => {
            format!("{name} zigzags, and is still on its way down after {}.", prose::count(steps, "step"))
        }
        (Outcome::StillFalling, None) => {
            format!("{name} is too slow: it is still on its way down after {}.", prose::count(steps, "step"))
        }
        (Outcome::Leapt(step), _) => format!("{name} leaps over lower ground at step {step}, and has not got back."),
        (Outcome::Bouncing, _) => format!("{name} is still swinging to and fro."),
        (Outcome::NoiseFloor, _) => format!("{name} has hit a noise floor: it jitters about the bottom."),
        (Outcome::Diverging, _) => format!("{name} diverges: its steps are too long."),
        (Outcome::Bottomless, _) => format!("{name} falls without end: this loss has no bottom."),
        (Outcome::LeftDomain, _) => {
            format!("{name} stops: step {} would leave the region where the loss is defined.", steps + 1)
        }
    }
}

/// The reason, in the run's own numbers where the theory gives them.
fn mechanism(model: &Descent, run: usize) -> String {
    let settings = model.entrants.runs[run];
    let is_diverging = model.race.outcomes[run] == Outcome::Diverging;
    let past_limit = own_limit(model, run).filter(|&limit| is_diverging && settings.rate >= limit);
    let curvature = model.survey.curvature.filter(|at| at.steepest > 0.0);
    let factor = |curvature: f64| {
        // Enough digits to tell 0.99998 from 1.
        let digits = (2.0 - (settings.rate * curvature).abs().log10().floor()).clamp(3.0, 12.0) as usize;
        let times = if shown(curvature) == "1" { String::new() } else { shown(curvature) };
        format!("1 − {times}η = {}", number::rounded(1.0 - settings.rate * curvature, digits)).replace(' ', "\u{a0}")
    };
    let place = if model.loss().is_quadratic() { "Each step" } else { "Near the start, each step" };
    if matches!(model.race.outcomes[run], Outcome::Trapped | Outcome::Stationary) {
        let lower = |floor: Floor| {
            format!(
                "The loss is lower, {}, at {}.",
                shown(tidy::near(floor.value, 1e-9)),
                number::tuple(model.problem.coordinates(&floor.point.map(|at| tidy::near(at, 1e-4))), 3)
            )
        };
        return format!(
            "An optimiser feels only the slope under it. {}",
            model.race.lowest.map_or("Elsewhere the loss falls without end.".to_owned(), lower)
        );
    }
    if matches!(model.race.outcomes[run], Outcome::Leapt(_)) {
        return "A step is η times the slope, and that one was far too long for the valley.".to_owned();
    }
    if let Some(batching) = model.course().batching.filter(|_| !is_diverging) {
        let size = prose::count(batching.size, "point");
        return format!("Each step sees only {size}, whose own minimum is elsewhere.");
    }
    let along = curvature.filter(|_| model.loss().variables == 2).map(|at| {
        format!(" along the steep direction, {},", model.printed(at.direction.map(|own| tidy::near(own, 1e-3)), 2))
    });
    let along = along.unwrap_or_default();
    let is_steady = model.loss().is_quadratic() && settings.decay == 0.0;
    match (settings.method, curvature, past_limit) {
        (Method::Plain, Some(at), Some(limit)) => {
            format!(
                "{place} multiplies the error{along} by {}, so it grows. The limit is η = {}.",
                factor(at.steepest),
                shown(limit)
            )
        }
        (_, _, Some(limit)) => format!("Its steps overshoot{along} more each time once η passes {}.", shown(limit)),
        _ if is_diverging => "Each step overshoots the valley and lands higher up than the one before.".to_owned(),
        (Method::Plain, Some(at), _) if is_steady && at.flattest == at.steepest => {
            format!("{place} multiplies the error by {}.", factor(at.steepest))
        }
        (Method::Plain, Some(at), _) if is_steady && at.flattest > 0.0 => {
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
    match (model.race.outcomes[run], swing(model, run).is_some()) {
        (Outcome::Diverging | Outcome::LeftDomain, _) => "too large: it climbs",
        (Outcome::Bouncing | Outcome::NoiseFloor, _) | (Outcome::StillFalling, true) => "large: it bounces",
        (Outcome::Leapt(_), _) => "too large: it leaps",
        (Outcome::StillFalling, false) => "too small: it crawls",
        (Outcome::Arrived(_), true) => "overshoots, then settles",
        (Outcome::Arrived(_), false) => "about right",
        (Outcome::Stationary | Outcome::Trapped, _) => "stuck",
        (Outcome::Bottomless, _) => "no bottom to reach",
        (Outcome::Unfinished, _) => "run in part",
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
    let of_fit = model.loss().fit().map(|fit| {
        let loss = if fit.model == Model::Line { "half the mean squared residual" } else { "the mean cross-entropy" };
        format!("The parameters are the intercept θ₀ and the slope θ₁, and the loss is {loss}. A batch of every point is batch descent, a batch of one is stochastic descent, and between them is mini-batch. The points are reshuffled after each pass.")
    });
    let general = [
        "Plain descent steps against the gradient: θ becomes θ − η∇J, where η is the learning rate. In a direction with curvature λ, that multiplies the distance from the bottom by 1 − ηλ.".to_owned(),
        limit,
        "A run has arrived once it has come 99.99% of the way from the starting loss down to the lowest loss found, is near that place, and stays there. The first to arrive wins.".to_owned(),
    ];
    of_fit.into_iter().chain(general).collect()
}

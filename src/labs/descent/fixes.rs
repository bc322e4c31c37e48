//! The next move for a run that went badly. Where it is quick to do, each candidate is run before it is offered.

use super::entrants::RATES;
use super::model::Descent;
use super::problem::MOST_STEPS;
use crate::labs::optimisers;
use crate::math::descent::race::{self, Outcome};
use crate::math::descent::valleys::{self, Floor};
use crate::math::descent::{self, Run, Stop};
use crate::math::field::Point;
use crate::math::optimiser::{Method, Settings};
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{number, prose};

/// In nanoseconds: a longer run is not tried out.
const QUICK: f64 = 1e6;

pub type Fix = Option<(String, Keys)>;

/// The largest safe rate for this run at the start, if its method has one.
pub fn own_limit(model: &Descent, run: usize) -> Option<f64> {
    Some(model.survey.rate_limit()? * model.entrants.runs[run].headroom()?)
}

fn offer(model: &Descent, run: usize, new: Settings) -> Fix {
    let (old, mut changed) = (model.entrants.runs[run], model.entrants.clone());
    let words = match () {
        () if new.method != old.method => format!("Switch to {}", optimisers::title(new.method).to_lowercase()),
        () if new.decay != old.decay => "Let the rate decay".to_owned(),
        () if new.beta != old.beta => format!("Try β = {}", new.beta),
        () => format!("Try η = {}", number::rounded(new.rate, 3)),
    };
    changed.set(run, new);
    Some((words, changed.keys()))
}

/// The candidate that does best, if it beats the run as it is.
fn best(model: &Descent, run: usize, candidates: &[Settings]) -> Fix {
    let own = &model.race.runs[run];
    if model.course().cost() > QUICK {
        return offer(model, run, *candidates.first()?);
    }
    let goal = model.race.lowest.map_or(f64::MIN, |floor| race::goal(model.course(), floor));
    let score = |run: &Run| {
        let tail = &run.losses[run.losses.len() * 9 / 10..];
        (
            run.arrival(goal).unwrap_or(usize::MAX),
            if run.stop == Stop::LeftDomain { f64::MAX } else { tail.iter().sum::<f64>() / tail.len() as f64 },
        )
    };
    let scored = candidates.iter().map(|&settings| (score(&model.course().run(settings)), settings));
    let (_, found) = scored
        .fold((score(own), None), |best, (own, settings)| if own < best.0 { (own, Some(settings)) } else { best });
    offer(model, run, found?)
}

fn restart(model: &Descent, words: &str, at: Point) -> Fix {
    let at = at.map(|own| tidy::near(own, 1e-3 * (1.0 + at.amax())));
    let is_usable = descent::is_defined(model.loss().probe()(at));
    is_usable.then(|| {
        (
            words.to_owned(),
            Keys::default().with("start", number::typed_list(model.problem.coordinates(&at).iter().copied())),
        )
    })
}

pub fn of(model: &Descent, run: usize) -> Fix {
    let (settings, whole, limit) = (model.entrants.runs[run], &model.race.runs[run], own_limit(model, run));
    let at_rate = |rate: f64| Settings { rate: tidy::significant(rate, 2).clamp(RATES[0], RATES[1]), ..settings };
    let gentler =
        at_rate(limit.filter(|&limit| settings.rate >= limit).map_or(settings.rate / 3.0, |limit| limit / 2.0));
    let calmer = Settings { beta: tidy::significant(settings.beta * 0.6, 1), ..settings };
    let decaying = |share: f64| Settings {
        decay: tidy::significant((settings.decay * 3.0).max(share / model.course().steps as f64), 1).min(10.0),
        ..settings
    };
    let rolling = if settings.method == Method::Plain
        && model.entrants.runs.iter().all(|other| other.method != Method::Momentum)
    {
        Settings { method: Method::Momentum, beta: 0.7, ..settings }
    } else {
        calmer
    };
    let (steps, longer) = (model.course().steps, (model.course().steps * 5).min(MOST_STEPS));
    let run_on = || {
        (longer > steps).then(|| {
            (format!("Run {}", prose::count(longer, "step")), Keys::default().with("steps", longer.to_string()))
        })
    };
    let in_lower_valley = || restart(model, "Start in the lower valley", model.race.lowest?.point.add_scalar(0.2));
    match model.race.outcomes[run] {
        Outcome::Arrived(_) if model.race.runs.len() == 1 && super::verdict::swing(model, run).is_some() => {
            best(model, run, &[at_rate(settings.rate * 0.7), rolling])
        }
        Outcome::Arrived(_) | Outcome::Bottomless | Outcome::Unfinished => None,
        Outcome::Stationary => {
            let Some(lower) = valleys::way_down(model.loss(), Floor { point: whole.end(), value: whole.final_loss() })
            else {
                return in_lower_valley();
            };
            let way = lower - whole.end();
            if model.loss().variables == 1 {
                return restart(model, "Start beyond it", whole.end() + way * 20.0);
            }
            let across = model
                .loss()
                .curvature(whole.end())
                .filter(|at| at.flattest < 0.0)
                .map_or(way, |at| at.axes()[1].1 * way.norm());
            restart(model, "Nudge the start", model.course().start + across * 3.0)
        }
        Outcome::Trapped => in_lower_valley(),
        Outcome::StillFalling => {
            let bolder = limit.map_or(settings.rate * 3.0, |limit| limit / 2.0).max(settings.rate * 1.5);
            best(model, run, &[at_rate(bolder), at_rate(bolder * 1.7), rolling]).or_else(run_on)
        }
        Outcome::Leapt(_) => best(model, run, &[gentler, at_rate(settings.rate / 30.0), at_rate(settings.rate / 1e3)]),
        Outcome::Bouncing => best(model, run, &[gentler, calmer, decaying(10.0)]).or_else(run_on),
        Outcome::NoiseFloor => best(model, run, &[decaying(10.0), decaying(3.0), decaying(30.0)])
            .or_else(|| Some(("Use every point".to_owned(), Keys::default().with("batch", "all")))),
        Outcome::Diverging | Outcome::LeftDomain => {
            best(model, run, &[gentler]).or_else(|| offer(model, run, at_rate(settings.rate / 10.0)))
        }
    }
}

//! What the solution set is, in school words.

use std::cmp::Ordering;

use super::arrangement::{self, Contradiction};
use super::columns::span_name;
use super::model::Systems;
use super::wobble;
use crate::labs::linear::solution;
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::{self, Exact};
use crate::math::system::Solutions;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, prose, typeset};
use crate::scene::verdict::{Glossary, Verdict};

pub const GLOSSARY: Glossary = &[
    (
        "rank",
        "the number of equations that say something new. It is also the number of columns that point in a new direction.",
    ),
    ("augmented matrix", "A with b added as one more column, written [A | b]."),
    ("span", "every point that some mix of the columns can reach."),
    ("free unknown", "an unknown that may take any value; the others then follow from it."),
    ("Rouché–Capelli", "the theorem that a system has a solution exactly when A and [A | b] have the same rank."),
    ("overdetermined", "having more equations than unknowns."),
    ("underdetermined", "having fewer equations than unknowns."),
    ("consistent", "having at least one solution."),
    ("residual", "b − Ax: by how much each equation is missed."),
    (
        "condition number",
        "the most that A stretches any direction, divided by the least. It is 1 at best, and infinite for a singular matrix.",
    ),
];

/// The verdict warns from this condition number on, times the square of the number of unknowns: a large random matrix
/// has a large one without being remarkable.
const SENSITIVE: f64 = 10.0;

pub fn verdict(model: &Systems) -> Verdict {
    let (equations, solved) = (&model.equations, model.solved());
    let mut verdict = Verdict {
        headline: solution::headline(solved).to_owned(),
        answer: solution::answer(equations, solved),
        detail: arrangement::describe(model),
        facts: facts(model),
        why: why(model),
        next_move: None,
    };
    let threshold = SENSITIVE * equations.unknowns.len().pow(2) as f64;
    let sensitivity =
        model.analysis.condition.as_ref().filter(|condition| condition.number >= threshold || model.wobble.is_some());
    match (solved.solutions(), sensitivity) {
        (Solutions::None, _) if model.shows_fit => {
            (verdict.headline, verdict.answer) =
                ("No solution. The best fit is".to_owned(), Some(solution::point(equations, model.best_point())));
            let shortest =
                if solved.null_space.is_empty() { "" } else { " Many x do as well, and this is the shortest." };
            verdict.detail = format!(
                "It misses b by {}, and no x misses by less.{shortest}",
                number::rounded(model.least_miss(), 3)
            );
        }
        (Solutions::None, _) => {
            let several = model.analysis.certificate.iter().filter(|certificate| certificate.rows.len() > 1);
            verdict.detail.extend(several.map(|certificate| format!(" {}", Contradiction::of(certificate).sentence())));
            verdict.next_move = Some(("Find the best fit".to_owned(), Keys::default().with("fit", "1")));
        }
        (Solutions::One, Some(condition)) => {
            let radius = model.wobble.map_or_else(|| wobble::usual_radius(model), |wobble| wobble.radius);
            let [moved, followed] =
                [radius, radius * condition.reach()].map(|size| number::rounded(size.min(f64::MAX), 2));
            let warning = if condition.number >= threshold { "It is ill-conditioned: moving" } else { "Moving" };
            verdict.detail += &format!(" {warning} b by {moved} can move the solution by {followed}.");
            let can_show = model.wobble.is_none() && model.system().unknowns() <= 3;
            verdict.next_move =
                can_show.then(|| ("Wobble b".to_owned(), Keys::default().with("wobble", number::typed(radius))));
        }
        (Solutions::One, None) => verdict.detail += &check(model).unwrap_or_default(),
        (Solutions::Many, _) => {
            let (names, verb) =
                (solution::free_names(equations, solved), if solved.null_space.len() == 1 { "is" } else { "are" });
            verdict.detail += &format!(" {names} {verb} free: any value will do.");
        }
    }
    verdict.headline = model.problem.qualified(&verdict.headline);
    verdict
}

fn shape(model: &Systems) -> &'static str {
    match model.system().equations().cmp(&model.system().unknowns()) {
        Ordering::Greater => "overdetermined",
        Ordering::Equal => "square",
        Ordering::Less => "underdetermined",
    }
}

fn facts(model: &Systems) -> Vec<String> {
    let (system, rank) = (model.system(), model.solved().rank());
    let consistency = match model.solved().outcome {
        Ok(_) => format!("consistent: both ranks are {rank}"),
        Err(_) => format!("inconsistent: ranks {rank} and {}", rank + 1),
    };
    let approximate = (system.arithmetic == Arithmetic::Approximate).then(|| "approximate".to_owned());
    let condition = model.analysis.condition.as_ref().filter(|_| model.solved().outcome.is_ok());
    let condition = condition.map(|condition| format!("condition number {}", number::rounded(condition.number, 2)));
    let always = [
        format!("{} × {}, {}", system.equations(), system.unknowns(), shape(model)),
        consistency,
        format!("columns span {}", span_name(model)),
    ];
    approximate.into_iter().chain(always).chain(condition).collect()
}

/// The solution put back into the equations, while that stays short.
fn check(model: &Systems) -> Option<String> {
    let system =
        Some(model.system()).filter(|system| system.equations() <= 3 && system.arithmetic == Arithmetic::Exact)?;
    let point = model.solved().point().filter(|point| point.iter().all(exact::is_short))?;
    let sum = |(row, right): (&Vec<Exact>, &Exact)| {
        solution::substituted(row, &|column| typeset::exact(&point[column]))
            .equals(typeset::brief(right))
            .plain()
            .replace(' ', "\u{a0}")
    };
    let sums = system.a.iter().zip(&system.b).filter(|(row, _)| !exact::is_zero_vector(row)).map(sum);
    Some(format!(" Check: {}.", prose::list(sums))).filter(|text| text.chars().count() <= 80)
}

fn why(model: &Systems) -> Vec<String> {
    let (system, solved) = (model.system(), model.solved());
    let (rank, augmented, unknowns) =
        (solved.rank(), solved.augmented_rank(), prose::count(system.unknowns(), "unknown"));
    let size =
        format!("With {} in {unknowns}, the system is {}.", prose::count(system.equations(), "equation"), shape(model));
    let ranks =
        format!("{size} That alone decides nothing: A has rank {rank}, and the augmented matrix has rank {augmented}.");
    let exists = format!("{ranks} They are equal, so by Rouché–Capelli the system is consistent.");
    let reach = format!("The columns span {}", span_name(model));
    let mut paragraphs = match solved.solutions() {
        Solutions::None => vec![
            format!(
                "{ranks} They differ, so by Rouché–Capelli it is not consistent: some mix of the equations says 0 = 1."
            ),
            format!(
                "{reach}, and b lies outside it. The best fit takes the point of the span nearest to b. The residual is then perpendicular to every column, which is to say AᵀAx = Aᵀb."
            ),
        ],
        Solutions::One => vec![
            format!("{exists} There are just as many unknowns, so there is no free unknown and no second solution."),
            format!("{reach}. Each points in a new direction, so only one mix of them reaches b."),
        ],
        Solutions::Many => vec![
            format!("{exists} With {unknowns}, that leaves {}.", prose::count(solved.null_space.len(), "free unknown")),
            format!("{reach}, and b lies in it. Some column is a mix of the others, so many mixes reach b."),
        ],
    };
    if let Some(certificate) =
        model.analysis.certificate.as_ref().filter(|certificate| (2..=4).contains(&certificate.rows.len()))
    {
        let Contradiction { terms, total } = Contradiction::of(certificate);
        let multiple = |(row, weight): &(usize, Exact)| {
            format!("{} × ({})", typeset::brief(weight).plain(), model.equations.shortened(*row, 5).plain())
        };
        let words = format!(
            "Add up {}. Every unknown cancels, and what is left is 0 = {}.",
            prose::list(terms.iter().map(multiple)),
            typeset::brief(&total).plain()
        );
        paragraphs.insert(1, words);
    }
    if let (Some(condition), Solutions::One) = (&model.analysis.condition, solved.solutions()) {
        let size = number::rounded(condition.number, 3);
        paragraphs.push(format!("The condition number is {size}: an error of one part in a million in b can become {size} parts in a million in the solution."));
    }
    if solved.point().is_some() && system.unknowns() <= 3 && verdict_is_cut(model) {
        paragraphs.push(format!("In full: {}.", Formula::list(solution::general(&model.equations, solved)).plain()));
    }
    paragraphs.extend((system.arithmetic == Arithmetic::Approximate).then(|| solution::APPROXIMATE.to_owned()));
    paragraphs
}

fn verdict_is_cut(model: &Systems) -> bool {
    let whole = Formula::list(solution::general(&model.equations, model.solved()));
    model.solved().rank() > 0 && solution::answer(&model.equations, model.solved()) != Some(whole)
}

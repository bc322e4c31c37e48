//! What the solution set is, in school words.

use super::columns::span_name;
use super::model::Systems;
use crate::math::exact::{self, Exact};
use crate::math::system::Solutions;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{prose, typeset};
use crate::ui::verdict::{Glossary, Verdict};

pub const GLOSSARY: Glossary = &[
    (
        "rank",
        "the number of equations that say something new. It is also the number of columns that point in a new direction.",
    ),
    ("augmented matrix", "A with b added as one more column, written [A | b]."),
    ("span", "every point that some mix of the columns can reach."),
    ("free unknown", "an unknown that may take any value; the others then follow from it."),
    ("Rouché–Capelli", "the theorem that a system has a solution exactly when A and [A | b] have the same rank."),
];

/// Pairs are compared only up to this many equations.
const MOST_COMPARED: usize = 12;
const LONGEST_ANSWER: usize = 60;

pub fn verdict(model: &Systems) -> Verdict {
    let (headline, detail, next_move) = match &model.solved.solutions {
        Solutions::One(point) => ("One solution:", format!("{}{}", arrangement(model), check(model, point)), None),
        Solutions::None => ("No solution.", arrangement(model), repair(model)),
        Solutions::Many { .. } => {
            ("Infinitely many solutions:", format!("{} {}", arrangement(model), freedom(model)), None)
        }
    };
    Verdict { headline: headline.to_owned(), answer: answer(model), detail, next_move, why: why(model) }
}

fn free_unknowns(model: &Systems) -> Vec<&str> {
    let names = model.equations.unknowns.iter().enumerate();
    names.filter(|(column, _)| !model.solved.pivots.contains(column)).map(|(_, name)| name.as_str()).collect()
}

/// Each pivot unknown, in terms of the free ones.
pub fn general_solution(model: &Systems) -> Option<Formula> {
    let (point, directions, free) =
        (model.solved.solutions.point()?, model.solved.solutions.directions(), free_unknowns(model));
    let value = |&pivot: &usize| {
        let terms = [(&point[pivot], None)]
            .into_iter()
            .chain(directions.iter().zip(&free).map(|(direction, name)| (&direction[pivot], Some(*name))));
        let right = typeset::sum(
            terms
                .filter(|(coefficient, _)| !coefficient.is_zero())
                .map(|(coefficient, name)| (coefficient, name, None)),
        );
        Formula::name(&model.equations.unknowns[pivot]).equals(right)
    };
    Some(Formula::list(model.solved.pivots.iter().map(value)))
}

/// Fractions too long to read give way to decimals; the export keeps them whole.
fn answer(model: &Systems) -> Option<Formula> {
    let whole = general_solution(model)?;
    if whole.plain().chars().count() <= LONGEST_ANSWER {
        return Some(whole);
    }
    let Solutions::One(point) = &model.solved.solutions else { return Some(Formula::text("see “Why?”")) };
    let rounded = |(name, value): (&String, &Exact)| {
        let is_exact = value.is_int() && exact::float(value).abs() < 1e15;
        let (relation, shown) =
            if is_exact { ("=", typeset::exact(value)) } else { ("≈", typeset::float(exact::float(value), 5)) };
        Formula::Row(vec![Formula::name(name), Formula::Relation(relation), shown])
    };
    Some(Formula::list(model.equations.unknowns.iter().zip(point).map(rounded)))
}

fn freedom(model: &Systems) -> String {
    let names: Vec<String> = free_unknowns(model).into_iter().map(|name| Formula::name(name).plain()).collect();
    format!("Any {} will do.", prose::list(names))
}

/// How the lines or planes lie.
pub fn arrangement(model: &Systems) -> String {
    let (system, rank) = (model.system(), model.solved.rank());
    let (count, unknowns) = (system.equations(), system.unknowns());
    let noun = match unknowns {
        2 => "line",
        3 => "plane",
        _ => "equation",
    };
    let is_drawn = noun != "equation";
    if model.solved.solutions != Solutions::None {
        let real = system.a.iter().filter(|row| !exact::is_zero_vector(row)).count();
        return match (unknowns - rank, rank) {
            (_, 0) => "The equations say only 0 = 0.".to_owned(),
            (0, _) if is_drawn => format!("The {noun}s {} at one point.", if unknowns == 2 { "cross" } else { "meet" }),
            (0, _) => "The equations fix every unknown.".to_owned(),
            (_, 1) if is_drawn && real == 1 => format!("Every point of the {noun} is a solution."),
            (_, 1) if is_drawn => format!("The equations describe one and the same {noun}."),
            _ if is_drawn => "The planes share a whole line.".to_owned(),
            _ => format!("The equations fix only {rank} of the {unknowns} unknowns."),
        };
    }
    if let Some(row) = (0..count).find(|&row| exact::is_zero_vector(&system.a[row]) && !system.b[row].is_zero()) {
        return format!(
            "Equation {} says 0 = {}, which is never true.",
            row + 1,
            typeset::exact(&system.b[row]).plain()
        );
    }
    let mut pairs = (0..count.min(MOST_COMPARED)).flat_map(|second| (0..second).map(move |first| [first, second]));
    match pairs.find(|pair| system.only(pair).solve().solutions == Solutions::None).map(|pair| pair.map(|row| row + 1))
    {
        Some(_) if is_drawn && count == 2 => format!("The {noun}s are parallel, so they never meet."),
        Some([first, second]) if is_drawn => {
            format!("The {noun}s of equations {first} and {second} are parallel, so they never meet.")
        }
        Some([first, second]) => format!("Equations {first} and {second} contradict each other."),
        None if (count, unknowns) == (3, 3) => {
            "The planes form a prism: each pair meets in a line, but the three lines are parallel.".to_owned()
        }
        None if is_drawn => format!("No point lies on all {count} {noun}s."),
        None => "Taken together, the equations contradict each other.".to_owned(),
    }
}

/// The solution put back into the equations, while that stays short.
fn check(model: &Systems, point: &[Exact]) -> String {
    let substituted = |(row, right): (&Vec<Exact>, &Exact)| {
        let values: Vec<String> = point.iter().map(|value| typeset::exact(value).plain()).collect();
        let terms = row.iter().zip(values).filter(|(coefficient, _)| !coefficient.is_zero()).enumerate();
        let terms = terms.map(|(place, (coefficient, value))| {
            let sign =
                [["", "−"], [" + ", " − "]][usize::from(place > 0)][usize::from(exact::is_negative(coefficient))];
            let factor = if exact::magnitude(coefficient).is_one() {
                String::new()
            } else {
                typeset::exact(&exact::magnitude(coefficient)).plain() + "·"
            };
            if value.contains(['−', '/']) {
                format!("{sign}{factor}({value})")
            } else {
                format!("{sign}{factor}{value}")
            }
        });
        format!("{} = {}", terms.collect::<String>(), typeset::exact(right).plain()).replace(' ', "\u{a0}")
    };
    let system = model.system();
    let sums = system.a.iter().zip(&system.b).filter(|(row, _)| !exact::is_zero_vector(row)).take(4).map(substituted);
    Some(format!(" Check: {}.", prose::list(sums)))
        .filter(|text| text.chars().count() <= 80 && system.equations() <= 3)
        .unwrap_or_default()
}

/// One change of a right-hand side that gives the system a solution.
fn repair(model: &Systems) -> Option<(String, Keys)> {
    let count = model.system().equations();
    (0..count).rev().filter(|_| (2..=4).contains(&count)).find_map(|row| {
        let others = model.system().only(&(0..count).filter(|&other| other != row).collect::<Vec<_>>());
        let right = exact::dot(&model.system().a[row], others.solve().solutions.point()?);

        let mut repaired = model.equations.clone();
        repaired.system.b[row] = right;
        let words = format!("Make equation {}: {}", row + 1, repaired.formula(row).plain());
        (words.chars().count() < 50).then_some((words, Keys::default().with("eq", repaired.compact()?)))
    })
}

fn why(model: &Systems) -> Vec<String> {
    let (rank, augmented, unknowns) = (model.solved.rank(), model.solved.augmented_rank(), model.system().unknowns());
    let ranks = format!("A has rank {rank}, and the augmented matrix has rank {augmented}.");
    let reach = format!("The columns span {}", span_name(model));
    let mut paragraphs = match &model.solved.solutions {
        Solutions::None => vec![
            format!(
                "{ranks} They differ, so by Rouché–Capelli there is no solution: some mix of the equations says 0 = 1."
            ),
            format!("{reach}, and b lies outside it."),
        ],
        Solutions::One(_) => vec![
            format!(
                "{ranks} They are equal, so by Rouché–Capelli a solution exists. There are just as many unknowns, so there is no free unknown and no second solution."
            ),
            format!("{reach}. Each points in a new direction, so only one mix of them reaches b."),
        ],
        Solutions::Many { directions, .. } => vec![
            format!(
                "{ranks} They are equal, so by Rouché–Capelli a solution exists. With {}, that leaves {}.",
                prose::count(unknowns, "unknown"),
                prose::count(directions.len(), "free unknown")
            ),
            format!("{reach}, and b lies in it. Some column is a mix of the others, so many mixes reach b."),
        ],
    };
    let long = general_solution(model).map(|whole| whole.plain()).filter(|text| text.chars().count() > LONGEST_ANSWER);
    paragraphs.extend(long.map(|text| format!("Exactly: {}", prose::shorten(&text, 1500))));
    paragraphs
}

//! The Check view: the working with its first mistake marked and explained.

use super::checking::matrix_at;
use super::model::Elimination;
use super::reasons::{self, value};
use super::tables::{self, Focus};
use crate::labs::linear::solution;
use crate::math::elimination::check::{Judgement, Mistake, Stage};
use crate::math::elimination::form;
use crate::math::elimination::slip::{Cause, Slip, Term};
use crate::math::exact::Exact;
use crate::math::matrix;
use crate::math::system::{Solutions, System};
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::typeset::{self, Addend};
use crate::notation::working::{self, LARGEST};
use crate::notation::{operation, prose};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

const MOST_SHOWN: usize = 12;

/// `R₃ + 2R₂`, where a prime marks a row as it stands in the same matrix.
fn route(slip: &Slip) -> Formula {
    let term = |Term { weight, row, is_new }: &Term| {
        let name = operation::row_name(*row);
        Addend::brief(
            weight,
            Some(if *is_new { Formula::Row(vec![Formula::text("(new "), name, Formula::text(")")]) } else { name }),
        )
    };
    typeset::sum(slip.terms.iter().map(term))
}

fn slip_words(slip: &Slip, written: &[Exact], has_b: bool) -> String {
    let is_b = has_b && slip.column + 1 == written.len();
    let place = if is_b { "the right-hand side".to_owned() } else { format!("column {}", slip.column + 1) };
    let cause = match slip.cause {
        Cause::LeftOut => " The operation was not done to that entry.",
        Cause::Sign => " Only its sign is wrong.",
        Cause::SignOfTerm => " A term there has the wrong sign.",
        Cause::Multiplier => " The multiplier was left out there.",
        Cause::Arithmetic => "",
        Cause::Rounded => " Keep fractions: a rounded row is a different equation.",
        Cause::Several => " It is not the only entry that differs.",
        Cause::WrongWay => {
            return format!(
                "The zero in {place} comes from {}, but the rest of the row was done with the opposite sign.",
                route(slip).plain()
            );
        }
    };
    if matches!(&slip.terms[..], [only] if only.weight.is_one()) {
        return format!(
            "It looks miscopied from {}: {place} should be {}, not {}.",
            route(slip).plain(),
            value(&slip.meant[slip.column]),
            value(&written[slip.column])
        );
    }
    format!(
        "It looks like {}, and then {place} should be {}, not {}.{cause}",
        route(slip).plain(),
        value(&slip.meant[slip.column]),
        value(&written[slip.column])
    )
}

/// Of a long working, `most` stages around the one on show.
pub fn sheet(model: &Elimination, most: usize) -> Sheet {
    let (equations, checking, mut sheet) = (&model.problem.equations, &model.checking, Sheet::default());
    let (first, mistake) = (Stage::Matrix(equations.system.augmented()), checking.mistake());
    let piece = |(index, stage): (usize, &Stage)| {
        let own = mistake.filter(|(wrong, _)| *wrong == index).map(|(_, mistake)| mistake);
        let wrong = match own {
            Some(Mistake::Row(row, slip)) => Some((
                *row,
                slip.as_ref()
                    .filter(|slip| !matches!(slip.cause, Cause::WrongWay | Cause::Several))
                    .map(|slip| slip.column),
            )),
            Some(Mistake::Parameter(Some(row))) => Some((*row, None)),
            _ => None,
        };
        let table = match stage {
            Stage::Matrix(rows) if matrix::width(rows) == equations.unknowns.len() + 1 => {
                tables::matrix(&tables::in_order(rows), equations, &Focus { wrong, ..Focus::default() })
            }
            Stage::Matrix(rows) => Table::of(rows),
            Stage::Part(rows) => Table {
                has_brackets: false,
                ..Table::column(rows.iter().map(|row| tables::equation(row, &equations.unknowns)))
            },
            Stage::Answer(point) => {
                let values = equations
                    .unknowns
                    .iter()
                    .zip(point)
                    .map(|(name, value)| typeset::equated(Formula::name(name), value));
                Table { has_brackets: false, ..Table::column(values) }
            }
            Stage::Claim(claim) => Table {
                has_brackets: false,
                ..Table::column([Formula::text(if *claim == Solutions::None {
                    "no solution"
                } else {
                    "infinitely many"
                })])
            },
        };
        let state = match mistake {
            _ if index == 0 => "the problem",
            Some((wrong, _)) if wrong == index => "✗ wrong",
            Some((wrong, _)) if wrong < index => "not checked",
            _ => "✓ follows",
        };
        table.named(Formula::text(format!("{}. {state}", index + 1)))
    };
    let (count, stages) =
        (checking.later.len() + 1, [&first].into_iter().chain(checking.later.iter().map(|later| &later.stage)));
    let skipped = model.step().saturating_sub(most / 2).min(count.saturating_sub(most));
    if count > most {
        sheet.words(format!(
            "Numbers {} to {} of {count}. “Show”, below, goes to the others.",
            skipped + 1,
            skipped + most
        ));
    }
    sheet.line(stages.enumerate().skip(skipped).take(most).map(piece).collect());
    match (mistake, checking.focus().checked_sub(1).map(|index| &checking.later[index].stage)) {
        (Some((_, Mistake::Row(row, Some(slip)))), _) => {
            sheet.heading(format!("Row {} as it was probably meant", row + 1));
            let meant =
                tables::matrix(&tables::in_order(std::slice::from_ref(&slip.meant)), equations, &Focus::default());
            sheet.line(vec![Piece::Formula(route(slip)), Piece::sign("="), Piece::Table(meant.untinted())]);
        }
        (_, Some(Stage::Answer(point))) => {
            sheet.heading("Your answer, put into the problem");
            (0..equations.system.equations()).for_each(|row| sheet.formula(substitution(model, row, point)));
        }
        _ => {}
    }
    sheet
}

fn substitution(model: &Elimination, row: usize, point: &[Exact]) -> Formula {
    let arithmetic = working::arithmetic(&model.problem.equations, &model.checking.later);
    let system = System { arithmetic, ..model.problem.system().clone() };
    let excess = &system.residuals(point)[row];
    let sum = solution::substituted(&system.a[row], &|column| typeset::brief(&point[column]))
        .equals(typeset::brief(&(&system.b[row] + excess)));
    let rest = if excess.is_zero() {
        vec![Formula::text(" ✓")]
    } else {
        vec![Formula::Relation("≠"), typeset::brief(&system.b[row]), Formula::text(" ✗")]
    };
    Formula::Row([vec![sum], rest].concat())
}

pub fn panel(model: &Elimination) -> Panel {
    Panel::sheet("Your working", sheet(model, MOST_SHOWN))
}

fn about_mistake(model: &Elimination, stage: usize, mistake: &Mistake) -> (String, String) {
    let (number, equations) = (stage + 1, &model.problem.equations);
    let later = &model.checking.later[stage - 1];
    let [noun, line] = if later.is_matrix { ["Matrix", "row"] } else { ["Step", "equation"] };
    match (mistake, &later.stage) {
        (Mistake::Row(row, _), Stage::Part(rows)) => (
            format!("Step {number} is wrong."),
            format!("{} does not follow from the problem.", tables::equation(&rows[*row], &equations.unknowns).plain()),
        ),
        (Mistake::Parameter(row), _) => {
            let (name, place) = (
                equations.parameter.clone().unwrap_or_default(),
                row.map(|row| format!(" in row {}", row + 1)).unwrap_or_default(),
            );
            (
                format!("{noun} {number} goes wrong{place}."),
                format!(
                    "It happens to be true at {name} = {}, but not for every {name}. Move the slider to see it fail.",
                    model.problem.value_words()
                ),
            )
        }
        (Mistake::Row(..) | Mistake::Lost(_), _)
            if later
                .equations
                .as_ref()
                .is_some_and(|read| !later.is_matrix && read.unknowns.len() > equations.unknowns.len()) =>
        {
            let cause = if matches!(mistake, Mistake::Lost(_)) {
                "It includes points that are not solutions."
            } else {
                "It does not describe the problem’s solutions."
            };
            (
                "The general solution is wrong.".to_owned(),
                format!("{cause} Put it into each equation: the free letters should cancel."),
            )
        }
        (Mistake::Row(row, slip), Stage::Matrix(rows)) => {
            let unknown = "No mix of the rows before gives it, and no single slip explains it.".to_owned();
            (
                format!("{noun} {number} goes wrong in {line} {}.", row + 1),
                slip.as_ref().map_or(unknown, |slip| slip_words(slip, &rows[*row], !equations.is_plain)),
            )
        }
        (Mistake::Lost(row), _) => (
            format!("{noun} {number} has lost an equation."),
            format!(
                "Each of its rows is true, but row {} of the matrix before can no longer be made from them. A row may not be multiplied by 0, or replaced by a mix of the others alone.",
                row + 1
            ),
        ),
        (Mistake::Fails(row), Stage::Answer(point)) => (
            "The answer is wrong.".to_owned(),
            format!("It fails equation {}: {}", row + 1, substitution(model, *row, point).plain()),
        ),
        (Mistake::Claim(truth), _) => {
            let truth = match truth {
                Solutions::One => {
                    "The system has exactly one solution: every unknown gets a pivot, and no row says 0 = 1."
                }
                Solutions::None => "The system has no solution: its rows lead to 0 = 1.",
                Solutions::Many => {
                    "The system has infinitely many solutions: no row says 0 = 1, and some unknown gets no pivot."
                }
            };
            ("The answer is wrong.".to_owned(), truth.to_owned())
        }
        _ => {
            let columns = prose::count(equations.unknowns.len() + usize::from(!equations.is_plain), "column");
            (
                format!("Matrix {number} has the wrong shape."),
                format!("The problem has {columns}, and row operations never change that."),
            )
        }
    }
}

fn about_success(model: &Elimination) -> (String, Option<Formula>, String) {
    let checking = &model.checking;
    let last = matrix_at(model, checking.later.len());
    let answer = model.answer();
    let detail = match (checking.later.last().map(|later| &later.stage), form::contradiction(&last)) {
        (Some(Stage::Answer(_)), _) => "Your answer satisfies every equation of the problem.".to_owned(),
        (Some(Stage::Claim(_) | Stage::Part(_)), _) => "Every step follows from the problem.".to_owned(),
        (_, Some(row)) => format!(
            "Every matrix follows from the one before, and row {} says 0 = {}.",
            row + 1,
            value(&last[row][last[row].len() - 1])
        ),
        _ => format!(
            "Every matrix follows from the one before, and the last is in {} form.",
            if form::Form::of(&last) == form::Form::Reduced { "reduced" } else { "echelon" }
        ),
    };
    let headline = match (model.problem.system().solve().solutions(), &answer) {
        (Solutions::None, _) => "Right: there is no solution.",
        (_, None) => "Right.",
        _ => "Right:",
    };
    (headline.to_owned(), answer, detail)
}

pub fn verdict(model: &Elimination) -> Verdict {
    let mut verdict = Verdict::default();
    match &model.checking.judgement {
        None => {
            (verdict.headline, verdict.detail) =
                ("Too large to check.".to_owned(), format!("The limit is {LARGEST} rows and {LARGEST} unknowns."))
        }
        Some(Judgement::Right) => (verdict.headline, verdict.answer, verdict.detail) = about_success(model),
        Some(Judgement::Wrong(stage, mistake)) => {
            (verdict.headline, verdict.detail) = about_mistake(model, *stage, mistake)
        }
        Some(Judgement::Incomplete) => {
            verdict.headline = "Right so far, but unfinished.".to_owned();
            verdict.detail = "Your answer satisfies every equation, but it is only one of infinitely many. Give them all, with a free unknown.".to_owned();
        }
        Some(Judgement::Unfinished(_)) if model.checking.later.is_empty() => {
            verdict.headline = "Ready for your working.".to_owned();
            verdict.detail = "Paste your matrices or equations under the problem, with a blank line between them. Or copy the last grid, and edit it.".to_owned();
        }
        Some(Judgement::Unfinished(_))
            if matches!(model.checking.later.last().map(|later| &later.stage), Some(Stage::Part(_))) =>
        {
            (verdict.headline, verdict.detail) = (
                "Right so far, but unfinished.".to_owned(),
                "Every step follows from the problem. Go on until each unknown has its value.".to_owned(),
            );
        }
        Some(Judgement::Unfinished(form)) => {
            (verdict.headline, verdict.detail) = ("Right so far, but unfinished.".to_owned(), reasons::lack(*form));
            verdict.next_move = form
                .is_echelon()
                .then(|| ("Aim only for echelon form".to_owned(), Keys::default().with("goal", "echelon")));
        }
    }
    if let Some((stage, row, slip)) = &model.checking.caution {
        let words = slip_words(slip, &matrix_at(model, *stage)[*row], true);
        verdict.detail = format!(
            "With no solution, any right-hand side follows; but look at row {} of matrix {}. {words}",
            row + 1,
            stage + 1
        );
    }
    verdict.why = vec![
        "A matrix follows from the one before when the two are row-equivalent: each row of either is a mix of the rows of the other. So any route passes, however many operations it does at once.".to_owned(),
        "Working is finished in echelon form, or in reduced form if that is the goal; at a row that says 0 = c; or at an answer that satisfies the problem.".to_owned(),
        "The slip is a guess: the simplest mix of earlier rows that differs from yours in just one entry.".to_owned(),
    ];
    verdict
}

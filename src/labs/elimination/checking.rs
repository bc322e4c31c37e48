//! The Check view: the student's own working, and where it first goes wrong.

use super::hand;
use super::model::Elimination;
use super::reasons::{self, value};
use super::tables::{self, Focus};
use crate::jobs::{self, elimination as job};
use crate::labs::linear::problem::Problem;
use crate::labs::linear::solution;
use crate::math::elimination::check::{self, Judgement, Mistake, Stage};
use crate::math::elimination::form::{self, Goal};
use crate::math::elimination::slip::{Cause, Slip, Term};
use crate::math::exact::Exact;
use crate::math::matrix::{self, Rows};
use crate::math::system::Solutions;
use crate::notation::fault::Fault;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::typeset::{self, Addend};
use crate::notation::working::{self, LARGEST, Later};
use crate::notation::{operation, prose};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Piece, Sheet, Table};
use crate::ui::verdict::Verdict;

pub struct Checking {
    /// As it was typed, the problem first. `None` until there is any.
    pub text: Option<String>,
    pub later: Vec<Later>,
    /// `None` for a problem too large to check.
    pub judgement: Option<Judgement>,
}

impl Checking {
    pub fn unstarted(problem: &Problem, goal: Goal) -> Self {
        let mut checking = Self { text: None, later: Vec::new(), judgement: None };
        checking.judge(problem, goal);
        checking
    }

    /// It is still to be judged.
    pub fn read(text: &str, problem: &Problem) -> Result<Self, Fault> {
        let later = working::later(&working::blocks(text)?, &problem.equations, &problem.at)?;
        Ok(Self { text: Some(text.to_owned()), later, judgement: None })
    }

    /// After the parameter has moved.
    pub fn reread(&mut self, problem: &Problem) {
        if let Some(Ok(checking)) = self.text.as_ref().map(|text| Self::read(text, problem)) {
            *self = checking;
        }
    }

    pub fn judge(&mut self, problem: &Problem, goal: Goal) {
        let stages: Vec<Stage> = self.later.iter().map(|later| later.stage.clone()).collect();
        let is_small = !stages.is_empty()
            || (hand::fits(&problem.equations) && job::effort(problem.system()) < 100.0 * jobs::QUICK_EFFORT);
        self.judgement = is_small.then(|| {
            check::judge(problem.system(), &stages, goal, working::arithmetic(&problem.equations, &self.later))
        });
    }

    pub fn mistake(&self) -> Option<(usize, &Mistake)> {
        if let Some(Judgement::Wrong(stage, mistake)) = &self.judgement { Some((*stage, mistake)) } else { None }
    }

    /// The first wrong stage, or else the last.
    pub fn focus(&self) -> usize {
        self.mistake().map_or(self.later.len(), |(stage, _)| stage)
    }
}

/// The last matrix, of the problem's width, at or before this stage.
pub fn matrix_at(model: &Elimination, stage: usize) -> Rows {
    let width = model.problem.equations.unknowns.len() + 1;
    let found = model.checking.later[..stage].iter().rev().find_map(|later| match &later.stage {
        Stage::Matrix(rows) if matrix::width(rows) == width => Some(rows.clone()),
        _ => None,
    });
    found.unwrap_or_else(|| model.problem.system().augmented())
}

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
    };
    format!(
        "It looks like {}, and then {place} should be {}, not {}.{cause}",
        route(slip).plain(),
        value(&slip.meant[slip.column]),
        value(&written[slip.column])
    )
}

pub fn sheet(model: &Elimination) -> Sheet {
    let (equations, checking, mut sheet) = (&model.problem.equations, &model.checking, Sheet::default());
    let (first, mistake) = (Stage::Matrix(equations.system.augmented()), checking.mistake());
    let piece = |(index, stage): (usize, &Stage)| {
        let own = mistake.filter(|(wrong, _)| *wrong == index).map(|(_, mistake)| mistake);
        let wrong = if let Some(Mistake::Row(row, slip)) = own {
            Some((*row, slip.as_ref().map(|slip| slip.column)))
        } else {
            None
        };
        let table = match stage {
            Stage::Matrix(rows) if matrix::width(rows) == equations.unknowns.len() + 1 => {
                tables::matrix(&tables::in_order(rows), equations, &Focus { wrong, ..Focus::default() })
            }
            Stage::Matrix(rows) => Table::of(rows),
            Stage::Answer(point) => {
                let values = equations
                    .unknowns
                    .iter()
                    .zip(point)
                    .map(|(name, value)| typeset::equated(Formula::name(name), value));
                Table { has_brackets: false, ..Table::column(values) }
            }
            Stage::NoSolution => Table { has_brackets: false, ..Table::column([Formula::text("no solution")]) },
        };
        let state = match mistake {
            _ if index == 0 => "the problem",
            Some((wrong, _)) if wrong == index => "✗ wrong",
            Some((wrong, _)) if wrong < index => "not checked",
            _ => "✓ follows",
        };
        table.named(Formula::text(format!("{}. {state}", index + 1)))
    };
    sheet.line(
        [&first].into_iter().chain(checking.later.iter().map(|later| &later.stage)).enumerate().map(piece).collect(),
    );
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
    let system = model.problem.system();
    let excess = &model.checking.residuals(&model.problem, point)[row];
    let sum = solution::substituted(&system.a[row], &|column| typeset::brief(&point[column]))
        .equals(typeset::brief(&(&system.b[row] + excess)));
    let rest = if excess.is_zero() {
        vec![Formula::text(" ✓")]
    } else {
        vec![Formula::Relation("≠"), typeset::brief(&system.b[row]), Formula::text(" ✗")]
    };
    Formula::Row([vec![sum], rest].concat())
}

impl Checking {
    fn residuals(&self, problem: &Problem, point: &[Exact]) -> Vec<Exact> {
        crate::math::system::System {
            arithmetic: working::arithmetic(&problem.equations, &self.later),
            ..problem.system().clone()
        }
        .residuals(point)
    }
}

pub fn panel(model: &Elimination) -> Panel {
    Panel::sheet("Your working", sheet(model))
}

fn about_mistake(model: &Elimination, stage: usize, mistake: &Mistake) -> (String, String) {
    let (number, equations) = (stage + 1, &model.problem.equations);
    match (mistake, &model.checking.later[stage - 1].stage) {
        (Mistake::Row(row, slip), Stage::Matrix(rows)) => {
            let unknown = "No mix of the rows before gives it, and no single slip explains it.".to_owned();
            (
                format!("Matrix {number} goes wrong in row {}.", row + 1),
                slip.as_ref().map_or(unknown, |slip| slip_words(slip, &rows[*row], !equations.is_plain)),
            )
        }
        (Mistake::Lost(row), _) => (
            format!("Matrix {number} has lost an equation."),
            format!(
                "Each of its rows is true, but row {} of the matrix before can no longer be made from them. A row may not be multiplied by 0, or replaced by a mix of the others alone.",
                row + 1
            ),
        ),
        (Mistake::Fails(row), Stage::Answer(point)) => (
            "The answer is wrong.".to_owned(),
            format!("It fails equation {}: {}", row + 1, substitution(model, *row, point).plain()),
        ),
        (Mistake::Solvable, _) => (
            "The answer is wrong.".to_owned(),
            "The system does have a solution: no row operations lead to 0 = 1.".to_owned(),
        ),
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
    let (done, checking) = (&model.done, &model.checking);
    let last = matrix_at(model, checking.later.len());
    let answer = solution::answer(&done.equations, &done.worked.solved).filter(|_| !done.equations.is_plain);
    let detail = match (checking.later.last().map(|later| &later.stage), form::contradiction(&last)) {
        (Some(Stage::Answer(_)), _) => "Your answer satisfies every equation of the problem.".to_owned(),
        (Some(Stage::NoSolution), _) => "The equations do contradict each other.".to_owned(),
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
    let headline = match (done.worked.solved.solutions(), &answer) {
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
        Some(Judgement::Unfinished(form)) => {
            (verdict.headline, verdict.detail) = ("Right so far, but unfinished.".to_owned(), reasons::lack(*form));
            verdict.next_move = form
                .is_echelon()
                .then(|| ("Aim only for echelon form".to_owned(), Keys::default().with("goal", "echelon")));
        }
    }
    verdict.why = vec![
        "A matrix follows from the one before when the two are row-equivalent: each row of either is a mix of the rows of the other. So any route passes, however many operations it does at once.".to_owned(),
        "Working is finished in echelon form, or in reduced form if that is the goal; at a row that says 0 = c; or at an answer that satisfies the problem.".to_owned(),
        "The slip is a guess: the simplest mix of earlier rows that differs from yours in just one entry.".to_owned(),
    ];
    verdict
}

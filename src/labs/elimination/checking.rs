//! The student's own working, and the judgement on it.

use super::hand;
use super::model::Elimination;
use crate::jobs::{self, elimination as job};
use crate::labs::linear::problem::Problem;
use crate::math::elimination::check::{self, Judgement, Mistake, Stage};
use crate::math::elimination::form::Goal;
use crate::math::elimination::slip::Slip;
use crate::math::exact::{self, Exact};
use crate::math::matrix::{self, Rows};
use crate::notation::entry::Entry;
use crate::notation::equations::Equations;
use crate::notation::fault::Fault;
use crate::notation::working::{self, Later};

pub struct Checking {
    /// As it was typed, the problem first. `None` until there is any.
    pub text: Option<String>,
    pub later: Vec<Later>,
    /// `None` for a problem too large to check.
    pub judgement: Option<Judgement>,
    /// A stage and row that pass only because the system has no solution, and the slip that they seem to hold.
    pub caution: Option<(usize, usize, Slip)>,
}

impl Checking {
    pub fn unstarted(problem: &Problem, goal: Goal) -> Self {
        let mut checking = Self { text: None, later: Vec::new(), judgement: None, caution: None };
        checking.judge(problem, goal);
        checking
    }

    /// It is still to be judged.
    pub fn read(text: &str, problem: &Problem) -> Result<Self, Fault> {
        let later = working::later(&working::blocks(text)?, &problem.equations, &problem.at)?;
        Ok(Self { text: Some(text.to_owned()), later, judgement: None, caution: None })
    }

    /// After the parameter has moved.
    pub fn reread(&mut self, problem: &Problem) {
        if let Some(Ok(checking)) = self.text.as_ref().map(|text| Self::read(text, problem)) {
            *self = checking;
        }
    }

    pub fn judge(&mut self, problem: &Problem, goal: Goal) {
        let is_small = !self.later.is_empty()
            || (hand::fits(&problem.equations) && job::effort(problem.system()) < 100.0 * jobs::QUICK_EFFORT);
        self.judgement = is_small.then(|| judged(&problem.equations, &self.later, goal));
        let first_wrong = self.mistake().map_or(usize::MAX, |(stage, _)| stage);
        if let Some(Judgement::Wrong(stage, mistake)) = self.judged_in_general(problem)
            && stage < first_wrong
        {
            let row = if let Mistake::Row(row, _) = mistake { Some(row) } else { None };
            self.judgement = Some(Judgement::Wrong(stage, Mistake::Parameter(row)));
        }
        self.caution =
            self.judgement.as_ref().filter(|_| self.mistake().is_none()).and_then(|_| self.hidden_slip(problem));
    }

    fn hidden_slip(&self, problem: &Problem) -> Option<(usize, usize, Slip)> {
        let system =
            Some(problem.system()).filter(|system| system.equations() <= 5 && system.solve().outcome.is_err())?;
        let (mut before, count) = (&system.augmented(), system.unknowns());
        self.later.iter().enumerate().take(10).find_map(|(index, later)| {
            let Stage::Matrix(after) = &later.stage else { return None };
            let before = std::mem::replace(&mut before, after);
            (0..after.len())
                .filter(|&row| !before.contains(&after[row]) && !exact::is_zero_vector(&after[row][..count]))
                .find_map(|row| {
                    let is_right: Vec<bool> = (0..after.len()).map(|other| other < row).collect();
                    let slip = Slip::find(before, after, &is_right, row, system.arithmetic)?;
                    (slip.column == count && slip.meant != after[row] && slip.terms[0].weight.is_one()).then_some((
                        index + 1,
                        row,
                        slip,
                    ))
                })
        })
    }

    /// What still holds the parameter must be right at any value, so it is also judged at one that is no coincidence.
    fn judged_in_general(&self, problem: &Problem) -> Option<Judgement> {
        let last = self
            .later
            .iter()
            .rposition(|later| later.equations.as_ref().is_some_and(|read| read.parameter.is_some()))?;
        let (mut equations, value) =
            ((*problem.equations).clone(), Entry::number(Exact::from(1_009) / Exact::from(317)));
        equations.set_parameter(&value);
        let later = working::later(&working::blocks(self.text.as_ref()?).ok()?[..last + 2], &equations, &value).ok()?;
        Some(judged(&equations, &later, Goal::Echelon))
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

fn judged(problem: &Equations, later: &[Later], goal: Goal) -> Judgement {
    let stages: Vec<Stage> = later.iter().map(|later| later.stage.clone()).collect();
    check::judge(&problem.system, &stages, goal, working::arithmetic(problem, later))
}

/// The problem as the first block of a working: as it was typed, unless that would read as several.
pub fn first_block(problem: &Problem) -> String {
    let typed = working::as_block(&problem.text);
    match working::blocks(&typed) {
        Ok(blocks) if blocks.len() == 1 && blocks[0].text == typed.trim() => typed,
        _ => problem.equations.compact().unwrap_or(typed),
    }
}

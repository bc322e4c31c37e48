//! What Descent and Taylor may ask: long runs, one pass of a map, the best rates, or the search of a landscape.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Progress;
use crate::math::descent::atlas::{self, Cell, Map, SIDE};
use crate::math::descent::{Course, Run};
use crate::math::expression::Expander;
use crate::math::field::{Field, Point};
use crate::math::landscape::Landscape;
use crate::math::optimiser::Settings;

/// The first pass takes one cell in every square of this side; the others take bands of rows.
pub const COARSE: usize = 4;
pub const PASSES: usize = 5;
/// In nanoseconds, at the worst.
const BRIEF: f64 = 4e8;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Runs { course: Course, entrants: Vec<Settings> },
    Map { map: Rc<Map>, pass: usize, minima: Vec<Point> },
    Tune { course: Course, entrants: Vec<Settings>, goal: f64, decades: [f64; 2] },
    Landscape { field: Rc<Field>, expander: Rc<Expander>, centre: Point, half: f64 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Runs(Vec<Run>),
    /// In the order of [`cells_of`], with all the minima met so far.
    Map(Vec<Cell>, Vec<Point>),
    Tune(Vec<Settings>),
    Landscape(Landscape),
}

pub fn cells_of(pass: usize) -> Vec<usize> {
    let band = SIDE * SIDE / (PASSES - 1);
    match pass {
        0 => (0..SIDE * SIDE)
            .filter(|cell| [cell % SIDE, cell / SIDE].map(|index| index % COARSE) == [COARSE / 2; 2])
            .collect(),
        _ => ((pass - 1) * band..pass * band).collect(),
    }
}

impl Request {
    /// Whether it ends sooner than a new worker could start.
    pub fn is_brief(&self) -> bool {
        match self {
            Self::Runs { course, entrants } => course.cost() * entrants.len() as f64 <= BRIEF,
            Self::Map { map, pass, .. } => map.course.cost() * cells_of(*pass).len() as f64 <= BRIEF,
            Self::Tune { .. } => false,
            Self::Landscape { .. } => true,
        }
    }

    pub fn work(&self, report: &dyn Fn(Progress)) -> Answer {
        match self {
            Self::Runs { course, entrants } => {
                let run = |(done, settings): (usize, &Settings)| {
                    report(Progress::new("Running the race", done as f64 / entrants.len() as f64));
                    course.run(*settings)
                };
                Answer::Runs(entrants.iter().enumerate().map(run).collect())
            }
            Self::Map { map, pass, minima } => {
                let (mut minima, cells) = (minima.clone(), cells_of(*pass));
                let fill = |(done, &cell): (usize, &usize)| {
                    if done % 25 == 0 {
                        report(Progress::new(
                            "Filling in the map",
                            (*pass as f64 + done as f64 / cells.len() as f64) / PASSES as f64,
                        ));
                    }
                    map.cell(cell, &mut minima)
                };
                Answer::Map(cells.iter().enumerate().map(fill).collect(), minima)
            }
            Self::Tune { course, entrants, goal, decades } => {
                let tune = |(done, settings): (usize, &Settings)| {
                    let report = |share| report(Progress::new("Tuning", (done as f64 + share) / entrants.len() as f64));
                    atlas::tuned(course, *settings, *goal, *decades, &report)
                };
                Answer::Tune(entrants.iter().enumerate().map(tune).collect())
            }
            Self::Landscape { field, expander, centre, half } => {
                Answer::Landscape(Landscape::of(field, expander, *centre, *half))
            }
        }
    }
}

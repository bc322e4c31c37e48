//! Two columns of the user's table, as points to fit.

use serde::{Deserialize, Serialize};

use super::AssetId;
use crate::math::field::Point;
use crate::notation::prose;
use crate::table::{Role, Table};

pub const MOST_ROWS: usize = 100_000;
pub const MOST_FOR_LOGISTIC: usize = 10_000;
const MOST_OFFERED: usize = 200;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub file: AssetId,
    /// The places of x and y, where they are chosen.
    pub columns: [Option<usize>; 2],
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// The columns that could be x, and those that could be y: places and names.
    pub offered: [Vec<(usize, String)>; 2],
    pub columns: [usize; 2],
    /// The names of 0 and 1, if y has only two values.
    pub classes: Option<[String; 2]>,
    pub points: Vec<Point>,
    pub notes: Vec<String>,
}

/// The two classes' names, and each row's as 0, 1 or NaN.
fn two_classes(table: &Table, place: usize) -> Option<([String; 2], Vec<f64>)> {
    let classes = table.columns[place].classes(0..table.rows)?;
    let known: Vec<u8> = (0..classes.names.len() as u8).filter(|class| Some(*class) != classes.unknown()).collect();
    let mut pair: [u8; 2] = known.try_into().ok()?;
    // “No” before “yes”, whichever the file meets first.
    if table.columns[place].numbers().is_none() {
        pair.sort_by_key(|class| classes.names[usize::from(*class)].to_lowercase());
    }
    let value = |class: &u8| pair.iter().position(|own| own == class).map_or(f64::NAN, |index| index as f64);
    Some((pair.map(|class| classes.names[usize::from(class)].clone()), classes.rows.iter().map(value).collect()))
}

impl Request {
    /// Unless chosen, x is the first measurement, and y the last column that is a measurement or has two classes.
    pub fn work(&self, table: &Table, roles: &[Role]) -> Result<Answer, String> {
        if table.rows > MOST_ROWS {
            return Err(format!("The table is too long to fit here: the limit is {}.", prose::count(MOST_ROWS, "row")));
        }
        let is_number = |place: usize| roles.get(place).is_some_and(|role| role.can_be_used());
        let is_pair = |place: usize| place < roles.len() && two_classes(table, place).is_some();
        let lacking = "A fit needs a column of numbers for x, and another of numbers or of two classes for y.";
        let measures = || (0..roles.len()).filter(|&place| roles[place] == Role::Measure);
        let usual_x = || {
            measures()
                .chain((0..roles.len()).filter(|&place| is_number(place)))
                .find(|&place| Some(place) != self.columns[1])
        };
        let x = self.columns[0].or_else(usual_x).ok_or(lacking)?;
        let others = || (0..roles.len()).rev().filter(|&place| place != x);
        let usual_y = || {
            others()
                .find(
                    |&place| {
                        if is_pair(place) { table.rows <= MOST_FOR_LOGISTIC } else { roles[place] == Role::Measure }
                    },
                )
                .or_else(|| others().find(|&place| is_number(place)))
        };
        let y = self.columns[1].or_else(usual_y).ok_or(lacking)?;
        // With one measurement beside a counter or a year, it is the measurement that is to be predicted.
        let is_backwards = self.columns == [None; 2] && roles[y] != Role::Measure && !is_pair(y);
        let [x, y] = if is_backwards { [y, x] } else { [x, y] };
        if let Some(unfit) = [(x, is_number(x)), (y, is_number(y) || is_pair(y))].iter().find(|(_, fits)| !fits) {
            return Err(format!("Column {} cannot be used. {lacking}", unfit.0 + 1));
        }
        let (classes, coded) = two_classes(table, y).unzip();
        let [across, up] = [x, y].map(|place| table.columns[place].numbers().unwrap_or_default());
        let pairs = across.iter().zip(coded.as_deref().unwrap_or(up)).map(|(&x, &y)| Point::new(x, y));
        let points: Vec<Point> = pairs.filter(|point| !point.sum().is_nan()).collect();
        if points.len() < 2 {
            return Err(format!(
                "Fewer than two rows have both {} and {}.",
                prose::quote(&table.columns[x].name),
                prose::quote(&table.columns[y].name)
            ));
        }
        let dropped = (points.len() < table.rows)
            .then(|| format!("Dropped for a missing value: {}.", prose::count(table.rows - points.len(), "row")));
        let offer = |suits: &dyn Fn(usize) -> bool| {
            let places =
                (0..roles.len()).filter(|&place| (place < MOST_OFFERED || place == x || place == y) && suits(place));
            places.map(|place| (place, table.columns[place].name.clone())).collect()
        };
        Ok(Answer {
            offered: [offer(&is_number), offer(&|place| is_number(place) || is_pair(place))],
            columns: [x, y],
            classes,
            points,
            notes: dropped.into_iter().chain(table.notes.iter().cloned()).collect(),
        })
    }
}

//! How far a matrix is along the way to reduced row echelon form.

use crate::math::exact::{self, Exact};

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Goal {
    #[default]
    Echelon,
    Reduced,
}

/// The first thing, in the order of the work, that is not yet as the reduced form wants it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Form {
    /// This row is all zeros, and the next is not.
    ZerosAbove(usize),
    /// This row's first non-zero entry is not to the right of that of the row above.
    NotStaggered(usize),
    /// Echelon, but this row's pivot is not 1.
    PivotNotOne(usize),
    /// Echelon, but something stands above the pivot in this column.
    AbovePivot(usize),
    Reduced,
}

impl Form {
    pub fn of(rows: &[Vec<Exact>]) -> Self {
        let leads: Vec<Option<usize>> = rows.iter().map(|row| exact::leading(row)).collect();
        let disorder = leads.windows(2).enumerate().find_map(|(row, pair)| match *pair {
            [None, Some(_)] => Some(Self::ZerosAbove(row)),
            [Some(above), Some(below)] if below <= above => Some(Self::NotStaggered(row + 1)),
            _ => None,
        });
        let unreduced = || {
            leads.iter().flatten().enumerate().find_map(|(row, &column)| match rows[row][column].is_one() {
                false => Some(Self::PivotNotOne(row)),
                true => rows[..row].iter().any(|above| !above[column].is_zero()).then_some(Self::AbovePivot(column)),
            })
        };
        disorder.or_else(unreduced).unwrap_or(Self::Reduced)
    }

    pub fn is_echelon(self) -> bool {
        !matches!(self, Self::ZerosAbove(_) | Self::NotStaggered(_))
    }

    pub fn meets(self, goal: Goal) -> bool {
        if goal == Goal::Echelon { self.is_echelon() } else { self == Self::Reduced }
    }
}

/// The first row of `[A | b]` that says `0 = c`, with c not zero.
pub fn contradiction(rows: &[Vec<Exact>]) -> Option<usize> {
    rows.iter().position(|row| exact::leading(row) == Some(row.len() - 1))
}

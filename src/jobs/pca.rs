//! The job that turns a table into principal components and scores.

use serde::{Deserialize, Serialize};

use super::Source;
use crate::math::pca::Components;
use crate::math::pca_large;
use crate::notation::prose;
use crate::table::{self, Cells, Classes, Role, Table};

/// Rows and columns may not both pass this: the cost grows with the cube of the smaller.
pub const MOST_COMPONENTS: usize = 2_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub source: Source,
    pub standardise: bool,
    /// Places in the file, from 0; `None` takes every measurement.
    pub columns: Option<Vec<usize>>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnUse {
    pub name: String,
    pub role: Role,
    pub is_used: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    /// Every column of the file.
    pub columns: Vec<ColumnUse>,
    /// How many rows were dropped, and the column with the most gaps.
    pub incomplete: Option<(usize, String)>,
    pub notes: Vec<String>,
    pub components: Components,
    /// Each row used, on the first three components; zero where there are fewer.
    pub scores: Vec<[f64; 3]>,
    /// The name of the column to colour by, and the class of each row used.
    pub classes: Option<(String, Classes)>,
}

impl Analysis {
    pub fn used_names(&self) -> Vec<&str> {
        self.columns.iter().filter(|column| column.is_used).map(|column| column.name.as_str()).collect()
    }
}

pub fn analyse(table: &Table, request: &Request) -> Result<Analysis, String> {
    let roles: Vec<Role> = table.columns.iter().map(table::role).collect();
    let mut columns = choose_columns(table, &roles, request.columns.as_deref())?;
    let used = || table.columns.iter().zip(&columns).filter(|(_, choice)| choice.is_used);
    let numbers =
        used().filter_map(|(column, _)| if let Cells::Numbers(values) = &column.cells { Some(values) } else { None });
    let numbers: Vec<&Vec<f64>> = numbers.collect();
    let mut is_complete = vec![true; table.rows];
    for values in &numbers {
        is_complete.iter_mut().zip(*values).for_each(|(complete, value)| *complete &= !value.is_nan());
    }
    let rows = is_complete.iter().filter(|complete| **complete).count();
    if rows < 2 {
        return Err(format!(
            "PCA needs two complete rows or more, and the table has {}.",
            prose::count(rows, "such row")
        ));
    }

    let gaps = |values: &[f64]| values.iter().filter(|value| value.is_nan()).count();
    let gappiest = (rows < table.rows).then(|| used().zip(&numbers).max_by_key(|(_, values)| gaps(values))).flatten();
    let incomplete = gappiest.map(|((column, _), _)| (table.rows - rows, column.name.clone()));

    // A column may vary only in the rows that were dropped.
    let mut kept = Vec::new();
    for (choice, values) in columns.iter_mut().filter(|choice| choice.is_used).zip(numbers) {
        let values = only(values, &is_complete);
        if values.iter().all(|value| *value == values[0]) {
            (choice.role, choice.is_used) = (Role::Constant, false);
        } else {
            kept.push(values);
        }
    }
    check_shape(rows, kept.len(), &columns)?;

    let components = pca_large::components(&kept, request.standardise).ok_or("The numbers are too large to square.")?;
    let mut scores = vec![[0.0; 3]; rows];
    for component in 0..components.loadings.len().min(3) {
        scores.iter_mut().zip(components.scores(&kept, component)).for_each(|(row, score)| row[component] = score);
    }
    let classes = table::class_column(table, &roles);
    let classes = classes.map(|(name, classes)| (name, Classes { rows: only(&classes.rows, &is_complete), ..classes }));
    Ok(Analysis { columns, incomplete, notes: table.notes.clone(), components, scores, classes })
}

fn only<Value: Copy>(values: &[Value], is_kept: &[bool]) -> Vec<Value> {
    values.iter().zip(is_kept).filter(|(_, kept)| **kept).map(|(value, _)| *value).collect()
}

fn choose_columns(table: &Table, roles: &[Role], chosen: Option<&[usize]>) -> Result<Vec<ColumnUse>, String> {
    let named = table.columns.iter().zip(roles);
    let usual = named.map(|(column, &role)| ColumnUse {
        name: column.name.clone(),
        role,
        is_used: chosen.is_none() && role == Role::Measure,
    });
    let mut columns: Vec<ColumnUse> = usual.collect();
    for &place in chosen.unwrap_or_default() {
        let missing =
            || format!("There is no column {}: the table has {}.", place + 1, prose::count(roles.len(), "column"));
        let column = columns.get_mut(place).ok_or_else(missing)?;
        column.is_used = column.role.can_be_used();
    }
    Ok(columns)
}

fn check_shape(rows: usize, used: usize, columns: &[ColumnUse]) -> Result<(), String> {
    if used < 2 {
        let unused = columns.iter().filter(|column| !column.is_used);
        let reasons =
            prose::list(unused.map(|column| format!("{} is {}", prose::quote(&column.name), column.role.reason())));
        let found = if used == 0 { "none" } else { "only one" };
        let colon = if reasons.is_empty() { "" } else { ". Of the rest, " };
        return Err(format!("PCA needs two columns of numbers or more, and found {found}{colon}{reasons}."));
    }
    if rows.min(used) > MOST_COMPONENTS {
        return Err(format!(
            "The table is too large: rows and columns cannot both pass the limit of {MOST_COMPONENTS}."
        ));
    }
    Ok(())
}

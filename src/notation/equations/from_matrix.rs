//! A system from `[A | b]`, from A and b, or from `Ax = b` written out.

use super::read::{Options, Read, check_size};
use super::{Equations, usual_names};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::Exact;
use crate::math::expression::{Expression, is_imaginary_unit};
use crate::math::matrix::Rows;
use crate::math::system::System;
use crate::notation::doubt::{Change, Doubt, Offer};
use crate::notation::entry::Entry;
use crate::notation::fault::Fault;
use crate::notation::matrix::{self, Cell, Grid};
use crate::notation::tokens::Token;
use crate::notation::words;

pub fn read(text: &str, tokens: &[Token], options: Options) -> Result<Read, Fault> {
    let (grids, mut doubts) = matrix::read(text, tokens)?;
    let mut grid = joined(grids)?;
    put_b_last(&mut grid);
    let after_bar = grid.after_bar.or_else(|| latex_bar(text));
    let is_plain = after_bar.map_or(options.is_plain, |after| after != 1) || grid.width() == 1;
    let count = grid.width() - usize::from(!is_plain);
    check_size(grid.rows.len(), count)?;
    doubts.splice(..0, about_b(after_bar.is_some() || grid.width() == 1, is_plain));
    let unknowns = named(&mut grid, count, options.parameter).unwrap_or_else(|| usual_names(count, options.parameter));
    let mut rows = Vec::with_capacity(grid.rows.len());
    for (index, cells) in grid.rows.iter().enumerate() {
        let entries: Result<Vec<Entry>, Fault> = cells.iter().map(|cell| entry(cell, options.parameter)).collect();
        let mut entries = entries.map_err(|fault| fault.within(&format!("In row {}", index + 1)))?;
        entries.resize(count + 1, Entry::default());
        rows.push(entries);
    }
    Ok(Read { equations: Equations { is_plain, ..Equations::from_entries(unknowns, rows, options.parameter) }, doubts })
}

/// Of a matrix with no bar and no header.
pub fn read_numbers(mut rows: Rows, options: Options) -> Result<Read, Fault> {
    let (is_plain, count) = (options.is_plain, rows[0].len() - usize::from(!options.is_plain));
    check_size(rows.len(), count)?;
    rows.iter_mut().for_each(|row| row.resize(count + 1, Exact::ZERO));
    let equations =
        Equations::new(usual_names(count, options.parameter), System::from_augmented(rows, Arithmetic::Exact));
    Ok(Read { equations: Equations { is_plain, ..equations }, doubts: Vec::from_iter(about_b(false, is_plain)) })
}

fn about_b(is_clear: bool, is_plain: bool) -> Option<Doubt> {
    match (is_clear, is_plain) {
        (true, false) => None,
        (true, true) => {
            Some(Doubt::note("No single column is marked off as b, so the matrix is all of A, and b is zero."))
        }
        (false, true) => Some(Doubt::new(
            "The matrix is all of A, and b is zero.",
            "Take its last column as b",
            Change::Plain(false),
        )),
        (false, false) => Some(Doubt::new("The last column is b.", "Take it all as A", Change::Plain(true))),
    }
}

/// How many columns follow the bar in `\begin{array}{cc|c}`.
fn latex_bar(text: &str) -> Option<usize> {
    let columns = text.split_once("{array}")?.1.split_once('}')?.0;
    Some(columns.rsplit_once('|')?.1.chars().filter(char::is_ascii_alphabetic).count()).filter(|after| *after > 0)
}

fn joined(grids: Vec<Grid>) -> Result<Grid, Fault> {
    let name = |cell: &Cell| if let Expression::Variable(name) = &cell.expression { Some(name.clone()) } else { None };
    let names: Vec<String> =
        grids.iter().filter(|grid| grid.width() == 1).flat_map(|grid| grid.names.clone()).collect();
    let is_mix_of_columns = !names.is_empty() && names.len() + 1 == grids.len() && grids[names.len()].names.is_empty();
    let mut grids = grids.into_iter();
    let first = grids.next().unwrap_or_default();
    if is_mix_of_columns {
        return Ok(Grid { names, ..grids.try_fold(first, |all, next| all.beside(next.upright()?))? });
    }
    match (grids.next(), grids.next(), grids.next()) {
        (None, ..) => Ok(first),
        (Some(second), None, _)
            if first.rows.len() == 1 && first.width() == second.rows.len() && second.width() > 1 =>
        {
            second.beside(first.upright()?)
        }
        (Some(second), None, _) if first.width() == 1 && second.rows.len() > 1 && second.width() > 1 => {
            second.beside(first)
        }
        (Some(second), None, _) => first.beside(second.upright()?),
        (Some(middle), Some(last), None) if middle.rows.iter().flatten().all(|cell| name(cell).is_some()) => {
            let names: Vec<String> = middle.rows.iter().flatten().filter_map(name).collect();
            if names.len() != first.width() {
                return Err(format!("A has {} columns, but there are {} unknowns.", first.width(), names.len()).into());
            }
            Ok(Grid { names, ..first.beside(last.upright()?)? })
        }
        _ => Err("There are more than two matrices. Give [A | b], or A and then b.".into()),
    }
}

/// A header may name the right-hand side, wherever it stands.
fn put_b_last(grid: &mut Grid) {
    let is_usual = |name: &String| name == "b" || ["x", "y", "z", "w"].contains(&words::stem_and_index(name).0);
    let is_b = |name: &String| {
        (name == "b" && grid.names.iter().all(is_usual))
            || ["rhs", "total"].contains(&name.to_ascii_lowercase().as_str())
    };
    if let Some(column) = grid.names.iter().position(is_b).filter(|_| grid.names.len() == grid.width()) {
        grid.names[column..].rotate_left(1);
        grid.rows.iter_mut().for_each(|row| row[column..].rotate_left(1));
        grid.after_bar = Some(1);
    }
}

/// The names in the header, if equations in them would read back; the columns are put in their order.
fn named(grid: &mut Grid, count: usize, parameter: Option<&str>) -> Option<Vec<String>> {
    let given = grid.names.get(..count).filter(|_| grid.names.len() <= grid.width())?;
    let is_letter = |name: &String| words::stem_and_index(name).0.chars().count() == 1;
    let are_alike = given.iter().all(is_letter) || !given.iter().any(is_letter);
    let is_free =
        |name: &String| !words::is_reserved(name) && Some(name.as_str()) != parameter && !words::is_connective(name);
    let mut names = Some(given.to_vec()).filter(|names| are_alike && names.iter().all(is_free))?;
    words::sort_names(&mut names).ok()?;
    let order: Vec<usize> = names
        .iter()
        .filter_map(|name| given.iter().position(|known| known == name))
        .chain(count..grid.width())
        .collect();
    for row in &mut grid.rows {
        *row = order.iter().map(|&column| row[column].clone()).collect();
    }
    Some(names)
}

fn entry(cell: &Cell, parameter: Option<&str>) -> Result<Entry, Fault> {
    Entry::of(&cell.expression, parameter).map_err(|message| {
        let (fault, mut letters) = (Fault::at(cell.span.clone(), message), Vec::new());
        cell.expression.collect_variables(&mut letters);
        match letters.iter().find(|letter| Some(letter.as_str()) != parameter) {
            Some(letter) if is_imaginary_unit(letter) => {
                Fault { message: fault.message + " Only real entries can be used.", ..fault }
            }
            Some(letter) if words::may_be_parameter(letter) => fault.mended_by(Offer {
                words: format!("Make {letter} the parameter"),
                change: Change::Parameter(letter.clone()),
            }),
            _ => fault,
        }
    })
}

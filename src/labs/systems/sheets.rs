//! What stands in for a picture that needs more than three dimensions.

use super::arrangement::Contradiction;
use super::model::Systems;
use crate::labs::linear::{flats, solution};
use crate::math::exact::{self, Exact};
use crate::notation::formula::Formula;
use crate::notation::{prose, typeset};
use crate::scene::paint::Ink;
use crate::scene::panel::Panel;
use crate::scene::sheet::{Block, Cell, Piece, Sheet, Table};

/// A larger general solution is not also written with vectors.
const LONGEST_VECTOR: usize = 8;
const MOST_DIRECTIONS: usize = 4;

pub fn rows(model: &Systems) -> Panel {
    let mut sheet = Sheet::default();
    sheet.words(flats::why_not_drawn(model.system().unknowns()));
    answer(model, &mut sheet);
    Panel::sheet("Solution", sheet)
}

/// The solution set in full; or the contradiction, and the best fit if that is wanted.
pub fn answer(model: &Systems, sheet: &mut Sheet) {
    let (equations, solved) = (&model.equations, model.solved());
    if let Some(certificate) = &model.analysis.certificate {
        let Contradiction { terms, total } = Contradiction::of(certificate);
        sheet.heading(format!(
            "Add these multiples of the equations, and you get 0 = {}",
            typeset::brief(&total).plain()
        ));
        let term = |(row, weight): &(usize, Exact)| {
            Formula::Row(vec![typeset::brief(weight), Formula::text(format!(" × equation {}", row + 1))])
        };
        sheet.0.push(Block::List(terms.iter().map(term).collect()));
    }
    match solved.point() {
        Some(point) if !solved.null_space.is_empty() => {
            sheet.heading(format!("The general solution, for any {}", solution::free_names(equations, solved)));
            sheet.0.push(Block::List(solution::general(equations, solved).collect()));
            if point.len() <= LONGEST_VECTOR && solved.null_space.len() <= MOST_DIRECTIONS {
                sheet.line(with_vectors(model, point));
            }
        }
        None if !model.shows_fit => return,
        point => {
            sheet.heading(if point.is_some() { "The solution" } else { "The best fit" });
            let values = equations.unknowns.iter().zip(model.best_point());
            sheet
                .0
                .push(Block::List(values.map(|(name, value)| typeset::equated(Formula::name(name), value)).collect()));
        }
    }
    if !model.best_point().iter().all(exact::is_short) {
        sheet.words("Long fractions are rounded here. Export gives them in full.");
    }
}

fn with_vectors(model: &Systems, point: &[Exact]) -> Vec<Piece> {
    let (names, solved) = (&model.equations.unknowns, model.solved());
    let column = |values: &[Exact]| Piece::Table(Table::column(values.iter().map(typeset::brief)));
    let mut pieces = vec![
        Piece::Table(Table::column(names.iter().map(|name| Formula::name(name)))),
        Piece::sign("="),
        column(point),
    ];
    for (free, direction) in solved.free_unknowns().into_iter().zip(&solved.null_space) {
        pieces.extend([Piece::sign("+"), Piece::Formula(Formula::name(&names[free])), column(direction)]);
    }
    pieces
}

pub fn columns(model: &Systems) -> Panel {
    let (system, solved, mut sheet) = (model.system(), model.solved(), Sheet::default());
    sheet.words(format!(
        "The columns and b span {} dimensions between them, and a picture can hold only three.",
        solved.augmented_rank()
    ));
    let cell = |row: usize, column: usize| {
        let ink = if column < system.unknowns() { Ink::Column(column) } else { Ink::Target };
        Cell { ink: Some(ink), ..Cell::new(typeset::brief(system.entry(row, column))) }
    };
    let table = Table::around([system.equations(), system.unknowns() + 1], [&[], &[]], Some(system.unknowns()), &cell);
    sheet.line(vec![table.named(Formula::text("[A | b]"))]);
    sheet.words(match &solved.free_unknowns()[..] {
        [] => "Every column points in a new direction.".to_owned(),
        [only] => format!("Column {} is a mix of the columns before it.", only + 1),
        free => format!(
            "Columns {} are mixes of the columns before them.",
            prose::list(free.iter().map(|column| column + 1))
        ),
    });
    sheet.words(if solved.outcome.is_ok() { "b is a mix of the columns." } else { "No mix of the columns reaches b." });
    Panel::sheet("Columns", sheet)
}

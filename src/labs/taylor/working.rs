//! The derivatives as formulas and as numbers, and what is built from them.

use nalgebra::Matrix2;

use super::model::{Mode, Taylor};
use super::study::Derivative;
use super::{jacobian, surface};
use crate::math::curvature::Kind;
use crate::math::field::Point;
use crate::math::landscape::MOST_STATIONARY;
use crate::math::series::Series;
use crate::notation::formula::Formula;
use crate::notation::{number, prose, typeset};
use crate::scene::panel::Panel;
use crate::scene::sheet::{Block, Cell, Piece, Sheet, Table};
use crate::ui::verdict::Glossary;

pub const GLOSSARY: Glossary = &[
    ("gradient", "the list of first derivatives. As an arrow it points straight uphill."),
    ("Hessian", "the matrix of second derivatives."),
    ("Jacobian", "the matrix of a map’s first derivatives, with a row for each output."),
    ("singularity", "a point where a function stops being smooth, as at a division by zero."),
    ("positive semidefinite", "having no negative eigenvalue."),
];

const MOST_TERMS: usize = 12;

fn float(value: f64) -> Formula {
    typeset::float(value, 4)
}

/// A long sum is cut between its terms, so that it can wrap.
fn wrapping(left: Formula, right: Formula, value: Option<f64>) -> Vec<Piece> {
    let items = [left, Formula::Relation("=")]
        .into_iter()
        .chain(right.flattened())
        .chain(value.into_iter().flat_map(|value| [Formula::Relation("="), float(value)]));
    let items: Vec<Formula> = items.collect();
    let terms = items.chunk_by(|_, next| !matches!(next, Formula::Operator("+" | "−") | Formula::Relation(_)));
    terms.map(|term| Piece::Formula(Formula::Row(term.to_vec()))).collect()
}

fn derivative(model: &Taylor, Derivative { part, by, formula }: &Derivative) -> Vec<Piece> {
    let (series, variables) = (&model.expansions[*part].series, &model.study.source.variables);
    let value = match by[..] {
        [axis] => series.gradient()[axis],
        [first, second] => series.hessian()[(first, second)],
        _ => 6.0 * series.coefficients[3],
    };
    let function = if model.study.is_map() { ["F", "G"][*part] } else { "f" };
    let letters: String = by.iter().map(|&axis| Formula::name(&variables[axis]).plain()).collect();
    let name = match variables.len() {
        1 => Formula::Row(vec![Formula::name(function), Formula::Number("′".repeat(by.len()))]),
        _ => Formula::Name(format!("{function}_{letters}")),
    };
    match formula {
        Some(formula) if formula.as_number().is_some() => wrapping(name, typeset::fixed_expression(formula), None),
        Some(formula) => wrapping(name, typeset::fixed_expression(formula), Some(value)),
        None => wrapping(name, float(value), None),
    }
}

/// `x`, or `(x − 1)`, to a power.
fn factor(name: &str, centre: f64, power: usize) -> Option<Formula> {
    let shifted = || {
        Formula::Row(vec![
            Formula::name(name),
            Formula::Operator(if centre < 0.0 { "+" } else { "−" }),
            float(centre.abs()),
        ])
        .bracketed()
    };
    let base = if centre == 0.0 { Formula::name(name) } else { shifted() };
    (power > 0)
        .then(|| if power == 1 { base } else { Formula::Power(Box::new([base, Formula::Number(power.to_string())])) })
}

/// As a fraction where the coefficient is one with a small numerator, as 1/120 is.
fn coefficient(size: f64) -> Formula {
    let below = |above: f64| {
        Some(above / size).filter(|below| (1.5..1e7).contains(below) && (below / below.round() - 1.0).abs() < 1e-13)
    };
    let fraction =
        (1..=20).map(f64::from).find_map(|above| Some([above, below(above)?.round()])).filter(|_| size.fract() != 0.0);
    fraction
        .map_or(float(size), |parts| Formula::Fraction(Box::new(parts.map(|part| Formula::Number(part.to_string())))))
}

fn polynomial(series: &Series, order: usize, variables: &[String]) -> Formula {
    let terms = (0..=order).flat_map(|degree| {
        series.of_degree(degree).iter().enumerate().map(move |(of_y, own)| (*own, [degree - of_y, of_y]))
    });
    let (terms, mut row): (Vec<_>, _) = (terms.filter(|(own, _)| *own != 0.0).collect(), Vec::new());
    for (index, (own, powers)) in terms.iter().enumerate() {
        let sign = if row.is_empty() {
            (*own < 0.0).then_some(Formula::Minus)
        } else {
            Some(Formula::Operator(if *own < 0.0 { "−" } else { "+" }))
        };
        if index < MOST_TERMS - 1 || index + 1 == terms.len() {
            let size = (own.abs() != 1.0 || *powers == [0; 2]).then(|| coefficient(own.abs()));
            let factors =
                variables.iter().enumerate().filter_map(|(axis, name)| factor(name, series.centre[axis], powers[axis]));
            row.extend(sign.into_iter().chain(size).chain(factors));
        } else if index == MOST_TERMS - 1 {
            row.extend([Formula::Operator("+"), Formula::Number("…".to_owned())]);
        }
    }
    if row.is_empty() { float(0.0) } else { Formula::Row(row) }
}

fn square(matrix: Matrix2<f64>, name: &str) -> Piece {
    let rows = (0..2).map(|row| (0..2).map(|column| Cell::new(float(matrix[(row, column)]))).collect()).collect();
    Table { rows, has_brackets: true, ..Table::default() }.named(Formula::text(name))
}

fn stationary_points(model: &Taylor, sheet: &mut Sheet) {
    let Some(found) = model.surveyed.as_ref().map(|surveyed| &surveyed.landscape.stationary) else { return };
    sheet.heading("Stationary points");
    sheet.words(match found.len() {
        0 => "None was found in the square.".to_owned(),
        MOST_STATIONARY => format!("The search stopped at {MOST_STATIONARY}; they may fill a whole line or region."),
        count => format!("A search of the square found {}.", prose::count(count, "point")),
    });
    let row = |&(point, kind): &(Point, Kind)| {
        let words = [format!("{} {}", surface::marker(kind).glyph(), kind.name()), model.printed(point)];
        words.map(|text| Cell::new(Formula::text(text))).into()
    };
    sheet.line(vec![Piece::Listing(Table { rows: found.iter().map(row).collect(), ..Table::default() })]);
}

pub fn sheet(model: &Taylor) -> Sheet {
    let (mut sheet, series) = (Sheet::default(), model.series());
    let derivatives = model.derivatives.iter().map(|own| derivative(model, own));
    let (gradient, hessian) = (
        Table::column(series.gradient().iter().copied().map(float)).named(Formula::text("gradient")),
        square(series.hessian(), "Hessian"),
    );
    match model.mode() {
        Mode::Jacobian => {
            let wanted = derivatives.skip(if model.study.is_map() { 0 } else { 2 });
            let joined = wanted.map(|pieces| {
                Formula::Row(
                    pieces
                        .into_iter()
                        .filter_map(|piece| if let Piece::Formula(own) = piece { Some(own) } else { None })
                        .collect(),
                )
            });
            let determinant = Formula::text("determinant").equals(float(jacobian::determinant(model)));
            sheet.line(vec![
                square(jacobian::matrix(model), if model.study.is_map() { "Jacobian" } else { "Hessian" }),
                Piece::Formula(determinant),
            ]);
            sheet.0.push(Block::List(joined.collect()));
        }
        Mode::Convexity => {
            sheet.line(vec![hessian]);
            stationary_points(model, &mut sheet);
        }
        mode => {
            let name = Formula::Name(format!("P{}", model.shown_order()));
            sheet.line(wrapping(name, polynomial(series, model.shown_order(), &model.study.source.variables), None));
            sheet.heading(format!(
                "Derivatives, and their values at {}",
                number::tuple(model.study.source.coordinates(&model.at), 4)
            ));
            derivatives.for_each(|pieces| sheet.line(pieces));
            sheet.0.extend((mode == Mode::Surface).then(|| Block::Line(vec![gradient, hessian])));
        }
    }
    sheet
}

pub fn panel(model: &Taylor) -> Panel {
    Panel::sheet(
        if matches!(model.mode(), Mode::Graph | Mode::Surface) { "Polynomial" } else { "At the point" },
        sheet(model),
    )
}

//! The derivatives as formulas and as numbers, and what is built from them.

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
use crate::scene::sheet::{Cell, Piece, Sheet, Table};
use crate::scene::verdict::Glossary;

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
        .chain(value.into_iter().flat_map(|value| [Formula::Relation("→"), float(value)]));
    let items: Vec<Formula> = items.collect();
    let terms = items.chunk_by(|_, next| !matches!(next, Formula::Operator("+" | "−") | Formula::Relation(_)));
    terms.map(|term| Piece::Formula(Formula::Row(term.to_vec()))).collect()
}

fn value(model: &Taylor, Derivative { part, by, .. }: &Derivative) -> f64 {
    let series = &model.expansions[*part].series;
    match by[..] {
        [axis] => series.gradient()[axis],
        [first, second] => series.hessian()[(first, second)],
        _ => 6.0 * series.coefficients[3],
    }
}

/// Of one variable.
fn derivative(model: &Taylor, own: &Derivative) -> Vec<Piece> {
    let (name, value) =
        (Formula::Row(vec![Formula::name("f"), Formula::Number("′".repeat(own.by.len()))]), value(model, own));
    match &own.formula {
        Some(formula) => {
            wrapping(name, typeset::fixed_expression(formula), formula.as_number().is_none().then_some(value))
        }
        None => wrapping(name, float(value), None),
    }
}

/// Derivatives by their places in the model's list: as formulas where those say more, and as numbers.
fn derivatives(model: &Taylor, name: &str, places: &[&[usize]]) -> Vec<Piece> {
    let table = |entry: &dyn Fn(&Derivative) -> Option<Formula>| {
        let row = |row: &&[usize]| row.iter().map(|&place| entry(&model.derivatives[place]).map(Cell::new)).collect();
        Some(Piece::Table(Table {
            rows: places.iter().map(row).collect::<Option<_>>()?,
            has_brackets: true,
            ..Table::default()
        }))
    };
    let formulas = table(&|own| own.formula.as_ref().map(typeset::fixed_expression));
    let numbers = table(&|own| Some(float(value(model, own)))).filter(|numbers| Some(numbers) != formulas.as_ref());
    let sides = formulas.into_iter().chain(numbers).flat_map(|table| [Piece::sign("="), table]);
    [Piece::Formula(Formula::text(name))].into_iter().chain(sides).collect()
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
    let is_round = series.centre.iter().all(|own| own.fract() == 0.0);
    for (index, (own, powers)) in terms.iter().enumerate() {
        let sign = if row.is_empty() {
            (*own < 0.0).then_some(Formula::Minus)
        } else {
            Some(Formula::Operator(if *own < 0.0 { "−" } else { "+" }))
        };
        if index < MOST_TERMS - 1 || index + 1 == terms.len() {
            let size = (own.abs() != 1.0 || *powers == [0; 2])
                .then(|| if is_round { coefficient(own.abs()) } else { float(own.abs()) });
            let factors =
                variables.iter().enumerate().filter_map(|(axis, name)| factor(name, series.centre[axis], powers[axis]));
            row.extend(sign.into_iter().chain(size).chain(factors));
        } else if index == MOST_TERMS - 1 {
            row.extend([Formula::Operator("+"), Formula::Number("…".to_owned())]);
        }
    }
    if row.is_empty() { float(0.0) } else { Formula::Row(row) }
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
    let (mut sheet, order, source) = (Sheet::default(), model.shown_order(), &model.study.source);
    let hessian = || derivatives(model, "Hessian", &[&[2, 3], &[3, 4]]);
    let polynomial =
        || wrapping(Formula::Name(format!("P{order}")), polynomial(model.series(), order, &source.variables), None);
    match model.mode() {
        Mode::Jacobian => {
            let mut pieces =
                if model.study.is_map() { derivatives(model, "Jacobian", &[&[0, 1], &[2, 3]]) } else { hessian() };
            pieces.push(Piece::Formula(Formula::text("  determinant").equals(float(jacobian::determinant(model)))));
            sheet.line(pieces);
        }
        Mode::Convexity => {
            sheet.line(hessian());
            stationary_points(model, &mut sheet);
        }
        Mode::Surface => {
            sheet.line(polynomial());
            sheet.line(
                [derivatives(model, "gradient", &[&[0], &[1]]), vec![Piece::Formula(Formula::text(" "))], hessian()]
                    .concat(),
            );
        }
        Mode::Graph => {
            sheet.line(polynomial());
            sheet.heading(format!("Derivatives, and their values at {}", number::rounded(model.at.x, 4)));
            model.derivatives.iter().for_each(|own| sheet.line(derivative(model, own)));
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

//! A product as mixes of columns and as mixes of rows, and the same two matrices in the other order.

use super::geometry::{self, Geometry};
use super::model::{By, Grip, Matrices};
use super::printing::{self, entry, shape, words};
use crate::labs::lab::Gripped;
use crate::math::complex::{self, Matrix, Number};
use crate::math::random::Draws;
use crate::notation::complex::factor;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::prose;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::handle::Hold;
use crate::scene::paint::{Ink, Paint};
use crate::scene::sheet::{self, Cell, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

pub const RESULT: Ink = Ink::Target;
const ORDERS: [Ink; 2] = [Ink::Series(0), Ink::Series(1)];

/// Two matrices that fit, with their names.
pub struct Product {
    pub factors: [Matrix; 2],
    pub names: [&'static str; 2],
    pub focus: [usize; 2],
}

impl Product {
    /// Fails with why they do not fit.
    pub fn of(model: &Matrices) -> Result<Self, String> {
        let a = model.a.matrix().clone();
        let (mut factors, mut names) = match &model.b {
            Some(b) => ([a, b.matrix().clone()], ["A", "B"]),
            None => (
                [
                    Matrix {
                        rows: model.exact_x().into_iter().map(|own| vec![own]).collect(),
                        arithmetic: a.arithmetic,
                    },
                    a,
                ],
                ["x", "A"],
            ),
        };
        if model.is_b_first || model.b.is_none() {
            factors.reverse();
            names.reverse();
        }
        let [[height, inner], [other, width]] = factors.each_ref().map(Matrix::size);
        if inner != other {
            return Err(format!(
                "{} has {}, but {} has {}. These must agree.",
                names[0],
                prose::count(inner, "column"),
                names[1],
                prose::count(other, "row")
            ));
        }
        Ok(Self { factors, names, focus: [model.focus[0].min(height - 1), model.focus[1].min(width - 1)] })
    }

    pub fn size(&self) -> [usize; 2] {
        [self.factors[0].size()[0], self.factors[1].size()[1]]
    }

    pub fn name(&self) -> String {
        self.names.concat()
    }

    pub fn entry(&self, row: usize, column: usize) -> Number {
        self.factors[0].product_entry(&self.factors[1], row, column)
    }

    pub fn formula(&self, value: &Number) -> Formula {
        entry(&self.factors[0], value)
    }

    /// `None` unless both are square. Large ones are compared on one vector of nine-digit numbers, drawn at random.
    pub fn commutes(&self) -> Option<bool> {
        let ([left, right], mut draws) = (&self.factors, Draws::new(1, 6));
        let probe = Matrix {
            rows: left.rows.iter().map(|_| vec![complex::real((draws.uniform() * 1e9) as u32)]).collect(),
            ..left.clone()
        };
        let [one, other] = (left.is_square() && right.is_square())
            .then(|| [left.times(&right.times(&probe)), right.times(&left.times(&probe))])?;
        let is_exact =
            left.arithmetic == right.arithmetic && left.arithmetic == crate::math::arithmetic::Arithmetic::Exact;
        let gap = |(a, b): (Number, Number)| complex::float(&(a - b));
        Some(
            one.rows == other.rows
                || (!is_exact
                    && complex::length(&one.column(0).into_iter().zip(other.column(0)).map(gap).collect::<Vec<_>>())
                        < 1e-12 * complex::length(&one.floats().concat())),
        )
    }

    /// The vectors that are mixed, as the columns of a matrix, and their weights.
    fn mix(&self, by: By) -> (Matrix, Vec<Number>) {
        let [left, right] = &self.factors;
        match by {
            By::Rows => (
                Matrix { rows: (0..right.size()[1]).map(|own| right.column(own)).collect(), ..right.clone() },
                left.rows[self.focus[0]].clone(),
            ),
            _ => (left.clone(), right.column(self.focus[1])),
        }
    }

    /// Each point of the walk from the origin, tip to tail.
    fn walk(&self, by: By) -> Option<(Geometry, Vec<Vector>)> {
        let (vectors, weights) = self.mix(by);
        let geometry = Geometry::of(&vectors).filter(|_| weights.iter().all(|own| own.im.is_zero()))?;
        let steps = weights.iter().enumerate().map(|(own, weight)| geometry.column(own) * complex::float(weight).re);
        Some((
            geometry,
            steps.fold(vec![Vector::zeros()], |mut walk, step| {
                walk.push(walk[walk.len() - 1] + step);
                walk
            }),
        ))
    }

    fn both_orders(&self) -> Option<[Geometry; 2]> {
        let [left, right] = [Geometry::of(&self.factors[0])?, Geometry::of(&self.factors[1])?];
        self.commutes().map(|_| [left.a * right.a, right.a * left.a].map(|a| Geometry { a, ..left }))
    }

    pub fn home(&self, by: By) -> Option<Camera> {
        let points: Vec<Vector> = if by == By::Order {
            self.both_orders()?.iter().flat_map(|own| own.corners(&own.a)).collect()
        } else {
            let (geometry, walk) = self.walk(by)?;
            walk.into_iter().chain((0..3).map(|own| geometry.column(own))).collect()
        };
        Some(geometry::around(&points, &[]))
    }

    pub fn picture(&self, model: &Matrices, camera: Camera) -> Option<Gripped<Grip>> {
        if model.by == By::Order {
            let (orders, names) = (self.both_orders()?, [self.name(), [self.names[1], self.names[0]].concat()]);
            let mut sketch = orders[0].sketch();
            for ((order, ink), name) in orders.iter().zip(ORDERS).zip(names) {
                order.figure(&order.a, ink, &mut sketch.scene);
                sketch.scene.label(vec![order.corners(&order.a).pop().unwrap_or_default()], &Formula::name(&name), ink);
            }
            return Some(orders[0].finish(sketch, ["Both orders", "the right-hand one acts first"], camera));
        }
        let ((geometry, walk), is_rows) = (self.walk(model.by)?, model.by == By::Rows);
        let (mut sketch, end) = (geometry.sketch(), walk[walk.len() - 1]);
        for (own, step) in walk.windows(2).enumerate() {
            let ink = if is_rows { Ink::Row(own) } else { Ink::Column(own) };
            sketch.scene.add(crate::scene::shape::Shape::Arrow(step[0], step[1]), Paint::stroke(ink, 2.0).dashed());
            if is_rows || self.names[0] != "A" {
                sketch.scene.arrow(Vector::zeros(), geometry.column(own), ink, 2.8);
                sketch.scene.tag(
                    geometry.column(own),
                    &format!("{} {}", if is_rows { "row" } else { "column" }, own + 1),
                    ink,
                );
            }
        }
        if !is_rows && self.names[0] == "A" {
            geometry.columns(&geometry.a, &mut sketch);
        }
        let (kind, place) = if is_rows { ("row", self.focus[0]) } else { ("column", self.focus[1]) };
        sketch.scene.arrow(Vector::zeros(), end, RESULT, 3.0);
        sketch.scene.tag(
            end,
            &if model.b.is_none() && !is_rows {
                self.name()
            } else {
                format!("{kind} {} of {}", place + 1, self.name())
            },
            RESULT,
        );
        if model.b.is_none() && !is_rows {
            sketch.scene.label(vec![model.x_vector()], &Formula::name("x"), Ink::Text);
            sketch.handle(
                "x",
                Ink::Text,
                Hold::Knob(model.x_vector()),
                geometry::constraint(geometry.size[1]),
                Grip::Vector,
            );
        }
        Some(geometry.finish(
            sketch,
            [if is_rows { "A mix of rows" } else { "A mix of columns" }, "dashed, each times its weight"],
            camera,
        ))
    }

    pub fn sheet(&self, by: By) -> Sheet {
        let (mut sheet, [left, right], [row, column]) = (Sheet::default(), &self.factors, self.focus);
        if by == By::Order {
            for (first, second) in [(0, 1), (1, 0)] {
                let (one, other, name) =
                    (&self.factors[first], &self.factors[second], [self.names[first], self.names[second]].concat());
                if one.size()[1] == other.size()[0] {
                    let product = printing::table([one.size()[0], other.size()[1]], &|row, column| {
                        self.formula(&one.product_entry(other, row, column))
                    });
                    sheet.line(vec![printing::name(&name), Piece::sign("="), Piece::Table(product)]);
                } else {
                    sheet.words(format!(
                        "{name} does not exist: a {} matrix cannot multiply a {} one.",
                        shape(one),
                        shape(other)
                    ));
                }
            }
            return sheet;
        }
        let ((vectors, weights), is_rows) = (self.mix(by), by == By::Rows);
        let laid = |ink: Ink, entry: &dyn Fn(usize) -> Number| {
            let size = if is_rows { [1, vectors.size()[0]] } else { [vectors.size()[0], 1] };
            Piece::Table(Table::around(size, [&[], &[]], None, &|row, column| Cell {
                ink: Some(ink),
                ..Cell::new(self.formula(&entry(row + column)))
            }))
        };
        let sum = |term: &dyn Fn(usize) -> Vec<Piece>| -> Vec<Piece> {
            let terms = sheet::window(weights.len(), &[]).into_iter().map(|own| own.map_or(vec![words("…")], term));
            terms.flat_map(|term| [Piece::Formula(Formula::Operator("+"))].into_iter().chain(term)).skip(1).collect()
        };
        sheet.heading(format!(
            "{} {} of {}",
            if is_rows { "Row" } else { "Column" },
            if is_rows { row } else { column } + 1,
            self.name()
        ));
        let mixed = sum(&|own| {
            vec![
                Piece::Formula(factor(self.formula(&weights[own]))),
                laid(if is_rows { Ink::Row(own) } else { Ink::Column(own) }, &|place| vectors.rows[place][own].clone()),
            ]
        });
        sheet.line(
            [
                mixed,
                vec![
                    Piece::sign("="),
                    laid(RESULT, &|place| if is_rows { self.entry(row, place) } else { self.entry(place, column) }),
                ],
            ]
            .concat(),
        );
        sheet.heading(format!("Row {} of {} with column {} of {}", row + 1, self.names[0], column + 1, self.names[1]));
        let pair =
            |own: usize| [&left.rows[row][own], &right.rows[own][column]].map(|value| factor(self.formula(value)));
        let dotted = sum(&|own| {
            vec![Piece::Formula(Formula::Row(pair(own).map(|value| vec![value]).join(&Formula::Operator("·"))))]
        });
        sheet.line([dotted, vec![Piece::sign("="), Piece::Formula(self.formula(&self.entry(row, column)))]].concat());
        sheet
    }
}

/// What B does to A's rows or columns, if it is a permutation or one step of elimination.
fn effect(b: &Matrix, is_first: bool) -> Option<String> {
    let (noun, size) = (if is_first { "row" } else { "column" }, Some(b.size()[0]).filter(|_| b.is_square())?);
    let at = |target: usize, source: usize| if is_first { &b.rows[target][source] } else { &b.rows[source][target] };
    let places = || (0..size).flat_map(|target| (0..size).map(move |source| [target, source]));
    let changed: Vec<[usize; 2]> =
        places().filter(|&[target, source]| *at(target, source) != complex::real(u8::from(target == source))).collect();
    let mut sources: Vec<usize> = places()
        .filter(|&[target, source]| !complex::is_zero(at(target, source)))
        .map(|[_, source]| source + 1)
        .collect();
    let order = prose::list(&sources);
    sources.sort_unstable();
    let is_permutation = sources.into_iter().eq(1..=size)
        && (0..size).all(|target| (0..size).any(|source| *at(target, source) == complex::real(1)));
    Some(match changed[..] {
        [] => "B is the identity, so it changes nothing.".to_owned(),
        [[target, source]] if target == source => {
            format!("B multiplies {noun} {} of A by {}.", target + 1, entry(b, at(target, source)).plain())
        }
        [[target, source]] => format!(
            "B adds {} times {noun} {} of A to {noun} {}.",
            entry(b, at(target, source)).plain(),
            source + 1,
            target + 1
        ),
        _ if is_permutation => format!("B puts the {noun}s of A in the order {order}."),
        _ => return None,
    })
}

pub fn verdict(model: &Matrices) -> Verdict {
    let other_side = || {
        model.b.as_ref().map(|_| {
            (
                format!("Put B on the {}", if model.is_b_first { "right" } else { "left" }),
                Keys::default().with("side", if model.is_b_first { "right" } else { "left" }),
            )
        })
    };
    let product = match Product::of(model) {
        Ok(product) => product,
        Err(detail) => {
            return Verdict {
                headline: "These cannot be multiplied in this order.".to_owned(),
                detail,
                next_move: other_side(),
                ..Verdict::default()
            };
        }
    };
    let ([left, right], name) = (product.names, product.name());
    let special = model
        .b
        .as_ref()
        .and_then(|b| effect(b.matrix(), model.is_b_first))
        .map(|words| (words, "Multiplying on the left acts on rows, and on the right on columns.".to_owned()));
    let (headline, detail) = match (model.by, (model.by == By::Order).then(|| product.commutes()).flatten()) {
        (By::Order, Some(true)) => {
            ("AB and BA are equal.".to_owned(), "These two commute, which is the exception.".to_owned())
        }
        (By::Order, Some(false)) => {
            ("AB is not BA.".to_owned(), "Doing B and then A is not the same as doing A and then B.".to_owned())
        }
        (By::Order, None) => (
            if product.size()[0] == product.size()[1] {
                "The two orders give different shapes."
            } else {
                "The other order does not exist."
            }
            .to_owned(),
            "Only two square matrices of one size can commute.".to_owned(),
        ),
        (By::Columns, _) if model.b.is_none() => {
            ("Ax is a mix of the columns of A.".to_owned(), "The entries of x are the weights.".to_owned())
        }
        (By::Columns, _) => special.unwrap_or((
            format!("Each column of {name} is a mix of the columns of {left}."),
            format!("Its weights are the same column of {right}."),
        )),
        (By::Rows, _) => special.unwrap_or((
            format!("Each row of {name} is a mix of the rows of {right}."),
            format!("Its weights are the same row of {left}."),
        )),
    };
    Verdict {
        headline,
        detail,
        next_move: other_side().filter(|_| model.by != By::Order),
        why: vec![
            "Entry (i, j) of a product is row i of the left matrix dotted with column j of the right. Collect those sums by column, and the right matrix mixes the left one’s columns. Collect them by row, and the left matrix mixes the right one’s rows.".to_owned(),
        ],
        ..Verdict::default()
    }
}

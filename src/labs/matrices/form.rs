//! The quadratic form xᵀAx: its shape, and three tests of its sign.

use std::f64::consts::TAU;
use std::rc::Rc;

use super::geometry::{self, Geometry};
use super::model::{Grip, Matrices};
use super::printing::{self, entry, flipped, float, shown, words};
use crate::labs::calculus::terrain::on_surface;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::complex::{self, Matrix};
use crate::math::definiteness::{Definiteness, Squares};
use crate::math::exact::{self, Exact};
use crate::math::expression::{Expression, Operator};
use crate::math::field::Field;
use crate::math::loss::{Base, Loss};
use crate::math::portrait::Square;
use crate::notation::array::Array;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, typeset};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Bulk, Shape, Shared};
use crate::scene::sheet::{Piece, Sheet};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "form";
const UP: Ink = Ink::Series(0);
const DOWN: Ink = Ink::Series(1);

/// In x, or x and y, for a real square matrix of one or two rows.
pub fn expression(matrix: &Matrix) -> Expression {
    let (letter, at) = (
        |own: usize| Expression::Variable(["x", "y"][own].to_owned()),
        |row: usize, column: usize| &matrix.rows[row][column].re,
    );
    let term = |[row, column]: [usize; 2]| {
        let weight = if row == column { at(row, row).clone() } else { at(row, column) + at(column, row) };
        let scaled =
            |factor| Expression::tidy(Operator::Multiply, Expression::number(exact::abridged(weight.clone())), factor);
        (!weight.is_zero()).then(|| {
            if row == column {
                scaled(Expression::binary(Operator::Power, letter(row), Expression::Number(2.into())))
            } else {
                Expression::tidy(Operator::Multiply, scaled(letter(row)), letter(column))
            }
        })
    };
    let terms = [[0, 0], [0, 1], [1, 1]].into_iter().filter(|[_, column]| *column < matrix.rows.len()).filter_map(term);
    terms.reduce(|sum, term| Expression::tidy(Operator::Add, sum, term)).unwrap_or(Expression::Number(Exact::ZERO))
}

pub fn home(model: &Matrices) -> Camera {
    let half = geometry::framing([model.x_vector()]).half.x.max(2.0);
    Camera::new(Vector::zeros(), half, half).turned(-62.0, 26.0)
}

fn axes(model: &Matrices, camera: Camera, sketch: &mut Sketch<Grip>) {
    let x = model.x_vector();
    for axis in &model.axes.form {
        let (paint, ink) =
            if axis.value < 0.0 { (Paint::stroke(DOWN, 1.8).dashed(), DOWN) } else { (Paint::stroke(UP, 1.8), UP) };
        sketch.scene.add(Shape::Line(Vector::zeros(), axis.direction), paint);
        sketch.scene.label(
            geometry::along(axis.direction, camera),
            &Formula::name("λ").equals(typeset::float(axis.value, 3)),
            ink,
        );
    }
    let height = model
        .geometry()
        .map_or(0.0, |own| complex::cleaned(x.dot(&(own.a * x)).into(), 100.0 * own.a.norm() * x.norm_squared()).re);
    sketch.scene.arrow(Vector::zeros(), x, Ink::Text, 2.2);
    sketch.scene.tag(x, &format!("xᵀAx = {}", number::rounded(height, 3)), Ink::Text);
    sketch.handle("x", Ink::Text, Hold::Knob(x), Constraint::Free, Grip::Vector);
}

/// For two rows: the surface, and its contours.
pub fn surface(model: &Matrices, camera: Camera) -> [Gripped<Grip>; 2] {
    let variables = vec!["x".to_owned(), "y".to_owned()];
    let loss = Loss::new(Base::Formula(Rc::new(Field::new(&expression(model.study.matrix()), &variables))), 2);
    let (relief, mut solid, mut flat) =
        (model.relief.of(&loss, camera, false), Sketch::new(variables.clone()), Sketch::new(variables));
    for axis in &model.axes.form {
        let reach = axis.direction.xy() * 3.0 * camera.half.max();
        relief.drape(&[-reach, reach]).into_iter().for_each(|piece| {
            solid.scene.add(Shape::Trail(piece), Paint::stroke(if axis.value < 0.0 { DOWN } else { UP }, 2.2))
        });
    }
    if let Some(at) = on_surface(&relief, model.x_vector().xy()) {
        solid.handle("x, on the surface", Ink::Text, Hold::Knob(at), Constraint::Ground, Grip::Vector);
    }
    (solid.scene.bulk, flat.scene.backdrop.contours) =
        (Some(Bulk::Surface(Shared(relief.clone()))), Some(Shared(relief)));
    axes(model, camera, &mut flat);
    [
        flat.finish(["Contours", "drag x"], Space::Plane, CAMERA, camera),
        solid.finish(["Surface", "the height is xᵀAx"], Space::Terrain, CAMERA, camera),
    ]
}

/// For three rows: where the form is as large as at a fixed distance along its steepest axis, cut by the planes of its axes.
pub fn shell(model: &Matrices, geometry: &Geometry, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, all) = (geometry.sketch(), &model.axes.form);
    let level = all.iter().map(|axis| axis.value.abs()).fold(0.0, f64::max) * 0.4;
    for (one, other) in all.iter().zip(all.iter().cycle().skip(1)) {
        let point = |step: u32| {
            let (sine, cosine) = (TAU * f64::from(step) / 96.0).sin_cos();
            let height = one.value * cosine * cosine + other.value * sine * sine;
            ((one.direction * cosine + other.direction * sine) * (level / height.abs()).sqrt(), height < 0.0)
        };
        let points: Vec<(Vector, bool)> = (0..=96).map(point).collect();
        let is_inside = |(point, _): &(Vector, bool)| point.norm() <= 1.2 * camera.half.x;
        for arc in points.chunk_by(|a, b| a.1 == b.1 && is_inside(a) && is_inside(b)).filter(|arc| arc.len() > 1) {
            sketch
                .scene
                .path(arc.iter().map(|(point, _)| *point), Paint::stroke(if arc[0].1 { DOWN } else { UP }, 2.2));
        }
    }
    axes(model, camera, &mut sketch);
    sketch.finish(
        ["Level curves", &format!("where xᵀAx is ±{}", number::rounded(level, 2))],
        Space::Solid,
        CAMERA,
        camera,
    )
}

pub fn sheet(model: &Matrices, Square { squares, curvatures, witness, .. }: &Square) -> Sheet {
    let (mut sheet, matrix) = (Sheet::default(), model.study.matrix());
    let (Squares { kind, pivots, rows, is_stuck, .. }, size, mark) = (squares, matrix.rows.len(), flipped(matrix));
    let listed = |caption: &str, count: usize, value: &dyn Fn(usize) -> Formula| {
        printing::table([count, 1], &|row, _| value(row)).named(Formula::text(caption))
    };
    let mut tests = Vec::from_iter((!matrix.is_hermitian() && size <= 4).then(|| {
        printing::whole(&matrix.hermitian_part()).named(Formula::text(format!("{} part", printing::symmetric(matrix))))
    }));
    tests.push(listed("eigenvalues", size, &|own| float(curvatures[own])));
    let pivot = |own: usize| pivots.get(own).map_or(float(0.0), |pivot| entry(matrix, &complex::real(pivot.clone())));
    tests.push(listed(
        "pivots",
        if *kind == Definiteness::Indefinite { pivots.len() + usize::from(*is_stuck) } else { size },
        &pivot,
    ));
    if matches!(kind, Definiteness::Positive | Definiteness::PositiveSemi) && !rows.is_empty() {
        let root =
            |row: usize, column: usize| float(complex::float(&rows[row][column]) * exact::float(&pivots[row]).sqrt());
        tests.push(
            printing::table([rows.len(), size], &root).named(Formula::text(format!("B, with B{mark}B the same"))),
        );
    }
    if let Some((witness, height)) = witness {
        tests.push(listed(&format!("x, with form {}", entry(matrix, height).plain()), size, &|own| {
            entry(matrix, &witness[own])
        }));
    }
    sheet.line(tests.into_iter().flat_map(|test| [words(" "), test]).skip(1).collect::<Vec<Piece>>());
    sheet.words(match (kind, matrix.asymmetry()) {
        _ if *is_stuck => "A zero pivot stands beside an entry that is not zero, so the form takes both signs, and there is no B.".to_owned(),
        (_, Some([row, column])) => format!("A is not {}: see row {}, column {}. The tests are of (A + A{mark})/2, which has the same form{}.", printing::symmetric(matrix), row + 1, column + 1, if matrix.is_real() { "" } else { " in its real part" }),
        (Definiteness::Positive | Definiteness::PositiveSemi, _) => format!("A is {}, so its eigenvalues are real and its axes perpendicular.", printing::symmetric(matrix)),
        _ => format!("A is {}, so its eigenvalues are real and its axes perpendicular. No B has B{mark}B = A, since that form is never negative.", printing::symmetric(matrix)),
    });
    sheet
}

pub fn verdict(model: &Matrices, Square { squares, curvatures, .. }: &Square) -> Verdict {
    let matrix = model.study.matrix();
    let (figure, meaning) = match squares.kind {
        Definiteness::Positive => ("a bowl", "is above zero for every x but 0"),
        Definiteness::PositiveSemi if squares.pivots.is_empty() => ("flat", "is zero everywhere"),
        Definiteness::PositiveSemi => ("a trough", "is never negative, but is zero in some directions"),
        Definiteness::Indefinite => ("a saddle", "rises in some directions and falls in others"),
        Definiteness::NegativeSemi => ("a ridge", "is never positive, but is zero in some directions"),
        Definiteness::Negative => ("a dome", "is below zero for every x but 0"),
    };
    let range = format!(
        "On unit vectors it runs from {} to {}.",
        shown(curvatures[curvatures.len() - 1]),
        shown(curvatures[0])
    );
    Verdict {
        headline: format!("A is {}: {figure}.", squares.kind.name()),
        detail: format!("x{}Ax {meaning}. {range}", flipped(matrix)),
        next_move: (!matrix.is_hermitian() && matrix.rows.len() <= 13).then(|| (format!("Keep the {} part", printing::symmetric(matrix)), Keys::default().with("a", Array::of(matrix.hermitian_part().rows).typed()))),
        why: vec![
            "Along each eigenvector of the symmetric part, the form is a parabola with that eigenvalue as its steepness. Elimination completes the square instead, with the pivots as the weights. The two always have the same signs.".to_owned(),
            "If A = BᵀB, then xᵀAx is the squared length of Bx, which cannot be negative. The converse holds too: B is the rows of the elimination, each times the root of its pivot.".to_owned(),
        ],
        ..Verdict::default()
    }
}

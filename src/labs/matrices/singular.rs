//! The SVD: rotate, stretch, rotate; and the nearest matrix of lower rank.

use nalgebra::Matrix3;

use super::geometry::Geometry;
use super::model::{Grip, Matrices, WHOLE_MOVE};
use super::printing::{self, flipped, float, name, shown};
use crate::labs::lab::Gripped;
use crate::math::complex::{self, Float};
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::sheet::{Cell, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

const NEAREST: Ink = Ink::Target;
const LARGEST_WORKED: usize = 6;

fn axis_ink(place: usize) -> Ink {
    Ink::Series([0, 1, 5][place % 3])
}

pub fn stage(model: &Matrices) -> &'static str {
    match model.position() / WHOLE_MOVE {
        ..=0.0 => "before",
        ..=1.0 => "Vᵀ turns",
        ..=2.0 => "Σ stretches",
        _ => "U turns",
    }
}

pub fn picture(model: &Matrices, geometry: &Geometry, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, time, svd) = (geometry.sketch(), model.position() / WHOLE_MOVE, &model.study.decomposition.svd);
    let map = if time >= 3.0 { geometry.a } else { geometry.motion(&model.axes.singular).in_turn(time) };
    geometry.ball(&Matrix3::identity(), Paint::stroke(Ink::Axis, 1.0), &mut sketch.scene);
    geometry.ball(
        &map,
        Paint::stroke(Ink::Text, if geometry.dimensions() == 3 { 1.3 } else { 2.2 }),
        &mut sketch.scene,
    );
    if let Some(rank) = model.kept().filter(|_| time >= 3.0) {
        let entry = |row: usize, column: usize| {
            if row < geometry.size[0] && column < geometry.size[1] { svd.truncated(rank, row, column).re } else { 0.0 }
        };
        geometry.ball(&Matrix3::from_fn(entry), Paint::stroke(NEAREST, 4.0).faded(0.5), &mut sketch.scene);
    }
    for (place, axis) in model.axes.singular.iter().enumerate() {
        let (ink, indexed) = (axis_ink(place), |stem: &str| Formula::Name(format!("{stem}{}", place + 1)));
        sketch.scene.segment(Vector::zeros(), axis.direction, Paint::stroke(ink, 1.4).dashed());
        sketch.scene.arrow(Vector::zeros(), map * axis.direction, ink, 2.8);
        if time >= 3.0 && axis.value > 0.0 {
            sketch.scene.label(vec![map * axis.direction], &Formula::Row(vec![indexed("σ"), indexed("u")]), ink);
        }
        sketch.scene.label(vec![axis.direction], &indexed("v"), ink);
    }
    for index in (0..geometry.size[1]).filter(|_| time >= 3.0) {
        let hold = crate::scene::handle::Hold::Knob(geometry.column(index));
        sketch.handle(
            format!("Column {}", index + 1),
            Ink::Column(index),
            hold,
            super::geometry::constraint(geometry.size[0]),
            Grip::Column(index),
        );
    }
    let title = if geometry.size[1] == 3 { "Sphere to ellipsoid" } else { "Circle to ellipse" };
    geometry.finish(sketch, [title, if time >= 3.0 { "drag a column" } else { stage(model) }], camera)
}

pub fn sheet(model: &Matrices) -> Sheet {
    let (mut sheet, matrix, svd, values) =
        (Sheet::default(), model.study.matrix(), &model.study.decomposition.svd, model.study.singular_values());
    let ([height, width], count, mark) = (matrix.size(), values.len(), flipped(matrix));
    // Each pair is turned to agree with the picture.
    let turn = |own: usize| {
        let drawn = model
            .axes
            .singular
            .iter()
            .map(|axis| axis.direction.dot(&super::axes::real_part(&svd.right[own])))
            .max_by(|a, b| a.abs().total_cmp(&b.abs()));
        drawn.map_or(1.0, f64::signum)
    };
    let short = |own: usize, value: Float| Cell {
        ink: (count <= 3).then(|| axis_ink(own)),
        ..Cell::new(crate::notation::complex::float(
            complex::cleaned(value, if value.norm() < 1e-13 { 10.0 } else { value.norm() }),
            3,
        ))
    };
    let table = |size, caption: &str, cell: &dyn Fn(usize, usize) -> Cell| {
        Table::around(size, [&[], &[]], None, cell).named(Formula::text(caption))
    };
    sheet.line(vec![
        name("A"),
        Piece::sign("="),
        table([height, count], "U", &|row, own| short(own, svd.left[own][row] * turn(own))),
        table([count, count], "Σ", &|row, own| Cell {
            formula: crate::notation::typeset::float(if row == own { values[own] } else { 0.0 }, 3),
            ..short(own, 0.0.into())
        }),
        table([count, width], &format!("V{mark}"), &|own, column| {
            short(own, svd.right[own][column].conj() * turn(own))
        }),
    ]);
    if let Some(rank) = model.kept() {
        sheet.heading(format!("The nearest matrix of rank {rank}"));
        sheet.line(vec![Piece::Table(printing::table(matrix.size(), &|row, column| {
            float(svd.truncated(rank, row, column))
        }))]);
    }
    if height.max(width) <= LARGEST_WORKED {
        let (adjoint, squares) = (matrix.adjoint(), prose::list(values.iter().map(|own| shown(own * own))));
        sheet.heading("Where they come from");
        sheet.line(vec![
            printing::whole(&adjoint.times(matrix)).named(Formula::text(format!("A{mark}A"))),
            printing::whole(&matrix.times(&adjoint)).named(Formula::text(format!("AA{mark}"))),
        ]);
        sheet.words(format!(
            "Both have the eigenvalues σ²: {squares}{}. The first has the eigenvectors v, and the second u = Av/σ.",
            if height == width { "" } else { "; the larger has zeros too" }
        ));
    }
    sheet
}

pub fn verdict(model: &Matrices) -> Verdict {
    let (values, matrix) = (model.study.singular_values(), model.study.matrix());
    let size = |values: &[f64]| values.iter().fold(0.0, |size: f64, own| size.hypot(*own));
    let is_mirrored = matrix.is_real()
        && model.study.square().is_some_and(|square| crate::math::exact::is_negative(&square.determinant.re));
    let (headline, detail) = match (model.kept(), values[values.len() - 1]) {
        (Some(rank), _) if values[0] > 0.0 => (
            format!(
                "Rank {rank} keeps {} of the matrix.",
                number::percent((size(&values[..rank]) / size(&values)).powi(2))
            ),
            format!(
                "That is its share of the squared entries. No matrix of that rank is nearer. Its error on a unit vector is at most {}.",
                shown(values[rank])
            ),
        ),
        (_, least) => (
            format!("A stretches by {}.", prose::list_up_to(values.iter().map(|own| shown(*own)), 4)),
            format!(
                "It turns, stretches along perpendicular axes, and turns again.{} {}",
                if is_mirrored { " U also mirrors, which the picture does as it stretches." } else { "" },
                if least > 0.0 && least < 1e-15 * values[0] {
                    "The shortest is not zero, but is lost in rounding beside the longest.".to_owned()
                } else if least > 0.0 {
                    format!("The longest stretch is {} times the shortest.", shown(values[0] / least))
                } else {
                    "A stretch of 0 loses a dimension.".to_owned()
                }
            ),
        ),
    };
    Verdict {
        headline,
        detail,
        why: vec![
            "Every matrix is UΣVᵀ. Vᵀ turns the perpendicular directions v onto the axes, Σ stretches each by its singular value σ, and U turns them to the perpendicular directions u. So Av = σu, and the unit circle becomes an ellipse.".to_owned(),
            "A is the sum of the pieces σuvᵀ, each of rank 1. Keeping the k largest gives the nearest matrix of rank k.".to_owned(),
        ],
        ..Verdict::default()
    }
}

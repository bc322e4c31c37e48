//! The matrix as a map: what it does to a grid, to area, and to the directions that it loses.

use super::geometry::{self, Geometry};
use super::model::{Grip, Matrices, WHOLE_MOVE};
use super::printing::{self, entry, name, space, words};
use crate::labs::lab::Gripped;
use crate::math::complex;
use crate::math::exact;
use crate::math::portrait::Portrait;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::Shape;
use crate::scene::sheet::{Block, Piece, Sheet};
use crate::scene::verdict::Verdict;

const LOST: Ink = Ink::Target;
const REACHED: Ink = Ink::Series(5);
const MOST_LISTED: usize = 4;

pub fn picture(model: &Matrices, geometry: &Geometry, portrait: &Portrait, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, [height, width]) = (geometry.sketch(), geometry.size);
    let share = 1.0 - (1.0 - model.position() / WHOLE_MOVE).abs();
    let map = if share == 1.0 { geometry.a } else { geometry.motion(&model.axes.singular).at_once(share) };
    let (scene, faint) = (&mut sketch.scene, Paint::stroke(Ink::Series(0), 1.0).faded(0.35));
    for (axis, step) in (0..2).flat_map(|axis| (-8..=8).map(move |step| (axis, f64::from(step)))).filter(|_| width == 2)
    {
        let (through, direction) = (map * Vector::ith(1 - axis, step), map * Vector::ith(axis, 1.0));
        if geometry.dimensions() == 2 {
            scene.add(Shape::Line(through, direction), faint);
        } else if step.abs() <= 1.0 {
            scene.segment(through - direction, through + direction, faint);
        }
    }
    if portrait.rank() < height.max(2) && (1..=2).contains(&portrait.rank()) {
        let columns: Vec<Vector> = portrait.pivots.iter().map(|&own| geometry.column(own)).collect();
        geometry::span(&columns, REACHED, camera, scene);
        scene.tag(geometry::along(columns[0], camera)[1], "column space", REACHED);
    }
    let lost = model.axes.lost();
    if lost.len() < geometry.dimensions() && !lost.is_empty() {
        geometry::span(&lost, LOST, camera, scene);
        scene.tag(geometry::along(lost[0], camera)[0], "null space", LOST);
        lost.iter()
            .for_each(|direction| scene.arrow(Vector::zeros(), map * direction * 0.6 * camera.half.min(), LOST, 2.4));
    }
    let measure = if width == 3 { map.determinant() } else { map.fixed_view::<2, 2>(0, 0).determinant() };
    let is_square = height == width && width > 1;
    geometry.figure(&map, if is_square && measure < -1e-12 { Ink::Series(1) } else { Ink::Series(0) }, scene);
    let settled = portrait
        .square
        .as_ref()
        .filter(|_| share == 1.0)
        .map_or(measure, |square| exact::float(&square.determinant.re));
    let hint = if is_square {
        format!("{} {}; drag a column", if width == 3 { "volume" } else { "area" }, number::rounded(settled, 3))
    } else {
        "drag a column".to_owned()
    };
    // On the way from I they are not A’s columns.
    if share == 1.0 {
        sketch.given(|sketch| geometry.columns(&map, sketch))
    } else {
        geometry.columns(&map, &mut sketch)
    }
    geometry.finish(sketch, ["The map", &hint], camera)
}

pub fn sheet(model: &Matrices, portrait: &Portrait) -> Sheet {
    let (mut sheet, array, matrix) = (Sheet::default(), &model.study.array, model.study.matrix());
    sheet.line(vec![
        name("A"),
        Piece::sign("="),
        Piece::Table(printing::by_columns(matrix.size(), &|row, column| {
            Some(array.formula(row, column))
                .filter(|own| own.plain().len() < 14)
                .unwrap_or_else(|| entry(matrix, &matrix.rows[row][column]))
        })),
    ]);
    if let Some(square) = &portrait.square {
        let times = |[first, second]: [[usize; 2]; 2]| {
            [first, second]
                .map(|[row, column]| crate::notation::complex::factor(entry(matrix, &matrix.rows[row][column])))
        };
        let working = (matrix.size() == [2, 2]).then(|| {
            let ([a, d], [b, c], dot) = (times([[0, 0], [1, 1]]), times([[0, 1], [1, 0]]), Formula::Operator("·"));
            Formula::Row(vec![a, dot.clone(), d, Formula::Operator("−"), b, dot, c, Formula::Relation("=")])
        });
        sheet.heading("Determinant");
        sheet.formula(Formula::Row(working.into_iter().chain([entry(matrix, &square.determinant)]).collect()));
        if let Some(inverse) = &square.inverse {
            sheet.heading("Inverse");
            sheet.line(vec![Piece::Table(printing::whole(inverse))]);
        }
    }
    let spanned = |vectors: Vec<Piece>, count: usize| {
        [words("spanned by")].into_iter().chain(vectors).chain((count > MOST_LISTED).then(|| words("…"))).collect()
    };
    if portrait.rank() < matrix.size()[0] {
        sheet.heading(format!("Column space: {}", space(portrait.rank())));
        let columns =
            portrait.pivots.iter().take(MOST_LISTED).map(|&own| printing::vector(matrix, &matrix.column(own)));
        sheet.0.extend((portrait.rank() > 0).then(|| Block::Line(spanned(columns.collect(), portrait.rank()))));
    }
    if !portrait.null_space.is_empty() {
        sheet.heading(format!("Null space: {}", space(portrait.null_space.len())));
        sheet.line(spanned(
            portrait.null_space.iter().take(MOST_LISTED).map(|own| printing::vector(matrix, own)).collect(),
            portrait.null_space.len(),
        ));
    }
    sheet
}

pub fn verdict(model: &Matrices, portrait: &Portrait) -> Verdict {
    let (matrix, rank) = (model.study.matrix(), portrait.rank());
    let ([height, width], determinant) = (matrix.size(), portrait.square.as_ref().map(|square| &square.determinant));
    let inputs = ["the line", "the plane", "space"]
        .get(width - 1)
        .filter(|_| matrix.is_real())
        .map_or(prose::count(width, "dimension"), |&own| own.to_owned());
    let (headline, detail) = match determinant.filter(|own| !complex::is_zero(own)) {
        Some(determinant) if matrix.is_real() => {
            let (measure, is_flipped) =
                (["length", "area", "volume"][width.min(3) - 1], exact::is_negative(&determinant.re));
            let size = entry(matrix, &complex::real(exact::magnitude(&determinant.re))).plain();
            let turn = if is_flipped { format!("mirrors {inputs}, and ") } else { String::new() };
            (
                format!("A {turn}multiplies {measure} by {size}."),
                format!(
                    "Its determinant is {}. Nothing is lost, so the inverse can undo it.",
                    entry(matrix, determinant).plain()
                ),
            )
        }
        Some(determinant) => (
            format!("A is invertible, with determinant {}.", entry(matrix, determinant).plain()),
            "Its entries are complex, so it has no picture as a map of real space.".to_owned(),
        ),
        None if rank == width => (
            format!("A lays {inputs} into {} without loss.", space(height)),
            format!("Its rank is {rank}, so it reaches only {}: its column space.", space(rank)),
        ),
        None => (
            format!("A flattens {inputs} onto {}.", space(rank)),
            format!(
                "Its rank is {rank}{}. It sends {} to zero, its null space, so nothing can undo it.",
                if height == width { " and its determinant 0" } else { "" },
                space(width - rank)
            ),
        ),
    };
    Verdict {
        headline,
        detail,
        next_move: (model.can_undo() && !model.undoes).then(|| ("Undo it".to_owned(), Keys::default().with("inverse", "1"))),
        why: vec![
            "Column j of A is where the jth unit vector lands. Every other vector is a mix of those, and lands on the same mix of the columns; so grid lines stay straight and evenly spaced.".to_owned(),
            "The determinant is the signed area or volume of the unit square or cube once it has landed. The rank and the dimension of the null space always add up to the number of columns.".to_owned(),
        ],
        ..Verdict::default()
    }
}

//! Eigenvectors: the lines that the matrix keeps, the working that finds them, and what repeated application does.

use std::f64::consts::TAU;

use super::geometry::{self, Geometry};
use super::model::{APPLICATIONS, Grip, Matrices};
use super::printing::{self, float, shown, words};
use crate::labs::lab::Gripped;
use crate::math::arithmetic::Arithmetic;
use crate::math::complex::{self, Float};
use crate::math::portrait::Square;
use crate::math::spectrum::{Eigenspace, Spectrum};
use crate::notation::complex as print;
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::handle::Hold;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Scene, Shape};
use crate::scene::sheet::{Block, Piece, Sheet};
use crate::scene::verdict::Verdict;

const IMAGE: Ink = Ink::Target;
const MOST_WORKED: usize = 8;

fn line_ink(place: usize) -> Ink {
    Ink::Series([0, 1, 5][place % 3])
}

/// The eigenvalue, if x is an eigenvector.
pub fn stretch_of_x(model: &Matrices) -> Option<f64> {
    let (a, x) = (model.geometry()?.a, model.x_vector().try_normalize(0.0)?);
    model.axes.eigen.iter().map(|axis| axis.value).find(|value| (a * x - x * *value).norm() <= 1e-10 * a.norm())
}

/// x, Ax, A²x and so on. Where that would soon leave the picture or vanish, each is divided by the largest |λ|.
fn orbit(model: &Matrices, geometry: &Geometry, spectrum: &Spectrum) -> (Vec<Vector>, bool) {
    let radius = spectrum.values().iter().map(|value| value.norm()).fold(0.0, f64::max);
    let divisor = if radius == 0.0 || (0.75..=1.1).contains(&radius) { 1.0 } else { radius };
    (
        std::iter::successors(Some(model.x_vector()), |own| Some(geometry.a * own / divisor))
            .take(APPLICATIONS as usize + 1)
            .collect(),
        divisor != 1.0,
    )
}

/// The ellipse or spiral that a complex pair carries x along, in the plane of its eigenvector's two parts.
fn spiral(space: &Eigenspace, x: Vector, scene: &mut Scene) {
    let part = |turn: Float| super::axes::real_part(&space.vectors[0].iter().map(|own| own * turn).collect::<Vec<_>>());
    let (one, other) = (part(1.0.into()), part(Float::i()));
    let normal = one.cross(&other);
    let start = Float::new(x.cross(&other).dot(&normal), one.cross(&x).dot(&normal)) / normal.norm_squared();
    let growth = (space.value.norm().ln() / space.value.arg()).clamp(-40.0, 40.0);
    let point = |step: i32| part(start * (Float::new(growth, 1.0) * TAU * f64::from(step) / 48.0).exp());
    scene.path(
        (-72..=72).map(point).filter(|point| point.amax() < 30.0 * x.amax()),
        Paint::stroke(Ink::Series(5), 1.4).faded(0.7),
    );
}

pub fn picture(model: &Matrices, geometry: &Geometry, spectrum: &Spectrum, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, x) = (geometry.sketch(), model.x_vector());
    let scene = &mut sketch.scene;
    for step in (0..24).filter(|_| geometry.size == [2, 2]) {
        let (sine, cosine) = (TAU * f64::from(step) / 24.0).sin_cos();
        let from = Vector::new(cosine, sine, 0.0) * x.norm();
        scene.add(
            Shape::Arrow(from, from + geometry.a * from * 0.4 / model.study.singular_values()[0].max(1e-300)),
            Paint::stroke(Ink::Axis, 1.1),
        );
    }
    for (place, same) in model
        .axes
        .eigen
        .chunk_by(|a, b| a.value == b.value)
        .enumerate()
        .filter(|(_, same)| same.len() < geometry.dimensions())
    {
        geometry::span(&same.iter().map(|axis| axis.direction).collect::<Vec<_>>(), line_ink(place), camera, scene);
        scene.label(
            geometry::along(same[0].direction, camera),
            &Formula::name("λ").equals(crate::notation::typeset::float(same[0].value, 3)),
            line_ink(place),
        );
    }
    spectrum.spaces.iter().filter(|space| space.value.im > 0.0).for_each(|space| spiral(space, x, scene));
    if spectrum.defective().is_some() {
        geometry.figure(&geometry.a, Ink::Series(7), scene);
    }
    let ((mut points, is_rescaled), count) = (orbit(model, geometry, spectrum), model.position() as usize);
    points.truncate(count + 1);
    if count > 0 {
        scene.path(points.clone(), Paint::stroke(IMAGE, 1.2).dashed());
        scene.add(Shape::Dots(points.clone(), Marker::Circle, 3.2), Paint::fill(IMAGE));
    }
    let (image, power) = if count > 0 {
        (
            points[count],
            Formula::Row(vec![
                if is_rescaled { Formula::text("along ") } else { Formula::text("") },
                Formula::name("A"),
                Formula::Number(number::superscript(count)),
            ]),
        )
    } else {
        (geometry.a * x, Formula::name("A"))
    };
    scene.arrow(Vector::zeros(), image, IMAGE, 3.0);
    scene.arrow(Vector::zeros(), x, Ink::Text, 2.4);
    scene.label(vec![x], &Formula::name("x"), Ink::Text);
    scene.label(vec![image], &Formula::Row(vec![power, Formula::name("x")]), IMAGE);
    scene.landmarks.push((image, IMAGE));
    sketch.handle("x", Ink::Text, Hold::Knob(x), geometry::constraint(geometry.size[1]), Grip::Vector);
    let degrees = number::rounded(x.angle(&(geometry.a * x)).to_degrees().round(), 3);
    sketch.meaning = format!("Ax is at {degrees} degrees to x. At 0 or 180, x is an eigenvector.");
    geometry.finish(
        sketch,
        [
            "x and Ax",
            if count > 0 && is_rescaled {
                "each step is rescaled to stay in view"
            } else {
                "turn x until they line up"
            },
        ],
        camera,
    )
}

fn value(space: &Eigenspace) -> Formula {
    space.exact.as_ref().and_then(|(value, _)| print::surd(value)).unwrap_or_else(|| float(space.value))
}

fn null_space(model: &Matrices, space: &Eigenspace) -> Vec<Piece> {
    let (matrix, rows) = (model.study.matrix(), model.study.matrix().floats());
    let exact = space.exact.as_ref().filter(|(value, vectors)| {
        print::surd(value).is_some() && vectors.iter().flatten().all(|own| print::surd(own).is_some())
    });
    let shifted = |row: usize, column: usize| match exact {
        _ if row != column => printing::entry(matrix, &matrix.rows[row][column]),
        Some((value, _))
            if let Some(shown) = print::surd(&crate::math::spectrum::Surd {
                plain: &matrix.rows[row][row] - &value.plain,
                times_root: -&value.times_root,
                ..value.clone()
            }) =>
        {
            shown
        }
        _ => float(complex::cleaned(rows[row][row] - space.value, 100.0 * space.value.norm())),
    };
    let vector = |own: usize| {
        Piece::Table(printing::table([rows.len(), 1], &|row, _| {
            exact
                .and_then(|(_, vectors)| print::surd(&vectors[own][row]))
                .unwrap_or_else(|| float(space.vectors[own][row]))
        }))
    };
    let working = (rows.len() <= 3).then(|| printing::table(matrix.size(), &shifted).named(Formula::text("A − λI")));
    working
        .into_iter()
        .flat_map(|table| [table, words("kills")])
        .chain((0..space.vectors.len().min(4)).map(vector))
        .collect()
}

pub fn sheet(model: &Matrices, Square { spectrum, .. }: &Square) -> Sheet {
    let (mut sheet, matrix) = (Sheet::default(), model.study.matrix());
    let size = matrix.rows.len();
    if let Some(polynomial) =
        spectrum.polynomial.as_ref().filter(|_| size <= MOST_WORKED && matrix.arithmetic == Arithmetic::Exact)
    {
        let signed: Vec<_> = polynomial.iter().map(|own| if size % 2 == 1 { -own } else { own.clone() }).collect();
        sheet.heading("Solve det(A − λI) = 0");
        let terms = print::polynomial(&signed, "λ").equals(float(0.0)).flattened();
        sheet.line(
            terms
                .chunk_by(|_, next| !matches!(next, Formula::Operator(_)))
                .map(|term| Piece::Formula(Formula::Row(term.to_vec())))
                .collect(),
        );
    }
    let equated = |space: &Eigenspace| {
        let (exact, rounded) = (value(space), float(space.value));
        let sign =
            if space.exact.is_some() && (exact != rounded || space.value.re.fract() == 0.0) { "=" } else { "≈" };
        let repeats = (space.multiplicity > 1).then(|| {
            Formula::text(format!(
                ", {} times, with {}",
                space.multiplicity,
                prose::count(space.vectors.len(), "direction")
            ))
        });
        let decimal = exact.plain().contains("sqrt").then_some([Formula::Relation("≈"), rounded]);
        Formula::Row(
            [Formula::name("λ"), Formula::Relation(sign), exact]
                .into_iter()
                .chain(decimal.into_iter().flatten())
                .chain(repeats)
                .collect(),
        )
    };
    if spectrum.spaces.len() > MOST_WORKED {
        sheet.0.push(Block::List(spectrum.spaces.iter().map(equated).collect()));
        sheet.words("The eigenvectors are in Export, Results.");
        return sheet;
    }
    for space in &spectrum.spaces {
        sheet.formula(equated(space));
        sheet.line(null_space(model, space));
    }
    sheet
}

fn kind(model: &Matrices, spectrum: &Spectrum) -> (String, String) {
    let (matrix, size) = (model.study.matrix(), model.study.matrix().rows.len());
    let printed = |digits: usize| {
        spectrum.spaces.iter().map(|space| print::float(space.value, digits).plain()).collect::<Vec<_>>()
    };
    let listed = prose::list_up_to(
        printed((4..15).find(|&digits| printed(digits).windows(2).all(|pair| pair[0] != pair[1])).unwrap_or(15)),
        4,
    );
    let values = format!("The eigenvalue{} {listed}.", if spectrum.spaces.len() == 1 { " is" } else { "s are" });
    let (turning, repeated) = (
        spectrum.spaces.iter().find(|space| space.value.im > 0.0 && matrix.is_real()),
        spectrum.spaces.iter().find(|space| space.multiplicity > 1),
    );
    let detail = match (spectrum.defective(), turning, repeated) {
        (Some(space), ..) => format!(
            "{} repeats {} times but has only {}. A is defective: it shears, and cannot be diagonalised.",
            float(space.value).plain(),
            space.multiplicity,
            prose::count(space.vectors.len(), "direction")
        ),
        (_, Some(space), _) => format!(
            "A complex pair keeps no real line: it turns a plane by {}° and scales it by {}.",
            number::rounded(space.value.arg().to_degrees(), 3),
            shown(space.value.norm())
        ),
        (_, _, Some(space)) if space.multiplicity == size => {
            "A is a multiple of the identity, so every vector is an eigenvector.".to_owned()
        }
        (_, _, Some(space)) => format!(
            "{} repeats, with {} of eigenvectors, so A can still be diagonalised.",
            float(space.value).plain(),
            printing::space(space.multiplicity)
        ),
        _ if matrix.is_hermitian() => {
            format!("A is {}, so they are real and their lines are perpendicular.", printing::symmetric(matrix))
        }
        _ => "They all differ, so each has a line of its own, and A can be diagonalised.".to_owned(),
    };
    (
        values,
        detail + if spectrum.is_judged && repeated.is_some() { " Repeats were judged in floating point." } else { "" },
    )
}

fn settling(model: &Matrices, spectrum: &Spectrum) -> String {
    let radius = spectrum.values().iter().map(|value| value.norm()).fold(0.0, f64::max);
    let leaders: Vec<&Eigenspace> =
        spectrum.spaces.iter().filter(|space| space.value.norm() > radius * (1.0 - 1e-12)).collect();
    match (&leaders[..], stretch_of_x(model)) {
        _ if radius == 0.0 => "Every eigenvalue is 0, so x is soon sent to zero.".to_owned(),
        (_, Some(_)) => "x is an eigenvector, so it never leaves its line.".to_owned(),
        ([leader], _) if leader.vectors.len() < leader.multiplicity => {
            "The largest eigenvalue is defective, so x only drifts towards its line, ever more slowly.".to_owned()
        }
        ([leader], _) => format!(
            "Unless x has no part along it, the direction of λ = {}, the largest in size, comes to outweigh the rest.",
            shown(leader.value.re)
        ),
        _ => "Two eigenvalues tie for the largest size, so the direction need never settle.".to_owned(),
    }
}

pub fn verdict(model: &Matrices, Square { spectrum, .. }: &Square) -> Verdict {
    let (values, detail) = kind(model, spectrum);
    let (headline, detail) = match stretch_of_x(model) {
        _ if model.position() >= 1.0 && model.geometry().is_some() => (values, settling(model, spectrum)),
        Some(value) => {
            let effect = match value {
                0.0 => "collapses it to zero".to_owned(),
                ..0.0 => format!("flips it, and multiplies its length by {}", shown(-value)),
                _ => format!("multiplies its length by {}", shown(value)),
            };
            (
                format!("x is an eigenvector, with λ = {}.", shown(value)),
                format!("A keeps its line, and {effect}. {values}"),
            )
        }
        None => (values, detail),
    };
    Verdict {
        headline,
        detail,
        why: vec![
            "An eigenvector keeps its line: Ax = λx. Then (A − λI)x = 0 with x not zero, so A − λI flattens space and its determinant is 0. That equation gives each eigenvalue, and the null space of A − λI gives its eigenvectors.".to_owned(),
            "Write any x as a mix of eigenvectors. Each application of A multiplies each part by its own λ, so the largest comes to dominate.".to_owned(),
        ],
        ..Verdict::default()
    }
}

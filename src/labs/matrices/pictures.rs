//! Which pictures, sheet and verdict each view has.

use super::geometry::{self, CAMERA};
use super::model::{Grip, Matrices, View};
use super::product::{self, Product};
use super::{charts, eigen, form, map, printing, singular};
use crate::labs::lab::{self, Cameras, Gripped};
use crate::math::complex::{self, Float};
use crate::notation::link::Keys;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::panel::{Arrangement, Panel};
use crate::scene::sheet::Sheet;
use crate::scene::verdict::Verdict;

fn eigenvalues(model: &Matrices) -> Vec<Float> {
    model.study.square().map_or_else(
        || model.study.decomposition.eigenpairs.iter().map(|pair| pair.value).collect(),
        |square| square.spectrum.values(),
    )
}

pub fn cameras(model: &Matrices) -> Vec<(&'static str, Camera)> {
    let (geometry, product) = (model.geometry(), Product::of(model).ok().filter(|_| model.view == View::Product));
    let points = geometry.map_or(Vec::new(), |own| match model.view {
        View::Eigen => vec![
            model.x_vector(),
            Vector::from_fn(|axis, _| own.a.row(axis).norm().max(1.4) * 0.9 * model.x_vector().norm()),
        ],
        View::Svd => vec![Vector::from_fn(|axis, _| own.a.row(axis).norm() * 0.9)],
        _ => own.corners(&own.a),
    });
    let space = product.as_ref().and_then(|product| product.home(model.by)).unwrap_or_else(|| {
        if model.view == View::Map { geometry::around(&points, &model.axes.lost()) } else { geometry::framing(points) }
    });
    let tiles = charts::tiles_home(
        product.map_or(model.study.matrix().size(), |product| product.size()),
        if model.view == View::Svd { 2 } else { 1 },
    );
    vec![
        (CAMERA, space),
        (form::CAMERA, form::home(model)),
        (charts::PLANE, charts::plane_home(&eigenvalues(model))),
        (charts::TILES, tiles),
    ]
}

pub fn sheet(model: &Matrices) -> Sheet {
    match (model.view, &model.study.portrait, model.study.square()) {
        (View::Product, ..) => Product::of(model).map(|product| product.sheet(model.by)).unwrap_or_default(),
        (View::Svd, ..) => singular::sheet(model),
        (View::Eigen, _, Some(square)) => eigen::sheet(model, square),
        (View::Form, _, Some(square)) => form::sheet(model, square),
        (_, Some(portrait), _) => map::sheet(model, portrait),
        (_, None, _) => Sheet::default(),
    }
}

fn pictures(model: &Matrices, cameras: &Cameras) -> Vec<Gripped<Grip>> {
    let (camera, matrix, svd) =
        (|name| lab::camera(cameras, name), model.study.matrix(), &model.study.decomposition.svd);
    let own = |row: usize, column: usize| complex::float(&matrix.rows[row][column]);
    match (model.view, model.geometry(), model.study.square()) {
        (View::Product, ..) => vec![match Product::of(model) {
            Ok(product) => product.picture(model, camera(CAMERA)).unwrap_or_else(|| {
                let [left, right] = product.factors.each_ref().map(|factor| factor.floats());
                let entry = |row: usize, column: usize| {
                    left[row].iter().zip(&right).map(|(own, other)| own * other[column]).sum()
                };
                charts::entries(product.size(), &[(&product.name(), &entry)], camera(charts::TILES))
            }),
            Err(reason) => (Panel::absent("Product", &reason), Vec::new()),
        }],
        (View::Svd, Some(geometry), _) => vec![singular::picture(model, &geometry, camera(CAMERA))],
        (View::Svd, None, _) => {
            let rank = model.kept().unwrap_or(svd.values.len());
            vec![
                charts::entries(
                    matrix.size(),
                    &[("A", &own), (&format!("rank {rank}"), &|row, column| svd.truncated(rank, row, column))],
                    camera(charts::TILES),
                ),
                charts::bars(
                    ["Singular values", "those kept are coloured"],
                    &model.study.singular_values(),
                    &|place| place < rank,
                ),
            ]
        }
        (View::Eigen, Some(geometry), Some(square)) => {
            vec![eigen::picture(model, &geometry, &square.spectrum, camera(CAMERA))]
        }
        (View::Eigen, ..) if matrix.is_square() => vec![charts::plane(&eigenvalues(model), camera(charts::PLANE))],
        (View::Form, Some(geometry), Some(_)) if geometry.size[0] == 2 => {
            form::surface(model, camera(form::CAMERA)).into()
        }
        (View::Form, Some(geometry), Some(_)) if geometry.size[0] == 3 => {
            vec![form::shell(model, &geometry, camera(form::CAMERA))]
        }
        (View::Form, _, Some(square)) => {
            vec![charts::bars(["Curvature", "along each axis of the form"], &square.curvatures, &|place| {
                square.curvatures[place] > 0.0
            })]
        }
        (View::Map, Some(geometry), _) if let Some(portrait) = &model.study.portrait => {
            vec![map::picture(model, &geometry, portrait, camera(CAMERA))]
        }
        _ => vec![charts::entries(matrix.size(), &[("A", &own)], camera(charts::TILES))],
    }
}

pub fn panels(model: &Matrices, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
    let mut panels = pictures(model, cameras);
    let arrangement = if panels.len() > 1 { Arrangement::RowAndBase } else { Arrangement::WideAndNarrow };
    panels.push((Panel::sheet("Working", sheet(model)), Vec::new()));
    (arrangement, panels)
}

pub fn verdict(model: &Matrices) -> Verdict {
    match (model.view, &model.study.portrait, model.study.square()) {
        (View::Product, ..) => product::verdict(model),
        (View::Svd, ..) => singular::verdict(model),
        (_, None, _) => Verdict { headline: "Working it out exactly…".to_owned(), ..Verdict::default() },
        (View::Map, Some(portrait), _) => map::verdict(model, portrait),
        (View::Eigen, _, Some(square)) => eigen::verdict(model, square),
        (View::Form, _, Some(square)) => form::verdict(model, square),
        (view, ..) => Verdict {
            headline: format!(
                "Only a square matrix has {}.",
                if view == View::Eigen { "eigenvectors" } else { "a quadratic form" }
            ),
            detail: format!(
                "This one is {}, so Ax and x lie in different spaces. Singular vectors do the same work for any shape.",
                printing::shape(model.study.matrix())
            ),
            next_move: Some(("See its SVD".to_owned(), Keys::default().with("view", "svd"))),
            ..Verdict::default()
        },
    }
}

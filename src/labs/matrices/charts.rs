//! Pictures for a matrix that is too large, or complex, to be drawn as a map.

use std::f64::consts::TAU;

use super::model::Grip;
use super::printing::shown;
use crate::labs::lab::{Gripped, Sketch};
use crate::math::complex::{self, Float};
use crate::math::tidy;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::{Marker, Shape};
use crate::scene::{Vector, tiles};

pub const PLANE: &str = "eigenvalues";
pub const TILES: &str = "entries";

pub fn plane_home(values: &[Float]) -> Camera {
    let half = Some(values.iter().map(|value| value.norm()).fold(0.0, f64::max))
        .filter(|half| *half > 0.0)
        .map_or(1.0, |half| tidy::significant(1.3 * half, 2));
    Camera::new(Vector::zeros(), half, half)
}

pub fn plane(values: &[Float], camera: Camera) -> Gripped<Grip> {
    let mut sketch = Sketch::new(vec!["real part".to_owned(), "imaginary part".to_owned()]);
    let place = |value: Float| Vector::new(value.re, value.im, 0.0);
    sketch.scene.path(
        (0..=72).map(|step| place(Float::cis(TAU * f64::from(step) / 72.0))),
        Paint::stroke(Ink::Soft, 1.0).dashed(),
    );
    sketch.scene.add(
        Shape::Dots(values.iter().copied().map(place).collect(), Marker::Circle, 5.0),
        Paint::fill(Ink::Column(0)).outlined(Ink::Card, 1.0),
    );
    let inside = values.iter().filter(|value| value.norm() < 1.0).count();
    sketch.meaning = format!("{inside} of the {} lie inside the unit circle.", values.len());
    sketch.finish(["Eigenvalues", "inside the dashed circle, powers fade"], Space::Plane, PLANE, camera)
}

/// For this many matrices side by side.
pub fn tiles_home([height, width]: [usize; 2], count: usize) -> Camera {
    let across = width as f64 * (1.1 * count as f64 - 0.1);
    Camera::new(Vector::new(across / 2.0, -0.48 * height as f64, 0.0), 0.56 * across, 0.66 * height as f64)
}

type Entries<'a> = &'a dyn Fn(usize, usize) -> Float;

/// Each with its caption, on one scale. A complex entry is shown by its size.
pub fn entries(size: [usize; 2], matrices: &[(&str, Entries)], camera: Camera) -> Gripped<Grip> {
    let (mut sketch, all) = (
        Sketch::new(Vec::new()),
        Vec::from_iter(matrices.iter().map(|(_, entry)| complex::build(size, entry).concat())),
    );
    let (largest, is_real) = (
        all.iter().flatten().map(|own| own.norm()).fold(f64::MIN_POSITIVE, f64::max),
        all[0].iter().all(|own| own.im == 0.0),
    );
    for (place, (values, (caption, _))) in all.iter().zip(matrices).enumerate() {
        let (corner, shares) = (
            Vector::x() * 1.1 * (place * size[1]) as f64,
            Vec::from_iter(values.iter().map(|own| if is_real { own.re } else { own.norm() } / largest)),
        );
        tiles::draw(&mut sketch.scene, corner, 1.0, size[1], &shares, [Some(Ink::Series(0)), Some(Ink::Series(1))]);
        sketch
            .scene
            .captions
            .push((corner + Vector::new(size[1] as f64 / 2.0, -(size[0] as f64), 0.0), (*caption).to_owned()));
    }
    sketch.scene.backdrop.is_blank = true;
    sketch.finish(
        ["Entries", if is_real { "blue is positive, orange negative" } else { "shaded by their size" }],
        Space::Plane,
        TILES,
        camera,
    )
}

/// `is_lit` is given each bar's place.
pub fn bars([title, hint]: [&str; 2], values: &[f64], is_lit: &dyn Fn(usize) -> bool) -> Gripped<Grip> {
    let (low, high) = values.iter().fold((0f64, 0f64), |(low, high), own| (low.min(*own), high.max(*own)));
    let bar = |(place, &value): (usize, &f64)| {
        let bar = Series::Bar {
            x: place as f64 + 1.0,
            heights: [value.min(0.0), value.max(0.0)],
            caption: number::rounded(value, 3),
        };
        (bar, if is_lit(place) { Ink::Column(0) } else { Ink::Axis })
    };
    let x = Axis::linear([0.4, values.len() as f64 + 0.6], 8.0, 1.0, shown);
    (
        Panel::chart(
            title,
            hint,
            Chart {
                x,
                y: Axis::linear([low, high], 4.0, 0.0, shown),
                series: values.iter().enumerate().map(bar).collect(),
            },
        )
        .described(prose::list(values.iter().copied().map(shown)) + "."),
        Vec::new(),
    )
}

//! The network itself: its weights, the units that dropout has silenced, and what each unit makes of the plane.

use std::rc::Rc;

use super::pictures::{NETWORK, Seen};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::field::Point;
use crate::math::network::Activation;
use crate::math::network::report::MOST_DRAWN;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::contour::Patches;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape, Shared};

/// Half the side of a unit, where units are 1 apart.
const HALF: f64 = 0.4;
const THICKNESSES: i32 = 4;

fn spacing(layers: usize) -> f64 {
    (6.0 / (layers - 1) as f64).clamp(1.3, 2.6)
}

pub fn home(widths: &[usize]) -> Camera {
    let (layers, tallest) = (widths.len(), widths.iter().copied().fold(3, usize::max).min(MOST_DRAWN));
    let width = spacing(layers) * (layers - 1) as f64;
    Camera::new(Vector::new(width / 2.0, 0.2, 0.0), width / 2.0 + 0.7, tallest as f64 / 2.0 + 1.3)
}

pub fn panel(seen: Seen, camera: Camera) -> Gripped<usize> {
    let (mut sketch, widths, layers) =
        (Sketch::new(Vec::new()), seen.slice.outline.widths(seen.setup()), &seen.report().layers);
    let place = |depth: usize, unit: usize| {
        Vector::new(
            depth as f64 * spacing(widths.len()),
            (widths[depth].min(MOST_DRAWN) - 1) as f64 / 2.0 - unit as f64,
            0.0,
        )
    };
    let is_dropped = |depth: usize, unit: usize| depth > 0 && layers[depth - 1].dropped[unit];
    let (mut links, mut patches) = (Vec::new(), Patches::default());
    let mut shade = |values: &[f64], at: Vector, sign: f64| {
        patches.add_levels(
            values,
            [at.xy(), Point::repeat(HALF)],
            &[0.03, 0.3, 0.65],
            Paint::fill(Ink::Series(usize::from(sign > 0.0))).faded(0.3),
        )
    };
    for (depth, layer) in layers.iter().enumerate() {
        let largest = layer.weights.iter().flatten().fold(0.3, |most: f32, own| most.max(own.abs()));
        for (unit, from, weight) in layer
            .weights
            .iter()
            .enumerate()
            .flat_map(|(unit, row)| row.iter().enumerate().map(move |(from, weight)| (unit, from, *weight)))
        {
            let thickness = ((weight.abs() / largest * THICKNESSES as f32).ceil() as i32, weight < 0.0);
            links.extend((weight != 0.0 && !is_dropped(depth, from) && !is_dropped(depth + 1, unit)).then_some((
                thickness,
                [place(depth, from) + Vector::x() * HALF, place(depth + 1, unit) - Vector::x() * HALF],
            )));
        }
        let middle = if seen.setup().activation == Activation::Sigmoid && depth + 1 < layers.len() { 0.5 } else { 0.0 };
        for (unit, map, sign) in
            layer.maps.iter().enumerate().flat_map(|(unit, map)| [1.0, -1.0].map(|sign| (unit, map, sign)))
        {
            let largest = map.iter().fold(1e-30, |most: f32, own| most.max((own - middle).abs()));
            let values: Vec<f64> = map.iter().map(|own| f64::from(sign * (own - middle) / largest)).collect();
            shade(&values, place(depth + 1, unit), sign.into());
        }
    }
    if widths[0] == 2 {
        for (unit, sign) in [(0, 1.0), (0, -1.0), (1, 1.0), (1, -1.0)] {
            let ramp: Vec<f64> = (0..9).map(|cell| sign * f64::from([cell % 3, cell / 3][unit] - 1)).collect();
            shade(&ramp, place(0, unit), sign);
        }
    }
    // Links of one look then share a path.
    links.sort_by_key(|(look, _)| *look);
    for ((thickness, is_negative), [from, to]) in links {
        sketch.scene.segment(
            from,
            to,
            Paint::stroke(Ink::Series(usize::from(!is_negative)), 0.55 * f64::from(thickness))
                .faded(0.15 + 0.15 * f64::from(thickness)),
        );
    }
    let units = || {
        widths.iter().enumerate().flat_map(|(depth, width)| (0..MOST_DRAWN.min(*width)).map(move |unit| (depth, unit)))
    };
    for (depth, unit) in units() {
        let corners = [[-1.0, -1.0], [1.0, -1.0], [1.0, 1.0], [-1.0, 1.0]]
            .map(|[x, y]| place(depth, unit) + Vector::new(x, y, 0.0) * HALF);
        sketch.scene.add(Shape::Face(corners.into()), Paint::stroke(Ink::Soft, 1.0));
    }
    sketch.scene.add(
        Shape::Dots(
            units().filter(|&(depth, unit)| is_dropped(depth, unit)).map(|(depth, unit)| place(depth, unit)).collect(),
            Marker::Cross,
            7.0,
        ),
        Paint::stroke(Ink::Danger, 2.4),
    );
    for (depth, width) in widths.iter().enumerate() {
        let caption = match depth {
            0 => format!("{width} in"),
            _ if depth + 1 == widths.len() => format!("{width} out"),
            _ => width.to_string(),
        };
        sketch.scene.captions.push((place(depth, MOST_DRAWN.min(*width) - 1) - Vector::y() * HALF, caption));
    }
    (sketch.scene.backdrop.is_blank, sketch.scene.backdrop.patches) = (true, Some(Shared(Rc::new(patches))));
    let hint = match () {
        () if seen.setup().dropout > 0.0 => "× was dropped for one row",
        () if widths.iter().any(|width| *width > MOST_DRAWN) => "the first 8 of each layer",
        () => "orange is positive",
    };
    sketch.finish([&seen.titled("Network"), hint], Space::Plane, NETWORK, camera)
}

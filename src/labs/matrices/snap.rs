//! Where a dragged column or vector comes to rest: on tidy numbers, or on a line or plane that a hand would miss.

use super::axes::Axis;
use super::geometry::Geometry;
use crate::math::complex::{self, Matrix, Number};
use crate::math::tidy;
use crate::scene::Vector;
use crate::scene::handle::Drag;

/// How far along the line it passes the pointer, as seen, and how far from it.
fn passing(line: Vector, drag: &Drag) -> Option<(f64, f64)> {
    let seen = |vector: Vector| vector - drag.sight * drag.sight.dot(&vector);
    let along = seen(drag.to).dot(&seen(line)) / seen(line).norm_squared();
    (seen(line).norm() > 0.2 * line.norm())
        .then(|| (along, seen(drag.to - line * along).norm()))
        .filter(|(_, miss)| *miss < drag.reach())
}

/// The mix of two directions that is nearest, if it is in reach.
fn in_plane([one, other]: [Vector; 2], drag: &Drag) -> Option<[f64; 2]> {
    let normal = one.cross(&other);
    let weights = [drag.to.cross(&other), one.cross(&drag.to)].map(|area| area.dot(&normal) / normal.norm_squared());
    (normal.z.abs() < normal.norm() && drag.to.dot(&normal).abs() < 0.7 * drag.reach() * normal.norm())
        .then_some(weights)
}

/// Exactly in the span of the other columns, where that is near.
pub fn column(matrix: &Matrix, geometry: &Geometry, index: usize, drag: &Drag) -> Vec<Number> {
    let others: Vec<usize> = (0..geometry.size[1]).filter(|&other| other != index && geometry.size[0] > 1).collect();
    let on_line = others.iter().find_map(|&other| Some(vec![(other, passing(geometry.column(other), drag)?.0)]));
    let on_plane = || {
        let pair: [usize; 2] = others.clone().try_into().ok()?;
        Some(pair.into_iter().zip(in_plane(pair.map(|other| geometry.column(other)), drag)?).collect())
    };
    let term = |row: usize, &(other, weight): &(usize, f64)| {
        matrix.rows[row][other].scale(tidy::exact_near(weight, drag.slack() / geometry.column(other).norm()))
    };
    let mix = on_line.or_else(on_plane).filter(|_| drag.grid_point().is_none());
    let entry = |row: usize| {
        mix.as_ref().map_or(complex::real(drag.tidy_exact()[row].clone()), |mix: &Vec<_>| {
            mix.iter().map(|own| term(row, own)).sum()
        })
    };
    let found: Vec<Number> = (0..geometry.size[0]).map(entry).collect();
    // Mixes of mixes would grow longer with every drag.
    if found.iter().all(|own| crate::math::exact::is_short(&own.re)) {
        found
    } else {
        drag.tidy_exact()[..found.len()].iter().cloned().map(complex::real).collect()
    }
}

/// On an axis, or the plane of two with one value, where that is near.
pub fn vector(axes: &[Axis], drag: &Drag) -> Vector {
    let lines = axes.iter().filter_map(|axis| {
        let line = axis.direction / axis.direction.amax();
        passing(line, drag).map(|(along, miss)| (line * tidy::near(along, drag.slack()), miss))
    });
    let on_plane = || {
        let pair = axes.windows(2).find(|pair| pair[0].value == pair[1].value)?;
        in_plane([pair[0].direction, pair[1].direction], drag)
            .map(|[one, other]| pair[0].direction * one + pair[1].direction * other)
    };
    let found = lines.min_by(|a, b| a.1.total_cmp(&b.1)).map(|(point, _)| point).or_else(on_plane);
    found.map_or(drag.tidy(), |point| point.map(|own| tidy::significant(own, 13)))
}

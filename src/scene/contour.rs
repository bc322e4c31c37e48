//! Filled contour bands, by marching squares. They are plain paths, so the map needs no WebGL and exports as vectors.

use super::camera::Projection;
use super::drawing::Drawing;
use super::paint::{Ink, LEVELS, Paint};
use super::relief::{self, Relief};
use super::{Pixel, Vector};
use crate::math::field::{Point, lattice};

const CELL_PIXELS: f64 = 5.0;
const MOST_CELLS: usize = 200;

/// Paints, from the lowest level up, the whole region that is at least that high. Undefined places stay bare.
pub fn draw(relief: &Relief, is_filled: bool, projection: &Projection, drawing: &mut Drawing) {
    // The outermost corners count as undefined, which closes every region; they lie out of view.
    let margin = 3.0 * (projection.size / MOST_CELLS as f64).sup(&Pixel::repeat(CELL_PIXELS));
    let size = projection.size + 2.0 * margin;
    let [columns, rows] = [size.x, size.y].map(|length| ((length / CELL_PIXELS) as usize).min(MOST_CELLS));
    let half = (size / 2.0).component_div(&projection.scale.xy());
    let mut values = relief.loss.values(&lattice(projection.camera.centre.xy(), half, columns, rows));
    let width = columns + 1;
    relief::open_poles(&mut values, width);
    clear_border(&mut values, width);
    let cell = Pixel::new(size.x / columns as f64, -size.y / rows as f64);
    let bottom_left = Pixel::new(-margin.x, size.y - margin.y);
    // The map may reach past the surface, where the levels go on in the top colour.
    for level in 0..LEVELS + 8 {
        let threshold = if level == 0 { f64::NEG_INFINITY } else { relief.level(level as f64 / LEVELS as f64) };
        let band =
            Paint::fill(Ink::Level(level.min(LEVELS - 1))).outlined(Ink::Level((level + 2).min(LEVELS + 1)), 0.7);
        let mut pen = drawing.pen(if is_filled { band } else { Paint::stroke(Ink::Soft, 0.7).faded(0.45) });
        for outline in outlines(&values, width, threshold) {
            pen.polygon(outline.into_iter().map(|corner| bottom_left + corner.component_mul(&cell)));
        }
    }
}

fn clear_border(values: &mut [f64], width: usize) {
    let last = values.len() - width;
    values[..width].fill(f64::NAN);
    values[last..].fill(f64::NAN);
    values.chunks_mut(width).for_each(|row| (row[0], row[width - 1]) = (f64::NAN, f64::NAN));
}

/// Where a function takes each of these values, within a rectangle.
pub fn lines(values_at: &dyn Fn(&[Point]) -> Vec<f64>, centre: Point, half: Point, levels: &[f64]) -> Vec<Vec<Vector>> {
    const CELLS: usize = 64;
    let mut values = values_at(&lattice(centre, half, CELLS, CELLS));
    clear_border(&mut values, CELLS + 1);
    let is_inner = |corner: &Pixel| corner.min() >= 1.0 && corner.max() <= (CELLS - 1) as f64;
    let place =
        |corner: &Pixel| (centre + half.component_mul(&(corner * 2.0 / CELLS as f64).add_scalar(-1.0))).push(0.0);
    let mut lines = Vec::new();
    for mut outline in levels.iter().flat_map(|&level| outlines(&values, CELLS + 1, level)) {
        outline.push(outline[0]);
        lines.extend(
            outline
                .split(|corner| !is_inner(corner))
                .filter(|piece| piece.len() > 1)
                .map(|piece| piece.iter().map(place).collect()),
        );
    }
    lines
}

/// A map of square cells, as the outlines of each kind.
#[derive(Debug, Default)]
pub struct Patches(Vec<(Paint, Vec<Vec<Vector>>)>);

impl Patches {
    /// The cells fill the rectangle, row by row from the bottom, each with its place in `paints`; others stay bare.
    pub fn new(cells: &[u8], side: usize, [centre, half]: [Point; 2], paints: &[Paint]) -> Self {
        let place = |corner: Pixel| {
            (centre + half.component_mul(&(corner.add_scalar(-0.5) * 2.0 / side as f64).add_scalar(-1.0))).push(0.0)
        };
        let of_kind = |(kind, paint): (usize, &Paint)| {
            let mut values = vec![0.0; (side + 2) * (side + 2)];
            for (row, cells) in values.chunks_mut(side + 2).skip(1).zip(cells.chunks(side)) {
                row[1..]
                    .iter_mut()
                    .zip(cells)
                    .for_each(|(value, cell)| *value = f64::from(u8::from(usize::from(*cell) == kind)));
            }
            (
                *paint,
                outlines(&values, side + 2, 0.5)
                    .into_iter()
                    .map(|outline| outline.into_iter().map(place).collect())
                    .collect(),
            )
        };
        Self(paints.iter().enumerate().map(of_kind).collect())
    }

    /// Adds where a square lattice of values, from corner to corner of the rectangle, is at least each level.
    pub fn add_levels(&mut self, values: &[f64], [centre, half]: [Point; 2], levels: &[f64], paint: Paint) {
        let side = values.len().isqrt();
        let mut padded = vec![f64::NAN; (side + 2) * (side + 2)];
        padded
            .chunks_mut(side + 2)
            .skip(1)
            .zip(values.chunks(side))
            .for_each(|(row, own)| row[1..=side].copy_from_slice(own));
        let place = |corner: &Pixel| {
            (centre
                + half.component_mul(&corner.map(|own| ((own - 1.0) * 2.0 / (side - 1) as f64 - 1.0).clamp(-1.0, 1.0))))
            .push(0.0)
        };
        for (layer, &level) in levels.iter().enumerate() {
            // Each level has a path of its own, so that the layers add up.
            let (paint, found) = (paint.faded(1.0 - 0.01 * layer as f64), outlines(&padded, side + 2, level));
            let found = found.iter().map(|outline| outline.iter().map(place).collect());
            match self.0.iter_mut().find(|(own, _)| *own == paint) {
                Some((_, known)) => known.extend(found),
                None => self.0.push((paint, found.collect())),
            }
        }
    }

    pub fn draw(&self, projection: &Projection, drawing: &mut Drawing) {
        // Far off screen, a corner is held where the pen can still write it.
        let pixel = |corner: &Vector| projection.pixel(*corner).map(|own| own.clamp(-1e5, 1e5));
        for (paint, outlines) in self.0.iter().filter(|(_, outlines)| !outlines.is_empty()) {
            let mut pen = drawing.pen(*paint);
            outlines.iter().for_each(|outline| pen.polygon(outline.iter().map(pixel)));
        }
    }
}

/// The closed outlines of where `values ≥ threshold`, in cells, each with the region on its left.
fn outlines(values: &[f64], width: usize, threshold: f64) -> Vec<Vec<Pixel>> {
    let is_inside = |corner: usize| values[corner] >= threshold;
    let place = |corner: usize| Pixel::new((corner % width) as f64, (corner / width) as f64);
    // East, north, west and south.
    let steps = [1, width as isize, -1, -(width as isize)];
    let step = |corner: usize, direction: usize| corner.wrapping_add_signed(steps[direction % 4]);
    let mut is_traced = vec![false; values.len()];
    let mut outlines = Vec::new();
    for start in 0..values.len() - 1 {
        if is_traced[start] || !is_inside(start) || is_inside(start + 1) {
            continue;
        }
        // The walk stands on the edge from an inside corner to its outside neighbour in direction `out`.
        let (mut inner, mut out) = (start, 0);
        let mut outline = Vec::new();
        while outline.is_empty() || (inner, out) != (start, 0) {
            is_traced[inner] |= out == 0;
            let outer = step(inner, out);
            let share = (values[inner] - threshold) / (values[inner] - values[outer]);
            outline.push(place(inner).lerp(&place(outer), if share.is_finite() { share } else { 0.5 }));
            (inner, out) = match (step(inner, out + 1), step(outer, out + 1)) {
                (ahead, _) if !is_inside(ahead) => (inner, (out + 1) % 4),
                (ahead, diagonal) if !is_inside(diagonal) => (ahead, out),
                (_, diagonal) => (diagonal, (out + 3) % 4),
            };
        }
        outlines.push(outline);
    }
    outlines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_ring_has_the_area_of_its_two_circles() {
        let radius = |index: usize| Pixel::new((index % 61) as f64 - 30.0, (index / 61) as f64 - 30.0).norm();
        let values: Vec<f64> = (0..61 * 61).map(|index| -(radius(index) - 15.0).abs()).collect();
        let outlines = outlines(&values, 61, -5.0);
        let twice_area = |outline: &Vec<Pixel>| {
            (0..outline.len()).map(|i| outline[i].perp(&outline[(i + 1) % outline.len()])).sum::<f64>()
        };
        let area = outlines.iter().map(twice_area).sum::<f64>() / 2.0;
        assert_eq!(outlines.len(), 2);
        assert!((area - std::f64::consts::PI * (400.0 - 100.0)).abs() < 3.0, "{area}");
    }
}

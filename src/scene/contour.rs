//! Filled contour bands, by marching squares. They are plain paths, so the map needs no WebGL and exports as vectors.

use super::Pixel;
use super::camera::Projection;
use super::drawing::Drawing;
use super::paint::{Ink, LEVELS, Paint};
use super::relief::{self, Relief};

const CELL_PIXELS: f64 = 5.0;
const MOST_CELLS: usize = 200;

/// Paints, from the lowest level up, the whole region that is at least that high. Undefined places stay bare.
pub fn draw(relief: &Relief, projection: &Projection, drawing: &mut Drawing) {
    // The outermost corners count as undefined, which closes every region; they lie out of view.
    let margin = 3.0 * (projection.size / MOST_CELLS as f64).sup(&Pixel::repeat(CELL_PIXELS));
    let size = projection.size + 2.0 * margin;
    let [columns, rows] = [size.x, size.y].map(|length| ((length / CELL_PIXELS) as usize).min(MOST_CELLS));
    let half = (size / 2.0).component_div(&projection.scale.xy());
    let mut values = relief.loss.values(&relief::lattice(projection.camera.centre.xy(), half, columns, rows));
    let width = columns + 1;
    for (index, value) in values.iter_mut().enumerate() {
        if [0, columns].contains(&(index % width)) || [0, rows].contains(&(index / width)) {
            *value = f64::NAN;
        }
    }
    let cell = Pixel::new(size.x / columns as f64, -size.y / rows as f64);
    let bottom_left = Pixel::new(-margin.x, size.y - margin.y);
    // The map may reach past the surface, where the levels go on in the top colour.
    for level in 0..LEVELS + 8 {
        let threshold = if level == 0 { f64::NEG_INFINITY } else { relief.level(level as f64 / LEVELS as f64) };
        let mut pen = drawing
            .pen(Paint::fill(Ink::Level(level.min(LEVELS - 1))).outlined(Ink::Level((level + 2).min(LEVELS + 1)), 0.7));
        for outline in outlines(&values, width, threshold) {
            pen.polygon(outline.into_iter().map(|corner| bottom_left + corner.component_mul(&cell)));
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

//! A grid of values as shaded squares.

use super::Vector;
use super::paint::{Ink, Paint};
use super::shape::{Scene, Shape};

const SHADES: i32 = 12;

/// `shares` run row by row from `corner`, the top left. Those of size 1 get the full ink: the first if positive, the second if not.
pub fn draw(scene: &mut Scene, corner: Vector, side: f64, width: usize, shares: &[f64], inks: [Option<Ink>; 2]) {
    let rectangle = |[x, y]: [usize; 2], [across, down]: [usize; 2]| {
        [[0, 0], [across, 0], [across, down], [0, down]]
            .map(|[right, below]| corner + Vector::new((x + right) as f64, -((y + below) as f64), 0.0) * side)
            .to_vec()
    };
    let shades: Vec<i32> =
        shares.iter().map(|share| (share.clamp(-1.0, 1.0) * f64::from(SHADES)).round() as i32).collect();
    let mut runs = Vec::new();
    for (y, row) in shades.chunks(width).enumerate() {
        row.chunk_by(|a, b| a == b).fold(0, |x, run| {
            runs.push((run[0], [x, y], run.len()));
            x + run.len()
        });
    }
    // Squares of one shade then share a path.
    runs.sort_unstable();
    for (shade, place, length) in runs.into_iter().filter(|(shade, ..)| *shade != 0) {
        if let Some(ink) = inks[usize::from(shade < 0)] {
            scene.add(
                Shape::Face(rectangle(place, [length, 1])),
                Paint::fill(ink).faded(f64::from(shade.abs()) / f64::from(SHADES)),
            );
        }
    }
    scene.add(Shape::Face(rectangle([0, 0], [width, shares.len() / width])), Paint::stroke(Ink::Axis, 1.0));
}

//! A grid of values as shaded squares.

use super::Vector;
use super::paint::{Ink, Paint};
use super::shape::{Scene, Shape};

const SHADES: i32 = 12;

/// `shares` run row by row from `corner`, the top left. Those of size 1 get the full ink: the first if positive, the second if not.
pub fn draw(scene: &mut Scene, corner: Vector, side: f64, width: usize, shares: &[f64], inks: [Option<Ink>; 2]) {
    let place = |x: usize, y: usize| corner + Vector::new(x as f64, -(y as f64), 0.0) * side;
    let shades: Vec<i32> =
        shares.iter().map(|share| (share.clamp(-1.0, 1.0) * f64::from(SHADES)).round() as i32).collect();
    let mut by_shade = vec![Vec::new(); 2 * SHADES as usize + 1];
    for (y, row) in shades.chunks(width).enumerate() {
        row.chunk_by(|a, b| a == b).fold(0, |x, run| {
            by_shade[(run[0] + SHADES) as usize].push([place(x, y), place(x + run.len(), y + 1)]);
            x + run.len()
        });
    }
    for (shade, tiles) in (-SHADES..).zip(by_shade).filter(|(shade, tiles)| *shade != 0 && !tiles.is_empty()) {
        if let Some(ink) = inks[usize::from(shade < 0)] {
            scene.add(Shape::Tiles(tiles), Paint::fill(ink).faded(f64::from(shade.abs()) / f64::from(SHADES)));
        }
    }
    scene.add(Shape::Tiles(vec![[corner, place(width, shares.len() / width)]]), Paint::stroke(Ink::Axis, 1.0));
}

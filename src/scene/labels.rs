//! Finds each label a place beside its anchor, clear of lines, handles and other labels.

use super::drawing::{Font, Text};
use super::{Pixel, clip};

const GAP: f64 = 15.0;
const SMALL_GAP: f64 = 5.0;
/// The directions tried around an anchor, the most natural first.
const SIDES: [[f64; 2]; 8] =
    [[1.0, -1.0], [1.0, 1.0], [-1.0, -1.0], [-1.0, 1.0], [1.0, 0.0], [-1.0, 0.0], [0.0, -1.0], [0.0, 1.0]];
const OVERLAP_COST: f64 = 1000.0;
/// Bounds the work when a picture is full of lines.
const MOST_LINES: usize = 300;

struct Block {
    centre: Pixel,
    half: Pixel,
    cost: f64,
}

pub struct Placer {
    size: Pixel,
    blocks: Vec<Block>,
    lines: Vec<(Pixel, Pixel, f64)>,
}

impl Placer {
    pub fn new(size: Pixel) -> Self {
        Self { size, blocks: Vec::new(), lines: Vec::new() }
    }

    /// An area that no label may cover.
    pub fn keep_clear(&mut self, centre: Pixel, half: Pixel) {
        self.blocks.push(Block { centre, half, cost: OVERLAP_COST });
    }

    /// An area that a label covers only if it must.
    pub fn avoid(&mut self, centre: Pixel, half: Pixel) {
        self.blocks.push(Block { centre, half, cost: 40.0 });
    }

    pub fn avoid_line(&mut self, from: Pixel, to: Pixel, width: f64) {
        if self.lines.len() < MOST_LINES {
            self.lines.push((from, to, 12.0 * width));
        }
    }

    /// Moves `text` to its best place. `None` if every place would cover another label or leave the picture.
    pub fn place(&mut self, mut text: Text, anchors: &[Pixel]) -> Option<Text> {
        // Small print stands close, unless a ring round its point is in the way.
        let (half, gaps) = (text.half_size(), &[SMALL_GAP, GAP][usize::from(text.font != Font::Interface)..]);
        let mut best: Option<(f64, Pixel)> = None;
        let around = anchors.iter().flat_map(|anchor| SIDES.map(|side| (anchor, Pixel::from(side))));
        for (order, ((anchor, side), &gap)) in
            gaps.iter().flat_map(|gap| around.clone().map(move |place| (place, gap))).enumerate()
        {
            let preference = order as f64 * 0.4;
            if best.is_some_and(|(cost, _)| cost <= preference) {
                break;
            }
            let centre = anchor + side.component_mul(&half) + side * gap / side.norm();
            let cost = preference + self.cost(centre, half.add_scalar(2.0));
            if cost < best.map_or(OVERLAP_COST, |(cost, _)| cost) {
                best = Some((cost, centre));
            }
        }
        text.centre = best?.1;
        self.keep_clear(text.centre, half + Pixel::new(8.0, 0.0));
        Some(text)
    }

    fn cost(&self, centre: Pixel, half: Pixel) -> f64 {
        if (centre - half).min() < 0.0 || (self.size - centre - half).min() < 0.0 {
            return OVERLAP_COST;
        }
        let covered =
            self.blocks.iter().filter(|block| ((block.centre - centre).abs() - block.half - half).max() < 0.0);
        let crosses = |from: Pixel, to: Pixel| {
            clip::segment(from.push(0.0), to.push(0.0), centre.push(0.0), half.push(1.0)).is_some()
        };
        let crossed: f64 = self.lines.iter().filter(|(from, to, _)| crosses(*from, *to)).map(|(.., cost)| cost).sum();
        covered.map(|block| block.cost).sum::<f64>() + crossed.min(OVERLAP_COST / 2.0)
    }
}

//! Many places on a line, replaced by a few weighted ones over which a smooth function has the same sum.

use std::f64::consts::PI;

const NODES: usize = 32;
/// Sums agree to rounding for a function with no singularity nearer to the real line than this many panel widths.
pub const CLEARANCE: f64 = 0.8;

/// Each place with its weight. Panels of this `width` that hold few values keep them as they are.
pub fn condense(sorted: &[f64], width: f64) -> Vec<(f64, f64)> {
    let (mut weighted, mut rest) = (Vec::new(), sorted);
    while let Some(first) = rest.first() {
        let panel = rest.split_off(..rest.partition_point(|own| *own <= first + width).max(1)).unwrap_or_default();
        match panel {
            [low, .., high] if low == high => weighted.push((*low, panel.len() as f64)),
            [low, .., high] if panel.len() > NODES => {
                weighted.extend(interpolated(panel, low.midpoint(*high), (high - low) / 2.0))
            }
            _ => weighted.extend(panel.iter().map(|own| (*own, 1.0))),
        }
    }
    weighted
}

/// The weights that sum, over `values`, the polynomial through a function's values at Chebyshev's nodes.
fn interpolated(values: &[f64], middle: f64, half: f64) -> impl Iterator<Item = (f64, f64)> {
    let mut moments = [0.0; NODES];
    for value in values {
        moments.iter_mut().zip(chebyshev((value - middle) / half)).for_each(|(moment, term)| *moment += term);
    }
    (0..NODES).map(move |index| {
        let node = (PI * (index as f64 + 0.5) / NODES as f64).cos();
        let sum: f64 = moments.iter().zip(chebyshev(node)).map(|(moment, term)| moment * term).sum();
        (middle + half * node, (2.0 * sum - moments[0]) / NODES as f64)
    })
}

/// T₀(x), T₁(x), …
fn chebyshev(x: f64) -> impl Iterator<Item = f64> {
    std::iter::successors(Some((1.0, x)), move |&(last, next)| Some((next, 2.0 * x * next - last))).map(|(own, _)| own)
}

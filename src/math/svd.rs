//! The singular value decomposition by one-sided Jacobi rotations. It serves dragged matrices, where faer is not
//! linked, and complex ones.

use serde::{Deserialize, Serialize};

use super::complex::{self, Float, Rows, inner};

const MOST_SWEEPS: usize = 60;

/// `A = Σ σ u vᴴ`, the largest σ first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Svd {
    /// As many as A has rows or columns, whichever is fewer; and so are the left vectors.
    pub values: Vec<f64>,
    pub left: Rows<Float>,
    /// From [`Svd::of`], one for every column: those past the rank span the null space.
    pub right: Rows<Float>,
}

fn rotate(vectors: &mut Rows<Float>, [first, second]: [usize; 2], cosine: f64, sine: Float) {
    let [one, other] = vectors.get_disjoint_mut([first, second]).expect("the two differ");
    one.iter_mut().zip(other).for_each(|(a, b)| (*a, *b) = (*a * cosine - *b * sine.conj(), *a * sine + *b * cosine));
}

/// Turns pairs of columns until all are perpendicular, and says whether any needed it.
fn sweep(columns: &mut Rows<Float>, right: &mut Rows<Float>) -> bool {
    let mut has_turned = false;
    for pair @ [first, second] in (1..columns.len()).flat_map(|second| (0..second).map(move |first| [first, second])) {
        let ([a, b], overlap) =
            (pair.map(|own| inner(&columns[own], &columns[own]).re), inner(&columns[first], &columns[second]));
        if overlap.norm() > 4e-16 * a.sqrt() * b.sqrt() && a.min(b) > 1e-280 {
            let gap = (b - a) / (2.0 * overlap.norm());
            let tangent = 1f64.copysign(gap) / (gap.abs() + gap.hypot(1.0));
            let cosine = 1.0 / tangent.hypot(1.0);
            let sine = overlap / overlap.norm() * cosine * tangent;
            rotate(columns, pair, cosine, sine);
            rotate(right, pair, cosine, sine);
            has_turned = true;
        }
    }
    has_turned
}

/// The first of the candidates to keep some length once `known`, which are orthonormal, are taken out of it.
pub fn perpendicular(
    known: &[Vec<Float>],
    candidates: impl IntoIterator<Item = Vec<Float>>,
    least: f64,
) -> Option<Vec<Float>> {
    candidates.into_iter().find_map(|mut vector| {
        let before = complex::length(&vector);
        // Twice, since once leaves the rounding error of the first pass.
        for other in known.iter().chain(known) {
            let along = inner(other, &vector);
            vector.iter_mut().zip(other).for_each(|(own, other)| *own -= other * along);
        }
        let after = complex::length(&vector);
        (after > least * before).then(|| vector.iter().map(|entry| entry / after).collect())
    })
}

impl Svd {
    pub fn of(rows: &[Vec<Float>]) -> Self {
        let (height, width) = (rows.len(), rows[0].len());
        let scale = rows.iter().flatten().map(|entry| entry.norm()).fold(f64::MIN_POSITIVE, f64::max);
        let identity = |size: usize| complex::build([size; 2], |a, b| Float::from(f64::from(u8::from(a == b))));
        let (mut columns, mut right) =
            (complex::build([width, height], |column, row| rows[row][column] / scale), identity(width));
        (0..MOST_SWEEPS).find(|_| !sweep(&mut columns, &mut right));
        let mut found: Vec<_> =
            columns.into_iter().zip(right).map(|(column, right)| (complex::length(&column), column, right)).collect();
        found.sort_by(|a, b| b.0.total_cmp(&a.0));
        let mut svd = Self { values: Vec::new(), left: Vec::new(), right: Vec::new() };
        for (length, column, right) in found {
            if svd.left.len() < height {
                let next = perpendicular(&svd.left, [column], 0.1)
                    .or_else(|| perpendicular(&svd.left, identity(height), 0.5 / height as f64));
                svd.left.extend(next);
                svd.values.push(length * scale);
            }
            svd.right.push(right);
        }
        svd
    }

    /// An entry of the nearest matrix of this rank.
    pub fn truncated(&self, rank: usize, row: usize, column: usize) -> Float {
        let terms = (0..rank.min(self.values.len()))
            .map(|own| self.left[own][row] * self.right[own][column].conj() * self.values[own]);
        complex::cleaned(terms.sum(), 10.0 * self.values[0])
    }
}

//! Seeded problems that Gauss solves in whole numbers. Links depend on the draws, so their order must not change.

use crate::math::exact::Exact;
use crate::math::random::Draws;
use crate::math::system::System;

pub const SIZES: [usize; 2] = [2, 6];

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    #[default]
    Unique,
    None,
    Many,
    /// One solution, but Gauss meets a zero where it wants a pivot.
    Swap,
}

/// Builds `[U | c]` around a whole solution, then undoes elimination with small whole multipliers.
pub fn problem(kind: Kind, size: usize, seed: u64) -> System {
    let mut draws = Draws::new(seed, 4 * size as u64 + kind as u64);
    let mut pick = |choices: &[i32]| choices[(draws.uniform() * choices.len() as f64) as usize];
    let solution: Vec<i32> = (0..size).map(|_| pick(&[-4, -3, -2, -1, 1, 2, 3, 4, 5])).collect();
    let is_singular = matches!(kind, Kind::None | Kind::Many);
    let mut upper = vec![vec![0; size + 1]; size];
    for (index, row) in upper.iter_mut().enumerate().take(size - usize::from(is_singular)) {
        // Pivots of ±1 keep the general solution whole too.
        row[index] = pick(if is_singular { &[1, 1, -1] } else { &[1, 1, 2, -1, 3, -2] });
        row[index + 1..size].fill_with(|| pick(&[-3, -2, -1, 1, 2, 3]));
        row[size] = row.iter().zip(&solution).map(|(entry, value)| entry * value).sum();
    }
    if kind == Kind::None {
        upper[size - 1][size] = pick(&[-3, -2, -1, 1, 2, 3]);
    }
    let mut rows = upper.clone();
    for (index, row) in rows.iter_mut().enumerate() {
        // With the last two rows exchanged below, this gap puts a zero in the last pivot but one.
        for above in &upper[..index - usize::from(kind == Kind::Swap && index == size - 1)] {
            let multiplier = pick(&[-2, -1, 1, 2, 2, 3]);
            row.iter_mut().zip(above).for_each(|(entry, above)| *entry += multiplier * above);
        }
    }
    if kind == Kind::Swap {
        rows.swap(size - 2, size - 1);
    }
    System::from_augmented(
        rows.iter().map(|row| row.iter().copied().map(Exact::from).collect()).collect(),
        Default::default(),
    )
}

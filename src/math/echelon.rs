//! Reduced row echelon form, exactly.

use super::exact::Exact;

/// Reduces `rows` in place and returns the pivot columns, in order.
pub fn reduce(rows: &mut [Vec<Exact>]) -> Vec<usize> {
    let width = rows.first().map_or(0, Vec::len);
    let mut pivots = Vec::new();
    for column in 0..width {
        let top = pivots.len();
        let Some(found) = (top..rows.len()).find(|&row| !rows[row][column].is_zero()) else { continue };
        rows.swap(top, found);
        let mut pivot_row = std::mem::take(&mut rows[top]);
        let pivot = pivot_row[column].clone();
        for entry in &mut pivot_row[column..] {
            *entry /= &pivot;
        }
        for row in rows.iter_mut().filter(|row| row.get(column).is_some_and(|entry| !entry.is_zero())) {
            let factor = row[column].clone();
            for (entry, above) in row[column..].iter_mut().zip(&pivot_row[column..]) {
                *entry -= &factor * above;
            }
        }
        rows[top] = pivot_row;
        pivots.push(column);
    }
    pivots
}

pub fn rank(rows: &[Vec<Exact>]) -> usize {
    reduce(&mut rows.to_vec()).len()
}

//! The dot product of every pair of columns, which is most of the work of PCA. In WebAssembly, faer's general product
//! takes about three times as long over it.

use std::ops::Range;

use faer::Mat;
use wide::f64x2;

use super::columns;

/// Columns that are laid side by side.
const GROUP: usize = 6;
/// Two columns by three keep six running sums, and all that feeds them, in registers. Larger tiles do not.
const TILE: [usize; 2] = [2, 3];
/// Rows at a time: few enough to stay in the cache, and no second copy of the table.
const BLOCK_ROWS: usize = 256;

/// Two rows of a group.
type Slab = [f64x2; GROUP];

/// Fills in a stretch of a column.
type Read<'a> = dyn FnMut(usize, Range<usize>, &mut [f64]) + 'a;

/// XᵀX, for the X that `read` gives.
pub fn of([height, width]: [usize; 2], read: &mut Read, report: &dyn Fn(f64)) -> Mat<f64> {
    let (mut packed, mut values) =
        (vec![[[f64x2::ZERO; GROUP]; BLOCK_ROWS / 2]; width.div_ceil(GROUP)], [0.0; BLOCK_ROWS]);
    let mut sums = vec![vec![0.0; packed.len() * GROUP]; packed.len() * GROUP];
    for rows in columns::blocks(height, BLOCK_ROWS) {
        report(rows.start as f64 / height as f64);
        values[rows.len()..].fill(0.0);
        for column in 0..width {
            read(column, rows.clone(), &mut values[..rows.len()]);
            pack(&values, &mut packed[column / GROUP], column % GROUP);
        }
        (0..width)
            .step_by(GROUP)
            .for_each(|first| add_group(&mut sums, &packed, rows.len().div_ceil(2), first..width.min(first + GROUP)));
    }
    Mat::from_fn(width, width, |row, column| sums[row.max(column)][row.min(column)])
}

// A browser optimises a function only between calls, so the inner loops are kept out of their callers.
#[inline(never)]
fn pack(values: &[f64], slabs: &mut [Slab], place: usize) {
    slabs.iter_mut().zip(values.as_chunks().0).for_each(|(slab, &pair): (_, &[f64; 2])| slab[place] = pair.into());
}

/// The products of one group's columns with all the columns up to them.
#[inline(never)]
fn add_group(sums: &mut [Vec<f64>], packed: &[[Slab; BLOCK_ROWS / 2]], filled: usize, group: Range<usize>) {
    let slabs = |column: usize| (&packed[column / GROUP][..filled], column % GROUP);
    for right in (0..group.end).step_by(TILE[1]) {
        for left in group.clone().step_by(TILE[0]).filter(|left| left + TILE[0] > right) {
            for (sums, products) in sums[left..].iter_mut().zip(tile(slabs(left), slabs(right))) {
                sums[right..].iter_mut().zip(products).for_each(|(sum, product)| *sum += product);
            }
        }
    }
}

#[inline(never)]
fn tile((left, first_left): (&[Slab], usize), (right, first_right): (&[Slab], usize)) -> [[f64; TILE[1]]; TILE[0]] {
    let mut sums = [[f64x2::ZERO; TILE[1]]; TILE[0]];
    for (left, right) in left.iter().zip(right) {
        for (row, left) in sums.iter_mut().zip(&left[first_left..][..TILE[0]]) {
            row.iter_mut().zip(&right[first_right..][..TILE[1]]).for_each(|(sum, right)| *sum += *left * *right);
        }
    }
    sums.map(|row| row.map(f64x2::reduce_add))
}

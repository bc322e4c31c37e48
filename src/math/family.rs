//! A system whose entries are polynomials in a parameter, and the values at which a rank changes.

use super::exact::{self, Exact};
use super::polynomial::Polynomial;
use super::roots::{self, Root};
use super::system::Solutions;

/// Reducing a matrix costs about the square of the bits of each entry written, and may cost this much in all.
const MOST_WORK: f64 = 2e8;
const MOST_BITS_TO_SOLVE: usize = 2_500;

#[derive(Clone, Debug, PartialEq)]
pub struct Family {
    /// At every value but the special ones.
    pub usual: Solutions,
    /// Ascending.
    pub special: Vec<(Root, Solutions)>,
}

impl Family {
    /// From the rows of `[A | b]`. `None` if it would take too long.
    pub fn of(augmented: Vec<Vec<Polynomial>>) -> Option<Self> {
        let unknowns = augmented.first()?.len() - 1;
        let plain = diagonal(augmented.iter().map(|row| row[..unknowns].to_vec()).collect())?;
        let diagonals = [plain, diagonal(augmented)?];
        let mut all = Polynomial::constant(Exact::ONE);
        for entry in diagonals.iter().flatten() {
            if all.bits().max(entry.bits()) > MOST_BITS_TO_SOLVE {
                return None;
            }
            all = all.times(&entry.divided_by(&entry.common_factor(&all)).0).primitive();
        }
        let verdict = |vanishes: &dyn Fn(&Polynomial) -> bool| {
            let [rank, augmented] = [0, 1].map(|side| diagonals[side].iter().filter(|entry| !vanishes(entry)).count());
            Solutions::from_ranks(rank, augmented, unknowns)
        };
        let judged = roots::real(Some(&all).filter(|all| all.bits() <= MOST_BITS_TO_SOLVE)?)
            .into_iter()
            .map(|root| (root.clone(), verdict(&|entry| root.is_root_of(entry))));
        Some(Self { usual: verdict(&|_| false), special: judged.collect() })
    }
}

/// The non-zero entries of a diagonal matrix that has the same rank at every value of the parameter.
///
/// Adding a polynomial multiple of one row or column to another can be undone at every value, since it never divides by
/// anything that could vanish. Euclid's algorithm then clears the row and column of the entry of least degree.
fn diagonal(mut rows: Vec<Vec<Polynomial>>) -> Option<Vec<Polynomial>> {
    let (mut entries, mut work) = (Vec::new(), 0.0);
    while let Some((row, column)) = simplest(&rows) {
        let pivots = rows.swap_remove(row);
        for row in rows.iter_mut().filter(|row| !row[column].is_zero()) {
            let (quotient, _) = row[column].divided_by(&pivots[column]);
            row.iter_mut().zip(&pivots).for_each(|(entry, above)| *entry = entry.minus(&above.times(&quotient)));
            let shrink = Exact::ONE
                / exact::content(&row.iter().flat_map(Polynomial::coefficients).cloned().collect::<Vec<_>>());
            row.iter_mut().for_each(|entry| *entry = entry.scaled(&shrink));
            work += row.iter().map(|entry| (entry.bits() as f64).powi(2)).sum::<f64>();
            if work > MOST_WORK {
                return None;
            }
        }
        if rows.iter().any(|row| !row[column].is_zero()) {
            rows.push(pivots);
            continue;
        }
        // The column is clear, so column operations change only the pivot's row.
        let mut rest: Vec<Polynomial> = pivots.iter().map(|entry| entry.divided_by(&pivots[column]).1).collect();
        if rest.iter().all(Polynomial::is_zero) {
            entries.push(pivots[column].primitive());
        } else {
            rest[column] = pivots[column].clone();
            rows.push(rest);
        }
    }
    Some(entries)
}

fn simplest(rows: &[Vec<Polynomial>]) -> Option<(usize, usize)> {
    let places = rows.iter().enumerate().flat_map(|(row, entries)| (0..entries.len()).map(move |column| (row, column)));
    let nonzero = places.filter(|&(row, column)| !rows[row][column].is_zero());
    nonzero.min_by_key(|&(row, column)| (rows[row][column].degree(), rows[row][column].bits()))
}

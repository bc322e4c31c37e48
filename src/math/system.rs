//! Linear systems `Ax = b` and their solution sets.

use serde::{Deserialize, Serialize};

use super::arithmetic::Arithmetic;
use super::echelon::Echelon;
use super::exact::{self, Exact};
use super::matrix::{self, Rows};

/// At least one equation in at least one unknown.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct System {
    pub a: Rows,
    pub b: Vec<Exact>,
    pub arithmetic: Arithmetic,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Solutions {
    One,
    None,
    Many,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Solved {
    /// The columns of `A` that are independent of those before them.
    pub pivots: Vec<usize>,
    /// The same for its rows.
    pub independent_rows: Vec<usize>,
    /// One vector for each free unknown, with that unknown 1 and the other free ones 0.
    pub null_space: Rows,
    /// The solution with every free unknown 0, or the first equation that contradicts those before it.
    pub outcome: Result<Vec<Exact>, usize>,
}

/// Equations, none of which can be spared, whose weighted sum is `0 = 1`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Certificate {
    pub rows: Vec<usize>,
    pub weights: Vec<Exact>,
}

impl Solutions {
    /// By Rouché–Capelli.
    pub fn from_ranks(rank: usize, augmented_rank: usize, unknowns: usize) -> Self {
        match (rank == augmented_rank, rank == unknowns) {
            (false, _) => Self::None,
            (true, true) => Self::One,
            (true, false) => Self::Many,
        }
    }
}

impl Solved {
    pub fn rank(&self) -> usize {
        self.pivots.len()
    }

    pub fn augmented_rank(&self) -> usize {
        self.rank() + usize::from(self.outcome.is_err())
    }

    pub fn solutions(&self) -> Solutions {
        Solutions::from_ranks(self.rank(), self.augmented_rank(), self.rank() + self.null_space.len())
    }

    pub fn point(&self) -> Option<&[Exact]> {
        self.outcome.as_deref().ok()
    }

    pub fn only_point(&self) -> Option<&[Exact]> {
        self.point().filter(|_| self.null_space.is_empty())
    }

    pub fn free_unknowns(&self) -> Vec<usize> {
        (0..self.rank() + self.null_space.len()).filter(|column| !self.pivots.contains(column)).collect()
    }
}

impl System {
    pub fn exact(a: Rows, b: Vec<Exact>) -> Self {
        Self { a, b, arithmetic: Arithmetic::Exact }
    }

    /// From the rows of `[A | b]`.
    pub fn from_augmented(mut a: Rows, arithmetic: Arithmetic) -> Self {
        let b = a.iter_mut().map(|row| row.pop().unwrap_or_default()).collect();
        Self { a, b, arithmetic }
    }

    pub fn equations(&self) -> usize {
        self.a.len()
    }

    pub fn unknowns(&self) -> usize {
        self.a[0].len()
    }

    pub fn columns(&self) -> Rows {
        matrix::transpose(&self.a)
    }

    /// Of `[A | b]`.
    pub fn entry(&self, row: usize, column: usize) -> &Exact {
        self.a[row].get(column).unwrap_or(&self.b[row])
    }

    pub fn entry_mut(&mut self, row: usize, column: usize) -> &mut Exact {
        self.a[row].get_mut(column).unwrap_or(&mut self.b[row])
    }

    pub fn augmented_row(&self, row: usize) -> Vec<Exact> {
        [&self.a[row], &self.b[row..=row]].concat()
    }

    pub fn augmented(&self) -> Rows {
        (0..self.equations()).map(|row| self.augmented_row(row)).collect()
    }

    /// The system made of the chosen equations, of which there must be one or more.
    pub fn only(&self, rows: &[usize]) -> Self {
        Self::from_augmented(rows.iter().map(|&row| self.augmented_row(row)).collect(), self.arithmetic)
    }

    pub fn solve(&self) -> Solved {
        let unknowns = self.unknowns();
        let mut echelon = Echelon::new(unknowns + 1, self.arithmetic);
        let (mut independent_rows, mut conflict) = (Vec::new(), None);
        for row in 0..self.equations() {
            match echelon.insert(&self.augmented_row(row)) {
                Some(pivot) if pivot < unknowns => independent_rows.push(row),
                Some(_) => conflict = Some(row),
                None => {}
            }
        }
        let mut pivots = echelon.pivots();
        pivots.truncate(independent_rows.len());
        let read_column = |column: usize| {
            let mut vector = vec![Exact::ZERO; unknowns];
            for (row, &pivot) in pivots.iter().enumerate() {
                vector[pivot] = echelon.entry(row, column);
            }
            vector
        };
        let direction = |free: usize| {
            let mut vector: Vec<Exact> = read_column(free).into_iter().map(|entry| -entry).collect();
            vector[free] = Exact::ONE;
            vector
        };
        let null_space = (0..unknowns).filter(|column| !pivots.contains(column)).map(direction).collect();
        let outcome = conflict.map_or_else(|| Ok(read_column(unknowns)), Err);
        Solved { pivots, independent_rows, null_space, outcome }
    }

    /// `None` if there is a solution.
    pub fn certificate(&self, solved: &Solved) -> Option<Certificate> {
        let conflict = solved.outcome.clone().err()?;
        let mut rows: Vec<usize> = solved.independent_rows.iter().copied().filter(|&row| row < conflict).collect();
        rows.push(conflict);
        // These rows of A depend on each other in exactly one way.
        let involved = self.only(&rows);
        let sideways = Self { a: involved.columns(), b: vec![Exact::ZERO; self.unknowns()], ..involved };
        let weights = sideways.solve().null_space.pop()?;
        let total = Some(exact::dot(&weights, &involved.b)).filter(|total| !total.is_zero())?;
        let used = rows.into_iter().zip(exact::divided(&weights, &total)).filter(|(_, weight)| !weight.is_zero());
        let (rows, weights) = used.unzip();
        Some(Certificate { rows, weights })
    }

    /// How far each left side is above its right side at this point.
    pub fn residuals(&self, point: &[Exact]) -> Vec<Exact> {
        let residual =
            |(row, right): (&Vec<Exact>, &Exact)| self.arithmetic.add(&self.arithmetic.dot(row, point), &-right);
        self.a.iter().zip(&self.b).map(residual).collect()
    }

    /// About how many microseconds a whole analysis takes: its multiplications, times the square of their length.
    pub fn effort(&self) -> f64 {
        let (height, width) = (self.equations(), self.unknowns() + 1);
        let rows = (0..height).map(|row| whole_bits((0..width).map(|column| self.entry(row, column))));
        let columns = (0..width).map(|column| whole_bits((0..height).map(|row| self.entry(row, column))));
        let [rank, bits] = [height.min(width), rows.chain(columns).max().unwrap_or(0)].map(|count| count as f64);
        let multiplications = rank * width as f64 * (rank / 4.0 + height as f64 / 16.0);
        multiplications * (1.0 + (rank * (bits + 2.0) / 640.0).powi(2))
    }
}

/// About how long the values are once their denominators are cleared.
fn whole_bits<'a>(values: impl Iterator<Item = &'a Exact> + Clone) -> usize {
    use dashu_int::ops::BitTest;
    if values.clone().all(Exact::is_int) {
        return values.map(|value| value.numerator().bit_len()).max().unwrap_or(0).max(1);
    }
    let largest = values.clone().map(|value| value.numerator().bit_len().saturating_sub(value.denominator().bit_len()));
    largest.max().unwrap_or(0) + exact::common_denominator(values).bit_len()
}

//! Linear systems `Ax = b` and their solution sets.

use super::echelon;
use super::exact::{self, Exact};

/// At least one equation in at least one unknown.
#[derive(Clone, Debug, PartialEq)]
pub struct System {
    pub a: Vec<Vec<Exact>>,
    pub b: Vec<Exact>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Solutions {
    One(Vec<Exact>),
    None,
    /// `particular` has every free unknown 0; each direction has its own free unknown 1 and the others 0.
    Many {
        particular: Vec<Exact>,
        directions: Vec<Vec<Exact>>,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Solved {
    /// The columns of `A` that are independent of those before them.
    pub pivots: Vec<usize>,
    pub solutions: Solutions,
}

impl Solutions {
    pub fn point(&self) -> Option<&[Exact]> {
        match self {
            Self::One(point) | Self::Many { particular: point, .. } => Some(point),
            Self::None => None,
        }
    }

    pub fn directions(&self) -> &[Vec<Exact>] {
        match self {
            Self::Many { directions, .. } => directions,
            Self::One(_) | Self::None => &[],
        }
    }
}

impl Solved {
    pub fn rank(&self) -> usize {
        self.pivots.len()
    }

    pub fn augmented_rank(&self) -> usize {
        self.rank() + usize::from(self.solutions == Solutions::None)
    }
}

impl System {
    pub fn equations(&self) -> usize {
        self.a.len()
    }

    pub fn unknowns(&self) -> usize {
        self.a[0].len()
    }

    pub fn columns(&self) -> Vec<Vec<Exact>> {
        (0..self.unknowns()).map(|index| exact::column(&self.a, index)).collect()
    }

    /// The system made of the chosen equations, of which there must be one or more.
    pub fn only(&self, rows: &[usize]) -> Self {
        Self {
            a: rows.iter().map(|&row| self.a[row].clone()).collect(),
            b: rows.iter().map(|&row| self.b[row].clone()).collect(),
        }
    }

    pub fn solve(&self) -> Solved {
        let unknowns = self.unknowns();
        let mut rows = self.a.clone();
        for (row, right) in rows.iter_mut().zip(&self.b) {
            row.push(right.clone());
        }
        let mut pivots = echelon::reduce(&mut rows);
        if pivots.pop_if(|last| *last == unknowns).is_some() {
            return Solved { pivots, solutions: Solutions::None };
        }
        let read_column = |column: usize| {
            let mut vector = vec![Exact::ZERO; unknowns];
            for (row, &pivot) in rows.iter().zip(&pivots) {
                vector[pivot] = row[column].clone();
            }
            vector
        };
        let direction = |free: usize| {
            let mut vector: Vec<Exact> = read_column(free).into_iter().map(|entry| -entry).collect();
            vector[free] = Exact::ONE;
            vector
        };
        let particular = read_column(unknowns);
        let directions: Vec<_> = (0..unknowns).filter(|column| !pivots.contains(column)).map(direction).collect();
        let solutions =
            if directions.is_empty() { Solutions::One(particular) } else { Solutions::Many { particular, directions } };
        Solved { pivots, solutions }
    }

    /// The shortest `x` among those that make `‖Ax − b‖` least.
    pub fn least_squares(&self) -> Vec<Exact> {
        let columns = self.columns();
        let times_columns = |vector: &Vec<Exact>| columns.iter().map(|column| exact::dot(column, vector)).collect();
        let mut normal = Self { a: columns.iter().map(times_columns).collect(), b: times_columns(&self.b) };
        loop {
            match normal.solve().solutions {
                Solutions::One(point) => return point,
                // The shortest minimiser is the one perpendicular to the null space.
                Solutions::Many { directions, .. } => {
                    normal.b.extend(directions.iter().map(|_| Exact::ZERO));
                    normal.a.extend(directions);
                }
                Solutions::None => unreachable!("AᵀAx = Aᵀb always has a solution"),
            }
        }
    }
}

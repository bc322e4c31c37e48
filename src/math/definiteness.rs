//! The sign of xᴴAx, decided exactly by completing the square.

use dashu_int::IBig;
use nalgebra::Complex;
use serde::{Deserialize, Serialize};

use super::complex::{self, Matrix, Number, Rows, Whole};
use super::exact::{self, Exact};

/// In a larger matrix, elimination stops once it has met both signs.
const LARGEST_WORKED: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Definiteness {
    Positive,
    PositiveSemi,
    Indefinite,
    NegativeSemi,
    Negative,
}

/// `xᴴAx = Σ pivot · |row · x|²`, unless elimination was stopped or stuck.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Squares {
    pub kind: Definiteness,
    pub pivots: Vec<Exact>,
    /// Each has a 1 at its pivot. They are kept for a small matrix only.
    pub rows: Rows,
    /// Whether only zeros were left on the diagonal, beside an entry that is not zero.
    pub is_stuck: bool,
    /// Unless it is positive definite: a vector whose form is negative, or failing that, zero.
    pub witness: Option<Vec<Number>>,
}

impl Definiteness {
    pub fn name(self) -> &'static str {
        ["positive definite", "positive semidefinite", "indefinite", "negative semidefinite", "negative definite"]
            [self as usize]
    }
}

/// Fills in the places of the pivots, so that each of their squares is zero.
fn completed(mut vector: Vec<Number>, steps: &[(usize, Vec<Whole>)]) -> Vec<Number> {
    for (place, row) in steps.iter().rev() {
        let row: Vec<Number> = row.iter().map(|entry| complex::over(entry, &Exact::ONE)).collect();
        vector[*place] = -complex::dot(&row, &vector).unscale(row[*place].re.clone());
    }
    let content =
        exact::content(&vector.iter().flat_map(|entry| [entry.re.clone(), entry.im.clone()]).collect::<Vec<_>>());
    vector.iter().map(|entry| entry.unscale(content.clone())).collect()
}

impl Squares {
    /// Of a Hermitian matrix. Pivots are taken down the diagonal, passing over zeros.
    pub fn of(matrix: &Matrix) -> Self {
        let ((mut rows, multiple), size) = (matrix.whole(), matrix.rows.len());
        let (mut open, mut last) = (Vec::from_iter(0..size), Complex::new(IBig::ONE, IBig::ZERO));
        let (mut steps, mut pivots, mut signs) = (Vec::new(), Vec::new(), [false; 2]);
        while let Some(at) = open
            .iter()
            .copied()
            .find(|&own| !rows[own][own].re.is_zero())
            .filter(|_| signs != [true; 2] || size <= LARGEST_WORKED)
        {
            let pivot = Exact::from_parts_signed(rows[at][at].re.clone(), last.re.clone()) / &multiple;
            signs[usize::from(exact::is_negative(&pivot))] = true;
            steps.push((
                at,
                (0..size)
                    .map(|place| if open.contains(&place) { rows[at][place].clone() } else { Whole::default() })
                    .collect::<Vec<_>>(),
            ));
            pivots.push(pivot);
            open.retain(|&own| own != at);
            complex::eliminate(&mut rows, [at, at], [&open, &open], &last, matrix.arithmetic);
            last = rows[at][at].clone();
        }
        let mut pairs = open.iter().flat_map(|&row| open.iter().map(move |&column| [row, column]));
        let stuck = pairs
            .find(|&[row, column]| rows[row][column] != Whole::default())
            .filter(|_| signs != [true; 2] || size <= LARGEST_WORKED);
        let along = |place: usize| (0..size).map(|own| complex::real(u8::from(own == place))).collect::<Vec<_>>();
        let witness = match (pivots.iter().position(exact::is_negative), stuck) {
            (Some(step), _) => Some(completed(along(steps[step].0), &steps[..step])),
            (None, Some([row, column])) => {
                let mut vector = along(row);
                let entry = complex::over(&rows[column][row], &Exact::ONE);
                vector[column] = -entry.unscale(exact::magnitude(&entry.re) + exact::magnitude(&entry.im));
                Some(completed(vector, &steps))
            }
            (None, None) => open.first().map(|&free| completed(along(free), &steps)),
        };
        let kind = match (signs, open.is_empty()) {
            _ if stuck.is_some() => Definiteness::Indefinite,
            ([true, true], _) => Definiteness::Indefinite,
            ([_, false], true) => Definiteness::Positive,
            ([_, false], false) => Definiteness::PositiveSemi,
            ([false, true], true) => Definiteness::Negative,
            ([false, true], false) => Definiteness::NegativeSemi,
        };
        let scaled = |(at, row): &(usize, Vec<Whole>)| {
            row.iter().map(|entry| complex::over(entry, &row[*at].re.clone().into())).collect()
        };
        Self {
            kind,
            pivots,
            rows: steps.iter().filter(|_| size <= LARGEST_WORKED).map(scaled).collect(),
            is_stuck: stuck.is_some(),
            witness,
        }
    }
}

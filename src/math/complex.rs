//! Matrices of exact complex numbers.

use dashu_int::IBig;
use nalgebra::Complex;
use serde::{Deserialize, Serialize};

use super::arithmetic::Arithmetic;
use super::echelon;
use super::exact::{self, Exact};
use super::system::System;

pub type Number = Complex<Exact>;
pub type Whole = Complex<IBig>;
pub type Float = Complex<f64>;
pub type Rows<Entry = Number> = Vec<Vec<Entry>>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Matrix {
    pub rows: Rows,
    pub arithmetic: Arithmetic,
}

pub fn real(value: impl Into<Exact>) -> Number {
    Complex::new(value.into(), Exact::ZERO)
}

pub fn is_zero(value: &Number) -> bool {
    value.re.is_zero() && value.im.is_zero()
}

pub fn float(value: &Number) -> Float {
    Complex::new(exact::float(&value.re), exact::float(&value.im))
}

/// To 15 digits. `None` unless it is finite.
pub fn from_float(value: Float) -> Option<Number> {
    Some(Complex::new(exact::from_float(value.re)?, exact::from_float(value.im)?))
}

pub fn length(vector: &[Float]) -> f64 {
    vector.iter().fold(0.0, |length, entry| length.hypot(entry.norm()))
}

/// `⟨left|right⟩`, which conjugates the left.
pub fn inner(left: &[Float], right: &[Float]) -> Float {
    left.iter().zip(right).map(|(a, b)| a.conj() * b).sum()
}

/// Of length 1, with its first large entry real and positive.
pub fn unit(vector: &[Float]) -> Vec<Float> {
    let largest = vector.iter().map(|entry| entry.norm()).fold(0.0, f64::max);
    let lead = vector.iter().find(|entry| entry.norm() >= 0.999 * largest).copied().unwrap_or_default();
    let factor = (lead / lead.norm()).conj() / length(vector);
    vector.iter().map(|entry| cleaned(entry * factor, 1.0)).collect()
}

/// Without the parts that are rounding error beside `scale`.
pub fn cleaned(value: Float, scale: f64) -> Float {
    let part = |part: f64| if part.abs() > 1e-14 * scale { part } else { 0.0 };
    Complex::new(part(value.re), part(value.im))
}

pub fn dot(left: &[Number], right: &[Number]) -> Number {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

pub fn build<Entry>([height, width]: [usize; 2], entry: impl Fn(usize, usize) -> Entry) -> Rows<Entry> {
    (0..height).map(|row| (0..width).map(|column| entry(row, column)).collect()).collect()
}

/// Each a + bi as the block [a −b; b a], which adds and multiplies as the number does.
pub fn as_blocks<Part: Clone + std::ops::Neg<Output = Part>>(rows: &[Vec<Complex<Part>>]) -> Rows<Part> {
    build([2 * rows.len(), 2 * rows[0].len()], |row, column| {
        let Complex { re, im } = &rows[row / 2][column / 2];
        match (row % 2, column % 2) {
            (0, 1) => -im.clone(),
            (1, 0) => im.clone(),
            _ => re.clone(),
        }
    })
}

/// Clears a column under a pivot without fractions (Bareiss). `last` is the pivot before, which divides exactly.
pub fn eliminate(
    rows: &mut Rows<Whole>,
    [at, column]: [usize; 2],
    [below, beside]: [&[usize]; 2],
    last: &Whole,
    arithmetic: Arithmetic,
) {
    let top = rows[at].clone();
    for (&row, &place) in below.iter().flat_map(|row| beside.iter().map(move |place| (row, place))) {
        let (kept, taken) = (&top[column] * &rows[row][place], &rows[row][column] * &top[place]);
        let left =
            Complex::new(arithmetic.subtract_whole(kept.re, taken.re), arithmetic.subtract_whole(kept.im, taken.im));
        rows[row][place] =
            if last.im.is_zero() { Complex::new(left.re / &last.re, left.im / &last.re) } else { left / last };
    }
}

pub fn over(value: &Whole, divisor: &Exact) -> Number {
    Complex::new(Exact::from(value.re.clone()) / divisor, Exact::from(value.im.clone()) / divisor)
}

impl Matrix {
    pub fn size(&self) -> [usize; 2] {
        [self.rows.len(), self.rows[0].len()]
    }

    pub fn is_square(&self) -> bool {
        self.rows.len() == self.rows[0].len()
    }

    pub fn is_real(&self) -> bool {
        self.rows.iter().flatten().all(|entry| entry.im.is_zero())
    }

    fn like(&self, size: [usize; 2], entry: impl Fn(usize, usize) -> Number) -> Self {
        Self { rows: build(size, entry), arithmetic: self.arithmetic }
    }

    /// The conjugate transpose.
    pub fn adjoint(&self) -> Self {
        self.like([self.size()[1], self.size()[0]], |row, column| self.rows[column][row].conj())
    }

    /// The first entry that is not the conjugate of its mirror image, in a square matrix.
    pub fn asymmetry(&self) -> Option<[usize; 2]> {
        let mut places = (0..self.rows.len()).flat_map(|row| (row..self.rows.len()).map(move |column| [row, column]));
        places.find(|&[row, column]| self.rows[row][column] != self.rows[column][row].conj())
    }

    pub fn is_hermitian(&self) -> bool {
        self.is_square() && self.asymmetry().is_none()
    }

    pub fn hermitian_part(&self) -> Self {
        self.like(self.size(), |row, column| {
            (&self.rows[row][column] + self.rows[column][row].conj()).unscale(Exact::from(2))
        })
    }

    pub fn column(&self, index: usize) -> Vec<Number> {
        self.rows.iter().map(|row| row[index].clone()).collect()
    }

    /// One entry of the product with `other`.
    pub fn product_entry(&self, other: &Self, row: usize, column: usize) -> Number {
        let arithmetic = if self.arithmetic == other.arithmetic { self.arithmetic } else { Arithmetic::Approximate };
        let terms = self.rows[row].iter().zip(&other.rows).map(|(own, theirs)| match &theirs[column] {
            theirs if own.im.is_zero() && theirs.im.is_zero() => real(&own.re * &theirs.re),
            theirs => own * theirs,
        });
        terms.fold(real(0), |sum, term| {
            Complex::new(arithmetic.add(&sum.re, &term.re), arithmetic.add(&sum.im, &term.im))
        })
    }

    pub fn times(&self, other: &Self) -> Self {
        self.like([self.rows.len(), other.size()[1]], |row, column| self.product_entry(other, row, column))
    }

    pub fn times_vector(&self, vector: &[Number]) -> Vec<Number> {
        self.rows.iter().map(|row| dot(row, vector)).collect()
    }

    /// Less `value` times the identity.
    pub fn shifted(&self, value: &Number) -> Self {
        self.like(self.size(), |row, column| {
            if row == column { &self.rows[row][column] - value } else { self.rows[row][column].clone() }
        })
    }

    pub fn floats(&self) -> Rows<Float> {
        self.rows.iter().map(|row| row.iter().map(float).collect()).collect()
    }

    /// The entries times their common denominator, and that denominator.
    pub fn whole(&self) -> (Rows<Whole>, Exact) {
        let multiple =
            Exact::from(exact::common_denominator(self.rows.iter().flatten().flat_map(|entry| [&entry.re, &entry.im])));
        let part = |part: &Exact| (part * &multiple).trunc();
        (
            build(self.size(), |row, column| {
                Complex::new(part(&self.rows[row][column].re), part(&self.rows[row][column].im))
            }),
            multiple,
        )
    }

    /// Ax = 0 in real numbers, and how many of those stand for each entry of x.
    pub fn real_system(&self) -> (System, usize) {
        let (a, stride) = if self.is_real() {
            (build(self.size(), |row, column| self.rows[row][column].re.clone()), 1)
        } else {
            (as_blocks(&self.rows), 2)
        };
        (System { b: vec![Exact::ZERO; a.len()], a, arithmetic: self.arithmetic }, stride)
    }

    /// The columns that are independent of those before them, and a vector of the null space for each other column.
    pub fn spaces(&self) -> (Vec<usize>, Rows) {
        let (system, stride) = self.real_system();
        let solved = system.solve();
        let pivots = solved.pivots.iter().step_by(stride).map(|column| column / stride).collect();
        (pivots, solved.null_space.iter().step_by(stride).map(|parts| joined(parts, stride)).collect())
    }

    pub fn inverse(&self) -> Option<Self> {
        let (system, stride) = self.real_system();
        let columns = super::matrix::transpose(&echelon::inverse(&system.a, self.arithmetic)?);
        let columns: Rows = columns.iter().step_by(stride).map(|parts| joined(parts, stride)).collect();
        Some(self.like(self.size(), |row, column| columns[column][row].clone()))
    }

    /// Of a square matrix.
    pub fn determinant(&self) -> Number {
        let ((mut rows, multiple), size) = (self.whole(), self.rows.len());
        let (mut last, mut divisor) = (Complex::new(IBig::ONE, IBig::ZERO), Exact::ONE);
        for step in 0..size {
            let Some(found) = (step..size).find(|&row| rows[row][step] != Whole::default()) else { return real(0) };
            rows.swap(step, found);
            let rest: Vec<usize> = (step + 1..size).collect();
            eliminate(&mut rows, [step, step], [&rest, &rest], &last, self.arithmetic);
            (last, divisor) =
                (rows[step][step].clone(), divisor * if found == step { multiple.clone() } else { -&multiple });
        }
        over(&last, &divisor)
    }
}

fn joined(parts: &[Exact], stride: usize) -> Vec<Number> {
    parts.chunks(stride).map(|pair| Complex::new(pair[0].clone(), pair.get(1).cloned().unwrap_or_default())).collect()
}

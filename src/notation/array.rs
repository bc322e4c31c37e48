//! One matrix on its own, whose entries may be complex.

use nalgebra::Complex;

use super::doubt::Doubt;
use super::entry::{Entry, MOST_BITS};
use super::fault::Fault;
use super::formula::Formula;
use super::{Reading, matrix, prose, tokens, typeset};
use crate::math::arithmetic::Arithmetic;
use crate::math::complex::{self, Matrix, Number, Rows};
use crate::math::exact;
use crate::math::expression::{Expression, Operator, is_imaginary_unit};

pub const LARGEST: usize = 100;
const MOST_CHARACTERS: usize = 600_000;
/// In the units of `System::effort`: with the determinant and the pivots, about a minute.
const MOST_EFFORT: f64 = 1.5e7;
const TOO_COSTLY: &str = "The numbers are too long for a matrix of this size: exact work would pass the limit of about a minute. Round them to fewer digits.";

#[derive(Clone, Debug, PartialEq)]
pub struct Array {
    pub matrix: Matrix,
    /// The entries that the matrix only approximates, as they were typed.
    irrational: Rows<Option<Expression>>,
}

/// The value, and whether it is exact.
fn value(expression: &Expression) -> Reading<(Number, bool)> {
    let mut letters = Vec::new();
    expression.collect_variables(&mut letters);
    let real = Entry::of(expression, None)
        .map(|entry| (complex::real(entry.polynomial.coefficient(0)), entry.irrational.is_none()));
    let is_complex = |cause: &String| {
        letters.iter().all(|letter| is_imaginary_unit(letter))
            && (!letters.is_empty() || cause.ends_with("not a real number."))
    };
    if !real.as_ref().is_err_and(is_complex) {
        return real;
    }
    let refusal = |cause: &str| format!("{} {cause}", prose::quote(&typeset::expression(expression).typed()));
    let (found, is_exact) = match expression {
        Expression::Variable(_) => (Complex::new(0.into(), 1.into()), true),
        Expression::Negate(inner) => value(inner).map(|(inner, is_exact)| (-inner, is_exact))?,
        Expression::Binary(
            operator @ (Operator::Add | Operator::Subtract | Operator::Multiply | Operator::Divide),
            left,
            right,
        ) => {
            let ((left, is_left_exact), (right, is_right_exact)) = (value(left)?, value(right)?);
            let found = match operator {
                Operator::Add => left + right,
                Operator::Subtract => left - right,
                Operator::Multiply => left * right,
                _ if complex::is_zero(&right) => return Err(refusal("divides by zero.")),
                _ => left / right,
            };
            (found, is_left_exact && is_right_exact)
        }
        _ => {
            let float = expression.complex_value();
            (
                complex::from_float(complex::cleaned(float, float.norm()))
                    .filter(|_| float.is_finite())
                    .ok_or_else(|| refusal("has no finite value."))?,
                false,
            )
        }
    };
    if exact::bits(&found.re).max(exact::bits(&found.im)) > MOST_BITS {
        return Err(refusal("is too large: the limit is about 150 digits."));
    }
    Ok((found, is_exact))
}

impl Array {
    pub fn of(rows: Rows) -> Self {
        Self {
            irrational: complex::build([rows.len(), rows[0].len()], |_, _| None),
            matrix: Matrix { rows, arithmetic: Arithmetic::Exact },
        }
    }

    pub fn read(text: &str) -> Result<(Self, Vec<Doubt>), Fault> {
        if text.trim().is_empty() {
            return Err("There is no matrix yet. Type one, such as [2 1; 1 2].".into());
        } else if text.len() > MOST_CHARACTERS {
            return Err(
                format!("The text is too long: the limit is {}.", prose::count(MOST_CHARACTERS, "character")).into()
            );
        } else if let Some(rows) = matrix::numeric::rows(text).filter(|rows| rows.len().max(rows[0].len()) <= LARGEST) {
            let rows = rows.into_iter().map(|row| row.into_iter().map(complex::real).collect());
            return Ok((Self::of(rows.collect()).affordable()?, Vec::new()));
        }
        let (grids, doubts) = matrix::read(text, &tokens::read(text)?)?;
        let [grid] = &grids[..] else {
            return Err(format!("There are {} matrices here. Give one.", grids.len()).into());
        };
        if grid.rows.len().max(grid.width()) > LARGEST {
            return Err(format!("The matrix is too large: the limit is {LARGEST} × {LARGEST}.").into());
        }
        let mut array = Self::of(complex::build([grid.rows.len(), grid.width()], |_, _| complex::real(0)));
        for (row, column, cell) in grid
            .rows
            .iter()
            .enumerate()
            .flat_map(|(row, cells)| cells.iter().enumerate().map(move |(column, cell)| (row, column, cell)))
        {
            let (found, is_exact) = value(&cell.expression)
                .map_err(|cause| Fault::at(cell.span.clone(), cause).within(&format!("In row {}", row + 1)))?;
            (array.matrix.rows[row][column], array.irrational[row][column]) =
                (found, (!is_exact).then(|| cell.expression.clone()));
        }
        Ok((array.affordable()?.rounded(false), doubts))
    }

    fn affordable(self) -> Result<Self, Fault> {
        if self.is_affordable() { Ok(self) } else { Err(TOO_COSTLY.into()) }
    }

    pub fn is_affordable(&self) -> bool {
        self.matrix.real_system().0.effort() <= MOST_EFFORT
    }

    /// Whether its decimals stand for rounded numbers, as irrational entries always do.
    pub fn rounded(mut self, is_rounded: bool) -> Self {
        let is_exact = !is_rounded && self.irrational.iter().flatten().all(Option::is_none);
        self.matrix.arithmetic = if is_exact { Arithmetic::Exact } else { Arithmetic::Approximate };
        self
    }

    pub fn is_fraction(&self, row: usize, column: usize) -> bool {
        self.irrational[row][column].is_none() && self.matrix.rows[row][column].im.is_zero()
    }

    pub fn set(&mut self, row: usize, column: usize, value: Number) {
        (self.matrix.rows[row][column], self.irrational[row][column]) = (value, None);
    }

    /// New places are those of the identity.
    pub fn resized(&self, size: [usize; 2]) -> Self {
        let entry = |row: usize, column: usize| {
            self.matrix
                .rows
                .get(row)
                .and_then(|own| own.get(column))
                .cloned()
                .unwrap_or(complex::real(u8::from(row == column)))
        };
        Self {
            irrational: complex::build(size, |row, column| self.irrational.get(row)?.get(column)?.clone()),
            ..Self::of(complex::build(size, entry))
        }
    }

    pub fn formula(&self, row: usize, column: usize) -> Formula {
        self.irrational[row][column]
            .as_ref()
            .map_or_else(|| super::complex::exact(&self.matrix.rows[row][column]), typeset::fixed_expression)
    }

    /// Text that reads back as this matrix.
    pub fn typed(&self) -> String {
        written(complex::build(self.matrix.size(), |row, column| self.formula(row, column).typed().replace(' ', "")))
    }
}

pub fn written(rows: Rows<String>) -> String {
    format!("[{}]", rows.iter().map(|row| row.join(", ")).collect::<Vec<_>>().join("; "))
}

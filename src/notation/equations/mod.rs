//! A linear system with the names of its unknowns, and its printers.

mod from_matrix;
mod from_text;
mod pieces;
mod read;

pub use read::{LARGEST_WITH_PARAMETER, MOST_EQUATIONS, MOST_UNKNOWNS, Options, Read, check_limits, is_matrix, read};

use super::entry::Entry;
use super::fault::Fault;
use super::formula::Formula;
use super::typeset::{self, Addend};
use crate::math::arithmetic::Arithmetic;
use crate::math::exact::Exact;
use crate::math::polynomial::Polynomial;
use crate::math::system::System;

#[derive(Clone, Debug, PartialEq)]
pub struct Equations {
    pub unknowns: Vec<String>,
    /// With the parameter at some value.
    pub system: System,
    pub parameter: Option<String>,
    /// Whether it is a matrix with no right-hand side, which is then taken to be zero.
    pub is_plain: bool,
    /// The entries of `[A | b]` that are not plain fractions, in order, each with its row and column.
    symbols: Vec<([usize; 2], Entry)>,
}

impl Equations {
    pub fn new(unknowns: Vec<String>, system: System) -> Self {
        Self { unknowns, system, parameter: None, is_plain: false, symbols: Vec::new() }
    }

    /// With x, y, z and w, or x₁ to xₙ.
    pub fn unnamed(system: System) -> Self {
        Self::new(usual_names(system.unknowns(), None), system)
    }

    /// From the rows of `[A | b]`. The parameter is kept only if an entry has it, and starts at zero.
    fn from_entries(unknowns: Vec<String>, rows: Vec<Vec<Entry>>, parameter: Option<&str>) -> Self {
        let mut symbols = Vec::new();
        let mut value = |place: [usize; 2], entry: Entry| {
            let value = entry.polynomial.coefficient(0);
            symbols.extend((entry.irrational.is_some() || entry.polynomial.degree() > 0).then_some((place, entry)));
            value
        };
        let values = rows.into_iter().enumerate().map(|(row, entries)| {
            entries.into_iter().enumerate().map(|(column, entry)| value([row, column], entry)).collect()
        });
        let system = System::from_augmented(values.collect(), Arithmetic::Exact);
        let mut equations = Self { symbols, parameter: parameter.map(str::to_owned), ..Self::new(unknowns, system) };
        equations.parameter = equations
            .parameter
            .take()
            .filter(|_| equations.symbols.iter().any(|(_, entry)| entry.polynomial.degree() > 0));
        equations.set_parameter(&Entry::default());
        equations
    }

    pub fn set_parameter(&mut self, value: &Entry) {
        let is_exact = !self.has_irrational_entries() && (value.irrational.is_none() || self.parameter.is_none());
        self.system.arithmetic = if is_exact { Arithmetic::Exact } else { Arithmetic::Approximate };
        for ([row, column], entry) in &self.symbols {
            let value = entry.polynomial.at(&value.polynomial.coefficient(0), self.system.arithmetic);
            *self.system.entry_mut(*row, *column) = value;
        }
    }

    pub fn has_irrational_entries(&self) -> bool {
        self.symbols.iter().any(|(_, entry)| entry.irrational.is_some())
    }

    fn symbol(&self, row: usize, column: usize) -> Option<&Entry> {
        self.symbols.binary_search_by_key(&[row, column], |(place, _)| *place).ok().map(|index| &self.symbols[index].1)
    }

    pub fn is_symbolic(&self, row: usize, column: usize) -> bool {
        self.symbol(row, column).is_some()
    }

    /// With its right-hand side written out, even if that is only zeros.
    pub fn with_b(&self) -> Self {
        Self { is_plain: false, ..self.clone() }
    }

    /// Whether this entry of `[A | b]` moves with the parameter.
    pub fn varies(&self, row: usize, column: usize) -> bool {
        self.symbol(row, column).is_some_and(|entry| entry.polynomial.degree() > 0)
    }

    pub fn entry(&self, row: usize, column: usize) -> Entry {
        self.symbol(row, column).cloned().unwrap_or_else(|| Entry::number(self.system.entry(row, column).clone()))
    }

    /// The rows of `[A | b]`.
    pub fn entries(&self) -> Vec<Vec<Entry>> {
        (0..self.system.equations())
            .map(|row| (0..=self.unknowns.len()).map(|column| self.entry(row, column)).collect())
            .collect()
    }

    pub fn polynomials(&self) -> Vec<Vec<Polynomial>> {
        self.entries().into_iter().map(|row| row.into_iter().map(|entry| entry.polynomial).collect()).collect()
    }

    /// With other entries; columns beyond the known unknowns get new names.
    pub fn with_entries(&self, rows: Vec<Vec<Entry>>) -> Self {
        let count = rows[0].len() - 1;
        let (mut unknowns, parameter) = (self.unknowns.clone(), self.parameter.as_deref());
        if unknowns == usual_names(unknowns.len(), parameter) {
            unknowns = usual_names(count, parameter);
        }
        unknowns.truncate(count);
        while unknowns.len() < count {
            // The next letter of the alphabet, or else a name that sorts last.
            let last = unknowns.last().and_then(|last| last.parse::<char>().ok());
            let mut names = last
                .into_iter()
                .flat_map(|last| last..='z')
                .map(String::from)
                .chain((1..).map(|index| format!("z{index}")));
            unknowns.extend(names.find(|name| !unknowns.contains(name) && Some(name.as_str()) != parameter));
        }
        Self { is_plain: self.is_plain, ..Self::from_entries(unknowns, rows, self.parameter.as_deref()) }
    }

    /// Makes one entry of `[A | b]` a plain number, unless it already has that value.
    pub fn set(&mut self, row: usize, column: usize, value: Exact) {
        if *self.system.entry(row, column) != value {
            self.is_plain &= column < self.unknowns.len();
            self.symbols.retain(|(place, _)| *place != [row, column]);
            *self.system.entry_mut(row, column) = value;
            if self.symbols.is_empty() {
                (self.system.arithmetic, self.parameter) = (Arithmetic::Exact, None);
            }
        }
    }

    pub fn entry_formula(&self, row: usize, column: usize) -> Formula {
        match self.symbol(row, column) {
            Some(entry) => typeset::fixed_expression(&entry.expression(self.parameter.as_deref())),
            None => typeset::exact(self.system.entry(row, column)),
        }
    }

    /// One equation; its plain numbers are adjustable, numbered as the entries of `[A | b]` row by row.
    pub fn formula(&self, row: usize) -> Formula {
        self.equation(row, &|_| false, usize::MAX)
    }

    /// The same with at most this many terms, and dots for the rest.
    pub fn shortened(&self, row: usize, most_terms: usize) -> Formula {
        self.equation(row, &|_| false, most_terms)
    }

    fn is_zero(&self, row: usize, column: usize) -> bool {
        self.system.entry(row, column).is_zero() && self.symbol(row, column).is_none()
    }

    fn equation(&self, row: usize, keeps_zero: &dyn Fn(usize) -> bool, most_terms: usize) -> Formula {
        let addend = |column: usize| {
            let name = self.unknowns.get(column).map(|name| Formula::name(name));
            match self.symbol(row, column) {
                Some(entry) => Addend::symbolic(entry.expression(self.parameter.as_deref()), name),
                None => Addend::new(self.system.entry(row, column), name)
                    .adjustable(row * (self.unknowns.len() + 1) + column, self.system.entry(row, column)),
            }
        };
        let kept: Vec<usize> =
            (0..self.unknowns.len()).filter(|&column| !self.is_zero(row, column) || keeps_zero(column)).collect();
        typeset::shortened_sum(&kept, most_terms, &addend).equals(typeset::sum([addend(self.unknowns.len())]))
    }

    /// Text that reads back as this system, with one equation or row to a line.
    pub fn lines(&self) -> Vec<String> {
        let rows = 0..self.system.equations();
        if self.is_plain {
            return rows.map(|row| self.typed_row(row).join(", ")).collect();
        }
        let is_unused = |column: usize| rows.clone().all(|row| self.is_zero(row, column));
        rows.clone()
            .map(|row| self.equation(row, &|column| row == 0 && is_unused(column), usize::MAX).typed())
            .collect()
    }

    /// Each entry as it would be typed; b too, unless the matrix is plain.
    pub fn typed_row(&self, row: usize) -> Vec<String> {
        (0..self.unknowns.len() + usize::from(!self.is_plain))
            .map(|column| self.entry_formula(row, column).typed())
            .collect()
    }

    /// The same on one line, for a link. It fails if the system has grown past what can be read back.
    pub fn compact(&self) -> Result<String, Fault> {
        read::check_limits(self)?;
        let spaced = self.lines().join(";");
        // Without its spaces, 2e + 3f would start with the number 2e+3.
        let has_e = self.unknowns.iter().chain(&self.parameter).any(|name| name.eq_ignore_ascii_case("e"));
        let text = match () {
            () if self.is_plain => format!("[{spaced}]"),
            () if has_e => spaced,
            () => spaced.replace(' ', ""),
        };
        read::check_length(&text).map(|()| text)
    }
}

fn usual_names(count: usize, parameter: Option<&str>) -> Vec<String> {
    match ["x", "y", "z", "w"].get(..count) {
        Some(letters) if !parameter.is_some_and(|parameter| letters.contains(&parameter)) => {
            letters.iter().map(|&name| name.to_owned()).collect()
        }
        _ => (1..=count).map(|index| format!("x{index}")).collect(),
    }
}

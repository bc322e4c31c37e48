//! A system as the user gave it: its text, how that is to be read, and the parameter's value.

use std::rc::Rc;

use crate::labs::lab::Subject;
use crate::labs::reader::Reader;
use crate::math::complex;
use crate::math::exact::{self, Exact};
use crate::math::expression::Expression;
use crate::math::family::Family;
use crate::math::roots::Root;
use crate::math::system::System;
use crate::notation::doubt::Doubt;
use crate::notation::entry::Entry;
use crate::notation::equations::{self, Equations, Options, Read};
use crate::notation::fault::Fault;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{Reading, array, function, latex, number, prose, typeset};

#[derive(Clone)]
pub struct Problem {
    /// As it was typed, until a drag rewrites it.
    pub text: String,
    pub equations: Rc<Equations>,
    pub doubts: Vec<Doubt>,
    /// The parameter's value.
    pub at: Entry,
    /// `None` without a parameter, or if its special values cannot be found.
    pub family: Option<Rc<Family>>,
    pub shows_grid: bool,
    settings: Settings,
}

/// The keys that say how a text is to be read.
#[derive(Clone, Default, PartialEq)]
pub struct Settings {
    parameter: Option<String>,
    is_plain: bool,
}

impl Settings {
    /// The key that holds the text, which is `a` for a matrix that is all of A; and the settings for reading it.
    pub fn take(reader: &mut Reader) -> (&'static str, Self) {
        let key = if reader.has("a") && !reader.has("eq") { "a" } else { "eq" };
        if key == "eq" {
            reader.text("a");
        }
        let name = |text: &str| match text.trim() {
            name if name.chars().all(char::is_alphanumeric) => Ok(name.to_owned()),
            name => latex::greek_letter(name.trim_start_matches('\\'))
                .map(String::from)
                .ok_or_else(|| format!("{} is not one letter.", prose::quote(name))),
        };
        let parameter = reader.take("param", name).filter(|name| !name.is_empty());
        (key, Self { parameter, is_plain: reader.flag("plain").unwrap_or(key == "a") })
    }
}

impl Problem {
    pub fn example(text: &str) -> Self {
        Self::read(text, Settings::default()).expect("an example reads")
    }

    fn read(text: &str, settings: Settings) -> Result<Self, Fault> {
        let options = Options { parameter: settings.parameter.as_deref(), is_plain: settings.is_plain };
        let Read { equations, doubts } = equations::read(text, options)?;
        Ok(Self { doubts, ..Self::new(text.to_owned(), equations, settings.is_plain) })
    }

    fn new(text: String, equations: Equations, is_plain: bool) -> Self {
        let is_exact_family = equations.parameter.is_some() && !equations.has_irrational_entries();
        Self {
            text,
            family: is_exact_family.then(|| Family::of(equations.polynomials())).flatten().map(Rc::new),
            settings: Settings { parameter: equations.parameter.clone(), is_plain: is_plain && equations.is_plain },
            equations: Rc::new(equations),
            doubts: Vec::new(),
            at: Entry::default(),
            shows_grid: false,
        }
    }

    /// Reads the text, unless it is the one already read.
    pub fn reread(&self, text: &str, settings: &Settings) -> Result<Self, Fault> {
        if (text, settings) == (&self.text, &self.settings) {
            return Ok(self.clone());
        }
        Ok(Self { shows_grid: self.shows_grid, ..Self::read(text, settings.clone())? })
    }

    /// Takes the parameter's value, which by default is the first ordinary one from 1 on.
    pub fn take_value(&mut self, reader: &mut Reader) {
        let is_ordinary =
            |value: &Exact| self.family.iter().flat_map(|family| &family.special).all(|(root, _)| root.value != *value);
        let ordinary = (1..).map(Exact::from).find(is_ordinary).unwrap_or_default();
        if reader.take("at", |text| self.set_value(text)).is_none() {
            self.move_to(Entry::number(ordinary));
        }
    }

    pub fn set_value(&mut self, text: &str) -> Reading<()> {
        let mut value = function::read_entry(text, None)?;
        // A root with no closed form can only be given by its digits.
        let is_meant = |root: &Root| !root.is_rational && root.surd.is_none() && typed_root(root) == text;
        if self.family.iter().flat_map(|family| &family.special).any(|(root, _)| is_meant(root)) {
            value.irrational = Some(value.expression(None));
        }
        let mut moved = self.clone();
        moved.move_to(value);
        equations::check_limits(&moved.equations).map(|()| *self = moved).map_err(String::from)
    }

    fn move_to(&mut self, value: Entry) {
        if self.equations.parameter.is_some() {
            let mut moved = (*self.equations).clone();
            moved.set_parameter(&value);
            if moved != *self.equations {
                self.equations = Rc::new(moved);
            }
            self.at = value;
        }
    }

    pub fn value_formula(&self) -> Formula {
        typeset::fixed_expression(&self.at.expression(None))
    }

    pub fn value_words(&self) -> String {
        self.value_formula().plain().replace("sqrt", "√")
    }

    /// A sentence that holds only at the parameter's present value, with that said first.
    pub fn qualified(&self, sentence: &str) -> String {
        let Some(name) = &self.equations.parameter else { return sentence.to_owned() };
        let (first, rest) = sentence.split_at_checked(1).unwrap_or(("", sentence));
        format!("At {name} = {}, {}{rest}", self.value_words(), first.to_ascii_lowercase())
    }

    pub fn system(&self) -> &System {
        &self.equations.system
    }

    /// The same settings over other equations. It fails if a link could not carry them.
    pub fn rewritten(&self, mut equations: Equations) -> Result<Self, Fault> {
        equations.set_parameter(&self.at);
        let (text, is_plain) = (equations.compact()?, equations.is_plain);
        Ok(Self { at: self.at.clone(), shows_grid: self.shows_grid, ..Self::new(text, equations, is_plain) })
    }

    /// Everything but the text.
    pub fn reading_keys(&self) -> Keys {
        let value = self.settings.parameter.as_ref().map(|_| self.value_formula().typed().replace(' ', ""));
        let keys = Keys::default().with_some("plain", self.settings.is_plain.then_some("1"));
        keys.with_some("param", self.settings.parameter.as_ref()).with_some("at", value)
    }

    pub fn keys(&self) -> Keys {
        Keys::default().with("eq", &self.text).with_all(&self.reading_keys())
    }

    pub fn offers(&self) -> Vec<Subject> {
        let fits = self.system().equations() <= array::LARGEST;
        [Subject::System].into_iter().chain(fits.then_some(Subject::Matrix)).collect()
    }

    /// As a matrix it is A alone, with the parameter at its value.
    pub fn handoff(&self, subject: Subject) -> Keys {
        if subject == Subject::System {
            return self.keys();
        }
        let is_inexact = self.at.irrational.is_some() || self.equations.has_irrational_entries();
        let entry = |row: usize, column: usize| {
            let value = self.system().entry(row, column);
            let shown = match self.equations.varies(row, column) {
                true => typeset::exact(&if is_inexact { exact::significant(value, 15) } else { value.clone() }),
                false => self.equations.entry_formula(row, column),
            };
            shown.typed().replace(' ', "")
        };
        let text = array::written(complex::build([self.system().equations(), self.system().unknowns()], entry));
        Keys::default().with("a", text).with_some("rounded", is_inexact.then_some("1"))
    }

    pub fn presentation(&self) -> Keys {
        Keys::default().with_some("grid", self.shows_grid.then_some("1"))
    }

    pub fn present(&mut self, reader: &mut Reader) {
        self.shows_grid = reader.flag("grid").unwrap_or(false);
    }

    /// Whether the parameter is at this root.
    pub fn is_at(&self, root: &Root) -> bool {
        let (value, wanted) = (self.at.polynomial.coefficient(0), exact::float(&root.value));
        match root.is_rational {
            true => value == root.value,
            false => self.at.irrational.is_some() && (exact::float(&value) - wanted).abs() <= 1e-13 * wanted.abs(),
        }
    }
}

pub fn root_formula(root: &Root) -> Formula {
    match &root.surd {
        Some(surd) => typeset::fixed_expression(surd),
        None if root.is_rational => typeset::exact(&root.value),
        None => Formula::Number(number::rounded_exact(&root.value, 5)),
    }
}

/// Text for the `at` key.
pub fn typed_root(root: &Root) -> String {
    let digits =
        || Expression::number(if root.is_rational { root.value.clone() } else { exact::significant(&root.value, 16) });
    typeset::fixed_expression(&root.surd.clone().unwrap_or_else(digits)).typed().replace(' ', "")
}

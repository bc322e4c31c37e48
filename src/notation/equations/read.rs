//! The one way in for a system, whether it comes as equations or as matrices.

use super::{Equations, from_matrix, from_text};
use crate::math::exact;
use crate::notation::doubt::{self, Commonly, Doubt};
use crate::notation::fault::Fault;
use crate::notation::{entry, matrix, prose, tokens};

pub const MOST_UNKNOWNS: usize = 100;
pub const MOST_EQUATIONS: usize = 2_000;
/// Browsers keep an address of two million characters at most, and a link escapes its spaces.
const MOST_CHARACTERS: usize = 1_400_000;
/// In the units of `System::effort`: about a minute.
const MOST_EFFORT: f64 = 6e7;
/// In equations and in unknowns.
pub const LARGEST_WITH_PARAMETER: usize = 12;

#[derive(Clone, Copy, Default)]
pub struct Options<'a> {
    /// Without one, a letter that multiplies x, y or z is taken for it.
    pub parameter: Option<&'a str>,
    /// Whether a matrix with no bar is all of A.
    pub is_plain: bool,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Read {
    pub equations: Equations,
    pub doubts: Vec<Doubt>,
}

pub fn is_matrix(text: &str) -> bool {
    tokens::read(text).is_ok_and(|tokens| matrix::is_matrix(&tokens))
}

pub fn read(text: &str, options: Options) -> Result<Read, Fault> {
    if text.trim().is_empty() {
        return Err("There is no equation yet. Type one, such as 2x − y = 0.".into());
    }
    check_length(text)?;
    if let Some(rows) = matrix::numeric::rows(text) {
        let read = from_matrix::read_numbers(rows, options)?;
        return check_limits(&read.equations).map(|()| read);
    }
    let tokens = tokens::read(text)?;
    let read = if matrix::is_matrix(&tokens) {
        from_matrix::read(text, &tokens, options)?
    } else {
        let unused = std::cell::Cell::new(Some(tokens));
        let read_as = |respelt: &str| {
            let tokens = unused.take().filter(|_| respelt == text).map_or_else(|| tokens::read(respelt), Ok)?;
            from_text::read(text, tokens, options.parameter)
        };
        let (mut read, comma) = doubt::read_with_commas(text, Commonly::InNumbers, &read_as)?;
        read.doubts.extend(comma);
        read
    };
    check_limits(&read.equations).map(|()| read)
}

pub fn check_length(text: &str) -> Result<(), Fault> {
    if text.len() > MOST_CHARACTERS && text.chars().count() > MOST_CHARACTERS {
        return Err(
            format!("The text is too long: the limit is {}.", prose::count(MOST_CHARACTERS, "character")).into()
        );
    }
    Ok(())
}

pub fn check_size(equations: usize, unknowns: usize) -> Result<(), Fault> {
    if equations > MOST_EQUATIONS || unknowns > MOST_UNKNOWNS {
        let limit = prose::count(MOST_EQUATIONS, "equation");
        return Err(format!("The system is too large: the limit is {limit} in {MOST_UNKNOWNS} unknowns.").into());
    }
    Ok(())
}

pub fn check_limits(Equations { system, parameter, .. }: &Equations) -> Result<(), Fault> {
    check_size(system.equations(), system.unknowns())?;
    if parameter.is_some() && system.equations().max(system.unknowns()) > LARGEST_WITH_PARAMETER {
        return Err(format!(
            "With a parameter, the limit is {LARGEST_WITH_PARAMETER} equations in {LARGEST_WITH_PARAMETER} unknowns."
        )
        .into());
    }
    let is_long =
        |row: &usize| (0..=system.unknowns()).any(|column| exact::bits(system.entry(*row, column)) > entry::MOST_BITS);
    if let Some(row) = (0..system.equations()).find(is_long) {
        return Err(format!("A number in equation {} is too long: the limit is about 150 digits.", row + 1).into());
    }
    if system.effort() > MOST_EFFORT {
        return Err("The numbers are too long for a system of this size: solving it exactly would pass the limit of about a minute. Round them to fewer digits.".into());
    }
    Ok(())
}

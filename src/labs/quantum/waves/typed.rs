//! The potential and the starting wave, as they are typed.

use std::rc::Rc;

use crate::labs::reader;
use crate::math::complex::Float;
use crate::math::expression::{Expression, is_imaginary_unit};
use crate::math::field::{Field, Point};
use crate::math::quantum::wave::{self, Start};
use crate::math::quantum::well::{Potential, Well};
use crate::notation::fault::Fault;
use crate::notation::{Reading, function, number, prose};

/// In nanometres, and in electronvolts.
pub const FARTHEST: f64 = 1e6;
pub const HIGHEST: f64 = 1e7;
const HIGHEST_LEVEL: usize = 1_000;

#[derive(Clone)]
pub struct Formula {
    pub text: String,
    pub expression: Expression,
}

impl Formula {
    fn read(text: &str, may_be_complex: bool) -> Result<Self, Fault> {
        if text.contains(['<', '>']) || ["step", "heaviside"].iter().any(|word| text.to_lowercase().contains(word)) {
            return Err("Write a step with sign: (1 + sign(x − 2))/2 is 0 before x = 2, and 1 after.".into());
        }
        let typed = function::read(text)?;
        match typed.variables.iter().find(|letter| *letter != "x" && !(may_be_complex && is_imaginary_unit(letter))) {
            Some(letter) => Err(format!(
                "{} has no value. Use only x, in nanometres{}.",
                prose::quote(letter),
                if may_be_complex { ", and i" } else { "" }
            )
            .into()),
            None => Ok(Self { text: text.to_owned(), expression: typed.expression }),
        }
    }
}

pub fn read_pair(text: &str) -> Reading<[f64; 2]> {
    match function::read_floats(text)?[..] {
        [left, right] if left.abs().max(right.abs()) <= FARTHEST => Ok([left.min(right), left.max(right)]),
        _ => Err("Give two places in nanometres, such as -2,2, within ±10⁶.".to_owned()),
    }
}

pub fn read_walls(text: &str) -> Reading<[f64; 2]> {
    Some(read_pair(text)?)
        .filter(|[left, right]| right - left >= 1e-6_f64.max(1e-6 * right.abs()))
        .ok_or_else(|| "The walls are too close together.".to_owned())
}

pub fn read_potential(text: &str, walls: [f64; 2]) -> Result<(Formula, Potential), Fault> {
    let formula = Formula::read(text, false)?;
    let well = Well {
        walls,
        potential: Potential::Formula(Rc::new(Field::new(&formula.expression, &["x".to_owned()]))),
        mass: 1.0,
    };
    // An odd count also looks at the very middle, where a pole is most often put.
    match well.sampled(1023).into_iter().find(|point| !(-HIGHEST..=HIGHEST).contains(&point.y)) {
        Some(point) => Err(format!(
            "At x = {} the potential has no value, or passes the limit of 10⁷ eV.",
            number::rounded(point.x, 3)
        )
        .into()),
        None => Ok((formula, well.potential)),
    }
}

pub fn read_knots(text: &str) -> Reading<Potential> {
    let mut knots: Vec<Point> = reader::points(text, [2, 100], HIGHEST)?;
    knots.sort_by(|a, b| a.x.total_cmp(&b.x));
    Ok(Potential::Knots(knots))
}

pub fn read_wave(text: &str, well: &Well) -> Result<(Formula, Start), Fault> {
    let formula = Formula::read(text, true)?;
    let psi = formula.expression.complex_function();
    if wave::is_undersampled(well, &psi) {
        return Err(
            "The wave changes too quickly to resolve in a box this wide. Narrow the box, or slow the wave.".into()
        );
    }
    let start =
        Start::sampled(well, &psi).ok_or("The wave is zero all through the box, or has no value somewhere in it.")?;
    if wave::edge_share(well, &psi) > 3e-3 {
        return Err("The wave must fall to zero at the walls. Move them further out, or narrow the wave.".into());
    }
    Ok((formula, start))
}

/// `1,1,0,i` from the lowest level up, or `3:1,7:i` by their numbers.
pub fn read_mix(text: &str) -> Reading<Start> {
    let mut mix: Vec<(usize, Float)> = Vec::new();
    for (place, piece) in text.split([',', ';']).take(HIGHEST_LEVEL).enumerate() {
        let (level, amplitude) = piece.split_once(':').map_or(Ok((place, piece)), |(level, amplitude)| {
            reader::whole(level, [1, HIGHEST_LEVEL]).map(|level| (level - 1, amplitude))
        })?;
        let value = function::read(amplitude)
            .ok()
            .filter(|typed| typed.variables.iter().all(|letter| is_imaginary_unit(letter)))
            .map(|typed| typed.expression.complex_value());
        let value = value
            .filter(|value| value.norm() < 1e60)
            .ok_or_else(|| format!("{} is not an amplitude.", prose::quote(amplitude)))?;
        if mix.iter().any(|(own, _)| *own == level) {
            return Err(format!("Level {} is given twice.", level + 1));
        }
        mix.push((level, value));
    }
    mix.retain(|(_, amplitude)| amplitude.norm() > 1e-60);
    if mix.is_empty() { Err("Every amplitude is zero.".to_owned()) } else { Ok(Start::Mix(mix)) }
}

/// With this mean position, standard deviation and wavenumber.
pub fn packet(centre: f64, spread: f64, wavenumber: f64) -> String {
    let signed = |value: f64| format!("{}{}", if value < 0.0 { "-" } else { "+" }, number::typed(value.abs()));
    let offset = if centre == 0.0 { "x".to_owned() } else { format!("(x{})", signed(-centre)) };
    let turn = if wavenumber == 0.0 { String::new() } else { format!("{}i*x", signed(wavenumber)) };
    format!("exp(-{offset}^2/{}{turn})", number::typed(crate::math::tidy::significant(4.0 * spread * spread, 3)))
}

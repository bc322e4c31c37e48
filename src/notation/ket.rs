//! A state, typed as its amplitudes or as a sum of kets.

use super::array::Array;
use super::formula::Formula;
use super::{Reading, complex, function, number};
use crate::math::complex::Float;
use crate::math::expression::is_imaginary_unit;

pub const MOST_AMPLITUDES: usize = 8;

/// `0`, `1`; or `00` to `11`; or for other sizes, the place.
pub fn name(place: usize, count: usize) -> String {
    if count.is_power_of_two() {
        format!("{place:0width$b}", width = count.ilog2() as usize)
    } else {
        place.to_string()
    }
}

/// A sum of kets is linear, so each amplitude is the sum with that ket as 1 and the others as 0.
/// Each is written `(0+1)`, since `i(1)` would be a name.
fn from_kets(text: &str) -> Reading<Vec<Float>> {
    let text = text
        .replace(['⟩', '〉'], ">")
        .replace("\\rangle", ">")
        .replace("0>|", "0")
        .replace("1>|", "1")
        .replace("|+>", "((|0>+|1>)/sqrt(2))")
        .replace("|->", "((|0>-|1>)/sqrt(2))");
    let count = [8, 4]
        .into_iter()
        .find(|&count| (0..count).any(|place| text.contains(&format!("|{}>", name(place, count)))))
        .unwrap_or(2);
    let with = |value: &dyn Fn(usize) -> f64| {
        let typed = function::read(&(0..count).fold(text.clone(), |text, place| {
            text.replace(&format!("|{}>", name(place, count)), &format!("(0+{})", value(place)))
        }))
        .ok();
        Some(
            typed
                .filter(|typed| typed.variables.iter().all(|letter| is_imaginary_unit(letter)))?
                .expression
                .complex_value(),
        )
    };
    let amplitudes = (0..count).map(|own| with(&|place| f64::from(u8::from(place == own)))).collect::<Option<Vec<_>>>();
    let is_linear = |amplitudes: &Vec<Float>| {
        let probe = |place: usize| (place * place) as f64 + 2.5;
        with(&probe).is_some_and(|found| {
            (found - amplitudes.iter().enumerate().map(|(place, own)| own * probe(place)).sum::<Float>()).norm()
                <= 1e-9 * crate::math::complex::length(amplitudes)
        })
    };
    amplitudes.filter(is_linear).ok_or_else(|| "Write a sum of kets of one size, such as |00> + i|11>.".to_owned())
}

/// Not yet normalised.
pub fn read(text: &str) -> Reading<Vec<Float>> {
    let amplitudes = if text.contains('|') {
        from_kets(text)?
    } else {
        let listed = if text.contains(['[', '{']) {
            text.to_owned()
        } else {
            format!(
                "[{}]",
                text.trim()
                    .strip_prefix('(')
                    .and_then(|inner| inner.strip_suffix(')'))
                    .filter(|inner| !inner.contains(')'))
                    .unwrap_or(text)
            )
        };
        let matrix = Array::read(&listed)?.0.matrix;
        if !matrix.size().contains(&1) {
            return Err("A state is one row or one column of amplitudes.".to_owned());
        }
        matrix.floats().concat()
    };
    match crate::math::complex::length(&amplitudes) {
        _ if !(2..=MOST_AMPLITUDES).contains(&amplitudes.len()) => {
            Err(format!("Give from 2 to {MOST_AMPLITUDES} amplitudes: two for a qubit, and four for a pair."))
        }
        1e-60..1e60 => Ok(amplitudes),
        _ => Err("A state’s length must be above zero, and within 10⁻⁶⁰ to 10⁶⁰.".to_owned()),
    }
}

/// Text that reads back as these amplitudes.
pub fn typed(amplitudes: &[Float]) -> String {
    let one = |own: &Float| match (own.re, own.im) {
        (real, 0.0) => number::typed(real),
        (real, imaginary) => format!(
            "{}{}{}i",
            number::typed(real),
            if imaginary < 0.0 { "-" } else { "+" },
            number::typed(imaginary.abs())
        ),
    };
    amplitudes.iter().map(one).collect::<Vec<_>>().join(", ")
}

/// Each term of the sum of kets, or of bras, with its sign.
pub fn terms(amplitudes: &[Float], is_bra: bool) -> Vec<Formula> {
    let term = |(order, (place, own)): (usize, (usize, &Float))| {
        let (own, name) = (if is_bra { own.conj() } else { *own }, name(place, amplitudes.len()));
        let is_negative = own.re * own.im == 0.0 && own.re + own.im < 0.0;
        let sign = if order > 0 {
            Some(Formula::Operator(if is_negative { "−" } else { "+" }))
        } else {
            is_negative.then_some(Formula::Minus)
        };
        let size = Some(complex::factor(complex::float(if is_negative { -own } else { own }, 3)))
            .filter(|size| size.plain() != "1");
        Formula::Row(
            sign.into_iter()
                .chain(size)
                .chain([Formula::Number(if is_bra { format!("⟨{name}|") } else { format!("|{name}⟩") })])
                .collect(),
        )
    };
    amplitudes.iter().enumerate().filter(|(_, own)| own.norm() > 0.0).enumerate().map(term).collect()
}

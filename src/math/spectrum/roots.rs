//! The roots of a polynomial that has none twice: exact where they are rational or quadratic surds.

use nalgebra::Complex;

use super::characteristic::{Polynomial, divide};
use super::surd::Surd;
use crate::math::complex::{self, Float, Number};
use crate::math::exact::{self, Exact};

const MOST_ROUNDS: usize = 400;
const MOST_EXACT_ROUNDS: usize = 60;

pub struct Root {
    pub value: Float,
    pub exact: Option<Surd>,
    /// The smallest factor found that has it.
    pub factor: Polynomial,
}

/// Aberth's method: Newton's, with each guess pushed away from the others. `newton` gives p/p′.
fn improve(guesses: &mut [Float], rounds: usize, tolerance: f64, newton: &dyn Fn(Float) -> Option<Float>) {
    let mut moving = Vec::from_iter(0..guesses.len());
    for _ in 0..rounds {
        moving.retain(|&own| {
            let push: Float =
                guesses.iter().filter(|other| **other != guesses[own]).map(|other| (guesses[own] - other).finv()).sum();
            let Some(step) =
                newton(guesses[own]).map(|ratio| ratio.fdiv(1.0 - ratio * push)).filter(|step| step.is_finite())
            else {
                return false;
            };
            guesses[own] -= step;
            step.norm() > tolerance * guesses[own].norm()
        });
    }
}

fn with_slope<Value: Default + Clone + std::ops::Add<Output = Value> + std::ops::Mul<Output = Value>>(
    polynomial: &[Value],
    at: &Value,
) -> (Value, Value) {
    polynomial.iter().rev().fold(Default::default(), |(value, slope): (Value, Value), own| {
        (value.clone() * at.clone() + own.clone(), slope * at.clone() + value)
    })
}

/// To the last digit, since the closing rounds evaluate the polynomial exactly. None is larger than `bound`.
fn approximate(polynomial: &[Number], bound: f64) -> Vec<Float> {
    let (degree, unit) =
        (polynomial.len() - 1, exact::from_float(bound).map_or(Exact::ONE, |bound| exact::significant(&bound, 1)));
    let scaled: Vec<Float> = polynomial
        .iter()
        .enumerate()
        .map(|(power, own)| complex::float(&own.unscale(unit.pow((degree - power) as _))))
        .collect();
    let mut guesses: Vec<Float> = (0..degree)
        .map(|own| Float::from_polar(0.7, 0.4 + std::f64::consts::TAU * own as f64 / degree as f64))
        .collect();
    improve(&mut guesses, MOST_ROUNDS, 1e-11, &|at| {
        Some(with_slope(&scaled, &at)).map(|(value, slope)| value.fdiv(slope))
    });
    // A nudge frees two guesses that have met on the real line beside a complex pair, or the other way round.
    guesses
        .iter_mut()
        .zip(1..)
        .for_each(|(guess, own)| *guess *= Float::new(1.0, 1e-11 * f64::from(own)) * exact::float(&unit));
    improve(&mut guesses, MOST_EXACT_ROUNDS, 1e-15, &|at| {
        let at = complex::cleaned(at, 1e-4 * at.norm());
        let (value, slope) =
            with_slope(polynomial, &Complex::new(Exact::try_from(at.re).ok()?, Exact::try_from(at.im).ok()?));
        (!complex::is_zero(&slope)).then(|| complex::float(&(value / slope)))
    });
    guesses.into_iter().map(|guess| complex::cleaned(guess, guess.norm() / 10.0)).collect()
}

/// The two roots of a quadratic, if what is under their root sign is real.
fn solve(quadratic: &[Number]) -> Option<[Root; 2]> {
    let [constant, linear, _] = quadratic else { return None };
    let centre = -linear.unscale(2.into());
    let square = Some(&centre * &centre - constant).filter(|square| square.im.is_zero())?;
    let one = Surd::new(centre, &square.re);
    let other = Surd { plain: -linear - &one.plain, times_root: -&one.times_root, ..one.clone() };
    Some([one, other].map(|root| Root { value: root.float(), exact: Some(root), factor: quadratic.to_vec() }))
}

/// `likely` are tried first. A rational root times `denominator` is whole, as for the eigenvalues of a matrix over it.
pub fn of(mut polynomial: Polynomial, likely: &[Number], denominator: &Exact, bound: f64) -> Vec<Root> {
    let (mut roots, one) = (Vec::new(), complex::real(1));
    let take = |polynomial: &mut Polynomial, factor: &[Number]| {
        let (quotient, rest) = divide(polynomial, factor);
        rest.is_empty().then(|| *polynomial = quotient).is_some()
    };
    let plain = |value: &Number| Root {
        value: complex::float(value),
        exact: Some(Surd::plain(value.clone())),
        factor: vec![-value, one.clone()],
    };
    let nearest = |value: Float, below: &Exact| {
        let part = |part: f64| Some(Exact::from((Exact::try_from(part).ok()? * below).round()) / below);
        Some(Complex::new(part(value.re)?, part(value.im)?))
            .filter(|near| (complex::float(near) - value).norm() <= 1e-12 * (value.norm() + bound))
    };
    roots.extend(likely.iter().map(plain).filter(|root| take(&mut polynomial, &root.factor)));
    let is_easy = |polynomial: &Polynomial| polynomial.len() < 3 || solve(polynomial).is_some();
    let mut open = if is_easy(&polynomial) { Vec::new() } else { approximate(&polynomial, bound) };
    open.retain(|&guess| {
        nearest(guess, denominator)
            .map(|near| plain(&near))
            .filter(|root| take(&mut polynomial, &root.factor))
            .map(|root| roots.push(root))
            .is_none()
    });
    let mut single = Vec::new();
    while let Some(guess) = open.pop().filter(|_| !is_easy(&polynomial)) {
        let quadratic = |other: &Float| {
            solve(&[nearest(guess * other, &denominator.sqr())?, -nearest(guess + other, denominator)?, one.clone()])
        };
        match open
            .iter()
            .enumerate()
            .filter_map(|(place, other)| Some((place, quadratic(other)?)))
            .find(|(_, pair)| take(&mut polynomial, &pair[0].factor))
        {
            Some((place, pair)) => {
                open.remove(place);
                roots.extend(pair);
            }
            None => single.push(guess),
        }
    }
    match (&polynomial[..], solve(&polynomial)) {
        (_, Some(pair)) => roots.extend(pair),
        ([constant, _], _) => roots.push(plain(&-constant)),
        ([_], _) => {}
        _ => roots.extend(single.into_iter().map(|value| Root { value, exact: None, factor: polynomial.clone() })),
    }
    roots
}

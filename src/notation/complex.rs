//! Complex numbers and surds → formulas.

use super::formula::Formula;
use super::typeset::{self, Addend};
use crate::math::complex::{Float, Number};
use crate::math::exact::{self, Exact};
use crate::math::spectrum::Surd;

type Printer = fn(&Exact, Option<Formula>) -> Addend;

/// The terms of `value` times `factor`.
fn terms(value: &Number, factor: Option<Formula>, print: Printer) -> impl Iterator<Item = Addend> {
    let turned = Formula::Row([Formula::name("i")].into_iter().chain(factor.clone()).collect());
    [(&value.re, factor), (&value.im, Some(turned))]
        .into_iter()
        .filter(|(part, _)| !part.is_zero())
        .map(move |(part, factor)| print(part, factor))
}

pub fn exact(value: &Number) -> Formula {
    typeset::sum(terms(value, None, Addend::new)).simplified()
}

/// As [`typeset::brief`].
pub fn brief(value: &Number) -> Formula {
    typeset::sum(terms(value, None, Addend::brief)).simplified()
}

pub fn float(value: Float, digits: usize) -> Formula {
    let (size, sign) = (typeset::float(value.im.abs(), digits), if value.im < 0.0 { "−" } else { "+" });
    let turned = Some(size).filter(|size| size.plain() != "1").into_iter().chain([Formula::name("i")]);
    match (value.re, value.im) {
        (real, 0.0) => typeset::float(real, digits),
        (0.0, imaginary) => {
            Formula::Row((imaginary < 0.0).then_some(Formula::Minus).into_iter().chain(turned).collect())
        }
        (real, _) => {
            Formula::Row([typeset::float(real, digits), Formula::Operator(sign)].into_iter().chain(turned).collect())
        }
    }
}

/// Over one denominator, as in (1 + √5)/2. `None` if it is too long to be worth reading.
pub fn surd(Surd { plain, times_root, radicand }: &Surd) -> Option<Formula> {
    let parts = [&plain.re, &plain.im, &times_root.re, &times_root.im];
    if times_root.re.is_zero() && times_root.im.is_zero() {
        return parts.into_iter().all(exact::is_short).then(|| brief(plain));
    }
    let below = Exact::from(exact::common_denominator(parts));
    let root = Formula::Root(Box::new(typeset::exact(radicand)));
    let above = typeset::sum(terms(&plain.scale(below.clone()), None, Addend::new).chain(terms(
        &times_root.scale(below.clone()),
        Some(root),
        Addend::new,
    )));
    let whole = if below.is_one() { above } else { Formula::Fraction(Box::new([above, typeset::exact(&below)])) };
    (whole.plain().len() < 34).then_some(whole)
}

/// In brackets if it has a sign or two parts, so that it can stand as a factor.
pub fn factor(formula: Formula) -> Formula {
    if formula.plain().contains(['−', '+']) { formula.bracketed() } else { formula }
}

/// From its constant up.
pub fn polynomial(coefficients: &[Number], letter: &str) -> Formula {
    let addends = coefficients.iter().enumerate().rev().flat_map(|(power, own)| {
        let raised = Formula::Power(Box::new([Formula::name(letter), Formula::Number(power.to_string())]));
        terms(own, (power > 0).then(|| if power == 1 { Formula::name(letter) } else { raised }), Addend::brief)
    });
    typeset::sum(addends)
}

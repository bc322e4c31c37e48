//! The real roots of a polynomial, isolated exactly by Sturm's theorem.

use dashu_int::IBig;

use super::exact::{self, Exact};
use super::expression::{Expression, Function, Operator};
use super::polynomial::Polynomial;

#[derive(Clone, Debug, PartialEq)]
pub struct Root {
    /// The root itself if it is rational; else right to 18 digits.
    pub value: Exact,
    pub is_rational: bool,
    /// An irrational root of a quadratic, with its square root sign.
    pub surd: Option<Expression>,
    /// It is the only root above the first and up to the second.
    bounds: [Exact; 2],
}

/// −1, 0 or 1. The coefficients must be whole, which lets Horner's rule run without reducing a fraction.
fn sign(polynomial: &Polynomial, at: &Exact) -> IBig {
    let (mut sum, mut power) = (IBig::ZERO, IBig::ONE);
    for coefficient in polynomial.coefficients().iter().rev() {
        sum = sum * at.numerator() + coefficient.numerator() * &power;
        power *= IBig::from(at.denominator().clone());
    }
    sum.signum()
}

fn middle([low, high]: &[Exact; 2]) -> Exact {
    (low + high) / Exact::from(2)
}

impl Root {
    /// `factor` may have only roots that the polynomial of this root has.
    pub fn is_root_of(&self, factor: &Polynomial) -> bool {
        let factor = factor.square_free();
        if self.is_rational {
            sign(&factor, &self.value).is_zero()
        } else {
            sign(&factor, &self.bounds[0]) != sign(&factor, &self.bounds[1])
        }
    }

    /// By the rational root theorem, a rational root times the leading coefficient is whole.
    fn within(mut bounds: [Exact; 2], polynomial: &Polynomial) -> Self {
        let lead = exact::magnitude(&polynomial.coefficient(polynomial.degree()));
        let (above, fineness) = (sign(polynomial, &bounds[1]), exact::decimal(1, -19));
        let is_loose = |[low, high]: &[Exact; 2]| {
            let width = high - low;
            sign(polynomial, low).is_zero()
                || &width * &lead * (exact::magnitude(high) + Exact::ONE) > fineness
                || width > exact::magnitude(high) * &fineness
        };
        while !sign(polynomial, &bounds[1]).is_zero() && is_loose(&bounds) {
            let middle = middle(&bounds);
            let side = sign(polynomial, &middle);
            bounds[usize::from(side == above || side.is_zero())] = middle;
        }
        let nearest = nearest_over(&bounds[1], &lead);
        let is_rational = bounds[0] < nearest && nearest <= bounds[1] && sign(polynomial, &nearest).is_zero();
        Self { value: if is_rational { nearest } else { bounds[1].clone() }, is_rational, surd: None, bounds }
    }
}

fn nearest_over(value: &Exact, denominator: &Exact) -> Exact {
    Exact::from((value * denominator).round()) / denominator
}

/// Ascending, each once. The polynomial must not be zero.
pub fn real(polynomial: &Polynomial) -> Vec<Root> {
    let polynomial = polynomial.square_free();
    let mut chain = vec![polynomial.clone(), polynomial.derivative()];
    while let [.., before, last] = &chain[..]
        && !last.is_zero()
    {
        chain.push(before.divided_by(last).1.primitive().scaled(&Exact::NEG_ONE));
    }
    let changes = |at: &Exact| {
        let signs: Vec<IBig> = chain.iter().map(|link| sign(link, at)).filter(|sign| !sign.is_zero()).collect();
        signs.windows(2).filter(|pair| pair[0] != pair[1]).count()
    };
    // Cauchy's bound, raised to a power of two so that halving lands on zero.
    let longest = polynomial.coefficients().iter().map(exact::bits).max().unwrap_or(0);
    let bound = Exact::from(IBig::ONE << (longest + 2 - exact::bits(&polynomial.coefficient(polynomial.degree()))));
    let (mut roots, mut open) = (Vec::new(), vec![[-&bound, bound]]);
    while let Some(bounds) = open.pop() {
        match changes(&bounds[0]) - changes(&bounds[1]) {
            0 => {}
            1 => roots.push(Root::within(bounds, &polynomial)),
            _ => open.extend([[middle(&bounds), bounds[1].clone()], [bounds[0].clone(), middle(&bounds)]]),
        }
    }
    for high in 0..roots.len() {
        for low in 0..high {
            if let Some(both) = surds(&roots[low], &roots[high], &polynomial) {
                [roots[low].surd, roots[high].surd] = both.map(Some);
            }
        }
    }
    roots
}

/// `(p ± q√r) / d`, if the two are the irrational roots of one quadratic factor.
fn surds(low: &Root, high: &Root, polynomial: &Polynomial) -> Option<[Expression; 2]> {
    let lead = Some(polynomial.coefficient(polynomial.degree())).filter(|_| !low.is_rational && !high.is_rational)?;
    let [sum, product] = [&low.value + &high.value, &low.value * &high.value].map(|value| nearest_over(&value, &lead));
    let quadratic = Polynomial::new(vec![product.clone(), -&sum, Exact::ONE]);
    if !(polynomial.divided_by(&quadratic).1.is_zero() && low.is_root_of(&quadratic) && high.is_root_of(&quadratic)) {
        return None;
    }
    let centre = sum / Exact::from(2);
    let square = &centre * &centre - product;
    let mut radicand = u32::try_from(square.numerator() * IBig::from(square.denominator().clone())).ok()?;
    let factor = (1..=radicand.isqrt()).rev().find(|factor| radicand % (factor * factor) == 0)?;
    radicand /= factor * factor;
    let parts = [centre, Exact::from_parts(factor.into(), square.denominator().clone())];
    let denominator = Exact::from(exact::common_denominator(&parts));
    let [whole, times] = parts.map(|part| Expression::number(part * &denominator));
    let root = Expression::Call(Function::Sqrt, Box::new(Expression::Number(radicand.into())));
    Some([Operator::Subtract, Operator::Add].map(|sign| {
        let numerator =
            Expression::tidy(sign, whole.clone(), Expression::tidy(Operator::Multiply, times.clone(), root.clone()));
        Expression::tidy(Operator::Divide, numerator, Expression::Number(denominator.clone()))
    }))
}

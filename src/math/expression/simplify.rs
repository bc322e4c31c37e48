//! Tidying a formula as one would by hand: like terms and like factors are gathered, and the shortest of a few ways of
//! writing it is kept. The result agrees with the original wherever that is defined.

use super::{Constant, Expression, Function, Operator};
use crate::math::exact::{self, Exact};

const LARGEST_SIMPLIFIED: usize = 1_500;
const MOST_EXPANDED_TERMS: usize = 48;
const HIGHEST_EXPANDED_POWER: f64 = 6.0;
const MOST_POWER_BITS: f64 = 400.0;

/// What is left when products and powers have been taken apart. Factors are written in this order.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Atom {
    Constant(Constant),
    Variable(String),
    Bracket(Sum),
    Call(Function, Sum),
    Pair(Operator, Sum, Sum),
}

/// Atoms in order, each with its exponent.
type Product = Vec<(Atom, Exact)>;

/// Products in order, each with its coefficient.
#[derive(Clone, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Sum(Vec<(Product, Exact)>);

impl Expression {
    pub fn simplified(self) -> Self {
        if self.size() > LARGEST_SIMPLIFIED {
            return self;
        }
        let [gathered, expanded] = [false, true].map(|expands| Sum::of(&self, expands));
        // Factoring has to save something to be worth it.
        let ways = [(expanded.expression(), 0), (gathered.expression(), 1), (gathered.factored().expression(), 2)];
        ways.into_iter().min_by_key(|(way, handicap)| way.size() + handicap).map_or(self, |(way, _)| way)
    }
}

fn gather<Key: Ord>(list: &mut Vec<(Key, Exact)>, key: Key, amount: Exact) {
    match list.binary_search_by(|(known, _)| known.cmp(&key)) {
        Ok(place) => list[place].1 += amount,
        Err(place) => list.insert(place, (key, amount)),
    }
    list.retain(|(_, amount)| !amount.is_zero());
}

impl Sum {
    fn term(product: Product, coefficient: Exact) -> Self {
        Self(if coefficient.is_zero() { Vec::new() } else { vec![(product, coefficient)] })
    }

    fn number(value: Exact) -> Self {
        Self::term(Vec::new(), value)
    }

    fn atom(atom: Atom) -> Self {
        Self::term(vec![(atom, Exact::ONE)], Exact::ONE)
    }

    fn as_number(&self) -> Option<Exact> {
        match &self.0[..] {
            [] => Some(Exact::ZERO),
            [(product, value)] if product.is_empty() => Some(value.clone()),
            _ => None,
        }
    }

    fn of(expression: &Expression, expands: bool) -> Self {
        let of = |part: &Expression| Self::of(part, expands);
        match expression {
            Expression::Number(value) => Self::number(value.clone()),
            Expression::Constant(constant) => Self::atom(Atom::Constant(*constant)),
            Expression::Variable(name) => Self::atom(Atom::Variable(name.clone())),
            Expression::Negate(inner) => of(inner).negated(),
            Expression::Call(Function::Sqrt, inner) => of(inner).power(exact::decimal(5, -1), expands),
            Expression::Call(Function::Ln, inner) if **inner == Expression::Constant(Constant::E) => {
                Self::number(Exact::ONE)
            }
            Expression::Call(function, inner) => Self::atom(Atom::Call(*function, of(inner))),
            Expression::Binary(Operator::Divide, left, right) => {
                of(left).times(Self::of(right, false).power(-Exact::ONE, false), expands)
            }
            Expression::Binary(operator, left, right) => match (operator, of(left), of(right)) {
                (Operator::Add, left, right) => left.plus(right),
                (Operator::Subtract, left, right) => left.plus(right.negated()),
                (Operator::Multiply, left, right) => left.times(right, expands),

                (Operator::Power, base, power) if let Some(power) = power.as_number() => base.power(power, expands),
                (Operator::Power, base, power) if base == Self::atom(Atom::Constant(Constant::E)) => {
                    Self::atom(Atom::Call(Function::Exp, power))
                }
                (_, left, right) => Self::atom(Atom::Pair(*operator, left, right)),
            },
        }
    }

    fn negated(self) -> Self {
        self.times(Self::number(-Exact::ONE), true)
    }

    fn plus(mut self, other: Self) -> Self {
        other.0.into_iter().for_each(|(product, coefficient)| gather(&mut self.0, product, coefficient));
        self
    }

    fn bracketed(self) -> Self {
        if self.0.len() > 1 { Self::atom(Atom::Bracket(self)) } else { self }
    }

    fn times(self, other: Self, expands: bool) -> Self {
        let distributes = expands && self.0.len() * other.0.len() <= MOST_EXPANDED_TERMS;
        let (left, right) = if distributes { (self, other) } else { (self.bracketed(), other.bracketed()) };
        let mut sum = Self::default();
        for ((first, a), (second, b)) in left.0.iter().flat_map(|one| right.0.iter().map(move |other| (one, other))) {
            let mut product = first.clone();
            second.iter().cloned().for_each(|(atom, exponent)| gather(&mut product, atom, exponent));
            gather(&mut sum.0, product, a * b);
        }
        sum
    }

    /// Only a whole power passes into a product: √(x²) is not x.
    fn power(self, power: Exact, expands: bool) -> Self {
        let size = exact::float(&power);
        match &self.0[..] {
            _ if power.is_zero() => Self::number(Exact::ONE),
            _ if power.is_one() => self,
            [(product, coefficient)]
                if power.is_int() && size.abs() * exact::bits(coefficient) as f64 <= MOST_POWER_BITS =>
            {
                let raised = (0..size.abs() as usize).fold(Exact::ONE, |raised, _| raised * coefficient);
                let product = product.iter().map(|(atom, exponent)| (atom.clone(), exponent * &power)).collect();
                Self::term(product, if size < 0.0 { Exact::ONE / raised } else { raised })
            }
            [(product, one)]
                if let [(atom, exponent)] = &product[..]
                    && one.is_one()
                    && exponent.is_one() =>
            {
                Self::term(vec![(atom.clone(), power)], Exact::ONE)
            }
            _ if expands && power.is_int() && (2.0..=HIGHEST_EXPANDED_POWER).contains(&size) => {
                (1..size as usize).fold(self.clone(), |raised, _| raised.times(self.clone(), true))
            }
            _ => Self::term(vec![(Atom::Bracket(self), power)], Exact::ONE),
        }
    }

    /// Each atom's lowest power is taken out, which also puts fractions over one denominator.
    fn factored(&self) -> Self {
        let mut common: Product = Vec::new();
        for (atom, _) in self.0.iter().flat_map(|(product, _)| product) {
            let exponent = |product: &Product| {
                product.iter().find(|(own, _)| own == atom).map_or(Exact::ZERO, |(_, exponent)| exponent.clone())
            };
            if common.iter().all(|(known, _)| known != atom) {
                gather(
                    &mut common,
                    atom.clone(),
                    self.0.iter().map(|(product, _)| exponent(product)).min().unwrap_or_default(),
                );
            }
        }
        let inverse = Self::term(common.iter().map(|(atom, exponent)| (atom.clone(), -exponent)).collect(), Exact::ONE);
        let rest = Self::of(&self.clone().times(inverse, true).expression(), true);
        rest.times(Self::term(common, Exact::ONE), false)
    }

    /// The highest degree first, unless that would start with a minus sign that another order avoids.
    fn expression(&self) -> Expression {
        let degree = |product: &Product| product.iter().map(|(_, exponent)| exact::float(exponent)).sum::<f64>();
        let mut terms: Vec<&(Product, Exact)> = Vec::new();
        for term in &self.0 {
            terms.insert(terms.partition_point(|other| degree(&other.0) >= degree(&term.0)), term);
        }
        if let [first, second] = terms[..]
            && exact::is_negative(&first.1)
            && !exact::is_negative(&second.1)
        {
            terms.reverse();
        }
        let written = terms.into_iter().map(|(product, coefficient)| written(product, coefficient));
        let join = |sum, term| match term {
            Expression::Negate(size) => Expression::binary(Operator::Subtract, sum, *size),
            _ => Expression::binary(Operator::Add, sum, term),
        };
        written.reduce(join).unwrap_or(Expression::Number(Exact::ZERO))
    }
}

fn written(product: &Product, coefficient: &Exact) -> Expression {
    let size = exact::magnitude(coefficient);
    let is_decimal = *size.denominator() > 4u8.into() && (&size * Exact::from(100_000)).is_int();
    let parts = if is_decimal {
        [size, Exact::ONE]
    } else {
        [size.numerator().clone().into(), size.denominator().clone().into()]
    };
    let side = |is_below: bool| {
        let number =
            Some(parts[usize::from(is_below)].clone()).filter(|number| !number.is_one()).map(Expression::Number);
        let own = product.iter().filter(|(_, exponent)| exact::is_negative(exponent) == is_below);
        let factors = number.into_iter().chain(own.map(|(atom, exponent)| atom.raised(exact::magnitude(exponent))));
        factors.reduce(|left, right| Expression::binary(Operator::Multiply, left, right))
    };
    let above = side(false).unwrap_or(Expression::Number(Exact::ONE));
    let whole = match side(true) {
        Some(below) => Expression::binary(Operator::Divide, above, below),
        None => above,
    };
    if exact::is_negative(coefficient) { Expression::Negate(Box::new(whole)) } else { whole }
}

impl Atom {
    /// To a positive power.
    fn raised(&self, exponent: Exact) -> Expression {
        let base = match self {
            Self::Call(Function::Exp, inner) => {
                let power = inner.clone().times(Sum::number(exponent), true).expression();
                return Expression::binary(Operator::Power, Expression::Constant(Constant::E), power);
            }
            Self::Constant(constant) => Expression::Constant(*constant),
            Self::Variable(name) => Expression::Variable(name.clone()),
            Self::Bracket(inner) => inner.expression(),
            Self::Call(function, inner) => Expression::Call(*function, Box::new(inner.expression())),
            Self::Pair(operator, left, right) => Expression::binary(*operator, left.expression(), right.expression()),
        };
        match exact::float(&exponent) {
            1.0 => base,
            0.5 => Expression::Call(Function::Sqrt, Box::new(base)),
            _ => Expression::binary(Operator::Power, base, written(&Vec::new(), &exponent)),
        }
    }
}

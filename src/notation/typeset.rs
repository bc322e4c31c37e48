//! Values and expressions → formulas.

use super::formula::Formula;
use super::{number, words};
use crate::math::exact::{self, Exact};
use crate::math::expression::{Constant, Expression, Function, Operator};

/// A decimal where that is short, else a fraction.
pub fn exact(value: &Exact) -> Formula {
    if exact::is_negative(value) { Formula::Row(vec![Formula::Minus, magnitude(value)]) } else { magnitude(value) }
}

fn magnitude(value: &Exact) -> Formula {
    number::short_decimal(value).map_or_else(|| fraction(value), Formula::Number)
}

fn fraction(value: &Exact) -> Formula {
    let parts = [exact::magnitude(value).numerator().to_string(), value.denominator().to_string()];
    Formula::Fraction(Box::new(parts.map(Formula::Number)))
}

pub fn float(value: f64, digits: usize) -> Formula {
    Formula::Number(number::rounded(value, digits))
}

pub fn tuple(values: &[Exact]) -> Formula {
    Formula::list(values.iter().map(exact)).bracketed()
}

/// For results: a fraction while that is small, exact while that can be read, and else five digits.
pub fn brief(value: &Exact) -> Formula {
    match exact::is_short(value) {
        false => Formula::Number(number::rounded_exact(value, 5)),
        true if value.is_int() || *value.denominator() >= 100u8.into() => exact(value),
        true if exact::is_negative(value) => Formula::Row(vec![Formula::Minus, fraction(value)]),
        true => fraction(value),
    }
}

/// `= 3/2` or `≈ 1.4142`, after the left side.
pub fn equated(left: Formula, value: &Exact) -> Formula {
    Formula::Row(vec![left, Formula::Relation(if exact::is_short(value) { "=" } else { "≈" }), brief(value)])
}

/// A term of a sum: a coefficient, perhaps times something.
pub struct Addend {
    is_negative: bool,
    /// `None` for a 1 that need not be written.
    size: Option<Formula>,
    factor: Option<Formula>,
}

impl Addend {
    fn with(value: &Exact, factor: Option<Formula>, print: fn(&Exact) -> Formula) -> Self {
        let size = exact::magnitude(value);
        Self {
            is_negative: exact::is_negative(value),
            size: (factor.is_none() || !size.is_one()).then(|| print(&size)),
            factor,
        }
    }

    pub fn new(value: &Exact, factor: Option<Formula>) -> Self {
        Self::with(value, factor, magnitude)
    }

    pub fn brief(value: &Exact, factor: Option<Formula>) -> Self {
        Self::with(value, factor, brief)
    }

    /// To three digits.
    pub fn rounded(value: &Exact, factor: Option<Formula>) -> Self {
        Self::with(value, factor, |size| Formula::Number(number::rounded_exact(size, 3)))
    }

    pub fn symbolic(value: Expression, factor: Option<Formula>) -> Self {
        let (is_negative, size) = if let Expression::Negate(size) = value { (true, *size) } else { (false, value) };
        let needed = if is_negative || factor.is_some() { Binding::Product } else { Binding::Sum };
        Self { is_negative, size: Some(Typesetter { next_coefficient: None }.at_least(needed, &size)), factor }
    }

    /// With the sign that it has first in a sum, or later.
    pub fn signed(self, is_first: bool) -> Formula {
        let sign = match (is_first, self.is_negative) {
            (true, is_negative) => is_negative.then_some(Formula::Minus),
            (false, is_negative) => Some(Formula::Operator(if is_negative { "−" } else { "+" })),
        };
        Formula::Row(sign.into_iter().chain(self.size).chain(self.factor).collect())
    }

    /// Lets its number be dragged.
    pub fn adjustable(self, index: usize, value: &Exact) -> Self {
        Self { size: self.size.map(|size| adjust(Some(index), value, size)), ..self }
    }
}

/// `2x − y + 3`. No terms make `0`.
pub fn sum(addends: impl IntoIterator<Item = Addend>) -> Formula {
    let mut row = Vec::new();
    for addend in addends {
        row.extend(addend.signed(row.is_empty()).into_items());
    }
    if row.is_empty() { Formula::Number("0".to_owned()) } else { Formula::Row(row) }
}

/// The sum of the terms with these indices; past `most` of them, of the first few and the last.
pub fn shortened_sum(indices: &[usize], most: usize, addend: &dyn Fn(usize) -> Addend) -> Formula {
    if indices.len() <= most {
        return sum(indices.iter().map(|&index| addend(index)));
    }
    let dots = Addend { is_negative: false, size: None, factor: Some(Formula::Number("…".to_owned())) };
    sum(indices[..most - 2].iter().map(|&index| addend(index)).chain([dots, addend(indices[indices.len() - 1])]))
}

fn adjust(index: Option<usize>, value: &Exact, formula: Formula) -> Formula {
    match index {
        Some(index) => Formula::Adjustable(index, exact::float(value), Box::new(formula)),
        None => formula,
    }
}

/// Its numbers are adjustable, numbered as in [`Expression::coefficients_mut`].
pub fn expression(expression: &Expression) -> Formula {
    Typesetter { next_coefficient: Some(0) }.any(expression)
}

pub fn fixed_expression(expression: &Expression) -> Formula {
    Typesetter { next_coefficient: None }.any(expression)
}

struct Typesetter {
    /// `None` inside an exponent.
    next_coefficient: Option<usize>,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Binding {
    Sum,
    Signed,
    Product,
    Power,
    Single,
}

fn binding(expression: &Expression) -> Binding {
    match expression {
        Expression::Binary(Operator::Add | Operator::Subtract, ..) => Binding::Sum,
        Expression::Negate(_) => Binding::Signed,
        Expression::Binary(Operator::Multiply, left, _) if binding(left) == Binding::Signed => Binding::Signed,
        Expression::Binary(Operator::Multiply | Operator::Divide, ..) => Binding::Product,
        Expression::Number(value) if number::short_decimal(value).is_none() => Binding::Product,
        Expression::Binary(Operator::Power, ..) => Binding::Power,
        _ => Binding::Single,
    }
}

/// Whether a factor can be written straight after another without looking like part of it.
fn starts_with_letter(expression: &Expression) -> bool {
    match expression {
        Expression::Variable(_) | Expression::Constant(Constant::Pi) => true,
        Expression::Binary(Operator::Power, base, _) => starts_with_letter(base),
        _ => false,
    }
}

impl Typesetter {
    fn at_least(&mut self, needed: Binding, expression: &Expression) -> Formula {
        let formula = self.any(expression);
        if binding(expression) < needed { formula.bracketed() } else { formula }
    }

    fn any(&mut self, expression: &Expression) -> Formula {
        match expression {
            Expression::Number(value) => {
                let index = self.next_coefficient;
                self.next_coefficient = index.map(|index| index + 1);
                adjust(index, value, exact(value))
            }
            Expression::Constant(constant) => Formula::name(if *constant == Constant::Pi { "π" } else { "e" }),
            Expression::Variable(name) => Formula::name(name),
            Expression::Negate(inner) => Formula::Row(vec![Formula::Minus, self.at_least(Binding::Product, inner)]),
            Expression::Call(Function::Sqrt, inner) => Formula::Root(Box::new(self.any(inner))),
            Expression::Call(Function::Abs, inner) => Formula::Bars(Box::new(self.any(inner))),
            Expression::Call(function, inner) => call(words::function_name(*function), self.any(inner)),
            Expression::Binary(operator, left, right) => self.binary(*operator, left, right),
        }
    }

    fn binary(&mut self, operator: Operator, left: &Expression, right: &Expression) -> Formula {
        match operator {
            Operator::Add | Operator::Subtract => {
                let sign = Formula::Operator(if operator == Operator::Add { "+" } else { "−" });
                Formula::Row(vec![self.any(left), sign, self.at_least(Binding::Product, right)])
            }
            Operator::Multiply => {
                let is_number = |factor: &Expression| {
                    matches!(factor, Expression::Number(_) | Expression::Binary(Operator::Divide, ..))
                };
                let leads = is_number(left) || matches!(left, Expression::Negate(inner) if is_number(inner));
                let is_bracketed = binding(right) < Binding::Power
                    || matches!(right, Expression::Binary(Operator::Power, base, _) if binding(base) < Binding::Single);
                // A formula that is only read, never typed back, also sets a letter before a bracket.
                let is_plain = self.next_coefficient.is_none() || starts_with_letter(right);
                let leads = leads || (is_plain && !matches!(left, Expression::Call(..)));
                let dot = (!leads || !(starts_with_letter(right) || is_bracketed)).then_some(Formula::Operator("·"));
                let (left, right) = (self.at_least(Binding::Signed, left), self.at_least(Binding::Power, right));
                Formula::Row([Some(left), dot, Some(right)].into_iter().flatten().collect())
            }
            Operator::Divide => Formula::Fraction(Box::new([self.any(left), self.any(right)])),
            Operator::Power => {
                let base = self.at_least(Binding::Single, left);
                Formula::Power(Box::new([base, Self { next_coefficient: None }.any(right)]))
            }
            Operator::Max => call("max", Formula::list([self.any(left), self.any(right)])),
            Operator::Min => call("min", Formula::list([self.any(left), self.any(right)])),
        }
    }
}

fn call(name: &str, arguments: Formula) -> Formula {
    Formula::Row(vec![Formula::text(name), arguments.bracketed()])
}

#[derive(Clone, Copy, PartialEq)]
pub enum Library {
    /// Imported as `sp`.
    SymPy,
    /// Imported as `np`.
    NumPy,
}

/// `variables[i]` becomes `names[i]`.
pub fn python(expression: &Expression, variables: &[String], names: &[&str], library: Library) -> String {
    let spelt =
        |in_sympy: &'static str, in_numpy: &'static str| if library == Library::SymPy { in_sympy } else { in_numpy };
    let part = |needed: Binding, part: &Expression| {
        let code = python(part, variables, names, library);
        if binding(part) < needed { format!("({code})") } else { code }
    };
    match expression {
        Expression::Number(value) => exact(value).typed(),
        Expression::Constant(constant) => {
            if *constant == Constant::Pi { spelt("sp.pi", "np.pi") } else { spelt("sp.E", "np.e") }.to_owned()
        }
        Expression::Variable(name) => names[variables.iter().position(|known| known == name).unwrap_or(0)].to_owned(),
        Expression::Negate(inner) => format!("-{}", part(Binding::Product, inner)),
        Expression::Call(function, inner) => {
            let inner = part(Binding::Sum, inner);
            match function {
                _ if library == Library::NumPy => {
                    format!("np.{}({inner})", words::function_name(*function).replace("ln", "log"))
                }
                Function::Log2 => format!("sp.log({inner}, 2)"),
                Function::Log10 => format!("sp.log({inner}, 10)"),
                Function::Abs => format!("sp.Abs({inner})"),
                _ => format!("sp.{}({inner})", words::function_name(*function).replace("arc", "a")),
            }
        }
        Expression::Binary(operator, left, right) => match operator {
            Operator::Add => format!("{} + {}", part(Binding::Sum, left), part(Binding::Product, right)),
            Operator::Subtract => format!("{} - {}", part(Binding::Sum, left), part(Binding::Product, right)),
            Operator::Multiply => format!("{}*{}", part(Binding::Signed, left), part(Binding::Power, right)),
            Operator::Divide => format!("{}/{}", part(Binding::Signed, left), part(Binding::Power, right)),
            Operator::Power => format!("{}**{}", part(Binding::Single, left), part(Binding::Single, right)),
            Operator::Max => format!(
                "{}({}, {})",
                spelt("sp.Max", "np.maximum"),
                part(Binding::Sum, left),
                part(Binding::Sum, right)
            ),
            Operator::Min => format!(
                "{}({}, {})",
                spelt("sp.Min", "np.minimum"),
                part(Binding::Sum, left),
                part(Binding::Sum, right)
            ),
        },
    }
}

//! Tokens → expression, by recursive descent. `-2^2` is −4, `2^3^2` is 512 and `1/2x` is half of x.

use super::fault::Fault;
use super::tokens::{self, Kind, Token};
use super::words;
use crate::math::exact::Exact;
use crate::math::expression::{Constant, Expression, Function, Operator};

type Reading<T> = Result<T, Fault>;

const DEEPEST_NESTING: usize = 40;
/// Bounds the depth of the tree, which later passes walk recursively.
const MOST_TOKENS: usize = 600;

/// What the letter `e` stands for.
#[derive(Clone, Copy, PartialEq)]
pub enum LetterE {
    Euler,
    /// The same number, as `exp(1)`: it may be printed where e would be an unknown.
    Exponential,
    Unknown,
}

pub fn parse(tokens: &[Token], letter_e: LetterE) -> Reading<Expression> {
    if tokens.len() > MOST_TOKENS {
        return Err(Fault::at(
            tokens::span(tokens),
            format!("This is too long: the limit is {MOST_TOKENS} numbers, letters and signs."),
        ));
    }
    let mut parser = Parser { tokens, next: 0, depth: 0, inside_bars: false, letter_e };
    let expression = parser.sum()?;
    match parser.peek() {
        None => Ok(expression),
        Some(token) if token.is_any(")]}") => Err(token.fault("closes a bracket that was never opened.")),
        Some(token) => Err(unexpected(token)),
    }
}

fn unexpected(token: &Token) -> Fault {
    if token.is_number() {
        Fault::at(token.span.clone(), format!("A sign is missing before {}.", token.place()))
    } else {
        token.fault("does not belong there.")
    }
}

/// An odd root holds its argument twice, so nested ones would double without end.
fn bounded(expression: Expression) -> Reading<Expression> {
    if expression.size() > 4 * MOST_TOKENS {
        Err("This has too many roots within roots.".into())
    } else {
        Ok(expression)
    }
}

/// An odd root keeps its sign.
fn root(inner: Expression, degree: usize) -> Expression {
    let raised = |base| Expression::binary(Operator::Power, base, Expression::Number(Exact::ONE / Exact::from(degree)));
    if degree.is_multiple_of(2) {
        return raised(inner);
    }
    let [sign, size] =
        [Function::Sign, Function::Abs].map(|function| Expression::Call(function, Box::new(inner.clone())));
    Expression::binary(Operator::Multiply, sign, raised(size))
}

fn built(name: &str, inner: Expression) -> Expression {
    let (call, one) =
        (|function, inner| Expression::Call(function, Box::new(inner)), || Expression::Number(Exact::ONE));
    let (over, lifted) = (
        |below| Expression::binary(Operator::Divide, one(), below),
        |inner| Expression::binary(Operator::Add, one(), call(Function::Exp, inner)),
    );
    match name {
        "sec" => over(call(Function::Cos, inner)),
        "csc" => over(call(Function::Sin, inner)),
        "cot" => over(call(Function::Tan, inner)),
        "sigmoid" => over(lifted(inner.negated())),
        "softplus" => call(Function::Ln, lifted(inner)),
        "relu" => Expression::binary(Operator::Max, inner, Expression::Number(Exact::ZERO)),
        _ => root(inner, 3),
    }
}

struct Parser<'a> {
    tokens: &'a [Token],
    next: usize,
    depth: usize,
    inside_bars: bool,
    letter_e: LetterE,
}

impl<'a> Parser<'a> {
    fn peek(&self) -> Option<&'a Token> {
        self.tokens.get(self.next)
    }

    fn skip(&mut self, symbol: char) -> bool {
        let found = self.peek().is_some_and(|token| token.is(symbol));
        self.next += usize::from(found);
        found
    }

    fn operator(&mut self, choices: [(char, Operator); 2]) -> Option<Operator> {
        choices.into_iter().find(|(symbol, _)| self.skip(*symbol)).map(|(_, operator)| operator)
    }

    fn sum(&mut self) -> Reading<Expression> {
        let mut left = self.product()?;
        while let Some(operator) = self.operator([('+', Operator::Add), ('-', Operator::Subtract)]) {
            left = Expression::binary(operator, left, self.product()?);
        }
        Ok(left)
    }

    fn product(&mut self) -> Reading<Expression> {
        let mut left = self.signed()?;
        loop {
            let written = self.operator([('*', Operator::Multiply), ('/', Operator::Divide)]);
            let Some(operator) = written.or(self.factor_follows().then_some(Operator::Multiply)) else {
                return Ok(left);
            };
            left = Expression::binary(operator, left, self.signed()?);
        }
    }

    fn factor_follows(&self) -> bool {
        self.peek()
            .is_some_and(|token| token.word().is_some() || token.is_any("([{") || (token.is('|') && !self.inside_bars))
    }

    fn signed(&mut self) -> Reading<Expression> {
        self.depth += 1;
        if self.depth > DEEPEST_NESTING {
            return Err(Fault::at(
                tokens::span(self.tokens),
                format!("This is nested too deeply: the limit is {DEEPEST_NESTING} levels."),
            ));
        }
        let expression = if self.skip('-') {
            Expression::Negate(Box::new(self.signed()?))
        } else if self.skip('+') {
            self.signed()?
        } else {
            let base = self.atom()?;
            if self.skip('^') { Expression::binary(Operator::Power, base, self.signed()?) } else { base }
        };
        self.depth -= 1;
        Ok(expression)
    }

    fn atom(&mut self) -> Reading<Expression> {
        let token = self.take()?;
        match &token.kind {
            Kind::Number(degrees) if self.skip('°') => {
                let half_turns = Expression::Number(degrees / Exact::from(180));
                Ok(Expression::binary(Operator::Multiply, half_turns, Expression::Constant(Constant::Pi)))
            }
            Kind::Number(value) => {
                Ok(Expression::Number(self.fraction_after(token).map_or_else(|| value.clone(), |part| value + part)))
            }
            Kind::Word => self.word(&token.text, token),
            Kind::Symbol('(') => self.until(')', token),
            Kind::Symbol('[') => self.until(']', token),
            Kind::Symbol('{') => self.until('}', token),
            Kind::Symbol('|') => Ok(Expression::Call(Function::Abs, Box::new(self.until('|', token)?))),
            Kind::Symbol('∛') if self.letter_e == LetterE::Euler => {
                // LaTeX's root of any degree arrives as this sign, the degree and a closing bracket.
                let degree = self
                    .tokens
                    .get(self.next..self.next + 2)
                    .and_then(|pair| pair[0].count().filter(|degree| *degree > 0 && pair[1].is(']')));
                self.next += if degree.is_some() { 2 } else { 0 };
                self.signed().and_then(|inner| bounded(root(inner, degree.unwrap_or(3))))
            }
            Kind::Symbol(_) => Err(unexpected(token)),
        }
    }

    /// In a coefficient, LaTeX's `2\frac{1}{2}` is a mixed number, as 2½ is.
    fn fraction_after(&mut self, whole: &Token) -> Option<Exact> {
        let [frac, _, top, between, _, bottom, end] = self.tokens.get(self.next..self.next + 7)? else { return None };
        let is_mixed = frac.word() == Some("frac") && between.is('}') && end.is('}') && self.letter_e != LetterE::Euler;
        let (top, bottom) =
            whole.count().and(top.count().zip(bottom.count())).filter(|(top, bottom)| is_mixed && top < bottom)?;
        self.next += 7;
        Some(Exact::from(top) / Exact::from(bottom))
    }

    fn take(&mut self) -> Reading<&'a Token> {
        let token = self.peek().ok_or_else(|| match self.tokens.last() {
            Some(last) => Fault::at(last.span.clone(), format!("Something is missing after {}.", last.place())),
            None => "A number or a formula is missing.".into(),
        })?;
        self.next += 1;
        Ok(token)
    }

    fn until(&mut self, closing: char, opening: &Token) -> Reading<Expression> {
        let outer = std::mem::replace(&mut self.inside_bars, closing == '|');
        let inner = self.sum()?;
        self.inside_bars = outer;
        match self.peek() {
            _ if self.skip(closing) => Ok(inner),
            Some(token) if !token.is_any(")]}") => Err(unexpected(token)),
            _ => Err(opening.fault(&format!("needs a “{closing}” to follow it."))),
        }
    }

    fn word(&mut self, word: &str, token: &Token) -> Reading<Expression> {
        // Most words are a letter, perhaps with an index.
        if word != "e" && word != "E" && !word.as_bytes().get(1).is_some_and(u8::is_ascii_alphabetic) {
            return Ok(Expression::Variable(word.to_owned()));
        }
        if let Some(function) = words::function(word) {
            return self.call(&|inner| Expression::Call(function, Box::new(inner)));
        }
        let (stem, digits) = words::stem_and_index(word);
        if words::function(stem).is_some() {
            return Err(token.fault(&format!("needs brackets to show what it means, as in {stem}({digits}).")));
        }
        match word.to_ascii_lowercase().as_str() {
            "pi" => Ok(Expression::Constant(Constant::Pi)),
            "e" if self.letter_e == LetterE::Euler => Ok(Expression::Constant(Constant::E)),
            "e" if self.letter_e == LetterE::Exponential => {
                Ok(Expression::Call(Function::Exp, Box::new(Expression::Number(1.into()))))
            }
            "rational" | "fraction" if self.peek().is_some_and(|next| next.is('(')) => {
                self.pair(Operator::Divide, token)
            }
            "frac" if self.peek().is_some_and(|next| next.is('{')) => {
                Ok(Expression::binary(Operator::Divide, self.atom()?, self.atom()?))
            }
            "max" => self.pair(Operator::Max, token),
            "min" => self.pair(Operator::Min, token),
            "pow" => self.pair(Operator::Power, token),
            name if self.letter_e == LetterE::Euler && token.is_among(words::BUILT_FUNCTIONS) => {
                self.call(&|inner| built(name, inner))
            }
            _ => Ok(Expression::Variable(word.to_owned())),
        }
    }

    fn pair(&mut self, operator: Operator, name: &Token) -> Reading<Expression> {
        if !self.skip('(') {
            return Err(name.fault("needs two values in brackets."));
        }
        Ok(Expression::binary(operator, self.until(',', name)?, self.until(')', name)?))
    }

    /// Also `sin^2 x` and `sin 2x`.
    fn call(&mut self, apply: &dyn Fn(Expression) -> Expression) -> Reading<Expression> {
        let power = if self.skip('^') { Some(self.signed()?) } else { None };
        if let Some(Expression::Negate(_)) = power {
            return Err("A negative power on a function’s name has two meanings: write arcsin(x) or 1/sin(x).".into());
        }
        let is_bracketed = self.peek().is_some_and(|token| token.is_any("([{"));
        let mut argument = if is_bracketed { self.atom()? } else { self.signed()? };
        // √2x is √2 times x, where sin 2x is the sine of 2x.
        let takes_more =
            !is_bracketed && !matches!(apply(Expression::Constant(Constant::E)), Expression::Call(Function::Sqrt, _));
        while takes_more && self.peek().and_then(Token::word).is_some_and(|word| words::function(word).is_none()) {
            argument = Expression::binary(Operator::Multiply, argument, self.signed()?);
        }
        let call = bounded(apply(argument))?;
        Ok(match power {
            Some(power) => Expression::binary(Operator::Power, call, power),
            None => call,
        })
    }
}

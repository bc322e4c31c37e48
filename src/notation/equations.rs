//! Reads a linear system from equations or from an augmented matrix, and writes it back.

use super::formula::Formula;
use super::parser::{self, LetterE};
use super::tokens::{self, Comma, Token};
use super::{Reading, linear, matrix, prose, typeset, words};
use crate::math::exact::{self, Exact};
use crate::math::expression::{Expression, Operator};
use crate::math::system::System;

pub const MOST_UNKNOWNS: usize = 12;
pub const MOST_EQUATIONS: usize = 100;
const MOST_CHARACTERS: usize = 100_000;
/// The cost of solving grows with the square of these.
const MOST_BITS_IN_A_ROW: usize = 1_600;
const MOST_BITS_IN_ALL: usize = 100_000;

#[derive(Clone, Debug, PartialEq)]
pub struct Equations {
    pub unknowns: Vec<String>,
    pub system: System,
}

impl Equations {
    pub fn read(text: &str) -> Reading<Self> {
        if text.trim().is_empty() {
            return Err("There is no equation yet. Type one, such as 2x − y = 0.".to_owned());
        }
        if text.chars().count() > MOST_CHARACTERS {
            return Err(format!("The text is too long: the limit is {MOST_CHARACTERS} characters."));
        }
        let equations = if is_matrix(text) { from_matrix(text) } else { from_equations(text) }?;
        equations.check_digits().map(|()| equations)
    }

    fn check_digits(&self) -> Reading<()> {
        let mut total = 0;
        for (index, (row, right)) in self.system.a.iter().zip(&self.system.b).enumerate() {
            let sizes = || row.iter().chain([right]).map(exact::bits);
            total += sizes().sum::<usize>();
            if sizes().any(|size| size > linear::MOST_BITS)
                || sizes().sum::<usize>() > MOST_BITS_IN_A_ROW
                || total > MOST_BITS_IN_ALL
            {
                return Err(format!(
                    "At equation {} the numbers grow too long: the limit is about 480 digits in an equation and 30,000 in all.",
                    index + 1
                ));
            }
        }
        Ok(())
    }

    /// One equation; its numbers are adjustable, numbered as the entries of `[A | b]` row by row.
    pub fn formula(&self, row: usize) -> Formula {
        self.equation(row, |_| false)
    }

    /// Equations that read back as this system, one to a line.
    pub fn lines(&self) -> Vec<String> {
        let is_unused = |column: usize| self.system.a.iter().all(|row| row[column].is_zero());
        let line = |row| self.equation(row, |column| row == 0 && is_unused(column)).typed();
        (0..self.system.equations()).map(line).collect()
    }

    /// The same on one line, for a link. `None` if it has grown past what can be read back.
    pub fn compact(&self) -> Option<String> {
        self.check_digits().ok()?;
        let spaced = self.lines().join(";");
        // Without its spaces, 2e + 3f would start with the number 2e+3.
        let has_e = self.unknowns.iter().any(|name| name.eq_ignore_ascii_case("e"));
        Some(if has_e { spaced } else { spaced.replace(' ', "") }).filter(|text| text.len() <= MOST_CHARACTERS)
    }

    fn equation(&self, row: usize, keeps_zero: impl Fn(usize) -> bool) -> Formula {
        let first_entry = row * (self.unknowns.len() + 1);
        let terms = self.system.a[row].iter().zip(&self.unknowns).enumerate();
        let kept = terms.filter(|(column, (value, _))| !value.is_zero() || keeps_zero(*column));
        let left =
            typeset::sum(kept.map(|(column, (value, name))| (value, Some(name.as_str()), Some(first_entry + column))));
        let right = typeset::sum([(&self.system.b[row], None, Some(first_entry + self.unknowns.len()))]);
        Formula::Row(vec![left, Formula::Relation("="), right])
    }
}

/// A matrix has no `=` but the one in `A = […]`, and no unknowns outside brackets.
pub fn is_matrix(text: &str) -> bool {
    let Ok(tokens) = tokens::read(text, Comma::Separator) else { return false };
    let (is_named, rest) = match tokens.as_slice() {
        [name, equals, rest @ ..] if name.word().is_some() && equals.is('=') => (true, rest),
        all => (false, all),
    };
    let has_equals = rest.windows(2).any(|pair| pair[1].is('=') && pair[0].word() != Some("dtype"));
    let has_brackets = rest.iter().any(|token| token.is('[')) || text.contains("{{") || text.contains("\\begin");
    let has_words = rest.iter().any(|token| token.word().is_some_and(|word| word != "frac"));
    !has_equals && (has_brackets || (!has_words && (!is_named || rest.first().is_some_and(|first| first.is('\n')))))
}

fn from_matrix(text: &str) -> Reading<Equations> {
    let rows = matrix::read(text)?;
    let unknowns = match rows[0].len() - 1 {
        0 => {
            return Err("Each row needs its coefficients and then its right-hand side: two numbers or more.".to_owned());
        }
        count @ 1..=4 => ["x", "y", "z", "w"][..count].iter().map(|&name| name.to_owned()).collect(),
        count => (1..=count).map(|index| format!("x{index}")).collect::<Vec<_>>(),
    };
    check_size(rows.len(), unknowns.len())?;
    Ok(from_augmented(unknowns, rows))
}

fn from_equations(text: &str) -> Reading<Equations> {
    let read_with = |comma| -> Reading<Equations> {
        let tokens = words::split_in_equations(tokens::read(text, comma)?);
        check_scientific(&tokens)?;
        let pieces = split(&tokens);
        let place = |index: usize| format!("Equation {}, {}", index + 1, tokens::quote(pieces[index]));
        let mut unknowns = Vec::new();
        let mut differences = Vec::new();
        check_size(pieces.len(), 0)?;
        for (index, piece) in pieces.iter().enumerate() {
            let difference =
                left_minus_right(&counted_from_start(piece)).map_err(|cause| format!("{}: {cause}", place(index)))?;
            difference.collect_variables(&mut unknowns);
            differences.push(difference);
            check_size(pieces.len(), unknowns.len())?;
        }
        if unknowns.is_empty() {
            return Err("There is no unknown to solve for. Use a letter such as x.".to_owned());
        }
        words::sort_names(&mut unknowns)?;
        let mut rows = Vec::new();
        for (index, difference) in differences.iter().enumerate() {
            let mut row = linear::coefficients(difference, &unknowns)
                .map_err(|cause| format!("Equation {}: {cause}", index + 1))?;
            row[unknowns.len()] *= Exact::NEG_ONE;
            rows.push(row);
        }
        Ok(from_augmented(unknowns, rows))
    };
    // In x+y=1,2x-y=3 the comma can only separate.
    read_with(Comma::Decimal).or_else(|cause| read_with(Comma::Separator).map_err(|_| cause))
}

/// Beside an unknown named e, `2e+3` may be a number or a sum.
fn check_scientific(tokens: &[Token]) -> Reading<()> {
    let has_e =
        |token: &&Token| token.is_number() && ["e+", "e-", "E+", "E-"].iter().any(|mark| token.text.contains(mark));
    match tokens.iter().find(has_e).filter(|_| tokens.iter().any(|token| matches!(token.word(), Some("e" | "E")))) {
        Some(token) => Err(format!(
            "{} could be a power of ten or a term in e. Put spaces around the sign, or write the number out.",
            token.place()
        )),
        None => Ok(()),
    }
}

/// So that a message counts characters within its equation.
fn counted_from_start(piece: &[Token]) -> Vec<Token> {
    piece.iter().map(|token| Token { position: token.position + 1 - piece[0].position, ..token.clone() }).collect()
}

fn from_augmented(unknowns: Vec<String>, mut rows: Vec<Vec<Exact>>) -> Equations {
    let b = rows.iter_mut().map(|row| row.remove(unknowns.len())).collect();
    Equations { unknowns, system: System { a: rows, b } }
}

fn check_size(equations: usize, unknowns: usize) -> Reading<()> {
    if equations > MOST_EQUATIONS || unknowns > MOST_UNKNOWNS {
        return Err(format!(
            "The system is too large: the limit is {} in {MOST_UNKNOWNS} unknowns.",
            prose::count(MOST_EQUATIONS, "equation")
        ));
    }
    Ok(())
}

/// One slice per equation, without labels such as `(ii)`, a closing full stop, or braces around them all.
fn split(mut tokens: &[Token]) -> Vec<&[Token]> {
    if let [open, inner @ .., close] = tokens
        && open.is_any("{[")
        && close.is_any("}]")
    {
        tokens = inner;
    }
    let pieces = tokens.split(|token| token.is_any(";,\n") || token.word() == Some("and"));
    let unstopped =
        pieces.map(|piece| piece.split_last().filter(|(last, _)| last.is('.')).map_or(piece, |(_, rest)| rest));
    let pieces: Vec<&[Token]> = unstopped.filter(|piece| !piece.is_empty()).collect();
    // (2) x might be a product, so these are labels only if every equation has one and they count up.
    let unlabelled: Option<Vec<&[Token]>> =
        pieces.iter().enumerate().map(|(index, piece)| after_label(piece, index + 1)).collect();
    unlabelled.unwrap_or(pieces)
}

fn after_label(piece: &[Token], place: usize) -> Option<&[Token]> {
    let is_place =
        |label: &Token| label.text == place.to_string() || label.word().and_then(words::roman) == Some(place);
    let rest = match piece {
        [open, label, close, rest @ ..] if open.is('(') && is_place(label) && close.is(')') => rest,
        [label, mark, rest @ ..] if mark.is_any("):") && !label.is('(') => return Some(rest),
        [label, rest @ ..] if label.text == format!("{place}.") => rest,
        _ => return None,
    };
    rest.first().is_some_and(|next| next.follows_space && !next.is_any("*/=")).then_some(rest)
}

fn left_minus_right(tokens: &[Token]) -> Reading<Expression> {
    if tokens.iter().any(|token| token.is_any("<>≤≥≠")) {
        return Err("this is an inequality, and only equations can be solved.".to_owned());
    }
    match tokens.split(|token| token.is('=')).collect::<Vec<_>>()[..] {
        [_] => Err("it has no = sign.".to_owned()),
        [[], _] | [_, []] => Err("one side of the = sign is empty.".to_owned()),
        [left, right] => {
            let side = |tokens| parser::parse(tokens, LetterE::Unknown);
            Ok(Expression::binary(Operator::Subtract, side(left)?, side(right)?))
        }
        _ => Err("it has more than one = sign. Put each equation on its own line, or use “;” between them.".to_owned()),
    }
}

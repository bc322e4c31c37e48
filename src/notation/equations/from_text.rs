//! A system from equations in any arrangement.

use super::read::{Read, check_size};
use super::{Equations, pieces};
use crate::notation::doubt::{self, Change, Doubt};
use crate::notation::fault::Fault;
use crate::notation::linear::{self, Term};
use crate::notation::tokens::{self, Token};
use crate::notation::{matrix, prose, words};

/// Bounds the depth of a coefficient that is summed from many irrational terms.
const MOST_TOKENS: usize = 1_500;

pub fn read(text: &str, tokens: Vec<Token>, parameter: Option<&str>) -> Result<Read, Fault> {
    let (mut pieces, skipped) = pieces::split(tokens);
    check_size(pieces.len(), 0)?;
    words::split_in_equations(&mut pieces, parameter);
    check_scientific(&pieces)?;
    let (mut sums, mut letters) = (Vec::with_capacity(pieces.len()), Vec::new());
    for (index, piece) in pieces.iter().enumerate() {
        let place = |fault: Fault| fault.within(&format!("Equation {}, {}", index + 1, tokens::quote(piece)));
        let terms = left_minus_right(piece).map_err(place)?;
        terms.iter().for_each(|term| term.expression.collect_variables(&mut letters));
        check_size(0, letters.len().saturating_sub(1))?;
        sums.push(terms);
    }
    let is_linear_without = |letter: Option<&str>| {
        let unknowns = without(&letters, letter);
        sums.iter().all(|terms| linear::is_linear(terms, &unknowns))
    };
    let given = parameter.filter(|parameter| letters.iter().any(|letter| letter == parameter));
    let odd_one = odd_letter(&letters).filter(|_| given.is_none());
    let guessed = odd_one.filter(|_| !is_linear_without(None) && is_linear_without(odd_one));
    let parameter = given.or(guessed);
    let mut unknowns = without(&letters, parameter);
    let (usual, odd): (Vec<String>, Vec<String>) = letters.iter().cloned().partition(|letter| is_usual(letter));
    let is_linear_in = |unknowns: &[String]| sums.iter().all(|terms| linear::is_linear(terms, unknowns));
    if odd.len() > 1 && !usual.is_empty() && !is_linear_in(&unknowns) && is_linear_in(&usual) {
        return Err(format!(
            "This is linear only if {} are parameters, and there can be just one. Put a number for the rest.",
            prose::list(&odd)
        )
        .into());
    }
    if unknowns.is_empty() {
        return Err("There is no unknown to solve for. Use a letter such as x.".into());
    }
    words::sort_names(&mut unknowns)?;
    let mut rows = Vec::with_capacity(sums.len());
    for (index, terms) in sums.iter().enumerate() {
        let mut row = linear::coefficients(terms, &unknowns, parameter)
            .map_err(|fault| fault.within(&format!("Equation {}", index + 1)))?;
        row[unknowns.len()] = std::mem::take(&mut row[unknowns.len()]).negated();
        rows.push(row);
    }
    let about_letter = match (parameter, odd_one) {
        (Some(letter), _) if is_linear_without(None) => Some(Doubt::new(
            format!("{letter} is a parameter."),
            "Make it an unknown",
            Change::Parameter(String::new()),
        )),
        (None, Some(letter)) if is_linear_without(odd_one) => Some(Doubt::new(
            format!("{letter} is an unknown."),
            "Make it a parameter",
            Change::Parameter(letter.to_owned()),
        )),
        _ => None,
    };
    let open: Vec<_> = pieces.iter().flat_map(|piece| doubt::open_denominators(piece)).collect();
    let doubts = [about_letter, doubt::about_denominators(text, &open), matrix::skipped(&skipped)]
        .into_iter()
        .flatten()
        .collect();
    Ok(Read { equations: Equations::from_entries(unknowns, rows, parameter), doubts })
}

fn without(letters: &[String], parameter: Option<&str>) -> Vec<String> {
    letters.iter().filter(|letter| Some(letter.as_str()) != parameter).cloned().collect()
}

fn is_usual(letter: &str) -> bool {
    ["x", "y", "z", "w"].contains(&words::stem_and_index(letter).0)
}

/// The one letter that stands among x, y, z and w, or among x₁, x₂ and so on.
fn odd_letter(letters: &[String]) -> Option<&str> {
    match letters.iter().filter(|letter| !is_usual(letter)).collect::<Vec<_>>()[..] {
        [only] if letters.len() > 1 && words::may_be_parameter(only) => Some(only),
        _ => None,
    }
}

/// Beside an unknown named d, e or f, `2e+3` may be a number or a sum; beside e1, `2e1` a number or a product.
fn check_scientific(pieces: &[Vec<Token>]) -> Result<(), Fault> {
    let all = || pieces.iter().flatten();
    let has_neighbour = all().any(|token| token.is_among("d e f"));
    let has_index = all()
        .filter_map(Token::word)
        .any(|word| word.len() > 1 && words::stem_and_index(word).0.eq_ignore_ascii_case("e"));
    let is_doubtful = |token: &&Token| {
        token.is_number()
            && if token.text.contains(['+', '-']) {
                has_neighbour
            } else {
                has_index && token.text.contains(['e', 'E'])
            }
    };
    match all().find(is_doubtful) {
        Some(token) => {
            Err(token.fault("could be a power of ten or a term in e. Put * before the e, or write the number out."))
        }
        None => Ok(()),
    }
}

fn left_minus_right(tokens: &[Token]) -> Result<Vec<Term<'_>>, Fault> {
    let whole = |message: &str| Fault::at(tokens::span(tokens), message);
    if let Some(sign) = tokens.iter().find(|token| token.is_any("<>≤≥≠")) {
        return Err(Fault::at(sign.span.clone(), "this is an inequality, and only equations can be solved."));
    }
    if let [.., number, open, label, _] = tokens
        && number.is_number()
        && open.is('(')
        && open.follows_space
        && label.is_number()
    {
        return Err(Fault::at(
            tokens::span(&tokens[tokens.len() - 3..]),
            "it ends in a label or a factor. Delete it, or put * before it.",
        ));
    }
    if tokens.len() > MOST_TOKENS {
        return Err(whole(&format!("it is too long: the limit is {MOST_TOKENS} numbers, letters and signs.")));
    }
    match tokens.split(|token| token.is('=')).collect::<Vec<_>>()[..] {
        [_] => Err(whole("it has no = sign.")),
        [[], _] | [_, []] => Err(whole("one side of the = sign is empty.")),
        [left, right] => {
            let mut terms = linear::terms(left)?;
            terms.extend(
                linear::terms(right)?.into_iter().map(|term| Term { expression: term.expression.negated(), ..term }),
            );
            Ok(terms)
        }
        _ => Err(whole("it has more than one = sign. Put each equation on its own line, or use “;” between them.")),
    }
}

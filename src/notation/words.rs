//! What runs of letters mean: functions, constants, unknowns, or products of them.

use super::Reading;
use super::fault::Fault;
use super::latex;
use super::tokens::Token;
use crate::math::expression::Function;

/// A function's first name is the one that is printed.
const FUNCTIONS: &[(&str, Function)] = &[
    ("sinh", Function::Sinh),
    ("cosh", Function::Cosh),
    ("tanh", Function::Tanh),
    ("sin", Function::Sin),
    ("cos", Function::Cos),
    ("tan", Function::Tan),
    ("arcsin", Function::Asin),
    ("arccos", Function::Acos),
    ("arctan", Function::Atan),
    ("asin", Function::Asin),
    ("acos", Function::Acos),
    ("atan", Function::Atan),
    ("exp", Function::Exp),
    ("log10", Function::Log10),
    ("log2", Function::Log2),
    ("ln", Function::Ln),
    ("log", Function::Ln),
    ("sqrt", Function::Sqrt),
    ("abs", Function::Abs),
    ("sign", Function::Sign),
];

/// Words with a meaning in the parser, besides the functions.
const KEYWORDS: &[&str] = &["pi", "frac", "max", "min", "pow", "rational", "fraction"];

/// Known in functions only, where they cannot be the names of unknowns. The parser builds them from the others.
pub const BUILT_FUNCTIONS: &str = "sec csc cot sigmoid relu softplus cbrt";

const GREEK: &[(&str, &str)] =
    &[("alpha", "α"), ("beta", "β"), ("gamma", "γ"), ("theta", "θ"), ("lambda", "λ"), ("phi", "φ")];

pub fn function(word: &str) -> Option<Function> {
    FUNCTIONS.iter().find(|(name, _)| name.eq_ignore_ascii_case(word)).map(|(_, function)| *function)
}

pub fn function_name(function: Function) -> &'static str {
    FUNCTIONS.iter().find(|(_, known)| *known == function).expect("every function has a name").0
}

fn reserved() -> impl Iterator<Item = &'static str> {
    FUNCTIONS.iter().map(|(name, _)| *name).chain(KEYWORDS.iter().copied())
}

pub fn is_reserved(word: &str) -> bool {
    reserved().any(|name| name.eq_ignore_ascii_case(word))
}

/// Whether the word would be taken for part of the sentence around some equations.
pub fn is_connective(word: &str) -> bool {
    ["and", "for", "var", "solve", "reduce", "import", "symbol", "symbols"]
        .contains(&word.to_ascii_lowercase().as_str())
}

/// A single letter or the name of a Greek one, but not e or i.
pub fn may_be_parameter(name: &str) -> bool {
    (name.chars().count() == 1 && !["e", "i"].contains(&name)) || latex::greek_letter(name).is_some()
}

/// `x12` is `("x", "12")` and `x_a` is `("x", "a")`.
pub fn stem_and_index(name: &str) -> (&str, &str) {
    name.split_once('_')
        .unwrap_or_else(|| name.split_at(name.trim_end_matches(|last: char| last.is_ascii_digit()).len()))
}

/// In a function, adjacent letters multiply: `3xy`, `xsin(y)`.
pub fn split_in_function(tokens: Vec<Token>) -> Result<Vec<Token>, Fault> {
    let mut split = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        let pieces = token.word().filter(|_| !token.is_among(BUILT_FUNCTIONS)).map(pieces).unwrap_or_default();
        let is_called = tokens.get(index + 1).is_some_and(|next| next.is('('));
        let ends_in_letter = pieces.last().is_some_and(|last| !is_reserved(last));
        if is_called && ends_in_letter && pieces.len() > 1 {
            return Err(token.fault("is not a function that is known here, such as sin, exp, ln or sqrt."));
        }
        push_pieces(&mut split, token, pieces);
    }
    Ok(split)
}

/// In equations a word is one unknown, unless its letters also stand alone or are the parameter: `apples`, but `xy`
/// beside `x`, and `kx1` beside `x1`.
pub fn split_in_equations(equations: &mut [Vec<Token>], parameter: Option<&str>) {
    let is_letter = |word: &str| !word.chars().nth(1).is_some_and(char::is_alphabetic);
    let words = || equations.iter().flatten().filter_map(Token::word);
    if words().all(is_letter) {
        return;
    }
    let mut alone: Vec<String> = parameter.map(str::to_owned).into_iter().collect();
    for word in words().filter(|word| is_letter(word)) {
        // Past this many, the system is refused for its size.
        if alone.len() < 200 && !alone.iter().any(|known| known == word) {
            alone.push(word.to_owned());
        }
    }
    let factors = |word: &str| {
        let (stem, _) = stem_and_index(word);
        let mut factors: Vec<String> = stem.chars().map(String::from).collect();
        factors.last_mut().into_iter().for_each(|last| *last += &word[stem.len()..]);
        let known = factors.iter().filter(|factor| alone.contains(factor)).count();
        let is_product = !is_reserved(word) && (known == factors.len() || (known, factors.len()) == (1, 2));
        if is_product { factors } else { Vec::new() }
    };
    // “1 apple” beside “3 apples”.
    let plurals: Vec<String> =
        words().filter(|word| word.len() > 3 && word.ends_with('s')).take(200).map(str::to_owned).collect();
    for equation in equations {
        for mut token in std::mem::take(equation) {
            if token.text.len() > 2
                && let Some(plural) = plurals.iter().find(|plural| plural.strip_suffix('s') == token.word())
            {
                token.text.clone_from(plural);
            }
            push_pieces(
                equation,
                &token,
                token.word().filter(|word| !is_letter(word)).map(factors).unwrap_or_default(),
            );
        }
    }
}

pub fn roman(word: &str) -> Option<usize> {
    ["i", "ii", "iii", "iv", "v", "vi"]
        .iter()
        .position(|numeral| numeral.eq_ignore_ascii_case(word))
        .map(|index| index + 1)
}

fn push_pieces(tokens: &mut Vec<Token>, token: &Token, pieces: Vec<String>) {
    if pieces.is_empty() {
        tokens.push(token.clone());
    }
    for (index, piece) in pieces.into_iter().enumerate() {
        let follows_space = token.follows_space && index == 0;
        tokens.push(Token { text: piece, follows_space, ..token.clone() });
    }
}

fn pieces(word: &str) -> Vec<String> {
    let mut pieces: Vec<String> = Vec::new();
    let mut rest = word;
    while let Some(first) = rest.chars().next() {
        if let (Some(last), false) = (pieces.last_mut(), first.is_alphabetic()) {
            *last += rest;
            break;
        }
        let mut names = reserved().map(|name| (name, name)).chain(GREEK.iter().copied());
        let named =
            names.find(|(name, _)| rest.get(..name.len()).is_some_and(|start| start.eq_ignore_ascii_case(name)));
        let (typed, meant) = named.unwrap_or((&rest[..first.len_utf8()], &rest[..first.len_utf8()]));
        pieces.push(meant.to_owned());
        rest = &rest[typed.len()..];
    }
    pieces
}

/// Sorts names as a textbook would: alphabetically, `x2` before `x10`, and `w` after `x`, `y` and `z`.
pub fn sort_names(names: &mut [String]) -> Reading<()> {
    let has_xyz = names.iter().any(|name| ["x", "y", "z"].contains(&name.to_ascii_lowercase().as_str()));
    let key = |name: &String| {
        let lower: String = name.chars().flat_map(char::to_lowercase).collect();
        let (stem, index) = stem_and_index(&lower);
        (has_xyz && lower == "w", stem.to_owned(), index.len(), index.to_owned())
    };
    names.sort_by_key(key);
    match names.windows(2).find(|pair| key(&pair[0]) == key(&pair[1])) {
        Some([first, second]) => Err(format!(
            "“{first}” and “{second}” differ only in letter case. Use one spelling, or two different letters."
        )),
        _ => Ok(()),
    }
}

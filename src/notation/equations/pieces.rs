//! Finds the equations in a text, among the titles, labels, braces and solver calls around them.

use crate::math::exact::Exact;
use crate::notation::tokens::{self, Kind, Token};
use crate::notation::words;

const SOLVERS: &str = "solve linsolve nsolve reduce vpasolve";
const DECLARATIONS: &str = "import syms symbols symbol var";

/// The tokens of each equation, and the lines that were left out, quoted.
pub fn split(tokens: Vec<Token>) -> (Vec<Vec<Token>>, Vec<String>) {
    let (mut kept, mut skipped, mut is_program) = (Vec::<Token>::with_capacity(tokens.len()), Vec::new(), false);
    let mut rest = tokens::without(tokens, "\t").into_iter().peekable();
    while rest.peek().is_some() {
        let mut line: Vec<Token> = std::iter::from_fn(|| rest.next_if(|token| !token.is('\n'))).collect();
        let end = rest.next();
        if is_title(&line) {
            skipped.push(tokens::quote(&line));
        } else if !line.iter().any(|token| token.is_among(DECLARATIONS)) {
            is_program |= line.windows(2).any(|pair| pair[0].is_among(SOLVERS) && pair[1].nesting() > 0);
            // A long equation may be broken after a sign, or before its = sign.
            let continues = line.first().is_some_and(|first| first.is('='))
                || matches!(&kept[..], [.., last, _] if last.is_any("+-*="));
            kept.pop_if(|last| last.is('\n') && continues && !line.is_empty());
            drop_words_around(&mut line);
            kept.extend(line.into_iter().chain(end));
        }
    }
    let (mut pieces, mut piece, mut depth) = (Vec::new(), Vec::new(), 0);
    for token in unwrapped(kept, is_program) {
        depth = (depth + token.nesting()).max(0);
        if token.is_any(";\n") || (depth == 0 && (token.is(',') || token.is_among("and"))) {
            pieces.extend(tidied(std::mem::take(&mut piece), is_program));
            depth = 0;
        } else {
            piece.push(token);
        }
    }
    pieces.extend(tidied(piece, is_program));
    drop_labels(&mut pieces);
    (pieces, skipped)
}

/// Words with no sign of arithmetic among them.
fn is_title(line: &[Token]) -> bool {
    let is_prose =
        |token: &Token| token.word().is_some_and(|word| word.chars().count() > 2 && !words::is_reserved(word));
    let is_call = line.iter().any(|token| token.nesting() > 0) && line.iter().any(|token| token.is_among(SOLVERS));
    let is_sentence = line.last().is_some_and(|last| last.is(':')) || !line.iter().any(|token| token.is_any("+-*/<>"));
    line.iter().take(3).any(is_prose)
        && is_sentence
        && !is_call
        && !line.iter().any(|token| token.is('=') || token.is_among(DECLARATIONS))
        && (line.len() > 1 || !line[0].is_among("and"))
        && (line[0].word().is_some() || line[0].text.ends_with('.') || line.len() > 3)
}

/// `Problem 3:`, `Solve` and `answer = solve` before an equation, and `for x and y` after it.
fn drop_words_around(line: &mut Vec<Token>) {
    let lead = line.iter().position(|token| token.is_any("=;")).unwrap_or(line.len());
    let colon = line[..lead].iter().rposition(|token| token.is(':')).filter(|&colon| {
        !line[..colon].iter().any(|token| token.is_any("+-") || token.nesting() > 0) || line[0].is('(')
    });
    let solver = line.iter().position(|token| token.is_among(SOLVERS));
    line.drain(..solver.max(colon).map_or(0, |last| last + 1));
    let is_aside = |index: &usize| line[*index].is_among("for") && !line[*index..].iter().any(|token| token.is('='));
    line.truncate((0..line.len()).find(is_aside).unwrap_or(line.len()));
}

/// Turns `Eq(a, b)` into `a = b`, and into commas the brackets that only hold equations together.
fn unwrapped(mut tokens: Vec<Token>, is_program: bool) -> Vec<Token> {
    // Each open bracket, and whether it holds a list.
    let mut open: Vec<(usize, bool)> = Vec::new();
    let is_call = |tokens: &[Token], bracket: usize| {
        bracket > 0 && tokens[bracket - 1].word().is_some() && !tokens[bracket].follows_space
    };
    for index in 0..tokens.len() {
        let is_in_eq =
            open.last().is_some_and(|&(bracket, _)| is_call(&tokens, bracket) && tokens[bracket - 1].is_among("Eq"));
        if is_in_eq && tokens[index].is(',') {
            tokens[index] = tokens[index].as_symbol('=');
        }
        let is_in_call = open.last().is_some_and(|&(bracket, _)| is_call(&tokens, bracket));
        match tokens[index].nesting() {
            1 => open.push((index, false)),
            -1 => match open.pop() {
                Some((bracket, true)) if bracket == 0 || !tokens[bracket - 1].is_number() => {
                    let first = bracket - usize::from(is_in_eq);
                    (first..=bracket).chain([index]).for_each(|place| tokens[place] = tokens[place].as_symbol(','));
                    open.last_mut().into_iter().for_each(|(_, holds_list)| *holds_list = true);
                }
                None if tokens[index].is('}') => tokens[index] = tokens[index].as_symbol(','),
                _ => {}
            },
            _ if tokens[index].is('=') || (is_program && tokens[index].is(',') && !is_in_call) => {
                open.last_mut().into_iter().for_each(|(_, holds_list)| *holds_list = true);
            }
            _ => {}
        }
    }
    // The brace before a system often has no partner.
    for (bracket, _) in
        open.into_iter().filter(|&(bracket, _)| bracket == 0 || tokens[bracket - 1].is('\n')).collect::<Vec<_>>()
    {
        if tokens[bracket].is('{') {
            tokens[bracket] = tokens[bracket].as_symbol(',');
        }
    }
    tokens
}

/// `None` if it is no equation: nothing, or in a program a name or an option.
fn tidied(mut piece: Vec<Token>, is_program: bool) -> Option<Vec<Token>> {
    piece.pop_if(|last| last.is('.'));
    let is_name = |token: &Token| token.word().is_some_and(|word| word.to_lowercase().starts_with("eq"));
    let signs = piece.iter().filter(|token| token.is('=')).count();
    match &piece[..] {
        [] => return None,
        [name, equals] if is_name(name) && equals.is('=') => return None,
        [name, equals, ..] if is_name(name) && equals.is('=') && signs == 2 => drop(piece.drain(..2)),
        [_] | [_, _] if is_program && piece[0].word().is_some() => return None,
        [name, ..] if is_program && name.is_among("dict") => return None,
        // A solver takes a bare expression to be zero.
        [.., last] if is_program && signs == 0 => {
            let zero = Token { kind: Kind::Number(Exact::ZERO), text: "0".to_owned(), ..last.clone() };
            piece.extend([last.as_symbol('='), zero]);
        }
        _ => {}
    }
    Some(piece)
}

/// Its value, if it is a number, a Roman numeral or a letter that could label an equation.
fn ordinals(label: &Token) -> [Option<usize>; 2] {
    let letter = label
        .word()
        .filter(|word| word.len() == 1)
        .map(|word| usize::from(word.as_bytes()[0].to_ascii_lowercase() - b'a') + 1);
    [label.text.trim_end_matches('.').parse().ok().or(label.word().and_then(words::roman)), letter]
}

/// `(2) x` might be a product, so these are labels only if every equation has one and they count up.
fn drop_labels(pieces: &mut [Vec<Token>]) {
    let leading = |piece: &[Token]| {
        let (label, length) = match piece {
            [open, label, close, ..] if open.is_any("([") && close.is_any(")]") => (label, 3),
            [mark, label, ..] if mark.is('#') => (label, 2),
            [label, mark, ..] if mark.is_any("):.") => (label, 2),
            [label, ..] if label.text.ends_with('.') => (label, 1),
            _ => return None,
        };
        let next = piece.get(length).filter(|next| (next.follows_space || length == 2) && !next.is_any("*/="));
        next.map(|_| (ordinals(label), 0..length, piece[0].is('(') || length == 1))
    };
    let trailing = |piece: &[Token]| match piece {
        [rest @ .., open, label, close] if open.is_any("([") && close.is_any(")]") => {
            let kept = tokens::trimmed(rest, "….-").len() + rest.iter().take_while(|token| token.is_any("….-")).count();
            let is_apart = (open.follows_space || kept < rest.len()) && !rest[..kept].last()?.is_any("=+*/^");
            is_apart.then(|| (ordinals(label), kept..piece.len(), false))
        }
        _ => None,
    };
    for find in [&leading as &dyn Fn(&[Token]) -> Option<_>, &trailing] {
        let Some(labels) = pieces.iter().map(|piece| find(piece)).collect::<Option<Vec<_>>>() else { continue };
        let counts_up = |style: usize| {
            let first =
                labels.first().and_then(|(ordinals, _, from_one)| if *from_one { Some(1) } else { ordinals[style] });
            first.is_some_and(|first| {
                labels.iter().enumerate().all(|(index, (ordinals, ..))| ordinals[style] == first.checked_add(index))
            })
        };
        if counts_up(0) || counts_up(1) {
            pieces.iter_mut().zip(labels).for_each(|(piece, (_, span, _))| drop(piece.drain(span)));
        }
    }
}

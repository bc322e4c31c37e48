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
        if line.iter().any(|token| token.is_among(DECLARATIONS)) {
            let statements = line.split_inclusive(|token| token.is(';'));
            line = statements
                .filter(|statement| !statement.iter().any(|token| token.is_among(DECLARATIONS)))
                .flatten()
                .cloned()
                .collect();
        }
        if is_title(&line) {
            skipped.push(tokens::quote(&line));
        } else {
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
    // It might have been a coefficient, unless the others are numbered too.
    let is_numbered = |piece: &&Vec<Token>| piece[0].is_number() && plain_label(piece) == 1;
    if !pieces.iter().all(|piece| is_numbered(&piece)) || pieces.len() == 1 {
        skipped.extend(pieces.iter().filter(is_numbered).map(|piece| tokens::quote(&piece[..1])));
    }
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
        && !line.iter().any(|token| token.is('='))
        && (line.len() > 1 || !line[0].is_among("and"))
        && (line[0].word().is_some() || line[0].text.ends_with('.') || line.len() > 3)
}

/// `Problem 3:`, `Solve` and `answer = solve` before an equation, and `for x and y` after it.
fn drop_words_around(line: &mut Vec<Token>) {
    let lead = line.iter().position(|token| token.is_any("=;")).unwrap_or(line.len());
    // In `x : 2` and `x:2` it divides.
    let ends_label = |index: &usize| {
        line[*index].is(':')
            && (line.get(index + 1).is_none_or(|next| next.follows_space) && !line[*index].follows_space
                || line[0].text.len() > 1)
    };
    let colon = (0..lead).rfind(ends_label).filter(|&colon| {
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
    let is_name = |token: &Token| token.word().is_some_and(|word| word.to_ascii_lowercase().starts_with("eq"));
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

/// How many tokens at the start can only be a label or a bullet: `a)`, `12.`, `(iv)`, `II`, `#3`.
fn plain_label(piece: &[Token]) -> usize {
    let is_letter = |label: &Token| label.is_among("a b c d f g h") || label.word().and_then(words::roman).is_some();
    let length = match piece {
        [open, label, close, ..] if open.is_any("([") && close.is_any(")]") && is_letter(label) => 3,
        [mark, label, ..] if mark.is('#') && label.is_number() => 2,
        [label, mark, ..] if mark.is_any(").") && ordinals(label) != [None; 2] => return 2,
        [label, next, ..]
            if label.word().and_then(words::roman).is_some()
                && (next.is_number() || label.text.len() > 1 && next.word().is_some()) =>
        {
            1
        }
        // Wolfram prints every coefficient with a point.
        [label, rest @ ..]
            if label.text.ends_with('.') && !rest.iter().rev().skip(1).any(|other| other.text.ends_with('.')) =>
        {
            1
        }
        [bullet, ..] if bullet.is('*') => 1,
        _ => 0,
    };
    if piece.get(length).is_some_and(|next| next.follows_space && !next.is_any("*/=")) { length } else { 0 }
}

/// Where a label such as `(1.2)` or `... (ii)` starts, if the equation ends in one.
fn trailing_label(piece: &[Token]) -> Option<usize> {
    let open = piece.iter().rposition(|token| token.is_any("([")).filter(|open| piece.len() - open <= 4)?;
    let is_label = match &piece[open + 1..] {
        [number, _] | [number, _, _] if number.is_number() => {
            piece[open + 2..].iter().all(|rest| rest.nesting() < 0 || (rest.word().is_some() && !rest.follows_space))
        }
        [word, _] => word.word().and_then(words::roman).is_some() || word.is_among("a b c d"),
        _ => false,
    };
    let leader = piece[..open].iter().rev().take_while(|token| token.is_any("….-")).count();
    let is_apart = if leader == 0 { piece[open].follows_space } else { leader > 1 || !piece[open - 1].is('-') };
    (is_label && is_apart && !piece[..open - leader].last()?.is_any("=+*/^")).then_some(open - leader)
}

/// `(2) x` and `7 (2)` might be products, so those are labels only if every equation has one.
fn drop_labels(pieces: &mut [Vec<Token>]) {
    let is_numbered = |(index, piece): (usize, &Vec<Token>)| match &piece[..] {
        [open, label, close, next, ..] if open.is_any("([") && close.is_any(")]") => {
            label.count() == Some(index + 1) && next.follows_space && !next.is_any("*/=")
        }
        _ => false,
    };
    let are_numbered = pieces.iter().enumerate().all(is_numbered);
    let ends: Option<Vec<usize>> = pieces.iter().map(|piece| trailing_label(piece)).collect();
    let ends =
        ends.filter(|_| pieces.len() > 1 || pieces.iter().all(|piece| ordinals(&piece[piece.len() - 2])[0] == Some(1)));
    for (index, piece) in pieces.iter_mut().enumerate() {
        piece.truncate(ends.as_ref().map_or(piece.len(), |ends| ends[index]));
        piece.drain(..if are_numbered { 3.min(piece.len()) } else { plain_label(piece) });
    }
}

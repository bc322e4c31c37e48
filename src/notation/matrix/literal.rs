//! Matrices in brackets, and the code around them: MATLAB, NumPy, SymPy, PyTorch, Julia, Wolfram, TI and LaTeX.

use super::{Findings, Grid, bare, cells, r_calls};
use crate::math::expression::Expression;
use crate::notation::fault::Fault;
use crate::notation::tokens::{self, Token};
use crate::notation::words;

/// Calls that leave the entries as they are.
const WRAPPERS: &str = "array asarray matrix mat bmat tensor FloatTensor DoubleTensor ImmutableMatrix vector sym rref ref RowReduce \
    MatrixForm TableForm solve linsolve LinearSolve lstsq print disp Float32 Float64 Int Int32 Int64 Any Rational QQ ZZ";
pub const OPTIONS: &str = "dtype device requires_grad grad_fn order data nrow ncol byrow dimnames shape";
const DEEPEST: usize = 4;

/// Whether a matrix, or a row of one, starts here.
pub fn starts(tokens: &[Token], index: usize) -> bool {
    let (Some(token), last, next) =
        (tokens.get(index), tokens[..index.min(tokens.len())].last(), tokens.get(index + 1))
    else {
        return false;
    };
    let follows_word = last.is_some_and(|last| last.word().is_some() && !token.follows_space);
    if token.nesting() <= 0 {
        return r_calls::starts(&tokens[index..]);
    }
    // Looks only a little way ahead, so that a text of nothing but opening brackets is still read in linear time.
    let inside = &tokens[index + 1..tokens.len().min(index + 200)];
    let inside =
        &inside[..tokens::closing(&tokens[index..=index + inside.len()], 0).map_or(inside.len(), |end| end - 1)];
    let is_list = tokens::split_outside(inside, &|token| token.is_any(",;\t")).len() > 1
        || inside.windows(2).any(|pair| pair[0].is_number() && pair[1].is_number());
    let holds_rows = tokens::trimmed(inside, "\n\t").first().is_some_and(|first| first.is_any("[{"));
    match () {
        () if token.is('(') => is_list && !follows_word,
        () if token.is('{') => is_list || (holds_rows && !follows_word),
        () if follows_word
            && (next.is_some_and(|next| next.is('{'))
                || last.and_then(Token::word).and_then(words::function).is_some()) =>
        {
            false
        }
        () => {
            !bare::is_r_label(&tokens[index..])
                && (is_list || holds_rows || !inside.iter().any(|token| token.is_any("+=")))
        }
    }
}

pub fn is_in(tokens: &[Token]) -> bool {
    (0..tokens.len()).any(|index| starts(tokens, index))
}

pub fn read(tokens: &[Token], findings: &mut Findings) -> Result<Vec<Grid>, Fault> {
    // MATLAB continues a line after three dots.
    let continues = |index: usize| matches!(tokens.get(index.wrapping_sub(1)..index + 2), Some([last, dots, end]) if !last.is('\n') && dots.is('…') && end.is('\n'));
    let kept =
        (0..tokens.len()).filter(|&index| !continues(index) && !continues(index.wrapping_sub(1).min(tokens.len())));
    let joined: Vec<Token>;
    let tokens = if tokens.iter().any(|token| token.is('…')) {
        joined = kept
            .map(|index| Token {
                follows_space: tokens[index].follows_space || (index > 1 && continues(index - 2)),
                ..tokens[index].clone()
            })
            .collect();
        &joined
    } else {
        tokens
    };
    let (mut grids, mut is_named) = (Vec::new(), false);
    for statement in tokens::split_outside(tokens, &|token| token.is_any(";\n")) {
        // A TI calculator stores it with `→[A]`.
        let statement = statement.split(|token| token.is('→')).next().unwrap_or_default();
        if is_in(statement) {
            is_named |= statement.iter().any(|token| token.word().is_some() || token.is('='));
            read_statement(statement, &mut grids, findings)?;
        } else if let Some(number) = statement.iter().find(|token| token.is_number()).filter(|_| !is_remark(statement))
        {
            return Err(number.fault("is outside the brackets of the matrix."));
        } else if statement.len() > 2 && !statement[0].is_among("import from using") {
            findings.skipped.push(tokens::quote(statement));
        }
    }
    // Rows that each have their own brackets, and none around them all.
    if !is_named && grids.len() > 1 && grids.iter().all(|grid| grid.rows.len() == 1) {
        let after_bar = grids[0].after_bar;
        grids = vec![Grid { after_bar, ..Grid::of(grids.into_iter().flat_map(|grid| grid.rows).collect()) }];
    }

    Ok(grids)
}

/// A title such as “Exercise 3”, not a row or a change to the matrix.
fn is_remark(statement: &[Token]) -> bool {
    statement[0].word().is_some_and(|word| word.len() > 1) && !statement.iter().any(|token| token.is('='))
}

fn read_statement(tokens: &[Token], grids: &mut Vec<Grid>, findings: &mut Findings) -> Result<(), Fault> {
    let (mut index, mut shape, mut weight) = (0, None::<[usize; 2]>, None::<(bool, String)>);
    let is_weight = |index: usize| {
        let is_letter =
            tokens.get(index).and_then(Token::word).is_some_and(|word| words::stem_and_index(word).0.len() == 1);
        is_letter && starts(tokens, index + 1) && tokens[index..].iter().any(|token| token.is('='))
    };
    while let Some(token) = tokens.get(index) {
        if starts(tokens, index) {
            let end = closing(tokens, index + usize::from(token.word().is_some()))?;
            let mut grid = if token.word().is_some() {
                r_calls::read(&tokens[index..=end], findings)
            } else {
                group(&tokens[index..=end], 0, findings)
            }?;
            if let Some((is_negative, name)) = weight.take() {
                cells::scale(&mut grid, &Expression::number(if is_negative { -1 } else { 1 }.into()));
                grid = Grid { names: vec![name], ..grid.upright()? };
            }
            grids.push(match shape.take() {
                Some([height, width]) => grid.reshaped(height, width)?,
                None => grid,
            });
            index = end + 1;
            continue;
        }
        let reworked = |change: &dyn Fn(Grid) -> Result<Grid, Fault>, grids: &mut Vec<Grid>| {
            let changed = change(grids.pop().ok_or_else(|| token.fault("does not belong there."))?)?;
            grids.push(changed);
            Ok::<(), Fault>(())
        };
        index += match &tokens[index..] {
            [mark, ..] if mark.is_any("'ᵀ") || mark.text == "ᵀ" => {
                reworked(&Grid::transposed, grids).map(|()| 1)?
            }
            [mark, name, ..] if mark.is_any(".^") && name.is_among("T top transpose") => {
                reworked(&Grid::transposed, grids).map(|()| 2)?
            }
            [mark, open, name, _, ..] if mark.is('^') && open.is('{') && name.is_among("T top") => {
                reworked(&Grid::transposed, grids).map(|()| 4)?
            }
            [dot, name, rest @ ..] if dot.is('.') && name.is_among("reshape view") => {
                let arguments = &rest[..closing(rest, 0)?];
                let [height, width] = arguments
                    .iter()
                    .filter_map(Token::count)
                    .filter(|_| arguments.iter().all(|token| token.word().is_none()))
                    .collect::<Vec<_>>()[..]
                else {
                    return Err(name.fault("needs the numbers of rows and of columns, and nothing else."));
                };
                reworked(&|grid| grid.reshaped(height, width), grids).map(|()| 3 + arguments.len())?
            }
            // SymPy's and Sage's Matrix(2, 3, […]).
            [height, comma, width, second, ..]
                if comma.is(',')
                    && second.is(',')
                    && starts(tokens, index + 4)
                    && height.count().and(width.count()).is_some() =>
            {
                shape = height.count().zip(width.count()).map(<[usize; 2]>::from);
                4
            }
            [name, equals, rest @ ..] if name.is_among(OPTIONS) && equals.is('=') && index > 0 => {
                let value = tokens::split_outside(rest, &|token| token.is(','));
                2 + value[0].len()
            }
            // A term of x[…] + y[…] = […].
            [sign, name, ..] if sign.is_any("+-") && is_weight(index + 1) => {
                weight = Some((sign.is('-'), name.text.clone()));
                2
            }
            [name, ..] if grids.is_empty() && is_weight(index) => {
                weight = Some((false, name.text.clone()));
                1
            }
            [name, less, minus, ..] if name.word().is_some() && less.is('<') && minus.is('-') => 3,
            [name, equals, ..] if name.word().is_some() && equals.is_any("=:") => 2,
            [slash, second, name, ..] if slash.is('/') && second.is('/') && name.is_among(WRAPPERS) => 3,
            // R's prompt.
            [prompt, ..] if prompt.is('>') && index == 0 => 1,
            _ if token.is_among(WRAPPERS) || token.is_any("()[]{},.=\n\t") => 1,
            _ => return Err(token.fault("would change the matrix. Work that out first, and give only its entries.")),
        };
    }
    Ok(())
}

pub fn closing(tokens: &[Token], open: usize) -> Result<usize, Fault> {
    let unclosed = || {
        tokens
            .get(open)
            .map_or_else(|| "A bracket is missing.".into(), |open| open.fault("opens a bracket that is never closed."))
    };
    tokens::closing(tokens, open).filter(|end| *end > open).ok_or_else(unclosed)
}

/// What stands between a pair of brackets: rows, or further pairs that hold rows or blocks.
fn group(tokens: &[Token], depth: usize, findings: &mut Findings) -> Result<Grid, Fault> {
    let (mut inside, mut grid) = (tokens::trimmed(&tokens[1..tokens.len() - 1], ",;\n\t"), Grid::default());
    if !starts(inside, 0) || inside[0].word().is_some() {
        // Where rows have brackets of their own, a line break is only where a long row was wrapped.
        for row in tokens::split_outside(inside, &|token| token.is(';') || (token.is('\n') && depth == 0)) {
            cells::add_row(&mut grid, row, findings)?;
        }
        return Ok(grid);
    }
    let mut is_below = true;
    while let Some(first) = inside.first() {
        if first.is('…') {
            return Err(first.fault("shows that the printout leaves rows out. Print the whole matrix, and paste that."));
        } else if first.nesting() <= 0 || depth > DEEPEST {
            return Err(first.fault("is not inside the brackets of a row."));
        }
        let end = closing(inside, 0)?;
        let part = group(&inside[..=end], depth + 1, findings).map_err(|fault| renumbered(fault, grid.rows.len()))?;
        if part.rows.is_empty() {
            return Err(Fault::at(tokens::span(&inside[..=end]), format!("Row {} is empty.", grid.rows.len() + 1)));
        } else if part.rows.len() > 1 && !grid.rows.is_empty() && !is_below {
            grid = grid.beside(part)?;
        } else {
            grid.after_bar = part.after_bar;
            grid.rows.extend(part.rows);
        }
        let rest = tokens::trimmed(&inside[end + 1..], ",;\n\t|");
        is_below = inside[end + 1..inside.len() - rest.len()].iter().any(|token| token.is_any(";\n"));
        inside = rest;
    }
    Ok(grid)
}

/// A row in brackets of its own does not know how many came before it.
fn renumbered(fault: Fault, earlier: usize) -> Fault {
    Fault { message: fault.message.replacen("In row 1:", &format!("In row {}:", earlier + 1), 1), ..fault }
}

//! Row operations as students write them: `R2 -= 3R1`, `R2 - 3R1 -> R2`, `R1 <-> R2`.

use super::formula::Formula;
use super::tokens::{self, Kind, Token};
use super::typeset::{self, Addend};
use super::{Reading, linear, prose, words};
use crate::math::elimination::operation::{Mix, Operation};
use crate::math::exact::{self, Exact};

const ROW_WORDS: &str = "r row e eq equation l z f";
const MOST_CHARACTERS: usize = 1_000;
const EXAMPLES: &str = "Write it as in R2 -= 3R1, R1 /= 2 or R1 <-> R2.";

/// `may_approximate` allows multipliers such as √2.
pub fn read(text: &str, height: usize, may_approximate: bool) -> Reading<Operation> {
    if text.len() > MOST_CHARACTERS {
        return Err(format!("The operation is too long: the limit is {MOST_CHARACTERS} characters."));
    }
    let mut plain = text.to_lowercase().replace(['−', '–'], "-").replace("<-->", "↔");
    // Equations may be E1 and E2, and 2E1 is then no power of ten.
    if !plain.contains('r') {
        plain = ('1'..='9').fold(plain, |text, digit| text.replace(&format!("e{digit}"), &format!("r{digit}")));
    }
    for (spellings, arrow) in [
        ("<-> <=> <> ⟷ ⇔ ⇄ \\leftrightarrow", "↔"),
        ("--> -> => ⟶ ⇒ \\rightarrow \\to", "→"),
        ("<- ← ⟵ \\leftarrow \\gets", "="),
    ] {
        plain = spellings.split(' ').fold(plain, |text, spelling| text.replace(spelling, arrow));
    }
    let is_swap = plain.contains(['↔']) || ["swap", "exchange", "switch"].iter().any(|word| plain.contains(word));
    let tokens =
        with_row_names(tokens::without(tokens::read(&if is_swap { plain } else { plain.replace(',', ".") })?, "\t\n"));
    let row_of = |token: &Token| token.word()?.strip_prefix('R')?.parse::<usize>().ok();
    let named: Vec<usize> =
        tokens.iter().filter_map(|token| row_of(token).or(token.count().filter(|_| is_swap))).collect();
    if let Some(missing) = named.iter().find(|row| !(1..=height).contains(row)) {
        return Err(format!("There is no row {missing}: the matrix has {}.", prose::count(height, "row")));
    }
    match (is_swap, &named[..]) {
        (true, &[first, second]) if first != second && !tokens.iter().any(|token| token.is_any("+*/-")) => {
            return Ok(Operation::Swap(first - 1, second - 1));
        }
        (true, _) => return Err("A swap needs two different rows, as in R1 <-> R2.".to_owned()),
        (false, []) => return Err(format!("{} names no row. {EXAMPLES}", prose::quote(text))),
        _ => {}
    }
    let names: Vec<String> = (1..=height).map(|row| format!("R{row}")).collect();
    let values = |tokens: &[Token]| -> Reading<Vec<Exact>> {
        let entries = linear::coefficients(&linear::terms(tokens)?, &names, None)?;
        if !may_approximate && entries.iter().any(|entry| entry.irrational.is_some()) {
            return Err("An irrational multiplier would make this exact matrix approximate. Use a fraction.".to_owned());
        }
        Ok(entries.iter().map(|entry| entry.polynomial.coefficient(0)).collect())
    };
    let (row, mut weights) = match &tokens[..] {
        [target, sign, equals, rest @ ..] if sign.is_any("+-*/") && equals.is('=') && row_of(target).is_some() => {
            let whole = [&[target.clone(), sign.clone(), sign.as_symbol('(')], rest, &[sign.as_symbol(')')]].concat();
            (
                row_of(target),
                values(&whole).map_err(|cause| {
                    if rest.is_empty() { format!("Something is missing after the = sign. {EXAMPLES}") } else { cause }
                })?,
            )
        }
        [rest @ .., mark, target] if mark.is_any("=→") && rest.len() > 1 && row_of(target).is_some() => {
            (row_of(target), values(rest)?)
        }
        [target, mark, rest @ ..] if mark.is_any("=→:") && row_of(target).is_some() => {
            (row_of(target), values(rest)?)
        }
        // With no target, it is the only row named, or the only one that is taken once.
        all => {
            let weights = values(all).map_err(|cause| format!("{cause} {EXAMPLES}"))?;
            match named.iter().filter(|row| named.len() == 1 || weights[*row - 1].is_one()).collect::<Vec<_>>()[..] {
                [&only] => (Some(only), weights),
                _ => {
                    return Err(format!(
                        "Say which row it replaces, as in R{} = {}.",
                        named[named.len() - 1],
                        text.trim()
                    ));
                }
            }
        }
    };
    if weights.pop().is_some_and(|constant| !constant.is_zero()) {
        return Err("Only a multiple of a row may be added to a row, not a number.".to_owned());
    }
    let row = row.unwrap_or(1) - 1;
    let own = std::mem::take(&mut weights[row]);
    if own.is_zero() {
        return Err(format!(
            "That would throw row {0} away. The new row {0} must contain the old one, times a number that is not zero.",
            row + 1
        ));
    }
    let others: Vec<(usize, Exact)> = weights.into_iter().enumerate().filter(|(_, weight)| !weight.is_zero()).collect();
    match (others.is_empty(), Exact::ONE / &own) {
        (true, divisor) if divisor.is_one() => Err(format!("That leaves row {} as it is.", row + 1)),
        (true, divisor) if divisor.is_int() && !own.is_int() => {
            Ok(Operation::Replace(Mix { divisor, ..Mix::adding(row, others) }))
        }
        _ => Ok(Operation::Replace(Mix { own, ..Mix::adding(row, others) })),
    }
}

/// Spells `r2`, `row 2`, `E₂` and `II` as `R2`.
fn with_row_names(tokens: Vec<Token>) -> Vec<Token> {
    let mut named: Vec<Token> = Vec::new();
    for token in tokens {
        let (stem, index) = words::stem_and_index(token.word().unwrap_or_default());
        let is_row_word = |word: &str| ROW_WORDS.split(' ').any(|known| known == word);
        let number = match token.count() {
            Some(number) => named.pop_if(|last| last.word().is_some_and(is_row_word)).map(|_| number),
            None => index.parse().ok().filter(|_| is_row_word(stem)).or(token.word().and_then(words::roman)),
        };
        named.push(number.map_or_else(
            || token.clone(),
            |number| Token { kind: Kind::Word, text: format!("R{number}"), ..token.clone() },
        ));
    }
    named
}

pub fn row_name(row: usize) -> Formula {
    Formula::Name(format!("R{}", row + 1))
}

/// `R₂ ← R₂ − 3R₁`, with long multipliers rounded and a long sum cut short.
pub fn formula(operation: &Operation) -> Formula {
    let [row, right] = sides(operation, &Addend::brief, &typeset::brief, 4);
    Formula::Row(vec![row, Formula::Relation(if matches!(operation, Operation::Swap(..)) { "↔" } else { "←" }), right])
}

/// Text that reads back as an operation with the same effect.
pub fn typed(operation: &Operation) -> String {
    let [row, right] =
        sides(operation, &Addend::new, &typeset::exact, usize::MAX).map(|side| side.typed().replace(' ', ""));
    format!("{row}{}{right}", if matches!(operation, Operation::Swap(..)) { "↔" } else { "=" })
}

fn sides(
    operation: &Operation,
    addend: &dyn Fn(&Exact, Option<Formula>) -> Addend,
    number: &dyn Fn(&Exact) -> Formula,
    most_terms: usize,
) -> [Formula; 2] {
    let mix = match operation {
        Operation::Swap(first, second) => return [*first, *second].map(row_name),
        Operation::Replace(mix) => mix,
    };
    // Dividing by −1 or by a fraction reads better as multiplying.
    let is_shown = mix.divisor.is_int() && !exact::magnitude(&mix.divisor).is_one() || !exact::is_short(&mix.divisor);
    let is_folded = !is_shown && (mix.others.is_empty() || mix.divisor.is_int());
    let terms: Vec<(usize, &Exact)> =
        [(mix.row, &mix.own)].into_iter().chain(mix.others.iter().map(|(row, weight)| (*row, weight))).collect();
    let term = |index: usize| {
        let (row, weight) = terms[index];
        addend(&if is_folded { weight / &mix.divisor } else { weight.clone() }, Some(row_name(row)))
    };
    let sum = typeset::shortened_sum(&Vec::from_iter(0..terms.len()), most_terms, &term);
    let divisor = number(&mix.divisor);
    let right = match is_folded {
        true => sum,
        false => Formula::Row(vec![
            if terms.len() > 1 { sum.bracketed() } else { sum },
            Formula::Operator("/"),
            if matches!(divisor, Formula::Number(_)) { divisor } else { divisor.bracketed() },
        ]),
    };
    [row_name(mix.row), right]
}

//! Text with two readings. The other reading is offered as a respelling that has only that one.

use super::fault::{Fault, Span};
use super::prose;
use super::tokens::Token;

/// A longer text is not read a second time just to see whether its other reading would work.
pub const LONGEST_DOUBTED: usize = 10_000;
/// Read as nothing. It takes the place of a character that is dropped, so that the others keep their positions.
const NOTHING: &str = "\u{200b}";

/// Which reading was taken.
#[derive(Clone, Debug, PartialEq)]
pub struct Doubt {
    pub taken: String,
    pub other: Option<Offer>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Offer {
    pub words: String,
    pub change: Change,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Text(String),
    /// The letter to treat as a parameter; empty for none.
    Parameter(String),
    /// Whether a matrix is all of A, with no b.
    Plain(bool),
}

impl Doubt {
    pub fn note(taken: impl Into<String>) -> Self {
        Self { taken: taken.into(), other: None }
    }

    pub fn new(taken: impl Into<String>, words: impl Into<String>, change: Change) -> Self {
        Self { taken: taken.into(), other: Some(Offer { words: words.into(), change }) }
    }
}

/// Replaces each span, of which there may be none wide. They must be in order.
pub fn respell<'a>(text: &str, edits: impl IntoIterator<Item = (Span, &'a str)>) -> String {
    let (mut respelt, mut characters, mut reached) = (String::new(), text.chars(), 0);
    for (span, replacement) in edits {
        respelt.extend(characters.by_ref().take(span.start.saturating_sub(reached)));
        characters.by_ref().take(span.len()).for_each(drop);
        respelt += replacement;
        reached = span.end;
    }
    respelt + characters.as_str()
}

pub fn excerpt(text: &str, span: Span) -> String {
    prose::quote(&text.chars().skip(span.start).take(span.len()).collect::<String>())
}

#[derive(Clone, Copy, PartialEq)]
enum Comma {
    Thousands,
    Decimal,
    Separator,
}

/// The commas that stand between two digits.
struct Commas {
    /// Each is `,` or LaTeX's `{,}`.
    spans: Vec<Span>,
    first_number: Span,
    may_be_decimal: bool,
    may_be_thousands: bool,
    /// Whether the text has no other commas.
    are_all: bool,
}

impl Commas {
    fn of(text: &str) -> Option<Self> {
        let text: Vec<char> = text.contains(',').then(|| text.chars().collect())?;
        let digits_from =
            |start: usize| text[start.min(text.len())..].iter().take_while(|next| next.is_ascii_digit()).count();
        let comma_at = |place: usize| {
            let marks: [&[char]; 2] = [&[','], &['{', ',', '}']];
            let end = place + marks.iter().find(|mark| text[place..].starts_with(mark))?.len();
            (digits_from(end) > 0).then_some(place..end)
        };
        let mut commas =
            Self { spans: Vec::new(), first_number: 0..0, may_be_decimal: true, may_be_thousands: true, are_all: true };
        let mut place = 0;
        while place < text.len() {
            let (start, whole, known) = (place, digits_from(place), commas.spans.len());
            place += whole.max(1);
            while let Some(comma) = comma_at(place).filter(|_| whole > 0) {
                let group = digits_from(comma.end);
                place = comma.end + group;
                let follows_point = start > 0 && text[start - 1] == '.';
                let meets_point = text.get(place) == Some(&'.') && digits_from(place + 1) > 0;
                commas.may_be_thousands &= group == 3 && whole <= 3 && text[start] != '0' && !follows_point;
                commas.may_be_decimal &= commas.spans.len() == known && !follows_point && !meets_point;
                commas.spans.push(comma);
                if known == 0 {
                    commas.first_number = start..place;
                }
            }
        }
        commas.are_all = commas.spans.len() == text.iter().filter(|character| **character == ',').count();
        (!commas.spans.is_empty()).then_some(commas)
    }

    fn respelt(&self, text: &str, mark: &str) -> String {
        let padded = format!("{NOTHING}{mark}{NOTHING}");
        respell(text, self.spans.iter().map(|span| (span.clone(), if span.len() == 1 { mark } else { &padded })))
    }
}

impl Comma {
    /// For reading at once, and for the user to keep.
    fn marks(self) -> [&'static str; 2] {
        match self {
            Self::Thousands => [NOTHING, ""],
            Self::Decimal => [".", "."],
            Self::Separator => [",", ", "],
        }
    }
}

/// What a comma between two digits most likely does in a kind of text.
#[derive(Clone, Copy, PartialEq)]
pub enum Commonly {
    /// As in equations; but in `x+y=1,2x-y=3` it can only separate.
    InNumbers,
    /// As in a matrix whose entries are apart already: unless some other comma separates.
    InNumbersIfAll,
    Separating,
}

/// Reads a text in which `1,500` may be fifteen hundred, one and a half, or two numbers.
pub fn read_with_commas<Value>(
    text: &str,
    commonly: Commonly,
    read: &dyn Fn(&str) -> Result<Value, Fault>,
) -> Result<(Value, Option<Doubt>), Fault> {
    let Some(commas) = Commas::of(text).filter(|commas| commas.are_all || commonly == Commonly::InNumbers) else {
        return Ok((read(text)?, None));
    };
    let numeric = [(commas.may_be_thousands, Comma::Thousands), (commas.may_be_decimal, Comma::Decimal)];
    let mut readings: Vec<Comma> = numeric.into_iter().filter(|(may, _)| *may).map(|(_, comma)| comma).collect();
    readings.insert(if commonly == Commonly::Separating { 0 } else { readings.len() }, Comma::Separator);
    let attempt = |comma: Comma| read(&commas.respelt(text, comma.marks()[0]));
    let (value, taken) = match attempt(readings[0]) {
        Ok(value) => (value, readings[0]),
        Err(fault) if commonly == Commonly::InNumbers => {
            (attempt(Comma::Separator).map_err(|_| fault)?, Comma::Separator)
        }
        Err(fault) => return Err(fault),
    };
    let number: String = text.chars().skip(commas.first_number.start).take(commas.first_number.len()).collect();
    let spelt = |comma: Comma| {
        number.replace("{,}", ",").replace(',', if comma == Comma::Separator { " and " } else { comma.marks()[1] })
    };
    let other =
        readings.into_iter().find(|&comma| comma != taken && text.len() <= LONGEST_DOUBTED && attempt(comma).is_ok());
    let doubt = Doubt {
        taken: format!("{} is read as {}.", prose::quote(&number), prose::shorten(&spelt(taken), 40)),
        other: other.map(|comma| Offer {
            words: format!("Read it as {}", prose::shorten(&spelt(comma), 40)),
            change: Change::Text(commas.respelt(text, comma.marks()[1]).replace(NOTHING, "")),
        }),
    };
    Ok((value, Some(doubt).filter(|doubt| taken != Comma::Separator || doubt.other.is_some())))
}

/// `1/2x` is half of x, but some mean 1/(2x). Each doubt is the span of such a denominator, with that of the whole.
pub fn open_denominators(tokens: &[Token]) -> Vec<[Span; 2]> {
    let is_open =
        |four: &&[Token]| four[1].is('/') && four[2].is_number() && four[3].word().is_some() && !four[3].follows_space;
    let spans = |four: &[Token]| [2, 0].map(|first| four[first].span.start..four[3].span.end);
    tokens.windows(4).filter(is_open).filter(|four| four[0].is_number()).map(spans).collect()
}

pub fn about_denominators(text: &str, open: &[[Span; 2]]) -> Option<Doubt> {
    let [denominator, whole] = open.first()?.clone();
    let edits = |[span, _]: &[Span; 2]| [(span.start..span.start, "("), (span.end..span.end, ")")];
    let other = respell(text, open.iter().flat_map(edits));
    let taken = format!("In {} only the number is below the line.", excerpt(text, whole.clone()));
    let words = format!("Read it as {}", excerpt(&other, whole.start..denominator.end + 2));
    Some(Doubt::new(taken, words, Change::Text(other)))
}

//! Which columns are measurements, and why the others are not.

use serde::{Deserialize, Serialize};

use super::{Cells, Column, Table};

const ID_WORDS: &[&str] =
    &["id", "no", "nr", "number", "key", "zip", "postcode", "respondent", "participant", "subject", "patient"];
const CLASS_WORDS: &[&str] =
    &["class", "classes", "label", "target", "group", "cluster", "category", "type", "code", "species"];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Role {
    Measure,
    Text,
    Empty,
    Constant,
    MostlyEmpty,
    Counter,
    Id,
    Year,
    ClassCode,
}

impl Role {
    /// Whether the user may overrule the role and analyse the column.
    pub fn can_be_used(self) -> bool {
        !matches!(self, Self::Text | Self::Empty | Self::Constant)
    }

    pub fn reason(self) -> &'static str {
        match self {
            Self::Measure => "not chosen",
            Self::Text => "not numbers",
            Self::Empty => "empty",
            Self::Constant => "constant",
            Self::MostlyEmpty => "mostly empty",
            Self::Counter => "a row counter",
            Self::Id => "an id",
            Self::Year => "a year",
            Self::ClassCode => "a class code",
        }
    }
}

pub fn role(column: &Column) -> Role {
    let Cells::Numbers(values) = &column.cells else { return Role::Text };
    let present = || values.iter().copied().filter(|value| !value.is_nan());
    let Some(first) = present().next() else { return Role::Empty };
    if values.len() > 1 && present().all(|value| value == first) {
        return Role::Constant;
    }
    if 2 * column.gaps > values.len() {
        return Role::MostlyEmpty;
    }
    if present().any(|value| value.fract() != 0.0) {
        return Role::Measure;
    }
    let name = last_word(&column.name);
    let changes = values.windows(2).filter(|pair| pair[0] != pair[1]).count();
    let few_codes = || column.classes(0..values.len()).map(|classes| classes.names.len());
    // Without a name to go by, a few codes in unbroken blocks can only be classes.
    let is_blocked = || column.name.starts_with("column ") && values.len() >= 20 && few_codes() == Some(changes + 1);
    if ["year", "yr"].contains(&name.as_str()) && present().all(|value| (1000.0..=2500.0).contains(&value)) {
        Role::Year
    } else if values.len() - column.gaps > 3 && present().zip(present().skip(1)).all(|(own, next)| next == own + 1.0) {
        Role::Counter
    } else if is_id(&column.name) {
        Role::Id
    } else if (CLASS_WORDS.contains(&name.as_str()) && few_codes().is_some()) || is_blocked() {
        Role::ClassCode
    } else {
        Role::Measure
    }
}

pub fn is_id(name: &str) -> bool {
    ID_WORDS.contains(&last_word(name).as_str())
}

/// Of `Sample Number`, `sample_id` or `PassengerId`, in lower case.
fn last_word(name: &str) -> String {
    let word = name.rsplit(|character: char| !character.is_alphabetic()).find(|word| !word.is_empty()).unwrap_or("");
    let humps =
        word.char_indices().zip(word.chars().skip(1)).filter(|((_, a), b)| a.is_lowercase() && b.is_uppercase());
    word[humps.last().map_or(0, |((index, letter), _)| index + letter.len_utf8())..].to_lowercase()
}

fn class_count(column: &Column, rows: usize) -> Option<usize> {
    column.classes(0..rows).map(|classes| classes.names.len()).filter(|count| (2..rows).contains(count))
}

/// The column to colour by: one that is named like a class, or else the first that sorts the rows into a few groups.
pub fn class_column(table: &Table, roles: &[Role]) -> Option<usize> {
    let candidates = (0..roles.len()).filter(|&place| matches!(roles[place], Role::Text | Role::ClassCode));
    let grouping = candidates.filter(|&place| class_count(&table.columns[place], table.rows).is_some());
    grouping.min_by_key(|&place| !CLASS_WORDS.contains(&last_word(&table.columns[place].name).as_str()))
}

/// The column that names the rows: the first of words that are not a few classes, or else an id or a counter.
pub fn label_column(table: &Table, roles: &[Role]) -> Option<usize> {
    let is_varied =
        |column: &Column| column.classes(0..table.rows).is_none_or(|classes| classes.names.len() == table.rows);
    let names = (0..roles.len()).find(|&place| roles[place] == Role::Text && is_varied(&table.columns[place]));
    names.or_else(|| [Role::Id, Role::Counter].iter().find_map(|wanted| roles.iter().position(|role| role == wanted)))
}

/// A measurement that takes only a few whole values where the others take many.
pub fn doubtful_column(table: &Table, roles: &[Role]) -> Option<usize> {
    let is_coded = |place: &usize| {
        let column = &table.columns[*place];
        column.numbers().is_some_and(|values| values.iter().all(|value| value.is_nan() || value.fract() == 0.0))
            && class_count(column, table.rows).is_some_and(|count| count <= 5 && 5 * count <= table.rows)
    };
    let measures: Vec<usize> = (0..roles.len()).filter(|&place| roles[place] == Role::Measure).collect();
    let coded: Vec<usize> =
        measures.iter().copied().filter(|_| (3..=40).contains(&measures.len())).filter(is_coded).collect();
    coded.first().copied().filter(|_| 2 * coded.len() < measures.len())
}

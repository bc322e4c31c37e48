//! The built-in tables, as CSV.

use std::borrow::Cow;

use super::Dataset;
use crate::math::random::Draws;
use crate::math::warp;

/// Each trait, with its questions. A question's sign and size say how strongly it follows the trait.
pub const TRAITS: [(&str, [(&str, f64); 4]); 3] = [
    ("outgoing", [("starts talks", 0.8), ("likes parties", 0.75), ("keeps quiet", -0.7), ("leads groups", 0.55)]),
    ("orderly", [("plans ahead", 0.75), ("keeps tidy", 0.7), ("loses things", -0.6), ("is punctual", 0.5)]),
    ("anxious", [("worries", 0.85), ("stays calm", -0.7), ("sleeps badly", 0.5), ("fears mistakes", 0.6)]),
];
const THREE: [[u8; 8]; 8] = [
    [0, 0, 7, 15, 13, 1, 0, 0],
    [0, 8, 13, 6, 15, 4, 0, 0],
    [0, 2, 1, 13, 13, 0, 0, 0],
    [0, 0, 2, 15, 11, 1, 0, 0],
    [0, 0, 0, 1, 12, 12, 1, 0],
    [0, 0, 0, 0, 1, 10, 8, 0],
    [0, 0, 8, 4, 5, 14, 9, 0],
    [0, 0, 7, 13, 13, 9, 0, 0],
];
const PEOPLE: usize = 600;

pub fn text(dataset: Dataset) -> Cow<'static, str> {
    Cow::Borrowed(match dataset {
        Dataset::Iris => include_str!("../../static/data/iris.csv"),
        Dataset::Wine => include_str!("../../static/data/wine.csv"),
        Dataset::Penguins => include_str!("../../static/data/penguins.csv"),
        Dataset::Digits => include_str!("../../static/data/digits.csv"),
        Dataset::Turned | Dataset::Questionnaire => return made(dataset).into(),
    })
}

/// The tables that are calculated. The page may call this without linking the others.
pub fn made(dataset: Dataset) -> String {
    if dataset == Dataset::Turned { turned() } else { questionnaire() }
}

/// The fourth of the digits, a 3, at every degree from −40 to 40.
fn turned() -> String {
    let mut text =
        (0..64).map(|place| format!("pixel {}.{},", place / 8 + 1, place % 8 + 1)).collect::<String>() + "turned by";
    for degrees in -40..=40 {
        let pixels = warp::warped(|place| THREE[place / 8][place % 8].into(), degrees.into(), [0.0; 2]);
        text += &format!("\n{}{degrees}°", pixels.map(|pixel| format!("{pixel:.2},")).concat());
    }
    text
}

/// Each answer is its trait and some noise of its own, rounded to a scale from 1 to 7.
fn questionnaire() -> String {
    let (mut draws, names) =
        (Draws::new(5, 8), TRAITS.iter().flat_map(|(_, questions)| questions).map(|(name, _)| *name));
    let mut text = names.collect::<Vec<_>>().join(",");
    for _ in 0..PEOPLE {
        let mut answers = Vec::new();
        for (_, questions) in TRAITS {
            let level = draws.normal();
            let mut answer = |loading: f64| {
                (4.0 + 1.4 * (loading * level + (1.0 - loading * loading).sqrt() * draws.normal()))
                    .round()
                    .clamp(1.0, 7.0)
            };
            answers.extend(questions.map(|(_, loading)| answer(loading).to_string()));
        }
        text += &format!("\n{}", answers.join(","));
    }
    text
}

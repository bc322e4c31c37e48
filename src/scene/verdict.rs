//! What the result means, in school words.

use crate::notation::formula::Formula;
use crate::notation::link::Keys;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Verdict {
    pub headline: String,
    pub answer: Option<Formula>,
    pub detail: String,
    /// A few words each, for a line of small print.
    pub facts: Vec<String>,
    /// A button for the next move: its words, and the link keys that it sets.
    pub next_move: Option<(String, Keys)>,
    /// Paragraphs. Terms from the lab's glossary in them are defined on tap.
    pub why: Vec<String>,
}

impl Verdict {
    /// The headline and its answer, in plain text.
    pub fn sentence(&self) -> String {
        self.answer.iter().fold(self.headline.clone(), |headline, answer| format!("{headline} {}.", answer.plain()))
    }
}

/// Terms and their definitions.
pub type Glossary = &'static [(&'static str, &'static str)];

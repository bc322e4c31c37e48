//! Text ↔ mathematics. Readers fail with a sentence for the user that names the cause and the place.

mod characters;
pub mod equations;
pub mod formula;
pub mod function;
mod linear;
pub mod link;
mod matrix;
pub mod number;
mod parser;
pub mod prose;
mod tokens;
pub mod typeset;
mod words;

/// What was read, or the message to show.
pub type Reading<T> = Result<T, String>;

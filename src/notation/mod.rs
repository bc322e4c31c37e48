//! Text ↔ mathematics. Readers fail with a sentence for the user that names the cause and the place.

pub mod array;
mod characters;
pub mod complex;
pub mod doubt;
pub mod entry;
pub mod equations;
pub mod fault;
pub mod formula;
pub mod function;
pub mod ket;
pub mod latex;
mod linear;
pub mod link;
mod matrix;
pub mod number;
pub mod operation;
mod parser;
pub mod prose;
mod tokens;
pub mod typeset;
pub mod words;
pub mod working;

/// A small value that was read, or the message to show. Longer texts fail with a [`fault::Fault`].
pub type Reading<T> = Result<T, String>;

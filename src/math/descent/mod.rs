//! Optimisers on a loss: one run, a race of several, and the same run under many settings.

pub mod atlas;
mod newton;
pub mod race;
mod run;
pub mod valleys;

pub use run::{Course, FAR, Run, Stop, Update, is_defined};

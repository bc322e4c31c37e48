//! Optimisers on a loss: one run, a race of several, and the same run under many settings.

pub mod atlas;
mod batches;
mod newton;
pub mod race;
mod run;
pub mod valleys;

pub use batches::Batching;
pub use run::{Course, FAR, Run, Stop, Update, is_defined};

//! Descent: optimisers race down a loss of one or two variables.

mod chart;
mod export;
mod graph;
mod lesson;
pub mod model;
mod problem;
pub mod race;
mod terrain;
mod verdict;
mod view;

//! Descent: optimisers race down a typed loss, or the loss of a fit to points.

pub mod actions;
mod chart;
mod data;
mod entrants;
mod export;
mod fixes;
mod graph;
mod lesson;
mod maps;
pub mod model;
mod penalty;
mod pictures;
mod problem;
mod racing;
mod terrain;
mod topics;
mod update;
mod verdict;
mod view;

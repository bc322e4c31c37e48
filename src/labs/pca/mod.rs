//! PCA: a flat cloud to drag, a solid cloud to flatten, and real tables.

mod charts;
pub mod cloud;
mod cloud_scene;
mod export;
mod lesson;
pub mod model;
mod scores;
mod solid;
mod verdict;
mod view;

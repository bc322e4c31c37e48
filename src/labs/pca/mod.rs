//! PCA: a flat cloud to drag, a solid cloud to flatten, real tables and a photograph.

mod charts;
pub mod cloud;
mod desk;
mod export;
mod latent;
mod lesson;
pub mod model;
mod photo;
mod pictures;
mod scatter;
pub mod settings;
mod solid;
mod steps;
pub mod table;
mod topics;
mod verdict;
mod view;

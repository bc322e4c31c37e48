//! Matrices: one matrix as a map, a product, a set of eigenvectors, an ellipse and a bowl.

mod axes;
mod charts;
mod eigen;
mod export;
mod form;
mod geometry;
mod handoff;
mod lesson;
mod map;
pub mod model;
mod pictures;
mod printing;
mod product;
mod singular;
mod snap;
mod study;
mod topics;
mod view;

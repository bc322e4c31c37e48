//! The labs. Each is a folder that implements [`lab::Lab`] and [`view::LabView`], and none imports another.

pub mod calculus;
pub mod descent;
pub mod elimination;
pub mod lab;
pub mod linear;
pub mod matrices;
pub mod networks;
pub mod optimisers;
mod own_file;
pub mod pca;
pub mod quantum;
pub mod reader;
pub mod systems;
pub mod taylor;
pub mod typed_matrix;
pub mod view;

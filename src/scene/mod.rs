//! Pictures as data: shapes in the world, the camera that sees them, and the flat drawing that results.

mod backdrop;
pub mod camera;
pub mod chart;
pub mod clip;
pub mod cloud;
pub mod contour;
mod depth;
pub mod drawing;
mod flatten;
pub mod givens;
pub mod handle;
mod labels;
pub mod paint;
pub mod panel;
pub mod picking;
pub mod playhead;
pub mod relief;
pub mod shape;
pub mod sheet;
pub mod tiles;
pub mod verdict;

pub use backdrop::draw_backdrop;
pub use flatten::{Look, draw_scene};

/// A place or direction in a picture's world. Flat pictures keep `z` at zero.
pub type Vector = nalgebra::Vector3<f64>;

/// Pixels from a picture's top left corner.
pub type Pixel = nalgebra::Vector2<f64>;

/// Up to three coordinates; those not given are zero.
pub fn vector(coordinates: &[f64]) -> Vector {
    Vector::from_fn(|index, _| coordinates.get(index).copied().unwrap_or(0.0))
}

//! Every calculation, by subject. Nothing here knows about text or the browser.

pub mod analysis;
pub mod arithmetic;
pub mod condition;
pub mod descent;
pub mod echelon;
pub mod eigen;
pub mod elimination;
pub mod exact;
pub mod expression;
pub mod family;
pub mod least_squares;
pub mod loss;
pub mod matrix;
pub mod optimiser;
pub mod pca;
pub mod pca_large;
pub mod polynomial;
pub mod random;
pub mod roots;
pub mod system;
pub mod tidy;
pub mod valleys;

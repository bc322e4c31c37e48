//! Every calculation, by subject. Nothing here knows about text or the browser.

pub mod descent;
pub mod echelon;
pub mod eigen;
pub mod exact;
pub mod expression;
pub mod loss;
pub mod optimiser;
pub mod pca;
pub mod pca_large;
pub mod random;
pub mod system;
pub mod tidy;
pub mod valleys;

//! Every calculation, by subject. Nothing here knows about text or the browser.

pub mod analysis;
pub mod arithmetic;
pub mod columns;
pub mod condition;
pub mod curvature;
pub mod descent;
pub mod echelon;
pub mod eigen;
pub mod elimination;
pub mod exact;
pub mod expression;
pub mod factor_analysis;
pub mod family;
pub mod field;
pub mod fisher;
pub mod fit;
pub mod landscape;
pub mod least_squares;
pub mod loss;
pub mod matrix;
pub mod mixture;
pub mod optimiser;
pub mod pca;
#[cfg(feature = "worker")]
pub mod pca_large;
pub mod polynomial;
#[cfg(feature = "worker")]
mod products;
pub mod random;
pub mod regression;
pub mod roots;
pub mod series;
#[cfg(feature = "worker")]
pub mod symmetric;
pub mod system;
pub mod tidy;

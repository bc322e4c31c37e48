//! What the PCA lab may ask about a photograph.

#[cfg(feature = "worker")]
mod darkroom;

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
pub use self::darkroom::Darkroom;
use super::AssetId;
use crate::scene::shape::Raster;

/// A larger photograph is scaled down to this.
pub const LONGEST_SIDE: u32 = 512;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    /// `None` for the built-in one.
    pub file: Option<AssetId>,
    pub k: usize,
    /// Whether the page lacks the original.
    pub is_first: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// With the variances, for a first request.
    pub original: Option<(Raster, Vec<f64>)>,
    pub rebuilt: Raster,
}

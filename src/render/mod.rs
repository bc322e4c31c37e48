//! Drawings → SVG, bulk layers → WebGL2, charts → plotters.

pub mod chart;
pub mod figure;
pub mod layer;
mod svg;
pub mod webgl;

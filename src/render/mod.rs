//! Drawings → SVG, surfaces → WebGL2, clouds and photographs → a canvas, charts → plotters.

pub mod bitmap;
pub mod chart;
pub mod figure;
pub mod layer;
mod svg;
pub mod webgl;

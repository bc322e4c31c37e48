//! Not a lab: the typed function, its input card and its pictures, which Taylor and Descent share.

pub mod curve;
pub mod source;
pub mod terrain;
pub mod view;

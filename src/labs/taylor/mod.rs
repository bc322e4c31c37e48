//! Taylor: a function beside the polynomials that match it at a point, and a map beside its Jacobian.

mod convexity;
mod export;
mod graph;
mod jacobian;
mod lesson;
pub mod model;
mod study;
mod surface;
mod topics;
mod view;
mod working;

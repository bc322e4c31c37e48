//! Eigenscope. Each module imports only those listed below it; `docs/architecture.md` says why.

#[cfg(feature = "page")]
pub mod app;

#[cfg(feature = "page")]
pub mod labs;

#[cfg(feature = "page")]
pub mod ui;

#[cfg(feature = "page")]
pub mod render;

#[cfg(feature = "page")]
pub mod platform;

pub mod jobs;

pub mod scene;

pub mod table;

pub mod notation;

pub mod math;

/// False in the small module that a first visit fetches. What it guards is then left out when linking.
const HAS_EVERY_LAB: bool = !cfg!(feature = "first-lab-only");

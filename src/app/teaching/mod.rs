//! Lectures, exercises and embeds. Only the whole module has them.

pub mod bar;
pub mod dialog;
pub mod framing;
pub mod lectern;
pub mod lecture;
pub mod planner;
mod sharing;
pub mod shelf;
pub mod surround;

//! The shell: which labs there are, their links and undo, and the page around them.

pub mod boot;
mod command;
mod examples;
mod export;
mod header;
mod history;
mod layout;
mod lesson;
mod narrator;
pub mod overview;
pub mod registry;
mod rig;
mod router;
pub mod session;
mod settings;
mod shell;
mod shortcuts;
pub mod teaching;
pub mod workspace;

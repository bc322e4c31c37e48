//! Eigenscope. Each module imports only those listed below it; `docs/architecture.md` says why.

pub mod app;

pub mod labs;

pub mod ui;

pub mod render;

pub mod platform;

pub mod jobs;

pub mod scene;

pub mod table;

pub mod notation;

pub mod math;

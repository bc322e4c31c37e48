//! Systems: one linear system as equations, as `Ax = b`, as lines or planes, and as a mix of columns.

mod columns;
mod export;
mod lesson;
pub mod model;
mod rows;
mod snap;
mod verdict;
mod view;

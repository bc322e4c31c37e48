//! Systems: one linear system as equations, as `Ax = b`, as lines or planes, and as a mix of columns.

mod arrangement;
mod columns;
mod drags;
mod export;
mod fit;
mod frame;
mod lesson;
pub mod model;
mod rows;
mod sheets;
mod snap;
mod sweep;
mod topics;
mod verdict;
mod view;
mod wobble;

//! What the labs that work on a linear system share: reading it, drawing its rows, and writing out its solution.

pub mod export;
pub mod flats;
pub mod problem;
pub mod solution;
pub mod view;

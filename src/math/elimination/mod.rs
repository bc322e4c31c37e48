//! Row operations, the methods that choose them, and the checking of a student's own.

pub mod check;
pub mod factors;
pub mod form;
pub mod operation;
pub mod plan;
pub mod practice;
pub mod slip;
pub mod trace;

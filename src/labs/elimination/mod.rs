//! Elimination: a system solved step by step, by the page or by the student, and a check of the student's own working.

mod checking;
pub mod choices;
mod export;
mod factors;
mod hand;
mod keys;
mod lesson;
mod marking;
pub mod model;
mod picture;
mod reasons;
mod rounding;
pub mod stepper;
mod steps;
mod tables;
mod topics;
mod view;

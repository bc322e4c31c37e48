//! Quantum: five experiments, each the same linear algebra in real units.

mod experiment;
mod lesson;
pub mod model;
mod photoelectric;
mod qubits;
mod slits;
mod sphere;
mod spin;
mod topics;
mod view;
mod waves;

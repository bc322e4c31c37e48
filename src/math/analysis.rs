//! Everything costly that is known about a system, found in one go so that the worker can do it.

use serde::{Deserialize, Serialize};

use super::condition::Condition;
use super::least_squares::Fit;
use super::system::{Certificate, Solved, System};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Analysis {
    pub solved: Solved,
    /// These two are there when there is no solution.
    pub certificate: Option<Certificate>,
    pub fit: Option<Fit>,
    /// There when the columns are independent.
    pub condition: Option<Condition>,
}

impl Analysis {
    pub fn of(system: &System) -> Self {
        let solved = system.solve();
        Self {
            certificate: system.certificate(&solved),
            fit: solved.outcome.is_err().then(|| Fit::new(system, &solved)),
            condition: solved.null_space.is_empty().then(|| Condition::of(&system.a)).flatten(),
            solved,
        }
    }
}

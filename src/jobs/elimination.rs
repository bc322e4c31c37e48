//! The job that runs a method of elimination, and finds everything else that the lab reports.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::math::arithmetic::Arithmetic;
use crate::math::echelon::{self, Echelon};
use crate::math::elimination::factors::Factors;
use crate::math::elimination::plan::Method;
use crate::math::elimination::trace::Run;
use crate::math::exact::Exact;
use crate::math::matrix::{self, Rows};
use crate::math::system::{Solved, System};

/// Fractions reduced at every step cost this many times a whole-number solve.
const COST_OF_STEPS: f64 = 25.0;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub system: Rc<System>,
    /// Whether b is only a stand-in of zeros.
    pub is_plain: bool,
    pub method: Method,
    pub digits: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Worked {
    pub solved: Solved,
    pub run: Run,
    pub factors: Factors,
    /// Of every column given.
    pub reduced: Rows,
    pub inverse: Option<Rows>,
    /// Exactly; then in `digits` digits, without pivoting and with it.
    pub rounded: Option<[Run; 3]>,
}

/// About how many microseconds it takes.
pub fn effort(system: &System) -> f64 {
    COST_OF_STEPS * system.effort()
}

impl Request {
    /// The method that is set beside partial pivoting.
    pub fn unpivoted(&self) -> Method {
        if self.method == Method::GaussJordan { self.method } else { Method::Gauss }
    }

    pub fn work(&self) -> Worked {
        let (system, arithmetic) = (&*self.system, self.system.arithmetic);
        let given = if self.is_plain { system.a.clone() } else { system.augmented() };
        let mut reduced = Echelon::of(&given, arithmetic).rows();
        reduced.resize(given.len(), vec![Exact::ZERO; matrix::width(&given)]);
        let solves = !self.is_plain || matches!(self.method, Method::Substitution | Method::Equations);
        let rounded = |digits| {
            let (plain, short) = (self.unpivoted(), Arithmetic::Digits(digits));
            [(plain, arithmetic), (plain, short), (Method::Pivoting, short)]
                .map(|(method, arithmetic)| Run::new(system, method, arithmetic, true))
        };
        Worked {
            solved: system.solve(),
            run: Run::new(system, self.method, arithmetic, solves),
            factors: Factors::of(&system.a, self.method == Method::Pivoting, arithmetic),
            reduced,
            inverse: echelon::inverse(&system.a, arithmetic),
            rounded: self.digits.map(rounded),
        }
    }
}

//! A large matrix: first its decompositions, which are quick and can be shown, and then what is decided exactly.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use crate::math::complex::{Float, Matrix, Rows};
use crate::math::decomposition::Decomposition;
use crate::math::portrait::Portrait;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Decompose(Rows<Float>),
    Decide(Matrix, Rc<Decomposition>),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Decomposed(Rc<Decomposition>),
    Decided(Rc<Portrait>),
}

#[cfg(feature = "worker")]
impl Request {
    pub fn work(&self) -> Result<Answer, String> {
        Ok(match self {
            Self::Decompose(rows) => {
                Answer::Decomposed(Decomposition::of_large(rows).ok_or("The decomposition did not converge.")?.into())
            }
            Self::Decide(matrix, decomposition) => Answer::Decided(Portrait::of(matrix, decomposition).into()),
        })
    }
}

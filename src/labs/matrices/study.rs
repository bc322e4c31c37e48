//! What is known of the matrix: at once if it is small, and else from the worker, in two steps.

use std::rc::Rc;

use crate::jobs::matrices::{Answer, Request};
use crate::jobs::{self, Pending, Reply};
use crate::math::complex::Matrix;
use crate::math::decomposition::Decomposition;
use crate::math::portrait::{Portrait, Square};
use crate::notation::array::Array;

const LARGEST_AT_ONCE: usize = 4;

/// While the worker runs, this may be of an earlier matrix.
pub struct Study {
    pub array: Rc<Array>,
    pub decomposition: Rc<Decomposition>,
    pub portrait: Option<Rc<Portrait>>,
    pub pending: Pending,
}

impl Study {
    pub fn of_small(array: Rc<Array>) -> Self {
        let decomposition = Rc::new(Decomposition::of_small(&array.matrix.floats()));
        Self {
            portrait: Some(Portrait::of(&array.matrix, &decomposition).into()),
            array,
            decomposition,
            pending: Pending::Nothing,
        }
    }

    pub fn matrix(&self) -> &Matrix {
        &self.array.matrix
    }

    pub fn square(&self) -> Option<&Square> {
        self.portrait.as_ref()?.square.as_ref()
    }

    /// Those past the rank are exactly zero, and no others are.
    pub fn singular_values(&self) -> Vec<f64> {
        let rank = self.portrait.as_ref().map_or(usize::MAX, |portrait| portrait.rank());
        self.decomposition
            .svd
            .values
            .iter()
            .enumerate()
            .map(|(place, &value)| if place < rank { value.max(f64::MIN_POSITIVE) } else { 0.0 })
            .collect()
    }

    fn ask(&mut self, request: Request) {
        self.pending = Pending::Waiting(jobs::Request::Matrices(Rc::new(request)));
    }

    pub fn follow(&mut self, array: &Rc<Array>) {
        if *array == self.array && self.portrait.is_some() {
            self.pending = Pending::Nothing;
        } else if *array == self.array {
            self.ask(Request::Decide(array.matrix.clone(), self.decomposition.clone()));
        } else if array.matrix.size().into_iter().all(|side| side <= LARGEST_AT_ONCE) {
            *self = Self::of_small(array.clone());
        } else {
            self.ask(Request::Decompose(array.matrix.floats()));
        }
    }

    /// `array` is the one that was last followed.
    pub fn receive(&mut self, array: &Rc<Array>, request: &jobs::Request, reply: Reply) {
        match self.pending.receive(request, reply) {
            Some(jobs::Answer::Matrices(Answer::Decomposed(decomposition))) => {
                self.ask(Request::Decide(array.matrix.clone(), decomposition.clone()));
                (self.array, self.decomposition, self.portrait) = (array.clone(), decomposition, None);
            }
            Some(jobs::Answer::Matrices(Answer::Decided(portrait))) => self.portrait = Some(portrait),
            _ => {}
        }
    }
}

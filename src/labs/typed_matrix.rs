//! A matrix as the user gave it, for the labs that take one on its own.

use std::rc::Rc;

use super::reader::Reader;
use crate::math::complex::Matrix;
use crate::notation::array::Array;
use crate::notation::doubt::Doubt;
use crate::notation::fault::Fault;

#[derive(Clone)]
pub struct TypedMatrix {
    /// As it was typed, until a drag rewrites it.
    pub text: String,
    pub array: Rc<Array>,
    pub doubts: Vec<Doubt>,
}

impl TypedMatrix {
    pub fn read(text: &str) -> Result<Self, Fault> {
        Array::read(text).map(|(array, doubts)| Self { text: text.to_owned(), array: Rc::new(array), doubts })
    }

    pub fn example(text: &str) -> Self {
        Self::read(text).expect("an example reads")
    }

    pub fn of(array: Array) -> Self {
        Self { text: array.typed(), array: Rc::new(array), doubts: Vec::new() }
    }

    /// Takes the key, or `usual` without it. A text that is refused changes nothing.
    pub fn open(&mut self, reader: &mut Reader, [key, usual]: [&str; 2]) {
        let read = |text: &str| if text == self.text { Ok(self.clone()) } else { Self::read(text) };
        if let Some(typed) = if reader.has(key) { reader.take(key, read) } else { Some(Self::example(usual)) } {
            *self = typed;
        }
    }

    pub fn matrix(&self) -> &Matrix {
        &self.array.matrix
    }
}

//! Why a text could not be read, and where.

use std::ops::Range;

use super::doubt::Offer;

/// Counted in characters, from 0.
pub type Span = Range<usize>;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub message: String,
    /// The part of the text to underline.
    pub span: Option<Span>,
    /// A change that would make it readable.
    pub mend: Option<Box<Offer>>,
}

impl Fault {
    pub fn at(span: Span, message: impl Into<String>) -> Self {
        Self { span: Some(span), ..message.into().into() }
    }

    /// Says which larger part it is in, as in “Row 2”.
    pub fn within(self, place: &str) -> Self {
        Self { message: format!("{place}: {}", self.message), ..self }
    }

    pub fn mended_by(self, offer: Offer) -> Self {
        Self { mend: Some(Box::new(offer)), ..self }
    }
}

impl From<String> for Fault {
    fn from(message: String) -> Self {
        Self { message, span: None, mend: None }
    }
}

impl From<&str> for Fault {
    fn from(message: &str) -> Self {
        message.to_owned().into()
    }
}

impl From<Fault> for String {
    fn from(fault: Fault) -> Self {
        fault.message
    }
}

//! Widgets that labs share. They own the markup; a lab hands them values and formulas.

mod chart;
pub mod controls;
pub mod dial;
pub mod editor;
pub mod formula;
pub mod grid;
pub mod matrix;
pub mod number;
pub mod paged;
pub mod panels;
mod sheet;
pub mod slider;
pub mod stage;
pub mod timeline;
pub mod verdict;

use std::rc::Rc;

use yew::{Callback, Classes, classes};

use crate::scene::Look;
use crate::scene::paint::{Ink, Palette};

/// A change from a widget. All the `Live` ones up to the next `End` make one undo step.
#[derive(Clone, Debug, PartialEq)]
pub enum Edit<Value> {
    Step(Value),
    Live(Value),
    End,
    /// Takes back the `Live` ones.
    Cancel,
}

impl<Value> Edit<Value> {
    pub fn map<Other>(self, convert: impl FnOnce(Value) -> Other) -> Edit<Other> {
        match self {
            Self::Step(value) => Edit::Step(convert(value)),
            Self::Live(value) => Edit::Live(convert(value)),
            Self::End => Edit::End,
            Self::Cancel => Edit::Cancel,
        }
    }
}

/// What every widget shares with the rest of the page.
#[derive(Clone, PartialEq)]
pub struct Surroundings {
    pub palette: Rc<Palette>,
    pub look: Look,
    pub snaps: bool,
    /// Reports the thing under the pointer.
    pub light: Callback<Option<Ink>>,
}

impl Surroundings {
    pub fn classes(&self, ink: Ink) -> Classes {
        classes!(hue_class(ink), (self.look.lit == Some(ink)).then_some("lit"))
    }

    /// Listeners for `onpointerenter` and `onmouseleave`. The second is a mouse event, so that a tap stays lit.
    pub fn hover(&self, ink: Ink) -> (Callback<web_sys::PointerEvent>, Callback<web_sys::MouseEvent>) {
        (self.light.reform(move |_| Some(ink)), self.light.reform(|_| None))
    }
}

pub fn hue_class(ink: Ink) -> Option<&'static str> {
    ink.hue().map(|hue| ["hue-0", "hue-1", "hue-2", "hue-3", "hue-4", "hue-5", "hue-6", "hue-7"][hue])
}

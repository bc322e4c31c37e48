//! The parts of a scene that are the problem itself, and so may be shown while its answer is hidden.

use super::paint::Paint;
use super::shape::{Backdrop, Bulk, Label, Scene, Shape};

/// Whatever is not here counts as answer. These are copies, so that nothing done to the scene later can slip in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Givens {
    shapes: Vec<(Shape, Paint)>,
    labels: Vec<Label>,
    /// By their index in the scene.
    handles: Vec<usize>,
    /// Whether the answer could be read off the axes, as a crossing or the bottom of a bowl can.
    pub needs_blank_axes: bool,
}

impl Givens {
    /// Of a list with an entry for each of the scene's handles.
    pub fn of_handles<Part: Clone>(&self, parts: &[Part]) -> Vec<Part> {
        self.handles.iter().map(|&index| parts[index].clone()).collect()
    }
}

impl Scene {
    pub fn counts(&self) -> [usize; 3] {
        [self.shapes.len(), self.labels.len(), self.handles.len()]
    }

    /// Takes for given whatever was added after these `counts`.
    pub fn give_since(&mut self, [shapes, labels, handles]: [usize; 3]) {
        self.givens.shapes.extend_from_slice(&self.shapes[shapes..]);
        self.givens.labels.extend_from_slice(&self.labels[labels..]);
        self.givens.handles.extend(handles..self.handles.len());
    }

    /// `None` if the whole picture is an answer.
    pub fn question(&self) -> Option<Self> {
        let givens = Some(&self.givens).filter(|givens| !(givens.shapes.is_empty() && givens.handles.is_empty()))?;
        let is_blank = self.backdrop.is_blank || givens.needs_blank_axes;
        Some(Self {
            backdrop: Backdrop { patches: None, is_blank, ..self.backdrop.clone() },
            bulk: self.bulk.clone().filter(|bulk| matches!(bulk, Bulk::Surface(_))),
            shapes: givens.shapes.clone(),
            labels: givens.labels.clone(),
            handles: givens.of_handles(&self.handles),
            ..Self::default()
        })
    }
}

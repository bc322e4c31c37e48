//! The parts of a scene that are the problem itself, and so may be shown while its answer is hidden.

use std::ops::Range;

use super::shape::{Backdrop, Bulk, Scene};

/// Whatever is not listed here counts as answer.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Givens {
    /// Runs of shapes, of labels and of handles.
    pub runs: Vec<[Range<usize>; 3]>,
    /// Whether the answer could be read off the axes, as a crossing or the bottom of a bowl can.
    pub needs_blank_axes: bool,
}

impl Givens {
    fn pick<Part: Clone>(&self, kind: usize, parts: &[Part]) -> Vec<Part> {
        self.runs.iter().flat_map(|runs| &parts[runs[kind].clone()]).cloned().collect()
    }

    /// Of a list with an entry for each of the scene's handles.
    pub fn of_handles<Part: Clone>(&self, parts: &[Part]) -> Vec<Part> {
        self.pick(2, parts)
    }
}

impl Scene {
    pub fn counts(&self) -> [usize; 3] {
        [self.shapes.len(), self.labels.len(), self.handles.len()]
    }

    /// `None` if the whole picture is an answer.
    pub fn question(&self) -> Option<Self> {
        let givens = Some(&self.givens).filter(|givens| !givens.runs.is_empty())?;
        let is_blank = self.backdrop.is_blank || givens.needs_blank_axes;
        Some(Self {
            backdrop: Backdrop { patches: None, is_blank, ..self.backdrop.clone() },
            bulk: self.bulk.clone().filter(|bulk| matches!(bulk, Bulk::Surface(_))),
            shapes: givens.pick(0, &self.shapes),
            labels: givens.pick(1, &self.labels),
            handles: givens.of_handles(&self.handles),
            ..Self::default()
        })
    }
}

//! Undo and redo, over documents written as link keys.

use std::collections::VecDeque;

use crate::notation::link::Keys;

const DEEPEST: usize = 500;
/// Each step of a large system holds its whole text.
const MOST_BYTES: usize = 50_000_000;

#[derive(Clone, Default, serde::Serialize, serde::Deserialize)]
pub struct History {
    past: VecDeque<Keys>,
    present: Keys,
    future: Vec<Keys>,
}

impl History {
    pub fn starting_at(present: Keys) -> Self {
        Self { present, ..Self::default() }
    }

    pub fn present(&self) -> &Keys {
        &self.present
    }

    /// Does nothing if the document has not changed.
    pub fn record(&mut self, document: Keys) {
        if document != self.present {
            self.past.push_back(std::mem::replace(&mut self.present, document));
            let mut bytes = 0;
            let fits = |keys: &&Keys| {
                bytes += keys.bytes();
                bytes <= MOST_BYTES
            };
            let kept = self.past.iter().rev().take(DEEPEST).take_while(fits).count();
            self.past.drain(..self.past.len() - kept);
            self.future.clear();
        }
    }

    /// Rewrites the present without making a step.
    pub fn amend(&mut self, document: Keys) {
        self.present = document;
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty()
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.future.extend(self.past.pop_back().map(|earlier| std::mem::replace(&mut self.present, earlier)));
    }

    pub fn redo(&mut self) {
        self.past.extend(self.future.pop().map(|later| std::mem::replace(&mut self.present, later)));
    }
}

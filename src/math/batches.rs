//! Which points each step of stochastic descent sees.

use serde::{Deserialize, Serialize};

use crate::math::random::Draws;

const STREAM: u64 = 21;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Batching {
    pub size: usize,
    pub seed: u64,
}

pub struct Batches {
    order: Vec<u32>,
    size: usize,
    dealt: usize,
    draws: Draws,
}

impl Batches {
    pub fn new(Batching { size, seed }: Batching, count: usize) -> Self {
        Self { order: (0..count as u32).collect(), size, dealt: 0, draws: Draws::new(seed, STREAM) }
    }

    /// Each epoch is a fresh Fisher–Yates shuffle, made as it is dealt. Its last batch takes what is left.
    pub fn deal(&mut self) -> &[u32] {
        let (count, first) = (self.order.len(), self.dealt % self.order.len());
        self.dealt = count.min(first + self.size);
        for place in first..self.dealt {
            let other = place + (self.draws.uniform() * (count - place) as f64) as usize;
            self.order.swap(place, other);
        }
        &self.order[first..self.dealt]
    }

    /// The batch that comes after this many others.
    pub fn nth(mut self, earlier: usize) -> Vec<u32> {
        for _ in 0..earlier {
            self.deal();
        }
        self.deal().to_vec()
    }
}

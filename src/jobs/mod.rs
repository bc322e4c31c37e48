//! Typed requests and replies for work too heavy for the page's thread.

pub mod elimination;
pub mod pca;
mod pending;
mod server;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use pending::Pending;
pub use server::Server;

use crate::math::analysis::Analysis;
use crate::math::system::System;

/// Work of up to about this many microseconds is done at once, without the worker.
pub const QUICK_EFFORT: f64 = 15_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dataset {
    Iris,
    Wine,
    Penguins,
}

/// Names a file that the user opened. The shell keeps the file itself.
pub type AssetId = u32;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Source {
    BuiltIn(Dataset),
    File(AssetId),
}

/// The first lab's job comes first here and in `Answer`, so that it has the same number in every module.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    System(Rc<System>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Pca(pca::Request),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Elimination(elimination::Request),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    System(Analysis),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Pca(pca::Analysis),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Elimination(Box<elimination::Worked>),
}

/// The answer, or a sentence for the user.
pub type Reply = Result<Answer, String>;

impl Request {
    pub fn file(&self) -> Option<AssetId> {
        match self {
            Self::Pca(pca::Request { source: Source::File(file), .. }) => Some(*file),
            _ => None,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only plain data")
}

pub fn decode<'a, Message: Deserialize<'a>>(bytes: &'a [u8]) -> Result<Message, String> {
    postcard::from_bytes(bytes)
        .map_err(|_| "Eigenscope was updated while this page was open. Reload the page.".to_owned())
}

//! Typed requests and replies for work too heavy for the page's thread.

pub mod calculus;
pub mod datasets;
pub mod elimination;
mod failure;
pub mod matrices;
pub mod networks;
pub mod pairs;
pub mod pca;
mod pending;
pub mod photo;
#[cfg(feature = "worker")]
mod server;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

pub use failure::Failure;
pub use pending::Pending;
#[cfg(feature = "worker")]
pub use server::{Content, Lack, Server};

use crate::math::analysis::Analysis;
use crate::math::quantum::well::{Levels, Well};
use crate::math::system::System;

/// Work of up to about this many microseconds is done at once, without the worker.
pub const QUICK_EFFORT: f64 = 15_000.0;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Dataset {
    Iris,
    Wine,
    Penguins,
    Digits,
    /// Copies of one digit at many angles.
    Turned,
    /// Simulated.
    Questionnaire,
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
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Photo(photo::Request),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Calculus(Rc<calculus::Request>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Pairs(pairs::Request),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Matrices(Rc<matrices::Request>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Networks(networks::Request),
    /// With the size of the basis.
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Levels(Rc<Well>, usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    System(Analysis),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Pca(Box<pca::Answer>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Elimination(Box<elimination::Worked>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Photo(photo::Answer),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Calculus(Box<calculus::Answer>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Pairs(Rc<pairs::Answer>),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Matrices(matrices::Answer),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Networks(networks::Answer),
    #[cfg_attr(feature = "first-lab-only", serde(skip))]
    Levels(Rc<Levels>),
}

/// The answer, or a sentence for the user.
pub type Reply = Result<Answer, String>;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Progress {
    pub doing: String,
    pub share: f64,
}

/// From the worker: any amount of progress, then one reply.
#[derive(Serialize, Deserialize)]
pub enum Message {
    Progress(Progress),
    Reply(Reply),
}

impl Progress {
    pub fn new(doing: &str, share: f64) -> Self {
        Self { doing: doing.to_owned(), share }
    }
}

impl Request {
    pub fn file(&self) -> Option<AssetId> {
        match self {
            Self::Pca(request) if let Source::File(file) = request.spec.origin.source => Some(file),
            Self::Photo(request) => request.file,
            Self::Pairs(request) => Some(request.file),
            Self::Networks(request) if let networks::Material::File(file, _) = request.plan.material => Some(file),
            _ => None,
        }
    }

    /// Whether to let it finish though `next` is wanted instead: stopping the worker would lose what it has read,
    /// or take longer.
    pub fn is_worth_finishing(&self, next: Option<&Self>) -> bool {
        match (self, next) {
            (Self::Pca(own), Some(Self::Pca(next))) => own.spec.origin == next.spec.origin,
            (Self::Photo(own), Some(Self::Photo(next))) => own.file == next.file,
            (Self::Pairs(own), Some(Self::Pairs(next))) => own.file == next.file,
            (Self::Networks(own), _) => matches!(own.ask, networks::Ask::Train(_)),
            (Self::Levels(_, size), _) => *size <= 256,
            (Self::Calculus(own), _) => crate::HAS_EVERY_LAB && own.is_brief(),
            (Self::Pca(_) | Self::Photo(_), None) => true,
            _ => false,
        }
    }
}

pub fn encode(message: &impl Serialize) -> Vec<u8> {
    postcard::to_allocvec(message).expect("messages hold only plain data")
}

pub fn decode<'a, Message: Deserialize<'a>>(bytes: &'a [u8]) -> Result<Message, String> {
    postcard::from_bytes(bytes)
        .map_err(|_| "The page and its worker could not understand each other. Reload the page.".to_owned())
}

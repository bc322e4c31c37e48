//! Typed requests and replies for work too heavy for the page's thread.

pub mod pca;
mod server;

use serde::{Deserialize, Serialize};

pub use server::Server;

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

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Request {
    Pca(pca::Request),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Answer {
    Pca(pca::Analysis),
}

/// The answer, or a sentence for the user.
pub type Reply = Result<Answer, String>;

impl Request {
    pub fn source(&self) -> Source {
        match self {
            Self::Pca(request) => request.source,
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

//! A lab's one job with the worker.

use super::{Answer, Reply, Request};

#[derive(Default)]
pub enum Pending {
    #[default]
    Nothing,
    Waiting(Request),
    Failed(String),
}

impl Pending {
    /// Whether the lab's results are those of its document.
    pub fn is_settled(&self) -> bool {
        matches!(self, Self::Nothing)
    }

    pub fn request(&self) -> Option<Request> {
        if let Self::Waiting(request) = self { Some(request.clone()) } else { None }
    }

    pub fn failure(&self) -> Option<&str> {
        if let Self::Failed(message) = self { Some(message) } else { None }
    }

    /// The answer, unless the reply is a failure or is to some earlier request.
    pub fn receive(&mut self, request: &Request, reply: Reply) -> Option<Answer> {
        if !matches!(self, Self::Waiting(wanted) if wanted == request) {
            return None;
        }
        *self = reply.as_ref().map_or_else(|message| Self::Failed(message.clone()), |_| Self::Nothing);
        reply.ok()
    }
}

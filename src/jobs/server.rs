//! What the worker does with a request.

use super::photo::Darkroom;
use super::{Answer, Progress, Reply, Request, pca};
use crate::math::analysis::Analysis;
use crate::scene::shape::Raster;
use crate::table::Input;

#[derive(Default)]
pub struct Server {
    desk: pca::Desk,
    darkroom: Option<Darkroom>,
}

impl Server {
    /// Whether `answer` needs the request's picture, decoded.
    pub fn lacks_picture(&self, request: &Request) -> bool {
        matches!(request, Request::Photo(request) if self.darkroom.as_ref().is_none_or(|darkroom| darkroom.file != request.file))
    }

    /// `file` is the request's file, and is read only if its table is not already at hand.
    pub fn answer(
        &mut self,
        request: &Request,
        file: &mut dyn Input,
        picture: Option<Raster>,
        report: &dyn Fn(Progress),
    ) -> Reply {
        match request {
            Request::Pca(request) => {
                self.desk.answer(request, file, report).map(|answer| Answer::Pca(Box::new(answer)))
            }
            Request::Photo(wanted) => {
                let kept = self.darkroom.take().filter(|darkroom| darkroom.file == wanted.file);
                let unreadable = "This browser cannot read that picture. Save it as JPEG or PNG, and open that.";
                let darkroom = kept.map_or_else(|| Darkroom::new(wanted.file, picture.ok_or(unreadable)?), Ok)?;
                Ok(Answer::Photo(self.darkroom.insert(darkroom).answer(wanted)))
            }
            Request::System(system) => Ok(Answer::System(Analysis::of(system))),
            Request::Elimination(request) => Ok(Answer::Elimination(Box::new(request.work()))),
        }
    }
}

//! What the worker does with a request.

use super::photo::Darkroom;
use super::{Answer, Progress, Reply, Request, pca};
use crate::math::analysis::Analysis;
use crate::scene::shape::Raster;
use crate::table::Table;

#[derive(Default)]
pub struct Server {
    workbench: pca::Workbench,
    darkroom: Option<Darkroom>,
}

/// What has to be read from a request's file before it can be answered.
pub enum Lack<'a> {
    Table { sheet: Option<&'a str> },
    Picture,
}

pub enum Content {
    Table(Table),
    Picture(Raster),
}

impl Server {
    pub fn prepare<'a>(&mut self, request: &'a Request) -> Option<Lack<'a>> {
        match request {
            Request::Pca(pca::Request { spec, .. }) => (self.workbench.clear_for(&spec.origin)
                && request.file().is_some())
            .then_some(Lack::Table { sheet: spec.origin.sheet.as_deref() }),
            Request::Photo(wanted) => {
                self.darkroom.as_ref().is_none_or(|darkroom| darkroom.file != wanted.file).then_some(Lack::Picture)
            }
            Request::System(_) | Request::Elimination(_) => None,
        }
    }

    /// `content` is what `prepare` found lacking.
    pub fn answer(&mut self, request: &Request, content: Option<Content>, report: &dyn Fn(Progress)) -> Reply {
        Ok(match request {
            Request::Pca(request) => {
                let table = if let Some(Content::Table(table)) = content { Some(table) } else { None };
                Answer::Pca(Box::new(self.workbench.answer(request, table, report)?))
            }
            Request::Photo(wanted) => {
                if let Some(Content::Picture(picture)) = content {
                    self.darkroom = Some(Darkroom::new(wanted.file, picture)?);
                }
                Answer::Photo(
                    self.darkroom.as_ref().expect("the worker reads whatever file the server lacks").answer(wanted),
                )
            }
            Request::System(system) => Answer::System(Analysis::of(system)),
            Request::Elimination(request) => Answer::Elimination(Box::new(request.work())),
        })
    }
}

//! What the worker does with a request.

use super::networks::Gym;
use super::photo::Darkroom;
use super::{Answer, Progress, Reply, Request, pca};
use crate::math::analysis::Analysis;
use crate::math::quantum::well::Levels;
use crate::scene::shape::Raster;
use crate::table::Table;

#[derive(Default)]
pub struct Server {
    workbench: pca::Workbench,
    darkroom: Option<Darkroom>,
    gym: Option<Gym>,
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
            Request::Pairs(wanted) => {
                self.workbench.clear_for(&pca::Origin::of_file(wanted.file)).then_some(Lack::Table { sheet: None })
            }
            Request::Networks(wanted) => {
                self.gym.take_if(|gym| !gym.serves(&wanted.plan));
                request
                    .file()
                    .filter(|file| self.gym.is_none() && self.workbench.clear_for(&pca::Origin::of_file(*file)))
                    .map(|_| Lack::Table { sheet: None })
            }
            Request::System(_)
            | Request::Elimination(_)
            | Request::Calculus(_)
            | Request::Matrices(_)
            | Request::Levels(..) => None,
        }
    }

    /// `content` is what `prepare` found lacking.
    pub fn answer(&mut self, request: &Request, content: Option<Content>, report: &dyn Fn(Progress)) -> Reply {
        let (table, picture) = match content {
            Some(Content::Table(table)) => (Some(table), None),
            Some(Content::Picture(picture)) => (None, Some(picture)),
            None => (None, None),
        };
        Ok(match request {
            Request::Pca(request) => Answer::Pca(Box::new(self.workbench.answer(request, table, report)?)),
            Request::Pairs(request) => {
                let opened = self.workbench.table(&pca::Origin::of_file(request.file), table)?;
                Answer::Pairs(request.work(&opened.table, &opened.roles)?.into())
            }
            Request::Calculus(request) => Answer::Calculus(Box::new(request.work(report))),
            Request::Photo(wanted) => {
                if let Some(picture) = picture {
                    self.darkroom = Some(Darkroom::new(wanted.file, picture)?);
                }
                Answer::Photo(
                    self.darkroom.as_ref().expect("the worker reads whatever file the server lacks").answer(wanted),
                )
            }
            Request::Networks(request) => {
                let start = || {
                    let origin = request.plan.material.source().map(|source| pca::Origin {
                        source,
                        sheet: None,
                        is_transposed: false,
                    });
                    let opened = origin
                        .map(|origin| {
                            self.workbench.clear_for(&origin);
                            self.workbench.table(&origin, table)
                        })
                        .transpose()?;
                    Gym::new(&request.plan, opened.map(|opened| (&opened.table, &opened.roles[..])))
                };
                let gym = self.gym.take().map_or_else(start, Ok)?;
                Answer::Networks(self.gym.insert(gym).answer(request, report))
            }
            Request::Levels(well, size) => Answer::Levels(
                Levels::of(well, *size).ok_or("The potential has no value somewhere in the box.")?.into(),
            ),
            Request::Matrices(request) => Answer::Matrices(request.work()?),
            Request::System(system) => Answer::System(Analysis::of(system)),
            Request::Elimination(request) => Answer::Elimination(Box::new(request.work())),
        })
    }
}

//! What the worker does with a request.

use super::{Answer, Dataset, Reply, Request, Source, pca};
use crate::math::analysis::Analysis;
use crate::table::{self, Table};

/// Keeps the last table, so that changing a setting does not read the file again.
#[derive(Default)]
pub struct Server {
    loaded: Option<(Source, Table)>,
}

impl Server {
    /// `file` gives the bytes of the request's file, and is called only if they are needed.
    pub fn answer(&mut self, request: &Request, file: impl FnOnce() -> Result<Vec<u8>, String>) -> Reply {
        match request {
            Request::Pca(request) => pca::analyse(self.table(request.source, file)?, request).map(Answer::Pca),
            Request::System(system) => Ok(Answer::System(Analysis::of(system))),
            Request::Elimination(request) => Ok(Answer::Elimination(Box::new(request.work()))),
        }
    }

    fn table(&mut self, source: Source, file: impl FnOnce() -> Result<Vec<u8>, String>) -> Result<&Table, String> {
        let kept = self.loaded.take().filter(|(loaded, _)| *loaded == source);
        let table = match (kept, source) {
            (Some((_, table)), _) => table,
            (None, Source::BuiltIn(dataset)) => table::read(built_in(dataset))?,
            (None, Source::File(_)) => table::read(&file()?)?,
        };
        Ok(&self.loaded.insert((source, table)).1)
    }
}

fn built_in(dataset: Dataset) -> &'static [u8] {
    match dataset {
        Dataset::Iris => include_bytes!("../../static/data/iris.csv"),
        Dataset::Wine => include_bytes!("../../static/data/wine.csv"),
        Dataset::Penguins => include_bytes!("../../static/data/penguins.csv"),
    }
}

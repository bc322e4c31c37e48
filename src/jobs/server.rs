//! What the worker does with a request.

use super::{Answer, Dataset, Reply, Request, Source, pca};
use crate::table::{self, Table};

/// Keeps the last table, so that changing a setting does not read the file again.
#[derive(Default)]
pub struct Server {
    loaded: Option<(Source, Table)>,
}

impl Server {
    /// `file` gives the bytes of the request's file, and is called only if they are needed.
    pub fn answer(&mut self, request: &Request, file: impl FnOnce() -> Result<Vec<u8>, String>) -> Reply {
        let source = request.source();
        let kept = self.loaded.take().filter(|(loaded, _)| *loaded == source);
        let table = match (kept, source) {
            (Some((_, table)), _) => table,
            (None, Source::BuiltIn(dataset)) => table::read(built_in(dataset))?,
            (None, Source::File(_)) => table::read(&file()?)?,
        };
        let (_, table) = self.loaded.insert((source, table));
        match request {
            Request::Pca(request) => pca::analyse(table, request).map(Answer::Pca),
        }
    }
}

fn built_in(dataset: Dataset) -> &'static [u8] {
    match dataset {
        Dataset::Iris => include_bytes!("../../static/data/iris.csv"),
        Dataset::Wine => include_bytes!("../../static/data/wine.csv"),
        Dataset::Penguins => include_bytes!("../../static/data/penguins.csv"),
    }
}

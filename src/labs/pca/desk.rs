//! The lab's side of its conversation with the worker about a table.

use std::rc::Rc;

use super::settings::Settings;
use super::table::loaded::Loaded;
use crate::jobs::Failure;
use crate::jobs::pca::{Answer, Ask, Origin, Part, Preview, Request, Spec};
use crate::labs::lab::Download;

#[derive(Default)]
pub struct Desk {
    /// The last fit that succeeded. It stays on show while the next is awaited, or fails.
    pub loaded: Option<Loaded>,
    /// The last table that was read, whether or not it could be fitted.
    pub preview: Option<(Origin, Rc<Preview>)>,
    pub failure: Failure<Spec>,
    /// A file that the worker has to write.
    pub wanted_file: Option<(Spec, Ask)>,
    pub download: Option<Download>,
}

impl Desk {
    pub fn current(&self, spec: &Spec) -> Option<&Loaded> {
        self.loaded.as_ref().filter(|loaded| loaded.spec == *spec)
    }

    pub fn request(&self, spec: Spec, settings: &Settings) -> Option<Request> {
        let file = self.wanted_file.clone().filter(|(own, _)| *own == spec).map(|(_, ask)| ask);
        let asks = match self.current(&spec) {
            _ if self.failure.of(&spec).is_some() => return None,
            Some(loaded) => [loaded.missing(settings), Vec::from_iter(file)].concat(),
            None => [vec![Ask::Fit], Loaded::needs(settings, &[])].concat(),
        };
        (!asks.is_empty()).then_some(Request { spec, asks })
    }

    pub fn receive(&mut self, Request { spec, asks }: Request, answer: Result<Answer, String>) {
        self.wanted_file.take_if(|(own, ask)| *own != spec || asks.contains(ask));
        let Answer { preview, parts } = answer.unwrap_or_else(|message| Answer { preview: None, parts: Err(message) });
        if let Some(preview) = preview {
            self.preview = Some((spec.origin.clone(), Rc::new(preview)));
        }
        let parts = parts.map_err(|message| self.failure.record(spec.clone(), message)).unwrap_or_default();
        for (ask, part) in asks.into_iter().zip(parts) {
            match (part, &mut self.loaded, &self.preview) {
                (Part::Fit(fit), _, Some((_, preview))) => {
                    self.loaded = Some(Loaded::new(spec.clone(), preview.clone(), fit))
                }
                (Part::File(name, text), ..) => self.download = Some(Download::csv(&name, text)),
                (part, Some(loaded), _) if loaded.spec == spec => loaded.keep(ask, part),
                _ => {}
            }
        }
    }
}

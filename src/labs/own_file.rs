//! The user's file, in a lab that never applies a link's settings to a file of another name.

use super::reader::{self, FILE, Reader};
use crate::jobs::AssetId;
use crate::notation::link::Keys;
use crate::notation::prose;

#[derive(Default)]
pub struct OwnFile {
    /// `None` until it has been opened.
    pub id: Option<AssetId>,
    /// Of the file that is open, or else of the one that the link was made for.
    name: Option<String>,
}

impl OwnFile {
    pub fn open(&mut self, reader: &mut Reader) {
        let wanted = reader.text(FILE).filter(|name| !name.is_empty());
        if let Some((id, name)) = reader.asset() {
            self.take(id, &name);
        } else if self.id.is_none() || (wanted.is_some() && wanted != self.name) {
            *self = Self { id: None, name: wanted };
        }
    }

    pub fn keys(&self) -> Keys {
        reader::asset_keys(self.id.zip(self.name.as_deref())).with_some(FILE, self.name.as_ref())
    }

    pub fn take(&mut self, id: AssetId, name: &str) {
        *self = Self { id: Some(id), name: Some(name.to_owned()) };
    }

    pub fn open_name(&self) -> Option<&str> {
        self.id.and(self.name.as_deref())
    }

    /// For the chooser, while no file is open.
    pub fn hint(&self) -> String {
        match self.name.as_ref().filter(|_| self.id.is_none()) {
            Some(name) => format!("this link is for {}", prose::quote(name)),
            None => "or drop or paste a table".to_owned(),
        }
    }
}

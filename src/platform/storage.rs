//! Browser storage. It can be forbidden, as in some frames, and the page then simply forgets.

use super::window;

const PREFIX: &str = "eigenscope.";

#[derive(Clone, Copy)]
pub enum Store {
    Lasting,
    ThisTab,
}

impl Store {
    fn open(self) -> Option<web_sys::Storage> {
        match self {
            Self::Lasting => window().local_storage().ok()?,
            Self::ThisTab => window().session_storage().ok()?,
        }
    }

    pub fn get(self, name: &str) -> Option<String> {
        self.open()?.get_item(&format!("{PREFIX}{name}")).ok()?
    }

    /// Says whether it was kept.
    pub fn set(self, name: &str, value: &str) -> bool {
        self.open().is_some_and(|storage| storage.set_item(&format!("{PREFIX}{name}"), value).is_ok())
    }

    pub fn remove(self, name: &str) {
        self.open().and_then(|storage| storage.remove_item(&format!("{PREFIX}{name}")).ok());
    }

    pub fn names(self) -> Vec<String> {
        let Some(storage) = self.open() else { return Vec::new() };
        let keys = (0..).map_while(|index| storage.key(index).ok()?);
        keys.filter_map(|key| Some(key.strip_prefix(PREFIX)?.to_owned())).collect()
    }
}

//! Browser storage. It can be forbidden, as in some frames, and the page then simply forgets.

use super::window;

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
        self.open()?.get_item(&format!("eigenscope.{name}")).ok()?
    }

    pub fn set(self, name: &str, value: &str) {
        self.open().and_then(|storage| storage.set_item(&format!("eigenscope.{name}"), value).ok());
    }
}

//! Thin wrappers around the browser.

pub mod address;
pub mod files;
pub mod focus;
pub mod frames;
pub mod pointer;
pub mod size;
pub mod storage;
pub mod theme;
pub mod worker;

use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Window};

pub fn window() -> Window {
    web_sys::window().expect("the page runs in a window")
}

pub fn document() -> Document {
    window().document().expect("a window has a document")
}

pub fn root() -> Element {
    document().document_element().expect("a document has a root")
}

pub fn create<Kind: JsCast>(tag: &str) -> Kind {
    document().create_element(tag).expect("the tag is valid").unchecked_into()
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// Whether the text reached the clipboard, which browsers offer only on HTTPS and localhost.
pub async fn copy(text: &str) -> bool {
    let clipboard = window().navigator().clipboard();
    !clipboard.is_undefined() && wasm_bindgen_futures::JsFuture::from(clipboard.write_text(text)).await.is_ok()
}

//! The page with only the first lab, which is all that a first visit has to fetch.

use eigenscope::app::boot::{self, Launch};
use eigenscope::app::registry;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
pub fn start(fetch_whole: js_sys::Function) {
    boot::start(Launch {
        labs: registry::first(),
        memento: None,
        file: None,
        is_teaching: false,
        fetch_whole: Some(fetch_whole),
    });
}

fn main() {}

//! The page with every lab.

use eigenscope::app::boot::{self, Launch};
use eigenscope::app::registry;
use eigenscope::jobs;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::File;

#[wasm_bindgen]
pub fn start(memento: Option<Vec<u8>>, file: Option<File>, is_teaching: bool) {
    let memento = memento.and_then(|bytes| jobs::decode(&bytes).ok());
    boot::start(Launch { labs: registry::all(), memento, file, is_teaching, fetch_whole: None });
}

fn main() {}

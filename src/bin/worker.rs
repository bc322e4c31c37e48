//! The worker. `static/worker-loader.js` passes each message to [`answer`].

use std::cell::RefCell;

use eigenscope::jobs::{self, Reply, Server};
use eigenscope::table;
use js_sys::Uint8Array;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::{Blob, FileReaderSync};

thread_local! {
    static SERVER: RefCell<Server> = RefCell::default();
}

#[wasm_bindgen]
pub fn answer(request: &[u8], file: Option<Blob>) -> Vec<u8> {
    let reply: Reply = jobs::decode(request)
        .and_then(|request| SERVER.with_borrow_mut(|server| server.answer(&request, || bytes(file))));
    jobs::encode(&reply)
}

fn bytes(file: Option<Blob>) -> Result<Vec<u8>, String> {
    let unreadable = "The file could not be read. It may have been moved or changed: open it again.";
    let file = file.ok_or(unreadable)?;
    table::check_size(file.size())?;
    let buffer = FileReaderSync::new().and_then(|reader| reader.read_as_array_buffer(&file)).map_err(|_| unreadable)?;
    Ok(Uint8Array::new(&buffer).to_vec())
}

fn main() {}

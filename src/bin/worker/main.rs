//! The worker. `static/worker-loader.js` passes each message to [`answer`].

mod blob;
mod picture;

use std::cell::{Cell, RefCell};
use std::io::BufReader;

use eigenscope::jobs::{self, Message, Progress, Server};
use js_sys::{Date, Function, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Blob;

use self::blob::BlobReader;

const REPORT_EVERY_MS: f64 = 150.0;
/// Each read of a file is a call to another process, so they are few and large.
const BYTES_PER_READ: usize = 4_000_000;

thread_local! {
    static SERVER: RefCell<Server> = RefCell::default();
}

/// `post` is given each message of progress.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, file: Option<Blob>, post: Function) -> Vec<u8> {
    let request = jobs::decode(&request);
    let lacks_picture =
        request.as_ref().is_ok_and(|request| SERVER.with_borrow(|server| server.lacks_picture(request)));
    let picture = if lacks_picture { picture::decode(file.clone()).await.ok() } else { None };
    let last_report = Cell::new(Date::now());
    let report = |progress: Progress| {
        if Date::now() - last_report.get() > REPORT_EVERY_MS {
            last_report.set(Date::now());
            post.call1(&JsValue::NULL, &Uint8Array::from(&jobs::encode(&Message::Progress(progress))[..])).ok();
        }
    };
    let capacity = file.as_ref().map_or(0, |file| BYTES_PER_READ.min(file.size() as usize));
    let mut file = BufReader::with_capacity(capacity, BlobReader::new(file));
    let reply = request
        .and_then(|request| SERVER.with_borrow_mut(|server| server.answer(&request, &mut file, picture, &report)));
    jobs::encode(&Message::Reply(reply))
}

fn main() {}

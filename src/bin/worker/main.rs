//! The worker. `static/worker-loader.js` passes each message to [`answer`].

mod picture;
mod table;

use std::cell::{Cell, RefCell};

use eigenscope::jobs::{self, Content, Lack, Message, Progress, Reply, Request, Server};
use js_sys::{Date, Function, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;
use web_sys::Blob;

const REPORT_EVERY_MS: f64 = 150.0;
const UNREADABLE_PICTURE: &str = "This browser cannot read that picture. Save it as JPEG or PNG, and open that.";

thread_local! {
    static SERVER: RefCell<Server> = RefCell::default();
}

/// `post` is given each message of progress.
#[wasm_bindgen]
pub async fn answer(request: Vec<u8>, file: Option<Blob>, post: Function) -> Vec<u8> {
    let last_report = Cell::new(Date::now());
    let report = |progress: Progress| {
        if Date::now() - last_report.get() > REPORT_EVERY_MS {
            last_report.set(Date::now());
            post.call1(&JsValue::NULL, &Uint8Array::from(&jobs::encode(&Message::Progress(progress))[..])).ok();
        }
    };
    jobs::encode(&Message::Reply(reply(&request, file, &report).await))
}

async fn reply(request: &[u8], file: Option<Blob>, report: &dyn Fn(Progress)) -> Reply {
    let request: Request = jobs::decode(request)?;
    let content = match SERVER.with_borrow_mut(|server| server.prepare(&request)) {
        Some(Lack::Table { sheet }) => {
            Some(Content::Table(table::read(file, sheet, &|share| report(Progress::new("Reading", share))).await?))
        }
        Some(Lack::Picture) => Some(Content::Picture(picture::decode(file).await.map_err(|_| UNREADABLE_PICTURE)?)),
        None => None,
    };
    SERVER.with_borrow_mut(|server| server.answer(&request, content, report))
}

fn main() {}

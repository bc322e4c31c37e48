//! The page's side of the worker. It starts on first use and does one job at a time.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{File, MessageEvent, Worker};

use super::document;
use crate::jobs::{self, Message, Reply, Request};

const STOPPED: &str =
    "The calculation stopped before it finished. It may have run out of memory, or the connection may be down.";

fn stopped() -> Message {
    Message::Reply(Err(STOPPED.to_owned()))
}

pub struct Jobs {
    report: Rc<dyn Fn(Message)>,
    running: Option<Running>,
    working_on: Option<Request>,
}

struct Running {
    worker: Worker,
    _listeners: [EventListener; 2],
}

impl Drop for Running {
    fn drop(&mut self) {
        self.worker.terminate();
    }
}

impl Jobs {
    pub fn new(report: impl Fn(Message) + 'static) -> Self {
        Self { report: Rc::new(report), running: None, working_on: None }
    }

    /// Makes `request` the job in hand. Work on any other is stopped, which takes a restart, or else waited for.
    pub fn want(&mut self, request: Request, file: Option<&File>) {
        if self.working_on.as_ref().is_some_and(|old| *old == request || old.is_worth_finishing(Some(&request))) {
            return;
        }
        self.stop();
        let message =
            Array::of2(&Uint8Array::from(&jobs::encode(&request)[..]), file.map_or(&JsValue::UNDEFINED, AsRef::as_ref));
        self.working_on = Some(request);
        self.warm_up();
        if self.running.as_ref().is_none_or(|running| running.worker.post_message(&message).is_err()) {
            (self.report)(stopped());
        }
    }

    /// For when nothing is wanted.
    pub fn rest(&mut self) {
        if !self.working_on.as_ref().is_some_and(|old| old.is_worth_finishing(None)) {
            self.stop();
        }
    }

    /// So that a file chosen in a moment does not wait for the download.
    pub fn warm_up(&mut self) {
        self.running = self.running.take().or_else(|| self.start().ok());
    }

    pub fn stop(&mut self) {
        if self.working_on.take().is_some() {
            self.running = None;
        }
    }

    /// The request that a reply answers. After a crash the next job gets a fresh worker.
    pub fn answered(&mut self, reply: &Reply) -> Option<Request> {
        if reply.as_ref().is_err_and(|message| message == STOPPED) {
            self.running = None;
        }
        self.working_on.take()
    }

    fn start(&self) -> Result<Running, JsValue> {
        // The worker's files have fixed names; the page's hashed name keeps a cache from mixing two releases.
        let release =
            document().query_selector("script[data-wasm]")?.and_then(|script| script.get_attribute("data-wasm"));
        let worker = Worker::new(&format!("worker-loader.js?{}", release.unwrap_or_default()))?;
        let listen = |kind: &'static str| {
            let report = self.report.clone();
            EventListener::new(&worker, kind, move |event| {
                let bytes =
                    event.dyn_ref::<MessageEvent>().and_then(|message| message.data().dyn_into::<Uint8Array>().ok());
                report(bytes.map_or_else(stopped, |bytes| {
                    jobs::decode(&bytes.to_vec()).unwrap_or_else(|cause| Message::Reply(Err(cause)))
                }));
            })
        };
        Ok(Running { _listeners: ["message", "error"].map(listen), worker })
    }
}

//! The page's side of the worker. It starts on first use and does one job at a time.

use std::rc::Rc;

use gloo_events::EventListener;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{Event, File, MessageEvent, Worker};

use super::document;
use crate::jobs::{self, Message, Reply, Request};

const STOPPED: &str = "The calculation stopped before it finished. It may have run out of memory; or the page may need a connection, and reloading.";

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn when_unlocked(name: &JsValue, then: &JsValue);
}

fn stopped() -> Message {
    Message::Reply(Err(STOPPED.to_owned()))
}

pub struct Jobs {
    report: Rc<dyn Fn(Message)>,
    running: Option<Running>,
    working_on: Option<Request>,
    /// Whether the job in hand is a second try.
    is_retrying: bool,
    /// Whether the last worker did. One that cannot be fetched must not be asked for again and again.
    has_died: bool,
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
        Self { report: Rc::new(report), running: None, working_on: None, is_retrying: false, has_died: false }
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
        self.wake();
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
        if !self.has_died {
            self.wake();
        }
    }

    fn wake(&mut self) {
        self.running = self.running.take().or_else(|| self.start().ok());
    }

    pub fn stop(&mut self) {
        if self.working_on.take().is_some() {
            self.running = None;
        }
    }

    /// The request that a reply answers. If the worker has died, its job is still wanted, and a fresh one tries it once more.
    pub fn answered(&mut self, reply: &Reply) -> Option<Request> {
        let (request, has_died) = (self.working_on.take(), reply.as_ref().is_err_and(|message| message == STOPPED));
        self.running.take_if(|_| has_died);
        self.has_died = has_died;
        self.is_retrying = has_died && request.is_some() && !self.is_retrying;
        request.filter(|_| !self.is_retrying)
    }

    fn start(&self) -> Result<Running, JsValue> {
        let script =
            document().query_selector("script[data-worker]")?.and_then(|loader| loader.get_attribute("data-worker"));
        let worker = Worker::new(&script.unwrap_or_default())?;
        let listen = |kind: &'static str| {
            let (report, own) = (self.report.clone(), worker.clone());
            EventListener::new(&worker, kind, move |event| {
                let data = event.dyn_ref::<MessageEvent>().map(MessageEvent::data).unwrap_or_default();
                if data.is_string() {
                    // A worker that is killed sends no event, but it lets go of the lock that it has just named.
                    let (own, death) = (own.clone(), Event::new("error").expect("the name is valid"));
                    return when_unlocked(&data, &Closure::once_into_js(move || drop(own.dispatch_event(&death))));
                }
                report(data.dyn_into::<Uint8Array>().map_or_else(
                    |_| stopped(),
                    |bytes| jobs::decode(&bytes.to_vec()).unwrap_or_else(|cause| Message::Reply(Err(cause))),
                ));
            })
        };
        Ok(Running { _listeners: ["message", "error"].map(listen), worker })
    }
}

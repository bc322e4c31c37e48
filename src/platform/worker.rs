//! The page's side of the worker. It starts on first use and does one job at a time.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{File, MessageEvent, Worker};

use super::document;
use crate::jobs::{self, Message, Progress, Reply, Request};

const STOPPED: &str = "The calculation stopped before it finished. It may have run out of memory; or the page may need a connection, and reloading.";

/// A worker that has not said a word by then never will.
const LONGEST_START_MS: u32 = 10_000;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = ["navigator", "locks"], js_name = request)]
    fn when_unlocked(name: &JsValue, then: &JsValue);
}

fn stopped() -> Message {
    Message::Reply(Err(STOPPED.to_owned()))
}

/// A message, with the generation of its worker. It may wait in a queue while that worker is replaced.
pub struct Letter(u32, Message);

pub enum News {
    Progress(Progress),
    Reply(Request, Box<Reply>),
}

pub struct Jobs {
    report: Rc<dyn Fn(Letter)>,
    /// How many workers have been stopped or have died.
    generation: u32,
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
    pub fn new(report: impl Fn(Letter) + 'static) -> Self {
        Self {
            report: Rc::new(report),
            generation: 0,
            running: None,
            working_on: None,
            is_retrying: false,
            has_died: false,
        }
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
            (self.report)(Letter(self.generation, stopped()));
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
            self.retire();
        }
    }

    fn retire(&mut self) {
        (self.running, self.generation) = (None, self.generation + 1);
    }

    /// If the worker has died, its job is still wanted, and a fresh one tries it once more.
    pub fn read(&mut self, Letter(generation, message): Letter) -> Option<News> {
        let reply = match message {
            _ if generation != self.generation => return None,
            Message::Progress(progress) => return Some(News::Progress(progress)),
            Message::Reply(reply) => reply,
        };
        self.has_died = reply.as_ref().is_err_and(|message| message == STOPPED);
        if self.has_died {
            self.retire();
        }
        let request = self.working_on.take()?;
        self.is_retrying = self.has_died && !self.is_retrying;
        (!self.is_retrying).then(|| News::Reply(request, Box::new(reply)))
    }

    fn start(&self) -> Result<Running, JsValue> {
        let loader = document().query_selector("script[data-worker]")?;
        let worker = Worker::new(&loader.and_then(|loader| loader.get_attribute("data-worker")).unwrap_or_default())?;
        let (report, generation) = (self.report.clone(), self.generation);
        let report: Rc<dyn Fn(Message)> = Rc::new(move |message| report(Letter(generation, message)));
        let on_silence = report.clone();
        let silence = Rc::new(Cell::new(Some(Timeout::new(LONGEST_START_MS, move || on_silence(stopped())))));
        let listen = |kind: &'static str| {
            let (report, silence) = (report.clone(), silence.clone());
            EventListener::new(&worker, kind, move |event| {
                silence.take();
                let (data, report) = (event.dyn_ref().map(MessageEvent::data).unwrap_or_default(), report.clone());
                match data.dyn_into::<Uint8Array>() {
                    Ok(bytes) => report(jobs::decode(&bytes.to_vec()).unwrap_or_else(|_| stopped())),
                    Err(lock) if lock == "" => {}
                    // A worker that is killed sends no event, but it lets go of the lock that it has just named.
                    Err(lock) if lock.is_string() => {
                        when_unlocked(&lock, &Closure::once_into_js(move || report(stopped())))
                    }
                    Err(_) => report(stopped()),
                }
            })
        };
        Ok(Running { _listeners: ["message", "error"].map(listen), worker })
    }
}

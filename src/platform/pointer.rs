//! Following a pointer across the whole window, even if the element it went down on is replaced meanwhile.

use std::cell::RefCell;
use std::rc::Rc;

use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{KeyboardEvent, PointerEvent};

use super::window;

#[derive(Clone, Copy)]
pub enum Followed {
    /// This many pixels right of where it went down.
    Moved(f64),
    Released,
    Cancelled,
}

thread_local! {
    static LISTENERS: RefCell<Vec<EventListener>> = const { RefCell::new(Vec::new()) };
}

/// Reports until the pointer lifts or Escape is pressed. One pointer is followed at a time.
pub fn follow(down: &PointerEvent, report: impl Fn(Followed) + 'static) {
    let (start, pointer, report) = (f64::from(down.client_x()), down.pointer_id(), Rc::new(report));
    let listen = |kind: &'static str| {
        let report = report.clone();
        EventListener::new(&window(), kind, move |event| {
            let own = event.dyn_ref::<PointerEvent>().filter(|event| event.pointer_id() == pointer);
            let followed = match (kind, own) {
                ("pointermove", Some(event)) => return report(Followed::Moved(f64::from(event.client_x()) - start)),
                ("pointerup", Some(_)) => Followed::Released,
                ("pointercancel", Some(_)) => Followed::Cancelled,
                _ if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") => {
                    Followed::Cancelled
                }
                _ => return,
            };
            report(followed);
            LISTENERS.take();
        })
    };
    LISTENERS.set(["pointermove", "pointerup", "pointercancel", "keydown"].map(listen).into());
}

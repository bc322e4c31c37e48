//! Browser events → the stage's input.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, MouseEvent, PointerEvent, TouchEvent, WheelEvent};
use yew::Callback;

use super::gesture::{Input, Pointer};
use crate::platform;
use crate::render::layer::HANDLE_INDEX;
use crate::scene::Pixel;

/// `holding` says whether the last press took hold of something.
pub fn listen(root: &Element, holding: Rc<Cell<bool>>, send: Callback<Input>) -> Vec<EventListener> {
    let source = Rc::new(Source { root: root.clone(), corner: Cell::default(), is_pressed: Cell::default(), holding });
    let on = |target: &web_sys::EventTarget, kind: &'static str| {
        let (source, send) = (source.clone(), send.clone());
        EventListener::new_with_options(target, kind, EventListenerOptions::enable_prevent_default(), move |event| {
            source.translate(kind, event).into_iter().for_each(|input| send.emit(input));
        })
    };
    let kinds = [
        "pointerdown",
        "pointermove",
        "pointerup",
        "pointercancel",
        "pointerleave",
        "mousedown",
        "touchstart",
        "wheel",
        "keydown",
        "keyup",
    ];
    let escape = send.clone();
    let anywhere = EventListener::new(&platform::window(), "keydown", move |event| {
        if event.dyn_ref::<KeyboardEvent>().is_some_and(|event| event.key() == "Escape") {
            escape.emit(Input::Cancel);
        }
    });
    kinds.into_iter().map(|kind| on(root, kind)).chain([anywhere]).collect()
}

struct Source {
    root: Element,
    /// Measured when a press starts, since measuring during a drag would force a layout in every frame.
    corner: Cell<Pixel>,
    is_pressed: Cell<bool>,
    holding: Rc<Cell<bool>>,
}

impl Source {
    fn position(&self, event: &MouseEvent) -> Pixel {
        if !self.is_pressed.get() {
            let rectangle = self.root.get_bounding_client_rect();
            self.corner.set(Pixel::new(rectangle.left(), rectangle.top()));
        }
        Pixel::new(event.client_x().into(), event.client_y().into()) - self.corner.get()
    }

    fn pointer(&self, event: &Event) -> Pointer {
        let event: &PointerEvent = event.unchecked_ref();
        let (at, time) = (self.position(event), event.time_stamp());
        Pointer { id: event.pointer_id(), at, time, is_free: event.alt_key(), pans: event.shift_key() }
    }

    fn translate(&self, kind: &str, event: &Event) -> Option<Input> {
        match kind {
            "pointerdown" if event.unchecked_ref::<PointerEvent>().button() == 0 => {
                let pointer = self.pointer(event);
                self.is_pressed.set(true);
                self.root.set_pointer_capture(pointer.id).ok();
                Some(Input::Down(pointer))
            }
            "pointermove" => Some(Input::Move(self.pointer(event))),
            "pointerup" | "pointercancel" => {
                let pointer = self.pointer(event);
                self.is_pressed.set(false);
                Some(if kind == "pointerup" { Input::Up(pointer) } else { Input::Cancel })
            }
            "pointerleave" if event.unchecked_ref::<PointerEvent>().pointer_type() != "touch" => Some(Input::Leave),
            // Both follow pointerdown. Left alone, one would move the focus off the handle and the other scroll the page.
            "mousedown" | "touchstart" => {
                let is_pinch =
                    kind == "touchstart" && event.unchecked_ref::<TouchEvent>().target_touches().length() > 1;
                if (self.holding.get() || is_pinch) && event.cancelable() {
                    event.prevent_default();
                }
                None
            }
            "wheel" => self.wheel(event.unchecked_ref()),
            "keydown" => key(event.unchecked_ref()).inspect(|_| event.prevent_default()),
            "keyup" => Some(Input::KeyUp),
            _ => None,
        }
    }

    /// Where the page itself scrolls, or one around it may, the wheel is left to it unless Ctrl is down, as it is in a trackpad's pinch.
    fn wheel(&self, event: &WheelEvent) -> Option<Input> {
        let page = platform::root();
        let is_framed = platform::window().parent().is_ok_and(|parent| parent != Some(platform::window()));
        if (is_framed || page.scroll_height() > page.client_height() + 1) && !event.ctrl_key() {
            return None;
        }
        event.prevent_default();
        let pixels = event.delta_y() * if event.delta_mode() == WheelEvent::DOM_DELTA_PIXEL { 1.0 } else { 30.0 };
        let rate = if event.ctrl_key() { 0.008 } else { 0.0015 };
        Some(Input::Zoom((pixels * rate).clamp(-0.3, 0.3).exp(), Some(self.position(event))))
    }
}

fn key(event: &KeyboardEvent) -> Option<Input> {
    let target: Element = event.target()?.unchecked_into();
    let handle = target.get_attribute(HANDLE_INDEX).and_then(|index| index.parse().ok());
    let focus = |other: Option<Element>| handle.and(other)?.unchecked_into::<HtmlElement>().focus().ok().and(None);
    let arrow = |x: f64, y: f64| {
        Some(Input::Arrow { handle, direction: Pixel::new(x, y), is_free: event.alt_key(), pans: event.shift_key() })
    };
    match event.key().as_str() {
        _ if event.ctrl_key() || event.meta_key() => None,
        "ArrowLeft" => arrow(-1.0, 0.0),
        "ArrowRight" => arrow(1.0, 0.0),
        "ArrowUp" => arrow(0.0, -1.0),
        "ArrowDown" => arrow(0.0, 1.0),
        "Enter" if handle.is_none() => Some(Input::Enter),
        "," => focus(target.previous_element_sibling()),
        "." => focus(target.next_element_sibling()),
        "Delete" | "Backspace" => handle.map(Input::Delete),
        "+" | "=" => Some(Input::Zoom(0.8, None)),
        "-" => Some(Input::Zoom(1.25, None)),
        "0" => Some(Input::Reset),
        _ => None,
    }
}

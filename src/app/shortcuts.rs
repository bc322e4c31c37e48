//! What works anywhere on the page: the undo keys, and dropping or pasting a file.

use std::cell::Cell;
use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, DragEvent, Element, Event, File, KeyboardEvent};
use yew::Callback;

use super::command::Command;
use crate::platform::window;

pub fn listen(
    on_command: Callback<Command>,
    on_file: Callback<File>,
    takes_pastes: Rc<Cell<bool>>,
) -> [EventListener; 4] {
    let options = EventListenerOptions::enable_prevent_default();
    let keys = EventListener::new_with_options(&window(), "keydown", options, move |event| {
        if let Some(command) = event.dyn_ref().and_then(command_for) {
            event.prevent_default();
            on_command.emit(command);
        }
    });
    let on_drag = |kind: &'static str| {
        let on_file = on_file.clone();
        EventListener::new_with_options(&window(), kind, options, move |event| {
            let carried = event.dyn_ref().and_then(DragEvent::data_transfer);
            let Some(carried) = carried.filter(|carried| carried.types().includes(&"Files".into(), 0)) else { return };
            event.prevent_default();
            carried
                .files()
                .and_then(|files| files.get(0))
                .filter(|_| kind == "drop")
                .into_iter()
                .for_each(|file| on_file.emit(file));
        })
    };
    [on_drag("dragover"), on_drag("drop"), keys, on_paste(on_file, takes_pastes)]
}

fn is_typing(event: &Event) -> bool {
    event.target().and_then(|target| {
        target.dyn_into::<Element>().ok()?.matches("textarea, input:not([type]), [type=search]").ok()
    }) == Some(true)
}

/// Cells from a spreadsheet are opened as a file would be.
fn on_paste(on_file: Callback<File>, takes_pastes: Rc<Cell<bool>>) -> EventListener {
    EventListener::new(&window(), "paste", move |event| {
        let carried = event
            .dyn_ref()
            .and_then(ClipboardEvent::clipboard_data)
            .filter(|_| takes_pastes.get() && !is_typing(event));
        let file = carried.and_then(|carried| {
            match carried.get_data("text/plain").ok().filter(|text| text.trim().contains('\n')) {
                Some(text) => File::new_with_str_sequence(&js_sys::Array::of1(&text.into()), "pasted.tsv").ok(),
                None => carried.files()?.get(0),
            }
        });
        file.into_iter().for_each(|file| on_file.emit(file));
    })
}

/// A text box keeps its own undo.
fn command_for(event: &KeyboardEvent) -> Option<Command> {
    if !(event.ctrl_key() || event.meta_key()) || is_typing(event) {
        return None;
    }
    match (event.key().to_ascii_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Some(Command::Undo),
        ("z", true) | ("y", false) => Some(Command::Redo),
        _ => None,
    }
}

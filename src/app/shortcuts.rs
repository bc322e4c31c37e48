//! What works anywhere on the page: the undo keys, and dropping a file.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{DragEvent, Element, File, KeyboardEvent};
use yew::Callback;

use super::header::Command;
use crate::platform::window;

pub fn listen(on_command: Callback<Command>, on_file: Callback<File>) -> [EventListener; 3] {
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
    [keys, on_drag("dragover"), on_drag("drop")]
}

/// A text box keeps its own undo.
fn command_for(event: &KeyboardEvent) -> Option<Command> {
    let is_typing = || {
        event.target().and_then(|target| target.dyn_into::<Element>().ok()?.matches("textarea, input:not([type])").ok())
    };
    if !(event.ctrl_key() || event.meta_key()) || is_typing() == Some(true) {
        return None;
    }
    match (event.key().to_lowercase().as_str(), event.shift_key()) {
        ("z", false) => Some(Command::Undo),
        ("z", true) | ("y", false) => Some(Command::Redo),
        _ => None,
    }
}

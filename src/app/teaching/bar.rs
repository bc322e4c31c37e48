//! The strip under a lecture's scene, and the keys that step through it.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::Element;
use yew::prelude::*;

use super::lectern::Lectern;
use crate::app::command::Command;
use crate::platform;
use crate::ui::controls;

const RESET_ICON: &str = "M16 10a6 6 0 11-2-4.5M14 2v4h-4";

#[derive(Properties, PartialEq)]
pub struct BarProps {
    pub lectern: Lectern,
    /// Whether something from another lab is on show.
    pub is_away: bool,
    pub on_command: Callback<Command>,
}

/// A presenter's clicker sends these keys, so they work wherever the focus is, even on a slider.
fn step(event: &KeyboardEvent) -> Option<isize> {
    let is_taken = event.target()?.unchecked_into::<Element>().closest("dialog, textarea:not(.add)").ok()?.is_some();
    match event.key().as_str() {
        _ if is_taken || event.ctrl_key() || event.meta_key() || event.alt_key() => None,
        "PageUp" => Some(-1),
        "PageDown" => Some(1),
        _ => None,
    }
}

#[component]
pub fn LectureBar(BarProps { lectern, is_away, on_command }: &BarProps) -> Html {
    use_effect_with(on_command.clone(), |on_command| {
        let (on_command, options) = (on_command.clone(), EventListenerOptions::enable_prevent_default());
        let keys = EventListener::new_with_options(&platform::window(), "keydown", options, move |event| {
            if let Some(step) = event.dyn_ref().and_then(step) {
                event.prevent_default();
                on_command.emit(Command::StepLecture(step));
            }
        });
        move || drop(keys)
    });
    let (scenes, place) = (&lectern.lecture.scenes, lectern.place);
    let name = |place: usize| format!("{} of {} · {}", place + 1, scenes.len(), scenes[place].caption());
    let command = |command: Command| on_command.reform(move |_| command.clone());
    let step = |label: &'static str, key: &'static str, icon, step: isize| {
        let is_last = place.checked_add_signed(step).is_none_or(|next| next >= scenes.len());
        // Not `disabled`, which would drop the focus at either end.
        html! {
            <button class="icon-button" aria-label={label} title={format!("{label} ({key})")} aria-keyshortcuts={key}
                aria-disabled={is_last.to_string()} onclick={command(Command::StepLecture(step))}>{ controls::icon(icon) }</button>
        }
    };
    html! {
        <nav class="lecture" aria-label="Lecture">
            <span class="title">{ lectern.lecture.caption() }</span>
            { step("Previous scene", "PageUp", controls::BACK_ICON, -1) }
            { controls::select("Scene", (0..scenes.len()).map(name).collect(), place, on_command.reform(Command::ShowScene)) }
            <p class="unseen" aria-live="polite">{ name(place) }</p>
            { step("Next scene", "PageDown", controls::NEXT_ICON, 1) }
            <span class="ends">
                if *is_away {
                    <button class="link" onclick={command(Command::ShowScene(place))}>{ "Back to it" }</button>
                } else {
                    { controls::icon_button("Reset this scene", RESET_ICON, command(Command::ShowScene(place))) }
                }
                { controls::icon_button("Leave the lecture", controls::CLOSE_ICON, command(Command::LeaveLecture)) }
            </span>
        </nav>
    }
}

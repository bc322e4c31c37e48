//! The Teach dialog.

use wasm_bindgen::JsCast;
use web_sys::{HtmlDialogElement, HtmlElement};
use yew::prelude::*;

use super::lectern::Lectern;
use super::planner::Planner;
use super::sharing::{EmbedForm, ExerciseForm};
use crate::app::command::Command;
use crate::notation::link::Link;
use crate::ui::controls;

const TABS: [&str; 3] = ["Lecture", "Exercise", "Embed"];

/// The scene behind the dialog.
#[derive(Clone, PartialEq)]
pub struct OnShow {
    pub link: Link,
    /// The title of each panel.
    pub panels: Vec<String>,
}

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// `None` on the overview.
    pub on_show: Option<OnShow>,
    pub lectern: Lectern,
    pub on_command: Callback<Command>,
}

#[component]
pub fn TeachDialog(DialogProps { on_show, lectern, on_command }: &DialogProps) -> Html {
    let (dialog, chosen) = (use_node_ref(), use_state(|| 0));
    use_effect_with(dialog.clone(), |dialog| {
        let Some(dialog) = dialog.cast::<HtmlDialogElement>() else { return };
        dialog.show_modal().ok();
        let name = dialog.query_selector("form input").ok().flatten();
        name.and_then(|name| name.unchecked_into::<HtmlElement>().focus().ok());
    });
    // Closed by the browser, it gives the focus back to what opened it.
    let closed = dialog.clone();
    let close = Callback::from(move |_| closed.cast::<HtmlDialogElement>().iter().for_each(HtmlDialogElement::close));
    let tab = |(index, name): (usize, &'static str)| {
        let choose = chosen.setter();
        controls::chip(name, index == *chosen, Callback::from(move |_| choose.set(index)))
    };
    // All three stay in the page, so that what was typed in one outlives a look at another.
    html! {
        <dialog class="teach" ref={dialog} aria-label="Teach" onclose={on_command.reform(|_| Command::Teach(false))}>
            <header>
                <h2>{ "Teach" }</h2>
                if on_show.is_some() { { controls::tabs("What to make", TABS.into_iter().enumerate().map(tab)) } }
                { controls::icon_button("Close", controls::CLOSE_ICON, close) }
            </header>
            <div hidden={*chosen != 0}><Planner lectern={lectern.clone()} has_scene={on_show.is_some()} {on_command} /></div>
            if let Some(on_show) = on_show {
                <div hidden={*chosen != 1}><ExerciseForm on_show={on_show.clone()} {on_command} /></div>
                <div hidden={*chosen != 2}><EmbedForm on_show={on_show.clone()} /></div>
            }
        </dialog>
    }
}

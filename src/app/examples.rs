//! A lab's examples, as chips.

use yew::prelude::*;

use super::session::Event;
use crate::labs::lab::Example;
use crate::platform::theme;
use crate::ui::controls;

/// A longer list starts with only its first few.
const MOST_AT_ONCE: usize = 7;
const FIRST_FEW: usize = 3;

#[derive(Properties, PartialEq)]
pub struct ExamplesProps {
    pub examples: &'static [Example],
    pub open: Option<usize>,
    pub send: Callback<Event>,
}

#[component]
pub fn Examples(ExamplesProps { examples, open, send }: &ExamplesProps) -> Html {
    let wants_all = use_state(|| false);
    let shows_all = *wants_all || examples.len() <= MOST_AT_ONCE || open.is_some_and(|open| open >= FIRST_FEW);
    let chip = |(index, example): (usize, &Example)| {
        controls::chip(
            example.name,
            *open == Some(index),
            send.reform(move |_| Event::Example(index, !theme::prefers_stillness())),
        )
    };
    let chips = html! {
        <div class="chips">
            { for examples.iter().enumerate().take(if shows_all { examples.len() } else { FIRST_FEW }).map(chip) }
            if !shows_all { <button class="chip" onclick={move |_| wants_all.set(true)}>{ "More…" }</button> }
        </div>
    };
    html! { <div class="examples">{ controls::section("Examples", chips) }</div> }
}

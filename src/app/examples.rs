//! A lab's examples, as chips.

use yew::prelude::*;

use super::session::Event;
use crate::labs::lab::Example;
use crate::platform::theme;
use crate::ui::controls;

#[derive(Properties, PartialEq)]
pub struct ExamplesProps {
    pub examples: &'static [Example],
    pub featured: usize,
    pub open: Option<usize>,
    pub send: Callback<Event>,
}

#[component]
pub fn Examples(ExamplesProps { examples, featured, open, send }: &ExamplesProps) -> Html {
    let wants_all = use_state(|| false);
    let shows_all = *wants_all || examples.len() <= *featured || open.is_some_and(|open| open >= *featured);
    let chip = |(index, example): (usize, &Example)| {
        controls::chip(
            example.name,
            *open == Some(index),
            send.reform(move |_| Event::Example(index, !theme::prefers_stillness())),
        )
    };
    let chips = examples.iter().enumerate().take(if shows_all { examples.len() } else { *featured }).map(chip);
    let more =
        html! { if !shows_all { <button class="link" onclick={move |_| wants_all.set(true)}>{ "More…" }</button> } };
    html! { <div class="examples">{ controls::section_with("Examples", more, html! { <div class="chips">{ for chips }</div> }) }</div> }
}

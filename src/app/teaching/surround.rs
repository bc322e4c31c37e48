//! What stands round an exercise and an embed.

use yew::prelude::*;

use super::framing::{EMBED, Exercise, Framing, Part};
use crate::app::command::Command;
use crate::app::layout::Body;
use crate::app::session::Event;
use crate::notation::link::Link;

/// Takes from a lab's page whatever may not be seen.
pub fn trim(body: &mut Body, framing: &Framing, send: &Callback<Event>) {
    let is_hidden = framing.hides_answer();
    for (html, is_shown) in [
        (&mut body.parts.input, framing.shows(Part::Input)),
        (&mut body.parts.controls, framing.shows(Part::Controls)),
        (&mut body.parts.footer, framing.shows(Part::Footer) && !is_hidden),
    ] {
        if !is_shown {
            *html = Html::default();
        }
    }
    body.verdict.take_if(|_| is_hidden || !framing.shows(Part::Verdict));
    body.guide.take_if(|_| is_hidden || framing.embed.is_some());
    body.failure = framing.complaint.clone().or(body.failure.take());
    body.heading = match &framing.exercise {
        Some(exercise) => card(exercise, send),
        None => html! { if body.verdict.is_none() { <h1 class="unseen">{ "Eigenscope" }</h1> } },
    };
}

fn card(Exercise { prompt, is_revealed, .. }: &Exercise, send: &Callback<Event>) -> Html {
    let is_revealed = *is_revealed;
    html! {
        <section class="exercise" aria-label="Exercise">
            <h1>{ "Exercise" }</h1>
            <p tabindex="0">{ if prompt.is_empty() { "Work it out before you look." } else { prompt } }</p>
            <button class={classes!((!is_revealed).then_some("primary"))} onclick={send.reform(move |_| Event::Reveal(!is_revealed))}>
                { if is_revealed { "Hide the answer" } else { "Show the answer" } }
            </button>
        </section>
    }
}

/// In the place of the header.
pub fn embed_bar(mut link: Link, can_undo: bool, on_command: &Callback<Command>) -> Html {
    link.keys.retain(|key| key != EMBED);
    html! {
        <footer class="embedded">
            <button class="link" disabled={!can_undo} onclick={on_command.reform(|_| Command::Undo)}>{ "Undo" }</button>
            <a href={link.fragment()} target="_blank">{ "Open in Eigenscope" }</a>
        </footer>
    }
}

//! The verdict, with the theory under “Why?”.

use gloo_events::EventListener;
use web_sys::HtmlElement;
use yew::prelude::*;

use super::{controls, formula};
use crate::platform;
use crate::scene::verdict::{Glossary, Verdict};

#[derive(Properties, PartialEq)]
pub struct VerdictProps {
    pub verdict: Verdict,
    pub glossary: Glossary,
    pub on_next_move: Callback<MouseEvent>,
    /// Whether its changes go unannounced.
    pub is_quiet: bool,
}

#[component]
pub fn VerdictView(VerdictProps { verdict, glossary, on_next_move, is_quiet }: &VerdictProps) -> Html {
    let is_open = use_state(|| false);
    let defined = use_state(|| None::<usize>);
    let root = use_node_ref();
    use_effect_with(root.clone(), |root| {
        let listeners = hold_height_in_drags(root);
        move || drop(listeners)
    });
    let toggle = {
        let (is_open, defined) = (is_open.clone(), defined.clone());
        Callback::from(move |_: MouseEvent| {
            is_open.set(!*is_open);
            defined.set(None);
        })
    };
    let close = is_open.setter();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close.set(false);
        }
    };
    let define = defined.setter();
    let define = Callback::from(move |term| define.set(Some(term)));
    html! {
        <div class={classes!("verdict", (!verdict.facts.is_empty()).then_some("with-facts"))} ref={root} {onkeydown}>
            <div role="status" aria-live={is_quiet.then_some("off")}>
                <h1>{ &verdict.headline }{ " " }{ for verdict.answer.iter().map(formula::math) }</h1>
                <p>
                    <span>{ &verdict.detail }</span>{ " " }
                    if let Some((words, _)) = &verdict.next_move { <button class="link" onclick={on_next_move}>{ words }</button> }
                    if !verdict.why.is_empty() { <button class="link" aria-expanded={is_open.to_string()} onclick={&toggle}>{ "Why?" }</button> }
                </p>
                if !verdict.facts.is_empty() { <p class="facts">{ verdict.facts.join(" · ") }</p> }
            </div>
            if *is_open && !verdict.why.is_empty() {
                <div class="why">
                    { controls::icon_button("Close", controls::CLOSE_ICON, toggle) }
                    { for verdict.why.iter().map(|paragraph| html! { <p>{ with_terms(paragraph, glossary, &define) }</p> }) }
                    if let Some((term, meaning)) = defined.and_then(|index| glossary.get(index)) {
                        <p class="definition" role="status"><dfn>{ *term }</dfn>{ ": " }{ *meaning }</p>
                    }
                </div>
            }
        </div>
    }
}

/// On a phone the verdict is as tall as its words, which would move the picture under a dragging finger.
fn hold_height_in_drags(root: &NodeRef) -> [EventListener; 3] {
    ["pointerdown", "pointerup", "pointercancel"].map(|kind| {
        let root = root.clone();
        EventListener::new(&platform::window(), kind, move |_| {
            let Some(root) = root.cast::<HtmlElement>() else { return };
            let height = if kind == "pointerdown" {
                format!("{}px", root.get_bounding_client_rect().height())
            } else {
                String::new()
            };
            root.style().set_property("height", &height).ok();
        })
    })
}

/// Turns the first use of each term into a button.
fn with_terms(mut text: &str, glossary: Glossary, define: &Callback<usize>) -> Html {
    let mut unused: Vec<usize> = (0..glossary.len()).collect();
    let mut parts = Vec::new();
    while let Some((start, index)) =
        unused.iter().filter_map(|&index| Some((text.find(glossary[index].0)?, index))).min()
    {
        let term = glossary[index].0;
        parts.push(html! { <>{ &text[..start] }<button class="term" onclick={define.reform(move |_| index)}>{ term }</button></> });
        text = &text[start + term.len()..];
        unused.retain(|&other| other != index);
    }
    html! { <>{ for parts }{ text }</> }
}

//! Small controls.

use web_sys::{File, HtmlInputElement, HtmlSelectElement};
use yew::prelude::*;

pub fn section(title: &'static str, content: Html) -> Html {
    section_with(title, Html::default(), content)
}

/// With a small control beside the title.
pub fn section_with(title: &'static str, beside: Html, content: Html) -> Html {
    html! { <section class="group" aria-label={title}><header><h2>{ title }</h2>{ beside }</header>{ content }</section> }
}

pub fn switch(label: impl Into<AttrValue>, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="switch" role="switch" aria-checked={is_on.to_string()} {onclick}>{ label.into() }</button> }
}

pub fn chip(label: impl Into<AttrValue>, is_on: bool, onclick: Callback<MouseEvent>) -> Html {
    html! { <button class="chip" aria-pressed={is_on.to_string()} {onclick}>{ label.into() }</button> }
}

/// Chips of which one is on.
pub fn tabs(label: &'static str, chips: impl IntoIterator<Item = Html>) -> Html {
    html! { <div class="views" role="group" aria-label={label}>{ for chips }</div> }
}

/// A list that rests on its prompt and reports the index of what was picked.
pub fn picker(prompt: &'static str, choices: impl IntoIterator<Item = &'static str>, on_pick: Callback<usize>) -> Html {
    let onchange = move |event: Event| {
        let select: HtmlSelectElement = event.target_unchecked_into();
        let picked = usize::try_from(select.selected_index() - 1);
        select.set_selected_index(0);
        picked.into_iter().for_each(|index| on_pick.emit(index));
    };
    html! {
        <select class="picker" aria-label={prompt} {onchange}>
            <option selected=true>{ prompt }</option>
            { for choices.into_iter().map(|choice| html! { <option>{ choice }</option> }) }
        </select>
    }
}

pub fn select(label: impl Into<AttrValue>, choices: Vec<String>, selected: usize, on_pick: Callback<usize>) -> Html {
    html! { <Select label={label.into()} {choices} {selected} {on_pick} /> }
}

#[derive(Properties, PartialEq)]
struct SelectProps {
    label: AttrValue,
    choices: Vec<String>,
    selected: usize,
    on_pick: Callback<usize>,
}

/// Sets its choice as a property, since the attribute is ignored once the user has chosen.
#[component]
fn Select(SelectProps { label, choices, selected, on_pick }: &SelectProps) -> Html {
    let list = use_node_ref();
    let (node, selected) = (list.clone(), *selected as i32);
    use_effect(move || node.cast::<HtmlSelectElement>().into_iter().for_each(|list| list.set_selected_index(selected)));
    let onchange = on_pick
        .reform(|event: Event| event.target_unchecked_into::<HtmlSelectElement>().selected_index().max(0) as usize);
    html! { <select ref={list} class="select" aria-label={label} {onchange}>{ for choices.iter().map(|choice| html! { <option>{ choice }</option> }) }</select> }
}

pub fn search_box(label: &'static str, text: String, on_input: Callback<String>) -> Html {
    let oninput = on_input.reform(|event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value());
    html! { <input class="field" aria-label={label} placeholder={label} value={text} spellcheck="false" autocapitalize="off" {oninput} /> }
}

/// Reports its text on Enter, or when it is left.
pub fn text_field(label: impl Into<AttrValue>, text: String, on_change: Callback<String>) -> Html {
    let onchange = on_change.reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
    // Keyed by its text instead of controlled, so that a render in mid-word does not wipe what is being typed.
    html! { <><input class="field" key={text.as_str()} aria-label={label.into()} ~defaultValue={text.clone()} spellcheck="false" autocapitalize="off" {onchange} /></> }
}

pub fn file_chooser(caption: String, on_file: Callback<File>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        input.files().and_then(|files| files.get(0)).into_iter().for_each(|file| on_file.emit(file));
        // So that choosing the same file again, after mending it, counts as a change.
        input.set_value("");
    };
    html! {
        <label class="add file">
            <input type="file" aria-label="Open data file" accept=".csv,.tsv,.txt,.dat,.data,.xlsx,.xlsm,text/*,image/*" {onchange} />
            <strong>{ "Open data file" }</strong>
            <span>{ caption }</span>
        </label>
    }
}

/// A 20 × 20 line drawing, from SVG path data.
pub fn icon(path: &'static str) -> Html {
    html! { <svg class="icon" viewBox="0 0 20 20" aria-hidden="true"><path d={path} /></svg> }
}

pub fn icon_button(label: impl Into<AttrValue>, path: &'static str, onclick: Callback<MouseEvent>) -> Html {
    let label: AttrValue = label.into();
    html! { <button class="icon-button" aria-label={&label} title={&label} {onclick}>{ icon(path) }</button> }
}

pub const BACK_ICON: &str = "M12 5l-5 5 5 5";
pub const NEXT_ICON: &str = "M8 5l5 5-5 5";
pub const MINUS_ICON: &str = "M5 10h10";
pub const PLUS_ICON: &str = "M5 10h10M10 5v10";
pub const FLIP_ICON: &str = "M4 7h12l-3-3M16 13H4l3 3";
pub const CLOSE_ICON: &str = "M6 6l8 8M14 6l-8 8";

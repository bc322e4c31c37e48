//! The dialog's pages for an exercise and an embed, and the box that any of them is copied from.

use web_sys::{HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::dialog::OnShow;
use super::framing::{self, DRAW, EMBED, EXERCISE, LONGEST_PROMPT, Part};
use crate::app::command::Command;
use crate::notation::link::{Keys, Link};
use crate::notation::prose::escape_xml;
use crate::platform::storage::Store;
use crate::platform::{self, address};
use crate::ui::controls;

/// The prompt being written, in the tab's storage, so that closing the dialog to adjust the lab does not lose it.
const DRAFT: &str = "prompt";

#[derive(Properties, PartialEq)]
pub struct SharedProps {
    pub label: &'static str,
    pub copy: &'static str,
    pub text: String,
    /// Further buttons.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Shared(SharedProps { label, copy, text, children }: &SharedProps) -> Html {
    let tried = use_state(|| None::<(String, bool)>);
    let (own, report) = (text.clone(), tried.setter());
    let onclick = move |_| {
        let (text, report) = (own.clone(), report.clone());
        wasm_bindgen_futures::spawn_local(async move { report.set(Some((text.clone(), platform::copy(&text).await))) });
    };
    let outcome = tried.as_ref().filter(|(old, _)| old == text).map(|(_, is_copied)| match is_copied {
        true => "Copied",
        false => "The clipboard is not available. Copy it from the box.",
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="group">
            <input class="field shared" readonly=true aria-label={*label} value={text.clone()} {onfocus} />
            <div class="buttons"><button class="primary" {onclick}>{ *copy }</button>{ children.clone() }<span role="status">{ for outcome }</span></div>
        </div>
    }
}

pub fn file_note(link: &Link) -> Option<Html> {
    matches!(link.keys.get("data"), Some("file" | "picture")).then(|| {
        html! { <p class="notice">{ "Your file is not in the link. Whoever opens the link is asked for it, so hand it out too." }</p> }
    })
}

#[derive(Properties, PartialEq)]
pub struct ExerciseProps {
    pub on_show: OnShow,
    pub on_command: Callback<Command>,
}

#[component]
pub fn ExerciseForm(ExerciseProps { on_show, on_command }: &ExerciseProps) -> Html {
    let keys = &on_show.link.keys;
    let prompt = use_state(|| keys.get(EXERCISE).map(str::to_owned).or(Store::ThisTab.get(DRAFT)).unwrap_or_default());
    let draws = use_state(|| keys.get(DRAW).is_none());
    let mut link = on_show.link.clone();
    link.keys.retain(|key| ![EXERCISE, DRAW, "version"].contains(&key));
    // A practice problem is written out, and the name of its kind would be the answer.
    link.keys.retain(|key| key != "practice" || keys.get("eq").or(keys.get("working")).is_none());
    // First, so that a link that is cut short still hides its answer.
    let first = Keys::default().with(EXERCISE, prompt.trim()).with_some(DRAW, (!*draws).then_some("0"));
    let fragment = Link { keys: first.with_all(&link.keys), ..link }.versioned().fragment();
    let (write, toggled, opened) = (prompt.setter(), draws.clone(), fragment.clone());
    let oninput = move |event: InputEvent| {
        let text = event.target_unchecked_into::<HtmlTextAreaElement>().value();
        Store::ThisTab.set(DRAFT, &text);
        write.set(text);
    };
    html! {
        <>
            <p class="note">{ "Students get this problem and your prompt. The verdict, the working, the exports and every answer in the pictures stay hidden until they ask." }</p>
            <textarea class="field" rows="4" aria-label="Prompt" placeholder="What should they work out?" maxlength={LONGEST_PROMPT.to_string()} value={(*prompt).clone()} {oninput} />
            { controls::switch("Draw the problem, without its answer", *draws, Callback::from(move |_| toggled.set(!*toggled))) }
            { file_note(&on_show.link) }
            <Shared label="Exercise link" copy="Copy exercise link" text={address::absolute(&fragment)}>
                <button onclick={on_command.reform(move |_| Command::Visit(opened.clone()))}>{ "See it as a student" }</button>
            </Shared>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct EmbedProps {
    pub on_show: OnShow,
}

#[component]
pub fn EmbedForm(EmbedProps { on_show }: &EmbedProps) -> Html {
    let left_out = use_state(|| vec![Part::Input, Part::Controls]);
    let above =
        [("The problem, to edit", Part::Input), ("Its controls", Part::Controls), ("The verdict", Part::Verdict)];
    let panels = on_show.panels.iter().enumerate().map(|(index, title)| (title.as_str(), Part::Panel(index)));
    let offered: Vec<(&str, Part)> =
        above.into_iter().chain(panels).chain([("The timeline or notes", Part::Footer)]).collect();
    let mut chosen: Vec<Part> = offered.iter().map(|(_, part)| *part).filter(|part| !left_out.contains(part)).collect();
    let is_empty = chosen.is_empty();
    // The controls may bring up other pictures.
    if !left_out.iter().any(|part| matches!(part, Part::Panel(_))) {
        chosen.retain(|part| !matches!(part, Part::Panel(_)));
        chosen.push(Part::Pictures);
    }
    let switch = |&(label, part): &(&str, Part)| {
        let (is_on, old) = (!left_out.contains(&part), left_out.clone());
        let toggle =
            move |_| old.set(old.iter().copied().filter(|other| *other != part).chain(is_on.then_some(part)).collect());
        controls::switch(label.to_owned(), is_on, toggle.into())
    };
    let mut link = on_show.link.clone();
    link.keys.set(EMBED, framing::write_parts(&chosen));
    let address = address::absolute(&link.fragment());
    let code = format!(
        "<iframe src=\"{}\" title=\"Eigenscope\" width=\"100%\" height=\"640\" style=\"border:0\"></iframe>",
        escape_xml(&address)
    );
    html! {
        <>
            <p class="note">{ "For a course page or slides. It shows only what you choose, and can still be dragged." }</p>
            <div class="switches">{ for offered.iter().map(switch) }</div>
            { file_note(&on_show.link) }
            if is_empty {
                <p class="notice" role="status">{ "Choose at least one part." }</p>
            } else {
                <Shared label="Embed code" copy="Copy embed code" text={code} />
                <Shared label="Embed link" copy="Copy embed link" text={address.clone()}><a href={address} target="_blank">{ "Preview" }</a></Shared>
            }
        </>
    }
}

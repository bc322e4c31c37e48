//! Typeset mathematics that turns into its text when touched, and is read again at every key.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlTextAreaElement};
use yew::prelude::*;

use super::Edit;
use super::number::click_ends_drag;
use crate::notation::fault::{Fault, Span};

const MOST_ROWS: usize = 11;

#[derive(Properties, PartialEq)]
pub struct EditorProps {
    pub label: AttrValue,
    /// The text that the lab holds, which may be one it refused.
    pub source: AttrValue,
    /// The same, laid out for editing.
    pub text: AttrValue,
    pub fault: Option<Fault>,
    /// A button that would put the fault right.
    pub mend: Html,
    /// Whether Enter starts a new line; otherwise it finishes.
    pub is_multiline: bool,
    /// The characters for the row of keys that a touch screen gets.
    pub keys: &'static str,
    pub on_edit: Callback<Edit<String>>,
    /// The typeset form, without which the text always shows. A click inside `data-line="n"` puts the caret on that line.
    pub children: Html,
}

pub enum Message {
    Open(usize),
    Typed,
    Insert(char),
    Left,
    Cancelled,
    Scrolled,
}

#[derive(Default)]
pub struct Editor {
    area: NodeRef,
    /// Lies under the text box, with the same text, to underline the fault.
    underlay: NodeRef,
    draft: Option<String>,
    /// What the box was last given.
    written: Option<AttrValue>,
}

impl Component for Editor {
    type Message = Message;
    type Properties = EditorProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn changed(&mut self, context: &Context<Self>, old: &EditorProps) -> bool {
        let source = &context.props().source;
        self.draft.take_if(|draft| *source != old.source && source != draft);
        true
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let (Some(area), on_edit) = (self.area.cast::<HtmlTextAreaElement>(), &context.props().on_edit) else {
            return false;
        };
        match message {
            Message::Open(line) => {
                let lengths = area
                    .value()
                    .split('\n')
                    .take(line + 1)
                    .map(|line| line.encode_utf16().count() as u32 + 1)
                    .sum::<u32>();
                area.focus().ok();
                area.set_selection_range(lengths - 1, lengths - 1).ok();
            }
            Message::Insert(key) => {
                let [start, end] =
                    [area.selection_start(), area.selection_end()].map(|place| place.ok().flatten().unwrap_or(0));
                area.set_range_text_with_start_and_end_and_mode(&key.to_string().replace('−', "-"), start, end, "end")
                    .ok();
                return Component::update(self, context, Message::Typed);
            }
            Message::Typed => on_edit.emit(Edit::Live(self.draft.insert(area.value()).clone())),
            Message::Scrolled => {
                self.underlay.cast::<Element>().inspect(|underlay| underlay.set_scroll_top(area.scroll_top()));
                return false;
            }
            Message::Left => {
                self.draft = None;
                on_edit.emit(Edit::End);
            }
            Message::Cancelled => {
                on_edit.emit(Edit::Cancel);
                area.blur().ok();
            }
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (props, link) = (context.props(), context.link());
        let text = self.draft.clone().map_or_else(|| props.text.clone(), AttrValue::from);
        let onclick = link.batch_callback(|event: MouseEvent| {
            let within = |selector| event.target_dyn_into::<Element>()?.closest(selector).ok()?;
            let line = within("[data-line]").and_then(|row| row.get_attribute("data-line")?.parse().ok());
            (!click_ends_drag() && within("button, input").is_none()).then_some(Message::Open(line.unwrap_or(0)))
        });
        let is_multiline = props.is_multiline;
        let onkeydown = link.batch_callback(move |event: KeyboardEvent| {
            if event.key() == "Enter" && !is_multiline {
                event.prevent_default();
                event.target_unchecked_into::<HtmlTextAreaElement>().blur().ok();
            }
            (event.key() == "Escape").then_some(Message::Cancelled)
        });
        let is_open = props.children == Html::default();
        let rows: usize = text.split('\n').take(MOST_ROWS).map(|line| 1 + line.chars().count() / 28).sum();
        let key = |key: char| {
            // Refusing the press keeps the caret, and the keyboard, where they are.
            let onmousedown = |event: MouseEvent| event.prevent_default();
            html! { <button type="button" tabindex="-1" {onmousedown} onclick={link.callback(move |_| Message::Insert(key))}>{ key }</button> }
        };
        html! {
            <div class={classes!("editor", props.fault.is_some().then_some("refused"), is_open.then_some("open"))}>
                <div class="underlay" ref={&self.underlay} aria-hidden="true">
                    { for props.fault.iter().filter_map(|fault| fault.span.clone()).map(|span| underlined(&props.source, span)) }
                </div>
                <textarea ref={&self.area} aria-label={&props.label} aria-invalid={props.fault.is_some().to_string()}
                    rows={rows.min(MOST_ROWS).to_string()} spellcheck="false" autocapitalize="off" autocomplete="off" autocorrect="off"
                    oninput={link.callback(|_| Message::Typed)} onblur={link.callback(|_| Message::Left)} onscroll={link.callback(|_| Message::Scrolled)} {onkeydown} />
                <div class="typeset" {onclick}>{ props.children.clone() }</div>
                <div class="key-row">{ for props.keys.chars().map(key) }</div>
                if let Some(fault) = &props.fault { <p class="alert" role="alert">{ &fault.message }{ " " }{ props.mend.clone() }</p> }
            </div>
        }
    }

    /// Brings the fault into view, unless the user is typing.
    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let (Some(area), Some(underlay)) = (self.area.cast::<Element>(), self.underlay.cast::<Element>()) else {
            return;
        };
        // Yew would read the whole text back from the page at every render, to compare it.
        let text = self.draft.clone().map_or_else(|| context.props().text.clone(), AttrValue::from);
        if self.written.replace(text.clone()).as_ref() != Some(&text) {
            let area: &HtmlTextAreaElement = area.unchecked_ref();
            if area.value() != text.as_str() {
                area.set_value(&text);
            }
        }
        if let Some(mark) = context.props().fault.as_ref().and_then(|_| underlay.query_selector("mark").ok()?) {
            let offset = mark.get_bounding_client_rect().top() - underlay.get_bounding_client_rect().top();
            if self.draft.is_none() && !(0.0..f64::from(area.client_height())).contains(&offset) {
                area.set_scroll_top(underlay.scroll_top() + offset as i32 - area.client_height() / 2);
            }
            underlay.set_scroll_top(area.scroll_top());
        }
    }
}

fn underlined(text: &str, span: Span) -> Html {
    let [start, end] =
        [span.start, span.end].map(|place| text.char_indices().nth(place).map_or(text.len(), |(byte, _)| byte));
    html! { <>{ &text[..start] }<mark>{ &text[start..end.max(start)] }</mark>{ &text[end.max(start)..] }{ "\n" }</> }
}

/// Of the editor above the box.
fn show_last_line(add_box: &Element) -> Option<()> {
    let list = add_box.previous_element_sibling()?.query_selector(".typeset").ok()??;
    list.set_scroll_top(list.scroll_height());
    Some(())
}

/// An empty box that hands over its text on Enter, on paste or when left.
pub fn add_box(placeholder: &'static str, on_add: Callback<String>) -> Html {
    let commit = Callback::from(move |event: Event| {
        let area: HtmlTextAreaElement = event.target_unchecked_into();
        let text = area.value();
        area.set_value("");
        if !text.trim().is_empty() {
            on_add.emit(text.trim().to_owned());
            if !text.trim().contains('\n') {
                Timeout::new(0, move || show_last_line(&area).unwrap_or_default()).forget();
            }
        }
    });
    let on_input = commit.filter_reform(|event: InputEvent| {
        let is_whole = event.input_type() == "insertFromPaste"
            || event.target_unchecked_into::<HtmlTextAreaElement>().value().contains('\n');
        is_whole.then(|| event.into())
    });
    html! {
        <textarea class="add" rows="1" aria-label={placeholder} {placeholder} spellcheck="false" autocapitalize="off" autocorrect="off"
            enterkeyhint="done" oninput={move |event| { on_input.emit(event); }} onblur={commit.reform(|event: FocusEvent| event.into())} />
    }
}

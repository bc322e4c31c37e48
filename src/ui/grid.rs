//! A matrix as boxes to type in.

use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, Element, HtmlElement, HtmlInputElement, Node};
use yew::prelude::*;

use super::{formula, hue_class};
use crate::notation::formula::Formula;
use crate::scene::paint::Ink;

/// The column that could not be read, and why.
pub type Refused = (usize, String);

#[derive(Properties, PartialEq)]
pub struct GridProps {
    pub label: AttrValue,
    /// One for each column.
    pub headers: Vec<Formula>,
    /// The number of columns before a vertical rule.
    pub bar: usize,
    /// The index of the first row given.
    pub first: usize,
    pub rows: Vec<Vec<String>>,
    /// Whether a row is reported only once it is left, since half of a row operation is always wrong.
    pub waits_for_row: bool,
    /// Given a row's index and its texts.
    pub on_row: Callback<(usize, Vec<String>), Result<(), Refused>>,
    /// Given a pasted text of several cells.
    pub on_paste: Callback<String>,
}

fn boxes(row: &Element) -> Vec<HtmlInputElement> {
    let all = row.query_selector_all("input").ok();
    all.iter()
        .flat_map(|all| (0..all.length()).filter_map(|index| all.get(index)))
        .map(JsCast::unchecked_into)
        .collect()
}

#[component]
pub fn Grid(props: &GridProps) -> Html {
    let refusal = use_state_eq(|| None::<(usize, Refused)>);
    let (clear, waits) = (refusal.setter(), props.waits_for_row);
    use_effect_with((props.first, props.rows.clone()), move |_| clear.set(None));
    let row = |(offset, texts): (usize, &Vec<String>)| {
        let (row, old, on_row, refuse) = (props.first + offset, texts.clone(), props.on_row.clone(), refusal.setter());
        // Told the box that was left, and where the focus is going.
        let commit = Callback::from(move |(left, next): (Element, Option<Node>)| {
            let Some(line) = left.closest("tr").ok().flatten().filter(|line| !waits || !line.contains(next.as_ref()))
            else {
                return;
            };
            let texts: Vec<String> = boxes(&line).iter().map(HtmlInputElement::value).collect();
            refuse.set(if texts == old { None } else { on_row.emit((row, texts)).err().map(|refused| (row, refused)) });
        });
        let onfocusout = commit.reform(|event: FocusEvent| {
            (event.target_unchecked_into(), event.related_target().map(JsCast::unchecked_into))
        });
        let onkeydown = move |event: KeyboardEvent| {
            let input: HtmlInputElement = event.target_unchecked_into();
            let Some(line) = input.closest("tr").ok().flatten() else { return };
            let next = match event.key().as_str() {
                "Enter" | "ArrowDown" => line.next_element_sibling(),
                "ArrowUp" => line.previous_element_sibling(),
                _ => return,
            };
            event.prevent_default();
            let column = boxes(&line).iter().position(|other| *other == input).unwrap_or(0);
            match next.and_then(|next| boxes(&next).into_iter().nth(column)) {
                Some(next) => drop(next.unchecked_into::<HtmlElement>().focus()),
                None => commit.emit((input.into(), None)),
            }
        };
        let cell = |(column, text): (usize, &String)| {
            let is_refused = refusal.as_ref().is_some_and(|(refused, (place, _))| (*refused, *place) == (row, column));
            html! {
                <td class={classes!((column == props.bar).then_some("barred"))}>
                    <CellBox text={text.clone()} label={format!("Row {}, column {}", row + 1, column + 1)} {is_refused} />
                </td>
            }
        };
        html! { <tr class={classes!(hue_class(Ink::Row(row)))} {onfocusout} {onkeydown}>{ for texts.iter().enumerate().map(cell) }</tr> }
    };
    let on_paste = props.on_paste.clone();
    let onpaste = move |event: Event| {
        let text =
            event.unchecked_ref::<ClipboardEvent>().clipboard_data().and_then(|data| data.get_data("text/plain").ok());
        if let Some(text) = text.filter(|text| text.trim().contains(['\n', '\t', ';', '['])) {
            event.prevent_default();
            on_paste.emit(text);
        }
    };
    html! {
        <>
            <div class="grid" {onpaste}>
                <table aria-label={&props.label}>
                    <thead><tr>{ for props.headers.iter().map(|header| html! { <th scope="col">{ formula::light(header) }</th> }) }</tr></thead>
                    <tbody>{ for props.rows.iter().enumerate().map(row) }</tbody>
                </table>
            </div>
            if let Some((row, (column, message))) = &*refusal {
                <p class="alert" role="alert">{ format!("Row {}, column {}: {message}", row + 1, column + 1) }</p>
            }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct CellProps {
    text: String,
    label: String,
    is_refused: bool,
}

/// Takes its text only when that changes, so that a render in mid-word does not wipe what is being typed.
#[component]
fn CellBox(CellProps { text, label, is_refused }: &CellProps) -> Html {
    let input = use_node_ref();
    let (node, is_new) = (input.clone(), use_mut_ref(|| true));
    use_effect_with((text.clone(), label.clone()), move |(text, _)| {
        // A new box has its text already, and may have been typed in before this runs.
        node.cast::<HtmlInputElement>().filter(|_| !is_new.replace(false)).inspect(|input| input.set_value(text));
    });
    let onfocus = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <input ref={input} ~defaultValue={text.clone()} size={text.chars().count().clamp(1, 12).to_string()} aria-label={label.clone()} aria-invalid={is_refused.to_string()}
            spellcheck="false" autocapitalize="off" autocomplete="off" {onfocus} />
    }
}

//! The state, its gates and the observable.

use yew::prelude::*;

use crate::labs::quantum::model::Action;
use crate::labs::quantum::qubits::{GATES, MOST_GATES, Qubits};
use crate::labs::typed_matrix::TypedMatrix;
use crate::labs::view::{Field, Page};
use crate::notation::formula::Formula;
use crate::notation::ket;
use crate::notation::link::Keys;
use crate::ui::{Edit, controls, formula};

const OF_ONE: [(&str, &str); 3] = [("Z", "[1 0; 0 -1]"), ("X", "[0 1; 1 0]"), ("Y", "[0 -i; i 0]")];
const OF_TWO: [(&str, &str); 2] =
    [("ZZ", "[1 0 0 0; 0 -1 0 0; 0 0 -1 0; 0 0 0 1]"), ("XX", "[0 0 0 1; 0 0 1 0; 0 1 0 0; 1 0 0 0]")];

pub fn controls(own: &Qubits, page: &Page<Action>) -> [Html; 2] {
    let size = own.state.len();
    let (words, fresh) = if size == 2 { ("Use two qubits", "|00>") } else { ("Use one qubit", "|0>") };
    let resize = html! { <button class="link" onclick={page.set_all(["gates", "observable", "with"].into_iter().fold(Keys::default().with("state", fresh), |keys, key| keys.with(key, "")))}>{ words }</button> };
    let field = Field {
        key: "state",
        label: "State",
        source: own.text.clone(),
        text: own.text.clone(),
        is_multiline: false,
        touch_keys: "−+i|>01",
    };
    let state = page.editor(field, html! { <div class="row">{ formula::adjustable_math(&Formula::Row(ket::terms(&own.given, false)), None) }</div> });
    let places = |gate: crate::math::quantum::qubits::Gate| match (size, gate.needs_two()) {
        (2, false) | (4, true) => 0..1,
        (4, false) => 0..2,
        _ => 0..0,
    };
    let gate = |gate| {
        let name = own.gate_name(gate);
        html! { <button class="chip" disabled={own.gates.len() == MOST_GATES} onclick={page.set("gates", format!("{},{name}", own.gates_text()))}>{ name.clone() }</button> }
    };
    let applied = html! { if !own.gates.is_empty() { <p class="note">{ format!("then the gates {}", own.gates_text().replace(',', ", ")) }</p> } };
    let clear = html! { if !own.gates.is_empty() { <button class="link" onclick={page.set("gates", "")}>{ "Clear" }</button> } };
    let gates = html! { <div class="chips">{ for GATES.into_iter().flat_map(|(_, own)| places(own).map(move |qubit| (own, qubit))).map(gate) }</div> };
    let typed = own.observable.as_ref().map(|(typed, _)| typed);
    let preset = |&(name, text): &(&'static str, &'static str)| {
        controls::chip(name, typed.map_or("", |typed| &typed.text) == text, page.set("observable", text))
    };
    let presets: &[_] = match size {
        2 => &OF_ONE,
        4 => &OF_TWO,
        _ => &[],
    };
    let observable = html! {
        <>
            <div class="chips">{ for [("Basis", "")].iter().chain(presets).map(preset) }</div>
            if typed.is_some() || page.refusal("observable").is_some() { { page.matrix_card(["observable", "Observable"], &typed.cloned().unwrap_or_else(|| TypedMatrix::example(OF_ONE[0].1)), None) } }
            <div class="labelled"><span>{ "overlap with φ" }</span>{ controls::text_field("State φ, for an inner product", own.other.clone().unwrap_or_default().0, page.retype("with").reform(Edit::Step)) }</div>
        </>
    };
    [
        html! { <>{ controls::section_with("State", resize, html! { <>{ state }{ applied }</> }) }if !presets.is_empty() { { controls::section_with("Gates", clear, gates) } }</> },
        controls::section("Observable", observable),
    ]
}

//! The card for working by hand: an operation is chosen from lists or typed, and a hint is there on request.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::timeline;
use crate::labs::elimination::hand;
use crate::labs::elimination::model::{Action, Elimination};
use crate::labs::view::Page;
use crate::notation::{Reading, operation};
use crate::platform::theme;
use crate::ui::{controls, formula};

const SIGNS: [&str; 5] = ["−", "+", "×", "÷", "↔"];

pub fn card(model: &Elimination, page: &Page<Action>) -> Html {
    if !hand::fits(&model.problem.equations) {
        return Html::default();
    }
    let operate = page.on(|text: String| Action::Operate(text, !theme::prefers_stillness()));
    let (so_far, equations, perform) = (model.hand.clone(), model.problem.equations.clone(), operate.clone());
    let on_enter = Callback::from(move |text: String| so_far.then(&text, &equations).map(|_| perform.emit(text)));
    let hint = hand::hint(model).map(|(nudge, step)| {
        let offer = step.map(|step| {
            let typed = operation::typed(&step.operation);
            html! { <button class="link" onclick={operate.reform(move |_| typed.clone())}>{ "Do " }<span class="inline">{ formula::inline(&operation::formula(&step.operation)) }</span></button> }
        });
        html! { <>{ nudge }{ " " }{ offer }</> }
    });
    html! {
        <div class="card stacked sticky">
            <OperationForm height={model.hand.rows.len()} {on_enter} />
            <div class="hints">
                <button onclick={page.click(Action::Hint)}>{ if model.hand.hints == 0 { "Hint" } else { "Tell me" } }</button>
                if hint.is_some() { <p role="status">{ hint }</p> } else { { timeline::strip(model, &|step| operation::formula(model.hand.trace.operation(step - 1)), page) } }
                if !model.hand.typed.is_empty() { <button class="link" onclick={page.click(Action::StartAgain)}>{ "Start again" }</button> }
            </div>
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    height: usize,
    on_enter: Callback<String, Reading<()>>,
}

#[component]
fn OperationForm(FormProps { height, on_enter }: &FormProps) -> Html {
    // The row to change, the sign, and the other row.
    let chosen = use_state(|| [1, 0, 0]);
    let refusal = use_state_eq(|| None::<String>);
    let (factor, typed) = (use_node_ref(), use_node_ref());
    let [target, sign, source] = [chosen[0].min(height - 1), chosen[1], chosen[2].min(height - 1)];
    let list = |slot: usize, label: &'static str, names: Vec<String>, selected: usize| {
        let chosen = chosen.clone();
        let on_pick = move |index: usize| {
            let mut all = *chosen;
            all[slot] = index;
            chosen.set(all);
        };
        controls::select(label, names, selected, on_pick.into())
    };
    let rows = || (0..*height).map(|row| operation::row_name(row).plain()).collect::<Vec<_>>();
    let submit = |input: &NodeRef, text: Box<dyn Fn(&str) -> String>| {
        let (input, on_enter, refuse) = (input.clone(), on_enter.clone(), refusal.setter());
        Callback::from(move |event: SubmitEvent| {
            event.prevent_default();
            let input = input.cast::<HtmlInputElement>();
            let outcome = on_enter.emit(text(input.as_ref().map(HtmlInputElement::value).unwrap_or_default().trim()));
            input.iter().filter(|_| outcome.is_ok()).for_each(|input| input.set_value(""));
            refuse.set(outcome.err());
        })
    };
    let built = move |factor: &str| {
        let (factor, [target, source]) = (if factor.is_empty() { "1" } else { factor }, [target + 1, source + 1]);
        match SIGNS[sign] {
            "↔" => format!("R{target}↔R{source}"),
            "×" => format!("R{target}*={factor}"),
            "÷" => format!("R{target}/={factor}"),
            sign => format!("R{target}{}=({factor})R{source}", sign.replace('−', "-")),
        }
    };
    html! {
        <>
            <div class="operation">
                <form onsubmit={submit(&factor, Box::new(built))}>
                    { list(0, "Row to change", rows(), target) }
                    { list(1, "Operation", SIGNS.map(str::to_owned).into(), sign) }
                    if SIGNS[sign] != "↔" { <input class="field factor" ref={&factor} aria-label="Multiplier" placeholder="1" autocomplete="off" /> }
                    if !"×÷".contains(SIGNS[sign]) { { list(2, "Other row", rows(), source) } }
                    <button class="primary">{ "Apply" }</button>
                </form>
                <form onsubmit={submit(&typed, Box::new(str::to_owned))}>
                    <input class="field" ref={&typed} aria-label="Row operation" placeholder="or type R2 -= 3R1, or R1 <-> R2"
                        spellcheck="false" autocapitalize="off" autocomplete="off" enterkeyhint="go" />
                </form>
            </div>
            if let Some(refusal) = &*refusal { <p class="alert" role="alert">{ refusal }</p> }
        </>
    }
}

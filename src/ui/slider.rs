//! A native range input over a track that can show a limit.

use web_sys::HtmlInputElement;
use yew::prelude::*;

use super::Edit;

pub struct Slider {
    pub label: String,
    pub range: [f64; 2],
    pub step: f64,
    pub value: f64,
    /// The value in words, for screen readers.
    pub spoken: String,
    /// Values that get a tick on the track.
    pub marks: Vec<f64>,
    /// The track is red from here on.
    pub danger: Option<f64>,
}

impl Slider {
    pub fn new(label: impl Into<String>, range: [f64; 2], step: f64, value: f64, spoken: String) -> Self {
        Self { label: label.into(), range, step, value, spoken, marks: Vec::new(), danger: None }
    }

    pub fn view(self, on_edit: Callback<Edit<f64>>) -> Html {
        let [low, high] = self.range;
        let percent =
            |value: f64| format!("{}%", ((value - low) / (high - low) * 1000.0).clamp(0.0, 1000.0).round() / 10.0);
        let oninput = on_edit.reform(|event: InputEvent| {
            Edit::Live(event.target_unchecked_into::<HtmlInputElement>().value_as_number())
        });
        let cancel = on_edit.clone();
        let onkeydown = move |event: KeyboardEvent| {
            if event.key() == "Escape" {
                cancel.emit(Edit::Cancel);
            }
        };
        html! {
            <div class="slider">
                <svg aria-hidden="true">
                    <line class="track" x1="0" x2="100%" y1="50%" y2="50%" />
                    if let Some(danger) = self.danger.filter(|danger| *danger < high) {
                        <line class="track danger" x1={percent(danger)} x2="100%" y1="50%" y2="50%" />
                    }
                    for mark in self.marks.into_iter().filter(|mark| (low..=high).contains(mark)) {
                        <line class="mark" x1={percent(mark)} x2={percent(mark)} y1="20%" y2="80%" />
                    }
                </svg>
                <Range label={self.label} spoken={self.spoken} bounds={[low, high, self.step]} value={self.value}
                    {oninput} onchange={on_edit.reform(|_| Edit::End)} onkeydown={Callback::from(onkeydown)} />
            </div>
        }
    }
}

#[derive(Properties, PartialEq)]
struct RangeProps {
    label: String,
    spoken: String,
    /// The least value, the greatest, and the step.
    bounds: [f64; 3],
    value: f64,
    oninput: Callback<InputEvent>,
    onchange: Callback<Event>,
    onkeydown: Callback<KeyboardEvent>,
}

/// Sets its value after its bounds, since the browser clamps a value to the bounds of the moment.
#[component]
fn Range(props: &RangeProps) -> Html {
    let input = use_node_ref();
    let (node, value) = (input.clone(), props.value);
    use_effect(move || node.cast::<HtmlInputElement>().into_iter().for_each(|input| input.set_value_as_number(value)));
    let [min, max, step] = props.bounds.map(|bound| bound.to_string());
    html! {
        <input ref={input} type="range" {min} {max} {step} aria-label={props.label.clone()} aria-valuetext={props.spoken.clone()}
            oninput={&props.oninput} onchange={&props.onchange} onkeydown={&props.onkeydown} />
    }
}

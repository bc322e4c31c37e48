//! A float to scrub or type, alone or beside its slider.

use yew::prelude::*;

use super::Edit;
use super::number::{Number, Scale};
use super::slider::Slider;
use crate::math::exact::{self, Exact};
use crate::notation::typeset;

pub fn number(label: String, value: f64, scale: Scale, on_edit: &Callback<Edit<f64>>) -> Html {
    let on_edit = on_edit.reform(|edit: Edit<Exact>| edit.map(|value| exact::float(&value)));
    html! { <Number {label} {value} shown={typeset::float(value, 5)} {scale} {on_edit} /> }
}

/// A name, its value to scrub or type, and a slider.
pub fn dial(name: Html, slider: Slider, scale: Scale, on_edit: Callback<Edit<f64>>) -> Html {
    let value = number(format!("{}, as a number", slider.label), slider.value, scale, &on_edit);
    html! { <div class="dial"><span class="settings">{ name }{ value }</span>{ slider.view(on_edit) }</div> }
}

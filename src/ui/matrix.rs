//! A matrix between square brackets, whose entries may be edited.

use yew::prelude::*;

use super::number::{Number, Scale};
use super::{Edit, Surroundings, formula};
use crate::math::exact::{self, Exact};
use crate::notation::formula::Formula;
use crate::notation::typeset;
use crate::scene::paint::Ink;

/// The brackets are CSS borders, which stretch in every browser. `columns` are drawn side by side.
pub fn matrix(columns: impl IntoIterator<Item = Html>) -> Html {
    html! { <span class="matrix">{ for columns.into_iter().map(|cells| html! { <span class="matrix-column">{ cells }</span> }) }</span> }
}

pub fn fixed_entry(shown: &Formula) -> Html {
    html! { <span class="entry">{ formula::math(shown) }</span> }
}

pub fn tinted_entry(shown: &Formula, ink: Ink) -> Html {
    html! { <span class={classes!("entry", super::hue_class(ink))}>{ formula::math(shown) }</span> }
}

pub fn entry(label: String, value: &Exact, ink: Ink, around: &Surroundings, on_edit: Callback<Edit<Exact>>) -> Html {
    let (onpointerenter, onmouseleave) = around.hover(ink);
    html! {
        <span class={classes!("entry", around.classes(ink))} {onpointerenter} {onmouseleave}>
            <Number {label} value={exact::float(value)} shown={typeset::exact(value)} scale={Scale::ANY} {on_edit} />
        </span>
    }
}

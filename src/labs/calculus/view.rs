//! The function's input card, with a slider for each letter that is not a variable.

use yew::prelude::*;

use super::source::{Change, FARTHEST, Parameter, Source};
use crate::labs::view::{Field, Page};
use crate::math::field::Point;
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::notation::{number, typeset};
use crate::ui::Edit;
use crate::ui::dial::{dial, number};
use crate::ui::formula::{self, Adjust};
use crate::ui::number::Scale;
use crate::ui::slider::Slider;

const COORDINATE: Scale = Scale { range: [-FARTHEST, FARTHEST], finest: 0.1 };

/// `on_edit` is given the axis too.
pub fn coordinates(name: &str, variables: &[String], point: Point, on_edit: &Callback<Edit<(usize, f64)>>) -> Html {
    let coordinate = |(axis, variable): (usize, &String)| {
        let on_edit = on_edit.reform(move |edit: Edit<f64>| edit.map(|value| (axis, value)));
        let value = number(format!("{name} {variable}"), point[axis], COORDINATE, &on_edit);
        html! { <span>{ formula::math(&Formula::name(variable)) }{ " = " }{ value }</span> }
    };
    variables.iter().enumerate().map(coordinate).collect()
}

pub fn card<Action: 'static>(
    source: &Source,
    label: &'static str,
    page: &Page<Action>,
    act: fn(Change) -> Action,
) -> Html {
    let expression = |(part, expression)| {
        let on_edit = page.edit(move |(index, value)| act(Change::Coefficient(part, index, value)));
        let adjust = Adjust { scale: Scale { range: [0.0, FARTHEST], finest: 0.01 }, on_edit };
        html! { <div class="row tall">{ formula::adjustable_math(&typeset::expression(expression), Some(&adjust)) }</div> }
    };
    let parameter = |(index, &Parameter { ref name, value, reach }): (usize, &Parameter)| {
        let slider =
            Slider::new(name, [-reach, reach], Step::at_least(reach / 100.0).size(), value, number::rounded(value, 4));
        let name = html! { <span>{ formula::math(&Formula::name(name)) }{ " =" }</span> };
        dial(name, slider, COORDINATE, page.edit(move |value| act(Change::Parameter(index, value))))
    };
    let text = source.text.clone();
    let field = Field { key: "f", label, source: text.clone(), text, is_multiline: false, touch_keys: "−+/^()xy" };
    html! {
        <>
            { page.editor(field, source.expressions.iter().enumerate().map(expression).collect()) }
            if page.refusal("f").is_none() { { page.doubts("f", &source.doubts) } }
            { for source.parameters.iter().enumerate().map(parameter) }
        </>
    }
}

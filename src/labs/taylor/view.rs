//! The function, the point, the order and the choice of view.

use yew::prelude::*;

use super::model::{Action, HIGHEST_ORDER, Mode, RANGES, SQUARES, Taylor, VIEWS};
use crate::labs::calculus::view::{card, coordinates};
use crate::labs::view::{LabView, Page, Parts};
use crate::notation::number::rounded;
use crate::ui::controls;
use crate::ui::dial::number;
use crate::ui::number::Scale;
use crate::ui::slider::Slider;

const TITLES: [&str; 3] = ["Approximation", "Convexity", "Jacobian"];
/// In two variables the slider stops here, since the terms grow with the square of the order.
const HIGHEST_OF_TWO: usize = 10;

impl LabView for Taylor {
    fn view(&self, page: &Page<Action>) -> Parts {
        let (source, mode) = (&self.study.source, self.mode());
        let centre = coordinates(
            "Centre",
            &source.variables,
            self.at,
            &page.edit(|(axis, value)| Action::SetCentre(axis, value)),
        );
        let range = number(
            "Range".to_owned(),
            self.range(),
            Scale { range: RANGES, finest: 0.0 },
            &page.edit(Action::SetRange),
        );
        let function = html! {
            <>
                { card(source, "Function", page, Action::Change) }
                <p class="settings">{ "at" }{ centre }if mode != Mode::Jacobian { <span>{ "within ±" }{ range }</span> }</p>
            </>
        };
        let has_views = source.variables.len() == 2 && !self.study.is_map();
        let tabs = has_views.then(|| page.tabs("view", &VIEWS, &TITLES, self.view));
        let dial = match mode {
            Mode::Graph | Mode::Surface => order(self, page),
            Mode::Convexity => Html::default(),
            Mode::Jacobian => square(self, page),
        };
        let probe = coordinates(
            "Probe",
            &source.variables,
            self.probe,
            &page.edit(|(axis, value)| Action::SetProbe(axis, value)),
        );
        Parts {
            input: html! { <>{ controls::section(if self.study.is_map() { "Map" } else { "Function" }, function) }{ tabs }{ dial }</> },
            controls: html! { if matches!(mode, Mode::Graph | Mode::Surface) { { controls::section("Probe", html! { <p class="settings">{ "compare at" }{ probe }</p> }) } } },
            footer: Html::default(),
        }
    }
}

fn order(model: &Taylor, page: &Page<Action>) -> Html {
    let (order, most) = (
        model.shown_order(),
        if model.mode() == Mode::Graph || model.order > HIGHEST_OF_TWO { HIGHEST_ORDER } else { HIGHEST_OF_TWO },
    );
    let slider = Slider::new("Order", [0.0, most as f64], 1.0, order as f64, order.to_string());
    let play = html! { if !page.hides_answer { <button class="link" onclick={page.click(Action::Play)}>{ if model.playhead.is_playing() { "Stop" } else { "Build up" } }</button> } };
    let on_edit = page.edit(|order: f64| Action::SetOrder(order as usize));
    controls::section_with(
        "Order",
        play,
        html! { <div class="dial"><span class="settings">{ "order" }<span class="count">{ order }</span></span>{ slider.view(on_edit) }</div> },
    )
}

fn square(model: &Taylor, page: &Page<Action>) -> Html {
    let side = rounded(model.square * model.range(), 3);
    let slider = Slider::new("Side of a square", SQUARES, 0.01, model.square, side.clone());
    controls::section(
        "Side of a square",
        html! { <div class="dial"><span class="count">{ side }</span>{ slider.view(page.edit(Action::SetSquare)) }</div> },
    )
}

//! The choice of view, and each view's controls.

mod check;
mod hand;
mod timeline;

use yew::prelude::*;

use super::choices::{Choice, View};
use super::keys::DIGITS;
use super::model::{Action, Elimination, USUAL_DIGITS};
use crate::labs::linear::view as linear;
use crate::labs::view::{LabView, Page, Parts};
use crate::math::elimination::plan::Method;
use crate::math::elimination::practice::{Kind, SIZES};
use crate::math::exact::{self, Exact};
use crate::notation::{prose, typeset};
use crate::ui::controls;
use crate::ui::number::{Number, Scale};
use crate::ui::slider::Slider;

impl LabView for Elimination {
    fn view(&self, page: &Page<Action>) -> Parts {
        // A refused text is shown for mending, whichever view it belongs to.
        let shows_working = self.view == View::Check || page.refusal("working").is_some();
        let shows_problem =
            self.view != View::Check || linear::TYPED_KEYS.iter().any(|key| page.refusal(key).is_some());
        let input = html! {
            <>
                { controls::tabs("View", [chips(self.view, page, Action::SetView)]) }
                if shows_problem { { linear::input(&self.problem, page, None) } }
                if shows_working { { check::input(self, page) } }
                { linear::parameter(&self.problem, page.hides_answer, page.edit(Action::SetParameter)) }
            </>
        };
        let choice = |title, chips: Html| controls::section(title, html! { <div class="chips">{ chips }</div> });
        let own_work = || html! { <>{ choice("Goal", chips(self.goal, page, Action::SetGoal)) }if !page.hides_answer { { practice(self, page) } }</> };
        let (controls, footer) = match self.view {
            View::Steps => (choice("Method", chips(self.method, page, Action::SetMethod)), timeline::card(self, page)),
            View::Factors => (pivoting(self, page), Html::default()),
            View::Hand => (own_work(), hand::card(self, page)),
            View::Check => (own_work(), check::card(self, page)),
            View::Rounding => (Html::default(), digits(self, page)),
        };
        Parts { input, controls, footer }
    }
}

fn chips<Item: Choice>(chosen: Item, page: &Page<Action>, action: fn(Item) -> Action) -> Html {
    Item::ALL.iter().map(|&(_, title, item)| controls::chip(title, item == chosen, page.click(action(item)))).collect()
}

fn pivoting(model: &Elimination, page: &Page<Action>) -> Html {
    let is_on = model.method == Method::Pivoting;
    controls::switch(
        Method::Pivoting.title(),
        is_on,
        page.click(Action::SetMethod(if is_on { Method::Gauss } else { Method::Pivoting })),
    )
}

fn practice(model: &Elimination, page: &Page<Action>) -> Html {
    let (size, scale) = (model.practice.size, Scale { range: SIZES.map(|size| size as f64), finest: 1.0 });
    let on_edit = page.edit(|size: Exact| Action::SetPracticeSize(exact::float(&size).round() as usize));
    let size = html! {
        <span class="settings"><Number label="Unknowns in a practice problem" value={size as f64} shown={typeset::float(size as f64, 1)} {scale} {on_edit} />{ "unknowns" }</span>
    };
    let button = |&(_, title, kind): &(&str, &'static str, Kind)| html! { <button class="chip" onclick={page.click(Action::Practise(kind))}>{ title }</button> };
    controls::section_with(
        "New practice problem",
        size,
        html! { <div class="chips">{ for Kind::ALL.iter().map(button) }</div> },
    )
}

fn digits(model: &Elimination, page: &Page<Action>) -> Html {
    let digits = model.digits.unwrap_or(USUAL_DIGITS);
    let spoken = prose::count(digits, "significant digit");
    let slider = Slider::new("Digits", DIGITS.map(|end| end as f64), 1.0, digits as f64, spoken.clone());
    html! { <div class="card timeline sticky">{ slider.view(page.edit(|digits| Action::SetDigits(digits as usize))) }<span class="caption">{ spoken }</span></div> }
}

//! The flat cloud's choice of view, and each view's controls.

use yew::prelude::*;

use super::shared;
use crate::labs::pca::cloud::axes::{KEPT, LOST};
use crate::labs::pca::cloud::{Cloud, FEWEST_POINTS, MOST_POINTS, views};
use crate::labs::pca::model::{Action, Pca};
use crate::labs::pca::settings::View;
use crate::labs::view::Page;
use crate::notation::{number, typeset};
use crate::scene::paint::Ink;
use crate::ui::slider::Slider;
use crate::ui::{controls, formula};

pub fn views(model: &Pca, page: &Page<Action>) -> Html {
    let tab = |(title, view): (&'static str, View)| {
        controls::chip(title, view == model.settings.view, page.set("view", view.name()))
    };
    html! { <div class="group">{ controls::tabs("View", views::VIEWS.map(tab)) }</div> }
}

pub fn controls(Pca { cloud, settings, .. }: &Pca, page: &Page<Action>) -> Html {
    let (count, current) = (cloud.points.len(), cloud.current() + 1);
    let points = html! {
        <div class="buttons">
            <button onclick={page.click(Action::AddPoint)} disabled={count >= MOST_POINTS}>{ "Add a point" }</button>
            <button onclick={page.click(Action::RemovePoint)} disabled={count <= FEWEST_POINTS} title="Or double-click the point">{ format!("Remove point {current}") }</button>
            if settings.view == View::Fisher { <button onclick={page.click(Action::SwapClass)}>{ format!("Swap the class of point {current}") }</button> }
        </div>
    };
    match settings.view {
        View::Latent => shared::latent(settings, page),
        View::Steps => {
            html! { <>{ shared::slider(page, "k", "Components kept", views::working(cloud, settings).k, [1, 2]) }{ controls::section("Points", points) }</> }
        }
        View::Fisher => controls::section("Points", points),
        _ => html! { <>{ trial(cloud, page) }{ controls::section("Points", points) }</> },
    }
}

pub fn footer(model: &Pca, page: &Page<Action>) -> Html {
    if model.settings.view == View::Scores {
        balance(&model.cloud, page)
    } else {
        shared::rounds(model, page).unwrap_or_default()
    }
}

fn trial(cloud: &Cloud, page: &Page<Action>) -> Html {
    let angle = cloud.trial % 180.0;
    let degrees = format!("{}°", number::rounded(angle, 3));
    let slider = Slider {
        marks: vec![cloud.best_angle()],
        ..Slider::new("Angle of the trial axis", [0.0, 179.0], 1.0, angle, degrees.clone())
    };
    controls::section(
        "Trial axis",
        html! { <><p class="reading">{ degrees }</p>{ slider.view(page.edit(Action::SetTrial)) }</> },
    )
}

fn balance(cloud: &Cloud, page: &Page<Action>) -> Html {
    let [kept, lost] = cloud.kept_and_lost(cloud.trial);
    let term = |value: f64, name: &str, ink: Ink| {
        let (onpointerenter, onmouseleave) = page.around().hover(ink);
        html! { <span class={classes!("named", page.around().classes(ink))} {onpointerenter} {onmouseleave}>{ formula::math(&typeset::float(value, 4)) }<small>{ name }</small></span> }
    };
    html! {
        <div class="card equation">
            { term(kept, "variance kept", KEPT) }<span class="sign">{ "+" }</span>
            { term(lost, "error lost", LOST) }<span class="sign">{ "=" }</span>
            { term(cloud.components.total_variance(), "total variance", Ink::Text) }
        </div>
    }
}

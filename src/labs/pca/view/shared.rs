//! Controls that several kinds of data have.

use yew::prelude::*;

use crate::labs::pca::model::{Action, Pca};
use crate::labs::pca::settings::{MOST_SAMPLES, MOST_SEED, Settings};
use crate::labs::view::Page;
use crate::math::mixture::MOST_PARTS;
use crate::ui::slider::Slider;
use crate::ui::timeline::Timeline;
use crate::ui::{Edit, controls};

pub fn slider(page: &Page<Action>, key: &str, label: &'static str, value: usize, range: [usize; 2]) -> Html {
    let slider = Slider::new(label, range.map(|end| end as f64), 1.0, value as f64, value.to_string());
    let on_edit = page.retype(key).reform(|edit: Edit<f64>| edit.map(|value| value.to_string()));
    controls::section_with(
        label,
        html! { <span class="count">{ value }</span> },
        html! { <div class="pager">{ slider.view(on_edit) }</div> },
    )
}

pub fn latent(settings: &Settings, page: &Page<Action>) -> Html {
    html! {
        <>
            { slider(page, "clusters", "Gaussians", settings.clusters(), [1, MOST_PARTS]) }
            { slider(page, "samples", "New points drawn", settings.samples(), [0, MOST_SAMPLES]) }
            <div class="group buttons"><button onclick={page.set("seed", (settings.seed() + 1) % MOST_SEED as u64)}>{ "Draw again, from another start" }</button></div>
        </>
    }
}

pub fn rounds(model: &Pca, page: &Page<Action>) -> Option<Html> {
    let (length, playhead) = (model.rounds()?, model.settings.round);
    let timeline = Timeline {
        playhead,
        length,
        play: "Play EM",
        has_steps: true,
        caption: format!("round {} of {length}", playhead.at(length).floor()),
    };
    Some(html! { <div class="card">{ timeline.view(page.edit(Action::Transport)) }</div> })
}

//! Back, Next and Play, a slider over all the steps, and the few steps around the present one.

use yew::prelude::*;

use crate::labs::elimination::model::{Action, Elimination};
use crate::labs::elimination::stepper::Move;
use crate::labs::elimination::steps;
use crate::labs::view::Page;
use crate::notation::formula::Formula;
use crate::platform::theme;
use crate::ui::formula;
use crate::ui::slider::Slider;

const MOST_LISTED: usize = 6;

pub fn go_to(step: usize, page: &Page<Action>) -> Callback<MouseEvent> {
    page.on(move |_| Action::Move(if theme::prefers_stillness() { Move::Jump(step) } else { Move::Glide(step) }))
}

/// However many steps there are, only these few are built.
pub fn strip(model: &Elimination, title: &dyn Fn(usize) -> Formula, page: &Page<Action>) -> Html {
    let (step, length) = (model.step(), model.extent().length);
    let first = step.saturating_sub(MOST_LISTED / 2).min((length + 1).saturating_sub(MOST_LISTED));
    let chip = |listed: usize| {
        html! {
            <button class="chip" aria-pressed={(listed == step).to_string()} onclick={go_to(listed, page)}>
                if listed == 0 { { "Start" } } else { <small>{ listed }</small><span>{ formula::inline(&title(listed)) }</span> }
            </button>
        }
    };
    html! { <div class="strip" role="group" aria-label="Steps">{ for (first..=length).take(MOST_LISTED).map(chip) }</div> }
}

pub fn card(model: &Elimination, page: &Page<Action>) -> Html {
    let (step, length, at) = (model.step(), model.extent().length, model.stepper.destination(model.extent()));
    let caption = format!("step {step} of {length}");
    let slider = Slider::new("Step", [0.0, length as f64], 1.0, step as f64, caption.clone());
    let (play, movement) = if model.stepper.is_playing { ("Pause", Move::Pause) } else { ("Play", Move::Play) };
    html! {
        <div class="card stacked sticky">
            <div class="timeline">
                <button aria-disabled={(at == 0).to_string()} onclick={go_to(at.saturating_sub(1), page)}>{ "Back" }</button>
                <button class="primary" aria-disabled={(at == length).to_string()} onclick={go_to(at + 1, page)}>{ "Next" }</button>
                <button class="play" onclick={page.click(Action::Move(movement))}>{ play }</button>
                { slider.view(page.edit(|step| Action::Move(Move::Jump(step as usize)))) }
                <span class="caption">{ caption }</span>
            </div>
            { strip(model, &|step| steps::title(&model.done, step), page) }
        </div>
    }
}

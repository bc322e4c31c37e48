//! The learning rate, and a card for each run.

use yew::prelude::*;

use crate::labs::descent::actions::Action;
use crate::labs::descent::entrants::{BETAS, DECAYS, MOST_RUNS, RATES};
use crate::labs::descent::fixes;
use crate::labs::descent::model::Descent;
use crate::labs::optimisers;
use crate::labs::view::Page;
use crate::math::descent::race::Outcome;
use crate::math::optimiser::Method;
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::number;
use crate::scene::paint::Ink;
use crate::scene::shape::Marker;
use crate::ui::dial;
use crate::ui::number::Scale;
use crate::ui::slider::Slider;
use crate::ui::{controls, formula, hue_class};

const RATE_SCALE: Scale = Scale { range: RATES, finest: 0.0 };

pub fn rate(model: &Descent, page: &Page<Action>) -> Html {
    let (run, limit) = (model.chosen, model.survey.rate_limit().filter(|_| !page.hides_answer));
    let (settings, own_limit) = (model.entrants.runs[run], fixes::own_limit(model, run).filter(|_| !page.hides_answer));
    let decade = limit
        .map_or(-1.0, |limit| limit.log10().floor().clamp(-20.0, if model.loss().is_quadratic() { 6.0 } else { 0.0 }));
    let range = [decade.min(-1.0) - 2.0, (decade + 2.0).max(1.0)];
    let slider = Slider {
        marks: limit.map(f64::log10).into_iter().collect(),
        danger: if model.entrants.shares_rate { limit } else { own_limit }.map(f64::log10),
        ..Slider::new("Learning rate", range, 0.01, settings.rate.log10(), number::rounded(settings.rate, 3))
    };
    let moves_plain_descent = model
        .entrants
        .runs
        .iter()
        .enumerate()
        .any(|(other, settings)| settings.method == Method::Plain && (model.entrants.shares_rate || other == run));
    let meaning = match (model.loss().is_quadratic(), moves_plain_descent) {
        (true, true) => "diverges past",
        (true, false) => "",
        (false, _) => "at the start,",
    };
    let on_slide =
        page.edit(move |power: f64| Action::SetRate(run, tidy::near(10f64.powf(power), 0.008 * 10f64.powf(power))));
    let share = html! { if model.entrants.runs.len() > 1 { { controls::switch("Same η for all", model.entrants.shares_rate, page.click(Action::ToggleSharedRate)) } } };
    let content = html! {
        <div class={classes!("rate", hue_class(Ink::Series(run)).filter(|_| !model.entrants.shares_rate))}>
            <p class="reading">
                <span>
                    { formula::math(&Formula::name("η")) }{ " = " }
                    { dial::number("η".to_owned(), settings.rate, RATE_SCALE, &page.edit(move |rate| Action::SetRate(run, rate))) }
                </span>
                if let Some(limit) = limit {
                    <small class="danger" title="Plain gradient descent overshoots ever more past this rate">
                        <span>{ "2/λ" }<sub>{ "max" }</sub>{ format!(" = {}", number::rounded(limit, 3)) }</span>
                        <span>{ meaning }</span>
                    </small>
                }
            </p>
            { slider.view(on_slide) }
        </div>
    };
    controls::section_with("Learning rate", share, content)
}

fn card(model: &Descent, run: usize, page: &Page<Action>) -> Html {
    let (settings, whole, ink) = (model.entrants.runs[run], &model.race.runs[run], Ink::Series(run));
    let (onpointerenter, onmouseleave) = page.around().hover(ink);
    let name = format!("run {}, {}", run + 1, optimisers::title(settings.method));
    let number = |what: &str, value: f64, scale: Scale, act: fn(usize, f64) -> Action| {
        dial::number(format!("{what} of {name}"), value, scale, &page.edit(move |value| act(run, value)))
    };
    let step = whole.steps().min(model.position() as usize);
    let has_diverged = model.race.outcomes[run] == Outcome::Diverging && step == whole.steps();
    let status =
        if has_diverged { "diverges".to_owned() } else { format!("loss {}", number::rounded(whole.losses[step], 2)) };
    html! {
        <div class={classes!("row", "run", page.around().classes(ink), (run == model.chosen).then_some("chosen"))} {onpointerenter} {onmouseleave}>
            <button class="name" aria-pressed={(run == model.chosen).to_string()} onclick={page.click(Action::Choose(run))}>
                <span aria-hidden="true">{ Marker::of_class(run).glyph() }</span>{ optimisers::title(settings.method) }
            </button>
            <span class="settings">
                <span>{ "η " }{ number("η", settings.rate, RATE_SCALE, Action::SetRate) }</span>
                if settings.method.uses_beta() {
                    <span>{ "β " }{ number("β", settings.beta, Scale { range: BETAS, finest: 0.01 }, Action::SetBeta) }</span>
                }
                if run == model.chosen || settings.decay > 0.0 {
                    <span title="After t steps, η is divided by 1 + decay × t">{ "decay " }{ number("Decay", settings.decay, Scale { range: DECAYS, finest: 0.01 }, Action::SetDecay) }</span>
                }
                if !page.hides_answer { <span class={classes!("status", has_diverged.then_some("danger"))}>{ status }</span> }
            </span>
            if model.entrants.runs.len() > 1 { { controls::icon_button(format!("Remove {name}"), controls::CLOSE_ICON, page.click(Action::Remove(run))) } }
        </div>
    }
}

pub fn cards(model: &Descent, page: &Page<Action>) -> Html {
    let count = model.entrants.runs.len();
    let add = controls::picker(
        "Add…",
        Method::ALL.map(optimisers::title),
        page.on(|index: usize| Action::Add(Method::ALL[index])),
    );
    let beside = html! {
        <span class="labelled">
            if !page.hides_answer { <button class="link" title="Search for each run’s best rate and β" onclick={page.click(Action::Tune)}>{ "Tune each" }</button> }
            if count < MOST_RUNS { { add } }
        </span>
    };
    controls::section_with("Optimisers", beside, (0..count).map(|run| card(model, run, page)).collect())
}

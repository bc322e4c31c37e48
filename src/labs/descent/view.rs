//! The loss, the learning rate, the runs and the timeline.

use yew::prelude::*;

use super::model::{Action, Descent};
use super::problem::{self, BETAS, FARTHEST, MOST_RUNS, MOST_STEPS, RATES};
use super::race::Outcome;
use super::verdict;
use crate::labs::view::{Field, LabView, Page, Parts};
use crate::math::exact::{self, Exact};
use crate::math::loss::Point;
use crate::math::optimiser::Method;
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::{number, typeset};
use crate::scene::paint::Ink;
use crate::scene::shape::Marker;
use crate::ui::formula::{self, Adjust};
use crate::ui::number::{Number, Scale};
use crate::ui::slider::Slider;
use crate::ui::timeline::Timeline;
use crate::ui::{controls, hue_class};

const RATE_SCALE: Scale = Scale { range: RATES, finest: 0.0 };

impl LabView for Descent {
    const TYPED_KEYS: &'static [&'static str] = &["f"];

    fn view(&self, page: &Page<Action>) -> Parts {
        let add = controls::picker(
            "Add an optimiser",
            Method::ALL.map(problem::title),
            page.on(|index: usize| Action::Add(Method::ALL[index])),
        );
        let add = html! { if self.entrants.len() < MOST_RUNS { { add } } };
        let share = html! { if self.entrants.len() > 1 { { controls::switch("Same η for all", self.shares_rate, page.click(Action::ToggleSharedRate)) } } };
        let runs = (0..self.entrants.len()).map(|run| run_card(self, run, page)).collect();
        let (length, step) = (self.race.length(), self.position() as usize);
        let timeline = Timeline {
            playhead: self.playhead,
            length: length as f64,
            play: "Play",
            has_steps: true,
            caption: format!("step {step} of {length}"),
        };
        Parts {
            input: html! { <>{ controls::section("Loss", loss(self, page)) }{ controls::section_with("Learning rate", share, rate(self, page)) }</> },
            controls: controls::section_with("Optimisers", add, runs),
            footer: html! { <div class="card stacked">{ timeline.view(page.edit(Action::Transport)) }{ update(self) }</div> },
        }
    }
}

fn number(
    page: &Page<Action>,
    label: String,
    value: f64,
    scale: Scale,
    action: impl Fn(f64) -> Action + 'static,
) -> Html {
    let on_edit = page.edit(move |value: Exact| action(exact::float(&value)));
    html! { <Number {label} {value} shown={typeset::float(value, 5)} {scale} {on_edit} /> }
}

fn loss(model: &Descent, page: &Page<Action>) -> Html {
    let scale = Scale { range: [0.0, 1e12], finest: 0.01 };
    let adjust = Adjust { scale, on_edit: page.edit(|(index, value)| Action::SetCoefficient(index, value)) };
    let text = model.function.text.clone();
    let field =
        Field { key: "f", label: "Loss", source: text.clone(), text, is_multiline: false, touch_keys: "−+/^()xy" };
    let typeset = formula::adjustable_math(&typeset::expression(&model.function.expression), Some(&adjust));
    let coordinate = |(axis, name): (usize, &String)| {
        let scale = Scale { range: [-FARTHEST, FARTHEST], finest: 0.1 };
        let value =
            number(page, format!("Start {name}"), model.start[axis], scale, move |value| Action::SetStart(axis, value));
        html! { <span>{ formula::math(&Formula::name(name)) }{ " = " }{ value }</span> }
    };
    let steps = number(
        page,
        "Steps".to_owned(),
        model.steps as f64,
        Scale { range: [1.0, MOST_STEPS as f64], finest: 1.0 },
        |steps| Action::SetSteps(steps as usize),
    );
    html! {
        <>
            { page.editor(field, html! { <div class="row tall">{ typeset }</div> }) }
            if page.refusal("f").is_none() { { page.doubts("f", &model.function.doubts) } }
            <p class="settings">{ "from" }{ for model.function.variables.iter().enumerate().map(coordinate) }<span>{ "for " }{ steps }{ " steps" }</span></p>
        </>
    }
}

fn rate(model: &Descent, page: &Page<Action>) -> Html {
    let (run, limit) = (model.chosen, model.survey.rate_limit());
    let (settings, own_limit) = (model.entrants[run], verdict::own_limit(model, run));
    let decade =
        limit.map_or(-1.0, |limit| limit.log10().floor().clamp(-20.0, if model.is_quadratic() { 6.0 } else { 0.0 }));
    let range = [decade.min(-1.0) - 2.0, (decade + 2.0).max(1.0)];
    let slider = Slider {
        marks: limit.map(f64::log10).into_iter().collect(),
        danger: if model.shares_rate { limit } else { own_limit }.map(f64::log10),
        ..Slider::new("Learning rate", range, 0.01, settings.rate.log10(), number::rounded(settings.rate, 3))
    };
    let moves_plain_descent = model
        .entrants
        .iter()
        .enumerate()
        .any(|(other, settings)| settings.method == Method::Plain && (model.shares_rate || other == run));
    let meaning = match (model.is_quadratic(), moves_plain_descent) {
        (true, true) => "diverges past",
        (true, false) => "",
        (false, _) => "at the start,",
    };
    let on_slide =
        page.edit(move |power: f64| Action::SetRate(run, tidy::near(10f64.powf(power), 0.008 * 10f64.powf(power))));
    html! {
        <div class={classes!("rate", hue_class(Ink::Series(run)).filter(|_| !model.shares_rate))}>
            <p class="reading">
                <span>
                    { formula::math(&Formula::name("η")) }{ " = " }
                    { number(page, "η".to_owned(), settings.rate, RATE_SCALE, move |rate| Action::SetRate(run, rate)) }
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
    }
}

fn run_card(model: &Descent, run: usize, page: &Page<Action>) -> Html {
    let (settings, whole, ink) = (model.entrants[run], &model.race.runs[run], Ink::Series(run));
    let (onpointerenter, onmouseleave) = page.around().hover(ink);
    let name = format!("run {}, {}", run + 1, problem::title(settings.method));
    let step = whole.steps().min(model.position() as usize);
    let has_diverged = model.race.outcomes[run] == Outcome::Diverging && step == whole.steps();
    let status =
        if has_diverged { "diverges".to_owned() } else { format!("loss {}", number::rounded(whole.losses[step], 2)) };
    html! {
        <div class={classes!("row", "run", page.around().classes(ink), (run == model.chosen).then_some("chosen"))} {onpointerenter} {onmouseleave}>
            <button class="name" aria-pressed={(run == model.chosen).to_string()} onclick={page.click(Action::Choose(run))}>
                <span aria-hidden="true">{ Marker::of_class(run).glyph() }</span>{ problem::title(settings.method) }
            </button>
            <span class="settings">
                <span>{ "η " }{ number(page, format!("η of {name}"), settings.rate, RATE_SCALE, move |rate| Action::SetRate(run, rate)) }</span>
                if settings.method.uses_beta() {
                    <span>{ "β " }{ number(page, format!("β of {name}"), settings.beta, Scale { range: BETAS, finest: 0.01 }, move |beta| Action::SetBeta(run, beta)) }</span>
                }
                <span class={classes!("status", has_diverged.then_some("danger"))}>{ status }</span>
            </span>
            if model.entrants.len() > 1 { { controls::icon_button(format!("Remove {name}"), controls::CLOSE_ICON, page.click(Action::Remove(run))) } }
        </div>
    }
}

/// The chosen run's step at the playhead, with its numbers filled in. At either end it is the first step.
fn update(model: &Descent) -> Html {
    let (settings, whole) = (model.entrants[model.chosen], &model.race.runs[model.chosen]);
    let step = model
        .playhead
        .paused_at()
        .or(model.playhead.is_playing().then(|| model.position()))
        .map_or(1, |position| position as usize);
    let step = step.max(1).min(whole.steps());
    let Some(before) = step.checked_sub(1) else { return Html::default() };
    let (from, to, minus) = (whole.path[before], whole.path[step], Formula::Operator("−"));
    let printed = |point: Point, digits: usize| number::tuple(model.function.coordinates(&point), digits);
    let digits = (3..8).find(|&digits| printed(from, digits) != printed(to, digits)).unwrap_or(3);
    let tuple = |point: Point| Formula::Number(printed(point, 3));
    let bracketed =
        |point: Point| if model.variables() == 1 && point.x < 0.0 { tuple(point).bracketed() } else { tuple(point) };
    let theta = |step: usize| Formula::Name(format!("θ{step}"));
    let (rule, numbers) = if settings.method == Method::Plain {
        let gradient = model.function.loss.probe()(from).1;
        (
            vec![Formula::name("η"), Formula::text("∇"), Formula::name("J")],
            vec![typeset::float(settings.rate, 3), Formula::Operator("·"), bracketed(gradient)],
        )
    } else {
        (vec![Formula::text("step")], vec![bracketed(from - to)])
    };
    let rule = theta(step).equals(Formula::Row(vec![theta(before), minus.clone(), Formula::Row(rule)]));
    let (before, after) = (Formula::Number(printed(from, digits)), Formula::Number(printed(to, digits)));
    let numbers = Formula::Row(vec![Formula::Relation("="), before, minus, Formula::Row(numbers)]);
    html! {
        <p class="equation wraps">
            if step == 1 { <span class="aside">{ "The first step" }</span> }
            { formula::math(&rule) }{ formula::math(&numbers) }
            <span class={classes!("tinted", hue_class(Ink::Series(model.chosen)))}>{ formula::math(&Formula::Row(vec![Formula::Relation("="), after])) }</span>
        </p>
    }
}

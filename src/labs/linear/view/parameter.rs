//! The parameter's slider, and the values at which the system changes its nature.

use yew::prelude::*;

use crate::labs::linear::problem::{self, Problem};
use crate::math::exact::{self, Exact};
use crate::math::roots::Root;
use crate::math::system::Solutions;
use crate::math::tidy::Step;
use crate::notation::formula::Formula;
use crate::notation::typeset;
use crate::ui::number::{Number, Scale};
use crate::ui::slider::Slider;
use crate::ui::{Edit, formula};

const STEPS: f64 = 50.0;

fn words(solutions: Solutions) -> &'static str {
    match solutions {
        Solutions::One => "one solution",
        Solutions::None => "no solution",
        Solutions::Many => "infinitely many",
    }
}

/// `on_edit` is given the value as text.
pub fn parameter(problem: &Problem, hides_answer: bool, on_edit: Callback<Edit<String>>) -> Html {
    let Some(name) = &problem.equations.parameter else { return Html::default() };
    let special = problem.family.as_ref().filter(|_| !hides_answer).map_or(&[][..], |family| &family.special);
    let marks: Vec<(f64, String)> =
        special.iter().map(|(root, _)| (exact::float(&root.value), problem::typed_root(root))).collect();
    let [low, high] = [f64::min, f64::max].map(|pick| marks.iter().map(|(value, _)| *value).fold(0.0, pick));
    let margin = if high > low { (0.3 * (high - low)).max(2.0) } else { 5.0 };
    let step = Step::at_least((high - low + 2.0 * margin) / STEPS / 1.5);
    let (value, shown) = (exact::float(&problem.at.polynomial.coefficient(0)), problem.value_formula());
    let slider = Slider {
        marks: marks.iter().map(|(value, _)| *value).collect(),
        ..Slider::new(
            format!("Parameter {name}"),
            [step.round(low - margin), step.round(high + margin)],
            step.size(),
            value,
            shown.plain(),
        )
    };
    // Each special value takes over the nearest stop of the slider.
    let on_slide = on_edit.reform(move |edit: Edit<f64>| {
        edit.map(|value| match marks.iter().find(|(mark, _)| step.round(*mark) == step.round(value)) {
            Some((_, text)) => text.clone(),
            None => typeset::exact(&step.round_exact(value)).typed(),
        })
    });
    let case = |(root, solutions): &(Root, Solutions)| {
        let (text, relation) =
            (problem::typed_root(root), if root.is_rational || root.surd.is_some() { "=" } else { "≈" });
        html! {
            <button class="chip" aria-pressed={problem.is_at(root).to_string()} onclick={on_edit.reform(move |_| Edit::Step(text.clone()))}>
                { formula::math(&Formula::Row(vec![Formula::name(name), Formula::Relation(relation), problem::root_formula(root)])) }
                { format!(": {}", words(*solutions)) }
            </button>
        }
    };
    let otherwise = match &problem.family {
        Some(family) => {
            format!("{}: {}", if special.is_empty() { "every value" } else { "any other value" }, words(family.usual))
        }
        None if problem.equations.has_irrational_entries() => {
            "Special values are found only when every other number is exact.".to_owned()
        }
        None => "The special values are not marked: finding them would take too long.".to_owned(),
    };
    let on_number = on_edit.reform(|edit: Edit<Exact>| edit.map(|value| typeset::exact(&value).typed()));
    html! {
        <section class="group parameter" aria-label="Parameter">
            <p class="reading"><span>{ formula::math(&Formula::name(name)) }{ " = " }<Number label={name.clone()} {value} {shown} scale={Scale::ANY} on_edit={on_number} /></span></p>
            { slider.view(on_slide) }
            if !hides_answer { <div class="chips">{ for special.iter().map(case) }<span class="note">{ otherwise }</span></div> }
        </section>
    }
}

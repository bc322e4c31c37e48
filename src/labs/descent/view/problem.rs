//! The loss: its formula or its data, the start, the batch and the penalties.

use yew::prelude::*;

use crate::labs::calculus::view::{card, coordinates};
use crate::labs::descent::actions::Action;
use crate::labs::descent::model::{Descent, View};
use crate::labs::descent::problem::{MOST_STEPS, Topic, WEIGHTS};
use crate::labs::view::Page;
use crate::math::fit::Model;
use crate::math::loss::Penalty;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{number as printed, prose};
use crate::ui::dial::{dial, number};
use crate::ui::number::Scale;
use crate::ui::slider::Slider;
use crate::ui::{Edit, controls};

pub fn loss(model: &Descent, page: &Page<Action>) -> Html {
    let (problem, is_formula) = (&model.problem, model.problem.topic == Topic::Formula);
    let (words, other) = if is_formula {
        ("Learn from data", if problem.imported.answer().is_some() { Topic::File } else { Topic::Points })
    } else {
        ("Type a formula", Topic::Formula)
    };
    let turn = html! { <button class="link" onclick={page.click(Action::TurnTo(other))}>{ words }</button> };
    let start = coordinates(
        "Start",
        &problem.variables(),
        model.course().start,
        &page.edit(|(axis, value)| Action::SetStart(axis, value)),
    );
    let scale = Scale { range: [1.0, MOST_STEPS as f64], finest: 1.0 };
    let steps = number(
        "Steps".to_owned(),
        model.course().steps as f64,
        scale,
        &page.edit(|steps: f64| Action::SetSteps(steps as usize)),
    );
    let weights = [("L1", model.loss().penalty.l1), ("L2", model.loss().penalty.l2)]
        .into_iter()
        .filter(|(_, weight)| *weight > 0.0 && model.view != View::Penalty);
    let penalty = |(name, weight): (&str, f64)| html! { <button class="link" onclick={page.set("view", "penalty")}>{ format!("with {name} = {}", printed::rounded(weight, 3)) }</button> };
    let content = html! {
        <>
            if is_formula { { card(&problem.source, "Loss", page, Action::Change) } } else { { data(model, page) } }
            <p class="settings">{ "from" }{ start }<span>{ "for " }{ steps }{ " steps" }</span>{ for weights.map(penalty) }</p>
        </>
    };
    controls::section_with("Loss", turn, content)
}

fn data(model: &Descent, page: &Page<Action>) -> Html {
    let (imported, is_file) = (&model.problem.imported, model.problem.topic == Topic::File);
    let name = imported.file.open_name().filter(|_| is_file);
    let kind = |(title, own): (&'static str, Model)| {
        controls::chip(title, own == model.problem.drawn.model, page.click(Action::SetModel(own)))
    };
    let column = |axis: usize| {
        let (answer, key) = (imported.answer()?, ["x", "y"][axis]);
        let offered = answer.offered[axis].clone();
        let (names, chosen) = (
            offered.iter().map(|(_, name)| prose::shorten(name, 28)).collect(),
            offered.iter().position(|(place, _)| *place == answer.columns[axis]),
        );
        // The other column is named too, so that it does not move.
        let keys = Keys::default().with(["y", "x"][axis], (answer.columns[1 - axis] + 1).to_string());
        let on_pick = page
            .wiring
            .retype
            .reform(move |index: usize| Edit::Step(keys.clone().with(key, (offered[index].0 + 1).to_string())));
        Some(
            html! { <div class="labelled"><span>{ key }</span>{ controls::select(format!("Column for {key}"), names, chosen?, on_pick) }</div> },
        )
    };
    html! {
        <>
            { page.file_chooser(name, &imported.file.hint()) }
            if is_file {
                { for (0..2).filter_map(column) }
                { controls::switch("Standardise", imported.standardise, page.set("scale", u8::from(!imported.standardise))) }
            } else {
                { controls::tabs("Fit", [("Line", Model::Line), ("Logistic", Model::Logistic)].map(kind)) }
            }
        </>
    }
}

pub fn notes(model: &Descent) -> Option<Html> {
    let answer = model
        .problem
        .imported
        .answer()
        .filter(|answer| model.problem.topic == Topic::File && !answer.notes.is_empty())?;
    Some(html! { <p class="note" role="status" tabindex="0">{ answer.notes.join(" ") }</p> })
}

/// The slider is logarithmic, so that small batches can be told apart in a long table.
pub fn batch(model: &Descent, page: &Page<Action>) -> Option<Html> {
    let count = model.loss().fit()?.points.len();
    let size = model.course().batching.map_or(count, |batching| batching.size);
    let words = match size {
        _ if size == count => format!("all {count}: batch"),
        1 => "1: stochastic".to_owned(),
        _ => format!("{size} of {count}: mini-batch"),
    };
    let mut sizes: Vec<usize> =
        (0..=40).map(|step| (count as f64).powf(f64::from(step) / 40.0).round() as usize).collect();
    sizes.dedup();
    let slider = Slider::new(
        "Batch size",
        [0.0, (sizes.len() - 1) as f64],
        1.0,
        sizes.partition_point(|own| *own < size) as f64,
        words.clone(),
    );
    let on_edit = page.edit(move |place: f64| Action::SetBatch(sizes.get(place as usize).copied().unwrap_or(count)));
    let reshuffle = controls::icon_button("Reshuffle", controls::FLIP_ICON, page.click(Action::Reshuffle));
    Some(controls::section_with(
        "Batch size",
        html! { <span class="settings">{ words }</span> },
        html! { <div class="pager">{ slider.view(on_edit) }{ reshuffle }</div> },
    ))
}

pub fn penalties(model: &Descent, page: &Page<Action>) -> Html {
    let (penalty, tops) = (model.loss().penalty, model.shrinkage.as_ref().map_or([1.0; 2], |shrinkage| shrinkage.tops));
    let one = |(name, weight, top): (&'static str, f64, f64)| {
        let slider =
            Slider::new(name, [0.0, top], tidy::significant(top / 100.0, 1), weight, printed::rounded(weight, 3));
        let set = move |weight: f64| {
            Action::SetPenalty(if name == "L1" {
                Penalty { l1: weight, ..penalty }
            } else {
                Penalty { l2: weight, ..penalty }
            })
        };
        dial(
            html! { <span>{ format!("{name}, λ =") }</span> },
            slider,
            Scale { range: WEIGHTS, finest: top / 100.0 },
            page.edit(set),
        )
    };
    controls::section(
        "Penalty",
        [("L1", penalty.l1, tops[0]), ("L2", penalty.l2, tops[1])].map(one).into_iter().collect(),
    )
}

//! The choice of experiment, its controls and its clock.

mod benches;
mod qubits;
mod waves;

use yew::prelude::*;

use super::model::{Action, LATEST, Quantum, VIEWS, View};
use crate::labs::view::{LabView, Page, Parts};
use crate::math::tidy;
use crate::notation::number;
use crate::ui::number::Scale;
use crate::ui::slider::Slider;
use crate::ui::{Edit, controls, dial};

fn numeric(page: &Page<Action>, key: &str) -> Callback<Edit<f64>> {
    page.retype(key).reform(|edit: Edit<f64>| edit.map(number::typed))
}

/// A name, a number and its unit.
fn quantity(page: &Page<Action>, [key, name, unit]: [&'static str; 3], value: f64, range: [f64; 2]) -> Html {
    let scale = Scale { range, finest: if range[0] > 0.0 { 0.0 } else { 0.01 } };
    html! { <span>{ name }{ " " }{ dial::number(name.to_owned(), value, scale, &numeric(page, key)) }{ " " }{ unit }</span> }
}

/// The same over a slider, which covers `span` in these steps.
fn slid(
    page: &Page<Action>,
    words: [&'static str; 3],
    value: f64,
    range: [f64; 2],
    [low, high, step]: [f64; 3],
) -> Html {
    let slider = Slider::new(format!("{}, by slider", words[1]), [low, high], step, value, number::rounded(value, 4));
    html! { <div class="dial long"><span class="settings">{ quantity(page, words, value, range) }</span>{ slider.view(numeric(page, words[0])) }</div> }
}

impl LabView for Quantum {
    fn view(&self, page: &Page<Action>) -> Parts {
        // Each experiment comes back as it was left.
        let tab = |((name, view), title): ((&str, View), &'static str)| {
            controls::chip(title, view == self.view, page.set_all(self.experiment_of(view).keys().with("view", name)))
        };
        let [input, rest] = match self.view {
            View::Waves => waves::controls(self, page),
            View::Slits => benches::slits(&self.slits, page),
            View::Spin => benches::spin(&self.spin, page),
            View::Photoelectric => benches::photoelectric(&self.photoelectric, page),
            View::Qubits => qubits::controls(&self.qubits, page),
        };
        let (clock, time) = (self.experiment().clock(), self.time());
        let (step, is_count) =
            (if clock.pace.is_some() { tidy::significant(clock.end / 500.0, 1) } else { 1.0 }, clock.pace.is_none());
        let shown = if is_count { time.floor() } else { tidy::significant(time, 3) };
        let slider = Slider::new("Timeline", [0.0, clock.end], step, time, format!("{shown} {}", clock.unit));
        Parts {
            input: html! { <><div class="group">{ controls::tabs("Experiment", VIEWS.into_iter().zip(["Waves", "Slits", "Spin", "Photons", "Qubits"]).map(tab)) }</div>{ input }</> },
            controls: rest,
            footer: html! {
                <div class="card timeline pinned">
                    <button class="primary" onclick={page.click(Action::Toggle)}>{ if self.is_playing { "Pause" } else { "Play" } }</button>
                    { slider.view(page.edit(Action::Seek)) }
                    <span class="caption">{ dial::number("Time or count".to_owned(), shown, Scale { range: [0.0, LATEST], finest: step }, &page.edit(Action::Seek)) }{ " " }{ clock.unit }</span>
                </div>
            },
        }
    }
}

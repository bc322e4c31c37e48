//! The equations, `Ax = b`, and the mix of the columns.

use yew::prelude::*;

use super::frame::Frame;
use super::model::{Action, Systems};
use super::wobble;
use crate::labs::linear::view::{self as linear, Handling};
use crate::labs::view::{LabView, Page, Parts};
use crate::math::exact::{self, Exact};
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::{number, typeset};
use crate::scene::paint::Ink;
use crate::ui::formula::{self, Adjust};
use crate::ui::number::{Number, Scale};
use crate::ui::slider::Slider;
use crate::ui::{controls, matrix};

/// A larger system's matrices would not fit under the pictures.
const LARGEST_SHOWN: usize = 4;

impl LabView for Systems {
    fn view(&self, page: &Page<Action>) -> Parts {
        let fits = self.system().equations().max(self.system().unknowns()) <= LARGEST_SHOWN;
        let handling = Handling {
            adjust: Adjust { scale: Scale::ANY, on_edit: page.edit(|(index, value)| Action::SetEntry(index, value)) },
            hidden: self.hidden.clone(),
            on_toggle: page.on(Action::ToggleHidden),
            on_remove: page.on(Action::RemoveEquation),
        };
        Parts {
            input: html! {
                <>
                    { linear::input(&self.problem, page, Some(handling)) }
                    if let Some(cause) = &self.declined { <p class="notice" role="status">{ format!("That change was not made. {cause}") }</p> }
                    { linear::parameter(&self.problem, page.hides_answer, page.edit(Action::SetParameter)) }
                </>
            },
            controls: html! { if !page.hides_answer { { switches(self, page) } } },
            footer: html! { if fits { <>{ matrix_form(self, page) }{ column_form(self, page) }</> } },
        }
    }
}

fn switches(model: &Systems, page: &Page<Action>) -> Html {
    let (system, has_columns) = (model.system(), Frame::fits(model));
    let can_wobble = system.unknowns() <= 3 && model.analysis.condition.is_some();
    let choices = [
        ("Try weights", has_columns, model.weights.is_some(), Action::ToggleWeights),
        ("Sweep every b", system.equations() <= 3, model.sweep.is_some(), Action::ToggleSweep),
        ("Best fit", model.solved().outcome.is_err(), model.shows_fit, Action::ToggleFit),
        ("Wobble b", can_wobble, model.wobble.is_some(), Action::ToggleWobble),
    ];
    let offered = choices.into_iter().filter(|(_, applies, is_on, _)| *applies || *is_on);
    let switches: Vec<Html> =
        offered.map(|(label, _, is_on, action)| controls::switch(label, is_on, page.click(action))).collect();
    let size = model.wobble.filter(|_| can_wobble).map(|wobble| {
        let (usual, spoken) = (wobble::usual_radius(model).log10().round(), format!("by {}", number::rounded(wobble.radius, 2)));
        let slider = Slider::new("Size of the wobble", [usual - 4.0, usual + 1.0], 0.05, wobble.radius.log10(), spoken.clone());
        html! { <div class="pager">{ slider.view(page.edit(|power| Action::SetWobble(tidy::significant(10f64.powf(power), 2)))) }<span>{ spoken }</span></div> }
    });
    html! { if !switches.is_empty() { { controls::section("Explore", html! { <><div class="switches">{ for switches }</div>{ size }</> }) } } }
}

/// One column of `[A | b]`, editable, with each entry in the ink that `ink` gives its row.
fn editable_column(
    model: &Systems,
    page: &Page<Action>,
    column: usize,
    form: &str,
    ink: impl Fn(usize) -> Ink,
) -> Html {
    let system = model.system();
    let entry = |row: usize| {
        let (label, value) = match system.a[row].get(column) {
            Some(value) => (format!("{form}: row {}, column {}", row + 1, column + 1), value),
            None => (format!("{form}: row {} of b", row + 1), &system.b[row]),
        };
        if model.equations.is_symbolic(row, column) {
            return matrix::tinted_entry(&model.equations.entry_formula(row, column), ink(row));
        }
        let index = row * (system.unknowns() + 1) + column;
        matrix::entry(label, value, ink(row), page.around(), page.edit(move |value| Action::SetEntry(index, value)))
    };
    (0..system.equations()).map(entry).collect()
}

fn matrix_form(model: &Systems, page: &Page<Action>) -> Html {
    let unknowns = model.system().unknowns();
    let column = |column: usize| editable_column(model, page, column, "Matrix", Ink::Row);
    html! {
        <div class="card equation" role="group" aria-label="The system as Ax = b">
            { matrix::matrix((0..unknowns).map(column)) }
            { matrix::matrix([model.equations.unknowns.iter().map(|name| matrix::fixed_entry(&Formula::name(name))).collect()]) }
            <span class="sign">{ "=" }</span>
            { matrix::matrix([column(unknowns)]) }
        </div>
    }
}

fn column_form(model: &Systems, page: &Page<Action>) -> Html {
    let unknowns = model.system().unknowns();
    let weights = model.trial_weights().or(model.solved().point());
    let term = |column: usize| {
        let name = &model.equations.unknowns[column];
        let weight = match weights.map(|weights| &weights[column]) {
            Some(value) if model.weights.is_some() => html! {
                <Number label={format!("Weight {name}")} value={exact::float(value)} shown={typeset::exact(value)} scale={Scale::ANY}
                    on_edit={page.edit(move |value| Action::SetWeight(column, value))} />
            },
            Some(value) if is_short(value) => {
                formula::number(&typeset::exact(&if column > 0 { exact::magnitude(value) } else { value.clone() }))
            }
            _ => formula::math(&Formula::name(name)),
        };
        let subtracts = model.weights.is_none()
            && weights.is_some_and(|weights| exact::is_negative(&weights[column]) && is_short(&weights[column]));
        html! {
            <>
                if column > 0 { <span class="sign">{ if subtracts { "−" } else { "+" } }</span> }
                <span>{ weight }</span>
                { matrix::matrix([editable_column(model, page, column, "Columns", |_| Ink::Column(column))]) }
            </>
        }
    };
    let widest = |entries: &[Exact]| {
        entries.iter().map(|entry| typeset::brief(entry).plain().chars().count()).max().unwrap_or(0)
    };
    let is_wide = unknowns > 2
        && model.system().columns().iter().chain([&model.system().b]).map(|column| widest(column)).sum::<usize>()
            + unknowns
            > 16;
    let miss = model.trial_weights().map(|weights| model.miss(weights));
    html! {
        <div class={classes!("card", "equation", is_wide.then_some("tight"))} role="group" aria-label="The system as a mix of columns">
            { for (0..unknowns).map(term) }
            <span class="sign">{ if miss.is_some_and(|miss| miss > 0.0) { "≠" } else { "=" } }</span>
            { matrix::matrix([editable_column(model, page, unknowns, "Columns", |_| Ink::Target)]) }
            if let Some(miss) = miss {
                <span class={classes!("aside", (miss > 0.0).then_some("danger"))} role="status">{ format!("miss {}", number::rounded(miss, 3)) }</span>
            }
        </div>
    }
}

fn is_short(value: &Exact) -> bool {
    exact::is_short(value) && typeset::exact(value).plain().chars().count() <= 9
}

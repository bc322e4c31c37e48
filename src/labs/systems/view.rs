//! The equations, `Ax = b`, and the mix of the columns.

use yew::prelude::*;

use super::columns;
use super::model::{Action, Systems};
use crate::labs::view::{Field, LabView, Page, Parts};
use crate::math::exact::{self, Exact};
use crate::notation::equations::{self, Equations};
use crate::notation::formula::Formula;
use crate::notation::{number, typeset};
use crate::scene::paint::Ink;
use crate::ui::formula::{self, Adjust};
use crate::ui::number::{Number, Scale};
use crate::ui::{Edit, controls, editor, matrix};

/// A larger system's matrices would not fit under the pictures.
const LARGEST_SHOWN: usize = 4;

impl LabView for Systems {
    const TYPED_KEYS: &'static [&'static str] = &["eq"];

    fn view(&self, page: &Page<Action>) -> Parts {
        let fits = self.system().equations().max(self.system().unknowns()) <= LARGEST_SHOWN;
        let switches = html! {
            <>
                { controls::switch("Try weights", self.weights.is_some(), page.click(Action::ToggleWeights)) }
                { controls::switch("Sweep every b", self.sweep.is_some(), page.click(Action::ToggleSweep)) }
            </>
        };
        Parts {
            input: controls::section("Equations", equation_list(self, page)),
            controls: if columns::is_drawn(self) {
                controls::section("Column picture", switches)
            } else {
                Html::default()
            },
            footer: html! { if fits { <>{ matrix_form(self, page) }{ column_form(self, page) }</> } },
        }
    }
}

fn equation_list(model: &Systems, page: &Page<Action>) -> Html {
    let adjust = Adjust { scale: Scale::ANY, on_edit: page.edit(|(index, value)| Action::SetEntry(index, value)) };
    let count = model.system().equations();
    let row = |row: usize| {
        let (onpointerenter, onmouseleave) = page.around().hover(Ink::Row(row));
        let is_shown = !model.hidden.contains(&row);
        html! {
            <div class={classes!("row", page.around().classes(Ink::Row(row)))} data-line={row.to_string()} {onpointerenter} {onmouseleave}>
                <button class="swatch" role="switch" aria-checked={is_shown.to_string()} aria-label={format!("Show equation {}", row + 1)}
                    title={if is_shown { "Hide" } else { "Reveal" }} onclick={page.click(Action::ToggleHidden(row))}>{ row + 1 }</button>
                { formula::adjustable_math(&model.equations.formula(row), &adjust) }
                if count > 1 {
                    { controls::icon_button(format!("Remove equation {}", row + 1), controls::CLOSE_ICON, page.click(Action::RemoveEquation(row))) }
                }
            </div>
        }
    };
    let lines = model.equations.lines().join("\n");
    let is_own_words = model.text.contains('\n') || model.text.contains('[') || model.text.contains('\\');
    let text = if is_own_words { model.text.clone() } else { lines.clone() };
    let field = Field {
        key: "eq",
        label: "Equations",
        source: model.text.clone(),
        text,
        is_multiline: true,
        touch_keys: "−+/=xyz",
    };
    let add = page.retype("eq").reform(move |added: String| Edit::Step(with_added(&lines, added)));
    html! {
        <>
            { page.editor(field, (0..count).map(row).collect()) }
            if page.refusal("eq").is_none() { { editor::add_box("Add an equation or a matrix", add) } }
        </>
    }
}

/// One equation joins the system; a matrix or several equations replace it.
fn with_added(lines: &str, added: String) -> String {
    let is_whole =
        equations::is_matrix(&added) || Equations::read(&added).is_ok_and(|read| read.system.equations() > 1);
    if is_whole { added } else { format!("{lines}\n{added}") }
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
    let weights = model.weights.as_deref().or(model.solved.solutions.point());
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
        entries.iter().map(|entry| typeset::exact(entry).plain().chars().count()).max().unwrap_or(0)
    };
    let is_wide = unknowns > 2
        && model.system().columns().iter().chain([&model.system().b]).map(|column| widest(column)).sum::<usize>()
            + unknowns
            > 16;
    let miss = model.weights.as_ref().map(|weights| model.miss(weights));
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
    typeset::exact(value).plain().chars().count() <= 9
}

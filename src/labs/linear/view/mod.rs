//! The input card for a system: its equations or its grid, and its parameter.

mod grid;
mod parameter;

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

pub use grid::{headers, read_row};
pub use parameter::parameter;

use super::problem::Problem;
use crate::labs::view::{Field, Page};
use crate::notation::equations::{self, Equations, Options};
use crate::scene::paint::Ink;
use crate::ui::formula::{self, Adjust};
use crate::ui::paged::Paged;
use crate::ui::{Edit, Surroundings, controls, editor};

pub const TYPED_KEYS: [&str; 2] = ["eq", "a"];
const ROWS_PER_PAGE: usize = 5;
const MOST_TERMS: usize = 8;
/// A longer text is edited as it came, without being set out afresh.
const LONGEST_REPRINTED: usize = 2_000;

/// What a lab lets the user do to the equations, beyond retyping them.
pub struct Handling {
    pub adjust: Adjust,
    pub hidden: Vec<usize>,
    pub on_toggle: Callback<usize>,
    pub on_remove: Callback<usize>,
}

pub fn input<Action: 'static>(problem: &Problem, page: &Page<Action>, handling: Option<Handling>) -> Html {
    let key = if page.refusal("a").is_some() { "a" } else { "eq" };
    let is_refused = page.refusal(key).is_some();
    let shows_grid = problem.shows_grid && !is_refused;
    let toggle = page.retype("grid").reform(move |_| Edit::Step(u8::from(!shows_grid).to_string()));
    let content = if shows_grid {
        grid::grid(problem, page)
    } else {
        let equations = problem.equations.clone();
        let add = page.retype("eq").reform(move |added: String| Edit::Step(with_added(&equations, added)));
        html! {
            <>
                { page.editor(field(problem, key), list(problem.equations.clone(), page.around().clone(), handling)) }
                if !is_refused { { editor::add_box("Add an equation or a matrix", add) } }
            </>
        }
    };
    let content = html! { <>{ content }if !is_refused { { page.doubts("eq", &problem.doubts) } }</> };
    controls::section_with(
        if problem.equations.is_plain { "Matrix" } else { "Equations" },
        controls::switch("Grid", shows_grid, toggle),
        content,
    )
}

fn field(problem: &Problem, key: &'static str) -> Field {
    let source = problem.text.clone();
    let is_own_words = source.contains(['\n', '[', '\\', '{']) || source.contains("c(") || !problem.doubts.is_empty();
    let text = match is_own_words {
        true => source.clone(),
        false if source.len() > LONGEST_REPRINTED => source.replace(';', "\n"),
        false => problem.equations.lines().join("\n"),
    };
    Field { key, label: "Equations", source, text, is_multiline: true, touch_keys: "−+/=xyz" }
}

fn list(equations: Rc<Equations>, around: Surroundings, handling: Option<Handling>) -> Html {
    let count = equations.system.equations();
    // A wide system is only glimpsed here; the grid has every entry.
    let most_terms = if equations.unknowns.len() > MOST_TERMS { 4 } else { MOST_TERMS };
    let row = move |row: usize| {
        let ((onpointerenter, onmouseleave), number) = (around.hover(Ink::Row(row)), row + 1);
        let shown = formula::adjustable_math(
            &equations.shortened(row, most_terms),
            handling.as_ref().map(|handling| &handling.adjust),
        );
        html! {
            <div class={classes!("row", around.classes(Ink::Row(row)))} data-line={row.to_string()} {onpointerenter} {onmouseleave}>
                if let Some(Handling { hidden, on_toggle, on_remove, .. }) = &handling {
                    <button class="swatch" role="switch" aria-checked={(!hidden.contains(&row)).to_string()} aria-label={format!("Show equation {number}")}
                        title={if hidden.contains(&row) { "Reveal" } else { "Hide" }} onclick={on_toggle.reform(move |_| row)}>{ number }</button>
                    { shown }
                    if count > 1 { { controls::icon_button(format!("Remove equation {number}"), controls::CLOSE_ICON, on_remove.reform(move |_| row)) } }
                } else {
                    <span class="swatch">{ number }</span>{ shown }
                }
            </div>
        }
    };
    html! { <Paged {count} per_page={ROWS_PER_PAGE} items={Callback::from(move |rows: Range<usize>| rows.map(&row).collect::<Html>())} /> }
}

/// One equation joins the system; a matrix or several equations replace it.
fn with_added(old: &Equations, added: String) -> String {
    let is_several =
        || equations::read(&added, Options::default()).is_ok_and(|read| read.equations.system.equations() > 1);
    if added.contains('\n') || equations::is_matrix(&added) || is_several() {
        return added;
    }
    format!("{}\n{added}", old.with_b().lines().join("\n"))
}

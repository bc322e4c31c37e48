//! The system as a grid of entries, which can also grow and shrink.

use std::ops::Range;
use std::rc::Rc;

use yew::prelude::*;

use crate::labs::linear::problem::Problem;
use crate::labs::view::Page;
use crate::notation::entry::Entry;
use crate::notation::equations::{Equations, LARGEST_WITH_PARAMETER, MOST_EQUATIONS, MOST_UNKNOWNS};
use crate::notation::formula::Formula;
use crate::notation::{function, prose};
use crate::ui::grid::{Grid, Refused};
use crate::ui::paged::Paged;
use crate::ui::{Edit, controls};

type Entries = Vec<Vec<Entry>>;

pub fn headers(equations: &Equations) -> Vec<Formula> {
    equations
        .unknowns
        .iter()
        .map(String::as_str)
        .chain((!equations.is_plain).then_some("b"))
        .map(Formula::name)
        .collect()
}

pub fn read_row(texts: &[String], parameter: Option<&str>) -> Result<Vec<Entry>, Refused> {
    let read = |text: &str| match text.trim() {
        "" => Err("the cell is empty. Type 0 if that is what it means.".to_owned()),
        text => function::read_entry(text, parameter),
    };
    texts.iter().enumerate().map(|(column, text)| read(text).map_err(|message| (column, message))).collect()
}

pub fn grid<Action: 'static>(problem: &Problem, page: &Page<Action>) -> Html {
    let (equations, retype, problem) = (problem.equations.clone(), page.wiring.retype.clone(), problem.clone());
    let (height, width) = (equations.system.equations(), equations.unknowns.len());
    let change = Rc::new(move |change: &dyn Fn(&mut Entries)| {
        let mut entries = problem.equations.entries();
        change(&mut entries);
        problem
            .rewritten(problem.equations.with_entries(entries))
            .map(|changed| retype.emit(Edit::Step(changed.keys())))
    });
    let resize = |label: &'static str, icon, is_allowed: bool, resize: fn(&mut Entries)| {
        let change = change.clone();
        html! { <button class="icon-button" aria-label={label} title={label} disabled={!is_allowed} onclick={move |_| drop(change(&resize))}>{ controls::icon(icon) }</button> }
    };
    let most = if equations.parameter.is_some() { LARGEST_WITH_PARAMETER } else { usize::MAX };
    let sizes = html! {
        <div class="sizes">
            { resize("Remove the last equation", controls::MINUS_ICON, height > 1, |rows| drop(rows.pop())) }
            <span>{ prose::count(height, "row") }</span>
            { resize("Add an equation", controls::PLUS_ICON, height < MOST_EQUATIONS.min(most), |rows| rows.push(vec![Entry::default(); rows[0].len()])) }
            { resize("Remove the last unknown", controls::MINUS_ICON, width > 1, |rows| rows.iter_mut().for_each(|row| drop(row.remove(row.len() - 2)))) }
            <span>{ prose::count(width, "unknown") }</span>
            { resize("Add an unknown", controls::PLUS_ICON, width < MOST_UNKNOWNS.min(most), |rows| rows.iter_mut().for_each(|row| row.insert(row.len() - 1, Entry::default()))) }
        </div>
    };
    let parameter = equations.parameter.clone();
    let on_row = Callback::from(move |(row, texts): (usize, Vec<String>)| {
        let entries = read_row(&texts, parameter.as_deref())?;
        change(&|rows| rows[row][..entries.len()].clone_from_slice(&entries)).map_err(|fault| (0, fault.message))
    });
    let on_paste = page.retype("eq").reform(Edit::Step);
    let items = Callback::from(move |rows: Range<usize>| {
        html! {
            <Grid label="Entries" headers={headers(&equations)} bar={width} first={rows.start} waits_for_row=false on_row={&on_row} on_paste={&on_paste}
                rows={rows.map(|row| equations.typed_row(row)).collect::<Vec<_>>()} />
        }
    });
    html! { <>{ sizes }<Paged count={height} per_page=5 {items} /></> }
}

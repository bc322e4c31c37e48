//! The working as text, and one of its matrices as a grid to edit.

use yew::prelude::*;

use super::timeline;
use crate::labs::elimination::checking;
use crate::labs::elimination::hand;
use crate::labs::elimination::model::{Action, Elimination};
use crate::labs::linear::view::{headers, read_row};
use crate::labs::view::{Field, Page};
use crate::math::elimination::check::Stage;
use crate::math::matrix;
use crate::notation::doubt::{self, Change, Doubt};
use crate::notation::link::Keys;
use crate::notation::{typeset, working};
use crate::ui::grid::Grid;
use crate::ui::{Edit, controls};

fn text(model: &Elimination) -> String {
    model.checking.text.clone().unwrap_or_else(|| checking::first_block(&model.problem))
}

pub fn input(model: &Elimination, page: &Page<Action>) -> Html {
    let field = Field {
        key: "working",
        label: "Your working",
        source: text(model),
        text: text(model),
        is_multiline: true,
        touch_keys: "−/|;[]=",
    };
    // A respelling would be of the first matrix alone.
    let whole = |doubt: &Doubt| Doubt {
        other: doubt.other.clone().filter(|offer| !matches!(offer.change, Change::Text(_))),
        ..doubt.clone()
    };
    let later = model.checking.later.iter().enumerate();
    let notes = later.flat_map(|(index, later)| {
        later.notes.iter().map(move |note| Doubt::note(format!("Matrix {}: {note}", index + 2)))
    });
    let doubts: Vec<Doubt> = model.problem.doubts.iter().map(whole).chain(notes.take(3)).collect();
    controls::section(
        "Your working, the problem first",
        html! { <>{ page.editor(field, Html::default()) }{ page.doubts("working", &doubts) }</> },
    )
}

/// The cells of the last matrix at or before this stage, with its parameter and roots where it was typed as a matrix.
fn cells(model: &Elimination, stage: usize) -> Vec<Vec<String>> {
    let problem = &model.problem.equations;
    let as_typed = match stage.checked_sub(1).map(|index| &model.checking.later[index]) {
        None => Some(&**problem),
        Some(later) => later.equations.as_ref().filter(|read| matches!(&later.stage, Stage::Matrix(rows) if *rows == read.system.augmented() && read.unknowns.len() == problem.unknowns.len())),
    };
    match as_typed {
        Some(read) => (0..read.system.equations()).map(|row| read.typed_row(row)).collect(),
        None => {
            let shown = matrix::only_columns(&checking::matrix_at(model, stage), 0..headers(problem).len());
            shown.iter().map(|row| row.iter().map(|entry| typeset::exact(entry).typed()).collect()).collect()
        }
    }
}

pub fn card(model: &Elimination, page: &Page<Action>) -> Html {
    let (equations, later, stage) = (&model.problem.equations, &model.checking.later, model.step());
    if !hand::fits(equations) {
        return Html::default();
    }
    let (has_bar, retype) = (!equations.is_plain, page.wiring.retype.clone());
    let show = move |text: String, stage: usize| {
        retype.emit(Edit::Step(Keys::default().with("working", text).with("step", stage.to_string())))
    };
    let (copied, count, show_copy) = (
        format!("{}\n\n{}", text(model).trim_end(), working::written(&cells(model, later.len()), has_bar)),
        later.len(),
        show.clone(),
    );
    let chip = |listed: usize| controls::chip((listed + 1).to_string(), listed == stage, timeline::go_to(listed, page));
    let editable = stage.checked_sub(1).map(|index| &later[index]).filter(
        |later| matches!(&later.stage, Stage::Matrix(rows) if matrix::width(rows) == equations.unknowns.len() + 1),
    );
    let grid = editable.map(|later| {
        let (whole, span, rows, parameter, show) = (text(model), later.block.span.clone(), cells(model, stage), equations.parameter.clone(), show.clone());
        let replace = std::rc::Rc::new(move |block: &str| show(doubt::respell(&whole, [(span.clone(), block)]), stage));
        let (old, on_paste) = (rows.clone(), { let replace = replace.clone(); Callback::from(move |text: String| replace(&working::as_block(&text))) });
        let on_row = Callback::from(move |(row, texts): (usize, Vec<String>)| {
            let entries = read_row(&texts, parameter.as_deref())?;
            let mut rows = old.clone();
            rows[row] = entries.iter().map(|entry| typeset::fixed_expression(&entry.expression(parameter.as_deref())).typed()).collect();
            replace(&working::written(&rows, has_bar));
            Ok(())
        });
        html! { <Grid label={format!("Matrix {}", stage + 1)} headers={headers(equations)} bar={equations.unknowns.len()} first=0 {rows} waits_for_row=true {on_row} {on_paste} /> }
    });
    html! {
        <div class="card checking">
            <div class="group">
                <div class="chips" role="group" aria-label="Matrix on show"><span class="note">{ "Show" }</span>{ for (0..=count).map(chip) }</div>
                <div class="buttons"><button class="primary" onclick={move |_| show_copy(copied.clone(), count + 1)}>{ "Copy the last grid" }</button></div>
                <p class="note">{ if grid.is_some() { "Edit a row, then press Enter to have it checked." } else { "Then edit the copy into your next step." } }</p>
            </div>
            <div class="group">{ grid }</div>
        </div>
    }
}

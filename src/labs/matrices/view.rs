//! The matrix's card, each view's controls, the timeline and the product to point at.

use yew::prelude::*;

use super::model::{Action, BYS, FARTHEST, Matrices, VIEWS, View, WHOLE_MOVE};
use super::product::{Product, RESULT};
use super::singular;
use crate::labs::view::{LabView, Page, Parts};
use crate::math::complex;
use crate::notation::array::{self, LARGEST};
use crate::notation::formula::Formula;
use crate::scene::paint::Ink;
use crate::ui::number::Scale;
use crate::ui::slider::Slider;
use crate::ui::timeline::Timeline;
use crate::ui::{controls, dial, formula, hue_class, matrix};

/// Rows and columns of each matrix in the product's card.
const MOST_SHOWN: usize = 4;

impl LabView for Matrices {
    fn view(&self, page: &Page<Action>) -> Parts {
        let size = self.a.matrix().size();
        let side = |axis: usize| {
            let resize =
                move |side: f64| Action::Resize([0, 1].map(|own| if own == axis { side as usize } else { size[own] }));
            dial::number(
                ["Rows", "Columns"][axis].to_owned(),
                size[axis] as f64,
                Scale { range: [1.0, LARGEST as f64], finest: 1.0 },
                &page.edit(resize),
            )
        };
        let card =
            page.matrix_card(["a", "Matrix A"], &self.a, Some(page.edit(|(place, value)| Action::SetA(place, value))));
        let own = match self.view {
            View::Product => second_factor(self, page),
            View::Svd => rank(self, page).unwrap_or_default(),
            View::Eigen | View::Form if self.geometry().is_some() => vector(self, page),
            _ => Html::default(),
        };
        Parts {
            input: html! { <>{ controls::section_with("Matrix A", html! { <span class="settings">{ side(0) }{ "×" }{ side(1) }</span> }, card) }{ page.tabs("view", &VIEWS, &["Map", "Product", "Eigen", "SVD", "Form"], self.view) }{ own }</> },
            controls: Html::default(),
            footer: if self.view == View::Product { product(self, page) } else { timeline(self, page) }
                .unwrap_or_default(),
        }
    }
}

fn vector(model: &Matrices, page: &Page<Action>) -> Html {
    let entry = |(place, value): (usize, f64)| {
        dial::number(
            format!("x, entry {}", place + 1),
            value,
            Scale { range: [-FARTHEST, FARTHEST], finest: 0.1 },
            &page.edit(move |value| Action::SetX(place, value)),
        )
    };
    html! { <p class="settings">{ formula::math(&Formula::name("x")) }{ "=" }{ for model.x().into_iter().enumerate().take(8).map(entry) }</p> }
}

fn second_factor(model: &Matrices, page: &Page<Action>) -> Html {
    let size = model.a.matrix().size()[usize::from(!model.is_b_first)];
    let made = |entry: fn(usize, usize) -> Option<i32>| {
        array::written(complex::build([size; 2], |row, column| {
            entry(row, column).unwrap_or((row == column).into()).to_string()
        }))
    };
    let choices = [
        ("Vector x", String::new()),
        ("Swap", made(|row, column| (row < 2 && column < 2).then_some((row != column).into()))),
        ("Add", made(|row, column| ((row, column) == (1, 0)).then_some(-2))),
        ("Scale", made(|row, column| ((row, column) == (0, 0)).then_some(2))),
    ];
    let choice = |(name, text): (&'static str, String)| {
        let is_on = text == model.b.as_ref().map_or("", |b| &b.text);
        controls::chip(name, is_on, page.set("b", text))
    };
    let card = match (&model.b, page.refusal("b")) {
        (None, None) => vector(model, page),
        (b, _) => page.matrix_card(
            ["b", "Matrix B"],
            b.as_ref().unwrap_or(&model.a),
            Some(page.edit(|(place, value)| Action::SetB(place, value))),
        ),
    };
    let side = html! { if model.b.is_some() { { controls::switch("On the left", model.is_b_first, page.set("side", if model.is_b_first { "right" } else { "left" })) } } };
    html! {
        <>
            { controls::section_with(if model.b.is_some() { "Matrix B" } else { "Times" }, side, html! { <><div class="chips">{ for choices.map(choice) }</div>{ card }</> }) }
            { page.tabs("by", &BYS, &["By columns", "By rows", "AB or BA"], model.by) }
        </>
    }
}

fn rank(model: &Matrices, page: &Page<Action>) -> Option<Html> {
    let most = Some(model.study.decomposition.svd.values.len()).filter(|most| *most > 1)?;
    let rank = model.kept().unwrap_or(most);
    let slider = Slider::new("Rank kept", [1.0, most as f64], 1.0, rank as f64, rank.to_string());
    Some(dial::dial(
        html! { "keep rank" },
        slider,
        Scale { range: [1.0, most as f64], finest: 1.0 },
        page.edit(|rank: f64| Action::Keep(rank as usize)),
    ))
}

fn timeline(model: &Matrices, page: &Page<Action>) -> Option<Html> {
    let (length, at) = (Some(model.length()).filter(|length| *length > 0.0)?, model.position());
    let caption = match model.view {
        View::Eigen => format!("applied {} times", at as usize),
        View::Svd => singular::stage(model).to_owned(),
        _ if at > WHOLE_MOVE => "A⁻¹ undoes it".to_owned(),
        _ => "from I to A".to_owned(),
    };
    let timeline =
        Timeline { playhead: model.playhead, length, play: "Play", has_steps: model.view == View::Eigen, caption };
    Some(html! { <div class="card">{ timeline.view(page.edit(Action::Transport)) }</div> })
}

/// Pointing at an entry of the product lights the row and the column that make it.
fn product(model: &Matrices, page: &Page<Action>) -> Option<Html> {
    let product = Product::of(model).ok()?;
    let (focus, [left, right], size) = (product.focus, &product.factors, product.size());
    let near = |count: usize, place: usize| {
        let first = place / MOST_SHOWN * MOST_SHOWN;
        first..count.min(first + MOST_SHOWN)
    };
    let (rows, inner, columns) = (near(size[0], focus[0]), near(left.size()[1], 0), near(size[1], focus[1]));
    let laid =
        |rows: &std::ops::Range<usize>, columns: &std::ops::Range<usize>, entry: &dyn Fn(usize, usize) -> Html| {
            matrix::matrix(columns.clone().map(|column| rows.clone().map(|row| entry(row, column)).collect()))
        };
    let plain = |value, ink: Ink, is_lit: bool| html! { <span class={classes!("entry", hue_class(ink), is_lit.then_some("lit"))}>{ formula::light(&product.formula(value)) }</span> };
    let result = |row: usize, column: usize| {
        html! {
            <button class={classes!("entry", hue_class(RESULT), ([row, column] == focus).then_some("lit"))} title={format!("Row {}, column {} of the product", row + 1, column + 1)}
                onclick={page.click(Action::Focus([row, column]))} onpointerenter={page.on(move |_| Action::Focus([row, column]))}>{ formula::light(&product.formula(&product.entry(row, column))) }</button>
        }
    };
    let is_cut = size.into_iter().chain([left.size()[1]]).any(|side| side > MOST_SHOWN);
    let place = |axis: usize| {
        dial::number(
            ["Row", "Column"][axis].to_owned(),
            focus[axis] as f64 + 1.0,
            Scale { range: [1.0, size[axis] as f64], finest: 1.0 },
            &page.edit(move |place: f64| {
                Action::Focus([0, 1].map(|own| if own == axis { place as usize - 1 } else { focus[own] }))
            }),
        )
    };
    Some(html! {
        <div class="card equation" tabindex="0" role="group" aria-label="The product">
            { laid(&rows, &inner, &|row, column| plain(&left.rows[row][column], Ink::Column(column), row == focus[0])) }
            { laid(&inner, &columns, &|row, column| plain(&right.rows[row][column], Ink::Row(row), column == focus[1])) }
            { "=" }{ laid(&rows, &columns, &result) }
            if is_cut { <span class="aside settings">{ "the part near row" }{ place(0) }{ "column" }{ place(1) }</span> } else { <span class="aside">{ "point at an entry" }</span> }
        </div>
    })
}

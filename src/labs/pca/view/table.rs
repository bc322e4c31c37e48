//! The choice of view for a table, and each view's controls.

use yew::prelude::*;

use super::preview;
use super::shared::{self, slider};
use crate::labs::pca::model::{Action, Pca};
use crate::labs::pca::settings::{MOST_EXCLUDED, VIEWS, View};
use crate::labs::pca::table::loaded::MOST_LISTED;
use crate::labs::pca::table::{self, MOST_WALKED, Shown, provenance};
use crate::labs::reader::write_positions;
use crate::labs::view::Page;
use crate::math::factor_analysis::most_factors;
use crate::math::pca::Route;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::table::Role;
use crate::ui::slider::Slider;
use crate::ui::{Edit, controls};

const TABS: usize = 4;
/// In a list to choose from.
const MOST_CHOICES: usize = 200;

pub fn views(model: &Pca, page: &Page<Action>) -> Html {
    let (view, has_pictures) =
        (model.settings.view, model.shown().is_some_and(|shown| table::has_pictures(shown.loaded)));
    let others: Vec<_> = VIEWS[TABS..]
        .iter()
        .filter(|(.., other)| *other != View::Digits || has_pictures || view == View::Digits)
        .collect();
    let (titles, chosen) =
        (others.iter().map(|(_, title, _)| (*title).to_owned()), others.iter().position(|(.., other)| *other == view));
    let titles = ["More views…".to_owned()].into_iter().chain(titles).collect();
    let turn = page.wiring.retype.reform(move |other: View| Edit::Step(view.turn_to(other)));
    let on_pick = turn.reform(move |index: usize| index.checked_sub(1).map_or(View::Scores, |index| others[index].2));
    let tab =
        |&(_, title, own): &(&str, &'static str, View)| controls::chip(title, own == view, turn.reform(move |_| own));
    html! {
        <div class="group">
            { controls::tabs("View", VIEWS[..TABS].iter().map(tab)) }
            { controls::select("More views", titles, chosen.map_or(0, |index| index + 1), on_pick) }
        </div>
    }
}

fn labelled(label: &'static str, control: Html) -> Html {
    html! { <div class="labelled"><span>{ label }</span>{ control }</div> }
}

/// A list of columns, after an entry for none, which gives `key` the value `none`.
fn column_list(
    shown: Shown,
    page: &Page<Action>,
    [label, key, none]: [&'static str; 3],
    chosen: Option<usize>,
    is_offered: fn(Role) -> bool,
) -> Html {
    let columns = &shown.loaded.preview.columns;
    let offered = (0..columns.len()).filter(|&place| is_offered(columns[place].role));
    // Classes and targets usually stand at one end or the other.
    let count = offered.clone().count();
    let places: Vec<usize> = offered
        .enumerate()
        .filter(|&(index, place)| index.min(count - index) < MOST_CHOICES / 2 || Some(place) == chosen)
        .map(|(_, place)| place)
        .collect();
    let names = ["nothing".to_owned()]
        .into_iter()
        .chain(places.iter().map(|&place| prose::shorten(&columns[place].name, 28)))
        .collect();
    let selected = places.iter().position(|place| Some(*place) == chosen).map_or(0, |index| index + 1);
    let on_pick = page.retype(key).reform(move |index: usize| {
        Edit::Step(index.checked_sub(1).map_or(none.to_owned(), |index| (places[index] + 1).to_string()))
    });
    labelled(label, controls::select(label, names, selected, on_pick))
}

fn colour(shown: Shown, page: &Page<Action>) -> Html {
    let chosen = shown.settings.colour.place(shown.loaded.preview.usual_colour, shown.loaded.preview.columns.len());
    column_list(shown, page, ["Colour by", "colour", "0"], chosen, |role| !matches!(role, Role::Empty | Role::Constant))
}

fn axes(shown: Shown, page: &Page<Action>, count: usize) -> Html {
    let (axes, available) = (&shown.loaded.axes, shown.loaded.fit.components.variances.len());
    let axis = |(index, &component): (usize, &usize)| {
        let old = axes.clone();
        // Taking another axis's component swaps the two.
        let moved = move |new: usize| {
            let swapped = old.iter().map(|&own| {
                if own == new {
                    old[index]
                } else if own == old[index] {
                    new
                } else {
                    own
                }
            });
            swapped.map(|own| (own + 1).to_string()).collect::<Vec<_>>().join(",")
        };
        let (names, label) = (
            (1..=available.min(MOST_CHOICES).max(component + 1)).map(|component| format!("PC{component}")).collect(),
            ["Across", "Up", "Depth"][index],
        );
        let mut flipped = shown.settings.flipped.clone();
        match flipped.binary_search(&component) {
            Ok(place) => drop(flipped.remove(place)),
            Err(place) => flipped.insert(place, component),
        }
        html! {
            <span class="axis">
                <small aria-hidden="true">{ label }</small>
                { controls::select(label, names, component, page.retype("axes").reform(move |new| Edit::Step(moved(new)))) }
                { controls::icon_button(format!("Flip PC{}", component + 1), controls::FLIP_ICON, page.set("flip", write_positions(&flipped))) }
            </span>
        }
    };
    html! { if axes.len() > 1 { <div class="axes">{ for axes.iter().take(count).enumerate().map(axis) }</div> } }
}

fn walk(shown: Shown, page: &Page<Action>) -> Html {
    let steps: Vec<f64> = (0..MOST_WALKED.min(shown.loaded.fit.components.rank()))
        .map(|index| shown.settings.walk.get(index).copied().unwrap_or(0.0))
        .collect();
    let one = |(index, &step): (usize, &f64)| {
        let (old, name) = (steps.clone(), format!("PC{}", index + 1));
        let moved = move |new: f64| {
            number::typed_list(old.iter().enumerate().map(|(other, &own)| if other == index { new } else { own }))
        };
        let slider =
            Slider::new(format!("Walk along {name}"), [-3.0, 3.0], 0.1, step, format!("{step} standard deviations"));
        html! { <div class="pager">{ name }{ slider.view(page.retype("walk").reform(move |edit: Edit<f64>| edit.map(&moved))) }</div> }
    };
    controls::section("Walk from the mean", html! { <div>{ for steps.iter().enumerate().map(one) }</div> })
}

pub fn controls(shown @ Shown { loaded, settings }: Shown, page: &Page<Action>) -> Html {
    let (available, is_svd) = (loaded.fit.components.variances.len(), settings.route == Route::Svd);
    let kept = || slider(page, "k", "Components kept", shown.k(), [1, available]);
    match settings.view {
        View::Scores => {
            let picking = html! {
                <div class="labelled">
                    { controls::search_box("Find a row by its label", settings.search.clone(), page.retype("find").reform(Edit::Step)) }
                    { controls::switch("Lasso", settings.has_lasso, page.click(Action::ToggleLasso)) }
                </div>
            };
            controls::section("Picture", html! { <>{ axes(shown, page, 3) }{ colour(shown, page) }{ picking }</> })
        }
        View::Loadings => controls::section("Picture", html! { <>{ axes(shown, page, 2) }{ colour(shown, page) }</> }),
        View::Variance => kept(),
        View::Data => Html::default(),
        View::Steps => {
            html! { <>{ kept() }{ controls::switch("Take the results from the SVD", is_svd, page.set("route", if is_svd { "" } else { "svd" })) }</> }
        }
        View::Digits => {
            html! { <>{ kept() }{ slider(page, "row", "Digit to rebuild", settings.row + 1, [1, loaded.fit.chosen.rows.len()]) }{ walk(shown, page) }</> }
        }
        View::Latent => {
            html! { <>{ slider(page, "k", "Hidden numbers", table::latent::found(shown).map_or(1, |latent| latent.k), [1, (available - 1).clamp(1, 10)]) }{ shared::latent(settings, page) }</> }
        }
        View::Fisher => colour(shown, page),
        View::Factors => slider(
            page,
            "k",
            "Factors",
            table::count_in_use(shown).unwrap_or(1),
            [1, most_factors(loaded.fit.chosen.columns.len()).clamp(1, 12)],
        ),
        View::Regression => html! {
            <>
                { column_list(shown, page, ["Predict", "target", ""], settings.selection.target, Role::can_be_used) }
                { slider(page, "k", "Components kept", table::count_in_use(shown).unwrap_or(1), [1, available]) }
            </>
        },
    }
}

pub fn footer(model: &Pca, page: &Page<Action>) -> Html {
    let notes = model.shown().map(provenance::notes).unwrap_or_default();
    let note = html! { if !notes.is_empty() { <p class="note" role="status" tabindex="0">{ notes }</p> } };
    let picked = model.shown().filter(|shown| {
        shown.settings.view == View::Scores
            && !(shown.loaded.picked.is_empty() && shown.settings.search.trim().is_empty())
    });
    match (preview::preview(model, page), picked) {
        (Some(preview), _) => html! { <div class="card stacked">{ preview }{ note }</div> },
        (None, Some(shown)) => rows(shown, page),
        (None, None) => shared::rounds(model, page)
            .unwrap_or_else(|| html! { if note != Html::default() { <div class="card">{ note }</div> } }),
    }
}

/// The rows that are picked, as the file has them.
fn rows(Shown { loaded, settings }: Shown, page: &Page<Action>) -> Html {
    let (count, listed) = (loaded.picked.len(), loaded.listed());
    let more = if count > MOST_LISTED { format!("; the first {MOST_LISTED} are listed") } else { String::new() };
    let can_exclude = count > 0
        && count + settings.selection.excluded.len() <= MOST_EXCLUDED
        && count + 2 <= loaded.fit.chosen.rows.len();
    let label = settings.label.place(loaded.preview.usual_label, loaded.preview.columns.len());
    let summary = match (count, label) {
        (0, Some(place)) => format!(
            "No row has that in {}. The Data view chooses another label.",
            prose::quote(loaded.column_name(place))
        ),
        (0, None) => "No row has that number. The Data view chooses a column of labels.".to_owned(),
        _ => format!("{} picked{more}.", prose::count(count, "row")),
    };
    let width = listed.first().map_or(0, |(_, row)| row.cells.len());
    html! {
        <div class="card stacked">
            <div class="hints">
                <p role="status">{ summary }</p>
                <button class="primary" disabled={!can_exclude} onclick={page.click(Action::ExcludePicked)}>{ "Exclude and refit" }</button>
                <button onclick={page.click(Action::ClearPicked)}>{ "Clear" }</button>
            </div>
            <div class="rows" tabindex="0" role="group" aria-label="The rows picked">
                if count > 0 {
                    <table>
                        <tr><th>{ "row" }</th>{ for loaded.preview.columns.iter().take(width).map(|column| html! { <th>{ prose::shorten(&column.name, 24) }</th> }) }</tr>
                        for (row, listed) in listed {
                            <tr><th>{ loaded.fit.chosen.rows[row] + 1 }</th>{ for listed.cells.iter().map(|cell| html! { <td>{ prose::shorten(cell, 30) }</td> }) }</tr>
                        }
                    </table>
                }
            </div>
        </div>
    }
}

/// Questions and reminders that stand beside the verdict.
pub fn asides(Shown { loaded, settings }: Shown, file: Option<&str>, page: &Page<Action>) -> Html {
    let question = loaded.preview.doubtful.filter(|place| settings.selection.columns.is_none() && loaded.fit.chosen.columns.contains(place)).map(|place| {
        let (all, keys) = (&loaded.fit.chosen.columns, Keys::default());
        let others: Vec<usize> = all.iter().copied().filter(|other| *other != place).collect();
        let as_classes = keys.with("columns", write_positions(&others)).with("colour", (place + 1).to_string());
        html! {
            <p>
                { format!("{} has only a few whole values. Is it a ", prose::quote(loaded.column_name(place))) }
                <button class="link" onclick={page.set("columns", write_positions(all))}>{ "measurement" }</button>{ ", as taken, or a " }
                <button class="link" onclick={page.set_all(as_classes)}>{ "class code" }</button>{ "?" }
            </p>
        }
    });
    let excluded = Some(loaded.fit.chosen.excluded).filter(|count| *count > 0).map(|count| {
        html! { <p>{ format!("{} excluded. ", prose::count(count, "row")) }<button class="link" onclick={page.set("exclude", "")}>{ "Put them back" }</button></p> }
    });
    let mismatch = settings.file.as_deref().zip(file).filter(|(meant, open)| meant != open).map(|(meant, open)| {
        let afresh =
            settings.document().iter().fold(Keys::default(), |keys, (key, _)| keys.with(key, "")).with("file", open);
        html! {
            <p>
                { format!("These settings were made for {}. ", prose::quote(meant)) }
                <button class="link" onclick={page.set_all(afresh)}>{ "Start afresh" }</button>
            </p>
        }
    });
    let asides: Vec<Html> = [mismatch, question, excluded].into_iter().flatten().collect();
    html! { if !asides.is_empty() { <div class="doubts" role="status">{ for asides }</div> } }
}

//! The table as it was read, with each column's role to correct.

use std::ops::Range;

use yew::prelude::*;

use crate::labs::pca::model::{Action, Pca};
use crate::labs::pca::settings::{LOGARITHMS, View, write_columns};
use crate::labs::view::Page;
use crate::notation::link::Keys;
use crate::notation::prose;
use crate::table::Role;
use crate::ui::paged::Paged;
use crate::ui::{Edit, controls};

const USES: [&str; 5] = ["measure", "label", "colour", "target", "ignored"];
const COLUMNS_PER_PAGE: usize = 12;

/// It shows in its own view, and whenever the table was read but could not be fitted.
pub fn preview(model: &Pca, page: &Page<Action>) -> Option<Html> {
    let (settings, spec) = (model.settings.clone(), model.wanted()?);
    let (_, preview) = model.desk.preview.clone().filter(|(origin, _)| origin.source == spec.origin.source)?;
    (settings.view == View::Data || model.desk.failure.of(&spec).is_some()).then_some(())?;
    let (width, retype) = (preview.columns.len(), page.wiring.retype.clone());
    let measures =
        settings.selection.wanted_columns(&preview.columns.iter().map(|column| column.role).collect::<Vec<_>>());
    // Positions mean something else in another sheet, or once the table is turned.
    let afresh = |key: &str, value: String| {
        ["columns", "label", "colour", "target", "exclude"]
            .iter()
            .fold(Keys::default().with(key, value), |keys, key| keys.with(key, ""))
    };
    let sheets = preview.dialect.sheets.clone().filter(|(names, _)| names.len() > 1).map(|(names, chosen)| {
        let on_pick = retype.reform({
            let names = names.clone();
            move |index: usize| Edit::Step(afresh("sheet", names[index].clone()))
        });
        controls::select("Sheet", names, chosen, on_pick)
    });
    let turned = afresh("transpose", u8::from(!settings.is_transposed).to_string());
    let logarithm = LOGARITHMS.iter().position(|(_, own)| *own == settings.selection.logarithm).unwrap_or(0);
    let options = html! {
        <div class="options">
            <span>{ format!("{}, {}", prose::count(preview.rows, "row"), prose::count(width, "column")) }</span>
            { sheets }
            { controls::switch("Transpose", settings.is_transposed, retype.reform(move |_| Edit::Step(turned.clone()))) }
            { controls::select("Logarithm", ["no logarithm", "ln x", "ln(1 + x)"].map(str::to_owned).into(), logarithm, page.retype("log").reform(|index: usize| Edit::Step(LOGARITHMS[index].0.to_owned()))) }
            { controls::switch("Fill gaps with the mean", settings.selection.fills_gaps, page.set("missing", if settings.selection.fills_gaps { "drop" } else { "mean" })) }
            <label>{ "Measures " }{ controls::text_field("Positions of the measures", write_columns(&measures), page.retype("columns").reform(Edit::Step)) }</label>
        </div>
    };
    let holders = [
        settings.label.place(preview.usual_label, width),
        settings.colour.place(preview.usual_colour, width),
        settings.selection.target,
    ];
    let line = move |place: usize| {
        let (column, is_measure) = (&preview.columns[place], measures.binary_search(&place).is_ok());
        let held = holders.iter().rposition(|holder| *holder == Some(place)).map_or(USES.len() - 1, |index| index + 1);
        let offered: Vec<usize> = (0..USES.len())
            .filter(|&index| column.role.can_be_used() || !matches!(USES[index], "measure" | "target"))
            .collect();
        let (names, selected) = (
            offered.iter().map(|&index| USES[index].to_owned()).collect(),
            offered.iter().position(|&index| index == if is_measure { 0 } else { held }),
        );
        let measures = measures.clone();
        let on_pick =
            retype.reform(move |index: usize| Edit::Step(with_use(place, offered[index], &measures, holders)));
        let remarks = [
            (column.role != Role::Measure).then(|| column.role.reason().to_owned()),
            (column.gaps > 0).then(|| prose::count(column.gaps, "gap")),
        ];
        html! {
            <tr>
                <td>{ place + 1 }</td><th scope="row">{ prose::shorten(&column.name, 32) }</th>
                <td>{ controls::select(format!("Role of column {}", place + 1), names, selected.unwrap_or(0), on_pick) }</td>
                <td>{ remarks.into_iter().flatten().collect::<Vec<_>>().join(", ") }</td><td>{ &column.start }</td>
            </tr>
        }
    };
    let items = Callback::from(
        move |places: Range<usize>| html! { <div class="rows columns"><table>{ for places.map(&line) }</table></div> },
    );
    Some(html! { <>{ options }<Paged count={width} per_page={COLUMNS_PER_PAGE} {items} /></> })
}

/// The keys that put a column to one of `USES`. `holders` are the present label, colour and target.
fn with_use(place: usize, wanted: usize, measures: &[usize], holders: [Option<usize>; 3]) -> Keys {
    let mut measures: Vec<usize> =
        measures.iter().copied().filter(|other| *other != place).chain((wanted == 0).then_some(place)).collect();
    measures.sort_unstable();
    let held = [("label", "0"), ("colour", "0"), ("target", "")].into_iter().zip(holders).enumerate();
    held.fold(
        Keys::default().with("columns", write_columns(&measures)),
        |keys, (index, ((key, none), holder))| match () {
            () if index + 1 == wanted => keys.with(key, (place + 1).to_string()),
            () => keys.with_some(key, (holder == Some(place)).then_some(none)),
        },
    )
}

//! The controls for each kind of data.

use yew::prelude::*;

use super::cloud::{Cloud, FEWEST_POINTS, MOST_POINTS};
use super::cloud_scene::{KEPT, LOST};
use super::model::{Action, Data, Pca};
use super::solid::{self, THICKNESSES, TIMELINE};
use crate::jobs::Dataset;
use crate::jobs::pca::Analysis;
use crate::labs::reader;
use crate::labs::view::{LabView, Page, Parts};
use crate::notation::{number, prose, typeset};
use crate::scene::paint::Ink;
use crate::ui::slider::Slider;
use crate::ui::timeline::Timeline;
use crate::ui::{Edit, controls, formula};

/// More columns than this are chosen by typing their positions.
const MOST_CHIPS: usize = 40;

impl LabView for Pca {
    const TYPED_KEYS: &'static [&'static str] = &[];

    fn view(&self, page: &Page<Action>) -> Parts {
        let caption = match (&self.file, self.data) {
            (Some((_, name)), Data::File) => prose::shorten(name, 36),
            _ => "or drop a CSV on the page".to_owned(),
        };
        let input = html! {
            <>
                { controls::file_chooser(caption, page.wiring.open_file.clone()) }
                { controls::switch("Standardise", self.standardise, page.click(Action::ToggleStandardise)) }
            </>
        };
        let (controls, footer) = match (self.data, self.shown_table()) {
            (Data::Cloud, _) => (cloud_controls(&self.cloud, page), balance(&self.cloud, page)),
            (Data::Solid, _) => (thickness(self, page), flattening(self, page)),
            (_, Some(table)) => (column_chips(&table.analysis, page), provenance(self.data, &table.analysis)),
            (_, None) => Default::default(),
        };
        Parts { input: controls::section("Data", input), controls, footer }
    }
}

fn cloud_controls(cloud: &Cloud, page: &Page<Action>) -> Html {
    let (angle, count) = (cloud.trial % 180.0, cloud.points.len());
    let degrees = format!("{}°", number::rounded(angle, 3));
    let slider = Slider {
        marks: vec![cloud.best_angle()],
        ..Slider::new("Angle of the trial axis", [0.0, 179.0], 1.0, angle, degrees.clone())
    };
    let points = html! {
        <div class="buttons">
            <button onclick={page.click(Action::AddPoint)} disabled={count >= MOST_POINTS}>{ "Add a point" }</button>
            <button onclick={page.click(Action::RemovePoint)} disabled={count <= FEWEST_POINTS} title="Or double-click the point">
                { format!("Remove point {}", cloud.chosen.map_or(count, |index| index + 1)) }
            </button>
        </div>
    };
    html! {
        <>
            { controls::section("Trial axis", html! { <><p class="reading">{ degrees }</p>{ slider.view(page.edit(Action::SetTrial)) }</> }) }
            { controls::section("Points", points) }
        </>
    }
}

fn balance(cloud: &Cloud, page: &Page<Action>) -> Html {
    let [kept, lost] = cloud.kept_and_lost(cloud.trial);
    let term = |value: f64, name: &str, ink: Ink| {
        let (onpointerenter, onmouseleave) = page.around().hover(ink);
        html! { <span class={classes!("named", page.around().classes(ink))} {onpointerenter} {onmouseleave}>{ formula::math(&typeset::float(value, 4)) }<small>{ name }</small></span> }
    };
    html! {
        <div class="card equation">
            { term(kept, "variance kept", KEPT) }<span class="sign">{ "+" }</span>
            { term(lost, "error lost", LOST) }<span class="sign">{ "=" }</span>
            { term(cloud.components.total_variance(), "total variance", Ink::Text) }
        </div>
    }
}

fn thickness(model: &Pca, page: &Page<Action>) -> Html {
    let shown = number::rounded(model.solid.thickness, 3);
    let slider = Slider::new("Thickness of the cloud", THICKNESSES, 0.01, model.solid.thickness, shown.clone());
    controls::section(
        "Thickness",
        html! { <><p class="reading">{ shown }</p>{ slider.view(page.edit(Action::SetThickness)) }</> },
    )
}

fn flattening(model: &Pca, page: &Page<Action>) -> Html {
    let caption = solid::stage_name(model.playhead.at(TIMELINE)).to_owned();
    let timeline = Timeline { playhead: model.playhead, length: TIMELINE, play: "Flatten", has_steps: false, caption };
    html! { <div class="card">{ timeline.view(page.edit(Action::Transport)) }</div> }
}

fn column_chips(analysis: &Analysis, page: &Page<Action>) -> Html {
    let usable: Vec<_> = analysis.columns.iter().enumerate().filter(|(_, column)| column.role.can_be_used()).collect();
    if usable.len() > MOST_CHIPS {
        let used: Vec<usize> = usable.iter().filter(|(_, column)| column.is_used).map(|(place, _)| *place).collect();
        let field = controls::text_field(
            "Positions of the columns used",
            reader::write_positions(&used),
            page.retype("columns").reform(Edit::Step),
        );
        return controls::section("Columns used", field);
    }
    let chips = usable.into_iter().map(|(place, column)| {
        controls::chip(prose::shorten(&column.name, 22), column.is_used, page.click(Action::ToggleColumn(place)))
    });
    controls::section("Columns used", html! { <div class="chips small">{ for chips }</div> })
}

/// Where the table came from, and everything in it that was not used.
fn provenance(data: Data, analysis: &Analysis) -> Html {
    let credit = match data {
        Data::BuiltIn(Dataset::Iris) => "Irises measured by Edgar Anderson and published by R. A. Fisher.",
        Data::BuiltIn(Dataset::Wine) => "Italian wines analysed by M. Forina and others.",
        Data::BuiltIn(Dataset::Penguins) => "Penguins measured by Kristen Gorman at Palmer Station LTER.",
        _ => "",
    };
    let colouring = analysis.classes.as_ref().map(|(name, _)| name);
    let unused = analysis.columns.iter().filter(|column| !column.is_used && Some(&column.name) != colouring);
    let left_out: Vec<String> =
        unused.map(|column| format!("{} ({})", prose::quote(&column.name), column.role.reason())).collect();
    let sentences = [
        Some(credit.to_owned()),
        colouring.map(|name| format!("Coloured by {}.", prose::quote(name))),
        (!left_out.is_empty()).then(|| format!("Left out: {}.", prose::list_up_to(&left_out, 20))),
        analysis.incomplete.as_ref().map(|(rows, column)| {
            format!(
                "Dropped for a missing value: {}, most of them in {}.",
                prose::count(*rows, "row"),
                prose::quote(column)
            )
        }),
    ];
    let text = sentences.into_iter().flatten().chain(analysis.notes.iter().cloned()).collect::<Vec<_>>().join(" ");
    html! { if !text.trim().is_empty() { <p class="card note" role="status">{ text.trim() }</p> } }
}

//! The controls for each kind of data.

mod cloud;
mod preview;
mod shared;
mod table;

use yew::prelude::*;

use super::model::{Action, DATA_NAMES, Data, Pca};
use super::photo::{CREDIT, Photo};
use super::solid::{self, THICKNESSES, TIMELINE};
use crate::labs::reader;
use crate::labs::view::{LabView, Page, Parts};
use crate::notation::{number, prose};
use crate::ui::controls;
use crate::ui::slider::Slider;
use crate::ui::timeline::Timeline;

impl LabView for Pca {
    fn view(&self, page: &Page<Action>) -> Parts {
        let is_photo = matches!(self.data, Data::Photo | Data::OwnPhoto);
        let hint = if is_photo { "or drop your own photograph" } else { "or drop or paste a table" };
        let input = html! {
            <>
                if page.hides_answer && matches!(self.data, Data::Cloud(_)) {
                    <p>{ prose::count(self.cloud.points.len(), "point") }</p>
                } else if page.hides_answer && !matches!(self.data, Data::File | Data::OwnPhoto) {
                    <p>{ format!("The built-in “{}”", reader::name_of(self.data, DATA_NAMES)) }</p>
                } else {
                    { page.file_chooser(self.own_file().map(|(_, name)| name), hint) }
                }
                if !is_photo { { controls::switch("Standardise", self.standardise, page.click(Action::ToggleStandardise)) } }
            </>
        };
        let (views, controls, footer) = match (self.data, self.shown()) {
            (Data::Cloud(_), _) => (cloud::views(self, page), cloud::controls(self, page), cloud::footer(self, page)),
            _ if let Some(photo) = self.photo() => (Html::default(), compression(self, photo, page), Html::default()),
            (Data::Solid, _) => (Html::default(), thickness(self, page), flattening(self, page)),
            (_, Some(shown)) => (
                html! { <>{ table::asides(shown, self.own_file().map(|(_, name)| name), page) }{ table::views(self, page) }</> },
                table::controls(shown, page),
                table::footer(self, page),
            ),
            (_, None) => (Html::default(), Html::default(), table::footer(self, page)),
        };
        // The number of components that is usually kept, and the marks on sliders, are answers.
        let controls = html! { if !page.hides_answer { { controls } } };
        Parts { input: html! { <>{ controls::section("Data", input) }{ views }</> }, controls, footer }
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

fn compression(model: &Pca, photo: &Photo, page: &Page<Action>) -> Html {
    let most = photo.variances.len().min(120).max(model.photo_k().min(photo.variances.len()));
    html! {
        <>
            { shared::slider(page, "k", "Components kept", model.photo_k().min(most), [1, most]) }
            if model.data == Data::Photo { <p class="group note">{ CREDIT }</p> }
        </>
    }
}

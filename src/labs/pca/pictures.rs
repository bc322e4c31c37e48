//! The cameras and panels for each kind of data.

use super::cloud::{axes, views};
use super::model::{Data, Grip, Pca};
use super::scatter::{self, FLAT_CAMERA};
use super::settings::View;
use super::table::Shown;
use super::{charts, photo, solid};
use crate::labs::lab::{self, Cameras, Gripped, Lab, still};
use crate::scene::camera::{Camera, Space};
use crate::scene::panel::{Arrangement, Content, Panel};

fn solid_scores(model: &Pca, camera: Camera) -> Gripped<Grip> {
    let mut sketch = model
        .solid
        .scatter()
        .sketch([0, 1].map(|axis| scatter::axis_name(&model.solid.components, axis)).into(), Space::Plane);
    sketch.scene.pickable = None;
    sketch.finish(["Scores", "each point is a row"], Space::Plane, FLAT_CAMERA, camera)
}

pub fn cameras(model: &Pca) -> Vec<(&'static str, Camera)> {
    match model.data {
        Data::Photo | Data::OwnPhoto => Vec::from_iter(model.photo().map(|photo| (photo::CAMERA, photo.home()))),
        Data::Cloud(_) => vec![(axes::CAMERA, axes::home(&model.cloud))],
        Data::Solid => {
            vec![(solid::CAMERA, solid::home(&model.solid)), (FLAT_CAMERA, model.solid.scatter().flat_home())]
        }
        Data::BuiltIn(_) | Data::File => model.shown().map(Shown::cameras).unwrap_or_default(),
    }
}

pub fn panels(model: &Pca, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
    let camera = |name| lab::camera(cameras, name);

    let panels = match (model.data, model.shown()) {
        (Data::Cloud(_), _) => views::panels(&model.cloud, &model.settings, camera(axes::CAMERA)),
        _ if let Some(photo) = model.photo() => photo.panels(camera(photo::CAMERA)),
        (Data::Solid, _) => vec![
            solid::panel(&model.solid, model.playhead.at(solid::TIMELINE), camera(solid::CAMERA)),
            solid_scores(model, camera(FLAT_CAMERA)),
            still(charts::scree(&model.solid.components, None)),
        ],
        (_, Some(shown)) => shown.panels(cameras),
        (_, None) => {
            let waiting = match model.data {
                _ if model.request().is_some() => "Reading…",
                Data::Photo | Data::OwnPhoto => "Drop a photograph here, or choose one with “Open data file”.",
                _ => "Drop a CSV or Excel file here, paste cells, or choose a file with “Open data file”.",
            };
            vec![still(Panel::new("Scores", "", Content::Absent(waiting.to_owned())))]
        }
    };
    let arrangement = match (panels.len(), model.settings.view) {
        (3, _) if model.photo().is_some() => Arrangement::RowAndBase,
        (3, _) => Arrangement::OneAndStack,
        (2, View::Loadings) => Arrangement::WideAndNarrow,
        _ => Arrangement::SideBySide,
    };
    (arrangement, panels)
}

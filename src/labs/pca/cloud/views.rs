//! What each view makes of the flat cloud.

use serde_json::Value;

use super::{Cloud, axes, classes};
use crate::labs::lab::{Gripped, Sketch, still};
use crate::labs::pca::latent::{Latent, TITLES};
use crate::labs::pca::model::Grip;
use crate::labs::pca::settings::{Settings, View};
use crate::labs::pca::steps::Working;
use crate::math::pca::singular_values_of_two;
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::Ink;
use crate::scene::panel::Panel;
use crate::scene::shape::Marker;
use crate::scene::verdict::Verdict;

/// Each with its name on the page.
pub const VIEWS: [(&str, View); 4] =
    [("Axes", View::Scores), ("Steps", View::Steps), ("Fisher", View::Fisher), ("Latent", View::Latent)];

pub fn latent<'a>(cloud: &'a Cloud, settings: &'a Settings) -> Latent<'a> {
    let axes = [0, 1].map(|axis| (axis, cloud.axes[axis].component_mul(&cloud.scales())));
    Latent {
        components: &cloud.components,
        rows: cloud.points.len(),
        k: 1,
        mean: cloud.mean(),
        axes,
        rounds: &cloud.rounds,
        settings,
    }
}

pub fn working<'a>(cloud: &'a Cloud, settings: &'a Settings) -> Working<'a> {
    let (components, height) = (&cloud.components, cloud.points.len());
    let centred = [0, 1]
        .map(|axis| cloud.points.iter().map(|point| components.centring.apply(axis, point[axis])).collect::<Vec<_>>());
    let by_svd = singular_values_of_two(&centred[0], &centred[1]).map(|value| value * value / (height - 1) as f64);
    Working {
        components,
        height,
        first_rows: cloud.points.iter().map(|point| &point.as_slice()[..2]).collect(),
        is_standardised: cloud.is_standardised,
        k: settings.k.unwrap_or(1).min(components.variances.len()),
        routes: Some([by_svd[..components.variances.len()].to_vec(), components.variances.clone()]),
        settings,
    }
}

pub fn panels(cloud: &Cloud, settings: &Settings, camera: Camera) -> Vec<Gripped<Grip>> {
    match settings.view {
        View::Fisher => classes::panels(cloud, camera),
        View::Steps => {
            let working = working(cloud, settings);
            let mut sheet = working.calculation();
            sheet.heading("By the SVD");
            sheet.0.extend(working.by_svd().unwrap_or_default().0);
            vec![axes::components(cloud, camera), still(Panel::sheet("The calculation", sheet))]
        }
        View::Latent => {
            let (latent, [mut continuous, mut discrete]) =
                (latent(cloud, settings), [(); 2].map(|()| Sketch::new(vec!["x".to_owned(), "y".to_owned()])));
            let source = |index: usize| {
                latent.round().map_or(0, |(_, mixture)| mixture.source_of(cloud.points[index].xy().into()))
            };
            latent.draw_continuous(&mut continuous);
            latent.draw_discrete(&mut discrete, Ink::Series);
            cloud.draw_points(&mut continuous, |_| (Ink::Text, Marker::Circle));
            cloud.draw_points(&mut discrete, |index| (Ink::Series(source(index)), Marker::of_class(source(index))));
            [continuous, discrete]
                .into_iter()
                .zip(TITLES)
                .map(|(sketch, title)| sketch.finish(title, Space::Plane, axes::CAMERA, camera))
                .collect()
        }
        _ => axes::panels(cloud, camera),
    }
}

pub fn verdict(cloud: &Cloud, settings: &Settings) -> Verdict {
    match settings.view {
        _ if cloud.components.total_variance() == 0.0 => Verdict {
            headline: "All the points are in one place.".to_owned(),
            detail: "With no spread, no direction is better than another. Drag one of them away.".to_owned(),
            ..Verdict::default()
        },
        View::Fisher => classes::verdict(cloud),
        View::Latent => latent(cloud, settings).verdict(),
        View::Steps => Verdict {
            detail: "Drag a point, and every number follows.".to_owned(),
            next_move: None,
            ..axes::verdict(cloud)
        },
        _ => axes::verdict(cloud),
    }
}

pub fn add_results(cloud: &Cloud, settings: &Settings, results: &mut Value) {
    match settings.view {
        View::Fisher => classes::add_results(cloud, results),
        View::Latent => latent(cloud, settings).add_results(results),
        _ => {}
    }
}

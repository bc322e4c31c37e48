//! The scree chart, and the trial axis against the best one.

use super::cloud::Cloud;
use super::cloud_scene::{KEPT, LOST};
use crate::math::pca::Components;
use crate::notation::{number, prose};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::Ink;
use crate::scene::panel::{Content, LegendEntry, Panel};
use crate::scene::shape::Marker;

const MOST_BARS: usize = 15;

fn share_axis() -> Axis {
    Axis::linear([0.0, 1.0], 3.0, 0.0, number::percent)
}

pub fn scree(components: &Components) -> Panel {
    let all = components.explained();
    let shares = &all[..all.len().min(MOST_BARS)];
    let caption = |share: f64| match share {
        _ if shares.len() <= 6 => number::percent(share),
        0.03..0.995 => format!("{:.0}%", 100.0 * share),
        _ => String::new(),
    };
    let bar = |(index, &share): (usize, &f64)| Series::Bar {
        x: index as f64 + 1.0,
        heights: [0.0, share],
        caption: caption(share),
    };
    let running: Vec<[f64; 2]> = (1..=shares.len()).map(|count| [count as f64, shares[..count].iter().sum()]).collect();
    let mut series = vec![(Series::Faint(running.clone()), Ink::Text)];
    series.extend(running.into_iter().skip(1).map(|point| (Series::Dot(point), Ink::Axis)));
    series.extend(shares.iter().enumerate().map(|share| (bar(share), Ink::Soft)));
    let x = Axis::linear([0.5, shares.len() as f64 + 0.5], 15.0, 1.0, |place| {
        if shares.len() <= 6 { format!("PC{place}") } else { place.to_string() }
    });
    let hint = if all.len() > MOST_BARS {
        format!("the first {MOST_BARS} of {}", all.len())
    } else {
        "each share, and their running total".to_owned()
    };
    let panel = Panel::new("Scree", hint, Content::Chart(Chart { x, y: share_axis(), series }.into()));
    panel.described(format!(
        "The components hold {} of the variance",
        prose::list(shares.iter().map(|&share| number::percent(share)))
    ))
}

fn shares(cloud: &Cloud, degrees: f64) -> [f64; 2] {
    let total = cloud.components.total_variance();
    cloud.kept_and_lost(degrees).map(|variance| if total > 0.0 { variance / total } else { 0.0 })
}

fn with_legend(mut panel: Panel) -> Panel {
    let entry = |(name, ink, marker): (&str, Ink, Marker)| LegendEntry { name: name.to_owned(), ink, marker };
    panel.legend = [("variance kept", KEPT, Marker::Diamond), ("error lost", LOST, Marker::Square)].map(entry).into();
    panel
}

pub fn kept_and_lost(cloud: &Cloud) -> Panel {
    let mut series = Vec::new();
    for (first, degrees) in [(1.0, cloud.trial), (3.6, cloud.best_angle())] {
        for (offset, (share, ink)) in shares(cloud, degrees).into_iter().zip([KEPT, LOST]).enumerate() {
            series.push((
                Series::Bar { x: first + offset as f64, heights: [0.0, share], caption: number::percent(share) },
                ink,
            ));
        }
    }
    let names = [(1.0, "trial keeps"), (2.0, "loses"), (3.6, "PC1 keeps"), (4.6, "loses")];
    let x = Axis { range: [0.3, 5.3], ticks: names.map(|(place, name)| (place, name.to_owned())).into() };
    let [kept, lost] = shares(cloud, cloud.trial).map(number::percent);
    let panel = Panel::new(
        "Kept and lost",
        "they always add up to the whole",
        Content::Chart(Chart { x, y: share_axis(), series }.into()),
    );
    panel.described(format!("The trial axis keeps {kept} of the variance and loses {lost}"))
}

pub fn by_angle(cloud: &Cloud) -> Panel {
    let now = cloud.trial % 180.0;
    let mut series = vec![(Series::Faint(vec![[now, 0.0], [now, 1.0]]), Ink::Text)];
    for (which, ink) in [KEPT, LOST].into_iter().enumerate() {
        let at = |degrees: f64| [degrees, shares(cloud, degrees)[which]];
        series.push((Series::Line((0..=60).map(|step| at(3.0 * f64::from(step))).collect()), ink));
        series.push((Series::Dot(at(now)), ink));
    }
    let x = Axis {
        range: [0.0, 180.0],
        ticks: [0.0, 45.0, 90.0, 135.0, 180.0].map(|degrees| (degrees, format!("{degrees}°"))).into(),
    };
    with_legend(Panel::new("Every angle", "", Content::Chart(Chart { x, y: share_axis(), series }.into())))
}

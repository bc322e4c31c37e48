//! Charts of the variance.

use crate::math::pca::Components;
use crate::notation::{number, prose};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::Ink;
use crate::scene::panel::{Content, Panel};

pub const CHOSEN: Ink = Ink::Series(0);
const MOST_BARS: usize = 15;

pub fn share_axis() -> Axis {
    Axis::linear([0.0, 1.0], 3.0, 0.0, number::percent)
}

/// With a number `kept`, those bars stand out and 90% is marked.
pub fn scree(components: &Components, kept: Option<usize>) -> Panel {
    let all = components.explained();
    let shares = &all[..all.len().min(kept.map_or(MOST_BARS, |kept| MOST_BARS.max(kept + kept / 4)))];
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
    series.extend(
        running.into_iter().skip(1).filter(|_| shares.len() <= 40).map(|point| (Series::Dot(point), Ink::Axis)),
    );
    series.extend(
        shares
            .iter()
            .enumerate()
            .map(|share| (bar(share), if kept.is_some_and(|kept| share.0 < kept) { CHOSEN } else { Ink::Soft })),
    );
    series.extend(kept.map(|_| (Series::Level(0.9, "90%"), Ink::Series(1))));
    let x = Axis::linear([0.5, shares.len() as f64 + 0.5], 15.0, 1.0, |place| {
        if shares.len() <= 6 { format!("PC{place}") } else { place.to_string() }
    });
    let hint = if all.len() > shares.len() {
        format!("the first {} of {}", shares.len(), all.len())
    } else {
        "each share, and their running total".to_owned()
    };
    let panel = Panel::new("Scree", hint, Content::Chart(Chart { x, y: share_axis(), series }.into()));
    panel.described(format!(
        "The components hold {} of the variance",
        prose::list(shares.iter().map(|&share| number::percent(share)))
    ))
}

/// Axes for some values, one for each k from 0.
pub fn against_k(count: usize, top: f64, series: Vec<(Series, Ink)>) -> Content {
    let name = |value| number::rounded(value, 6);
    Content::Chart(
        Chart {
            x: Axis::linear([0.0, count as f64], 8.0, 1.0, name),
            y: Axis::linear([0.0, 1.05 * top], 5.0, 0.0, name),
            series,
        }
        .into(),
    )
}

pub fn by_k(values: &[f64]) -> Vec<[f64; 2]> {
    values.iter().enumerate().map(|(k, value)| [k as f64, *value]).collect()
}

//! The calculation for a table, by both routes.

use super::{Shown, absent};
use crate::jobs::pca::Part;
use crate::labs::lab::{Gripped, still};
use crate::labs::pca::model::Grip;
use crate::labs::pca::steps::{CORNER, Working};
use crate::math::pca::Route;
use crate::scene::panel::Panel;
use crate::scene::sheet::Sheet;

/// `None` until the worker has sent the first rows.
fn working(shown @ Shown { loaded, settings }: Shown<'_>) -> Option<Working<'_>> {
    let (components, rows, height) = (&loaded.fit.components, loaded.listed(), loaded.fit.chosen.rows.len());
    rows.iter().map(|(row, _)| *row).eq(0..height.min(CORNER)).then_some(())?;
    let (own, other) = (
        components.variances.clone(),
        loaded.find(|part| if let Part::OtherRoute(variances) = part { Some(variances.clone()) } else { None }),
    );
    Some(Working {
        components,
        height,
        first_rows: rows.iter().map(|(_, row)| &row.values[..]).collect(),
        is_standardised: loaded.spec.standardise,
        k: shown.k(),
        routes: other
            .filter(|other| other.len() == own.len())
            .map(|other| if loaded.spec.route == Route::Svd { [own, other] } else { [other, own] }),
        settings,
    })
}

pub fn panels(shown: Shown) -> Vec<Gripped<Grip>> {
    let panel = |(title, sheet): (&str, Option<Sheet>)| {
        sheet.map_or_else(|| absent(title, None), |sheet| still(Panel::sheet(title, sheet)))
    };
    let working = working(shown);
    [
        ("By the covariance", working.as_ref().map(Working::calculation)),
        ("By the SVD", working.as_ref().and_then(Working::by_svd)),
    ]
    .map(panel)
    .into()
}

//! How many components to keep.

use super::Shown;
use crate::labs::lab::{Gripped, still};
use crate::labs::pca::charts::{self, CHOSEN, against_k, by_k};
use crate::labs::pca::model::Grip;
use crate::math::pca::discarded;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::chart::Series;
use crate::scene::paint::Ink;
use crate::scene::panel::Panel;
use crate::scene::verdict::Verdict;

pub fn scree(shown: Shown) -> Gripped<Grip> {
    let kept = (shown.settings.view == super::View::Variance).then(|| shown.k());
    still(charts::scree(&shown.loaded.fit.components, kept))
}

pub fn error(shown: Shown) -> Gripped<Grip> {
    let (errors, k) = (discarded(&shown.loaded.fit.components.variances), shown.k());
    let series = vec![(Series::Line(by_k(&errors)), Ink::Soft), (Series::Dot([k as f64, errors[k]]), CHOSEN)];
    still(Panel::new(
        "Reconstruction error",
        "the variance discarded, against k",
        against_k(errors.len() - 1, errors[0], series),
    ))
}

pub fn verdict(shown: Shown) -> Verdict {
    let (components, errors, k) =
        (&shown.loaded.fit.components, discarded(&shown.loaded.fit.components.variances), shown.k());
    let (needed, verb) = (components.needed_for(0.9), if k == 1 { "keeps" } else { "keep" });
    Verdict {
        headline: format!(
            "{} of {} {verb} {} of the variance.",
            prose::count(k, "component"),
            errors.len() - 1,
            number::percent(1.0 - errors[k] / errors[0].max(f64::MIN_POSITIVE))
        ),
        detail: format!(
            "Rebuilt from them, a row is out by a squared distance of {} on average: the sum of the variances discarded.",
            number::rounded(errors[k], 3)
        ),
        next_move: (k != needed).then(|| ("Keep 90%".to_owned(), Keys::default().with("k", needed.to_string()))),
        ..Verdict::default()
    }
}

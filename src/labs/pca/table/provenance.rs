//! Where the table came from, everything in it that was not used, and how it was analysed.

use super::Shown;
use crate::jobs::pca::Part;
use crate::jobs::{Dataset, Source};
use crate::math::pca::Route;
use crate::notation::{number, prose};
use crate::table::Role;
use crate::table::frame::Logarithm;

fn credit(source: Source) -> Option<&'static str> {
    let Source::BuiltIn(dataset) = source else { return None };
    Some(match dataset {
        Dataset::Iris => "Irises measured by Edgar Anderson and published by R. A. Fisher.",
        Dataset::Wine => "Italian wines analysed by M. Forina and others.",
        Dataset::Penguins => "Penguins measured by Kristen Gorman at Palmer Station LTER.",
        Dataset::Digits => "Handwritten digits collected by E. Alpaydin and C. Kaynak.",
        Dataset::Turned => "One of E. Alpaydin and C. Kaynak’s digits, turned by the computer.",
        Dataset::Questionnaire => {
            "Simulated: no one gave these answers. They were drawn from three known traits, for the factors to recover."
        }
    })
}

pub fn notes(Shown { loaded, .. }: Shown) -> String {
    let (chosen, colouring) = (&loaded.fit.chosen, loaded.colours().map(|colours| colours.column));
    let is_left_out = |place: &usize| {
        chosen.columns.binary_search(place).is_err()
            && Some(*place) != colouring
            && Some(*place) != loaded.spec.selection.target
    };
    let reason = |place: usize| {
        if chosen.constant.contains(&place) { Role::Constant } else { loaded.preview.columns[place].role }.reason()
    };
    let left_out: Vec<usize> = (0..loaded.preview.columns.len()).filter(is_left_out).collect();
    let mut named: Vec<String> = left_out
        .iter()
        .take(20)
        .map(|&place| format!("{} ({})", prose::quote(loaded.column_name(place)), reason(place)))
        .collect();
    named.extend((left_out.len() > named.len()).then(|| format!("{} more", left_out.len() - 20)));
    let sentences = [
        credit(loaded.spec.origin.source).map(str::to_owned),
        colouring.map(|place| format!("Coloured by {}.", prose::quote(loaded.column_name(place)))),
        loaded.find(|part| if let Part::Colours(Err(cause)) = part { Some(cause.clone()) } else { None }),
        (!left_out.is_empty()).then(|| {
            format!("Left out, {}: {}.", prose::count(left_out.len(), "column"), prose::list_up_to(named, 21))
        }),
        chosen.incomplete.map(|(rows, place)| {
            format!(
                "Dropped for a missing value: {}, most of them in {}.",
                prose::count(rows, "row"),
                prose::quote(loaded.column_name(place))
            )
        }),
        (chosen.filled > 0)
            .then(|| format!("Filled with their column’s mean: {}.", prose::count(chosen.filled, "missing value"))),
        (chosen.excluded > 0).then(|| format!("Excluded by you: {}.", prose::count(chosen.excluded, "row"))),
    ];
    sentences.into_iter().flatten().chain(loaded.preview.notes.iter().cloned()).collect::<Vec<_>>().join(" ")
}

/// For the methods section of a paper.
pub fn methods(shown @ Shown { loaded, .. }: Shown) -> String {
    let (chosen, spec, k) = (&loaded.fit.chosen, &loaded.spec, shown.k());
    let preparations = [
        (chosen.excluded > 0).then(|| format!("excluding {}", prose::count(chosen.excluded, "observation"))),
        chosen
            .incomplete
            .map(|(rows, _)| format!("removing {} with missing values", prose::count(rows, "observation"))),
        (spec.selection.logarithm != Logarithm::None).then(|| {
            format!(
                "transforming each value x to ln({})",
                if spec.selection.logarithm == Logarithm::Natural { "x" } else { "1 + x" }
            )
        }),
        (chosen.filled > 0)
            .then(|| format!("replacing {} by the variable’s mean", prose::count(chosen.filled, "missing value"))),
        Some(
            if spec.standardise {
                "centring each variable and scaling it to unit sample variance"
            } else {
                "centring each variable, without scaling"
            }
            .to_owned(),
        ),
    ];
    let route = match (spec.route, spec.standardise) {
        (Route::Svd, _) => "singular value decomposition",
        (_, true) => "eigendecomposition of the correlation matrix",
        (_, false) => "eigendecomposition of the covariance matrix",
    };
    format!(
        "Principal component analysis was carried out on {} of {} ({}) by {route}, after {}; the first {} explained {} of the variance (Eigenscope {}).\n",
        prose::count(chosen.rows.len(), "observation"),
        prose::count(chosen.columns.len(), "variable"),
        prose::list_up_to(loaded.used_names(), 12),
        prose::list(preparations.into_iter().flatten()),
        if k == 1 { "component".to_owned() } else { format!("{k} components") },
        number::percent(loaded.fit.components.explained()[..k].iter().sum()),
        env!("CARGO_PKG_VERSION"),
    )
}

//! Where the table came from, and everything in it that was not used.

use super::Shown;
use crate::jobs::pca::Part;
use crate::jobs::{Dataset, Source};
use crate::notation::prose;

fn credit(source: Source) -> Option<&'static str> {
    let Source::BuiltIn(dataset) = source else { return None };
    Some(match dataset {
        Dataset::Iris => "Irises measured by Edgar Anderson and published by R. A. Fisher.",
        Dataset::Wine => "Italian wines analysed by M. Forina and others.",
        Dataset::Penguins => "Penguins measured by Kristen Gorman at Palmer Station LTER.",
        Dataset::Digits => "Handwritten digits collected by E. Alpaydin and C. Kaynak.",
        Dataset::Turned => "One of E. Alpaydin and C. Kaynak’s digits, turned by the computer.",
        Dataset::Questionnaire => {
            "Simulated: no one gave these answers. They were drawn from known traits, for the factors to recover."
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
    let reason = |place: usize| chosen.reason(place, loaded.preview.columns[place].role);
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
        loaded
            .spec
            .selection
            .target
            .map(|place| format!("Held out as the target: {}.", prose::quote(loaded.column_name(place)))),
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

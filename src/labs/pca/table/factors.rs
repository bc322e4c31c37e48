//! Factor analysis: a few hidden causes, and each column's own noise.

use super::{Shown, absent, loadings, obstacle};
use crate::jobs::datasets::TRAITS;
use crate::jobs::pca::Part;
use crate::jobs::{Dataset, Source};
use crate::labs::lab::{Gripped, Sketch, still};
use crate::labs::pca::model::Grip;
use crate::math::factor_analysis::{FactorModel, LEAST_UNIQUENESS};

use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::{Marker, Shape};
use crate::scene::sheet::Sheet;
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, vector};

pub const CAMERA: &str = "factors";
/// A loading of this size is usually taken to tie a column to a factor.
const SALIENT: f64 = 0.4;
const MOST_LISTED: usize = 40;
const MOST_TABULATED: usize = 8;

pub fn found(shown: Shown<'_>) -> Result<&FactorModel, Option<&String>> {
    shown
        .loaded
        .find(|part| if let Part::Factors(found) = part { Some(found) } else { None })
        .ok_or(None)?
        .as_ref()
        .map_err(Some)
}

pub fn home() -> Camera {
    Camera::new(Vector::zeros(), 1.2, 1.2)
}

/// The trait behind a column of the simulated questionnaire, and its true loading.
fn truth(shown: Shown, column: usize) -> Option<(&'static str, f64)> {
    let name = Some(shown.loaded.used_names()[column])
        .filter(|_| shown.loaded.spec.origin.source == Source::BuiltIn(Dataset::Questionnaire))?;
    TRAITS
        .iter()
        .find_map(|(cause, questions)| Some((*cause, questions.iter().find(|(question, _)| *question == name)?.1)))
}

pub fn panels(shown: Shown, camera: Camera) -> Vec<Gripped<Grip>> {
    let Ok(model) = found(shown) else { return vec![absent("Factors", found(shown).err().flatten())] };
    let (names, mut sheet) = (shown.loaded.used_names(), Sheet::default());
    let mut columns: Vec<_> = model
        .loadings
        .iter()
        .take(MOST_TABULATED)
        .enumerate()
        .map(|(factor, loadings)| (format!("F{}", factor + 1), loadings.clone()))
        .collect();
    let factors = columns.len();
    columns.push(("unique".to_owned(), model.uniquenesses.clone()));
    columns.extend(
        (0..names.len())
            .map(|column| Some(truth(shown, column)?.1))
            .collect::<Option<Vec<f64>>>()
            .map(|truth| ("true".to_owned(), truth)),
    );
    sheet.line(vec![loadings::tabulated(&names[..names.len().min(MOST_LISTED)], &columns, |column, size| {
        column < factors && size >= SALIENT
    })]);
    if names.len() > MOST_LISTED {
        sheet.words(format!(
            "These are the first {MOST_LISTED} of {} columns. Export the loadings for all of them.",
            names.len()
        ));
    }
    let simulated = if columns.len() > factors + 1 {
        " “True” is each question’s loading on the trait that really made it, which a factor matches only once it has found that trait."
    } else {
        ""
    };
    sheet.words(format!("“Unique” is the share of a column’s variance that no factor explains.{simulated}"));
    let mut sketch = Sketch::new((1..=model.loadings.len().min(2)).map(|factor| format!("factor {factor}")).collect());
    sketch.scene.backdrop.numbers_at_edges = true;
    let place = |loadings: &[Vec<f64>], column: usize| {
        vector(&loadings.iter().take(2).map(|factor| factor[column]).collect::<Vec<_>>())
    };
    sketch.scene.add(
        Shape::Dots((0..names.len()).map(|column| place(&model.unrotated, column)).collect(), Marker::Cross, 3.0),
        Paint::stroke(Ink::Axis, 1.4),
    );
    for (column, name) in names.iter().enumerate() {
        let own = loadings::strongest(&model.loadings.iter().map(|factor| factor[column]).collect::<Vec<_>>(), 1)[0];
        sketch.scene.dot(place(&model.loadings, column), 5.0, Paint::fill(Ink::Series(own)));
        if own < 2 && names.len() <= 30 {
            sketch.scene.tag(place(&model.loadings, column), &prose::shorten(name, 20), Ink::Series(own));
        }
    }
    vec![
        still(Panel::sheet("Loadings after varimax", sheet)),
        sketch.finish(["Columns", "after varimax; the crosses are before"], Space::Plane, CAMERA, camera),
    ]
}

pub fn verdict(shown: Shown) -> Verdict {
    let Ok(model) = found(shown) else {
        return obstacle("The factors cannot be fitted.", found(shown).err().flatten());
    };
    let (names, count) = (shown.loaded.used_names(), model.loadings.len());
    let about = |(factor, loadings): (usize, &Vec<f64>)| {
        let leader = loadings::strongest(loadings, 1)[0];
        match truth(shown, leader) {
            _ if loadings[leader].abs() < SALIENT => format!("F{} has no strong column", factor + 1),
            Some((cause, _)) => format!("F{} recovers “{cause}”", factor + 1),
            None => format!("F{} is led by {}", factor + 1, prose::quote(names[leader])),
        }
    };
    let at_floor = names
        .iter()
        .zip(&model.uniquenesses)
        .filter(|(_, own)| **own <= 1.2 * LEAST_UNIQUENESS)
        .map(|(name, _)| prose::quote(name));
    let caution = match (model.has_converged, prose::list_up_to(at_floor, 3)) {
        (_, floored) if !floored.is_empty() => format!(" No noise is left for {floored}, so trust this fit less."),
        (false, _) => " The fit had not quite settled when it was stopped.".to_owned(),
        _ => String::new(),
    };
    let shared = 1.0 - model.uniquenesses.iter().sum::<f64>() / names.len() as f64;
    Verdict {
        headline: format!("{} {} for {} of the variance.", prose::count(count, "factor"), if count == 1 { "accounts" } else { "account" }, number::percent(shared)),
        detail: format!("{}.{caution}", prose::list_up_to(model.loadings.iter().enumerate().map(about), 4)),
        why: vec![
            "PCA describes all the variance. Factor analysis models only what the columns share: each is a mix of a few hidden factors, plus noise of its own, whose share is its uniqueness. It is fitted to the correlations by maximum likelihood.".to_owned(),
            "Any rotation of the factors fits equally well. Varimax picks the one in which each column loads on as few factors as it can, which makes them easier to name.".to_owned(),
        ],
        ..Verdict::default()
    }
}

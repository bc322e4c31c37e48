//! What the components say, in school words.

use super::cloud::views;
use super::model::{Data, Pca};
use super::photo::Photo;
use crate::notation::{number, prose};
use crate::scene::verdict::{Glossary, Verdict};

pub const GLOSSARY: Glossary = &[
    ("variance", "the mean squared distance from the mean, dividing by one less than the number of rows."),
    (
        "covariance matrix",
        "the table of how each pair of columns varies together, with their variances on its diagonal.",
    ),
    ("eigenvector", "a direction that a matrix only stretches, without turning it."),
    ("eigenvalue", "the factor by which a matrix stretches one of its eigenvectors."),
    ("loading", "a column’s weight in a component."),
    ("cross-validation", "testing on rows that were left out of the fit, each in turn."),
    ("score", "a row’s coordinate along a principal component."),
    ("Standardising", "dividing each column by its standard deviation, so that its unit no longer matters."),
];

pub const WHY_FISHER: &str = "PCA looks for the most variance, whatever causes it. Fisher’s discriminant is told the classes, and looks for the most scatter between their means for the least within them: it solves S_B w = λ S_W w.";

pub fn verdict(model: &Pca) -> Verdict {
    match (model.data, model.shown()) {
        (Data::Cloud(_), _) => views::verdict(&model.cloud, &model.settings),
        (Data::Photo | Data::OwnPhoto, _) if let Some(verdict) = model.photo().map(Photo::verdict) => verdict,
        (Data::Solid, _) => flattened(model),
        (_, Some(shown)) => shown.verdict(),
        (Data::File | Data::OwnPhoto, None) if model.own_file().is_none() => awaiting(model),
        (_, None) => Verdict { headline: "Principal components".to_owned(), ..Verdict::default() },
    }
}

fn flattened(model: &Pca) -> Verdict {
    let [kept, lost] =
        [0..2, 2..3].map(|which| number::percent(model.solid.components.explained()[which].iter().sum()));
    let detail = format!("Flattening the cloud onto it loses only what lies along PC3, the orange sticks: {lost}.");
    Verdict {
        headline: format!("The best plane keeps {kept} of the variance."),
        detail,
        why: why(),
        ..Verdict::default()
    }
}

fn awaiting(model: &Pca) -> Verdict {
    let kind = if model.data == Data::File { "your table" } else { "your picture" };
    let headline = format!("Open {}.", model.settings.file.as_deref().map_or(kind.to_owned(), prose::quote));
    let detail = "A link carries the settings, never the file. The file is analysed here and stays in this browser.";
    Verdict { headline, detail: detail.to_owned(), ..Verdict::default() }
}

pub fn why() -> Vec<String> {
    [
        "The first principal component, PC1, is the direction in which the centred data has the most variance. Each later one is the best direction at right angles to those before.",
        "By Pythagoras, what a direction keeps and what it loses add up to a fixed total, so keeping the most is the same as losing the least.",
        "Each component is an eigenvector of the covariance matrix, and its eigenvalue is the variance of the rows’ score along it.",
    ]
    .map(str::to_owned)
    .into()
}

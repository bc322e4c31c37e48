//! What the components say, in school words.

use super::model::{Analysed, Data, Pca};
use crate::math::pca::Components;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::ui::verdict::{Glossary, Verdict};

pub const GLOSSARY: Glossary = &[
    ("variance", "the mean squared distance from the mean, dividing by one less than the number of rows."),
    (
        "covariance matrix",
        "the table of how each pair of columns varies together, with their variances on its diagonal.",
    ),
    ("eigenvector", "a direction that a matrix only stretches, without turning it."),
    ("eigenvalue", "the factor by which a matrix stretches one of its eigenvectors."),
    ("score", "a row’s coordinate along a principal component."),
    ("Standardising", "dividing each column by its standard deviation, so that its unit no longer matters."),
];

/// A column with more of the variance than this drowns the others.
const DOMINANT: f64 = 0.95;

pub fn verdict(model: &Pca) -> Verdict {
    match (model.data, model.shown_table()) {
        (Data::Cloud, _) => of_cloud(model),
        (Data::Solid, _) => {
            let [kept, lost] = [0..2, 2..3].map(|which| number::percent(model.solid.components.explained()[which].iter().sum()));
            let detail = format!("Flattening the cloud onto it loses only what lies along PC3, the orange sticks: {lost}.");
            Verdict { headline: format!("The best plane keeps {kept} of the variance."), detail, why: why(), ..Verdict::default() }
        }
        (_, Some(table)) => of_table(table),
        (_, None) if model.wanted().is_none() => Verdict {
            headline: "Open your table.".to_owned(),
            detail: "A link carries the settings, never the file. The file is analysed here and does not leave this browser.".to_owned(),
            ..Verdict::default()
        },
        (_, None) => Verdict { headline: "Principal components".to_owned(), ..Verdict::default() },
    }
}

fn why() -> Vec<String> {
    [
        "The first principal component, PC1, is the direction in which the centred data has the most variance. Each later one is the best direction at right angles to those before.",
        "By Pythagoras, what a direction keeps and what it loses add up to a fixed total, so keeping the most is the same as losing the least.",
        "Each component is an eigenvector of the covariance matrix, and its eigenvalue is the variance of the rows’ score along it.",
    ]
    .map(str::to_owned)
    .into()
}

fn of_cloud(model: &Pca) -> Verdict {
    let cloud = &model.cloud;
    let total = cloud.components.total_variance();
    if total == 0.0 {
        let detail = "With no spread, no direction is better than another. Drag one of them away.".to_owned();
        return Verdict { headline: "All the points are in one place.".to_owned(), detail, ..Verdict::default() };
    }
    let headline = format!("The best line keeps {} of the variance.", number::percent(cloud.variance(0) / total));
    let [kept, lost] = cloud.kept_and_lost(cloud.trial).map(|variance| number::percent(variance / total));
    let (detail, next_move) = if cloud.variance(0) - cloud.variance(1) < 1e-9 * total {
        ("The cloud is equally wide in every direction, so every axis is as good as PC1.".to_owned(), None)
    } else if cloud.is_trial_best() {
        (format!("Your trial axis is on PC1: no line keeps more, and none loses less than its {lost}."), None)
    } else {
        let best = Keys::default().with("trial", number::typed((cloud.best_angle() * 1e4).round() / 1e4));
        (format!("Your trial axis keeps {kept} and loses {lost}."), Some(("Turn it onto PC1".to_owned(), best)))
    };
    let units = if model.standardise {
        "Distances now count in standard deviations, so right angles look skewed. "
    } else {
        ""
    };
    Verdict { headline, detail: format!("{units}{detail}"), next_move, why: why(), ..Verdict::default() }
}

/// The columns with the largest loadings on the first component, largest first.
fn strongest(components: &Components) -> Vec<usize> {
    let loadings = &components.loadings[0];
    let mut order: Vec<usize> = (0..loadings.len()).collect();
    order.sort_by(|&a, &b| loadings[b].abs().total_cmp(&loadings[a].abs()));
    order.into_iter().take(3).collect()
}

fn of_table(Analysed { analysis, request, .. }: &Analysed) -> Verdict {
    let (components, names) = (&analysis.components, analysis.used_names());
    let (explained, strongest) = (components.explained(), strongest(components));
    let name = |column: usize| prose::quote(names[column]);
    let headline = match explained[..] {
        [first, second, _, ..] => format!("Two components keep {} of the variance.", number::percent(first + second)),
        _ => format!("One component keeps {} of the variance.", number::percent(explained[0])),
    };
    let size = format!("{}, {}", prose::count(analysis.scores.len(), "row"), prose::count(names.len(), "column"));
    let is_drowned = !request.standardise && explained[0] * components.loadings[0][strongest[0]].powi(2) > DOMINANT;
    let (detail, next_move) = if is_drowned {
        let detail = format!(
            "{size}. But PC1 is little more than {}, whose numbers are simply the largest.",
            name(strongest[0])
        );
        (detail, Some(("Standardise the columns".to_owned(), Keys::default().with("scale", "1"))))
    } else {
        let leaders = prose::list(strongest[..2].iter().map(|&column| name(column)));
        (
            format!("{size}{}. PC1 leans most on {leaders}.", if request.standardise { ", standardised" } else { "" }),
            None,
        )
    };
    let mut why = why();
    why.push(
        "Standardising gives every column the same say. Leave it off only when all columns share one unit.".to_owned(),
    );
    Verdict { headline, detail, next_move, why, ..Verdict::default() }
}

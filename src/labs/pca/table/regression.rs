//! Principal component regression beside plain least squares.

use super::{STUDY_CAMERA, Shown, absent, obstacle, scores};
use crate::jobs::pca::Part;
use crate::labs::lab::{Gripped, still};
use crate::labs::pca::charts::{CHOSEN, against_k, by_k};
use crate::labs::pca::model::Grip;
use crate::math::regression::Regression;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::Series;
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{LegendEntry, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

/// With the k in use: as set, or else the best.
pub fn found(shown: Shown<'_>) -> Result<(&Regression, usize), Option<&String>> {
    let part = shown.loaded.find(|part| if let Part::Regression(found) = part { Some(found) } else { None });
    let (regression, _) = part.ok_or(None)?.as_ref().map_err(Some)?;
    Ok((regression, shown.settings.k.unwrap_or_else(|| regression.best()).min(regression.r_squared.len() - 1)))
}

fn target(shown: Shown<'_>) -> &str {
    shown.loaded.spec.selection.target.map_or("", |place| shown.loaded.column_name(place))
}

pub fn panels(shown: Shown, camera: Camera) -> Vec<Gripped<Grip>> {
    let (Ok((regression, k)), Some(scatter)) = (found(shown), &shown.loaded.study_scatter) else {
        return vec![absent("Regression", found(shown).err().flatten())];
    };
    let (held_out, last) = (&regression.held_out_error, regression.r_squared.len() - 1);
    let series = vec![
        (Series::Level(held_out[last], "plain least squares"), Ink::Series(1)),
        (Series::Line(by_k(&regression.fitted_error)), Ink::Series(2)),
        (Series::Line(by_k(held_out)), CHOSEN),
        (Series::Dot([k as f64, held_out[k]]), CHOSEN),
    ];
    let mut errors = Panel::new(
        "Error against k",
        "",
        against_k(last, held_out.iter().copied().fold(0.0, f64::max).min(3.0 * held_out[0]), series),
    );
    errors.legend = [("on rows held out", CHOSEN), ("on rows fitted", Ink::Series(2))]
        .map(|(name, ink)| LegendEntry { name: name.to_owned(), ink, marker: Marker::Circle })
        .into();
    let name = prose::shorten(target(shown), 20);
    let mut sketch = scatter.sketch(vec![format!("predicted {name}"), format!("measured {name}")], Space::Plane);
    sketch.scene.add(
        Shape::Line(Vector::new(regression.mean, regression.mean, 0.0), Vector::new(1.0, 1.0, 0.0)),
        Paint::stroke(Ink::Soft, 1.2).dashed(),
    );
    scores::annotate(shown, scatter, Space::Graph, &mut sketch.scene);
    vec![
        still(errors),
        scatter.with_legend(sketch.finish(
            ["Predictions", &format!("from {}", prose::count(k, "component"))],
            Space::Plane,
            STUDY_CAMERA,
            camera,
        )),
    ]
}

pub fn verdict(shown: Shown) -> Verdict {
    let Ok((regression, k)) = found(shown) else {
        return obstacle("Principal component regression", found(shown).err().flatten());
    };
    let (error, best, last) = (
        |k: usize| number::rounded(regression.held_out_error[k], 3),
        regression.best(),
        regression.r_squared.len() - 1,
    );
    let least = if best == k {
        "No k does better.".to_owned()
    } else {
        format!("The least is {}, at k = {best}.", error(best))
    };
    Verdict {
        headline: format!("With {}, R² for {} is {}.", prose::count(k, "component"), prose::quote(target(shown)), number::rounded(regression.r_squared[k], 3)),
        detail: format!("On rows held out it is out by {}, and plain least squares by {}. {least}", error(k), error(last)),
        next_move: (best != k).then(|| (format!("Use {best}"), Keys::default().with("k", best.to_string()))),
        why: vec![
            "The target is regressed on the first k scores. With every component that is plain least squares, whose smallest directions carry mostly noise when columns are nearly alike; leaving them out can predict better.".to_owned(),
            "The error is a root mean square, by ten-fold cross-validation: every tenth row is held out in turn, and the means, scales, components and slopes are all found again without it. R² is on the rows fitted, so it only ever rises with k.".to_owned(),
        ],
        ..Verdict::default()
    }
}

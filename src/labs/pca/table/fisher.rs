//! Fisher's discriminant, which uses the classes, beside PCA, which does not.

use super::{STUDY_CAMERA, Shown, absent, loadings, obstacle, scores};
use crate::jobs::pca::Part;
use crate::labs::lab::Gripped;
use crate::labs::pca::model::Grip;
use crate::labs::pca::verdict::WHY_FISHER;
use crate::math::fisher::Discriminant;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::verdict::Verdict;

const TITLE: &str = "Fisher";

/// `Err(None)` until the worker answers.
pub fn found(shown: Shown<'_>) -> Result<&Discriminant, Option<&String>> {
    let part = shown.loaded.find(|part| if let Part::Fisher(found) = part { Some(found) } else { None });
    part.ok_or(None)?.as_ref().map(|(discriminant, _)| discriminant).map_err(Some)
}

pub fn panel(shown: Shown, camera: Camera) -> Gripped<Grip> {
    let (Ok(discriminant), Some(scatter)) = (found(shown), &shown.loaded.study_scatter) else {
        return absent(TITLE, found(shown).err().flatten());
    };
    let names = discriminant
        .shares()
        .into_iter()
        .enumerate()
        .map(|(index, share)| format!("LD{} ({})", index + 1, number::percent(share)));
    let mut sketch =
        scatter.sketch(names.chain(["PC1 (only to spread them out)".to_owned()]).take(2).collect(), Space::Graph);
    scores::annotate(shown, scatter, Space::Graph, &mut sketch.scene);
    sketch.finish([TITLE, "the axes that best part the classes"], Space::Graph, STUDY_CAMERA, camera)
}

pub fn verdict(shown: Shown) -> Verdict {
    let Ok(discriminant) = found(shown) else {
        return obstacle("There is no best discriminant.", found(shown).err().flatten());
    };
    let (loaded, ratio) = (shown.loaded, |ratio: f64| number::rounded(ratio, 3));
    let classes = loaded.colours().map(|colours| &colours.classes);
    let unknown = classes.and_then(|classes| Some((classes, classes.unknown()?))).map(|(classes, unknown)| {
        let count = classes.rows.iter().filter(|class| **class == unknown).count();
        format!(" Placed but not fitted, for want of a class: {}.", prose::count(count, "row"))
    });
    let leaders = prose::list(
        loadings::strongest(&discriminant.leanings, 2)
            .into_iter()
            .map(|column| prose::quote(loaded.used_names()[column])),
    );
    let by_pca = discriminant.along_components[0]
        .map(|along| format!("Along PC1, which never sees the classes, the ratio is {}. ", ratio(along)));
    Verdict {
        headline: format!("Along LD1, the spread between classes is {} times that within them.", ratio(discriminant.ratios[0])),
        detail: format!("{}LD1 leans most on {leaders}.{}", by_pca.unwrap_or_default(), unknown.unwrap_or_default()),
        why: vec![
            WHY_FISHER.to_owned(),
            "There is at most one direction fewer than there are classes. Each is scaled so that the classes have variance 1 along it, and its share is its λ over the sum of them all.".to_owned(),
        ],
        ..Verdict::default()
    }
}

//! The two hidden-variable models, on the plane of the scores.

use super::{Shown, absent, obstacle, scores};
use crate::jobs::pca::Part;
use crate::labs::lab::Gripped;
use crate::labs::pca::latent::{Latent, TITLES};
use crate::labs::pca::model::Grip;
use crate::labs::pca::scatter::{FLAT_CAMERA, Scatter};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::Ink;
use crate::scene::verdict::Verdict;

/// `None` until the worker answers.
pub fn found(Shown { loaded, settings }: Shown<'_>) -> Option<Latent<'_>> {
    let (components, rounds) = (
        &loaded.fit.components,
        loaded.find(|part| if let Part::Mixture(rounds) = part { Some(rounds) } else { None })?,
    );
    Some(Latent {
        components,
        rows: loaded.fit.chosen.rows.len(),
        k: settings.k.unwrap_or(2).min(loaded.fit.chosen.columns.len() - 1),
        mean: Vector::zeros(),
        axes: [0, 1].map(|axis| (loaded.axes.get(axis).copied().unwrap_or(axis), Vector::ith(axis, 1.0))),
        rounds,
        settings,
    })
}

pub fn panels(shown: Shown, scatter: &Scatter, camera: Camera) -> Vec<Gripped<Grip>> {
    let Some(latent) = found(shown) else { return vec![absent("Hidden variables", None)] };
    let [mut continuous, mut discrete] = [(); 2].map(|()| scores::backdrop(shown, scatter));
    latent.draw_continuous(&mut continuous);
    // The rows keep their own colours, to be compared with the parts.
    latent.draw_discrete(&mut discrete, |_| Ink::Text);
    vec![
        continuous.finish(TITLES[0], Space::Plane, FLAT_CAMERA, camera),
        scatter.with_legend(discrete.finish(TITLES[1], Space::Plane, FLAT_CAMERA, camera)),
    ]
}

pub fn verdict(shown: Shown) -> Verdict {
    found(shown).map_or_else(|| obstacle("", None), |latent| latent.verdict())
}

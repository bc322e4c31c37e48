//! Rows that are 8 × 8 pictures: their mean and components, one rebuilt, and a walk along the components.

use super::loaded::Loaded;
use super::{Shown, absent, loadings, obstacle, variance};
use crate::jobs::{Dataset, Source};
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::labs::pca::model::Grip;
use crate::math::columns::dot;

use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::paint::Ink;
use crate::scene::shape::Scene;
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, tiles};

pub const MOST_WALKED: usize = 4;
const SIDE: usize = 8;
const DARKEST: f64 = 16.0;
const CAMERAS: [&str; 3] = ["eigen", "rebuilt", "walk"];

pub fn fits(loaded: &Loaded) -> bool {
    matches!(loaded.spec.origin.source, Source::BuiltIn(Dataset::Digits | Dataset::Turned))
        && !loaded.spec.origin.is_transposed
}

pub fn homes() -> Vec<(&'static str, Camera)> {
    let framed = |[x, y]: [f64; 2], [width, height]: [f64; 2]| Camera::new(Vector::new(x, y, 0.0), width, height);
    CAMERAS
        .into_iter()
        .zip([framed([14.0, -14.0], [16.0, 21.0]), framed([9.5, -3.5], [11.0, 7.5]), framed([4.0, -2.5], [6.0, 6.5])])
        .collect()
}

/// `values` are for the columns used, and those of size `darkest` get the full ink; a signed picture has two inks.
fn draw(
    Shown { loaded, .. }: Shown,
    values: &[f64],
    darkest: f64,
    inks: [Option<Ink>; 2],
    corner: Vector,
    caption: &str,
    scene: &mut Scene,
) {
    let mut shares = [0.0; SIDE * SIDE];
    for (&place, value) in loaded.fit.chosen.columns.iter().zip(values).filter(|(place, _)| **place < SIDE * SIDE) {
        shares[place] = value / darkest;
    }
    tiles::draw(scene, corner, 1.0, SIDE, &shares, inks);
    scene.captions.push((corner + Vector::new(SIDE as f64 / 2.0, -(SIDE as f64), 0.0), caption.to_owned()));
}

pub fn panels(shown @ Shown { loaded, settings }: Shown, cameras: &Cameras) -> Vec<Gripped<Grip>> {
    if !fits(loaded) {
        return vec![absent(
            "As pictures",
            Some(&"This view is for the Digits examples, whose rows are pictures.".to_owned()),
        )];
    }
    let (components, ink) = (&loaded.fit.components, [Some(Ink::Text), None]);
    let mut sketches = CAMERAS.map(|_| Sketch::new(Vec::new()));
    let [eigen, both, walked] = sketches.each_mut().map(|sketch| &mut sketch.scene);
    draw(shown, &components.centring.means, DARKEST, ink, Vector::zeros(), "mean", eigen);
    for (component, share) in components.explained().into_iter().enumerate().take(components.rank().min(8)) {
        let (loadings, corner) = (
            loadings::signed(shown, component),
            Vector::new(((component + 1) % 3 * 10) as f64, -(((component + 1) / 3 * 11) as f64), 0.0),
        );
        let (largest, caption) = (
            loadings.iter().fold(0.0, |most: f64, loading| most.max(loading.abs())),
            format!("PC{}, {}", component + 1, number::percent(share)),
        );
        draw(shown, &loadings, largest, [Some(Ink::Series(0)), Some(Ink::Series(1))], corner, &caption, eigen);
    }
    if let Some(&(row, listed)) = loaded.listed().first() {
        let centred: Vec<f64> =
            listed.values.iter().enumerate().map(|(column, &value)| components.centring.apply(column, value)).collect();
        let scores: Vec<f64> =
            components.loadings[..shown.k()].iter().map(|loadings| dot(loadings, &centred)).collect();
        draw(shown, &listed.values, DARKEST, ink, Vector::zeros(), &loaded.row_name(row), both);
        draw(
            shown,
            &components.rebuilt(&scores),
            DARKEST,
            ink,
            Vector::x() * 11.0,
            &format!("from {}", prose::count(shown.k(), "number")),
            both,
        );
    }
    let steps = settings
        .walk
        .iter()
        .zip(&components.variances)
        .enumerate()
        .map(|(component, (step, variance))| settings.sign(component) * step * variance.sqrt());
    draw(shown, &components.rebuilt(&steps.collect::<Vec<_>>()), DARKEST, ink, Vector::zeros(), "", walked);
    let titles = [
        ["Eigen-digits", "blue adds ink, and orange takes it away"],
        ["Rebuilt", "the mean, plus k eigen-digits"],
        ["A walk", "made by the sliders"],
    ];
    let finish = |((mut sketch, title), name): ((Sketch<Grip>, [&str; 2]), &'static str)| {
        sketch.scene.backdrop.is_blank = true;
        sketch.finish(title, Space::Plane, name, lab::camera(cameras, name))
    };
    sketches.into_iter().zip(titles).zip(CAMERAS).map(finish).collect()
}

pub fn verdict(shown: Shown) -> Verdict {
    if !fits(shown.loaded) {
        return obstacle("These rows are not pictures.", Some(&"Choose the Digits example.".to_owned()));
    }
    let detail = match shown.loaded.spec.origin.source {
        Source::BuiltIn(Dataset::Turned) => {
            "These are copies of one digit, turned a little at a time. PCA is not told the angle, yet PC1 follows it: slide PC1."
        }
        _ => {
            "Each digit is a row of 64 pixels, so each component is a picture too. Any digit is the mean plus a mix of them."
        }
    };
    Verdict { detail: detail.to_owned(), ..variance::verdict(shown) }
}

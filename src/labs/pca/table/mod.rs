//! The lab on a table, built in or the user's own. The rows stay in the worker, which is asked for what each view needs.

mod digits;
pub mod export;
mod factors;
mod fisher;
pub mod latent;
pub mod loaded;
mod loadings;
pub mod methods;
pub mod provenance;
mod regression;
pub mod scores;
mod variance;
mod working;

use self::loaded::Loaded;
use super::model::Grip;
use super::scatter::{FLAT_CAMERA, SOLID_CAMERA};
use super::settings::{Settings, View};
use super::verdict;
use crate::labs::lab::{self, Cameras, Gripped, still};
use crate::scene::camera::Camera;
use crate::scene::panel::{Content, Panel};

use crate::scene::verdict::Verdict;

pub use self::digits::{MOST_WALKED, fits as has_pictures};

/// The table on show with the settings to show it by. While the worker is busy, it may be that of earlier settings.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub loaded: &'a Loaded,
    pub settings: &'a Settings,
}

/// For a view whose answer has not come, or cannot be given.
fn absent(title: &str, reason: Option<&String>) -> Gripped<Grip> {
    still(Panel::new(title, "", Content::Absent(reason.map_or("Working…", String::as_str).to_owned())))
}

fn obstacle(headline: &str, reason: Option<&String>) -> Verdict {
    Verdict {
        headline: if reason.is_some() { headline } else { "Working…" }.to_owned(),
        detail: reason.cloned().unwrap_or_default(),
        ..Verdict::default()
    }
}

impl Shown<'_> {
    fn chosen_k(self) -> Option<usize> {
        self.settings.k.filter(|_| self.settings.view.keeps_components())
    }

    /// How many components are kept: as set, or else enough for 90% of the variance.
    pub fn k(self) -> usize {
        let components = &self.loaded.fit.components;
        self.chosen_k().unwrap_or_else(|| components.needed_for(0.9)).min(components.variances.len())
    }

    pub fn cameras(self) -> Vec<(&'static str, Camera)> {
        let Some(scatter) = &self.loaded.scatter else { return Vec::new() };
        let own = match self.settings.view {
            View::Loadings => vec![(loadings::CAMERA, loadings::home(scatter))],
            View::Digits => digits::homes(),
            View::Factors => vec![(factors::CAMERA, factors::home())],
            View::Fisher | View::Regression => {
                vec![(STUDY_CAMERA, self.loaded.study_scatter.as_ref().unwrap_or(scatter).flat_home())]
            }
            _ => Vec::new(),
        };
        [(FLAT_CAMERA, scatter.flat_home()), (SOLID_CAMERA, scatter.solid_home())].into_iter().chain(own).collect()
    }

    pub fn panels(self, cameras: &Cameras) -> Vec<Gripped<Grip>> {
        let camera = |name| lab::camera(cameras, name);
        let Some(scatter) = &self.loaded.scatter else { return vec![absent("Scores", None)] };
        let flat = || scores::flat(self, scatter, camera(FLAT_CAMERA));
        match self.settings.view {
            View::Scores => {
                [Some(flat()), scores::solid(self, scatter, camera(SOLID_CAMERA)), Some(variance::scree(self))]
                    .into_iter()
                    .flatten()
                    .collect()
            }
            View::Loadings => loadings::panels(self, scatter, camera(loadings::CAMERA)),
            View::Variance => vec![variance::scree(self), variance::error(self)],
            View::Data => vec![flat(), variance::scree(self)],
            View::Steps => working::panels(self),
            View::Digits => digits::panels(self, cameras),
            View::Fisher => vec![flat(), fisher::panel(self, camera(STUDY_CAMERA))],
            View::Factors => factors::panels(self, camera(factors::CAMERA)),
            View::Latent => latent::panels(self, scatter, camera(FLAT_CAMERA)),
            View::Regression => regression::panels(self, camera(STUDY_CAMERA)),
        }
    }

    pub fn verdict(self) -> Verdict {
        let mut verdict = match self.settings.view {
            View::Scores | View::Data | View::Steps => scores::verdict(self),
            View::Loadings => loadings::verdict(self),
            View::Variance => variance::verdict(self),
            View::Digits => digits::verdict(self),
            View::Fisher => fisher::verdict(self),
            View::Factors => factors::verdict(self),
            View::Latent => latent::verdict(self),
            View::Regression => regression::verdict(self),
        };
        if verdict.why.is_empty() {
            verdict.why = verdict::why();
            verdict.why.push(
                "Standardising gives every column the same say. Leave it off only when all columns share one unit."
                    .to_owned(),
            );
        }
        verdict
    }
}

/// The number of factors, or of components regressed on, once the worker has settled it.
pub fn count_in_use(shown: Shown) -> Option<usize> {
    match shown.settings.view {
        View::Factors => shown.settings.k.or(factors::found(shown).ok().map(|model| model.loadings.len())),
        _ => regression::found(shown).ok().map(|(_, k)| k),
    }
}

const STUDY_CAMERA: &str = "study";

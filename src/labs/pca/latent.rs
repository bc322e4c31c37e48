//! Two accounts of how points in a plane came about: a continuous hidden variable, and a discrete one.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::model::Grip;
use super::settings::Settings;
use crate::labs::lab::Sketch;
use crate::math::mixture::{Gaussian, MOST_ROUNDS, Mixture};
use crate::math::pca::{Components, NEGLIGIBLE};
use crate::math::random::Draws;
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Scene, Shape};
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, vector};

pub const TITLES: [[&str; 2]; 2] =
    [["Probabilistic PCA", "z is a number; × are new points"], ["Gaussian mixture", "z is a choice"]];
const CONTINUOUS: Ink = Ink::Series(4);

pub struct Latent<'a> {
    pub components: &'a Components,
    pub rows: usize,
    /// How many hidden numbers probabilistic PCA has.
    pub k: usize,
    pub mean: Vector,
    /// The two components in the picture, each with where a score of 1 along it goes.
    pub axes: [(usize, Vector); 2],
    /// Empty if the points are all in one place.
    pub rounds: &'a [Mixture],
    pub settings: &'a Settings,
}

fn ring(place: impl Fn([f64; 2]) -> Vector, radius: f64) -> Shape {
    Shape::Path(
        (0..=48)
            .map(|step| (TAU * f64::from(step) / 48.0).sin_cos())
            .map(|(sine, cosine)| place([radius * cosine, radius * sine]))
            .collect(),
    )
}

fn samples(scene: &mut Scene, points: Vec<Vector>, ink: Ink) {
    scene.add(Shape::Dots(points, Marker::Cross, 2.6), Paint::stroke(ink, 1.2).faded(0.7));
}

impl Latent<'_> {
    fn noise(&self) -> f64 {
        self.components.noise_variance(self.k)
    }

    /// Along each axis of the picture: the model's variance, and the data's.
    fn variances(&self) -> [[f64; 2]; 2] {
        self.axes.map(|(component, _)| {
            let own = self.components.variances.get(component).copied().unwrap_or(0.0);
            [if component < self.k { own } else { self.noise() }, own]
        })
    }

    /// The mean over the points as pictured. `None` if the model is flat, and the likelihood infinite.
    fn log_likelihood(&self) -> Option<f64> {
        self.likelihood_with(self.variances())
    }

    fn likelihood_with(&self, variances: [[f64; 2]; 2]) -> Option<f64> {
        let (freedom, area) = ((self.rows - 1) as f64 / self.rows as f64, self.axes[0].1.cross(&self.axes[1].1).norm());
        let term = |[model, data]: [f64; 2]| {
            (model > NEGLIGIBLE * self.components.variances[0])
                .then(|| -0.5 * ((TAU * model).ln() + freedom * data / model))
        };
        Some(variances.into_iter().map(term).sum::<Option<f64>>()? - area.ln())
    }

    pub fn round(&self) -> Option<(usize, &Mixture)> {
        let index = self.settings.round.at(self.rounds.len().checked_sub(1)? as f64) as usize;
        Some((index, &self.rounds[index]))
    }

    pub fn draw_continuous(&self, sketch: &mut Sketch<Grip>) {
        let (scene, mut draws, variances) = (&mut sketch.scene, Draws::new(self.settings.seed(), 12), self.variances());
        let along =
            |spreads: [f64; 2], [u, v]: [f64; 2]| self.axes[0].1 * spreads[0] * u + self.axes[1].1 * spreads[1] * v;
        let place = |normal| self.mean + along(variances.map(|[model, _]| model.sqrt()), normal);
        samples(
            scene,
            (0..self.settings.samples()).map(|_| place([draws.normal(), draws.normal()])).collect(),
            CONTINUOUS,
        );
        scene.add(ring(place, 2.0), Paint::stroke(CONTINUOUS, 2.0));
        if self.axes[0].0 >= self.k {
            return;
        }
        // The hidden number carries the variance that the noise does not.
        let step = self.axes[0].1 * (variances[0][0] - self.noise()).max(0.0).sqrt();
        scene.add(Shape::Line(self.mean, self.axes[0].1), Paint::stroke(CONTINUOUS, 1.2).dashed());
        for z in [-2.0, -1.0, 0.0, 1.0, 2.0] {
            scene.dot(self.mean + step * z, 3.5, Paint::fill(CONTINUOUS).outlined(Ink::Card, 1.0));
        }
        let Shape::Path(noise) = ring(|normal| self.mean + step + along([self.noise().sqrt(); 2], normal), 1.0) else {
            return;
        };
        scene.sheet(&noise[1..], CONTINUOUS, 0.14);
        for z in [-1.0, 1.0] {
            scene.label(
                vec![self.mean + step * z],
                &Formula::text(format!("z = {}", number::rounded(z, 1))),
                CONTINUOUS,
            );
        }
    }

    /// `ink` gives each part's.
    pub fn draw_discrete(&self, sketch: &mut Sketch<Grip>, ink: impl Fn(usize) -> Ink) {
        let Some((_, mixture)) = self.round() else { return };
        let (scene, mut draws) = (&mut sketch.scene, Draws::new(self.settings.seed(), 13));
        let drawn: Vec<_> = (0..self.settings.samples()).map(|_| mixture.draw(&mut draws)).collect();
        for (part, (weight, gaussian)) in mixture.parts.iter().enumerate() {
            samples(
                scene,
                drawn.iter().filter(|(source, _)| *source == part).map(|(_, point)| vector(point)).collect(),
                ink(part),
            );
            scene.add(ring(|normal| vector(&gaussian.place(normal)), 2.0), Paint::stroke(ink(part), 2.0));
            let rim = [[0.0, 2.0], [0.0, -2.0], [2.0, 0.0], [-2.0, 0.0]].map(|normal| vector(&gaussian.place(normal)));
            scene.label(rim.into(), &Formula::text(format!("z = {}, {:.0}%", part + 1, 100.0 * weight)), ink(part));
        }
    }

    pub fn verdict(&self) -> Verdict {
        let Some((index, mixture)) = self.round() else {
            return Verdict { headline: "The points have no spread to explain.".to_owned(), ..Verdict::default() };
        };
        let (parts, [own, mixed]) = (
            prose::count(mixture.parts.len(), "Gaussian"),
            [self.log_likelihood().unwrap_or(0.0), mixture.log_likelihood].map(|value| number::rounded(value, 3)),
        );
        // The Bayesian information criterion: each part after the first has six more numbers to pay for.
        let price = 3.0 * (mixture.parts.len() - 1) as f64 * (self.rows as f64).ln() / self.rows as f64;
        // Probabilistic PCA is fitted to every column, so the fair rival on this plane is the best single Gaussian.
        let (headline, scores) = match self.likelihood_with(self.variances().map(|[_, own]| [own; 2])) {
            None => ("The points lie on a line, so a hidden number explains them exactly.".to_owned(), String::new()),
            Some(single) => (
                if mixture.log_likelihood - price > single + 0.01 {
                    format!("A choice among {parts} explains these points better than one does.")
                } else {
                    "A continuous hidden variable explains these points well enough.".to_owned()
                },
                format!(
                    "The log-likelihood per point is {own} by probabilistic PCA, and {mixed} by the mixture after {} of EM. ",
                    prose::count(index, "round")
                ),
            ),
        };
        let unsettled = if index == MOST_ROUNDS { " EM had not quite settled when it was stopped." } else { "" };
        Verdict {
            headline,
            detail: format!("{scores}The noise variance is {}.{unsettled}", number::rounded(self.noise(), 3)),
            why: vec![
                "Both models say that each point has a hidden cause z, and both can make new points: those are the crosses. Each ring is two standard deviations out.".to_owned(),
                "Probabilistic PCA draws z from a standard normal, goes that far along the components kept, and adds round noise, shown as the disc. The noise variance is the mean of the discarded eigenvalues.".to_owned(),
                "The mixture picks one of its Gaussians at random and draws from it. EM fits it by turns: share each point among the Gaussians by how likely each is to have made it, then refit each to its share. The likelihood rises each round, but another start may end elsewhere.".to_owned(),
                "More Gaussians always fit more closely, so the comparison charges for their extra numbers, by the Bayesian information criterion.".to_owned(),
            ],
            ..Verdict::default()
        }
    }

    pub fn add_results(&self, results: &mut Value) {
        let part = |&(weight, Gaussian { mean, covariance: [xx, xy, yy] }): &(f64, Gaussian)| json!({ "weight": weight, "mean": mean, "covariance": [[xx, xy], [xy, yy]] });
        results["noise_variance"] = json!(self.noise());
        if let Some(mixture) = self.rounds.last() {
            results["mixture"] = mixture.parts.iter().map(part).collect();
            results["log_likelihoods"] =
                json!({ "probabilistic_pca": self.log_likelihood(), "mixture": mixture.log_likelihood });
        }
    }
}

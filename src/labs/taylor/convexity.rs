//! Where the Hessian is positive semidefinite, and what that does and does not show.

use std::cell::OnceCell;
use std::rc::Rc;

use super::model::{CAMERA, Grip, Taylor};
use super::surface;
use crate::jobs::calculus::{Answer, Request};
use crate::labs::lab::{Gripped, Sketch};
use crate::math::curvature::Curvature;
use crate::math::field::Point;
use crate::math::landscape::{Bend, Landscape, SIDE};
use crate::notation::number;
use crate::scene::camera::{Camera, Space};
use crate::scene::contour::Patches;
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::LegendEntry;
use crate::scene::shape::{Marker, Shared};
use crate::scene::verdict::Verdict;

/// In the order of `Bend`.
const BENDS: [(&str, Ink); 3] =
    [("curves up", Ink::Series(3)), ("saddle-shaped", Ink::Series(6)), ("curves down", Ink::Series(2))];

pub struct Surveyed {
    pub request: Rc<Request>,
    pub landscape: Landscape,
    /// Traced when first drawn.
    patches: OnceCell<Rc<Patches>>,
    frame: [Point; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub enum Convexity {
    Proved,
    /// At this point, by this eigenvalue.
    Refuted(Point, f64),
    NotRefuted,
}

impl Surveyed {
    pub fn new(request: Rc<Request>, answer: Answer) -> Option<Self> {
        let (&Request::Landscape { centre, half, .. }, Answer::Landscape(landscape)) = (&*request, answer) else {
            return None;
        };
        Some(Self { request, landscape, patches: OnceCell::new(), frame: [centre, Point::repeat(half)] })
    }

    fn patches(&self) -> Rc<Patches> {
        let trace = || {
            let cells: Vec<u8> = self
                .landscape
                .bends
                .iter()
                .flat_map(|&(bend, count)| std::iter::repeat_n(bend as u8, count as usize))
                .collect();
            Rc::new(Patches::new(&cells, SIDE, self.frame, &BENDS.map(|(_, ink)| Paint::fill(ink).faded(0.26))))
        };
        self.patches.get_or_init(trace).clone()
    }

    pub fn share(&self, wanted: Bend) -> f64 {
        self.landscape.bends.iter().filter(|(bend, _)| *bend == wanted).map(|(_, count)| f64::from(*count)).sum::<f64>()
            / (SIDE * SIDE) as f64
    }
}

impl Convexity {
    /// Only a constant Hessian proves anything.
    pub fn of(model: &Taylor, surveyed: &Surveyed) -> Self {
        let field = &model.study.parts[0].field;
        let refuting = |point: Point, at: Option<Curvature>| {
            at.filter(|at| at.flattest < 0.0).map(|at| Self::Refuted(point, at.flattest))
        };
        let sampled =
            surveyed.landscape.witness.and_then(|point| refuting(point, Curvature::of(field.hessian(point), 2)));
        let is_proved = field.is_quadratic() && model.study.parts[0].expander.is_entire();
        sampled.or_else(|| refuting(model.at, model.curvature())).unwrap_or(if is_proved {
            Self::Proved
        } else {
            Self::NotRefuted
        })
    }
}

pub fn panel(model: &Taylor, camera: Camera) -> Gripped<Grip> {
    let mut sketch = Sketch::new(model.study.source.variables.clone());
    sketch.scene.backdrop.patches = model.surveyed.as_ref().map(|surveyed| Shared(surveyed.patches()));
    sketch.scene.backdrop.contours =
        model.surveyed.as_ref().map(|_| Shared(model.relief.of(&model.study.height(), camera, false)));
    surface::annotate(model, camera, &mut sketch);
    let (mut panel, grips) =
        sketch.finish(["The Hessian", "green where semidefinite, ≥ 0"], Space::Plane, CAMERA, camera);
    panel.legend = BENDS.map(|(name, ink)| LegendEntry { name: name.to_owned(), ink, marker: Marker::Square }).into();
    (panel, grips)
}

pub fn verdict(model: &Taylor) -> Verdict {
    let Some(surveyed) = model.surveyed.as_ref() else {
        return Verdict { headline: "Sampling the Hessian…".to_owned(), ..Verdict::default() };
    };
    let (expander, mut next_move) = (&model.study.parts[0].expander, None);
    let (headline, detail) = match Convexity::of(model, surveyed) {
        Convexity::Proved => (
            "This function is convex.",
            "Its Hessian is the same everywhere, and has no negative eigenvalue.".to_owned(),
        ),
        Convexity::Refuted(point, value) => {
            next_move = (point != model.at).then(|| ("Go there".to_owned(), model.key("at", point)));
            let (place, share) = (model.printed(point), number::percent(surveyed.share(Bend::Up)));
            (
                "This function is not convex.",
                format!(
                    "At {place} its Hessian has the eigenvalue {}, so it curves down there. It curves up on {share} of the square.",
                    number::rounded(value, 3)
                ),
            )
        }
        Convexity::NotRefuted if expander.has_corners() => (
            "The Hessian cannot say whether this is convex.",
            "No sample curves down, but the function has corners, which no Hessian sees.".to_owned(),
        ),
        Convexity::NotRefuted => {
            let caveat = if expander.is_entire() { "" } else { ", and says nothing across a pole or a gap" };
            (
                "It looks convex in this square.",
                format!(
                    "None of 65,536 samples curves down. Sampling can refute convexity, but never prove it{caveat}."
                ),
            )
        }
    };
    Verdict {
        headline: headline.to_owned(),
        detail,
        next_move,
        why: vec![
            "A convex function lies below every chord of its graph, so any local minimum is the lowest of all, and descent cannot be trapped.".to_owned(),
            "A twice differentiable function is convex on a convex region exactly when its Hessian is positive semidefinite all over it. One point with a negative eigenvalue settles the matter; any number of points without one do not.".to_owned(),
        ],
        ..Verdict::default()
    }
}

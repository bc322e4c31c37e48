//! Which pictures each view has.

use super::material::Kind;
use super::model::{Networks, View};
use super::{charts, diagram, norm, predictions, settings, signal};
use crate::jobs::networks::Slice;
use crate::labs::lab::{self, Cameras, Gripped, still};
use crate::math::network::Setup;
use crate::math::network::report::Report;
use crate::scene::camera::Camera;
use crate::scene::panel::{Arrangement, Panel};

pub const DATA: &str = "data";
pub const NETWORK: &str = "network";
pub const LAYERS: &str = "layers";
pub const STEPS: &str = "steps";
pub const DIGITS: &str = "digits";

/// One network as the worker last reported it, which may be with earlier settings.
#[derive(Clone, Copy)]
pub struct Seen<'a> {
    pub model: &'a Networks,
    pub slice: &'a Slice,
    pub setups: &'a [Setup],
    pub run: usize,
}

impl<'a> Seen<'a> {
    /// The chosen one.
    pub fn of(model: &'a Networks) -> Option<Self> {
        let shown = model.training.shown.as_ref().filter(|_| model.training.plan.is_some())?;
        Some(Self {
            model,
            slice: &shown.slice,
            setups: &shown.plan.setups,
            run: model.chosen.min(shown.plan.setups.len() - 1),
        })
    }

    pub fn report(self) -> &'a Report {
        &self.slice.reports[self.run]
    }

    pub fn setup(self) -> &'a Setup {
        &self.setups[self.run]
    }

    pub fn is_regression(self) -> bool {
        self.slice.outline.classes.is_empty()
    }

    pub fn each(self) -> impl Iterator<Item = Self> {
        (0..self.setups.len()).map(move |run| Self { run, ..self })
    }

    pub fn titled(self, title: &str) -> String {
        if self.setups.len() > 1 { format!("{title} {}", ["A", "B"][self.run]) } else { title.to_owned() }
    }

    /// From the other network.
    pub fn difference(self) -> String {
        settings::difference(self.setup(), &self.setups[self.setups.len() - 1 - self.run])
    }
}

pub fn cameras(model: &Networks) -> Vec<(&'static str, Camera)> {
    let Some(seen) = Seen::of(model) else { return Vec::new() };
    let depth = seen.setup().hidden.len();
    vec![
        (DATA, predictions::home(&seen.slice.outline)),
        (NETWORK, diagram::home(&seen.slice.outline.widths(seen.setup()))),
        (LAYERS, signal::home(depth)),
        (STEPS, norm::home()),
        (DIGITS, predictions::digits_home()),
    ]
}

pub fn panels(model: &Networks, cameras: &Cameras) -> (Arrangement, Vec<Gripped<usize>>) {
    let Some(seen) = Seen::of(model).filter(|_| !cameras.is_empty()) else {
        let reason = if model.training.plan.is_some() {
            "Starting…"
        } else {
            "Drop a CSV or Excel file here, paste cells, or choose a file with “Open data file”."
        };
        return (Arrangement::SideBySide, vec![still(Panel::absent("Data", reason))]);
    };
    let (camera, report, is_digits) = (
        |name| lab::camera(cameras, name),
        seen.report(),
        model.choice.kind == Kind::Digits && seen.slice.outline.inputs.len() == 64,
    );
    let misread = || {
        predictions::digits(
            report
                .cases
                .iter()
                .filter(|(_, pixels)| !pixels.is_empty())
                .map(|([truth, guess], pixels)| (&pixels[..], format!("{truth} as {guess}"))),
            ["Misread", "test digits"],
            camera(DIGITS),
        )
    };
    let mut top: Vec<Gripped<usize>> = seen.each().map(|seen| predictions::panel(seen, camera(DATA))).collect();
    top.extend((top.len() == 1).then(|| {
        if is_digits && model.view == View::Train { misread() } else { diagram::panel(seen, camera(NETWORK)) }
    }));
    let (loss, seeds) = (still(charts::loss(seen)), model.training.seeds());
    let beside = |usual: Panel| {
        still(if model.training.wanted_seeds > 1 && !seeds.is_empty() && seeds[0].len() == seen.setups.len() {
            charts::seeds(seen, &seeds)
        } else {
            usual
        })
    };
    let four = match model.view {
        View::Signal if !report.signal.is_empty() => {
            let [activations, gradients] = [0, 1].map(|part| signal::histograms(seen, part, camera(LAYERS)));
            vec![activations, gradients, still(signal::sizes(seen, 0)), beside(signal::sizes(seen, 1))]
        }
        View::Norm => {
            let norming =
                [seen].into_iter().chain(seen.each()).find_map(|seen| Some((seen, seen.report().norming.as_ref()?)));
            let steps = norming.map_or_else(
                || {
                    [
                        top.swap_remove(0),
                        still(Panel::absent(
                            "One unit",
                            "Switch batch norm on, to follow one hidden unit through one batch.",
                        )),
                    ]
                },
                |(seen, own)| [norm::histograms(seen, own, camera(STEPS)), still(norm::numbers(seen, own))],
            );
            steps.into_iter().chain([loss, beside(norm::along_gradient(seen))]).collect()
        }
        View::Overfit => top.into_iter().chain([loss, beside(charts::weights(seen))]).collect(),
        View::Augment
            if is_digits && let Some(report) = seen.slice.reports.iter().rfind(|own| !own.copies.is_empty()) =>
        {
            let copies = report.copies.iter().flat_map(|family| {
                family
                    .iter()
                    .enumerate()
                    .map(|(place, pixels)| (&pixels[..], if place == 0 { "as written" } else { "" }.to_owned()))
            });
            vec![
                predictions::digits(copies, ["New digits", "made afresh for each batch"], camera(DIGITS)),
                misread(),
                loss,
                beside(charts::accuracy(seen)),
            ]
        }
        _ => top.into_iter().chain([loss, beside(charts::accuracy(seen))]).collect(),
    };
    (Arrangement::TwoAndStack, four)
}

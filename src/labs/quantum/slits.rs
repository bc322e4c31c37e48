//! The double slit: particles land one at a time, and draw the fringes of a wave.

use std::f64::consts::{PI, TAU};

use serde_json::{Value, json};

use super::experiment::{Clock, Experiment, Grip, at, numbers, paragraphs, shown};
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::labs::reader::{self, Reader};
use crate::math::quantum::{self, H_C, KINETIC};
use crate::math::random::Draws;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::prose;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::Arrangement;
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

pub const LENGTHS: [f64; 2] = [1e-6, 1e6];
pub const PARTICLES: [(&str, bool); 2] = [("photon", false), ("electron", true)];
const WAVE: Ink = Ink::Series(0);
const HIT: Ink = Ink::Target;
/// The screen reaches this many times as far as the envelope's first zero.
const REACH: f64 = 1.5;
const STEPS: usize = 1200;
const BARS: usize = 100;
/// Of the slits' separation.
const NARROWEST: f64 = 0.02;

#[derive(Default)]
pub struct Slits {
    pub is_electron: bool,
    /// In nanometres.
    pub wavelength: f64,
    /// These two in millimetres.
    pub separation: f64,
    pub width: f64,
    /// In metres.
    pub distance: f64,
    pub overlap: f64,
    pub is_closed: bool,
}

/// Settings that show the fringes well.
pub fn usual(is_electron: bool) -> [(&'static str, f64); 4] {
    let [wavelength, separation, width] = if is_electron { [0.05, 0.002, 0.0005] } else { [600.0, 0.2, 0.05] };
    [("wavelength", wavelength), ("separation", separation), ("width", width), ("distance", 1.0)]
}

impl Slits {
    /// In millimetres.
    fn spacing(&self) -> f64 {
        self.wavelength * self.distance / self.separation / 1e3
    }

    pub fn visibility(&self) -> f64 {
        if self.is_closed { 0.0 } else { self.overlap }
    }

    /// Never wider than the separation, where two slits have become one.
    fn opening(&self) -> f64 {
        self.width.clamp(NARROWEST * self.separation, self.separation)
    }

    /// In millimetres, and never so wide that it is seen from the slits at more than 63°.
    fn half_screen(&self) -> f64 {
        (REACH * self.spacing() * self.separation / self.opening()).min(2e3 * self.distance)
    }

    /// `share` runs across the screen from 0 to 1. Further out, one angle is spread over more of a flat screen.
    fn brightness(&self, share: f64) -> f64 {
        let (sine, cosine) = ((2.0 * share - 1.0) * self.half_screen()).atan2(1e3 * self.distance).sin_cos();
        cosine
            * cosine
            * quantum::fringes(sine / self.first_sine(), self.opening() / self.separation, self.visibility())
    }

    /// λ/d: the sine of the angle to the first bright fringe, if there is one.
    fn first_sine(&self) -> f64 {
        self.wavelength / self.separation / 1e6
    }

    fn screen(&self, count: usize, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, half, mut heights) =
            (Sketch::new(vec!["place, mm".to_owned()]), self.half_screen(), Draws::new(1, 43));
        let weights: Vec<f64> = (0..STEPS).map(|step| self.brightness((step as f64 + 0.5) / STEPS as f64)).collect();
        let (place, mut bars) = (|share: f64| (2.0 * share - 1.0) * half, [0u32; BARS]);
        let shares: Vec<f64> = quantum::outcomes(weights.iter().copied(), Draws::new(1, 42))
            .take(count)
            .map(|(step, part)| (step as f64 + part) / STEPS as f64)
            .collect();
        shares.iter().for_each(|share| bars[((share * BARS as f64) as usize).min(BARS - 1)] += 1);
        let each = weights.iter().sum::<f64>() / STEPS as f64 * BARS as f64 / count.max(150) as f64;
        for (bar, &hits) in bars.iter().enumerate().filter(|(_, hits)| **hits > 0) {
            let corner = |(right, up): (f64, f64)| {
                at(place((bar as f64 + right) / BARS as f64), (up * f64::from(hits) * each).min(1.15))
            };
            sketch.scene.add(
                Shape::Face([(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)].map(corner).into()),
                Paint::fill(HIT).faded(0.3),
            );
        }
        sketch.scene.path(
            weights.iter().enumerate().map(|(step, own)| at(place((step as f64 + 0.5) / STEPS as f64), *own)),
            Paint::stroke(WAVE, 1.8),
        );
        let hits: Vec<Vector> = shares.iter().map(|share| at(place(*share), 1.25 + 0.9 * heights.uniform())).collect();
        let newest = hits.last().copied().filter(|_| count < 100);
        sketch.scene.add(Shape::Dots(hits, Marker::Square, if count < 100 { 2.2 } else { 1.2 }), Paint::fill(HIT));
        sketch.scene.spots.extend(newest);
        sketch.scene.backdrop.numbers_at_edges = true;
        sketch.finish(["The screen", "hits, their count, and the wave’s prediction"], Space::Graph, "screen", camera)
    }

    /// The waves are not to scale, but their crests close up with the wavelength.
    fn apparatus(&self, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, unit, half) = (Sketch::new(Vec::new()), camera.half.x, self.opening() / 2.0);
        let (centre, crest) =
            (self.separation / 2.0, unit * (0.1 * self.wavelength / usual(self.is_electron)[0].1).clamp(0.04, 0.4));
        for step in 1..=4 {
            sketch.scene.segment(
                at(-unit, -f64::from(step) * crest),
                at(unit, -f64::from(step) * crest),
                Paint::stroke(WAVE, 1.2).faded(0.5),
            );
        }
        for (side, ring) in [-1.0, 1.0]
            .into_iter()
            .take(2 - usize::from(self.is_closed))
            .flat_map(|side| (1..=(2.6 * unit / crest) as u32).map(move |ring| (side, ring)))
        {
            let point = |step: u32| {
                let (sine, cosine) = (PI * f64::from(step) / 32.0).sin_cos();
                at(side * centre, 0.0) + at(cosine, sine) * crest * f64::from(ring)
            };
            sketch.scene.path(
                (0..=32).map(point),
                Paint::stroke(if side > 0.0 && self.overlap < 1.0 { Ink::Series(1) } else { WAVE }, 1.2).faded(0.45),
            );
        }
        let edges = [
            -9.0 * unit,
            -centre - half,
            -centre + half,
            if self.is_closed { centre + half } else { centre - half },
            centre + half,
            9.0 * unit,
        ];
        sketch.given(|sketch| {
            edges.chunks(2).for_each(|ends| {
                sketch.scene.segment(at(ends[0], 0.0), at(ends[1], 0.0), Paint::stroke(Ink::Text, 5.0))
            });
            for (side, name) in [(-1.0, "Left slit"), (1.0, "Right slit")] {
                sketch.handle(
                    name,
                    Ink::Text,
                    Hold::Knob(at(side * centre, -0.22 * unit)),
                    Constraint::Along(Vector::x()),
                    Grip::Slit,
                );
            }
        });
        sketch.scene.captions.push((at(0.0, -0.4 * unit), format!("{} mm apart", shown(self.separation))));
        sketch.scene.backdrop.is_blank = true;
        sketch.meaning = format!(
            "They are {} mm apart, and {} open.",
            shown(self.separation),
            if self.is_closed { "one is" } else { "both are" }
        );
        sketch.finish(["The slits", "drag one"], Space::Plane, "slits", camera)
    }
}

impl Experiment for Slits {
    fn keys(&self) -> Keys {
        Keys::default()
            .with("particle", reader::name_of(self.is_electron, &PARTICLES))
            .with_all(&numbers(&[
                ("wavelength", self.wavelength),
                ("separation", self.separation),
                ("width", self.width),
                ("distance", self.distance),
                ("overlap", self.overlap),
            ]))
            .with_some("closed", self.is_closed.then_some("1"))
    }

    fn open(&mut self, reader: &mut Reader) {
        self.is_electron = reader.take("particle", |text| reader::one_of(text, &PARTICLES)).unwrap_or(false);
        let [wavelength, separation, width, distance] =
            usual(self.is_electron).map(|(key, usual)| (reader.number(key, LENGTHS), usual));
        [self.wavelength, self.separation, self.distance] =
            [wavelength, separation, distance].map(|(given, usual)| given.unwrap_or(usual));
        self.width = width.0.unwrap_or(tidy::significant(self.separation / 4.0, 3).max(LENGTHS[0]));
        (self.overlap, self.is_closed) =
            (reader.number("overlap", [0.0, 1.0]).unwrap_or(1.0), reader.flag("closed").unwrap_or(false));
    }

    fn clock(&self) -> Clock {
        Clock::counting("landed", 1500.0, 3000.0)
    }

    fn dragged(&self, _: Grip, drag: &Drag, _: f64) -> Keys {
        numbers(&[(
            "separation",
            tidy::near(2.0 * drag.to.x.abs(), drag.slack()).clamp(self.width, self.width / NARROWEST),
        )])
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        let unit = tidy::significant(1.6 * self.separation, 2);
        vec![
            ("screen", Camera::new(at(0.0, 1.02), 1.04 * self.half_screen(), 1.4)),
            ("slits", Camera::new(at(0.0, 0.7 * unit), unit, 1.3 * unit)),
        ]
    }

    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>) {
        (
            Arrangement::WideAndNarrow,
            vec![
                self.screen(time as usize, lab::camera(cameras, "screen")),
                self.apparatus(lab::camera(cameras, "slits")),
            ],
        )
    }

    fn verdict(&self, time: f64) -> Verdict {
        let (name, energy) = if self.is_electron {
            ("electron", KINETIC * (TAU / self.wavelength).powi(2))
        } else {
            ("photon", H_C / self.wavelength)
        };
        let (headline, detail) = match self.visibility() {
            _ if self.is_closed => (
                "With one slit, there are no fringes.".to_owned(),
                "Particles now land where two slits left it dark. Closing a way has let more through there.",
            ),
            _ if self.first_sine() >= 1.0 => (
                "There is only the middle fringe.".to_owned(),
                "The slits are less than a wavelength apart, so the two ways never differ by a whole one.",
            ),
            0.0 => (
                "The path is known, so the fringes are gone.".to_owned(),
                "Nothing need be disturbed. It is enough that something has recorded which slit each one took.",
            ),
            1.0 if self.first_sine() > 0.05 => (
                format!(
                    "The ways differ by one wavelength {} mm from the middle.",
                    shown(1e3 * self.distance * self.first_sine().asin().tan())
                ),
                "At such angles the fringes follow d sin θ = mλ, and are not evenly spaced.",
            ),
            1.0 => (
                format!("The fringes are {} mm apart.", shown(self.spacing())),
                "Each particle lands whole, at one spot; yet where it may land depends on both slits.",
            ),
            visibility => (
                format!("The fringes fade to a visibility of {}.", shown(visibility)),
                "The more that can be told of the path, the less the two ways interfere.",
            ),
        };

        let cautions = [
            (
                self.separation.powi(2) > self.wavelength * self.distance / 1e3,
                "the screen is too near for the far-field pattern drawn",
            ),
            (self.is_electron && energy > 5e4, "too fast to leave out relativity"),
            (self.opening() != self.width, "the width drawn is kept between 2% and all of the separation"),
        ];
        Verdict {
            headline,
            detail: detail.to_owned(),
            facts: [format!("{} of {} eV", prose::count(time as usize, name), shown(energy))]
                .into_iter()
                .chain(cautions.into_iter().filter(|(holds, _)| *holds).map(|(_, words)| words.to_owned()))
                .collect(),
            why: paragraphs(&[
                "The amplitudes for the two ways add, and the chance of a hit is the square of their sum. Where the ways differ by half a wavelength they cancel. That puts fringes λL/d apart, under the broad envelope of one slit.",
                "If a detector ends in a different state for each way, the cross term is multiplied by the overlap of those two states. So the visibility of the fringes is that overlap.",
            ]),
            ..Verdict::default()
        }
    }

    fn results(&self, _: f64) -> Value {
        json!({ "fringe_spacing": self.spacing(), "visibility": self.visibility() })
    }

    fn python(&self, _: f64) -> String {
        format!(
            "wavelength, separation, distance = {:?} * 1e-9, {:?} * 1e-3, {:?}  # metres\nprint(\"fringe_spacing\", wavelength * distance / separation * 1e3)  # millimetres\n",
            self.wavelength, self.separation, self.distance
        )
    }
}

//! Spin: a chain of Stern–Gerlach analysers, and a resonant pulse.

use std::f64::consts::TAU;

use serde_json::{Value, json};

use super::experiment::{Clock, Experiment, Grip, at, numbers, paragraphs, shown};
use super::sphere;
use crate::labs::lab::{self, Cameras, Gripped, Sketch, still};
use crate::labs::reader::{self, Reader};
use crate::math::quantum::spin::{self, GYROMAGNETIC, Pulse};
use crate::math::random::Draws;
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Arrangement, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

pub const MOST_ANALYSERS: usize = 6;
pub const PARTS: [(&str, bool); 2] = [("analysers", false), ("resonance", true)];
pub const TUNINGS: [f64; 2] = [0.6, 1.4];
pub const PULSES: [f64; 2] = [0.0, 360.0];
pub const FIELDS: [f64; 2] = [1e-6, 100.0];
const BEAM: Ink = Ink::Target;
const DIAL: Ink = Ink::Series(0);
/// Between analysers of radius 1.
const APART: f64 = 3.6;
const MOST_ON_A_PLATE: usize = 500;

#[derive(Default)]
pub struct Spin {
    pub angles: Vec<f64>,
    pub is_resonance: bool,
    pub field: f64,
    pub pulse: f64,
    pub tuning: f64,
}

fn read_angles(text: &str) -> Reading<Vec<f64>> {
    let angles = function::read_floats(&text.replace('°', ""))?;
    let is_usable = (1..=MOST_ANALYSERS).contains(&angles.len()) && angles.iter().all(|angle| angle.abs() <= 1e6);
    if is_usable { Ok(angles) } else { Err(format!("Give from 1 to {MOST_ANALYSERS} angles, in degrees.")) }
}

impl Spin {
    fn drive(&self) -> Pulse {
        Pulse { angle: self.pulse, tuning: self.tuning }
    }

    /// For each atom, how many analysers it passes.
    fn atoms(&self, count: usize) -> Vec<usize> {
        let (passed, mut draws) = (spin::passed(&self.angles), Draws::new(1, 44));
        (0..count)
            .map(|_| draws.uniform())
            .map(|luck| passed.iter().take_while(|share| luck < **share).count())
            .collect()
    }

    fn counts(&self, count: usize) -> Vec<usize> {
        let atoms = self.atoms(count);
        (0..self.angles.len()).map(|own| atoms.iter().filter(|reached| **reached > own).count()).collect()
    }

    fn chain(&self, count: usize, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, passed, counts) = (Sketch::new(Vec::new()), spin::passed(&self.angles), self.counts(count));
        let beam = |share: f64| Paint::stroke(BEAM, 0.5 + 9.0 * share).faded(0.75);
        sketch.scene.segment(at(-2.4, 0.0), at(-1.0, 0.0), beam(1.0));
        for (own, angle) in self.angles.iter().enumerate() {
            let (centre, (sine, cosine), before) = (
                at(own as f64 * APART, 0.0),
                angle.to_radians().sin_cos(),
                own.checked_sub(1).map_or(1.0, |before| passed[before]),
            );
            let (scene, way) = (&mut sketch.scene, at(sine, cosine));

            if passed[own] > 0.0 {
                scene.segment(centre + at(1.0, 0.0), centre + at(APART - 1.0, 0.0), beam(passed[own]));
            }
            if before > passed[own] {
                scene.segment(centre + at(0.85, -0.55), centre + at(1.6, -1.3), beam(before - passed[own]).faded(0.4));
            }
            scene.captions.extend([
                (centre - at(0.0, 1.15), format!("{}°", shown(*angle))),
                (centre + at(APART / 2.0, 0.9), counts[own].to_string()),
            ]);
            sketch.given(|sketch| {
                let rim = (0..=40).map(|step| (TAU * f64::from(step) / 40.0).sin_cos()).map(|(y, x)| centre + at(x, y));
                sketch.scene.path(rim, Paint::stroke(Ink::Soft, 1.4));
                sketch.scene.arrow(centre - way, centre + way, DIAL, 2.6);
                sketch.handle(
                    format!("Analyser {}", own + 1),
                    DIAL,
                    Hold::Knob(centre + way),
                    Constraint::Free,
                    Grip::Analyser(own),
                );
            });
        }
        sketch.scene.backdrop.is_blank = true;
        sketch.finish(["Analysers", "turn one; each passes its up beam"], Space::Plane, "chain", camera)
    }

    /// Behind the last analyser, beside what spinning balls would give: they point every way, and are bent by every amount.
    fn plate(&self, count: usize, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, mut draws, last) = (Sketch::new(Vec::new()), Draws::new(1, 45), self.angles.len());
        let (mut atoms, mut balls) = (Vec::new(), Vec::new());
        for reached in self.atoms(count).into_iter().filter(|reached| reached + 1 >= last).take(MOST_ON_A_PLATE) {
            let blur = at(0.2 * draws.normal(), 0.06 * draws.normal());
            atoms.push(blur + at(-1.0, if reached == last { 1.0 } else { -1.0 }));
            balls.push(blur + at(1.0, 2.0 * draws.uniform() - 1.0));
        }
        sketch.scene.add(Shape::Dots(atoms, Marker::Circle, 1.6), Paint::fill(BEAM));
        sketch.scene.add(Shape::Dots(balls, Marker::Circle, 1.6), Paint::fill(Ink::Soft).faded(0.7));
        sketch
            .scene
            .captions
            .extend([(at(-1.0, -1.25), "atoms".to_owned()), (at(1.0, -1.25), "classical magnets".to_owned())]);
        sketch.scene.backdrop.is_blank = true;
        sketch.meaning = "Atoms land only up or down. Classical magnets would land anywhere between.".to_owned();
        sketch.finish(["On a plate", "after the last"], Space::Plane, "plate", camera)
    }

    fn convergence(&self, count: usize) -> Panel {
        let (atoms, mut series) = (self.atoms(count), Vec::new());
        for (own, share) in spin::passed(&self.angles).into_iter().enumerate() {
            let running = atoms.iter().zip(1..).scan(0.0, |sum, (reached, seen)| {
                *sum += f64::from(u8::from(*reached > own));
                Some([f64::from(seen), *sum / f64::from(seen)])
            });
            series.extend([
                (Series::Faint(vec![[0.0, share], [count.max(10) as f64, share]]), Ink::Series(own)),
                (Series::Line(running.collect()), Ink::Series(own)),
            ]);
        }
        let names: Vec<String> = (1..=self.angles.len()).map(|own| own.to_string()).collect();
        let chart = Chart {
            x: Axis::linear([0.0, count.max(10) as f64], 5.0, 1.0, shown),
            y: Axis::linear([0.0, 0.75], 3.0, 0.0, number::percent),
            series,
        };
        Panel::chart("Share past each", "faint, the prediction", chart)
            .with_legend(names.iter().enumerate().map(|(own, name)| (name.as_str(), Ink::Series(own), Marker::Circle)))
    }

    fn precession(&self, time: f64, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, drive) = (sphere::sketch(&["up, along the field", "down"], camera), self.drive());
        let steps = (time * 28.0) as usize + 1;
        sketch.scene.path(
            (0..=steps).map(|step| drive.spin_at(time * step as f64 / steps as f64)),
            Paint::stroke(BEAM, 1.2).faded(0.6),
        );
        sketch.scene.arrow(Vector::zeros(), drive.spin_at(time), BEAM, 3.2);
        sketch.finish(
            [
                "Bloch sphere",
                if time < drive.duration() { "the pulse is on" } else { "the pulse is over; it precesses" },
            ],
            Space::Solid,
            sphere::CAMERA,
            camera,
        )
    }

    fn resonance(&self) -> Panel {
        let point = |tuning: f64| [tuning, Pulse { tuning, ..self.drive() }.flipped()];
        let series = vec![
            (Series::Line((0..=200).map(|step| point(0.6 + f64::from(step) / 250.0)).collect()), DIAL),
            (Series::Dot(point(self.tuning)), BEAM),
        ];
        Panel::chart(
            "Chance of down",
            "by the pulse’s tuning",
            Chart {
                x: Axis::linear(TUNINGS, 4.0, 0.0, shown),
                y: Axis::linear([0.0, 1.0], 4.0, 0.0, number::percent),
                series,
            },
        )
    }
}

impl Experiment for Spin {
    fn keys(&self) -> Keys {
        Keys::default()
            .with("part", reader::name_of(self.is_resonance, &PARTS))
            .with("angles", number::typed_list(self.angles.iter().copied()))
            .with_all(&numbers(&[("field", self.field), ("pulse", self.pulse), ("tuning", self.tuning)]))
    }

    fn open(&mut self, reader: &mut Reader) {
        self.is_resonance = reader.take("part", |text| reader::one_of(text, &PARTS)).unwrap_or(false);
        self.angles = if reader.has("angles") {
            reader.take("angles", read_angles).unwrap_or(self.angles.clone())
        } else {
            vec![0.0, 60.0]
        };
        [self.field, self.pulse, self.tuning] =
            [("field", FIELDS, 1.5), ("pulse", PULSES, 90.0), ("tuning", TUNINGS, 1.0)]
                .map(|(key, range, usual)| reader.number(key, range).unwrap_or(usual));
    }

    fn clock(&self) -> Clock {
        let end = self.drive().duration() + 2.2;
        if self.is_resonance {
            Clock { unit: "turns", usual: end, end, pace: Some(0.8) }
        } else {
            Clock::counting("atoms", 1000.0, 5000.0)
        }
    }

    fn dragged(&self, grip: Grip, drag: &Drag, _: f64) -> Keys {
        let turned = |(own, &angle): (usize, &f64)| {
            let step = if drag.snaps { 15.0 } else { 1.0 };
            if grip == Grip::Analyser(own) {
                ((drag.to.x - own as f64 * APART).atan2(drag.to.y).to_degrees() / step).round().rem_euclid(360.0 / step)
                    * step
            } else {
                angle
            }
        };
        Keys::default().with("angles", number::typed_list(self.angles.iter().enumerate().map(turned)))
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        let length = self.angles.len() as f64 * APART;
        vec![
            ("chain", Camera::new(at(length / 2.0 - 1.7, 0.0), length / 2.0 + 1.0, 2.2)),
            ("plate", Camera::new(Vector::zeros(), 2.0, 1.9)),
            (sphere::CAMERA, sphere::home()),
        ]
    }

    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>) {
        let (camera, count) = (|name| lab::camera(cameras, name), time as usize);
        if self.is_resonance {
            return (
                Arrangement::WideAndNarrow,
                vec![self.precession(time, camera(sphere::CAMERA)), still(self.resonance())],
            );
        }
        (
            Arrangement::RowAndBase,
            vec![
                self.chain(count, camera("chain")),
                self.plate(count, camera("plate")),
                still(self.convergence(count)),
            ],
        )
    }

    fn verdict(&self, time: f64) -> Verdict {
        if self.is_resonance {
            let (flipped, own) = (self.drive().flipped(), GYROMAGNETIC * self.field);
            return Verdict {
                headline: format!("After the pulse, the spin is found down {} of the time.", number::percent(flipped)),
                detail: if self.tuning == 1.0 {
                    "The pulse keeps step with the precession, so its small pushes add up."
                } else {
                    "The pulse drifts out of step with the precession, so its pushes partly cancel."
                }
                .to_owned(),
                facts: vec![
                    format!("a proton in {} T precesses at {} MHz", shown(self.field), number::rounded(own, 4)),
                    format!("the pulse is at {} MHz", number::rounded(own * self.tuning, 4)),
                ],
                why: paragraphs(&[
                    "In a magnetic field a spin circles the field’s direction, at a rate in proportion to its strength. A weak field that turns at the same rate tips it steadily over.",
                    "An MRI scanner tips protons by 90° and listens to them precess. Its field varies across the body, so only one slice is in tune. The pulse here is far stronger than a scanner’s, so that the turns can be counted.",
                ]),
                ..Verdict::default()
            };
        }
        let (share, count) = (spin::passed(&self.angles).pop().unwrap_or(0.0), time as usize);
        let detail = match self.angles[..] {
            [_] => "Every atom is bent fully up or fully down. None lands between.".to_owned(),
            [.., before, last] => format!(
                "Each analyser passes cos²(θ/2) of its beam, where θ is its angle to the one before: for the last, {}°.",
                shown(last - before)
            ),
            [] => String::new(),
        };
        Verdict {
            headline: format!(
                "{} of the atoms should pass {}.",
                number::percent(share),
                if self.angles.len() > 1 { "every analyser" } else { "the analyser" }
            ),
            detail,
            facts: vec![format!(
                "{} of {} have passed",
                self.counts(count).pop().unwrap_or(0),
                prose::count(count, "atom")
            )],
            why: paragraphs(&[
                "An analyser asks one question: up or down along its own axis? An atom leaves in the state that it answered, and keeps no memory of the analysers before.",
                "The states for up along two axes θ apart have the inner product cos(θ/2), and its square is the chance of passing. So an analyser put between two opposite ones lets atoms through.",
            ]),
            ..Verdict::default()
        }
    }

    fn results(&self, time: f64) -> Value {
        json!({ "passed": spin::passed(&self.angles), "counts": (!self.is_resonance).then(|| self.counts(time as usize)), "larmor": GYROMAGNETIC * self.field, "flipped": self.drive().flipped() })
    }

    fn python(&self, _: f64) -> String {
        format!(
            "import numpy as np\n\nangles = np.radians({})\nprint(\"passed\", np.cumprod([0.5, *np.cos(np.diff(angles) / 2) ** 2]).tolist())\n\n# Rabi's formula, with frequencies as shares of the precession's.\nstrength, detuning, turns = 1 / {:?}, 1 - {:?}, {:?}\nrate = np.hypot(strength, detuning)\nprint(\"flipped\", (strength / rate * np.sin(np.pi * rate * turns)) ** 2)\n",
            json!(self.angles),
            spin::TURNS_IN_A_NOD,
            self.tuning,
            self.drive().duration()
        )
    }
}

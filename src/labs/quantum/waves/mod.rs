//! A particle in a potential: its levels, and a state that evolves by the Schrödinger equation.

mod ladder;
mod pictures;
pub mod typed;
mod verdict;

use std::cell::RefCell;
use std::rc::Rc;

use serde_json::{Value, json};

use self::ladder::Ladder;
use self::typed::Formula;
use super::experiment::{Clock, Experiment, Grip, shown};
use super::model::LATEST;
use crate::jobs::{Answer, Reply, Request};
use crate::labs::lab::{Cameras, Gripped};
use crate::labs::reader::{self, Reader};
use crate::math::complex::Float;
use crate::math::field::Point;
use crate::math::quantum::wave::{Start, Wave};
use crate::math::quantum::well::{Potential, Well};
use crate::math::quantum::{self, H_BAR, KINETIC};
use crate::math::random::Draws;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::notation::typeset::{self, Library};
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::verdict::Verdict;

pub const MASSES: [f64; 2] = [1e-3, 1e6];
const FIRST_MIX: &str = "1,1";
/// Of the fastest packet that can be thrown.
const MOST_HUMPS: usize = 350;
const DRAWN_KNOTS: usize = 13;

pub struct Waves {
    pub well: Rc<Well>,
    /// The potential, unless it is drawn.
    pub formula: Option<Formula>,
    /// The last potential that was typed, to come back to from drawing.
    pub last_typed: String,
    /// The starting wave, unless it is a mix of levels.
    pub psi: Option<Formula>,
    pub mix: String,
    start: Rc<Start>,
    interval: Option<[f64; 2]>,
    /// The potential across the box, for pictures.
    heights: Vec<Point>,
    pub ladder: Ladder,
    /// The wave at the start, and at the time that was last wanted.
    first: Option<Rc<Wave>>,
    latest: RefCell<Option<(f64, Rc<Wave>)>>,
    measurements: u64,
    /// What the last measurement found, until something changes.
    pub measured: Option<String>,
}

impl Default for Waves {
    fn default() -> Self {
        let (formula, psi, mix, interval, heights, ladder, first, latest, measurements, measured) = Default::default();
        let well = Rc::new(Well { walls: [0.0, 1.0], potential: Potential::Knots(vec![Point::zeros()]), mass: 1.0 });
        Self {
            well,
            start: Rc::new(Start::Mix(vec![(0, 1.0.into())])),
            last_typed: String::new(),
            formula,
            psi,
            mix,
            interval,
            heights,
            ladder,
            first,
            latest,
            measurements,
            measured,
        }
    }
}

impl Waves {
    pub fn wave(&self, time: f64) -> Option<Rc<Wave>> {
        let (mut latest, evolution) = (self.latest.borrow_mut(), self.ladder.shown.as_ref()?);
        latest.take_if(|(own, _)| *own != time);
        Some(latest.get_or_insert_with(|| (time, Rc::new(evolution.at(time)))).1.clone())
    }

    fn renew(&mut self) {
        self.latest = RefCell::default();
        self.first = self.wave(0.0);
    }

    pub fn receive(&mut self, request: &Request, reply: Reply) {
        match reply {
            Ok(Answer::Levels(levels)) => self.ladder.receive(request, Ok(levels)),
            Err(message) => self.ladder.receive(request, Err(message)),
            Ok(_) => return,
        }
        self.renew();
    }

    pub fn interval(&self) -> [f64; 2] {
        self.interval
            .unwrap_or([0.55, 0.85].map(|share| tidy::near(self.well.place(share), self.well.length() / 100.0)))
    }

    fn probability(&self, wave: &Wave, ends: [f64; 2]) -> f64 {
        wave.probability(ends.map(|end| (end - self.well.walls[0]) / self.well.length()))
    }

    fn floor(&self) -> f64 {
        self.heights.iter().map(|point| point.y).fold(f64::MAX, f64::min)
    }

    /// The height of the one hill that the state starts wholly to one side of, and the share of it that is now past.
    pub fn transmitted(&self, wave: &Wave) -> Option<(f64, f64)> {
        let (first, top) = (self.first.as_ref()?, self.heights.iter().max_by(|a, b| a.y.total_cmp(&b.y))?);
        let ground = self.heights[0].y.max(self.heights[self.heights.len() - 1].y);
        let raised =
            || self.heights.iter().filter(|point| point.y - ground > 0.01 * (top.y - ground)).map(|point| point.x);
        let (left, right, [start, end]) = (raised().next()?, raised().next_back()?, self.well.walls);
        let (near, far) =
            if first.position[0] < left { ([start, left], [right, end]) } else { ([right, end], [start, left]) };
        (self.probability(first, near) > 0.99).then(|| (top.y, self.probability(wave, far)))
    }

    /// The present potential as knots to drag.
    pub fn knots(&self) -> String {
        let places: Vec<Point> = (0..DRAWN_KNOTS)
            .map(|knot| Point::new(self.well.place(knot as f64 / (DRAWN_KNOTS - 1) as f64), 0.0))
            .collect();
        let ceiling = pictures::ceiling(self);
        reader::write_points(places.iter().zip(self.well.heights(&places)).map(|(place, height)| {
            Point::new(
                tidy::near(place.x, self.well.length() / 400.0),
                tidy::significant(height.min(ceiling).max(self.floor()), 2),
            )
        }))
    }

    /// The keys of the state that it leaves, and what was found. A detector finds a place only to a sixth of the spread.
    pub fn measure(&mut self, is_energy: bool, time: f64) -> Option<(Keys, String)> {
        self.measurements += 1;
        let (draws, wave, evolution) =
            (Draws::new(self.measurements, 41), self.wave(time)?, self.ladder.shown.as_ref()?);
        if is_energy {
            let (level, _) = evolution.amplitudes
                [quantum::outcomes(evolution.amplitudes.iter().map(|(_, own)| own.norm_sqr()), draws).next()?.0];
            let words = format!(
                "Measured: {} eV. The state is now level {} alone.",
                shown(evolution.levels.energies[level]),
                level + 1
            );
            return Some((
                Keys::default().with("psi", "").with("mix", format!("{}:1", level + 1)).with("t", "0"),
                words,
            ));
        }
        let (steps, length) = ((wave.values.len() - 1) as f64, self.well.length());
        let place =
            quantum::outcomes(wave.values.iter().map(Float::norm_sqr), draws).next()?.0.clamp(2, wave.values.len() - 3);
        let (at, turn) = (
            self.well.place(place as f64 / steps),
            (wave.values[place + 1] * wave.values[place].conj()).arg() * steps / length,
        );
        let spread = (wave.position[1] / 6.0)
            .max(length / 150.0)
            .min((at - self.well.walls[0]).min(self.well.walls[1] - at) / 7.0)
            .max(length / 400.0);
        let at =
            tidy::near(at.clamp(self.well.walls[0] + 7.0 * spread, self.well.walls[1] - 7.0 * spread), spread / 10.0);
        let fastest = self.well.wavenumber(2 * MOST_HUMPS);
        let packet = typed::packet(at, spread, tidy::near(turn.clamp(-fastest, fastest), 0.05 / spread));
        Some((
            Keys::default().with("psi", packet).with("t", "0"),
            format!("Found at {} nm. The wave has collapsed there.", shown(at)),
        ))
    }
}

impl Experiment for Waves {
    fn keys(&self) -> Keys {
        let knots = if let Potential::Knots(knots) = &self.well.potential {
            Some(reader::write_points(knots.iter().copied()))
        } else {
            None
        };
        Keys::default()
            .with_some("v", self.formula.as_ref().map(|own| &own.text))
            .with_some("knots", knots)
            .with("box", number::typed_list(self.well.walls))
            .with_some("mass", (self.well.mass != 1.0).then(|| number::typed(self.well.mass)))
            .with_some("psi", self.psi.as_ref().map(|own| &own.text))
            .with_some("mix", self.psi.is_none().then_some(&self.mix))
            .with_some("interval", self.interval.map(number::typed_list))
    }

    fn open(&mut self, reader: &mut Reader) {
        let is_given = |reader: &mut Reader, key: &str| {
            reader.peek(key).is_some_and(|text| !text.trim().is_empty()) || {
                reader.text(key);
                false
            }
        };
        let walls = if reader.has("box") {
            reader.take("box", typed::read_walls).unwrap_or(self.well.walls)
        } else {
            [-2.0, 2.0]
        };
        let potential = if is_given(reader, "knots") {
            reader.text("v");
            reader.take("knots", typed::read_knots).map(|knots| (None, knots))
        } else {
            let read =
                |text: &str| typed::read_potential(text, walls).map(|(formula, potential)| (Some(formula), potential));
            if reader.has("v") { reader.take("v", read) } else { read("0").ok() }
        };
        let mass = reader.number("mass", MASSES).unwrap_or(1.0);
        if let Some((formula, potential)) = potential {
            (self.formula, self.well) = (formula, Rc::new(Well { walls, potential, mass }));
        }
        self.formula.iter().for_each(|formula| self.last_typed.clone_from(&formula.text));
        self.heights = self.well.sampled(600);
        if is_given(reader, "psi") {
            reader.text("mix");
            reader
                .take("psi", |text| typed::read_wave(text, &self.well))
                .into_iter()
                .for_each(|(psi, start)| (self.psi, self.start) = (Some(psi), start.into()));
        } else {
            let read = |text: &str| typed::read_mix(text).map(|start| (text.to_owned(), start));
            let found = if reader.has("mix") { reader.take("mix", read) } else { read(FIRST_MIX).ok() };
            found.into_iter().for_each(|(mix, start)| (self.psi, self.mix, self.start) = (None, mix, start.into()));
        }
        (self.interval, self.measured) = (reader.take("interval", typed::read_pair), None);
        self.ladder.follow(&self.well, &self.start);
        self.renew();
    }

    /// A state changes in about ħ/ΔE; a single level only turns.
    fn clock(&self) -> Clock {
        let [energy, spread] = self.ladder.shown.as_ref().map_or([1.0; 2], |evolution| evolution.energy());
        let pace = H_BAR
            / if spread > 1e-7 * (energy - self.floor()).abs() {
                spread
            } else {
                energy.abs().max(energy - self.floor())
            };
        Clock { unit: "fs", usual: 0.0, end: tidy::significant(12.0 * pace, 1).min(LATEST), pace: Some(pace) }
    }

    fn dragged(&self, grip: Grip, drag: &Drag, _: f64) -> Keys {
        let (Some(first), to, keys) = (&self.first, drag.tidy().x, Keys::default()) else { return Keys::default() };
        let ([centre, spread], [left, right]) = (first.position, self.well.walls);
        let (centre, spread, turn) = (
            tidy::near(centre, spread / 100.0),
            tidy::significant(spread, 3),
            tidy::near(first.momentum[0], 0.01 / spread),
        );
        // Six standard deviations from a wall, the wave has fallen to a ten-thousandth.
        let packet = |centre: f64, spread: f64, turn: f64| {
            let spread = spread.clamp(self.well.length() / 300.0, self.well.length() / 13.0);
            let inside = centre.clamp(left + 6.4 * spread, right - 6.4 * spread);
            let most = self.well.wavenumber(MOST_HUMPS);
            keys.clone()
                .with("psi", typed::packet(tidy::near(inside, spread / 100.0), spread, turn.clamp(-most, most)))
                .with("t", "0")
        };
        match (grip, &self.well.potential) {
            (Grip::Centre, _) => packet(to, spread, turn),
            (Grip::Width, _) => packet(centre, (to - centre).abs(), turn),
            (Grip::Momentum, _) => packet(centre, spread, to),
            (Grip::End(end), _) => keys.with(
                "interval",
                number::typed_list(if end == 0 {
                    [to.clamp(left, right).min(self.interval()[1]), self.interval()[1]]
                } else {
                    [self.interval()[0], to.clamp(left, right).max(self.interval()[0])]
                }),
            ),
            (Grip::Knot(moved), Potential::Knots(knots)) => {
                let height = tidy::near(drag.to.y, (pictures::ceiling(self) - self.floor()) / 300.0);
                keys.with(
                    "knots",
                    reader::write_points(
                        knots
                            .iter()
                            .enumerate()
                            .map(|(own, knot)| Point::new(knot.x, if own == moved { height } else { knot.y })),
                    ),
                )
            }
            _ => keys,
        }
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras(self)
    }

    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>) {
        (Arrangement::Thirds, pictures::panels(self, cameras, time))
    }

    fn verdict(&self, time: f64) -> Verdict {
        verdict::of(self, time)
    }

    fn results(&self, time: f64) -> Value {
        let Some((wave, evolution)) = self.wave(time).zip(self.ladder.shown.as_ref()) else { return Value::Null };
        json!({
            "energies": evolution.listed_energies(), "t": time, "norm": wave.norm, "energy": evolution.energy()[0],
            "mean_x": wave.position[0], "delta_x": wave.position[1], "mean_p": wave.momentum[0], "delta_p": wave.momentum[1],
            "probability": self.probability(&wave, self.interval()), "transmitted": self.transmitted(&wave).map(|(_, share)| share), "basis": evolution.levels.energies.len(),
        })
    }

    /// The letters become x and 1j, so no typed name is run as code.
    fn python(&self, time: f64) -> String {
        let code = |own: &Formula| {
            typeset::python(
                &own.expression,
                &["x", "i", "j", "I", "im"].map(str::to_owned),
                &["x", "1j", "1j", "1j", "1j"],
                Library::NumPy,
            )
        };
        let potential = match (&self.well.potential, &self.formula) {
            (Potential::Knots(knots), _) => format!(
                "np.interp(x, {}, {})",
                json!(knots.iter().map(|own| own.x).collect::<Vec<_>>()),
                json!(knots.iter().map(|own| own.y).collect::<Vec<_>>())
            ),
            (_, formula) => formula.as_ref().map_or("0".to_owned(), code),
        };
        let start = match (&*self.start, &self.psi) {
            (Start::Mix(mix), _) => mix
                .iter()
                .map(|(level, own)| format!("complex({:?}, {:?}) * states[{level}]", own.re, own.im))
                .collect::<Vec<_>>()
                .join(" + "),
            (_, psi) => psi.as_ref().map_or("0".to_owned(), code),
        };
        let size = self.ladder.shown.as_ref().map_or(0, |evolution| evolution.levels.energies.len());
        let head = format!(
            "import numpy as np\n\nleft, right = {}\nsize, t = {size}, {time:?}\nkinetic, h_bar = {KINETIC} / {:?}, {H_BAR}\n",
            json!(self.well.walls),
            self.well.mass
        );
        head + &include_str!("evolve.py.txt").replace("POTENTIAL", &potential).replace("START", &start)
    }
}

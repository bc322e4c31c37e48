//! The photoelectric effect, and Planck's constant from the user's own measurements.

use serde_json::{Value, json};

use super::experiment::{Clock, Experiment, Grip, at, numbers, paragraphs, shown};
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::labs::reader::Reader;
use crate::math::field::Point;
use crate::math::quantum::{CHARGE, H_C, LIGHT_SPEED};
use crate::math::random::Draws;
use crate::math::tidy;
use crate::notation::array::Array;
use crate::notation::fault::Fault;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Arrangement, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

pub const WAVELENGTHS: [f64; 2] = [0.01, 1e5];
pub const WORKS: [f64; 2] = [0.1, 20.0];
pub const VOLTAGES: [f64; 2] = [-1e3, 1e3];
/// Work functions in electronvolts, as introductory texts give them. A real surface varies.
pub const METALS: [(&str, f64); 5] =
    [("Caesium", 2.14), ("Sodium", 2.28), ("Zinc", 4.3), ("Copper", 4.7), ("Platinum", 6.35)];
const LIGHT: Ink = Ink::Series(2);
const ELECTRON: Ink = Ink::Series(0);
const MEASURED: Ink = Ink::Target;
const MOST_IN_FLIGHT: f64 = 40.0;
/// Frequencies are in units of 10¹⁴ Hz.
const UNIT: f64 = 1e14;

#[derive(Default)]
pub struct Photoelectric {
    pub wavelength: f64,
    pub work: f64,
    pub intensity: f64,
    /// Of the collector; below zero it repels.
    pub voltage: f64,
    pub measured: String,
    /// Frequencies and stopping voltages, and what the first column was taken to be.
    points: (Vec<Point>, &'static str),
}

fn frequency(wavelength: f64) -> f64 {
    10.0 * LIGHT_SPEED / wavelength
}

/// A reading of zero is from below the threshold, and so is not on the line.
fn fitted(points: &[Point]) -> Vec<Point> {
    points.iter().copied().filter(|point| point.y > 0.0).collect()
}

/// The intercept and slope by least squares, if the points are not all at one place.
fn line(points: &[Point]) -> Option<[f64; 2]> {
    let points = fitted(points);
    let mean = points.iter().sum::<Point>() / points.len() as f64;
    let sums: Point = points.iter().map(|point| (point - mean) * (point.x - mean.x)).sum();
    (sums.x > 1e-18 * mean.x * mean.x).then(|| [mean.y - sums.y / sums.x * mean.x, sums.y / sums.x])
}

/// Unless a header names the unit, the voltage tells nanometres from terahertz: it falls with one and rises with the other.
fn read_measured(text: &str) -> Result<(Vec<Point>, &'static str), Fault> {
    if text.trim().is_empty() {
        return Ok(Default::default());
    }
    // Units after the numbers become blanks of the same length, so that a fault keeps its place.
    let bare = |line: &str| {
        let units: &[&str] = if line.trim_start().starts_with(|own: char| own.is_ascii_digit()) {
            &["nm", "THz", "Hz", "V"]
        } else {
            &[]
        };
        units.iter().fold(line.to_owned(), |line, unit| line.replace(unit, &" ".repeat(unit.len())))
    };
    let matrix = Array::read(&text.split_inclusive('\n').map(bare).collect::<String>())?.0.matrix;
    if matrix.size()[1] != 2 || !matrix.is_real() {
        return Err("Give two numbers on each line: the wavelength or frequency, and the stopping voltage.".into());
    }
    let points: Vec<Point> = matrix.floats().iter().map(|row| Point::new(row[0].re, row[1].re.abs())).collect();
    let (all, rises) = (
        |range: std::ops::Range<f64>| points.iter().all(|point| range.contains(&point.x) && point.y < 1e6),
        line(&points).is_some_and(|[_, slope]| slope > 0.0),
    );
    let (convert, unit): (fn(f64) -> f64, _) = match () {
        () if text.contains("nm") && all(WAVELENGTHS[0]..2.0 * WAVELENGTHS[1]) => (frequency, "nm"),
        () if text.contains("THz") && all(1.0..1e6) => (|own| own / 100.0, "THz"),
        () if all(1e13..1e18) => (|own| own / UNIT, "Hz"),
        () if all(1e-8..1e-5) => (|own| frequency(own * 1e9), "metres"),
        () if all(50.0..5000.0) && rises => (|own| own / 100.0, "THz"),
        () if all(50.0..5000.0) => (frequency, "nm"),
        () if all(1.0..50.0) && rises => (|own| own, "10¹⁴ Hz"),
        () => {
            return Err(
                "The first column is not wavelengths in nm or metres, nor frequencies in Hz, THz or 10¹⁴ Hz.".into()
            );
        }
    };
    Ok((points.iter().map(|point| Point::new(convert(point.x), point.y)).collect(), unit))
}

impl Photoelectric {
    pub fn stopping_voltage(&self) -> f64 {
        (H_C / self.wavelength - self.work).max(0.0)
    }

    /// As a share of the most, if the electrons' energies are spread evenly up to the greatest.
    pub fn current(&self, voltage: f64) -> f64 {
        if self.stopping_voltage() == 0.0 {
            0.0
        } else {
            self.intensity * (1.0 + voltage / self.stopping_voltage()).clamp(0.0, 1.0)
        }
    }

    /// In joule seconds.
    fn planck(&self) -> Option<f64> {
        line(&self.points.0).map(|[_, slope]| slope * CHARGE / UNIT)
    }

    /// The measurements with the present one added, all in nanometres.
    pub fn recorded(&self) -> String {
        let row = |wavelength: f64, voltage: f64| {
            format!("{}, {}", tidy::significant(wavelength, 6), tidy::significant(voltage, 4))
        };
        let earlier = self.points.0.iter().map(|point| row(frequency(point.x), point.y));
        ["nm, V".to_owned()]
            .into_iter()
            .chain(earlier)
            .chain([row(self.wavelength, self.stopping_voltage())])
            .collect::<Vec<_>>()
            .join("\n")
    }

    fn tube(&self, time: f64, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, mut draws, (mut photons, mut electrons)) =
            (Sketch::new(Vec::new()), Draws::new(1, 46), (Vec::new(), Vec::new()));
        let (lamp, most) = (at(0.8, 0.95), self.stopping_voltage());
        sketch.scene.add(
            Shape::Face(vec![lamp, at(0.0, 0.45), at(0.0, -0.45)]),
            Paint::fill(LIGHT).faded(0.16 * self.intensity),
        );
        for _ in 0..(MOST_IN_FLIGHT * self.intensity).ceil() as usize {
            let (target, age, energy) =
                (at(0.0, 0.9 * draws.uniform() - 0.45), (0.4 * time + draws.uniform()).fract(), most * draws.uniform());
            // With these units of time, the square of the speed is the energy.
            let flight = 3.0 * (age - 0.25) / (most + self.voltage.max(0.0)).sqrt().max(0.5);
            let reached = energy.sqrt() * flight + self.voltage * flight * flight / 4.0;
            let has_landed =
                energy + self.voltage > 0.0 && (reached > 1.0 || energy.sqrt() + self.voltage * flight / 2.0 < 0.0);
            if age < 0.25 {
                photons.push(lamp.lerp(&target, 4.0 * age));
            } else if most > 0.0 && reached >= 0.0 && !has_landed {
                electrons.push(target + at(1.8 * reached, 0.0));
            }
        }
        sketch.scene.add(Shape::Dots(photons, Marker::Diamond, 3.5), Paint::fill(LIGHT));
        sketch.scene.add(Shape::Dots(electrons, Marker::Circle, 4.0), Paint::fill(ELECTRON));
        for (x, name) in [(0.0, "metal".to_owned()), (1.8, format!("{} V", shown(self.voltage)))] {
            sketch.scene.segment(at(x, -0.55), at(x, 0.55), Paint::stroke(Ink::Text, 6.0));
            sketch.scene.captions.push((at(x, -0.6), name));
        }
        sketch.scene.tag(lamp, &format!("{} nm", shown(self.wavelength)), LIGHT);
        sketch.scene.backdrop.is_blank = true;
        sketch.finish(["The tube", "◆ photons, ● electrons"], Space::Plane, "tube", camera)
    }

    fn graph(&self, camera: Camera) -> Gripped<Grip> {
        let (mut sketch, slope) =
            (Sketch::new(vec!["frequency, 10¹⁴ Hz".to_owned(), "stopping voltage".to_owned()]), H_C / frequency(1.0));
        let (threshold, far) = (at(self.work / slope, 0.0), camera.centre.x + 2.0 * camera.half.x);
        sketch.scene.path(
            [Vector::zeros(), threshold, at(far.max(threshold.x), (slope * far - self.work).max(0.0))],
            Paint::stroke(ELECTRON, 2.2),
        );
        sketch.scene.segment(at(0.0, -self.work), threshold, Paint::stroke(ELECTRON, 1.2).dashed());
        if let Some([intercept, slope]) = line(&self.points.0) {
            sketch.scene.add(Shape::Line(at(0.0, intercept), at(1.0, slope)), Paint::stroke(MEASURED, 1.4).dashed());
        }
        sketch.scene.add(
            Shape::Dots(self.points.0.iter().map(|point| point.push(0.0)).collect(), Marker::Diamond, 5.0),
            Paint::fill(MEASURED),
        );
        sketch.handle(
            "Frequency of the light",
            LIGHT,
            Hold::Knob(at(frequency(self.wavelength), self.stopping_voltage())),
            Constraint::Along(Vector::x()),
            Grip::Wavelength,
        );
        sketch.scene.backdrop.numbers_at_edges = true;
        sketch.finish(["E = hf", "the slope is h"], Space::Graph, "frequency", camera)
    }

    fn currents(&self) -> Panel {
        let reach = tidy::significant((1.3 * self.stopping_voltage().max(self.voltage.abs())).max(5.0), 2);
        let point = |voltage: f64| [voltage, self.current(voltage)];
        let series = vec![
            (Series::Line([-reach, -self.stopping_voltage(), 0.0, reach].map(point).into()), ELECTRON),
            (Series::Dot(point(self.voltage)), LIGHT),
        ];
        Panel::chart(
            "Current",
            "against the voltage",
            Chart {
                x: Axis::linear([-reach, reach], 8.0, 0.0, shown),
                y: Axis::linear([0.0, 1.0], 2.0, 0.0, number::percent),
                series,
            },
        )
    }
}

impl Experiment for Photoelectric {
    fn keys(&self) -> Keys {
        numbers(&[
            ("work", self.work),
            ("wavelength", self.wavelength),
            ("intensity", self.intensity),
            ("voltage", self.voltage),
        ])
        .with_some("measured", (!self.measured.is_empty()).then_some(&self.measured))
    }

    fn open(&mut self, reader: &mut Reader) {
        [self.wavelength, self.work, self.intensity, self.voltage] = [
            ("wavelength", WAVELENGTHS, 400.0),
            ("work", WORKS, 2.28),
            ("intensity", [0.0, 1.0], 0.6),
            ("voltage", VOLTAGES, 0.0),
        ]
        .map(|(key, range, usual)| reader.number(key, range).unwrap_or(usual));
        let found = if reader.has("measured") {
            reader.take("measured", |text| read_measured(text).map(|points| (text.to_owned(), points)))
        } else {
            Some(Default::default())
        };
        found.into_iter().for_each(|found| (self.measured, self.points) = found);
    }

    fn clock(&self) -> Clock {
        Clock { unit: "s", usual: 0.0, end: 60.0, pace: Some(1.0) }
    }

    fn dragged(&self, _: Grip, drag: &Drag, _: f64) -> Keys {
        numbers(&[("wavelength", tidy::significant(frequency(drag.to.x.max(0.3)), 3))])
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        let fastest = self.points.0.iter().map(|point| point.x).fold(frequency(self.wavelength), f64::max);
        let half = tidy::significant(0.6 * fastest.max(15.0), 1);
        vec![
            ("tube", Camera::new(at(0.9, 0.2), 1.15, 1.1)),
            ("frequency", Camera::new(at(0.87 * half, 0.14 * half), half, 0.42 * half)),
        ]
    }

    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>) {
        (
            Arrangement::RowAndBase,
            vec![
                self.tube(time, lab::camera(cameras, "tube")),
                self.graph(lab::camera(cameras, "frequency")),
                (self.currents(), Vec::new()),
            ],
        )
    }

    fn verdict(&self, _: f64) -> Verdict {
        let (photon, most, threshold) = (shown(H_C / self.wavelength), self.stopping_voltage(), H_C / self.work);
        let (headline, detail) = match () {
            () if most == 0.0 => (
                "No electron leaves, however bright the light.".to_owned(),
                format!("A photon has {photon} eV, and escape costs {} eV.", shown(self.work)),
            ),
            () if self.intensity == 0.0 => (
                "The lamp is off.".to_owned(),
                "The faintest light of this colour would free electrons at once.".to_owned(),
            ),
            () if self.current(self.voltage) == 0.0 => (
                "Electrons leave, but the voltage turns them all back.".to_owned(),
                format!("The fastest has {} eV, so {0} V stops it.", shown(most)),
            ),
            () => (
                format!("Electrons fly, with up to {} eV.", shown(most)),
                format!(
                    "A photon has {photon} eV, and escape costs {} eV. Brighter light frees more of them, but none faster.",
                    shown(self.work)
                ),
            ),
        };
        let (count, zeros) =
            (fitted(&self.points.0).len(), self.points.0.iter().filter(|point| point.y == 0.0).count());
        let (headline, detail) = match self.planck().zip(line(&self.points.0)) {
            Some((planck, [intercept, _])) => (
                format!("Your {} give h = {} J s.", prose::count(count, "reading"), shown(planck)),
                format!(
                    "It is known to be 6.63×10⁻³⁴. Your line gives a work function of {} eV. In the tube: {}{}",
                    shown(-intercept),
                    headline[..1].to_lowercase(),
                    &headline[1..]
                ),
            ),
            None => (headline, detail),
        };
        let facts = [
            Some(format!("the threshold is {} nm", shown(threshold))),
            (!self.points.0.is_empty()).then(|| format!("your first column is read as {}", self.points.1)),
            (zeros > 0).then(|| format!("{} of 0 V left out", prose::count(zeros, "reading"))),
            (!self.points.0.is_empty() && self.planck().is_none())
                .then(|| "a second colour is needed to find h".to_owned()),
        ];
        Verdict {
            headline,
            detail,
            facts: facts.into_iter().flatten().collect(),
            next_move: (most == 0.0).then(|| {
                ("Use bluer light".to_owned(), numbers(&[("wavelength", tidy::significant(0.75 * threshold, 2))]))
            }),
            why: paragraphs(&[
                "Light gives up its energy in photons of hf each, one photon to one electron. The metal keeps its work function φ, so the fastest electron leaves with hf − φ.",
                "The voltage that just stops it is therefore a straight line in the frequency, with slope h/e for every metal. A wave of ever greater intensity would give ever faster electrons, at any colour.",
            ]),
            ..Verdict::default()
        }
    }

    fn results(&self, _: f64) -> Value {
        json!({ "stopping_voltage": self.stopping_voltage(), "threshold": H_C / self.work, "current": self.current(self.voltage), "planck": self.planck(), "measured_work": line(&self.points.0).map(|[intercept, _]| -intercept) })
    }

    fn python(&self, _: f64) -> String {
        let column = |axis: usize| json!(fitted(&self.points.0).iter().map(|point| point[axis]).collect::<Vec<_>>());
        format!(
            "import numpy as np\n\nhc, wavelength, work = {H_C}, {:?}, {:?}  # eV nm, nm, eV\nprint(\"stopping_voltage\", max(hc / wavelength - work, 0))\n\nfrequencies, voltages = {}, {}  # 1e14 Hz, V\nif len(set(frequencies)) > 1:\n    print(\"planck\", np.polyfit(frequencies, voltages, 1)[0] * {CHARGE:e} / 1e14)\n",
            self.wavelength,
            self.work,
            column(0),
            column(1)
        )
    }
}

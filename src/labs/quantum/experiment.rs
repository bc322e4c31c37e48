//! What each of the five views tells the lab. Everything that changes one is a change of its link keys.

use serde_json::Value;

use crate::labs::lab::{Cameras, Gripped};
use crate::labs::reader::Reader;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::sheet::Sheet;
use crate::scene::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Grip {
    Centre,
    Width,
    Momentum,
    End(usize),
    Knot(usize),
    Slit,
    Analyser(usize),
    Wavelength,
    Amplitude(usize),
    Bloch,
}

/// What the key `t` measures.
pub struct Clock {
    pub unit: &'static str,
    /// Where it rests in a link that does not say.
    pub usual: f64,
    /// The end of its slider, where Play stops.
    pub end: f64,
    /// A second; `None` counts things, slowly at first.
    pub pace: Option<f64>,
}

pub trait Experiment {
    fn keys(&self) -> Keys;
    fn open(&mut self, reader: &mut Reader);
    fn clock(&self) -> Clock;
    /// The keys that the drag changes.
    fn dragged(&self, grip: Grip, drag: &Drag, time: f64) -> Keys;
    fn cameras(&self) -> Vec<(&'static str, Camera)>;
    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>);
    fn verdict(&self, time: f64) -> Verdict;
    fn results(&self, time: f64) -> Value;
    fn python(&self, time: f64) -> String;
    /// For LaTeX, after the verdict.
    fn sheet(&self) -> Sheet {
        Sheet::default()
    }
}

impl Clock {
    pub fn counting(unit: &'static str, usual: f64, end: f64) -> Self {
        Self { unit, usual, end, pace: None }
    }
}

pub fn opened<Own: Experiment + Default>() -> Own {
    let mut own = Own::default();
    own.open(&mut Reader::new(Keys::default()));
    own
}

pub fn numbers(pairs: &[(&str, f64)]) -> Keys {
    pairs.iter().fold(Keys::default(), |keys, (key, value)| keys.with(key, number::typed(*value)))
}

pub fn at(x: f64, y: f64) -> Vector {
    Vector::new(x, y, 0.0)
}

pub fn shown(value: f64) -> String {
    number::rounded(value, 3)
}

pub fn paragraphs(texts: &[&str]) -> Vec<String> {
    texts.iter().map(|&own| own.to_owned()).collect()
}

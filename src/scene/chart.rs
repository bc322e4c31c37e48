//! Charts as data.

use super::paint::Ink;
use crate::math::tidy::Step;

#[derive(Clone, Debug, PartialEq)]
pub struct Axis {
    pub range: [f64; 2],
    pub ticks: Vec<(f64, String)>,
}

impl Axis {
    /// With about `count` round ticks, at least `finest` apart, each named by `name`.
    pub fn linear(range: [f64; 2], count: f64, finest: f64, name: impl Fn(f64) -> String) -> Self {
        let range = if range[1] > range[0] { range } else { [range[0], range[0] + range[0].abs().max(1.0)] };
        let step = Step::at_least(((range[1] - range[0]) / count).max(finest));
        Self { range, ticks: step.multiples(range[0], range[1]).map(|value| (value, name(value))).collect() }
    }

    /// Where `value` lies, from 0 at the start of the axis to 1 at its end.
    pub fn share(&self, value: f64) -> f64 {
        (value - self.range[0]) / (self.range[1] - self.range[0])
    }
}

#[derive(Clone, Debug, PartialEq)]
pub enum Series {
    Line(Vec<[f64; 2]>),
    /// A line that stays in the background.
    Faint(Vec<[f64; 2]>),
    Dot([f64; 2]),
    /// A named line across the chart at this height.
    Level(f64, &'static str),
    /// Centred on `x`, from one height to another, with a caption above.
    Bar {
        x: f64,
        heights: [f64; 2],
        caption: String,
    },
}

#[derive(Clone, Debug, PartialEq)]
pub struct Chart {
    pub x: Axis,
    pub y: Axis,
    pub series: Vec<(Series, Ink)>,
}

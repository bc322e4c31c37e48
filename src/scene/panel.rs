//! One card of a lab: a picture, a chart or a sheet of working, with its title.

use std::rc::Rc;

use super::camera::{Camera, Space};
use super::chart::Chart;
use super::paint::Ink;
use super::shape::{Marker, Scene};
use super::sheet::Sheet;

#[derive(Clone, Debug, PartialEq)]
pub struct Panel {
    pub title: String,
    /// A few words on how to read or handle it.
    pub hint: String,
    /// What it shows, in sentences, for those who cannot see it. If this is empty, the verdict says it.
    pub meaning: String,
    pub legend: Vec<LegendEntry>,
    pub content: Content,
    /// Where panels are tabs, one that starts to want attention comes to the front.
    pub wants_attention: bool,
}

/// How cards share a wide screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Arrangement {
    SideBySide,
    /// Three, with the middle one the narrowest.
    Thirds,
    /// Two, with the first the wider.
    WideAndNarrow,
    /// The first on the left; the others stacked on the right.
    OneAndStack,
    /// The last across the bottom; the others in a row above it.
    RowAndBase,
    /// Two side by side, and two more stacked on the right.
    TwoAndStack,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Picture(Picture),
    Chart(Rc<Chart>),
    Sheet(Rc<Sheet>),
    /// Why there is nothing to draw.
    Absent(String),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Picture {
    pub space: Space,
    /// Pictures with the same name share their camera.
    pub camera_name: &'static str,
    pub camera: Camera,
    pub scene: Rc<Scene>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct LegendEntry {
    pub name: String,
    pub ink: Ink,
    pub marker: Marker,
}

impl Panel {
    pub fn new(title: impl Into<String>, hint: impl Into<String>, content: Content) -> Self {
        Self {
            title: title.into(),
            hint: hint.into(),
            meaning: String::new(),
            legend: Vec::new(),
            content,
            wants_attention: false,
        }
    }

    pub fn sheet(title: &str, sheet: Sheet) -> Self {
        Self::new(title, "", Content::Sheet(Rc::new(sheet)))
    }

    pub fn absent(title: &str, reason: &str) -> Self {
        Self::new(title, "", Content::Absent(reason.to_owned()))
    }

    pub fn chart(title: &str, hint: &str, chart: Chart) -> Self {
        Self::new(title, hint, Content::Chart(Rc::new(chart)))
    }

    pub fn with_legend<'a>(self, entries: impl IntoIterator<Item = (&'a str, Ink, Marker)>) -> Self {
        Self {
            legend: entries
                .into_iter()
                .map(|(name, ink, marker)| LegendEntry { name: name.to_owned(), ink, marker })
                .collect(),
            ..self
        }
    }

    pub fn described(self, meaning: impl Into<String>) -> Self {
        Self { meaning: meaning.into(), ..self }
    }

    pub fn description(&self) -> String {
        format!("{}. {}", self.title, self.meaning).trim_end().to_owned()
    }

    /// As against words, which can be read as they are.
    pub fn is_drawn(&self) -> bool {
        matches!(self.content, Content::Picture(_) | Content::Chart(_))
    }
}

//! Which data is being analysed, and how.

use serde_json::Value;

use super::cloud::{self, Cloud};
use super::scores::{self, Scores};
use super::solid::{self, Solid};
use super::{charts, cloud_scene, export, lesson, verdict};
use crate::jobs::pca::{self, Analysis};
use crate::jobs::{Answer, AssetId, Dataset, Reply, Request, Source};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Task};
use crate::labs::reader::{self, Reader};
use crate::math::pca::Components;
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::Drag;
use crate::scene::panel::{Content, Panel};
use crate::ui::panels::Arrangement;
use crate::ui::timeline::{Playhead, Transport};
use crate::ui::verdict::Verdict;

const MOST_COLUMNS: usize = 100_000;
const FLATTEN_SECONDS: f64 = 5.4;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Data {
    Cloud,
    Solid,
    BuiltIn(Dataset),
    File,
}

const DATA_NAMES: &[(&str, Data)] = &[
    ("cloud", Data::Cloud),
    ("cloud3d", Data::Solid),
    ("iris", Data::BuiltIn(Dataset::Iris)),
    ("wine", Data::BuiltIn(Dataset::Wine)),
    ("penguins", Data::BuiltIn(Dataset::Penguins)),
    ("file", Data::File),
];

pub struct Pca {
    pub data: Data,
    pub standardise: bool,
    pub cloud: Cloud,
    pub solid: Solid,
    pub playhead: Playhead,
    /// The user's file, and its name.
    pub file: Option<(AssetId, String)>,
    pub columns: Option<Vec<usize>>,
    /// The last table that was analysed. It stays on show while the next is awaited, or fails.
    pub table: Option<Analysed>,
    failed: Option<(pca::Request, String)>,
}

pub struct Analysed {
    pub request: pca::Request,
    pub analysis: Analysis,
    scores: Scores,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    ToggleStandardise,
    ToggleColumn(usize),
    AddPoint,
    RemovePoint,
    SetTrial(f64),
    SetThickness(f64),
    Transport(Transport),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Point(usize),
    Trial,
}

fn first_points() -> Vec<Vector> {
    cloud::read_points(cloud::FIRST_POINTS).expect("the first cloud reads")
}

impl Default for Pca {
    fn default() -> Self {
        Self {
            data: Data::Cloud,
            standardise: false,
            cloud: Cloud::new(first_points(), cloud::FIRST_TRIAL, false),
            solid: Solid::new(solid::FIRST_THICKNESS, false),
            playhead: Playhead::resting(Some(0.0)),
            file: None,
            columns: None,
            table: None,
            failed: None,
        }
    }
}

impl Pca {
    /// The table job that the document describes.
    pub fn wanted(&self) -> Option<pca::Request> {
        let source = match self.data {
            Data::Cloud | Data::Solid => return None,
            Data::BuiltIn(dataset) => Source::BuiltIn(dataset),
            Data::File => Source::File(self.file.as_ref()?.0),
        };
        Some(pca::Request { source, standardise: self.standardise, columns: self.columns.clone() })
    }

    /// The table on show, which may be an earlier one.
    pub fn shown_table(&self) -> Option<&Analysed> {
        self.table.as_ref().filter(|_| self.wanted().is_some())
    }

    /// The components of the document's own data, with the names of its columns and the number of its rows.
    pub fn fit(&self) -> Option<(&Components, Vec<&str>, usize)> {
        match self.data {
            Data::Cloud => Some((&self.cloud.components, vec!["x", "y"], self.cloud.points.len())),
            Data::Solid => Some((&self.solid.components, vec!["x", "y", "z"], self.solid.points.len())),
            Data::BuiltIn(_) | Data::File => {
                let Analysed { analysis, .. } =
                    self.table.as_ref().filter(|table| Some(&table.request) == self.wanted().as_ref())?;
                Some((&analysis.components, analysis.used_names(), analysis.scores.len()))
            }
        }
    }

    fn solid_scores(&self) -> Scores {
        Scores::new(self.solid.scores(), &[], Vec::new(), &self.solid.components)
    }

    fn toggle_column(&mut self, place: usize) {
        let used = |table: &Analysed| {
            (0..table.analysis.columns.len()).filter(|&column| table.analysis.columns[column].is_used).collect()
        };
        let Some(mut columns) = self.columns.clone().or_else(|| self.shown_table().map(used)) else { return };
        match columns.binary_search(&place) {
            Ok(_) if columns.len() <= 2 => return,
            Ok(index) => drop(columns.remove(index)),
            Err(index) => columns.insert(index, place),
        }
        self.columns = Some(columns);
    }
}

impl Lab for Pca {
    const ABOUT: About = About {
        id: "pca",
        title: "PCA",
        examples: lesson::EXAMPLES,
        featured: 5,
        glossary: verdict::GLOSSARY,
        subjects: &[],
        takes_files: true,
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let (name, _) = DATA_NAMES.iter().find(|(_, data)| *data == self.data).expect("all data has a name");
        let keys = Keys::default().with("data", *name).with("scale", if self.standardise { "1" } else { "0" });
        let file = self.file.as_ref().filter(|_| self.data == Data::File);
        match self.data {
            Data::Cloud => {
                keys.with("points", self.cloud.typed_points()).with("trial", number::typed(self.cloud.trial))
            }
            Data::Solid => keys.with("thickness", number::typed(self.solid.thickness)),
            Data::BuiltIn(_) | Data::File => keys
                .with_some("columns", self.columns.as_deref().map(reader::write_positions))
                .with_some("_file", file.map(|(id, name)| format!("{id} {name}"))),
        }
    }

    fn open(&mut self, reader: &mut Reader) {
        self.data = reader.take("data", |text| reader::one_of(text, DATA_NAMES)).unwrap_or(Data::Cloud);
        self.standardise = reader.flag("scale").unwrap_or(!matches!(self.data, Data::Cloud | Data::Solid));
        let points = reader.take("points", cloud::read_points).unwrap_or_else(first_points);
        self.cloud =
            Cloud::new(points, reader.number("trial", [-360.0, 360.0]).unwrap_or(cloud::FIRST_TRIAL), self.standardise);
        self.solid = Solid::new(
            reader.number("thickness", solid::THICKNESSES).unwrap_or(solid::FIRST_THICKNESS),
            self.standardise,
        );
        self.columns = reader.take("columns", |text| reader::positions(text, MOST_COLUMNS));
        // A link cannot name a file, so it keeps whichever is open.
        if let Some((id, name)) = reader.text("_file").as_deref().and_then(|file| file.split_once(' ')) {
            self.file = id.parse().ok().map(|id| (id, name.to_owned()));
        }
        self.failed = None;
    }

    fn presentation(&self) -> Keys {
        let position = if self.playhead.is_playing() { solid::TIMELINE } else { self.playhead.at(solid::TIMELINE) };
        Keys::default()
            .with_some("flatten", (self.data == Data::Solid && position > 0.0).then(|| number::typed(position)))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.playhead = Playhead::resting(reader.number("flatten", [0.0, solid::TIMELINE]).or(Some(0.0)));
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::ToggleStandardise => {
                self.standardise = !self.standardise;
                self.cloud.refit(self.standardise);
                self.solid = Solid::new(self.solid.thickness, self.standardise);
            }
            Action::ToggleColumn(place) => self.toggle_column(place),
            Action::AddPoint => {
                // Each new point goes a golden angle further round, so that none hides another.
                let (count, half) = (self.cloud.points.len(), cloud_scene::home(&self.cloud).half.x);
                let at = self.cloud.mean() + cloud::direction(137.5 * count as f64) * 0.45 * half;
                self.cloud.put(count, at.map(|coordinate| tidy::near(coordinate, half / 50.0)), self.standardise);
            }
            Action::RemovePoint => {
                self.cloud.remove(self.cloud.chosen.unwrap_or(self.cloud.points.len() - 1), self.standardise)
            }
            Action::SetTrial(degrees) => self.cloud.trial = degrees.rem_euclid(360.0),
            Action::SetThickness(thickness) => self.solid = Solid::new(thickness, self.standardise),
            Action::Transport(transport) => self.playhead.apply(transport, solid::TIMELINE),
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        match *grip {
            Grip::Point(index) => self.cloud.put(index, drag.tidy(), self.standardise),
            Grip::Trial => self.cloud.trial = cloud_scene::trial_angle(&self.cloud, drag),
        }
    }

    fn touch(&mut self, grip: &Grip) {
        self.cloud.chosen = if let Grip::Point(index) = *grip { Some(index) } else { None };
    }

    fn remove(&mut self, grip: &Grip) {
        if let Grip::Point(index) = *grip {
            self.cloud.remove(index, self.standardise);
        }
    }

    fn tap(&mut self, at: &Drag) {
        if self.data == Data::Cloud {
            self.cloud.put(self.cloud.points.len(), at.tidy(), self.standardise);
        }
    }

    fn settle(&mut self) {
        self.cloud.refit(self.standardise);
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        match self.data {
            Data::Cloud => vec![(cloud_scene::CAMERA, cloud_scene::home(&self.cloud))],
            Data::Solid => vec![(solid::CAMERA, solid::home(&self.solid)), self.solid_scores().homes()[0]],
            Data::BuiltIn(_) | Data::File => self.shown_table().map_or(Vec::new(), |table| table.scores.homes().into()),
        }
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        let camera = |name| lab::camera(cameras, name);
        let chart = |panel| (panel, Vec::new());
        let panels = match (self.data, self.shown_table()) {
            (Data::Cloud, _) => vec![
                cloud_scene::panel(&self.cloud, camera(cloud_scene::CAMERA)),
                chart(charts::kept_and_lost(&self.cloud)),
                chart(charts::by_angle(&self.cloud)),
            ],
            (Data::Solid, _) => vec![
                solid::panel(&self.solid, self.playhead.at(solid::TIMELINE), camera(solid::CAMERA)),
                self.solid_scores().panel(Space::Plane, camera(scores::FLAT_CAMERA)),
                chart(charts::scree(&self.solid.components)),
            ],
            (_, Some(Analysed { scores, analysis, .. })) => {
                let flat = scores.panel(Space::Plane, camera(scores::FLAT_CAMERA));
                let solid = scores.has_depth().then(|| scores.panel(Space::Solid, camera(scores::SOLID_CAMERA)));
                [Some(flat), solid, Some(chart(charts::scree(&analysis.components)))].into_iter().flatten().collect()
            }
            (_, None) => {
                let waiting = if self.request().is_some() {
                    "Reading the table…"
                } else {
                    "Drop a CSV file here, or choose one with “Open data file”."
                };
                vec![chart(Panel::new("Scores", "", Content::Absent(waiting.to_owned())))]
            }
        };
        (if panels.len() == 3 { Arrangement::OneAndStack } else { Arrangement::SideBySide }, panels)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn has_results(&self) -> bool {
        self.fit().is_some()
    }

    fn results(&self) -> Option<Value> {
        export::results(self)
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing()
    }

    fn advance(&mut self, seconds: f64) {
        self.playhead.advance(seconds / FLATTEN_SECONDS * solid::TIMELINE, solid::TIMELINE);
    }

    fn request(&self) -> Option<Request> {
        self.wanted().filter(|_| self.fit().is_none() && self.failure().is_none()).map(Request::Pca)
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        let Request::Pca(request) = request else { return };
        match reply {
            Ok(Answer::Pca(analysis)) => {
                self.table = Some(Analysed { request, scores: Scores::of_table(&analysis), analysis })
            }
            other => self.failed = other.err().map(|message| (request, message)),
        }
    }

    fn take_file(&mut self, file: AssetId, name: &str) {
        // A link that waits for a file applies its settings to it; otherwise they belonged to other data.
        if self.data != Data::File || self.file.is_some() {
            self.standardise = self.standardise || self.data != Data::File;
            self.columns = None;
        }
        (self.data, self.file) = (Data::File, Some((file, name.to_owned())));
    }

    fn failure(&self) -> Option<&str> {
        self.failed
            .as_ref()
            .filter(|(request, _)| Some(request) == self.wanted().as_ref())
            .map(|(_, message)| message.as_str())
    }
}

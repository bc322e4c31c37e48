//! Which data is being analysed, and how.

use serde_json::Value;

use super::cloud::{self, Cloud, axes, views};
use super::desk::Desk;
use super::photo::{self, Album, Photo};
use super::settings::{Settings, View};
use super::solid::{self, Solid};
use super::table::{self, Shown, methods};
use super::{export, lesson, pictures, verdict};
use crate::jobs::pca::Spec;
use crate::jobs::{Answer, AssetId, Dataset, Reply, Request, Source};
use crate::labs::lab::{self, About, Cameras, Download, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::math::pca::Components;
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::picking::Picking;
use crate::scene::playhead::{Playhead, Transport};
use crate::scene::verdict::Verdict;

const FLATTEN_SECONDS: f64 = 5.4;
/// Columns, for “Open in Matrices”, which works exactly on all the digits of their covariances.
const MOST_HANDED_ON: usize = 40;
const ROUNDS_PER_SECOND: f64 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Data {
    /// With the points that it starts from.
    Cloud(&'static str),
    Solid,
    BuiltIn(Dataset),
    File,
    Photo,
    OwnPhoto,
}

pub const DATA_NAMES: &[(&str, Data)] = &[
    ("cloud", Data::Cloud(cloud::FIRST_POINTS)),
    ("classes", Data::Cloud(cloud::TWO_CLASSES)),
    ("clumps", Data::Cloud(cloud::THREE_CLUMPS)),
    ("cloud3d", Data::Solid),
    ("iris", Data::BuiltIn(Dataset::Iris)),
    ("wine", Data::BuiltIn(Dataset::Wine)),
    ("penguins", Data::BuiltIn(Dataset::Penguins)),
    ("digits", Data::BuiltIn(Dataset::Digits)),
    ("turned", Data::BuiltIn(Dataset::Turned)),
    ("questionnaire", Data::BuiltIn(Dataset::Questionnaire)),
    ("file", Data::File),
    ("photo", Data::Photo),
    ("picture", Data::OwnPhoto),
];

pub struct Pca {
    pub data: Data,
    pub standardise: bool,
    pub cloud: Cloud,
    pub solid: Solid,
    pub playhead: Playhead,
    /// The user's file, and its name.
    file: Option<(AssetId, String)>,
    pub settings: Settings,
    pub desk: Desk,
    album: Album,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    ToggleStandardise,
    ToggleLasso,
    ExcludePicked,
    ClearPicked,
    AddPoint,
    RemovePoint,
    SwapClass,
    SetTrial(f64),
    SetThickness(f64),
    Transport(Transport),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Point(usize),
    Trial,
    Class(u8),
}

impl Default for Pca {
    fn default() -> Self {
        Self {
            data: DATA_NAMES[0].1,
            album: Album::default(),
            standardise: false,
            cloud: Cloud::open(&mut Reader::new(Keys::default()), cloud::FIRST_POINTS, false, &Settings::default()),
            solid: Solid::new(solid::FIRST_THICKNESS, false),
            playhead: Playhead::resting(Some(0.0)),
            file: None,
            settings: Settings::default(),
            desk: Desk::default(),
        }
    }
}

impl Pca {
    /// The user's file and its name, if it is of the kind that the document is about.
    pub fn own_file(&self) -> Option<(AssetId, &str)> {
        let (id, name) = self.file.as_ref()?;
        (self.data == if photo::is_picture(name) { Data::OwnPhoto } else { Data::File }).then_some((*id, name))
    }

    /// The photograph that the document describes: the user's file, or `Some(None)` for the built-in one.
    fn wanted_photo(&self) -> Option<Option<AssetId>> {
        match self.data {
            Data::Photo => Some(None),
            Data::OwnPhoto => self.own_file().map(|(id, _)| Some(id)),
            _ => None,
        }
    }

    /// The photograph on show, which may be an earlier one.
    pub fn photo(&self) -> Option<&Photo> {
        self.wanted_photo().and(self.album.photo.as_ref())
    }

    pub fn photo_k(&self) -> usize {
        self.settings.k.unwrap_or(photo::FIRST_K)
    }

    /// How many rounds of EM there are to play, where they are on show.
    pub fn rounds(&self) -> Option<f64> {
        let count = match self.data {
            Data::Cloud(_) => self.cloud.rounds.len(),
            _ => table::latent::found(self.shown()?)?.rounds.len(),
        };
        count.checked_sub(1).filter(|_| self.settings.view == View::Latent).map(|last| last as f64)
    }

    /// The table job that the document describes.
    pub fn wanted(&self) -> Option<Spec> {
        let source = match self.data {
            Data::BuiltIn(dataset) => Source::BuiltIn(dataset),
            Data::File => Source::File(self.own_file()?.0),
            _ => return None,
        };
        Some(self.settings.spec(source, self.standardise))
    }

    /// The table on show, which may be an earlier one.
    pub fn shown(&self) -> Option<Shown<'_>> {
        let is_table = matches!(self.data, Data::BuiltIn(_)) || (self.data == Data::File && self.own_file().is_some());
        self.desk.loaded.as_ref().filter(|_| is_table).map(|loaded| Shown { loaded, settings: &self.settings })
    }

    /// The components of the document's own data, with the names of its columns and the number of its rows.
    pub fn fit(&self) -> Option<(&Components, Vec<&str>, usize)> {
        match self.data {
            Data::Photo | Data::OwnPhoto => None,
            Data::Cloud(_) => Some((&self.cloud.components, vec!["x", "y"], self.cloud.points.len())),
            Data::Solid => Some((&self.solid.components, vec!["x", "y", "z"], self.solid.points.len())),
            Data::BuiltIn(_) | Data::File => {
                let loaded = self.desk.current(&self.wanted()?)?;
                Some((&loaded.fit.components, loaded.used_names(), loaded.fit.chosen.rows.len()))
            }
        }
    }

    fn refresh(&mut self) {
        self.desk.loaded.iter_mut().for_each(|loaded| loaded.refresh(&self.settings));
    }

    /// Whether the rows on show are those of the document's table, and not of one that went before.
    fn can_pick(&self) -> bool {
        self.desk.loaded.as_ref().zip(self.wanted()).is_some_and(|(loaded, spec)| loaded.spec.origin == spec.origin)
    }

    fn clear_picked(&mut self, excludes: bool) {
        let excludes = excludes && self.can_pick();
        let Some(loaded) = &mut self.desk.loaded else { return };
        let (picked, excluded) = (std::mem::take(&mut loaded.picked), &mut self.settings.selection.excluded);
        excluded.extend(picked.into_iter().filter(|_| excludes).map(|row| loaded.fit.chosen.rows[row] as usize));
        excluded.sort_unstable();
        excluded.dedup();
        self.settings.search.clear();
        self.refresh();
    }
}

impl Lab for Pca {
    const ABOUT: About = About {
        id: "pca",
        title: "PCA",
        examples: lesson::EXAMPLES,
        featured: 8,
        downloads: &["Scores (CSV)", "Loadings (CSV)", "Methods sentence"],
        glossary: verdict::GLOSSARY,
        subjects: &[],
        takes_files: true,
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let (name, _) = DATA_NAMES.iter().find(|(_, data)| *data == self.data).expect("all data has a name");
        let keys = Keys::default().with("data", *name).with("scale", if self.standardise { "1" } else { "0" });
        let own = match self.data {
            Data::Cloud(_) => self.cloud.document(),
            Data::Solid => Keys::default().with("thickness", number::typed(self.solid.thickness)),
            _ => reader::asset_keys(self.own_file()),
        };
        keys.with_all(&own).with_all(&self.settings.document())
    }

    fn open(&mut self, reader: &mut Reader) {
        self.data = reader.take("data", |text| reader::one_of(text, DATA_NAMES)).unwrap_or(DATA_NAMES[0].1);
        let has_units = matches!(self.data, Data::File | Data::BuiltIn(_))
            && !matches!(self.data, Data::BuiltIn(Dataset::Digits | Dataset::Turned));
        self.standardise = reader.flag("scale").unwrap_or(has_units);
        self.settings.open(reader, |view| match self.data {
            Data::Cloud(_) => views::VIEWS.iter().any(|(_, offered)| *offered == view),
            Data::BuiltIn(_) | Data::File => true,
            Data::Solid | Data::Photo | Data::OwnPhoto => view == View::Scores,
        });
        let usual = if let Data::Cloud(points) = self.data { points } else { cloud::FIRST_POINTS };
        self.cloud = Cloud::open(reader, usual, self.standardise, &self.settings);
        self.solid = Solid::new(
            reader.number("thickness", solid::THICKNESSES).unwrap_or(solid::FIRST_THICKNESS),
            self.standardise,
        );
        // A link cannot hold a file, so it keeps whichever is open; a note says if it was made for another.
        self.file = reader.asset().or(self.file.take());
        self.desk.failure.forget();
        self.album.failure.forget();
    }

    fn presentation(&self) -> Keys {
        let position = if self.playhead.is_playing() { solid::TIMELINE } else { self.playhead.at(solid::TIMELINE) };
        self.settings
            .presentation()
            .with_some("flatten", (self.data == Data::Solid && position > 0.0).then(|| number::typed(position)))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.playhead = Playhead::resting(reader.number("flatten", [0.0, solid::TIMELINE]).or(Some(0.0)));
        self.settings.present(reader);
        self.refresh();
    }

    fn offers(&self) -> Vec<Subject> {
        Vec::from_iter(
            self.fit()
                .filter(|(components, ..)| components.centring.means.len() <= MOST_HANDED_ON)
                .map(|_| Subject::Matrix),
        )
    }

    fn handoff(&self, _: Subject) -> Keys {
        let Some((components, names, _)) = self.fit() else { return Keys::default() };
        let entry = |row: usize, column: usize| {
            let scale = (components.covariance(row, row) * components.covariance(column, column)).sqrt();
            Some(components.covariance(row.min(column), row.max(column)))
                .filter(|own| own.abs() > 1e-13 * scale)
                .unwrap_or(0.0)
        };
        lab::rounded_matrix(names.len(), &entry).with("view", "eigen")
    }

    fn apply(&mut self, action: Action) {
        match action {
            Action::ToggleStandardise => {
                self.standardise = !self.standardise;
                self.cloud.is_standardised = self.standardise;
                self.cloud.refit();
                self.solid = Solid::new(self.solid.thickness, self.standardise);
            }
            Action::ToggleLasso => self.settings.has_lasso = !self.settings.has_lasso,
            Action::ExcludePicked => self.clear_picked(true),
            Action::ClearPicked => self.clear_picked(false),
            Action::AddPoint => self.cloud.add_somewhere(),
            Action::RemovePoint => self.cloud.remove(self.cloud.current()),
            Action::SwapClass => {
                let index = self.cloud.current();
                self.cloud.classes[index] ^= 1;
            }
            Action::SetTrial(degrees) => self.cloud.trial = degrees.rem_euclid(360.0),
            Action::SetThickness(thickness) => self.solid = Solid::new(thickness, self.standardise),
            Action::Transport(transport) if let Some(rounds) = self.rounds() => {
                self.settings.round.apply(transport, rounds)
            }
            Action::Transport(transport) => self.playhead.apply(transport, solid::TIMELINE),
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        match *grip {
            Grip::Point(index) => self.cloud.put(index, drag.tidy()),
            Grip::Class(class) => self.cloud.move_class(class, drag),
            Grip::Trial => self.cloud.trial = axes::trial_angle(&self.cloud, drag),
        }
    }

    fn touch(&mut self, grip: &Grip) {
        self.cloud.chosen = if let Grip::Point(index) = *grip { Some(index) } else { None };
    }

    fn remove(&mut self, grip: &Grip) {
        if let Grip::Point(index) = *grip {
            self.cloud.remove(index);
        }
    }

    fn tap(&mut self, _: &str, at: &Drag) {
        if matches!(self.data, Data::Cloud(_)) {
            self.cloud.add(at.tidy());
        }
    }

    fn pick(&mut self, picking: Picking) {
        let can_pick = self.can_pick();
        let Some(loaded) = self.desk.loaded.as_mut().filter(|_| can_pick) else { return };
        let count = loaded.fit.chosen.rows.len();
        match picking {
            Picking::Hover(row) => loaded.hovered = row.filter(|row| *row < count),
            Picking::Outline(outline) => loaded.outline = outline,
            Picking::Rows(rows) => {
                (loaded.picked, loaded.outline) = (rows.into_iter().filter(|row| *row < count).collect(), Vec::new())
            }
        }
    }

    fn settle(&mut self) {
        self.cloud.refit();
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras(self)
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        pictures::panels(self, cameras)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn has_results(&self) -> bool {
        (self.fit().is_some() || self.photo().is_some()) && self.request().is_none() && self.failure().is_none()
    }

    fn results(&self) -> Option<Value> {
        export::results(self)
    }

    fn long_result(&self) -> Option<lab::LongResult> {
        export::long_loadings(self)
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing() || self.settings.round.is_playing()
    }

    fn advance(&mut self, seconds: f64) {
        let rounds = self.rounds().unwrap_or(0.0);
        self.settings.round.advance(seconds * ROUNDS_PER_SECOND.max(rounds / 8.0), rounds);
        self.playhead.advance(seconds / FLATTEN_SECONDS * solid::TIMELINE, solid::TIMELINE);
    }

    fn request(&self) -> Option<Request> {
        match self.wanted_photo() {
            Some(file) => self.album.request(file, self.photo_k()).map(Request::Photo),
            None => self.desk.request(self.wanted()?, &self.settings).map(Request::Pca),
        }
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (Request::Pca(request), Ok(Answer::Pca(answer))) => self.desk.receive(request, Ok(*answer)),
            (Request::Pca(request), Err(message)) => self.desk.receive(request, Err(message)),
            (Request::Photo(request), Ok(Answer::Photo(answer))) => self.album.receive(request, Ok(answer)),
            (Request::Photo(request), Err(message)) => self.album.receive(request, Err(message)),
            _ => {}
        }
        self.refresh();
    }

    fn take_file(&mut self, file: AssetId, name: &str) {
        // A link that waits for a file applies its settings to it; otherwise they stay only with a file of their name.
        let data = if photo::is_picture(name) { Data::OwnPhoto } else { Data::File };
        let is_awaited = self.data == data && self.own_file().is_none();
        if !is_awaited && (self.data != data || self.settings.file.as_deref() != Some(name)) {
            self.standardise = self.standardise || self.data != Data::File;
            self.settings = self.settings.for_file(name);
        }
        self.settings.file.get_or_insert_with(|| name.to_owned());
        (self.data, self.file) = (data, Some((file, name.to_owned())));
    }

    fn failure(&self) -> Option<&str> {
        self.wanted_photo().map_or_else(|| self.desk.failure.of(&self.wanted()?), |file| self.album.failure.of(&file))
    }

    fn offers_downloads(&self) -> bool {
        self.shown().is_some()
    }

    fn start_download(&mut self, index: usize) {
        let Some(shown) = self.shown() else { return };
        let ask = match index {
            0 => table::export::scores_file(shown),
            1 => table::export::loadings_file(shown),
            _ => {
                return self.desk.download =
                    Some(Download { name: "methods.txt".to_owned(), text: methods::write(shown) });
            }
        };
        self.desk.wanted_file = Some((shown.loaded.spec.clone(), ask));
    }

    fn take_download(&mut self) -> Option<Download> {
        self.desk.download.take()
    }
}

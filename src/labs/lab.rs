//! What a lab tells the shell. Links, undo, cameras, export and lessons are built on this alone.

use serde_json::Value;

use super::reader::Reader;
use crate::jobs::{AssetId, Reply, Request};
use crate::math::{complex, tidy};
use crate::notation::link::Keys;
use crate::notation::{array, number};
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Drag, Handle, Hold};
use crate::scene::paint::Ink;
use crate::scene::panel::{Arrangement, Content, Panel, Picture};
use crate::scene::picking::Picking;
use crate::scene::shape::Scene;
use crate::scene::verdict::{Glossary, Verdict};

pub struct About {
    /// The lab's name in links.
    pub id: &'static str,
    pub title: &'static str,
    /// The first is what the bare link opens.
    pub examples: &'static [Example],
    /// How many of them show before “More…” is pressed.
    pub featured: usize,
    pub glossary: Glossary,
    pub takes_files: bool,
    /// Its own entries in the Export menu.
    pub downloads: &'static [&'static str],
    /// What “Open in…” may bring to it.
    pub subjects: &'static [Subject],
}

/// A kind of object that labs pass to each other. Each has its own link keys, the same in every lab that takes it.
#[derive(Clone, Copy, PartialEq)]
pub enum Subject {
    System,
    Function,
    Matrix,
}

#[derive(PartialEq)]
pub struct Example {
    pub name: &'static str,
    /// As in a link, after the `?`.
    pub query: &'static str,
}

/// A card of the overview.
#[derive(PartialEq)]
pub struct Topic {
    pub title: &'static str,
    pub line: &'static str,
    /// As in a link, after the `?`.
    pub query: &'static str,
    /// Other words that it may be searched by.
    pub terms: &'static str,
    /// The index of the panel that is its thumbnail.
    pub panel: usize,
}

/// One step of “Try this”.
pub struct Task<Model> {
    /// The index of the example that sets the scene.
    pub example: usize,
    /// Whether it carries on from the task before, if that was done.
    pub continues: bool,
    pub prompt: &'static str,
    pub is_done: fn(&Model) -> bool,
    /// Shown once it is done.
    pub insight: &'static str,
}

/// The keys of a [`Subject::Matrix`] whose entries were calculated, so that what is left of a cancellation is noise.
pub fn rounded_matrix(size: usize, entry: &dyn Fn(usize, usize) -> f64) -> Keys {
    let text = |row, column| number::typed(tidy::significant(entry(row, column), 14));
    Keys::default().with("a", array::written(complex::build([size; 2], text))).with("rounded", "1")
}

/// Its key, and its items, each made when it is wanted.
pub type LongResult = (&'static str, Box<dyn Iterator<Item = Value>>);

pub struct Download {
    pub name: String,
    pub text: String,
}

impl Download {
    /// The mark at the start tells Excel that it is UTF-8.
    pub fn csv(name: &str, text: String) -> Self {
        Self { name: format!("{name}.csv"), text: format!("\u{feff}{text}") }
    }
}

/// Cameras by name.
pub type Cameras = [(&'static str, Camera)];

pub fn camera(cameras: &Cameras, name: &str) -> Camera {
    cameras.iter().find(|(known, _)| *known == name).expect("a lab draws only with the cameras it lists").1
}

/// A panel, with the meaning of each of its handles.
pub type Gripped<Grip> = (Panel, Vec<Grip>);

/// A panel with no handles.
pub fn still<Grip>(panel: Panel) -> Gripped<Grip> {
    (panel, Vec::new())
}

/// A scene being built, with a grip for each handle.
pub struct Sketch<Grip> {
    pub scene: Scene,
    /// See [`Panel::meaning`].
    pub meaning: String,
    grips: Vec<Grip>,
}

impl<Grip> Sketch<Grip> {
    pub fn new(axes: Vec<String>) -> Self {
        Self { scene: Scene::with_axes(axes), meaning: String::new(), grips: Vec::new() }
    }

    /// What `draw` adds is the problem and not its answer, so it stays on show in an exercise.
    pub fn given(&mut self, draw: impl FnOnce(&mut Self)) {
        let before = self.scene.counts();
        draw(self);
        if crate::HAS_EVERY_LAB {
            self.scene.give_since(before);
        }
    }

    pub fn handle(&mut self, name: impl Into<String>, ink: Ink, hold: Hold, constraint: Constraint, grip: Grip) {
        self.scene.handles.push(Handle { hold, constraint, name: name.into(), ink });
        self.grips.push(grip);
    }

    pub fn finish(
        self,
        [title, hint]: [&str; 2],
        space: Space,
        camera_name: &'static str,
        camera: Camera,
    ) -> Gripped<Grip> {
        let picture = Picture { space, camera_name, camera, scene: self.scene.into() };
        (Panel::new(title, hint, Content::Picture(picture)).described(self.meaning), self.grips)
    }
}

pub trait Lab: Default + 'static {
    const ABOUT: About;
    const LESSON: &'static [Task<Self>];
    const TOPICS: &'static [Topic];
    /// Link keys that would move the picture away from the problem.
    const IGNORED_IN_EXERCISES: &'static [&'static str] = &[];

    type Action;
    /// What a handle stands for. It is taken when a drag begins and kept until it ends.
    type Grip: Clone;

    /// The problem and its settings. Keys that start with `_` are kept for undo but left out of links.
    fn document(&self) -> Keys;
    /// Missing keys take their defaults; a refused value leaves the last good one where that makes sense.
    fn open(&mut self, reader: &mut Reader);

    /// How the document is being shown. This goes in the link but is not undone.
    fn presentation(&self) -> Keys;
    fn present(&mut self, reader: &mut Reader);

    /// What “Open in…” could carry away now, the most fitting first.
    fn offers(&self) -> Vec<Subject> {
        Vec::new()
    }
    /// Of a subject that it offers.
    fn handoff(&self, _subject: Subject) -> Keys {
        Keys::default()
    }

    fn apply(&mut self, action: Self::Action);
    fn drag(&mut self, grip: &Self::Grip, drag: &Drag);
    /// Called when a handle is taken, before any drag.
    fn touch(&mut self, _grip: &Self::Grip) {}
    fn remove(&mut self, _grip: &Self::Grip) {}
    /// On an empty place in a picture with this camera.
    fn tap(&mut self, _camera: &str, _at: &Drag) {}
    fn pick(&mut self, _picking: Picking) {}
    /// Called when a gesture ends.
    fn settle(&mut self) {}

    /// The cameras that frame the document, until the user moves them. Which there are must not change in mid-gesture.
    fn cameras(&self) -> Vec<(&'static str, Camera)>;
    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Self::Grip>>);
    fn verdict(&self) -> Verdict;

    fn has_results(&self) -> bool {
        true
    }
    /// `None` unless it has results. It is not asked while a key is refused.
    fn results(&self) -> Option<Value>;
    /// A list that is too long to write at once, and so is left out of `results`.
    fn long_result(&self) -> Option<LongResult> {
        None
    }
    fn latex(&self) -> String;
    fn python(&self) -> String;

    fn offers_downloads(&self) -> bool {
        false
    }
    /// With its index in `About::downloads`. The file may need a job first.
    fn start_download(&mut self, _index: usize) {}
    fn take_download(&mut self) -> Option<Download> {
        None
    }

    /// Starts whatever plays when an example is chosen.
    fn introduce(&mut self) {}
    fn is_playing(&self) -> bool;
    fn advance(&mut self, seconds: f64);

    /// The job whose reply the lab is waiting for.
    fn request(&self) -> Option<Request> {
        None
    }
    fn receive(&mut self, _request: Request, _reply: Reply) {}
    /// New values for some keys, which a reply has brought. They make one undo step.
    fn take_changes(&mut self) -> Option<Keys> {
        None
    }
    fn take_file(&mut self, _file: AssetId, _name: &str) {}
    /// Why the document has no results, when no single key is to blame.
    fn failure(&self) -> Option<&str> {
        None
    }
}

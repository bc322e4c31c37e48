//! One lab at work: its document, undo, cameras and lesson. No browser is needed to run this.

use std::any::Any;

use super::history::History;
use super::rig::{Refit, Rig};
use super::teaching::framing::Framing;
use crate::jobs::{AssetId, Reply, Request};
use crate::labs::lab::{Gripped, Lab};
use crate::labs::reader::{self, Reader, Refusal};
use crate::notation::link::Keys;
use crate::notation::prose;
use crate::scene::panel::{Arrangement, Content};
use crate::ui::Edit;
use crate::ui::stage::StageEvent;

/// How far the user is with the current task of the lesson.
#[derive(Clone, Copy, PartialEq, serde::Serialize, serde::Deserialize)]
pub enum Progress {
    /// Something other than the task's scene is on show.
    Away,
    Trying,
    Done,
}

/// Enough to carry a session into another module.
#[derive(serde::Serialize, serde::Deserialize)]
pub struct Memento {
    link: Keys,
    history: History,
    task: (usize, Progress),
}

pub enum Event {
    /// The lab's own `Action`; anything else is ignored.
    Act(Edit<Box<dyn Any>>),
    /// New values for some keys of the link.
    Retype(Edit<Keys>),
    /// From the panel with this index.
    Stage(usize, StageEvent),
    Navigate(Keys),
    Resume(Memento),
    /// Whether it may start playing by itself.
    Example(usize, bool),
    /// Starts whatever plays when an example is chosen.
    Introduce,
    /// Shows or hides an exercise’s answer.
    Reveal(bool),
    Task(usize),
    Undo,
    Redo,
    Advance(f64),
    Reply(Request, Box<Reply>),
    File(AssetId, String),
    /// With its index in the lab’s own downloads.
    Download(usize),
}

impl Event {
    /// Whether more of the same is expected at once, so that the address can wait.
    pub fn is_passing(&self) -> bool {
        matches!(
            self,
            Self::Act(Edit::Live(_))
                | Self::Retype(Edit::Live(_))
                | Self::Advance(_)
                | Self::Stage(
                    _,
                    StageEvent::Grab(_) | StageEvent::Drag(_) | StageEvent::Pick(_) | StageEvent::Camera(_, Some(_))
                )
        )
    }
}

pub struct Session<Model: Lab> {
    pub lab: Model,
    pub refusals: Vec<Refusal>,
    /// About keys in the link that mean nothing here.
    pub notice: Option<String>,
    /// Read through [`Self::framing`].
    framing: Framing,
    pub task: usize,
    pub progress: Progress,
    /// The keys that were opened, for as long as one is refused: what the lab made of the others may depend on it.
    as_given: Option<Keys>,
    history: History,
    /// Whether a gesture has changed the document since the last undo step.
    is_unrecorded: bool,
    /// Until something happens, a link replaces the first example instead of following it.
    is_fresh: bool,
    rig: Rig,
    /// The grip in the hand, and the camera that it was taken through.
    held: Option<(Model::Grip, &'static str)>,
}

impl<Model: Lab> Default for Session<Model> {
    fn default() -> Self {
        let (lab, refusals, history, rig) = Default::default();
        let mut session = Self {
            lab,
            refusals,
            notice: None,
            framing: Framing::default(),
            as_given: None,
            task: 0,
            progress: Progress::Away,
            history,
            is_unrecorded: false,
            is_fresh: true,
            rig,
            held: None,
        };
        session.navigate(Keys::default());
        session.is_fresh = true;
        session
    }
}

impl<Model: Lab> Session<Model> {
    pub fn document(&self) -> Keys {
        self.as_given.clone().unwrap_or_else(|| self.with_refusals(self.lab.document()))
    }

    fn with_refusals(&self, keys: Keys) -> Keys {
        self.refusals.iter().fold(keys, |keys, refusal| keys.with(&refusal.key, &refusal.text))
    }

    /// `None` in the small module, which hands over instead of opening an exercise or an embed.
    pub fn framing(&self) -> Option<&Framing> {
        crate::HAS_EVERY_LAB.then_some(&self.framing)
    }

    pub fn hides_answer(&self) -> bool {
        self.framing().is_some_and(Framing::hides_answer)
    }

    pub fn link_keys(&self) -> Keys {
        let own = self.with_refusals(self.document().with_all(&self.lab.presentation()).with_all(&self.rig.keys()));
        let mut keys = if let Some(framing) = self.framing() { framing.keys().with_all(&own) } else { own };
        keys.retain(|key| !key.starts_with('_'));
        keys
    }

    pub fn memento(&self) -> Memento {
        Memento { link: self.link_keys(), history: self.history.clone(), task: (self.task, self.progress) }
    }

    pub fn panels(&self) -> (Arrangement, Vec<Gripped<Model::Grip>>) {
        let panels = self.lab.panels(&self.rig.cameras());
        if let Some(framing) = self.framing() { framing.panels(panels) } else { panels }
    }

    pub fn can_undo(&self) -> bool {
        self.is_unrecorded || self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        !self.is_unrecorded && self.history.can_redo()
    }

    pub fn update(&mut self, event: Event) {
        let is_own_doing =
            matches!(event, Event::Act(_) | Event::Retype(_) | Event::Stage(..) | Event::Advance(_) | Event::Reply(..));
        match event {
            Event::Act(edit) => self.edit(edit, Refit::IfNeeded, |session, action| {
                action.downcast().into_iter().for_each(|action| session.change(|lab| lab.apply(*action)));
            }),
            Event::Retype(edit) => self.edit(edit, Refit::Always, |session, changes| {
                // From where the typing began, so that a half-typed formula costs the other keys nothing.
                session.load(session.history.present().clone().with_all(&changes));
                session.follow(Refit::Always);
            }),
            Event::Stage(panel, event) => self.on_stage(panel, event),
            Event::Navigate(mut keys) => {
                if crate::HAS_EVERY_LAB {
                    self.framing = Framing::take(&mut keys);
                    if self.framing.exercise.is_some() {
                        keys.retain(|key| !Model::IGNORED_IN_EXERCISES.contains(&key));
                        // Undo must not put an earlier problem under its prompt.
                        self.is_fresh = true;
                    }
                }
                self.navigate(keys);
            }
            Event::Introduce => self.lab.introduce(),
            Event::Reveal(is_revealed) => {
                self.framing.exercise.iter_mut().for_each(|own| own.is_revealed = is_revealed)
            }
            Event::Resume(memento) => {
                self.navigate(memento.link);
                (self.history, (self.task, self.progress)) = (memento.history, memento.task);
                self.history.record(self.document());
            }
            Event::Example(example, may_play) => {
                self.framing.exercise = None;
                self.navigate(Keys::parse(Model::ABOUT.examples[example].query));
                if may_play {
                    self.lab.introduce();
                }
            }
            Event::Task(task) => {
                self.task = task % Model::LESSON.len();
                let task = &Model::LESSON[self.task];
                if !task.continues || self.progress != Progress::Done {
                    self.update(Event::Example(task.example, false));
                }
                self.progress = Progress::Trying;
            }
            Event::Download(index) => self.lab.start_download(index),
            Event::Undo => self.travel(History::undo),
            Event::Redo => self.travel(History::redo),
            Event::Advance(seconds) => self.lab.advance(seconds),
            Event::Reply(request, reply) => {
                let in_gesture = self.is_unrecorded.then(|| self.lab.cameras());
                self.lab.receive(request, *reply);
                self.lab.take_changes().into_iter().for_each(|keys| self.update(Event::Retype(Edit::Step(keys))));
                // What a gesture has done to the framing waits for its end.
                if in_gesture.is_none_or(|before| before != self.lab.cameras()) {
                    self.follow(self.held.as_ref().map_or(Refit::Always, |(_, camera)| Refit::Except(camera)));
                }
            }
            Event::File(file, name) => {
                self.edit(Edit::Step(()), Refit::Always, |session, ()| {
                    session.change(|lab| lab.take_file(file, &name))
                });
                self.progress = Progress::Away;
            }
        }
        self.is_fresh = false;
        let is_judged = is_own_doing && self.held.is_none() && self.progress == Progress::Trying;
        if is_judged && (Model::LESSON[self.task].is_done)(&self.lab) {
            self.progress = Progress::Done;
        }
    }

    fn edit<Value>(&mut self, edit: Edit<Value>, refit: Refit, perform: impl FnOnce(&mut Self, Value)) {
        match edit {
            Edit::Live(value) => {
                perform(self, value);
                self.is_unrecorded = true;
            }
            Edit::Step(value) => {
                self.history.record(self.document());
                perform(self, value);
                self.finish(refit);
            }
            // A text box loses the focus just after a handle is taken; that must not end the drag.
            Edit::End if self.held.is_some() => self.history.record(self.document()),
            Edit::End => self.finish(refit),
            Edit::Cancel => self.restore(),
        }
    }

    /// A refused value gives way once its key has been changed by other means.
    fn change(&mut self, change: impl FnOnce(&mut Model)) {
        let before = (!self.refusals.is_empty()).then(|| self.lab.document());
        change(&mut self.lab);
        if let Some(before) = before {
            let after = self.lab.document();
            self.as_given.take_if(|_| after != before);
            self.refusals.retain(|refusal| before.get(&refusal.key) == after.get(&refusal.key));
        }
    }

    fn finish(&mut self, refit: Refit) {
        self.lab.settle();
        self.history.record(self.document());
        (self.is_unrecorded, self.held) = (false, None);
        self.follow(refit);
    }

    fn follow(&mut self, refit: Refit) {
        self.rig.follow(&self.lab.cameras(), refit, self.lab.request().is_none());
    }

    fn travel(&mut self, step: fn(&mut History)) {
        self.history.record(self.document());
        step(&mut self.history);
        self.restore();
    }

    /// Goes back to the last recorded document.
    fn restore(&mut self) {
        self.load(self.history.present().clone());
        self.history.amend(self.document());
        self.finish(Refit::IfNeeded);
    }

    /// Opens a document under the present presentation.
    fn load(&mut self, document: Keys) {
        self.read(self.lab.presentation(), document);
    }

    /// Returns the keys that mean nothing to the lab.
    fn read(&mut self, presentation: Keys, mut keys: Keys) -> Vec<String> {
        let mut reader = Reader::new(presentation.with_all(&keys));
        reader.take("version", reader::version);
        self.lab.open(&mut reader);
        self.lab.present(&mut reader);
        self.rig.read(&mut reader);
        let unread = reader.unread();
        let shown = self.lab.presentation();
        keys.retain(|key| shown.get(key).is_none() || reader.refusals.iter().any(|refusal| refusal.key == key));
        self.as_given = (!reader.refusals.is_empty()).then_some(keys);
        self.refusals = reader.refusals;
        unread
    }

    fn navigate(&mut self, mut keys: Keys) {
        keys.retain(|key| !key.starts_with('_'));
        if keys.iter().all(|(key, _)| key == "version") {
            keys = Keys::parse(Model::ABOUT.examples[0].query).with_all(&keys);
        }
        let scene = Keys::parse(Model::ABOUT.examples[Model::LESSON[self.task].example].query);
        self.progress = if scene.iter().all(|(key, value)| keys.get(key) == Some(value)) {
            Progress::Trying
        } else {
            Progress::Away
        };
        self.history.record(self.document());
        self.rig = Rig::default();
        let unread = self.read(Keys::default(), keys);
        let names = prose::list(unread.iter().map(|key| prose::quote(key)));
        self.notice = (!unread.is_empty())
            .then(|| format!("This lab has no setting {names}, so that part of the link was not used."));
        self.finish(Refit::Always);
        if std::mem::take(&mut self.is_fresh) {
            self.history = History::starting_at(self.document());
        }
    }

    fn picture(&self, panel: usize) -> Option<(Vec<Model::Grip>, &'static str)> {
        let (panel, grips) = self.panels().1.into_iter().nth(panel)?;
        let Content::Picture(picture) = panel.content else { return None };
        Some((grips, picture.camera_name))
    }

    fn grip(&self, panel: usize, handle: usize) -> Option<(Model::Grip, &'static str)> {
        self.picture(panel).and_then(|(grips, camera)| Some((grips.into_iter().nth(handle)?, camera)))
    }

    fn on_stage(&mut self, panel: usize, event: StageEvent) {
        match event {
            StageEvent::Grab(handle) => {
                // A held arrow key grabs again and again, all in one undo step.
                if self.held.is_none() {
                    self.history.record(self.document());
                }
                self.held = self.grip(panel, handle).inspect(|(grip, _)| self.lab.touch(grip));
            }
            StageEvent::Drag(drag) => {
                let Some((grip, camera)) = self.held.take() else { return };
                if drag.to.iter().all(|coordinate| coordinate.is_finite()) {
                    self.edit(Edit::Live(drag), Refit::Never, |session, drag| {
                        session.change(|lab| lab.drag(&grip, &drag))
                    });
                }
                self.held = Some((grip, camera));
            }
            StageEvent::Release => {
                let dragged = self.held.as_ref().filter(|_| self.is_unrecorded);
                self.finish(dragged.map_or(Refit::Never, |(_, camera)| Refit::Except(camera)));
            }
            StageEvent::Cancel => self.restore(),
            StageEvent::Remove(handle) => {
                let Some((grip, _)) = self.grip(panel, handle) else { return };
                self.edit(Edit::Step(grip), Refit::Never, |session, grip| session.change(|lab| lab.remove(&grip)));
            }
            StageEvent::Tap(at) => {
                let Some((_, camera)) = self.picture(panel) else { return };
                self.edit(Edit::Step(at), Refit::Never, |session, at| session.change(|lab| lab.tap(camera, &at)))
            }
            StageEvent::Pick(picking) => self.lab.pick(picking),
            StageEvent::Camera(name, camera) => self.rig.aim(name, camera),
        }
    }
}

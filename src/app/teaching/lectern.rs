//! The lecture that is open in this tab, and the changes that can be made to it.

use std::rc::Rc;

use super::lecture::{Lecture, MOST_SCENES, Scene};
use super::shelf;
use crate::notation::link::{Keys, Link};
use crate::platform::storage::Store;

/// Its name in the tab's storage.
pub const STORED: &str = "lecture";

#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    Retitle(String),
    /// What is on show, under this name, after the current scene.
    Add(String),
    Rename(usize, String),
    /// With what is on show.
    Replace(usize),
    Swap(usize, usize),
    Remove(usize),
    Delete,
    /// Takes back the last `Replace`, `Remove` or `Delete`.
    PutBack,
}

#[derive(Clone, Default, PartialEq)]
pub struct Lectern {
    pub lecture: Rc<Lecture>,
    pub place: usize,
    /// Its name on the shelf. A lecture that came in a link has none until it is changed.
    name: Option<String>,
    /// What was last taken out of it, in words; and the lecture and the place before that.
    pub loss: Option<(String, Rc<Lecture>, usize)>,
    /// Whether the browser refused to keep the last change.
    pub is_unsaved: bool,
}

impl Lectern {
    pub fn open(lecture: Lecture, place: usize) -> Self {
        let name = shelf::all().into_iter().find(|(_, kept)| *kept == lecture).map(|(name, _)| name);
        let mut lectern = Self { lecture: lecture.into(), name, ..Self::default() };
        lectern.turn_to(place);
        lectern
    }

    /// As it was before a reload.
    pub fn resume() -> Self {
        let keys = Link::parse(&Store::ThisTab.get(STORED).unwrap_or_default()).keys;
        let (lecture, place) = Lecture::read(&keys).unwrap_or_default();
        let (name, is_unsaved) = (keys.get("shelved").map(str::to_owned), keys.get("unsaved").is_some());
        Self { lecture: lecture.into(), place, name, is_unsaved, loss: None }
    }

    pub fn scene(&self) -> Option<&Scene> {
        self.lecture.scenes.get(self.place)
    }

    pub fn turn_to(&mut self, place: usize) {
        self.place = place.min(self.lecture.scenes.len().saturating_sub(1));
        if self.lecture.scenes.is_empty() {
            return Store::ThisTab.remove(STORED);
        }
        let mut link = self.lecture.link();
        let own = Keys::default().with("scene", (self.place + 1).to_string()).with_some("shelved", self.name.clone());
        link.keys = link.keys.with_all(&own).with_some("unsaved", self.is_unsaved.then_some(""));
        Store::ThisTab.set(STORED, &link.fragment());
    }

    /// Back and Forward may arrive at another of its scenes.
    pub fn notice(&mut self, link: &Link) {
        if self.scene().is_some_and(|scene| scene.link != *link)
            && let Some(place) = self.lecture.scenes.iter().position(|scene| scene.link == *link)
        {
            self.turn_to(place);
        }
    }

    pub fn change(&mut self, change: Change, on_show: Link) {
        // If another tab has changed it since, both versions are kept.
        let is_own =
            |name: &String| self.is_unsaved || shelf::get(name).unwrap_or_default().scenes == self.lecture.scenes;
        let (name, old) = (self.name.clone().filter(is_own).unwrap_or_else(shelf::new_name), self.lecture.clone());
        let (mut lecture, mut place, count) = ((*old).clone(), self.place, old.scenes.len());
        let loss = match change {
            Change::Replace(index) => Some(format!("Scene {} was replaced.", index + 1)),
            Change::Remove(index) => Some(format!("Scene {} was removed.", index + 1)),
            Change::Delete => Some("The lecture was deleted.".to_owned()),
            _ => None,
        };
        match change {
            Change::Retitle(title) => lecture.title = title,
            Change::Add(name) if count < MOST_SCENES => {
                place = count.min(place + 1);
                lecture.scenes.insert(place, Scene { name, link: on_show });
            }
            Change::Rename(index, name) if index < count => lecture.scenes[index].name = name,
            Change::Replace(index) if index < count => (lecture.scenes[index].link, place) = (on_show, index),
            Change::Swap(one, other) if one == other => return,
            Change::Swap(one, other) if one.max(other) < count => {
                lecture.scenes.swap(one, other);
                place = if place == one {
                    other
                } else if place == other {
                    one
                } else {
                    place
                };
            }
            Change::Remove(index) if index < count => {
                lecture.scenes.remove(index);
                place -= usize::from(index < place);
            }
            Change::Delete => lecture = Lecture::default(),
            Change::PutBack if let Some((_, before, old_place)) = &self.loss => {
                (lecture, place) = ((**before).clone(), *old_place)
            }
            _ => {}
        }
        self.is_unsaved = !shelf::put(&name, &lecture);
        (self.name, self.lecture) = (Some(name), lecture.into());
        self.loss = loss.map(|words| (words, old, self.place));
        self.turn_to(place);
    }
}

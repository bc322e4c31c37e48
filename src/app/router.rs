//! Keeps the address, and this tab's memory of every lab, in step with the labs.

use std::rc::Rc;

use super::header::Tab;
use super::overview;
use super::registry::{LABS, Listing};
use super::session::{Event, Memento};
use super::teaching::framing;
use super::teaching::lectern::{self, Lectern};
use super::teaching::lecture::{self, Lecture};
use super::workspace::Workspace;
use crate::labs::lab::Download;
use crate::notation::link::{Keys, Link, MOST_KEYS};
use crate::notation::prose;
use crate::platform::storage::Store;
use crate::platform::{self, address};

/// What is wanted is not in this module.
pub struct Elsewhere;

pub struct Router {
    /// The first of the registry's labs, or all of them.
    labs: Vec<Box<dyn Workspace>>,
    /// Each lab's link as it was last written.
    pub tabs: Rc<[Tab]>,
    pub current: usize,
    /// Why the page does not show what the address names.
    pub complaint: Option<String>,
    /// What is typed in the overview, while that shows in the place of a lab.
    pub search: Option<String>,
    pub lectern: Lectern,
}

impl Router {
    /// After a reload, each lab's tab leads back to where it was left.
    pub fn new(mut labs: Vec<Box<dyn Workspace>>, memento: Option<Memento>) -> Self {
        let tab = |about: &Listing| Tab {
            title: about.title,
            fragment: Store::ThisTab.get(about.id).unwrap_or_else(|| format!("#/{}", about.id)).into(),
        };
        let mut tabs: Vec<Tab> = LABS.iter().map(tab).collect();
        if let Some(memento) = memento {
            labs[0].update(Event::Resume(memento));
            tabs[0].fragment = labs[0].link().fragment().into();
        }
        let lectern = if crate::HAS_EVERY_LAB { Lectern::resume() } else { Lectern::default() };
        Self { labs, tabs: tabs.into(), current: 0, complaint: None, search: None, lectern }
    }

    pub fn lab(&self) -> &dyn Workspace {
        self.labs[self.current].as_ref()
    }

    pub fn update(&mut self, event: Event) {
        self.complaint = None;
        self.labs[self.current].update(event);
    }

    pub fn take_download(&mut self) -> Option<Download> {
        self.labs[self.current].take_download()
    }

    /// Turns to a lab that opens files, unless this one does.
    pub fn turn_to_files(&mut self) -> Result<(), Elsewhere> {
        self.turn_to(
            [self.current].into_iter().chain(0..LABS.len()).find(|&lab| LABS[lab].takes_files).unwrap_or(self.current),
        )
    }

    fn turn_to(&mut self, lab: usize) -> Result<(), Elsewhere> {
        self.labs.get(lab).ok_or(Elsewhere)?;
        (self.current, self.complaint, self.search) = (lab, None, None);
        platform::document().set_title(&format!("{} · Eigenscope", LABS[lab].title));
        Ok(())
    }

    pub fn read_address(&mut self) -> Result<(), Elsewhere> {
        let mut link = Link::parse(&address::fragment());
        if link.keys.iter().count() > MOST_KEYS {
            self.complaint = Some(format!("This link has more than {}.", prose::count(MOST_KEYS, "key")));
            return Ok(());
        }
        if !crate::HAS_EVERY_LAB {
            let is_for_teaching =
                [overview::ROUTE, lecture::ROUTE].contains(&link.lab.as_str()) || framing::is_framed(&link.keys);
            if is_for_teaching || Store::ThisTab.get(lectern::STORED).is_some() {
                return Err(Elsewhere);
            }
        } else if link.lab == overview::ROUTE {
            self.search = Some(link.keys.get(overview::QUERY).unwrap_or_default().to_owned());
            platform::document().set_title("Topics · Eigenscope");
            return Ok(());
        } else if link.lab == lecture::ROUTE {
            match Lecture::read(&link.keys) {
                Ok((lecture, place)) => {
                    link = lecture.scenes[place].link.clone();
                    self.lectern = Lectern::open(lecture, place);
                }
                Err(cause) => {
                    (self.complaint, self.search) = (Some(cause), None);
                    return Ok(());
                }
            }
        } else {
            self.lectern.notice(&link);
        }
        let Some(lab) = LABS.iter().position(|about| link.lab.is_empty() || about.id == link.lab) else {
            let known = prose::list(LABS.iter().map(|about| about.id));
            self.search = None;
            self.complaint = Some(format!("There is no lab {}. The labs are {known}.", prose::quote(&link.lab)));
            return Ok(());
        };
        self.turn_to(lab)?;
        if link != self.lab().link() {
            self.update(Event::Navigate(link.keys));
        }
        self.remember();
        Ok(())
    }

    /// Notes the current lab's link, and says whether it has changed.
    pub fn remember(&mut self) -> bool {
        let fragment = self.lab().link().fragment();
        let is_new = self.tabs[self.current].fragment != fragment;
        if is_new {
            // A frame shares its storage with the page around it, if they have one origin.
            if !self.lab().status().is_embedded {
                Store::ThisTab.set(LABS[self.current].id, &fragment);
            }
            Rc::make_mut(&mut self.tabs)[self.current].fragment = fragment.into();
        }
        is_new
    }

    /// An address that the user typed stays as typed until something changes.
    pub fn replace_address(&mut self) {
        if self.remember() && self.search.is_none() {
            address::replace(&self.tabs[self.current].fragment);
        }
    }

    pub fn push_address(&mut self) {
        self.remember();
        if self.tabs[self.current].fragment != address::fragment() {
            address::push(&self.tabs[self.current].fragment);
        }
    }

    /// Points the address at another lab, with this one's object. A lab that holds it already keeps its work on it.
    pub fn push_handoff(&self, id: &str) {
        let Some(lab) = LABS.iter().position(|about| about.id == id) else { return };
        let Some((subject, keys)) = self.lab().handoff(LABS[lab].subjects) else { return };
        let holds_it = |other: &dyn Workspace| {
            other.handoff(&[subject]).is_some_and(|(_, own)| own == keys) && !other.status().has_alert
        };
        let holder = self.labs.get(lab).filter(|other| holds_it(other.as_ref()));
        address::push(&holder.map_or(Link { lab: id.to_owned(), keys }, |holder| holder.link()).fragment());
    }

    /// The address may still be that of the lecture as it was opened, which a reload would bring back.
    pub fn forget_lecture_address(&self) {
        address::replace(&self.link().fragment());
    }

    pub fn search_for(&mut self, query: String) {
        self.search = Some(query);
        address::replace(&self.link().fragment());
    }

    /// To what is on show.
    pub fn link(&self) -> Link {
        match &self.search {
            Some(query) => {
                let keys = Keys::default().with_some(overview::QUERY, Some(query).filter(|query| !query.is_empty()));
                Link { lab: overview::ROUTE.to_owned(), keys }
            }
            None => self.lab().link().versioned(),
        }
    }
}

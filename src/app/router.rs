//! Keeps the address, and this tab's memory of every lab, in step with the labs.

use std::rc::Rc;

use super::header::Tab;
use super::registry::{LABS, Listing};
use super::session::{Event, LINK_VERSION, Memento};
use super::workspace::Workspace;
use crate::labs::lab::Download;
use crate::notation::link::Link;
use crate::notation::prose;
use crate::platform::storage::Store;
use crate::platform::{self, address};

/// The lab is not in this module.
pub struct Elsewhere;

pub struct Router {
    /// The first of the registry's labs, or all of them.
    labs: Vec<Box<dyn Workspace>>,
    /// Each lab's link as it was last written.
    pub tabs: Rc<[Tab]>,
    pub current: usize,
    /// Why the page does not show what the address names.
    pub complaint: Option<String>,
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
        Self { labs, tabs: tabs.into(), current: 0, complaint: None }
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
        (self.current, self.complaint) = (lab, None);
        platform::document().set_title(&format!("{} · Eigenscope", LABS[lab].title));
        Ok(())
    }

    pub fn read_address(&mut self) -> Result<(), Elsewhere> {
        let link = Link::parse(&address::fragment());
        let Some(lab) = LABS.iter().position(|about| link.lab.is_empty() || about.id == link.lab) else {
            let known = prose::list(LABS.iter().map(|about| about.id));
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
            Store::ThisTab.set(LABS[self.current].id, &fragment);
            Rc::make_mut(&mut self.tabs)[self.current].fragment = fragment.into();
        }
        is_new
    }

    /// An address that the user typed stays as typed until something changes.
    pub fn replace_address(&mut self) {
        if self.remember() {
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

    pub fn link_to_share(&self) -> String {
        let mut link = self.lab().link();
        link.keys.set("version", LINK_VERSION.to_string());
        address::absolute(&link.fragment())
    }
}

//! Keeps the address, and this tab's memory of every lab, in step with the labs.

use std::rc::Rc;

use super::header::Tab;
use super::session::{Event, LINK_VERSION};
use super::workspace::Workspace;
use crate::notation::link::Link;
use crate::notation::prose;
use crate::platform::storage::Store;
use crate::platform::{self, address};

pub struct Router {
    labs: Vec<Box<dyn Workspace>>,
    /// Each lab's link as it was last written.
    pub tabs: Rc<[Tab]>,
    pub current: usize,
    /// Why the address names no lab.
    pub complaint: Option<String>,
}

impl Router {
    /// After a reload, the labs that the address does not name come back as they were left.
    pub fn new(mut labs: Vec<Box<dyn Workspace>>) -> Self {
        let named = Link::parse(&address::fragment()).lab;
        for (index, lab) in labs.iter_mut().enumerate() {
            let is_named = lab.about().id == named || (named.is_empty() && index == 0);
            if let Some(fragment) = Store::ThisTab.get(lab.about().id).filter(|_| !is_named) {
                lab.update(Event::Navigate(Link::parse(&fragment).keys));
            }
        }
        let tabs =
            labs.iter().map(|lab| Tab { title: lab.about().title, fragment: lab.link().fragment().into() }).collect();
        let mut router = Self { labs, tabs, current: 0, complaint: None };
        router.read_address();
        router
    }

    pub fn lab(&self) -> &dyn Workspace {
        self.labs[self.current].as_ref()
    }

    pub fn update(&mut self, event: Event) {
        self.complaint = None;
        self.labs[self.current].update(event);
    }

    /// Turns to a lab that opens files, unless this one does.
    pub fn turn_to_files(&mut self) {
        let takes_files = |index: &usize| self.labs[*index].about().takes_files;
        self.turn_to([self.current].into_iter().chain(0..self.labs.len()).find(takes_files).unwrap_or(self.current));
    }

    fn turn_to(&mut self, lab: usize) {
        self.remember();
        self.current = lab;
        platform::document().set_title(&format!("{} · Eigenscope", self.lab().about().title));
    }

    pub fn read_address(&mut self) {
        let link = Link::parse(&address::fragment());
        let Some(lab) = self.labs.iter().position(|lab| link.lab.is_empty() || lab.about().id == link.lab) else {
            let known = prose::list(self.labs.iter().map(|lab| lab.about().id));
            self.complaint = Some(format!("There is no lab {}. The labs are {known}.", prose::quote(&link.lab)));
            return;
        };
        self.turn_to(lab);
        self.complaint = None;
        if link != self.lab().link() {
            self.update(Event::Navigate(link.keys));
        }
        self.remember();
    }

    /// Notes the current lab's link, and returns it if it has changed.
    fn remember(&mut self) -> Option<String> {
        let fragment = Some(self.lab().link().fragment()).filter(|new| self.tabs[self.current].fragment != *new)?;
        Store::ThisTab.set(self.lab().about().id, &fragment);
        Rc::make_mut(&mut self.tabs)[self.current].fragment = fragment.clone().into();
        Some(fragment)
    }

    /// An address that the user typed stays as typed until something changes.
    pub fn replace_address(&mut self) {
        self.remember().into_iter().for_each(|fragment| address::replace(&fragment));
    }

    pub fn push_address(&mut self) {
        self.remember();
        Some(&self.tabs[self.current].fragment)
            .filter(|new| **new != address::fragment())
            .into_iter()
            .for_each(|fragment| address::push(fragment));
    }

    pub fn link_to_share(&self) -> String {
        let mut link = self.lab().link();
        link.keys.set("version", LINK_VERSION.to_string());
        address::absolute(&link.fragment())
    }
}

//! The labs, in the order of their tabs.
//!
//! The page is built twice: a small module with only the first lab, so that the first load does not grow with the
//! number of labs, and a whole one that takes over when another lab is wanted.

use super::session::Session;
use super::workspace::Workspace;
use crate::labs::descent::model::Descent;
use crate::labs::elimination::model::Elimination;
use crate::labs::lab::{About, Lab, Subject, Topic};
use crate::labs::matrices::model::Matrices;
use crate::labs::networks::model::Networks;
use crate::labs::pca::model::Pca;
use crate::labs::quantum::model::Quantum;
use crate::labs::systems::model::Systems;
use crate::labs::taylor::model::Taylor;
use crate::labs::view::LabView;

/// As much of a lab as the small module needs to know.
pub struct Listing {
    pub id: &'static str,
    pub title: &'static str,
    pub takes_files: bool,
    pub subjects: &'static [Subject],
}

const fn listing<Model: Lab>() -> Listing {
    Listing {
        id: Model::ABOUT.id,
        title: Model::ABOUT.title,
        takes_files: Model::ABOUT.takes_files,
        subjects: Model::ABOUT.subjects,
    }
}

/// What the overview needs of a lab.
pub struct Contents {
    pub about: About,
    pub topics: &'static [Topic],
    pub open: fn() -> Box<dyn Workspace>,
}

fn open<Model: LabView>() -> Box<dyn Workspace> {
    Box::<Session<Model>>::default()
}

const fn contents<Model: LabView>() -> Contents {
    Contents { about: Model::ABOUT, topics: Model::TOPICS, open: open::<Model> }
}

pub fn all() -> Vec<Box<dyn Workspace>> {
    CONTENTS.iter().map(|lab| (lab.open)()).collect()
}

macro_rules! labs {
    ($first:ty, $($other:ty),*) => {
        pub const LABS: &[Listing] = &[listing::<$first>(), $(listing::<$other>()),*];
        pub const CONTENTS: &[Contents] = &[contents::<$first>(), $(contents::<$other>()),*];

        /// What the bare address opens.
        pub fn first() -> Vec<Box<dyn Workspace>> {
            vec![open::<$first>()]
        }
    };
}

labs![Systems, Elimination, Matrices, Pca, Taylor, Descent, Networks, Quantum];

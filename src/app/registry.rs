//! The labs, in the order of their tabs.

use super::session::Session;
use super::workspace::Workspace;
use crate::labs::descent::model::Descent;
use crate::labs::pca::model::Pca;
use crate::labs::systems::model::Systems;

/// The bare address opens the first.
pub fn labs() -> Vec<Box<dyn Workspace>> {
    vec![Box::<Session<Systems>>::default(), Box::<Session<Pca>>::default(), Box::<Session<Descent>>::default()]
}

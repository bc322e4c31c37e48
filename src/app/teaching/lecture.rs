//! Named scenes from any labs, and the one link that holds them. No browser is needed to run this.

use crate::app::registry::{LABS, Listing};
use crate::labs::reader;
use crate::notation::link::{Keys, Link};
use crate::notation::{Reading, prose};

/// What stands in a link in the place of a lab.
pub const ROUTE: &str = "lecture";
pub const MOST_SCENES: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Scene {
    pub name: String,
    pub link: Link,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Lecture {
    pub title: String,
    pub scenes: Vec<Scene>,
}

impl Scene {
    pub fn lab(&self) -> Option<&'static Listing> {
        LABS.iter().find(|about| about.id == self.link.lab)
    }

    pub fn caption(&self) -> &str {
        Some(self.name.trim()).filter(|name| !name.is_empty()).or(self.lab().map(|lab| lab.title)).unwrap_or_default()
    }
}

impl Lecture {
    pub fn caption(&self) -> &str {
        Some(self.title.trim()).filter(|title| !title.is_empty()).unwrap_or("Untitled lecture")
    }

    /// The count comes first, so that a link that was cut short is known to be.
    pub fn link(&self) -> Link {
        let mut keys = Keys::default().with("scenes", self.scenes.len().to_string()).with("title", &self.title);
        for (scene, number) in self.scenes.iter().zip(1..) {
            keys.set(&format!("name{number}"), &scene.name);
            keys.set(&format!("link{number}"), scene.link.fragment().trim_start_matches("#/"));
        }
        Link { lab: ROUTE.to_owned(), keys }.versioned()
    }

    /// With the place of the scene to start at.
    pub fn read(keys: &Keys) -> Reading<(Self, usize)> {
        let whole = |key: &str, most: usize| {
            let read =
                |text| reader::whole(text, [1, most]).map_err(|cause| format!("“{key}” cannot be used. {cause}"));
            keys.get(key).map(read).transpose()
        };
        keys.get("version").map(reader::version).transpose()?;
        let scene = |number: usize| {
            let text = keys.get(&format!("link{number}"))?;
            // A whole address may have been pasted in.
            let link = Link::parse(text.split_once("#/").map_or(text, |(_, fragment)| fragment));
            Some(Scene { name: keys.get(&format!("name{number}")).unwrap_or_default().to_owned(), link })
        };
        let scenes: Vec<Scene> = (1..=MOST_SCENES + 1).map_while(scene).collect();
        let listed = keys.iter().filter(|(key, _)| key.starts_with("link")).count();
        let promised = whole("scenes", MOST_SCENES)?;
        if scenes.len() > MOST_SCENES {
            return Err(format!("A lecture can have up to {MOST_SCENES} scenes."));
        }
        if promised.is_some_and(|count| count != scenes.len() || keys.get("version").is_none()) {
            return Err("This lecture’s link has been cut short. Copy the whole of it again.".to_owned());
        }
        if scenes.len() < listed.max(1) {
            return Err(format!("This lecture has no “link{}”.", scenes.len() + 1));
        }
        if let Some((scene, number)) = scenes.iter().zip(1..).find(|(scene, _)| scene.lab().is_none()) {
            return Err(format!("Scene {number} cannot be opened: there is no lab {}.", prose::quote(&scene.link.lab)));
        }
        let place = whole("scene", scenes.len())?.unwrap_or(1) - 1;
        Ok((Self { title: keys.get("title").unwrap_or_default().to_owned(), scenes }, place))
    }
}

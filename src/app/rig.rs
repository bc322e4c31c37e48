//! A lab's cameras: where each stands, and when it goes back to framing the document.

use crate::labs::lab::Cameras;
use crate::labs::reader::Reader;
use crate::notation::link::Keys;
use crate::notation::{function, number};
use crate::scene::camera::Camera;

const KEY_PREFIX: &str = "camera.";

/// What a camera does when the document's framing has changed.
#[derive(Clone, Copy, PartialEq)]
pub enum Refit {
    Always,
    IfNeeded,
    /// After a drag through the named camera: the others move if needed, unless the user aimed them.
    Except(&'static str),
    Never,
}

struct Mount {
    name: String,
    camera: Camera,
    /// The framing it last saw. `None` for a camera from a link, until its picture first shows.
    home: Option<Camera>,
    is_aimed_by_user: bool,
}

#[derive(Default)]
pub struct Rig {
    mounts: Vec<Mount>,
    names: Vec<&'static str>,
}

impl Rig {
    fn mount(&self, name: &str) -> Option<&Mount> {
        self.mounts.iter().find(|mount| mount.name == name)
    }

    pub fn cameras(&self) -> Vec<(&'static str, Camera)> {
        self.names.iter().filter_map(|&name| Some((name, self.mount(name)?.camera))).collect()
    }

    /// `is_final` is false while the lab still shows an earlier document's pictures.
    pub fn follow(&mut self, homes: &Cameras, refit: Refit, is_final: bool) {
        self.names = homes.iter().map(|(name, _)| *name).collect();
        for &(name, home) in homes {
            let Some(mount) = self.mounts.iter_mut().find(|mount| mount.name == name) else {
                self.mounts.push(Mount {
                    name: name.to_owned(),
                    camera: home,
                    home: Some(home),
                    is_aimed_by_user: false,
                });
                continue;
            };
            let is_due = match refit {
                Refit::Always => true,
                Refit::IfNeeded => !mount.camera.suits(&home),
                // A crossing that a drag has sent far away keeps its marker on the edge instead.
                Refit::Except(held) => {
                    held != name
                        && !mount.is_aimed_by_user
                        && !mount.camera.suits(&home)
                        && home.half.x < 3.0 * mount.camera.half.x
                }
                Refit::Never => false,
            };
            if is_due && mount.home.is_some_and(|old| old != home) {
                mount.camera = mount.camera.reframed(home);
            }
            if is_final || mount.home.is_some() {
                mount.home = Some(home);
            }
        }
    }

    /// `None` sends the camera home.
    pub fn aim(&mut self, name: &str, camera: Option<Camera>) {
        for mount in self.mounts.iter_mut().filter(|mount| mount.name == name) {
            (mount.camera, mount.is_aimed_by_user) = (camera.or(mount.home).unwrap_or(mount.camera), camera.is_some());
        }
    }

    /// Only the cameras that are away from home.
    pub fn keys(&self) -> Keys {
        let in_use =
            self.mounts.iter().filter(|mount| mount.home.is_none() || self.names.contains(&mount.name.as_str()));
        let away = in_use.filter(|mount| mount.home.is_none_or(|home| home.numbers() != mount.camera.numbers()));
        away.fold(Keys::default(), |keys, mount| {
            keys.with(&format!("{KEY_PREFIX}{}", mount.name), number::typed_list(mount.camera.numbers()))
        })
    }

    pub fn read(&mut self, reader: &mut Reader) {
        let read = |text: &str| {
            let shape = "A camera is seven numbers: its centre, two positive half sizes, and two angles.";
            Camera::from_numbers(&function::read_floats(text)?).ok_or_else(|| shape.to_owned())
        };
        for key in reader.unread() {
            if let Some(name) = key.strip_prefix(KEY_PREFIX)
                && let Some(camera) = reader.take(&key, read)
            {
                self.mounts.retain(|mount| mount.name != name);
                self.mounts.push(Mount { name: name.to_owned(), camera, home: None, is_aimed_by_user: true });
            }
        }
    }
}

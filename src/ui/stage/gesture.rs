//! What presses, moves and keys mean on a stage. No browser is needed to run this.

use std::cell::Cell;
use std::rc::Rc;

use super::StageEvent;
use crate::scene::Pixel;
use crate::scene::camera::{Camera, Projection};
use crate::scene::handle::{Drag, Grab};
use crate::scene::paint::Ink;
use crate::scene::picking::{self, Picking};
use crate::scene::shape::Scene;

/// A press that strays less than this is a tap.
const TAP_PIXELS: f64 = 3.0;
const DOUBLE_TAP_MS: f64 = 400.0;
/// Far enough to pull free of any snap.
const ARROW_PIXELS: f64 = 16.0;

#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    pub id: i32,
    pub at: Pixel,
    pub time: f64,
    /// Alt is down: no snapping.
    pub is_free: bool,
    /// Shift is down: slide the view, whatever is under the pointer.
    pub pans: bool,
}

#[derive(Clone, Copy, Debug)]
pub enum Input {
    Down(Pointer),
    Move(Pointer),
    Up(Pointer),
    Leave,
    Cancel,
    /// A factor, and the place to zoom about if not the middle.
    Zoom(f64, Option<Pixel>),
    Reset,
    Arrow {
        handle: Option<usize>,
        direction: Pixel,
        is_free: bool,
        /// Shift is down: slide the view, where it would turn.
        pans: bool,
    },
    /// Stands for a tap on the middle of the view, or a lasso round all of it.
    Enter,
    KeyUp,
    Delete(usize),
}

pub struct Situation<'a> {
    pub scene: &'a Scene,
    pub camera_name: &'static str,
    pub projection: Projection,
    pub snaps: bool,
}

impl Situation<'_> {
    fn aim(&self, camera: Camera) -> StageEvent {
        StageEvent::Camera(self.camera_name, Some(camera))
    }

    fn enter(&self) -> StageEvent {
        let (projection, size) = (&self.projection, self.projection.size);
        let Some(cloud) = self.scene.pickable() else {
            return StageEvent::Tap(Drag::new(
                projection.world_from_screen((size / 2.0).push(0.0)),
                projection,
                self.snaps,
            ));
        };
        StageEvent::Pick(Picking::Rows(match self.scene.has_lasso {
            true => {
                picking::inside(cloud, projection, &[Pixel::zeros(), Pixel::x() * size.x, size, Pixel::y() * size.y])
            }
            false => Vec::from_iter(picking::nearest_within(cloud, projection, size / 2.0, size.max())),
        }))
    }
}

struct Press {
    start: Pointer,
    now: Pixel,
    /// As it was when the press began.
    projection: Projection,
    grab: Option<Grab>,
    has_moved: bool,
    /// The other finger of a pinch: its start, and where it is now.
    second: Option<(Pointer, Pixel)>,
    /// Where it has been, if it draws a lasso.
    lasso: Option<Vec<Pixel>>,
}

#[derive(Default)]
pub struct Gestures {
    press: Option<Press>,
    holding: Rc<Cell<bool>>,
    hovered: Option<Ink>,
    /// The handle last tapped, and when.
    last_tap: Option<(usize, f64)>,
    /// The point of a cloud that is under the pointer.
    pointed: Option<usize>,
}

impl Gestures {
    pub fn holding(&self) -> Rc<Cell<bool>> {
        self.holding.clone()
    }

    pub fn hovered(&self) -> Option<Ink> {
        self.hovered
    }

    pub fn cursor(&self) -> &'static str {
        match (&self.press, self.hovered) {
            (Some(press), _) if press.has_moved || press.grab.is_some() => "grabbing",
            (None, Some(_)) => "grab",
            _ => "default",
        }
    }

    pub fn respond(&mut self, input: Input, situation: &Situation) -> Vec<StageEvent> {
        let Situation { scene, projection, snaps, .. } = situation;
        match input {
            Input::Down(pointer) => self.down(pointer, situation),
            Input::Move(pointer) => match &mut self.press {
                Some(press) => press.moved(pointer, situation).into_iter().collect(),
                None if let Some(cloud) = scene.pickable() => {
                    self.point_at(picking::nearest(cloud, projection, pointer.at))
                }
                None => self.hover(Grab::at(scene, projection, pointer.at), scene),
            },
            Input::Up(pointer) => self.up(pointer, situation),
            Input::Leave if self.pointed.is_some() => self.point_at(None),
            Input::Leave if self.press.is_none() => self.hover(None, scene),
            Input::Cancel => match self.press.take() {
                Some(Press { lasso: Some(_), .. }) => vec![StageEvent::Pick(Picking::Outline(Vec::new()))],
                Some(Press { grab: Some(_), .. }) => vec![StageEvent::Cancel],
                Some(press) => vec![situation.aim(press.projection.camera), StageEvent::Release],
                None => Vec::new(),
            },
            _ if self.press.is_some() => Vec::new(),
            Input::Zoom(factor, at) => {
                vec![situation.aim(projection.zoomed(factor, at.unwrap_or(projection.size / 2.0)))]
            }
            Input::Reset => vec![StageEvent::Camera(situation.camera_name, None)],
            Input::Arrow { handle, direction, is_free, pans } => {
                match handle.and_then(|handle| Grab::of(scene, projection, handle)) {
                    Some(grab) => {
                        let moved = direction * if is_free { 2.0 } else { ARROW_PIXELS };
                        vec![
                            StageEvent::Grab(grab.index),
                            StageEvent::Drag(grab.pulled(moved, scene, projection, *snaps && !is_free)),
                        ]
                    }
                    None if pans || projection.space.is_flat() => {
                        vec![situation.aim(projection.panned(-2.0 * ARROW_PIXELS * direction))]
                    }
                    None => vec![situation.aim(projection.orbited(ARROW_PIXELS * direction))],
                }
            }
            Input::Enter => vec![situation.enter()],
            Input::KeyUp => vec![StageEvent::Release],
            Input::Delete(handle) => vec![StageEvent::Remove(handle)],
            Input::Leave => Vec::new(),
        }
    }

    fn point_at(&mut self, point: Option<usize>) -> Vec<StageEvent> {
        Vec::from_iter(
            (std::mem::replace(&mut self.pointed, point) != point).then_some(StageEvent::Pick(Picking::Hover(point))),
        )
    }

    fn hover(&mut self, grab: Option<Grab>, scene: &Scene) -> Vec<StageEvent> {
        self.hovered = grab.map(|grab| scene.handles[grab.index].ink);
        Vec::new()
    }

    fn down(&mut self, pointer: Pointer, Situation { scene, projection, .. }: &Situation) -> Vec<StageEvent> {
        if let Some(press) = self.press.as_mut().filter(|press| press.start.id != pointer.id) {
            // A second finger turns whatever the first was doing into a pinch.
            let dropped = press.grab.take().map(|_| StageEvent::Cancel);
            (press.start.at, press.projection, press.has_moved) = (press.now, *projection, true);
            (press.second, press.lasso) = (Some((pointer, pointer.at)), None);
            return dropped.into_iter().collect();
        }
        let grab = Grab::at(scene, projection, pointer.at).filter(|_| !pointer.pans);
        let lasso = (scene.has_lasso && scene.pickable().is_some() && !pointer.pans).then(|| vec![pointer.at]);
        self.holding.set(grab.is_some() || lasso.is_some());
        self.press = Some(Press {
            start: pointer,
            now: pointer.at,
            projection: *projection,
            grab,
            has_moved: false,
            second: None,
            lasso,
        });
        self.hover(grab, scene);
        grab.map(|grab| StageEvent::Grab(grab.index)).into_iter().collect()
    }

    fn up(&mut self, pointer: Pointer, Situation { scene, projection, snaps, .. }: &Situation) -> Vec<StageEvent> {
        let Some(press) = self.press.take() else { return Vec::new() };
        let mut events = vec![StageEvent::Release];
        let last_tap = self.last_tap.take();
        match press.grab {
            _ if press.has_moved => {
                let drawn = scene.pickable().zip(press.lasso);
                events.extend(
                    drawn.map(|(cloud, lasso)| {
                        StageEvent::Pick(Picking::Rows(picking::inside(cloud, projection, &lasso)))
                    }),
                );
            }
            None if let Some(cloud) = scene.pickable() => {
                events.push(StageEvent::Pick(Picking::Rows(Vec::from_iter(picking::nearest(
                    cloud, projection, pointer.at,
                )))));
            }
            Some(grab)
                if last_tap
                    .is_some_and(|(handle, time)| handle == grab.index && pointer.time - time < DOUBLE_TAP_MS) =>
            {
                events.push(StageEvent::Remove(grab.index));
            }
            Some(grab) => self.last_tap = Some((grab.index, pointer.time)),
            None => {
                let place = projection.world_from_screen(pointer.at.push(0.0));
                events.push(StageEvent::Tap(Drag::new(place, projection, *snaps && !pointer.is_free)));
            }
        }
        events
    }
}

impl Press {
    fn moved(&mut self, pointer: Pointer, situation: &Situation) -> Option<StageEvent> {
        match &mut self.second {
            Some((second, now)) if second.id == pointer.id => *now = pointer.at,
            _ if self.start.id == pointer.id => self.now = pointer.at,
            _ => return None,
        }
        let (moved, projection) = (self.now - self.start.at, &self.projection);
        self.has_moved |= moved.norm() > TAP_PIXELS;
        if let Some(lasso) = self.lasso.as_mut().filter(|_| crate::HAS_EVERY_LAB) {
            lasso.push(self.now);
            return Some(StageEvent::Pick(Picking::Outline(
                lasso.iter().map(|pixel| projection.world_from_screen(pixel.push(0.0))).collect(),
            )));
        }
        self.has_moved.then(|| match (self.grab, self.second) {
            (Some(grab), _) => {
                StageEvent::Drag(grab.pulled(moved, situation.scene, projection, situation.snaps && !pointer.is_free))
            }
            (None, Some((second, now))) => {
                let factor = (second.at - self.start.at).norm().max(1.0) / (now - self.now).norm().max(1.0);
                let (from, to) = ((second.at + self.start.at) / 2.0, (now + self.now) / 2.0);
                let zoomed = Projection::new(projection.space, projection.zoomed(factor, from), projection.size);
                situation.aim(zoomed.panned(to - from))
            }
            (None, None) if projection.space.is_flat() || self.start.pans => situation.aim(projection.panned(moved)),
            (None, None) => situation.aim(projection.orbited(moved)),
        })
    }
}

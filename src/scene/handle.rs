//! What can be grabbed, what is under the pointer, and where a pull takes it.

use super::camera::Projection;
use super::paint::Ink;
use super::shape::{Bulk, Scene};
use super::{Pixel, Vector, clip};
use crate::math::exact::Exact;
use crate::math::tidy::{self, Step};

/// A 44 px target.
pub const TARGET_RADIUS: f64 = 22.0;
const LINE_RADIUS: f64 = 12.0;
const EDGE_MARGIN: f64 = 12.0;

#[derive(Clone, Debug, PartialEq)]
pub enum Hold {
    /// Drawn as a dot with a halo.
    Knob(Vector),
    /// One of many, which the lab draws itself.
    Point(Vector),
    Line(Vector, Vector),
    Face(Vec<Vector>),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Constraint {
    /// Parallel to the screen.
    Free,
    Along(Vector),
    /// On the near side of a sphere about this point.
    Around(Vector),
    /// On the scene's surface.
    Ground,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Handle {
    pub hold: Hold,
    pub constraint: Constraint,
    pub name: String,
    pub ink: Ink,
}

/// Where the user wants a handle to be.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Drag {
    pub to: Vector,
    /// The size of a pixel in the world.
    pub pixel: f64,
    /// The unit vector towards the eye.
    pub sight: Vector,
    pub snaps: bool,
}

impl Drag {
    pub fn new(to: Vector, projection: &Projection, snaps: bool) -> Self {
        Self { to, pixel: 1.0 / projection.scale.x, sight: projection.rotation.row(2).transpose(), snaps }
    }

    /// How far a special arrangement may be, in the world, and still attract.
    pub fn reach(&self) -> f64 {
        if self.snaps { 9.0 * self.pixel } else { 0.0 }
    }

    /// How far rounding may move a handle.
    pub fn slack(&self) -> f64 {
        self.pixel * if self.snaps { 4.0 } else { 0.4 }
    }

    fn grid(&self) -> Step {
        Step::at_least(30.0 * self.pixel)
    }

    fn is_near_grid(&self, coordinate: f64) -> bool {
        self.snaps && (self.grid().round(coordinate) - coordinate).abs() <= 7.0 * self.pixel
    }

    /// The crossing of grid lines that is in reach, if any.
    pub fn grid_point(&self) -> Option<Vector> {
        self.to.iter().all(|&coordinate| self.is_near_grid(coordinate)).then(|| self.tidy())
    }

    /// The step for one coordinate: a grid line if one is in reach, else as round as the slack allows.
    fn step(&self, coordinate: f64) -> Step {
        if self.is_near_grid(coordinate) { self.grid() } else { tidy::roundest_step(coordinate, self.slack()) }
    }

    pub fn tidy(&self) -> Vector {
        self.to.map(|coordinate| self.step(coordinate).round(coordinate))
    }

    pub fn tidy_exact(&self) -> [Exact; 3] {
        [0, 1, 2].map(|axis| self.step(self.to[axis]).round_exact(self.to[axis]))
    }
}

/// A handle in the hand.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grab {
    pub index: usize,
    /// The point that was taken hold of, on screen and with its depth.
    screen: Vector,
    /// Where it was, which differs if it was taken by its marker on the edge.
    world: Vector,
    constraint: Constraint,
}

/// Where a point is shown: itself, or on the edge if it is out of view.
pub fn pinned(projection: &Projection, pixel: Pixel) -> Pixel {
    let middle = projection.size / 2.0;
    let outside = (pixel - middle).abs().component_div(&middle).max();
    if outside <= 1.0 {
        return pixel;
    }
    middle + (pixel - middle) / (pixel - middle).abs().component_div(&middle.add_scalar(-EDGE_MARGIN)).max()
}

impl Handle {
    pub fn point(&self) -> Option<Vector> {
        match self.hold {
            Hold::Knob(at) | Hold::Point(at) => Some(at),
            Hold::Line(..) | Hold::Face(_) => None,
        }
    }

    /// The point on screen that the pointer would take, and a rank: points beat lines, and near faces beat far ones.
    fn under(&self, projection: &Projection, pointer: Pixel) -> Option<(Vector, (u8, f64))> {
        match &self.hold {
            Hold::Knob(at) | Hold::Point(at) => {
                let screen = projection.screen_from_world(*at);
                let shown = pinned(projection, screen.xy());
                let distance = (shown - pointer).norm();
                (distance <= TARGET_RADIUS).then_some((shown.push(screen.z), (0, distance)))
            }
            Hold::Line(point, direction) => {
                let (point, direction) = (projection.screen_from_world(*point), projection.screen_offset(*direction));
                let nearest =
                    point + direction * ((pointer - point.xy()).dot(&direction.xy()) / direction.xy().norm_squared());
                let distance = (nearest.xy() - pointer).norm();
                (distance <= LINE_RADIUS).then_some((nearest, (1, distance)))
            }
            Hold::Face(corners) => {
                let corners: Vec<Vector> = corners.iter().map(|&corner| projection.screen_from_world(corner)).collect();
                let normal = clip::area_normal(&corners);
                let is_left_of = |(corner, next): (Vector, Vector)| {
                    (next - corner).xy().perp(&(pointer - corner.xy())) * normal.z >= 0.0
                };
                (normal.z.abs() > 1.0 && clip::edges(&corners).all(is_left_of)).then(|| {
                    let depth = corners[0].z - normal.xy().dot(&(pointer - corners[0].xy())) / normal.z;
                    (pointer.push(depth), (2, -depth))
                })
            }
        }
    }

    fn grab(&self, index: usize, screen: Vector, projection: &Projection) -> Grab {
        let world = self.point().unwrap_or_else(|| projection.world_from_screen(screen));
        Grab { index, screen, world, constraint: self.constraint }
    }
}

impl Grab {
    pub fn at(scene: &Scene, projection: &Projection, pointer: Pixel) -> Option<Self> {
        let hits = scene
            .handles
            .iter()
            .enumerate()
            .filter_map(|(index, handle)| Some((index, handle.under(projection, pointer)?)));
        let (index, (screen, _)) = hits.min_by(|(_, (_, a)), (_, (_, b))| a.0.cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        Some(scene.handles[index].grab(index, screen, projection))
    }

    /// Takes a point handle without a pointer, for the arrow keys.
    pub fn of(scene: &Scene, projection: &Projection, index: usize) -> Option<Self> {
        let handle = scene.handles.get(index)?;
        Some(handle.grab(index, projection.screen_from_world(handle.point()?), projection))
    }

    /// The drag after the pointer has moved by `moved` since it took hold.
    pub fn pulled(&self, moved: Pixel, scene: &Scene, projection: &Projection, snaps: bool) -> Drag {
        let screen = self.screen + moved.push(0.0);
        let to = match (self.constraint, scene.bulk()) {
            (Constraint::Along(direction), _) => {
                let on_screen = projection.screen_offset(direction);
                let wanted = screen.xy() - projection.pixel(self.world);
                // A direction that points at the eye has no length on screen: dragging down brings it closer.
                let is_end_on = on_screen.xy().norm() < 0.3 * on_screen.norm();
                let amount = if is_end_on {
                    moved.y / on_screen.z
                } else {
                    wanted.dot(&on_screen.xy()) / on_screen.xy().norm_squared()
                };
                self.world + direction * amount
            }
            (Constraint::Around(centre), _) => {
                let middle = projection.screen_from_world(centre);
                let radius = projection.screen_offset(self.world - centre).norm();
                let across = (screen - middle).xy().cap_magnitude(radius);
                let towards =
                    (radius * radius - across.norm_squared()).max(0.0).sqrt().copysign(self.screen.z - middle.z);
                projection.world_from_screen(middle + across.push(towards))
            }
            (Constraint::Ground, Some(Bulk::Surface(relief))) => {
                let (point, sight) = (projection.world_from_screen(screen), projection.world_offset(Vector::z()));
                relief.0.first_hit(point, sight).unwrap_or_else(|| relief.0.nearest_inside(point))
            }
            (Constraint::Free | Constraint::Ground, _) => projection.world_from_screen(screen),
        };
        Drag::new(to, projection, snaps)
    }
}

//! What part of the world a picture shows, and where that lands on the screen.
//!
//! Space is drawn without perspective, so that parallel planes look parallel.

use nalgebra::{Matrix3, Vector2};

use super::{Pixel, Vector};
use crate::math::tidy::{self, Step};

/// Zooming stops where floats could no longer tell pixels apart.
const SMALLEST_SHARE: f64 = 1e-10;
const LARGEST_HALF: f64 = 1e150;
const STEEPEST_PITCH: f64 = 89.0;
/// How tall a terrain stands, as a share of its longer side.
const TERRAIN_HEIGHT: f64 = 0.58;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Space {
    /// Two dimensions with equal scales.
    Plane,
    /// Two dimensions, each stretched to fill the picture.
    Graph,
    /// A cube.
    Solid,
    /// A rectangle of the plane, with heights from −1 to 1 above it.
    Terrain,
}

impl Space {
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Plane | Self::Graph)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub centre: Vector,
    /// At least this much shows on each side of the centre, along x and y. A cube uses x for its height too.
    pub half: Vector2<f64>,
    /// In degrees.
    pub yaw: f64,
    pub pitch: f64,
}

impl Camera {
    pub fn new(centre: Vector, half_x: f64, half_y: f64) -> Self {
        let centre = centre.map(|coordinate| coordinate.clamp(-LARGEST_HALF, LARGEST_HALF));
        let limited = |half: f64, at: f64| half.max(SMALLEST_SHARE * at.abs()).clamp(1.0 / LARGEST_HALF, LARGEST_HALF);
        let half = Vector2::new(limited(half_x, centre.amax()), limited(half_y, centre.amax()));
        Self { centre, half, yaw: 28.0, pitch: 22.0 }
    }

    /// A square or cube around the points, `margin` times as large as they need and never below `least`.
    pub fn around(points: &[Vector], margin: f64, least: f64) -> Self {
        let (low, high) = bounds(points);
        let half = (margin * (high - low).amax() / 2.0).max(least);
        Self::new(((low + high) / 2.0).map(|middle| tidy::near(middle, half / 20.0)), half, half)
    }

    pub fn turned(self, yaw: f64, pitch: f64) -> Self {
        Self {
            yaw: (yaw + 180.0).rem_euclid(360.0) - 180.0,
            pitch: pitch.clamp(-STEEPEST_PITCH, STEEPEST_PITCH),
            ..self
        }
    }

    /// The view, of some from all round, that `awkwardness` of its line of sight likes best; on a near tie, the closest to this.
    pub fn clearest(self, awkwardness: impl Fn(Vector) -> f64) -> Self {
        let cost = |view: &Self| awkwardness(view.sight()) + 0.02 * (view.sight() - self.sight()).norm();
        // Never square on to a wall, where a box looks flat.
        let yaws = (0..12).map(|turn| f64::from(turn / 3 * 90 + turn % 3 * 20 + 25));
        yaws.flat_map(|yaw| [18.0, 27.0].map(|pitch| self.turned(yaw, pitch)))
            .min_by(|a, b| cost(a).total_cmp(&cost(b)))
            .unwrap_or(self)
    }

    /// The framing of `other`, seen from this camera's angle.
    pub fn reframed(self, other: Self) -> Self {
        other.turned(self.yaw, self.pitch)
    }

    pub fn moved(self, by: Vector) -> Self {
        self.reframed(Self::new(self.centre + by, self.half.x, self.half.y))
    }

    /// A factor above 1 shows more. The point `fixed` stays where it is on screen.
    pub fn zoomed(self, factor: f64, fixed: Vector) -> Self {
        self.reframed(Self::new(fixed + (self.centre - fixed) * factor, self.half.x * factor, self.half.y * factor))
    }

    /// Whether what `other` frames would be comfortable to look at through this camera.
    pub fn suits(&self, other: &Self) -> bool {
        let (offset, ratio) = (other.centre - self.centre, other.half.component_div(&self.half));
        let reach = offset.abs().component_div(&self.cube()).amax() + 0.6 * ratio.max();
        reach <= 1.0 && ratio.min() >= 0.4
    }

    /// Half the size of the box that is sure to be in view.
    pub fn cube(&self) -> Vector {
        Vector::new(self.half.x, self.half.y, self.half.x)
    }

    /// Rounded to well under a pixel.
    pub fn numbers(&self) -> [f64; 7] {
        let step = Step::power_below(self.half.min() / 500.0);
        let [x, y, z, half_x, half_y] = [self.centre.x, self.centre.y, self.centre.z, self.half.x, self.half.y]
            .map(|value| if value.abs() < 1e15 * step.size() { step.round(value) } else { value });
        [x, y, z, half_x, half_y, self.yaw.round(), self.pitch.round()]
    }

    pub fn from_numbers(numbers: &[f64]) -> Option<Self> {
        let &[x, y, z, half_x, half_y, yaw, pitch] = numbers else { return None };
        (half_x > 0.0 && half_y > 0.0).then(|| Self::new(Vector::new(x, y, z), half_x, half_y).turned(yaw, pitch))
    }

    /// The unit vector from the scene towards the eye.
    pub fn sight(&self) -> Vector {
        let ((sin_yaw, cos_yaw), (sin_pitch, cos_pitch)) =
            (self.yaw.to_radians().sin_cos(), self.pitch.to_radians().sin_cos());
        Vector::new(cos_pitch * cos_yaw, cos_pitch * sin_yaw, sin_pitch)
    }
}

/// The lowest and highest corners of the box around the points; the origin if there are none.
pub fn bounds(points: &[Vector]) -> (Vector, Vector) {
    let first = points.first().copied().unwrap_or_default();
    points.iter().fold((first, first), |(low, high), point| (low.inf(point), high.sup(point)))
}

/// A camera applied to a picture of a known size. On screen, x runs right, y down and z towards the eye, all in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Projection {
    pub space: Space,
    pub camera: Camera,
    pub size: Pixel,
    /// Where the camera’s centre lands.
    pub origin: Pixel,
    /// Pixels per unit along each axis of the world.
    pub scale: Vector,
    pub rotation: Matrix3<f64>,
}

impl Projection {
    pub fn new(space: Space, camera: Camera, size: Pixel) -> Self {
        let size = size.sup(&Pixel::repeat(80.0));
        let fit = (size / 2.0).component_div(&camera.half);
        // Room for the box from any side, for its tick labels, and for the title above it.
        let room = size / 2.0 - Pixel::new(27.0, 28.0);
        let origin = size / 2.0 + Pixel::new(0.0, if space.is_flat() { 0.0 } else { 8.0 });
        let scale = match space {
            Space::Plane => Vector::repeat(fit.min()),
            Space::Graph => Vector::new(fit.x, fit.y, 1.0),
            Space::Solid => Vector::repeat((room.x / 1.42).min(room.y / 1.5) / camera.half.x),
            Space::Terrain => {
                let level = room.x.min(room.y / 1.02) / camera.half.norm();
                Vector::new(level, level, level * camera.half.max() * TERRAIN_HEIGHT)
            }
        };
        let sight = if space.is_flat() { Vector::z() } else { camera.sight() };
        let right = if space.is_flat() { Vector::x() } else { Vector::z().cross(&sight).normalize() };
        let rotation = Matrix3::from_columns(&[right, right.cross(&sight), sight]).transpose();
        let camera =
            if space == Space::Solid { camera } else { Camera { centre: camera.centre.xy().push(0.0), ..camera } };
        Self { space, camera, size, origin, scale, rotation }
    }

    pub fn screen_from_world(&self, point: Vector) -> Vector {
        self.screen_offset(point - self.camera.centre) + self.origin.push(0.0)
    }

    pub fn world_from_screen(&self, point: Vector) -> Vector {
        self.world_offset(point - self.origin.push(0.0)) + self.camera.centre
    }

    pub fn screen_offset(&self, offset: Vector) -> Vector {
        self.rotation * offset.component_mul(&self.scale)
    }

    pub fn world_offset(&self, offset: Vector) -> Vector {
        (self.rotation.transpose() * offset).component_div(&self.scale)
    }

    pub fn pixel(&self, point: Vector) -> Pixel {
        self.screen_from_world(point).xy()
    }

    /// Half the size of what is drawn: the whole picture if it is flat, else the box.
    pub fn extent(&self) -> Vector {
        match self.space {
            Space::Plane | Space::Graph => (self.size / 2.0).component_div(&self.scale.xy()).push(1.0),
            Space::Solid => Vector::repeat(self.camera.half.x),
            Space::Terrain => self.camera.half.push(1.0),
        }
    }

    /// The camera after the picture is pushed by `by` pixels.
    pub fn panned(&self, by: Pixel) -> Camera {
        let offset = self.world_offset(-by.push(0.0));
        self.camera.moved(if self.space == Space::Solid { offset } else { offset.xy().push(0.0) })
    }

    pub fn orbited(&self, by: Pixel) -> Camera {
        self.camera.turned(self.camera.yaw - 0.4 * by.x, self.camera.pitch + 0.4 * by.y)
    }

    /// A flat picture zooms about the pointer, and a box about its middle.
    pub fn zoomed(&self, factor: f64, at: Pixel) -> Camera {
        let fixed = if self.space.is_flat() { self.world_from_screen(at.push(0.0)) } else { self.camera.centre };
        self.camera.zoomed(factor, fixed)
    }
}

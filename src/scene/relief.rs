//! A loss over a rectangle, as heights from −1 to 1 that stay readable however steep it is.

use nalgebra::Vector2;

use super::{Vector, clip};
use crate::math::field::{Point, lattice};
use crate::math::loss::Loss;

/// Cells along each side of the surface.
pub const CELLS: usize = 128;
/// A loss whose median height is below this share of its range is compressed until it is not.
const LOWEST_MEDIAN: f64 = 0.2;
/// How far under the surface a ray must pass to be hidden, which forgives the grid's coarseness.
const CLEARANCE: f64 = 0.025;
const MOST_DRAPED_POINTS: f64 = 1200.0;
/// A shorter step, as a share of half the rectangle, is about a pixel or less.
const SHORTEST_DRAPED_STEP: f64 = 1.0 / 400.0;

#[derive(Debug)]
pub struct Relief {
    pub loss: Loss,
    pub centre: Point,
    pub half: Vector2<f64>,
    scale: Scale,
    /// Row by row from the lowest y; `None` where the loss is undefined.
    pub heights: Vec<Option<f32>>,
}

#[derive(Debug)]
struct Scale {
    low: f64,
    range: f64,
    /// 0 leaves heights linear; otherwise a share t becomes ln(1 + kt) / ln(1 + k).
    compression: f64,
    /// The power of the height that spreads the colours evenly over the area.
    gamma: f64,
}

/// Turns the samples nearest to a pole into gaps. Such a sample stands far above, or below, those two places to each side.
pub fn open_poles(values: &mut [f64], width: usize) {
    let [low, median, high] =
        spread(&values.iter().copied().step_by(if values.len() > 2_000 { 7 } else { 1 }).collect::<Vec<_>>());
    let size = |place: usize| (values[place] - median).abs();
    let is_spike = |place: usize, away: usize| {
        place >= away && place + away < values.len() && size(place) > 2.5 * size(place - away).max(size(place + away))
    };
    let is_pole = |&place: &usize| {
        size(place) > 0.2 * (high - low)
            && (((2..width - 2).contains(&(place % width)) && is_spike(place, 2)) || is_spike(place, 2 * width))
    };
    let poles: Vec<usize> = (0..values.len()).filter(is_pole).collect();
    poles.into_iter().for_each(|place| values[place] = f64::NAN);
}

/// The lowest, median and highest of the finite values. Spikes at poles are left out of the ends.
pub fn spread(values: &[f64]) -> [f64; 3] {
    let mut sorted: Vec<f64> = values.iter().copied().filter(|value| value.abs() < 1e300).collect();
    let Some(last) = sorted.len().checked_sub(1) else { return [0.0; 3] };
    let mut quantile = |share: f64| *sorted.select_nth_unstable_by((share * last as f64) as usize, f64::total_cmp).1;
    let [least, low, median, high, most] = [0.0, 0.01, 0.5, 0.99, 1.0].map(&mut quantile);
    let spike = 3.0 * (high - low);
    [
        if low - least > spike && spike > 0.0 { low } else { least },
        median,
        if most - high > spike && spike > 0.0 { high } else { most },
    ]
}

impl Scale {
    fn of(values: &[f64], may_compress: bool) -> Self {
        let [low, median, high] = spread(values);
        let mut scale = Self { low, range: if high > low { high - low } else { 1.0 }, compression: 0.0, gamma: 1.0 };
        while may_compress
            && median > low
            && scale.share(median) < LOWEST_MEDIAN * if scale.compression > 0.0 { 1.3 } else { 1.0 }
            && scale.compression < 1e200
        {
            scale.compression = (scale.compression * 2.0).max(1.0);
        }
        scale.gamma = (0.55f64.ln() / scale.share(median).clamp(0.1, 0.55).ln()).max(0.4);
        scale
    }

    fn share(&self, value: f64) -> f64 {
        let linear = ((value - self.low) / self.range).clamp(0.0, 1.0);
        if self.compression > 0.0 { (self.compression * linear).ln_1p() / self.compression.ln_1p() } else { linear }
    }
}

impl Relief {
    /// Compressed heights keep a steep loss readable, but bend whatever is flat.
    pub fn new(loss: Loss, centre: Point, half: Vector2<f64>, may_compress: bool) -> Self {
        let mut values = loss.values(&lattice(centre, half, CELLS, CELLS));
        open_poles(&mut values, CELLS + 1);
        let mut relief = Self { loss, centre, half, scale: Scale::of(&values, may_compress), heights: Vec::new() };
        relief.heights = values.into_iter().map(|value| relief.height(value).map(|height| height as f32)).collect();
        relief
    }

    pub fn is_compressed(&self) -> bool {
        self.scale.compression > 0.0
    }

    /// The tone of a height `h` is `((h + 1)/2)^gamma`, from 0 to 1.
    pub fn gamma(&self) -> f64 {
        self.scale.gamma
    }

    /// The loss whose tone is `tone`.
    pub fn level(&self, tone: f64) -> f64 {
        let Scale { low, range, compression, gamma } = self.scale;
        let share = tone.powf(1.0 / gamma);
        low + range * if compression > 0.0 { (share * compression.ln_1p()).exp_m1() / compression } else { share }
    }

    pub fn height(&self, value: f64) -> Option<f64> {
        (!value.is_nan()).then(|| 2.0 * self.scale.share(value) - 1.0)
    }

    /// As [`Self::height`], but going on a little past both ends, for what is drawn beside the surface.
    pub fn height_beside(&self, value: f64) -> Option<f64> {
        let share = (value - self.scale.low) / self.scale.range;
        if (0.0..=1.0).contains(&share) {
            self.height(value)
        } else {
            (-0.15..1.15).contains(&share).then_some(2.0 * share - 1.0)
        }
    }

    pub fn contains(&self, point: Point) -> bool {
        (point - self.centre).component_div(&self.half).amax() <= 1.0
    }

    pub fn nearest_inside(&self, point: Vector) -> Vector {
        point.xy().sup(&(self.centre - self.half)).inf(&(self.centre + self.half)).push(point.z)
    }

    /// The parts of a path inside the rectangle, laid on the surface.
    pub fn drape(&self, path: &[Point]) -> Vec<Vec<Vector>> {
        let mut thinned = path.to_vec();
        thinned.dedup_by(|next, kept| (*next - *kept).component_div(&self.half).amax() < SHORTEST_DRAPED_STEP);
        thinned.extend(path.last().filter(|&end| Some(end) != thinned.last()));
        let inside = |pair: &[Point]| {
            clip::segment(pair[0].push(0.0), pair[1].push(0.0), self.centre.push(0.0), self.half.push(1.0))
        };
        let segments: Vec<[Vector; 2]> = thinned.windows(2).filter_map(inside).collect();
        let length: f64 = segments.iter().map(|[from, to]| (to - from).norm()).sum();
        let spacing = (self.half.max() / 40.0).max(length / MOST_DRAPED_POINTS);
        let mut pieces: Vec<Vec<Point>> = Vec::new();
        for [from, to] in segments.iter().map(|ends| ends.map(|end| end.xy())) {
            let is_joined =
                pieces.last().and_then(|piece| piece.last()).is_some_and(|last| (last - from).amax() < 0.01 * spacing);
            if !is_joined {
                pieces.push(vec![from]);
            }
            let parts = ((to - from).norm() / spacing).ceil().max(1.0);
            let piece = pieces.last_mut().expect("one was pushed if there was none");
            piece.extend((1..=parts as usize).map(|part| from.lerp(&to, part as f64 / parts)));
        }
        let lift = |piece: Vec<Point>| {
            let heights = self.loss.values(&piece).into_iter().map(|value| self.height(value));
            piece.into_iter().zip(heights).filter_map(|(point, height)| Some(point.push(height?))).collect()
        };
        pieces.into_iter().map(lift).collect()
    }

    /// Interpolated between the four nearest corners. `None` outside the rectangle or the loss's domain.
    fn ground(&self, point: Vector) -> Option<f64> {
        let [x, y] =
            [0, 1].map(|axis| ((point[axis] - self.centre[axis]) / self.half[axis] + 1.0) * CELLS as f64 / 2.0);
        if !(0.0..CELLS as f64).contains(&x) || !(0.0..CELLS as f64).contains(&y) {
            return None;
        }
        let corner = y as usize * (CELLS + 1) + x as usize;
        let along = |first: usize| {
            Some(f64::from(self.heights[first]?) * (1.0 - x.fract()) + f64::from(self.heights[first + 1]?) * x.fract())
        };
        Some(along(corner)? * (1.0 - y.fract()) + along(corner + CELLS + 1)? * y.fract())
    }

    /// Points along `sight` through `point`, from the eye's side, about `spacing` cells apart.
    fn ray(&self, point: Vector, sight: Vector, range: [f64; 2], spacing: f64) -> impl Iterator<Item = Vector> {
        let room = self.half.push(1.0 + CLEARANCE);
        let [far, near] = clip::line(point, sight, range, self.centre.push(0.0), room).unwrap_or([point; 2]);
        let steps = ((near - far).component_div(&room).amax() * CELLS as f64 / 2.0 / spacing) as usize;
        (0..steps).map(move |step| near.lerp(&far, step as f64 / steps as f64))
    }

    /// Whether the surface stands between a point on it and the eye.
    pub fn hides(&self, point: Vector, sight: Vector) -> bool {
        let (mut is_over, mut is_under) = (sight.z > 0.0, sight.z < 0.0);
        self.ray(point, sight, [0.0, f64::INFINITY], 3.0).any(|at| {
            let above = self.ground(at).map_or(0.0, |ground| at.z - ground);
            (is_over, is_under) = (is_over || above > CLEARANCE, is_under || above < -CLEARANCE);
            is_over && is_under
        })
    }

    /// Where the eye, looking through `point`, first meets the surface.
    pub fn first_hit(&self, point: Vector, sight: Vector) -> Option<Vector> {
        let mut gaps =
            self.ray(point, sight, clip::WHOLE_LINE, 0.25).filter_map(|at| Some((at, at.z - self.ground(at)?)));
        let (_, first_gap) = gaps.next()?;
        gaps.find(|(_, gap)| gap * first_gap <= 0.0).map(|(at, _)| at)
    }
}

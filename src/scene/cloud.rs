//! Points by the million: how they are kept, and how they are painted when they are too many for SVG.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::Vector;
use super::camera::Projection;
use super::paint::{Ink, Palette};

/// The opacity of a pixel with one point in it; the fullest pixel is solid.
const LIGHTEST: f32 = 0.6;

/// Pictures need no more than 32 bits, so each point is kept as shares of `unit` from the middle of them all.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Points {
    shares: Vec<[f32; 3]>,
    unit: f64,
    /// The lowest and highest of each coordinate.
    ranges: [[f64; 2]; 3],
}

#[derive(Debug)]
pub struct Cloud {
    pub points: Rc<Points>,
    /// −1 turns an axis round.
    pub signs: Vector,
    /// Each point's place in `inks`; empty if all take the first.
    pub classes: Rc<[u8]>,
    pub inks: Vec<Ink>,
}

impl Points {
    /// From up to three lists of equal length.
    pub fn new(coordinates: &[Vec<f64>]) -> Self {
        let widen = |[low, high]: [f64; 2], &value: &f64| {
            [if value < low { value } else { low }, if value > high { value } else { high }]
        };
        let ranges = [0, 1, 2]
            .map(|axis| coordinates.get(axis).map_or([0.0; 2], |values| values.iter().fold([values[0]; 2], widen)));
        let unit = ranges.iter().map(|[low, high]| high - low).fold(1e-300, f64::max);
        let mut shares = vec![[0.0; 3]; coordinates[0].len()];
        for (axis, (values, [low, high])) in coordinates.iter().zip(ranges).enumerate() {
            let (middle, factor) = ((low + high) / 2.0, 1.0 / unit);
            shares.iter_mut().zip(values).for_each(|(point, value)| point[axis] = ((value - middle) * factor) as f32);
        }
        Self { shares, unit, ranges }
    }
}

impl Cloud {
    pub fn count(&self) -> usize {
        self.points.shares.len()
    }

    pub fn bounds(&self) -> (Vector, Vector) {
        let [one, other] =
            [0, 1].map(|end| Vector::from_fn(|axis, _| self.points.ranges[axis][end] * self.signs[axis]));
        (one.inf(&other), one.sup(&other))
    }

    fn middle(&self) -> Vector {
        (self.bounds().0 + self.bounds().1) / 2.0
    }

    pub fn point(&self, index: usize) -> Option<Vector> {
        let shares = Vector::from(self.points.shares.get(index)?.map(f64::from));
        Some(self.middle() + shares.component_mul(&self.signs) * self.points.unit)
    }

    pub fn class(&self, index: usize) -> usize {
        self.classes.get(index).map_or(0, |&class| usize::from(class))
    }

    /// Where a linear map, with these images of the axes, takes each point. In plain arithmetic, for speed.
    pub fn mapped(&self, origin: [f64; 2], axes: [[f64; 2]; 3]) -> impl Iterator<Item = [f64; 2]> {
        let [x, y] =
            [0, 1].map(|side| origin[side] + (0..3).map(|axis| self.middle()[axis] * axes[axis][side]).sum::<f64>());
        let [[xx, xy], [yx, yy], [zx, zy]] =
            [0, 1, 2].map(|axis| axes[axis].map(|length| length * self.signs[axis] * self.points.unit));
        self.points.shares.iter().map(move |&[a, b, c]| {
            let (a, b, c) = (f64::from(a), f64::from(b), f64::from(c));
            [x + a * xx + b * yx + c * zx, y + a * xy + b * yy + c * zy]
        })
    }

    pub fn pixels(&self, projection: &Projection) -> impl Iterator<Item = [f64; 2]> {
        self.mapped(
            projection.pixel(Vector::zeros()).into(),
            [0, 1, 2].map(|axis| projection.screen_offset(Vector::ith(axis, 1.0)).xy().into()),
        )
    }

    /// RGBA of this size, from every `stride`th point. A pixel takes the mean colour of its points, so no class hides
    /// another, and its opacity shows how many they are.
    pub fn paint(
        &self,
        projection: &Projection,
        palette: &Palette,
        [width, height]: [usize; 2],
        stride: usize,
    ) -> Vec<u8> {
        let density = width as f64 / projection.size.x;
        let colours: Vec<[u32; 3]> = self.inks.iter().map(|&ink| palette.rgb(ink).map(u32::from)).collect();
        // Each pixel that has a point gets a number from 1, and a tally: its place, its summed colour and its count.
        let (mut numbers, mut tallies) = (vec![0u32; width * height], Vec::<(usize, [u32; 4])>::new());
        for (index, [x, y]) in self.pixels(projection).enumerate().step_by(stride) {
            let (x, y) = (x * density, y * density);
            if x >= 0.0 && y >= 0.0 && x < width as f64 && y < height as f64 {
                let (place, [red, green, blue]) = (y as usize * width + x as usize, colours[self.class(index)]);
                if numbers[place] == 0 {
                    tallies.push((place, [0; 4]));
                    numbers[place] = tallies.len() as u32;
                }
                let (_, sum) = &mut tallies[numbers[place] as usize - 1];
                *sum = [sum[0] + red, sum[1] + green, sum[2] + blue, sum[3] + 1];
            }
        }
        let fullest = tallies.iter().map(|(_, sum)| sum[3]).fold(2, u32::max) as f32;
        // The fewer that are in view, the larger each can be.
        let shown = stride * tallies.iter().map(|(_, sum)| sum[3] as usize).sum::<usize>();
        let disc = disc((170.0 / (shown as f64).sqrt()).clamp(0.8, 2.4) * density, width);
        let mut rgba = vec![[0u8; 4]; width * height];
        let margin = disc.iter().map(|(offset, _)| offset.unsigned_abs() / width + 1).max().unwrap_or(0);
        for (place, sum) in
            tallies.into_iter().filter(|(place, _)| (margin..width.saturating_sub(margin)).contains(&(place % width)))
        {
            let [red, green, blue, count] = [sum[0] as f32, sum[1] as f32, sum[2] as f32, sum[3] as f32];
            let opacity = 255.0 * (LIGHTEST + (1.0 - LIGHTEST) * ((count - 1.0) / (fullest - 1.0)).sqrt());
            let [red, green, blue] = [(red / count) as u8, (green / count) as u8, (blue / count) as u8];
            for &(offset, cover) in &disc {
                let alpha = (opacity * cover) as u8;
                if let Some(pixel) = rgba.get_mut(place.wrapping_add_signed(offset)).filter(|pixel| alpha > pixel[3]) {
                    *pixel = [red, green, blue, alpha];
                }
            }
        }
        rgba.into_flattened()
    }
}

/// Each pixel of a soft-edged disc, as its offset in rows of this width, with how much of it is covered.
fn disc(radius: f64, width: usize) -> Vec<(isize, f32)> {
    let reach = radius.ceil() as isize;
    let pixel =
        |(x, y): (isize, isize)| (y * width as isize + x, (radius + 0.5 - (x as f64).hypot(y as f64)).min(1.0) as f32);
    (-reach..=reach)
        .flat_map(|y| (-reach..=reach).map(move |x| (x, y)))
        .map(pixel)
        .filter(|(_, cover)| *cover > 0.1)
        .collect()
}

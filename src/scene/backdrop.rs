//! Grids, axes and their numbers.

use super::camera::{Projection, Space};
use super::drawing::{Drawing, Font, Text};
use super::paint::{Ink, Paint};
use super::shape::Backdrop;
use super::{Pixel, Vector, contour};
use crate::math::tidy::{self, Step};
use crate::notation::formula::Formula;
use crate::notation::number;

const TICK_SIZE: f64 = 11.5;
/// The strip along the top where the picture's title stands.
const TITLE_HEIGHT: f64 = 42.0;

pub fn draw_backdrop(backdrop: &Backdrop, projection: &Projection, weight: f64) -> Drawing {
    let mut grid = Grid { backdrop, projection, weight, drawing: Drawing::default() };
    if let Some(patches) = backdrop.patches.as_ref().filter(|_| crate::HAS_EVERY_LAB) {
        patches.0.draw(projection, &mut grid.drawing);
    }
    if let Some(relief) = backdrop.contours.as_ref().filter(|_| crate::HAS_EVERY_LAB) {
        contour::draw(&relief.0, backdrop.patches.is_none(), projection, &mut grid.drawing);
    }
    match projection.space.is_flat() {
        _ if backdrop.is_blank => {}
        true => grid.flat(),
        false => grid.boxed(),
    }
    grid.drawing
}

struct Grid<'a> {
    backdrop: &'a Backdrop,
    projection: &'a Projection,
    weight: f64,
    drawing: Drawing,
}

impl Grid<'_> {
    fn ticks(&self, axis: usize, least_pixels: f64) -> Vec<f64> {
        let (centre, half) = (self.projection.camera.centre[axis], self.projection.extent()[axis]);
        Step::at_least(least_pixels * self.weight / self.projection.scale[axis])
            .multiples(centre - half, centre + half)
            .collect()
    }

    fn line(&mut self, ends: [Vector; 2], ink: Ink) {
        self.drawing.pen(Paint::stroke(ink, 1.0)).line(ends.map(|end| self.projection.pixel(end)));
    }

    fn number(&self, value: f64) -> Text {
        Text::small(Pixel::zeros(), number::rounded(value, 11), TICK_SIZE * self.weight)
    }

    /// A single letter is set as mathematics, and a longer title in the interface's type.
    fn axis_name(&self, axis: usize) -> Option<Text> {
        let name = self.backdrop.axes.get(axis)?;
        let title = Text { ink: Ink::Text, ..Text::small(Pixel::zeros(), name.clone(), 12.5 * self.weight) };
        let letter =
            Text { spans: Formula::name(name).spans(), font: Font::Mathematics, size: 18.0 * self.weight, ..title };
        Some(if name.contains(' ') { title } else { letter })
    }

    /// Adds the text unless it would touch an earlier one, the title or the edge.
    fn write(&mut self, text: Text, centre: Pixel) {
        let half = text.half_size();
        let touches = |other: &Text| ((other.centre - centre).abs() - other.half_size() - half).max() < 3.0;
        let is_inside = (centre - half).x >= 2.0
            && (centre - half).y >= TITLE_HEIGHT * self.weight - 6.0
            && (self.projection.size - centre - half).min() >= 2.0;
        if is_inside && !self.drawing.texts.iter().any(touches) {
            self.drawing.texts.push(Text { centre, ..text });
        }
    }

    fn flat(&mut self) {
        let (centre, half, size) = (self.projection.camera.centre, self.projection.extent(), self.projection.size);
        let across = |axis: usize, value: f64| {
            [-1.0, 1.0]
                .map(|side| Vector::ith(axis, value) + Vector::ith(1 - axis, centre[1 - axis] + side * half[1 - axis]))
        };
        // One named axis makes a number line.
        let is_line = self.backdrop.axes.len() == 1;
        let ticks = [self.ticks(0, 42.0), if is_line { Vec::new() } else { self.ticks(1, 42.0) }];
        let is_map = self.backdrop.contours.is_some() || self.backdrop.patches.is_some();
        if !is_map {
            (0..2).for_each(|axis| ticks[axis].iter().for_each(|&value| self.line(across(axis, value), Ink::Grid)));
            (0..2)
                .filter(|&axis| centre[axis].abs() < half[axis])
                .for_each(|axis| self.line(across(axis, 0.0), Ink::Axis));
        }
        // Numbers follow the axes while those are in view, and otherwise keep to the edges.
        let at_edges = is_map || self.backdrop.numbers_at_edges;
        let origin = if at_edges { Pixel::new(0.0, size.y) } else { self.projection.pixel(Vector::zeros()) };
        let below_axis = |text: &Text| (origin.y + text.size).max(TITLE_HEIGHT + text.size).min(size.y - text.size);
        let beside_axis = |text: &Text| {
            (origin.x - text.half_size().x - 6.0).max(text.half_size().x + 6.0).min(size.x - text.half_size().x - 6.0)
        };
        if let Some(name) = self.axis_name(0) {
            let at = Pixel::new(size.x - name.half_size().x - 10.0, below_axis(&name) - 1.9 * name.size);
            self.write(name, at.sup(&Pixel::new(0.0, TITLE_HEIGHT + 10.0)));
        }
        if let Some(name) = self.axis_name(1) {
            let x = (origin.x.max(22.0) + name.half_size().x + 9.0).min(size.x - name.half_size().x - 30.0);
            let y = TITLE_HEIGHT * self.weight + name.half_size().y;
            self.write(name, Pixel::new(x, y));
        }
        for (axis, values) in ticks.iter().enumerate() {
            for &value in values.iter().filter(|&&value| value != 0.0 || at_edges || is_line) {
                let is_power = crate::HAS_EVERY_LAB && axis == 0 && self.backdrop.has_powers_across;
                let text = self.number(if is_power {
                    tidy::significant(10f64.powf(value.clamp(-200.0, 200.0)), 2)
                } else {
                    value
                });
                let at = self.projection.pixel(Vector::ith(axis, value));
                let centre =
                    if axis == 0 { Pixel::new(at.x, below_axis(&text)) } else { Pixel::new(beside_axis(&text), at.y) };
                self.write(text, centre);
            }
        }
    }

    /// The three far walls of the box (a terrain has only its floor), numbered along their near edges.
    fn boxed(&mut self) {
        let (centre, half) = (self.projection.camera.centre, self.projection.extent());
        let towards_eye = self.projection.camera.sight().map(f64::signum).component_mul(&half);
        let (near, far) = (centre + towards_eye, centre - towards_eye);
        let is_terrain = self.projection.space == Space::Terrain;
        let far = if is_terrain { far.xy().push(-1.0) } else { far };
        let with = |mut point: Vector, axis: usize, value: f64| {
            point[axis] = value;
            point
        };
        let axes = if is_terrain { 0..2 } else { 0..3 };
        let pairs = || {
            axes.clone()
                .flat_map(|axis| axes.clone().filter(move |along| *along != axis).map(move |along| (axis, along)))
        };
        for ink in [Ink::Grid, Ink::Axis] {
            for (axis, along) in pairs() {
                let values = if ink == Ink::Grid { self.ticks(axis, 44.0) } else { vec![near[axis]] };
                for start in values.into_iter().map(|value| with(far, axis, value)) {
                    self.line([start, with(start, along, near[along])], ink);
                }
            }
        }
        let sides = [with(far, 0, near.x), with(far, 1, near.y)];
        let left =
            if self.projection.pixel(sides[0]).x < self.projection.pixel(sides[1]).x { sides[0] } else { sides[1] };
        for (axis, edge) in [sides[1], sides[0], left].into_iter().enumerate().take(axes.end) {
            let middle = with(edge, axis, centre[axis]);
            let outwards = self.projection.screen_offset(with(middle - centre, 2, 0.0)).xy();
            let outwards = if axis == 2 {
                -Pixel::x()
            } else {
                (outwards + Pixel::new(0.0, 30.0 * (centre.z - far.z).signum())).normalize()
            };
            let beside =
                |text: &Text, at: Pixel, gap: f64| at + outwards.component_mul(&text.half_size().add_scalar(gap));
            if let Some(name) = self.axis_name(axis) {
                let top = self.projection.pixel(with(edge, 2, centre.z + half.z));
                let over_edge = Pixel::new(top.x.max(name.half_size().x + 6.0), top.y - 16.0);
                let at = if axis == 2 {
                    over_edge
                } else {
                    beside(&name, self.projection.pixel(middle), 25.0 * self.weight)
                };
                let margin = name.half_size().add_scalar(4.0);
                self.write(name, at.sup(&margin).inf(&(self.projection.size - margin)));
            }
            for value in self.ticks(axis, 44.0) {
                let text = self.number(value);
                let at = beside(&text, self.projection.pixel(with(edge, axis, value)), 6.0);
                self.write(text, at);
            }
        }
    }
}

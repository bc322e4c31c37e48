//! Scene + camera → drawing.

use super::camera::{Projection, Space};
use super::depth::{self, Piece, Tagged};
use super::drawing::{Drawing, Font, Pen, Target, Text};
use super::handle::{self, Hold};
use super::labels::Placer;
use super::paint::{Ink, Paint};
use super::shape::{Bulk, Marker, Scene, Shape};
use super::{Pixel, Vector, clip};

const ARROWHEAD: f64 = 14.0;
const KNOB_RADIUS: f64 = 6.2;
const LABEL_SIZE: f64 = 19.0;
/// The corner that the picture's title covers.
const TITLE: Pixel = Pixel::new(330.0, 38.0);

/// What changes how a scene is drawn, besides the camera.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Look {
    /// Above 1 in presenter mode.
    pub weight: f64,
    /// The thing under the pointer, anywhere on the page.
    pub lit: Option<Ink>,
}

/// `backdrop` is the drawing underneath, whose numbers the labels avoid.
pub fn draw_scene(scene: &Scene, projection: &Projection, backdrop: &Drawing, look: Look) -> Drawing {
    let mut painter =
        Painter { scene, projection, look, drawing: Drawing::default(), placer: Placer::new(projection.size) };
    painter.placer.avoid(TITLE * look.weight / 2.0, TITLE * look.weight / 2.0);
    for text in &backdrop.texts {
        painter.placer.avoid(text.centre, text.half_size());
    }
    if projection.space == Space::Solid {
        let pieces = scene
            .shapes
            .iter()
            .enumerate()
            .flat_map(|(tag, (shape, _))| painter.pieces(shape).into_iter().map(move |piece| (piece, tag)));
        depth::back_to_front(pieces.collect()).into_iter().for_each(|piece| painter.piece(piece));
    } else {
        for (tag, (shape, paint)) in scene.shapes.iter().enumerate() {
            match shape {
                Shape::Path(points) => painter.path(points, *paint, false),
                Shape::Trail(points) => painter.path(points, *paint, true),
                Shape::Tiles(tiles) if crate::HAS_EVERY_LAB => painter.tiles(tiles, *paint),
                _ => painter.pieces(shape).into_iter().for_each(|piece| painter.piece((piece, tag))),
            }
        }
    }
    painter.handles();
    painter.labels();
    painter.drawing
}

struct Painter<'a> {
    scene: &'a Scene,
    projection: &'a Projection,
    look: Look,
    drawing: Drawing,
    placer: Placer,
}

impl Painter<'_> {
    /// The centre and half size of the screen, with a margin and any depth.
    fn frame(&self) -> (Vector, Vector) {
        let middle = self.projection.size / 2.0;
        (middle.push(0.0), middle.add_scalar(30.0).push(1e7))
    }

    fn visible_segment(&self, from: Vector, to: Vector) -> Option<[Vector; 2]> {
        let (centre, half) = self.frame();
        clip::segment(from, to, centre, half)
    }

    fn is_visible(&self, at: &Vector) -> bool {
        let (centre, half) = self.frame();
        (0..3).all(|axis| (at[axis] - centre[axis]).abs() <= half[axis])
    }

    /// An arrow's head is the piece at its tip.
    fn pieces(&self, shape: &Shape) -> Vec<Piece> {
        let screen = |point: &Vector| self.projection.screen_from_world(*point);
        let segment =
            |from: Vector, to: Vector| self.visible_segment(from, to).map(|[from, to]| Piece::Segment(from, to));
        match shape {
            Shape::Path(points) | Shape::Trail(points) => {
                points.windows(2).filter_map(|pair| segment(screen(&pair[0]), screen(&pair[1]))).collect()
            }
            Shape::Line(point, direction) => {
                let ends = clip::line(
                    *point,
                    *direction,
                    clip::WHOLE_LINE,
                    self.projection.camera.centre,
                    self.projection.extent(),
                );
                ends.and_then(|[from, to]| segment(screen(&from), screen(&to))).into_iter().collect()
            }
            Shape::Face(corners) => {
                let (centre, half) = self.frame();
                let corners = clip::polygon(corners.iter().map(screen).collect(), centre, half);
                if corners.len() > 2 { vec![Piece::Face(corners)] } else { Vec::new() }
            }
            Shape::Tiles(_) => Vec::new(),
            Shape::Arrow(from, to) => {
                let is_under_knob = self
                    .scene
                    .handles
                    .iter()
                    .any(|handle| matches!(handle.hold, Hold::Knob(at) if (screen(&at) - screen(to)).norm() < 1.0));
                let (from, to) = (screen(from), screen(to));
                let to = if is_under_knob {
                    to.lerp(&from, (KNOB_RADIUS * self.look.weight / (to - from).xy().norm()).min(0.3))
                } else {
                    to
                };
                let length = (to - from).xy().norm();
                let neck = to.lerp(&from, (0.8 * self.head_length(length) / length).min(1.0));
                let head = (self.is_visible(&to) && length > 1.0).then_some(Piece::Point(to));
                [segment(from, neck), head].into_iter().flatten().collect()
            }
            Shape::Dots(points, ..) => {
                points.iter().map(screen).filter(|at| self.is_visible(at)).map(Piece::Point).collect()
            }
        }
    }

    fn head_length(&self, arrow_length: f64) -> f64 {
        (ARROWHEAD * self.look.weight).min(0.6 * arrow_length)
    }

    fn is_lit(&self, ink: Option<Ink>) -> bool {
        ink.is_some() && ink == self.look.lit
    }

    fn styled(&self, paint: Paint) -> Paint {
        let width = paint.width * self.look.weight * if self.is_lit(paint.stroke) { 1.6 } else { 1.0 };
        let opacity = if self.is_lit(paint.fill) { (paint.opacity * 1.6).min(1.0) } else { paint.opacity };
        Paint { width, opacity, ..paint }
    }

    fn piece(&mut self, (piece, tag): Tagged) {
        let (shape, paint) = &self.scene.shapes[tag];
        let paint = self.styled(*paint);
        match (piece, shape) {
            (Piece::Face(corners), _) => self.drawing.pen(paint).polygon(corners.iter().map(Vector::xy)),
            (Piece::Segment(from, to), _) => {
                self.placer.avoid_line(from.xy(), to.xy(), self.scene.shapes[tag].1.width);
                self.drawing.pen(paint).line([from.xy(), to.xy()]);
            }
            (Piece::Point(at), Shape::Dots(_, marker, radius)) => {
                let radius = radius * self.look.weight * if self.is_lit(paint.fill) { 1.3 } else { 1.0 };
                self.drawing.pen(paint).marker(*marker, at.xy(), radius);
            }
            (Piece::Point(tip), Shape::Arrow(from, _)) => {
                let along = tip.xy() - self.projection.pixel(*from);
                let (head, length) = (Paint::fill(paint.stroke.unwrap_or(Ink::Text)), self.head_length(along.norm()));
                self.drawing.pen(head.faded(paint.opacity)).arrowhead(tip.xy(), along.normalize(), length);
            }
            (Piece::Point(_), _) => {}
        }
    }

    fn tiles(&mut self, tiles: &[[Vector; 2]], paint: Paint) {
        let (projection, (centre, half)) = (self.projection, self.frame());
        let [low, high] = [centre - half, centre + half].map(|corner| corner.xy());
        let mut pen = self.drawing.pen(self.styled(paint));
        for corners in tiles {
            let [from, to] = corners.map(|corner| projection.pixel(corner).sup(&low).inf(&high));
            if from.x != to.x && from.y != to.y {
                pen.rectangle(from, to);
            }
        }
    }

    /// One stroke where it can be, so that corners join; faint where the surface hides it.
    fn path(&mut self, points: &[Vector], paint: Paint, has_rim: bool) {
        let sight = self.projection.world_offset(Vector::z());
        let is_hidden =
            |point: Vector| matches!(self.scene.bulk(), Some(Bulk::Surface(relief)) if relief.0.hides(point, sight));
        let mut strokes: Vec<(bool, Vec<Pixel>)> = Vec::new();
        let Some(mut from) = points.first().map(|first| self.projection.screen_from_world(*first)) else { return };
        for (index, point) in points.iter().enumerate().skip(1) {
            let to = self.projection.screen_from_world(*point);
            if (to - from).xy().amax() < 1.0 && index + 1 < points.len() {
                continue;
            }
            if let Some([start, end]) = self.visible_segment(from, to) {
                let hidden = is_hidden(*point);
                match strokes.last_mut() {
                    Some((was_hidden, line))
                        if *was_hidden == hidden
                            && line.last().is_some_and(|last| (last - start.xy()).amax() < 0.1) =>
                    {
                        line.push(end.xy());
                    }
                    _ => strokes.push((hidden, vec![start.xy(), end.xy()])),
                }
                self.placer.avoid_line(start.xy(), end.xy(), paint.width);
            }
            from = to;
        }
        let paint = self.styled(paint);
        let traced = |wanted: bool| {
            let mut path = String::new();
            strokes
                .iter()
                .filter(|(hidden, _)| *hidden == wanted)
                .for_each(|(_, line)| Pen(&mut path).line(line.iter().copied()));
            path
        };
        let (hidden, seen) = (traced(true), traced(false));
        let rim = has_rim.then(|| (Paint::stroke(Ink::Card, paint.width + 2.0).faded(0.7), &seen));
        for (paint, path) in [Some((paint.faded(0.28), &hidden)), rim, Some((paint, &seen))]
            .into_iter()
            .flatten()
            .filter(|(_, path)| !path.is_empty())
        {
            self.drawing.pen(paint).0.push_str(path);
        }
    }

    fn handles(&mut self) {
        for &(at, ink) in &self.scene.landmarks {
            self.mark_if_outside(at, ink);
        }
        for &at in &self.scene.spots {
            let centre = self.projection.pixel(at);
            if self.mark_if_outside(at, Ink::Text).is_none() && centre.sum().is_finite() {
                let ring = Paint::fill(Ink::Card).outlined(Ink::Text, 2.4 * self.look.weight);
                self.drawing.pen(ring).marker(Marker::Circle, centre, 6.0 * self.look.weight);
                self.placer.keep_clear(centre, Pixel::repeat(7.0));
            }
        }
        let mut has_met_cloud = false;
        for (index, handle) in self.scene.handles.iter().enumerate() {
            let Some(at) = handle.point() else { continue };
            let marker = self.mark_if_outside(at, handle.ink);
            let centre = marker.unwrap_or_else(|| self.projection.pixel(at));
            let is_tab_stop = matches!(handle.hold, Hold::Knob(_)) || !std::mem::replace(&mut has_met_cloud, true);
            self.drawing.targets.push(Target { handle: index, centre, name: handle.name.clone(), is_tab_stop });
            if marker.is_none() && matches!(handle.hold, Hold::Knob(_)) {
                let halo = if self.is_lit(Some(handle.ink)) { 18.0 } else { 13.0 } * self.look.weight;
                self.drawing.pen(Paint::fill(handle.ink).faded(0.16)).marker(Marker::Circle, centre, halo);
                self.drawing.pen(Paint::fill(handle.ink).outlined(Ink::Card, 2.0)).marker(
                    Marker::Circle,
                    centre,
                    KNOB_RADIUS * self.look.weight,
                );
                self.placer.keep_clear(centre, Pixel::repeat(7.0));
            } else {
                self.placer.avoid(centre, Pixel::repeat(5.0));
            }
        }
    }

    /// Draws a pointer on the edge towards a point that is out of view, and says where.
    fn mark_if_outside(&mut self, at: Vector, ink: Ink) -> Option<Pixel> {
        let pixel = self.projection.pixel(at);
        let edge = handle::pinned(self.projection, pixel);
        let direction = (pixel - edge).try_normalize(0.0).filter(|direction| direction.sum().is_finite())?;
        let length = 15.0 * self.look.weight;
        self.drawing.pen(Paint::fill(ink).outlined(Ink::Card, 1.5)).arrowhead(
            edge + direction * 7.0,
            direction,
            length,
        );
        self.placer.keep_clear(edge, Pixel::repeat(7.0));
        Some(edge)
    }

    fn labels(&mut self) {
        let size = LABEL_SIZE * self.look.weight * if self.projection.size.min() < 400.0 { 0.82 } else { 1.0 };
        for (at, caption) in &self.scene.captions {
            let text = Text::small(Pixel::zeros(), caption.clone(), 0.66 * size);
            let centre = self.projection.pixel(*at) + Pixel::y() * text.size;
            let is_clear =
                |other: &Text| ((other.centre - centre).abs() - other.half_size() - text.half_size()).max() >= 0.0;
            if self.is_visible(&centre.push(0.0)) && self.drawing.texts.iter().all(is_clear) {
                self.placer.keep_clear(centre, text.half_size());
                self.drawing.texts.push(Text { centre, ..text });
            }
        }
        for label in &self.scene.labels {
            let pixels =
                label.anchors.iter().map(|anchor| handle::pinned(self.projection, self.projection.pixel(*anchor)));
            let anchors: Vec<Pixel> = pixels.filter(|pixel| pixel.sum().is_finite()).collect();
            let text = Text {
                centre: Pixel::zeros(),
                spans: label.spans.clone(),
                font: if label.is_small { Font::Interface } else { Font::Mathematics },
                size: if label.is_small { 0.68 * size } else { size },
                ink: label.ink,
            };
            self.drawing.texts.extend(self.placer.place(text, &anchors));
        }
    }
}

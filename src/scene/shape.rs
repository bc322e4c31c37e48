//! What a lab puts in a picture, in the coordinates of its own world.

use std::rc::Rc;

use super::cloud::Cloud;
use super::contour::Patches;
use super::givens::Givens;
use super::handle::Handle;
use super::paint::{Ink, Paint};
use super::relief::Relief;
use super::{Vector, clip};
use crate::notation::formula::{Formula, Span};

#[derive(Clone, Debug, PartialEq)]
pub enum Shape {
    Path(Vec<Vector>),
    /// A path with a rim in the card’s colour, so that it shows on any ground.
    Trail(Vec<Vector>),
    /// Without ends: a point and a direction.
    Line(Vector, Vector),
    /// Flat and convex.
    Face(Vec<Vector>),
    /// Upright rectangles in a flat picture, each by two opposite corners.
    Tiles(Vec<[Vector; 2]>),
    Arrow(Vector, Vector),
    /// Markers, and their radius in pixels.
    Dots(Vec<Vector>, Marker, f64),
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Marker {
    Circle,
    Square,
    Triangle,
    Diamond,
    Wedge,
    Cross,
}

impl Marker {
    /// Classes differ in shape as well as in colour.
    pub fn of_class(class: usize) -> Self {
        [Self::Circle, Self::Triangle, Self::Square, Self::Diamond, Self::Wedge][class % 5]
    }

    pub fn glyph(self) -> char {
        match self {
            Self::Circle => '●',
            Self::Square => '■',
            Self::Triangle => '▲',
            Self::Diamond => '◆',
            Self::Wedge => '▼',
            Self::Cross => '×',
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Label {
    /// Places that it may stand beside, the best first.
    pub anchors: Vec<Vector>,
    pub spans: Vec<Span>,
    pub ink: Ink,
    /// Small print, for the names in the user's table.
    pub is_small: bool,
}

/// Equal only to itself, so that comparing two scenes never walks through bulk data.
#[derive(Debug)]
pub struct Shared<Data>(pub Rc<Data>);

impl<Data> Clone for Shared<Data> {
    fn clone(&self) -> Self {
        Self(self.0.clone())
    }
}

impl<Data> PartialEq for Shared<Data> {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

/// The grid and its numbers, which change only with the camera.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Backdrop {
    pub axes: Vec<String>,
    /// Puts the numbers along the edges, clear of the data, instead of along the axes.
    pub numbers_at_edges: bool,
    /// Filled contours in place of the grid.
    pub contours: Option<Shared<Relief>>,
    /// Regions under the grid. Over them, contours are only lines.
    pub patches: Option<Shared<Patches>>,
    /// Whether x is a logarithm, to be numbered in powers of ten.
    pub has_powers_across: bool,
    /// No grid and no numbers, as behind an image.
    pub is_blank: bool,
}

/// Pixels, from the top left. It covers its own size from the origin.
#[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Raster {
    pub size: [usize; 2],
    pub rgb: Vec<u8>,
}

/// What a canvas draws, under the shapes.
#[derive(Clone, Debug, PartialEq)]
pub enum Bulk {
    /// Paths that pass behind it are drawn faintly.
    Surface(Shared<Relief>),
    Cloud(Shared<Cloud>),
    Raster(Shared<Raster>),
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    pub backdrop: Backdrop,
    pub bulk: Option<Bulk>,
    /// Painted in this order wherever depth does not decide.
    pub shapes: Vec<(Shape, Paint)>,
    /// Earlier labels get the better places.
    pub labels: Vec<Label>,
    /// Small print, each centred under its point.
    pub captions: Vec<(Vector, String)>,
    pub handles: Vec<Handle>,
    /// Points that can be hovered and tapped.
    pub pickable: Option<Shared<Cloud>>,
    /// Whether a drag draws round some of them.
    pub has_lasso: bool,
    /// Answers: ringed, over everything else, and marked on the edge when they are out of view.
    pub spots: Vec<Vector>,
    /// Points that get a marker on the edge when they are out of view.
    pub landmarks: Vec<(Vector, Ink)>,
    pub givens: Givens,
}

impl Scene {
    pub fn with_axes(axes: Vec<String>) -> Self {
        Self { backdrop: Backdrop { axes, ..Backdrop::default() }, ..Self::default() }
    }

    pub fn pickable(&self) -> Option<&Cloud> {
        self.pickable.as_ref().filter(|_| crate::HAS_EVERY_LAB).map(|cloud| &*cloud.0)
    }

    pub fn bulk(&self) -> Option<&Bulk> {
        self.bulk.as_ref().filter(|_| crate::HAS_EVERY_LAB)
    }

    pub fn add(&mut self, shape: Shape, paint: Paint) {
        self.shapes.push((shape, paint));
    }

    pub fn segment(&mut self, from: Vector, to: Vector, paint: Paint) {
        self.add(Shape::Path(vec![from, to]), paint);
    }

    pub fn dot(&mut self, at: Vector, radius: f64, paint: Paint) {
        self.add(Shape::Dots(vec![at], Marker::Circle, radius), paint);
    }

    /// A translucent face with a solid outline.
    pub fn sheet(&mut self, corners: &[Vector], ink: Ink, opacity: f64) {
        self.add(Shape::Face(corners.to_vec()), Paint::fill(ink).faded(opacity));
        for (corner, next) in clip::edges(corners) {
            self.segment(corner, next, Paint::stroke(ink, 1.1).faded(0.8));
        }
    }

    pub fn arrow(&mut self, from: Vector, to: Vector, ink: Ink, width: f64) {
        self.add(Shape::Arrow(from, to), Paint::stroke(ink, width));
    }

    pub fn path(&mut self, points: impl IntoIterator<Item = Vector>, paint: Paint) {
        self.add(Shape::Path(points.into_iter().collect()), paint);
    }

    pub fn label(&mut self, anchors: Vec<Vector>, formula: &Formula, ink: Ink) {
        self.labels.push(Label { anchors, spans: formula.spans(), ink, is_small: false });
    }

    pub fn tag(&mut self, at: Vector, name: &str, ink: Ink) {
        self.labels.push(Label { anchors: vec![at], spans: Formula::text(name).spans(), ink, is_small: true });
    }
}

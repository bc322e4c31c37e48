//! The matrix, the vector and the view, and everything that can be done to them.

use std::rc::Rc;

use serde_json::Value;

use super::axes::Axes;
use super::geometry::Geometry;
use super::study::Study;
use super::{export, handoff, lesson, pictures, snap};
use crate::jobs::{Reply, Request};
use crate::labs::calculus::terrain::KeptRelief;
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::labs::typed_matrix::TypedMatrix;
use crate::math::complex::{self, Number};
use crate::math::exact::{self, Exact};
use crate::notation::array::{Array, LARGEST};
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number};
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::playhead::{Playhead, Transport};
use crate::scene::verdict::Verdict;
use crate::scene::{self, Vector};

/// The length on the timeline of one move.
pub const WHOLE_MOVE: f64 = 100.0;
pub const APPLICATIONS: f64 = 20.0;
pub const FARTHEST: f64 = 1e50;
/// Holds the text that `rounded` was said of, so that typing over it makes it exact again. Links leave it out.
const ROUNDED_TEXT: &str = "_a";
const FIRST_MATRIX: &str = "[2 -1; 0.5 1.5]";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Map,
    Product,
    Eigen,
    Svd,
    Form,
}

pub const VIEWS: [(&str, View); 5] =
    [("map", View::Map), ("product", View::Product), ("eigen", View::Eigen), ("svd", View::Svd), ("form", View::Form)];

/// How a product is read.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum By {
    Columns,
    Rows,
    Order,
}

pub const BYS: [(&str, By); 3] = [("columns", By::Columns), ("rows", By::Rows), ("order", By::Order)];

pub struct Matrices {
    pub a: TypedMatrix,
    /// Without one, the product is Ax.
    pub b: Option<TypedMatrix>,
    pub is_b_first: bool,
    pub is_rounded: bool,
    /// The matrix as it was when its size began to be dragged.
    unresized: Option<Rc<Array>>,
    /// It may have more or fewer entries than A has columns.
    given_x: Vec<f64>,
    pub view: View,
    pub by: By,
    /// The row and column of the product that are worked out.
    pub focus: [usize; 2],
    rank: Option<usize>,
    /// Whether the map's timeline goes on through the inverse.
    pub undoes: bool,
    pub playhead: Playhead,
    pub study: Study,
    pub axes: Axes,
    pub relief: KeptRelief,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    SetA([usize; 2], Exact),
    SetB([usize; 2], Exact),
    Resize([usize; 2]),
    SetX(usize, f64),
    Focus([usize; 2]),
    Keep(usize),
    Transport(Transport),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Column(usize),
    Vector,
}

impl Default for Matrices {
    fn default() -> Self {
        let a = TypedMatrix::example(FIRST_MATRIX);
        let (b, is_b_first, is_rounded, given_x, focus, rank, undoes, playhead, axes, relief) = Default::default();
        Self {
            study: Study::of_small(a.array.clone()),
            a,
            unresized: None,
            b,
            is_b_first,
            is_rounded,
            given_x,
            view: View::Map,
            by: By::Columns,
            focus,
            rank,
            undoes,
            playhead,
            axes,
            relief,
        }
    }
}

fn read_x(text: &str) -> Reading<Vec<f64>> {
    function::read_floats(text)?
        .into_iter()
        .take(LARGEST)
        .map(|own| reader::within(own, [-FARTHEST, FARTHEST]).map(|own| if own.abs() < 1e-50 { 0.0 } else { own }))
        .collect()
}

impl Matrices {
    /// Of the matrix on show.
    pub fn geometry(&self) -> Option<Geometry> {
        Geometry::of(self.study.matrix())
    }

    pub fn x(&self) -> Vec<f64> {
        (0..self.a.matrix().size()[1])
            .map(|own| self.given_x.get(own).copied().unwrap_or(if own == 1 { 0.5 } else { 1.0 }))
            .collect()
    }

    pub fn x_vector(&self) -> Vector {
        scene::vector(&self.x()[..self.x().len().min(self.study.matrix().size()[1])])
    }

    pub fn exact_x(&self) -> Vec<Number> {
        self.x().into_iter().map(|own| complex::real(exact::from_float(own).unwrap_or_default())).collect()
    }

    /// The rank of the approximation, if it leaves anything out.
    pub fn kept(&self) -> Option<usize> {
        self.rank.filter(|rank| *rank < self.study.decomposition.svd.values.len())
    }

    pub fn can_undo(&self) -> bool {
        self.geometry().is_some() && self.study.square().is_some_and(|square| square.inverse.is_some())
    }

    /// Of the timeline; zero where nothing moves.
    pub fn length(&self) -> f64 {
        match self.view {
            _ if self.geometry().is_none() => 0.0,
            View::Map if self.undoes && self.can_undo() => 2.0 * WHOLE_MOVE,
            View::Map => WHOLE_MOVE,
            View::Svd => 3.0 * WHOLE_MOVE,
            View::Eigen if self.study.square().is_some() => APPLICATIONS,
            _ => 0.0,
        }
    }

    pub fn position(&self) -> f64 {
        self.playhead.at(self.length())
    }

    /// Where the picture shows A itself.
    fn rest(&self) -> Playhead {
        Playhead::resting(match self.view {
            View::Eigen => Some(0.0),
            View::Map if self.undoes => Some(WHOLE_MOVE),
            _ => None,
        })
    }

    fn refresh(&mut self, is_dragged: bool) {
        self.study.follow(&self.a.array);
        self.find_axes(is_dragged);
    }

    fn find_axes(&mut self, is_dragged: bool) {
        self.axes =
            self.geometry().map(|_| Axes::of(&self.study).following(&self.axes, is_dragged)).unwrap_or_default();
    }

    fn change(&mut self, change: impl FnOnce(&mut Array)) {
        let mut array = (*self.a.array).clone();
        change(&mut array);
        if !array.is_affordable() {
            return;
        }
        self.a = TypedMatrix::of(array.rounded(self.is_rounded));
        self.refresh(true);
    }
}

impl Lab for Matrices {
    const ABOUT: About = About {
        id: "matrices",
        title: "Matrices",
        examples: lesson::EXAMPLES,
        featured: 8,
        glossary: lesson::GLOSSARY,
        subjects: &[Subject::Matrix],
        takes_files: false,
        downloads: &[],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;
    const IGNORED_IN_EXERCISES: &'static [&'static str] = &["t", "inverse"];
    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        Keys::default()
            .with("a", &self.a.text)
            .with_some("rounded", self.is_rounded.then_some("1"))
            .with_some(ROUNDED_TEXT, self.is_rounded.then_some(&self.a.text))
            .with_some("b", self.b.as_ref().map(|b| &b.text))
            .with_some("side", self.is_b_first.then_some("left"))
            .with_some("x", (!self.given_x.is_empty()).then(|| number::typed_list(self.x())))
            .with_some("view", (self.view != View::Map).then(|| reader::name_of(self.view, &VIEWS)))
            .with_some("by", (self.by != By::Columns).then(|| reader::name_of(self.by, &BYS)))
            .with_some("k", self.rank.map(|rank| rank.to_string()))
    }

    fn open(&mut self, reader: &mut Reader) {
        let is_new = reader.peek("a") != Some(&self.a.text);
        self.a.open(reader, ["a", FIRST_MATRIX]);
        self.is_rounded =
            reader.flag("rounded").unwrap_or(false) & reader.text(ROUNDED_TEXT).is_none_or(|text| text == self.a.text);
        self.a.array = Rc::new((*self.a.array).clone().rounded(self.is_rounded));
        let read_b = |text: &str| (!text.trim().is_empty()).then(|| TypedMatrix::read(text)).transpose();
        self.b = if reader.has("b") { reader.take("b", read_b).unwrap_or(self.b.clone()) } else { None };
        self.is_b_first =
            reader.take("side", |text| reader::one_of(text, &[("left", true), ("right", false)])).unwrap_or(false);
        self.given_x = reader.take("x", read_x).unwrap_or_default();
        let view = reader.take("view", |text| reader::one_of(text, &VIEWS)).unwrap_or(View::Map);
        // A place on one view's timeline means nothing on another's.
        if std::mem::replace(&mut self.view, view) != view
            && reader
                .peek("t")
                .is_some_and(|text| Some(text) == self.playhead.paused_at().map(number::typed).as_deref())
        {
            reader.text("t");
        }
        self.by = reader.take("by", |text| reader::one_of(text, &BYS)).unwrap_or(By::Columns);
        self.rank = reader.take("k", |text| reader::whole(text, [1, LARGEST]));
        if is_new {
            self.axes = Axes::default();
        }
        self.refresh(false);
    }

    fn presentation(&self) -> Keys {
        Keys::default()
            .with_some("inverse", self.undoes.then_some("1"))
            .with_some("entry", (self.focus != [0; 2]).then(|| format!("{},{}", self.focus[0] + 1, self.focus[1] + 1)))
            .with_some("t", self.playhead.paused_at().filter(|_| self.playhead != self.rest()).map(number::typed))
    }

    fn present(&mut self, reader: &mut Reader) {
        let read_entry = |text: &str| -> Reading<[usize; 2]> {
            let (row, column) = text.split_once(',').ok_or("Give a row and a column, as in 1,2.")?;
            Ok([reader::whole(row, [1, LARGEST])? - 1, reader::whole(column, [1, LARGEST])? - 1])
        };
        let did_undo = std::mem::replace(&mut self.undoes, reader.flag("inverse").unwrap_or(false));
        self.focus = reader.take("entry", read_entry).unwrap_or_default();
        self.playhead =
            reader.number("t", [0.0, 3.0 * WHOLE_MOVE]).map_or(self.rest(), |at| Playhead::resting(Some(at)));
        if self.undoes && !did_undo && self.playhead == self.rest() {
            self.playhead.apply(Transport::Toggle, self.length());
        }
    }

    fn offers(&self) -> Vec<Subject> {
        handoff::offers(self.a.matrix())
    }

    fn handoff(&self, subject: Subject) -> Keys {
        handoff::keys(self, subject)
    }

    fn apply(&mut self, action: Action) {
        let fits = |typed: &TypedMatrix, [row, column]: [usize; 2]| {
            row < typed.matrix().size()[0] && column < typed.matrix().size()[1]
        };
        match action {
            Action::SetA([row, column], value) if fits(&self.a, [row, column]) => {
                let stays_symmetric = self.view == View::Form && self.a.matrix().is_hermitian();
                self.change(|array| {
                    [[row, column], [column, row]]
                        .into_iter()
                        .take(1 + usize::from(stays_symmetric))
                        .for_each(|[row, column]| array.set(row, column, complex::real(value.clone())))
                });
            }
            Action::SetB([row, column], value) if let Some(b) = self.b.as_mut().filter(|b| fits(b, [row, column])) => {
                let mut array = (*b.array).clone();
                array.set(row, column, complex::real(value));
                *b = TypedMatrix::of(array.rounded(false));
            }
            Action::SetA(..) | Action::SetB(..) => {}
            Action::Resize(size) => {
                let whole = self.unresized.get_or_insert(self.a.array.clone()).clone();
                self.change(|array| *array = whole.resized(size.map(|side| side.clamp(1, LARGEST))));
            }
            Action::SetX(place, value) => {
                self.given_x =
                    self.x().into_iter().enumerate().map(|(own, old)| if own == place { value } else { old }).collect()
            }
            Action::Focus(focus) => self.focus = focus,
            Action::Keep(rank) => {
                (self.rank, self.playhead) =
                    (Some(rank.max(1)).filter(|rank| *rank < self.study.decomposition.svd.values.len()), self.rest())
            }
            Action::Transport(transport) => self.playhead.apply(transport, self.length()),
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        let Some(geometry) = Geometry::of(self.a.matrix()).filter(|_| drag.to.amax() < FARTHEST && drag.pixel > 1e-30)
        else {
            return;
        };
        match *grip {
            Grip::Column(index) if index < geometry.size[1] => {
                let column = snap::column(self.a.matrix(), &geometry, index, drag);
                self.change(|array| {
                    column.into_iter().enumerate().for_each(|(row, value)| array.set(row, index, value))
                });
                self.playhead = self.rest();
            }
            Grip::Column(_) => {}
            Grip::Vector => {
                let axes = match self.view {
                    View::Eigen => &self.axes.eigen[..],
                    View::Form => &self.axes.form,
                    _ => &[],
                };
                let to = if geometry.dimensions() == 2 {
                    Drag { to: drag.to.xy().push(0.0), sight: Vector::z(), ..*drag }
                } else {
                    *drag
                };
                self.given_x = snap::vector(axes, &to).as_slice()[..geometry.size[1]].to_vec();
            }
        }
    }

    fn settle(&mut self) {
        self.unresized = None;
        self.find_axes(false);
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras(self)
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        pictures::panels(self, cameras)
    }

    fn verdict(&self) -> Verdict {
        pictures::verdict(self)
    }

    fn has_results(&self) -> bool {
        self.study.pending.is_settled()
    }

    fn results(&self) -> Option<Value> {
        Some(export::results(self, self.study.portrait.as_ref().filter(|_| self.has_results())?))
    }

    fn latex(&self) -> String {
        pictures::sheet(self).latex()
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn introduce(&mut self) {
        if matches!(self.view, View::Map | View::Svd) && self.length() > 0.0 {
            self.playhead = Playhead::PLAYING;
        }
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing()
    }

    fn advance(&mut self, seconds: f64) {
        self.playhead.advance(seconds * if self.view == View::Eigen { 3.0 } else { 70.0 }, self.length());
    }

    fn request(&self) -> Option<Request> {
        self.study.pending.request()
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        self.study.receive(&self.a.array, &request, reply);
        self.find_axes(false);
    }

    fn failure(&self) -> Option<&str> {
        self.study.pending.failure()
    }
}

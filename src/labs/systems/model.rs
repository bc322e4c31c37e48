//! The system, and everything that can be done to it.

use serde_json::Value;

use super::{columns, export, lesson, rows, snap, verdict};
use crate::labs::lab::{self, About, Cameras, Gripped, Lab, Task};
use crate::labs::reader::{self, Reader};
use crate::math::exact::{self, Exact};
use crate::math::system::{Solved, System};
use crate::notation::equations::{Equations, MOST_EQUATIONS};
use crate::notation::link::Keys;
use crate::notation::{Reading, function, prose, typeset};
use crate::scene::Vector;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::ui::panels::Arrangement;
use crate::ui::timeline::Playhead;
use crate::ui::verdict::Verdict;

const FIRST_SYSTEM: &str = "2x-y=0;-x+2y=3";
const SWEEP_SECONDS: f64 = 7.0;

pub struct Systems {
    /// As it was typed, until a drag rewrites it.
    pub text: String,
    pub equations: Equations,
    pub solved: Solved,
    /// The user's own guess at how much of each column to take.
    pub weights: Option<Vec<Exact>>,
    /// Ascending.
    pub hidden: Vec<usize>,
    /// How far, from 0 to 1, b has swept through the space.
    pub sweep: Option<Playhead>,
    /// Where the user left each row's handles.
    pub anchors: Vec<Option<[Vector; 2]>>,
    /// The line of sight that the planes were first shown along.
    pub home_sight: Vector,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    /// An entry of `[A | b]`, counted row by row.
    SetEntry(usize, Exact),
    RemoveEquation(usize),
    ToggleHidden(usize),
    ToggleWeights,
    SetWeight(usize, Exact),
    ToggleSweep,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Shift {
        row: usize,
    },
    /// One of a line's two handles; the line turns about the other.
    Turn {
        row: usize,
        end: usize,
        lever: snap::Lever,
    },
    /// The tip of a plane's normal.
    Tilt {
        row: usize,
        lever: snap::Lever,
    },
    Column(usize),
    Target,
    /// The tip of a scaled column, whose tail is at `tail`.
    Weight {
        column: usize,
        tail: Vector,
    },
}

impl Default for Systems {
    fn default() -> Self {
        let equations = Equations::read(FIRST_SYSTEM).expect("the first example reads");
        let (text, solved) = (FIRST_SYSTEM.to_owned(), equations.system.solve());
        Self {
            text,
            equations,
            solved,
            weights: None,
            hidden: Vec::new(),
            sweep: None,
            anchors: vec![None; 2],
            home_sight: Vector::z(),
        }
    }
}

impl Systems {
    pub fn system(&self) -> &System {
        &self.equations.system
    }

    pub fn shown_rows(&self) -> Vec<usize> {
        (0..self.system().equations()).filter(|row| !self.hidden.contains(row)).collect()
    }

    /// How far the mix of the columns with these weights is from b.
    pub fn miss(&self, weights: &[Exact]) -> f64 {
        let System { a, b } = self.system();
        a.iter().zip(b).map(|(row, right)| exact::float(&(exact::dot(row, weights) - right))).fold(0.0, f64::hypot)
    }

    /// Says whether anything changed. A change that a link could not carry is not made.
    fn try_change(&mut self, change: impl FnOnce(&mut System)) -> bool {
        let mut changed = self.equations.clone();
        change(&mut changed.system);
        let Some(text) = (changed != self.equations).then(|| changed.compact()).flatten() else { return false };
        (self.text, self.solved, self.equations) = (text, changed.system.solve(), changed);
        true
    }

    fn change(&mut self, change: impl FnOnce(&mut System)) {
        self.try_change(change);
    }

    fn load(&mut self, text: &str, equations: Equations) {
        let count = equations.system.equations();
        if (count, &equations.unknowns) != (self.system().equations(), &self.equations.unknowns) {
            self.anchors = vec![None; count];
            self.hidden.retain(|&row| row < count);
        }
        (self.text, self.solved, self.equations) = (text.to_owned(), equations.system.solve(), equations);
    }

    fn read_weights(&self, text: &str) -> Reading<Vec<Exact>> {
        let weights: Vec<Exact> = text.split(',').take(100).map(function::read_exact).collect::<Reading<_>>()?;
        // The equations may just have gained or lost an unknown.
        Ok((0..self.system().unknowns()).map(|index| weights.get(index).cloned().unwrap_or(Exact::ZERO)).collect())
    }

    fn place_row(&mut self, row: usize, coefficients: Vec<Exact>, through: Vector, slack: f64, drag: &Drag) {
        let right = snap::right_side(self, row, &coefficients, through, slack, drag);
        self.change(|system| (system.a[row], system.b[row]) = (coefficients, right));
    }

    fn turn_row(&mut self, row: usize, lever: &snap::Lever, drag: &Drag) {
        if let Some(coefficients) = snap::coefficients(self, row, lever, drag) {
            self.place_row(row, coefficients, lever.pivot, drag.slack().min(drag.pixel), drag);
        }
    }
}

impl Lab for Systems {
    const ABOUT: About = About {
        id: "systems",
        title: "Systems",
        examples: lesson::EXAMPLES,
        glossary: verdict::GLOSSARY,
        takes_files: false,
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let typed = |weights: &Vec<Exact>| {
            weights.iter().map(|weight| typeset::exact(weight).typed()).collect::<Vec<_>>().join(",")
        };
        Keys::default().with("eq", &self.text).with_some("weights", self.weights.as_ref().map(typed))
    }

    fn open(&mut self, reader: &mut Reader) {
        if !reader.has("eq") {
            self.load(FIRST_SYSTEM, Self::default().equations);
        }
        reader.take("eq", |text| Equations::read(text).map(|equations| self.load(text, equations)));
        self.weights = reader.take("weights", |text| self.read_weights(text));
    }

    fn presentation(&self) -> Keys {
        let hidden = (!self.hidden.is_empty()).then(|| reader::write_positions(&self.hidden));
        Keys::default().with_some("hide", hidden).with_some("sweep", self.sweep.map(|_| "1"))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.hidden = reader.take("hide", |text| reader::positions(text, MOST_EQUATIONS)).unwrap_or_default();
        self.hidden.retain(|&row| row < self.equations.system.equations());
        self.sweep = reader.flag("sweep").unwrap_or(false).then(Playhead::default);
        self.anchors.fill(None);
        self.home_sight = rows::home(self).sight();
    }

    fn apply(&mut self, action: Action) {
        let unknowns = self.system().unknowns();
        match action {
            Action::SetEntry(index, value) => self.change(|system| {
                let (row, column) = (index / (unknowns + 1), index % (unknowns + 1));
                let entry = if column == unknowns {
                    system.b.get_mut(row)
                } else {
                    system.a.get_mut(row).map(|row| &mut row[column])
                };
                entry.into_iter().for_each(|entry| *entry = value.clone());
            }),
            Action::RemoveEquation(row) if self.system().equations() > row.max(1) => {
                if !self.try_change(|system| drop((system.a.remove(row), system.b.remove(row)))) {
                    return;
                }
                self.anchors.remove(row);
                self.hidden = self
                    .hidden
                    .iter()
                    .filter(|&&other| other != row)
                    .map(|&other| other - usize::from(other > row))
                    .collect();
            }
            Action::RemoveEquation(_) => {}
            Action::ToggleHidden(row) => match self.hidden.binary_search(&row) {
                Ok(place) => drop(self.hidden.remove(place)),
                Err(place) => self.hidden.insert(place, row),
            },
            // Halves keep the weights' handles clear of the origin and of the columns' own.
            Action::ToggleWeights => {
                self.weights = self.weights.is_none().then(|| vec![exact::decimal(5, -1); unknowns])
            }
            Action::SetWeight(column, value) => {
                self.weights
                    .iter_mut()
                    .filter_map(|weights| weights.get_mut(column))
                    .for_each(|weight| *weight = value.clone());
            }
            Action::ToggleSweep => self.sweep = self.sweep.is_none().then_some(Playhead::PLAYING),
        }
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        match *grip {
            Grip::Shift { row } => self.place_row(row, self.system().a[row].clone(), drag.to, drag.slack(), drag),
            Grip::Turn { row, end, ref lever } => {
                self.turn_row(row, lever, drag);
                self.anchors[row] = Some(if end == 0 { [drag.to, lever.pivot] } else { [lever.pivot, drag.to] });
            }
            Grip::Tilt { row, ref lever } => {
                self.turn_row(row, lever, drag);
                self.anchors[row] = Some([lever.pivot; 2]);
            }
            Grip::Column(column) => {
                let mut others = self.system().columns();
                others.remove(column);
                let entries = snap::vector(&others, self.system().equations(), drag);
                self.change(|system| system.a.iter_mut().zip(entries).for_each(|(row, entry)| row[column] = entry));
            }
            Grip::Target => {
                let columns = self.system().columns();
                let fills_space = self.solved.rank() == self.system().equations();
                let entries = snap::vector(if fills_space { &[] } else { &columns }, self.system().equations(), drag);
                self.change(|system| system.b = entries);
            }
            Grip::Weight { column, tail } => {
                self.apply(Action::SetWeight(column, snap::weight(self, column, tail, drag)))
            }
        }
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        vec![(rows::CAMERA, rows::home(self)), (columns::CAMERA, columns::home(self))]
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        let (rows, grips) = rows::panel(self, lab::camera(cameras, rows::CAMERA));
        let described =
            rows.described(format!("{}. {}", prose::list(self.equations.lines()), verdict::arrangement(self)));
        (Arrangement::SideBySide, vec![(described, grips), columns::panel(self, lab::camera(cameras, columns::CAMERA))])
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn results(&self) -> Option<Value> {
        Some(export::results(self))
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn is_playing(&self) -> bool {
        self.sweep.is_some_and(|sweep| sweep.is_playing())
    }

    fn advance(&mut self, seconds: f64) {
        self.sweep.iter_mut().for_each(|sweep| sweep.advance(seconds / SWEEP_SECONDS, 1.0));
    }
}

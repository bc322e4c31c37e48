//! What each handle does to the system.

use super::model::{Action, Systems};
use super::snap;
use crate::labs::lab::Lab;
use crate::math::exact::Exact;
use crate::math::tidy;
use crate::scene::Vector;
use crate::scene::handle::Drag;

/// About how many pixels the fit's picture has from its middle to its top.
const HALF_HEIGHT: f64 = 280.0;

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
        along: Vector,
    },
    /// An equation as a point of the fit, which a unit of its b raises by `lift`, in a picture `span` high.
    Datum {
        row: usize,
        lift: f64,
        span: f64,
    },
}

impl Systems {
    pub(super) fn pull(&mut self, grip: &Grip, drag: &Drag) {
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
                self.set_column(column, entries);
            }
            Grip::Target => {
                let columns = self.system().columns();
                let fills_space = self.solved().rank() == self.system().equations();
                let entries = snap::vector(if fills_space { &[] } else { &columns }, self.system().equations(), drag);
                self.set_column(columns.len(), entries);
            }
            Grip::Weight { column, tail, along } => {
                self.apply(Action::SetWeight(column, snap::weight(self, column, tail, along, drag)))
            }
            Grip::Datum { row, lift, span } => {
                let (right, column) = (
                    tidy::exact_near(drag.to.y / lift, drag.slack() / drag.pixel * span / HALF_HEIGHT / lift.abs()),
                    self.system().unknowns(),
                );
                self.change(|equations| equations.set(row, column, right));
            }
        }
    }

    fn set_column(&mut self, column: usize, entries: Vec<Exact>) {
        self.change(|equations| {
            entries.into_iter().enumerate().for_each(|(row, entry)| equations.set(row, column, entry))
        });
    }

    fn place_row(&mut self, row: usize, coefficients: Vec<Exact>, through: Vector, slack: f64, drag: &Drag) {
        let right = snap::right_side(self, row, &coefficients, through, slack, drag);
        let entries = coefficients.into_iter().chain([right]).enumerate();
        self.change(|equations| entries.for_each(|(column, entry)| equations.set(row, column, entry)));
    }

    fn turn_row(&mut self, row: usize, lever: &snap::Lever, drag: &Drag) {
        if let Some(coefficients) = snap::coefficients(self, row, lever, drag) {
            self.place_row(row, coefficients, lever.pivot, drag.slack().min(drag.pixel), drag);
        }
    }
}

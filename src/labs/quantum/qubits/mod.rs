//! Qubits: a state as a vector, gates that turn it, and an observable that measures it.

mod pictures;
mod working;

use serde_json::{Value, json};

use super::experiment::{Clock, Experiment, Grip};
use crate::labs::lab::{Cameras, Gripped};
use crate::labs::reader::{self, Reader};
use crate::labs::typed_matrix::TypedMatrix;
use crate::math::complex::{self, Float};
use crate::math::quantum;
use crate::math::quantum::qubits::{self, Gate};
use crate::math::random::Draws;
use crate::math::spectrum::{Eigenspace, Spectrum};
use crate::math::svd::Svd;
use crate::math::tidy;
use crate::notation::fault::Fault;
use crate::notation::link::Keys;
use crate::notation::{Reading, array, ket, prose};
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::sheet::Sheet;
use crate::scene::verdict::Verdict;

pub const GATES: [(&str, Gate); 9] = [
    ("H", Gate::H),
    ("X", Gate::X),
    ("Y", Gate::Y),
    ("Z", Gate::Z),
    ("S", Gate::S),
    ("T", Gate::T),
    ("CNOT", Gate::Cnot),
    ("CZ", Gate::Cz),
    ("SWAP", Gate::Swap),
];
pub const MOST_GATES: usize = 40;
const FIRST_STATE: &str = "2, 1+i";

#[derive(Default)]
pub struct Qubits {
    pub text: String,
    /// As typed.
    pub given: Vec<Float>,
    /// Each with its qubit.
    pub gates: Vec<(Gate, usize)>,
    /// Normalised, after the gates.
    pub state: Vec<Float>,
    /// A state to take the inner product with, and its text.
    pub other: Option<(String, Vec<Float>)>,
    /// With its eigenspaces, ascending. Without one, the basis states are the outcomes.
    pub observable: Option<(TypedMatrix, Vec<Eigenspace>)>,
}

pub struct Outcome {
    pub name: String,
    pub value: f64,
    pub probability: f64,
}

fn normalised(amplitudes: &[Float]) -> Vec<Float> {
    amplitudes.iter().map(|own| own / complex::length(amplitudes)).collect()
}

/// `H1,CNOT`: a digit names the qubit, or the control.
fn read_gates(text: &str, size: usize) -> Reading<Vec<(Gate, usize)>> {
    let gate = |piece: &str| {
        let (name, qubit) = piece.strip_suffix('2').map_or((piece.trim_end_matches('1'), 0), |name| (name, 1));
        let gate = reader::one_of(name, &GATES)?;
        if size == 4 || (size == 2 && qubit == 0 && !gate.needs_two()) {
            Ok((gate, qubit))
        } else {
            Err(format!("{} does not fit a state of {size} amplitudes.", prose::quote(piece)))
        }
    };
    let gates: Vec<_> = text
        .split([',', ';', ' '])
        .filter(|piece| !piece.is_empty())
        .take(MOST_GATES + 1)
        .map(gate)
        .collect::<Reading<_>>()?;
    if gates.len() > MOST_GATES { Err(format!("The limit is {MOST_GATES} gates.")) } else { Ok(gates) }
}

fn read_observable(text: &str, size: usize) -> Result<(TypedMatrix, Vec<Eigenspace>), Fault> {
    let typed = TypedMatrix::read(text)?;
    let matrix = typed.matrix();
    if matrix.size() != [size; 2] {
        return Err(format!("The state has {size} amplitudes, so an observable must be {size} × {size}.").into());
    }
    // Entries such as e^(iπ/3) may differ from their mirror images in the fifteenth digit.
    let (rows, is_exact) = (matrix.floats(), matrix.arithmetic == crate::math::arithmetic::Arithmetic::Exact);
    let is_off = |&[row, column]: &[usize; 2]| {
        (rows[row][column] - rows[column][row].conj()).norm() > 1e-13 * rows[row][column].norm()
    };
    if let Some([row, column]) = if is_exact {
        matrix.asymmetry()
    } else {
        complex::build([size; 2], |row, column| [row, column]).concat().into_iter().find(is_off)
    } {
        return Err(format!(
            "An observable must be Hermitian, but row {0}, column {1} is not the conjugate of row {1}, column {0}.",
            row + 1,
            column + 1
        )
        .into());
    }
    let spaces =
        Spectrum::of(&matrix.hermitian_part(), &[], Svd::of(&rows).values[0]).spaces.into_iter().rev().collect();
    Ok((typed, spaces))
}

impl Qubits {
    pub fn gate_name(&self, (gate, qubit): (Gate, usize)) -> String {
        let has_place = self.state.len() == 4 && (!gate.needs_two() || qubit == 1);
        format!("{}{}", reader::name_of(gate, &GATES), if has_place { ["1", "2"][qubit] } else { "" })
    }

    pub fn gates_text(&self) -> String {
        self.gates.iter().map(|&own| self.gate_name(own)).collect::<Vec<_>>().join(",")
    }

    pub fn outcomes(&self) -> Vec<Outcome> {
        let of_space = |space: &Eigenspace| Outcome {
            name: super::experiment::shown(space.value.re),
            value: space.value.re,
            probability: qubits::probability(&self.state, space),
        };
        let of_basis = |(place, own): (usize, &Float)| Outcome {
            name: ket::name(place, self.state.len()),
            value: place as f64,
            probability: own.norm_sqr(),
        };
        self.observable.as_ref().map_or_else(
            || self.state.iter().enumerate().map(of_basis).collect(),
            |(_, spaces)| spaces.iter().map(of_space).collect(),
        )
    }

    /// Of each outcome, in this many fresh copies of the state.
    fn counts(&self, shots: usize) -> Vec<usize> {
        let outcomes = self.outcomes();
        let mut counts = vec![0; outcomes.len()];
        quantum::outcomes(outcomes.iter().map(|own| own.probability), Draws::new(1, 47))
            .take(shots)
            .for_each(|(place, _)| counts[place] += 1);
        counts
    }

    pub fn entropy(&self) -> Option<f64> {
        (self.state.len() == 4).then(|| qubits::entropy(&self.state))
    }

    /// For Matrices: the observable, or failing that, two qubits' amplitudes.
    pub fn matrix_keys(&self) -> Option<Keys> {
        let amplitudes = || {
            let entry = |row: usize, column: usize| ket::typed(&[rounded(self.state[2 * row + column], 14)]);
            Keys::default()
                .with("a", array::written(complex::build([2; 2], entry)))
                .with("rounded", "1")
                .with("view", "svd")
        };
        self.observable
            .as_ref()
            .map(|(typed, _)| Keys::default().with("a", typed.array.typed()).with("view", "eigen"))
            .or_else(|| (self.state.len() == 4).then(amplitudes))
    }
}

fn rounded(value: Float, digits: i32) -> Float {
    let step = tidy::Step::power_below(1.5 * 10f64.powi(-digits));
    Float::new(step.round(value.re) + 0.0, step.round(value.im) + 0.0)
}

impl Experiment for Qubits {
    fn keys(&self) -> Keys {
        Keys::default()
            .with("state", &self.text)
            .with_some("gates", (!self.gates.is_empty()).then(|| self.gates_text()))
            .with_some("observable", self.observable.as_ref().map(|(typed, _)| &typed.text))
            .with_some("with", self.other.as_ref().map(|(text, _)| text))
    }

    fn open(&mut self, reader: &mut Reader) {
        let read = |text: &str| ket::read(text).map(|given| (text.to_owned(), given));
        if let Some(found) = if reader.has("state") { reader.take("state", read) } else { read(FIRST_STATE).ok() } {
            (self.text, self.given) = found;
        }
        let size = self.given.len();
        self.gates = reader.take("gates", |text| read_gates(text, size)).unwrap_or_default();
        self.state = self.gates.iter().fold(normalised(&self.given), |state, (gate, qubit)| gate.apply(*qubit, &state));
        let last =
            self.observable.take().filter(|(typed, _)| reader.has("observable") && typed.matrix().rows.len() == size);
        let same = |text: &str| last.clone().filter(|(typed, _)| typed.text == text);
        self.observable = reader
            .take("observable", |text| {
                (!text.trim().is_empty())
                    .then(|| same(text).map_or_else(|| read_observable(text, size), Ok))
                    .transpose()
            })
            .unwrap_or(last);
        let read_other = |text: &str| match read(text)? {
            (text, other) if other.len() == size => Ok((text, normalised(&other))),
            _ => Err(format!("It needs {size} amplitudes, as the state has.")),
        };
        self.other =
            reader.take("with", |text| (!text.trim().is_empty()).then(|| read_other(text)).transpose()).flatten();
    }

    fn clock(&self) -> Clock {
        Clock::counting("measured", 200.0, 5000.0)
    }

    /// The state that the gates left is the one dragged, so they are folded into it.
    fn dragged(&self, grip: Grip, drag: &Drag, _: f64) -> Keys {
        let mut state = self.state.clone();
        match grip {
            Grip::Amplitude(moved) if moved < state.len() => {
                let (to, rest) = (
                    drag.tidy().xy().cap_magnitude(1.0),
                    complex::length(&[&state[..moved], &state[moved + 1..]].concat()),
                );
                let left = (1.0 - to.norm_squared()).max(0.0).sqrt();
                for (place, own) in state.iter_mut().enumerate() {
                    *own = match () {
                        () if place == moved => Float::new(to.x, to.y),
                        () if rest > 1e-3 => *own * left / rest,
                        () => Float::from(left * f64::from(u8::from(place == (moved + 1) % self.state.len()))),
                    };
                }
            }
            Grip::Bloch if state.len() == 2 => {
                let pole = (0..6)
                    .map(|own| crate::scene::Vector::ith(own / 2, if own % 2 == 0 { 1.0 } else { -1.0 }))
                    .find(|pole| (pole - drag.to).norm() < 1.5 * drag.reach());
                state = qubits::from_bloch(pole.unwrap_or(drag.to));
            }
            _ => return Keys::default(),
        }
        Keys::default()
            .with("state", ket::typed(&state.into_iter().map(|own| rounded(own, 3)).collect::<Vec<_>>()))
            .with("gates", "")
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras()
    }

    fn panels(&self, cameras: &Cameras, time: f64) -> (Arrangement, Vec<Gripped<Grip>>) {
        (Arrangement::RowAndBase, pictures::panels(self, cameras, time as usize))
    }

    fn verdict(&self, _: f64) -> Verdict {
        working::verdict(self)
    }

    fn sheet(&self) -> Sheet {
        working::sheet(self)
    }

    fn results(&self, time: f64) -> Value {
        let pair = |own: &Float| json!([own.re + 0.0, own.im + 0.0]);
        json!({
            "state": self.state.iter().map(pair).collect::<Value>(),
            "outcomes": self.outcomes().iter().map(|own| json!({ "value": own.value, "probability": own.probability })).collect::<Value>(),
            "counts": self.counts(time as usize), "entropy": self.entropy(), "inner_product": self.other.as_ref().map(|(_, other)| pair(&complex::inner(other, &self.state))),
        })
    }

    fn python(&self, _: f64) -> String {
        let listed = |row: &[Float]| {
            format!(
                "[{}]",
                row.iter().map(|own| format!("complex({:?}, {:?})", own.re, own.im)).collect::<Vec<_>>().join(", ")
            )
        };
        let observable = self.observable.as_ref().map_or("np.diag(np.arange(len(state)))".to_owned(), |(typed, _)| {
            format!(
                "np.array([{}])",
                typed.matrix().floats().iter().map(|row| listed(row)).collect::<Vec<_>>().join(", ")
            )
        });
        format!(
            "import numpy as np\n\nstate = np.array({})  # normalised, after any gates\nobservable = {observable}\n\n{}",
            listed(&self.state),
            include_str!("measure.py.txt")
        )
    }
}

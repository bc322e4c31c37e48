//! The loss, the start and the runs, as link keys.

use std::rc::Rc;

use crate::labs::reader;
use crate::math::descent;
use crate::math::expression::Expression;
use crate::math::loss::{Loss, Point};
use crate::math::optimiser::Method;
use crate::math::valleys::Valleys;
use crate::notation::doubt::Doubt;
use crate::notation::fault::Fault;
use crate::notation::{Reading, function, number, prose};

pub const MOST_RUNS: usize = 6;
pub const MOST_STEPS: usize = 10_000;
pub const RATES: [f64; 2] = [1e-30, 1e12];
pub const BETAS: [f64; 2] = [0.0, 0.9999];
pub const FARTHEST: f64 = 1e12;

/// Each method's name in links, and on the page.
const METHODS: [(&str, &str, Method); 6] = [
    ("gd", "Gradient descent", Method::Plain),
    ("momentum", "Momentum", Method::Momentum),
    ("nesterov", "Nesterov", Method::Nesterov),
    ("adagrad", "AdaGrad", Method::AdaGrad),
    ("rmsprop", "RMSProp", Method::RmsProp),
    ("adam", "Adam", Method::Adam),
];

fn names(method: Method) -> (&'static str, &'static str, Method) {
    METHODS.into_iter().find(|(.., known)| *known == method).expect("every method has names")
}

pub fn link_name(method: Method) -> &'static str {
    names(method).0
}

pub fn title(method: Method) -> &'static str {
    names(method).1
}

#[derive(Clone)]
pub struct Function {
    pub text: String,
    pub expression: Expression,
    /// One or two.
    pub variables: Vec<String>,
    pub loss: Rc<Loss>,
    pub valleys: Valleys,
    pub doubts: Vec<Doubt>,
}

impl Function {
    pub fn read(text: &str) -> Result<Self, Fault> {
        let function::Typed { expression, variables, doubts } = function::read(text)?;
        match variables.len() {
            0 => Err("The loss has no variable to change. Use x, or x and y.".into()),
            count @ (1 | 2) => {
                let loss = Rc::new(Loss::new(&expression, &variables));
                Ok(Self {
                    text: text.to_owned(),
                    valleys: Valleys::of(&loss, count),
                    loss,
                    expression,
                    variables,
                    doubts,
                })
            }
            count => Err(format!(
                "A loss can have one or two variables, and {} has {count}: {}.",
                prose::quote(text),
                prose::list(&variables)
            )
            .into()),
        }
    }

    pub fn is_defined_at(&self, point: Point) -> bool {
        descent::is_defined(self.loss.probe()(point))
    }

    /// The coordinates of `point` that the loss has variables for.
    pub fn coordinates<'a>(&self, point: &'a Point) -> &'a [f64] {
        &point.as_slice()[..self.variables.len()]
    }

    /// `point` with any coordinate that the loss lacks set to zero.
    pub fn restricted(&self, point: Point) -> Point {
        if self.variables.len() == 1 { Point::new(point.x, 0.0) } else { point }
    }

    /// The first of some tidy points where the loss is defined, trying `preferred` before them.
    pub fn usable_start(&self, preferred: Point) -> Option<Point> {
        let sizes = [2.0, 0.5, 5.0, 0.1, 20.0].into_iter();
        let others = sizes.flat_map(|size| {
            [[1.0, 0.5], [0.5, 1.0], [-1.0, 0.5], [-1.0, -0.5], [1.0, -0.5]].map(|way| Point::from(way) * size)
        });
        [preferred]
            .into_iter()
            .chain(others)
            .map(|point| self.restricted(point))
            .find(|&point| self.is_defined_at(point))
    }

    /// A missing second coordinate is 1, as when a second variable has just been typed.
    pub fn read_start(&self, text: &str) -> Reading<Point> {
        let point = match function::read_floats(text)?[..] {
            [x] => Point::new(x, 1.0),
            [x, y] => Point::new(x, y),
            _ => return Err(format!("{} is not one or two numbers.", prose::quote(text))),
        };
        let point = self.restricted(point);
        point.iter().try_for_each(|&coordinate| reader::within(coordinate, [-FARTHEST, FARTHEST]).map(drop))?;
        let place = number::tuple(self.coordinates(&point), 6);
        if self.is_defined_at(point) {
            Ok(point)
        } else {
            Err(format!("The loss or its slope is not defined at {place}. Start somewhere else."))
        }
    }
}

pub fn read_methods(text: &str) -> Reading<Vec<Method>> {
    let choices = METHODS.map(|(name, _, method)| (name, method));
    let methods: Vec<Method> =
        text.split(',').take(MOST_RUNS + 1).map(|name| reader::one_of(name, &choices)).collect::<Reading<_>>()?;
    if methods.len() > MOST_RUNS { Err(format!("The limit is {MOST_RUNS} runs at once.")) } else { Ok(methods) }
}

/// One value for all the runs, or one for each.
pub fn read_per_run(text: &str, runs: usize, range: [f64; 2]) -> Reading<Vec<f64>> {
    // A leading “0,” cannot be a rate, so there its comma is decimal.
    let is_decimal = text.trim().starts_with("0,")
        && text.matches(',').count() == 1
        && !text.contains('.')
        && (runs != 2 || range[0] > 0.0);
    let values = if is_decimal { vec![function::read_float(text)?] } else { function::read_floats(text)? };
    if values.len() != 1 && values.len() != runs {
        return Err(format!(
            "There are {} for {}. Give one for all, or one for each.",
            prose::count(values.len(), "value"),
            prose::count(runs, "run")
        ));
    }
    if range[0] > 0.0 && values.iter().any(|&value| value <= 0.0) {
        return Err("It must be above zero.".to_owned());
    }
    values.into_iter().map(|value| reader::within(value, range)).collect()
}

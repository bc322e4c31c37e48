//! A typed function made ready to expand: compiled once, with its derivatives as formulas.

use std::rc::Rc;

use crate::labs::calculus::source::Source;
use crate::math::expression::{Expander, Expansion, Expression};
use crate::math::field::{Field, Point};
use crate::math::loss::{Base, Loss};
use crate::notation::{Reading, number};

/// A longer derivative is not written out, nor differentiated again.
const LONGEST_SHOWN: usize = 160;

/// One expression, with its parameters' values.
pub struct Part {
    pub field: Rc<Field>,
    pub expander: Rc<Expander>,
}

pub struct Study {
    pub source: Source,
    pub parts: Vec<Part>,
}

/// A derivative of one of the expressions, by these variables in turn.
pub struct Derivative {
    pub part: usize,
    pub by: Vec<usize>,
    pub formula: Option<Expression>,
}

impl Study {
    pub fn new(source: Source) -> Self {
        let part = |index: usize| {
            let bound = source.bound(index);
            Part {
                field: Field::new(&bound, &source.variables).into(),
                expander: Expander::new(&bound, &source.variables).into(),
            }
        };
        Self { parts: (0..source.expressions.len()).map(part).collect(), source }
    }

    pub fn variables(&self) -> usize {
        self.source.variables.len()
    }

    pub fn is_map(&self) -> bool {
        self.parts.len() == 2
    }

    /// The first expression, as a height.
    pub fn height(&self) -> Loss {
        Loss::new(Base::Formula(self.parts[0].field.clone()), self.variables())
    }

    /// One for each expression, to order three at least.
    pub fn about(&self, centre: Point, order: usize) -> Reading<Vec<Expansion>> {
        let refusal = |cause| {
            format!(
                "The function {cause} at {}. Choose another point.",
                number::tuple(self.source.coordinates(&centre), 6)
            )
        };
        self.parts.iter().map(|part| part.expander.about(centre, order.max(3)).map_err(refusal)).collect()
    }

    /// In the letters as typed, so that they hold for any value of a slider.
    pub fn derivatives(&self) -> Vec<Derivative> {
        let orders: &[&[usize]] = match (self.is_map(), self.variables()) {
            (true, _) => &[&[0], &[1]],
            (false, 1) => &[&[0], &[0, 0], &[0, 0, 0]],
            (false, _) => &[&[0], &[1], &[0, 0], &[0, 1], &[1, 1]],
        };
        let mut all: Vec<Derivative> = Vec::new();
        for (part, by) in (0..self.parts.len()).flat_map(|part| orders.iter().map(move |by| (part, *by))) {
            let earlier = all.iter().find(|own| own.part == part && own.by == by[..by.len() - 1]);
            let before = earlier.map_or(Some(&self.source.expressions[part]), |own| own.formula.as_ref());
            let formula = before
                .filter(|own| own.size() <= LONGEST_SHOWN)
                .map(|own| own.derivative(&self.source.variables[by[by.len() - 1]]));
            all.push(Derivative { part, by: by.to_vec(), formula: formula.filter(|own| own.size() <= LONGEST_SHOWN) });
        }
        all
    }
}

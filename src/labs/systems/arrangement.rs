//! How the points, lines or planes lie, and which of the equations contradict each other.

use super::model::Systems;
use crate::labs::linear::flats;
use crate::math::exact::{self, Exact};
use crate::math::system::Certificate;
use crate::notation::formula::Formula;
use crate::notation::prose;
use crate::notation::typeset::{self, Addend};

const MOST_TERMS: usize = 5;

pub fn describe(model: &Systems) -> String {
    match &model.analysis.certificate {
        Some(certificate) => conflict(model, &certificate.rows),
        None if model.solved().outcome.is_err() => "Taken together, the equations contradict each other.".to_owned(),
        None => meeting(model),
    }
}

fn meeting(model: &Systems) -> String {
    let (system, rank) = (model.system(), model.solved().rank());
    let (unknowns, real) = (system.unknowns(), system.a.iter().filter(|row| !exact::is_zero_vector(row)).count());
    match (flats::noun(unknowns).filter(|_| unknowns > 1), unknowns - rank, rank) {
        (.., 0) => "The equations say only 0 = 0.".to_owned(),
        (Some(noun), 0, _) => format!("The {noun}s {} at one point.", if unknowns == 2 { "cross" } else { "meet" }),
        (Some(noun), _, 1) if real == 1 => format!("Every point of the {noun} is a solution."),
        (Some(noun), _, 1) => format!("The equations describe one and the same {noun}."),
        (Some(_), ..) => "The planes share a whole line.".to_owned(),
        (None, 0, _) => "The equations fix every unknown.".to_owned(),
        (None, ..) => format!("The equations fix only {rank} of the {unknowns} unknowns."),
    }
}

/// None of `rows` can be spared, so their number names the arrangement.
fn conflict(model: &Systems, rows: &[usize]) -> String {
    let (system, numbers) = (model.system(), prose::list(rows.iter().map(|row| row + 1)));
    let is_all = rows.len() == system.equations();
    let Some(noun) = flats::noun(system.unknowns()).filter(|_| rows.len() > 1) else {
        return match rows {
            [only] => format!(
                "Equation {numbers} says 0 = {}, which is never true.",
                typeset::brief(&system.b[*only]).plain()
            ),
            _ if is_all => "The equations contradict each other.".to_owned(),
            _ => format!("Equations {numbers} contradict each other."),
        };
    };
    let these = if is_all { format!("The {noun}s") } else { format!("The {noun}s of equations {numbers}") };
    match (system.unknowns(), rows.len()) {
        (1, _) => format!("{these} are not the same."),
        (_, 2) if model.solved().rank() == 1 && !is_all && !system.a.iter().any(|row| exact::is_zero_vector(row)) => {
            format!("All the {noun}s are parallel, and those of equations {numbers} never meet.")
        }
        (_, 2) => format!("{these} are parallel, so they never meet."),
        (2, _) => format!("{these} form a triangle: each pair crosses at a different point."),
        (_, 3) => format!("{these} form a prism: each pair meets in a line, but the three lines are parallel."),
        _ => format!("{these} form a tetrahedron: each three meet at a different point."),
    }
}

/// The certificate as a student would write it: whole weights with no common factor, the first positive.
pub struct Contradiction {
    pub terms: Vec<(usize, Exact)>,
    /// The c of `0 = c`.
    pub total: Exact,
}

impl Contradiction {
    pub fn of(Certificate { rows, weights }: &Certificate) -> Self {
        let whole =
            Some(weights).filter(|weights| weights.iter().all(exact::is_short)).map(|weights| exact::content(weights));
        let tidy = whole.filter(|content| weights.iter().all(|weight| exact::bits(&(weight / content)) < 24));
        let unit = tidy.map_or(Exact::ONE, |content| if exact::is_negative(&weights[0]) { -content } else { content });
        Self { terms: rows.iter().copied().zip(exact::divided(weights, &unit)).collect(), total: Exact::ONE / unit }
    }

    /// `2·(eq. 1) − (eq. 2) gives 0 = 5; divided by 5, 0 = 1.`
    pub fn sentence(&self) -> String {
        let term = |index: usize| {
            Addend::brief(&self.terms[index].1, Some(Formula::text(format!("(eq.\u{a0}{})", self.terms[index].0 + 1))))
        };
        let sum = typeset::shortened_sum(&Vec::from_iter(0..self.terms.len()), MOST_TERMS, &term).plain();
        match self.total.is_one() {
            true => format!("{sum} gives 0\u{a0}=\u{a0}1."),
            false => {
                format!(
                    "{sum} gives 0\u{a0}=\u{a0}{0}; divided by {0}, 0\u{a0}=\u{a0}1.",
                    typeset::brief(&self.total).plain()
                )
            }
        }
    }
}

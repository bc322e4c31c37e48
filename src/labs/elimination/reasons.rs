//! Why each method does what it does, and where it ends up.

use super::model::Done;
use super::tables;
use crate::labs::linear::solution;
use crate::math::elimination::form::Form;
use crate::math::elimination::operation::Operation;
use crate::math::elimination::plan::{Method, Purpose, Step};
use crate::math::elimination::trace::Row;
use crate::math::exact::{self, Exact};
use crate::math::system::Solutions;
use crate::notation::formula::Formula;
use crate::notation::{prose, typeset};
use crate::scene::verdict::Glossary;

pub const GLOSSARY: Glossary = &[
    (
        "row operation",
        "swapping two rows, multiplying a row by a number that is not zero, or adding a multiple of one row to another.",
    ),
    ("pivot", "the first entry of a row that is not zero, used to clear the rest of its column."),
    ("multiplier", "the entry to be cleared, divided by the pivot: how many pivot rows to subtract."),
    (
        "reduced form",
        "echelon form in which every pivot is 1, with zeros above it as well as below. A matrix has only one.",
    ),
    ("echelon form", "each row starts further right than the row above, and rows of zeros come last."),
    ("back substitution", "solving the last equation first, and putting each value found into the equations above."),
    ("row-equivalent", "reachable from each other by row operations. Such matrices have the same solutions."),
    (
        "determinant",
        "the factor by which a square matrix scales volume. It is zero exactly when the matrix has no inverse.",
    ),
    ("significant digits", "the digits of a number from its first that is not zero."),
];

pub const INVARIANT: &str = "Every row operation can be undone, so none gains or loses a solution. Each new equation is a mix of old ones, so its line or plane still passes through every point that they shared: it turns about the solution.";

pub fn value(value: &Exact) -> String {
    typeset::brief(value).plain()
}

/// For use after an operator.
pub fn operand(number: &Exact) -> String {
    let text = value(number);
    if text.contains(['−', '/', '×']) { format!("({text})") } else { text }
}

pub fn idea(method: Method) -> &'static str {
    match method {
        Method::Substitution => {
            "Solve one equation for one unknown and put that into the others, until one unknown is left. Then work back."
        }
        Method::Equations => {
            "Add multiples of the equations so that one unknown after another drops out, in whole numbers where they are given. Then work back."
        }
        Method::Gauss => {
            "Column by column, use a pivot to clear the entries below it, until the matrix is in echelon form. Then back substitution gives the unknowns."
        }
        Method::Pivoting => {
            "As Gauss, but first swap the largest entry of the column up to be the pivot, so that no multiplier is above 1 in size."
        }
        Method::GaussJordan => {
            "Make each pivot 1, and clear above it as well as below, until the matrix is in reduced form and the answer can be read off."
        }
        Method::Inverse => {
            "Do Gauss–Jordan on [A | I]. The operations that turn A into I turn I into the inverse of A."
        }
    }
}

/// `before` and `after` are the rows on either side of the step.
pub fn reason(step: &Step, method: Method, unknowns: &[String], before: &[Row], after: &[Row]) -> String {
    let [pivot_row, column] = step.pivot;
    let (name, pivot) = (Formula::name(&unknowns[column]).plain(), &before[pivot_row].entries[column]);
    let (top, place) = (pivot_row + 1, column + 1);
    let mix = match &step.operation {
        Operation::Replace(mix) => mix,
        Operation::Swap(_, found) if step.purpose == Purpose::TakeLargest => {
            let largest = value(&before[*found].entries[column]);
            return format!(
                "From row {top} down, the entry of largest size in column {place} is {largest}. Its row comes up, so that no multiplier is above 1 in size."
            );
        }
        Operation::Swap(_, found) if method == Method::Equations => {
            return format!(
                "Equation {top} has no {name} to cancel the others with, so it changes places with equation {}.",
                found + 1
            );
        }
        Operation::Swap(_, found) => {
            return format!(
                "Row {top} has 0 in column {place}, and 0 cannot be a pivot. Row {}, the first below it that has something there, comes up.",
                found + 1
            );
        }
    };
    let (row, entry) = (mix.row + 1, &before[mix.row].entries[column]);
    let solved = || format!("{name} = {}", tables::solved_for(after[pivot_row].entries, column, unknowns).plain());
    match step.purpose {
        Purpose::MakeOne => format!("Dividing row {top} by its pivot, {}, makes that pivot 1.", value(pivot)),
        Purpose::Isolate if exact::magnitude(pivot).is_one() => {
            format!("Equation {top} gives {name} with no division: {}.", solved())
        }
        Purpose::Isolate => format!("Solve equation {top} for {name}, dividing by {}: {}.", value(pivot), solved()),
        Purpose::Substitute => {
            format!("Put {} into equation {row}, and collect terms. That leaves it without {name}.", solved())
        }
        Purpose::BackSubstitute if mix.others.is_empty() => {
            format!("Equation {top} has no later pivot in it, so dividing by {} gives {}.", value(pivot), solved())
        }
        Purpose::BackSubstitute => {
            let known = mix.others.iter().filter_map(|(other, _)| exact::leading(before[*other].entries));
            format!(
                "Put what is known of {} into equation {top}: {}.",
                prose::list(known.map(|known| Formula::name(&unknowns[known]).plain())),
                solved()
            )
        }
        _ if method == Method::Equations => {
            let term = |number: &Exact| {
                typeset::sum([typeset::Addend::brief(number, Some(Formula::name(&unknowns[column])))]).plain()
            };
            let common = if mix.divisor.is_one() {
                String::new()
            } else {
                format!(" Dividing by {} keeps the numbers small.", value(&mix.divisor))
            };
            let matched = exact::magnitude(&(entry * &mix.own));
            format!(
                "Equation {row} has {}, and equation {top} has {}. These multiples give each {} in size, so {name} cancels.{common}",
                term(entry),
                term(pivot),
                term(&matched)
            )
        }
        _ => {
            let (side, multiplier) = (if row > top { "below" } else { "above" }, -&mix.others[0].1);
            let sum = if pivot.is_one() {
                value(&multiplier)
            } else {
                format!("{} ÷ {} = {}", value(entry), operand(pivot), value(&multiplier))
            };
            let times = if exact::magnitude(&multiplier).is_one() {
                String::new()
            } else {
                format!("{} × ", value(&exact::magnitude(&multiplier)))
            };
            let action = if exact::is_negative(&multiplier) {
                format!("add {times}row {top} to")
            } else {
                format!("subtract {times}row {top} from")
            };
            format!(
                "To clear the {} {side} the pivot {}, the multiplier is {sum}: {action} row {row}.",
                value(entry),
                value(pivot)
            )
        }
    }
}

/// The columns just before this pivot's that were passed over.
pub fn skipped(pivots: &[[usize; 2]], column: usize) -> Option<String> {
    let first = pivots.iter().map(|[_, column]| column + 1).filter(|next| *next <= column).max().unwrap_or(0);
    let names = prose::list((first..column).map(|column| column + 1));
    (first < column).then(|| format!("There is no pivot in column {names}, which is skipped. "))
}

/// The result of a method: a headline, its formula, and how that is read from the last matrix.
pub fn conclusion(Done { equations, request, worked }: &Done) -> (String, Option<Formula>, String) {
    let (solved, count) = (&worked.solved, equations.unknowns.len());
    let last = worked.run.trace.after(usize::MAX);
    if request.method == Method::Inverse {
        let (headline, detail) = match (&worked.inverse, last.len() == count) {
            (Some(_), _) => {
                ("A is invertible.", "The left half is now I, so the right half is the inverse of A.".to_owned())
            }
            (None, true) => (
                "A has no inverse.",
                format!(
                    "It has only {} for {count} rows, so its half can never become I.",
                    prose::count(solved.rank(), "pivot")
                ),
            ),
            (None, false) => (
                "A has no inverse.",
                "Only a square matrix can have one. The right half is the matrix that reduces A.".to_owned(),
            ),
        };
        return (headline.to_owned(), None, detail);
    } else if worked.run.solution.is_none() && equations.is_plain {
        let form = if request.method == Method::GaussJordan { "Reduced form" } else { "Echelon form" };
        return (
            format!("{form}, of rank {}.", solved.rank()),
            None,
            format!("There are {}.", prose::count(solved.rank(), "pivot")).replace("are 1 ", "is 1 "),
        );
    }
    let detail = match (solved.solutions(), last.iter().position(|row| exact::leading(row.entries) == Some(count))) {
        (_, Some(row)) => {
            format!("Row {} says 0 = {}, which is never true.", row + 1, value(&last[row].entries[count]))
        }
        (Solutions::Many, _) => {
            format!("There is no pivot for {}: any value will do.", solution::free_names(equations, solved))
        }
        _ => "Every unknown has a pivot.".to_owned(),
    };
    (solution::headline(solved).to_owned(), solution::answer(equations, solved), detail)
}

/// What still keeps a matrix from the next form.
pub fn lack(form: Form) -> String {
    match form {
        Form::ZerosAbove(row) => format!("Row {} is all zeros, and belongs at the bottom.", row + 1),
        Form::NotStaggered(row) => format!("Row {} does not start further right than row {row}.", row + 1),
        Form::PivotNotOne(row) => format!("The pivot of row {} is not yet 1.", row + 1),
        Form::AbovePivot(column) => format!("Column {} still has something above its pivot.", column + 1),
        Form::Reduced => "Every pivot is 1, and alone in its column.".to_owned(),
    }
}

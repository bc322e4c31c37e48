//! A typed function: which of its letters are variables, and the values of the others.

use crate::labs::reader::{self, Reader};
use crate::math::exact::{self, Exact};
use crate::math::expression::Expression;
use crate::math::field::Point;
use crate::math::tidy::Step;
use crate::notation::doubt::Doubt;
use crate::notation::fault::Fault;
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number, prose, typeset, words};

pub const FARTHEST: f64 = 1e12;
const MOST_PARAMETERS: usize = 6;
/// In the order in which they are taken.
const USUAL_VARIABLES: [&str; 8] = ["x", "y", "θ", "w", "u", "v", "z", "t"];
/// Holds the formula that a document was made with. Links leave it out.
const MADE_WITH: &str = "_f";

#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    pub name: String,
    pub value: f64,
    /// The slider runs from minus this to this.
    pub reach: f64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Source {
    pub text: String,
    /// One, or two for a map of the plane.
    pub expressions: Vec<Expression>,
    /// One or two.
    pub variables: Vec<String>,
    pub parameters: Vec<Parameter>,
    pub doubts: Vec<Doubt>,
}

/// A change made in the input card.
#[derive(Clone, Debug, PartialEq)]
pub enum Change {
    /// The expression, which of its numbers, and the new value.
    Coefficient(usize, usize, Exact),
    Parameter(usize, f64),
}

/// Two letters without an x are both variables, as w and b are.
fn usual_variables(letters: &[String]) -> Vec<String> {
    let has_stem = |name: &String, stem: &str| words::stem_and_index(name).0.eq_ignore_ascii_case(stem);
    let usual = USUAL_VARIABLES.iter().flat_map(|stem| letters.iter().filter(move |name| has_stem(name, stem)));
    let usual: Vec<&String> = usual.take(2).collect();
    let takes_any = usual.is_empty() || (letters.len() == 2 && !has_stem(usual[0], "x"));
    letters.iter().filter(|name| takes_any || usual.contains(name)).take(2).cloned().collect()
}

impl Source {
    /// `may_be_map` allows two expressions, with `;` between them.
    pub fn read(text: &str, may_be_map: bool) -> Result<Self, Fault> {
        let mut parts = match text.split_once(';').filter(|(_, second)| may_be_map && !second.trim().is_empty()) {
            // Spaces keep the places of the second part's characters.
            Some((first, second)) => {
                let read = |text: &str| function::read(text).map_err(|fault| Fault { mend: None, ..fault });
                vec![read(first)?, read(&(" ".repeat(first.chars().count() + 1) + second))?]
            }
            None => vec![function::read(text)?],
        };
        let mut letters = Vec::new();
        parts.iter().for_each(|part| part.expression.collect_variables(&mut letters));
        words::sort_names(&mut letters)?;
        let mut listed = std::mem::take(&mut parts[0].arguments);
        listed.dedup();
        let is_listed = (1..=2).contains(&listed.len()) && listed.iter().any(|name| letters.contains(name));
        let mut variables = if is_listed { listed } else { usual_variables(&letters) };
        if parts.len() == 2 && variables.len() == 1 {
            variables.insert(usize::from(variables[0] != "y"), if variables[0] == "y" { "x" } else { "y" }.to_owned());
        }
        letters.retain(|name| !variables.contains(name));
        if variables.is_empty() {
            return Err("There is no variable to change. Use x, or x and y.".into());
        } else if letters.len() > MOST_PARAMETERS {
            return Err(format!(
                "Besides its variables it has {}, and the limit is {MOST_PARAMETERS} sliders.",
                prose::list(&letters)
            )
            .into());
        }
        let is_map = parts.len() == 2;
        let doubts = parts
            .iter()
            .flat_map(|part| &part.doubts)
            .map(|doubt| if is_map { Doubt::note(&doubt.taken) } else { doubt.clone() });
        Ok(Self {
            text: text.to_owned(),
            variables,
            doubts: doubts.collect(),
            parameters: letters.into_iter().map(|name| Parameter { name, value: 1.0, reach: 5.0 }).collect(),
            expressions: parts.into_iter().map(|part| part.expression).collect(),
        })
    }

    /// Reads `f` and `with`, and says whether the formula has just been typed over. `None` if it is refused, by `check` too.
    /// `place` is the key of the lab's point: a link that gives it two coordinates makes any two letters variables.
    pub fn open(
        reader: &mut Reader,
        [usual, place]: [&str; 2],
        may_be_map: bool,
        check: &dyn Fn(&Self) -> Reading<()>,
    ) -> (Option<Self>, bool) {
        let (made_with, values) = (reader.text(MADE_WITH), reader.take("with", read_values).unwrap_or_default());
        let has_two = made_with.is_none()
            && reader.peek(place).and_then(|text| function::read_floats(text).ok()).is_some_and(|own| own.len() == 2);
        let read = |text: &str| -> Result<Self, Fault> {
            let mut source = Self::read(text, may_be_map)?;
            if has_two && values.is_empty() && source.variables.len() == 1 && source.parameters.len() == 1 {
                source.variables.push(source.parameters.remove(0).name);
                words::sort_names(&mut source.variables)?;
                source.rewrite();
            }
            for parameter in &mut source.parameters {
                parameter.value =
                    values.iter().find(|(name, _)| *name == parameter.name).map_or(1.0, |(_, value)| *value);
                parameter.reach = Step::at_least((1.5 * parameter.value.abs()).max(5.0)).size();
            }
            check(&source)?;
            Ok(source)
        };
        let source = if reader.has("f") { reader.take("f", read) } else { read(usual).ok() };
        let is_retyped = made_with.zip(source.as_ref()).is_some_and(|(old, new)| old != new.text);
        (source, is_retyped)
    }

    /// What another lab needs.
    pub fn shared_keys(&self) -> Keys {
        let values: Vec<String> =
            self.parameters.iter().map(|own| format!("{}={}", own.name, number::typed(own.value))).collect();
        Keys::default().with("f", &self.text).with_some("with", (!values.is_empty()).then(|| values.join(",")))
    }

    pub fn keys(&self) -> Keys {
        self.shared_keys().with(MADE_WITH, &self.text)
    }

    /// An expression with its parameters' values put in.
    pub fn bound(&self, index: usize) -> Expression {
        let values = self.parameters.iter().filter_map(|own| Some((own.name.as_str(), exact::from_float(own.value)?)));
        self.expressions[index].with_values(&values.collect::<Vec<_>>())
    }

    /// The text follows the expressions. It names the variables if they would otherwise be taken differently.
    fn rewrite(&mut self) {
        let parts: Vec<String> = self.expressions.iter().map(|part| typeset::expression(part).typed()).collect();
        self.text = parts.join("; ");
        if Self::read(&self.text, true).is_ok_and(|read| read.variables != self.variables) {
            self.text = format!("f({}) = {}", self.variables.join(", "), self.text);
        }
    }

    pub fn changed(&self, change: Change) -> Option<Self> {
        let mut source = self.clone();
        match change {
            Change::Parameter(index, value) => source.parameters.get_mut(index)?.value = value,
            Change::Coefficient(part, index, value) => {
                // The expression is kept: read back, 0.0625 would be 1/16, and later numbers would be counted differently.
                *source.expressions.get_mut(part)?.coefficients_mut().into_iter().nth(index)? = value;
                source.rewrite();
                source.doubts = Self::read(&source.text, true).ok()?.doubts;
            }
        }
        Some(source)
    }

    /// The coordinates of `point` that there are variables for.
    pub fn coordinates<'a>(&self, point: &'a Point) -> &'a [f64] {
        &point.as_slice()[..self.variables.len()]
    }
}

fn read_values(text: &str) -> Reading<Vec<(String, f64)>> {
    let value = |pair: &str| {
        let (name, value) = pair.split_once('=').ok_or("Write each value as in a=2.")?;
        let name = function::read(name)
            .ok()
            .and_then(|typed| typed.variables.into_iter().next())
            .ok_or("Write each value as in a=2.")?;
        Ok((name, reader::within(function::read_float(value)?, [-FARTHEST, FARTHEST])?))
    };
    text.split(if text.contains(';') { ';' } else { ',' }).filter(|pair| !pair.trim().is_empty()).map(value).collect()
}

/// `point` with a coordinate that has no variable set to zero.
pub fn restricted(point: Point, variables: usize) -> Point {
    if variables == 1 { Point::new(point.x, 0.0) } else { point }
}

/// A missing second coordinate is 1, as when a second variable has just been typed.
pub fn read_point(text: &str, variables: usize) -> Reading<Point> {
    let point = match function::read_floats(text)?[..] {
        [x] => Point::new(x, 1.0),
        [x, y] => Point::new(x, y),
        _ => return Err(format!("{} is not one or two numbers.", prose::quote(text))),
    };
    point.iter().try_for_each(|&coordinate| reader::within(coordinate, [-FARTHEST, FARTHEST]).map(drop))?;
    Ok(restricted(point, variables))
}

/// The first of some tidy points that will do, trying `preferred` before them.
pub fn usable_point(preferred: Point, variables: usize, will_do: &dyn Fn(Point) -> bool) -> Option<Point> {
    let ways = [[1.0, 0.5], [0.5, 1.0], [-1.0, 0.5], [-1.0, -0.5], [1.0, -0.5]];
    let others = [2.0, 0.5, 5.0, 0.1, 20.0].into_iter().flat_map(|size| ways.map(|way| Point::from(way) * size));
    [preferred].into_iter().chain(others).map(|point| restricted(point, variables)).find(|&point| will_do(point))
}

//! The lab's state as link keys.

use super::checking::{self, Checking};
use super::choices::{Choice, View};
use super::hand::{self, Hand};
use super::model::{Elimination, FIRST_SYSTEM, Practice};
use super::stepper::Stepper;
use crate::jobs::elimination as job;
use crate::labs::linear::problem::{Problem, Settings};
use crate::labs::reader::{self, Reader};
use crate::math::elimination::form::Goal;
use crate::math::elimination::plan::Method;
use crate::math::elimination::practice::{Kind, SIZES};
use crate::notation::fault::Fault;
use crate::notation::link::Keys;
use crate::notation::{doubt, working};

pub const DIGITS: [usize; 2] = [1, 15];
const MOST_EQUATIONS: usize = 100;
const MOST_UNKNOWNS: usize = 60;
/// About half a minute.
const MOST_EFFORT: f64 = 3e7;

pub fn document(model: &Elimination) -> Keys {
    let problem = match &model.checking.text {
        Some(text) => Keys::default().with("working", text).with_all(&model.problem.reading_keys()),
        None => model.problem.keys(),
    };
    let Practice { kind, size, seed } = model.practice;
    problem
        .with(Method::KEY, model.method.link_name())
        .with_some("digits", model.digits.map(|digits| digits.to_string()))
        .with_some(Goal::KEY, (model.goal != Goal::default()).then(|| model.goal.link_name()))
        .with_some("ops", (!model.hand.typed.is_empty()).then(|| model.hand.typed.join(";")))
        .with_some(Kind::KEY, kind.map(Choice::link_name))
        .with_some("size", (model.practice != Practice::UNUSED).then(|| size.to_string()))
        .with_some("seed", kind.map(|_| seed.to_string()))
}

pub fn open(model: &mut Elimination, reader: &mut Reader) {
    model.method = Method::take(reader).unwrap_or_default();
    model.digits = reader.take("digits", |text| reader::whole(text, DIGITS));
    model.goal = Goal::take(reader).unwrap_or_default();
    let kind = Kind::take(reader);
    model.practice = Practice {
        kind,
        size: reader.take("size", |text| reader::whole(text, SIZES)).unwrap_or(Practice::UNUSED.size),
        seed: reader
            .take("seed", |text| reader::whole(text, [0, Practice::LAST_SEED]))
            .filter(|_| kind.is_some())
            .unwrap_or(kind.map_or(0, |_| 1)),
    };
    open_problem(model, reader);
    model.checking.judge(&model.problem, model.goal);
    let typed = if reader.has("ops") { reader.take("ops", hand::read_list) } else { Some(Vec::new()) };
    model.hand = Hand::new(&model.problem.equations, typed.unwrap_or_else(|| model.hand.typed.clone()));
}

/// The problem is the first matrix of the working, unless it is also given by itself: then it takes that matrix's place.
fn open_problem(model: &mut Elimination, reader: &mut Reader) {
    let (key, settings) = Settings::take(reader);
    let old = model.problem.clone();
    let read = |text: &str| old.reread(text, &settings).and_then(within_limits);
    let (is_given, has_working) = (reader.has(key), reader.has("working"));
    let blocks = reader.peek("working").and_then(|text| working::blocks(text).ok());
    let problem = match blocks.as_deref() {
        _ if is_given => reader.take(key, read),
        Some([first, ..]) => read(&first.text).ok(),
        _ if has_working => None,
        _ => read(&model.practice.text().unwrap_or_else(|| FIRST_SYSTEM.to_owned())).ok(),
    };
    let is_refused = problem.is_none();
    let mut problem = problem.unwrap_or_else(|| old.clone());
    problem.take_value(reader);
    let checking = reader.take("working", |text| {
        let blocks = working::blocks(text)?;
        if is_given {
            return Checking::read(
                &doubt::respell(text, [(blocks[0].span.clone(), checking::first_block(&problem).as_str())]),
                &problem,
            );
        } else if is_refused {
            read(&blocks[0].text).map_err(|fault| blocks[0].place(0, fault))?;
        }
        Checking::read(text, &problem)
    });
    model.checking = match checking {
        Some(checking) => checking,
        // The last good working stays, unless its problem has changed under it.
        None if has_working && problem.equations == old.equations => return,
        None => Checking::unstarted(&problem, model.goal),
    };
    model.problem = problem;
}

fn within_limits(problem: Problem) -> Result<Problem, Fault> {
    let system = problem.system();
    if system.equations() > MOST_EQUATIONS || system.unknowns() > MOST_UNKNOWNS {
        let limit = format!("the limit is {MOST_EQUATIONS} equations in {MOST_UNKNOWNS} unknowns");
        return Err(format!(
            "The system is too large to show every step: {limit}. The Systems lab solves larger ones."
        )
        .into());
    } else if job::effort(system) > MOST_EFFORT {
        return Err("The numbers are too long to show every step within the limit of half a minute. The Systems lab solves it directly.".into());
    }
    Ok(problem)
}

pub fn presentation(model: &Elimination) -> Keys {
    let step = model.stepper.chosen(model.extent()).map(|step| step.to_string());
    model.problem.presentation().with(View::KEY, model.view.link_name()).with_some("step", step)
}

/// Without a `view`, the link's other keys say which is meant.
pub fn present(model: &mut Elimination, reader: &mut Reader) {
    model.problem.present(reader);
    model.view = View::take(reader).unwrap_or(match () {
        () if model.checking.text.is_some() => View::Check,
        () if model.digits.is_some() => View::Rounding,
        () if !model.hand.typed.is_empty() || model.practice.kind.is_some() => View::Hand,
        () => View::Steps,
    });
    model.stepper = Stepper::resting(reader.take("step", |text| reader::whole(text, [0, 1_000_000])));
}

//! The chosen run's step at the playhead: its working with the numbers filled in, and its arrows.

use std::cell::RefCell;

use super::model::Descent;
use crate::math::descent::Update;
use crate::math::field::Point;
use crate::math::optimiser::{Memory, Method};
use crate::notation::formula::Formula;
use crate::notation::{prose, typeset};
use crate::scene::camera::Camera;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Scene, Shape};

/// What went into the step, and then the step itself, which ends in the new place.
pub struct Working {
    pub step: usize,
    pub ingredients: Vec<Formula>,
    pub rule: Formula,
    pub result: Formula,
}

type Found = Option<(Update, [Memory; 2])>;

/// The last step that was worked out, with its run and number.
#[derive(Default)]
pub struct Replayed(RefCell<Option<([usize; 2], Found)>>);

fn is_scrubbed(model: &Descent) -> bool {
    model.playhead.is_playing() || model.playhead.paused_at().is_some()
}

/// The one that led to the playhead, or is under way. At either end it is the first.
fn step(model: &Descent) -> usize {
    if is_scrubbed(model) { model.position().ceil() as usize } else { 1 }
        .max(1)
        .min(model.race.runs[model.chosen].steps())
}

pub fn current(model: &Descent) -> Found {
    let (mut kept, wanted) = (model.replayed.0.borrow_mut(), [model.chosen, step(model)]);
    kept.take_if(|(own, _)| *own != wanted);
    kept.get_or_insert_with(|| {
        (wanted, model.course().update(model.settings(), &model.race.runs[model.chosen], wanted[1]))
    })
    .1
    .clone()
}

fn each(memory: [Memory; 2], entry: fn(Memory) -> f64) -> Point {
    Point::from(memory.map(entry))
}

pub fn working(model: &Descent) -> Option<Working> {
    let (settings, step, (update, before)) = (model.settings(), step(model), current(model)?);
    let (name, row, sign) = (Formula::name, |items: &[Formula]| Formula::Row(items.to_vec()), Formula::Operator);
    let tuple = |point: Point| {
        let printed = Formula::Number(model.printed(point, 3));
        if model.loss().variables == 1 && point.x < 0.0 { printed.bracketed() } else { printed }
    };
    let theta = |step: usize| Formula::Name(format!("θ{step}"));
    let times = |factor: f64, term: Formula| row(&[typeset::float(factor, 3), sign("·"), term]);
    let sum = |left: Formula, right: Formula| row(&[left, sign("+"), right]);
    let (rate, beta) = (settings.rate_after((step - 1) as f64), settings.beta);
    let [old_velocity, velocity] = [before, update.memory].map(|memory| tuple(each(memory, |own| own.velocity)));
    let [old_squares, squares] = [before, update.memory].map(|memory| tuple(each(memory, |own| own.squares)));
    let (rates, squared) = (
        tuple(each(update.memory, |own| own.rate)),
        Formula::Power(Box::new([name("g"), Formula::Number("2".to_owned())])),
    );
    let place = if settings.method == Method::Nesterov {
        row(&[theta(step - 1), sign("−"), name("β"), name("V")])
    } else {
        theta(step - 1)
    };
    let of_batch = Some(update.batch.len())
        .filter(|count| *count > 0)
        .map(|count| Formula::text(format!(" on {}", prose::count(count, "point"))));
    let gradient =
        Formula::Row([Formula::text("∇"), name("J"), place.bracketed()].into_iter().chain(of_batch).collect());
    let own_rates = || Formula::text("rates").equals(rates.clone());
    let is_shrunk = model.loss().penalty.l1 > 0.0;
    let (middle, rule, numbers) = match settings.method {
        Method::Plain => (vec![], row(&[name("η"), name("g")]), times(rate, tuple(update.gradient))),
        Method::Momentum | Method::Nesterov => {
            let carried = tuple(each(before, |own| own.velocity) * beta + update.gradient * rate);
            (
                vec![name("V").equals(sum(times(beta, old_velocity), times(rate, name("g")))).equals(carried.clone())],
                name("V"),
                carried,
            )
        }
        Method::AdaGrad | Method::RmsProp => {
            let summed = if settings.method == Method::AdaGrad {
                sum(old_squares, squared)
            } else {
                sum(times(0.9, old_squares), times(0.1, squared))
            };
            let rule = Formula::Row(vec![name("η"), name("g"), Formula::text("/"), Formula::Root(Box::new(name("S")))]);
            (
                vec![name("S").equals(summed).equals(squares), own_rates()],
                rule,
                row(&[rates.clone(), sign("·"), tuple(update.gradient)]),
            )
        }
        Method::Adam => {
            let corrected = tuple(each(update.memory, |own| own.velocity) / (1.0 - beta.powi(step as i32)));
            let averaged = name("V").equals(sum(times(beta, name("V")), times(1.0 - beta, name("g")))).equals(velocity);
            let warmed = Formula::Power(Box::new([name("β"), Formula::Number(step.to_string())]));
            let share = row(&[typeset::float(1.0, 1), sign("−"), warmed]).bracketed();
            let rule = row(&[Formula::text("rates"), sign("·"), name("V"), Formula::text("/"), share]);
            (vec![averaged, name("S").equals(squares), own_rates()], rule, row(&[rates.clone(), sign("·"), corrected]))
        }
    };
    let decayed = (settings.decay > 0.0).then(|| name("η").equals(typeset::float(rate, 3)));
    let digits =
        (3..8).find(|&digits| model.printed(update.from, digits) != model.printed(update.to, digits)).unwrap_or(3);
    let [from, to] = [update.from, update.to].map(|point| Formula::Number(model.printed(point, digits)));
    let shrunk = |moved: Formula| if is_shrunk { row(&[Formula::text("shrink"), moved.bracketed()]) } else { moved };
    Some(Working {
        step,
        ingredients: [name("g").equals(gradient).equals(tuple(update.gradient))]
            .into_iter()
            .chain(decayed)
            .chain(middle)
            .collect(),
        rule: theta(step).equals(shrunk(row(&[theta(step - 1), sign("−"), rule]))).equals(shrunk(row(&[
            from,
            sign("−"),
            numbers,
        ]))),
        result: row(&[Formula::Relation("="), to]),
    })
}

/// Downhill and the velocity, from where the step begins. Both are stretched by one factor, so that they can be seen.
pub fn arrows(model: &Descent, camera: Camera, scene: &mut Scene) {
    let Some((update, before)) = is_scrubbed(model).then(|| current(model)).flatten() else { return };
    let settings = model.settings();
    let (downhill, velocity) = match settings.method {
        Method::Momentum | Method::Nesterov => (
            update.gradient * settings.rate_after((step(model) - 1) as f64),
            each(before, |own| own.velocity) * settings.beta,
        ),
        Method::Adam => {
            (update.gradient, each(update.memory, |own| own.velocity) / (1.0 - settings.beta.powi(step(model) as i32)))
        }
        _ => (update.gradient, Point::zeros()),
    };
    let stretch = 0.5 * camera.half.min() / downhill.norm().max(velocity.norm());
    for (arrow, name, ink) in [(downhill, "−gradient", Ink::Text), (velocity, "velocity", Ink::Series(model.chosen))]
    {
        let tip = (update.from - arrow * stretch).push(0.0);
        if arrow != Point::zeros() && tip.sum().is_finite() {
            scene.add(Shape::Arrow(update.from.push(0.0), tip), Paint::stroke(ink, 2.2));
            scene.tag(tip, name, ink);
        }
    }
}

//! What is descended, from where and for how long, as link keys.

use std::rc::Rc;

use super::data::{Drawn, Imported};
use crate::labs::calculus::source::{self, Change, FARTHEST, Source};
use crate::labs::reader::{self, Reader};
use crate::math::batches::Batching;
use crate::math::descent::valleys::Valleys;
use crate::math::descent::{self, Course};
use crate::math::field::{Field, Point};
use crate::math::fit::{Fit, Model};
use crate::math::loss::{Base, Loss, Penalty};
use crate::notation::link::Keys;
use crate::notation::number;

pub const MOST_STEPS: usize = 10_000;
pub const MOST_SEED: usize = 1_000_000_000;
pub const WEIGHTS: [f64; 2] = [0.0, 1e12];
const FIRST_LOSS: &str = "(x^2+10y^2)/2";
const FIRST_START: Point = Point::new(-3.6, 1.1);
const START_OF_A_FIT: Point = Point::new(-1.0, -1.0);
const USUAL_STEPS: usize = 100;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Formula,
    Points,
    File,
}

const TOPICS: [(&str, Topic); 3] = [("formula", Topic::Formula), ("points", Topic::Points), ("file", Topic::File)];

pub struct Problem {
    pub topic: Topic,
    pub source: Source,
    pub drawn: Drawn,
    pub imported: Imported,
    /// `None`, or as many as there are points, takes them all.
    pub batch: Option<usize>,
    pub seed: u64,
    /// Its loss is defined at its start.
    pub course: Course,
    pub valleys: Valleys,
    /// The start as it was before the last turn between a formula and data.
    other_start: Option<Point>,
}

fn compiled(source: &Source) -> Loss {
    Loss::new(Base::Formula(Rc::new(Field::new(&source.bound(0), &source.variables))), source.variables.len())
}

fn is_defined_at(loss: &Loss, point: Point) -> bool {
    descent::is_defined(loss.probe()(point))
}

fn usable_start(loss: &Loss, preferred: Point) -> Option<Point> {
    source::usable_point(preferred, loss.variables, &|point| is_defined_at(loss, point))
}

impl Default for Problem {
    fn default() -> Self {
        let source = Source::read(FIRST_LOSS, false).expect("the first loss reads");
        let course = Course { loss: compiled(&source), start: FIRST_START, steps: 1, batching: None };
        let (valleys, drawn) = (Valleys::of(&course.loss), Drawn::usual(Model::Line));
        Self {
            topic: Topic::Formula,
            source,
            drawn,
            imported: Imported::default(),
            batch: None,
            seed: 1,
            course,
            valleys,
            other_start: None,
        }
    }
}

impl Problem {
    pub fn variables(&self) -> Vec<String> {
        if self.topic == Topic::Formula {
            self.source.variables.clone()
        } else {
            vec!["θ0".to_owned(), "θ1".to_owned()]
        }
    }

    pub fn coordinates<'a>(&self, point: &'a Point) -> &'a [f64] {
        &point.as_slice()[..self.course.loss.variables]
    }

    /// While a table is awaited, the drawn points stand in for it.
    fn base(&self) -> Loss {
        let imported = || self.imported.fit().filter(|_| self.topic == Topic::File);
        match self.topic {
            Topic::Formula => compiled(&self.source),
            _ => Loss::new(
                Base::Fit(Rc::new(imported().unwrap_or_else(|| Fit::new(self.drawn.model, self.drawn.points.clone())))),
                2,
            ),
        }
    }

    fn take_loss(&mut self, loss: Loss) {
        if loss != self.course.loss {
            (self.valleys, self.course.loss) = (Valleys::of(&loss), loss);
        }
        let size = self.batch.filter(|size| self.course.loss.fit().is_some_and(|fit| *size < fit.points.len()));
        self.course.batching = size.map(|size| Batching { size, seed: self.seed });
    }

    /// After the points, the batch or the seed have changed.
    pub fn rebuild(&mut self) {
        self.take_loss(self.base().penalised(self.course.loss.penalty));
    }

    pub fn penalise(&mut self, penalty: Penalty) {
        self.take_loss(self.course.loss.penalised(penalty));
    }

    pub fn turn_to(&mut self, topic: Topic) {
        let is_turn = (topic == Topic::Formula) != (self.topic == Topic::Formula);
        self.topic = topic;
        self.rebuild();
        let wanted = self.other_start.filter(|_| is_turn).unwrap_or(self.usual_start());
        if is_turn {
            self.other_start = Some(self.course.start);
        }
        self.course.start = usable_start(&self.course.loss, wanted).unwrap_or_default();
    }

    fn usual_start(&self) -> Point {
        if self.topic == Topic::Formula { FIRST_START } else { START_OF_A_FIT }
    }

    /// A start outside the domain is not taken.
    pub fn move_start(&mut self, to: Point) {
        let to = source::restricted(to, self.course.loss.variables);
        if to.amax() <= FARTHEST && is_defined_at(&self.course.loss, to) {
            self.course.start = to;
        }
    }

    /// Nor is a change that would leave the start outside it.
    pub fn change(&mut self, change: Change) {
        if let Some(source) = self.source.changed(change).filter(|new| is_defined_at(&compiled(new), self.course.start))
        {
            self.source = source;
            self.rebuild();
        }
    }

    pub fn open(&mut self, reader: &mut Reader) {
        let implied = if reader.has("points") || reader.has("fit") { Topic::Points } else { Topic::Formula };
        self.topic = reader.take("data", |text| reader::one_of(text, &TOPICS)).unwrap_or(implied);
        let mut is_retyped = false;
        match self.topic {
            Topic::Formula => {
                let nowhere = || "The loss has no value at any of the points that were tried.".to_owned();
                let given =
                    reader.peek("start").and_then(|text| source::read_point(text, 2).ok()).unwrap_or(FIRST_START);
                let check = |source: &Source| usable_start(&compiled(source), given).map(drop).ok_or_else(nowhere);
                let source;
                (source, is_retyped) = Source::open(reader, [FIRST_LOSS, "start"], false, &check);
                self.source = source.unwrap_or_else(|| self.source.clone());
            }
            Topic::Points => self.drawn.open(reader),
            Topic::File => self.imported.open(reader),
        }
        let [l1, l2] = ["l1", "l2"].map(|key| reader.number(key, WEIGHTS).unwrap_or(0.0));
        self.batch = reader
            .take(
                "batch",
                |text| if text.trim() == "all" { Ok(None) } else { reader::whole(text, [1, MOST_SEED]).map(Some) },
            )
            .flatten();
        self.seed = reader.take("seed", |text| reader::whole(text, [0, MOST_SEED])).unwrap_or(1) as u64;
        self.course.steps = reader.take("steps", |text| reader::whole(text, [1, MOST_STEPS])).unwrap_or(USUAL_STEPS);
        self.take_loss(self.base().penalised(Penalty { l1, l2 }));
        let (loss, usual) = (&self.course.loss, self.usual_start());
        let read_start = |text: &str| match source::read_point(text, loss.variables)? {
            point if is_defined_at(loss, point) => Ok(Some(point)),
            _ if is_retyped && usable_start(loss, usual).is_some() => Ok(None),
            point => Err(format!(
                "The loss or its slope is not defined at {}. Start somewhere else.",
                number::tuple(self.coordinates(&point), 6)
            )),
        };
        match reader.take("start", read_start).flatten().or_else(|| usable_start(loss, usual)) {
            Some(start) => self.course.start = start,
            None if is_defined_at(loss, self.course.start) => {}
            None => *self = Self { imported: std::mem::take(&mut self.imported), ..Self::default() },
        }
    }

    pub fn start_key(&self) -> Keys {
        Keys::default().with("start", number::typed_list(self.coordinates(&self.course.start).iter().copied()))
    }

    /// Those that come before the runs' own, and those that come after.
    pub fn keys(&self) -> [Keys; 2] {
        let own = match self.topic {
            Topic::Formula => self.source.keys(),
            Topic::Points => self.drawn.keys(),
            Topic::File => self.imported.keys(),
        };
        let (Penalty { l1, l2 }, batch) =
            (self.course.loss.penalty, self.batch.filter(|_| self.topic != Topic::Formula));
        let later = Keys::default()
            .with("steps", self.course.steps.to_string())
            .with_some("batch", batch.map(|size| size.to_string()))
            .with_some("seed", batch.map(|_| self.seed.to_string()))
            .with_some("l1", (l1 > 0.0).then(|| number::typed(l1)))
            .with_some("l2", (l2 > 0.0).then(|| number::typed(l2)));
        [own.with_all(&self.start_key()), later]
    }
}

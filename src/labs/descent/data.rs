//! The points that a line or a logistic curve is fitted to: drawn, or two columns of the user's table.

use std::rc::Rc;

use crate::jobs::pairs::{self, MOST_FOR_LOGISTIC};
use crate::jobs::{AssetId, Failure};
use crate::labs::calculus::source::FARTHEST;
use crate::labs::own_file::OwnFile;
use crate::labs::reader::{self, Reader};
use crate::math::field::Point;
use crate::math::fit::{Fit, Model};
use crate::math::pca::Centring;
use crate::notation::link::Keys;
use crate::notation::{Reading, prose};
use crate::table::MOST_COLUMNS;

pub const POINTS: [usize; 2] = [2, 2_000];
const MODELS: [(&str, Model); 2] = [("line", Model::Line), ("logistic", Model::Logistic)];
const FOR_A_LINE: &str =
    "-1.6,-0.6;-1.2,0.5;-0.8,-0.1;-0.4,1.1;0,0.4;0.3,1.6;0.7,1;1.1,2.4;1.4,1.7;1.8,3;2.2,2.2;2.6,3.4";
const FOR_A_CURVE: &str = "-2.2,0;-1.7,0;-1.2,0;-0.8,0;-0.4,1;-0.1,0;0.3,0;0.6,1;1,0;1.3,1;1.8,1;2.4,1";

pub struct Drawn {
    pub model: Model,
    pub points: Vec<Point>,
    /// The points before and after they were last made into classes.
    unclassed: Option<[Vec<Point>; 2]>,
}

#[derive(Default)]
pub struct Imported {
    pub file: OwnFile,
    columns: [Option<usize>; 2],
    pub standardise: bool,
    /// The last table that was read. It stays on show while the next is awaited, or fails.
    pub found: Option<(pairs::Request, Rc<pairs::Answer>)>,
    failure: Failure<pairs::Request>,
}

fn read_points(text: &str, model: Model) -> Reading<Vec<Point>> {
    let points = reader::points(text, POINTS, FARTHEST)?;
    match points.iter().position(|point| model == Model::Logistic && point.y != 0.0 && point.y != 1.0) {
        Some(index) => Err(format!("Point {}: for a logistic fit, y is 0 or 1.", index + 1)),
        None => Ok(points),
    }
}

impl Drawn {
    pub fn usual(model: Model) -> Self {
        Self {
            model,
            points: read_points(if model == Model::Line { FOR_A_LINE } else { FOR_A_CURVE }, model)
                .expect("the examples read"),
            unclassed: None,
        }
    }

    pub fn open(&mut self, reader: &mut Reader) {
        let model = reader.take("fit", |text| reader::one_of(text, &MODELS)).unwrap_or(Model::Line);
        if !reader.has("points") {
            *self = Self::usual(model);
        } else if let Some(points) = reader.take("points", |text| read_points(text, model)) {
            (self.model, self.points) = (model, points);
        }
    }

    pub fn keys(&self) -> Keys {
        Keys::default()
            .with("fit", reader::name_of(self.model, &MODELS))
            .with("points", reader::write_points(self.points.iter().copied()))
    }

    /// For a logistic fit, the points above the mean become 1 and the others 0. A line gets their heights back.
    pub fn set_model(&mut self, model: Model) {
        let mean = self.points.iter().map(|point| point.y).sum::<f64>() / self.points.len() as f64;
        if model == Model::Logistic && self.points.iter().any(|point| point.y != 0.0 && point.y != 1.0) {
            let classed =
                self.points.iter().map(|point| Point::new(point.x, f64::from(u8::from(point.y > mean)))).collect();
            self.unclassed = Some([std::mem::replace(&mut self.points, classed), self.points.clone()]);
        } else if let Some([heights, _]) =
            self.unclassed.take_if(|[_, classed]| model == Model::Line && *classed == self.points)
        {
            self.points = heights;
        }
        self.model = model;
    }

    /// An index one past the end adds a point.
    pub fn put(&mut self, index: usize, at: Point) {
        let y = if self.model == Model::Line { at.y } else { f64::from(u8::from(at.y > 0.5)) };
        if index < POINTS[1] {
            self.points.resize(self.points.len().max(index + 1), at);
            self.points[index] = Point::new(at.x, y).map(|own| own.clamp(-FARTHEST, FARTHEST));
        }
    }

    pub fn remove(&mut self, index: usize) {
        if self.points.len() > POINTS[0].max(index) {
            self.points.remove(index);
        }
    }
}

impl Imported {
    pub fn open(&mut self, reader: &mut Reader) {
        self.columns = ["x", "y"]
            .map(|key| reader.take(key, |text| reader::whole(text, [1, MOST_COLUMNS])).map(|position| position - 1));
        self.standardise = reader.flag("scale").unwrap_or(true);
        self.file.open(reader);
        self.found.take_if(|_| self.file.id.is_none());
        self.failure.forget();
    }

    pub fn keys(&self) -> Keys {
        let [x, y] = self.columns.map(|place| place.map(|place| (place + 1).to_string()));
        let keys = Keys::default().with("data", "file").with_some("x", x).with_some("y", y);
        keys.with("scale", u8::from(self.standardise).to_string()).with_all(&self.file.keys())
    }

    /// A link that waits for a file applies its columns to it; so does a file that is opened again.
    pub fn take(&mut self, file: AssetId, name: &str, is_awaited: bool) {
        if !is_awaited && self.file.open_name() != Some(name) {
            (self.columns, self.standardise) = ([None; 2], true);
        }
        self.file.take(file, name);
    }

    fn wanted(&self) -> Option<pairs::Request> {
        Some(pairs::Request { file: self.file.id?, columns: self.columns })
    }

    pub fn is_current(&self) -> bool {
        self.found.as_ref().is_some_and(|(request, _)| Some(*request) == self.wanted())
    }

    pub fn failure(&self) -> Option<&str> {
        self.failure.of(&self.wanted()?)
    }

    pub fn request(&self) -> Option<pairs::Request> {
        self.wanted().filter(|_| !self.is_current() && self.failure().is_none())
    }

    pub fn receive(&mut self, request: pairs::Request, answer: Result<Rc<pairs::Answer>, String>) {
        let checked = answer.and_then(|answer| match () {
            () if answer.classes.is_some() && answer.points.len() > MOST_FOR_LOGISTIC => {
                Err(format!("A logistic fit has a limit of {}.", prose::count(MOST_FOR_LOGISTIC, "row")))
            }
            () if answer.points.iter().any(|point| point.amax() > 1e30) => {
                Err("A number in those columns passes the limit of 10³⁰.".to_owned())
            }
            () => Ok(answer),
        });
        match checked {
            Ok(answer) => self.found = Some((request, answer)),
            Err(message) => self.failure.record(request, message),
        }
    }

    pub fn answer(&self) -> Option<&pairs::Answer> {
        self.found.as_ref().map(|(_, answer)| &**answer)
    }

    /// What is taken from x and y, and what they are then divided by. Classes stay 0 and 1.
    pub fn centring(&self) -> Option<Centring> {
        let answer = self.answer().filter(|_| self.standardise)?;
        let columns: Vec<Vec<f64>> =
            (0..2).map(|axis| answer.points.iter().map(|point| point[axis]).collect()).collect();
        let mut centring = Centring::of(&columns, true);
        if answer.classes.is_some() {
            (centring.means[1], centring.scales[1]) = (0.0, 1.0);
        }
        Some(centring)
    }

    pub fn fit(&self) -> Option<Fit> {
        let (answer, centring) = (self.answer()?, self.centring());
        let scaled = |point: &Point| {
            centring.as_ref().map_or(*point, |centring| Point::from_fn(|axis, _| centring.apply(axis, point[axis])))
        };
        Some(Fit::new(
            if answer.classes.is_some() { Model::Logistic } else { Model::Line },
            answer.points.iter().map(scaled).collect(),
        ))
    }
}

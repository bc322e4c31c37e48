//! Which data is learnt, as link keys.

use crate::jobs::AssetId;
use crate::jobs::networks::{Material, TEST_EVERY};
use crate::labs::own_file::OwnFile;
use crate::labs::reader::{self, Reader};
use crate::math::field::Point;
use crate::math::network::Pattern;
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number};
use crate::table::MOST_COLUMNS;

pub const SIZES: [usize; 2] = [10, 5_000];
pub const CLASSES: usize = 4;
const MOST_POINTS: usize = 400;
const FARTHEST: f64 = 1e3;
const FIRST_POINTS: &str = "-0.7,0.6,1;0.6,0.7,2;-0.5,0.3,1;0.8,0.4,2;0.1,-0.5,3;0.4,0.3,2;-0.2,-0.8,3;-0.8,0.2,1;0.4,-0.7,3;-0.3,0.8,1;0.9,0.8,2;0,-0.9,3";

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Pattern(Pattern),
    Drawn,
    Digits,
    File,
}

pub const KINDS: [(&str, Kind); 8] = [
    ("circle", Kind::Pattern(Pattern::Circle)),
    ("xor", Kind::Pattern(Pattern::Xor)),
    ("moons", Kind::Pattern(Pattern::Moons)),
    ("spiral", Kind::Pattern(Pattern::Spiral)),
    ("curve", Kind::Pattern(Pattern::Curve)),
    ("drawn", Kind::Drawn),
    ("digits", Kind::Digits),
    ("file", Kind::File),
];

pub struct Choice {
    pub kind: Kind,
    size: Option<usize>,
    noise: Option<f64>,
    pub points: Vec<(Point, usize)>,
    pub file: OwnFile,
    target: Option<usize>,
}

fn read_points(text: &str) -> Reading<Vec<(Point, usize)>> {
    let point = |(piece, place): (&str, usize)| match function::read_floats(piece)?[..] {
        [x, y, class] if x.abs().max(y.abs()) <= FARTHEST && (1..=CLASSES).any(|own| own as f64 == class) => {
            Ok((Point::new(x, y), class as usize - 1))
        }
        _ => Err(format!("Point {place} is not x,y,class, within ±1000 and with a class from 1 to {CLASSES}.")),
    };
    let points: Vec<_> = text
        .split([';', '\n'])
        .filter(|piece| !piece.trim().is_empty())
        .zip(1..)
        .take(MOST_POINTS + 1)
        .map(point)
        .collect::<Reading<_>>()?;
    if (TEST_EVERY..=MOST_POINTS).contains(&points.len()) {
        Ok(points)
    } else {
        Err(format!("Give from {TEST_EVERY} to {MOST_POINTS} points."))
    }
}

impl Default for Choice {
    fn default() -> Self {
        Self {
            kind: KINDS[0].1,
            size: None,
            noise: None,
            points: read_points(FIRST_POINTS).expect("the example reads"),
            file: OwnFile::default(),
            target: None,
        }
    }
}

impl Choice {
    pub fn open(&mut self, reader: &mut Reader) {
        let implied = if reader.has("points") { Kind::Drawn } else { KINDS[0].1 };
        self.kind = reader.take("data", |text| reader::one_of(text, &KINDS)).unwrap_or(implied);
        (self.size, self.noise) =
            (reader.take("size", |text| reader::whole(text, SIZES)), reader.number("noise", [0.0, 1.0]));
        if let Some(points) =
            if reader.has("points") { reader.take("points", read_points) } else { Some(Self::default().points) }
        {
            self.points = points;
        }
        self.target = reader.take("target", |text| reader::whole(text, [1, MOST_COLUMNS])).map(|position| position - 1);
        self.file.open(reader);
    }

    pub fn keys(&self) -> Keys {
        let points = (self.kind == Kind::Drawn || self.points != Self::default().points).then(|| {
            self.points
                .iter()
                .map(|(point, class)| number::typed_list([point.x, point.y, *class as f64 + 1.0]))
                .collect::<Vec<_>>()
                .join(";")
        });
        Keys::default()
            .with("data", reader::name_of(self.kind, &KINDS))
            .with_some("size", self.size.map(|size| size.to_string()))
            .with_some("noise", self.noise.map(number::typed))
            .with_some("points", points)
            .with_some("target", self.target.map(|place| (place + 1).to_string()))
            .with_all(&if self.kind == Kind::File { self.file.keys() } else { Keys::default() })
    }

    pub fn size(&self) -> usize {
        self.size.unwrap_or(if self.kind == Kind::Digits { 1_347 } else { 250 })
    }

    pub fn noise(&self) -> f64 {
        self.noise.unwrap_or(match self.kind {
            Kind::Pattern(Pattern::Curve | Pattern::Moons) => 0.1,
            _ => 0.0,
        })
    }

    /// `None` while a file is awaited.
    pub fn material(&self) -> Option<Material> {
        Some(match self.kind {
            Kind::Pattern(pattern) => Material::Pattern { pattern, size: self.size(), noise: self.noise() },
            Kind::Drawn => Material::Drawn(self.points.clone()),
            Kind::Digits => Material::Digits(self.size()),
            Kind::File => Material::File(self.file.id?, self.target),
        })
    }

    /// A link that waits for a file applies its target to it.
    pub fn take_file(&mut self, file: AssetId, name: &str) {
        self.target = self.target.filter(|_| self.file.open_name().is_none_or(|old| old == name));
        self.kind = Kind::File;
        self.file.take(file, name);
    }

    /// An index one past the end adds a point, of this class.
    pub fn put(&mut self, index: usize, at: Point, class: usize) {
        let at = at.map(|own| own.clamp(-FARTHEST, FARTHEST));
        match self.points.get_mut(index) {
            Some((point, _)) => *point = at,
            None if index < MOST_POINTS => self.points.push((at, class)),
            None => {}
        }
    }

    pub fn remove(&mut self, index: usize) {
        if self.points.len() > TEST_EVERY.max(index) {
            self.points.remove(index);
        }
    }
}

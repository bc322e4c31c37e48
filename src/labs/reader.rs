//! Reads a link's keys for a lab, and keeps the values that it has to refuse.

use crate::jobs::AssetId;
use crate::math::field::Point;
use crate::notation::fault::Fault;
use crate::notation::link::{self, Keys};
use crate::notation::{Reading, function, number, prose};

/// The key that holds an opened file for undo.
const ASSET: &str = "_file";
/// The key that names the file that a link was made for.
pub const FILE: &str = "file";

/// A value that could not be used. It stays in the link, and on the page for editing.
#[derive(Clone, Debug, PartialEq)]
pub struct Refusal {
    pub key: String,
    pub text: String,
    pub fault: Fault,
}

impl Refusal {
    pub fn sentence(&self) -> String {
        format!("“{}” cannot be used. {}", self.key, self.fault.message)
    }
}

pub struct Reader {
    unread: Keys,
    pub refusals: Vec<Refusal>,
}

impl Reader {
    pub fn new(keys: Keys) -> Self {
        Self { unread: keys, refusals: Vec::new() }
    }

    pub fn has(&self, key: &str) -> bool {
        self.unread.get(key).is_some()
    }

    /// Leaves the key to be taken.
    pub fn peek(&self, key: &str) -> Option<&str> {
        self.unread.get(key)
    }

    /// The keys that nothing asked for.
    pub fn unread(&self) -> Vec<String> {
        self.unread.iter().map(|(key, _)| key.to_owned()).collect()
    }

    /// `None` if the key is missing or its value is refused.
    pub fn take<Value, Cause: Into<Fault>>(
        &mut self,
        key: &str,
        read: impl FnOnce(&str) -> Result<Value, Cause>,
    ) -> Option<Value> {
        let text = self.text(key)?;
        read(&text).map_err(|cause| self.refusals.push(Refusal { key: key.to_owned(), text, fault: cause.into() })).ok()
    }

    pub fn text(&mut self, key: &str) -> Option<String> {
        let text = self.unread.get(key)?.to_owned();
        self.unread.retain(|other| other != key);
        Some(text)
    }

    pub fn number(&mut self, key: &str, range: [f64; 2]) -> Option<f64> {
        self.take(key, |text| within(function::read_float(text)?, range))
    }

    /// The id and name of the user's file.
    pub fn asset(&mut self) -> Option<(AssetId, String)> {
        let text = self.text(ASSET)?;
        text.split_once(' ').and_then(|(id, name)| Some((id.parse().ok()?, name.to_owned())))
    }

    pub fn flag(&mut self, key: &str) -> Option<bool> {
        let words = [("1", true), ("0", false), ("true", true), ("false", false), ("yes", true), ("no", false)];
        self.take(key, |text| one_of(text, &words).map_err(|_| format!("{} is not 0 or 1.", prose::quote(text))))
    }
}

/// The inverse of [`Reader::asset`].
pub fn asset_keys(file: Option<(AssetId, &str)>) -> Keys {
    Keys::default().with_some(ASSET, file.map(|(id, name)| format!("{id} {name}")))
}

pub fn within(value: f64, [low, high]: [f64; 2]) -> Reading<f64> {
    if (low..=high).contains(&value) {
        return Ok(value);
    }
    let [value, low, high] = [value, low, high].map(|number| number::rounded(number, 6));
    Err(format!("{value} is outside the limits, {low} to {high}."))
}

pub fn whole(text: &str, [low, high]: [usize; 2]) -> Reading<usize> {
    let value = within(function::read_float(text)?, [low as f64, high as f64])?;
    if value.fract() == 0.0 {
        Ok(value as usize)
    } else {
        Err(format!("{} is not a whole number.", prose::quote(text)))
    }
}

pub fn version(text: &str) -> Reading<usize> {
    let newer = |_| "This link was made by a newer release of Eigenscope. Reload the page to get it.".to_owned();
    whole(text, [1, u32::MAX as usize]).and_then(|_| whole(text, [1, link::VERSION]).map_err(newer))
}

pub fn one_of<Value: Copy>(text: &str, choices: &[(&str, Value)]) -> Reading<Value> {
    let found = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(text.trim()));
    let names = || choices.iter().map(|(name, _)| *name).collect::<Vec<_>>().join(", ");
    found.map(|(_, value)| *value).ok_or_else(|| format!("{} is not one of {}.", prose::quote(text), names()))
}

/// `2-5,8` as places counted from 0, in ascending order.
pub fn positions(text: &str, most: usize) -> Reading<Vec<usize>> {
    let run = |part: &str| {
        let (first, last) = part.split_once(['-', '–', ':']).unwrap_or((part, part));
        let (first, last) = (whole(first, [1, most])?, whole(last, [1, most])?);
        Ok((first.min(last) - 1, first.max(last)))
    };
    let mut runs: Vec<(usize, usize)> = text.split(',').map(run).collect::<Reading<_>>()?;
    runs.sort_unstable();
    let mut places: Vec<usize> = Vec::new();
    for (first, end) in runs {
        places.extend(places.last().map_or(first, |last| first.max(last + 1))..end);
    }
    Ok(places)
}

/// The inverse of [`positions`].
pub fn write_positions(places: &[usize]) -> String {
    let run = |run: &[usize]| match run {
        [first, _, .., last] => format!("{}-{}", first + 1, last + 1),
        _ => run.iter().map(|place| (place + 1).to_string()).collect::<Vec<_>>().join(","),
    };
    places.chunk_by(|a, b| a + 1 == *b).map(run).collect::<Vec<_>>().join(",")
}

/// `x,y;x,y`, with no coordinate beyond `largest`.
pub fn points(text: &str, [fewest, most]: [usize; 2], largest: f64) -> Reading<Vec<Point>> {
    let pieces: Vec<&str> = text.split([';', '\n']).filter(|piece| !piece.trim().is_empty()).collect();
    if !(fewest..=most).contains(&pieces.len()) {
        return Err(format!("Give from {fewest} to {most} points, written x,y;x,y. This has {}.", pieces.len()));
    }
    let point = |piece: &str| match function::read_floats(piece)?[..] {
        [x, y] => Ok(Point::new(within(x, [-largest, largest])?, within(y, [-largest, largest])?)),
        _ => Err("It needs two numbers, written x,y.".to_owned()),
    };
    pieces
        .iter()
        .zip(1..)
        .map(|(piece, number)| point(piece).map_err(|cause| format!("Point {number}: {cause}")))
        .collect()
}

pub fn write_points(points: impl Iterator<Item = Point>) -> String {
    points.map(|point| number::typed_list([point.x, point.y])).collect::<Vec<_>>().join(";")
}

/// The inverse of [`one_of`].
pub fn name_of<Value: PartialEq>(value: Value, choices: &[(&'static str, Value)]) -> &'static str {
    choices.iter().find(|(_, known)| *known == value).expect("every choice has a name").0
}

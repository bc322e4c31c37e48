//! The keys that make any lab's link an exercise or an embed. No browser is needed to run this.

use std::rc::Rc;

use crate::labs::lab::Gripped;
use crate::labs::reader;
use crate::notation::link::Keys;
use crate::notation::{Reading, number, prose};
use crate::scene::handle::{Handle, Hold};
use crate::scene::panel::{Arrangement, Content, Panel, Picture};
use crate::scene::shape::Scene;

pub const EXERCISE: &str = "exercise";
pub const DRAW: &str = "draw";
pub const EMBED: &str = "embed";
pub const LONGEST_PROMPT: usize = 5_000;
const MOST_PANELS: usize = 9;

#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub prompt: String,
    /// Whether the problem is drawn while its answer is hidden.
    pub draws: bool,
    /// Never in a link, so that a link cannot give the answer away.
    pub is_revealed: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Input,
    Controls,
    Verdict,
    Pictures,
    Footer,
    Panel(usize),
}

const PARTS: [(&str, Part); 5] = [
    ("input", Part::Input),
    ("controls", Part::Controls),
    ("verdict", Part::Verdict),
    ("pictures", Part::Pictures),
    ("footer", Part::Footer),
];
const USUAL_PARTS: [Part; 3] = [Part::Verdict, Part::Pictures, Part::Footer];

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Framing {
    pub exercise: Option<Exercise>,
    /// The parts that an embed shows.
    pub embed: Option<Vec<Part>>,
    /// Why one of these keys could not be used as it stood.
    pub complaint: Option<String>,
}

pub fn is_framed(keys: &Keys) -> bool {
    keys.get(EXERCISE).or(keys.get(EMBED)).is_some()
}

pub fn write_parts(parts: &[Part]) -> String {
    let name = |part: &Part| match part {
        Part::Panel(index) => (index + 1).to_string(),
        _ => reader::name_of(*part, &PARTS).to_owned(),
    };
    parts.iter().map(name).collect::<Vec<_>>().join(",")
}

fn read_parts(text: &str) -> Reading<Vec<Part>> {
    let part = |word: &str| match word.parse::<usize>() {
        Ok(number @ 1..=MOST_PANELS) => Ok(Part::Panel(number - 1)),
        _ => reader::one_of(word, &PARTS).map_err(|cause| format!("{cause} A picture may be named by its number.")),
    };
    let parts: Vec<Part> =
        text.split([',', ';', ' ']).filter(|word| !word.is_empty()).map(part).collect::<Reading<_>>()?;
    Ok(if parts.is_empty() { USUAL_PARTS.into() } else { parts })
}

impl Framing {
    /// Takes its own keys out. Whatever is wrong with them, an exercise still hides its answer.
    pub fn take(keys: &mut Keys) -> Self {
        let mut reader = reader::Reader::new(keys.clone());
        keys.retain(|key| ![EXERCISE, DRAW, EMBED].contains(&key));
        let draws = !reader.has(DRAW) || reader.flag(DRAW) == Some(true);
        let embed = reader.has(EMBED).then(|| reader.take(EMBED, read_parts).unwrap_or(USUAL_PARTS.into()));
        let exercise = reader.peek(EXERCISE).map(|prompt| Exercise {
            prompt: prose::shorten(prompt.trim(), LONGEST_PROMPT),
            draws,
            is_revealed: false,
        });
        reader.take(EXERCISE, |prompt| match prompt.trim().chars().count() {
            ..=LONGEST_PROMPT => Ok(()),
            _ => Err(format!("Only its first {} are shown.", prose::count(LONGEST_PROMPT, "character"))),
        });
        let complaint = reader.refusals.first().map(reader::Refusal::sentence);
        Self { exercise, embed, complaint }
    }

    pub fn keys(&self) -> Keys {
        let exercise = self.exercise.as_ref();
        Keys::default()
            .with_some(EXERCISE, exercise.map(|exercise| &exercise.prompt))
            .with_some(DRAW, exercise.filter(|exercise| !exercise.draws).map(|_| "0"))
            .with_some(EMBED, self.embed.as_deref().map(write_parts))
    }

    pub fn hides_answer(&self) -> bool {
        self.exercise.as_ref().is_some_and(|exercise| !exercise.is_revealed)
    }

    pub fn shows(&self, part: Part) -> bool {
        // An exercise is nothing without its problem.
        self.embed.as_ref().is_none_or(|parts| parts.contains(&part))
            || (part == Part::Input && self.exercise.is_some())
    }

    /// What may be seen of a lab's panels.
    pub fn panels<Grip: Clone>(
        &self,
        (arrangement, all): (Arrangement, Vec<Gripped<Grip>>),
    ) -> (Arrangement, Vec<Gripped<Grip>>) {
        let count = all.len();
        let is_chosen = |index: usize| self.shows(Part::Pictures) || self.shows(Part::Panel(index));
        let chosen = all.into_iter().enumerate().filter(|(index, _)| is_chosen(*index)).map(|(_, panel)| panel);
        let mut panels: Vec<Gripped<Grip>> = match &self.exercise {
            Some(exercise) if !exercise.is_revealed => chosen.filter(|_| exercise.draws).filter_map(question).collect(),
            _ => chosen.collect(),
        };
        if self.hides_answer() {
            // Without their runs, a row of graphs is one graph.
            panels.dedup_by(|(later, _), (earlier, _)| later.content == earlier.content);
        }
        (if panels.len() == count && !self.hides_answer() { arrangement } else { Arrangement::SideBySide }, panels)
    }
}

/// A new panel, so that no hint, legend or description comes along.
fn question<Grip: Clone>((panel, grips): Gripped<Grip>) -> Option<Gripped<Grip>> {
    let Content::Picture(picture) = panel.content else { return None };
    let (scene, grips) = (Rc::new(picture.scene.question()?), picture.scene.givens.of_handles(&grips));
    let meaning = format!("The problem is drawn without its answer.{}", places(&scene));
    let panel =
        Panel::new(panel.title, "the problem, without its answer", Content::Picture(Picture { scene, ..picture }));
    Some((panel.described(meaning), grips))
}

/// A cloud’s points are given only by the picture.
fn places(scene: &Scene) -> String {
    let place = |handle: &Handle| match handle.hold {
        Hold::Point(at) => {
            Some(format!(" {} is at ({}, {}).", handle.name, number::rounded(at.x, 3), number::rounded(at.y, 3)))
        }
        _ => None,
    };
    scene.handles.iter().filter_map(place).collect()
}

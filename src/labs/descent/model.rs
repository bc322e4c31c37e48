//! The problem, the runs and the playhead, as a lab.

use serde_json::Value;

use super::actions::Action;
use super::entrants::{self, Entrants, MOST_RUNS};
use super::maps::{self, Atlas};
use super::penalty::Shrinkage;
use super::problem::{MOST_STEPS, Problem, Topic};
use super::update::Replayed;
use super::{export, lesson, pictures, terrain, verdict};
use crate::jobs::{Answer, AssetId, Pending, Reply, Request, calculus};
use crate::labs::calculus::terrain::KeptRelief;
use crate::labs::lab::{self, About, Cameras, Download, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::math::descent::Course;
use crate::math::descent::race::{Race, Survey};
use crate::math::field::Point;
use crate::math::loss::Loss;
use crate::math::optimiser::{Method, Settings};
use crate::notation::link::Keys;
use crate::notation::number;
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::playhead::Playhead;
use crate::scene::verdict::Verdict;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum View {
    Race,
    Penalty,
    Rates,
    Basins,
}

pub const VIEWS: [(&str, View); 4] =
    [("race", View::Race), ("penalty", View::Penalty), ("rates", View::Rates), ("basins", View::Basins)];

pub struct Descent {
    pub problem: Problem,
    pub entrants: Entrants,
    pub view: View,
    pub survey: Survey,
    pub race: Race,
    /// The run that the slider moves and the verdict is about.
    pub chosen: usize,
    pub playhead: Playhead,
    pub relief: KeptRelief,
    pub replayed: Replayed,
    pub atlas: Atlas,
    pub shrinkage: Option<Shrinkage>,
    pub(super) racing: Pending,
    download: Option<Download>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Grip {
    Start,
    Point(usize),
    /// The chosen run's, on the map of rates.
    Settings,
}

impl Default for Descent {
    fn default() -> Self {
        let (problem, entrants) =
            (Problem::default(), Entrants { runs: vec![entrants::usual(Method::Plain, None)], shares_rate: true });
        let survey = Survey::new(&problem.course);
        let race = Race::new(&problem.course, &problem.valleys, &survey, vec![problem.course.run(entrants.runs[0])]);
        let (chosen, playhead, relief, atlas, shrinkage, racing, download) = Default::default();
        Self {
            problem,
            entrants,
            view: View::Race,
            survey,
            race,
            chosen,
            playhead,
            relief,
            replayed: Replayed::default(),
            atlas,
            shrinkage,
            racing,
            download,
        }
    }
}

impl Descent {
    pub fn course(&self) -> &Course {
        &self.problem.course
    }

    pub fn loss(&self) -> &Loss {
        &self.problem.course.loss
    }

    /// Of the chosen run.
    pub fn settings(&self) -> Settings {
        self.entrants.runs[self.chosen]
    }

    pub fn printed(&self, point: Point, digits: usize) -> String {
        number::tuple(self.problem.coordinates(&point), digits)
    }

    pub fn position(&self) -> f64 {
        self.playhead.at(self.race.length as f64)
    }

    /// A run's path as far as the playhead, which may stand between two steps.
    pub fn path_so_far(&self, run: usize) -> Vec<Point> {
        let (path, position) = (&self.race.runs[run].path, self.position());
        let mut shown = path[..path.len().min(position as usize + 1)].to_vec();
        if let (Some(next), true) = (path.get(shown.len()), position.fract() > 0.0) {
            shown.push(shown[shown.len() - 1].lerp(next, position.fract()));
        }
        shown
    }

    pub fn awaits_table(&self) -> bool {
        self.problem.topic == Topic::File && !self.problem.imported.is_current()
    }

    /// Whether there is not even an earlier table to show.
    pub fn lacks_table(&self) -> bool {
        self.awaits_table() && self.problem.imported.found.is_none()
    }

    fn put_point(&mut self, index: usize, drag: &Drag) {
        self.problem.drawn.put(index, pictures::tidy_point(self, drag));
        self.problem.rebuild();
        self.refresh();
    }
}

impl Lab for Descent {
    const ABOUT: About = About {
        id: "descent",
        title: "Descent",
        examples: lesson::EXAMPLES,
        featured: 3,
        glossary: verdict::GLOSSARY,
        subjects: &[Subject::Function],
        takes_files: true,
        downloads: &["Runs (CSV)"],
    };
    const LESSON: &'static [Task<Self>] = lesson::TASKS;
    const TOPICS: &'static [lab::Topic] = super::topics::TOPICS;

    type Action = Action;
    type Grip = Grip;

    fn document(&self) -> Keys {
        let [earlier, later] = self.problem.keys();
        earlier
            .with_all(&self.entrants.keys())
            .with_all(&later)
            .with_some("view", (self.view != View::Race).then(|| reader::name_of(self.view, &VIEWS)))
    }

    fn open(&mut self, reader: &mut Reader) {
        self.problem.open(reader);
        self.view = reader.take("view", |text| reader::one_of(text, &VIEWS)).unwrap_or(View::Race);
        self.resurvey();
        self.entrants = Entrants::open(reader, self.survey.rate_limit().filter(|_| self.problem.topic != Topic::File));
        self.atlas.frame = terrain::home(self);
        self.rerun();
    }

    fn presentation(&self) -> Keys {
        Keys::default()
            .with_some("run", (self.chosen > 0).then(|| (self.chosen + 1).to_string()))
            .with_some("step", self.playhead.paused_at().map(number::typed))
    }

    fn present(&mut self, reader: &mut Reader) {
        self.chosen = reader
            .take("run", |text| reader::whole(text, [1, MOST_RUNS]))
            .map_or(0, |run| run.min(self.entrants.runs.len()) - 1);
        self.playhead = Playhead::resting(reader.number("step", [0.0, MOST_STEPS as f64]));
        self.atlas.want(maps::wanted(self));
    }

    fn offers(&self) -> Vec<Subject> {
        Vec::from_iter((self.problem.topic == Topic::Formula).then_some(Subject::Function))
    }

    fn handoff(&self, _: Subject) -> Keys {
        self.problem.source.shared_keys().with_all(&self.problem.start_key())
    }

    fn apply(&mut self, action: Action) {
        self.perform(action);
    }

    fn drag(&mut self, grip: &Grip, drag: &Drag) {
        match *grip {
            Grip::Start => {
                self.problem.move_start(drag.tidy().xy());
                self.refresh();
            }
            Grip::Point(index) => self.put_point(index, drag),
            Grip::Settings => maps::settings_at(self, drag.to.xy())
                .into_iter()
                .for_each(|settings| self.adjust(self.chosen, |_| settings)),
        }
    }

    fn remove(&mut self, grip: &Grip) {
        if let Grip::Point(index) = *grip {
            self.problem.drawn.remove(index);
            self.problem.rebuild();
            self.refresh();
        }
    }

    fn tap(&mut self, camera: &str, at: &Drag) {
        match camera {
            pictures::DATA_CAMERA if self.problem.topic == Topic::Points => {
                self.put_point(self.problem.drawn.points.len(), at)
            }
            maps::RATES_CAMERA => self.drag(&Grip::Settings, at),
            maps::BASINS_CAMERA => self.drag(&Grip::Start, at),
            _ => {}
        }
    }

    fn settle(&mut self) {
        self.atlas.frame = terrain::home(self);
        self.atlas.want(maps::wanted(self));
    }

    fn cameras(&self) -> Vec<(&'static str, Camera)> {
        pictures::cameras(self)
    }

    fn panels(&self, cameras: &Cameras) -> (Arrangement, Vec<Gripped<Grip>>) {
        pictures::panels(self, cameras)
    }

    fn verdict(&self) -> Verdict {
        verdict::verdict(self)
    }

    fn has_results(&self) -> bool {
        !self.awaits_table() && self.request().is_none() && self.failure().is_none()
    }

    fn results(&self) -> Option<Value> {
        self.has_results().then(|| export::results(self))
    }

    fn offers_downloads(&self) -> bool {
        true
    }

    fn start_download(&mut self, _: usize) {
        self.download = Some(Download::csv("runs", export::csv(self)));
    }

    fn take_download(&mut self) -> Option<Download> {
        self.download.take()
    }

    fn request(&self) -> Option<Request> {
        if self.awaits_table() {
            self.problem.imported.request().map(Request::Pairs)
        } else if self.racing.is_settled() {
            self.atlas.request()
        } else {
            self.racing.request()
        }
    }

    fn receive(&mut self, request: Request, reply: Reply) {
        match (request, reply) {
            (Request::Pairs(request), Ok(Answer::Pairs(answer))) => {
                self.problem.imported.receive(request, Ok(answer));
                self.problem.rebuild();
                self.refresh();
                self.settle();
            }
            (Request::Pairs(request), Err(message)) => self.problem.imported.receive(request, Err(message)),
            (Request::Calculus(own), reply) if matches!(*own, calculus::Request::Runs { .. }) => {
                self.receive_runs(&Request::Calculus(own), reply)
            }
            (Request::Calculus(request), Ok(Answer::Calculus(answer))) => self.atlas.receive(&request, Ok(*answer)),
            (Request::Calculus(request), Err(message)) => self.atlas.receive(&request, Err(message)),
            _ => {}
        }
    }

    fn take_changes(&mut self) -> Option<Keys> {
        self.atlas.tuned.take().map(|runs| Entrants { runs, shares_rate: false }.keys())
    }

    fn take_file(&mut self, file: AssetId, name: &str) {
        let was_file = self.problem.topic == Topic::File;
        self.problem.imported.take(file, name, was_file && self.problem.imported.file.id.is_none());
        if !was_file {
            self.turn_to(Topic::File);
            self.refresh();
        }
    }

    fn failure(&self) -> Option<&str> {
        let of_table = self.problem.imported.failure().filter(|_| self.problem.topic == Topic::File);
        of_table.or(self.racing.failure()).or(self.atlas.failure.as_deref())
    }

    fn latex(&self) -> String {
        export::latex(self)
    }

    fn python(&self) -> String {
        export::python(self)
    }

    fn introduce(&mut self) {
        self.playhead = Playhead::PLAYING;
    }

    fn is_playing(&self) -> bool {
        self.playhead.is_playing()
    }

    /// The first steps are the long ones, so the pace starts slow and picks up.
    fn advance(&mut self, seconds: f64) {
        let steps_per_second = 4.0 + 0.7 * self.position();
        self.playhead.advance(seconds * steps_per_second, self.race.length as f64);
    }
}

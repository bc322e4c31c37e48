//! The problem, the runs and the playhead, and everything that can be done to them.

use serde_json::Value;

use super::entrants::{self, Entrants, MOST_RUNS};
use super::maps::{self, Atlas};
use super::penalty::Shrinkage;
use super::problem::{MOST_SEED, MOST_STEPS, Problem, Topic};
use super::update::Replayed;
use super::{export, lesson, pictures, terrain, verdict};
use crate::jobs::{Answer, AssetId, Reply, Request};
use crate::labs::calculus::source::Change;
use crate::labs::calculus::terrain::KeptRelief;
use crate::labs::lab::{self, About, Cameras, Download, Gripped, Lab, Subject, Task};
use crate::labs::reader::{self, Reader};
use crate::math::descent::Course;
use crate::math::descent::race::{Race, Survey};
use crate::math::field::Point;
use crate::math::fit::Model;
use crate::math::loss::{Loss, Penalty};
use crate::math::optimiser::{Method, Settings};
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::camera::Camera;
use crate::scene::handle::Drag;
use crate::scene::panel::Arrangement;
use crate::scene::playhead::{Playhead, Transport};
use crate::scene::verdict::Verdict;

/// In nanoseconds: the most that a race on data may hold the page for.
const MOST_COST: f64 = 6e8;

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
    /// Why the runs were cut short.
    overload: Option<String>,
    download: Option<Download>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Action {
    Change(Change),
    TurnTo(Topic),
    SetModel(Model),
    SetBatch(usize),
    Reshuffle,
    SetPenalty(Penalty),
    SetRate(usize, f64),
    SetBeta(usize, f64),
    SetDecay(usize, f64),
    ToggleSharedRate,
    SetSteps(usize),
    SetStart(usize, f64),
    Add(Method),
    Remove(usize),
    Choose(usize),
    Tune,
    Transport(Transport),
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
        let race = Race::new(&problem.course, &problem.valleys, &survey, &entrants.runs);
        let (chosen, playhead, relief, atlas, shrinkage, overload, download) = Default::default();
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
            overload,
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
        self.playhead.at(self.race.length() as f64)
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

    fn resurvey(&mut self) {
        self.survey = Survey::new(self.course());
        self.shrinkage =
            (self.view == View::Penalty).then(|| Shrinkage::of(self.shrinkage.take(), &self.problem.course));
    }

    fn rerun(&mut self) {
        self.chosen = self.chosen.min(self.entrants.runs.len() - 1);
        let (mut course, runs) = (self.course().clone(), self.entrants.runs.len());
        let affordable = (MOST_COST * course.steps as f64 / (course.cost() * runs as f64)) as usize;
        self.overload = (course.loss.fit().is_some() && affordable < course.steps).then(|| {
            course.steps = affordable.max(1);
            format!(
                "That is too much work: with this many points, the limit for {} is {}.",
                prose::count(runs, "run"),
                prose::count(course.steps, "step")
            )
        });
        self.race = Race::new(&course, &self.problem.valleys, &self.survey, &self.entrants.runs);
        self.replayed = Replayed::default();
        self.atlas.forget();
        self.atlas.want(maps::wanted(self));
    }

    fn refresh(&mut self) {
        self.resurvey();
        self.rerun();
    }

    fn turn_to(&mut self, topic: Topic) {
        self.problem.turn_to(topic);
        let limit = Survey::new(self.course()).rate_limit();
        self.entrants.runs.iter_mut().for_each(|run| run.rate = entrants::usual(run.method, limit).rate);
        self.entrants.shares_rate &= self.entrants.runs.iter().all(|run| run.rate == self.entrants.runs[0].rate);
    }

    fn adjust(&mut self, run: usize, adjust: impl FnOnce(Settings) -> Settings) {
        let Some(&settings) = self.entrants.runs.get(run) else { return };
        self.entrants.set(run, adjust(settings));
        self.rerun();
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
        let (problem, count) = (&mut self.problem, self.entrants.runs.len());
        match action {
            Action::Transport(transport) => return self.playhead.apply(transport, self.race.length() as f64),
            Action::Tune => return self.atlas.tune(maps::tuning(self)),
            Action::SetRate(run, rate) => return self.adjust(run, |settings| Settings { rate, ..settings }),
            Action::SetBeta(run, beta) => return self.adjust(run, |settings| Settings { beta, ..settings }),
            Action::SetDecay(run, decay) => return self.adjust(run, |settings| Settings { decay, ..settings }),
            Action::ToggleSharedRate => {
                self.entrants.shares_rate = !self.entrants.shares_rate || count == 1;
                return self.adjust(self.chosen, |settings| settings);
            }
            Action::Choose(run) => {
                self.chosen = run.min(count - 1);
                return self.atlas.want(maps::wanted(self));
            }
            Action::Change(change) => problem.change(change),
            Action::TurnTo(topic) => self.turn_to(topic),
            Action::SetModel(model) => {
                problem.drawn.set_model(model);
                problem.rebuild();
            }
            Action::SetBatch(size) => {
                problem.batch = Some(size.max(1))
                    .filter(|size| problem.course.loss.fit().is_some_and(|fit| *size < fit.points.len()));
                problem.rebuild();
            }
            Action::Reshuffle => {
                problem.seed = (problem.seed + 1) % MOST_SEED as u64;
                problem.rebuild();
            }
            Action::SetPenalty(penalty) => problem.penalise(penalty),
            Action::SetSteps(steps) => problem.course.steps = steps.clamp(1, MOST_STEPS),
            Action::SetStart(axis, value) => {
                problem.move_start(Point::from_fn(|own, _| if own == axis { value } else { problem.course.start[own] }))
            }
            Action::Add(method) if count < MOST_RUNS => {
                let usual = entrants::usual(method, self.survey.rate_limit());
                let rate = if self.entrants.shares_rate { self.entrants.runs[0].rate } else { usual.rate };
                self.entrants.runs.push(Settings { rate, ..usual });
                self.chosen = count;
            }
            Action::Remove(run) if count > run.max(1) => {
                self.entrants.runs.remove(run);
                self.chosen -= usize::from(self.chosen > run);
                self.entrants.shares_rate |= count == 2;
            }
            Action::Add(_) | Action::Remove(_) => return,
        }
        self.refresh();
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
        if self.awaits_table() { self.problem.imported.request().map(Request::Pairs) } else { self.atlas.request() }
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
        of_table.or(self.overload.as_deref()).or(self.atlas.failure.as_deref())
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
        self.playhead.advance(seconds * steps_per_second, self.race.length() as f64);
    }
}

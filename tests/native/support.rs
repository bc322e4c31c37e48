use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::jobs::{self, Lack, Server};
use eigenscope::labs::lab::Lab;
use eigenscope::labs::pca::model::Pca;
use eigenscope::math::arithmetic::Arithmetic;
use eigenscope::math::echelon::Echelon;
use eigenscope::math::exact::Exact;
use eigenscope::math::matrix::{self, Rows};
use eigenscope::math::system::System;
use eigenscope::notation::equations::{self, Equations, Options};
use eigenscope::notation::link::Keys;
use eigenscope::scene::Pixel;
use eigenscope::scene::camera::Projection;
use eigenscope::scene::handle::Grab;
use eigenscope::scene::panel::{Content, Picture};
use eigenscope::scene::shape::Raster;
use eigenscope::ui::stage::StageEvent;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

pub const SIZE: Pixel = Pixel::new(520.0, 600.0);

/// `./dev test --full` runs twenty times as many cases.
pub fn effort(usual: u32) -> u32 {
    if std::env::var_os("EIGENSCOPE_FULL").is_some() { 20 * usual } else { usual }
}

pub fn seeded(cases: u32) -> Config {
    Config { cases: effort(cases), rng_seed: RngSeed::Fixed(7), failure_persistence: None, ..Config::default() }
}

#[track_caller]
pub fn read(text: &str) -> Equations {
    equations::read(text, Options::default()).unwrap_or_else(|fault| panic!("{text:?}: {}", fault.message)).equations
}

pub fn rank(rows: &[Vec<Exact>]) -> usize {
    Echelon::of(rows, Arithmetic::Exact).rank()
}

pub fn product(left: &[Vec<Exact>], right: &[Vec<Exact>]) -> Rows {
    left.iter().map(|row| matrix::times_vector(&matrix::transpose(right), row)).collect()
}

pub fn strings(values: &[Exact]) -> Vec<String> {
    values.iter().map(Exact::to_string).collect()
}

/// Mostly small whole numbers, so that singular matrices are common.
pub fn fraction() -> impl Strategy<Value = Exact> {
    let any = (-300..300, 1..40u32).prop_map(|(top, bottom)| Exact::from(top) / Exact::from(bottom));
    prop_oneof![3 => (-2..=2).prop_map(Exact::from), 1 => any]
}

pub fn system() -> impl Strategy<Value = System> {
    (1..6usize, 1..6usize).prop_flat_map(|(rows, columns)| {
        let vector = |length| prop::collection::vec(fraction(), length);
        (prop::collection::vec(vector(columns), rows), vector(rows)).prop_map(|(a, b)| System::exact(a, b))
    })
}

pub fn open<Model: Lab>(query: &str) -> Session<Model> {
    let mut session = Session::default();
    session.update(Event::Navigate(Keys::parse(query)));
    session
}

/// Does the worker's part, with `file` as the content of whatever file is open. Every photograph is the same few pixels.
pub fn settle(lab: &mut dyn Workspace, file: &[u8]) {
    let mut server = Server::default();
    while let Some(request) = lab.status().request {
        let content = server.prepare(&request).map(|lack| match lack {
            Lack::Table { sheet } => eigenscope::table::read(file, sheet).map(jobs::Content::Table),
            Lack::Picture => Ok(jobs::Content::Picture(photograph())),
        });
        let reply = content.transpose().and_then(|content| server.answer(&request, content, &|_| ()));
        lab.update(Event::Reply(request, Box::new(reply)));
    }
}

pub fn photograph() -> Raster {
    Raster { size: [15, 20], rgb: (0..900u32).map(|place| (60 + place * place % 131) as u8).collect() }
}

pub fn settled(query: &str, file: &[u8]) -> Session<Pca> {
    let mut session = open::<Pca>(query);
    if !file.is_empty() {
        session.update(Event::File(0, "table.csv".to_owned()));
    }
    settle(&mut session, file);
    session
}

pub fn retype(lab: &mut dyn Workspace, query: &str) {
    lab.update(Event::Retype(eigenscope::ui::Edit::Step(Keys::parse(query))));
}

/// The numbers under a key of the results, with rows run together.
#[track_caller]
pub fn floats(lab: &dyn Workspace, key: &str) -> Vec<f64> {
    fn flat(value: &serde_json::Value) -> Vec<f64> {
        value.as_array().map_or_else(|| vec![value.as_f64().unwrap()], |items| items.iter().flat_map(flat).collect())
    }
    flat(&lab.results().unwrap()[key])
}

pub fn picture(lab: &dyn Workspace, panel: usize) -> Option<(Picture, Projection)> {
    let Content::Picture(picture) = lab.panels().swap_remove(panel).content else { return None };
    let projection = Projection::new(picture.space, picture.camera, SIZE);
    Some((picture, projection))
}

/// Presses at `from`, moves to `to` and does not let go. `false` if there was nothing to hold.
pub fn pull(lab: &mut dyn Workspace, panel: usize, from: Pixel, to: Pixel, snaps: bool) -> bool {
    let Some((picture, projection)) = picture(lab, panel) else { return false };
    let Some(grab) = Grab::at(&picture.scene, &projection, from) else { return false };
    lab.update(Event::Stage(panel, StageEvent::Grab(grab.index)));
    for share in [0.5, 1.0] {
        let drag = grab.pulled((to - from) * share, &picture.scene, &projection, snaps);
        lab.update(Event::Stage(panel, StageEvent::Drag(drag)));
    }
    true
}

#[track_caller]
pub fn assert_close(actual: &[f64], expected: &[f64], tolerance: f64) {
    let agrees = actual.iter().zip(expected).all(|(a, b)| (a - b).abs() <= tolerance * (1.0 + b.abs()));
    assert!(agrees && actual.len() == expected.len(), "{actual:?} is not {expected:?}");
}

//! Drags performed as the stage would report them, with assertions on the model.

use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::pca::model::Pca;
use eigenscope::labs::systems::model::Systems;
use eigenscope::math::exact::Exact;
use eigenscope::notation::link::Keys;
use eigenscope::scene::{Pixel, Vector, vector};
use eigenscope::ui::Edit;
use eigenscope::ui::stage::StageEvent;
use serde_json::json;

use crate::support::{open, picture, pull};

const ROWS: usize = 0;
const COLUMNS: usize = 1;
/// A hand never lands exactly.
const TREMOR: Pixel = Pixel::new(3.0, -2.0);

fn handle(lab: &dyn Workspace, panel: usize, name: &str) -> Vector {
    picture(lab, panel).unwrap().0.scene.handles.iter().find(|handle| handle.name == name).unwrap().point().unwrap()
}

fn drag(lab: &mut dyn Workspace, panel: usize, from: Vector, to: Vector, snaps: bool) {
    let (_, projection) = picture(lab, panel).unwrap();
    assert!(pull(lab, panel, projection.pixel(from), projection.pixel(to) + TREMOR, snaps));
    lab.update(Event::Stage(panel, StageEvent::Release));
}

fn ranks(session: &Session<Systems>) -> (usize, usize) {
    (session.lab.solved().rank(), session.lab.solved().augmented_rank())
}

#[test]
fn a_line_turns_onto_parallel_then_shifts_onto_the_other_line() {
    for snaps in [true, false] {
        let mut session = open::<Systems>("eq=2x-y=0;-x+2y=3");
        let [moved, pivot] = ["Line 2, handle 1", "Line 2, handle 2"].map(|name| handle(&session, ROWS, name));
        drag(&mut session, ROWS, moved, pivot + vector(&[1.2, 2.4]), snaps);
        assert_eq!(ranks(&session), if snaps { (1, 2) } else { (2, 2) });
        if snaps {
            drag(&mut session, ROWS, pivot + vector(&[0.6, 1.2]), vector(&[0.5, 1.0]), snaps);
            assert_eq!(ranks(&session), (1, 1));
        }
    }
}

#[test]
fn a_third_line_shifts_onto_a_crossing_that_is_not_a_tidy_point() {
    let mut session = open::<Systems>("eq=3x=1;7y=2;x+y=3");
    drag(&mut session, ROWS, vector(&[1.5, 1.5]), vector(&[1.0 / 3.0, 2.0 / 7.0]), true);
    assert_eq!(session.results().unwrap()["b"][2], "13/21");
}

#[test]
fn wherever_a_line_is_turned_its_coefficients_are_short() {
    for step in 0..60 {
        let mut session = open::<Systems>("eq=2x-y=0;-x+2y=3");
        let [moved, pivot] = ["Line 1, handle 1", "Line 1, handle 2"].map(|name| handle(&session, ROWS, name));
        let angle = f64::from(step) * 0.105;
        drag(&mut session, ROWS, moved, pivot + vector(&[angle.cos(), angle.sin()]) * 3.0, true);
        let row = &session.lab.system().a[0];
        assert!(row.iter().all(|entry| (entry * Exact::from(20)).is_int()), "{}", session.lab.problem.text);
    }
}

#[test]
fn a_plane_tilts_onto_parallel_and_onto_a_prism() {
    for (normal, parallel_pairs) in [([1.0, 0.0, 0.0], 1), ([0.6, 0.8, 0.0], 0)] {
        let mut session = open::<Systems>("eq=x=0;y=0;x+y+z=1&camera.rows=0,0,0,4,4,35,25");
        let (tip, (picture, _)) = (handle(&session, ROWS, "Plane 3, tilt"), picture(&session, ROWS).unwrap());
        let pin = picture.camera.half.x / 2.0;
        let pivot = tip - Vector::repeat(1.0).normalize() * pin;
        drag(&mut session, ROWS, tip, pivot + Vector::from(normal) * pin, true);
        assert_eq!(ranks(&session), (2, 3), "{}", session.lab.problem.text);
        assert_eq!(session.verdict().detail.matches("never meet").count(), parallel_pairs);
    }
}

#[test]
fn a_column_snaps_onto_the_others_line_and_b_onto_their_span() {
    let mut session = open::<Systems>("eq=2x-y=0;-x+2y=3");
    drag(&mut session, COLUMNS, vector(&[-1.0, 2.0]), vector(&[-1.4, 0.7]), true);
    assert_eq!(ranks(&session), (1, 2));
    drag(&mut session, COLUMNS, vector(&[0.0, 3.0]), vector(&[3.0, -1.5]), true);
    assert_eq!(session.results().unwrap()["b"], json!(["3", "-3/2"]));
}

#[test]
fn a_drag_is_one_undo_step_and_cancelling_leaves_none() {
    let mut session = open::<Systems>("eq=2x-y=0;-x+2y=3");
    let (before, (_, projection)) = (session.document(), picture(&session, COLUMNS).unwrap());
    let b = projection.pixel(vector(&[0.0, 3.0]));
    pull(&mut session, COLUMNS, b, b + Pixel::new(70.0, 40.0), true);
    session.update(Event::Stage(COLUMNS, StageEvent::Cancel));
    assert!(session.document() == before && !session.can_undo());
    drag(&mut session, COLUMNS, vector(&[0.0, 3.0]), vector(&[2.0, 1.0]), true);
    assert_eq!(picture(&session, COLUMNS).unwrap().1, projection, "the view holds still");
    session.update(Event::Undo);
    assert!(session.document() == before && !session.can_undo());
    session.update(Event::Redo);
    assert_eq!(session.results().unwrap()["b"], json!(["2", "1"]));
}

#[test]
fn refused_text_stays_in_the_link_over_the_last_good_system() {
    let mut session = open::<Systems>("eq=x+y=2;x-y=0");
    session.update(Event::Retype(Edit::Step(Keys::default().with("eq", "x+y=2;x-"))));
    assert_eq!((session.link_keys().get("eq"), session.lab.problem.text.as_str()), (Some("x+y=2;x-"), "x+y=2;x-y=0"));
    session.update(Event::Undo);
    assert_eq!(session.refusals, []);
}

#[test]
fn mending_one_key_of_a_link_brings_the_others_into_force() {
    let mut session = open::<Pca>("data=wnie&columns=1-3");
    session.update(Event::Retype(Edit::Step(Keys::default().with("data", "wine"))));
    assert_eq!(session.link_keys().query(), "data=wine&scale=1&columns=1-3");
}

#[test]
fn an_axis_keeps_its_sign_through_a_drag_and_the_convention_returns_after() {
    let mut session = open::<Pca>("points=-2,1;0,0;2,-1");
    let (_, projection) = picture(&session, 0).unwrap();
    pull(&mut session, 0, projection.pixel(vector(&[2.0, -1.0])), projection.pixel(vector(&[2.0, -6.0])), true);
    assert!(session.lab.cloud.axes[0].x > 0.0 && session.lab.cloud.components.loadings[0][0] < 0.0);
    session.update(Event::Stage(0, StageEvent::Release));
    assert!(session.lab.cloud.axes[0].x < 0.0);
}

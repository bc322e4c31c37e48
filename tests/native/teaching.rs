//! The overview's topics and search, lecture links, exercises and embeds.

use eigenscope::app::overview::search;
use eigenscope::app::registry::{CONTENTS, Contents};
use eigenscope::app::session::Event;
use eigenscope::app::teaching::lecture::{Lecture, Scene};
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::matrices::model::Matrices;
use eigenscope::notation::link::{Keys, Link};
use eigenscope::scene::Pixel;
use eigenscope::scene::paint::Ink;
use eigenscope::scene::panel::{Content, Panel};
use eigenscope::ui::stage::StageEvent;

use crate::support::{picture, pull, settle};

fn opened(lab: &Contents, query: &str) -> Box<dyn Workspace> {
    let mut lab = (lab.open)();
    lab.update(Event::Navigate(Keys::parse(query)));
    settle(lab.as_mut(), b"");
    lab
}

fn systems(query: &str) -> Box<dyn Workspace> {
    opened(&CONTENTS[0], query)
}

/// Every word that a panel shows or speaks.
fn words(panel: &Panel) -> String {
    let labels = match &panel.content {
        Content::Picture(picture) => {
            let spans = picture.scene.labels.iter().flat_map(|label| &label.spans).map(|span| span.text.clone());
            spans.chain(picture.scene.captions.iter().map(|(_, text)| text.clone())).collect()
        }
        _ => String::new(),
    };
    format!("{} {} {labels}", panel.hint, panel.description())
}

#[test]
fn every_topic_has_a_thumbnail_and_described_pictures_and_can_be_set_as_an_exercise() {
    for (contents, topic) in search::topics(CONTENTS, "") {
        let mut lab = opened(contents, &format!("{}&exercise=Why?", topic.query));
        assert!(!lab.status().has_results && lab.verdict().sentence().is_empty(), "{}", topic.title);
        for panel in lab.panels() {
            assert!(panel.legend.is_empty() && panel.meaning.starts_with("The problem is drawn"), "{}", topic.title);
            match panel.content {
                Content::Picture(own) => {
                    assert!(
                        own.scene.spots.is_empty()
                            && own.scene.captions.is_empty()
                            && own.scene.backdrop.patches.is_none()
                    );
                }
                _ => panic!("{} shows {}", topic.title, panel.title),
            }
        }
        lab.update(Event::Reveal(true));
        let panels = lab.panels();
        assert!(
            lab.status().has_results && !matches!(panels[topic.panel].content, Content::Absent(_)),
            "{}",
            topic.title
        );
        for panel in panels.iter().filter(|panel| panel.is_drawn()) {
            assert!(panel.meaning.split(' ').count() >= 2, "{}: {}", topic.title, panel.title);
        }
    }
}

#[test]
fn a_search_finds_the_view_that_teaches_the_word() {
    for (query, lab, part) in [
        ("Hessian", "taylor", "f=x^3"),
        ("dropout", "networks", "view=overfit"),
        ("  EIGENVALUE ", "matrices", "view=eigen"),
        ("what is the null space?", "matrices", "view=map"),
        ("svd", "matrices", "view=svd"),
        ("Schrodinger's equation", "quantum", "psi="),
        ("learning rates", "descent", "lr=0.03,"),
        ("entangle", "quantum", "view=qubits"),
        ("batch norm", "networks", "view=norm"),
        ("LU", "elimination", "view=lu"),
        ("stochastic gradient descent", "descent", "batch=3"),
        ("jacobian of a matrix function", "taylor", "cos(θ)"),
    ] {
        let (found, topic) = search::topics(CONTENTS, query)[0];
        assert!(found.about.id == lab && topic.query.contains(part), "{query} finds {}", topic.title);
    }
    assert!(search::topics(CONTENTS, "zebra").is_empty() && search::examples(CONTENTS, "").is_empty());
    assert_eq!(search::examples(CONTENTS, "rosenb")[0].1.name, "Rosenbrock");
}

#[test]
fn an_exercise_never_names_its_solution_until_asked() {
    // By hand: x = 17 and y = 29, which are no part of the equations.
    let mut lab = systems("eq=x+y=46;y-x=12&exercise=Find x %26 y");
    let said = |lab: &dyn Workspace| lab.panels().iter().map(words).collect::<String>();
    assert!(said(lab.as_ref()).contains("46") && !["17", "29"].iter().any(|own| said(lab.as_ref()).contains(own)));
    assert!(picture(lab.as_ref(), 0).unwrap().0.scene.backdrop.is_blank);
    lab.update(Event::Reveal(true));
    assert!(said(lab.as_ref()).contains("(17, 29)"));
    assert_eq!(lab.link().keys.get("exercise"), Some("Find x & y"));
    assert!(!systems(&lab.link().keys.query()).status().has_results);
}

#[test]
fn a_row_picture_in_an_exercise_is_labelled_only_with_its_equations() {
    for query in ["eq=x+y=1;x+1.01y=2&wobble=0.1", "eq=x+y=1;x-y=0;x+2y=5&fit=1", "eq=x+y+z=6;x-y=1;y+2z=4"] {
        let scene = picture(systems(&format!("{query}&exercise=")).as_ref(), 0).unwrap().0.scene;
        assert!(scene.labels.iter().all(|label| matches!(label.ink, Ink::Row(_))), "{query}");
    }
}

#[test]
fn an_exercise_made_in_mid_move_draws_the_matrix_and_cannot_be_undone_into_the_last() {
    let mut lab = crate::support::open::<Matrices>("a=[5 0; 0 5]&exercise=Area?");
    lab.update(Event::Navigate(Keys::parse("a=[2 1; 0 3]&t=40&inverse=1&exercise=Area?")));
    let handles = &picture(&lab, 0).unwrap().0.scene.handles;
    assert_eq!(Vec::from_iter(handles.iter().map(|handle| handle.point().unwrap().y)), [0.0, 3.0]);
    assert!(!lab.status().can_undo && !lab.status().is_playing);
}

#[test]
fn a_damaged_exercise_still_hides_its_answer() {
    for query in ["exercise", "exercise=&draw=perhaps", &format!("EXERCISE={}", "a".repeat(6_000))] {
        assert!(!systems(query).status().has_results, "{query}");
    }
}

#[test]
fn the_handles_of_an_embedded_exercise_are_those_of_its_one_picture() {
    let mut lab = systems("eq=2x-y=0;-x+2y=3&exercise=&embed=2");
    let (own, projection) = picture(lab.as_ref(), 0).unwrap();
    assert_eq!((lab.panels().len(), own.camera_name), (1, "columns"));
    let b = projection.pixel(own.scene.handles.iter().find(|handle| handle.name == "b").unwrap().point().unwrap());
    assert!(pull(lab.as_mut(), 0, b, b + Pixel::x() * projection.scale.x, true));
    lab.update(Event::Stage(0, StageEvent::Release));
    lab.update(Event::Reveal(true));
    assert_eq!(lab.results().unwrap()["b"], serde_json::json!(["1", "3"]));
    lab.update(Event::Undo);
    assert_eq!(lab.link().keys.get("embed"), Some("2"));
}

fn lecture() -> Lecture {
    let scene = |name: &str, link: &str| Scene { name: name.to_owned(), link: Link::parse(link).versioned() };
    let scenes =
        vec![scene("50% & “more” #1", "#/systems?eq=x+y=1%0Ax-y=0&exercise=a%26b"), scene("", "#/quantum?view=spin")];
    Lecture { title: "Week <1>".to_owned(), scenes }
}

#[test]
fn a_lecture_survives_its_link() {
    assert_eq!(Lecture::read(&Link::parse(&lecture().link().fragment()).keys), Ok((lecture(), 0)));
}

#[test]
fn a_lecture_link_that_is_cut_anywhere_is_refused() {
    let fragment = lecture().link().fragment();
    for end in 0..fragment.len() {
        assert!(Lecture::read(&Link::parse(&fragment[..end]).keys).is_err(), "{}", &fragment[..end]);
    }
}

#[test]
fn a_lecture_can_be_typed_and_its_faults_are_named() {
    let read = |query: &str| Lecture::read(&Keys::parse(query));
    let (typed, place) = read("link1=taylor&link2=https://example.org/%23/pca?data=iris&scene=2").unwrap();
    assert_eq!((typed.scenes[place].caption(), typed.scenes[place].link.keys.get("data")), ("PCA", Some("iris")));
    for (query, cause) in [
        ("link1=taylor&link3=pca", "link2"),
        ("link1=lecture", "Scene 1"),
        ("link1=pca&scene=2", "“scene”"),
        ("link1=pca&version=2", "newer"),
    ] {
        assert!(read(query).unwrap_err().contains(cause), "{query}");
    }
}

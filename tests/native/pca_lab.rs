//! The PCA lab on a table: choosing rows and columns, picking, and what is exported.

use eigenscope::app::session::Event;
use eigenscope::app::workspace::Workspace;
use eigenscope::jobs::Request;
use eigenscope::jobs::pca::Ask;
use eigenscope::labs::pca::model::{Action, Pca};
use eigenscope::scene::Pixel;
use eigenscope::scene::picking::{self, Picking};
use eigenscope::ui::Edit;
use eigenscope::ui::stage::StageEvent;

use crate::support::{SIZE, assert_close, floats, open, picture, retype, settle, settled};

const TREES: &[u8] = b"name,a,b\n=ash,-2,0\noak,2,0\ngap,,5\nelm,0,-1.5\n\"yew, old\",0,1.5\n";

#[test]
fn a_bad_file_leaves_the_last_table_showing_and_undo_returns_to_it() {
    let mut session = open::<Pca>("data=iris");
    settle(&mut session, b"");
    let iris = session.results();
    session.update(Event::File(0, "words.csv".to_owned()));
    settle(&mut session, b"name,town\nash,Ely\noak,Rye\n");
    assert!(session.status().has_alert && !session.status().has_results);
    assert_eq!(Workspace::panels(&session).len(), 3);
    session.update(Event::Undo);
    assert_eq!(session.results(), iris);
}

#[test]
fn gaps_logarithms_and_exclusions_give_the_variances_worked_by_hand() {
    let total = |query: &str, file: &[u8]| {
        floats(&settled(&format!("data=file&scale=0&{query}"), file), "variances").iter().sum::<f64>()
    };
    assert_close(
        &[total("", TREES), total("missing=mean", TREES), total("exclude=1", TREES)],
        &[8.0 / 3.0 + 1.5, 2.0 + 6.125, 4.0 / 3.0 + 2.25],
        1e-12,
    );
    assert_close(&[total("log=1", b"a,b\n1,0.1\n10,1\n100,10\n")], &[2.0 * 10f64.ln().powi(2)], 1e-12);
    let refused = settled("data=file&log=1", TREES);
    assert_eq!(eigenscope::labs::lab::Lab::failure(&refused.lab), Some("The logarithm cannot be taken: “a” holds −2."));
}

#[test]
fn a_transposed_file_gives_the_results_of_the_upright_one() {
    let turned =
        settled("data=file&transpose=1", b"gene,ash,oak,elm,yew\na,-2,2,0,0.5\nb,0.5,0,-1.5,1.5\nc,1,7,2,2.5\n");
    assert_eq!(
        turned.results(),
        settled("data=file", b"tree,a,b,c\nash,-2,0.5,1\noak,2,0,7\nelm,0,-1.5,2\nyew,0.5,1.5,2.5\n").results()
    );
}

#[test]
fn k_axes_colour_and_sign_never_refit() {
    let mut session = settled("data=wine", b"");
    for change in ["k=5", "axes=2,4", "colour=3", "flip=1", "view=loadings", "find=row 3"] {
        retype(&mut session, change);
        assert!(
            !matches!(session.status().request, Some(Request::Pca(request)) if request.asks.contains(&Ask::Fit)),
            "{change}"
        );
        settle(&mut session, b"");
    }
}

#[test]
fn a_lasso_picks_the_rows_inside_it_and_excluding_them_refits() {
    let mut session = settled("data=iris", b"");
    let (shown, projection) = picture(&session, 0).unwrap();
    // Setosa lies alone, left of −1.5 on PC1.
    let edge = projection.pixel([-1.5, 0.0, 0.0].into()).x;
    let outline = [[0.0, 0.0], [edge, 0.0], [edge, SIZE.y], [0.0, SIZE.y]].map(Pixel::from);
    let rows = picking::inside(shown.scene.pickable().unwrap(), &projection, &outline);
    assert_eq!(rows, (0..50).collect::<Vec<_>>());
    session.update(Event::Stage(0, StageEvent::Pick(Picking::Rows(rows))));
    session.update(Event::Act(Edit::Step(Box::new(Action::ExcludePicked))));
    settle(&mut session, b"");
    assert_eq!((session.link().keys.get("exclude"), floats(&session, "rows")), (Some("1-50"), vec![100.0]));
}

#[test]
fn the_scores_file_keeps_every_row_in_order_and_its_text_as_text() {
    let mut session = settled("data=file&scale=0&flip=1", TREES);
    session.update(Event::Download(0));
    settle(&mut session, TREES);
    let lines =
        ["\u{feff}row,name,PC1,PC2", "1,'=ash,2,0", "2,oak,-2,0", "3,gap,,", "4,elm,0,-1.5", "5,\"yew, old\",0,1.5"];
    assert_eq!(session.take_download().unwrap().text.lines().collect::<Vec<_>>(), lines);
}

fn download(query: &str, file: &[u8], index: usize) -> String {
    let mut session = settled(query, file);
    session.update(Event::Download(index));
    settle(&mut session, file);
    session.take_download().unwrap().text
}

#[test]
fn the_files_hold_what_is_on_show_and_ids_as_they_were_written() {
    let header = |query: &str, index: usize| download(query, b"", index).lines().next().unwrap().to_owned();
    assert!(header("data=iris&axes=1,4,3", 0).ends_with("PC1,PC2,PC4,PC3"));
    assert!(header("data=iris&view=fisher", 0).ends_with("LD1,LD2"));
    assert!(header("data=iris&view=regression&target=1", 0).ends_with("predicted"));
    assert!(header("data=wine&view=factors&k=2", 1).ends_with("F1,F2,uniqueness"));
    assert!(header("data=wine&view=factors&k=2", 2).contains("2 factors"));
    let scores = download("data=file", b"id,a,b\n007,1.5,2\n12345678901234567891,2,1.5\n9,4,7\n", 0);
    assert!(scores.contains("\n1,007,") && scores.contains("\n2,12345678901234567891,"), "{scores}");
}

#[test]
fn a_code_far_below_the_rest_is_a_missing_value() {
    let with =
        |code: &str| settled("data=file", format!("a,b\n10.5,1\n{code},2\n9,4.5\n11,3\n12,1\n").as_bytes()).results();
    assert_eq!([with("-999"), with("-99.9")], [with("NA"), with("NA")]);
    assert_eq!(with("-998").unwrap()["rows"], 5);
}

#[test]
fn settings_stay_with_the_file_that_they_were_made_for() {
    let mut session = settled("data=file&file=mine.csv&exclude=1", TREES);
    for (asset, name, is_kept) in [(1, "mine.csv", true), (2, "mine.csv", true), (3, "other.csv", false)] {
        session.update(Event::File(asset, name.to_owned()));
        assert_eq!(
            (session.link_keys().get("exclude").is_some(), session.link_keys().get("file")),
            (is_kept, Some(name))
        );
    }
}

#[test]
fn a_search_can_be_made_again_after_it_is_cleared() {
    let mut session = settled("data=file", TREES);
    for _ in 0..2 {
        retype(&mut session, "find=oak");
        assert_eq!(session.lab.desk.loaded.as_ref().unwrap().picked, [1]);
        session.update(Event::Act(Edit::Step(Box::new(Action::ClearPicked))));
    }
}

#[test]
fn a_row_of_dashes_under_the_header_and_wide_digits_change_nothing() {
    let with =
        |top: &str| settled("data=file", format!("n,a,b\n{top}\n2,4,2\n3,9,4.5\n4,11,3\n5,1,1\n").as_bytes()).results();
    assert_eq!([with("-,-,-\n1,5.5,1"), with("1,５．５,1")], [with("1,5.5,1"), with("1,5.5,1")]);
}

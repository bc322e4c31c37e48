//! Backpropagation against finite differences, training against its definition, and each comparison's lesson over seeds.

use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::jobs::Server;
use eigenscope::labs::lab::Lab;
use eigenscope::labs::networks::model::Networks;
use eigenscope::math::network::layers::{Mode, Network, Parameters, Pass};
use eigenscope::math::network::{theory, trainer};
use eigenscope::math::random::Draws;
use serde_json::{Value, json};

use crate::support::{assert_close, open, retype, settle};

fn lab(query: &str) -> Session<Networks> {
    let mut session = open::<Networks>(query);
    settle(&mut session, b"");
    assert_eq!(session.refusals, [], "{query}");
    session
}

fn results(query: &str) -> Value {
    lab(query).results().unwrap()
}

#[test]
fn every_kind_of_layer_agrees_with_finite_differences() {
    let kinds = ["relu", "tanh", "sigmoid", "linear"]
        .into_iter()
        .flat_map(|act| ["bn=0", "bn=1", "dropout=0.3", "bn=1&dropout=0.3"].map(|extra| format!("act={act}&{extra}")));
    for (kind, classes) in kinds.flat_map(|kind| [0, 2, 3].map(|classes| (kind.clone(), classes))) {
        let setup = open::<Networks>(&format!("layers=5,3&{kind}")).lab.setup;
        let (mut network, mut pass, mut draws) = (
            Network::new(&setup, &setup.widths(2, if classes == 3 { 3 } else { 1 })),
            Pass::default(),
            Draws::new(3, 3),
        );
        network.parameters.others.iter_mut().for_each(|own| *own += 0.3 * draws.normal() as f32);
        pass.begin(&network, 14);
        (0..14).for_each(|row| {
            pass.put(row, &[draws.normal() as f32, draws.normal() as f32], (row % classes.max(2)) as f32)
        });
        let loss = |network: &Network, pass: &mut Pass| {
            network.forward(pass, Mode::Train(setup.dropout, &mut Draws::new(1, 1)));
            (0..14).map(|row| trainer::judge(pass.outputs(row), (row % classes.max(2)) as f32, classes).0).sum::<f64>()
                / 14.0
        };
        let (here, mut slopes) = (loss(&network, &mut pass), network.parameters.clone());
        network.backward(&mut pass, classes == 0, &mut slopes, |_, _| ());
        fn all(parameters: &mut Parameters) -> Vec<&mut f32> {
            parameters.weights.iter_mut().chain(&mut parameters.others).collect()
        }
        for (place, slope) in all(&mut slopes).into_iter().enumerate() {
            let [before, after] = [-1e-3, 1e-3].map(|step: f32| {
                let mut moved = network.clone();
                *all(&mut moved.parameters)[place] += step;
                (loss(&moved, &mut pass) - here) / f64::from(step)
            });
            // At a ReLU's corner the slope lies between those of the two sides.
            let (slope, slack) = (f64::from(*slope), 2e-3 * (1.0 + here));
            assert!(
                (before.min(after) - slack..before.max(after) + slack).contains(&slope),
                "{kind}, {classes} classes, {place}: {slope} against {before} and {after}"
            );
        }
    }
}

#[test]
fn the_result_does_not_depend_on_the_pace_or_the_view() {
    let query = "data=moons&bn=1&dropout=0.2&augment=0.1&opt=nesterov&batch=7";
    let mut stepped = lab(query);
    for keys in ["epochs=0.4&view=norm", "epochs=5&view=augment", "epochs=2", "epochs=3&view=train"] {
        retype(&mut stepped, keys);
        settle(&mut stepped, b"");
    }
    assert_eq!(stepped.results().unwrap(), results(&format!("{query}&epochs=3")));
    assert_eq!(stepped.results().unwrap()["samples_seen"], 750);
    assert_ne!(results(&format!("{query}&epochs=3&seed=2"))["test_loss"], stepped.results().unwrap()["test_loss"]);
}

#[test]
fn a_pause_stays_busy_until_the_slice_under_way_has_come() {
    let mut session = lab("data=xor&speed=fast");
    session.lab.training.toggle();
    session.update(Event::Advance(0.1));
    let under_way = session.status().request.unwrap();
    session.lab.training.toggle();
    assert!(session.status().request.is_some());
    let reply = Server::default().answer(&under_way, None, &|_| ());
    session.update(Event::Reply(under_way, Box::new(reply)));
    assert!(session.status().request.is_none() && session.results().unwrap()["samples_seen"] != 0);
}

#[test]
fn a_wide_network_starts_as_theory_says() {
    for kind in ["act=relu&init=xavier", "act=tanh&init=large", "act=tanh&init=small", "act=tanh&bn=1"] {
        let session = lab(&format!("layers=256x4&{kind}"));
        let (setup, found) = (&session.lab.setup, session.results().unwrap());
        for (layer, predicted) in
            found["layers"].as_array().unwrap().iter().zip(theory::signal(setup, &setup.widths(2, 1)).unwrap())
        {
            assert!(
                (0.6..1.6).contains(&(layer["activations"].as_f64().unwrap() / predicted[0])),
                "{kind}: {layer} against {predicted:?}"
            );
        }
    }
}

#[test]
fn every_comparison_teaches_its_lesson_from_five_seeds() {
    let mut failures = Vec::new();
    for example in Networks::ABOUT.examples.iter().filter(|example| example.query.contains("vs=")) {
        let found = results(&format!("{}&seeds=5", example.query));
        let losses = |run: &Value| {
            run["seeds"]
                .as_array()
                .unwrap()
                .iter()
                .map(|seed| seed["test_loss"].as_f64().unwrap_or(f64::MAX))
                .collect::<Vec<_>>()
        };
        let [first, second] = [losses(&found), losses(&found["vs"])];
        failures.extend(
            (second.len() != 5 || first.iter().zip(&second).any(|(a, b)| *b > 0.97 * a))
                .then(|| format!("{}: {first:.3?} against {second:.3?}", example.name)),
        );
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}

#[test]
fn verdicts_name_the_trouble() {
    for (query, words) in [
        ("init=constant&epochs=3", "Every unit"),
        ("layers=64x10&init=xavier", "vanishes"),
        ("layers=32x6&init=large", "explodes"),
        ("layers=32x3&init=large&act=tanh", "saturated"),
        ("opt=gd&lr=100&act=linear&epochs=3", "diverged"),
        ("layers=16,16&lr=1&epochs=20", "dead"),
        ("size=40&data=moons&noise=0.25&layers=32,32&epochs=300", "overfits"),
        ("l1=1&epochs=20", "penalty"),
        ("size=40&data=moons&layers=32,32&l2=1&epochs=100", "penalty"),
        ("lr=0.00001&epochs=20", "too small"),
        ("data=digits&size=500&layers=32x4&opt=gd&lr=2&batch=50&epochs=15", "diverged"),
    ] {
        let verdict = lab(query).verdict();
        assert!(verdict.headline.contains(words) && verdict.next_move.is_some(), "{query}: {}", verdict.headline);
    }
    assert!(results("l1=0.01&layers=16,16&opt=gd&lr=0.1&epochs=50")["zero_weights"].as_u64().unwrap() > 100);
    assert_eq!(results("l2=0.01&layers=16,16&opt=gd&lr=0.1&epochs=50")["zero_weights"], 0);
}

#[test]
fn a_last_batch_of_one_row_does_not_overflow_batch_norm() {
    assert!(results("size=251&bn=1&layers=32x16&init=large&epochs=1")["train_loss"].is_f64());
}

#[test]
fn a_typo_in_the_second_network_keeps_it() {
    let mut session = lab("vs=layers:3&run=2");
    retype(&mut session, "vs=layers:300");
    assert_eq!((session.refusals.len(), session.lab.chosen, &session.lab.setup_of(1).hidden[..]), (1, 1, &[3][..]));
}

#[test]
fn a_table_is_split_before_it_is_standardised() {
    let rows: String = (0..80)
        .map(|row| format!("{}.5,{},{}.25\n", 3 * row, if row < 40 { "low" } else { "high" }, 6 * row))
        .collect();
    let (mut session, file) = (open::<Networks>("data=file&epochs=60"), format!("x,kind,twice\n{rows}"));
    session.update(Event::File(0, "table.csv".to_owned()));
    settle(&mut session, file.as_bytes());
    let found = session.results().unwrap();
    assert_eq!((&found["rows"], &found["classes"]), (&json!([60, 20]), &json!(["low", "high"])));
    retype(&mut session, "target=3");
    session.update(Event::Download(1));
    settle(&mut session, file.as_bytes());
    assert!(session.results().unwrap()["test_r_squared"].as_f64().unwrap() > 0.99);
    let saved: Value = serde_json::from_str(&Workspace::take_download(&mut session).unwrap().text).unwrap();
    let (mean, scale) = (saved["means"][0].as_f64().unwrap(), saved["scales"][0].as_f64().unwrap());
    let tested: f64 =
        saved["test_inputs"].as_array().unwrap().iter().map(|row| row[0].as_f64().unwrap() * scale + mean).sum();
    assert_close(&[mean], &[((0..80).map(|row| 3.0 * f64::from(row) + 0.5).sum::<f64>() - tested) / 60.0], 1e-6);
}

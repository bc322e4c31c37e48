//! Every example of every lab: its link round trips, and it survives seeded random use.

use eigenscope::app::registry;
use eigenscope::app::session::Event;
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::descent::model::Descent;
use eigenscope::labs::elimination::model::Elimination;
use eigenscope::labs::lab::Lab;
use eigenscope::labs::matrices::model::Matrices;
use eigenscope::labs::networks::model::Networks;
use eigenscope::labs::pca::model::Pca;
use eigenscope::labs::quantum::model::Quantum;
use eigenscope::labs::systems::model::Systems;
use eigenscope::labs::taylor::model::Taylor;
use eigenscope::math::random::Draws;
use eigenscope::notation::link::{Keys, Link};
use eigenscope::scene::drawing::Text;
use eigenscope::scene::handle::Drag;
use eigenscope::scene::panel::Content;
use eigenscope::scene::{Look, Pixel, draw_backdrop, draw_scene};
use eigenscope::ui::Edit;
use eigenscope::ui::stage::StageEvent;

use crate::support::{SIZE, effort, open, picture, pull, retype, settle};

const ODD_VALUES: [&str; 32] = [
    "",
    "0",
    "1",
    "-1",
    "3",
    "0.5",
    "1e30",
    "1e-30",
    "NaN",
    "1,2",
    "0,0;0,0",
    "x",
    "<b>",
    "1/x",
    "ln(x)+sqrt(y)",
    "e^(x^2)-y^9",
    "|x|+|y|",
    "0x+0y=0;0=1",
    "1e60x+y=1;x=1e-60",
    "x+y+z=1",
    "[1 2 3 4 5;0 0 0 0 0]",
    "x=1;y=2;x+y=3;x-y=9",
    "2x=3;x=1",
    "kx+2y=1;x+ky=k^2",
    "sqrt(2)x+2y=pi;x+sqrt(2)y=0",
    "[0 0 0 0]",
    "[1e60 1 1 1e-60; 1 1e-60 0 1e60; 1e-60 0 0 1]",
    "x=1;y=2\n\n[1 0 1]\n\n(1, 3)",
    "check",
    "hand",
    "rounding",
    "inverse",
];

struct Dice(Draws);

impl Dice {
    fn share(&mut self) -> f64 {
        self.0.uniform()
    }

    fn below(&mut self, count: usize) -> usize {
        (self.share() * count as f64) as usize
    }

    fn pixel(&mut self) -> Pixel {
        Pixel::new(self.share(), self.share()).component_mul(&SIZE)
    }
}

/// Each lab's switches and views.
fn setting(lab: &dyn Workspace, dice: &mut Dice) -> Keys {
    let settings: &[&str] = match lab.about().id {
        "systems" => &["fit=1", "wobble=0.3", "sweep=1", "weights=1,2", "plain=1", "at=1", "hide=1"],
        "elimination" => &[
            "view=steps&step=2",
            "view=steps&step=999",
            "view=lu",
            "view=hand",
            "view=check",
            "view=rounding",
            "method=substitution&step=3",
            "method=equations",
            "method=pivoting",
            "method=inverse&step=1",
            "ops=R1/=2;R2-=R1;R1<->R3",
            "plain=1",
            "goal=reduced",
        ],
        "pca" => &[
            "view=scores",
            "view=loadings",
            "view=variance",
            "view=data",
            "view=steps",
            "view=digits",
            "view=fisher",
            "view=factors",
            "view=regression&target=2",
            "view=latent&clusters=5&round=1",
            "k=2",
            "k=900",
            "axes=3,1&flip=1",
            "colour=2",
            "columns=1,2",
            "exclude=3-1700",
            "transpose=1",
            "log=1p",
            "missing=mean",
            "route=svd",
            "scale=1",
            "find=1",
            "row=5000",
        ],
        "matrices" => &[
            "view=map",
            "view=product",
            "view=eigen",
            "view=svd",
            "view=form",
            "by=rows",
            "by=order",
            "side=left",
            "b=[0 1;1 0]",
            "b=[1 i 0;2 0 1;0 0 1]",
            "k=1",
            "t=7",
            "t=150",
            "inverse=1",
            "x=0,0,0",
            "a=[0 0;0 0]",
            "a=[1 2 3]",
            "a=[1;2;3]",
            "a=[1e60 1;1e-60 0]",
            "a=[0 1 0;0 0 1;2 0 0]",
            "rounded=1",
        ],
        "networks" => &[
            "view=train",
            "view=signal",
            "view=norm",
            "view=overfit",
            "view=augment",
            "data=curve",
            "data=drawn",
            "data=file",
            "data=xor",
            "layers=none",
            "layers=1,9",
            "bn=1",
            "init=zero",
            "init=large",
            "lr=1000&opt=gd",
            "dropout=0.9",
            "augment=1",
            "vs=bn:1;layers:3",
            "vs=",
            "run=2",
            "seeds=2",
            "epochs=1.5",
        ],
        "quantum" => &[
            "view=waves",
            "view=slits",
            "view=spin",
            "view=photoelectric",
            "view=qubits",
            "t=3",
            "t=1e9",
            "mix=3:1&psi=",
            "mass=1000",
            "knots=0,1;0,2",
            "closed=1",
            "particle=electron",
            "part=resonance",
            "angles=0",
            "intensity=0",
            "measured=400, 1%0A400, 2",
            "state=1, 0, i",
            "gates=H,T",
            "with=1, 1",
            "observable=[1 0;0 1]",
        ],
        "taylor" => &[
            "view=convexity",
            "view=jacobian",
            "view=approximation",
            "order=0",
            "order=30",
            "range=1e-6",
            "range=1e9",
            "f=1/x;sqrt(y)",
            "f=tan(ax)",
            "f=e^(e^x)y",
            "at=700,1",
        ],
        _ => &[
            "view=race",
            "view=penalty",
            "l1=0.5",
            "l2=3",
            "data=points",
            "data=formula",
            "data=file",
            "fit=logistic",
            "batch=1",
            "decay=0.5",
            "step=2.5",
            "run=3",
            "opt=nesterov,rmsprop,adam&lr=0.1&beta=0.9",
            "view=rates&steps=5",
            "view=basins&steps=5",
            "f=a/x",
        ],
    };
    Keys::parse(settings[dice.below(settings.len())])
}

fn action(lab: &dyn Workspace, dice: &mut Dice) -> Box<dyn std::any::Any> {
    use eigenscope::labs::calculus::source::Change;
    use eigenscope::labs::descent::actions::Action as Descent;
    use eigenscope::labs::elimination::model::Action as Elimination;
    use eigenscope::labs::elimination::stepper::Move;
    use eigenscope::labs::matrices::model::Action as Matrices;
    use eigenscope::labs::networks::model::Action as Networks;
    use eigenscope::labs::quantum::model::Action as Quantum;
    use eigenscope::labs::systems::model::Action as Systems;
    use eigenscope::labs::taylor::model::Action as Taylor;
    let index = dice.below(8);
    match (lab.about().id, dice.below(4)) {
        ("systems", 0) => Box::new(Systems::RemoveEquation(index)),
        ("systems", 1) => Box::new(Systems::SetEntry(index, 0.into())),
        ("systems", 2) => Box::new(Systems::ToggleWobble),
        ("systems", _) => Box::new(Systems::ToggleWeights),
        ("descent", 0) => Box::new(Descent::Remove(index)),
        ("descent", 1) => Box::new(Descent::SetBatch(index)),
        ("descent", 2) => Box::new(Descent::Change(Change::Coefficient(0, index / 2, 0.into()))),
        ("descent", _) => Box::new(Descent::Tune),
        ("matrices", 0 | 1) => Box::new(Matrices::Resize([index, dice.below(5)])),
        ("matrices", _) => Box::new(Matrices::SetA([index / 3, index % 3], 0.into())),
        ("networks", 0) => Box::new(Networks::Reset),
        ("networks", _) => Box::new(Networks::Step),
        ("quantum", 0) => Box::new(Quantum::MeasureEnergy),
        ("quantum", 1) => Box::new(Quantum::MeasurePosition),
        ("quantum", _) => Box::new(Quantum::Seek(index as f64)),
        ("taylor", 0) => Box::new(Taylor::Change(Change::Parameter(0, 0.0))),
        ("taylor", _) => Box::new(Taylor::Change(Change::Coefficient(0, index / 2, 0.into()))),
        (_, 0) => Box::new(Elimination::Move(Move::Glide(index))),
        (_, 1) => Box::new(Elimination::Operate(format!("R{index} -= 2R1"), true)),
        (_, 2) => Box::new(Elimination::Practise(eigenscope::math::elimination::practice::Kind::Many)),
        _ => Box::new(Elimination::Hint),
    }
}

fn act(lab: &mut dyn Workspace, dice: &mut Dice) {
    let panel = dice.below(lab.panels().len());
    let event = match (dice.below(18), picture(lab, panel)) {
        (14 | 15, _) => Event::Retype(Edit::Step(setting(lab, dice))),
        (16, _) => Event::Act(Edit::Step(action(lab, dice))),
        (17, _) if lab.about().subjects.contains(&eigenscope::labs::lab::Subject::System) => {
            Event::Retype(Edit::Step(Keys::default().with("eq", "1e50 1e-50 3 4 5 6 7 8 9 1 2 3\n".repeat(12))))
        }
        (0, _) => Event::Undo,
        (1, _) => Event::Redo,
        (2 | 3, _) => {
            let keys = lab.link().keys;
            let (key, _) = keys.iter().nth(dice.below(keys.iter().count())).unwrap();
            Event::Retype(Edit::Step(Keys::default().with(key, ODD_VALUES[dice.below(ODD_VALUES.len())])))
        }
        (4, _) => Event::Retype(Edit::Step(lab.verdict().next_move.unwrap_or_default().1)),
        (5, Some((picture, projection))) => {
            let camera = projection
                .zoomed(3f64.powf(2.0 * dice.share() - 1.0), dice.pixel())
                .turned(360.0 * dice.share(), 180.0 * dice.share() - 90.0);
            Event::Stage(panel, StageEvent::Camera(picture.camera_name, Some(camera)))
        }
        (6, Some((_, projection))) => Event::Stage(
            panel,
            StageEvent::Tap(Drag::new(projection.world_from_screen(dice.pixel().push(0.0)), &projection, true)),
        ),
        (7, Some((picture, _))) => Event::Stage(panel, StageEvent::Remove(dice.below(picture.scene.handles.len()))),
        (_, Some((picture, projection))) => {
            let handle = picture.scene.handles.get(dice.below(picture.scene.handles.len()));
            let from = handle.and_then(|handle| handle.point()).map_or(dice.pixel(), |point| projection.pixel(point));
            pull(lab, panel, from, dice.pixel(), dice.below(4) > 0);
            Event::Stage(panel, if dice.below(8) == 0 { StageEvent::Cancel } else { StageEvent::Release })
        }
        (_, None) => Event::Advance(dice.share()),
    };
    lab.update(event);
    // The next event may come while the pictures still wait for the worker.
    if dice.below(3) > 0 {
        settle(lab, b"");
    }
}

fn check_what_shows(lab: &dyn Workspace) {
    let verdict = lab.verdict();
    let mut words = vec![verdict.headline, verdict.detail, verdict.why.concat(), verdict.facts.concat(), lab.latex()];
    for (index, panel) in lab.panels().into_iter().enumerate() {
        if let Content::Sheet(sheet) = &panel.content {
            words.extend(sheet.plain_lines());
        }
        words.extend([panel.meaning, panel.hint]);
        let Some((picture, projection)) = picture(lab, index) else { continue };
        let backdrop = draw_backdrop(&picture.scene.backdrop, &projection, 1.0);
        let drawing = draw_scene(&picture.scene, &projection, &backdrop, Look { weight: 1.0, lit: None });
        for (index, text) in drawing.texts.iter().enumerate() {
            let overlaps =
                |other: &&Text| ((other.centre - text.centre).abs() - other.half_size() - text.half_size()).max() < 0.0;
            assert_eq!(drawing.texts[..index].iter().find(overlaps), None, "{}", lab.link().fragment());
        }
        assert!(drawing.targets.iter().all(|target| target.centre.sum().is_finite()), "{}", lab.link().fragment());
        words.extend(
            drawing.texts.iter().chain(&backdrop.texts).flat_map(|text| &text.spans).map(|span| span.text.clone()),
        );
    }
    for text in words {
        assert!(!["NaN", "undefined", "∞"].iter().any(|bad| text.contains(bad)), "{text} in {}", lab.link().fragment());
    }
}

fn check_link(lab: &dyn Workspace, index: usize) {
    let fragment = lab.link().fragment();
    let mut reopened = registry::all().swap_remove(index);
    reopened.update(Event::Navigate(Link::parse(&fragment).keys));
    settle(reopened.as_mut(), b"");
    if lab.status().request.is_none() {
        assert_eq!(reopened.status().has_alert, lab.status().has_alert, "{fragment}");
    }
    if lab.status().has_results {
        assert_eq!(reopened.results(), lab.results(), "{fragment}");
    }
}

fn sweep(index: usize) {
    let about = registry::all()[index].about();
    for example in 0..about.examples.len() {
        let (mut lab, mut dice) = (registry::all().swap_remove(index), Dice(Draws::new(index as u64, example as u64)));
        // Checking a link repeats its training, or its search for levels.
        let most_rounds = if matches!(about.id, "networks" | "quantum") { 2 } else { 5 };
        for _ in 0..effort(1).min(most_rounds) {
            lab.update(Event::Example(example, false));
            if about.id == "networks" {
                // Every check of a link trains again from the start.
                retype(lab.as_mut(), "epochs=1");
            }
            settle(lab.as_mut(), b"");
            assert!(lab.status().has_results, "{}", about.examples[example].name);
            for _ in 0..25 {
                check_what_shows(lab.as_ref());
                check_link(lab.as_ref(), index);
                act(lab.as_mut(), &mut dice);
            }
        }
    }
}

#[test]
fn every_example_opens_round_trips_and_survives_random_use() {
    std::thread::scope(|scope| {
        for index in 0..registry::all().len() {
            scope.spawn(move || sweep(index));
        }
    });
}

#[test]
fn no_task_is_done_as_soon_as_it_is_set_up() {
    fn check<Model: Lab>() {
        for task in Model::LESSON {
            assert!(!(task.is_done)(&open::<Model>(Model::ABOUT.examples[task.example].query).lab), "{}", task.prompt);
        }
    }
    check::<Systems>();
    check::<Elimination>();
    check::<Matrices>();
    check::<Networks>();
    check::<Pca>();
    check::<Descent>();
    check::<Taylor>();
    check::<Quantum>();
}

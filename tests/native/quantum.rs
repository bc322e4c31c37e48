//! Each experiment against the closed forms of an introductory course, with constants worked from SI values.

use std::f64::consts::PI;

use eigenscope::app::session::{Event, Session};
use eigenscope::app::workspace::Workspace;
use eigenscope::labs::quantum::model::{Action, Quantum};
use eigenscope::math::quantum::fringes;
use eigenscope::math::random::Draws;
use eigenscope::notation::link::Keys;
use eigenscope::ui::Edit;
use serde_json::json;

use crate::support::{assert_close, effort, floats, open, retype, settle};

const PLANCK: f64 = 6.626_070_15e-34;
const CHARGE: f64 = 1.602_176_634e-19;
const ELECTRON: f64 = 9.109_383_701_5e-31;
/// In eV fs, and ħ²/2m in eV nm².
const H_BAR: f64 = PLANCK / (2.0 * PI) / CHARGE * 1e15;
const KINETIC: f64 = PLANCK * PLANCK / (8.0 * PI * PI * ELECTRON) / CHARGE * 1e18;

fn lab(query: &str) -> Session<Quantum> {
    let mut session = open::<Quantum>(query);
    settle(&mut session, b"");
    assert_eq!(session.refusals, [], "{query}");
    session
}

fn value(session: &Session<Quantum>, key: &str) -> f64 {
    floats(session, key)[0]
}

#[track_caller]
fn assert_ratios(found: &[f64], expected: impl Iterator<Item = f64>, tolerance: f64) {
    let ratios: Vec<f64> = found.iter().zip(expected).map(|(own, expected)| own / expected).collect();
    assert_close(&ratios, &vec![1.0; found.len()], tolerance / 2.0);
}

#[test]
fn levels_of_a_box_an_oscillator_and_a_finite_well() {
    let levels = || (1..).map(f64::from);
    assert_ratios(
        &floats(&lab("v=0&box=0,1.5&mass=2"), "energies"),
        levels().map(|n| KINETIC / 2.0 * (n * PI / 1.5).powi(2)),
        1e-8,
    );
    for stiffness in [0.8, 5.0, 300.0] {
        let spacing = 2.0 * (KINETIC * stiffness).sqrt();
        assert_ratios(
            &floats(&lab(&format!("v={stiffness}x^2&box=-4,4")), "energies"),
            levels().map(|n| spacing * (n - 0.5)),
            1e-4,
        );
    }
    // The lowest level of a square well of half width a has k tan(ka) = κ.
    let energy = floats(&lab("mass=0.067&v=0.15(1+sign(|x|-4))&box=-16,16"), "energies")[0];
    let [inside, outside] = [energy, 0.3 - energy].map(|own| (own * 0.067 / KINETIC).sqrt());
    assert_ratios(&[inside * (4.0 * inside).tan()], [outside].into_iter(), 1e-3);
}

#[test]
fn a_free_packet_moves_and_spreads() {
    for time in [0.0, 10.0, 40.0] {
        let session = lab(&format!("v=0&box=-30,30&psi=exp(-x^2/4+i*x)&t={time}"));
        let drift = KINETIC * time / H_BAR;
        let found = ["mean_x", "delta_x", "mean_p", "delta_p"].map(|key| value(&session, key));
        assert_close(&found, &[2.0 * drift, drift.hypot(1.0), 1.0, 0.5], 1e-6);
    }
}

#[test]
fn a_barrier_lets_through_the_mean_of_its_plane_wave_chances() {
    let (height, width) = (1.4, 0.3);
    let chance = |wavenumber: f64| {
        let energy = KINETIC * wavenumber * wavenumber;
        let phase = width * ((height - energy).abs() / KINETIC).sqrt();
        let swing = if energy < height { phase.sinh() } else { phase.sin() };
        1.0 / (1.0 + (height * swing).powi(2) / (4.0 * energy * (height - energy).abs()))
    };
    let weight = |offset: f64| (-8.0 * offset * offset).exp() * (8.0 / PI).sqrt();
    let expected: f64 =
        (-200..=200).map(|step| f64::from(step) / 100.0).map(|own| chance(5.0 + own) * weight(own) / 100.0).sum();
    let session = lab("v=0.7(1+sign(0.15-|x|))&box=-40,40&psi=exp(-(x+12)^2/16+5i*x)&t=50");
    assert_ratios(&floats(&session, "transmitted"), [expected].into_iter(), 1e-2);
}

#[test]
fn random_states_keep_their_norm_and_energy_and_obey_the_uncertainty_principle() {
    let mut draws = Draws::new(8, 0);
    for _ in 0..effort(8) {
        let [a, b, c, d] = [(); 4].map(|()| (draws.uniform() * 200.0).round() / 100.0);
        let state =
            if a < 1.0 { format!("mix={b}+0.1,{c}i,0,{d}-i") } else { format!("psi=(x+{b}i)exp(-(3+{c})x^2+{d}i*x)") };
        let mut session = lab(&format!("v={a}x^4-{b}x^2+{c}sin(3x)&box=-3,3&{state}"));
        let energy = value(&session, "energy");
        for time in [0.0, 3.7, 1e4, 1e9] {
            retype(&mut session, &format!("t={time}"));
            assert_close(&[value(&session, "norm"), value(&session, "energy")], &[1.0, energy], 5e-10);
            assert!(value(&session, "delta_x") * value(&session, "delta_p") >= 0.5 - 1e-9, "{state}");
        }
    }
}

#[test]
fn an_interval_holds_the_integral_of_the_density() {
    let session = lab("v=0&box=0,1&mix=1&interval=0,0.25");
    assert_close(&floats(&session, "probability"), &[0.25 - 0.5 / PI], 1e-6);
}

#[test]
fn measuring_collapses_the_state_and_can_be_undone() {
    let mut session = lab("v=0&box=0,1&mix=1,1");
    let (before, energies) = (value(&session, "delta_x"), floats(&session, "energies"));
    session.update(Event::Act(Edit::Step(Box::new(Action::MeasureEnergy))));
    settle(&mut session, b"");
    assert!(energies[..2].iter().any(|own| (own - value(&session, "energy")).abs() < 1e-9));
    session.update(Event::Undo);
    session.update(Event::Act(Edit::Step(Box::new(Action::MeasurePosition))));
    settle(&mut session, b"");
    assert!(value(&session, "delta_x") < before / 4.0);
}

#[test]
fn what_cannot_be_resolved_or_read_is_refused() {
    for query in [
        "v=1/x",
        "v=y",
        "v=5(x>0)",
        "psi=exp(-x^2/4)",
        "view=qubits&state=|+>|->",
        "box=-40,40&psi=exp(-x^2/16+320i*x)",
        "psi=0",
        "mix=0,0",
        "box=1,1",
        "view=qubits&state=0,0",
        "view=qubits&observable=[1 2;3 4]",
        "view=qubits&state=|0>|1>^2+1",
        "view=qubits&gates=CNOT",
        "view=spin&angles=0,x",
        "v=0&box=-500,500&psi=exp(-100x^2)",
    ] {
        let mut session = open::<Quantum>(query);
        settle(&mut session, b"");
        assert!(session.status().has_alert, "{query}");
    }
}

#[test]
fn fringes_fade_with_knowledge_of_the_path() {
    for visibility in [0.0, 0.4, 1.0] {
        let (bright, dark) = (fringes(0.0, 1e-9, visibility), fringes(0.5, 1e-9, visibility));
        assert_close(&[(bright - dark) / (bright + dark)], &[visibility], 1e-9);
    }
    assert_close(&[fringes(4.0, 0.25, 1.0)], &[0.0], 1e-12);
    assert_eq!(value(&lab("view=slits&closed=1"), "visibility"), 0.0);
}

#[test]
fn spins_follow_the_half_angle_rule_and_rabis_formula() {
    let session = lab("view=spin&angles=0,60,180&t=2000");
    assert_close(&floats(&session, "passed"), &[0.5, 0.375, 0.09375], 1e-12);
    for (pulse, tuning) in [(90.0, 1.0), (180.0, 1.0), (180.0, 1.05), (300.0, 0.8_f64)] {
        let faster = 1.0_f64.hypot(12.0 * (tuning - 1.0));
        let session = lab(&format!("view=spin&part=resonance&pulse={pulse}&tuning={tuning}"));
        assert_close(&floats(&session, "flipped"), &[((faster * pulse / 360.0 * PI).sin() / faster).powi(2)], 1e-12);
    }
}

#[test]
fn stopping_voltages_give_plancks_constant() {
    let voltage = |wavelength: f64| PLANCK * 299_792_458.0 / (wavelength * 1e-9) / CHARGE - 2.1;
    let rows: Vec<String> = [254.0, 365.0, 436.0]
        .iter()
        .map(|own| format!("{own} nm {} V", voltage(*own)))
        .chain(["700 nm 0 V".to_owned()])
        .collect();
    let session = lab(&format!("view=photoelectric&work=2.1&wavelength=300&measured={}", rows.join("%0A")));
    assert_ratios(&floats(&session, "planck"), [PLANCK].into_iter(), 1e-9);
    assert_close(
        &[value(&session, "measured_work"), value(&session, "stopping_voltage")],
        &[2.1, voltage(300.0)],
        1e-9,
    );
    assert_eq!(value(&lab("view=photoelectric&work=2.1&wavelength=600&intensity=1&voltage=5"), "current"), 0.0);
}

#[test]
fn recorded_wavelengths_stay_wavelengths() {
    let mut session = lab("view=photoelectric&work=2.14&wavelength=400");
    for next in ["work=4.3&wavelength=250", "wavelength=200", "wavelength=20"] {
        let measured = session.lab.photoelectric.recorded();
        session.update(Event::Retype(Edit::Step(Keys::parse(next).with("measured", measured))));
        assert_eq!(session.refusals, []);
    }
    let recorded = session.lab.photoelectric.recorded();
    let firsts: Vec<&str> = recorded.lines().filter_map(|line| line.split(',').next()).collect();
    assert_eq!(firsts, ["nm", "400", "250", "200", "20"]);
}

#[test]
fn kets_gates_and_entanglement() {
    let half = 0.5_f64.sqrt();
    let bell = [half, 0.0, 0.0, 0.0, 0.0, 0.0, half, 0.0];
    for query in ["state=|00>&gates=H1,CNOT", "state=(|00⟩+|11⟩)/sqrt(2)", "state=[3; 0; 0; 3]", "state=|0>|0>+|1>|1>"]
    {
        let session = lab(&format!("view=qubits&{query}"));
        assert_close(&floats(&session, "state"), &bell, 1e-12);
        assert_close(&floats(&session, "entropy"), &[1.0], 1e-12);
    }
    assert_eq!(value(&lab("view=qubits&state=1, i, 2, 2i"), "entropy"), 0.0);
    for (left, right) in [("H,Z,H", "X"), ("T,T", "S"), ("S,S", "Z"), ("S,S,S,X,S", "Y")] {
        let [left, right] =
            [left, right].map(|gates| floats(&lab(&format!("view=qubits&state=3, 4i&gates={gates}")), "state"));
        assert_close(&left, &right, 1e-12);
    }
    assert_close(&floats(&lab("view=qubits&state=1, 0&with=i, 1"), "inner_product"), &[0.0, -half], 1e-12);
    let found = lab("view=qubits&state=1, i&observable=[0 -i; i 0]").results().unwrap();
    let certain = found["outcomes"].as_array().unwrap().iter().find(|own| own["probability"].as_f64() > Some(0.5));
    assert_eq!(certain.unwrap()["value"], json!(1.0));
}

#[test]
fn a_ket_may_have_i_right_before_it() {
    let half = 0.5f64.sqrt();
    let lab = open::<Quantum>("view=qubits&state=|00> + i|11>");
    assert_close(&floats(&lab, "state"), &[half, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, half], 1e-12);
}

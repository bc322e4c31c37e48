//! The potential with its levels, and the state by position and by momentum.

use std::f64::consts::TAU;

use super::Waves;
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::labs::quantum::experiment::{Grip, at, shown};
use crate::math::complex::Float;
use crate::math::quantum::wave::{Evolution, Wave};
use crate::math::quantum::well::{self, Potential};
use crate::math::tidy;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{HEATS, Ink, Paint};
use crate::scene::panel::Panel;
use crate::scene::shape::Shape;

const CAMERAS: [&str; 3] = ["position", "momentum", "levels"];
const STATE: Ink = Ink::Target;
const LEVEL: Ink = Ink::Series(0);
const INTERVAL: Ink = Ink::Series(7);
const MOMENTUM: Ink = Ink::Series(3);
const MOST_LEVELS: usize = 6;
/// Densities below this share of the picture are not drawn.
const FAINTEST: f64 = 1e-3;

/// The highest energy worth showing.
pub fn ceiling(waves: &Waves) -> f64 {
    let Some(evolution) = &waves.ladder.shown else { return waves.floor() + 1.0 };
    let ([energy, spread], floor) = (evolution.energy(), waves.floor());
    let reach = (evolution.levels.energies[MOST_LEVELS - 1].max(energy + spread) - floor).abs();
    let hill = waves.heights.iter().map(|point| point.y - floor).fold(0.0, f64::max);
    floor + 1.15 * if hill < 3.0 * reach { reach.max(hill) } else { reach }
}

/// `margin` is the share of the width added on the left, so that the numbers clear the wall.
fn framing([left, right]: [f64; 2], [low, high]: [f64; 2], margin: f64) -> Camera {
    let half = tidy::significant(0.64 * (high - low), 2);
    let width = right - left;
    Camera::new(at((left + right - margin * width) / 2.0, low + 0.8 * half), (0.56 + margin / 2.0) * width, half)
}

pub fn cameras(waves: &Waves) -> Vec<(&'static str, Camera)> {
    let Some((first, evolution)) = waves.first.as_ref().zip(waves.ladder.shown.as_ref()) else { return Vec::new() };
    let ([energy, spread], walls) = (evolution.energy(), waves.well.walls);
    let fastest = tidy::significant(
        ((energy + spread - waves.floor()).abs() / waves.well.kinetic(1.0)).sqrt() + 2.5 * first.momentum[1],
        2,
    );
    let [tallest, peak] = [
        first.values.iter().map(Float::norm_sqr).fold(0.0, f64::max),
        first.momenta.iter().map(|[_, own]| *own).fold(0.0, f64::max),
    ];
    // Levels that start out of step in momentum will fall into step.
    let headroom = if waves.psi.is_none() && evolution.amplitudes.len() > 1 { 2.4 } else { 1.3 };
    CAMERAS
        .into_iter()
        .zip([
            framing(walls, [0.0, 1.3 * tallest], 0.06),
            framing([-fastest, fastest], [0.0, headroom * peak], 0.1),
            framing(walls, [waves.floor(), ceiling(waves)], 0.12),
        ])
        .collect()
}

fn sketch(across: &str, up: &str) -> Sketch<Grip> {
    let mut sketch = Sketch::new(vec![across.to_owned(), up.to_owned()]);
    sketch.scene.backdrop.numbers_at_edges = true;
    sketch
}

fn between_walls(waves: &Waves, height: impl Fn(f64) -> f64, top: f64) -> Vec<Vector> {
    let ([left, right], sampled) =
        (waves.well.walls, waves.heights.iter().map(|point| at(point.x, height(point.y).min(top))).collect::<Vec<_>>());
    // Level stretches need only their ends.
    let ground: Vec<Vector> = sampled
        .chunk_by(|a, b| a.y == b.y)
        .flat_map(|level| [level[0], level[level.len() - 1]].into_iter().take(level.len()))
        .collect();
    [
        vec![at(left, top), at(left, ground[0].y)],
        ground.clone(),
        vec![at(right, ground[ground.len() - 1].y), at(right, top)],
    ]
    .concat()
}

fn position(waves: &Waves, wave: &Wave, time: f64, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, top, ends) = (sketch("x, nm", "|Ψ|² "), camera.centre.y + 2.0 * camera.half.y, waves.interval());
    let (scene, floor, range) = (&mut sketch.scene, waves.floor(), ceiling(waves) - waves.floor());
    scene.add(
        Shape::Face(vec![at(ends[0], 0.0), at(ends[1], 0.0), at(ends[1], top), at(ends[0], top)]),
        Paint::fill(INTERVAL).faded(0.07),
    );
    let ground = between_walls(waves, |height| (height - floor) / range * 1.5 * camera.half.y, top);
    let base = [waves.well.walls[1], waves.well.walls[0]].map(|wall| at(wall, 0.0));
    scene.add(Shape::Face(ground.iter().copied().chain(base).collect()), Paint::fill(Ink::Text).faded(0.06));
    scene.path(ground, Paint::stroke(Ink::Soft, 1.4));
    let step = waves.well.length() / (wave.values.len() - 1) as f64;
    let column = |(place, own): (usize, &Float)| {
        let band = (own.arg() / TAU * HEATS as f64 + 0.5).rem_euclid(HEATS as f64) as usize;
        (
            at(waves.well.walls[0] + place as f64 * step, own.norm_sqr()),
            (own.norm_sqr() > FAINTEST * camera.half.y).then_some(band),
        )
    };
    let (columns, mut slices, mut start) =
        (wave.values.iter().enumerate().map(column).collect::<Vec<_>>(), Vec::new(), 0);
    for run in columns.chunk_by(|a, b| a.1 == b.1) {
        let end = (start + run.len()).min(columns.len() - 1);
        let roof = (start..end).step_by(3).chain([end]).map(|place| columns[place].0);
        slices.extend(
            run[0].1.map(|band| (band, roof.chain([at(columns[end].0.x, 0.0), at(columns[start].0.x, 0.0)]).collect())),
        );
        start += run.len();
    }
    // Slices of one colour then share a path.
    slices.sort_by_key(|(band, _)| *band);
    slices
        .into_iter()
        .for_each(|(band, corners)| scene.add(Shape::Face(corners), Paint::fill(Ink::Heat(band)).faded(0.8)));
    let rail = 1.45 * camera.half.y;
    scene.segment(at(ends[0], rail), at(ends[1], rail), Paint::stroke(INTERVAL, 1.5));
    scene.captions.push((at((ends[0] + ends[1]) / 2.0, rail * 0.98), number::percent(waves.probability(wave, ends))));
    for (end, name) in ["Interval, left end", "Interval, right end"].into_iter().enumerate() {
        sketch.handle(name, INTERVAL, Hold::Knob(at(ends[end], rail)), Constraint::Along(Vector::x()), Grip::End(end));
    }
    if time == 0.0 {
        let ([centre, spread], height) = (wave.position, 0.3 * camera.half.y);
        sketch.scene.segment(at(centre, height), at(centre + spread, height), Paint::stroke(Ink::Text, 1.6));
        sketch.handle(
            "Width of the packet",
            Ink::Text,
            Hold::Knob(at(centre + spread, height)),
            Constraint::Along(Vector::x()),
            Grip::Width,
        );
        sketch.scene.tag(at(centre + spread, height), "Δx", Ink::Text);
        sketch.handle(
            "Centre of the packet",
            STATE,
            Hold::Knob(at(centre, 0.0)),
            Constraint::Along(Vector::x()),
            Grip::Centre,
        );
    }
    let ([mean, spread], inside) = (wave.position.map(shown), number::percent(waves.probability(wave, ends)));
    sketch.meaning =
        format!("The particle is at {mean} ± {spread} nm, and has a chance of {inside} to be in the interval.");
    sketch.finish(["Position", "colour is phase"], Space::Graph, CAMERAS[0], camera)
}

fn momentum(wave: &Wave, time: f64, camera: Camera) -> Gripped<Grip> {
    let mut sketch = sketch("p, ħ/nm", "density ");
    let seen: Vec<Vector> = wave
        .momenta
        .iter()
        .filter(|[own, _]| (own - camera.centre.x).abs() <= 1.1 * camera.half.x)
        .map(|&[own, density]| at(own, density))
        .collect();
    let stride = 1 + seen.len() / 600;
    for hump in seen.split(|point| point.y < FAINTEST * camera.half.y).filter(|hump| hump.len() > 1) {
        let corners =
            hump.iter().copied().step_by(stride).chain([at(hump[hump.len() - 1].x, 0.0), at(hump[0].x, 0.0)]).collect();
        sketch.scene.add(Shape::Face(corners), Paint::fill(MOMENTUM).faded(0.7));
    }
    if time == 0.0 {
        sketch.handle(
            "Momentum of the packet",
            STATE,
            Hold::Knob(at(wave.momentum[0], 0.0)),
            Constraint::Along(Vector::x()),
            Grip::Momentum,
        );
    }
    sketch.meaning = format!("It is {} ± {} ħ/nm.", shown(wave.momentum[0]), shown(wave.momentum[1]));
    sketch.finish(["Momentum", if time == 0.0 { "drag to throw" } else { "" }], Space::Graph, CAMERAS[1], camera)
}

fn levels(waves: &Waves, evolution: &Evolution, camera: Camera) -> Gripped<Grip> {
    let (mut sketch, top, [left, right]) =
        (sketch("x, nm", "energy, eV"), camera.centre.y + 2.0 * camera.half.y, waves.well.walls);
    let (energies, steps) = (&evolution.levels.energies, evolution.levels.energies.len().max(256));
    let swing = ((energies[MOST_LEVELS - 1] - energies[0]) / (2.4 * MOST_LEVELS as f64)).min(0.1 * camera.half.y);
    let are_apart = swing > 0.01 * camera.half.y;
    for level in (0..MOST_LEVELS).filter(|_| are_apart) {
        let shape = well::sine_sums(&evolution.levels.states[level].iter().map(Float::from).collect::<Vec<_>>(), steps);
        let (largest, share) = (
            shape.iter().map(|own| own.re.abs()).fold(0.0, f64::max),
            evolution.amplitudes.iter().find(|(own, _)| *own == level).map_or(0.0, |(_, own)| own.norm()),
        );
        let point = |(place, own): (usize, &Float)| {
            at(waves.well.place(place as f64 / steps as f64), energies[level] + swing * own.re / largest)
        };
        sketch.scene.path(
            shape.iter().enumerate().step_by(steps / 128).map(point),
            Paint::stroke(LEVEL, 1.2 + 1.8 * share).faded(0.5 + 0.5 * share),
        );
        sketch.scene.tag(at(right, energies[level]), &number::rounded(energies[level], 3), LEVEL);
    }
    sketch.given(|sketch| sketch.scene.path(between_walls(waves, |height| height, top), Paint::stroke(Ink::Text, 2.2)));
    let energy = evolution.energy()[0];
    sketch.scene.segment(at(left, energy), at(right, energy), Paint::stroke(STATE, 1.6).dashed());
    if let Potential::Knots(knots) = &waves.well.potential {
        knots.iter().enumerate().for_each(|(own, knot)| {
            sketch.handle(
                format!("Potential, point {}", own + 1),
                Ink::Text,
                Hold::Knob(knot.push(0.0)),
                Constraint::Along(Vector::y()),
                Grip::Knot(own),
            )
        });
    }
    let lowest = prose::list(energies[..3].iter().copied().map(shown));
    sketch.meaning = format!("The lowest are {lowest} eV. The state’s mean energy is {} eV.", shown(energy));
    sketch.finish(
        ["Levels", if are_apart { "dashed: the state" } else { "too dense to draw" }],
        Space::Graph,
        CAMERAS[2],
        camera,
    )
}

pub fn panels(waves: &Waves, cameras: &Cameras, time: f64) -> Vec<Gripped<Grip>> {
    let Some((wave, evolution)) = waves.wave(time).zip(waves.ladder.shown.as_ref()).filter(|_| !cameras.is_empty())
    else {
        return vec![(Panel::absent("Levels", "Finding the levels…"), Vec::new())];
    };
    let [of_position, of_momentum, of_levels] = CAMERAS.map(|name| lab::camera(cameras, name));
    vec![
        position(waves, &wave, time, of_position),
        momentum(&wave, time, of_momentum),
        levels(waves, evolution, of_levels),
    ]
}

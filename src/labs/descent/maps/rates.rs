//! The steps that a run needs, over its rate and its momentum.

use super::{Filled, goal, limit};
use crate::labs::descent::entrants::Entrants;
use crate::labs::descent::model::{Descent, Grip};
use crate::labs::descent::pictures::absent;
use crate::labs::lab::{Gripped, Sketch};
use crate::labs::optimisers;
use crate::math::descent::atlas::{Cell, Map, SIDE, Varied};
use crate::math::field::Point;
use crate::math::optimiser::{Method, Settings};
use crate::math::tidy;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::contour::Patches;
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape, Shared};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "rates";
const BANDS: usize = 8;
const TITLE: &str = "Steps to arrive";
const ARRIVES: Ink = Ink::Column(1);

/// Plain descent is momentum with β = 0, so it is mapped as that.
fn method(model: &Descent) -> Method {
    Some(model.settings().method).filter(|method| *method != Method::Plain).unwrap_or(Method::Momentum)
}

/// The centre and half size of the map.
fn frame(model: &Descent) -> [Point; 2] {
    let top = limit(model)
        .filter(|_| !method(model).is_adaptive())
        .map_or(1.0, |limit| (2.0 * limit.log10()).ceil() / 2.0 + 0.5);
    let (width, height) =
        (if method(model).is_adaptive() { 4.0 } else { 3.0 }, if method(model).uses_beta() { 1.0 } else { 0.5 });
    [Point::new(top - width / 2.0, height / 2.0), Point::new(width, height) / 2.0]
}

pub fn home(model: &Descent) -> Camera {
    let [centre, half] = frame(model);
    Camera::new((centre + half.component_mul(&Point::new(-0.05, 0.04))).push(0.0), 1.1 * half.x, 1.16 * half.y)
}

pub fn map(model: &Descent) -> Option<Map> {
    let ([centre, half], method) = (frame(model), method(model));
    let settings =
        Settings { method, rate: 0.0, beta: 0.0, decay: if method.uses_beta() { model.settings().decay } else { 0.0 } };
    Some(Map {
        course: model.course().clone(),
        settings,
        varied: Varied::Settings { goal: goal(model)? },
        centre,
        half,
    })
}

/// Rounded, and kept on the map.
pub fn settings_at(model: &Descent, place: Point) -> Option<Settings> {
    let map = map(model)?;
    let place = place.sup(&(map.centre - map.half)).inf(&(map.centre + map.half));
    let own = map.settings_at(Point::new(place.x, tidy::Step::power_below(0.02).round(place.y).min(0.99)));
    let own = Settings { rate: tidy::significant(own.rate, 2), ..own };
    Some(match model.settings() {
        old if old.method == Method::Plain && own.beta == 0.0 => Settings { rate: own.rate, ..old },
        old if !own.method.uses_beta() => Settings { beta: old.beta, ..own },
        _ => own,
    })
}

/// The fewest steps, and the middle one of the cells that take them.
fn fastest(cells: &[Cell]) -> Option<(u16, usize)> {
    let fewest =
        cells.iter().filter_map(|cell| if let Cell::Arrived(steps) = cell { Some(*steps) } else { None }).min()?;
    let best: Vec<usize> = (0..cells.len()).filter(|&cell| cells[cell] == Cell::Arrived(fewest)).collect();
    Some((fewest, best[best.len() / 2]))
}

pub fn patches(map: &Map, cells: &[Cell]) -> Patches {
    let least = f64::from(fastest(cells).map_or(1, |(steps, _)| steps.max(1)));
    let span = (map.course.steps as f64 / least).ln().max(0.1);
    let kind = |cell: &Cell| match *cell {
        Cell::Arrived(steps) => ((f64::from(steps) / least).ln() / span * BANDS as f64).min(BANDS as f64 - 1.0) as u8,
        Cell::Diverged => BANDS as u8,
        _ => BANDS as u8 + 1,
    };
    let bands = (0..BANDS).map(|band| Paint::fill(ARRIVES).faded(0.92 - 0.78 * band as f64 / (BANDS - 1) as f64));
    let paints: Vec<Paint> =
        bands.chain([Paint::fill(Ink::Danger).faded(0.2), Paint::fill(Ink::Grid).faded(0.6)]).collect();
    Patches::new(&cells.iter().map(kind).collect::<Vec<_>>(), SIDE, [map.centre, map.half], &paints)
}

pub fn panel(model: &Descent, camera: Camera) -> Gripped<Grip> {
    let Some(map) = map(model) else { return absent(TITLE, "This loss has no bottom to arrive at.") };
    let (settings, up) = (model.settings(), if map.settings.method.uses_beta() { "momentum β" } else { "decay of η" });
    let mut sketch = Sketch::new(vec!["rate η".to_owned(), up.to_owned()]);
    (sketch.scene.backdrop.has_powers_across, sketch.scene.backdrop.numbers_at_edges) = (true, true);
    let boundary = |beta: f64| {
        Some(Vector::new((limit(model)? * Settings { beta, ..map.settings }.headroom()?).log10(), beta, 0.0))
    };
    if let Some(line) = (0..=40).map(|step| boundary(f64::from(step) / 40.0)).collect::<Option<Vec<_>>>() {
        sketch.scene.tag(line[9], "theory’s limit", Ink::Text);
        sketch.scene.add(Shape::Path(line), Paint::stroke(Ink::Text, 1.8).dashed());
    }
    if let Some(filled) = model.atlas.filled() {
        sketch.scene.backdrop.patches = Some(Shared(filled.patches.clone()));
        if let Some((steps, cell)) = fastest(&filled.cells) {
            let at = filled.map.place(cell).push(0.0);
            sketch
                .scene
                .add(Shape::Dots(vec![at], Marker::Diamond, 5.0), Paint::fill(Ink::Card).outlined(Ink::Text, 1.5));
            sketch.scene.tag(at, &prose::count(steps.into(), "step"), Ink::Text);
        }
        for (kind, name) in [(Cell::Diverged, "diverges"), (Cell::Unfinished, "too slow")] {
            let row = SIDE / 8 * SIDE..(SIDE / 8 + 1) * SIDE;
            let stretch = row
                .collect::<Vec<_>>()
                .chunk_by(|a, b| filled.cells[*a] == filled.cells[*b])
                .filter(|run| filled.cells[run[0]] == kind && run.len() > 12)
                .map(|run| run[run.len() / 2])
                .next();
            sketch.scene.captions.extend(stretch.map(|cell| (filled.map.place(cell).push(0.0), name.to_owned())));
        }
    }
    let height = match settings.method {
        Method::Plain => 0.0,
        method if method.uses_beta() => settings.beta,
        _ => settings.decay,
    };
    let at = Vector::new(settings.rate.log10(), height, 0.0);
    sketch.handle("Rate and momentum", Ink::Series(model.chosen), Hold::Knob(at), Constraint::Free, Grip::Settings);
    sketch.finish([TITLE, "stronger is faster; tap to choose"], Space::Graph, CAMERA, camera)
}

pub fn verdict(model: &Descent, filled: &Filled) -> Verdict {
    let (name, steps) = (optimisers::title(filled.map.settings.method), prose::count(filled.map.course.steps, "step"));
    let theory = match filled.map.settings.method {
        Method::Momentum => "η = 2(1 + β)/λmax",
        Method::Nesterov => "η = 2(1 + β)/((1 + 2β)λmax)",
        _ => "",
    };
    let detail = match () {
        () if theory.is_empty() => {
            "It divides by the size of its slopes, so no curvature sets a limit to its rate.".to_owned()
        }
        () if model.loss().is_quadratic() && model.course().batching.is_none() && model.settings().decay == 0.0 => {
            format!("On a quadratic it diverges exactly past the dashed line, {theory}.")
        }
        () => format!(
            "The dashed line, {theory}, is the limit near the bottom for a steady rate on the whole loss; here it is only a guide."
        ),
    };
    let why = vec![
        format!("Each of the 10,000 cells is a whole run of up to {steps} from the same start. Green cells arrive, and stronger green arrives sooner; grey ones have not arrived yet; red ones diverge."),
        "Along a direction with curvature λ, momentum behaves like a ball on a spring. Too little β leaves it crawling along the flat direction, and too much leaves it ringing. The best lies between, near the largest safe learning rate.".to_owned(),
    ];
    let best = fastest(&filled.cells).map(|(steps, cell)| (steps, filled.map.settings_at(filled.map.place(cell))));
    let Some((fewest, best)) = best else {
        return Verdict {
            headline: format!("{name} does not arrive within {steps} anywhere on this map."),
            detail,
            why,
            ..Verdict::default()
        };
    };
    let best = Settings {
        rate: tidy::significant(best.rate, 4),
        beta: tidy::significant(best.beta, 3),
        decay: tidy::significant(best.decay, 4),
        ..best
    };
    let second = if best.method.uses_beta() { format!("β = {}", best.beta) } else { format!("decay {}", best.decay) };
    let mut entrants: Entrants = model.entrants.clone();
    entrants.set(model.chosen, best);
    Verdict {
        headline: format!(
            "{name} is fastest at η = {}, {second}: {}.",
            number::rounded(best.rate, 3),
            prose::count(fewest.into(), "step")
        ),
        detail,
        next_move: (entrants != model.entrants).then(|| ("Use these".to_owned(), entrants.keys())),
        why,
        ..Verdict::default()
    }
}

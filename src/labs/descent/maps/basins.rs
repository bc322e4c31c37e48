//! Which minimum each start reaches.

use super::Filled;
use crate::labs::descent::model::{Descent, Grip};
use crate::labs::descent::pictures::absent;
use crate::labs::descent::terrain;
use crate::labs::lab::{self, Cameras, Gripped, Sketch};
use crate::math::descent::Course;
use crate::math::descent::atlas::{Cell, Map, SIDE, Varied};
use crate::math::field::Point;
use crate::math::tidy;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::contour::Patches;
use crate::scene::paint::{Ink, Paint};
use crate::scene::shape::{Marker, Shape, Shared};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "basins";
const TITLE: &str = "Basins";
/// Without grey, which is for runs that diverge.
const HUES: [usize; 7] = [2, 3, 6, 4, 0, 1, 5];

fn ink(minimum: usize) -> Ink {
    Ink::Series(HUES[minimum % HUES.len()])
}

pub fn home(model: &Descent) -> Camera {
    let (frame, half) = (model.atlas.frame, model.atlas.frame.half.max());
    Camera::new(frame.centre, half, half)
}

pub fn map(model: &Descent) -> Option<Map> {
    let (home, course) = (home(model), Course { start: Point::zeros(), ..model.course().clone() });
    let half = home.half * 1.25;
    (course.loss.variables == 2).then(|| Map {
        course,
        settings: model.settings(),
        varied: Varied::Start,
        centre: home.centre.xy(),
        half,
    })
}

pub fn patches(map: &Map, cells: &[Cell], minima: usize) -> Patches {
    let hues = minima.min(HUES.len());
    let kind = |cell: &Cell| match *cell {
        Cell::Basin { minimum, is_there } => (2 * (usize::from(minimum) % hues) + usize::from(is_there) + 1) as u8,
        Cell::Diverged => 0,
        _ => u8::MAX,
    };
    let basins = (0..hues).flat_map(|hue| [0.16, 0.4].map(|opacity| Paint::fill(ink(hue)).faded(opacity)));
    let paints: Vec<Paint> = [Paint::fill(Ink::Text).faded(0.5)].into_iter().chain(basins).collect();
    Patches::new(&cells.iter().map(kind).collect::<Vec<_>>(), SIDE, [map.centre, map.half], &paints)
}

pub fn panel(model: &Descent, cameras: &Cameras) -> Gripped<Grip> {
    if model.loss().variables == 1 {
        return absent(
            TITLE,
            "A map of starts needs a loss of two variables. With one, drag the start along its graph.",
        );
    }
    let (camera, mut sketch) = (lab::camera(cameras, CAMERA), Sketch::new(model.problem.variables()));
    sketch.scene.backdrop.contours =
        Some(Shared(model.relief.of(model.loss(), lab::camera(cameras, terrain::CAMERA), true)));
    if let Some(filled) = model.atlas.filled() {
        sketch.scene.backdrop.patches = Some(Shared(filled.patches.clone()));
        for (index, minimum) in filled.minima.iter().enumerate() {
            sketch.scene.add(
                Shape::Dots(vec![minimum.push(0.0)], Marker::Diamond, 5.5),
                Paint::fill(ink(index)).outlined(Ink::Card, 1.5),
            );
        }
    }
    terrain::paths(model, camera, &mut sketch);
    terrain::start(model, &mut sketch);
    sketch.finish([TITLE, "each start has the colour of its ◆"], Space::Plane, CAMERA, camera)
}

pub fn verdict(model: &Descent, filled: &Filled) -> Verdict {
    let share = |counts: &dyn Fn(&Cell) -> bool| {
        filled.cells.iter().filter(|cell| counts(cell)).count() as f64 / filled.cells.len() as f64
    };
    let mut sizes = vec![0.0; filled.minima.len()];
    for cell in &filled.cells {
        if let Cell::Basin { minimum, .. } = cell {
            sizes[usize::from(*minimum)] += 1.0 / filled.cells.len() as f64;
        }
    }
    let (name, reached) = (model.entrants.name(model.chosen), sizes.iter().filter(|size| **size > 0.0).count());
    let largest =
        (0..sizes.len()).max_by(|&a, &b| sizes[a].total_cmp(&sizes[b])).filter(|_| reached > 1).map(|index| {
            let place = filled.minima[index].map(|own| tidy::near(own, 1e-5 * filled.map.half.x));
            format!(
                "The largest basin, of {}, takes {} of the starts.",
                model.printed(place, 3),
                number::percent(sizes[index])
            )
        });
    let others = [
        (share(&|cell| matches!(cell, Cell::Basin { is_there: false, .. })), "are pale: they have not settled yet"),
        (share(&|cell| *cell == Cell::Diverged), "are grey: they diverge"),
    ];
    let others = others
        .into_iter()
        .filter(|(share, _)| *share > 0.0)
        .map(|(share, words)| format!("{} {words}.", number::percent(share)));
    Verdict {
        headline: match reached {
            0 => format!("{name} reaches no minimum from any of these starts."),
            1 => format!("{name} finds only one minimum from these starts."),
            count => format!("{name} ends in {count} different minima, depending on its start."),
        },
        detail: largest.into_iter().chain(others).collect::<Vec<_>>().join(" "),
        why: vec![
            format!("Each of the 10,000 cells is the start of a whole run of up to {}. A run that has not settled is coloured by the minimum downhill from where it ends.", prose::count(filled.map.course.steps, "step")),
            "With a small learning rate a run follows the slope, and the basins are the valleys. Larger steps, or momentum, jump the ridges, and the borders break up.".to_owned(),
        ],
        ..Verdict::default()
    }
}

//! The loss against the step.

use super::model::Descent;
use crate::math::descent::Run;
use crate::math::descent::race::goal;
use crate::notation::{number, prose};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::Ink;
use crate::scene::panel::{Content, LegendEntry, Panel};
use crate::scene::shape::Marker;

/// Powers of ten shown below and above the starting loss.
const DEPTH: f64 = 10.0;
const HEADROOM: f64 = 3.0;

pub fn panel(model: &Descent) -> Panel {
    let (race, first) = (&model.race, model.race.runs[0].losses[0]);
    let floor = race
        .lowest
        .map(|lowest| lowest.value)
        .filter(|&lowest| lowest < first)
        .map(|lowest| if lowest.abs() < 1e-11 * first.abs() { 0.0 } else { lowest });
    // A log scale needs a floor to measure from.
    let start = floor.map_or(first, |floor| (first - floor).log10());
    let height = |loss: f64| floor.map_or(loss, |floor| (loss - floor).log10().max(start - 2.0 * DEPTH));
    let lines: Vec<Vec<[f64; 2]>> = race
        .runs
        .iter()
        .map(|run| run.losses.iter().enumerate().map(|(step, &loss)| [step as f64, height(loss)]).collect())
        .collect();
    let (low, high) = lines.iter().flatten().fold((start, start), |(low, high), [_, y]| (low.min(*y), high.max(*y)));
    let (y, title) = match floor {
        Some(floor) => {
            let axis =
                Axis::linear([low.clamp(start - DEPTH, start - 1.0), high.min(start + HEADROOM)], 5.6, 1.0, |power| {
                    number::rounded(10f64.powf(power), 1)
                });
            (axis, if floor == 0.0 { "Loss".to_owned() } else { format!("Loss above {}", number::rounded(floor, 4)) })
        }
        None => {
            let room = 100.0 * (1.0 + first.abs());
            (
                Axis::linear([low.max(first - room), high.min(first + room)], 4.0, 0.0, |loss| {
                    number::rounded(loss, 4)
                }),
                "Loss".to_owned(),
            )
        }
    };
    let mut series = Vec::new();
    let (finish, length) =
        (race.lowest.map_or(start, |lowest| height(goal(model.course(), lowest))), race.length as f64);
    if floor.is_some() && y.range[0] < finish {
        series.push((Series::Level(finish, "arrived"), Ink::Soft));
    }
    for (run, line) in lines.into_iter().enumerate() {
        let (played, ink) = (line.len().min(model.position() as usize + 1), Ink::Series(run));
        series.push((Series::Faint(line[played - 1..].to_vec()), ink));
        series.push((Series::Dot(line[played - 1]), ink));
        series.push((Series::Line(line[..played].to_vec()), ink));
    }
    let x = Axis::linear([0.0, length], 6.0, 1.0, |step| step.to_string());
    let entry = |run: usize| LegendEntry {
        name: model.entrants.short_name(run),
        ink: Ink::Series(run),
        marker: Marker::of_class(run),
    };
    let last = |(run, whole): (usize, &Run)| {
        format!("{} for {}", number::rounded(whole.losses[whole.steps()], 2), model.entrants.short_name(run))
    };
    let meaning = format!(
        "It goes from {} to {}.",
        number::rounded(first, 3),
        prose::list(race.runs.iter().enumerate().map(last))
    );
    let panel = Panel::new(title, "", Content::Chart(Chart { x, y, series }.into())).described(meaning);
    Panel { legend: (0..race.runs.len()).map(entry).collect(), ..panel }
}

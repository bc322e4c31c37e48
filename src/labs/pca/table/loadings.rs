//! What the components are made of: a biplot, and each axis's loadings.

use super::{Shown, scores};
use crate::labs::lab::{Gripped, still};
use crate::labs::pca::model::Grip;
use crate::labs::pca::scatter::Scatter;
use crate::math::tidy;
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, Panel};
use crate::scene::shape::Shape;
use crate::scene::sheet::{Cell, Mark, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, vector};

pub const CAMERA: &str = "biplot";
const MOST_ARROWS: usize = 14;
/// More columns than this, as in a spectrum, are drawn as a curve.
const MOST_TABULATED: usize = 40;
const COMPONENTS_TABULATED: usize = 4;

/// The places of the largest in size, the largest first.
pub fn strongest(loadings: &[f64], count: usize) -> Vec<usize> {
    let mut order: Vec<usize> = (0..loadings.len()).collect();
    order.sort_by(|&a, &b| loadings[b].abs().total_cmp(&loadings[a].abs()));
    order.truncate(count);
    order
}

pub fn leaning(Shown { loaded, .. }: Shown, component: usize) -> String {
    let name = |column: usize| prose::quote(&prose::shorten(loaded.column_name(loaded.fit.chosen.columns[column]), 26));
    format!(
        "PC{} leans most on {}.",
        component + 1,
        prose::list(strongest(&loaded.fit.components.loadings[component], 2).into_iter().map(name))
    )
}

/// With the user's sign.
pub fn signed(Shown { loaded, settings }: Shown, component: usize) -> Vec<f64> {
    loaded.fit.components.signed(component, &settings.flipped)
}

pub fn home(scatter: &Scatter) -> Camera {
    let half = scatter.bounds.0.abs().sup(&scatter.bounds.1.abs());
    Camera::new(Vector::zeros(), 1.25 * half.x.max(0.8 * half.y), 1.25 * half.y.max(0.8 * half.x))
}

fn biplot(shown: Shown, scatter: &Scatter, camera: Camera) -> Gripped<Grip> {
    let (names, axes): (_, Vec<Vec<f64>>) =
        (shown.loaded.used_names(), shown.loaded.axes.iter().take(2).map(|&axis| signed(shown, axis)).collect());
    let tips: Vec<Vector> =
        (0..names.len()).map(|column| vector(&axes.iter().map(|axis| axis[column]).collect::<Vec<_>>())).collect();
    let longest = strongest(&tips.iter().map(Vector::norm).collect::<Vec<_>>(), MOST_ARROWS);
    let factor = tidy::significant(0.72 * home(scatter).half.min() / tips[longest[0]].norm().max(1e-9), 2);
    let mut sketch = scores::backdrop(shown, scatter);
    for &column in &longest {
        sketch.scene.add(Shape::Arrow(Vector::zeros(), tips[column] * factor), Paint::stroke(Ink::Text, 1.3));
        sketch.scene.tag(tips[column] * factor, &prose::shorten(names[column], 20), Ink::Text);
    }
    let few = if names.len() > MOST_ARROWS { format!("the {MOST_ARROWS} longest ") } else { String::new() };
    scatter.with_legend(sketch.finish(
        ["Distance biplot", &format!("{few}loadings × {}", number::rounded(factor, 2))],
        Space::Plane,
        CAMERA,
        camera,
    ))
}

/// Names down the side, and a column of numbers for each heading. Those of at least `strong` in size are marked.
pub fn tabulated(names: &[&str], columns: &[(String, Vec<f64>)], strong: impl Fn(usize, f64) -> bool) -> Piece {
    let header = [String::new()]
        .into_iter()
        .chain(columns.iter().map(|(heading, _)| heading.clone()))
        .map(|heading| Cell::new(Formula::text(heading)));
    let row = |(row, name): (usize, &&str)| {
        let cell = |(column, (_, values)): (usize, &(String, Vec<f64>))| {
            let text = format!("{:.2}", (values[row] * 100.0).round() / 100.0 + 0.0).replace('-', "−");
            Cell {
                mark: if strong(column, values[row].abs()) { Mark::Changed } else { Mark::None },
                ..Cell::new(Formula::Number(text))
            }
        };
        [Cell::new(Formula::text(prose::shorten(name, 20)))]
            .into_iter()
            .chain(columns.iter().enumerate().map(cell))
            .collect()
    };
    Piece::Listing(Table {
        rows: [header.collect()].into_iter().chain(names.iter().enumerate().map(row)).collect(),
        ..Table::default()
    })
}

fn curve(shown: Shown, component: usize) -> Gripped<Grip> {
    let places = shown.loaded.fit.chosen.columns.iter().map(|place| (place + 1) as f64);
    let points: Vec<[f64; 2]> = places.zip(signed(shown, component)).map(<[f64; 2]>::from).collect();
    let (top, name) =
        (1.1 * points.iter().map(|[_, loading]| loading.abs()).fold(0.0, f64::max), |value| number::rounded(value, 6));
    let (x, y) = (
        Axis::linear([points[0][0], points[points.len() - 1][0]], 6.0, 1.0, name),
        Axis::linear([-top, top], 5.0, 0.0, name),
    );
    let chart = Chart { x, y, series: vec![(Series::Line(points), Ink::Series(component))] };
    still(Panel::new(
        format!("PC{}", component + 1),
        "its loading on each column of the file",
        Content::Chart(chart.into()),
    ))
}

pub fn panels(shown: Shown, scatter: &Scatter, camera: Camera) -> Vec<Gripped<Grip>> {
    let (loaded, names, mut panels) = (shown.loaded, shown.loaded.used_names(), vec![biplot(shown, scatter, camera)]);
    if names.len() > MOST_TABULATED {
        panels.extend(loaded.axes.iter().take(2).map(|&axis| curve(shown, axis)));
        return panels;
    }
    let others = (0..loaded.fit.components.loadings.len()).filter(|component| !loaded.axes.contains(component));
    let components: Vec<usize> = loaded.axes.iter().copied().chain(others).take(COMPONENTS_TABULATED).collect();

    let columns: Vec<_> =
        components.iter().map(|&component| (format!("PC{}", component + 1), signed(shown, component))).collect();
    let mut sheet = Sheet::default();
    sheet.line(vec![tabulated(&names, &columns, |_, size| size * size * names.len() as f64 > 1.0)]);
    sheet.words("Each column of loadings has length 1. Those with more than an equal share are marked.");
    panels.push(still(Panel::sheet("Loadings", sheet)));
    panels
}

pub fn verdict(shown: Shown) -> Verdict {
    let mut leanings = shown.loaded.axes.iter().map(|&axis| leaning(shown, axis));
    Verdict {
        headline: leanings.next().unwrap_or_default(),
        detail: leanings.collect::<Vec<_>>().join(" "),
        why: vec![
            "A loading is a column’s weight in a component: a row’s score is its centred values times the loadings, added up.".to_owned(),
            "This is a distance biplot: the points are the scores, so the distances between rows are true, as far as two components keep them. The arrows are the loadings, all stretched by one factor. A row’s shadow on an arrow estimates its value in that column.".to_owned(),
            "A component and its negative are equally right. By convention the largest loading is positive; Flip turns one round.".to_owned(),
        ],
        ..Verdict::default()
    }
}

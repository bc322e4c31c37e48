//! From what the user chose to the rows that a network learns from.

use super::{Material, Outline, sides};
use crate::math::field::Point;
use crate::math::network::Pattern;
use crate::math::network::data::{self, Data, Row};
use crate::notation::prose;
use crate::table::{self, Role, Table};

const MOST_ROWS: usize = 100_000;
const MOST_INPUTS: usize = 1_000;
const MOST_CELLS: usize = 10_000_000;
const FEWEST_ROWS: usize = 4;
const MOST_SHOWN: usize = 600;
const MOST_OFFERED: usize = 200;

/// The outline lacks its points and counts.
fn of_table(table: &Table, roles: &[Role], target: Option<usize>) -> Result<(Vec<Row>, Outline), String> {
    let classes_of = |place: usize| {
        table.columns[place]
            .classes(0..table.rows)
            .filter(|classes| classes.names.len() > 1 + usize::from(classes.unknown().is_some()))
    };
    let suits = |place: usize| {
        place < roles.len()
            && (roles[place].can_be_used() || (roles[place] == Role::Text && classes_of(place).is_some()))
    };
    let usual = || table::class_column(table, roles).or_else(|| roles.iter().rposition(|role| *role == Role::Measure));
    let chosen =
        target.or_else(usual).ok_or("No column can be predicted: one must hold numbers, or up to 12 classes.")?;
    if !suits(chosen) {
        return Err(format!(
            "Column {} cannot be predicted: it must hold numbers, or from 2 to 12 classes.",
            chosen + 1
        ));
    }
    let inputs: Vec<usize> =
        (0..roles.len()).filter(|&place| place != chosen && roles[place] == Role::Measure).collect();
    if inputs.is_empty() {
        return Err(format!(
            "There is no column of measurements to predict {} from.",
            prose::quote(&table.columns[chosen].name)
        ));
    } else if table.rows > MOST_ROWS || inputs.len() > MOST_INPUTS || table.rows * inputs.len() > MOST_CELLS {
        return Err(
            "The table is too large to train on here: the limits are 100,000 rows, 1,000 inputs and 10,000,000 cells."
                .to_owned(),
        );
    }
    let classes = classes_of(chosen).filter(|classes| {
        matches!(roles[chosen], Role::Text | Role::ClassCode)
            || classes.names.len() - usize::from(classes.unknown().is_some()) == 2
    });
    let (numbers, unknown) = (
        |place: usize| table.columns[place].numbers().unwrap_or_default(),
        classes.as_ref().and_then(|classes| classes.unknown()),
    );
    let row = |row: usize| {
        let coded = |own: u8| {
            (Some(own) != unknown).then(|| f64::from(own - u8::from(unknown.is_some_and(|unknown| own > unknown))))
        };
        let target = classes.as_ref().map_or_else(|| Some(numbers(chosen)[row]), |classes| coded(classes.rows[row]))?;
        Some((inputs.iter().map(|&place| numbers(place)[row]).collect::<Vec<_>>(), target))
            .filter(|(inputs, target)| !inputs.iter().chain([target]).any(|own| own.is_nan()))
    };
    let rows: Vec<Row> = (0..table.rows).filter_map(row).collect();
    if rows.iter().any(|(inputs, target)| inputs.iter().chain([target]).any(|own| own.abs() > 1e30)) {
        return Err("A number in the table passes the limit of 10³⁰.".to_owned());
    }
    let name = |place: usize| table.columns[place].name.clone();
    let unused: Vec<String> = (0..roles.len())
        .filter(|place| *place != chosen && !inputs.contains(place))
        .map(|place| format!("{} ({})", prose::quote(&name(place)), roles[place].reason()))
        .collect();
    let notes = [
        (!unused.is_empty()).then(|| format!("Left out: {}.", prose::list(unused))),
        (rows.len() < table.rows)
            .then(|| format!("Dropped for a missing value: {}.", prose::count(table.rows - rows.len(), "row"))),
    ];
    let outline = Outline {
        offered: (0..roles.len())
            .filter(|&place| (place < MOST_OFFERED || place == chosen) && suits(place))
            .map(|place| (place, name(place)))
            .collect(),
        chosen,
        notes: notes.into_iter().flatten().chain(table.notes.iter().cloned()).collect(),
        ..named(
            inputs.iter().copied().map(name).collect(),
            name(chosen),
            classes.iter().flat_map(|classes| &classes.names).filter(|own| *own != table::UNKNOWN).cloned().collect(),
        )
    };
    Ok((rows, outline))
}

fn named(inputs: Vec<String>, target: String, classes: Vec<String>) -> Outline {
    let (counts, points, frame, offered, chosen, notes) = Default::default();
    Outline { inputs, target, classes, counts, points, frame, offered, chosen, notes }
}

fn of_plane(classes: usize) -> Outline {
    named(
        vec!["x".to_owned(), "y".to_owned()],
        "class".to_owned(),
        ["A", "B", "C", "D"][..classes].iter().map(|&own| own.to_owned()).collect(),
    )
}

/// `table` is that of the material's source.
pub fn prepare(material: &Material, table: Option<(&Table, &[Role])>) -> Result<(Data, Outline), String> {
    let (sides, mut outline) = match (material, table) {
        (&Material::Pattern { pattern, size, noise }, _) => (
            data::pattern(pattern, size, noise),
            if pattern == Pattern::Curve {
                named(vec!["x".to_owned()], "y".to_owned(), Vec::new())
            } else {
                of_plane(2)
            },
        ),
        (Material::Drawn(points), _) => (
            sides(points).map(|side| side.map(|(point, class)| (vec![point.x, point.y], class as f64)).collect()),
            of_plane(points.iter().map(|(_, class)| class + 1).fold(2, usize::max)),
        ),
        (&Material::Digits(size), Some((table, roles))) => {
            let pixels: Vec<Role> =
                (0..roles.len()).map(|place| if place < 64 { Role::Measure } else { Role::ClassCode }).collect();
            let (rows, outline) = of_table(table, &pixels, Some(64))?;
            let [mut train, test] = data::split(rows);
            train.truncate(size);
            ([train, test], Outline { offered: Vec::new(), ..outline })
        }
        (&Material::File(_, target), Some((table, roles))) => {
            let (rows, outline) = of_table(table, roles, target)?;
            if rows.len() < FEWEST_ROWS {
                return Err(format!("Fewer than {FEWEST_ROWS} rows have every value."));
            }
            (data::split(rows), outline)
        }
        (_, None) => return Err("The table has not been opened.".to_owned()),
    };
    let place = |(inputs, target): &Row| (Point::new(inputs[0], *inputs.get(1).unwrap_or(target)), *target as f32);
    (outline.counts, outline.points) = (
        sides.each_ref().map(Vec::len),
        sides
            .each_ref()
            .map(|rows| rows.iter().take(if outline.inputs.len() <= 2 { MOST_SHOWN } else { 0 }).map(place).collect()),
    );
    let (low, high) = crate::scene::camera::bounds(
        &outline.points.concat().iter().map(|(point, _)| point.push(0.0)).collect::<Vec<_>>(),
    );
    let half = (high - low).xy().map(|length| if length > 0.0 { 0.6 * length } else { 1.0 });
    outline.frame = match material {
        Material::File(..) | Material::Pattern { pattern: Pattern::Curve, .. } => [(low + high).xy() / 2.0, half],
        _ => [Point::zeros(), Point::repeat((1.1 * low.amax().max(high.amax())).max(1.25))],
    };
    Ok((Data::new(sides, outline.classes.len(), matches!(material, Material::Digits(_))), outline))
}

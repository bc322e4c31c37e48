//! For a file with one sample in each column.

use super::{Cells, Column, Role, Table, check_shape, label_column, role};

/// The columns of measurements become the rows, after a column of their names. The others are named in a note.
pub fn transpose(mut table: Table) -> Result<Table, String> {
    let roles: Vec<Role> = table.columns.iter().map(role).collect();
    let label = label_column(&table, &roles);
    let is_sample = |place: &usize| matches!(roles[*place], Role::Measure | Role::Constant | Role::MostlyEmpty);
    let samples: Vec<&Column> = (0..roles.len()).filter(is_sample).map(|place| &table.columns[place]).collect();
    check_shape(samples.len(), table.rows + 1).map_err(|cause| format!("It cannot be transposed. {cause}"))?;
    let turned = |row: usize| {
        let values: Vec<f64> = samples.iter().filter_map(|sample| Some(sample.numbers()?[row])).collect();
        Column {
            gaps: values.iter().filter(|value| value.is_nan()).count(),
            name: label.map_or_else(|| format!("row {}", row + 1), |label| table.columns[label].text(row)),
            cells: Cells::Numbers(values),
        }
    };
    let names = Column {
        name: "sample".to_owned(),
        gaps: 0,
        cells: Cells::Words(samples.iter().map(|sample| &sample.name).collect()),
    };
    let (rows, columns) = (samples.len(), [names].into_iter().chain((0..table.rows).map(turned)).collect());
    let others = (0..roles.len()).filter(|place| !is_sample(place) && Some(*place) != label);
    let others: Vec<String> = others.map(|place| crate::notation::prose::quote(&table.columns[place].name)).collect();
    table.notes.extend(
        (!others.is_empty()).then(|| format!("Left out before transposing: {}.", crate::notation::prose::list(others))),
    );
    table.dialect.transposed = (0..roles.len()).filter(is_sample).collect();
    Ok(Table { columns, rows, ..table })
}

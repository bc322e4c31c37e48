//! The scores and the loadings as CSV, in which the user's text stays text.

use super::parts::Work;
use crate::jobs::pca::Ask;
use crate::math::columns;
use crate::notation::number;
use crate::table::{Column, Role};

/// A heading, and a number for each row or column used.
type Named = (String, Vec<f64>);

/// A spreadsheet would run a cell that starts like a formula, so such a cell gets an apostrophe before it.
fn cell(text: &str) -> String {
    let is_formula = text.starts_with(['=', '+', '-', '@', '\t', '\r'])
        && !text[1..].bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    let text = if is_formula { format!("'{text}") } else { text.to_owned() };
    if text.contains([',', ';', '"', '\n', '\r']) { format!("\"{}\"", text.replace('"', "\"\"")) } else { text }
}

fn line(cells: impl IntoIterator<Item = String>) -> String {
    cells.into_iter().collect::<Vec<_>>().join(",") + "\r\n"
}

fn numbered(stem: &str, columns: Vec<Vec<f64>>) -> Vec<Named> {
    columns.into_iter().zip(1..).map(|(values, number)| (format!("{stem}{number}"), values)).collect()
}

impl Work<'_> {
    /// Every row of the file in its order, with the columns that were not analysed; a row that was not used has no scores.
    pub fn scores_file(&mut self, components: &[usize], flipped: &[usize], study: Option<&Ask>) -> String {
        let names = components.iter().map(|component| format!("PC{}", component + 1));
        let mut scores: Vec<Named> = names.zip(self.scores(components, flipped)).collect();
        match study {
            Some(Ask::Fisher(pick)) if let Ok(discriminant) = self.fisher(*pick) => {
                scores.extend(numbered("LD", self.project(discriminant.directions.iter())))
            }
            Some(Ask::Regression(k)) if let Ok((_, [predicted, _])) = self.regression(*k) => {
                scores.push(("predicted".to_owned(), predicted))
            }
            _ => {}
        }
        let is_carried = |place: &usize| {
            self.fit.chosen.columns.binary_search(place).is_err()
                && !matches!(self.preview.columns[*place].role, Role::Constant | Role::Empty)
        };
        let table = self.frame.table;
        let carried: Vec<&Column> =
            (0..table.columns.len()).filter(is_carried).map(|place| &table.columns[place]).collect();
        let names = carried.iter().map(|column| cell(&column.name)).chain(scores.iter().map(|(name, _)| name.clone()));
        let mut text = line(["row".to_owned()].into_iter().chain(names));
        let (report, mut used) = (self.doing("Writing the scores"), self.frame.rows().enumerate().peekable());
        for rows in columns::blocks(table.rows, 10_000) {
            report(rows.start as f64 / table.rows as f64);
            for row in rows {
                let index = used.next_if(|(_, place)| *place == row).map(|(index, _)| index);
                let score = |(_, values): &Named| index.map_or(String::new(), |index| number::typed(values[index]));
                let given =
                    [(row + 1).to_string()].into_iter().chain(carried.iter().map(|column| cell(&column.text(row))));
                text += &line(given.chain(scores.iter().map(score)));
            }
        }
        text
    }

    /// A line for each column used, and a column for each component, or for each of so many factors.
    pub fn loadings_file(&self, flipped: &[usize], factors: Option<usize>) -> String {
        let components = &self.fit.components;
        let loadings = match factors.map(|count| self.factors(count)) {
            Some(Ok(model)) => {
                [numbered("F", model.loadings), vec![("uniqueness".to_owned(), model.uniquenesses)]].concat()
            }
            _ => numbered("PC", (0..components.loadings.len()).map(|own| components.signed(own, flipped)).collect()),
        };
        let header = line(["column".to_owned()].into_iter().chain(loadings.iter().map(|(name, _)| name.clone())));
        let row = |(column, &place): (usize, &usize)| {
            let numbers = loadings.iter().map(|(_, values)| number::typed(values[column]));
            line([cell(&self.preview.columns[place].name)].into_iter().chain(numbers))
        };
        header + &self.fit.chosen.columns.iter().enumerate().map(row).collect::<String>()
    }
}

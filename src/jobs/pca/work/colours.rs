//! A column as classes, or as bands of its values.

use super::parts::Work;
use crate::jobs::pca::{Colours, Pick};
use crate::math::columns::Columns;
use crate::notation::{number, prose};
use crate::scene::paint::HEATS;
use crate::table::{self, Classes, UNKNOWN};

/// Each takes an equal share of what is left, and all the values that tie with its last.
fn bands(mut sorted: &[f64]) -> Vec<[f64; 2]> {
    let band = |left: usize| {
        let (first, last) = (*sorted.first()?, sorted[sorted.len().div_ceil(left) - 1]);
        sorted = &sorted[sorted.partition_point(|value| *value <= last)..];
        Some([first, last])
    };
    (1..=HEATS).rev().map_while(band).collect()
}

impl Work<'_> {
    pub fn colours(&self, pick: Pick) -> Result<Option<Colours>, String> {
        let Some(place) = pick.place(self.preview.usual_colour, self.preview.columns.len()) else { return Ok(None) };
        let column = &self.frame.table.columns[place];
        if let Some(classes) = column.classes(self.frame.rows()) {
            return Ok(Some(Colours { column: place, classes, is_scale: false }));
        }
        let too_many = || {
            format!(
                "{} has more than {} different words, too many to tell apart.",
                prose::quote(&column.name),
                table::MOST_CLASSES
            )
        };
        let values = column.numbers().ok_or_else(too_many)?;
        let mut sorted: Vec<f64> = self.frame.rows().map(|row| values[row]).filter(|value| !value.is_nan()).collect();
        sorted.sort_unstable_by(f64::total_cmp);
        let bands = bands(&sorted);
        let name = |band: &[f64; 2]| match band.map(|end| number::rounded(end, 3)) {
            [low, high] if low == high => low,
            [low, high] => format!("{low} to {high}"),
        };
        let band = |value: f64| if value.is_nan() { HEATS } else { bands.partition_point(|[_, last]| *last < value) };
        let rows = self.frame.rows().map(|row| band(values[row]) as u8).collect();
        let mut names: Vec<String> = bands.iter().map(name).collect();
        if sorted.len() < self.frame.height() {
            names.resize(HEATS, String::new());
            names.push(UNKNOWN.to_owned());
        }
        Ok(Some(Colours { column: place, classes: Classes { names, rows }, is_scale: true }))
    }
}

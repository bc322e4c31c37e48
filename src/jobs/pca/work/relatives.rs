//! Fisher's discriminant, factor analysis and regression on a table, or the cause of there being none.

use std::borrow::Cow;

use super::parts::Work;
use crate::jobs::Progress;
use crate::jobs::pca::Pick;
use crate::math::columns::Columns;
use crate::math::factor_analysis::{self, FactorModel};
use crate::math::fisher::{Discriminant, Obstacle};
use crate::math::pca::{Components, Route};
use crate::math::pca_large;
use crate::math::regression::Regression;
use crate::notation::prose;
use crate::table::frame::Frame;

const MOST_FOR_FACTORS: usize = 150;
const MOST_FOR_REGRESSION: usize = 1_000;

impl Work<'_> {
    /// For methods that units do not affect. Unscaled, a small column is lost to rounding beside a huge one.
    fn standardised(&self, frame: &Frame) -> Result<Cow<'_, Components>, &'static str> {
        if self.spec.standardise && frame.height() == self.frame.height() {
            return Ok(Cow::Borrowed(&self.fit.components));
        }
        let components = pca_large::components(frame, true, Route::Covariance, &self.doing("Finding the correlations"));
        components.map(Cow::Owned).ok_or("The numbers are too large to square.")
    }

    /// Fitted to the rows whose class is known.
    pub fn fisher(&self, pick: Pick) -> Result<Discriminant, String> {
        let colours = self.colours(pick)?.filter(|colours| !colours.is_scale);
        let classes = colours
            .ok_or("Fisher’s discriminant needs classes. Under “Colour by”, choose a column that has from 2 to 12.")?
            .classes;
        let (mut chosen, unknown) = (self.fit.chosen.clone(), classes.unknown());
        let known = chosen.rows.iter().zip(&classes.rows[..]).filter(|(_, class)| Some(**class) != unknown);
        let (rows, classes): (Vec<u32>, Vec<u8>) = known.unzip();
        chosen.rows = rows;
        if chosen.rows.len() < 2 {
            return Err(Obstacle::OneClass.cause().to_owned());
        }
        let frame = Frame { table: self.frame.table, chosen: &chosen };
        Ok(Discriminant::of(&frame, &*self.standardised(&frame)?, &classes, &self.fit.components)
            .map_err(Obstacle::cause)?)
    }

    pub fn factors(&self, count: usize) -> Result<FactorModel, String> {
        let (width, most) = (self.frame.width(), factor_analysis::most_factors(self.frame.width()));
        let components = match () {
            () if width > MOST_FOR_FACTORS => {
                Err(format!("Factor analysis has a limit of {MOST_FOR_FACTORS} columns, and this has {width}."))
            }
            () if width >= self.frame.height() => {
                Err("Factor analysis needs more rows than columns: otherwise the correlations are singular.".to_owned())
            }
            () if most == 0 => Err("Factor analysis needs three columns or more.".to_owned()),
            () if count > most => {
                Err(format!("The correlations of {width} columns can fix at most {}.", prose::count(most, "factor")))
            }
            () => Ok(self.standardised(&self.frame)?),
        }?;
        // Kaiser’s rule: as many as there are components with more than an equal share.
        let above_average = components.variances.iter().filter(|variance| **variance > 1.0).count();
        let count = if count == 0 { above_average.clamp(1, most) } else { count };
        Ok(FactorModel::of(&components, count).ok_or("The correlations are too near singular to fit.")?)
    }

    /// With each row's prediction and target.
    pub fn regression(&mut self, k: usize) -> Result<(Regression, [Vec<f64>; 2]), String> {
        let place = self.spec.selection.target.ok_or("Choose the column to predict.")?;
        if self.frame.width() > MOST_FOR_REGRESSION || self.frame.height() < 4 {
            return Err(format!(
                "Regression needs four rows or more, and has a limit of {}.",
                prose::count(MOST_FOR_REGRESSION, "column")
            ));
        }
        let (mut target, centring) = (vec![0.0; self.frame.height()], &self.fit.components.centring);
        self.frame.gather(place, 0..target.len(), &mut target);
        let report = |share| (self.report)(Progress::new("Cross-validating", share));
        let regression = match self.regression.take() {
            Some(kept) => kept,
            None => Regression::of(&self.frame, centring, self.spec.standardise, &target, &report)?,
        };
        let k = if k == 0 { regression.best() } else { k };
        let weights: Vec<f64> = (0..self.frame.width())
            .map(|column| regression.increments.iter().take(k).map(|increment| increment[column]).sum())
            .collect();
        let predicted =
            self.project([&weights].into_iter()).remove(0).into_iter().map(|value| value + regression.mean).collect();
        let regression = self.regression.insert(regression);
        Ok((Regression { increments: Vec::new(), ..regression.clone() }, [predicted, target]))
    }
}

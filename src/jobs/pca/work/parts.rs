//! Each thing that can be asked about one fit.

use std::rc::Rc;

use crate::jobs::Progress;
use crate::jobs::pca::{Ask, Fit, Listed, MOST_LISTED_COLUMNS, Part, Preview, Spec};
use crate::math::columns::Columns;
use crate::math::mixture::Mixture;
use crate::math::pca::Route;
use crate::math::pca_large;
use crate::math::regression::Regression;
use crate::scene::cloud::Points;
use crate::table::frame::Frame;

pub struct Work<'a> {
    pub frame: Frame<'a>,
    pub fit: &'a Rc<Fit>,
    pub spec: &'a Spec,
    pub preview: &'a Preview,
    /// Kept with the fit, since it serves every k.
    pub regression: &'a mut Option<Regression>,
    pub report: &'a dyn Fn(Progress),
}

fn points(coordinates: &[Vec<f64>]) -> Rc<Points> {
    Rc::new(Points::new(coordinates))
}

impl Work<'_> {
    pub fn part(&mut self, ask: &Ask) -> Part {
        let (components, table) = (&self.fit.components, self.frame.table);
        match ask {
            Ask::Fit => Part::Fit(self.fit.clone()),
            Ask::Scores(axes) => Part::Scores(points(&self.scores(&components.axes(*axes), &[]))),
            Ask::Colours(pick) => Part::Colours(self.colours(*pick)),
            Ask::Labels(pick) => {
                let label = pick.place(self.preview.usual_label, table.columns.len());
                Part::Labels(label.map(|place| self.frame.rows().map(|row| table.columns[place].text(row)).collect()))
            }
            Ask::Rows(rows) => {
                Part::Rows(rows.iter().filter(|row| **row < self.frame.height()).map(|&row| self.listed(row)).collect())
            }
            Ask::Fisher(pick) => Part::Fisher(self.fisher(*pick).map(|discriminant| {
                // With a single direction, PC1 spreads the points out beside it.
                let points = points(&self.project(discriminant.directions.iter().chain(&components.loadings).take(2)));
                (discriminant, points)
            })),
            Ask::Factors(count) => Part::Factors(self.factors(*count)),
            Ask::Regression(k) => {
                Part::Regression(self.regression(*k).map(|(regression, columns)| (regression, points(&columns))))
            }
            Ask::Mixture { axes, flipped, count, seed } => {
                let scores = self.scores(&components.axes(*axes), flipped);
                let point = |row: usize| [0, 1].map(|axis| scores.get(axis).map_or(0.0, |scores| scores[row]));
                let points: Vec<[f64; 2]> = (0..self.frame.height()).map(point).collect();
                Part::Mixture(Mixture::rounds(&points, *count, *seed, &self.doing("Fitting the mixture")))
            }
            Ask::OtherRoute => {
                let route = if self.spec.route == Route::Svd { Route::Covariance } else { Route::Svd };
                let other = pca_large::components(
                    &self.frame,
                    self.spec.standardise,
                    route,
                    &self.doing("Taking the other route"),
                );
                Part::OtherRoute(other.map(|other| other.variances).unwrap_or_default())
            }
            Ask::ScoresFile { components, flipped, study } => {
                Part::File("scores".to_owned(), self.scores_file(components, flipped, study.as_deref()))
            }
            Ask::LoadingsFile { flipped, factors } => {
                Part::File("loadings".to_owned(), self.loadings_file(flipped, *factors))
            }
        }
    }

    pub fn doing(&self, words: &'static str) -> impl Fn(f64) {
        move |share| (self.report)(Progress::new(words, share))
    }

    pub fn project<'b>(&self, directions: impl Iterator<Item = &'b Vec<f64>>) -> Vec<Vec<f64>> {
        self.fit.components.centring.project(&self.frame, &directions.map(Vec::as_slice).collect::<Vec<_>>())
    }

    pub fn scores(&self, components: &[usize], flipped: &[usize]) -> Vec<Vec<f64>> {
        let signed: Vec<_> =
            components.iter().map(|&component| self.fit.components.signed(component, flipped)).collect();
        self.project(signed.iter())
    }

    fn listed(&self, row: usize) -> Listed {
        let value = |column: usize| {
            let mut value = [0.0];
            self.frame.read(column, row..row + 1, &mut value);
            value[0]
        };
        let cells = self
            .frame
            .table
            .columns
            .iter()
            .take(MOST_LISTED_COLUMNS)
            .map(|column| column.text(self.fit.chosen.rows[row] as usize));
        Listed { cells: cells.collect(), values: (0..self.frame.width()).map(value).collect() }
    }
}

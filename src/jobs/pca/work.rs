//! Answers the PCA lab, from the table and the fit that were last used.

use std::rc::Rc;

use super::{
    Answer, Ask, Colours, ColumnPreview, Fit, Listed, MOST_COMPONENTS, MOST_LISTED_COLUMNS, Origin, Part, Pick,
    Preview, Request, Spec, csv_line, csv_text,
};
use crate::jobs::{Progress, Source, datasets};
use crate::math::columns::{self, Columns};
use crate::math::factor_analysis::{self, FactorModel};
use crate::math::fisher::{Discriminant, Obstacle};
use crate::math::mixture::Mixture;
use crate::math::pca::Route;
use crate::math::pca_large;
use crate::math::regression::Regression;
use crate::notation::{number, prose};
use crate::scene::cloud::Points;
use crate::scene::paint::HEATS;
use crate::table::frame::Frame;
use crate::table::{self, Classes, Role, Table};

const MOST_FOR_FACTORS: usize = 150;
const MOST_FOR_REGRESSION: usize = 1_000;
const MOST_NUMBERS_IN_A_FILE: usize = 20_000_000;

#[derive(Default)]
pub struct Desk {
    loaded: Option<(Origin, Table, Vec<Role>, Preview)>,
    fitted: Option<(Spec, Rc<Fit>)>,
    regression: Option<Regression>,
}

impl Desk {
    /// Whether the table is not at hand. The last one is then let go, to make room.
    pub fn clear_for(&mut self, origin: &Origin) -> bool {
        let is_other = self.loaded.as_ref().is_none_or(|(loaded, ..)| loaded != origin);
        if is_other {
            *self = Self::default();
        }
        is_other
    }

    /// `file` is the user's table, if it is not at hand.
    pub fn answer(
        &mut self,
        Request { spec, asks }: &Request,
        file: Option<Table>,
        report: &dyn Fn(Progress),
    ) -> Result<Answer, String> {
        let kept = self.loaded.take().filter(|(origin, ..)| *origin == spec.origin);
        let (_, table, roles, preview) = self.loaded.insert(kept.map_or_else(|| load(&spec.origin, file), Ok)?);
        let sent = asks.contains(&Ask::Fit).then(|| preview.clone());
        let kept = self.fitted.take().filter(|(fitted, _)| fitted == spec);
        self.regression.take_if(|_| kept.is_none());
        let (_, fit) = match kept.map_or_else(|| Ok((spec.clone(), Rc::new(fit(table, roles, spec, report)?))), Ok) {
            Ok(fitted) => self.fitted.insert(fitted),
            Err(message) => return Ok(Answer { preview: sent, parts: Err(message) }),
        };
        let work = Work { frame: Frame { table, chosen: &fit.chosen }, fit, spec, preview, report };
        Ok(Answer { preview: sent, parts: asks.iter().map(|ask| work.part(ask, &mut self.regression)).collect() })
    }
}

fn load(origin: &Origin, file: Option<Table>) -> Result<(Origin, Table, Vec<Role>, Preview), String> {
    let table = match origin.source {
        Source::BuiltIn(dataset) => table::read(datasets::text(dataset).as_bytes(), None)?,
        Source::File(_) => file.expect("the worker reads whatever file the server lacks"),
    };
    let table = if origin.is_transposed { table::transpose(table)? } else { table };
    let roles: Vec<Role> = table.columns.iter().map(table::role).collect();
    let column = |(column, &role): (&table::Column, &Role)| ColumnPreview {
        name: column.name.clone(),
        role,
        start: (0..table.rows.min(4)).map(|row| prose::shorten(&column.text(row), 14)).collect::<Vec<_>>().join(" · "),
        gaps: column.gaps,
    };
    let preview = Preview {
        columns: table.columns.iter().zip(&roles).map(column).collect(),
        rows: table.rows,
        notes: table.notes.clone(),
        dialect: table.dialect.clone(),
        usual_label: table::label_column(&table, &roles),
        usual_colour: table::class_column(&table, &roles),
        doubtful: table::doubtful_column(&table, &roles),
    };
    Ok((origin.clone(), table, roles, preview))
}

fn fit(table: &Table, roles: &[Role], spec: &Spec, report: &dyn Fn(Progress)) -> Result<Fit, String> {
    let chosen = spec.selection.choose(table, roles)?;
    if chosen.columns.len() < 2 {
        let reason =
            |place: usize| if chosen.constant.contains(&place) { Role::Constant } else { roles[place] }.reason();
        let unused = (0..roles.len()).filter(|place| !chosen.columns.contains(place));
        let reasons = prose::list(
            unused.map(|place| format!("{} is {}", prose::quote(&table.columns[place].name), reason(place))),
        );
        let (found, rest) = (
            if chosen.columns.is_empty() { "none" } else { "only one" },
            if reasons.is_empty() { "" } else { ". Of the rest, " },
        );
        return Err(format!("PCA needs two columns of numbers or more, and found {found}{rest}{reasons}."));
    } else if chosen.rows.len().min(chosen.columns.len()) > MOST_COMPONENTS {
        return Err(format!(
            "The table is too large: rows and columns cannot both pass the limit of {MOST_COMPONENTS}."
        ));
    }
    let report = |share| report(Progress::new("Finding the components", share));
    let components = pca_large::components(&Frame { table, chosen: &chosen }, spec.standardise, spec.route, &report);
    Ok(Fit { components: components.ok_or("The numbers are too large to square.")?, chosen })
}

struct Work<'a> {
    frame: Frame<'a>,
    fit: &'a Rc<Fit>,
    spec: &'a Spec,
    preview: &'a Preview,
    report: &'a dyn Fn(Progress),
}

fn points(coordinates: &[Vec<f64>]) -> Rc<Points> {
    Rc::new(Points::new(coordinates))
}

impl Work<'_> {
    fn part(&self, ask: &Ask, regression: &mut Option<Regression>) -> Result<Part, String> {
        let (components, table) = (&self.fit.components, self.frame.table);
        Ok(match ask {
            Ask::Fit => Part::Fit(self.fit.clone()),
            Ask::Scores(axes) => Part::Scores(points(
                &self.project(components.axes(*axes).iter().map(|&axis| &components.loadings[axis])),
            )),
            Ask::Colours(pick) => Part::Colours(self.colours(*pick)),
            Ask::Labels(pick) => {
                let label = pick.place(self.preview.usual_label, table.columns.len());
                Part::Labels(label.map(|place| self.frame.rows().map(|row| table.columns[place].text(row)).collect()))
            }
            Ask::Rows(rows) => {
                Part::Rows(rows.iter().filter(|row| **row < self.frame.height()).map(|&row| self.listed(row)).collect())
            }
            Ask::Fisher(pick) => Part::Fisher(self.fisher(*pick)),
            Ask::Factors(count) => Part::Factors(self.factors(*count)),
            Ask::Regression(k) => Part::Regression(self.regression(*k, regression)),
            Ask::Mixture { axes, flipped, count, seed } => {
                let axes = components.axes(*axes);
                let scores = self.project(axes.iter().take(2).map(|&axis| &components.loadings[axis]));
                let score = |index: usize, row: usize| {
                    scores
                        .get(index)
                        .map_or(0.0, |scores| if flipped.contains(&axes[index]) { -scores[row] } else { scores[row] })
                };
                let points: Vec<[f64; 2]> =
                    (0..self.frame.height()).map(|row| [score(0, row), score(1, row)]).collect();
                Part::Mixture(Mixture::rounds(&points, *count, *seed, &|share| {
                    (self.report)(Progress::new("Fitting the mixture", share))
                }))
            }
            Ask::OtherRoute => {
                let route = if self.spec.route == Route::Svd { Route::Covariance } else { Route::Svd };
                let other = pca_large::components(&self.frame, self.spec.standardise, route, &|share| {
                    (self.report)(Progress::new("Taking the other route", share))
                });
                Part::OtherRoute(other.map(|other| other.variances).unwrap_or_default())
            }
            Ask::ScoresFile { components, flipped } => Part::ScoresFile(self.scores_file(*components, flipped)?),
        })
    }

    fn project<'b>(&self, directions: impl Iterator<Item = &'b Vec<f64>>) -> Vec<Vec<f64>> {
        self.fit.components.centring.project(&self.frame, &directions.map(Vec::as_slice).collect::<Vec<_>>())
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

    fn colours(&self, pick: Pick) -> Result<Option<Colours>, String> {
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
        let mut edges: Vec<f64> = (0..=HEATS).map(|band| sorted[band * (sorted.len() - 1) / HEATS]).collect();
        edges.dedup();
        let mut names: Vec<String> = edges
            .windows(2)
            .map(|pair| format!("{} to {}", number::rounded(pair[0], 3), number::rounded(pair[1], 3)))
            .collect();
        let band = |value: f64| if value.is_nan() { HEATS } else { edges[1..edges.len() - 1].partition_point(|edge| *edge <= value) } as u8;
        let rows = self.frame.rows().map(|row| band(values[row])).collect();
        if sorted.len() < self.frame.height() {
            names.resize(HEATS, String::new());
            names.push("unknown".to_owned());
        }
        Ok(Some(Colours { column: place, classes: Classes { names, rows }, is_scale: true }))
    }

    fn fisher(&self, pick: Pick) -> Result<(Discriminant, Rc<Points>), String> {
        let colours = self.colours(pick)?.filter(|colours| !colours.is_scale);
        let classes = colours
            .ok_or("Fisher’s discriminant needs classes. Under “Colour by”, choose a column that has from 2 to 12.")?
            .classes;
        let discriminant =
            Discriminant::of(&self.frame, &self.fit.components, &classes.rows).map_err(Obstacle::cause)?;
        // With a single direction, PC1 spreads the points out beside it.
        let directions = discriminant.directions.iter().chain(&self.fit.components.loadings[..1]).take(2);
        let points = points(&self.project(directions));
        Ok((discriminant, points))
    }

    fn factors(&self, count: usize) -> Result<FactorModel, String> {
        let (width, most) = (self.frame.width(), factor_analysis::most_factors(self.frame.width()));
        // Kaiser’s rule: as many as there are components with more than an equal share.
        let above_average = self.fit.components.explained().iter().filter(|share| **share * width as f64 > 1.0).count();
        let count = if count == 0 { above_average.clamp(1, most.max(1)) } else { count };
        match () {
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
            () => FactorModel::of(&self.fit.components, count)
                .ok_or_else(|| "The correlations are too near singular to fit.".to_owned()),
        }
    }

    fn regression(&self, k: usize, kept: &mut Option<Regression>) -> Result<(Regression, Rc<Points>), String> {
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
        *kept = kept.take().or_else(|| Regression::of(&self.frame, centring, self.spec.standardise, &target, &report));
        let regression =
            kept.as_ref().ok_or("The target does not vary in the rows used, so there is nothing to predict.")?;
        let k = if k == 0 { regression.best() } else { k };
        let weights: Vec<f64> = (0..self.frame.width())
            .map(|column| regression.increments.iter().take(k).map(|increment| increment[column]).sum())
            .collect();
        let predicted =
            self.project([&weights].into_iter()).remove(0).into_iter().map(|value| value + regression.mean).collect();
        Ok((Regression { increments: Vec::new(), ..regression.clone() }, points(&[predicted, target])))
    }

    /// Every row of the file in its order, with the columns that were not analysed; a row that was not used has no scores.
    fn scores_file(&self, count: usize, flipped: &[usize]) -> Result<String, String> {
        let (table, loadings) = (self.frame.table, &self.fit.components.loadings);
        let count = count.min(loadings.len());
        if table.rows * count > MOST_NUMBERS_IN_A_FILE {
            return Err(format!(
                "That would be more than the limit of {} in one file. Keep fewer components.",
                prose::count(MOST_NUMBERS_IN_A_FILE, "score")
            ));
        }
        let is_carried = |place: &usize| {
            self.fit.chosen.columns.binary_search(place).is_err()
                && !matches!(self.preview.columns[*place].role, Role::Constant | Role::Empty)
        };
        let carried: Vec<&table::Column> = (0..table.columns.len())
            .filter(is_carried)
            .take(MOST_LISTED_COLUMNS)
            .map(|place| &table.columns[place])
            .collect();
        let names = ["row".to_owned()].into_iter().chain(carried.iter().map(|column| csv_text(&column.name)));
        let mut text = csv_line(names.chain((1..=count).map(|component| format!("PC{component}"))));
        let (scores, mut used) = (self.project(loadings[..count].iter()), self.frame.rows().enumerate().peekable());
        for rows in columns::blocks(table.rows, 10_000) {
            (self.report)(Progress::new("Writing the scores", rows.start as f64 / table.rows as f64));
            for row in rows {
                let index = used.next_if(|(_, place)| *place == row).map(|(index, _)| index);
                let score = |component: usize| {
                    index.map_or(String::new(), |index| {
                        number::typed(scores[component][index] * if flipped.contains(&component) { -1.0 } else { 1.0 })
                    })
                };
                let given =
                    [(row + 1).to_string()].into_iter().chain(carried.iter().map(|column| csv_text(&column.text(row))));
                text += &csv_line(given.chain((0..count).map(score)));
            }
        }
        Ok(text)
    }
}

//! Fisher's discriminant: the directions along which classes are farthest apart for their own spread.

use nalgebra::DMatrix;
use serde::{Deserialize, Serialize};

use super::columns::{Columns, dot};
use super::eigen;
use super::pca::{Components, largest_positive};

/// With less than this share of its variance within the classes, a direction has none.
const NO_SPREAD: f64 = 1e-9;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Discriminant {
    /// The λ of S_B w = λ S_W w, descending: the scatter between the classes over that within them.
    pub ratios: Vec<f64>,
    /// In the centred and scaled columns, each such that the classes have variance 1 along it.
    pub directions: Vec<Vec<f64>>,
    /// The same ratio along each of the first two principal components; `None` where it is infinite.
    pub along_components: Vec<Option<f64>>,
    /// The first direction's weight on each column, per standard deviation of that column.
    pub leanings: Vec<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Obstacle {
    OneClass,
    SameMeans,
    /// Along some direction each class is a single point, so the ratio is infinite.
    NoSpread,
}

impl Obstacle {
    pub fn cause(self) -> &'static str {
        match self {
            Self::OneClass => "All the rows used are of one class, so there is nothing to tell apart.",
            Self::SameMeans => "The classes all have the same mean, so no direction tells them apart.",
            Self::NoSpread => {
                "The scatter within the classes is singular: along some direction each class is a single point, so the best ratio is infinite. That happens when there are too few rows for the columns, or a column gives the class away."
            }
        }
    }
}

impl Discriminant {
    /// Works among the principal components, scaled to variance 1. There S_B + S_W is a multiple of I, so one symmetric
    /// eigenproblem gives ν = λ/(1 + λ); and columns that repeat each other do no harm. The result is in the scales of `shown`,
    /// and is compared with its components.
    pub fn of(
        table: &dyn Columns,
        components: &Components,
        classes: &[u8],
        shown: &Components,
    ) -> Result<Self, Obstacle> {
        let (count, rank) = (classes.iter().max().map_or(0, |last| usize::from(*last) + 1), components.rank());
        let (mut sizes, mut sums, mut values) = (vec![0.0; count], vec![Vec::new(); count], vec![0.0; table.height()]);
        classes.iter().for_each(|&class| sizes[usize::from(class)] += 1.0);
        for column in 0..table.width() {
            components.centring.read(table, column, 0..table.height(), &mut values);
            sums.iter_mut().for_each(|sum| sum.push(0.0));
            classes.iter().zip(&values).for_each(|(&class, value)| sums[usize::from(class)][column] += value);
        }
        let freedom = (table.height() - 1) as f64;
        let whitened = |(sum, size): (&Vec<f64>, &f64)| -> Vec<f64> {
            (0..rank)
                .map(|axis| dot(sum, &components.loadings[axis]) / (size * freedom * components.variances[axis]).sqrt())
                .collect()
        };
        let means: Vec<Vec<f64>> = sums.iter().zip(&sizes).filter(|(_, size)| **size > 0.0).map(whitened).collect();
        if means.len() < 2 {
            return Err(Obstacle::OneClass);
        }
        let products = DMatrix::from_fn(means.len(), means.len(), |first, second| dot(&means[first], &means[second]));
        let mut pairs = eigen::symmetric(products).unwrap_or_default();
        pairs.retain(|pair| pair.value > 1e-12);
        match pairs.first() {
            None => return Err(Obstacle::SameMeans),
            Some(first) if first.value > 1.0 - NO_SPREAD => return Err(Obstacle::NoSpread),
            Some(_) => {}
        }
        let direction = |pair: &eigen::Eigenpair| {
            let within = (1.0 - pair.value) * freedom / (table.height() - means.len()) as f64;
            let weight = |axis: usize| {
                means.iter().zip(&pair.vector).map(|(mean, share)| mean[axis] * share).sum::<f64>()
                    / (pair.value * within * components.variances[axis]).sqrt()
            };
            let weights: Vec<f64> = (0..rank).map(weight).collect();
            let entry = |column: usize| {
                weights.iter().zip(&components.loadings).map(|(weight, loadings)| weight * loadings[column]).sum()
            };
            (0..table.width()).map(entry).collect::<Vec<f64>>()
        };
        let rescaled = |direction: &[f64], from: &Components, to: &Components| -> Vec<f64> {
            let scales = from.centring.scales.iter().zip(&to.centring.scales);
            direction.iter().zip(scales).map(|(weight, (from, to))| weight / from * to).collect()
        };
        let ratio = |between: f64| (between < 1.0 - NO_SPREAD).then(|| between / (1.0 - between));
        let along = |loadings: &Vec<f64>| {
            let direction = rescaled(loadings, shown, components);
            let spread = |axis: usize| dot(&direction, &components.loadings[axis]) * components.variances[axis].sqrt();
            let spreads: Vec<f64> = (0..rank).map(spread).collect();
            ratio(means.iter().map(|mean| dot(mean, &spreads).powi(2)).sum::<f64>() / dot(&spreads, &spreads))
        };
        let leaning = |(column, weight): (usize, f64)| weight * components.covariance(column, column).sqrt();
        Ok(Self {
            ratios: pairs.iter().filter_map(|pair| ratio(pair.value)).collect(),
            directions: pairs
                .iter()
                .map(|pair| largest_positive(rescaled(&direction(pair), components, shown)))
                .collect(),
            along_components: shown.loadings.iter().take(shown.rank().min(2)).map(along).collect(),
            leanings: direction(&pairs[0]).into_iter().enumerate().map(leaning).collect(),
        })
    }

    pub fn shares(&self) -> Vec<f64> {
        self.ratios.iter().map(|ratio| ratio / self.ratios.iter().sum::<f64>()).collect()
    }
}

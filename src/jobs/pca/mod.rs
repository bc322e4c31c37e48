//! What the PCA lab may ask about a table. The worker keeps the table and its fit, so only a new `Spec` refits.

#[cfg(feature = "worker")]
mod work;

use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[cfg(feature = "worker")]
pub use self::work::Workbench;
use super::Source;
use crate::math::factor_analysis::FactorModel;
use crate::math::fisher::Discriminant;
use crate::math::mixture::Mixture;
use crate::math::pca::{Components, Route};
use crate::math::regression::Regression;
use crate::scene::cloud::Points;
use crate::table::frame::{Chosen, Selection};
use crate::table::{Classes, Dialect, Role, Words};

/// Rows and columns may not both pass this: the cost grows with the cube of the smaller.
pub const MOST_COMPONENTS: usize = 2_000;
/// Rows that are sent as text show no more columns than this.
pub const MOST_LISTED_COLUMNS: usize = 100;

/// Which table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Origin {
    pub source: Source,
    pub sheet: Option<String>,
    pub is_transposed: bool,
}

/// Which fit of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spec {
    pub origin: Origin,
    pub selection: Selection,
    pub standardise: bool,
    pub route: Route,
}

/// A column that is put to some use.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub enum Pick {
    /// Whichever suits.
    #[default]
    Usual,
    Nothing,
    Column(usize),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Ask {
    Fit,
    Scores([usize; 3]),
    Colours(Pick),
    Labels(Pick),
    /// By their places among the rows used.
    Rows(Vec<usize>),
    Fisher(Pick),
    /// For both of these, 0 leaves the number to be chosen.
    Factors(usize),
    Regression(usize),
    /// Of the scores on the first two of these axes.
    Mixture {
        axes: [usize; 3],
        flipped: Vec<usize>,
        count: usize,
        seed: u64,
    },
    /// The variances by the other route.
    OtherRoute,
    /// `study` is the Fisher or regression ask whose columns are to be added.
    ScoresFile {
        components: Vec<usize>,
        flipped: Vec<usize>,
        study: Option<Box<Ask>>,
    },
    LoadingsFile {
        flipped: Vec<usize>,
        factors: Option<usize>,
    },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Request {
    pub spec: Spec,
    pub asks: Vec<Ask>,
}

/// The table as it was read, for the user to correct.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Preview {
    pub columns: Vec<ColumnPreview>,
    pub rows: usize,
    pub notes: Vec<String>,
    pub dialect: Dialect,
    pub usual_label: Option<usize>,
    pub usual_colour: Option<usize>,
    /// A column that is taken for a measurement, but may be a class code.
    pub doubtful: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct ColumnPreview {
    pub name: String,
    pub role: Role,
    /// Its first few cells, on one line.
    pub start: String,
    pub gaps: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Fit {
    pub chosen: Chosen,
    pub components: Components,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Colours {
    pub column: usize,
    /// For a column of many numbers, these are bands of equal count, from the lowest.
    pub classes: Classes,
    pub is_scale: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Listed {
    pub cells: Vec<String>,
    /// In the columns used, after any logarithm or filling.
    pub values: Vec<f64>,
}

/// The answer to the `Ask` of the same name. A sentence says why one cannot be given.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Part {
    Fit(Rc<Fit>),
    Scores(Rc<Points>),
    Colours(Result<Option<Colours>, String>),
    Labels(Option<Words>),
    Rows(Vec<Listed>),
    Fisher(Result<(Discriminant, Rc<Points>), String>),
    Factors(Result<FactorModel, String>),
    /// With each row's prediction and target.
    Regression(Result<(Regression, Rc<Points>), String>),
    Mixture(Vec<Mixture>),
    OtherRoute(Vec<f64>),
    /// Its name and its text.
    File(String, String),
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Answer {
    /// Sent with `Ask::Fit`, even if the fit then fails.
    pub preview: Option<Preview>,
    pub parts: Result<Vec<Part>, String>,
}

impl Origin {
    pub fn of_file(file: super::AssetId) -> Self {
        Self { source: Source::File(file), sheet: None, is_transposed: false }
    }
}

impl Pick {
    pub fn place(self, usual: Option<usize>, width: usize) -> Option<usize> {
        match self {
            Self::Usual => usual,
            Self::Nothing => None,
            Self::Column(place) => Some(place).filter(|place| *place < width),
        }
    }
}

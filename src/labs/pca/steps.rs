//! The calculation in the table's own numbers, with the SVD route beside it.

use super::settings::Settings;
use crate::math::columns::dot;
use crate::math::pca::{Components, discarded};
use crate::notation::formula::Formula;
use crate::notation::{number, prose, typeset};
use crate::scene::sheet::{Cell, Piece, Sheet, Table};

/// Rows and columns of a matrix that are written out.
pub const CORNER: usize = 4;

pub struct Working<'a> {
    pub components: &'a Components,
    pub height: usize,
    /// At least as many as are written out.
    pub first_rows: Vec<&'a [f64]>,
    pub is_standardised: bool,
    pub k: usize,
    /// The variances by the SVD and by the covariance, once both are known.
    pub routes: Option<[Vec<f64>; 2]>,
    pub settings: &'a Settings,
}

/// The top left of a matrix of this size, of which `entry` need only know that much.
fn corner([height, width]: [usize; 2], name: Formula, entry: &dyn Fn(usize, usize) -> f64) -> Piece {
    let cell = |row: usize, column: usize| match (row < CORNER, column < CORNER) {
        (true, true) => typeset::float(entry(row, column), 3),
        (true, false) => Formula::Number("…".to_owned()),
        (false, is_shown) => Formula::Number(if is_shown { "⋮" } else { "" }.to_owned()),
    };
    let rows = (0..height.min(CORNER + 1))
        .map(|row| (0..width.min(CORNER + 1)).map(|column| Cell::new(cell(row, column))).collect());
    Table { rows: rows.collect(), has_brackets: true, ..Table::default() }.named(name)
}

fn first_few(values: impl IntoIterator<Item = f64>) -> String {
    prose::list_up_to(values.into_iter().map(|value| number::rounded(value, 4)), CORNER + 1)
}

impl Working<'_> {
    pub fn calculation(&self) -> Sheet {
        let Self { components, height, k, .. } = *self;
        let (rows, centring, width) =
            (&self.first_rows[..height.min(CORNER)], &components.centring, components.centring.means.len());
        let centred: Vec<Vec<f64>> = rows
            .iter()
            .map(|row| row.iter().enumerate().map(|(column, &value)| centring.apply(column, value)).collect())
            .collect();
        let kept: Vec<Vec<f64>> =
            (0..k).map(|component| components.signed(component, &self.settings.flipped)).collect();
        let scores: Vec<Vec<f64>> =
            centred.iter().map(|row| kept.iter().map(|loadings| dot(row, loadings)).collect()).collect();
        let (mut sheet, name) = (Sheet::default(), Formula::name);
        sheet.heading("1. Centre");
        sheet.words(format!("Subtract each column’s mean: {}.", first_few(centring.means.iter().copied())));
        let shifted = |row: usize, column: usize| rows[row][column] - centring.means[column];
        sheet.line(vec![
            corner([height, width], Formula::text("the table"), &|row, column| rows[row][column]),
            Piece::sign("→"),
            corner([height, width], if self.is_standardised { Formula::text("centred") } else { name("X") }, &shifted),
        ]);
        sheet.heading("2. Scale");
        sheet.words(match self.is_standardised {
            true => {
                format!("Divide by each column’s standard deviation: {}.", first_few(centring.scales.iter().copied()))
            }
            false => "Standardise is off, so the columns keep their units.".to_owned(),
        });
        if self.is_standardised {
            sheet.line(vec![corner([height, width], name("X"), &|row, column| centred[row][column])]);
        }
        sheet.heading("3. Covariance");
        sheet.words(format!(
            "C = XᵀX / {}: each entry is the dot product of two columns, over one less than the number of rows.",
            height - 1
        ));
        sheet.line(vec![corner([width, width], name("C"), &|row, column| components.covariance(row, column))]);
        sheet.heading("4. Eigenvectors");
        if width == 2 {
            let [a, b, d] = [(0, 0), (0, 1), (1, 1)].map(|(row, column)| components.covariance(row, column));
            let [first, cross, second, trace, determinant] =
                [a, b.abs(), d, a + d, (a * d - b * b).max(0.0)].map(|value| number::rounded(value, 4));
            sheet.words(format!("det(C − λI) = ({first} − λ)({second} − λ) − {cross}² = λ² − {trace}λ + {determinant}, which is 0 at the eigenvalues."));
        }
        sheet.words(format!(
            "The eigenvalues are {}. Each eigenvector solves (C − λI)f = 0, and has length 1.",
            first_few(components.variances.iter().copied())
        ));
        sheet.heading("5. Choose");
        sheet.words(format!(
            "Keeping {k} keeps {} of the variance. The eigenvectors kept are the columns of F.",
            number::percent(components.explained()[..k].iter().sum())
        ));
        sheet.line(vec![corner([width, k], name("F"), &|row, column| kept[column][row])]);
        sheet.heading("6. Project");
        sheet.line(vec![corner([height, k], Formula::text("the scores, XF"), &|row, column| scores[row][column])]);
        sheet.heading("7. Reconstruct");
        sheet.words(format!("Multiply the scores by Fᵀ, then undo steps 2 and 1. What is lost is the sum of the discarded eigenvalues, {}.", number::rounded(discarded(&components.variances)[k], 4)));
        let unsigned =
            |row: &Vec<f64>| components.loadings[..k].iter().map(|loadings| dot(row, loadings)).collect::<Vec<_>>();
        let rebuilt: Vec<Vec<f64>> = centred.iter().map(|row| components.rebuilt(&unsigned(row))).collect();
        sheet.line(vec![corner([height, width], Formula::text("the table, rebuilt"), &|row, column| {
            rebuilt[row][column]
        })]);
        sheet
    }

    pub fn by_svd(&self) -> Option<Sheet> {
        let ([by_svd, by_covariance], freedom) = (self.routes.as_ref()?, (self.height - 1) as f64);
        let mut sheet = Sheet::default();
        sheet.words(format!("Factor X itself as UΣVᵀ. Then C = V (Σ²/{freedom}) Vᵀ: the columns of V are the eigenvectors, the scores are UΣ, and each eigenvalue is σ²/{freedom}. Here both routes were run on the table."));
        let header = ["".to_owned(), "σ".to_owned(), format!("σ²/{freedom}"), "λ of C".to_owned()]
            .map(|heading| Cell::new(Formula::text(heading)))
            .to_vec();
        let row = |component: usize| {
            let values = [(by_svd[component] * freedom).sqrt(), by_svd[component], by_covariance[component]]
                .map(|value| typeset::float(value, 7));
            [Formula::text(format!("PC{}", component + 1))].into_iter().chain(values).map(Cell::new).collect()
        };
        sheet.line(vec![Piece::Listing(Table {
            rows: [header].into_iter().chain((0..by_svd.len().min(8)).map(row)).collect(),
            ..Table::default()
        })]);
        let gap = by_svd.iter().zip(by_covariance).map(|(one, other)| (one - other).abs()).fold(0.0, f64::max)
            / by_svd[0].max(f64::MIN_POSITIVE);
        sheet.words(format!("Over all {}, the routes differ by at most {} of the largest eigenvalue. The SVD never squares X, so it keeps more digits of the smallest.", by_svd.len(), number::rounded(gap, 1)));
        Some(sheet)
    }
}

//! A photograph as a table: each row of pixels is a row, with a column for the red, green and blue of each pixel.

use faer::Mat;

use super::{Answer, Request};
use crate::jobs::AssetId;
use crate::math::pca::{Components, Route};
use crate::math::pca_large;
use crate::scene::shape::Raster;

pub struct Darkroom {
    pub file: Option<AssetId>,
    original: Raster,
    components: Components,
    /// Both have a column for each component.
    scores: Mat<f64>,
    loadings: Mat<f64>,
}

impl Darkroom {
    pub fn new(file: Option<AssetId>, original: Raster) -> Result<Self, String> {
        let [width, height] = original.size;
        if height < 2 {
            return Err("The picture needs two rows of pixels or more.".to_owned());
        }
        let column = |column: usize| {
            original.rgb.iter().skip(column).step_by(3 * width).map(|&level| f64::from(level)).collect()
        };
        let table: Vec<Vec<f64>> = (0..3 * width).map(column).collect();
        let components = pca_large::components(&table, false, Route::Covariance, &|_| ())
            .ok_or("The picture’s components could not be found.")?;
        let loadings = Mat::from_fn(table.len(), components.loadings.len(), |column, component| {
            components.loadings[component][column]
        });
        let scores = pca_large::centred(&table, &components.centring, 0..height) * &loadings;
        Ok(Self { file, original, components, scores, loadings })
    }

    pub fn answer(&self, request: &Request) -> Answer {
        let k = request.k.min(self.loadings.ncols());
        // Transposed, so that each row of pixels lies together.
        let centred = self.loadings.subcols(0, k) * self.scores.subcols(0, k).transpose();
        let mut rgb = Vec::with_capacity(self.original.rgb.len());
        for row in 0..centred.ncols() {
            rgb.extend(
                centred
                    .col_as_slice(row)
                    .iter()
                    .zip(&self.components.centring.means)
                    .map(|(value, mean)| (value + mean + 0.5) as u8),
            );
        }
        Answer {
            original: request.is_first.then(|| (self.original.clone(), self.components.variances.clone())),
            rebuilt: Raster { size: self.original.size, rgb },
        }
    }
}

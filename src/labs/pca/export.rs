//! The components as JSON, LaTeX and Python.

use serde_json::{Value, json};

use super::cloud::views;
use super::model::{Data, Pca};
use super::table;
use crate::labs::lab::{Lab, LongResult};
use crate::notation::latex;
use crate::notation::number;
use crate::scene::Vector;

/// Of components, and of columns; the CSV has them all.
const MOST_IN_LATEX: usize = 16;
const MOST_AT_ONCE: usize = 20_000;

fn flipped(model: &Pca) -> &[usize] {
    model.shown().map_or(&[], |shown| &shown.settings.flipped)
}

pub fn long_loadings(model: &Pca) -> Option<LongResult> {
    let (fit, flipped) = (model.shown()?.loaded.fit.clone(), flipped(model).to_vec());
    let count = Some(fit.components.loadings.len()).filter(|count| count * fit.chosen.columns.len() > MOST_AT_ONCE)?;
    Some(("loadings", Box::new((0..count).map(move |own| fit.components.signed(own, &flipped).into()))))
}

pub fn results(model: &Pca) -> Option<Value> {
    if let Some(photo) = model.photo() {
        return model.has_results().then(|| photo.results());
    }
    let (components, names, rows) = model.fit()?;
    let mut results = json!({
        "rows": rows,
        "columns": names,
        "means": components.centring.means,
        "scales": components.centring.scales,
        "variances": components.variances,
        "explained": components.explained(),
    });
    if long_loadings(model).is_none() {
        results["loadings"] =
            (0..components.loadings.len()).map(|own| components.signed(own, flipped(model))).collect();
    }
    model.shown().into_iter().for_each(|shown| table::export::add_results(shown, &mut results));
    if let Data::Cloud(_) = model.data {
        views::add_results(&model.cloud, &model.settings, &mut results);
    }
    Some(results)
}

pub fn latex(model: &Pca) -> String {
    let entries =
        |values: &[f64]| values.iter().take(MOST_IN_LATEX).map(|&value| number::latex(value, 4)).collect::<Vec<_>>();
    let Some((components, ..)) = model.fit() else {
        return model
            .photo()
            .map(|photo| {
                format!("% The first variances.\n\\[ \\lambda = {} \\]\n", latex::matrix([entries(&photo.variances)]))
            })
            .unwrap_or_default();
    };
    let signed = |component: usize| components.signed(component, flipped(model));
    let variances = latex::matrix([entries(&components.variances)]);
    let loadings =
        latex::matrix((0..components.loadings.len().min(MOST_IN_LATEX)).map(|component| entries(&signed(component))));
    format!(
        "% The variances, then the loadings with one row for each component; at most {MOST_IN_LATEX} of either.\n\\[ \\lambda = {variances} \\]\n\\[ F^\\top = {loadings} \\]\n"
    )
}

/// JSON's strings and lists are Python's too, which keeps the user's names as text.
pub fn python(model: &Pca) -> String {
    let drawn = |points: &[Vector], dimensions: usize| {
        format!(
            "X = np.array({})",
            json!(points.iter().map(|point| &point.as_slice()[..dimensions]).collect::<Vec<_>>())
        )
    };
    let name = model.own_file().map(|(_, name)| name);
    let data = match (model.data, model.shown()) {
        (_, Some(shown)) => table::export::python_data(shown, name),
        _ if let Some(photo) = model.photo() => photo.python_data(name),
        (Data::Solid, _) => drawn(&model.solid.points, 3),
        _ => drawn(&model.cloud.points, 2),
    };
    let count = model.fit().map_or(0, |(components, ..)| components.variances.len());
    let flipped: Vec<usize> = flipped(model).iter().copied().filter(|component| *component < count).collect();
    let flips = if flipped.is_empty() { String::new() } else { format!("pca.components_[{}] *= -1\n", json!(flipped)) };
    let scaling = if model.standardise && model.photo().is_none() {
        "X = X / np.where(X.std(axis=0) > 0, X.std(axis=0, ddof=1), 1)\n"
    } else {
        ""
    };
    format!(
        "import numpy as np\nfrom sklearn.decomposition import PCA\n{data}\n{scaling}\n\
         pca = PCA(min(len(X) - 1, X.shape[1]), svd_solver=\"full\").fit(X)\n{flips}\
         print(\"variances\", pca.explained_variance_.tolist())\n\
         print(\"loadings\", pca.components_.tolist())\n"
    )
}

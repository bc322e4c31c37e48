//! How the table was analysed, for the methods section of a paper.

use super::{Shown, factors, fisher, regression};
use crate::labs::pca::settings::View;
use crate::math::pca::Route;
use crate::notation::{number, prose};
use crate::table::frame::Logarithm;

pub fn write(shown @ Shown { loaded, .. }: Shown) -> String {
    let (chosen, spec, k) = (&loaded.fit.chosen, &loaded.spec, shown.k());
    let preparations = [
        (chosen.excluded > 0).then(|| format!("excluding {}", prose::count(chosen.excluded, "observation"))),
        chosen
            .incomplete
            .map(|(rows, _)| format!("removing {} with missing values", prose::count(rows, "observation"))),
        (spec.selection.logarithm != Logarithm::None).then(|| {
            format!(
                "transforming each value x to ln({})",
                if spec.selection.logarithm == Logarithm::Natural { "x" } else { "1 + x" }
            )
        }),
        (chosen.filled > 0)
            .then(|| format!("replacing {} by the variable’s mean", prose::count(chosen.filled, "missing value"))),
        Some(
            if spec.standardise {
                "centring each variable and scaling it to unit sample variance"
            } else {
                "centring each variable, without scaling"
            }
            .to_owned(),
        ),
    ];
    let route = match (spec.route, spec.standardise) {
        (Route::Svd, _) => "singular value decomposition",
        (_, true) => "eigendecomposition of the correlation matrix",
        (_, false) => "eigendecomposition of the covariance matrix",
    };
    let explained = loaded.fit.components.explained();
    let shares = loaded.axes.iter().take(2).map(|&axis| format!("PC{} {}", axis + 1, number::percent(explained[axis])));
    format!(
        "Principal component analysis was carried out on {} of {} ({}) by {route}, after {}; the first {}{} explained {} of the variance, with {} (Eigenscope {}).{}\n",
        prose::count(chosen.rows.len(), "observation"),
        prose::count(chosen.columns.len(), "variable"),
        prose::list_up_to(loaded.used_names(), 12),
        prose::list(preparations.into_iter().flatten()),
        if k == 1 { "component".to_owned() } else { format!("{k} components") },
        if shown.chosen_k().is_none() { ", the fewest to reach 90%," } else { "" },
        number::percent(explained[..k].iter().sum()),
        prose::list(shares),
        env!("CARGO_PKG_VERSION"),
        relative(shown).unwrap_or_default(),
    )
}

/// A second sentence, for a view with a method of its own.
fn relative(shown @ Shown { loaded, settings }: Shown) -> Option<String> {
    Some(match settings.view {
        View::Fisher => format!(
            " Fisher’s linear discriminants were then found for the classes of {}; the first held {} of the separation.",
            loaded.column_name(loaded.colours()?.column),
            number::percent(fisher::found(shown).ok()?.shares()[0])
        ),
        View::Factors => format!(
            " A model of {} was then fitted to the correlations by maximum likelihood, and rotated by varimax with Kaiser normalisation.",
            prose::count(factors::found(shown).ok()?.loadings.len(), "factor")
        ),
        View::Regression => {
            let (regression, k) = regression::found(shown).ok()?;
            format!(
                " The variable {} was then regressed on {} (R² = {}; root mean squared error {} by ten-fold cross-validation, with the components refitted in each fold).",
                loaded.column_name(loaded.spec.selection.target?),
                prose::count(k, "component"),
                number::rounded(regression.r_squared[k], 3),
                number::rounded(regression.held_out_error[k], 3)
            )
        }
        _ => return None,
    })
}

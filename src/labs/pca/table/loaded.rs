//! What the worker has said about one fit of a table, and the pictures made from that.

use std::mem::discriminant;
use std::rc::Rc;

use crate::jobs::pca::{Ask, Colours, Fit, Listed, Part, Preview, Spec};
use crate::labs::pca::scatter::Scatter;
use crate::labs::pca::settings::{Settings, View};
use crate::labs::pca::steps::CORNER;
use crate::scene::Vector;

/// Of the rows picked, only the first are listed.
pub const MOST_LISTED: usize = 50;

const MOST_OUTLIERS: usize = 5;

pub struct Loaded {
    pub spec: Spec,
    pub preview: Rc<Preview>,
    pub fit: Rc<Fit>,
    /// The latest of each kind.
    parts: Vec<(Ask, Part)>,
    pub scatter: Option<Scatter>,
    /// The rows as the Fisher or regression view places them.
    pub study_scatter: Option<Scatter>,
    /// The components that `scatter` has on its axes.
    pub axes: Vec<usize>,
    /// The farthest rows on those axes, and how many there are in all.
    pub outliers: (Vec<usize>, usize),
    /// By lasso or by search, among the rows used.
    pub picked: Vec<usize>,
    pub hovered: Option<usize>,
    /// A lasso being drawn.
    pub outline: Vec<Vector>,
    /// The signs that the pictures were made for; `None` once a new part has come.
    drawn_for: Option<Vec<usize>>,
    searched: String,
}

impl Loaded {
    pub fn new(spec: Spec, preview: Rc<Preview>, fit: Rc<Fit>) -> Self {
        let (parts, axes, outliers, picked, outline, searched) = Default::default();
        Self {
            spec,
            preview,
            fit,
            parts,
            scatter: None,
            study_scatter: None,
            axes,
            outliers,
            picked,
            hovered: None,
            outline,
            drawn_for: None,
            searched,
        }
    }

    /// Everything that these settings need, with `picked` as the rows to list.
    pub fn needs(settings: &Settings, picked: &[usize]) -> Vec<Ask> {
        let k = settings.k.unwrap_or(0);
        let own = match settings.view {
            View::Steps => vec![Ask::Rows((0..CORNER).collect()), Ask::OtherRoute],
            View::Digits => vec![Ask::Rows(vec![settings.row])],
            View::Fisher => vec![Ask::Fisher(settings.colour)],
            View::Latent => vec![Ask::Mixture {
                axes: settings.wanted_axes(),
                flipped: settings.flipped.clone(),
                count: settings.clusters(),
                seed: settings.seed(),
            }],
            View::Factors => vec![Ask::Factors(k)],
            View::Regression => vec![Ask::Regression(k)],
            _ if picked.is_empty() => Vec::new(),
            _ => vec![Ask::Rows(picked.iter().copied().take(MOST_LISTED).collect())],
        };
        [Ask::Scores(settings.wanted_axes()), Ask::Colours(settings.colour), Ask::Labels(settings.label)]
            .into_iter()
            .chain(own)
            .collect()
    }

    pub fn missing(&self, settings: &Settings) -> Vec<Ask> {
        Self::needs(settings, &self.picked)
            .into_iter()
            .filter(|ask| self.parts.iter().all(|(known, _)| known != ask))
            .collect()
    }

    pub fn keep(&mut self, ask: Ask, part: Part) {
        self.drawn_for.take_if(|_| {
            !matches!(part, Part::Rows(_) | Part::Labels(_) | Part::Mixture(_) | Part::OtherRoute(_) | Part::Factors(_))
        });
        if matches!(part, Part::Labels(_)) {
            self.searched.clear();
        }
        self.parts.retain(|(known, _)| !Self::is_replaced(known, &ask));
        self.parts.push((ask, part));
    }

    pub fn find<'a, Found>(&'a self, find: impl Fn(&'a Part) -> Option<Found>) -> Option<Found> {
        self.parts.iter().find_map(|(_, part)| find(part))
    }

    pub fn colours(&self) -> Option<&Colours> {
        self.find(|part| if let Part::Colours(Ok(colours)) = part { colours.as_ref() } else { None })
    }

    /// Each with its place among the rows used.
    pub fn listed(&self) -> Vec<(usize, &Listed)> {
        let found = self.parts.iter().find_map(|pair| {
            if let (Ask::Rows(rows), Part::Rows(listed)) = pair { Some(rows.iter().copied().zip(listed)) } else { None }
        });
        found.into_iter().flatten().collect()
    }

    pub fn column_name(&self, place: usize) -> &str {
        &self.preview.columns[place].name
    }

    pub fn used_names(&self) -> Vec<&str> {
        self.fit.chosen.columns.iter().map(|&place| self.column_name(place)).collect()
    }

    /// Its label, or else its number in the table.
    pub fn row_name(&self, row: usize) -> String {
        let label = self
            .find(|part| if let Part::Labels(labels) = part { labels.as_ref() } else { None })
            .map(|labels| labels.get(row));
        label
            .filter(|label| !label.is_empty())
            .map_or_else(|| format!("row {}", self.fit.chosen.rows[row] + 1), str::to_owned)
    }

    /// The Fisher and regression views share one picture of the rows, so each drops the other's answer.
    fn is_replaced(old: &Ask, new: &Ask) -> bool {
        discriminant(old) == discriminant(new)
            || [old, new].iter().all(|ask| matches!(ask, Ask::Fisher(_) | Ask::Regression(_)))
    }

    /// Brings the pictures and the search up to the settings.
    pub fn refresh(&mut self, settings: &Settings) {
        let search = settings.search.trim().to_lowercase();
        if search != self.searched {
            self.picked = if search.is_empty() { Vec::new() } else { self.matches(&search) };
            self.searched = search;
        }
        if self.drawn_for.replace(settings.flipped.clone()).as_ref() == Some(&settings.flipped) {
            return;
        }
        let scores = self.parts.iter().find_map(|pair| {
            if let (Ask::Scores(axes), Part::Scores(points)) = pair { Some((*axes, points)) } else { None }
        });
        let Some((wanted, points)) = scores else { return };
        let axes = self.fit.components.axes(wanted);
        let signs = Vector::from_fn(|index, _| axes.get(index).map_or(1.0, |&axis| settings.sign(axis)));
        let scatter = Scatter::new(points.clone(), signs, self.colours());
        let study = self.find(|part| match part {
            Part::Fisher(Ok((_, points))) | Part::Regression(Ok((_, points))) => Some(points),
            _ => None,
        });
        self.study_scatter = study.map(|points| Scatter::new(points.clone(), Vector::repeat(1.0), self.colours()));
        self.outliers = outliers(
            &scatter,
            axes.iter()
                .take_while(|axis| **axis < self.fit.components.rank())
                .map(|&axis| self.fit.components.variances[axis]),
        );
        (self.scatter, self.axes) = (Some(scatter), axes);
    }

    /// A number finds that row of the table; anything else, the labels that hold it.
    fn matches(&self, search: &str) -> Vec<usize> {
        let labels = self.find(|part| if let Part::Labels(labels) = part { labels.as_ref() } else { None });
        let holds = |label: &str| match label.is_ascii() {
            true => label.as_bytes().windows(search.len()).any(|part| part.eq_ignore_ascii_case(search.as_bytes())),
            false => label.to_lowercase().contains(search),
        };
        let numbered = search
            .trim_start_matches("row ")
            .parse::<u32>()
            .ok()
            .and_then(|row| self.fit.chosen.rows.binary_search(&row.wrapping_sub(1)).ok());
        match labels {
            Some(labels) if !search.starts_with("row ") => {
                labels.iter().enumerate().filter(|(_, label)| holds(label)).map(|(row, _)| row).collect()
            }
            _ => Vec::from_iter(numbered),
        }
    }
}

/// Rows farther out, in standard deviations along the axes, than a normal cloud of this size would reach one time in twenty.
fn outliers(scatter: &Scatter, variances: impl Iterator<Item = f64>) -> (Vec<usize>, usize) {
    let mut axes = [[0.0; 2]; 3];
    variances.take(2).enumerate().for_each(|(axis, variance)| axes[axis][axis] = variance.sqrt().recip());
    // In two dimensions, the squared distance passes d with probability exp(−d/2).
    let limit = 2.0 * (20.0 * scatter.cloud.count() as f64).ln();
    let distances = scatter.cloud.mapped([0.0; 2], axes).map(|[x, y]| x * x + y * y).zip(0..);
    let mut far: Vec<(f64, usize)> = distances.filter(|(distance, _)| *distance > limit).collect();
    far.sort_by(|a, b| b.0.total_cmp(&a.0));
    (far.iter().take(MOST_OUTLIERS).map(|(_, row)| *row).collect(), far.len())
}

//! What is to be done with the data, as link keys. An empty value takes the default.

use crate::jobs::Source;
use crate::jobs::pca::{MOST_COMPONENTS, Origin, Pick, Spec};
use crate::labs::reader::{self, Reader, positions, write_positions};
use crate::math::pca::Route;
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number};
use crate::table::frame::{Logarithm, Selection};
use crate::table::{MOST_COLUMNS, MOST_ROWS};

use crate::math::mixture::{MOST_PARTS, MOST_ROUNDS};

use crate::scene::playhead::Playhead;

pub const MOST_EXCLUDED: usize = 50_000;
pub const MOST_SAMPLES: usize = 600;
pub const MOST_SEED: usize = 1_000_000_000;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum View {
    #[default]
    Scores,
    Loadings,
    Variance,
    Data,
    Steps,
    Digits,
    Fisher,
    Factors,
    Regression,
    Latent,
}

/// In the order of `View`, each with its name in links and on the page. The first four have tabs.
pub const VIEWS: [(&str, &str, View); 10] = [
    ("scores", "Scores", View::Scores),
    ("loadings", "Loadings", View::Loadings),
    ("variance", "Variance", View::Variance),
    ("data", "Data", View::Data),
    ("steps", "The calculation", View::Steps),
    ("digits", "As pictures", View::Digits),
    ("fisher", "Fisher’s discriminant", View::Fisher),
    ("factors", "Factor analysis", View::Factors),
    ("regression", "Regression", View::Regression),
    ("latent", "Latent variables", View::Latent),
];
pub const LOGARITHMS: [(&str, Logarithm); 3] =
    [("0", Logarithm::None), ("1", Logarithm::Natural), ("1p", Logarithm::PlusOne)];
const ROUTES: [(&str, Route); 2] = [("covariance", Route::Covariance), ("svd", Route::Svd)];
const GAPS: [(&str, bool); 2] = [("drop", false), ("mean", true)];

#[derive(Clone, Default)]
pub struct Settings {
    pub view: View,
    /// The name of the user's file that these were made for.
    pub file: Option<String>,
    pub sheet: Option<String>,
    pub is_transposed: bool,
    pub selection: Selection,
    pub route: Route,
    pub label: Pick,
    pub colour: Pick,
    pub k: Option<usize>,
    /// The components whose sign is turned round, ascending.
    pub flipped: Vec<usize>,
    clusters: Option<usize>,
    seed: Option<usize>,
    // The rest change only what is on show.
    pub axes: Option<[usize; 3]>,
    pub search: String,
    /// The row to rebuild, among those used.
    pub row: usize,
    /// Along the first components, in standard deviations.
    pub walk: Vec<f64>,
    samples: Option<usize>,
    /// Of EM.
    pub round: Playhead,
    /// Whether a drag picks rows, instead of moving the view. It is not in links.
    pub has_lasso: bool,
}

fn given<Value>(reader: &mut Reader, key: &str, read: impl FnOnce(&str) -> Reading<Value>) -> Option<Value> {
    reader.take(key, |text| if text.trim().is_empty() { Ok(None) } else { read(text).map(Some) }).flatten()
}

/// `None` for the first, which is the default.
fn name_of<Value: PartialEq>(names: &[(&'static str, Value)], value: Value) -> Option<&'static str> {
    names[1..].iter().find(|(_, known)| *known == value).map(|(name, _)| *name)
}

impl View {
    pub fn name(self) -> &'static str {
        VIEWS[self as usize].0
    }

    /// Whether k is the number of components kept, and not of factors or hidden numbers.
    pub fn keeps_components(self) -> bool {
        !matches!(self, Self::Factors | Self::Latent)
    }

    /// The keys that turn to another view. A k that would mean something else there is dropped.
    pub fn turn_to(self, other: Self) -> Keys {
        let carries_k = self == other || (self.keeps_components() && other.keeps_components());
        Keys::default().with("view", other.name()).with_some("k", (!carries_k).then_some(""))
    }
}

fn views() -> [(&'static str, View); 10] {
    VIEWS.map(|(name, _, view)| (name, view))
}

fn pick(reader: &mut Reader, key: &str) -> Pick {
    given(reader, key, |text| reader::whole(text, [0, MOST_COLUMNS]))
        .map_or(Pick::Usual, |position| position.checked_sub(1).map_or(Pick::Nothing, Pick::Column))
}

fn written(pick: Pick) -> Option<String> {
    match pick {
        Pick::Usual => None,
        Pick::Nothing => Some("0".to_owned()),
        Pick::Column(place) => Some((place + 1).to_string()),
    }
}

/// An empty value would mean the default, so none is written 0.
pub fn write_columns(places: &[usize]) -> String {
    if places.is_empty() { "0".to_owned() } else { write_positions(places) }
}

impl Settings {
    pub fn spec(&self, source: Source, standardise: bool) -> Spec {
        let origin = Origin { source, sheet: self.sheet.clone(), is_transposed: self.is_transposed };
        Spec { origin, selection: self.selection.clone(), standardise, route: self.route }
    }

    pub fn wanted_axes(&self) -> [usize; 3] {
        self.axes.unwrap_or([0, 1, 2])
    }

    pub fn sign(&self, component: usize) -> f64 {
        if self.flipped.contains(&component) { -1.0 } else { 1.0 }
    }

    pub fn clusters(&self) -> usize {
        self.clusters.unwrap_or(3)
    }

    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or(1) as u64
    }

    pub fn samples(&self) -> usize {
        self.samples.unwrap_or(60)
    }

    pub fn document(&self) -> Keys {
        let list = |places: &[usize]| (!places.is_empty()).then(|| write_positions(places));
        Keys::default()
            .with_some("view", name_of(&views(), self.view))
            .with_some("file", self.file.as_ref())
            .with_some("sheet", self.sheet.as_ref())
            .with_some("transpose", self.is_transposed.then_some("1"))
            .with_some("columns", self.selection.columns.as_deref().map(write_columns))
            .with_some("log", name_of(&LOGARITHMS, self.selection.logarithm))
            .with_some("missing", name_of(&GAPS, self.selection.fills_gaps))
            .with_some("exclude", list(&self.selection.excluded))
            .with_some("target", self.selection.target.map(|place| (place + 1).to_string()))
            .with_some("label", written(self.label))
            .with_some("colour", written(self.colour))
            .with_some("route", name_of(&ROUTES, self.route))
            .with_some("k", self.k.map(|k| k.to_string()))
            .with_some("flip", list(&self.flipped))
            .with_some("clusters", self.clusters.map(|count| count.to_string()))
            .with_some("seed", self.seed.map(|seed| seed.to_string()))
    }

    /// `is_offered` says which views suit the data.
    pub fn open(&mut self, reader: &mut Reader, is_offered: impl Fn(View) -> bool) {
        let excluded = |text: &str| match positions(text, MOST_ROWS)? {
            rows if rows.len() > MOST_EXCLUDED => Err(format!("That is too many rows: the limit is {MOST_EXCLUDED}.")),
            rows => Ok(rows),
        };
        let view = |text: &str| {
            Some(reader::one_of(text, &views())?)
                .filter(|view| is_offered(*view))
                .ok_or_else(|| "That view is for tables. Open a file, or choose an example such as Wine.".to_owned())
        };
        self.view = given(reader, "view", view).unwrap_or_default();
        self.clusters = given(reader, "clusters", |text| reader::whole(text, [1, MOST_PARTS]));
        self.seed = given(reader, "seed", |text| reader::whole(text, [0, MOST_SEED]));
        self.file = given(reader, "file", |text| Ok(text.to_owned()));
        self.sheet = given(reader, "sheet", |text| Ok(text.to_owned()));
        self.is_transposed = reader.flag("transpose").unwrap_or(false);
        self.selection = Selection {
            columns: given(reader, "columns", |text| {
                if text.trim() == "0" { Ok(Vec::new()) } else { positions(text, MOST_COLUMNS) }
            }),
            target: given(reader, "target", |text| reader::whole(text, [1, MOST_COLUMNS])).map(|position| position - 1),
            logarithm: given(reader, "log", |text| reader::one_of(text, &LOGARITHMS)).unwrap_or_default(),
            fills_gaps: given(reader, "missing", |text| reader::one_of(text, &GAPS)).unwrap_or(false),
            excluded: given(reader, "exclude", excluded).unwrap_or_default(),
        };
        (self.label, self.colour) = (pick(reader, "label"), pick(reader, "colour"));
        self.route = given(reader, "route", |text| reader::one_of(text, &ROUTES)).unwrap_or_default();
        self.k = given(reader, "k", |text| reader::whole(text, [1, MOST_COMPONENTS]));
        self.flipped = given(reader, "flip", |text| positions(text, MOST_COMPONENTS)).unwrap_or_default();
    }

    pub fn presentation(&self) -> Keys {
        Keys::default()
            .with_some("axes", self.axes.map(|axes| axes.map(|axis| (axis + 1).to_string()).join(",")))
            .with_some("find", Some(&self.search).filter(|search| !search.is_empty()))
            .with_some("samples", self.samples.map(|count| count.to_string()))
            .with_some("round", self.round.paused_at().map(number::typed))
            .with_some("row", (self.row > 0).then(|| (self.row + 1).to_string()))
            .with_some(
                "walk",
                self.walk.iter().any(|step| *step != 0.0).then(|| number::typed_list(self.walk.iter().copied())),
            )
    }

    pub fn present(&mut self, reader: &mut Reader) {
        let axes = |text: &str| match text
            .split(',')
            .take(4)
            .map(|axis| reader::whole(axis, [1, MOST_COMPONENTS]))
            .collect::<Reading<Vec<_>>>()?[..]
        {
            [x, y] => Ok([x - 1, y - 1, 2]),
            [x, y, z] => Ok([x - 1, y - 1, z - 1]),
            _ => Err("Give two or three components, as in 1,3.".to_owned()),
        };
        let walk = |text: &str| {
            function::read_floats(text)?
                .into_iter()
                .take(super::table::MOST_WALKED)
                .map(|step| reader::within(step, [-10.0, 10.0]))
                .collect()
        };
        self.samples = given(reader, "samples", |text| reader::whole(text, [0, MOST_SAMPLES]));
        self.round = Playhead::resting(reader.number("round", [0.0, MOST_ROUNDS as f64]));
        self.axes = given(reader, "axes", axes);
        self.search = reader.text("find").unwrap_or_default();
        self.row = given(reader, "row", |text| reader::whole(text, [1, MOST_ROWS])).map_or(0, |position| position - 1);
        self.walk = given(reader, "walk", walk).unwrap_or_default();
    }

    /// Forgets what belonged to the rows and columns of another file.
    pub fn for_file(&self, name: &str) -> Self {
        Self { route: self.route, file: Some(name.to_owned()), ..Self::default() }
    }
}

//! The runs' optimisers and their settings, as link keys.

use crate::labs::optimisers::{self, link_name, title};
use crate::labs::reader::{self, Reader};
use crate::math::optimiser::{Method, Settings};
use crate::math::tidy;
use crate::notation::link::Keys;
use crate::notation::{Reading, function, number, prose};

pub const MOST_RUNS: usize = 6;
pub const RATES: [f64; 2] = [1e-30, 1e12];
pub const BETAS: [f64; 2] = [0.0, 0.9999];
pub const DECAYS: [f64; 2] = [0.0, 100.0];
const USUAL_METHODS: [Method; 4] = [Method::Plain, Method::Momentum, Method::AdaGrad, Method::Adam];

#[derive(Clone, Debug, PartialEq)]
pub struct Entrants {
    pub runs: Vec<Settings>,
    /// Whether one η serves every run.
    pub shares_rate: bool,
}

/// With a rate that is safe at the start, where the limit is `limit`.
pub fn usual(method: Method, limit: Option<f64>) -> Settings {
    let safe = limit.filter(|_| !method.is_adaptive()).map_or(0.1, |limit| tidy::significant(limit / 4.0, 1).min(0.1));
    Settings { method, rate: safe.max(RATES[0]), beta: 0.9, decay: 0.0 }
}

impl Entrants {
    pub fn open(reader: &mut Reader, limit: Option<f64>) -> Self {
        let methods = reader.take("opt", read_methods).unwrap_or_else(|| USUAL_METHODS.into());
        let [rates, betas, decays] = [("lr", RATES), ("beta", BETAS), ("decay", DECAYS)]
            .map(|(key, range)| reader.take(key, |text| read_per_run(text, methods.len(), range)));
        let settings = |(run, &method): (usize, &Method)| {
            let (usual, own) = (usual(method, limit), |values: &Option<Vec<f64>>| {
                values.as_ref().map(|values| values[run % values.len()])
            });
            Settings {
                method,
                rate: own(&rates).unwrap_or(usual.rate),
                beta: own(&betas).unwrap_or(usual.beta),
                decay: own(&decays).unwrap_or(0.0),
            }
        };
        Self {
            runs: methods.iter().enumerate().map(settings).collect(),
            shares_rate: rates.map_or(methods.len(), |rates| rates.len()) == 1,
        }
    }

    pub fn keys(&self) -> Keys {
        let list = |value: fn(&Settings) -> f64, may_share: bool| {
            let shares = may_share && self.runs.iter().all(|run| value(run) == value(&self.runs[0]));
            number::typed_list(self.runs.iter().map(value).take(if shares { 1 } else { MOST_RUNS }))
        };
        Keys::default()
            .with("opt", self.runs.iter().map(|run| link_name(run.method)).collect::<Vec<_>>().join(","))
            .with("lr", list(|run| run.rate, self.shares_rate))
            .with("beta", list(|run| run.beta, true))
            .with_some("decay", self.runs.iter().any(|run| run.decay > 0.0).then(|| list(|run| run.decay, true)))
    }

    /// A shared rate moves every run's.
    pub fn set(&mut self, run: usize, settings: Settings) {
        let Some(own) = self.runs.get_mut(run) else { return };
        *own = Settings { rate: settings.rate.clamp(RATES[0], RATES[1]), ..settings };
        let rate = own.rate;
        self.runs.iter_mut().filter(|_| self.shares_rate).for_each(|other| other.rate = rate);
    }

    /// The method's name, with its rate if another run uses the same method.
    pub fn name(&self, run: usize) -> String {
        let Settings { method, rate, .. } = self.runs[run];
        let is_repeated = self.runs.iter().any(|other| other.method == method && other.rate != rate);
        let is_twin = self.runs.iter().filter(|other| other.method == method).count() > 1;
        match (is_repeated, is_twin) {
            (true, _) => format!("{} at η = {}", title(method), number::rounded(rate, 3)),
            (_, true) => format!("{} (run {})", title(method), run + 1),
            _ => title(method).to_owned(),
        }
    }

    /// For a legend or a tab: whichever of the method and the rate tells the runs apart.
    pub fn short_name(&self, run: usize) -> String {
        let Settings { method, rate, .. } = self.runs[run];
        match self.runs.len() > 1 && self.runs.iter().all(|other| other.method == method) {
            true if self.runs.iter().all(|other| other.rate == rate) => format!("Run {}", run + 1),
            true => format!("η = {}", number::rounded(rate, 3)),
            false => title(method).to_owned(),
        }
    }
}

fn read_methods(text: &str) -> Reading<Vec<Method>> {
    let methods: Vec<Method> = text.split(',').take(MOST_RUNS + 1).map(optimisers::read).collect::<Reading<_>>()?;
    if methods.len() > MOST_RUNS { Err(format!("The limit is {MOST_RUNS} runs at once.")) } else { Ok(methods) }
}

/// One value for all the runs, or one for each.
fn read_per_run(text: &str, runs: usize, range: [f64; 2]) -> Reading<Vec<f64>> {
    // A leading “0,” cannot be a rate, so there its comma is decimal.
    let is_decimal = text.trim().starts_with("0,")
        && text.matches(',').count() == 1
        && !text.contains('.')
        && (runs != 2 || range[0] > 0.0);
    let values = if is_decimal { vec![function::read_float(text)?] } else { function::read_floats(text)? };
    if values.len() != 1 && values.len() != runs {
        return Err(format!(
            "There are {} for {}. Give one for all, or one for each.",
            prose::count(values.len(), "value"),
            prose::count(runs, "run")
        ));
    }
    if range[0] > 0.0 && values.iter().any(|&value| value <= 0.0) {
        return Err("It must be above zero.".to_owned());
    }
    values.into_iter().map(|value| reader::within(value, range)).collect()
}

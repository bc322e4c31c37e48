//! The worker's networks in training.

use std::rc::Rc;

use super::{Answer, Ask, Outline, Plan, Request, Slice, rows, weights};
use crate::jobs::Progress;
use crate::math::network::Setup;
use crate::math::network::data::Data;
use crate::math::network::inspect::{self, MOST_MEASURED, Wishes};
use crate::math::network::trainer::Trainer;
use crate::table::{Role, Table};

/// In nanoseconds: the training between two reports, besides some times the cost of the report itself.
const SLICE: f64 = 3e7;

pub struct Gym {
    plan: Rc<Plan>,
    data: Data,
    outline: Outline,
    /// Each with its signal before training.
    runs: Vec<(Trainer, Vec<f64>)>,
    epochs: f64,
}

impl Gym {
    pub fn serves(&self, plan: &Plan) -> bool {
        self.plan.material == plan.material
    }

    pub fn new(plan: &Rc<Plan>, table: Option<(&Table, &[Role])>) -> Result<Self, String> {
        let (data, outline) = rows::prepare(&plan.material, table)?;
        Ok(Self { plan: plan.clone(), data, outline, runs: Vec::new(), epochs: 0.0 })
    }

    /// Unless the runs in hand lead there.
    fn restart_for(&mut self, plan: &Rc<Plan>, epochs: f64) {
        if self.plan != *plan
            || self.runs.is_empty()
            || self.runs.iter().any(|(run, _)| run.steps > run.steps_by(epochs, &self.data))
        {
            let start = |setup: &Setup| {
                let trainer = Trainer::new(setup, &self.data);
                let signal = inspect::signal(&trainer.network, &self.data)
                    .iter()
                    .map(|layer| layer.activations.mean_square)
                    .collect();
                (trainer, signal)
            };
            (self.runs, self.plan, self.epochs) = (plan.setups.iter().map(start).collect(), plan.clone(), 0.0);
        }
    }

    /// How many epochs make a slice.
    fn stride(&self) -> f64 {
        let [train, test] = self.outline.counts;
        let (report, epoch) = self.runs.iter().fold((0.0, 0.0), |(report, epoch), (run, _)| {
            let [row, own] = run.setup.costs(&self.outline.widths(&run.setup), train);
            let rows = train
                + 2 * test
                + 4 * train.min(MOST_MEASURED)
                + inspect::surface_side(&run.network, &self.data).pow(2);
            (report + row * rows as f64, epoch + own)
        });
        ((SLICE + (8.0 * report).min(1e8).max(report)) / epoch)
            .max(1.0 / self.runs[0].0.steps_in_epoch(&self.data) as f64)
    }

    pub fn answer(&mut self, Request { plan, epochs, ask }: &Request, report: &dyn Fn(Progress)) -> Answer {
        let train = |trainer: &mut Trainer, data: &Data, doing: &str| {
            for share in (1..=100).map(|part| f64::from(part) / 100.0) {
                trainer.train_to(epochs * share, data);
                report(Progress::new(doing, share));
            }
        };
        match *ask {
            Ask::Seed(seed) => Answer::Seed(
                plan.setups
                    .iter()
                    .map(|setup| {
                        let mut trainer = Trainer::new(&Setup { seed, ..setup.clone() }, &self.data);
                        train(&mut trainer, &self.data, &format!("Training from seed {seed}"));
                        trainer.scores(&self.data)
                    })
                    .collect(),
            ),
            Ask::Weights => {
                self.restart_for(plan, *epochs);
                self.runs.iter_mut().for_each(|(run, _)| train(run, &self.data, "Training"));
                self.epochs = *epochs;
                Answer::Weights(weights::export(self.runs.iter().map(|(run, _)| run), &self.data, &self.outline))
            }
            Ask::Train(focus) => {
                self.restart_for(plan, *epochs);
                self.epochs = epochs.min(((self.epochs + self.stride()) * 1e3).ceil() / 1e3);
                self.runs.iter_mut().for_each(|(run, _)| run.train_to(self.epochs, &self.data));
                let wishes = Wishes { frame: self.outline.frame, focus };
                let reports =
                    self.runs.iter().map(|(run, first)| inspect::report(run, &self.data, first, &wishes)).collect();
                Answer::Trained(Rc::new(Slice { epochs: self.epochs, outline: self.outline.clone(), reports }))
            }
        }
    }
}

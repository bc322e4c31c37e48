//! Networks: a multilayer network trains in the worker, alone or beside a rival with other settings.

mod charts;
mod diagnosis;
mod diagram;
mod export;
mod lesson;
mod material;
pub mod model;
mod norm;
mod pictures;
mod predictions;
mod settings;
mod signal;
mod topics;
mod training;
mod verdict;
mod view;

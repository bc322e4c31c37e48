//! Everything that can be tested without a browser, in one binary so that it links once.

mod architecture;
mod checking;
mod descent;
mod elimination;
mod equations;
mod functions;
mod gestures;
mod matrices;
mod networks;
mod parameters;
mod pca;
mod pca_family;
mod pca_lab;
mod quantum;
mod spellings;
mod support;
mod sweep;
mod systems;
mod tables;
mod taylor;
mod teaching;

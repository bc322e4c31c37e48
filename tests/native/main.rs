//! Everything that can be tested without a browser, in one binary so that it links once.

mod architecture;
mod descent;
mod equations;
mod functions;
mod gestures;
mod pca;
mod support;
mod sweep;
mod systems;
mod tables;

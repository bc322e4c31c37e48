//! The cloud's components, and a trial axis to compare with them.

use super::Cloud;
use crate::labs::lab::{Gripped, Sketch, still};
use crate::labs::pca::charts::share_axis;
use crate::labs::pca::model::Grip;
use crate::labs::pca::verdict;
use crate::notation::formula::Formula;
use crate::notation::link::Keys;
use crate::notation::{number, prose};
use crate::scene::Vector;
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Drag, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, LegendEntry, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;

pub const CAMERA: &str = "cloud";
pub const KEPT: Ink = Ink::Series(3);
pub const LOST: Ink = Ink::Series(1);
pub const TRIAL: Ink = Ink::Series(4);
pub const COMPONENTS: [Ink; 3] = [Ink::Series(0), Ink::Series(2), Ink::Series(7)];

pub fn home(cloud: &Cloud) -> Camera {
    Camera::around(&cloud.points, 1.3, if cloud.components.total_variance() > 0.0 { 0.0 } else { 4.0 })
}

/// Each point's shadow on the line at this angle, and what lies between.
fn sketch(cloud: &Cloud, degrees: f64, ink: Ink) -> (Sketch<Grip>, Vector) {
    let mut sketch = Sketch::new(vec!["x".to_owned(), "y".to_owned()]);
    let (mean, scales, trial) = (cloud.mean(), cloud.scales(), super::direction(degrees));
    let along = trial.component_mul(&scales);
    let shadows: Vec<Vector> =
        cloud.points.iter().map(|point| mean + along * (point - mean).component_div(&scales).dot(&trial)).collect();
    sketch.scene.add(
        Shape::Line(mean, cloud.axes[0].component_mul(&scales)),
        Paint::stroke(COMPONENTS[0], 1.0).dashed().faded(0.6),
    );
    sketch.scene.add(Shape::Line(mean, along), Paint::stroke(ink, 2.0));
    for (point, shadow) in cloud.points.iter().zip(&shadows) {
        sketch.scene.segment(*point, *shadow, Paint::stroke(LOST, 1.3).faded(0.6));
    }
    sketch.scene.add(Shape::Dots(shadows, Marker::Diamond, 4.0), Paint::fill(KEPT).outlined(Ink::Card, 1.0));
    // Each arrow is two standard deviations long.
    for (component, axis) in cloud.axes.iter().enumerate().take(cloud.components.rank()) {
        let tip = mean + axis.component_mul(&scales) * 2.0 * cloud.variance(component).sqrt();
        sketch.scene.add(Shape::Arrow(mean, tip), Paint::stroke(COMPONENTS[component], 3.0));
        sketch.scene.label(
            vec![tip, mean.lerp(&tip, 0.7)],
            &Formula::text(format!("PC{}", component + 1)),
            COMPONENTS[component],
        );
    }
    sketch.given(|sketch| cloud.draw_points(sketch, |_| (Ink::Text, Marker::Circle)));
    (sketch, along.normalize())
}

fn finish(cloud: &Cloud, sketch: Sketch<Grip>, camera: Camera) -> Gripped<Grip> {
    let (panel, grips) =
        sketch.finish(["Cloud", "drag a point, or tap a gap to add one"], Space::Plane, CAMERA, camera);
    let (count, angle) = (prose::count(cloud.points.len(), "point"), number::rounded(cloud.best_angle(), 3));
    (panel.described(format!("{count}, whose first principal axis lies at {angle} degrees.")), grips)
}

/// Without the trial axis.
pub fn components(cloud: &Cloud, camera: Camera) -> Gripped<Grip> {
    finish(cloud, sketch(cloud, cloud.best_angle(), COMPONENTS[0]).0, camera)
}

pub fn panels(cloud: &Cloud, camera: Camera) -> Vec<Gripped<Grip>> {
    let (mut sketch, along) = sketch(cloud, cloud.trial, TRIAL);
    let knob = cloud.mean() + along * 0.72 * camera.half.min();
    sketch.handle("Trial axis", TRIAL, Hold::Knob(knob), Constraint::Free, Grip::Trial);
    sketch.scene.label(vec![knob], &Formula::text("trial axis"), TRIAL);
    vec![finish(cloud, sketch, camera), still(kept_and_lost(cloud)), still(by_angle(cloud))]
}

/// The angle that a drag of the trial axis asks for. Both principal axes attract it.
pub fn trial_angle(cloud: &Cloud, drag: &Drag) -> f64 {
    let arm = drag.to - cloud.mean();
    let scaled = arm.component_div(&cloud.scales());
    let (wanted, reach) = (scaled.y.atan2(scaled.x).to_degrees(), (drag.reach() / arm.norm()).to_degrees().min(8.0));
    let principal = cloud.best_angle() + 90.0 * ((wanted - cloud.best_angle()) / 90.0).round();
    let (angle, parts) = match (drag.snaps, (principal - wanted).abs() <= reach) {
        (true, true) => (principal, 1e4),
        (true, false) => (wanted, 1.0),
        (false, _) => (wanted, 10.0),
    };
    (angle * parts).round().rem_euclid(360.0 * parts) / parts
}

fn shares(cloud: &Cloud, degrees: f64) -> [f64; 2] {
    let total = cloud.components.total_variance();
    cloud.kept_and_lost(degrees).map(|variance| if total > 0.0 { variance / total } else { 0.0 })
}

fn with_legend(mut panel: Panel) -> Panel {
    let entry = |(name, ink, marker): (&str, Ink, Marker)| LegendEntry { name: name.to_owned(), ink, marker };
    panel.legend = [("variance kept", KEPT, Marker::Diamond), ("error lost", LOST, Marker::Square)].map(entry).into();
    panel
}

fn kept_and_lost(cloud: &Cloud) -> Panel {
    let mut series = Vec::new();
    for (first, degrees) in [(1.0, cloud.trial), (3.6, cloud.best_angle())] {
        for (offset, (share, ink)) in shares(cloud, degrees).into_iter().zip([KEPT, LOST]).enumerate() {
            series.push((
                Series::Bar { x: first + offset as f64, heights: [0.0, share], caption: number::percent(share) },
                ink,
            ));
        }
    }
    let names = [(1.0, "trial keeps"), (2.0, "loses"), (3.6, "PC1 keeps"), (4.6, "loses")];
    let x = Axis { range: [0.3, 5.3], ticks: names.map(|(place, name)| (place, name.to_owned())).into() };
    let [kept, lost] = shares(cloud, cloud.trial).map(number::percent);
    let panel = Panel::new(
        "Kept and lost",
        "they always add up to the whole",
        Content::Chart(Chart { x, y: share_axis(), series }.into()),
    );
    panel.described(format!("The trial axis keeps {kept} of the variance and loses {lost}."))
}

fn by_angle(cloud: &Cloud) -> Panel {
    let now = cloud.trial % 180.0;
    let mut series = vec![(Series::Faint(vec![[now, 0.0], [now, 1.0]]), Ink::Text)];
    for (which, ink) in [KEPT, LOST].into_iter().enumerate() {
        let at = |degrees: f64| [degrees, shares(cloud, degrees)[which]];
        series.push((Series::Line((0..=60).map(|step| at(3.0 * f64::from(step))).collect()), ink));
        series.push((Series::Dot(at(now)), ink));
    }
    let x = Axis {
        range: [0.0, 180.0],
        ticks: [0.0, 45.0, 90.0, 135.0, 180.0].map(|degrees| (degrees, format!("{degrees}°"))).into(),
    };
    with_legend(Panel::new("Every angle", "", Content::Chart(Chart { x, y: share_axis(), series }.into())))
}

pub fn verdict(cloud: &Cloud) -> Verdict {
    let total = cloud.components.total_variance();
    let headline = format!("The best line keeps {} of the variance.", number::percent(cloud.variance(0) / total));
    let [kept, lost] = cloud.kept_and_lost(cloud.trial).map(|variance| number::percent(variance / total));
    let (detail, next_move) = if cloud.variance(0) - cloud.variance(1) < 1e-9 * total {
        ("The cloud is equally wide in every direction, so every axis is as good as PC1.".to_owned(), None)
    } else if cloud.is_trial_best() {
        (format!("Your trial axis is on PC1: no line keeps more, and none loses less than its {lost}."), None)
    } else {
        let best = Keys::default().with("trial", number::typed((cloud.best_angle() * 1e4).round() / 1e4));
        (format!("Your trial axis keeps {kept} and loses {lost}."), Some(("Turn it onto PC1".to_owned(), best)))
    };
    let units = if cloud.is_standardised {
        "Distances now count in standard deviations, so right angles look skewed. "
    } else {
        ""
    };
    Verdict { headline, detail: format!("{units}{detail}"), next_move, why: verdict::why(), ..Verdict::default() }
}

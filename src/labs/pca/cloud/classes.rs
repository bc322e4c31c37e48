//! The cloud as two classes: Fisher's direction, which is told them, beside PC1, which is not.

use serde_json::{Value, json};

use super::axes::{CAMERA, COMPONENTS};
use super::{Cloud, columns};
use crate::labs::lab::{Gripped, Sketch, still};
use crate::labs::pca::model::Grip;
use crate::labs::pca::verdict;
use crate::math::fisher::{Discriminant, Obstacle};
use crate::notation::formula::Formula;
use crate::notation::{number, prose};
use crate::scene::camera::{Camera, Space};
use crate::scene::chart::{Axis, Chart, Series};
use crate::scene::handle::{Constraint, Hold};
use crate::scene::paint::{Ink, Paint};
use crate::scene::panel::{Content, Panel};
use crate::scene::shape::{Marker, Shape};
use crate::scene::verdict::Verdict;
use crate::scene::{Vector, vector};

const NAMES: [&str; 2] = ["A", "B"];
const INKS: [Ink; 2] = [Ink::Series(3), Ink::Series(1)];
const FISHER: Ink = Ink::Series(4);

fn discriminant(cloud: &Cloud) -> Result<Discriminant, Obstacle> {
    Discriminant::of(&columns(&cloud.points, 2), &cloud.components, &cloud.classes, &cloud.components)
}

/// Each point's place along a direction, with its class, in ascending order.
fn shadows(cloud: &Cloud, direction: Vector) -> Vec<(f64, u8)> {
    let along = |point: &Vector| (point - cloud.mean()).component_div(&cloud.scales()).dot(&direction.normalize());
    let mut shadows: Vec<_> = cloud.points.iter().map(along).zip(cloud.classes.iter().copied()).collect();
    shadows.sort_by(|a, b| a.0.total_cmp(&b.0));
    shadows
}

/// The cut that leaves the fewest points on the wrong side, and how many those are.
fn best_cut(shadows: &[(f64, u8)]) -> (f64, usize) {
    let (count, mut wrong) = (shadows.len(), shadows.iter().filter(|(_, class)| *class == 0).count());
    let mut best = (shadows[0].0, wrong.min(count - wrong));
    for pair in shadows.windows(2) {
        wrong = if pair[0].1 == 0 { wrong - 1 } else { wrong + 1 };
        if pair[1].0 - pair[0].0 > 1e-9 * (shadows[count - 1].0 - shadows[0].0) && wrong.min(count - wrong) < best.1 {
            best = ((pair[0].0 + pair[1].0) / 2.0, wrong.min(count - wrong));
        }
    }
    best
}

/// How many points no single cut across PC1 can sort.
pub fn mixed_by_pca(cloud: &Cloud) -> usize {
    best_cut(&shadows(cloud, cloud.axes[0])).1
}

fn strip(title: &str, shadows: &[(f64, u8)], ink: Ink) -> Gripped<Grip> {
    let ((cut, wrong), reach) =
        (best_cut(shadows), 1.15 * shadows.iter().map(|(place, _)| place.abs()).fold(0.0, f64::max));
    let dots =
        shadows.iter().map(|&(place, class)| (Series::Dot([place, 2.0 - f64::from(class)]), INKS[usize::from(class)]));
    let series = dots.chain([(Series::Line(vec![[cut, 0.4], [cut, 2.6]]), ink)]).collect();
    let (x, y) = (
        Axis::linear([-reach, reach], 6.0, 0.0, |value| number::rounded(value, 6)),
        Axis { range: [0.4, 2.6], ticks: vec![(2.0, NAMES[0].to_owned()), (1.0, NAMES[1].to_owned())] },
    );
    let panel = Panel::chart(title, &format!("the best cut gets {wrong} wrong"), Chart { x, y, series });
    still(panel.described(format!("The best cut between the classes gets {wrong} of {} points wrong.", shadows.len())))
}

pub fn panels(cloud: &Cloud, camera: Camera) -> Vec<Gripped<Grip>> {
    let (mut sketch, fisher) = (
        Sketch::new(vec!["x".to_owned(), "y".to_owned()]),
        discriminant(cloud).map(|found| vector(&found.directions[0])),
    );
    for (name, ink, direction) in [("PC1", COMPONENTS[0], Some(cloud.axes[0])), ("Fisher", FISHER, fisher.ok())] {
        let Some(along) = direction.map(|direction| direction.component_mul(&cloud.scales()).normalize()) else {
            continue;
        };
        sketch.scene.add(Shape::Line(cloud.mean(), along), Paint::stroke(ink, 2.2));
        sketch.scene.label(
            [0.9, -0.9, 0.6].map(|share| cloud.mean() + along * share * camera.half.min()).into(),
            &Formula::text(name),
            ink,
        );
    }
    let look =
        |index: usize| (INKS[usize::from(cloud.classes[index])], Marker::of_class(usize::from(cloud.classes[index])));
    sketch.given(|sketch| cloud.draw_points(sketch, look));
    for class in 0..2 {
        let (Some(mean), ink) = (cloud.class_mean(class), INKS[usize::from(class)]) else { continue };
        sketch.handle(
            format!("Class {}", NAMES[usize::from(class)]),
            ink,
            Hold::Knob(mean),
            Constraint::Free,
            Grip::Class(class),
        );
        sketch.scene.label(vec![mean], &Formula::text(format!("class {}", NAMES[usize::from(class)])), ink);
    }
    vec![
        sketch.finish(["Classes", "drag a point, or a whole class by its ring"], Space::Plane, CAMERA, camera),
        strip("Along PC1", &shadows(cloud, cloud.axes[0]), COMPONENTS[0]),
        match fisher {
            Ok(direction) => strip("Along Fisher’s direction", &shadows(cloud, direction), FISHER),
            Err(_) => still(Panel::new(
                "Along Fisher’s direction",
                "",
                Content::Absent("There is no best direction.".to_owned()),
            )),
        },
    ]
}

pub fn verdict(cloud: &Cloud) -> Verdict {
    let found = match discriminant(cloud) {
        Ok(found) => found,
        Err(obstacle) => {
            return Verdict {
                headline: "There is no best discriminant.".to_owned(),
                detail: obstacle.cause().to_owned(),
                ..Verdict::default()
            };
        }
    };
    let wrong = best_cut(&shadows(cloud, vector(&found.directions[0]))).1;
    let by_pca = found.along_components[0]
        .map_or(String::new(), |along| format!(", and {} along PC1", number::rounded(along, 3)));
    Verdict {
        headline: format!(
            "Fisher’s direction sorts {} of {}; PC1 sorts {}.",
            cloud.points.len() - wrong,
            prose::count(cloud.points.len(), "point"),
            cloud.points.len() - mixed_by_pca(cloud)
        ),
        detail: format!(
            "The spread between the classes is {} times that within them along Fisher’s direction{by_pca}.",
            number::rounded(found.ratios[0], 3)
        ),
        why: vec![verdict::WHY_FISHER.to_owned()],
        ..Verdict::default()
    }
}

pub fn add_results(cloud: &Cloud, results: &mut Value) {
    discriminant(cloud).into_iter().for_each(|found| {
        (results["discriminant_shares"], results["discriminants"]) = (json!(found.shares()), json!(found.directions))
    });
}

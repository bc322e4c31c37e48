//! True back-to-front order for translucent faces that cross, and for the lines and points among them.
//!
//! Each face in turn cuts everything else into what lies behind it and what lies in front (a binary space partition).

use super::{Vector, clip};

/// Closer to a face than this many pixels is on it.
const ON_FACE: f64 = 0.01;

/// In screen coordinates, with z towards the eye.
#[derive(Clone, Debug, PartialEq)]
pub enum Piece {
    Face(Vec<Vector>),
    Segment(Vector, Vector),
    Point(Vector),
}

/// A piece, and the index of the shape it came from.
pub type Tagged = (Piece, usize);

pub fn back_to_front(pieces: Vec<Tagged>) -> Vec<Tagged> {
    let mut ordered = Vec::with_capacity(2 * pieces.len());
    partition(pieces, &mut ordered);
    ordered
}

fn partition(mut pieces: Vec<Tagged>, ordered: &mut Vec<Tagged>) {
    let plane = pieces.iter().find_map(|(piece, _)| match piece {
        Piece::Face(corners) => Some((*corners.first()?, clip::area_normal(corners).try_normalize(1e-6)?)),
        _ => None,
    });
    let Some((origin, normal)) = plane else {
        // Points go by coarse layers of depth, so that neighbours of one colour can share a path.
        pieces.sort_by_key(|(piece, _)| if let Piece::Point(at) = piece { (at.z / 40.0) as i32 } else { i32::MIN });
        ordered.append(&mut pieces);
        return;
    };
    let towards_eye = normal * normal.z.signum();
    let height = |point: &Vector| {
        Some((point - origin).dot(&towards_eye)).filter(|height| height.abs() > ON_FACE).unwrap_or(0.0)
    };
    let (mut behind, mut on, mut in_front) = (Vec::new(), Vec::new(), Vec::new());
    for (piece, tag) in pieces {
        let (lowest, highest) = match &piece {
            Piece::Face(corners) => {
                corners.iter().map(height).fold((0.0, 0.0), |(low, high), at| (at.min(low), at.max(high)))
            }
            Piece::Segment(from, to) => (height(from).min(height(to)), height(from).max(height(to))),
            Piece::Point(at) => (height(at), height(at)),
        };
        match (piece, lowest < 0.0, highest > 0.0) {
            (Piece::Face(corners), true, true) => {
                behind.push((Piece::Face(clip::below(&corners, height)), tag));
                in_front.push((Piece::Face(clip::below(&corners, |corner| -height(corner))), tag));
            }
            (Piece::Segment(from, to), true, true) => {
                let (far, near) = if height(&from) < 0.0 { (from, to) } else { (to, from) };
                let crossing = far.lerp(&near, lowest / (lowest - highest));
                behind.push((Piece::Segment(far, crossing), tag));
                in_front.push((Piece::Segment(crossing, near), tag));
            }
            (piece, true, _) => behind.push((piece, tag)),
            (piece @ Piece::Face(_), false, false) => on.push((piece, tag)),
            // What is drawn on a face shows on its near side.
            (piece, false, _) => in_front.push((piece, tag)),
        }
    }
    partition(behind, ordered);
    ordered.append(&mut on);
    partition(in_front, ordered);
}

#[cfg(test)]
mod tests {
    use super::*;

    fn depth_at(corners: &[Vector], x: f64, y: f64) -> Option<f64> {
        let (normal, probe) = (clip::area_normal(corners), Vector::new(x, y, 0.0));
        let is_inside = clip::edges(corners).all(|(a, b)| (b - a).cross(&(probe - a)).z * normal.z > 0.0);
        is_inside.then(|| corners[0].z - normal.xy().dot(&(probe - corners[0]).xy()) / normal.z)
    }

    #[test]
    fn crossing_planes_are_painted_far_to_near_at_every_pixel() {
        let normals =
            [[1.0, 0.2, 0.7], [-0.6, 0.9, 0.5], [0.1, -0.8, 0.9]].map(|normal| Vector::from(normal).normalize());
        let face = |normal: &Vector| Piece::Face(clip::plane(normal * 12.0, *normal, Vector::zeros(), 300.0));
        let ordered = back_to_front(normals.iter().map(face).zip(0..).collect());
        for (x, y) in (-4..=4).flat_map(|x| (-4..=4).map(move |y| (f64::from(x) * 7.3 + 0.1, f64::from(y) * 6.1 + 0.2)))
        {
            let depth =
                |(piece, _): &Tagged| if let Piece::Face(corners) = piece { depth_at(corners, x, y) } else { None };
            let depths: Vec<f64> = ordered.iter().filter_map(depth).collect();
            assert!(depths.len() == 3 && depths.is_sorted(), "{depths:?} at {x}, {y}");
        }
    }
}

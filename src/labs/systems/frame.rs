//! Where the columns and b stand in the column picture.

use super::model::Systems;
use crate::labs::linear::flats::as_vector;
use crate::math::columns::dot;
use crate::math::exact;
use crate::scene::Vector;

pub struct Frame {
    pub columns: Vec<Vector>,
    pub target: Vector,
    pub dimensions: usize,
    /// Whether each axis is one equation. If not, the axes are a basis of the span of the columns and b.
    pub is_direct: bool,
}

impl Frame {
    /// Whether the columns and b need no more than three dimensions between them.
    pub fn fits(model: &Systems) -> bool {
        model.solved().augmented_rank() <= 3
    }

    pub fn of(model: &Systems) -> Option<Self> {
        let (system, solved) = Self::fits(model).then(|| (model.system(), model.solved()))?;
        if system.equations() <= 3 {
            let columns = system.columns().iter().map(|column| as_vector(column)).collect();
            return Some(Self {
                columns,
                target: as_vector(&system.b),
                dimensions: system.equations(),
                is_direct: true,
            });
        }
        let dimensions = solved.augmented_rank().max(2);
        let column = |index: usize| system.a.iter().map(|row| exact::float(&row[index])).collect::<Vec<f64>>();
        // Gram–Schmidt, so that every length and angle is kept.
        let mut axes: Vec<Vec<f64>> = Vec::new();
        for mut vector in solved
            .pivots
            .iter()
            .map(|&pivot| column(pivot))
            .chain(model.analysis.fit.iter().map(|fit| fit.residuals.clone()))
        {
            for axis in &axes {
                let along = dot(axis, &vector);
                vector.iter_mut().zip(axis).for_each(|(entry, unit)| *entry -= along * unit);
            }
            let length = vector.iter().copied().fold(f64::MIN_POSITIVE, f64::hypot);
            axes.push(vector.iter().map(|entry| entry / length).collect());
        }
        let place = |vector: Vec<f64>| Vector::from_fn(|axis, _| axes.get(axis).map_or(0.0, |axis| dot(axis, &vector)));
        let columns = (0..system.unknowns()).map(|index| place(column(index))).collect();
        Some(Self { columns, target: place(exact::floats(&system.b)), dimensions, is_direct: false })
    }

    /// The origin, then the tip of each scaled column in turn.
    pub fn chain(&self, weights: &[f64]) -> Vec<Vector> {
        let mut corners = vec![Vector::zeros()];
        for (column, weight) in self.columns.iter().zip(weights) {
            corners.push(corners[corners.len() - 1] + column * weight.clamp(-1e100, 1e100));
        }
        corners
    }
}

//! The state as a ket, a bra and a matrix, and what it means.

use super::Qubits;
use crate::labs::quantum::experiment::{paragraphs, shown};
use crate::math::complex::{self, Float};
use crate::math::quantum::qubits;
use crate::notation::formula::Formula;
use crate::notation::{complex as print, ket, number, prose};
use crate::scene::sheet::{Cell, Piece, Sheet, Table};
use crate::scene::verdict::Verdict;

fn plain(text: &str) -> Formula {
    Formula::Number(text.to_owned())
}

fn equated(left: &str, right: Vec<Formula>) -> impl Iterator<Item = Piece> {
    [Formula::Row(vec![plain(left), Formula::Relation("=")])]
        .into_iter()
        .chain(right)
        .chain([Formula::text("  ")])
        .map(Piece::Formula)
}

pub fn sheet(own: &Qubits) -> Sheet {
    let (mut sheet, float) = (Sheet::default(), |value: Float| print::float(complex::cleaned(value, 10.0), 3));
    sheet.line(
        equated("|ψ⟩", ket::terms(&own.state, false)).chain(equated("⟨ψ|", ket::terms(&own.state, true))).collect(),
    );
    let length = complex::length(&own.given);
    let scaling = ((length - 1.0).abs() > 2e-3)
        .then(|| format!("The amplitudes were divided by their length, {}, so that ⟨ψ|ψ⟩ = 1.", shown(length)));
    let gates = (!own.gates.is_empty()).then(|| format!("Then came {}.", own.gates_text().replace(',', ", ")));
    let overlap = own.other.as_ref().map(|(_, other)| complex::inner(other, &own.state)).map(|own| {
        format!("⟨φ|ψ⟩ = {}, so ψ passes for φ with chance {}.", float(own).plain(), number::percent(own.norm_sqr()))
    });
    sheet.words([scaling, gates, overlap].into_iter().flatten().collect::<Vec<_>>().join(" "));
    if let Some((_, spaces)) = &own.observable {
        for (space, outcome) in spaces.iter().zip(own.outcomes()) {
            let state = if space.multiplicity == 1 {
                ket::terms(&space.vectors[0], false)
            } else {
                vec![Formula::text(format!("a space of {} dimensions", space.multiplicity))]
            };
            let words = Formula::text(format!(
                "{}, with chance {}, leaves",
                outcome.name,
                number::percent(outcome.probability)
            ));
            sheet.line([words].into_iter().chain(state).map(Piece::Formula).collect());
        }
    }
    if own.state.len() == 4 {
        let rows = own.state.chunks(2).map(|row| row.iter().map(|own| Cell::new(float(*own))).collect()).collect();
        let values = Formula::text(format!(
            "has the singular values {}",
            prose::list(qubits::schmidt(&own.state).into_iter().map(shown))
        ));
        sheet.line(vec![Piece::Table(Table { rows, has_brackets: true, ..Table::default() }), Piece::Formula(values)]);
    }
    sheet
}

pub fn verdict(own: &Qubits) -> Verdict {
    let outcomes = own.outcomes();
    let possible: Vec<_> = outcomes.iter().filter(|own| own.probability > 1e-12).collect();
    let chances = match possible[..] {
        [only] => format!("A measurement is certain to give {}.", only.name),
        _ => format!(
            "A measurement gives {}.",
            prose::list_up_to(
                possible.iter().map(|own| format!("{} ({})", own.name, number::percent(own.probability))),
                4
            )
            .replace(" and ", " or ")
        ),
    };
    let mean = || {
        complex::cleaned(
            outcomes.iter().map(|own| own.value * own.probability).sum::<f64>().into(),
            outcomes.iter().map(|own| 10.0 * own.value.abs()).sum(),
        )
        .re
    };
    let (headline, detail) = match (own.entropy(), &own.observable) {
        (Some(0.0), _) => (
            "The two qubits are not entangled.".to_owned(),
            format!("The amplitudes have rank 1, so each qubit has a state of its own. {chances}"),
        ),
        (Some(entropy), _) => (
            format!("The two qubits are entangled, by {} of one bit.", number::percent(entropy)),
            format!("The amplitudes have rank 2, so neither has a state of its own. {chances}"),
        ),
        (None, Some(_)) => (
            chances,
            format!(
                "The observable is Hermitian, and those are its eigenvalues. Their mean, ⟨ψ|A|ψ⟩, is {}.",
                shown(mean())
            ),
        ),
        (None, None) => (chances, "Each chance is the squared length of an amplitude.".to_owned()),
    };
    Verdict {
        headline,
        detail,
        why: paragraphs(&[
            "A state is a unit vector of complex amplitudes, in a Hilbert space. A ket is that vector as a column, and a bra is its conjugate as a row; a bra times a ket is their inner product. A gate is a matrix that keeps every length.",
            "An observable is a Hermitian matrix. A measurement gives one of its eigenvalues, with the squared inner product of the state and that eigenvector as its chance, and leaves the state in that eigenvector.",
            "Set two qubits’ amplitudes out as a 2 × 2 matrix. If it has one singular value, it is a column times a row: two separate qubits. If it has two, they are entangled, and their outcomes are correlated.",
        ]),
        ..Verdict::default()
    }
}

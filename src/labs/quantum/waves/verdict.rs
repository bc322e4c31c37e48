//! What the state is doing.

use super::Waves;
use crate::labs::quantum::experiment::{paragraphs, shown};
use crate::math::quantum::H_C;
use crate::notation::number;
use crate::scene::verdict::Verdict;

/// In electronvolts: below it the wavelength is past a millimetre, and hardly light.
const SMALLEST_GAP: f64 = 1.24e-3;

fn light(energy: f64) -> String {
    match H_C / energy {
        nanometres @ 1e3.. => format!("{} µm", shown(nanometres / 1e3)),
        nanometres => format!("{} nm", shown(nanometres)),
    }
}

pub fn of(waves: &Waves, time: f64) -> Verdict {
    let Some((wave, evolution)) = waves.wave(time).zip(waves.ladder.shown.as_ref()) else {
        return Verdict { headline: "Finding the levels…".to_owned(), ..Verdict::default() };
    };
    let ([energy, spread], [place, momentum], energies) =
        (evolution.energy(), [wave.position[1], wave.momentum[1]], &evolution.levels.energies);
    let uncertainty =
        format!("Δx Δp = {} nm × {} ħ/nm = {}\u{a0}ħ", shown(place), shown(momentum), shown(place * momentum));
    let (headline, detail) = match (waves.transmitted(&wave), &evolution.amplitudes[..]) {
        (_, [(level, _)]) => (
            format!("Level {} is stationary, at {} eV.", level + 1, number::rounded(energy, 4)),
            format!("Its phase turns, but its density never moves. {uncertainty}."),
        ),
        (Some((top, share)), _) if time > 0.0 => (
            format!("{} of the wave is past the barrier.", number::percent(if share < 1e-6 { 0.0 } else { share })),
            match () {
                () if top > energy + 2.0 * spread => format!(
                    "The barrier is {} eV high and the particle has {} eV, so a ball would always bounce. The wave tunnels.",
                    shown(top),
                    shown(energy)
                ),
                () if top < energy - 2.0 * spread => format!(
                    "The barrier is only {} eV high, so a ball would always pass. Part of the wave is reflected all the same.",
                    shown(top)
                ),
                () => format!(
                    "The barrier is {} eV high, about the particle’s own energy, so some goes over and some through.",
                    shown(top)
                ),
            },
        ),
        _ => (
            format!("{uncertainty}."),
            if place * momentum < 0.505 {
                "That is the least possible, ħ/2. Narrow the packet, and its momentum spreads."
            } else {
                "No state can have less than ħ/2."
            }
            .to_owned(),
        ),
    };
    let gap = Some(energies[1] - energies[0]).filter(|gap| *gap > SMALLEST_GAP);
    let facts = [format!("norm {:.6}", wave.norm), format!("energy {} eV", number::rounded(energy, 5))]
        .into_iter()
        .chain(gap.map(|gap| format!("level 2 to 1 emits {}", light(gap))))
        .chain([format!("{} sine waves", energies.len())]);
    let (headline, detail) = match waves.measured.clone().filter(|_| time == 0.0) {
        Some(words) => (words, format!("Now {uncertainty}. Play shows what it does next.")),
        None => (headline, detail),
    };
    Verdict {
        headline,
        detail,
        facts: facts.collect(),
        why: paragraphs(&[
            "A wave is a vector with an entry for every place, and the energy is a Hermitian matrix. Its eigenvectors are the states drawn on the levels, and its eigenvalues are their energies.",
            "The Schrödinger equation turns each level’s phase at the rate E/ħ and does nothing else. All motion is the levels falling in and out of step.",
            "Momentum is the same vector in another basis, of pure waves. A narrow packet needs a wide range of them, which is the uncertainty principle. A drop between two levels gives light of wavelength hc/ΔE; a laser is designed by choosing the width of such a well.",
        ]),
        ..Verdict::default()
    }
}

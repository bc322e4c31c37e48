//! Examples, the “Try this” path and the glossary.

use super::model::{Quantum, View};
use crate::labs::lab::{Example, Task};
use crate::math::quantum::spin;
use crate::scene::verdict::Glossary;

pub const GLOSSARY: Glossary = &[
    ("Hermitian", "equal to its own conjugate transpose, so that its eigenvalues are real."),
    ("amplitude", "a complex number whose squared length is a chance."),
    ("phase", "the angle of a complex number."),
    ("Hilbert space", "a space of vectors with an inner product."),
    ("work function", "the least energy that frees an electron from a metal."),
    ("singular value", "one of the stretches of a matrix; the number that are not zero is its rank."),
];

pub const EXAMPLES: &[Example] = &[
    Example { name: "Oscillator", query: "v=0.8x^2&box=-3,3&psi=exp(-(x+1)^2/0.25)" },
    Example { name: "Box", query: "v=0&box=0,1&mix=1,1" },
    Example {
        name: "Tunnelling",
        query: "v=0.7(1+sign(0.15-|x|))&box=-40,40&psi=exp(-(x+12)^2/16+5i*x)&interval=1,39",
    },
    Example { name: "Double slit", query: "particle=photon&view=slits" },
    Example { name: "Bell pair", query: "state=|00>&gates=H1,CNOT&view=qubits" },
    Example { name: "Free packet", query: "box=-20,20&psi=exp(-x^2/4+i*x)" },
    Example { name: "Double well", query: "v=20(x^2-0.25)^2&box=-1.2,1.2&mix=1,1&interval=0,1.2" },
    Example {
        name: "Draw a well",
        query: "knots=-2,3;-1.5,3;-1,1;-0.5,0;0,1.5;0.5,0.5;1,0.5;1.5,3;2,3&box=-2,2&mix=1",
    },
    Example { name: "Laser well", query: "mass=0.067&v=0.15(1+sign(|x|-4))&box=-16,16&mix=1,1&interval=-4,4" },
    Example { name: "Electrons", query: "particle=electron&view=slits" },
    Example { name: "Opposite analysers", query: "angles=0,180&view=spin" },
    Example { name: "MRI pulse", query: "part=resonance&view=spin" },
    Example { name: "Too red", query: "wavelength=600&work=2.28&view=photoelectric" },
    Example { name: "Finding h", query: "measured=365, 1.1%0A405, 0.79%0A436, 0.55%0A492, 0.25&view=photoelectric" },
    Example { name: "An observable", query: "observable=[2 1-i; 1+i 3]&state=1, 0&view=qubits" },
    Example { name: "Two separate qubits", query: "state=1, 0, 0, 0&view=qubits" },
];

pub const TASKS: &[Task<Quantum>] = &[
    Task {
        example: 0,
        continues: false,
        prompt: "Drag the Δx handle to squeeze the packet below 0.12 nm. What does its momentum do?",
        is_done: |model| {
            model.view == View::Waves
                && model.time() == 0.0
                && model.waves.wave(0.0).is_some_and(|wave| wave.position[1] < 0.12)
        },
        insight: "It spreads by the same factor. Their product cannot go below ħ/2.",
    },
    Task {
        example: 3,
        continues: false,
        prompt: "Slide the overlap to 0, so that a detector knows each photon’s slit.",
        is_done: |model| model.view == View::Slits && model.slits.overlap == 0.0,
        insight: "The fringes go, and the two slits’ patterns simply add.",
    },
    Task {
        example: 10,
        continues: false,
        prompt: "Nothing passes these two. Add one between them, and turn it until atoms get through.",
        is_done: |model| {
            model.spin.angles.len() > 2
                && model.spin.angles.last() == Some(&180.0)
                && spin::passed(&model.spin.angles).pop() > Some(0.0)
        },
        insight: "The one between makes the atoms forget that they were up. Adding an obstacle lets more through.",
    },
    Task {
        example: 12,
        continues: false,
        prompt: "Make electrons fly. Does brightness help, or colour?",
        is_done: |model| model.view == View::Photoelectric && model.photoelectric.current(0.0) > 0.0,
        insight: "Only colour, or an easier metal. Each electron takes one photon, whose energy is hf.",
    },
    Task {
        example: 15,
        continues: false,
        prompt: "Entangle the two with two gates.",
        is_done: |model| model.view == View::Qubits && model.qubits.entropy() > Some(0.99),
        insight: "H, then CNOT. Each qubit’s own arrow has shrunk to nothing, yet their outcomes always agree.",
    },
];

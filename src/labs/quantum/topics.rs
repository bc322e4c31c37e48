//! Its cards in the overview.

use crate::labs::lab::Topic;

pub const TOPICS: &[Topic] = &[
    Topic {
        title: "Wave functions",
        line: "Evolve a packet in any potential, and find its energy levels.",
        query: "v=0.8x^2&box=-3,3&psi=exp(-(x+1)^2/0.25)",
        terms: "schrödinger schrodinger equation harmonic oscillator particle in a box well uncertainty principle heisenberg momentum hamiltonian",
        panel: 2,
    },
    Topic {
        title: "Tunnelling",
        line: "Part of a wave passes a hill that it cannot climb.",
        query: "v=0.7(1+sign(0.15-|x|))&box=-40,40&psi=exp(-(x+12)^2/16+5i*x)&interval=1,39",
        terms: "tunneling barrier transmission",
        panel: 0,
    },
    Topic {
        title: "The double slit",
        line: "Fringes build up one particle at a time.",
        query: "particle=photon&view=slits",
        terms: "interference diffraction young which-path duality electron",
        panel: 0,
    },
    Topic {
        title: "Spin",
        line: "Stern–Gerlach analysers in a row, and the pulse of an MRI.",
        query: "angles=0,60&view=spin",
        terms: "magnetic resonance precession larmor",
        panel: 0,
    },
    Topic {
        title: "The photoelectric effect",
        line: "Light comes in lumps; measure Planck’s constant.",
        query: "view=photoelectric",
        terms: "photon einstein work function stopping voltage",
        panel: 1,
    },
    Topic {
        title: "Qubits",
        line: "States on the Bloch sphere, gates, measurement and entanglement.",
        query: "state=2, 1+i&view=qubits",
        terms: "superposition bell pair hadamard cnot observable ket amplitude born rule",
        panel: 0,
    },
];

//! Eigenvalues with their multiplicities and eigenvectors. Floating point cannot tell a repeated eigenvalue from close
//! ones, so wherever it is in doubt they come from the exact characteristic polynomial.

mod characteristic;
mod roots;
mod surd;

use serde::{Deserialize, Serialize};

use self::roots::Root;
pub use self::surd::Surd;
use super::arithmetic::Arithmetic;
use super::complex::{self, Float, Matrix, Number, Rows};
use super::svd::{Svd, perpendicular};
use super::{exact, tidy};

/// Up to this size the polynomial is always worked out.
const LARGEST_WORKED: usize = 8;
/// In products of short numbers: a few seconds.
const MOST_EFFORT: f64 = 3e7;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Eigenspace {
    pub value: Float,
    /// As a root. With fewer vectors than this, the eigenvalue is defective.
    pub multiplicity: usize,
    /// Independent, and of length 1.
    pub vectors: Rows<Float>,
    /// The value, and the same vectors at other lengths.
    pub exact: Option<(Surd, Rows<Surd>)>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Spectrum {
    /// Descending by real part, and then by imaginary part.
    pub spaces: Vec<Eigenspace>,
    /// det(λI − A) from its constant up, if the spaces were decided by it.
    pub polynomial: Option<Vec<Number>>,
    /// Whether repeats were judged in floating point.
    pub is_judged: bool,
}

/// Whether the vector adds a direction to the orthonormal `known`, which then gain it.
fn adds_to(known: &mut Rows<Float>, vector: &[Float], least: f64) -> bool {
    perpendicular(known, [vector.to_vec()], least).map(|new| known.push(new)).is_some()
}

/// If q(A)w = 0, where q has the roots c ± s, then (A − cI)w + sw is an eigenvector for c + s.
fn surd_vectors(matrix: &Matrix, root: &Surd, factor: &[Number]) -> Rows<Surd> {
    let (null_space, shifted, mut known) =
        (characteristic::at_matrix(factor, matrix).spaces().1, matrix.shifted(&root.plain), Vec::new());
    let vector = |from: &Vec<Number>| {
        let entry =
            |(plain, own): (Number, &Number)| Surd { plain, times_root: own * &root.times_root, ..root.clone() };
        let entries: Vec<Surd> = shifted.times_vector(from).into_iter().zip(from).map(entry).collect();
        let last = entries.iter().rfind(|entry| !entry.is_zero())?;
        Some(entries.iter().map(|entry| entry.over(last)).collect::<Vec<_>>())
    };
    let is_new = |vector: &Vec<Surd>| adds_to(&mut known, &vector.iter().map(Surd::float).collect::<Vec<_>>(), 1e-10);
    null_space.iter().filter_map(vector).filter(is_new).take(null_space.len() / 2).collect()
}

/// The `count` directions that A − λI shrinks most, or with no count, those that it all but kills.
fn near_null_space(rows: &[Vec<Float>], value: Float, count: Option<usize>) -> Rows<Float> {
    let svd = Svd::of(&complex::build([rows.len(); 2], |row, column| {
        rows[row][column] - value * f64::from(u8::from(row == column))
    }));
    let count =
        count.unwrap_or(svd.values.iter().filter(|own| **own <= 1e-13 * (svd.values[0] + value.norm())).count());
    svd.right.into_iter().rev().take(count).collect()
}

fn space(matrix: &Matrix, Root { value, exact, factor }: Root, multiplicity: usize) -> Eigenspace {
    let exact = exact.filter(|_| matrix.arithmetic == Arithmetic::Exact).map(|root| {
        let plain = |vector: Vec<Number>| vector.into_iter().map(Surd::plain).collect();
        let vectors = if root.is_plain() {
            matrix.shifted(&root.plain).spaces().1.into_iter().map(plain).collect()
        } else {
            surd_vectors(matrix, &root, &factor)
        };
        (root, vectors)
    });
    let count = || {
        if multiplicity == 1 {
            1
        } else {
            characteristic::at_matrix(&factor, matrix).spaces().1.len() / (factor.len() - 1)
        }
    };
    let floats = |(_, vectors): &(Surd, Rows<Surd>)| {
        vectors.iter().map(|vector| vector.iter().map(Surd::float).collect()).collect()
    };
    Eigenspace {
        value,
        multiplicity,
        vectors: exact.as_ref().map_or_else(|| near_null_space(&matrix.floats(), value, Some(count().max(1))), floats),
        exact,
    }
}

fn is_affordable(matrix: &Matrix) -> bool {
    let (size, (_, multiple)) = (matrix.rows.len() as f64, matrix.whole());
    let longest =
        matrix.rows.iter().flatten().map(|entry| exact::bits(&entry.re).max(exact::bits(&entry.im))).max().unwrap_or(0);
    let words = (longest + exact::bits(&multiple)) as f64 / 64.0;
    size.powi(4) * (1.0 + size * words * words.max(1.0) / 4.0) <= MOST_EFFORT
}

/// Whether the values are well apart and their vectors well spread, so that rounding has not split one into several.
fn is_clear(pairs: &[Eigenspace], scale: f64) -> bool {
    let mut known = Vec::new();
    pairs.iter().enumerate().all(|(place, own)| {
        pairs[..place].iter().all(|other| (own.value - other.value).norm() > 1e-7 * scale)
            && adds_to(&mut known, &own.vectors[0], 1e-5)
    })
}

/// Joins values that rounding seems to have split: those that all but agree, or are near and share their vector.
fn merged(spaces: Vec<Eigenspace>, rows: &[Vec<Float>], scale: f64) -> Vec<Eigenspace> {
    let mut joined: Vec<Eigenspace> = Vec::new();
    for space in spaces {
        let is_same = |other: &&mut Eigenspace| {
            let gap = (other.value - space.value).norm() / scale;
            gap < 1e-13
                || (gap < 1e-4
                    && !adds_to(&mut vec![complex::unit(&other.vectors[0])], &space.vectors[0], 1e-4)
                    && !adds_to(
                        &mut near_null_space(rows, (other.value + space.value) / 2.0, None),
                        &space.vectors[0],
                        1e-4,
                    ))
        };
        match joined.iter_mut().find(is_same) {
            Some(other) => {
                other.multiplicity += space.multiplicity;
                other.value += (space.value - other.value) * space.multiplicity as f64 / other.multiplicity as f64;
            }
            None => joined.push(space),
        }
    }
    for space in &mut joined {
        space.value = complex::cleaned(space.value, scale);
        if space.multiplicity > 1 {
            let found = near_null_space(rows, space.value, None).len();
            space.vectors = near_null_space(rows, space.value, Some(found.clamp(1, space.multiplicity)));
        }
    }
    joined
}

impl Spectrum {
    /// Of a square matrix whose largest singular value is `scale`. `pairs` are those found in floating point, if any.
    pub fn of(matrix: &Matrix, pairs: &[Eigenspace], scale: f64) -> Self {
        let scale = scale.max(f64::MIN_POSITIVE);
        let is_trusted = matrix.rows.len() > LARGEST_WORKED && is_clear(pairs, scale);
        let worked = (pairs.is_empty() || (!is_trusted && is_affordable(matrix)))
            .then(|| Self::worked(matrix, scale, !pairs.is_empty()))
            .flatten();
        let mut spectrum =
            worked.unwrap_or_else(|| Self { spaces: pairs.to_vec(), polynomial: None, is_judged: !is_trusted });
        if spectrum.is_judged {
            spectrum.spaces = merged(spectrum.spaces, &matrix.floats(), scale);
        }
        let (is_hermitian, noise) = (matrix.is_hermitian(), if spectrum.polynomial.is_some() { 0.0 } else { scale });
        for space in &mut spectrum.spaces {
            space.value = complex::cleaned(if is_hermitian { space.value.re.into() } else { space.value }, noise);
            space.vectors.iter_mut().for_each(|vector| *vector = complex::unit(vector));
        }
        let level = |space: &Eigenspace| tidy::significant(space.value.re, 12);
        spectrum.spaces.sort_by(|a, b| {
            level(b)
                .total_cmp(&level(a))
                .then(b.value.im.total_cmp(&a.value.im))
                .then(b.value.re.total_cmp(&a.value.re))
        });
        spectrum
    }

    fn worked(matrix: &Matrix, scale: f64, may_give_up: bool) -> Option<Self> {
        let (polynomial, denominator) = (characteristic::of(matrix), matrix.whole().1);
        let likely: Vec<Number> =
            (0..matrix.rows.len()).map(|own| matrix.rows[own][own].clone()).chain([complex::real(0)]).collect();
        let mut spaces = Vec::new();
        for (factor, multiplicity) in characteristic::by_multiplicity(&polynomial, may_give_up)? {
            spaces.extend(
                roots::of(factor, &likely, &denominator, scale)
                    .into_iter()
                    .map(|root| space(matrix, root, multiplicity)),
            );
        }
        Some(Self { spaces, polynomial: Some(polynomial), is_judged: matrix.arithmetic != Arithmetic::Exact })
    }

    /// Each as often as it repeats.
    pub fn values(&self) -> Vec<Float> {
        self.spaces.iter().flat_map(|space| std::iter::repeat_n(space.value, space.multiplicity)).collect()
    }

    pub fn defective(&self) -> Option<&Eigenspace> {
        self.spaces.iter().find(|space| space.vectors.len() < space.multiplicity)
    }
}

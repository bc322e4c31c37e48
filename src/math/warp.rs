//! An 8 × 8 picture, turned and shifted.

pub const SIDE: usize = 8;

/// Each pixel is blended from its four nearest. `pixel` is given a place, row by row; outside, the picture is 0.
pub fn warped(pixel: impl Fn(usize) -> f64, degrees: f64, [right, below]: [f64; 2]) -> [f64; SIDE * SIDE] {
    let ((sine, cosine), inside) = (degrees.to_radians().sin_cos(), 0.0..SIDE as f64);
    std::array::from_fn(|place| {
        let (across, down) = ((place % SIDE) as f64 - 3.5 - right, (place / SIDE) as f64 - 3.5 - below);
        let (x, y) = (3.5 + cosine * across + sine * down, 3.5 + cosine * down - sine * across);
        let corners = [[0.0, 0.0], [1.0, 0.0], [0.0, 1.0], [1.0, 1.0]]
            .map(|[right, below]| [x.floor() + right, y.floor() + below]);
        let share = |[near_x, near_y]: [f64; 2]| {
            pixel(near_y as usize * SIDE + near_x as usize) * (1.0 - (x - near_x).abs()) * (1.0 - (y - near_y).abs())
        };
        corners
            .into_iter()
            .filter(|corner| corner.iter().all(|own| inside.contains(own)))
            .map(share)
            .fold(0.0, |sum, own| sum + own)
    })
}

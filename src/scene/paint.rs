//! Colours by meaning, and how a shape is stroked and filled.

pub const HUES: usize = 8;
/// The bands of a contour map.
pub const LEVELS: usize = 14;
/// The bands of a scale of values.
pub const HEATS: usize = 6;

/// A thing has one ink everywhere, so the ink also names what the pointer is over.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ink {
    Text,
    Soft,
    Axis,
    Grid,
    Card,
    Danger,
    Row(usize),
    Column(usize),
    /// The right-hand side, b.
    Target,
    /// A class, a run or a component.
    Series(usize),
    Level(usize),
    /// A band of values, from the lowest.
    Heat(usize),
}

impl Ink {
    /// Rows, columns and b appear together, so the first few of each share no hue.
    pub fn hue(self) -> Option<usize> {
        match self {
            Self::Row(index) => Some([0, 1, 5, 7, 2, 3, 6, 4][index % HUES]),
            Self::Column(index) => Some([2, 3, 6, 7, 5, 0, 1, 4][index % HUES]),
            Self::Target => Some(4),
            // Round the colour wheel, from violet through green to orange.
            Self::Heat(band) => Some([2, 0, 3, 5, 6, 1][band % HEATS]),
            Self::Series(index) => Some(index % HUES),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Paint {
    pub stroke: Option<Ink>,
    pub fill: Option<Ink>,
    pub width: f64,
    pub opacity: f64,
    pub is_dashed: bool,
}

impl Paint {
    pub fn stroke(ink: Ink, width: f64) -> Self {
        Self { stroke: Some(ink), fill: None, width, opacity: 1.0, is_dashed: false }
    }

    pub fn fill(ink: Ink) -> Self {
        Self { stroke: None, fill: Some(ink), width: 0.0, opacity: 1.0, is_dashed: false }
    }

    pub fn outlined(self, ink: Ink, width: f64) -> Self {
        Self { stroke: Some(ink), width, ..self }
    }

    pub fn faded(self, opacity: f64) -> Self {
        Self { opacity: self.opacity * opacity, ..self }
    }

    pub fn dashed(self) -> Self {
        Self { is_dashed: true, ..self }
    }
}

pub type Rgb = [u8; 3];

/// A theme's colours.
#[derive(Clone, Debug, PartialEq)]
pub struct Palette {
    neutrals: [Rgb; 6],
    hues: [Rgb; HUES],
    /// From the lowest loss to the highest.
    ramp: [Rgb; 4],
}

impl Palette {
    /// `token` gives the colour of a style sheet's custom property, such as `hue-3`.
    pub fn from_tokens(token: impl Fn(&str) -> Rgb) -> Self {
        Self {
            neutrals: ["ink", "soft", "axis", "grid", "card", "danger"].map(&token),
            hues: std::array::from_fn(|index| token(&format!("hue-{index}"))),
            ramp: std::array::from_fn(|index| token(&format!("ramp-{index}"))),
        }
    }

    pub fn rgb(&self, ink: Ink) -> Rgb {
        let [text, soft, axis, grid, card, danger] = self.neutrals;
        match ink {
            Ink::Text => text,
            Ink::Soft => soft,
            Ink::Axis => axis,
            Ink::Grid => grid,
            Ink::Card => card,
            Ink::Danger => danger,
            Ink::Level(level) => {
                let along = 3.0 * level as f64 / (LEVELS - 1) as f64;
                let stop = (along as usize).min(2);
                let [low, high] = [stop, stop + 1].map(|stop| self.ramp[stop].map(f64::from));
                std::array::from_fn(|channel| {
                    (low[channel] + (high[channel] - low[channel]) * (along - stop as f64)) as u8
                })
            }
            Ink::Row(_) | Ink::Column(_) | Ink::Target | Ink::Series(_) | Ink::Heat(_) => {
                self.hues[ink.hue().unwrap_or(0)]
            }
        }
    }

    pub fn hex(&self, ink: Ink) -> String {
        let [red, green, blue] = self.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }
}

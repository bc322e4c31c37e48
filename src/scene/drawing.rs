//! A flat picture, in pixels: what the page patches into its SVG, and what an export writes out.

use super::Pixel;
use super::paint::{Ink, Paint};
use super::shape::Marker;
use crate::notation::formula::Span;

#[derive(Clone, Debug, PartialEq)]
pub struct Mark {
    /// SVG path data.
    pub path: String,
    pub paint: Paint,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Font {
    Interface,
    Mathematics,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub centre: Pixel,
    pub spans: Vec<Span>,
    pub font: Font,
    pub size: f64,
    pub ink: Ink,
}

/// Where the keyboard and assistive tools find a handle.
#[derive(Clone, Debug, PartialEq)]
pub struct Target {
    pub handle: usize,
    pub centre: Pixel,
    pub name: String,
    /// Of a cloud’s points only the first is, or Tab would take hundreds of presses to pass them.
    pub is_tab_stop: bool,
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Drawing {
    pub marks: Vec<Mark>,
    pub texts: Vec<Text>,
    pub targets: Vec<Target>,
}

impl Text {
    pub fn small(centre: Pixel, text: String, size: f64) -> Self {
        Self { centre, spans: vec![Span { text, is_italic: false }], font: Font::Interface, size, ink: Ink::Soft }
    }

    /// Estimated from the characters, which is close enough to keep labels apart and needs no layout.
    pub fn half_size(&self) -> Pixel {
        let width = |character: char| match character {
            ' ' | ',' | '.' | '(' | ')' | 'i' | 'l' | 'j' => 0.33,
            '+' | '−' | '=' | '×' | 'm' | 'w' | '%' | 'A'..='Z' => 0.77,
            _ if self.font == Font::Interface => 0.6,
            _ => 0.52,
        };
        let ems: f64 = self.spans.iter().flat_map(|span| span.text.chars()).map(width).sum();
        Pixel::new(ems, 1.05) * self.size / 2.0
    }
}

impl Drawing {
    /// The path to add to. Consecutive marks of one paint share a path, so the page has few nodes to update.
    pub fn pen(&mut self, paint: Paint) -> Pen<'_> {
        if self.marks.last().is_none_or(|last| last.paint != paint) {
            self.marks.push(Mark { path: String::new(), paint });
        }
        Pen(&mut self.marks.last_mut().expect("one was just pushed").path)
    }
}

/// Writes SVG path data.
pub struct Pen<'a>(pub &'a mut String);

impl Pen<'_> {
    pub fn line(&mut self, points: impl IntoIterator<Item = Pixel>) {
        for (index, point) in points.into_iter().enumerate() {
            self.point(if index == 0 { 'M' } else { 'L' }, point);
        }
    }

    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Pixel>) {
        let before = self.0.len();
        self.line(corners);
        if self.0.len() > before {
            self.0.push('Z');
        }
    }

    pub fn rectangle(&mut self, from: Pixel, to: Pixel) {
        self.point('M', from);
        for (command, value) in [('H', to.x), ('V', to.y), ('H', from.x)] {
            self.0.push(command);
            self.tenths(value);
        }
        self.0.push('Z');
    }

    pub fn marker(&mut self, marker: Marker, centre: Pixel, radius: f64) {
        let placed = |corner: &[f64; 2]| centre + Pixel::from(*corner) * radius;
        match marker {
            Marker::Circle => {
                self.point('M', centre - Pixel::new(radius, 0.0));
                for across in [2.0 * radius, -2.0 * radius] {
                    self.point('a', Pixel::repeat(radius));
                    self.0.push_str(" 0 1 1");
                    self.point(' ', Pixel::new(across, 0.0));
                }
            }
            Marker::Square => self.polygon([[-0.9, -0.9], [0.9, -0.9], [0.9, 0.9], [-0.9, 0.9]].iter().map(placed)),
            Marker::Triangle => self.polygon([[0.0, -1.35], [1.2, 0.8], [-1.2, 0.8]].iter().map(placed)),
            Marker::Wedge => self.polygon([[0.0, 1.35], [-1.2, -0.8], [1.2, -0.8]].iter().map(placed)),
            Marker::Diamond => self.polygon([[0.0, -1.3], [1.3, 0.0], [0.0, 1.3], [-1.3, 0.0]].iter().map(placed)),
            Marker::Cross => {
                self.line([[-1.0, -1.0], [1.0, 1.0]].iter().map(placed));
                self.line([[-1.0, 1.0], [1.0, -1.0]].iter().map(placed));
            }
        }
    }

    /// A triangle with its tip at `tip`, pointing along the unit vector `direction`.
    pub fn arrowhead(&mut self, tip: Pixel, direction: Pixel, length: f64) {
        let (base, side) = (tip - direction * length, Pixel::new(-direction.y, direction.x) * length * 0.42);
        self.polygon([tip, base + side, base - side]);
    }

    fn point(&mut self, command: char, point: Pixel) {
        self.0.push(command);
        self.tenths(point.x);
        self.0.push(' ');
        self.tenths(point.y);
    }

    /// A frame writes thousands of these, and float formatting would be most of its cost.
    fn tenths(&mut self, value: f64) {
        let tenths = (value * 10.0).round() as i32;
        if tenths < 0 {
            self.0.push('-');
        }
        let (whole, tenth) = (tenths.unsigned_abs() / 10, tenths.unsigned_abs() % 10);
        let digit = |value: u32| char::from(b'0' + (value % 10) as u8);
        self.0.extend((0..=whole.checked_ilog10().unwrap_or(0)).rev().map(|place| digit(whole / 10u32.pow(place))));
        if tenth > 0 {
            self.0.extend(['.', digit(tenth)]);
        }
    }
}

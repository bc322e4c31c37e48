//! The panels on screen, as one SVG file that stands alone.

use super::{chart, svg};
use crate::notation::prose::escape_xml;
use crate::scene::camera::Projection;
use crate::scene::paint::{Ink, Palette};
use crate::scene::panel::{Content, Panel};
use crate::scene::sheet::Sheet;
use crate::scene::{self, Look, Pixel};

const MARGIN: f64 = 8.0;
const HEADLINE_SIZE: f64 = 18.0;

pub struct Placed<'a> {
    pub panel: &'a Panel,
    pub corner: Pixel,
    pub size: Pixel,
    /// The bulk layer, as a data URL.
    pub image: Option<String>,
}

pub fn markup(headline: &str, panels: &[Placed], palette: &Palette, weight: f64) -> String {
    let (first, last) = panels.iter().fold((Pixel::repeat(f64::MAX), Pixel::zeros()), |(first, last), placed| {
        (first.inf(&placed.corner), last.sup(&(placed.corner + placed.size)))
    });
    let first = first - Pixel::new(0.0, if headline.is_empty() { 0.0 } else { 2.0 * HEADLINE_SIZE * weight });
    let size = (last - first).add_scalar(2.0 * MARGIN).map(f64::ceil);
    let look = Look { weight, lit: None };
    // A phone's one narrow picture gets smaller type.
    let type_size = (HEADLINE_SIZE * weight).min(1.7 * size.x / headline.chars().count().max(1) as f64).floor();
    let headline = text(Pixel::new(MARGIN, MARGIN + 1.2 * type_size), type_size, palette, headline, "");
    let parts = panels.iter().map(|placed| {
        let (corner, content) = ((placed.corner - first).add_scalar(MARGIN), panel(placed, palette, look));
        let frame = format!("width=\"{}\" height=\"{}\"", placed.size.x, placed.size.y);
        format!(
            "<svg x=\"{}\" y=\"{}\" {frame}>\n{content}<rect {frame} fill=\"none\" stroke=\"{}\"/></svg>\n",
            corner.x,
            corner.y,
            palette.hex(Ink::Axis)
        )
    });
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{0}\" height=\"{1}\" viewBox=\"0 0 {0} {1}\">\n\
         <rect width=\"{0}\" height=\"{1}\" fill=\"{2}\"/>\n{3}</svg>\n",
        size.x,
        size.y,
        palette.hex(Ink::Card),
        headline + &parts.collect::<String>()
    )
}

fn panel(placed: &Placed, palette: &Palette, look: Look) -> String {
    let Placed { panel, size, image, .. } = placed;
    let content = match &panel.content {
        Content::Picture(picture) => {
            let projection = Projection::new(picture.space, picture.camera, *size);
            let backdrop = scene::draw_backdrop(&picture.scene.backdrop, &projection, look.weight);
            let shapes = scene::draw_scene(&picture.scene, &projection, &backdrop, look);
            let image =
                image.iter().map(|url| format!("<image href=\"{url}\" width=\"{}\" height=\"{}\"/>\n", size.x, size.y));
            svg::markup(&backdrop, palette) + &image.collect::<String>() + &svg::markup(&shapes, palette)
        }
        Content::Chart(data) if crate::HAS_EVERY_LAB => chart::markup(data, *size, palette, look),
        Content::Sheet(sheet) => sheet_text(sheet, look.weight, palette),
        Content::Chart(_) | Content::Absent(_) => String::new(),
    };
    let legend = panel.legend.iter().map(|entry| {
        format!(
            "<tspan dx=\"12\" fill=\"{}\">{} {}</tspan>",
            palette.hex(entry.ink),
            entry.marker.glyph(),
            escape_xml(&entry.name)
        )
    });
    let title = text(Pixel::new(16.0, 26.0), 13.0 * look.weight, palette, &panel.title, &legend.collect::<String>());
    format!("<desc>{}</desc>\n{content}{title}", escape_xml(&panel.description()))
}

/// In plain text; the LaTeX export is the typeset one.
fn sheet_text(sheet: &Sheet, weight: f64, palette: &Palette) -> String {
    let style =
        format!("font-family=\"monospace\" font-size=\"{}\" fill=\"{}\"", 12.0 * weight, palette.hex(Ink::Text));
    let line = |(index, line): (usize, String)| {
        format!(
            "<text x=\"16\" y=\"{}\" xml:space=\"preserve\" {style}>{}</text>\n",
            (56 + 16 * index) as f64 * weight,
            escape_xml(&line)
        )
    };
    sheet.plain_lines().into_iter().enumerate().map(line).collect()
}

/// `bold` is plain text, and `rest` is markup.
fn text(at: Pixel, size: f64, palette: &Palette, bold: &str, rest: &str) -> String {
    let style =
        format!("font-family=\"{}\" font-size=\"{size}\" fill=\"{}\"", svg::INTERFACE_FONT, palette.hex(Ink::Text));
    format!(
        "<text x=\"{}\" y=\"{}\" {style}><tspan font-weight=\"600\">{}</tspan>{rest}</text>\n",
        at.x,
        at.y,
        escape_xml(bold)
    )
}

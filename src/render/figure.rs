//! The panels on screen, as one SVG file that stands alone.

use super::{chart, svg};
use crate::notation::prose::escape_xml;
use crate::scene::camera::Projection;
use crate::scene::paint::{Ink, Palette};
use crate::scene::panel::{Content, Panel};
use crate::scene::{self, Look, Pixel};

const MARGIN: f64 = 8.0;

pub struct Placed<'a> {
    pub panel: &'a Panel,
    pub corner: Pixel,
    pub size: Pixel,
    /// The bulk layer, as a data URL.
    pub image: Option<String>,
}

pub fn markup(panels: &[Placed], palette: &Palette, weight: f64) -> String {
    let (first, last) = panels.iter().fold((Pixel::repeat(f64::MAX), Pixel::zeros()), |(first, last), placed| {
        (first.inf(&placed.corner), last.sup(&(placed.corner + placed.size)))
    });
    let size = (last - first).add_scalar(2.0 * MARGIN).map(f64::ceil);
    let look = Look { weight, lit: None };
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
        parts.collect::<String>()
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
        Content::Chart(data) => chart::markup(data, *size, palette, look),
        Content::Absent(_) => String::new(),
    };
    let legend = panel.legend.iter().map(|entry| {
        format!(
            "<tspan dx=\"12\" fill=\"{}\">{} {}</tspan>",
            palette.hex(entry.ink),
            entry.marker.glyph(),
            escape_xml(&entry.name)
        )
    });
    format!(
        "<desc>{}</desc>\n{content}<text x=\"16\" y=\"26\" font-family=\"{}\" font-size=\"{}\" fill=\"{}\"><tspan font-weight=\"600\">{}</tspan>{}</text>\n",
        escape_xml(&panel.description),
        svg::INTERFACE_FONT,
        14.0 * look.weight,
        palette.hex(Ink::Text),
        escape_xml(&panel.title),
        legend.collect::<String>()
    )
}

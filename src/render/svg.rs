//! The SVG attributes of a drawing's parts, the same for the page and for an export.

use crate::notation::formula::Span;
use crate::notation::prose::escape_xml;
use crate::scene::Pixel;
use crate::scene::drawing::{Drawing, Font, Text};
use crate::scene::paint::{Ink, Paint, Palette};

pub const INTERFACE_FONT: &str = "Inter, system-ui, sans-serif";
const MATHEMATICS_FONT: &str = "'Eigenscope Math', 'Latin Modern Roman', Cambria, 'Times New Roman', serif";
/// Inherited by everything in a drawing.
pub const SHARED: [(&str, &str); 3] =
    [("stroke-linecap", "round"), ("stroke-linejoin", "round"), ("text-anchor", "middle")];

pub fn paint_attributes(paint: &Paint, palette: &Palette) -> [(&'static str, String); 6] {
    let colour = |ink: Option<Ink>| ink.map_or_else(|| "none".to_owned(), |ink| palette.hex(ink));
    let hundredths = |value: f64| ((value * 100.0).round() / 100.0).to_string();
    let dashes = if paint.is_dashed {
        format!("{} {}", hundredths(1.5 + paint.width), hundredths(2.5 + 2.0 * paint.width))
    } else {
        "none".to_owned()
    };
    [
        ("stroke", colour(paint.stroke)),
        ("fill", colour(paint.fill)),
        ("stroke-width", hundredths(paint.width)),
        ("stroke-opacity", hundredths(paint.opacity)),
        ("fill-opacity", hundredths(paint.opacity)),
        ("stroke-dasharray", dashes),
    ]
}

/// A label gets a halo in the card's colour, so that it can be read over lines.
pub fn text_attributes(text: &Text, palette: &Palette) -> [(&'static str, String); 7] {
    let is_label = text.font == Font::Mathematics;
    [
        ("font-family", if is_label { MATHEMATICS_FONT } else { INTERFACE_FONT }.to_owned()),
        ("font-size", format!("{}px", text.size)),
        ("fill", palette.hex(text.ink)),
        ("stroke", palette.hex(Ink::Card)),
        ("stroke-width", if is_label { "4" } else { "3" }.to_owned()),
        ("stroke-opacity", if is_label { "0.85" } else { "0.6" }.to_owned()),
        ("paint-order", "stroke".to_owned()),
    ]
}

/// The baseline lies about a third of the size below the middle of the letters.
pub fn baseline(text: &Text) -> Pixel {
    (text.centre + Pixel::new(0.0, 0.32 * text.size)).map(f64::round)
}

pub fn span_style(span: &Span) -> &'static str {
    if span.is_italic { "italic" } else { "normal" }
}

pub fn attribute_list(attributes: &[(&str, impl AsRef<str>)]) -> String {
    attributes.iter().map(|(name, value)| format!(" {name}=\"{}\"", escape_xml(value.as_ref()))).collect()
}

pub fn markup(drawing: &Drawing, palette: &Palette) -> String {
    let marks = drawing.marks.iter().map(|mark| {
        format!("<path d=\"{}\"{}/>\n", mark.path, attribute_list(&paint_attributes(&mark.paint, palette)))
    });
    let texts = drawing.texts.iter().map(|text| {
        let span =
            |span: &Span| format!("<tspan font-style=\"{}\">{}</tspan>", span_style(span), escape_xml(&span.text));
        let (attributes, spans) =
            (attribute_list(&text_attributes(text, palette)), text.spans.iter().map(span).collect::<String>());
        format!("<text x=\"{}\" y=\"{}\"{attributes}>{spans}</text>\n", baseline(text).x, baseline(text).y)
    });
    format!("<g{}>\n{}</g>\n", attribute_list(&SHARED), marks.chain(texts).collect::<String>())
}

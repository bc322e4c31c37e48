//! The Export menu's downloads.

use wasm_bindgen::{JsCast, JsValue};
use web_sys::HtmlCanvasElement;

use super::workspace::Workspace;
use crate::notation::latex;
use crate::platform::{self, files, size};
use crate::render::figure::{self, Placed};
use crate::scene::Pixel;

use crate::ui::Surroundings;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Format {
    Json,
    Svg,
    /// The first picture alone, without the verdict: a figure for a paper.
    Figure,
    Png,
    Latex,
    Python,
}

impl Format {
    pub const ALL: [(&str, Self); 6] = [
        ("Results (JSON)", Self::Json),
        ("Picture (SVG)", Self::Svg),
        ("Picture (PNG)", Self::Png),
        ("First picture alone (SVG)", Self::Figure),
        ("LaTeX", Self::Latex),
        ("Python", Self::Python),
    ];
}

/// Takes what it needs from the lab at once; the download follows when the returned future runs.
pub fn export(
    format: Format,
    lab: &dyn Workspace,
    around: &Surroundings,
) -> impl Future<Output = Result<(), JsValue>> + use<> {
    let (text, extension, media_type) = match format {
        Format::Json => {
            (lab.results().map(|results| format!("{results:#}\n")).unwrap_or_default(), "json", "application/json")
        }
        Format::Svg | Format::Figure => (picture(lab, around, format == Format::Figure), "svg", "image/svg+xml"),
        Format::Png => (picture(lab, around, false), "png", "image/png"),
        Format::Latex => (latex::document(&lab.latex()), "tex", "application/x-tex"),
        Format::Python => (lab.python(), "py", "text/x-python"),
    };
    let name = format!("eigenscope_{}.{extension}", lab.about().id);
    let long = (crate::HAS_EVERY_LAB && format == Format::Json).then(|| lab.long_result()).flatten();
    async move {
        let url = match long.filter(|_| crate::HAS_EVERY_LAB) {
            Some((key, items)) => {
                let opening = format!("{},\n  \"{key}\": [", text.trim_end().trim_end_matches('}').trim_end());
                let lines =
                    items.enumerate().map(|(index, item)| format!("{}\n    {item}", if index > 0 { "," } else { "" }));
                files::long_text_url([opening].into_iter().chain(lines).chain(["\n  ]\n}\n".to_owned()]), media_type)
                    .await?
            }
            None if format == Format::Png => files::png_url(&text).await?,
            None => files::text_url(&text, media_type)?,
        };
        files::download(&url, &name);
        Ok(())
    }
}

/// The panels that are showing, where they are showing.
fn picture(lab: &dyn Workspace, around: &Surroundings, is_alone: bool) -> String {
    let (panels, headline) = (lab.panels(), lab.verdict().sentence());
    let place = |(index, panel)| {
        let card = platform::document().query_selector(&format!("[data-panel='{index}']")).ok()??;
        let (rectangle, size) = (card.get_bounding_client_rect(), size::size_of(&card));
        let canvas = card.query_selector(".stage canvas:not([hidden])").ok()?;
        let image = canvas.and_then(|canvas| canvas.unchecked_into::<HtmlCanvasElement>().to_data_url().ok());
        (size.min() > 0.0).then(|| Placed {
            panel,
            corner: Pixel::new(rectangle.left(), rectangle.top()).map(f64::round),
            size,
            image,
        })
    };
    figure::markup(
        if is_alone { "" } else { &headline },
        &panels.iter().enumerate().filter_map(place).take(if is_alone { 1 } else { usize::MAX }).collect::<Vec<_>>(),
        &around.palette,
        around.look.weight,
    )
}

//! The system's preferences, and the style sheet's colours.

use gloo_events::EventListener;
use web_sys::MediaQueryList;

use super::{root, window};
use crate::scene::paint::Palette;

const DARK: &str = "(prefers-color-scheme: dark)";

fn media(query: &str) -> Option<MediaQueryList> {
    window().match_media(query).ok()?
}

pub fn prefers_dark() -> bool {
    media(DARK).is_some_and(|list| list.matches())
}

pub fn prefers_stillness() -> bool {
    media("(prefers-reduced-motion: reduce)").is_some_and(|list| list.matches())
}

pub fn can_hover() -> bool {
    media("(hover: hover)").is_some_and(|list| list.matches())
}

pub fn on_system_theme_change(changed: impl Fn() + 'static) -> Option<EventListener> {
    Some(EventListener::new(media(DARK)?.as_ref(), "change", move |_| changed()))
}

/// How much larger than usual the page's type is: on a very large screen, in presenter mode, or by the user's wish.
pub fn type_scale() -> f64 {
    let size = window()
        .get_computed_style(&root())
        .ok()
        .flatten()
        .and_then(|style| style.get_property_value("font-size").ok());
    size.map(|size| js_sys::parse_float(&size) / 16.0).filter(|scale| *scale > 0.0).unwrap_or(1.0)
}

/// Switches the style sheet over and reads its colours back, so that they are defined only there.
pub fn apply(is_dark: bool, is_presenting: bool) -> Palette {
    let root = root();
    root.set_attribute("data-theme", if is_dark { "dark" } else { "light" }).ok();
    root.toggle_attribute_with_force("data-presenter", is_presenting).ok();
    let style = window().get_computed_style(&root).ok().flatten();
    Palette::from_tokens(|token| {
        let value =
            style.as_ref().and_then(|style| style.get_property_value(&format!("--{token}")).ok()).unwrap_or_default();
        // The release's style sheet shortens #ffffff to #fff.
        let digits = value.trim().trim_start_matches('#');
        let digits: String = digits.chars().flat_map(|digit| std::iter::repeat_n(digit, 6 / digits.len())).collect();
        let [_, rgb @ ..] = u32::from_str_radix(&digits, 16).unwrap_or(0x80_80_80).to_be_bytes();
        rgb
    })
}

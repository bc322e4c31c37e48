//! The address bar.

use gloo_events::EventListener;
use wasm_bindgen::JsValue;

use super::window;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The page's address with this fragment.
pub fn absolute(fragment: &str) -> String {
    let current = window().location().href().unwrap_or_default();
    format!("{}{fragment}", current.split('#').next().unwrap_or_default())
}

/// A browser may refuse frequent writes; the next one catches up.
pub fn replace(fragment: &str) {
    window().history().and_then(|history| history.replace_state_with_url(&JsValue::NULL, "", Some(fragment))).ok();
}

pub fn push(fragment: &str) {
    window().history().and_then(|history| history.push_state_with_url(&JsValue::NULL, "", Some(fragment))).ok();
}

/// Fires for links, typing, Back and Forward, but not for `replace` and `push`.
pub fn on_change(changed: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "hashchange", move |_| changed())
}

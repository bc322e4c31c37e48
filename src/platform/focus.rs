//! Keeps the keyboard’s place when the button that it pressed goes away.

use gloo_events::{EventListener, EventListenerOptions};
use gloo_timers::callback::Timeout;
use wasm_bindgen::JsCast;
use web_sys::{FocusOptions, HtmlElement, MouseEvent};

use super::{document, window};

/// The focus goes to the nearest thing around the button that is still there.
pub fn keep_in_reach() -> EventListener {
    EventListener::new_with_options(&window(), "click", EventListenerOptions::run_in_capture_phase(), |event| {
        if event.unchecked_ref::<MouseEvent>().detail() > 0 {
            return;
        }
        let path = event.composed_path();
        let rescue = move || {
            document().active_element().filter(|active| active.matches("body, :disabled") == Ok(true))?;
            let mut around = path.iter().skip(1).filter_map(|node| node.dyn_into::<HtmlElement>().ok());
            let nearest = around.find(|element| element.offset_height() > 0)?;
            nearest.set_tab_index(nearest.tab_index());
            nearest.focus().ok()
        };
        Timeout::new(0, move || rescue().unwrap_or_default()).forget();
    })
}

pub fn move_to(selector: &str) -> Option<()> {
    let (element, options) =
        (document().query_selector(selector).ok()??.unchecked_into::<HtmlElement>(), FocusOptions::new());
    element.set_tab_index(element.tab_index());
    options.set_prevent_scroll(true);
    element.focus_with_options(&options).ok()
}

/// For when the whole page is about to be replaced.
pub fn keep_on_page() {
    let is_lost = || document().active_element().is_none_or(|active| active.matches("body") == Ok(true));
    Timeout::new(0, move || is_lost().then(|| move_to("main")).flatten().unwrap_or_default()).forget();
}

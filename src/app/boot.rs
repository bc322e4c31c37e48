//! Starts the page, and passes it from the small module to the whole one. `static/loader.js` is the other half.

use std::cell::RefCell;

use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::File;
use yew::AppHandle;

use super::session::Memento;
use super::shell::{Shell, ShellProps};
use super::workspace::Workspace;
use crate::jobs;
use crate::platform;

thread_local! {
    static RUNNING: RefCell<Option<AppHandle<Shell>>> = const { RefCell::new(None) };
}

/// What the page starts with.
pub struct Launch {
    pub labs: Vec<Box<dyn Workspace>>,
    /// The first lab, as the small module left it.
    pub memento: Option<Memento>,
    /// A file that was dropped on the small module.
    pub file: Option<File>,
    /// Whether Teach was pressed there.
    pub is_teaching: bool,
    /// Fetches the whole module and gives its `start`; `None` in the whole module itself.
    pub fetch_whole: Option<Function>,
}

pub fn start(launch: Launch) {
    // A fresh root, which no listener of an earlier module knows.
    let old = platform::document().get_element_by_id("app").expect("index.html has the element");
    let root = old.clone_node().expect("an element can be cloned").unchecked_into();
    old.replace_with_with_node_1(&root).expect("the element has a parent");
    let props = ShellProps { launch: RefCell::new(Some(launch)) };
    RUNNING.set(Some(yew::Renderer::with_root_and_props(root.unchecked_into(), props).render()));
}

pub async fn fetch_whole(fetch: Function) -> Result<Function, JsValue> {
    Ok(JsFuture::from(fetch.call0(&JsValue::NULL)?.unchecked_into::<Promise>()).await?.unchecked_into())
}

pub fn hand_over(start_whole: Function, memento: &Memento, file: Option<File>, is_teaching: bool) {
    let bytes = Uint8Array::from(&jobs::encode(memento)[..]);
    // The shell cannot be destroyed from inside its own update.
    wasm_bindgen_futures::spawn_local(async move {
        RUNNING.take().into_iter().for_each(AppHandle::destroy);
        start_whole
            .call3(&JsValue::NULL, &bytes, &file.into(), &is_teaching.into())
            .unwrap_or_else(|error| wasm_bindgen::throw_val(error));
    });
}

//! The page.

use eigenscope::app::Shell;
use eigenscope::platform;

fn main() {
    let root = platform::document().get_element_by_id("app").expect("index.html has the element");
    yew::Renderer::<Shell>::with_root(root).render();
}

//! The rules of docs/architecture.md.

use std::fs;
use std::path::{Path, PathBuf};

/// Each may import only those after it.
const LAYERS: [&str; 10] = ["app", "labs", "ui", "render", "platform", "jobs", "scene", "table", "notation", "math"];
const BROWSER_CRATES: [&str; 5] = ["yew", "web_sys", "js_sys", "wasm_bindgen", "gloo_"];

fn sources(folder: &Path) -> Vec<(PathBuf, String)> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries
        .flat_map(
            |path| if path.is_dir() { sources(&path) } else { vec![(path.clone(), fs::read_to_string(path).unwrap())] },
        )
        .collect()
}

fn layer(name: &str) -> Vec<(PathBuf, String)> {
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(name))
}

#[test]
fn imports_point_down() {
    for (depth, name) in LAYERS.iter().enumerate() {
        for (path, text) in layer(name) {
            for import in text.split("crate::").skip(1) {
                let roots =
                    import.strip_prefix('{').map_or(import.split(':').next(), |group| group.split('}').next()).unwrap();
                assert!(
                    !roots.split(", ").any(|root| LAYERS[..depth].iter().any(|above| root.starts_with(above))),
                    "{path:?} imports {roots}"
                );
            }
        }
    }
}

#[test]
fn only_views_and_the_layers_around_them_touch_the_browser() {
    let below_platform = LAYERS[5..].iter().flat_map(|name| layer(name));
    let models =
        layer("labs").into_iter().filter(|(path, _)| !path.iter().any(|part| part == "view.rs" || part == "view"));
    for (path, text) in below_platform.chain(models) {
        assert!(
            !BROWSER_CRATES.iter().chain(&["crate::platform", "crate::ui"]).any(|name| text.contains(name)),
            "{path:?} uses the browser"
        );
    }
}

#[test]
fn labs_do_not_import_each_other() {
    for (path, text) in layer("labs") {
        for about in eigenscope::app::registry::LABS.iter().filter(|about| !path.iter().any(|part| part == about.id)) {
            assert!(!text.contains(&format!("labs::{}", about.id)), "{path:?} imports {}", about.id);
        }
    }
}

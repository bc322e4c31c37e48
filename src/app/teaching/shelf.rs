//! The lectures that this browser keeps, each as its link.

use super::lecture::Lecture;
use crate::notation::link::Link;
use crate::platform::storage::Store;

const PREFIX: &str = "lecture.";

pub fn new_name() -> String {
    format!("{PREFIX}{}", js_sys::Date::now())
}

pub fn get(name: &str) -> Option<Lecture> {
    Some(Lecture::read(&Link::parse(&Store::Lasting.get(name)?).keys).ok()?.0)
}

/// The newest first.
pub fn all() -> Vec<(String, Lecture)> {
    let mut names: Vec<String> = Store::Lasting.names().into_iter().filter(|name| name.starts_with(PREFIX)).collect();
    names.sort_unstable_by(|a, b| b.cmp(a));
    names.into_iter().filter_map(|name| Some((name.clone(), get(&name)?))).collect()
}

/// Says whether the browser took it. A lecture with no scenes is not kept.
pub fn put(name: &str, lecture: &Lecture) -> bool {
    if lecture.scenes.is_empty() {
        Store::Lasting.remove(name);
        return true;
    }
    Store::Lasting.set(name, &lecture.link().fragment())
}

//! Keeps an `<svg>` equal to a drawing, touching only the attributes that changed.

use web_sys::Element;

use super::svg;
use crate::platform::document;
use crate::scene::drawing::{Drawing, Mark, Target, Text};
use crate::scene::handle::TARGET_RADIUS;
use crate::scene::paint::Palette;

/// The attribute that holds a target's index among its scene's handles.
pub const HANDLE_INDEX: &str = "data-handle";

pub struct Layer {
    marks: Group,
    texts: Group,
    targets: Group,
    shown: Drawing,
    palette: Option<Palette>,
}

struct Group {
    parent: Element,
    children: Vec<Element>,
}

fn append(parent: &Element, tag: &str) -> Element {
    let child = document().create_element_ns(Some("http://www.w3.org/2000/svg"), tag).expect("the tag is valid");
    parent.append_child(&child).expect("an element can hold an element");
    child
}

fn set(element: &Element, name: &str, value: &str) {
    element.set_attribute(name, value).expect("the name is valid");
}

fn set_changed<const COUNT: usize>(
    element: &Element,
    new: [(&str, String); COUNT],
    old: Option<[(&str, String); COUNT]>,
) {
    for (index, (name, value)) in new.iter().enumerate() {
        if old.as_ref().is_none_or(|old| old[index].1 != *value) {
            set(element, name, value);
        }
    }
}

impl Group {
    fn update<Part: PartialEq>(
        &mut self,
        tag: &str,
        new: &[Part],
        old: &[Part],
        patch: impl Fn(&Element, &Part, Option<&Part>),
    ) {
        self.children.drain(new.len().min(self.children.len())..).for_each(|spare| spare.remove());
        self.children.resize_with(new.len(), || append(&self.parent, tag));
        for (index, (element, part)) in self.children.iter().zip(new).enumerate() {
            if old.get(index) != Some(part) {
                patch(element, part, old.get(index));
            }
        }
    }
}

impl Layer {
    /// Appends an empty `<svg>` to `parent`.
    pub fn new(parent: &Element) -> Self {
        let root = &append(parent, "svg");
        svg::SHARED.iter().for_each(|(name, value)| set(root, name, value));
        let [marks, texts, targets] = [(); 3].map(|()| Group { parent: append(root, "g"), children: Vec::new() });
        set(&texts.parent, "aria-hidden", "true");
        Self { marks, texts, targets, shown: Drawing::default(), palette: None }
    }

    pub fn shown(&self) -> &Drawing {
        &self.shown
    }

    pub fn target(&self, handle: usize) -> Option<&Element> {
        self.targets.children.get(self.shown.targets.iter().position(|target| target.handle == handle)?)
    }

    pub fn show(&mut self, drawing: Drawing, palette: &Palette) {
        if self.palette.as_ref() != Some(palette) {
            (self.shown, self.palette) = (Drawing::default(), Some(palette.clone()));
        }
        self.marks.update("path", &drawing.marks, &self.shown.marks, |element, new, old| {
            patch_mark(element, new, old, palette)
        });
        self.texts.update("text", &drawing.texts, &self.shown.texts, |element, new, old| {
            patch_text(element, new, old, palette)
        });
        self.targets.update("circle", &drawing.targets, &self.shown.targets, patch_target);
        self.shown = drawing;
    }
}

fn patch_mark(element: &Element, new: &Mark, old: Option<&Mark>, palette: &Palette) {
    if old.is_none_or(|old| old.path != new.path) {
        set(element, "d", &new.path);
    }
    if old.is_none_or(|old| old.paint != new.paint) {
        set_changed(
            element,
            svg::paint_attributes(&new.paint, palette),
            old.map(|old| svg::paint_attributes(&old.paint, palette)),
        );
    }
}

fn patch_text(element: &Element, new: &Text, old: Option<&Text>, palette: &Palette) {
    set(element, "transform", &svg::text_translation(new));
    if old.is_none_or(|old| (old.font, old.size, old.ink) != (new.font, new.size, new.ink)) {
        set_changed(element, svg::text_attributes(new, palette), old.map(|old| svg::text_attributes(old, palette)));
    }
    if old.is_none_or(|old| old.spans != new.spans) {
        element.set_text_content(None);
        for span in &new.spans {
            let child = append(element, "tspan");
            set(&child, "font-style", svg::span_style(span));
            child.set_text_content(Some(&span.text));
        }
    }
}

fn patch_target(element: &Element, new: &Target, old: Option<&Target>) {
    set(element, "transform", &svg::translation(new.centre));
    if old.is_none_or(|old| (old.handle, &old.name) != (new.handle, &new.name)) {
        let (radius, index) = (TARGET_RADIUS.to_string(), new.handle.to_string());
        let fixed = [("class", "handle"), ("tabindex", "0"), ("role", "button"), ("aria-roledescription", "handle")];
        for (name, value) in
            fixed.into_iter().chain([("r", &*radius), (HANDLE_INDEX, &index), ("aria-label", &new.name)])
        {
            set(element, name, value);
        }
    }
}

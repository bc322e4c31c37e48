//! Keeps an `<svg>` equal to a drawing, touching only the attributes that changed.

use crate::scene::Pixel;
use wasm_bindgen::JsCast;
use web_sys::{Element, SvgElement};

use super::svg;
use crate::notation::formula::Span;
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

/// Paint goes in the element's style. As attributes it would be parsed again whenever the path changed.
fn set_changed<const COUNT: usize>(
    element: &Element,
    new: [(&str, String); COUNT],
    old: Option<[(&str, String); COUNT]>,
) {
    let style = element.unchecked_ref::<SvgElement>().style();
    for (index, (name, value)) in new.iter().enumerate() {
        if old.as_ref().is_none_or(|old| old[index].1 != *value) {
            style.set_property(name, value).expect("the style is writable");
        }
    }
}

fn set_position(element: &Element, names: [&str; 2], at: Pixel) {
    for (name, coordinate) in names.into_iter().zip(&at) {
        set(element, name, &(coordinate.round() as i32).to_string());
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
    if old.is_none_or(|old| svg::baseline(old) != svg::baseline(new)) {
        set_position(element, ["x", "y"], svg::baseline(new));
    }
    if old.is_none_or(|old| (old.font, old.size, old.ink) != (new.font, new.size, new.ink)) {
        set_changed(element, svg::text_attributes(new, palette), old.map(|old| svg::text_attributes(old, palette)));
    }
    patch_spans(element, &new.spans, old.map_or(&[], |old| &old.spans));
}

/// Changing only the words keeps the nodes, and with them their styles and layout boxes.
fn patch_spans(element: &Element, new: &[Span], old: &[Span]) {
    if new.iter().map(|span| span.is_italic).eq(old.iter().map(|span| span.is_italic)) {
        let children = std::iter::successors(element.first_child(), |child| child.next_sibling());
        for ((new, _), child) in new.iter().zip(old).zip(children).filter(|((new, old), _)| new != old) {
            // A span that was empty has no text node yet.
            child.first_child().unwrap_or(child).set_text_content(Some(&new.text));
        }
        return;
    }
    element.set_text_content(None);
    for span in new {
        let child = append(element, "tspan");
        set(&child, "font-style", svg::span_style(span));
        child.set_text_content(Some(&span.text));
    }
}

fn patch_target(element: &Element, new: &Target, old: Option<&Target>) {
    set_position(element, ["cx", "cy"], new.centre);
    if old.is_none_or(|old| (old.handle, &old.name, old.is_tab_stop) != (new.handle, &new.name, new.is_tab_stop)) {
        let (radius, index) = (TARGET_RADIUS.to_string(), new.handle.to_string());
        let tab_index = if new.is_tab_stop { "0" } else { "-1" };
        let fixed =
            [("class", "handle"), ("tabindex", tab_index), ("role", "button"), ("aria-roledescription", "handle")];
        for (name, value) in
            fixed.into_iter().chain([("r", &*radius), (HANDLE_INDEX, &index), ("aria-label", &new.name)])
        {
            set(element, name, value);
        }
    }
}

//! The size of an element, and of its canvas in device pixels.

use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Element, HtmlCanvasElement, ResizeObserver};

use super::window;
use crate::scene::Pixel;

pub struct SizeWatch {
    observer: ResizeObserver,
    _report: Closure<dyn Fn()>,
}

impl SizeWatch {
    /// Reports once after the first layout, then after each change. A hidden element has size zero.
    pub fn new(element: &Element, report: impl Fn(Pixel) + 'static) -> Self {
        let watched = element.clone();
        let report = Closure::new(move || report(size_of(&watched)));
        let observer = ResizeObserver::new(report.as_ref().unchecked_ref()).expect("the callback is a function");
        observer.observe(element);
        Self { observer, _report: report }
    }
}

impl Drop for SizeWatch {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

pub fn size_of(element: &Element) -> Pixel {
    Pixel::new(element.client_width().into(), element.client_height().into())
}

/// Gives the canvas one pixel per device pixel, and returns how many of those make a CSS pixel.
pub fn fit_canvas(canvas: &HtmlCanvasElement, size: Pixel) -> f64 {
    let density = window().device_pixel_ratio().clamp(1.0, 3.0);
    let [width, height] = [size.x, size.y].map(|length| (length * density).round() as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    density
}

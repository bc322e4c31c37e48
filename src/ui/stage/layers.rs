//! The stage's three layers. Each is redrawn only when what it depends on has changed.

use std::rc::Rc;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, FocusOptions, HtmlCanvasElement, HtmlElement};
use yew::Callback;

use crate::platform;
use crate::render::bitmap;
use crate::render::layer::Layer;
use crate::render::webgl::SurfaceLayer;
use crate::scene;
use crate::scene::camera::Projection;
use crate::scene::paint::Palette;
use crate::scene::shape::{Backdrop, Bulk, Scene};
use crate::ui::Surroundings;

pub struct Layers {
    root: Element,
    backdrop: Layer,
    canvas: HtmlCanvasElement,
    /// A canvas that has had a WebGL context can have no other.
    plain_canvas: HtmlCanvasElement,
    /// `None` until it is first needed; then `Some(None)` if the browser has no WebGL2.
    webgl: Option<Option<SurfaceLayer>>,
    shapes: Layer,
    still: Option<Still>,
    cursor: &'static str,
    /// Set when a big cloud or a surface is drawn coarsely, and so should be drawn again.
    pub is_thinned: bool,
}

/// What the two lower layers were drawn from.
#[derive(PartialEq)]
struct Still {
    backdrop: Backdrop,
    bulk: Option<Bulk>,
    projection: Projection,
    palette: Rc<Palette>,
    weight: f64,
}

impl Drop for Layers {
    fn drop(&mut self) {
        if crate::HAS_EVERY_LAB
            && let Some(Some(webgl)) = self.webgl.take()
        {
            webgl.canvas.remove();
            webgl.give_back();
        }
    }
}

impl Layers {
    pub fn new(root: &Element) -> Self {
        let backdrop = Layer::new(root);
        let [canvas, plain_canvas] = [(); 2].map(|()| {
            let canvas: HtmlCanvasElement = platform::create("canvas");
            canvas.set_hidden(true);
            root.append_child(&canvas).expect("an element can hold a canvas");
            canvas
        });
        Self {
            root: root.clone(),
            backdrop,
            canvas,
            plain_canvas,
            webgl: None,
            shapes: Layer::new(root),
            still: None,
            cursor: "",
            is_thinned: false,
        }
    }

    /// `false` if the scene needs WebGL2 and there is none.
    pub fn draw(&mut self, scene: &Scene, projection: &Projection, around: &Surroundings) -> bool {
        let (palette, weight) = (around.palette.clone(), around.look.weight);
        let still = Still {
            backdrop: scene.backdrop.clone(),
            bulk: scene.bulk.clone(),
            projection: *projection,
            palette,
            weight,
        };
        let is_surface = matches!(scene.bulk, Some(Bulk::Surface(_)));
        if self.still.as_ref() != Some(&still) {
            self.backdrop.show(scene::draw_backdrop(&scene.backdrop, projection, weight), &around.palette);
            self.canvas.set_hidden(!is_surface);
            self.plain_canvas.set_hidden(is_surface || scene.bulk.is_none());
            let is_moving =
                self.still.as_ref().is_some_and(|old| old.bulk == still.bulk && old.projection != *projection);
            match scene.bulk() {
                Some(Bulk::Surface(relief)) => {
                    let is_changing = self.webgl.is_none() || self.still.is_some();
                    let take = || {
                        let webgl = SurfaceLayer::take(projection.size)?;
                        self.canvas.replace_with_with_node_1(&webgl.canvas).expect("the canvas has a parent");
                        self.canvas = webgl.canvas.clone();
                        self.canvas.set_hidden(false);
                        Some(webgl)
                    };
                    let webgl = self.webgl.get_or_insert_with(take).as_mut();
                    self.is_thinned =
                        webgl.is_some_and(|webgl| webgl.draw(relief, projection, &around.palette, is_changing));
                }
                Some(Bulk::Cloud(cloud)) => {
                    self.is_thinned =
                        bitmap::draw_cloud(&self.plain_canvas, &cloud.0, projection, &around.palette, is_moving)
                }
                Some(Bulk::Raster(raster)) => drop(bitmap::draw_raster(&self.plain_canvas, &raster.0, projection)),
                None => {}
            }
            self.still = Some(still);
        }
        self.shapes.show(scene::draw_scene(scene, projection, self.backdrop.shown(), around.look), &around.palette);
        !is_surface || matches!(self.webgl, Some(Some(_)))
    }

    pub fn on_context_lost(&self, lost: Callback<()>) -> EventListener {
        let options = EventListenerOptions::run_in_capture_phase();
        EventListener::new_with_options(&self.root, "webglcontextlost", options, move |_| lost.emit(()))
    }

    pub fn redraw_in_full(&mut self) {
        self.still = None;
    }

    /// A browser may never give a lost context back, so the next drawing brings a new one, on a new canvas.
    pub fn renew_webgl(&mut self) {
        (self.webgl, self.still) = (None, None);
    }

    /// So that the arrow keys and Delete act on what was last touched.
    pub fn focus(&self, handle: usize) {
        let options = FocusOptions::new();
        options.set_prevent_scroll(true);
        self.shapes
            .target(handle)
            .unwrap_or(&self.root)
            .unchecked_ref::<HtmlElement>()
            .focus_with_options(&options)
            .ok();
    }

    pub fn set_cursor(&mut self, cursor: &'static str) {
        if std::mem::replace(&mut self.cursor, cursor) != cursor {
            self.root.set_attribute("data-cursor", cursor).ok();
        }
    }
}

//! Big clouds and photographs, on a plain canvas. Without a GPU, WebGL takes a second over a million points.

use wasm_bindgen::{Clamped, JsValue};
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement, ImageData};

use crate::platform;
use crate::platform::size::fit_canvas;
use crate::scene::Vector;
use crate::scene::camera::Projection;
use crate::scene::cloud::Cloud;
use crate::scene::paint::Palette;
use crate::scene::shape::Raster;

const MOST_WHILE_MOVING: usize = 150_000;
/// Points are painted no finer than this many to a CSS pixel.
const FINEST: f64 = 2.0;

fn context(canvas: &HtmlCanvasElement) -> Result<CanvasRenderingContext2d, JsValue> {
    Ok(JsValue::from(canvas.get_context("2d")?).into())
}

fn fill(canvas: &HtmlCanvasElement, rgba: &[u8], size: [usize; 2]) -> Result<(), JsValue> {
    let [width, height] = size.map(|side| side as u32);
    if (canvas.width(), canvas.height()) != (width, height) {
        canvas.set_width(width);
        canvas.set_height(height);
    }
    context(canvas)?.put_image_data(&ImageData::new_with_u8_clamped_array(Clamped(rgba), width)?, 0.0, 0.0)
}

/// Says whether some of its detail was left out, as it is while the camera moves.
pub fn draw_cloud(
    canvas: &HtmlCanvasElement,
    cloud: &Cloud,
    projection: &Projection,
    palette: &Palette,
    is_moving: bool,
) -> bool {
    let stride = if is_moving { cloud.count().div_ceil(MOST_WHILE_MOVING) } else { 1 };
    let density = platform::window().device_pixel_ratio().clamp(1.0, if is_moving { 1.0 } else { FINEST });
    let size = [projection.size.x, projection.size.y].map(|length| (length * density).round() as usize);
    fill(canvas, &cloud.paint(projection, palette, size, stride), size).ok();
    stride > 1 || (is_moving && platform::window().device_pixel_ratio() > 1.0)
}

pub fn draw_raster(canvas: &HtmlCanvasElement, raster: &Raster, projection: &Projection) -> Result<(), JsValue> {
    let (source, density): (HtmlCanvasElement, _) = (platform::create("canvas"), fit_canvas(canvas, projection.size));
    let rgba: Vec<[u8; 4]> =
        raster.rgb.as_chunks().0.iter().map(|&[red, green, blue]| [red, green, blue, 255]).collect();
    fill(&source, rgba.as_flattened(), raster.size)?;
    let ([width, height], context) = (raster.size.map(|side| side as f64), context(canvas)?);
    let (corner, scale) = (projection.pixel(Vector::y() * height) * density, projection.scale.x * density);
    context.clear_rect(0.0, 0.0, canvas.width().into(), canvas.height().into());
    context.draw_image_with_html_canvas_element_and_dw_and_dh(
        &source,
        corner.x,
        corner.y,
        width * scale,
        height * scale,
    )
}

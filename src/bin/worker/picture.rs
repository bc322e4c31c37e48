//! Has the browser decode a picture, which also turns it upright.

use eigenscope::jobs::photo::LONGEST_SIDE;
use eigenscope::scene::shape::Raster;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ImageBitmap, OffscreenCanvas, OffscreenCanvasRenderingContext2d, Response, WorkerGlobalScope};

/// `None` fetches the built-in one.
pub async fn decode(file: Option<Blob>) -> Result<Raster, JsValue> {
    let scope: WorkerGlobalScope = js_sys::global().unchecked_into();
    let file = match file {
        Some(file) => file,
        None => {
            JsFuture::from(JsFuture::from(scope.fetch_with_str("cat.webp")).await?.unchecked_into::<Response>().blob()?)
                .await?
                .unchecked_into()
        }
    };
    let bitmap: ImageBitmap = JsFuture::from(scope.create_image_bitmap_with_blob(&file)?).await?.unchecked_into();
    let scale = (f64::from(LONGEST_SIDE) / f64::from(bitmap.width().max(bitmap.height()))).min(1.0);
    let [width, height] = [bitmap.width(), bitmap.height()].map(|side| (f64::from(side) * scale).round().max(1.0));
    let context: OffscreenCanvasRenderingContext2d =
        JsValue::from(OffscreenCanvas::new(width as u32, height as u32)?.get_context("2d")?).unchecked_into();
    js_sys::Reflect::set(&context, &"imageSmoothingQuality".into(), &"high".into())?;
    // Whatever is transparent counts as white paper.
    context.set_fill_style_str("white");
    context.fill_rect(0.0, 0.0, width, height);
    context.draw_image_with_image_bitmap_and_dw_and_dh(&bitmap, 0.0, 0.0, width, height)?;
    bitmap.close();
    let rgba = context.get_image_data(0.0, 0.0, width, height)?.data();
    Ok(Raster {
        size: [width as usize, height as usize],
        rgb: rgba.chunks(4).flat_map(|pixel| &pixel[..3]).copied().collect(),
    })
}

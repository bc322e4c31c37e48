//! Handing files to the user.

use gloo_timers::callback::Timeout;
use js_sys::{Array, Date, Promise, Uint8Array};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url,
};

use super::{create, window};

const PNG_SCALE: u32 = 2;
const LONGEST_TURN_MS: f64 = 15.0;
const URL_LIFETIME_MS: u32 = 30_000;

/// As bytes, which spares the browser two changes of encoding.
fn part(text: &str) -> Array {
    Array::of1(&Uint8Array::from(text.as_bytes()))
}

pub fn text_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    url(&part(text), media_type)
}

/// The page gets its turn between the pieces.
pub async fn long_text_url(pieces: impl Iterator<Item = String>, media_type: &str) -> Result<String, JsValue> {
    let (parts, mut since) = (Array::new(), Date::now());
    for piece in pieces {
        parts.push(Blob::new_with_u8_array_sequence(&part(&piece))?.as_ref());
        if Date::now() - since > LONGEST_TURN_MS {
            JsFuture::from(Promise::new(&mut |done, _| drop(window().set_timeout_with_callback(&done)))).await?;
            since = Date::now();
        }
    }
    url(&parts, media_type)
}

fn url(parts: &Array, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_blob_sequence_and_options(parts, &options)?;
    let url = Url::create_object_url_with_blob(&blob)?;
    let expiring = url.clone();
    Timeout::new(URL_LIFETIME_MS, move || drop(Url::revoke_object_url(&expiring))).forget();
    Ok(url)
}

pub async fn png_url(svg: &str) -> Result<String, JsValue> {
    let image = HtmlImageElement::new()?;
    image.set_src(&text_url(svg, "image/svg+xml")?);
    JsFuture::from(image.decode()).await?;
    let canvas: HtmlCanvasElement = create("canvas");
    canvas.set_width(image.natural_width() * PNG_SCALE);
    canvas.set_height(image.natural_height() * PNG_SCALE);
    let context = CanvasRenderingContext2d::from(JsValue::from(canvas.get_context("2d")?));
    context.draw_image_with_html_image_element_and_dw_and_dh(
        &image,
        0.0,
        0.0,
        canvas.width().into(),
        canvas.height().into(),
    )?;
    canvas.to_data_url()
}

pub fn download(url: &str, name: &str) {
    let anchor: HtmlAnchorElement = create("a");
    anchor.set_href(url);
    anchor.set_download(name);
    anchor.click();
}

//! Handing files to the user.

use gloo_timers::callback::Timeout;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    Blob, BlobPropertyBag, CanvasRenderingContext2d, HtmlAnchorElement, HtmlCanvasElement, HtmlImageElement, Url,
};

use super::create;

const PNG_SCALE: u32 = 2;
const URL_LIFETIME_MS: u32 = 30_000;

pub fn text_url(text: &str, media_type: &str) -> Result<String, JsValue> {
    let options = BlobPropertyBag::new();
    options.set_type(media_type);
    let blob = Blob::new_with_str_sequence_and_options(&js_sys::Array::of1(&text.into()), &options)?;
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

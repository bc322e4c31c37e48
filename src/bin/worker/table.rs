//! Streams a file into the table reader. The browser fetches the next piece while the last is being read.

use eigenscope::table::{Reader, Table};
use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{Blob, ReadableStreamDefaultReader, ReadableStreamReadResult};

const UNREADABLE: &str = "The file could not be read. It may have been moved or changed: open it again.";

pub async fn read(file: Option<Blob>, sheet: Option<&str>, report: &dyn Fn(f64)) -> Result<Table, String> {
    let file = file.ok_or(UNREADABLE)?;
    let (mut reader, mut bytes) = (Reader::new(file.size() as u64, sheet)?, Vec::new());
    let stream: ReadableStreamDefaultReader = file.stream().get_reader().unchecked_into();
    loop {
        let next: ReadableStreamReadResult =
            JsFuture::from(stream.read()).await.map_err(|_| UNREADABLE)?.unchecked_into();
        let Ok(piece) = next.get_value().dyn_into::<Uint8Array>() else { return reader.finish(report) };
        bytes.resize(piece.length() as usize, 0);
        piece.copy_to(&mut bytes);
        reader.feed(&bytes, report)?;
    }
}

//! Reads a file a piece at a time.

use std::io::{Error, Read, Result, Seek, SeekFrom};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

pub struct BlobReader {
    blob: Option<Blob>,
    position: u64,
}

impl BlobReader {
    pub fn new(blob: Option<Blob>) -> Self {
        Self { blob, position: 0 }
    }

    fn blob(&self) -> Result<&Blob> {
        self.blob.as_ref().ok_or_else(|| Error::other("no file was sent"))
    }
}

impl Read for BlobReader {
    fn read(&mut self, into: &mut [u8]) -> Result<usize> {
        let start = self.position as f64;
        let slice = self.blob()?.slice_with_f64_and_f64(start, start + into.len() as f64);
        let buffer = slice.and_then(|slice| FileReaderSync::new()?.read_as_array_buffer(&slice));
        let bytes = Uint8Array::new(buffer.map_err(|_| Error::other("the browser refused"))?.as_ref());
        bytes.copy_to(&mut into[..bytes.length() as usize]);
        self.position += u64::from(bytes.length());
        Ok(bytes.length() as usize)
    }
}

impl Seek for BlobReader {
    fn seek(&mut self, to: SeekFrom) -> Result<u64> {
        self.position = match to {
            SeekFrom::Start(position) => position,
            SeekFrom::End(offset) => (self.blob()?.size() as u64).saturating_add_signed(offset),
            SeekFrom::Current(offset) => self.position.saturating_add_signed(offset),
        };
        Ok(self.position)
    }
}

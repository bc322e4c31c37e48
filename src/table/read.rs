//! Reads a file a piece at a time, so that it is never all in memory beside its table.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, Encoding, UTF_8};

use super::builder::Builder;
use super::layout::{FEWEST_SAMPLE_ROWS, Layout};
use super::lines::{line_breaks, read_piece};
use super::{MOST_BYTES, Table, check_shape, workbook};

const ENCODING_SAMPLE_BYTES: usize = 200_000;
const LONGEST_LINE_BYTES: usize = 4_000_000;
/// Few enough to stay in the cache.
const PIECE_BYTES: usize = 250_000;

/// Each `report` is told the share of the file that has been read.
pub struct Reader {
    size: usize,
    sheet: Option<String>,
    /// The start of a text file, until its encoding is known; or the whole of a workbook.
    start: Vec<u8>,
    text: Option<Text>,
}

/// For a file that is all at hand.
pub fn read(bytes: &[u8], sheet: Option<&str>) -> Result<Table, String> {
    let mut reader = Reader::new(bytes.len() as u64, sheet)?;
    bytes.chunks(PIECE_BYTES).try_for_each(|piece| reader.feed(piece, &|_| ()))?;
    reader.finish(&|_| ())
}

impl Reader {
    /// `sheet` is a workbook's sheet, by name or position.
    pub fn new(size: u64, sheet: Option<&str>) -> Result<Self, String> {
        if size > MOST_BYTES {
            return Err(format!("The file is too large: the limit is {} MB.", MOST_BYTES / 1_000_000));
        }
        Ok(Self { size: size as usize, sheet: sheet.map(str::to_owned), start: Vec::new(), text: None })
    }

    pub fn feed(&mut self, bytes: &[u8], report: &dyn Fn(f64)) -> Result<(), String> {
        if let Some(text) = &mut self.text {
            return text.feed(bytes, report);
        }
        self.start.extend(bytes);
        if self.start.len() < ENCODING_SAMPLE_BYTES.min(self.size) || self.start.starts_with(b"PK\x03\x04") {
            return Ok(());
        }
        let (start, mut detector) = (std::mem::take(&mut self.start), EncodingDetector::new(Iso2022JpDetection::Deny));
        detector.feed(&start[..start.len().min(ENCODING_SAMPLE_BYTES)], self.size <= ENCODING_SAMPLE_BYTES);
        self.text.insert(Text::new(detector.guess(None, Utf8Detection::Allow), self.size)).feed(&start, report)
    }

    pub fn finish(self, report: &dyn Fn(f64)) -> Result<Table, String> {
        if self.start.is_empty() {
            return self.text.ok_or(EMPTY)?.finish();
        }
        let (cells, sheets) = workbook::as_text(&self.start, self.sheet.as_deref())?;
        let mut text = Text::new(UTF_8, cells.len());
        text.feed(cells.as_bytes(), report)?;
        let mut table = text.finish()?;
        table.dialect.sheets = Some(sheets);
        Ok(table)
    }
}

const EMPTY: &str = "The file is empty.";

struct Text {
    /// It heeds a byte order mark before the encoding that it was given.
    decoder: Decoder,
    size: usize,
    fed: usize,
    unread: String,
    first_line: usize,
    /// From when there is enough to tell the layout by.
    builder: Option<Builder>,
}

impl Text {
    fn new(encoding: &'static Encoding, size: usize) -> Self {
        Self { decoder: encoding.new_decoder(), size, fed: 0, unread: String::new(), first_line: 1, builder: None }
    }

    fn feed(&mut self, bytes: &[u8], report: &dyn Fn(f64)) -> Result<(), String> {
        for piece in bytes.chunks(PIECE_BYTES) {
            self.fed += piece.len();
            self.unread.reserve(self.decoder.max_utf8_buffer_length(piece.len()).unwrap_or(0));
            let _ = self.decoder.decode_to_string(piece, &mut self.unread, self.fed == self.size);
            let lacks_sample =
                || self.unread.len() < LONGEST_LINE_BYTES && line_breaks(self.unread.as_bytes()) < FEWEST_SAMPLE_ROWS;
            // The last lines are read together, to be known as the last.
            if self.fed + PIECE_BYTES <= self.size && !(self.builder.is_none() && lacks_sample()) {
                self.read(false)?;
                report(self.fed as f64 / self.size as f64);
            }
        }
        Ok(())
    }

    fn read(&mut self, is_last: bool) -> Result<(), String> {
        let text = if is_last {
            &self.unread
        } else {
            &self.unread[..self.unread.rfind(['\n', '\r']).map_or(0, |last| last + 1)]
        };
        let builder = match &mut self.builder {
            Some(builder) => builder,
            None if self.unread.bytes().take(2_000).any(|byte| byte == 0) => {
                return Err(
                    "This is neither a text file nor an .xlsx workbook. Save it as one of those, and open that."
                        .to_owned(),
                );
            }
            unset => {
                let layout = Layout::detect(text).ok_or(if is_last {
                    EMPTY
                } else {
                    "The first line is too long: the limit is 4 MB."
                })?;
                check_shape(0, layout.names.len())?;
                unset.insert(Builder::new(layout, self.decoder.encoding().name()))
            }
        };
        let used = read_piece(text, self.first_line, is_last, builder)?;
        if self.unread.len() - used > LONGEST_LINE_BYTES {
            return Err(format!(
                "Line {} opens a quotation mark that it does not close, or is longer than the limit of 4 MB.",
                self.first_line
            ));
        }
        builder.expect(if is_last { f64::INFINITY } else { self.fed as f64 / self.size as f64 })?;
        self.first_line += line_breaks(&text.as_bytes()[..used]);
        self.unread.drain(..used);
        Ok(())
    }

    fn finish(mut self) -> Result<Table, String> {
        self.read(true)?;
        Ok(self.builder.ok_or(EMPTY)?.finish())
    }
}

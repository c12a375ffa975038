//! Judge input, as people really save it.
//!
//! Bytes are decoded (`encoding`) and cut into lines (here). A line becomes numbers (`plain` for
//! digits and spaces, `line` for all else), and the numbers become boards (`cases`).

mod cases;
mod encoding;
mod error;
mod line;
mod plain;

pub use cases::Format;
pub use error::{Cause, InputError};

use crate::Problem;
use cases::Cases;
use encoding::Decoder;
use line::Line;

/// Larger input is refused.
pub const MAX_INPUT_BYTES: u64 = 64 << 20;

/// Reads every case in `input`, or says which line is wrong and why.
///
/// The book's reference chapter lists the forms that it accepts and its limits.
pub fn read<P: Problem>(input: &[u8]) -> Result<Vec<P>, InputError> {
    if input.len() as u64 > MAX_INPUT_BYTES {
        return Err(InputError::too_large());
    }
    let mut reader = Reader::default();
    input.chunks(1 << 16).try_for_each(|chunk| reader.feed(chunk))?;
    reader.finish()
}

/// Reads the first board of a text that has `/` for each line break.
pub fn read_inline<P: Problem>(text: &str) -> Result<P, InputError> {
    Ok(read(text.replace('/', "\n").as_bytes())?.swap_remove(0))
}

/// Writes a board on one line, as [`read_inline`] reads it.
pub fn write_inline<P: Problem>(board: &P) -> String {
    board.to_string().trim_end().replace('\n', "/")
}

/// Reads input a chunk at a time, so that a large file is never held whole.
pub struct Reader<P> {
    bytes: u64,
    decoder: Decoder,
    lines: Lines<P>,
}

impl<P: Problem> Default for Reader<P> {
    fn default() -> Self {
        Self {
            bytes: 0,
            decoder: Decoder::default(),
            lines: Lines {
                count: 0,
                partial: Vec::new(),
                after_cr: false,
                numbers: Vec::new(),
                cases: Cases::default(),
            },
        }
    }
}

impl<P: Problem> Reader<P> {
    /// Takes the next bytes. A chunk may end anywhere, even inside a character.
    pub fn feed(&mut self, chunk: &[u8]) -> Result<(), InputError> {
        self.bytes += chunk.len() as u64;
        if self.bytes > MAX_INPUT_BYTES {
            return Err(InputError::too_large());
        }
        self.lines.feed(&self.decoder.decode(chunk))
    }

    /// The boards: at least one.
    pub fn finish(mut self) -> Result<Vec<P>, InputError> {
        self.lines.feed(&self.decoder.finish())?;
        if !self.lines.partial.is_empty() {
            self.lines.feed(b"\n")?;
        }
        self.lines.cases.finish()
    }
}

struct Lines<P> {
    count: usize,
    /// The start of a line whose end has not arrived.
    partial: Vec<u8>,
    after_cr: bool,
    numbers: Vec<u32>,
    cases: Cases<P>,
}

impl<P: Problem> Lines<P> {
    fn feed(&mut self, mut text: &[u8]) -> Result<(), InputError> {
        while let Some(&first) = text.first() {
            if std::mem::take(&mut self.after_cr) && first == b'\n' {
                text = &text[1..];
                continue;
            }
            let plain = self.partial.is_empty().then(|| plain::read(text, &mut self.numbers));
            let end = if let Some(Some(end)) = plain {
                self.count += 1;
                self.cases.numbers(self.count, &self.numbers)?;
                end
            } else if let Some(end) = text.iter().position(|byte| b"\r\n".contains(byte)) {
                self.partial.extend_from_slice(&text[..=end]);
                self.take_partial()?;
                end
            } else {
                self.partial.extend_from_slice(text);
                break;
            };
            self.after_cr = text[end] == b'\r';
            text = &text[end + 1..];
        }
        Ok(())
    }

    fn take_partial(&mut self) -> Result<(), InputError> {
        self.count += 1;
        let line = match plain::read(&self.partial, &mut self.numbers) {
            Some(_) => Ok(Line::Numbers),
            None => line::read(&self.partial, &mut self.numbers),
        };
        self.partial.clear();
        match line.map_err(|cause| cause.at(self.count))? {
            Line::Numbers => self.cases.numbers(self.count, &self.numbers),
            Line::Title(title) => self.cases.title(self.count, title),
        }
    }
}

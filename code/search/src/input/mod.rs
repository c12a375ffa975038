//! Judge input, as people really save and paste it.
//!
//! Bytes are decoded and cut into lines (here). A line becomes numbers (`plain` for digits and
//! spaces, `line` for all else, with `title`), and the numbers become boards (`cases`).

mod cases;
mod error;
mod line;
mod plain;
mod title;

pub use cases::{Expected, Format, Input};
pub use error::{InputError, check_range};
pub use line::narrow;

use crate::Problem;
use crate::words::Text;
use cases::Cases;

catalogue!();

/// Larger input is refused.
pub const MAX_INPUT_BYTES: u64 = 64 << 20;

/// Reads every case in `input`, or says which line is wrong and why.
///
/// The book's reference chapter lists the forms that it accepts and its limits.
pub fn read<P: Problem>(input: &[u8]) -> Result<Vec<P>, InputError> {
    let mut reader = Reader::default();
    input.chunks(1 << 16).try_for_each(|chunk| reader.feed(chunk))?;
    Ok(reader.finish()?.boards)
}

/// The same for input that is text already, with the answers that it expects. The pages use only
/// this, which keeps the decoder's tables out of their WebAssembly.
pub fn read_text<P: Problem>(input: &str) -> Result<Input<P>, InputError> {
    if input.len() as u64 > MAX_INPUT_BYTES {
        return Err(InputError::too_large());
    }
    Lines::default().finish(input.to_owned())
}

/// Reads the first board of a text that has `/` for each line break.
pub fn read_inline<P: Problem>(text: &str) -> Result<P, InputError> {
    Ok(read_text(&text.replace('/', "\n"))?.boards.swap_remove(0))
}

/// Writes a board on one line, as [`read_inline`] reads it.
pub fn write_inline<P: Problem>(board: &P) -> String {
    board.to_string().trim_end().replace('\n', "/")
}

/// The board of a family's `NAME` or `NAME:SEED`. `None` if `spec` is no such thing.
pub fn seeded<P: Problem>(spec: &str) -> Option<P> {
    let (name, seed) = spec.split_once(':').unwrap_or((spec, "1"));
    Some(P::family(name)?.board(seed.parse().ok()?))
}

/// Bytes as text: UTF-8, or what a byte order mark says.
pub fn text(bytes: &[u8]) -> String {
    text_in(bytes, encoding_rs::UTF_8)
}

/// The same, for bytes that are known to be in another `encoding`.
pub fn text_in(bytes: &[u8], encoding: &'static encoding_rs::Encoding) -> String {
    encoding.decode(bytes).0.into_owned()
}

/// The decoder touches all the room that it is given, so it gets little more than it usually needs.
fn decode(decoder: &mut encoding_rs::Decoder, mut bytes: &[u8], last: bool, text: &mut String) {
    loop {
        text.reserve(bytes.len() + 8);
        match decoder.decode_to_string(bytes, text, last) {
            (encoding_rs::CoderResult::InputEmpty, ..) => return,
            (_, read, _) => bytes = &bytes[read..],
        }
    }
}

/// Reads input a chunk at a time. Fresh memory for a whole megabyte of it would cost the fastest
/// step more time than its search takes.
pub struct Reader<P> {
    bytes: u64,
    decoder: encoding_rs::Decoder,
    /// The start of a line whose end has not arrived.
    unread: String,
    lines: Lines<P>,
}

impl<P: Problem> Default for Reader<P> {
    fn default() -> Self {
        Self {
            bytes: 0,
            decoder: encoding_rs::UTF_8.new_decoder(),
            unread: String::new(),
            lines: Lines::default(),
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
        let old = self.unread.len();
        decode(&mut self.decoder, chunk, false, &mut self.unread);
        // A return at the very end may be half of a line break.
        let fresh = &self.unread[old..];
        let last =
            fresh.rfind('\n').or_else(|| fresh.strip_suffix('\r').unwrap_or(fresh).rfind('\r'));
        last.map_or(Ok(()), |last| self.lines.read(self.unread.drain(..=old + last).as_str()))
    }

    /// The cases: at least one.
    pub fn finish(mut self) -> Result<Input<P>, InputError> {
        decode(&mut self.decoder, &[], true, &mut self.unread);
        self.lines.finish(self.unread)
    }
}

struct Lines<P> {
    count: usize,
    numbers: Vec<u32>,
    cases: Cases<P>,
}

impl<P: Problem> Default for Lines<P> {
    fn default() -> Self {
        Self { count: 0, numbers: Vec::new(), cases: Cases::default() }
    }
}

impl<P: Problem> Lines<P> {
    fn finish(mut self, last: String) -> Result<Input<P>, InputError> {
        self.read(&(last + "\n"))?;
        self.cases.finish()
    }

    /// Whole lines.
    fn read(&mut self, mut rest: &str) -> Result<(), InputError> {
        while !rest.is_empty() {
            self.count += 1;
            let at = |cause: Text| InputError::at(self.count, cause);
            let end = match plain::read(rest.as_bytes(), &mut self.numbers) {
                Some(end) => {
                    self.cases.numbers(self.count, &self.numbers).map_err(at)?;
                    end
                }
                None => {
                    let end = rest.bytes().take_while(|byte| !is_line_break(byte)).count();
                    line::read(&rest[..end], self.count, &mut self.cases).map_err(at)?;
                    end
                }
            };
            rest = rest[end..].strip_prefix("\r\n").unwrap_or(&rest[end + 1..]);
        }
        Ok(())
    }
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

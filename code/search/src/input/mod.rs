//! Judge input, as people really save and paste it.
//!
//! Bytes are cut into lines (here). A line becomes numbers (`plain` for digits and
//! spaces, `line` for all else, with `title`), and the numbers become boards (`cases`).

mod cases;
mod error;
mod line;
mod plain;
mod title;

pub use cases::{Expected, Format, Input};
pub use error::{InputError, check_range};
pub use line::narrow;

use std::io::{ErrorKind, Read};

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
    Ok(read_from(input)?.boards)
}

/// The same from a stream, with the answers that it expects. It takes a piece at a time: fresh memory
/// for a whole megabyte would cost the fastest step more time than its search takes.
pub fn read_from<P: Problem>(source: impl Read) -> Result<Input<P>, InputError> {
    let (mut source, mut lines) = (source.take(MAX_INPUT_BYTES + 1), Lines::new());
    // The first `kept` bytes are a line whose end has not arrived.
    let (mut buffer, mut kept) = (Vec::new(), 0);
    loop {
        buffer.resize(kept + (1 << 15), 0);
        let end = match source.read(&mut buffer[kept..]) {
            Err(error) if error.kind() == ErrorKind::Interrupted => continue,
            Err(why) => return Err(InputError::whole(text!("unreadable", why))),
            Ok(_) if source.limit() == 0 => return Err(InputError::too_large()),
            Ok(length) => kept + length,
        };
        let is_utf16 = lines.count == 0 && matches!(buffer[..], [255, 254, ..] | [254, 255, ..]);
        if end == kept {
            let last = &buffer[..end];
            return if is_utf16 { lines.finish(text(last).as_bytes()) } else { lines.finish(last) };
        }
        // A return at the very end may be half of a line break.
        let fresh = &buffer[kept..end - usize::from(buffer[end - 1] == b'\r')];
        let last_break = fresh.iter().rposition(is_line_break).filter(|_| !is_utf16);
        let whole = last_break.map_or(0, |at| kept + at + 1);
        lines.read(&buffer[..whole])?;
        buffer.drain(..whole);
        kept = end - whole;
    }
}

/// The same for input that is text already. The pages use only this, which keeps the decoder's
/// tables out of their WebAssembly.
pub fn read_text<P: Problem>(input: &str) -> Result<Input<P>, InputError> {
    if input.len() as u64 > MAX_INPUT_BYTES {
        return Err(InputError::too_large());
    }
    Lines::new().finish(input.as_bytes())
}

/// Reads the first board of a text that has `/` for each line break.
pub fn read_inline<P: Problem>(text: &str) -> Result<P, InputError> {
    Ok(read_text(&text.replace('/', "\n"))?.boards.swap_remove(0))
}

/// The same for a board that is written in the source.
pub fn fixed<P: Problem>(text: &str) -> P {
    read_inline(text).unwrap_or_else(|error| panic!("{text}: {error}"))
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
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

struct Lines<P> {
    count: usize,
    numbers: Vec<u32>,
    cases: Cases<P>,
}

impl<P: Problem> Lines<P> {
    fn new() -> Self {
        Self { count: 0, numbers: Vec::new(), cases: Cases::new() }
    }

    fn finish(mut self, last: &[u8]) -> Result<Input<P>, InputError> {
        self.read(&[last, b"\n"].concat())?;
        self.cases.finish()
    }

    /// Whole lines.
    fn read(&mut self, mut rest: &[u8]) -> Result<(), InputError> {
        while !rest.is_empty() {
            self.count += 1;
            let at = |cause: Text| InputError::at(self.count, cause);
            let end = match plain::read(rest, &mut self.numbers) {
                Some(end) => {
                    self.cases.numbers(self.count, &self.numbers).map_err(at)?;
                    end
                }
                None => {
                    let end = rest.iter().take_while(|byte| !is_line_break(byte)).count();
                    let line = String::from_utf8_lossy(&rest[..end]);
                    line::read(&line, self.count, &mut self.cases).map_err(at)?;
                    end
                }
            };
            rest = rest[end..].strip_prefix(b"\r\n").unwrap_or(&rest[end + 1..]);
        }
        Ok(())
    }
}

fn is_line_break(byte: &u8) -> bool {
    matches!(byte, b'\r' | b'\n')
}

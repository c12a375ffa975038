//! Lines of numbers, gathered into boards: an optional count, then titles, headers and bodies.

use super::{Cause, InputError};

/// A short header can ask for a large board, so the size of the input alone does not bound memory.
const MAX_CASES: usize = 1_000_000;

/// A problem's layout: a header line, then a known number of body lines.
pub trait Format: Sized {
    /// The code of the error for a body that ends early.
    const TOO_FEW: &'static str;

    /// The empty board that `header` describes, and the number of its body lines.
    /// The `previous` board tells a stray body line from a bad header.
    fn begin(header: &[u32], previous: Option<&Self>) -> Result<(Self, usize), Cause>;

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Cause>;

    /// Whether a line met inside the body is clearly the next case's header.
    fn is_next_header(&self, numbers: &[u32]) -> bool;
}

pub struct Cases<P> {
    /// The last is unfinished while `body.read < body.promised`.
    boards: Vec<P>,
    body: Body,
    /// The announced number of cases, and its line.
    count: Option<(usize, usize)>,
    /// A title that still waits for its header, and its line.
    title: Option<(String, usize)>,
}

#[derive(Default)]
struct Body {
    header_line: usize,
    promised: usize,
    read: usize,
}

impl<P> Default for Cases<P> {
    fn default() -> Self {
        Self { boards: Vec::new(), body: Body::default(), count: None, title: None }
    }
}

impl<P: Format> Cases<P> {
    pub fn numbers(&mut self, line: usize, numbers: &[u32]) -> Result<(), InputError> {
        let in_body = self.in_body();
        match (numbers, self.boards.last_mut()) {
            ([], _) => {}
            (_, Some(board)) if in_body => {
                if board.is_next_header(numbers) {
                    return Err(self.too_few().at(line));
                }
                board.add_line(numbers).map_err(|cause| cause.at(line))?;
                self.body.read += 1;
            }
            (&[count], None) if self.count.is_none() => self.count = Some((count as usize, line)),
            _ => self.begin(line, numbers).map_err(|cause| cause.at(line))?,
        }
        Ok(())
    }

    pub fn title(&mut self, line: usize, title: String) -> Result<(), InputError> {
        if self.in_body() {
            let Body { promised, read, .. } = self.body;
            return Err(Cause::new("word-in-case", &[&title, &read, &promised]).at(line));
        }
        self.title = Some((title, line));
        Ok(())
    }

    pub fn finish(self) -> Result<Vec<P>, InputError> {
        if self.in_body() {
            return Err(self.too_few().at(self.body.header_line));
        }
        if let Some((title, line)) = &self.title {
            return Err(Cause::new("title-alone", &[title]).at(*line));
        }
        match self.count {
            Some((count, line)) if count != self.boards.len() => {
                Err(Cause::new("count", &[&count, &self.boards.len()]).at(line))
            }
            _ if self.boards.is_empty() => Err(Cause::new("empty", &[]).at(1)),
            _ => Ok(self.boards),
        }
    }

    fn begin(&mut self, line: usize, header: &[u32]) -> Result<(), Cause> {
        if self.boards.len() == MAX_CASES {
            return Err(Cause::new("many-cases", &[&MAX_CASES]));
        }
        let previous = self.boards.last().filter(|_| self.title.is_none());
        let (board, promised) = P::begin(header, previous)?;
        self.boards.push(board);
        self.title = None;
        self.body = Body { header_line: line, promised, read: 0 };
        Ok(())
    }

    fn in_body(&self) -> bool {
        self.body.read < self.body.promised
    }

    fn too_few(&self) -> Cause {
        let body = &self.body;
        Cause::new(P::TOO_FEW, &[&body.header_line, &body.promised, &body.read])
    }
}

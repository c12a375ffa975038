//! Lines of numbers, gathered into boards, with an optional count before and answers after.

use super::{InputError, WORDS};
use crate::words::Text;

/// A short header can ask for a large board, so the size of the input alone does not bound memory.
const MAX_CASES: usize = 1_000_000;

/// A problem's layout: a first line, which says how many lines follow it.
pub trait Format: Sized {
    /// Whether a case starts with a lone number, which is then never a count or an answer.
    const STARTS_ALONE: bool = false;

    /// The board that the first line describes, be it a header or a row like the others, and the
    /// number of lines to come. The `previous` board tells a stray body line from a bad header.
    fn begin(first: &[u32], previous: Option<&Self>) -> Result<(Self, usize), Text>;

    fn add_line(&mut self, numbers: &[u32]) -> Result<(), Text>;

    /// Checks what only the whole board can show.
    fn end(&mut self) -> Result<(), Text> {
        Ok(())
    }

    /// Whether a line met inside the body is clearly the next case's header.
    fn is_next_header(&self, _numbers: &[u32]) -> bool {
        false
    }

    /// The complaint about a case that starts on line `header` and ends early.
    fn too_few(header: usize, promised: usize, read: usize) -> Text;
}

/// All that an input holds.
#[derive(Debug, PartialEq, Eq)]
pub struct Input<P> {
    pub boards: Vec<P>,
    /// In the order of their cases.
    pub expected: Vec<Expected>,
}

/// An answer that the input gives for one of its cases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Expected {
    /// Counted from 0.
    pub case: usize,
    pub line: usize,
    pub answer: i64,
}

impl<P> Input<P> {
    /// What to tell the reader, if the input expects another answer to `case`.
    pub fn dispute(&self, case: usize, answer: i32) -> Option<Text> {
        let index = self.expected.binary_search_by_key(&case, |expected| expected.case).ok()?;
        let Expected { line, answer: expected, .. } = self.expected[index];
        (expected != i64::from(answer)).then(|| text!("other-answer", line, expected, answer))
    }
}

pub(super) struct Cases<P> {
    /// Its last board is unfinished while `body.read < body.promised`.
    input: Input<P>,
    body: Body,
    /// The announced number of cases, and its line.
    count: Option<(usize, usize)>,
    /// The answers since the last case, each with its line. They are those of as many cases.
    answers: Vec<(usize, i64)>,
    after_title: bool,
    /// The first line that is numbers behind a comment mark.
    pub commented: Option<usize>,
}

#[derive(Default)]
struct Body {
    header_line: usize,
    promised: usize,
    read: usize,
}

impl<P: Format> Cases<P> {
    pub fn new() -> Self {
        let (input, body) = (Input { boards: Vec::new(), expected: Vec::new() }, Body::default());
        Self { input, body, count: None, answers: Vec::new(), after_title: false, commented: None }
    }

    pub fn numbers(&mut self, line: usize, numbers: &[u32]) -> Result<(), Text> {
        let in_body = self.in_body();
        match (numbers, self.input.boards.last_mut()) {
            ([], _) => return Ok(()),
            (_, Some(board)) if in_body => {
                if board.is_next_header(numbers) {
                    return Err(self.too_few());
                }
                board.add_line(numbers)?;
                self.body.read += 1;
            }
            (&[answer], Some(_)) if !P::STARTS_ALONE => return self.answer(line, answer.into()),
            (&[count], None) if !P::STARTS_ALONE && self.count.is_none() => {
                self.count = Some((count as usize, line));
            }
            _ => self.begin(line, numbers)?,
        }
        let whole = !self.in_body();
        self.input.boards.last_mut().filter(|_| whole).map_or(Ok(()), P::end)
    }

    /// Whether a lone number would be an answer here.
    pub fn takes_answer(&self) -> bool {
        !P::STARTS_ALONE && !self.in_body() && !self.input.boards.is_empty()
    }

    pub fn answer(&mut self, line: usize, answer: i64) -> Result<(), Text> {
        let answered = self.input.expected.last().map_or(0, |last| last.case + 1);
        if answered + self.answers.len() == self.input.boards.len() {
            return Err(text!("extra-answer"));
        }
        self.answers.push((line, answer));
        Ok(())
    }

    pub fn title(&mut self, text: &str) -> Result<(), Text> {
        if self.in_body() {
            let Body { promised, read, .. } = self.body;
            return Err(text!("word-in-case", text, read, promised));
        }
        self.after_title = true;
        Ok(())
    }

    pub fn in_body(&self) -> bool {
        self.body.read < self.body.promised
    }

    pub fn finish(mut self) -> Result<Input<P>, InputError> {
        self.share_out_answers();
        let cases = self.input.boards.len();
        match self.count {
            _ if self.in_body() => Err(InputError::at(self.body.header_line, self.too_few())),
            Some((count, line)) if count != cases => {
                Err(InputError::at(line, text!("count", count, cases)))
            }
            _ if cases == 0 => Err(match self.commented {
                Some(line) => InputError::at(line, text!("commented")),
                None => InputError::at(1, text!("empty")),
            }),
            _ => Ok(self.input),
        }
    }

    fn begin(&mut self, line: usize, header: &[u32]) -> Result<(), Text> {
        if self.input.boards.len() == MAX_CASES {
            return Err(text!("many-cases", most = MAX_CASES));
        }
        self.share_out_answers();
        let previous = self.input.boards.last().filter(|_| !self.after_title);
        let (board, promised) = P::begin(header, previous)?;
        self.input.boards.push(board);
        self.after_title = false;
        self.body = Body { header_line: line, promised, read: 0 };
        Ok(())
    }

    fn share_out_answers(&mut self) {
        let cases = self.input.boards.len() - self.answers.len()..;
        let answers = self.answers.drain(..).zip(cases);
        let expected = answers.map(|((line, answer), case)| Expected { case, line, answer });
        self.input.expected.extend(expected);
    }

    fn too_few(&self) -> Text {
        P::too_few(self.body.header_line, self.body.promised, self.body.read)
    }
}

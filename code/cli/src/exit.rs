//! How a program ends.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Status {
    Answered = 0,
    /// A verdict or a comparison failed.
    Failed = 1,
    /// A limit was reached. The number is the one that `timeout` uses.
    Limit = 124,
}

#[derive(Debug)]
pub enum Failure {
    /// Bad input or usage.
    Usage(String),
    Output(io::Error),
}

impl Failure {
    pub fn usage(message: impl Display) -> Self {
        Self::Usage(message.to_string())
    }
}

/// For `?` on a write to standard output. Other I/O errors need a message that names the file.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}

pub fn exit_code(result: Result<Status, Failure>) -> ExitCode {
    match result {
        Ok(status) => return ExitCode::from(status as u8),
        Err(Failure::Output(error)) => match unless_unread(error) {
            Ok(()) => return ExitCode::SUCCESS,
            Err(error) => tell(format_args!("error: cannot write the output: {error}")),
        },
        Err(Failure::Usage(message)) => tell(format_args!("error: {message}")),
    }
    ExitCode::from(2)
}

/// Writes a line to standard error. Unlike `eprintln!`, it does not panic if that is closed.
pub fn tell(line: impl Display) {
    writeln!(io::stderr(), "{line}").ok();
}

/// Standard output for a command whose exit status is a verdict, which stands even if nobody reads
/// all of the report.
pub struct Patient(io::StdoutLock<'static>);

impl Patient {
    pub fn stdout() -> Self {
        Self(io::stdout().lock())
    }
}

impl Write for Patient {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.0.write(bytes).or_else(|error| unless_unread(error).map(|()| bytes.len()))
    }

    fn flush(&mut self) -> io::Result<()> {
        self.0.flush().or_else(unless_unread)
    }
}

/// The other end of a closed pipe, `head` for one, has all that it wants.
fn unless_unread(error: io::Error) -> io::Result<()> {
    if error.kind() == io::ErrorKind::BrokenPipe { Ok(()) } else { Err(error) }
}
